// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_amd_copy_buffer_p2p`.
pub const CL_DEVICE_NUM_P2P_DEVICES_AMD: cl_device_info = 0x4088;

/// The devices that this one can copy to directly. It is an error where there are none.
/// Provided by `cl_amd_copy_buffer_p2p`.
pub const CL_DEVICE_P2P_DEVICES_AMD: cl_device_info = 0x4089;
