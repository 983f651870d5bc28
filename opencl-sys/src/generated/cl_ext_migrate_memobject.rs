// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_bitfield, cl_command_queue, cl_command_type,
    cl_event, cl_int, cl_mem, cl_mem_migration_flags, cl_uint, cl_version,
};

/// Provided by `cl_ext_migrate_memobject`.
pub type cl_mem_migration_flags_ext = cl_bitfield;

/// Provided by `cl_ext_migrate_memobject`.
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags = 1;

/// Provided by `cl_ext_migrate_memobject`.
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;

/// A pointer to `clEnqueueMigrateMemObjectEXT`.
/// Provided by `cl_ext_migrate_memobject`.
pub type clEnqueueMigrateMemObjectEXT_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags_ext,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_ext_migrate_memobject`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct ExtMigrateMemobjectFunctions {
    clEnqueueMigrateMemObjectEXT: Option<clEnqueueMigrateMemObjectEXT_fn>,
}

impl ExtMigrateMemobjectFunctions {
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
                clEnqueueMigrateMemObjectEXT: core::mem::transmute(
                    resolve(c"clEnqueueMigrateMemObjectEXT"),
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
    /// Provided by `cl_ext_migrate_memobject`.
    #[inline]
    pub fn clEnqueueMigrateMemObjectEXT(
        &self,
    ) -> Result<clEnqueueMigrateMemObjectEXT_fn, MissingFunction> {
        self.clEnqueueMigrateMemObjectEXT
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMigrateMemObjectEXT",
                    "cl_ext_migrate_memobject",
                ),
            )
    }
}

impl core::fmt::Debug for ExtMigrateMemobjectFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ExtMigrateMemobjectFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ExtMigrateMemobjectFunctions {
    const NAME: &'static str = "cl_ext_migrate_memobject";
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
