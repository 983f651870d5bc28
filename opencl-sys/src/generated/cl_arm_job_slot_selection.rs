// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_queue_properties};

/// Provided by `cl_arm_job_slot_selection`.
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;

/// Provided by `cl_arm_job_slot_selection`.
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;
