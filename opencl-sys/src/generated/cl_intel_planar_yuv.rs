// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_channel_order, cl_device_info, cl_mem_flags};

/// Provided by `cl_intel_planar_yuv`.
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;

/// Provided by `cl_intel_planar_yuv`.
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 0x1000000;

/// Provided by `cl_intel_planar_yuv`.
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 0x2000000;

/// Provided by `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;

/// Provided by `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;
