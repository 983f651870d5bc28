// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_type, cl_context, cl_event, cl_int,
    cl_version,
};

/// What a `cl_GLsync` points to.
/// Provided by `cl_khr_gl_event`.
#[repr(C)]
pub struct __GLsync {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by `cl_khr_gl_event`.
pub type cl_GLsync = *mut __GLsync;

/// Provided by `cl_khr_gl_event`.
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;

/// A pointer to `clCreateEventFromGLsyncKHR`.
/// Provided by `cl_khr_gl_event`.
pub type clCreateEventFromGLsyncKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    sync: cl_GLsync,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// The functions of `cl_khr_gl_event`.
/// Described at revision 1.0.0.
/// Needs `cl_khr_gl_sharing`.
#[derive(Clone, Copy, Default)]
pub struct KhrGlEventFunctions {
    clCreateEventFromGLsyncKHR: Option<clCreateEventFromGLsyncKHR_fn>,
}

impl KhrGlEventFunctions {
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
                clCreateEventFromGLsyncKHR: core::mem::transmute(
                    resolve(c"clCreateEventFromGLsyncKHR"),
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
    /// Provided by `cl_khr_gl_event`.
    #[inline]
    pub fn clCreateEventFromGLsyncKHR(
        &self,
    ) -> Result<clCreateEventFromGLsyncKHR_fn, MissingFunction> {
        self.clCreateEventFromGLsyncKHR
            .ok_or(MissingFunction::new("clCreateEventFromGLsyncKHR", "cl_khr_gl_event"))
    }
}

impl core::fmt::Debug for KhrGlEventFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrGlEventFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrGlEventFunctions {
    const NAME: &'static str = "cl_khr_gl_event";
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
