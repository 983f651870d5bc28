//! One counted reference to an OpenCL object.

use std::fmt;

use opencl_caps::ErrorCode;
use opencl_caps::sys::{
    cl_command_queue, cl_context, cl_event, cl_int, cl_kernel, cl_mem, cl_program, cl_sampler,
};

use super::{Driver, Guard, call};
use crate::Error;

/// A kind of raw handle.
pub(crate) trait Raw: Copy + fmt::Pointer {
    fn is_missing(self) -> bool;

    /// # Safety
    ///
    /// It is a valid object of the driver.
    unsafe fn retain(self, driver: &Driver) -> Result<(), opencl_caps::Error>;

    /// # Safety
    ///
    /// The caller holds a reference, and gives it up.
    unsafe fn release(self, driver: &Driver) -> Result<(), opencl_caps::Error>;
}

macro_rules! raw {
    ($($handle:ty: $retain:ident, $release:ident;)+) => {$(
        impl Raw for $handle {
            fn is_missing(self) -> bool {
                self.is_null()
            }

            unsafe fn retain(self, driver: &Driver) -> Result<(), opencl_caps::Error> {
                // SAFETY: the caller vouches for the object.
                unsafe { call!(driver, $retain(self)) }
            }

            unsafe fn release(self, driver: &Driver) -> Result<(), opencl_caps::Error> {
                // SAFETY: the caller vouches for the reference.
                unsafe { call!(driver, $release(self)) }
            }
        }
    )+};
}

raw! {
    cl_context: clRetainContext, clReleaseContext;
    cl_program: clRetainProgram, clReleaseProgram;
    cl_kernel: clRetainKernel, clReleaseKernel;
    cl_command_queue: clRetainCommandQueue, clReleaseCommandQueue;
    cl_mem: clRetainMemObject, clReleaseMemObject;
    cl_sampler: clRetainSampler, clReleaseSampler;
    cl_event: clRetainEvent, clReleaseEvent;
}

pub(crate) struct Handle<R: Raw> {
    raw: R,
    driver: Driver,
}

// SAFETY: OpenCL objects belong to no thread.
unsafe impl<R: Raw> Send for Handle<R> {}
// SAFETY: every call is thread-safe except setting a kernel's arguments; `Kernel` is not `Sync`.
unsafe impl<R: Raw> Sync for Handle<R> {}

impl<R: Raw> Handle<R> {
    /// Runs a function that makes an object, and that is given the place for its status.
    ///
    /// # Safety
    ///
    /// If `create` leaves a status of success, it returns null or a reference that is ours.
    pub(crate) unsafe fn create(
        driver: &Driver,
        function: &'static str,
        create: impl FnOnce(&Guard<'_>, *mut cl_int) -> Result<R, Error>,
    ) -> Result<Self, Error> {
        let mut status = 0;
        let raw = create(&driver.enter(), &raw mut status)?;
        ErrorCode::check(function, status)?;
        // SAFETY: the caller vouches for the reference.
        unsafe { Self::adopt(driver, raw) }.ok_or_else(|| Error::Driver {
            problem: format!("{function} reported success and gave no object"),
        })
    }

    /// # Safety
    ///
    /// `raw` is null, or a reference that the driver has just given us.
    pub(crate) unsafe fn adopt(driver: &Driver, raw: R) -> Option<Self> {
        (!raw.is_missing()).then(|| Self { raw, driver: driver.clone() })
    }

    /// # Safety
    ///
    /// `raw` is null or a valid object of the driver's library.
    pub(crate) unsafe fn retain(driver: &Driver, raw: R) -> Result<Self, Error> {
        if raw.is_missing() {
            return Err(Error::invalid("the raw handle is null"));
        }
        // SAFETY: the caller vouches for the object.
        unsafe { raw.retain(driver) }?;
        Ok(Self { raw, driver: driver.clone() })
    }

    pub(crate) fn raw(&self) -> R {
        self.raw
    }

    pub(crate) fn driver(&self) -> &Driver {
        &self.driver
    }

    /// A further reference, for the caller to release.
    pub(crate) fn share(&self) -> R {
        // SAFETY: our reference keeps the object valid.
        _ = unsafe { self.raw.retain(&self.driver) };
        self.raw
    }
}

impl<R: Raw> Drop for Handle<R> {
    fn drop(&mut self) {
        // SAFETY: this gives up the one reference that we hold.
        _ = unsafe { self.raw.release(&self.driver) };
    }
}

impl<R: Raw> fmt::Debug for Handle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.raw, f)
    }
}
