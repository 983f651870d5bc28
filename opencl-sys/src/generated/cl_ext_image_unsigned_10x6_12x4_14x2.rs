// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_type;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;

/// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;
