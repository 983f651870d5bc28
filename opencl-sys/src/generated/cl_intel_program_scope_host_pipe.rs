// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_char, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_bool, cl_command_queue, cl_command_type,
    cl_event, cl_int, cl_program, cl_program_info, cl_uint, cl_version,
};

/// Provided by `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;

/// Provided by `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;

/// Provided by `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;

/// Provided by `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;

/// A pointer to `clEnqueueReadHostPipeINTEL`.
/// Provided by `cl_intel_program_scope_host_pipe`.
pub type clEnqueueReadHostPipeINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const c_char,
    blocking_read: cl_bool,
    ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueWriteHostPipeINTEL`.
/// Provided by `cl_intel_program_scope_host_pipe`.
pub type clEnqueueWriteHostPipeINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const c_char,
    blocking_write: cl_bool,
    ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_intel_program_scope_host_pipe`.
#[derive(Clone, Copy, Default)]
pub struct IntelProgramScopeHostPipeFunctions {
    clEnqueueReadHostPipeINTEL: Option<clEnqueueReadHostPipeINTEL_fn>,
    clEnqueueWriteHostPipeINTEL: Option<clEnqueueWriteHostPipeINTEL_fn>,
}

impl IntelProgramScopeHostPipeFunctions {
    /// Asks `resolve` for the address of each function, by name.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named function and stays valid.
    #[allow(clippy::missing_transmute_annotations)]
    pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: null becomes `None`, and the caller vouches for any other address.
        unsafe {
            Self {
                clEnqueueReadHostPipeINTEL: core::mem::transmute(
                    resolve(c"clEnqueueReadHostPipeINTEL"),
                ),
                clEnqueueWriteHostPipeINTEL: core::mem::transmute(
                    resolve(c"clEnqueueWriteHostPipeINTEL"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(self, _version: cl_version) -> Self {
        self
    }
    /// Provided by `cl_intel_program_scope_host_pipe`.
    #[inline]
    pub fn clEnqueueReadHostPipeINTEL(
        &self,
    ) -> Result<clEnqueueReadHostPipeINTEL_fn, MissingFunction> {
        self.clEnqueueReadHostPipeINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReadHostPipeINTEL",
                    "cl_intel_program_scope_host_pipe",
                ),
            )
    }
    /// Provided by `cl_intel_program_scope_host_pipe`.
    #[inline]
    pub fn clEnqueueWriteHostPipeINTEL(
        &self,
    ) -> Result<clEnqueueWriteHostPipeINTEL_fn, MissingFunction> {
        self.clEnqueueWriteHostPipeINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueWriteHostPipeINTEL",
                    "cl_intel_program_scope_host_pipe",
                ),
            )
    }
}

impl core::fmt::Debug for IntelProgramScopeHostPipeFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelProgramScopeHostPipeFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelProgramScopeHostPipeFunctions {
    const NAME: &'static str = "cl_intel_program_scope_host_pipe";
    const REVISIONS: Option<(cl_version, cl_version)> = None;
    const EXPORTED: bool = false;
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller's promise is the one that `load` asks for.
        unsafe { Self::load(resolve) }
    }
    #[inline]
    fn limited_to(self, version: cl_version) -> Self {
        Self::limited_to(self, version)
    }
}
