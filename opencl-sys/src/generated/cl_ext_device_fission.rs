// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_device_id, cl_device_info, cl_int, cl_uint,
    cl_ulong, cl_version,
};

/// Provided by `cl_ext_device_fission`.
pub type cl_device_partition_property_ext = cl_ulong;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;

/// Provided by `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;

/// Provided by `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;

/// Provided by `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 1;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 2;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 3;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 4;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 16;

/// Provided by `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x0100;

/// Provided by `cl_ext_device_fission`.
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// Provided by `cl_ext_device_fission`.
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// Provided by `cl_ext_device_fission`.
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 0xFFFFFFFFFFFFFFFF;

/// A pointer to `clReleaseDeviceEXT`.
/// Provided by `cl_ext_device_fission`.
pub type clReleaseDeviceEXT_fn = unsafe extern "system" fn(
    device: cl_device_id,
) -> cl_int;

/// A pointer to `clRetainDeviceEXT`.
/// Provided by `cl_ext_device_fission`.
pub type clRetainDeviceEXT_fn = unsafe extern "system" fn(
    device: cl_device_id,
) -> cl_int;

/// A pointer to `clCreateSubDevicesEXT`.
/// Provided by `cl_ext_device_fission`.
pub type clCreateSubDevicesEXT_fn = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property_ext,
    num_entries: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_ext_device_fission`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct ExtDeviceFissionFunctions {
    clReleaseDeviceEXT: Option<clReleaseDeviceEXT_fn>,
    clRetainDeviceEXT: Option<clRetainDeviceEXT_fn>,
    clCreateSubDevicesEXT: Option<clCreateSubDevicesEXT_fn>,
}

impl ExtDeviceFissionFunctions {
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
                clReleaseDeviceEXT: core::mem::transmute(resolve(c"clReleaseDeviceEXT")),
                clRetainDeviceEXT: core::mem::transmute(resolve(c"clRetainDeviceEXT")),
                clCreateSubDevicesEXT: core::mem::transmute(
                    resolve(c"clCreateSubDevicesEXT"),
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
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub fn clReleaseDeviceEXT(&self) -> Result<clReleaseDeviceEXT_fn, MissingFunction> {
        self.clReleaseDeviceEXT
            .ok_or(MissingFunction::new("clReleaseDeviceEXT", "cl_ext_device_fission"))
    }
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub fn clRetainDeviceEXT(&self) -> Result<clRetainDeviceEXT_fn, MissingFunction> {
        self.clRetainDeviceEXT
            .ok_or(MissingFunction::new("clRetainDeviceEXT", "cl_ext_device_fission"))
    }
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub fn clCreateSubDevicesEXT(
        &self,
    ) -> Result<clCreateSubDevicesEXT_fn, MissingFunction> {
        self.clCreateSubDevicesEXT
            .ok_or(
                MissingFunction::new("clCreateSubDevicesEXT", "cl_ext_device_fission"),
            )
    }
}

impl core::fmt::Debug for ExtDeviceFissionFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ExtDeviceFissionFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ExtDeviceFissionFunctions {
    const NAME: &'static str = "cl_ext_device_fission";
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
