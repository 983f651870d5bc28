// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_command_type, cl_event,
    cl_int, cl_mem, cl_mem_flags, cl_uint, cl_version,
};

/// Provided by `cl_img_use_gralloc_ptr`.
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;

/// Provided by `cl_img_use_gralloc_ptr`.
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;

/// Provided by `cl_img_use_gralloc_ptr`.
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 0x10000000;

/// Provided by `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;

/// Provided by `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;

/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`.
/// Provided by `cl_img_use_gralloc_ptr`.
pub type clEnqueueAcquireGrallocObjectsIMG_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`.
/// Provided by `cl_img_use_gralloc_ptr`.
pub type clEnqueueReleaseGrallocObjectsIMG_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_img_use_gralloc_ptr`.
#[derive(Clone, Copy, Default)]
pub struct ImgUseGrallocPtrFunctions {
    clEnqueueAcquireGrallocObjectsIMG: Option<clEnqueueAcquireGrallocObjectsIMG_fn>,
    clEnqueueReleaseGrallocObjectsIMG: Option<clEnqueueReleaseGrallocObjectsIMG_fn>,
}

impl ImgUseGrallocPtrFunctions {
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
                clEnqueueAcquireGrallocObjectsIMG: core::mem::transmute(
                    resolve(c"clEnqueueAcquireGrallocObjectsIMG"),
                ),
                clEnqueueReleaseGrallocObjectsIMG: core::mem::transmute(
                    resolve(c"clEnqueueReleaseGrallocObjectsIMG"),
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
    /// Provided by `cl_img_use_gralloc_ptr`.
    #[inline]
    pub fn clEnqueueAcquireGrallocObjectsIMG(
        &self,
    ) -> Result<clEnqueueAcquireGrallocObjectsIMG_fn, MissingFunction> {
        self.clEnqueueAcquireGrallocObjectsIMG
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireGrallocObjectsIMG",
                    "cl_img_use_gralloc_ptr",
                ),
            )
    }
    /// Provided by `cl_img_use_gralloc_ptr`.
    #[inline]
    pub fn clEnqueueReleaseGrallocObjectsIMG(
        &self,
    ) -> Result<clEnqueueReleaseGrallocObjectsIMG_fn, MissingFunction> {
        self.clEnqueueReleaseGrallocObjectsIMG
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseGrallocObjectsIMG",
                    "cl_img_use_gralloc_ptr",
                ),
            )
    }
}

impl core::fmt::Debug for ImgUseGrallocPtrFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ImgUseGrallocPtrFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ImgUseGrallocPtrFunctions {
    const NAME: &'static str = "cl_img_use_gralloc_ptr";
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
