// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info};

/// Provided by `cl_intel_device_attribute_query`.
pub type cl_device_feature_capabilities_intel = cl_bitfield;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 1;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 2;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;

/// Provided by `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;
