//! Which formats a context has, and whether a Rust type is one of their pixels.

use std::any::{TypeId, type_name};
use std::ptr;

use opencl_caps::sys::cl_image_format;
use opencl_caps::{ChannelOrder as Order, ChannelType as Type};
use opencl_caps::{Feature, ImageFormat, MemFlags, MemObjectType};

use crate::driver::call;
use crate::run::number::Numbers;
use crate::{Context, Error};

/// Real drivers have some hundreds.
const MAX_FORMATS: u32 = 1 << 16;

impl Context {
    /// The formats that its devices have for images of this kind, such as
    /// [`MemObjectType::IMAGE2D`], and with these flags, such as [`MemFlags::READ_WRITE`].
    ///
    /// # Errors
    ///
    /// No device has images, `kind` is no kind of image, or the driver fails.
    pub fn image_formats(
        &self,
        kind: MemObjectType,
        flags: MemFlags,
    ) -> Result<Vec<ImageFormat>, Error> {
        check_images(self)?;
        let kinds = MemObjectType::IMAGE2D.to_raw()..=MemObjectType::IMAGE1D_BUFFER.to_raw();
        if !kinds.contains(&kind.to_raw()) {
            return Err(Error::invalid(format!("{kind} is no kind of image")));
        }
        let (context, flags, kind, mut count) = (self.as_raw(), flags.to_raw(), kind.to_raw(), 0);
        // SAFETY: the first call only counts, and the second has room for as many as it states.
        unsafe {
            call!(
                self.driver(),
                clGetSupportedImageFormats(
                    context,
                    flags,
                    kind,
                    0,
                    ptr::null_mut(),
                    &raw mut count
                )
            )?;
            let mut formats = vec![cl_image_format::default(); count.min(MAX_FORMATS) as usize];
            let (count, room) = (formats.len() as u32, formats.as_mut_ptr());
            if count > 0 {
                call!(
                    self.driver(),
                    clGetSupportedImageFormats(context, flags, kind, count, room, ptr::null_mut())
                )?;
            }
            Ok(formats.into_iter().map(ImageFormat::from_raw).collect())
        }
    }
}

pub(in crate::run) fn check_images(context: &Context) -> Result<(), Error> {
    match context.devices().iter().any(|device| device.capabilities().supports(Feature::IMAGES)) {
        true => Ok(()),
        false => {
            Err(Error::Unsupported { problem: format!("{} has no images", context.first_device()) })
        }
    }
}

/// `None` for a format whose size is not settled, or that a kernel reads in another way.
fn pixel_bytes(format: ImageFormat) -> Option<usize> {
    let channels = match format.order() {
        Order::R | Order::A | Order::INTENSITY | Order::LUMINANCE | Order::DEPTH => Some(1),
        Order::RG | Order::RA => Some(2),
        Order::RGBA
        | Order::BGRA
        | Order::ARGB
        | Order::ABGR
        | Order::CL_sRGBA
        | Order::CL_sBGRA => Some(4),
        _ => None,
    };
    match format.channel_type() {
        Type::UNORM_SHORT_565 | Type::UNORM_SHORT_555 => Some(2),
        Type::UNORM_INT_101010 | Type::UNORM_INT_101010_2 => Some(4),
        Type::SNORM_INT8 | Type::UNORM_INT8 | Type::SIGNED_INT8 | Type::UNSIGNED_INT8 => channels,
        Type::SNORM_INT16
        | Type::UNORM_INT16
        | Type::SIGNED_INT16
        | Type::UNSIGNED_INT16
        | Type::HALF_FLOAT => Some(2 * channels?),
        Type::SIGNED_INT32 | Type::UNSIGNED_INT32 | Type::FLOAT => Some(4 * channels?),
        _ => None,
    }
}

/// Gives the bytes of a pixel, which are those of one `P` unless that is `u8`. Transfers count on that.
pub(super) fn check_pixel<P: 'static>(format: ImageFormat) -> Result<usize, Error> {
    let (name, size) = (type_name::<P>(), size_of::<P>());
    let is_float = format.channel_type() == Type::FLOAT;
    let is_other_kind = |given: Numbers| {
        !given.is_bytes
            && (given.scalar.is_float != is_float || (is_float && given.scalar.size != 4))
    };
    let problem = match pixel_bytes(format) {
        None => format!("{format} has no typed pixel; use the raw bindings and a `RawArgument`"),
        Some(bytes) if TypeId::of::<P>() == TypeId::of::<u8>() => return Ok(bytes),
        Some(bytes) if bytes != size => {
            format!("a pixel of {format} has {bytes} bytes, and {name} has {size}")
        }
        _ if Numbers::of_rust(TypeId::of::<P>()).is_some_and(is_other_kind) => {
            format!("{name} is not the kind of number that {format} holds")
        }
        _ => return Ok(size),
    };
    Err(Error::invalid(problem))
}

/// Whether a kernel reads it as integers, and not as floating-point numbers.
pub(super) fn holds_integers(format: ImageFormat) -> bool {
    let signed = [Type::SIGNED_INT8, Type::SIGNED_INT16, Type::SIGNED_INT32];
    let unsigned = [Type::UNSIGNED_INT8, Type::UNSIGNED_INT16, Type::UNSIGNED_INT32];
    [signed, unsigned].as_flattened().contains(&format.channel_type())
}

pub(super) fn check_colour(format: ImageFormat, channel: TypeId) -> Result<(), Error> {
    let (fits, wanted) = match holds_integers(format) {
        true => ([TypeId::of::<i32>(), TypeId::of::<u32>()].contains(&channel), "i32 or u32"),
        false => (channel == TypeId::of::<f32>(), "f32"),
    };
    match fits {
        true => Ok(()),
        false => {
            Err(Error::invalid(format!("a colour for {format} is four numbers of type {wanted}")))
        }
    }
}

pub(super) fn check_supported(
    context: &Context,
    format: ImageFormat,
    kind: MemObjectType,
    flags: MemFlags,
) -> Result<(), Error> {
    let supported = context.image_formats(kind, flags)?;
    if supported.contains(&format) {
        return Ok(());
    }
    let listed: Vec<String> = supported.iter().map(ImageFormat::to_string).collect();
    let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
    Err(Error::Unsupported {
        problem: format!("{format} is not supported for this image. These are: {listed}"),
    })
}
