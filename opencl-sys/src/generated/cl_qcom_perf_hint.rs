// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_context_info, cl_int, cl_uint,
    cl_version,
};

/// Provided by `cl_qcom_perf_hint`.
pub type cl_perf_hint_qcom = cl_uint;

/// Provided by `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;

/// Provided by `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;

/// Provided by `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;

/// Provided by `cl_qcom_perf_hint`.
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_info = 0x40C2;

/// A pointer to `clSetPerfHintQCOM`.
/// Provided by `cl_qcom_perf_hint`.
pub type clSetPerfHintQCOM_fn = unsafe extern "system" fn(
    context: cl_context,
    perf_hint: cl_perf_hint_qcom,
) -> cl_int;

/// The functions of `cl_qcom_perf_hint`.
/// Described at revision 1.0.5.
#[derive(Clone, Copy, Default)]
pub struct QcomPerfHintFunctions {
    clSetPerfHintQCOM: Option<clSetPerfHintQCOM_fn>,
}

impl QcomPerfHintFunctions {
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
                clSetPerfHintQCOM: core::mem::transmute(resolve(c"clSetPerfHintQCOM")),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(self, _version: cl_version) -> Self {
        self
    }
    /// Provided by `cl_qcom_perf_hint`.
    #[inline]
    pub fn clSetPerfHintQCOM(&self) -> Result<clSetPerfHintQCOM_fn, MissingFunction> {
        self.clSetPerfHintQCOM
            .ok_or(MissingFunction::new("clSetPerfHintQCOM", "cl_qcom_perf_hint"))
    }
}

impl core::fmt::Debug for QcomPerfHintFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("QcomPerfHintFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for QcomPerfHintFunctions {
    const NAME: &'static str = "cl_qcom_perf_hint";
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
