// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{
    cl_bitfield, cl_channel_order, cl_command_queue_properties, cl_command_type,
    cl_device_type, cl_float, cl_int, cl_mem_flags, cl_uint,
};

/// No version or extension requires it.
pub type D3DFORMAT = u32;

/// No version or extension requires it.
pub type DXGI_FORMAT = u32;

/// No version or extension requires it.
pub type HANDLE = *mut c_void;

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D10Buffer {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D10Texture2D {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D10Texture3D {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D11Buffer {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D11Texture2D {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct ID3D11Texture3D {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
#[repr(C)]
pub struct IDirect3DSurface9 {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
pub type UINT = u32;

/// No version or extension requires it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct VAImageFormat {
    /// `uint32_t fourcc` in C.
    pub fourcc: u32,
    /// `uint32_t byte_order` in C.
    pub byte_order: u32,
    /// `uint32_t bits_per_pixel` in C.
    pub bits_per_pixel: u32,
    /// `uint32_t depth` in C.
    pub depth: u32,
    /// `uint32_t red_mask` in C.
    pub red_mask: u32,
    /// `uint32_t green_mask` in C.
    pub green_mask: u32,
    /// `uint32_t blue_mask` in C.
    pub blue_mask: u32,
    /// `uint32_t alpha_mask` in C.
    pub alpha_mask: u32,
    /// `uint32_t va_reserved[4]` in C.
    pub va_reserved: [u32; 4],
}
impl core::default::Default for VAImageFormat {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// No version or extension requires it.
pub type VASurfaceID = u32;

/// No version or extension requires it.
pub type cl_half = u16;

/// A driver's table of functions. It is opaque because the registry does not give its order.
/// No version or extension requires it.
#[repr(C)]
pub struct cl_icd_dispatch {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}

/// No version or extension requires it.
pub type cl_mem_alloc_flags_img = cl_bitfield;

/// No version or extension requires it.
pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_uint = 0x422A;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_uint = 0x4229;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_uint = 0x4225;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_uint = 0x4226;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_uint = 0x4228;

/// No version or extension requires it.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_uint = 0x4227;

/// No version or extension requires it.
pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// No version or extension requires it.
pub const CL_DEVICE_TYPE_RESERVED0_QCOM: cl_device_type = 0x100000000;

/// No version or extension requires it.
pub const CL_ERROR_RESERVED0_IMG: cl_int = -1122;

/// No version or extension requires it.
pub const CL_ERROR_RESERVED1_IMG: cl_int = -1123;

/// No version or extension requires it.
pub const CL_ERROR_RESERVED2_IMG: cl_int = -1124;

/// No version or extension requires it.
pub const CL_ERROR_RESERVED3_IMG: cl_int = -1125;

/// No version or extension requires it.
pub const CL_HALF_DIG: cl_int = 3;

/// No version or extension requires it.
pub const CL_HALF_EPSILON: cl_float = 0.0009765625;

/// No version or extension requires it.
pub const CL_HALF_MANT_DIG: cl_int = 11;

/// No version or extension requires it.
pub const CL_HALF_MAX: cl_float = 65504.0;

/// No version or extension requires it.
pub const CL_HALF_MAX_10_EXP: cl_int = 4;

/// No version or extension requires it.
pub const CL_HALF_MAX_EXP: cl_int = 16;

/// No version or extension requires it.
pub const CL_HALF_MIN: cl_float = 6.1035156e-5;

/// No version or extension requires it.
pub const CL_HALF_MIN_10_EXP: cl_int = -4;

/// No version or extension requires it.
pub const CL_HALF_MIN_EXP: cl_int = -13;

/// No version or extension requires it.
pub const CL_HALF_RADIX: cl_int = 2;

/// No version or extension requires it.
pub const CL_MEM_RESERVED0_ARM: cl_mem_flags = 0x100000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED0_QCOM: cl_mem_flags = 0x2000000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED1_ARM: cl_mem_flags = 0x200000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED1_QCOM: cl_mem_flags = 0x4000000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED21_INTEL: cl_mem_flags = 0x200000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED22_INTEL: cl_mem_flags = 0x400000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED2_ARM: cl_mem_flags = 0x400000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED2_QCOM: cl_mem_flags = 0x8000000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED3_ARM: cl_mem_flags = 0x800000000;

/// No version or extension requires it.
pub const CL_MEM_RESERVED3_QCOM: cl_mem_flags = 0x10000000000;

/// No version or extension requires it.
pub const CL_NV21: cl_channel_order = 0x40D0;

/// No version or extension requires it.
pub const CL_PIPE_EMPTY_INTEL: cl_int = -1107;

/// No version or extension requires it.
pub const CL_PIPE_FULL_INTEL: cl_int = -1106;

/// No version or extension requires it.
pub const CL_QUEUE_RESERVED_QCOM: cl_command_queue_properties = 0x40000000;

/// No version or extension requires it.
pub const CL_YV12: cl_channel_order = 0x40D1;
