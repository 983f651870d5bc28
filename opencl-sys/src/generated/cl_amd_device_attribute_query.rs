// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;

/// The PCI address, without its domain, if the device is on PCIe.
/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;

/// Free memory in all, and the largest free block.
/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;

/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;

/// The number of real-time queues. Older drivers fail this query.
/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD: cl_device_info = 0x404D;

/// The compute units that real-time queues may reserve. Older drivers fail this query.
/// Provided by `cl_amd_device_attribute_query`.
pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD: cl_device_info = 0x404E;
