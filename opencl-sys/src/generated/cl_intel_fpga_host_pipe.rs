// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_kernel_arg_info};

/// Provided by `cl_intel_fpga_host_pipe`.
pub const CL_DEVICE_MAX_HOST_READ_PIPES_INTEL: cl_device_info = 0x4211;

/// Provided by `cl_intel_fpga_host_pipe`.
pub const CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL: cl_device_info = 0x4212;

/// Provided by `cl_intel_fpga_host_pipe`.
pub const CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL: cl_kernel_arg_info = 0x4210;
