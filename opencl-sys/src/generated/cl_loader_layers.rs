// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_icd_dispatch, cl_int, cl_properties, cl_uint,
    cl_version,
};

/// Provided by `cl_loader_layers`.
pub type cl_layer_info = cl_uint;

/// Provided by `cl_loader_layers`.
pub type cl_layer_api_version = cl_uint;

/// Provided by `cl_loader_layers`.
pub type cl_layer_properties = cl_properties;

/// Provided by `cl_loader_layers`.
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;

/// Provided by `cl_loader_layers`.
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;

/// Provided by `cl_loader_layers`.
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 100;

/// Provided by `cl_loader_layers`.
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;

/// A pointer to `clDeinitLayer`.
/// Provided by `cl_loader_layers`.
pub type clDeinitLayer_fn = unsafe extern "system" fn() -> cl_int;

/// A pointer to `clGetLayerInfo`.
/// Provided by `cl_loader_layers`.
pub type clGetLayerInfo_fn = unsafe extern "system" fn(
    param_name: cl_layer_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clInitLayer`.
/// Provided by `cl_loader_layers`.
pub type clInitLayer_fn = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
) -> cl_int;

/// A pointer to `clInitLayerWithProperties`.
/// Provided by `cl_loader_layers`.
pub type clInitLayerWithProperties_fn = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
    properties: *const cl_layer_properties,
) -> cl_int;

/// The functions of `cl_loader_layers`.
/// Described at revision 1.0.1.
#[derive(Clone, Copy, Default)]
pub struct LoaderLayersFunctions {
    clDeinitLayer: Option<clDeinitLayer_fn>,
    clGetLayerInfo: Option<clGetLayerInfo_fn>,
    clInitLayer: Option<clInitLayer_fn>,
    clInitLayerWithProperties: Option<clInitLayerWithProperties_fn>,
}

impl LoaderLayersFunctions {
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
                clDeinitLayer: core::mem::transmute(resolve(c"clDeinitLayer")),
                clGetLayerInfo: core::mem::transmute(resolve(c"clGetLayerInfo")),
                clInitLayer: core::mem::transmute(resolve(c"clInitLayer")),
                clInitLayerWithProperties: core::mem::transmute(
                    resolve(c"clInitLayerWithProperties"),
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
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub fn clDeinitLayer(&self) -> Result<clDeinitLayer_fn, MissingFunction> {
        self.clDeinitLayer
            .ok_or(MissingFunction::new("clDeinitLayer", "cl_loader_layers"))
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub fn clGetLayerInfo(&self) -> Result<clGetLayerInfo_fn, MissingFunction> {
        self.clGetLayerInfo
            .ok_or(MissingFunction::new("clGetLayerInfo", "cl_loader_layers"))
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub fn clInitLayer(&self) -> Result<clInitLayer_fn, MissingFunction> {
        self.clInitLayer.ok_or(MissingFunction::new("clInitLayer", "cl_loader_layers"))
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub fn clInitLayerWithProperties(
        &self,
    ) -> Result<clInitLayerWithProperties_fn, MissingFunction> {
        self.clInitLayerWithProperties
            .ok_or(MissingFunction::new("clInitLayerWithProperties", "cl_loader_layers"))
    }
}

impl core::fmt::Debug for LoaderLayersFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("LoaderLayersFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for LoaderLayersFunctions {
    const NAME: &'static str = "cl_loader_layers";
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
