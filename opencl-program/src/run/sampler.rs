use std::sync::Arc;

use opencl_caps::sys::cl_sampler;
use opencl_caps::{AddressingMode, FilterMode, Query, sampler_info};

use super::image::check_images;
use crate::driver::{Handle, create, fetch};
use crate::{Context, Error};

/// How a kernel reads an image between and beyond its pixels.
#[derive(Clone, Debug)]
pub struct Sampler {
    pub(super) handle: Arc<Handle<cl_sampler>>,
    context: Context,
}

impl Sampler {
    /// For coordinates that count pixels.
    ///
    /// # Errors
    ///
    /// No device has images, `addressing` repeats, or the driver fails.
    pub fn new(
        context: &Context,
        addressing: AddressingMode,
        filter: FilterMode,
    ) -> Result<Self, Error> {
        if [AddressingMode::REPEAT, AddressingMode::MIRRORED_REPEAT].contains(&addressing) {
            return Err(Error::invalid(format!("{addressing} needs `Sampler::normalized`")));
        }
        Self::create(context, false, addressing, filter)
    }

    /// For coordinates that go from 0 to 1 across the image.
    ///
    /// # Errors
    ///
    /// No device has images, or the driver fails.
    pub fn normalized(
        context: &Context,
        addressing: AddressingMode,
        filter: FilterMode,
    ) -> Result<Self, Error> {
        Self::create(context, true, addressing, filter)
    }

    fn create(
        context: &Context,
        is_normalized: bool,
        addressing: AddressingMode,
        filter: FilterMode,
    ) -> Result<Self, Error> {
        check_images(context)?;
        // Not every driver looks at these before it uses them.
        let modes = AddressingMode::NONE.to_raw()..=AddressingMode::MIRRORED_REPEAT.to_raw();
        if !modes.contains(&addressing.to_raw())
            || ![FilterMode::NEAREST, FilterMode::LINEAR].contains(&filter)
        {
            return Err(Error::invalid(format!("{addressing} and {filter} make no sampler")));
        }
        let (raw, addressing, filter) = (context.as_raw(), addressing.to_raw(), filter.to_raw());
        // SAFETY: the context is valid, and the rest are known numbers.
        let handle = unsafe {
            create!(
                context.driver(),
                clCreateSampler(raw, is_normalized.into(), addressing, filter)
            )
        }?;
        Ok(Self { handle: handle.into(), context: context.clone() })
    }

    /// Answers a query from [`sampler_info`].
    ///
    /// # Errors
    ///
    /// The device does not promise the query, or the driver fails it.
    pub fn get<T>(&self, query: Query<sampler_info::Scope, T>) -> Result<T, Error> {
        let (driver, device) = (self.context.driver(), self.context.first_device());
        // SAFETY: the sampler is valid, and this is the query's function.
        Ok(unsafe { fetch!(driver, device, query, clGetSamplerInfo(self.as_raw())) }?)
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The handle, valid while this sampler lives.
    pub fn as_raw(&self) -> cl_sampler {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_sampler {
        self.handle.share()
    }
}
