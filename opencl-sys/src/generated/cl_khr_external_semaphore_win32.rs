// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_external_semaphore_handle_type_khr;

/// Provided by `cl_khr_external_semaphore_win32` (experimental).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;

/// Provided by `cl_khr_external_semaphore_win32` (experimental).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;

/// Provided by `cl_khr_external_semaphore_win32` (experimental).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;
