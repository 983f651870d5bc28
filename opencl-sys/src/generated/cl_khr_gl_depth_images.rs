// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_channel_order, cl_channel_type};

/// Provided by `cl_khr_gl_depth_images`.
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;

/// Provided by `cl_khr_gl_depth_images`.
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;
