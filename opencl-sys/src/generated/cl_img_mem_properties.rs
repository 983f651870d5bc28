// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_mem_alloc_flags_img, cl_mem_properties};

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 1;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 2;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 4;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 8;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 16;

/// Provided by `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 32;

/// Provided by `cl_img_mem_properties`.
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;
