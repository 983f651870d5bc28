// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_bitfield, cl_command_queue,
    cl_command_type, cl_device_info, cl_event, cl_int, cl_kernel, cl_mem, cl_properties,
    cl_uint, cl_version,
};

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;

/// What a `cl_command_buffer_khr` points to.
/// Provided by `cl_khr_command_buffer` (experimental).
#[repr(C)]
pub struct _cl_command_buffer_khr {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_sync_point_khr = cl_uint;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_buffer_info_khr = cl_uint;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_buffer_state_khr = cl_uint;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_buffer_properties_khr = cl_properties;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_buffer_flags_khr = cl_bitfield;

/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_command_properties_khr = cl_properties;

/// What a `cl_mutable_command_khr` points to.
/// Provided by `cl_khr_command_buffer` (experimental).
#[repr(C)]
pub struct _cl_mutable_command_khr {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by `cl_khr_command_buffer` (experimental).
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 1;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 2;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;

/// Provided by `cl_khr_command_buffer` (experimental).
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;

/// A pointer to `clCreateCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCreateCommandBufferKHR_fn = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    properties: *const cl_command_buffer_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// A pointer to `clFinalizeCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clFinalizeCommandBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to `clRetainCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clRetainCommandBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to `clReleaseCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clReleaseCommandBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to `clEnqueueCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clEnqueueCommandBufferKHR_fn = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *mut cl_command_queue,
    command_buffer: cl_command_buffer_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clCommandBarrierWithWaitListKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandBarrierWithWaitListKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandCopyBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandCopyBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandCopyBufferRectKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandCopyBufferRectKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandCopyBufferToImageKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandCopyBufferToImageKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandCopyImageKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandCopyImageKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandCopyImageToBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandCopyImageToBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandFillBufferKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandFillBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    buffer: cl_mem,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandFillImageKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandFillImageKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandNDRangeKernelKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clCommandNDRangeKernelKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clGetCommandBufferInfoKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub type clGetCommandBufferInfoKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    param_name: cl_command_buffer_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clCommandSVMMemcpyKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
/// Needs OpenCL 2.0.
pub type clCommandSVMMemcpyKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to `clCommandSVMMemFillKHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
/// Needs OpenCL 2.0.
pub type clCommandSVMMemFillKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// The functions of `cl_khr_command_buffer`.
/// Described at revision 0.9.8.
/// Experimental; the bindings fit revisions 0.9.5 to 0.9.8.
/// Needs OpenCL 1.2.
#[derive(Clone, Copy, Default)]
pub struct KhrCommandBufferFunctions {
    clCreateCommandBufferKHR: Option<clCreateCommandBufferKHR_fn>,
    clFinalizeCommandBufferKHR: Option<clFinalizeCommandBufferKHR_fn>,
    clRetainCommandBufferKHR: Option<clRetainCommandBufferKHR_fn>,
    clReleaseCommandBufferKHR: Option<clReleaseCommandBufferKHR_fn>,
    clEnqueueCommandBufferKHR: Option<clEnqueueCommandBufferKHR_fn>,
    clCommandBarrierWithWaitListKHR: Option<clCommandBarrierWithWaitListKHR_fn>,
    clCommandCopyBufferKHR: Option<clCommandCopyBufferKHR_fn>,
    clCommandCopyBufferRectKHR: Option<clCommandCopyBufferRectKHR_fn>,
    clCommandCopyBufferToImageKHR: Option<clCommandCopyBufferToImageKHR_fn>,
    clCommandCopyImageKHR: Option<clCommandCopyImageKHR_fn>,
    clCommandCopyImageToBufferKHR: Option<clCommandCopyImageToBufferKHR_fn>,
    clCommandFillBufferKHR: Option<clCommandFillBufferKHR_fn>,
    clCommandFillImageKHR: Option<clCommandFillImageKHR_fn>,
    clCommandNDRangeKernelKHR: Option<clCommandNDRangeKernelKHR_fn>,
    clGetCommandBufferInfoKHR: Option<clGetCommandBufferInfoKHR_fn>,
    clCommandSVMMemcpyKHR: Option<clCommandSVMMemcpyKHR_fn>,
    clCommandSVMMemFillKHR: Option<clCommandSVMMemFillKHR_fn>,
}

impl KhrCommandBufferFunctions {
    /// Asks `resolve` for the address of each function, by name.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named function and stays valid.
    #[allow(clippy::missing_transmute_annotations)]
    pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: null becomes `None`, and the caller vouches for any other address.
        unsafe {
            Self {
                clCreateCommandBufferKHR: core::mem::transmute(
                    resolve(c"clCreateCommandBufferKHR"),
                ),
                clFinalizeCommandBufferKHR: core::mem::transmute(
                    resolve(c"clFinalizeCommandBufferKHR"),
                ),
                clRetainCommandBufferKHR: core::mem::transmute(
                    resolve(c"clRetainCommandBufferKHR"),
                ),
                clReleaseCommandBufferKHR: core::mem::transmute(
                    resolve(c"clReleaseCommandBufferKHR"),
                ),
                clEnqueueCommandBufferKHR: core::mem::transmute(
                    resolve(c"clEnqueueCommandBufferKHR"),
                ),
                clCommandBarrierWithWaitListKHR: core::mem::transmute(
                    resolve(c"clCommandBarrierWithWaitListKHR"),
                ),
                clCommandCopyBufferKHR: core::mem::transmute(
                    resolve(c"clCommandCopyBufferKHR"),
                ),
                clCommandCopyBufferRectKHR: core::mem::transmute(
                    resolve(c"clCommandCopyBufferRectKHR"),
                ),
                clCommandCopyBufferToImageKHR: core::mem::transmute(
                    resolve(c"clCommandCopyBufferToImageKHR"),
                ),
                clCommandCopyImageKHR: core::mem::transmute(
                    resolve(c"clCommandCopyImageKHR"),
                ),
                clCommandCopyImageToBufferKHR: core::mem::transmute(
                    resolve(c"clCommandCopyImageToBufferKHR"),
                ),
                clCommandFillBufferKHR: core::mem::transmute(
                    resolve(c"clCommandFillBufferKHR"),
                ),
                clCommandFillImageKHR: core::mem::transmute(
                    resolve(c"clCommandFillImageKHR"),
                ),
                clCommandNDRangeKernelKHR: core::mem::transmute(
                    resolve(c"clCommandNDRangeKernelKHR"),
                ),
                clGetCommandBufferInfoKHR: core::mem::transmute(
                    resolve(c"clGetCommandBufferInfoKHR"),
                ),
                clCommandSVMMemcpyKHR: core::mem::transmute(
                    resolve(c"clCommandSVMMemcpyKHR"),
                ),
                clCommandSVMMemFillKHR: core::mem::transmute(
                    resolve(c"clCommandSVMMemFillKHR"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(mut self, version: cl_version) -> Self {
        if version < CL_MAKE_VERSION(2, 0, 0) {
            self.clCommandSVMMemcpyKHR = None;
            self.clCommandSVMMemFillKHR = None;
        }
        self
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCreateCommandBufferKHR(
        &self,
    ) -> Result<clCreateCommandBufferKHR_fn, MissingFunction> {
        self.clCreateCommandBufferKHR
            .ok_or(
                MissingFunction::new("clCreateCommandBufferKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clFinalizeCommandBufferKHR(
        &self,
    ) -> Result<clFinalizeCommandBufferKHR_fn, MissingFunction> {
        self.clFinalizeCommandBufferKHR
            .ok_or(
                MissingFunction::new(
                    "clFinalizeCommandBufferKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clRetainCommandBufferKHR(
        &self,
    ) -> Result<clRetainCommandBufferKHR_fn, MissingFunction> {
        self.clRetainCommandBufferKHR
            .ok_or(
                MissingFunction::new("clRetainCommandBufferKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clReleaseCommandBufferKHR(
        &self,
    ) -> Result<clReleaseCommandBufferKHR_fn, MissingFunction> {
        self.clReleaseCommandBufferKHR
            .ok_or(
                MissingFunction::new(
                    "clReleaseCommandBufferKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clEnqueueCommandBufferKHR(
        &self,
    ) -> Result<clEnqueueCommandBufferKHR_fn, MissingFunction> {
        self.clEnqueueCommandBufferKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueCommandBufferKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandBarrierWithWaitListKHR(
        &self,
    ) -> Result<clCommandBarrierWithWaitListKHR_fn, MissingFunction> {
        self.clCommandBarrierWithWaitListKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandBarrierWithWaitListKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandCopyBufferKHR(
        &self,
    ) -> Result<clCommandCopyBufferKHR_fn, MissingFunction> {
        self.clCommandCopyBufferKHR
            .ok_or(
                MissingFunction::new("clCommandCopyBufferKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandCopyBufferRectKHR(
        &self,
    ) -> Result<clCommandCopyBufferRectKHR_fn, MissingFunction> {
        self.clCommandCopyBufferRectKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandCopyBufferRectKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandCopyBufferToImageKHR(
        &self,
    ) -> Result<clCommandCopyBufferToImageKHR_fn, MissingFunction> {
        self.clCommandCopyBufferToImageKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandCopyBufferToImageKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandCopyImageKHR(
        &self,
    ) -> Result<clCommandCopyImageKHR_fn, MissingFunction> {
        self.clCommandCopyImageKHR
            .ok_or(
                MissingFunction::new("clCommandCopyImageKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandCopyImageToBufferKHR(
        &self,
    ) -> Result<clCommandCopyImageToBufferKHR_fn, MissingFunction> {
        self.clCommandCopyImageToBufferKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandCopyImageToBufferKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandFillBufferKHR(
        &self,
    ) -> Result<clCommandFillBufferKHR_fn, MissingFunction> {
        self.clCommandFillBufferKHR
            .ok_or(
                MissingFunction::new("clCommandFillBufferKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandFillImageKHR(
        &self,
    ) -> Result<clCommandFillImageKHR_fn, MissingFunction> {
        self.clCommandFillImageKHR
            .ok_or(
                MissingFunction::new("clCommandFillImageKHR", "cl_khr_command_buffer"),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clCommandNDRangeKernelKHR(
        &self,
    ) -> Result<clCommandNDRangeKernelKHR_fn, MissingFunction> {
        self.clCommandNDRangeKernelKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandNDRangeKernelKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub fn clGetCommandBufferInfoKHR(
        &self,
    ) -> Result<clGetCommandBufferInfoKHR_fn, MissingFunction> {
        self.clGetCommandBufferInfoKHR
            .ok_or(
                MissingFunction::new(
                    "clGetCommandBufferInfoKHR",
                    "cl_khr_command_buffer",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    /// Needs OpenCL 2.0.
    #[inline]
    pub fn clCommandSVMMemcpyKHR(
        &self,
    ) -> Result<clCommandSVMMemcpyKHR_fn, MissingFunction> {
        self.clCommandSVMMemcpyKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandSVMMemcpyKHR",
                    "cl_khr_command_buffer and OpenCL 2.0",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    /// Needs OpenCL 2.0.
    #[inline]
    pub fn clCommandSVMMemFillKHR(
        &self,
    ) -> Result<clCommandSVMMemFillKHR_fn, MissingFunction> {
        self.clCommandSVMMemFillKHR
            .ok_or(
                MissingFunction::new(
                    "clCommandSVMMemFillKHR",
                    "cl_khr_command_buffer and OpenCL 2.0",
                ),
            )
    }
}

impl core::fmt::Debug for KhrCommandBufferFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrCommandBufferFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrCommandBufferFunctions {
    const NAME: &'static str = "cl_khr_command_buffer";
    const REVISIONS: Option<(cl_version, cl_version)> = Some((
        CL_MAKE_VERSION(0, 9, 5),
        CL_MAKE_VERSION(0, 9, 8),
    ));
    const EXPORTED: bool = false;
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller's promise is the one that `load` asks for.
        unsafe { Self::load(resolve) }
    }
    #[inline]
    fn limited_to(self, version: cl_version) -> Self {
        Self::limited_to(self, version)
    }
}
