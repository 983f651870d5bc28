// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_context_properties, cl_device_info, cl_int};

/// Provided by `cl_img_safety_mechanisms`.
pub type cl_context_safety_properties_img = cl_bitfield;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 1;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 2;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;

/// Provided by `cl_img_safety_mechanisms`.
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;
