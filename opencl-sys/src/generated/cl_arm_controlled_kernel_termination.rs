// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info, cl_event_info, cl_int, cl_uint};

/// Provided by `cl_arm_controlled_kernel_termination`.
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 1;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 2;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 4;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;

/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;
