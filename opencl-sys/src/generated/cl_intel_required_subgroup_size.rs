// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_kernel_sub_group_info, cl_kernel_work_group_info};

/// Provided by `cl_intel_required_subgroup_size`.
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;

/// Provided by `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;

/// Provided by `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;
