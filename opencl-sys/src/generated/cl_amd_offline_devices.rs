// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_context_properties;

/// Provided by `cl_amd_offline_devices`.
pub const CL_CONTEXT_OFFLINE_DEVICES_AMD: cl_context_properties = 0x403F;
