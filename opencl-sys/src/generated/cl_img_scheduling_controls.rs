// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info, cl_queue_properties};

/// Provided by `cl_img_scheduling_controls`.
pub type cl_device_scheduling_controls_capabilities_img = cl_bitfield;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 2;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 4;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 8;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_device_scheduling_controls_capabilities_img = 0x0100;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_device_scheduling_controls_capabilities_img = 0x0200;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG: cl_device_scheduling_controls_capabilities_img = 0x0400;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG: cl_device_info = 0x4222;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG: cl_queue_properties = 0x4223;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG: cl_queue_properties = 0x4224;

/// Provided by `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG: cl_queue_properties = 0x422B;
