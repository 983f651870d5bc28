// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;

/// The number of engines that copy while kernels run.
/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: cl_device_info = 0x4007;

/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_BUS_ID_NV: cl_device_info = 0x4008;

/// The PCI device number times 8, plus the function.
/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_SLOT_ID_NV: cl_device_info = 0x4009;

/// The PCI domain. Older drivers fail this query.
/// Provided by `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_DOMAIN_ID_NV: cl_device_info = 0x400A;
