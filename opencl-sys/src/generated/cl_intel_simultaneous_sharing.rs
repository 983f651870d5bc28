// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;

/// Provided by `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;
