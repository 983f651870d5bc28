// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_program_info;

/// Provided by `cl_APPLE_query_kernel_names`.
pub const CL_PROGRAM_NUM_KERNELS_APPLE: cl_program_info = 0x10000004;

/// Provided by `cl_APPLE_query_kernel_names`.
pub const CL_PROGRAM_KERNEL_NAMES_APPLE: cl_program_info = 0x10000005;
