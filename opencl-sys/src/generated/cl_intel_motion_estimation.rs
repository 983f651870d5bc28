// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_accelerator_type_intel, cl_uint};

/// Provided by `cl_intel_motion_estimation`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_motion_estimation_desc_intel {
    /// `cl_uint mb_block_type` in C.
    pub mb_block_type: cl_uint,
    /// `cl_uint subpixel_mode` in C.
    pub subpixel_mode: cl_uint,
    /// `cl_uint sad_adjust_mode` in C.
    pub sad_adjust_mode: cl_uint,
    /// `cl_uint search_path_type` in C.
    pub search_path_type: cl_uint,
}
impl core::default::Default for cl_motion_estimation_desc_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 1;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 2;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 2;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 1;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 1;

/// Provided by `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 5;
