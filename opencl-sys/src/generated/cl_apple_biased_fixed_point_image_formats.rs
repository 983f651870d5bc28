// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_type;

/// Provided by `cl_APPLE_biased_fixed_point_image_formats`.
pub const CL_SFIXED14_APPLE: cl_channel_type = 0x10000008;

/// Provided by `cl_APPLE_biased_fixed_point_image_formats`.
pub const CL_BIASED_HALF_APPLE: cl_channel_type = 0x10000009;
