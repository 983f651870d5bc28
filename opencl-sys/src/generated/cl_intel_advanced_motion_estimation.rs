// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_uint};

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 4;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 3;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 1;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 2;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 3;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;

/// Provided by `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;
