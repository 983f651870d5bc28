// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{cl_int, cl_program, cl_program_info, cl_uint};

/// The program has no specialization constant with this id.
/// Provided by OpenCL 2.2.
pub const CL_INVALID_SPEC_ID: cl_int = -71;

/// The argument is larger than the kernel declared as its maximum.
/// Provided by OpenCL 2.2.
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;

/// Provided by OpenCL 2.2.
/// Deprecated since OpenCL 3.0.
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;

/// Provided by OpenCL 2.2.
/// Deprecated since OpenCL 3.0.
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;

/// A pointer to `clSetProgramSpecializationConstant`.
/// Provided by OpenCL 2.2.
pub type clSetProgramSpecializationConstant_fn = unsafe extern "system" fn(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: usize,
    spec_value: *const c_void,
) -> cl_int;

/// A pointer to `clSetProgramReleaseCallback`.
/// Provided by OpenCL 2.2.
/// Deprecated since OpenCL 3.0.
pub type clSetProgramReleaseCallback_fn = unsafe extern "system" fn(
    program: cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;
