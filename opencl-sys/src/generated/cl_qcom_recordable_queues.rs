// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info};

/// Provided by `cl_qcom_recordable_queues`.
pub const CL_DEVICE_RECORDABLE_QUEUE_MAX_SIZE: cl_device_info = 0x41DE;

/// Provided by `cl_qcom_recordable_queues`.
pub const CL_QUEUE_RECORDABLE_QCOM: cl_bitfield = 0x40000000;
