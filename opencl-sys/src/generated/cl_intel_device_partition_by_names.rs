// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_partition_property;

/// Provided by `cl_intel_device_partition_by_names`.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;

/// Provided by `cl_intel_device_partition_by_names`.
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;
