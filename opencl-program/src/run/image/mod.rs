//! Images of two and three dimensions.

mod format;
mod transfer;

use std::marker::PhantomData;

use bytemuck::Pod;
pub(super) use format::check_images;
use opencl_caps::sys::{cl_image_desc, cl_mem};
use opencl_caps::{
    Device, ImageFormat, MemFlags, MemObjectType, Query, device_info, image_info, mem_info,
};

use super::buffer::{check_flags, check_length, checked_size, zeros};
use super::memory::SharedMem;
use crate::driver::{Handle, create, fetch};
use crate::{Context, Error};

/// An image of `D` dimensions, 2 or 3, whose pixels the host sees as `P`.
///
/// Sizes and positions are `[x, y]` or `[x, y, z]`. On the host, pixels lie row after row and
/// slice after slice, without gaps.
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
#[derive(Debug)]
pub struct Image<P, const D: usize> {
    pub(super) handle: SharedMem,
    format: ImageFormat,
    size: [usize; D],
    pub(super) flags: MemFlags,
    context: Context,
    pixel: PhantomData<P>,
}

impl<P: Pod, const D: usize> Image<P, D> {
    const KIND: MemObjectType = match D {
        2 => MemObjectType::IMAGE2D,
        3 => MemObjectType::IMAGE3D,
        _ => panic!("an image has 2 or 3 dimensions"),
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
        Self::from_slice(context, format, size, &zeros(Self::pixel_count(context, size)?)?)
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
        let access = check_flags(flags)?;
        check_length(Self::pixel_count(context, size)?, pixels.len())?;
        format::check_supported(context, format, Self::KIND, access)?;
        format::check_pixel::<P>(format)?;
        let (driver, raw, raw_format) = (context.driver(), context.as_raw(), &format.to_raw());
        let (all, from) = (
            (flags | access | MemFlags::COPY_HOST_PTR).to_raw(),
            pixels.as_ptr().cast_mut().cast(),
        );
        let [width, height, depth] = in_three(size, 1);
        let description = cl_image_desc {
            image_type: Self::KIND.to_raw(),
            image_width: width,
            image_height: height,
            image_depth: depth,
            ..cl_image_desc::default()
        };
        // SAFETY: `pixels` has this many of this format, which the driver reads during the call.
        let handle = unsafe {
            match (context.first_device().capabilities().opencl_1_2(), D) {
                (true, _) => create!(
                    driver,
                    clCreateImage(raw, all, raw_format, &raw const description, from)
                ),
                (false, 2) => {
                    create!(driver, clCreateImage2D(raw, all, raw_format, width, height, 0, from))
                }
                (false, _) => create!(
                    driver,
                    clCreateImage3D(raw, all, raw_format, width, height, depth, 0, 0, from)
                ),
            }
        }?;
        Ok(Self {
            handle: handle.into(),
            format,
            size,
            flags,
            context: context.clone(),
            pixel: PhantomData,
        })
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
        let (handle, flags, format, sides) = unsafe {
            let handle = Handle::retain(driver, raw)?;
            if fetch!(driver, device, mem_info::CONTEXT, clGetMemObjectInfo(raw))?
                != context.as_raw()
                || fetch!(driver, device, mem_info::TYPE, clGetMemObjectInfo(raw))? != Self::KIND
            {
                return Err(Error::invalid(format!("the handle is no {D}D image of this context")));
            }
            let side = |query: Query<image_info::Scope, usize>| {
                fetch!(driver, device, query, clGetImageInfo(raw))
            };
            (
                handle,
                fetch!(driver, device, mem_info::FLAGS, clGetMemObjectInfo(raw))?,
                fetch!(driver, device, image_info::FORMAT, clGetImageInfo(raw))?,
                [side(image_info::WIDTH)?, side(image_info::HEIGHT)?, side(image_info::DEPTH)?],
            )
        };
        format::check_pixel::<P>(format)?;
        let size = std::array::from_fn(|dimension| sides[dimension]);
        Ok(Self {
            handle: handle.into(),
            format,
            size,
            flags,
            context: context.clone(),
            pixel: PhantomData,
        })
    }

    fn pixel_count(context: &Context, size: [usize; D]) -> Result<usize, Error> {
        use device_info::{IMAGE2D_MAX_HEIGHT, IMAGE2D_MAX_WIDTH};
        use device_info::{IMAGE3D_MAX_DEPTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_WIDTH};

        check_images(context)?;
        let queries: &[Query<device_info::Scope, usize>] = match D {
            2 => &[IMAGE2D_MAX_WIDTH, IMAGE2D_MAX_HEIGHT],
            _ => &[IMAGE3D_MAX_WIDTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_DEPTH],
        };
        let largest = |query: &Query<device_info::Scope, usize>| -> usize {
            context
                .devices()
                .iter()
                .flat_map(|device: &Device| device.get(*query))
                .max()
                .unwrap_or(usize::MAX)
        };
        let limits: Vec<usize> = queries.iter().map(largest).collect();
        if size.iter().zip(&limits).any(|(side, limit)| !(1..=*limit).contains(side)) {
            return Err(Error::Limit {
                problem: format!(
                    "an image of {size:?} is empty or over the device's limit of {limits:?}"
                ),
            });
        }
        let count = size.iter().fold(1, |all: usize, side| all.saturating_mul(*side));
        checked_size::<P>(context, count).map(|_| count)
    }

    /// Its width, its height and, in three dimensions, its depth.
    pub fn size(&self) -> [usize; D] {
        self.size
    }

    /// The format of its pixels.
    pub fn format(&self) -> ImageFormat {
        self.format
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The handle, valid while this image lives.
    pub fn as_raw(&self) -> cl_mem {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_mem {
        self.handle.share()
    }
}

/// OpenCL takes three numbers for two dimensions too.
fn in_three<const D: usize>(numbers: [usize; D], missing: usize) -> [usize; 3] {
    std::array::from_fn(|dimension| numbers.get(dimension).copied().unwrap_or(missing))
}
