// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_svm_alloc_properties_khr;

/// Provided by `cl_img_unified_svm_external_memory_dma_buf` (experimental).
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;

/// Provided by `cl_img_unified_svm_external_memory_dma_buf` (experimental).
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;
