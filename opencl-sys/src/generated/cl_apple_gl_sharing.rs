// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_context_properties, cl_int, cl_uint};

/// Provided by `cl_APPLE_gl_sharing`.
pub const CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE: cl_context_properties = 0x10000000;

/// Provided by `cl_APPLE_gl_sharing`.
pub const CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE: cl_uint = 0x10000002;

/// Provided by `cl_APPLE_gl_sharing`.
pub const CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE: cl_uint = 0x10000003;

/// Provided by `cl_APPLE_gl_sharing`.
pub const CL_INVALID_GL_CONTEXT_APPLE: cl_int = -1000;
