// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_egl_image_properties_khr;

/// Provided by `cl_intel_egl_image_yuv`.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;
