// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info};

/// Provided by `cl_khr_kernel_clock`.
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;

/// Provided by `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;

/// Provided by `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 1;

/// Provided by `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 2;

/// Provided by `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 4;
