// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_platform_info;

/// Provided by `cl_khr_icd_unloadable`.
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x0921;
