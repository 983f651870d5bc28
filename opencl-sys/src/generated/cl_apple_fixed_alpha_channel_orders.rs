// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_channel_order;

/// Provided by `cl_APPLE_fixed_alpha_channel_orders`.
pub const CL_1RGB_APPLE: cl_channel_order = 0x10000006;

/// Provided by `cl_APPLE_fixed_alpha_channel_orders`.
pub const CL_BGR1_APPLE: cl_channel_order = 0x10000007;
