// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info, cl_mem_object_type};

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_MEM_OBJECT_WEIGHT_IMAGE_QCOM: cl_mem_object_type = 0x4110;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_DEVICE_HOF_MAX_NUM_PHASES_QCOM: cl_device_info = 0x4111;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_DEVICE_HOF_MAX_FILTER_SIZE_X_QCOM: cl_device_info = 0x4112;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_DEVICE_HOF_MAX_FILTER_SIZE_Y_QCOM: cl_device_info = 0x4113;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_DEVICE_BLOCK_MATCHING_MAX_REGION_SIZE_X_QCOM: cl_device_info = 0x4114;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_DEVICE_BLOCK_MATCHING_MAX_REGION_SIZE_Y_QCOM: cl_device_info = 0x4115;

/// Provided by `cl_qcom_accelerated_image_ops`.
pub const CL_WEIGHT_IMAGE_SEPARABLE_QCOM: cl_bitfield = 1;
