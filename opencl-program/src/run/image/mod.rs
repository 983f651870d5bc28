//! Images of one to three dimensions, and arrays of them.

mod format;
mod transfer;

use std::marker::PhantomData;
use std::ptr;
use std::sync::Arc;

use bytemuck::Pod;
pub(super) use format::check_images;
use opencl_caps::sys::{cl_image_desc, cl_mem};
use opencl_caps::{ImageFormat, MemFlags, MemObjectType, Query, device_info, image_info, mem_info};

use super::buffer::{check_flags, check_length, checked_size, flags_for_driver, zeros};
use super::memory::Memory;
use super::placement::in_three;
use crate::driver::{Handle, create, fetch};
use crate::{Context, Error, Placement, Queue};

/// An image of `D` dimensions, 1 to 3, whose pixels the host sees as `P`.
///
/// Sizes and positions are `[x]`, `[x, y]` or `[x, y, z]`. In an array of images, the last number
/// counts the layers. On the host, pixels lie row after row and slice after slice.
///
/// An `Image<u8, D>` takes any format, so that can be chosen at run time. Slices and pitches on the
/// host then count bytes. A clone is another handle to the same memory, and is cheap.
///
/// ```no_run
/// # fn example(context: &opencl_program::Context) -> Result<(), opencl_program::Error> {
/// use opencl_program::Image;
/// use opencl_program::caps::{ChannelOrder, ChannelType, ImageFormat};
///
/// let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);
/// let red = Image::from_slice(context, format, [64, 32], &[[255_u8, 0, 0, 255]; 64 * 32])?;
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Image<P, const D: usize> {
    pub(super) memory: Arc<Memory>,
    pub(super) kind: MemObjectType,
    format: ImageFormat,
    size: [usize; D],
    pixel_bytes: usize,
    pixel: PhantomData<P>,
}

impl<P: Pod, const D: usize> Image<P, D> {
    /// That of one image, and that of an array if there is one.
    const KINDS: (MemObjectType, Option<MemObjectType>) = match D {
        1 => (MemObjectType::IMAGE1D, None),
        2 => (MemObjectType::IMAGE2D, Some(MemObjectType::IMAGE1D_ARRAY)),
        3 => (MemObjectType::IMAGE3D, Some(MemObjectType::IMAGE2D_ARRAY)),
        _ => panic!("an image has 1 to 3 dimensions"),
    };

    /// An image that starts as a copy of `pixels`.
    ///
    /// # Errors
    ///
    /// The format is not supported, in which case the error lists those that are; `P` is not one of
    /// its pixels; or `size` is empty, over the device's limit, or not that of `pixels`.
    pub fn from_slice(
        context: &Context,
        format: ImageFormat,
        size: [usize; D],
        pixels: &[P],
    ) -> Result<Self, Error> {
        Self::from_slice_with(context, format, size, pixels, MemFlags::READ_WRITE)
    }

    /// An image whose bytes are all zero.
    ///
    /// # Errors
    ///
    /// As for [`Image::from_slice`].
    pub fn zeroed(context: &Context, format: ImageFormat, size: [usize; D]) -> Result<Self, Error> {
        Self::zeroed_with(context, format, size, MemFlags::READ_WRITE)
    }

    /// Like [`Image::from_slice`], with the flags that
    /// [`Buffer::from_slice_with`](crate::Buffer::from_slice_with) takes.
    ///
    /// # Errors
    ///
    /// There is another flag; or as for [`Image::from_slice`].
    pub fn from_slice_with(
        context: &Context,
        format: ImageFormat,
        size: [usize; D],
        pixels: &[P],
        flags: MemFlags,
    ) -> Result<Self, Error> {
        Self::create(context, Self::KINDS.0, format, size, Some(pixels), flags)
    }

    /// Like [`Image::zeroed`], with flags. It has the errors of [`Image::from_slice_with`].
    pub fn zeroed_with(
        context: &Context,
        format: ImageFormat,
        size: [usize; D],
        flags: MemFlags,
    ) -> Result<Self, Error> {
        Self::create(context, Self::KINDS.0, format, size, None, flags)
    }

    /// An image that starts as a copy of rows that are `row_pitch` elements apart.
    ///
    /// # Errors
    ///
    /// The image is not inside `pixels`; or as for [`Image::from_slice`].
    pub fn from_rows(
        context: &Context,
        format: ImageFormat,
        size: [usize; D],
        pixels: &[P],
        row_pitch: usize,
    ) -> Result<Self, Error> {
        let (image, rows) = (Self::zeroed(context, format, size)?, Placement::rows(row_pitch));
        Queue::for_setup(context)?.write_image_rect(&image, [0; D], size, (pixels, rows))?;
        Ok(image)
    }

    /// An array of images, of size `[width, layers]` or `[width, height, layers]`. It starts as a
    /// copy of `pixels`, or else as zeros.
    ///
    /// # Errors
    ///
    /// The size has one number; or as for [`Image::from_slice_with`].
    pub fn array(
        context: &Context,
        format: ImageFormat,
        size: [usize; D],
        pixels: Option<&[P]>,
        flags: MemFlags,
    ) -> Result<Self, Error> {
        let kind =
            Self::KINDS.1.ok_or_else(|| Error::invalid("an array needs a number of layers"))?;
        Self::create(context, kind, format, size, pixels, flags)
    }

    fn create(
        context: &Context,
        kind: MemObjectType,
        format: ImageFormat,
        size: [usize; D],
        pixels: Option<&[P]>,
        flags: MemFlags,
    ) -> Result<Self, Error> {
        let access = check_flags(flags)?;
        let count = pixel_count(context, kind, &size)?;
        format::check_supported(context, format, kind, access)?;
        let pixel_bytes = format::check_pixel::<P>(format)?;
        let bytes = checked_size::<u8>(context, count.saturating_mul(pixel_bytes))?;
        let (len, is_modern) =
            (bytes / size_of::<P>(), context.first_device().capabilities().opencl_1_2());
        pixels.map_or(Ok(()), |pixels| check_length(len, pixels.len()))?;
        if pixels.is_none() && !is_modern {
            return Self::create(context, kind, format, size, Some(&zeros(len)?), flags);
        }
        let flags = flags | access | pixels.map_or(access, |_| MemFlags::COPY_HOST_PTR);
        let from = pixels.map_or(ptr::null(), <[P]>::as_ptr).cast_mut().cast();
        let (driver, raw, raw_format) = (context.driver(), context.as_raw(), &format.to_raw());
        let (all, [width, height, depth]) = (flags_for_driver(context, flags), in_three(size, 1));
        let description = cl_image_desc {
            image_type: kind.to_raw(),
            image_width: width,
            image_height: if kind == MemObjectType::IMAGE1D_ARRAY { 1 } else { height },
            image_depth: if kind == MemObjectType::IMAGE3D { depth } else { 1 },
            image_array_size: if kind == Self::KINDS.0 { 0 } else { size[D - 1] },
            ..cl_image_desc::default()
        };
        // SAFETY: any `pixels` are this many of this format, which the driver reads during the call.
        let handle = unsafe {
            match (is_modern, kind) {
                (false, MemObjectType::IMAGE2D) => {
                    create!(driver, clCreateImage2D(raw, all, raw_format, width, height, 0, from))
                }
                (false, MemObjectType::IMAGE3D) => {
                    create!(
                        driver,
                        clCreateImage3D(raw, all, raw_format, width, height, depth, 0, 0, from)
                    )
                }
                _ => create!(
                    driver,
                    clCreateImage(raw, all, raw_format, &raw const description, from)
                ),
            }
        }?;
        let memory = Arc::new(Memory::new("image", handle, bytes, flags, context));
        let image = Self { memory, kind, format, size, pixel_bytes, pixel: PhantomData };
        if pixels.is_none() {
            Queue::for_setup(context)?.clear(&image)?;
        }
        Ok(image)
    }

    /// Shares an image that another binding made in `context`, such as a GL texture, and retains it.
    ///
    /// # Safety
    ///
    /// As for [`Buffer::from_raw`](crate::Buffer::from_raw).
    ///
    /// # Errors
    ///
    /// It is null, of another context or of another kind, or `P` is not one of its pixels.
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self, Error> {
        let (driver, device) = (context.driver(), context.first_device());
        // SAFETY: the caller vouches for the object, these are the queries' functions, and it is
        // asked as an image only once it has said that it is one.
        let (handle, kind, flags, format, size) = unsafe {
            let handle = Handle::retain(driver, raw)?;
            if fetch!(driver, device, mem_info::CONTEXT, clGetMemObjectInfo(raw))?
                != context.as_raw()
            {
                return Err(Error::OtherContext { object: "image" });
            }
            let kind = fetch!(driver, device, mem_info::TYPE, clGetMemObjectInfo(raw))?;
            if kind != Self::KINDS.0 && Some(kind) != Self::KINDS.1 {
                return Err(Error::invalid(format!("the handle is no {D}D image, but {kind}")));
            }
            let mut size = [0; D];
            for (at, side) in size.iter_mut().enumerate() {
                let query = match kind != Self::KINDS.0 && at == D - 1 {
                    true => image_info::ARRAY_SIZE,
                    false => [image_info::WIDTH, image_info::HEIGHT, image_info::DEPTH][at],
                };
                *side = fetch!(driver, device, query, clGetImageInfo(raw))?;
            }
            let flags = fetch!(driver, device, mem_info::FLAGS, clGetMemObjectInfo(raw))?;
            (
                handle,
                kind,
                flags,
                fetch!(driver, device, image_info::FORMAT, clGetImageInfo(raw))?,
                size,
            )
        };
        let pixel_bytes = format::check_pixel::<P>(format)?;
        let bytes =
            checked_size::<u8>(context, size.into_iter().fold(pixel_bytes, usize::saturating_mul))?;
        let memory = Arc::new(Memory::new("image", handle, bytes, flags, context));
        Ok(Self { memory, kind, format, size, pixel_bytes, pixel: PhantomData })
    }

    /// Answers a query from [`image_info`].
    ///
    /// # Errors
    ///
    /// The device does not promise the query, or the driver fails it.
    pub fn get<T>(&self, query: Query<image_info::Scope, T>) -> Result<T, Error> {
        let (driver, device) = (self.context().driver(), self.context().first_device());
        // SAFETY: the image is valid, and this is the query's function.
        Ok(unsafe { fetch!(driver, device, query, clGetImageInfo(self.as_raw())) }?)
    }

    /// Answers a query from [`mem_info`]. It has the errors of [`Image::get`].
    pub fn get_mem<T>(&self, query: Query<mem_info::Scope, T>) -> Result<T, Error> {
        self.memory.get(query)
    }

    /// How many bytes a pixel has.
    pub fn pixel_bytes(&self) -> usize {
        self.pixel_bytes
    }

    fn elements_per_pixel(&self) -> usize {
        self.pixel_bytes / size_of::<P>()
    }

    /// How many of `P` a box of this size has.
    fn element_count(&self, size: [usize; D]) -> usize {
        size.into_iter().fold(self.elements_per_pixel(), usize::saturating_mul)
    }

    /// Its width, and then its height, depth or number of layers.
    pub fn size(&self) -> [usize; D] {
        self.size
    }

    /// The format of its pixels.
    pub fn format(&self) -> ImageFormat {
        self.format
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.memory.whole.context
    }

    /// The handle, valid while this image lives.
    pub fn as_raw(&self) -> cl_mem {
        self.memory.whole.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_mem {
        self.memory.whole.handle.share()
    }
}

/// Fails unless a device takes an image of this kind and size.
fn pixel_count(context: &Context, kind: MemObjectType, size: &[usize]) -> Result<usize, Error> {
    use device_info::{IMAGE_MAX_ARRAY_SIZE, IMAGE2D_MAX_HEIGHT, IMAGE2D_MAX_WIDTH};
    use device_info::{IMAGE3D_MAX_DEPTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_WIDTH};

    check_images(context)?;
    let queries = match kind {
        MemObjectType::IMAGE3D => [IMAGE3D_MAX_WIDTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_DEPTH],
        MemObjectType::IMAGE1D_ARRAY => {
            [IMAGE2D_MAX_WIDTH, IMAGE_MAX_ARRAY_SIZE, IMAGE_MAX_ARRAY_SIZE]
        }
        _ => [IMAGE2D_MAX_WIDTH, IMAGE2D_MAX_HEIGHT, IMAGE_MAX_ARRAY_SIZE],
    };
    let largest = |query: Query<device_info::Scope, usize>| -> usize {
        context.devices().iter().flat_map(|device| device.get(query)).max().unwrap_or(usize::MAX)
    };
    let limits = &queries.map(largest)[..size.len()];
    if size.iter().zip(limits).any(|(side, limit)| !(1..=*limit).contains(side)) {
        let problem =
            format!("an image of {size:?} is empty or over the device's limit of {limits:?}");
        return Err(Error::Limit { problem });
    }
    Ok(size.iter().copied().fold(1, usize::saturating_mul))
}
