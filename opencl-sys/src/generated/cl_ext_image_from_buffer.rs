// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_image_requirements_info_ext;

/// Provided by `cl_ext_image_from_buffer`.
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;
