// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_external_memory_handle_type_khr;

/// Provided by `cl_khr_external_memory_dma_buf`.
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
