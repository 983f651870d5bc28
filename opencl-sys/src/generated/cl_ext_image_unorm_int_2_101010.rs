// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_type;

/// Provided by `cl_ext_image_unorm_int_2_101010`.
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;
