// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_char;
use crate::{cl_device_info, cl_platform_info, cl_uint};

/// Provided by `cl_khr_extended_versioning`.
pub type cl_version_khr = cl_uint;

/// Provided by `cl_khr_extended_versioning`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_name_version_khr {
    /// `cl_version_khr version` in C.
    pub version: cl_version_khr,
    /// `char name[CL_NAME_VERSION_MAX_NAME_SIZE_KHR]` in C.
    pub name: [c_char; 64],
}
impl core::default::Default for cl_name_version_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_BITS_KHR: cl_version_khr = 10;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_BITS_KHR: cl_version_khr = 10;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_BITS_KHR: cl_version_khr = 12;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version_khr = 0x03FF;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_MASK_KHR: cl_version_khr = 0x03FF;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_MASK_KHR: cl_version_khr = 0x0FFF;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x0906;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x0907;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;

/// Provided by `cl_khr_extended_versioning`.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;

/// The major number of a packed version.
/// Provided by `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: cl_uint) -> cl_uint {
    version >> 22
}

/// The minor number of a packed version.
/// Provided by `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: cl_uint) -> cl_uint {
    (version >> 12) & 0x03FF
}

/// The patch number of a packed version.
/// Provided by `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: cl_uint) -> cl_uint {
    version & 0x0FFF
}

/// Packs a version into 10, 10 and 12 bits.
/// Provided by `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_MAKE_VERSION_KHR(
    major: cl_version_khr,
    minor: cl_version_khr,
    patch: cl_version_khr,
) -> cl_version_khr {
    (((major & 0x03FF) << 22) | ((minor & 0x03FF) << 12)) | (patch & 0x0FFF)
}
