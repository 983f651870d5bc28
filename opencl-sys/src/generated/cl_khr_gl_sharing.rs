// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_command_queue, cl_context,
    cl_context_properties, cl_event, cl_int, cl_mem, cl_mem_flags, cl_uint, cl_version,
};

/// Provided by `cl_khr_gl_sharing`.
pub type cl_GLint = i32;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_GLenum = u32;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_GLuint = u32;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_gl_context_info = cl_uint;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_gl_object_type = cl_uint;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_gl_texture_info = cl_uint;

/// Provided by `cl_khr_gl_sharing`.
pub type cl_gl_platform_info = cl_uint;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;

/// Provided by `cl_khr_gl_sharing`.
/// Needs OpenCL 1.2.
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;

/// Provided by `cl_khr_gl_sharing`.
/// Needs OpenCL 1.2.
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;

/// Provided by `cl_khr_gl_sharing`.
/// Needs OpenCL 1.2.
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;

/// Provided by `cl_khr_gl_sharing`.
/// Needs OpenCL 1.2.
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;

/// Provided by `cl_khr_gl_sharing`.
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;

/// A pointer to `clGetGLContextInfoKHR`.
/// Provided by `cl_khr_gl_sharing`.
pub type clGetGLContextInfoKHR_fn = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    param_name: cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCreateFromGLBuffer`.
/// Provided by `cl_khr_gl_sharing`.
pub type clCreateFromGLBuffer_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateFromGLTexture`.
/// Provided by `cl_khr_gl_sharing`.
/// Needs OpenCL 1.2.
pub type clCreateFromGLTexture_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateFromGLRenderbuffer`.
/// Provided by `cl_khr_gl_sharing`.
pub type clCreateFromGLRenderbuffer_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clGetGLObjectInfo`.
/// Provided by `cl_khr_gl_sharing`.
pub type clGetGLObjectInfo_fn = unsafe extern "system" fn(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int;

/// A pointer to `clGetGLTextureInfo`.
/// Provided by `cl_khr_gl_sharing`.
pub type clGetGLTextureInfo_fn = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clEnqueueAcquireGLObjects`.
/// Provided by `cl_khr_gl_sharing`.
pub type clEnqueueAcquireGLObjects_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseGLObjects`.
/// Provided by `cl_khr_gl_sharing`.
pub type clEnqueueReleaseGLObjects_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clCreateFromGLTexture2D`.
/// Provided by `cl_khr_gl_sharing`.
/// Deprecated since OpenCL 1.2.
pub type clCreateFromGLTexture2D_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateFromGLTexture3D`.
/// Provided by `cl_khr_gl_sharing`.
/// Deprecated since OpenCL 1.2.
pub type clCreateFromGLTexture3D_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// The functions of `cl_khr_gl_sharing`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrGlSharingFunctions {
    clGetGLContextInfoKHR: Option<clGetGLContextInfoKHR_fn>,
    clCreateFromGLBuffer: Option<clCreateFromGLBuffer_fn>,
    clCreateFromGLTexture: Option<clCreateFromGLTexture_fn>,
    clCreateFromGLRenderbuffer: Option<clCreateFromGLRenderbuffer_fn>,
    clGetGLObjectInfo: Option<clGetGLObjectInfo_fn>,
    clGetGLTextureInfo: Option<clGetGLTextureInfo_fn>,
    clEnqueueAcquireGLObjects: Option<clEnqueueAcquireGLObjects_fn>,
    clEnqueueReleaseGLObjects: Option<clEnqueueReleaseGLObjects_fn>,
    clCreateFromGLTexture2D: Option<clCreateFromGLTexture2D_fn>,
    clCreateFromGLTexture3D: Option<clCreateFromGLTexture3D_fn>,
}

impl KhrGlSharingFunctions {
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
                clGetGLContextInfoKHR: core::mem::transmute(
                    resolve(c"clGetGLContextInfoKHR"),
                ),
                clCreateFromGLBuffer: core::mem::transmute(
                    resolve(c"clCreateFromGLBuffer"),
                ),
                clCreateFromGLTexture: core::mem::transmute(
                    resolve(c"clCreateFromGLTexture"),
                ),
                clCreateFromGLRenderbuffer: core::mem::transmute(
                    resolve(c"clCreateFromGLRenderbuffer"),
                ),
                clGetGLObjectInfo: core::mem::transmute(resolve(c"clGetGLObjectInfo")),
                clGetGLTextureInfo: core::mem::transmute(resolve(c"clGetGLTextureInfo")),
                clEnqueueAcquireGLObjects: core::mem::transmute(
                    resolve(c"clEnqueueAcquireGLObjects"),
                ),
                clEnqueueReleaseGLObjects: core::mem::transmute(
                    resolve(c"clEnqueueReleaseGLObjects"),
                ),
                clCreateFromGLTexture2D: core::mem::transmute(
                    resolve(c"clCreateFromGLTexture2D"),
                ),
                clCreateFromGLTexture3D: core::mem::transmute(
                    resolve(c"clCreateFromGLTexture3D"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(mut self, version: cl_version) -> Self {
        if version < CL_MAKE_VERSION(1, 2, 0) {
            self.clCreateFromGLTexture = None;
        }
        self
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clGetGLContextInfoKHR(
        &self,
    ) -> Result<clGetGLContextInfoKHR_fn, MissingFunction> {
        self.clGetGLContextInfoKHR
            .ok_or(MissingFunction::new("clGetGLContextInfoKHR", "cl_khr_gl_sharing"))
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clCreateFromGLBuffer(
        &self,
    ) -> Result<clCreateFromGLBuffer_fn, MissingFunction> {
        self.clCreateFromGLBuffer
            .ok_or(MissingFunction::new("clCreateFromGLBuffer", "cl_khr_gl_sharing"))
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn clCreateFromGLTexture(
        &self,
    ) -> Result<clCreateFromGLTexture_fn, MissingFunction> {
        self.clCreateFromGLTexture
            .ok_or(
                MissingFunction::new(
                    "clCreateFromGLTexture",
                    "cl_khr_gl_sharing and OpenCL 1.2",
                ),
            )
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clCreateFromGLRenderbuffer(
        &self,
    ) -> Result<clCreateFromGLRenderbuffer_fn, MissingFunction> {
        self.clCreateFromGLRenderbuffer
            .ok_or(
                MissingFunction::new("clCreateFromGLRenderbuffer", "cl_khr_gl_sharing"),
            )
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clGetGLObjectInfo(&self) -> Result<clGetGLObjectInfo_fn, MissingFunction> {
        self.clGetGLObjectInfo
            .ok_or(MissingFunction::new("clGetGLObjectInfo", "cl_khr_gl_sharing"))
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clGetGLTextureInfo(&self) -> Result<clGetGLTextureInfo_fn, MissingFunction> {
        self.clGetGLTextureInfo
            .ok_or(MissingFunction::new("clGetGLTextureInfo", "cl_khr_gl_sharing"))
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clEnqueueAcquireGLObjects(
        &self,
    ) -> Result<clEnqueueAcquireGLObjects_fn, MissingFunction> {
        self.clEnqueueAcquireGLObjects
            .ok_or(
                MissingFunction::new("clEnqueueAcquireGLObjects", "cl_khr_gl_sharing"),
            )
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub fn clEnqueueReleaseGLObjects(
        &self,
    ) -> Result<clEnqueueReleaseGLObjects_fn, MissingFunction> {
        self.clEnqueueReleaseGLObjects
            .ok_or(
                MissingFunction::new("clEnqueueReleaseGLObjects", "cl_khr_gl_sharing"),
            )
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clCreateFromGLTexture2D(
        &self,
    ) -> Result<clCreateFromGLTexture2D_fn, MissingFunction> {
        self.clCreateFromGLTexture2D
            .ok_or(MissingFunction::new("clCreateFromGLTexture2D", "cl_khr_gl_sharing"))
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clCreateFromGLTexture3D(
        &self,
    ) -> Result<clCreateFromGLTexture3D_fn, MissingFunction> {
        self.clCreateFromGLTexture3D
            .ok_or(MissingFunction::new("clCreateFromGLTexture3D", "cl_khr_gl_sharing"))
    }
}

impl core::fmt::Debug for KhrGlSharingFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrGlSharingFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrGlSharingFunctions {
    const NAME: &'static str = "cl_khr_gl_sharing";
    const REVISIONS: Option<(cl_version, cl_version)> = None;
    const EXPORTED: bool = true;
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller's promise is the one that `load` asks for.
        unsafe { Self::load(resolve) }
    }
    #[inline]
    fn limited_to(self, version: cl_version) -> Self {
        Self::limited_to(self, version)
    }
}
