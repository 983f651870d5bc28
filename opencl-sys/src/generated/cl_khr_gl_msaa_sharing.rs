// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_gl_texture_info;

/// Provided by `cl_khr_gl_msaa_sharing`.
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
