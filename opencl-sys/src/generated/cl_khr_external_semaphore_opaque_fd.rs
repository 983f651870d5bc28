// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_external_semaphore_handle_type_khr;

/// Provided by `cl_khr_external_semaphore_opaque_fd`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
