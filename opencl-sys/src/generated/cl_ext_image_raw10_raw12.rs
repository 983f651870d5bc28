// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_type;

/// Provided by `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;

/// Provided by `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;
