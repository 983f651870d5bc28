// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_order;

/// Provided by `cl_intel_packed_yuv`.
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;

/// Provided by `cl_intel_packed_yuv`.
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;

/// Provided by `cl_intel_packed_yuv`.
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;

/// Provided by `cl_intel_packed_yuv`.
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;
