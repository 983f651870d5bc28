// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{ExtensionFunctions, MissingFunction, cl_event, cl_int, cl_version};

/// Provided by `cl_img_cancel_command`.
pub const CL_CANCELLED_IMG: cl_int = -1126;

/// A pointer to `clCancelCommandsIMG`.
/// Provided by `cl_img_cancel_command`.
pub type clCancelCommandsIMG_fn = unsafe extern "system" fn(
    event_list: *const cl_event,
    num_events_in_list: usize,
) -> cl_int;

/// The functions of `cl_img_cancel_command`.
#[derive(Clone, Copy, Default)]
pub struct ImgCancelCommandFunctions {
    clCancelCommandsIMG: Option<clCancelCommandsIMG_fn>,
}

impl ImgCancelCommandFunctions {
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
                clCancelCommandsIMG: core::mem::transmute(
                    resolve(c"clCancelCommandsIMG"),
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
    /// Provided by `cl_img_cancel_command`.
    #[inline]
    pub fn clCancelCommandsIMG(
        &self,
    ) -> Result<clCancelCommandsIMG_fn, MissingFunction> {
        self.clCancelCommandsIMG
            .ok_or(MissingFunction::new("clCancelCommandsIMG", "cl_img_cancel_command"))
    }
}

impl core::fmt::Debug for ImgCancelCommandFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ImgCancelCommandFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ImgCancelCommandFunctions {
    const NAME: &'static str = "cl_img_cancel_command";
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
