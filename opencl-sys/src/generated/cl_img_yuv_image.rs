// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_order;

/// Provided by `cl_img_yuv_image`.
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;

/// Provided by `cl_img_yuv_image`.
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;
