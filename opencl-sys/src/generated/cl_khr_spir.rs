// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_program_binary_type};

/// Provided by `cl_khr_spir`.
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;

/// Provided by `cl_khr_spir`.
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;
