// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{
    cl_bitfield, cl_device_info, cl_kernel_exec_info, cl_kernel_info, cl_queue_properties,
};

/// Provided by `cl_arm_scheduling_controls`.
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 1;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 2;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 4;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 8;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 16;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 32;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 64;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 128;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;

/// Provided by `cl_arm_scheduling_controls`.
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;
