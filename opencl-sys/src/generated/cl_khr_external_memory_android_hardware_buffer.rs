// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_external_memory_handle_type_khr;

/// Provided by `cl_khr_external_memory_android_hardware_buffer` (experimental).
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;
