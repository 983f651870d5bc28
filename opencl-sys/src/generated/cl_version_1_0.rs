// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{c_char, c_void};
use crate::cl_khronos_vendor_id;

/// Provided by OpenCL 1.0.
pub type cl_char = i8;

/// Provided by OpenCL 1.0.
pub type cl_uchar = u8;

/// Provided by OpenCL 1.0.
pub type cl_short = i16;

/// Provided by OpenCL 1.0.
pub type cl_ushort = u16;

/// Provided by OpenCL 1.0.
pub type cl_int = i32;

/// Provided by OpenCL 1.0.
pub type cl_uint = u32;

/// Provided by OpenCL 1.0.
pub type cl_long = i64;

/// Provided by OpenCL 1.0.
pub type cl_ulong = u64;

/// Provided by OpenCL 1.0.
pub type cl_float = f32;

/// Provided by OpenCL 1.0.
pub type cl_double = f64;

/// What a `cl_platform_id` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_platform_id {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_platform_id = *mut _cl_platform_id;

/// What a `cl_device_id` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_device_id {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_device_id = *mut _cl_device_id;

/// What a `cl_context` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_context {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_context = *mut _cl_context;

/// What a `cl_command_queue` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_command_queue {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_command_queue = *mut _cl_command_queue;

/// What a `cl_mem` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_mem {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_mem = *mut _cl_mem;

/// What a `cl_program` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_program {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_program = *mut _cl_program;

/// What a `cl_kernel` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_kernel {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_kernel = *mut _cl_kernel;

/// What a `cl_event` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_event {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_event = *mut _cl_event;

/// What a `cl_sampler` points to.
/// Provided by OpenCL 1.0.
#[repr(C)]
pub struct _cl_sampler {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by OpenCL 1.0.
pub type cl_sampler = *mut _cl_sampler;

/// Provided by OpenCL 1.0.
pub type cl_bool = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_bitfield = cl_ulong;

/// Provided by OpenCL 1.0.
pub type cl_properties = cl_ulong;

/// Provided by OpenCL 1.0.
pub type cl_device_type = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_platform_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_device_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_device_fp_config = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_device_mem_cache_type = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_device_local_mem_type = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_device_exec_capabilities = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_command_queue_properties = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_context_properties = isize;

/// Provided by OpenCL 1.0.
pub type cl_context_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_command_queue_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_channel_order = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_channel_type = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_mem_flags = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_mem_object_type = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_mem_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_image_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_addressing_mode = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_filter_mode = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_sampler_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_map_flags = cl_bitfield;

/// Provided by OpenCL 1.0.
pub type cl_program_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_program_build_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_build_status = cl_int;

/// Provided by OpenCL 1.0.
pub type cl_kernel_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_kernel_work_group_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_event_info = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_command_type = cl_uint;

/// Provided by OpenCL 1.0.
pub type cl_profiling_info = cl_uint;

/// Provided by OpenCL 1.0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_image_format {
    /// `cl_channel_order image_channel_order` in C.
    pub image_channel_order: cl_channel_order,
    /// `cl_channel_type image_channel_data_type` in C.
    pub image_channel_data_type: cl_channel_type,
}
impl core::default::Default for cl_image_format {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by OpenCL 1.0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_buffer_region {
    /// `size_t origin` in C.
    pub origin: usize,
    /// `size_t size` in C.
    pub size: usize,
}
impl core::default::Default for cl_buffer_region {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by OpenCL 1.0.
pub const CL_CHAR_BIT: cl_int = 8;

/// Provided by OpenCL 1.0.
pub const CL_CHAR_MAX: cl_char = 127;

/// Provided by OpenCL 1.0.
pub const CL_CHAR_MIN: cl_char = -128;

/// Provided by OpenCL 1.0.
pub const CL_UCHAR_MAX: cl_uchar = 255;

/// Provided by OpenCL 1.0.
pub const CL_SCHAR_MAX: cl_char = 127;

/// Provided by OpenCL 1.0.
pub const CL_SCHAR_MIN: cl_char = -128;

/// Provided by OpenCL 1.0.
pub const CL_SHRT_MAX: cl_short = 0x7FFF;

/// Provided by OpenCL 1.0.
pub const CL_SHRT_MIN: cl_short = -32768;

/// Provided by OpenCL 1.0.
pub const CL_USHRT_MAX: cl_ushort = 0xFFFF;

/// Provided by OpenCL 1.0.
pub const CL_INT_MAX: cl_int = 0x7FFFFFFF;

/// Provided by OpenCL 1.0.
pub const CL_INT_MIN: cl_int = -2147483648;

/// Provided by OpenCL 1.0.
pub const CL_UINT_MAX: cl_uint = 0xFFFFFFFF;

/// Provided by OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;

/// Provided by OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;

/// Provided by OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;

/// Provided by OpenCL 1.0.
pub const CL_FLT_DIG: cl_int = 6;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MANT_DIG: cl_int = 24;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: cl_int = 38;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MAX_EXP: cl_int = 128;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: cl_int = -37;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MIN_EXP: cl_int = -125;

/// Provided by OpenCL 1.0.
pub const CL_FLT_RADIX: cl_int = 2;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MAX: cl_float = 3.4028235e38;

/// Provided by OpenCL 1.0.
pub const CL_FLT_MIN: cl_float = 1.1754944e-38;

/// Provided by OpenCL 1.0.
pub const CL_FLT_EPSILON: cl_float = 1.1920929e-7;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_DIG: cl_int = 15;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MANT_DIG: cl_int = 53;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MAX_10_EXP: cl_int = 0x0134;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MAX_EXP: cl_int = 0x0400;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MIN_10_EXP: cl_int = -307;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MIN_EXP: cl_int = -1021;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_RADIX: cl_int = 2;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MAX: cl_double = 1.7976931348623157e308;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_MIN: cl_double = 2.2250738585072014e-308;

/// Provided by OpenCL 1.0 or OpenCL 1.2.
pub const CL_DBL_EPSILON: cl_double = 2.220446049250313e-16;

/// Provided by OpenCL 1.0.
pub const CL_M_E: cl_double = 2.718281828459045;

/// Provided by OpenCL 1.0.
pub const CL_M_LOG2E: cl_double = 1.4426950408889634;

/// Provided by OpenCL 1.0.
pub const CL_M_LOG10E: cl_double = 0.4342944819032518;

/// Provided by OpenCL 1.0.
pub const CL_M_LN2: cl_double = 0.6931471805599453;

/// Provided by OpenCL 1.0.
pub const CL_M_LN10: cl_double = 2.302585092994046;

/// Provided by OpenCL 1.0.
pub const CL_M_PI: cl_double = 3.141592653589793;

/// Provided by OpenCL 1.0.
pub const CL_M_PI_2: cl_double = 1.5707963267948966;

/// Provided by OpenCL 1.0.
pub const CL_M_PI_4: cl_double = 0.7853981633974483;

/// Provided by OpenCL 1.0.
pub const CL_M_1_PI: cl_double = 0.3183098861837907;

/// Provided by OpenCL 1.0.
pub const CL_M_2_PI: cl_double = 0.6366197723675814;

/// Provided by OpenCL 1.0.
pub const CL_M_2_SQRTPI: cl_double = 1.1283791670955126;

/// Provided by OpenCL 1.0.
pub const CL_M_SQRT2: cl_double = 1.4142135623730951;

/// Provided by OpenCL 1.0.
pub const CL_M_SQRT1_2: cl_double = 0.7071067811865476;

/// Provided by OpenCL 1.0.
pub const CL_M_E_F: cl_float = 2.7182817;

/// Provided by OpenCL 1.0.
pub const CL_M_LOG2E_F: cl_float = 1.442695;

/// Provided by OpenCL 1.0.
pub const CL_M_LOG10E_F: cl_float = 0.4342945;

/// Provided by OpenCL 1.0.
pub const CL_M_LN2_F: cl_float = 0.6931472;

/// Provided by OpenCL 1.0.
pub const CL_M_LN10_F: cl_float = 2.3025851;

/// Provided by OpenCL 1.0.
pub const CL_M_PI_F: cl_float = 3.1415927;

/// Provided by OpenCL 1.0.
pub const CL_M_PI_2_F: cl_float = 1.5707964;

/// Provided by OpenCL 1.0.
pub const CL_M_PI_4_F: cl_float = 0.7853982;

/// Provided by OpenCL 1.0.
pub const CL_M_1_PI_F: cl_float = 0.31830987;

/// Provided by OpenCL 1.0.
pub const CL_M_2_PI_F: cl_float = 0.63661975;

/// Provided by OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: cl_float = 1.1283792;

/// Provided by OpenCL 1.0.
pub const CL_M_SQRT2_F: cl_float = 1.4142135;

/// Provided by OpenCL 1.0.
pub const CL_M_SQRT1_2_F: cl_float = 0.70710677;

/// Provided by OpenCL 1.0 or OpenCL 1.1.
pub const CL_NAN: cl_float = f32::NAN;

/// Provided by OpenCL 1.0 or OpenCL 1.1.
pub const CL_HUGE_VALF: cl_float = f32::INFINITY;

/// Provided by OpenCL 1.0 or OpenCL 1.1.
pub const CL_HUGE_VAL: cl_double = f64::INFINITY;

/// Provided by OpenCL 1.0 or OpenCL 1.1.
pub const CL_MAXFLOAT: cl_float = 3.4028235e38;

/// Provided by OpenCL 1.0 or OpenCL 1.1.
pub const CL_INFINITY: cl_float = f32::INFINITY;

/// The call worked.
/// Provided by OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;

/// The platform has no device of the type asked for.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;

/// The device exists but cannot be used now.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;

/// The device has no compiler, so it takes only binaries.
/// Provided by OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;

/// The device could not find memory for a buffer or image.
/// Provided by OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;

/// The device ran out of something. Some drivers also report a crashed kernel this way.
/// Provided by OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;

/// The driver could not allocate host memory. Some also report missing permissions this way.
/// Provided by OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;

/// The queue does not profile, or the command has not finished.
/// Provided by OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;

/// The source and the destination of a copy overlap.
/// Provided by OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;

/// The two images have different formats.
/// Provided by OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;

/// The device has no images of this format.
/// Provided by OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;

/// The program did not build; its build log says why.
/// Provided by OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;

/// The region could not be mapped into host memory.
/// Provided by OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;

/// An argument is out of range, a buffer is too small, or the driver does not know the query.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;

/// The device type has unknown bits.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;

/// The handle is not a platform.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;

/// The handle is not a device, or the device belongs elsewhere.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;

/// The handle is not a context, or the objects come from different contexts.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;

/// The device has no queues with these properties.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;

/// The handle is not a command queue.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;

/// The host pointer and the memory flags disagree.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;

/// The handle is not a buffer or image of the right kind.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;

/// The image format is malformed.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;

/// The image is larger than the device allows.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;

/// The handle is not a sampler.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;

/// The device does not accept this program binary.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;

/// The compiler does not accept the options.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;

/// The handle is not a program.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;

/// The program has not been built for the device.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;

/// The program has no kernel of this name.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;

/// The kernel differs between the devices that it was built for.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;

/// The handle is not a kernel.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;

/// The kernel has fewer parameters.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;

/// The value does not suit the kernel's parameter.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;

/// The argument's size is not that of the kernel's parameter.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;

/// A parameter of the kernel has no argument yet.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;

/// The launch has no dimension, or more than the device allows.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;

/// The work-group is too large, or does not divide the global size.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;

/// One dimension of the work-group is too large.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;

/// The offset plus the global size is out of range.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;

/// The wait list and its length disagree, or it holds something that is no event.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;

/// The handle is not an event.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;

/// The object's state or the device's features do not allow this call.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;

/// The OpenGL object does not exist or has no storage.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;

/// The buffer would be empty, or larger than the device allows.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;

/// The texture has no such mipmap level.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;

/// The global size is zero or too large.
/// Provided by OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;

/// Provided by OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;

/// Provided by OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;

/// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
/// Provided by OpenCL 1.0.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x0900;

/// `OpenCL`, the version, and whatever the vendor adds.
/// Provided by OpenCL 1.0.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x0901;

/// Provided by OpenCL 1.0.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x0902;

/// Provided by OpenCL 1.0.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x0903;

/// The platform's own extensions; a device may have more.
/// Provided by OpenCL 1.0.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x0904;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 1;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 2;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 4;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 8;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;

/// CPU, GPU, accelerator or custom; a simulator may claim several.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;

/// How many work-groups can run at once, roughly.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;

/// Most work-items in a work-group; a kernel may allow fewer.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;

/// The width of a pointer on the device.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;

/// The largest single buffer.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;

/// The most that a kernel's arguments may add up to.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;

/// The alignment that a sub-buffer's offset needs.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;

/// All the device's memory, used or not.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;

/// The memory that a work-group shares.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;

/// Whether the device takes commands now.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;

/// Whether programs can be built from source.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;

/// Free text; some drivers keep it the same across releases.
/// Provided by OpenCL 1.0.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;

/// `OpenCL`, the API version, and whatever the vendor adds.
/// Provided by OpenCL 1.0.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;

/// Provided by OpenCL 1.0.
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;

/// Provided by OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 1;

/// Provided by OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 2;

/// Provided by OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 4;

/// Provided by OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 8;

/// Provided by OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 16;

/// Provided by OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 32;

/// Provided by OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0;

/// Provided by OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 1;

/// Provided by OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 2;

/// Provided by OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 1;

/// Provided by OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 2;

/// Provided by OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 1;

/// Provided by OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 2;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 1;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 2;

/// Provided by OpenCL 1.0.
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;

/// Provided by OpenCL 1.0.
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;

/// Provided by OpenCL 1.0.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;

/// Provided by OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;

/// Provided by OpenCL 1.0.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;

/// Provided by OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 1;

/// Provided by OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 2;

/// Provided by OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 4;

/// Provided by OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 8;

/// Provided by OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 16;

/// Provided by OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 32;

/// Provided by OpenCL 1.0.
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;

/// Provided by OpenCL 1.0.
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;

/// Provided by OpenCL 1.0.
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;

/// Provided by OpenCL 1.0.
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;

/// Provided by OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;

/// Provided by OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;

/// Provided by OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;

/// Provided by OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;

/// Provided by OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;

/// Provided by OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;

/// Provided by OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;

/// Provided by OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;

/// Provided by OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;

/// Provided by OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;

/// Provided by OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;

/// Provided by OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;

/// Provided by OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;

/// Provided by OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;

/// Provided by OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;

/// Provided by OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;

/// Provided by OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;

/// Provided by OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;

/// Provided by OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;

/// Provided by OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;

/// Provided by OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;

/// Provided by OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;

/// Provided by OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;

/// Provided by OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;

/// Provided by OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;

/// Provided by OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;

/// Provided by OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;

/// Provided by OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;

/// Provided by OpenCL 1.0.
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;

/// Provided by OpenCL 1.0.
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;

/// Provided by OpenCL 1.0.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;

/// Provided by OpenCL 1.0.
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;

/// Provided by OpenCL 1.0.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;

/// Provided by OpenCL 1.0.
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;

/// Provided by OpenCL 1.0.
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;

/// Provided by OpenCL 1.0.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;

/// Provided by OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;

/// Provided by OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;

/// Provided by OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;

/// Provided by OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;

/// Provided by OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;

/// Provided by OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;

/// Provided by OpenCL 1.0.
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;

/// Provided by OpenCL 1.0.
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;

/// Provided by OpenCL 1.0.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;

/// Provided by OpenCL 1.0.
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;

/// Provided by OpenCL 1.0.
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;

/// Provided by OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 1;

/// Provided by OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 2;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;

/// Empty for a program made from a binary.
/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;

/// Provided by OpenCL 1.0.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;

/// Provided by OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;

/// Provided by OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;

/// Provided by OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;

/// Provided by OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;

/// Provided by OpenCL 1.0.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;

/// Provided by OpenCL 1.0.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;

/// Provided by OpenCL 1.0.
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;

/// Provided by OpenCL 1.0.
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;

/// Provided by OpenCL 1.0.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;

/// Provided by OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;

/// Provided by OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0;

/// Provided by OpenCL 1.0.
pub const CL_RUNNING: cl_int = 1;

/// Provided by OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 2;

/// Provided by OpenCL 1.0.
pub const CL_QUEUED: cl_int = 3;

/// Provided by OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;

/// Provided by OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_POCL: cl_khronos_vendor_id = 0x10006;

/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;

/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;

/// Most work-items along each dimension of a work-group.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;

/// A pointer to `clUnloadCompiler`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clUnloadCompiler_fn = unsafe extern "system" fn() -> cl_int;

/// A pointer to `clGetPlatformIDs`.
/// Provided by OpenCL 1.0.
pub type clGetPlatformIDs_fn = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// A pointer to `clGetPlatformInfo`.
/// Provided by OpenCL 1.0.
pub type clGetPlatformInfo_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clGetDeviceIDs`.
/// Provided by OpenCL 1.0.
pub type clGetDeviceIDs_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to `clGetDeviceInfo`.
/// Provided by OpenCL 1.0.
pub type clGetDeviceInfo_fn = unsafe extern "system" fn(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCreateContext`.
/// Provided by OpenCL 1.0.
pub type clCreateContext_fn = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    num_devices: cl_uint,
    devices: *const cl_device_id,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// A pointer to `clCreateContextFromType`.
/// Provided by OpenCL 1.0.
pub type clCreateContextFromType_fn = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    device_type: cl_device_type,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// A pointer to `clRetainContext`.
/// Provided by OpenCL 1.0.
pub type clRetainContext_fn = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// A pointer to `clReleaseContext`.
/// Provided by OpenCL 1.0.
pub type clReleaseContext_fn = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// A pointer to `clGetContextInfo`.
/// Provided by OpenCL 1.0.
pub type clGetContextInfo_fn = unsafe extern "system" fn(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clRetainCommandQueue`.
/// Provided by OpenCL 1.0.
pub type clRetainCommandQueue_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clReleaseCommandQueue`.
/// Provided by OpenCL 1.0.
pub type clReleaseCommandQueue_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clGetCommandQueueInfo`.
/// Provided by OpenCL 1.0.
pub type clGetCommandQueueInfo_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCreateBuffer`.
/// Provided by OpenCL 1.0.
pub type clCreateBuffer_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clRetainMemObject`.
/// Provided by OpenCL 1.0.
pub type clRetainMemObject_fn = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// A pointer to `clReleaseMemObject`.
/// Provided by OpenCL 1.0.
pub type clReleaseMemObject_fn = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// A pointer to `clGetSupportedImageFormats`.
/// Provided by OpenCL 1.0.
pub type clGetSupportedImageFormats_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to `clGetMemObjectInfo`.
/// Provided by OpenCL 1.0.
pub type clGetMemObjectInfo_fn = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clGetImageInfo`.
/// Provided by OpenCL 1.0.
pub type clGetImageInfo_fn = unsafe extern "system" fn(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clRetainSampler`.
/// Provided by OpenCL 1.0.
pub type clRetainSampler_fn = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// A pointer to `clReleaseSampler`.
/// Provided by OpenCL 1.0.
pub type clReleaseSampler_fn = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// A pointer to `clGetSamplerInfo`.
/// Provided by OpenCL 1.0.
pub type clGetSamplerInfo_fn = unsafe extern "system" fn(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCreateProgramWithSource`.
/// Provided by OpenCL 1.0.
pub type clCreateProgramWithSource_fn = unsafe extern "system" fn(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to `clCreateProgramWithBinary`.
/// Provided by OpenCL 1.0.
pub type clCreateProgramWithBinary_fn = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to `clRetainProgram`.
/// Provided by OpenCL 1.0.
pub type clRetainProgram_fn = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// A pointer to `clReleaseProgram`.
/// Provided by OpenCL 1.0.
pub type clReleaseProgram_fn = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// A pointer to `clBuildProgram`.
/// Provided by OpenCL 1.0.
pub type clBuildProgram_fn = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// A pointer to `clGetProgramInfo`.
/// Provided by OpenCL 1.0.
pub type clGetProgramInfo_fn = unsafe extern "system" fn(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clGetProgramBuildInfo`.
/// Provided by OpenCL 1.0.
pub type clGetProgramBuildInfo_fn = unsafe extern "system" fn(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCreateKernel`.
/// Provided by OpenCL 1.0.
pub type clCreateKernel_fn = unsafe extern "system" fn(
    program: cl_program,
    kernel_name: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// A pointer to `clCreateKernelsInProgram`.
/// Provided by OpenCL 1.0.
pub type clCreateKernelsInProgram_fn = unsafe extern "system" fn(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int;

/// A pointer to `clRetainKernel`.
/// Provided by OpenCL 1.0.
pub type clRetainKernel_fn = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// A pointer to `clReleaseKernel`.
/// Provided by OpenCL 1.0.
pub type clReleaseKernel_fn = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// A pointer to `clSetKernelArg`.
/// Provided by OpenCL 1.0.
pub type clSetKernelArg_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: usize,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to `clGetKernelInfo`.
/// Provided by OpenCL 1.0.
pub type clGetKernelInfo_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clGetKernelWorkGroupInfo`.
/// Provided by OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clWaitForEvents`.
/// Provided by OpenCL 1.0.
pub type clWaitForEvents_fn = unsafe extern "system" fn(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;

/// A pointer to `clGetEventInfo`.
/// Provided by OpenCL 1.0.
pub type clGetEventInfo_fn = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clRetainEvent`.
/// Provided by OpenCL 1.0.
pub type clRetainEvent_fn = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// A pointer to `clReleaseEvent`.
/// Provided by OpenCL 1.0.
pub type clReleaseEvent_fn = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// A pointer to `clGetEventProfilingInfo`.
/// Provided by OpenCL 1.0.
pub type clGetEventProfilingInfo_fn = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clFlush`.
/// Provided by OpenCL 1.0.
pub type clFlush_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clFinish`.
/// Provided by OpenCL 1.0.
pub type clFinish_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clEnqueueReadBuffer`.
/// Provided by OpenCL 1.0.
pub type clEnqueueReadBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    offset: usize,
    size: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueWriteBuffer`.
/// Provided by OpenCL 1.0.
pub type clEnqueueWriteBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    offset: usize,
    size: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueCopyBuffer`.
/// Provided by OpenCL 1.0.
pub type clEnqueueCopyBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReadImage`.
/// Provided by OpenCL 1.0.
pub type clEnqueueReadImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_read: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueWriteImage`.
/// Provided by OpenCL 1.0.
pub type clEnqueueWriteImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_write: cl_bool,
    origin: *const usize,
    region: *const usize,
    input_row_pitch: usize,
    input_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueCopyImage`.
/// Provided by OpenCL 1.0.
pub type clEnqueueCopyImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueCopyImageToBuffer`.
/// Provided by OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueCopyBufferToImage`.
/// Provided by OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMapBuffer`.
/// Provided by OpenCL 1.0.
pub type clEnqueueMapBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clEnqueueMapImage`.
/// Provided by OpenCL 1.0.
pub type clEnqueueMapImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    origin: *const usize,
    region: *const usize,
    image_row_pitch: *mut usize,
    image_slice_pitch: *mut usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clEnqueueUnmapMemObject`.
/// Provided by OpenCL 1.0.
pub type clEnqueueUnmapMemObject_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueNDRangeKernel`.
/// Provided by OpenCL 1.0.
pub type clEnqueueNDRangeKernel_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueNativeKernel`.
/// Provided by OpenCL 1.0.
pub type clEnqueueNativeKernel_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    user_func: Option<unsafe extern "system" fn(_: *mut c_void)>,
    args: *mut c_void,
    cb_args: usize,
    num_mem_objects: cl_uint,
    mem_list: *const cl_mem,
    args_mem_loc: *mut *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clSetCommandQueueProperty`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.1.
pub type clSetCommandQueueProperty_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int;

/// A pointer to `clCreateImage2D`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clCreateImage2D_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateImage3D`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clCreateImage3D_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_depth: usize,
    image_row_pitch: usize,
    image_slice_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueMarker`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clEnqueueMarker_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueWaitForEvents`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clEnqueueWaitForEvents_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;

/// A pointer to `clEnqueueBarrier`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clEnqueueBarrier_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clGetExtensionFunctionAddress`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub type clGetExtensionFunctionAddress_fn = unsafe extern "system" fn(
    func_name: *const c_char,
) -> *mut c_void;

/// A pointer to `clCreateCommandQueue`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 2.0.
pub type clCreateCommandQueue_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// A pointer to `clCreateSampler`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 2.0.
pub type clCreateSampler_fn = unsafe extern "system" fn(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// A pointer to `clEnqueueTask`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 2.0.
pub type clEnqueueTask_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;
