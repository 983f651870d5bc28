//! Moves pixels to, from and between images. Each call returns when its work is done.

use std::ptr;

use bytemuck::Pod;
use opencl_caps::Feature;
use opencl_caps::sys::CL_TRUE;

use super::{Image, in_three};
use crate::driver::call;
use crate::run::buffer::{check_length, zeros};
use crate::{Error, Queue};

/// A box inside an image, as OpenCL takes it.
struct Region {
    origin: [usize; 3],
    size: [usize; 3],
}

impl Region {
    fn pixel_count(&self) -> usize {
        self.size.iter().product()
    }
}

impl Queue {
    /// Copies a whole image to the host.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_image_at`].
    pub fn read_image<P: Pod, const D: usize>(&self, image: &Image<P, D>) -> Result<Vec<P>, Error> {
        let mut pixels = zeros(image.size.iter().product())?;
        self.read_image_at(image, [0; D], image.size, &mut pixels)?;
        Ok(pixels)
    }

    /// Overwrites a whole image with `pixels`.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_image_at`].
    pub fn write_image<P: Pod, const D: usize>(
        &self,
        image: &mut Image<P, D>,
        pixels: &[P],
    ) -> Result<(), Error> {
        self.write_image_at(image, [0; D], image.size, pixels)
    }

    /// Fills `pixels` with the box of this `size` whose first corner is `origin`.
    ///
    /// # Errors
    ///
    /// The box is empty, is not inside the image or is not the size of `pixels`; the image is of
    /// another context; or the driver fails.
    pub fn read_image_at<P: Pod, const D: usize>(
        &self,
        image: &Image<P, D>,
        origin: [usize; D],
        size: [usize; D],
        pixels: &mut [P],
    ) -> Result<(), Error> {
        let region = self.region(image, origin, size)?;
        check_length(region.pixel_count(), pixels.len())?;
        let (queue, from, to) = (self.as_raw(), image.as_raw(), pixels.as_mut_ptr().cast());
        let (origin, size, none, no_event) =
            (region.origin.as_ptr(), region.size.as_ptr(), ptr::null(), ptr::null_mut());
        // SAFETY: `pixels` is the box's size, any bytes are a valid `P`, and the call blocks.
        unsafe {
            let _guard = self.begin_blocking_call();
            call!(
                self.driver(),
                clEnqueueReadImage(queue, from, CL_TRUE, origin, size, 0, 0, to, 0, none, no_event)
            )
        }?;
        self.end_blocking_call()
    }

    /// Overwrites the box of this `size` whose first corner is `origin` with `pixels`.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_image_at`].
    pub fn write_image_at<P: Pod, const D: usize>(
        &self,
        image: &mut Image<P, D>,
        origin: [usize; D],
        size: [usize; D],
        pixels: &[P],
    ) -> Result<(), Error> {
        let region = self.region(image, origin, size)?;
        check_length(region.pixel_count(), pixels.len())?;
        let (queue, to, from) = (self.as_raw(), image.as_raw(), pixels.as_ptr().cast());
        let (origin, size, none, no_event) =
            (region.origin.as_ptr(), region.size.as_ptr(), ptr::null(), ptr::null_mut());
        // SAFETY: `pixels` is the box's size, the image is ours alone, and the call blocks.
        unsafe {
            let _guard = self.begin_blocking_call();
            call!(
                self.driver(),
                clEnqueueWriteImage(
                    queue, to, CL_TRUE, origin, size, 0, 0, from, 0, none, no_event
                )
            )
        }?;
        self.finish()
    }

    /// Copies the box of this `size` at `origin` in one image to `destination` in another.
    ///
    /// # Errors
    ///
    /// The formats differ; or as for [`Queue::read_image_at`].
    pub fn copy_image<P: Pod, const D: usize>(
        &self,
        from: &Image<P, D>,
        origin: [usize; D],
        size: [usize; D],
        to: &mut Image<P, D>,
        destination: [usize; D],
    ) -> Result<(), Error> {
        if from.format != to.format {
            return Err(Error::invalid(format!("cannot copy {} to {}", from.format, to.format)));
        }
        let (source, target) =
            (self.region(from, origin, size)?, self.region(to, destination, size)?);
        let (queue, from, to, none, no_event) =
            (self.as_raw(), from.as_raw(), to.as_raw(), ptr::null(), ptr::null_mut());
        let [origin, destination, size] =
            [&source.origin, &target.origin, &source.size].map(|three| three.as_ptr());
        // SAFETY: both boxes are inside their images, and the target is ours until the queue is empty.
        unsafe {
            call!(
                self.driver(),
                clEnqueueCopyImage(queue, from, to, origin, destination, size, 0, none, no_event)
            )
        }?;
        self.finish()
    }

    fn region<P: Pod, const D: usize>(
        &self,
        image: &Image<P, D>,
        origin: [usize; D],
        size: [usize; D],
    ) -> Result<Region, Error> {
        if image.context != *self.context() {
            return Err(Error::OtherContext { object: "image" });
        }
        if !self.device().capabilities().supports(Feature::IMAGES) {
            return Err(Error::Unsupported { problem: format!("{} has no images", self.device()) });
        }
        let fits = |at: usize| {
            size[at] > 0
                && origin[at].checked_add(size[at]).is_some_and(|end| end <= image.size[at])
        };
        if !(0..D).all(fits) {
            let whole = image.size;
            return Err(Error::OutOfBounds {
                problem: format!(
                    "{size:?} pixels at {origin:?} are none, or not inside an image of {whole:?}"
                ),
            });
        }
        Ok(Region { origin: in_three(origin, 0), size: in_three(size, 1) })
    }
}
