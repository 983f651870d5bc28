// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_command_type, cl_context,
    cl_event, cl_int, cl_mem, cl_mem_flags, cl_uint, cl_version,
};

/// Provided by `cl_khr_egl_image`.
pub type CLeglImageKHR = *mut c_void;

/// Provided by `cl_khr_egl_image` or `cl_khr_egl_event`.
pub type CLeglDisplayKHR = *mut c_void;

/// Provided by `cl_khr_egl_image`.
pub type cl_egl_image_properties_khr = isize;

/// Provided by `cl_khr_egl_image`.
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;

/// Provided by `cl_khr_egl_image`.
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;

/// Provided by `cl_khr_egl_image`.
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;

/// Provided by `cl_khr_egl_image`.
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;

/// Provided by `cl_khr_egl_image`.
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;

/// A pointer to `clCreateFromEGLImageKHR`.
/// Provided by `cl_khr_egl_image`.
pub type clCreateFromEGLImageKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    egldisplay: CLeglDisplayKHR,
    eglimage: CLeglImageKHR,
    flags: cl_mem_flags,
    properties: *const cl_egl_image_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueAcquireEGLObjectsKHR`.
/// Provided by `cl_khr_egl_image`.
pub type clEnqueueAcquireEGLObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseEGLObjectsKHR`.
/// Provided by `cl_khr_egl_image`.
pub type clEnqueueReleaseEGLObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_khr_egl_image`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrEglImageFunctions {
    clCreateFromEGLImageKHR: Option<clCreateFromEGLImageKHR_fn>,
    clEnqueueAcquireEGLObjectsKHR: Option<clEnqueueAcquireEGLObjectsKHR_fn>,
    clEnqueueReleaseEGLObjectsKHR: Option<clEnqueueReleaseEGLObjectsKHR_fn>,
}

impl KhrEglImageFunctions {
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
                clCreateFromEGLImageKHR: core::mem::transmute(
                    resolve(c"clCreateFromEGLImageKHR"),
                ),
                clEnqueueAcquireEGLObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueAcquireEGLObjectsKHR"),
                ),
                clEnqueueReleaseEGLObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueReleaseEGLObjectsKHR"),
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
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub fn clCreateFromEGLImageKHR(
        &self,
    ) -> Result<clCreateFromEGLImageKHR_fn, MissingFunction> {
        self.clCreateFromEGLImageKHR
            .ok_or(MissingFunction::new("clCreateFromEGLImageKHR", "cl_khr_egl_image"))
    }
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub fn clEnqueueAcquireEGLObjectsKHR(
        &self,
    ) -> Result<clEnqueueAcquireEGLObjectsKHR_fn, MissingFunction> {
        self.clEnqueueAcquireEGLObjectsKHR
            .ok_or(
                MissingFunction::new("clEnqueueAcquireEGLObjectsKHR", "cl_khr_egl_image"),
            )
    }
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub fn clEnqueueReleaseEGLObjectsKHR(
        &self,
    ) -> Result<clEnqueueReleaseEGLObjectsKHR_fn, MissingFunction> {
        self.clEnqueueReleaseEGLObjectsKHR
            .ok_or(
                MissingFunction::new("clEnqueueReleaseEGLObjectsKHR", "cl_khr_egl_image"),
            )
    }
}

impl core::fmt::Debug for KhrEglImageFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrEglImageFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrEglImageFunctions {
    const NAME: &'static str = "cl_khr_egl_image";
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
