// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_context_properties;

/// Provided by `cl_arm_printf`.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;

/// Provided by `cl_arm_printf`.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;
