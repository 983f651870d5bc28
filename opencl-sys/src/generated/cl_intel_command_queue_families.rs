// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_char;
use crate::{
    cl_bitfield, cl_command_queue_properties, cl_device_info, cl_queue_properties,
    cl_uint,
};

/// Provided by `cl_intel_command_queue_families`.
pub type cl_command_queue_capabilities_intel = cl_bitfield;

/// Provided by `cl_intel_command_queue_families`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_queue_family_properties_intel {
    /// `cl_command_queue_properties properties` in C.
    pub properties: cl_command_queue_properties,
    /// `cl_command_queue_capabilities_intel capabilities` in C.
    pub capabilities: cl_command_queue_capabilities_intel,
    /// `cl_uint count` in C.
    pub count: cl_uint,
    /// `char name[CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL]` in C.
    pub name: [c_char; 64],
}
impl core::default::Default for cl_queue_family_properties_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 1;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 2;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 4;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 8;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x0100;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 0x0200;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x0400;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x0800;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x1000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x2000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x4000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x8000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x10000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 0x1000000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 0x2000000;

/// Provided by `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 0x4000000;
