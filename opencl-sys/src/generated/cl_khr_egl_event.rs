// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CLeglDisplayKHR, ExtensionFunctions, MissingFunction, cl_context, cl_event, cl_int,
    cl_version,
};

/// Provided by `cl_khr_egl_event`.
pub type CLeglSyncKHR = *mut c_void;

/// A pointer to `clCreateEventFromEGLSyncKHR`.
/// Provided by `cl_khr_egl_event`.
pub type clCreateEventFromEGLSyncKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    sync: CLeglSyncKHR,
    display: CLeglDisplayKHR,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// The functions of `cl_khr_egl_event`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrEglEventFunctions {
    clCreateEventFromEGLSyncKHR: Option<clCreateEventFromEGLSyncKHR_fn>,
}

impl KhrEglEventFunctions {
    /// Asks `resolve` for the address of each function, by name.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named function and stays valid.
    #[allow(clippy::missing_transmute_annotations)]
    pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: null becomes `None`, and the caller vouches for any other address.
        unsafe {
            Self {
                clCreateEventFromEGLSyncKHR: core::mem::transmute(
                    resolve(c"clCreateEventFromEGLSyncKHR"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(self, _version: cl_version) -> Self {
        self
    }
    /// Provided by `cl_khr_egl_event`.
    #[inline]
    pub fn clCreateEventFromEGLSyncKHR(
        &self,
    ) -> Result<clCreateEventFromEGLSyncKHR_fn, MissingFunction> {
        self.clCreateEventFromEGLSyncKHR
            .ok_or(
                MissingFunction::new("clCreateEventFromEGLSyncKHR", "cl_khr_egl_event"),
            )
    }
}

impl core::fmt::Debug for KhrEglEventFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrEglEventFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrEglEventFunctions {
    const NAME: &'static str = "cl_khr_egl_event";
    const REVISIONS: Option<(cl_version, cl_version)> = None;
    const EXPORTED: bool = false;
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller's promise is the one that `load` asks for.
        unsafe { Self::load(resolve) }
    }
    #[inline]
    fn limited_to(self, version: cl_version) -> Self {
        Self::limited_to(self, version)
    }
}
