//! One counted reference to an OpenCL object.

use std::fmt;

use opencl_caps::ErrorCode;
use opencl_caps::sys::{CoreFunctions, MissingFunction, cl_int};
use opencl_caps::sys::{cl_command_queue, cl_context, cl_kernel, cl_mem, cl_program};

use crate::Error;

type Count<R> = unsafe extern "system" fn(R) -> cl_int;

/// A kind of raw handle.
pub(crate) trait Raw: Copy + fmt::Pointer {
    const RETAIN: &'static str;
    fn is_missing(self) -> bool;
    /// The functions that retain and release it.
    fn counters(cl: &CoreFunctions) -> Result<[Count<Self>; 2], MissingFunction>;
}

macro_rules! raw {
    ($($handle:ty: $retain:ident, $release:ident;)+) => {$(
        impl Raw for $handle {
            const RETAIN: &'static str = stringify!($retain);

            fn is_missing(self) -> bool {
                self.is_null()
            }

            fn counters(cl: &CoreFunctions) -> Result<[Count<Self>; 2], MissingFunction> {
                Ok([cl.$retain()?, cl.$release()?])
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
}

pub(crate) struct Handle<R: Raw> {
    raw: R,
    retain: Count<R>,
    release: Count<R>,
}

// SAFETY: OpenCL objects belong to no thread.
unsafe impl<R: Raw> Send for Handle<R> {}
// SAFETY: every call is thread-safe except setting a kernel's arguments; `Kernel` is not `Sync`.
unsafe impl<R: Raw> Sync for Handle<R> {}

impl<R: Raw> Handle<R> {
    /// Runs a `clCreate…` function, which is given the place for its status.
    ///
    /// # Safety
    ///
    /// If `create` leaves a status of success, it returns null or a reference that is ours.
    pub(crate) unsafe fn create(
        cl: &CoreFunctions,
        function: &'static str,
        create: impl FnOnce(*mut cl_int) -> R,
    ) -> Result<Self, Error> {
        let [retain, release] = R::counters(cl)?;
        let mut status = 0;
        let raw = create(&raw mut status);
        ErrorCode::check(function, status)?;
        if raw.is_missing() {
            return Err(Error::invalid(format!("{function} reported success and gave no object")));
        }
        Ok(Self { raw, retain, release })
    }

    /// # Safety
    ///
    /// `raw` is null or a valid object of `cl`'s library.
    pub(crate) unsafe fn retain(cl: &CoreFunctions, raw: R) -> Result<Self, Error> {
        if raw.is_missing() {
            return Err(Error::invalid("the raw handle is null"));
        }
        let [retain, release] = R::counters(cl)?;
        // SAFETY: the caller vouches for the object.
        ErrorCode::check(R::RETAIN, unsafe { retain(raw) })?;
        Ok(Self { raw, retain, release })
    }

    pub(crate) fn raw(&self) -> R {
        self.raw
    }

    /// A further reference, for the caller to release.
    pub(crate) fn share(&self) -> R {
        // SAFETY: our reference keeps the object valid.
        unsafe { (self.retain)(self.raw) };
        self.raw
    }
}

impl<R: Raw> Drop for Handle<R> {
    fn drop(&mut self) {
        // SAFETY: this gives up the one reference that we hold.
        unsafe { (self.release)(self.raw) };
    }
}

impl<R: Raw> fmt::Debug for Handle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.raw, f)
    }
}
