// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_external_memory_handle_type_khr;

/// Provided by `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;

/// Provided by `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;

/// Provided by `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;
