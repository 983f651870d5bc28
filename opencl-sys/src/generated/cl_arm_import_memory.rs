// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_mem, cl_mem_flags,
    cl_version,
};

/// Provided by `cl_arm_import_memory`.
pub type cl_import_properties_arm = isize;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;

/// Provided by `cl_arm_import_memory`.
#[cfg(target_pointer_width = "64")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 0xFFFFFFFFFFFFFFFF;
/// Provided by `cl_arm_import_memory`.
#[cfg(not(target_pointer_width = "64"))]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 0xFFFFFFFF;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;

/// Provided by `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;

/// A pointer to `clImportMemoryARM`.
/// Provided by `cl_arm_import_memory`.
pub type clImportMemoryARM_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    properties: *const cl_import_properties_arm,
    memory: *mut c_void,
    size: usize,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// The functions of `cl_arm_import_memory`.
#[derive(Clone, Copy, Default)]
pub struct ArmImportMemoryFunctions {
    clImportMemoryARM: Option<clImportMemoryARM_fn>,
}

impl ArmImportMemoryFunctions {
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
                clImportMemoryARM: core::mem::transmute(resolve(c"clImportMemoryARM")),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(self, _version: cl_version) -> Self {
        self
    }
    /// Provided by `cl_arm_import_memory`.
    #[inline]
    pub fn clImportMemoryARM(&self) -> Result<clImportMemoryARM_fn, MissingFunction> {
        self.clImportMemoryARM
            .ok_or(MissingFunction::new("clImportMemoryARM", "cl_arm_import_memory"))
    }
}

impl core::fmt::Debug for ArmImportMemoryFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ArmImportMemoryFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ArmImportMemoryFunctions {
    const NAME: &'static str = "cl_arm_import_memory";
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
