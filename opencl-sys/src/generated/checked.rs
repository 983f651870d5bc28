// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_char, c_void};
use crate::{
    CLeglDisplayKHR, CLeglImageKHR, CLeglSyncKHR, D3DFORMAT, DXGI_FORMAT, HANDLE,
    ID3D10Buffer, ID3D10Texture2D, ID3D10Texture3D, ID3D11Buffer, ID3D11Texture2D,
    ID3D11Texture3D, IDirect3DSurface9, UINT, VAImageFormat, VASurfaceID, cl_GLenum,
    cl_GLint, cl_GLsync, cl_GLuint, cl_accelerator_info_intel, cl_accelerator_intel,
    cl_accelerator_type_intel, cl_addressing_mode, cl_bool, cl_buffer_create_type,
    cl_command_buffer_info_khr, cl_command_buffer_khr, cl_command_buffer_properties_khr,
    cl_command_buffer_update_type_khr, cl_command_properties_khr, cl_command_queue,
    cl_command_queue_info, cl_command_queue_properties, cl_context, cl_context_info,
    cl_context_properties, cl_d3d10_device_set_khr, cl_d3d10_device_source_khr,
    cl_d3d11_device_set_khr, cl_d3d11_device_source_khr, cl_device_id, cl_device_info,
    cl_device_partition_property, cl_device_partition_property_ext, cl_device_type,
    cl_dx9_device_set_intel, cl_dx9_device_source_intel, cl_dx9_media_adapter_set_khr,
    cl_dx9_media_adapter_type_khr, cl_egl_image_properties_khr, cl_event, cl_event_info,
    cl_external_semaphore_handle_type_khr, cl_filter_mode, cl_gl_context_info,
    cl_gl_object_type, cl_gl_texture_info, cl_icd_dispatch, cl_icdl_info, cl_image_desc,
    cl_image_format, cl_image_info, cl_image_pitch_info_qcom,
    cl_image_requirements_info_ext, cl_import_properties_arm, cl_int, cl_kernel,
    cl_kernel_arg_info, cl_kernel_exec_info, cl_kernel_exec_info_arm, cl_kernel_info,
    cl_kernel_sub_group_info, cl_kernel_work_group_info, cl_layer_info,
    cl_layer_properties, cl_map_flags, cl_mem, cl_mem_advice_intel,
    cl_mem_device_address_ext, cl_mem_flags, cl_mem_info, cl_mem_info_intel,
    cl_mem_migration_flags, cl_mem_migration_flags_ext, cl_mem_object_type,
    cl_mem_properties, cl_mem_properties_intel, cl_mipmap_filter_mode_img,
    cl_mutable_command_info_khr, cl_mutable_command_khr, cl_perf_hint_qcom, cl_pipe_info,
    cl_pipe_properties, cl_platform_id, cl_platform_info, cl_profiling_info, cl_program,
    cl_program_build_info, cl_program_info, cl_queue_properties, cl_queue_properties_khr,
    cl_sampler, cl_sampler_info, cl_sampler_properties, cl_semaphore_info_khr,
    cl_semaphore_khr, cl_semaphore_payload_khr, cl_semaphore_properties_khr,
    cl_semaphore_reimport_properties_khr, cl_svm_alloc_properties_khr,
    cl_svm_capabilities_khr, cl_svm_free_flags_khr, cl_svm_free_properties_khr,
    cl_svm_mem_flags, cl_svm_mem_flags_arm, cl_svm_pointer_info_khr, cl_sync_point_khr,
    cl_uint, cl_ulong, cl_va_api_device_set_intel, cl_va_api_device_source_intel,
};

use crate::{
    checked as __checked, CoreFunctions, AppleContextLoggingFunctionsFunctions,
    AppleSetMemObjectDestructorFunctions, ArmImportMemoryFunctions,
    ArmSharedVirtualMemoryFunctions, ExtBufferDeviceAddressFunctions,
    ExtDeviceFissionFunctions, ExtImageRequirementsInfoFunctions,
    ExtMigrateMemobjectFunctions, ImgCancelCommandFunctions, ImgGenerateMipmapFunctions,
    ImgUseGrallocPtrFunctions, IntelAcceleratorFunctions,
    IntelCreateBufferWithPropertiesFunctions, IntelDx9MediaSharingFunctions,
    IntelProgramScopeHostPipeFunctions, IntelSharingFormatQueryD3d10Functions,
    IntelSharingFormatQueryD3d11Functions, IntelSharingFormatQueryDx9Functions,
    IntelSharingFormatQueryGlFunctions, IntelSharingFormatQueryVaApiFunctions,
    IntelUnifiedSharedMemoryFunctions, IntelVaApiMediaSharingFunctions,
    KhrCommandBufferFunctions, KhrCommandBufferMultiDeviceFunctions,
    KhrCommandBufferMutableDispatchFunctions, KhrCreateCommandQueueFunctions,
    KhrD3d10SharingFunctions, KhrD3d11SharingFunctions, KhrDx9MediaSharingFunctions,
    KhrEglEventFunctions, KhrEglImageFunctions, KhrExternalMemoryFunctions,
    KhrExternalSemaphoreFunctions, KhrExternalSemaphoreSyncFdFunctions,
    KhrGlEventFunctions, KhrGlSharingFunctions, KhrIcdFunctions, KhrIlProgramFunctions,
    KhrSemaphoreFunctions, KhrSubgroupsFunctions, KhrSuggestedLocalWorkSizeFunctions,
    KhrTerminateContextFunctions, KhrUnifiedSvmFunctions, LoaderInfoFunctions,
    LoaderLayersFunctions, PoclContentSizeFunctions, QcomExtHostPtrFunctions,
    QcomPerfHintFunctions,
};

/// The functions of `CoreFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedCoreFunctions<'a>(&'a CoreFunctions);
impl CoreFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedCoreFunctions<'_> {
        CheckedCoreFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedCoreFunctions<'_> {
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clUnloadCompiler(&self) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clUnloadCompiler"),
            self.0.clUnloadCompiler()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function() };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetPlatformIDs(
        &self,
    ) -> Result<__checked::Vec<cl_platform_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetPlatformIDs"),
            self.0.clGetPlatformIDs()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, platforms, num_platforms| __function(
                    num_entries,
                    platforms,
                    num_platforms,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetPlatformInfo(
        &self,
        platform: cl_platform_id,
        param_name: cl_platform_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetPlatformInfo"),
            self.0.clGetPlatformInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    platform,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetDeviceIDs(
        &self,
        platform: cl_platform_id,
        device_type: cl_device_type,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDs"),
            self.0.clGetDeviceIDs()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    device_type,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetDeviceInfo(
        &self,
        device: cl_device_id,
        param_name: cl_device_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceInfo"),
            self.0.clGetDeviceInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateContext(
        &self,
        properties: &[cl_context_properties],
        devices: &[cl_device_id],
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const c_char,
                private_info: *const c_void,
                cb: usize,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
    ) -> Result<cl_context, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateContext"),
            self.0.clCreateContext()?,
        );
        let num_devices = __call.count(&[Some(devices.len())])?;
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                __checked::start_mut(&mut properties),
                num_devices,
                __checked::start(devices),
                pfn_notify,
                user_data,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateContextFromType(
        &self,
        properties: &[cl_context_properties],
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
    ) -> Result<cl_context, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateContextFromType"),
            self.0.clCreateContextFromType()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                __checked::start_mut(&mut properties),
                device_type,
                pfn_notify,
                user_data,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainContext(
        &self,
        context: cl_context,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainContext"),
            self.0.clRetainContext()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseContext(
        &self,
        context: cl_context,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseContext"),
            self.0.clReleaseContext()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetContextInfo(
        &self,
        context: cl_context,
        param_name: cl_context_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetContextInfo"),
            self.0.clGetContextInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    context,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainCommandQueue(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainCommandQueue"),
            self.0.clRetainCommandQueue()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseCommandQueue(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseCommandQueue"),
            self.0.clReleaseCommandQueue()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetCommandQueueInfo(
        &self,
        command_queue: cl_command_queue,
        param_name: cl_command_queue_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetCommandQueueInfo"),
            self.0.clGetCommandQueueInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    command_queue,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateBuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateBuffer"),
            self.0.clCreateBuffer()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, size, host_ptr, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainMemObject(
        &self,
        memobj: cl_mem,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainMemObject"),
            self.0.clRetainMemObject()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(memobj) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseMemObject(
        &self,
        memobj: cl_mem,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseMemObject"),
            self.0.clReleaseMemObject()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(memobj) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetSupportedImageFormats(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
    ) -> Result<__checked::Vec<cl_image_format>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedImageFormats"),
            self.0.clGetSupportedImageFormats()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, image_formats, num_image_formats| __function(
                    context,
                    flags,
                    image_type,
                    num_entries,
                    image_formats,
                    num_image_formats,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetMemObjectInfo(
        &self,
        memobj: cl_mem,
        param_name: cl_mem_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetMemObjectInfo"),
            self.0.clGetMemObjectInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    memobj,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetImageInfo(
        &self,
        image: cl_mem,
        param_name: cl_image_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetImageInfo"),
            self.0.clGetImageInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    image,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainSampler(
        &self,
        sampler: cl_sampler,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainSampler"),
            self.0.clRetainSampler()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(sampler) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseSampler(
        &self,
        sampler: cl_sampler,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseSampler"),
            self.0.clReleaseSampler()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(sampler) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetSamplerInfo(
        &self,
        sampler: cl_sampler,
        param_name: cl_sampler_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSamplerInfo"),
            self.0.clGetSamplerInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    sampler,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateProgramWithSource(
        &self,
        context: cl_context,
        strings: &[&CStr],
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateProgramWithSource"),
            self.0.clCreateProgramWithSource()?,
        );
        let count = __call.count(&[Some(strings.len())])?;
        let lengths = __checked::lengths(strings);
        let mut strings = __checked::starts(strings);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                count,
                __checked::start_mut(&mut strings).cast(),
                __checked::start(&lengths),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateProgramWithBinary(
        &self,
        context: cl_context,
        device_list: &[cl_device_id],
        binaries: &[&[u8]],
        binary_status: Option<&mut [cl_int]>,
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateProgramWithBinary"),
            self.0.clCreateProgramWithBinary()?,
        );
        let num_devices = __call
            .count(
                &[
                    Some(device_list.len()),
                    Some(binaries.len()),
                    binary_status.as_ref().map(|list| list.len()),
                ],
            )?;
        let lengths = __checked::lengths(binaries);
        let mut binaries = __checked::starts(binaries);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                num_devices,
                __checked::start(device_list),
                __checked::start(&lengths),
                __checked::start_mut(&mut binaries).cast(),
                __checked::start_mut(binary_status.unwrap_or_default()),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainProgram(
        &self,
        program: cl_program,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainProgram"),
            self.0.clRetainProgram()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(program) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseProgram(
        &self,
        program: cl_program,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseProgram"),
            self.0.clReleaseProgram()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(program) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clBuildProgram(
        &self,
        program: cl_program,
        device_list: &[cl_device_id],
        options: Option<&CStr>,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clBuildProgram"),
            self.0.clBuildProgram()?,
        );
        let num_devices = __call.count(&[Some(device_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                program,
                num_devices,
                __checked::start(device_list),
                __checked::text(options),
                pfn_notify,
                user_data,
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetProgramInfo(
        &self,
        program: cl_program,
        param_name: cl_program_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetProgramInfo"),
            self.0.clGetProgramInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    program,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetProgramBuildInfo(
        &self,
        program: cl_program,
        device: cl_device_id,
        param_name: cl_program_build_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetProgramBuildInfo"),
            self.0.clGetProgramBuildInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    program,
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateKernel(
        &self,
        program: cl_program,
        kernel_name: &CStr,
    ) -> Result<cl_kernel, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateKernel"),
            self.0.clCreateKernel()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(program, __checked::text(Some(kernel_name)), &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clCreateKernelsInProgram(
        &self,
        program: cl_program,
    ) -> Result<__checked::Vec<cl_kernel>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateKernelsInProgram"),
            self.0.clCreateKernelsInProgram()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_kernels, kernels, num_kernels_ret| __function(
                    program,
                    num_kernels,
                    kernels,
                    num_kernels_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainKernel(
        &self,
        kernel: cl_kernel,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainKernel"),
            self.0.clRetainKernel()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseKernel(
        &self,
        kernel: cl_kernel,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseKernel"),
            self.0.clReleaseKernel()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clSetKernelArg(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: usize,
        arg_value: *const c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelArg"),
            self.0.clSetKernelArg()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel, arg_index, arg_size, arg_value) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetKernelInfo(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelInfo"),
            self.0.clGetKernelInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    kernel,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetKernelWorkGroupInfo(
        &self,
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_work_group_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelWorkGroupInfo"),
            self.0.clGetKernelWorkGroupInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    kernel,
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clWaitForEvents(
        &self,
        event_list: &[cl_event],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clWaitForEvents"),
            self.0.clWaitForEvents()?,
        );
        let num_events = __call.count(&[Some(event_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(num_events, __checked::start(event_list)) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetEventInfo(
        &self,
        event: cl_event,
        param_name: cl_event_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetEventInfo"),
            self.0.clGetEventInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    event,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clRetainEvent(
        &self,
        event: cl_event,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainEvent"),
            self.0.clRetainEvent()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(event) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clReleaseEvent(
        &self,
        event: cl_event,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseEvent"),
            self.0.clReleaseEvent()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(event) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clGetEventProfilingInfo(
        &self,
        event: cl_event,
        param_name: cl_profiling_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetEventProfilingInfo"),
            self.0.clGetEventProfilingInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    event,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clFlush(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (__checked::Call("clFlush"), self.0.clFlush()?);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clFinish(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (__checked::Call("clFinish"), self.0.clFinish()?);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueReadBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        offset: usize,
        size: usize,
        ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReadBuffer"),
            self.0.clEnqueueReadBuffer()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                buffer,
                blocking_read,
                offset,
                size,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueWriteBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        offset: usize,
        size: usize,
        ptr: *const c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWriteBuffer"),
            self.0.clEnqueueWriteBuffer()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                buffer,
                blocking_write,
                offset,
                size,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueCopyBuffer(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCopyBuffer"),
            self.0.clEnqueueCopyBuffer()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_buffer,
                dst_buffer,
                src_offset,
                dst_offset,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueReadImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_read: cl_bool,
        origin: &[usize; 3],
        region: &[usize; 3],
        row_pitch: usize,
        slice_pitch: usize,
        ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReadImage"),
            self.0.clEnqueueReadImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                image,
                blocking_read,
                __checked::one(Some(origin)).cast(),
                __checked::one(Some(region)).cast(),
                row_pitch,
                slice_pitch,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueWriteImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_write: cl_bool,
        origin: &[usize; 3],
        region: &[usize; 3],
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: *const c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWriteImage"),
            self.0.clEnqueueWriteImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                image,
                blocking_write,
                __checked::one(Some(origin)).cast(),
                __checked::one(Some(region)).cast(),
                input_row_pitch,
                input_slice_pitch,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueCopyImage(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: &[usize; 3],
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCopyImage"),
            self.0.clEnqueueCopyImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_image,
                dst_image,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueCopyImageToBuffer(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: &[usize; 3],
        region: &[usize; 3],
        dst_offset: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCopyImageToBuffer"),
            self.0.clEnqueueCopyImageToBuffer()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_image,
                dst_buffer,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(region)).cast(),
                dst_offset,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueCopyBufferToImage(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: usize,
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCopyBufferToImage"),
            self.0.clEnqueueCopyBufferToImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_buffer,
                dst_image,
                src_offset,
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueMapBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        offset: usize,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMapBuffer"),
            self.0.clEnqueueMapBuffer()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                command_queue,
                buffer,
                blocking_map,
                map_flags,
                offset,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueMapImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        origin: &[usize; 3],
        region: &[usize; 3],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(*mut c_void, usize, usize), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMapImage"),
            self.0.clEnqueueMapImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        let mut image_row_pitch: usize = Default::default();
        let mut image_slice_pitch: usize = Default::default();
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                command_queue,
                image,
                blocking_map,
                map_flags,
                __checked::one(Some(origin)).cast(),
                __checked::one(Some(region)).cast(),
                &raw mut image_row_pitch,
                &raw mut image_slice_pitch,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok((__returned, image_row_pitch, image_slice_pitch))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueUnmapMemObject(
        &self,
        command_queue: cl_command_queue,
        memobj: cl_mem,
        mapped_ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueUnmapMemObject"),
            self.0.clEnqueueUnmapMemObject()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                memobj,
                mapped_ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueNDRangeKernel(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        global_work_offset: Option<&[usize]>,
        global_work_size: &[usize],
        local_work_size: Option<&[usize]>,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueNDRangeKernel"),
            self.0.clEnqueueNDRangeKernel()?,
        );
        let work_dim = __call
            .count(
                &[
                    global_work_offset.as_ref().map(|list| list.len()),
                    Some(global_work_size.len()),
                    local_work_size.as_ref().map(|list| list.len()),
                ],
            )?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                kernel,
                work_dim,
                __checked::start(global_work_offset.unwrap_or_default()),
                __checked::start(global_work_size),
                __checked::start(local_work_size.unwrap_or_default()),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub unsafe fn clEnqueueNativeKernel(
        &self,
        command_queue: cl_command_queue,
        user_func: Option<unsafe extern "system" fn(_: *mut c_void)>,
        args: *mut c_void,
        cb_args: usize,
        mem_list: &[cl_mem],
        args_mem_loc: &mut [*const c_void],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueNativeKernel"),
            self.0.clEnqueueNativeKernel()?,
        );
        let num_mem_objects = __call
            .count(&[Some(mem_list.len()), Some(args_mem_loc.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                user_func,
                args,
                cb_args,
                num_mem_objects,
                __checked::start(mem_list),
                __checked::start_mut(args_mem_loc),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.1.
    #[inline]
    pub unsafe fn clSetCommandQueueProperty(
        &self,
        command_queue: cl_command_queue,
        properties: cl_command_queue_properties,
        enable: cl_bool,
    ) -> Result<cl_command_queue_properties, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetCommandQueueProperty"),
            self.0.clSetCommandQueueProperty()?,
        );
        let mut old_properties: cl_command_queue_properties = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(command_queue, properties, enable, &raw mut old_properties)
        };
        __call.status(__status)?;
        Ok(old_properties)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateImage2D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: &cl_image_format,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateImage2D"),
            self.0.clCreateImage2D()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                __checked::one(Some(image_format)),
                image_width,
                image_height,
                image_row_pitch,
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateImage3D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: &cl_image_format,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateImage3D"),
            self.0.clCreateImage3D()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                __checked::one(Some(image_format)),
                image_width,
                image_height,
                image_depth,
                image_row_pitch,
                image_slice_pitch,
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueMarker(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<cl_event, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMarker"),
            self.0.clEnqueueMarker()?,
        );
        let mut event: cl_event = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue, &raw mut event) };
        __call.status(__status)?;
        Ok(event)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueWaitForEvents(
        &self,
        command_queue: cl_command_queue,
        event_list: &[cl_event],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWaitForEvents"),
            self.0.clEnqueueWaitForEvents()?,
        );
        let num_events = __call.count(&[Some(event_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(command_queue, num_events, __checked::start(event_list))
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueBarrier(
        &self,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueBarrier"),
            self.0.clEnqueueBarrier()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddress(
        &self,
        func_name: &CStr,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetExtensionFunctionAddress"),
            self.0.clGetExtensionFunctionAddress()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(__checked::text(Some(func_name))) };
        __call.found(__returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub unsafe fn clCreateCommandQueue(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: cl_command_queue_properties,
    ) -> Result<cl_command_queue, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateCommandQueue"),
            self.0.clCreateCommandQueue()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, device, properties, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub unsafe fn clCreateSampler(
        &self,
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode,
    ) -> Result<cl_sampler, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSampler"),
            self.0.clCreateSampler()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                normalized_coords,
                addressing_mode,
                filter_mode,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueTask(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueTask"),
            self.0.clEnqueueTask()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                kernel,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clCreateSubBuffer(
        &self,
        buffer: cl_mem,
        flags: cl_mem_flags,
        buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSubBuffer"),
            self.0.clCreateSubBuffer()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                buffer,
                flags,
                buffer_create_type,
                buffer_create_info,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clSetMemObjectDestructorCallback(
        &self,
        memobj: cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetMemObjectDestructorCallback"),
            self.0.clSetMemObjectDestructorCallback()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(memobj, pfn_notify, user_data) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clCreateUserEvent(
        &self,
        context: cl_context,
    ) -> Result<cl_event, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateUserEvent"),
            self.0.clCreateUserEvent()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(context, &raw mut errcode_ret) };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clSetUserEventStatus(
        &self,
        event: cl_event,
        execution_status: cl_int,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetUserEventStatus"),
            self.0.clSetUserEventStatus()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(event, execution_status) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clSetEventCallback(
        &self,
        event: cl_event,
        command_exec_callback_type: cl_int,
        pfn_notify: Option<
            unsafe extern "system" fn(
                event: cl_event,
                event_command_status: cl_int,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetEventCallback"),
            self.0.clSetEventCallback()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(event, command_exec_callback_type, pfn_notify, user_data)
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clEnqueueReadBufferRect(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        buffer_origin: &[usize; 3],
        host_origin: &[usize; 3],
        region: &[usize; 3],
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReadBufferRect"),
            self.0.clEnqueueReadBufferRect()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                buffer,
                blocking_read,
                __checked::one(Some(buffer_origin)).cast(),
                __checked::one(Some(host_origin)).cast(),
                __checked::one(Some(region)).cast(),
                buffer_row_pitch,
                buffer_slice_pitch,
                host_row_pitch,
                host_slice_pitch,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clEnqueueWriteBufferRect(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        buffer_origin: &[usize; 3],
        host_origin: &[usize; 3],
        region: &[usize; 3],
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *const c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWriteBufferRect"),
            self.0.clEnqueueWriteBufferRect()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                buffer,
                blocking_write,
                __checked::one(Some(buffer_origin)).cast(),
                __checked::one(Some(host_origin)).cast(),
                __checked::one(Some(region)).cast(),
                buffer_row_pitch,
                buffer_slice_pitch,
                host_row_pitch,
                host_slice_pitch,
                ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub unsafe fn clEnqueueCopyBufferRect(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: &[usize; 3],
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCopyBufferRect"),
            self.0.clEnqueueCopyBufferRect()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_buffer,
                dst_buffer,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                src_row_pitch,
                src_slice_pitch,
                dst_row_pitch,
                dst_slice_pitch,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateSubDevices(
        &self,
        in_device: cl_device_id,
        properties: &[cl_device_partition_property],
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSubDevices"),
            self.0.clCreateSubDevices()?,
        );
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_devices, out_devices, num_devices_ret| __function(
                    in_device,
                    __checked::start_mut(&mut properties),
                    num_devices,
                    out_devices,
                    num_devices_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clRetainDevice(
        &self,
        device: cl_device_id,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainDevice"),
            self.0.clRetainDevice()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(device) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clReleaseDevice(
        &self,
        device: cl_device_id,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseDevice"),
            self.0.clReleaseDevice()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(device) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateImage(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: &cl_image_format,
        image_desc: &cl_image_desc,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateImage"),
            self.0.clCreateImage()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                __checked::one(Some(image_format)),
                __checked::one(Some(image_desc)),
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateProgramWithBuiltInKernels(
        &self,
        context: cl_context,
        device_list: &[cl_device_id],
        kernel_names: &CStr,
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateProgramWithBuiltInKernels"),
            self.0.clCreateProgramWithBuiltInKernels()?,
        );
        let num_devices = __call.count(&[Some(device_list.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                num_devices,
                __checked::start(device_list),
                __checked::text(Some(kernel_names)),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clCompileProgram(
        &self,
        program: cl_program,
        device_list: &[cl_device_id],
        options: Option<&CStr>,
        input_headers: &[cl_program],
        header_include_names: &[&CStr],
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCompileProgram"),
            self.0.clCompileProgram()?,
        );
        let num_devices = __call.count(&[Some(device_list.len())])?;
        let num_input_headers = __call
            .count(&[Some(input_headers.len()), Some(header_include_names.len())])?;
        let mut header_include_names = __checked::starts(header_include_names);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                program,
                num_devices,
                __checked::start(device_list),
                __checked::text(options),
                num_input_headers,
                __checked::start(input_headers),
                __checked::start_mut(&mut header_include_names).cast(),
                pfn_notify,
                user_data,
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clLinkProgram(
        &self,
        context: cl_context,
        device_list: &[cl_device_id],
        options: Option<&CStr>,
        input_programs: &[cl_program],
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clLinkProgram"),
            self.0.clLinkProgram()?,
        );
        let num_devices = __call.count(&[Some(device_list.len())])?;
        let num_input_programs = __call.count(&[Some(input_programs.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                num_devices,
                __checked::start(device_list),
                __checked::text(options),
                num_input_programs,
                __checked::start(input_programs),
                pfn_notify,
                user_data,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clUnloadPlatformCompiler(
        &self,
        platform: cl_platform_id,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clUnloadPlatformCompiler"),
            self.0.clUnloadPlatformCompiler()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(platform) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clGetKernelArgInfo(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        param_name: cl_kernel_arg_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelArgInfo"),
            self.0.clGetKernelArgInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    kernel,
                    arg_index,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueFillBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        pattern: &[u8],
        offset: usize,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueFillBuffer"),
            self.0.clEnqueueFillBuffer()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                buffer,
                __checked::start(pattern).cast(),
                pattern_size,
                offset,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueFillImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        fill_color: *const c_void,
        origin: &[usize; 3],
        region: &[usize; 3],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueFillImage"),
            self.0.clEnqueueFillImage()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                image,
                fill_color,
                __checked::one(Some(origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjects(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        flags: cl_mem_migration_flags,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMigrateMemObjects"),
            self.0.clEnqueueMigrateMemObjects()?,
        );
        let num_mem_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_mem_objects,
                __checked::start(mem_objects),
                flags,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueMarkerWithWaitList(
        &self,
        command_queue: cl_command_queue,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMarkerWithWaitList"),
            self.0.clEnqueueMarkerWithWaitList()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueBarrierWithWaitList(
        &self,
        command_queue: cl_command_queue,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueBarrierWithWaitList"),
            self.0.clEnqueueBarrierWithWaitList()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddressForPlatform(
        &self,
        platform: cl_platform_id,
        func_name: &CStr,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetExtensionFunctionAddressForPlatform"),
            self.0.clGetExtensionFunctionAddressForPlatform()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(platform, __checked::text(Some(func_name)))
        };
        __call.found(__returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clCreateCommandQueueWithProperties(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: &[cl_queue_properties],
    ) -> Result<cl_command_queue, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateCommandQueueWithProperties"),
            self.0.clCreateCommandQueueWithProperties()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                device,
                __checked::start_mut(&mut properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clCreatePipe(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint,
        properties: &[cl_pipe_properties],
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreatePipe"),
            self.0.clCreatePipe()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                pipe_packet_size,
                pipe_max_packets,
                __checked::start_mut(&mut properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clGetPipeInfo(
        &self,
        pipe: cl_mem,
        param_name: cl_pipe_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetPipeInfo"),
            self.0.clGetPipeInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    pipe,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clSVMAlloc(
        &self,
        context: cl_context,
        flags: cl_svm_mem_flags,
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (__checked::Call("clSVMAlloc"), self.0.clSVMAlloc()?);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(context, flags, size, alignment) };
        __call.found(__returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clSVMFree(
        &self,
        context: cl_context,
        svm_pointer: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (__checked::Call("clSVMFree"), self.0.clSVMFree()?);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        unsafe { __function(context, svm_pointer) };
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clCreateSamplerWithProperties(
        &self,
        context: cl_context,
        sampler_properties: &[cl_sampler_properties],
    ) -> Result<cl_sampler, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSamplerWithProperties"),
            self.0.clCreateSamplerWithProperties()?,
        );
        let mut sampler_properties = __checked::terminated(sampler_properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut sampler_properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointer(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelArgSVMPointer"),
            self.0.clSetKernelArgSVMPointer()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel, arg_index, arg_value) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clSetKernelExecInfo(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info,
        param_value: &[u8],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelExecInfo"),
            self.0.clSetKernelExecInfo()?,
        );
        let param_value_size = __call.count(&[Some(param_value.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                kernel,
                param_name,
                param_value_size,
                __checked::start(param_value).cast(),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueSVMFree(
        &self,
        command_queue: cl_command_queue,
        svm_pointers: &mut [*mut c_void],
        pfn_free_func: Option<
            unsafe extern "system" fn(
                queue: cl_command_queue,
                num_svm_pointers: cl_uint,
                svm_pointers: *mut *mut c_void,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMFree"),
            self.0.clEnqueueSVMFree()?,
        );
        let num_svm_pointers = __call.count(&[Some(svm_pointers.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_svm_pointers,
                __checked::start_mut(svm_pointers),
                pfn_free_func,
                user_data,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpy(
        &self,
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMemcpy"),
            self.0.clEnqueueSVMMemcpy()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                blocking_copy,
                dst_ptr,
                src_ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueSVMMemFill(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        pattern: &[u8],
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMemFill"),
            self.0.clEnqueueSVMMemFill()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                svm_ptr,
                __checked::start(pattern).cast(),
                pattern_size,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueSVMMap(
        &self,
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMap"),
            self.0.clEnqueueSVMMap()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                blocking_map,
                flags,
                svm_ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub unsafe fn clEnqueueSVMUnmap(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMUnmap"),
            self.0.clEnqueueSVMUnmap()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                svm_ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clSetDefaultDeviceCommandQueue(
        &self,
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetDefaultDeviceCommandQueue"),
            self.0.clSetDefaultDeviceCommandQueue()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context, device, command_queue) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clGetDeviceAndHostTimer(
        &self,
        device: cl_device_id,
    ) -> Result<(cl_ulong, cl_ulong), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceAndHostTimer"),
            self.0.clGetDeviceAndHostTimer()?,
        );
        let mut device_timestamp: cl_ulong = Default::default();
        let mut host_timestamp: cl_ulong = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(device, &raw mut device_timestamp, &raw mut host_timestamp)
        };
        __call.status(__status)?;
        Ok((device_timestamp, host_timestamp))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clGetHostTimer(
        &self,
        device: cl_device_id,
    ) -> Result<cl_ulong, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetHostTimer"),
            self.0.clGetHostTimer()?,
        );
        let mut host_timestamp: cl_ulong = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(device, &raw mut host_timestamp) };
        __call.status(__status)?;
        Ok(host_timestamp)
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clCreateProgramWithIL(
        &self,
        context: cl_context,
        il: &[u8],
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateProgramWithIL"),
            self.0.clCreateProgramWithIL()?,
        );
        let length = __call.count(&[Some(il.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start(il).cast(),
                length,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clCloneKernel(
        &self,
        source_kernel: cl_kernel,
    ) -> Result<cl_kernel, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCloneKernel"),
            self.0.clCloneKernel()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(source_kernel, &raw mut errcode_ret) };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfo(
        &self,
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value: &[u8],
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelSubGroupInfo"),
            self.0.clGetKernelSubGroupInfo()?,
        );
        let input_value_size = __call.count(&[Some(input_value.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    kernel,
                    device,
                    param_name,
                    input_value_size,
                    __checked::start(input_value).cast(),
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub unsafe fn clEnqueueSVMMigrateMem(
        &self,
        command_queue: cl_command_queue,
        svm_pointers: &mut [*const c_void],
        sizes: Option<&[usize]>,
        flags: cl_mem_migration_flags,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMigrateMem"),
            self.0.clEnqueueSVMMigrateMem()?,
        );
        let num_svm_pointers = __call
            .count(&[Some(svm_pointers.len()), sizes.as_ref().map(|list| list.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_svm_pointers,
                __checked::start_mut(svm_pointers),
                __checked::start(sizes.unwrap_or_default()),
                flags,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.2.
    #[inline]
    pub unsafe fn clSetProgramSpecializationConstant(
        &self,
        program: cl_program,
        spec_id: cl_uint,
        spec_value: &[u8],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetProgramSpecializationConstant"),
            self.0.clSetProgramSpecializationConstant()?,
        );
        let spec_size = __call.count(&[Some(spec_value.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(program, spec_id, spec_size, __checked::start(spec_value).cast())
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 2.2.
    /// Deprecated since OpenCL 3.0.
    #[inline]
    pub unsafe fn clSetProgramReleaseCallback(
        &self,
        program: cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetProgramReleaseCallback"),
            self.0.clSetProgramReleaseCallback()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(program, pfn_notify, user_data) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub unsafe fn clSetContextDestructorCallback(
        &self,
        context: cl_context,
        pfn_notify: Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetContextDestructorCallback"),
            self.0.clSetContextDestructorCallback()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context, pfn_notify, user_data) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub unsafe fn clCreateBufferWithProperties(
        &self,
        context: cl_context,
        properties: &[cl_mem_properties],
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateBufferWithProperties"),
            self.0.clCreateBufferWithProperties()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut properties),
                flags,
                size,
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub unsafe fn clCreateImageWithProperties(
        &self,
        context: cl_context,
        properties: &[cl_mem_properties],
        flags: cl_mem_flags,
        image_format: &cl_image_format,
        image_desc: &cl_image_desc,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateImageWithProperties"),
            self.0.clCreateImageWithProperties()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut properties),
                flags,
                __checked::one(Some(image_format)),
                __checked::one(Some(image_desc)),
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by OpenCL 3.1.
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSize(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        global_work_offset: Option<&[usize]>,
        global_work_size: &[usize],
        suggested_local_work_size: &mut [usize],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelSuggestedLocalWorkSize"),
            self.0.clGetKernelSuggestedLocalWorkSize()?,
        );
        let work_dim = __call
            .count(
                &[
                    global_work_offset.as_ref().map(|list| list.len()),
                    Some(global_work_size.len()),
                    Some(suggested_local_work_size.len()),
                ],
            )?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                kernel,
                work_dim,
                __checked::start(global_work_offset.unwrap_or_default()),
                __checked::start(global_work_size),
                __checked::start_mut(suggested_local_work_size),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `AppleContextLoggingFunctionsFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedAppleContextLoggingFunctionsFunctions<'a>(
    &'a AppleContextLoggingFunctionsFunctions,
);
impl AppleContextLoggingFunctionsFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedAppleContextLoggingFunctionsFunctions<'_> {
        CheckedAppleContextLoggingFunctionsFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedAppleContextLoggingFunctionsFunctions<'_> {
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub unsafe fn clLogMessagesToSystemLogAPPLE(
        &self,
        errstr: &CStr,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clLogMessagesToSystemLogAPPLE"),
            self.0.clLogMessagesToSystemLogAPPLE()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        unsafe {
            __function(__checked::text(Some(errstr)), private_info, cb, user_data)
        };
        Ok(())
    }
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub unsafe fn clLogMessagesToStdoutAPPLE(
        &self,
        errstr: &CStr,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clLogMessagesToStdoutAPPLE"),
            self.0.clLogMessagesToStdoutAPPLE()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        unsafe {
            __function(__checked::text(Some(errstr)), private_info, cb, user_data)
        };
        Ok(())
    }
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub unsafe fn clLogMessagesToStderrAPPLE(
        &self,
        errstr: &CStr,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clLogMessagesToStderrAPPLE"),
            self.0.clLogMessagesToStderrAPPLE()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        unsafe {
            __function(__checked::text(Some(errstr)), private_info, cb, user_data)
        };
        Ok(())
    }
}

/// The functions of `AppleSetMemObjectDestructorFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedAppleSetMemObjectDestructorFunctions<'a>(
    &'a AppleSetMemObjectDestructorFunctions,
);
impl AppleSetMemObjectDestructorFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedAppleSetMemObjectDestructorFunctions<'_> {
        CheckedAppleSetMemObjectDestructorFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedAppleSetMemObjectDestructorFunctions<'_> {
    /// Provided by `cl_APPLE_SetMemObjectDestructor`.
    #[inline]
    pub unsafe fn clSetMemObjectDestructorAPPLE(
        &self,
        memobj: cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetMemObjectDestructorAPPLE"),
            self.0.clSetMemObjectDestructorAPPLE()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(memobj, pfn_notify, user_data) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ArmImportMemoryFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedArmImportMemoryFunctions<'a>(&'a ArmImportMemoryFunctions);
impl ArmImportMemoryFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedArmImportMemoryFunctions<'_> {
        CheckedArmImportMemoryFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedArmImportMemoryFunctions<'_> {
    /// Provided by `cl_arm_import_memory`.
    #[inline]
    pub unsafe fn clImportMemoryARM(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        properties: &[cl_import_properties_arm],
        memory: *mut c_void,
        size: usize,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clImportMemoryARM"),
            self.0.clImportMemoryARM()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                __checked::start_mut(&mut properties),
                memory,
                size,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `ArmSharedVirtualMemoryFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedArmSharedVirtualMemoryFunctions<'a>(
    &'a ArmSharedVirtualMemoryFunctions,
);
impl ArmSharedVirtualMemoryFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedArmSharedVirtualMemoryFunctions<'_> {
        CheckedArmSharedVirtualMemoryFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedArmSharedVirtualMemoryFunctions<'_> {
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clSVMAllocARM(
        &self,
        context: cl_context,
        flags: cl_svm_mem_flags_arm,
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSVMAllocARM"),
            self.0.clSVMAllocARM()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(context, flags, size, alignment) };
        __call.found(__returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clSVMFreeARM(
        &self,
        context: cl_context,
        svm_pointer: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSVMFreeARM"),
            self.0.clSVMFreeARM()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        unsafe { __function(context, svm_pointer) };
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clEnqueueSVMFreeARM(
        &self,
        command_queue: cl_command_queue,
        svm_pointers: &mut [*mut c_void],
        pfn_free_func: Option<
            unsafe extern "system" fn(
                queue: cl_command_queue,
                num_svm_pointers: cl_uint,
                svm_pointers: *mut *mut c_void,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMFreeARM"),
            self.0.clEnqueueSVMFreeARM()?,
        );
        let num_svm_pointers = __call.count(&[Some(svm_pointers.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_svm_pointers,
                __checked::start_mut(svm_pointers),
                pfn_free_func,
                user_data,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpyARM(
        &self,
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMemcpyARM"),
            self.0.clEnqueueSVMMemcpyARM()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                blocking_copy,
                dst_ptr,
                src_ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clEnqueueSVMMemFillARM(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        pattern: &[u8],
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMemFillARM"),
            self.0.clEnqueueSVMMemFillARM()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                svm_ptr,
                __checked::start(pattern).cast(),
                pattern_size,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clEnqueueSVMMapARM(
        &self,
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMMapARM"),
            self.0.clEnqueueSVMMapARM()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                blocking_map,
                flags,
                svm_ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clEnqueueSVMUnmapARM(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSVMUnmapARM"),
            self.0.clEnqueueSVMUnmapARM()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                svm_ptr,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointerARM(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelArgSVMPointerARM"),
            self.0.clSetKernelArgSVMPointerARM()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel, arg_index, arg_value) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub unsafe fn clSetKernelExecInfoARM(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info_arm,
        param_value: &[u8],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelExecInfoARM"),
            self.0.clSetKernelExecInfoARM()?,
        );
        let param_value_size = __call.count(&[Some(param_value.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                kernel,
                param_name,
                param_value_size,
                __checked::start(param_value).cast(),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ExtBufferDeviceAddressFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedExtBufferDeviceAddressFunctions<'a>(
    &'a ExtBufferDeviceAddressFunctions,
);
impl ExtBufferDeviceAddressFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedExtBufferDeviceAddressFunctions<'_> {
        CheckedExtBufferDeviceAddressFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedExtBufferDeviceAddressFunctions<'_> {
    /// Provided by `cl_ext_buffer_device_address`.
    #[inline]
    pub unsafe fn clSetKernelArgDevicePointerEXT(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: cl_mem_device_address_ext,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelArgDevicePointerEXT"),
            self.0.clSetKernelArgDevicePointerEXT()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel, arg_index, arg_value) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ExtDeviceFissionFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedExtDeviceFissionFunctions<'a>(&'a ExtDeviceFissionFunctions);
impl ExtDeviceFissionFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedExtDeviceFissionFunctions<'_> {
        CheckedExtDeviceFissionFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedExtDeviceFissionFunctions<'_> {
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub unsafe fn clReleaseDeviceEXT(
        &self,
        device: cl_device_id,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseDeviceEXT"),
            self.0.clReleaseDeviceEXT()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(device) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub unsafe fn clRetainDeviceEXT(
        &self,
        device: cl_device_id,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainDeviceEXT"),
            self.0.clRetainDeviceEXT()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(device) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_ext_device_fission`.
    #[inline]
    pub unsafe fn clCreateSubDevicesEXT(
        &self,
        in_device: cl_device_id,
        properties: &[cl_device_partition_property_ext],
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSubDevicesEXT"),
            self.0.clCreateSubDevicesEXT()?,
        );
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, out_devices, num_devices| __function(
                    in_device,
                    __checked::start_mut(&mut properties),
                    num_entries,
                    out_devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `ExtImageRequirementsInfoFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedExtImageRequirementsInfoFunctions<'a>(
    &'a ExtImageRequirementsInfoFunctions,
);
impl ExtImageRequirementsInfoFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedExtImageRequirementsInfoFunctions<'_> {
        CheckedExtImageRequirementsInfoFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedExtImageRequirementsInfoFunctions<'_> {
    /// Provided by `cl_ext_image_requirements_info`.
    #[inline]
    pub unsafe fn clGetImageRequirementsInfoEXT(
        &self,
        context: cl_context,
        properties: &[cl_mem_properties],
        flags: cl_mem_flags,
        image_format: Option<&cl_image_format>,
        image_desc: Option<&cl_image_desc>,
        param_name: cl_image_requirements_info_ext,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetImageRequirementsInfoEXT"),
            self.0.clGetImageRequirementsInfoEXT()?,
        );
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    context,
                    __checked::start_mut(&mut properties),
                    flags,
                    __checked::one(image_format),
                    __checked::one(image_desc),
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `ExtMigrateMemobjectFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedExtMigrateMemobjectFunctions<'a>(&'a ExtMigrateMemobjectFunctions);
impl ExtMigrateMemobjectFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedExtMigrateMemobjectFunctions<'_> {
        CheckedExtMigrateMemobjectFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedExtMigrateMemobjectFunctions<'_> {
    /// Provided by `cl_ext_migrate_memobject`.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjectEXT(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        flags: cl_mem_migration_flags_ext,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMigrateMemObjectEXT"),
            self.0.clEnqueueMigrateMemObjectEXT()?,
        );
        let num_mem_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_mem_objects,
                __checked::start(mem_objects),
                flags,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ImgCancelCommandFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedImgCancelCommandFunctions<'a>(&'a ImgCancelCommandFunctions);
impl ImgCancelCommandFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedImgCancelCommandFunctions<'_> {
        CheckedImgCancelCommandFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedImgCancelCommandFunctions<'_> {
    /// Provided by `cl_img_cancel_command`.
    #[inline]
    pub unsafe fn clCancelCommandsIMG(
        &self,
        event_list: &[cl_event],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCancelCommandsIMG"),
            self.0.clCancelCommandsIMG()?,
        );
        let num_events_in_list = __call.count(&[Some(event_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(__checked::start(event_list), num_events_in_list)
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ImgGenerateMipmapFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedImgGenerateMipmapFunctions<'a>(&'a ImgGenerateMipmapFunctions);
impl ImgGenerateMipmapFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedImgGenerateMipmapFunctions<'_> {
        CheckedImgGenerateMipmapFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedImgGenerateMipmapFunctions<'_> {
    /// Provided by `cl_img_generate_mipmap`.
    #[inline]
    pub unsafe fn clEnqueueGenerateMipmapIMG(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        mipmap_filter_mode: cl_mipmap_filter_mode_img,
        array_region: Option<&[usize; 2]>,
        mip_region: Option<&[usize; 2]>,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueGenerateMipmapIMG"),
            self.0.clEnqueueGenerateMipmapIMG()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                src_image,
                dst_image,
                mipmap_filter_mode,
                __checked::one(array_region).cast(),
                __checked::one(mip_region).cast(),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `ImgUseGrallocPtrFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedImgUseGrallocPtrFunctions<'a>(&'a ImgUseGrallocPtrFunctions);
impl ImgUseGrallocPtrFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedImgUseGrallocPtrFunctions<'_> {
        CheckedImgUseGrallocPtrFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedImgUseGrallocPtrFunctions<'_> {
    /// Provided by `cl_img_use_gralloc_ptr`.
    #[inline]
    pub unsafe fn clEnqueueAcquireGrallocObjectsIMG(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireGrallocObjectsIMG"),
            self.0.clEnqueueAcquireGrallocObjectsIMG()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_img_use_gralloc_ptr`.
    #[inline]
    pub unsafe fn clEnqueueReleaseGrallocObjectsIMG(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseGrallocObjectsIMG"),
            self.0.clEnqueueReleaseGrallocObjectsIMG()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `IntelAcceleratorFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelAcceleratorFunctions<'a>(&'a IntelAcceleratorFunctions);
impl IntelAcceleratorFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelAcceleratorFunctions<'_> {
        CheckedIntelAcceleratorFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelAcceleratorFunctions<'_> {
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub unsafe fn clCreateAcceleratorINTEL(
        &self,
        context: cl_context,
        accelerator_type: cl_accelerator_type_intel,
        descriptor: &[u8],
    ) -> Result<cl_accelerator_intel, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateAcceleratorINTEL"),
            self.0.clCreateAcceleratorINTEL()?,
        );
        let descriptor_size = __call.count(&[Some(descriptor.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                accelerator_type,
                descriptor_size,
                __checked::start(descriptor).cast(),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub unsafe fn clGetAcceleratorInfoINTEL(
        &self,
        accelerator: cl_accelerator_intel,
        param_name: cl_accelerator_info_intel,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetAcceleratorInfoINTEL"),
            self.0.clGetAcceleratorInfoINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    accelerator,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub unsafe fn clRetainAcceleratorINTEL(
        &self,
        accelerator: cl_accelerator_intel,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainAcceleratorINTEL"),
            self.0.clRetainAcceleratorINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(accelerator) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub unsafe fn clReleaseAcceleratorINTEL(
        &self,
        accelerator: cl_accelerator_intel,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseAcceleratorINTEL"),
            self.0.clReleaseAcceleratorINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(accelerator) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `IntelCreateBufferWithPropertiesFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelCreateBufferWithPropertiesFunctions<'a>(
    &'a IntelCreateBufferWithPropertiesFunctions,
);
impl IntelCreateBufferWithPropertiesFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelCreateBufferWithPropertiesFunctions<'_> {
        CheckedIntelCreateBufferWithPropertiesFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelCreateBufferWithPropertiesFunctions<'_> {
    /// Provided by `cl_intel_create_buffer_with_properties`.
    #[inline]
    pub unsafe fn clCreateBufferWithPropertiesINTEL(
        &self,
        context: cl_context,
        properties: &[cl_mem_properties_intel],
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateBufferWithPropertiesINTEL"),
            self.0.clCreateBufferWithPropertiesINTEL()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut properties),
                flags,
                size,
                host_ptr,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `IntelDx9MediaSharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelDx9MediaSharingFunctions<'a>(&'a IntelDx9MediaSharingFunctions);
impl IntelDx9MediaSharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelDx9MediaSharingFunctions<'_> {
        CheckedIntelDx9MediaSharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelDx9MediaSharingFunctions<'_> {
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9INTEL(
        &self,
        platform: cl_platform_id,
        dx9_device_source: cl_dx9_device_source_intel,
        dx9_object: *mut c_void,
        dx9_device_set: cl_dx9_device_set_intel,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDsFromDX9INTEL"),
            self.0.clGetDeviceIDsFromDX9INTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    dx9_device_source,
                    dx9_object,
                    dx9_device_set,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut IDirect3DSurface9,
        sharedHandle: HANDLE,
        plane: UINT,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromDX9MediaSurfaceINTEL"),
            self.0.clCreateFromDX9MediaSurfaceINTEL()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                resource,
                sharedHandle,
                plane,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9ObjectsINTEL(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireDX9ObjectsINTEL"),
            self.0.clEnqueueAcquireDX9ObjectsINTEL()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9ObjectsINTEL(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &mut [cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseDX9ObjectsINTEL"),
            self.0.clEnqueueReleaseDX9ObjectsINTEL()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start_mut(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `IntelProgramScopeHostPipeFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelProgramScopeHostPipeFunctions<'a>(
    &'a IntelProgramScopeHostPipeFunctions,
);
impl IntelProgramScopeHostPipeFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelProgramScopeHostPipeFunctions<'_> {
        CheckedIntelProgramScopeHostPipeFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelProgramScopeHostPipeFunctions<'_> {
    /// Provided by `cl_intel_program_scope_host_pipe`.
    #[inline]
    pub unsafe fn clEnqueueReadHostPipeINTEL(
        &self,
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: &CStr,
        blocking_read: cl_bool,
        ptr: *mut c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReadHostPipeINTEL"),
            self.0.clEnqueueReadHostPipeINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                program,
                __checked::text(Some(pipe_symbol)),
                blocking_read,
                ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_program_scope_host_pipe`.
    #[inline]
    pub unsafe fn clEnqueueWriteHostPipeINTEL(
        &self,
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: &CStr,
        blocking_write: cl_bool,
        ptr: *const c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWriteHostPipeINTEL"),
            self.0.clEnqueueWriteHostPipeINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                program,
                __checked::text(Some(pipe_symbol)),
                blocking_write,
                ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `IntelSharingFormatQueryD3d10Functions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelSharingFormatQueryD3d10Functions<'a>(
    &'a IntelSharingFormatQueryD3d10Functions,
);
impl IntelSharingFormatQueryD3d10Functions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelSharingFormatQueryD3d10Functions<'_> {
        CheckedIntelSharingFormatQueryD3d10Functions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelSharingFormatQueryD3d10Functions<'_> {
    /// Provided by `cl_intel_sharing_format_query_d3d10`.
    #[inline]
    pub unsafe fn clGetSupportedD3D10TextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
    ) -> Result<__checked::Vec<DXGI_FORMAT>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedD3D10TextureFormatsINTEL"),
            self.0.clGetSupportedD3D10TextureFormatsINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, d3d10_formats, num_texture_formats| __function(
                    context,
                    flags,
                    image_type,
                    num_entries,
                    d3d10_formats,
                    num_texture_formats,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `IntelSharingFormatQueryD3d11Functions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelSharingFormatQueryD3d11Functions<'a>(
    &'a IntelSharingFormatQueryD3d11Functions,
);
impl IntelSharingFormatQueryD3d11Functions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelSharingFormatQueryD3d11Functions<'_> {
        CheckedIntelSharingFormatQueryD3d11Functions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelSharingFormatQueryD3d11Functions<'_> {
    /// Provided by `cl_intel_sharing_format_query_d3d11`.
    #[inline]
    pub unsafe fn clGetSupportedD3D11TextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
    ) -> Result<__checked::Vec<DXGI_FORMAT>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedD3D11TextureFormatsINTEL"),
            self.0.clGetSupportedD3D11TextureFormatsINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, d3d11_formats, num_texture_formats| __function(
                    context,
                    flags,
                    image_type,
                    plane,
                    num_entries,
                    d3d11_formats,
                    num_texture_formats,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `IntelSharingFormatQueryDx9Functions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelSharingFormatQueryDx9Functions<'a>(
    &'a IntelSharingFormatQueryDx9Functions,
);
impl IntelSharingFormatQueryDx9Functions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelSharingFormatQueryDx9Functions<'_> {
        CheckedIntelSharingFormatQueryDx9Functions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelSharingFormatQueryDx9Functions<'_> {
    /// Provided by `cl_intel_sharing_format_query_dx9`.
    #[inline]
    pub unsafe fn clGetSupportedDX9MediaSurfaceFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
    ) -> Result<__checked::Vec<D3DFORMAT>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedDX9MediaSurfaceFormatsINTEL"),
            self.0.clGetSupportedDX9MediaSurfaceFormatsINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, dx9_formats, num_surface_formats| __function(
                    context,
                    flags,
                    image_type,
                    plane,
                    num_entries,
                    dx9_formats,
                    num_surface_formats,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `IntelSharingFormatQueryGlFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelSharingFormatQueryGlFunctions<'a>(
    &'a IntelSharingFormatQueryGlFunctions,
);
impl IntelSharingFormatQueryGlFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelSharingFormatQueryGlFunctions<'_> {
        CheckedIntelSharingFormatQueryGlFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelSharingFormatQueryGlFunctions<'_> {
    /// Provided by `cl_intel_sharing_format_query_gl`.
    #[inline]
    pub unsafe fn clGetSupportedGLTextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
    ) -> Result<__checked::Vec<cl_GLenum>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedGLTextureFormatsINTEL"),
            self.0.clGetSupportedGLTextureFormatsINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, gl_formats, num_texture_formats| __function(
                    context,
                    flags,
                    image_type,
                    num_entries,
                    gl_formats,
                    num_texture_formats,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `IntelSharingFormatQueryVaApiFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelSharingFormatQueryVaApiFunctions<'a>(
    &'a IntelSharingFormatQueryVaApiFunctions,
);
impl IntelSharingFormatQueryVaApiFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelSharingFormatQueryVaApiFunctions<'_> {
        CheckedIntelSharingFormatQueryVaApiFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelSharingFormatQueryVaApiFunctions<'_> {
    /// Provided by `cl_intel_sharing_format_query_va_api`.
    #[inline]
    pub unsafe fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
    ) -> Result<__checked::Vec<VAImageFormat>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSupportedVA_APIMediaSurfaceFormatsINTEL"),
            self.0.clGetSupportedVA_APIMediaSurfaceFormatsINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, va_api_formats, num_surface_formats| __function(
                    context,
                    flags,
                    image_type,
                    plane,
                    num_entries,
                    va_api_formats,
                    num_surface_formats,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `IntelUnifiedSharedMemoryFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelUnifiedSharedMemoryFunctions<'a>(
    &'a IntelUnifiedSharedMemoryFunctions,
);
impl IntelUnifiedSharedMemoryFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelUnifiedSharedMemoryFunctions<'_> {
        CheckedIntelUnifiedSharedMemoryFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelUnifiedSharedMemoryFunctions<'_> {
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clHostMemAllocINTEL(
        &self,
        context: cl_context,
        properties: &[cl_mem_properties_intel],
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clHostMemAllocINTEL"),
            self.0.clHostMemAllocINTEL()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut properties),
                size,
                alignment,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clDeviceMemAllocINTEL(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: &[cl_mem_properties_intel],
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clDeviceMemAllocINTEL"),
            self.0.clDeviceMemAllocINTEL()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                device,
                __checked::start_mut(&mut properties),
                size,
                alignment,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clSharedMemAllocINTEL(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: &[cl_mem_properties_intel],
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSharedMemAllocINTEL"),
            self.0.clSharedMemAllocINTEL()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                device,
                __checked::start_mut(&mut properties),
                size,
                alignment,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clMemFreeINTEL(
        &self,
        context: cl_context,
        ptr: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clMemFreeINTEL"),
            self.0.clMemFreeINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context, ptr) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clMemBlockingFreeINTEL(
        &self,
        context: cl_context,
        ptr: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clMemBlockingFreeINTEL"),
            self.0.clMemBlockingFreeINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context, ptr) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clGetMemAllocInfoINTEL(
        &self,
        context: cl_context,
        ptr: *const c_void,
        param_name: cl_mem_info_intel,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetMemAllocInfoINTEL"),
            self.0.clGetMemAllocInfoINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    context,
                    ptr,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clSetKernelArgMemPointerINTEL(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetKernelArgMemPointerINTEL"),
            self.0.clSetKernelArgMemPointerINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(kernel, arg_index, arg_value) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clEnqueueMemFillINTEL(
        &self,
        command_queue: cl_command_queue,
        dst_ptr: *mut c_void,
        pattern: &[u8],
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMemFillINTEL"),
            self.0.clEnqueueMemFillINTEL()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                dst_ptr,
                __checked::start(pattern).cast(),
                pattern_size,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clEnqueueMemcpyINTEL(
        &self,
        command_queue: cl_command_queue,
        blocking: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMemcpyINTEL"),
            self.0.clEnqueueMemcpyINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                blocking,
                dst_ptr,
                src_ptr,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub unsafe fn clEnqueueMemAdviseINTEL(
        &self,
        command_queue: cl_command_queue,
        ptr: *const c_void,
        size: usize,
        advice: cl_mem_advice_intel,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMemAdviseINTEL"),
            self.0.clEnqueueMemAdviseINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                ptr,
                size,
                advice,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    /// Needs OpenCL 1.2.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemINTEL(
        &self,
        command_queue: cl_command_queue,
        ptr: *const c_void,
        size: usize,
        flags: cl_mem_migration_flags,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMigrateMemINTEL"),
            self.0.clEnqueueMigrateMemINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                ptr,
                size,
                flags,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    /// Deprecated in favour of `clEnqueueMemFillINTEL`.
    #[inline]
    pub unsafe fn clEnqueueMemsetINTEL(
        &self,
        command_queue: cl_command_queue,
        dst_ptr: *mut c_void,
        value: cl_int,
        size: usize,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueMemsetINTEL"),
            self.0.clEnqueueMemsetINTEL()?,
        );
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                dst_ptr,
                value,
                size,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `IntelVaApiMediaSharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIntelVaApiMediaSharingFunctions<'a>(
    &'a IntelVaApiMediaSharingFunctions,
);
impl IntelVaApiMediaSharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedIntelVaApiMediaSharingFunctions<'_> {
        CheckedIntelVaApiMediaSharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedIntelVaApiMediaSharingFunctions<'_> {
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
        &self,
        platform: cl_platform_id,
        media_adapter_type: cl_va_api_device_source_intel,
        media_adapter: *mut c_void,
        media_adapter_set: cl_va_api_device_set_intel,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDsFromVA_APIMediaAdapterINTEL"),
            self.0.clGetDeviceIDsFromVA_APIMediaAdapterINTEL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    media_adapter_type,
                    media_adapter,
                    media_adapter_set,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub unsafe fn clCreateFromVA_APIMediaSurfaceINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        surface: *mut VASurfaceID,
        plane: cl_uint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromVA_APIMediaSurfaceINTEL"),
            self.0.clCreateFromVA_APIMediaSurfaceINTEL()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, surface, plane, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireVA_APIMediaSurfacesINTEL"),
            self.0.clEnqueueAcquireVA_APIMediaSurfacesINTEL()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseVA_APIMediaSurfacesINTEL"),
            self.0.clEnqueueReleaseVA_APIMediaSurfacesINTEL()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrCommandBufferFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrCommandBufferFunctions<'a>(&'a KhrCommandBufferFunctions);
impl KhrCommandBufferFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrCommandBufferFunctions<'_> {
        CheckedKhrCommandBufferFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrCommandBufferFunctions<'_> {
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCreateCommandBufferKHR(
        &self,
        queues: &[cl_command_queue],
        properties: &[cl_command_buffer_properties_khr],
    ) -> Result<cl_command_buffer_khr, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateCommandBufferKHR"),
            self.0.clCreateCommandBufferKHR()?,
        );
        let num_queues = __call.count(&[Some(queues.len())])?;
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                num_queues,
                __checked::start(queues),
                __checked::start_mut(&mut properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clFinalizeCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clFinalizeCommandBufferKHR"),
            self.0.clFinalizeCommandBufferKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_buffer) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clRetainCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainCommandBufferKHR"),
            self.0.clRetainCommandBufferKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_buffer) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clReleaseCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseCommandBufferKHR"),
            self.0.clReleaseCommandBufferKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(command_buffer) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clEnqueueCommandBufferKHR(
        &self,
        queues: &mut [cl_command_queue],
        command_buffer: cl_command_buffer_khr,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueCommandBufferKHR"),
            self.0.clEnqueueCommandBufferKHR()?,
        );
        let num_queues = __call.count(&[Some(queues.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                num_queues,
                __checked::start_mut(queues),
                command_buffer,
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandBarrierWithWaitListKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandBarrierWithWaitListKHR"),
            self.0.clCommandBarrierWithWaitListKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandCopyBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandCopyBufferKHR"),
            self.0.clCommandCopyBufferKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                src_buffer,
                dst_buffer,
                src_offset,
                dst_offset,
                size,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandCopyBufferRectKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: &[usize; 3],
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandCopyBufferRectKHR"),
            self.0.clCommandCopyBufferRectKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                src_buffer,
                dst_buffer,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                src_row_pitch,
                src_slice_pitch,
                dst_row_pitch,
                dst_slice_pitch,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandCopyBufferToImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: usize,
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandCopyBufferToImageKHR"),
            self.0.clCommandCopyBufferToImageKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                src_buffer,
                dst_image,
                src_offset,
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandCopyImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: &[usize; 3],
        dst_origin: &[usize; 3],
        region: &[usize; 3],
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandCopyImageKHR"),
            self.0.clCommandCopyImageKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                src_image,
                dst_image,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(dst_origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandCopyImageToBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: &[usize; 3],
        region: &[usize; 3],
        dst_offset: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandCopyImageToBufferKHR"),
            self.0.clCommandCopyImageToBufferKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                src_image,
                dst_buffer,
                __checked::one(Some(src_origin)).cast(),
                __checked::one(Some(region)).cast(),
                dst_offset,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandFillBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        buffer: cl_mem,
        pattern: &[u8],
        offset: usize,
        size: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandFillBufferKHR"),
            self.0.clCommandFillBufferKHR()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                buffer,
                __checked::start(pattern).cast(),
                pattern_size,
                offset,
                size,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandFillImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        image: cl_mem,
        fill_color: *const c_void,
        origin: &[usize; 3],
        region: &[usize; 3],
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandFillImageKHR"),
            self.0.clCommandFillImageKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                image,
                fill_color,
                __checked::one(Some(origin)).cast(),
                __checked::one(Some(region)).cast(),
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clCommandNDRangeKernelKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        kernel: cl_kernel,
        global_work_offset: Option<&[usize]>,
        global_work_size: &[usize],
        local_work_size: Option<&[usize]>,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandNDRangeKernelKHR"),
            self.0.clCommandNDRangeKernelKHR()?,
        );
        let work_dim = __call
            .count(
                &[
                    global_work_offset.as_ref().map(|list| list.len()),
                    Some(global_work_size.len()),
                    local_work_size.as_ref().map(|list| list.len()),
                ],
            )?;
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                kernel,
                work_dim,
                __checked::start(global_work_offset.unwrap_or_default()),
                __checked::start(global_work_size),
                __checked::start(local_work_size.unwrap_or_default()),
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    #[inline]
    pub unsafe fn clGetCommandBufferInfoKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        param_name: cl_command_buffer_info_khr,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetCommandBufferInfoKHR"),
            self.0.clGetCommandBufferInfoKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    command_buffer,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    /// Needs OpenCL 2.0.
    #[inline]
    pub unsafe fn clCommandSVMMemcpyKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandSVMMemcpyKHR"),
            self.0.clCommandSVMMemcpyKHR()?,
        );
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                dst_ptr,
                src_ptr,
                size,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer` (experimental).
    /// Needs OpenCL 2.0.
    #[inline]
    pub unsafe fn clCommandSVMMemFillKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: &[cl_command_properties_khr],
        svm_ptr: *mut c_void,
        pattern: &[u8],
        size: usize,
        sync_point_wait_list: &[cl_sync_point_khr],
        sync_point: Option<&mut cl_sync_point_khr>,
        mutable_handle: Option<&mut cl_mutable_command_khr>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCommandSVMMemFillKHR"),
            self.0.clCommandSVMMemFillKHR()?,
        );
        let pattern_size = __call.count(&[Some(pattern.len())])?;
        let num_sync_points_in_wait_list = __call
            .count(&[Some(sync_point_wait_list.len())])?;
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                command_queue,
                __checked::start_mut(&mut properties),
                svm_ptr,
                __checked::start(pattern).cast(),
                pattern_size,
                size,
                num_sync_points_in_wait_list,
                __checked::start(sync_point_wait_list),
                __checked::one_mut(sync_point),
                __checked::one_mut(mutable_handle),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrCommandBufferMultiDeviceFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrCommandBufferMultiDeviceFunctions<'a>(
    &'a KhrCommandBufferMultiDeviceFunctions,
);
impl KhrCommandBufferMultiDeviceFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrCommandBufferMultiDeviceFunctions<'_> {
        CheckedKhrCommandBufferMultiDeviceFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrCommandBufferMultiDeviceFunctions<'_> {
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    #[inline]
    pub unsafe fn clRemapCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        automatic: cl_bool,
        queues: &[cl_command_queue],
        handles: &[cl_mutable_command_khr],
        handles_ret: Option<&mut [cl_mutable_command_khr]>,
    ) -> Result<cl_command_buffer_khr, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRemapCommandBufferKHR"),
            self.0.clRemapCommandBufferKHR()?,
        );
        let num_queues = __call.count(&[Some(queues.len())])?;
        let num_handles = __call
            .count(&[Some(handles.len()), handles_ret.as_ref().map(|list| list.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                command_buffer,
                automatic,
                num_queues,
                __checked::start(queues),
                num_handles,
                __checked::start(handles),
                __checked::start_mut(handles_ret.unwrap_or_default()),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrCommandBufferMutableDispatchFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrCommandBufferMutableDispatchFunctions<'a>(
    &'a KhrCommandBufferMutableDispatchFunctions,
);
impl KhrCommandBufferMutableDispatchFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrCommandBufferMutableDispatchFunctions<'_> {
        CheckedKhrCommandBufferMutableDispatchFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrCommandBufferMutableDispatchFunctions<'_> {
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    #[inline]
    pub unsafe fn clUpdateMutableCommandsKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        config_types: &[cl_command_buffer_update_type_khr],
        configs: &mut [*const c_void],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clUpdateMutableCommandsKHR"),
            self.0.clUpdateMutableCommandsKHR()?,
        );
        let num_configs = __call
            .count(&[Some(config_types.len()), Some(configs.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_buffer,
                num_configs,
                __checked::start(config_types),
                __checked::start_mut(configs),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    #[inline]
    pub unsafe fn clGetMutableCommandInfoKHR(
        &self,
        command: cl_mutable_command_khr,
        param_name: cl_mutable_command_info_khr,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetMutableCommandInfoKHR"),
            self.0.clGetMutableCommandInfoKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    command,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `KhrCreateCommandQueueFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrCreateCommandQueueFunctions<'a>(&'a KhrCreateCommandQueueFunctions);
impl KhrCreateCommandQueueFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrCreateCommandQueueFunctions<'_> {
        CheckedKhrCreateCommandQueueFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrCreateCommandQueueFunctions<'_> {
    /// Provided by `cl_khr_create_command_queue`.
    #[inline]
    pub unsafe fn clCreateCommandQueueWithPropertiesKHR(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: &[cl_queue_properties_khr],
    ) -> Result<cl_command_queue, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateCommandQueueWithPropertiesKHR"),
            self.0.clCreateCommandQueueWithPropertiesKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                device,
                __checked::start_mut(&mut properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrD3d10SharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrD3d10SharingFunctions<'a>(&'a KhrD3d10SharingFunctions);
impl KhrD3d10SharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrD3d10SharingFunctions<'_> {
        CheckedKhrD3d10SharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrD3d10SharingFunctions<'_> {
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D10KHR(
        &self,
        platform: cl_platform_id,
        d3d_device_source: cl_d3d10_device_source_khr,
        d3d_object: *mut c_void,
        d3d_device_set: cl_d3d10_device_set_khr,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDsFromD3D10KHR"),
            self.0.clGetDeviceIDsFromD3D10KHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    d3d_device_source,
                    d3d_object,
                    d3d_device_set,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D10BufferKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Buffer,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D10BufferKHR"),
            self.0.clCreateFromD3D10BufferKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture2DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture2D,
        subresource: UINT,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D10Texture2DKHR"),
            self.0.clCreateFromD3D10Texture2DKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, subresource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture3DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture3D,
        subresource: UINT,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D10Texture3DKHR"),
            self.0.clCreateFromD3D10Texture3DKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, subresource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D10ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireD3D10ObjectsKHR"),
            self.0.clEnqueueAcquireD3D10ObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_d3d10_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D10ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseD3D10ObjectsKHR"),
            self.0.clEnqueueReleaseD3D10ObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrD3d11SharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrD3d11SharingFunctions<'a>(&'a KhrD3d11SharingFunctions);
impl KhrD3d11SharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrD3d11SharingFunctions<'_> {
        CheckedKhrD3d11SharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrD3d11SharingFunctions<'_> {
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D11KHR(
        &self,
        platform: cl_platform_id,
        d3d_device_source: cl_d3d11_device_source_khr,
        d3d_object: *mut c_void,
        d3d_device_set: cl_d3d11_device_set_khr,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDsFromD3D11KHR"),
            self.0.clGetDeviceIDsFromD3D11KHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    d3d_device_source,
                    d3d_object,
                    d3d_device_set,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D11BufferKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Buffer,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D11BufferKHR"),
            self.0.clCreateFromD3D11BufferKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture2DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture2D,
        subresource: UINT,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D11Texture2DKHR"),
            self.0.clCreateFromD3D11Texture2DKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, subresource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture3DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture3D,
        subresource: UINT,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromD3D11Texture3DKHR"),
            self.0.clCreateFromD3D11Texture3DKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, resource, subresource, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D11ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireD3D11ObjectsKHR"),
            self.0.clEnqueueAcquireD3D11ObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D11ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseD3D11ObjectsKHR"),
            self.0.clEnqueueReleaseD3D11ObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrDx9MediaSharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrDx9MediaSharingFunctions<'a>(&'a KhrDx9MediaSharingFunctions);
impl KhrDx9MediaSharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrDx9MediaSharingFunctions<'_> {
        CheckedKhrDx9MediaSharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrDx9MediaSharingFunctions<'_> {
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9MediaAdapterKHR(
        &self,
        platform: cl_platform_id,
        media_adapter_type: &mut [cl_dx9_media_adapter_type_khr],
        media_adapters: *mut c_void,
        media_adapter_set: cl_dx9_media_adapter_set_khr,
    ) -> Result<__checked::Vec<cl_device_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceIDsFromDX9MediaAdapterKHR"),
            self.0.clGetDeviceIDsFromDX9MediaAdapterKHR()?,
        );
        let num_media_adapters = __call.count(&[Some(media_adapter_type.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, devices, num_devices| __function(
                    platform,
                    num_media_adapters,
                    __checked::start_mut(media_adapter_type),
                    media_adapters,
                    media_adapter_set,
                    num_entries,
                    devices,
                    num_devices,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        adapter_type: cl_dx9_media_adapter_type_khr,
        surface_info: *mut c_void,
        plane: cl_uint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromDX9MediaSurfaceKHR"),
            self.0.clCreateFromDX9MediaSurfaceKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                flags,
                adapter_type,
                surface_info,
                plane,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9MediaSurfacesKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireDX9MediaSurfacesKHR"),
            self.0.clEnqueueAcquireDX9MediaSurfacesKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9MediaSurfacesKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseDX9MediaSurfacesKHR"),
            self.0.clEnqueueReleaseDX9MediaSurfacesKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrEglEventFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrEglEventFunctions<'a>(&'a KhrEglEventFunctions);
impl KhrEglEventFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrEglEventFunctions<'_> {
        CheckedKhrEglEventFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrEglEventFunctions<'_> {
    /// Provided by `cl_khr_egl_event`.
    #[inline]
    pub unsafe fn clCreateEventFromEGLSyncKHR(
        &self,
        context: cl_context,
        sync: CLeglSyncKHR,
        display: CLeglDisplayKHR,
    ) -> Result<cl_event, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateEventFromEGLSyncKHR"),
            self.0.clCreateEventFromEGLSyncKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, sync, display, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrEglImageFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrEglImageFunctions<'a>(&'a KhrEglImageFunctions);
impl KhrEglImageFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrEglImageFunctions<'_> {
        CheckedKhrEglImageFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrEglImageFunctions<'_> {
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub unsafe fn clCreateFromEGLImageKHR(
        &self,
        context: cl_context,
        egldisplay: CLeglDisplayKHR,
        eglimage: CLeglImageKHR,
        flags: cl_mem_flags,
        properties: &[cl_egl_image_properties_khr],
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromEGLImageKHR"),
            self.0.clCreateFromEGLImageKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                egldisplay,
                eglimage,
                flags,
                __checked::start_mut(&mut properties),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub unsafe fn clEnqueueAcquireEGLObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireEGLObjectsKHR"),
            self.0.clEnqueueAcquireEGLObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_egl_image`.
    #[inline]
    pub unsafe fn clEnqueueReleaseEGLObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseEGLObjectsKHR"),
            self.0.clEnqueueReleaseEGLObjectsKHR()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrExternalMemoryFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrExternalMemoryFunctions<'a>(&'a KhrExternalMemoryFunctions);
impl KhrExternalMemoryFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrExternalMemoryFunctions<'_> {
        CheckedKhrExternalMemoryFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrExternalMemoryFunctions<'_> {
    /// Provided by `cl_khr_external_memory`.
    #[inline]
    pub unsafe fn clEnqueueAcquireExternalMemObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireExternalMemObjectsKHR"),
            self.0.clEnqueueAcquireExternalMemObjectsKHR()?,
        );
        let num_mem_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_mem_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_external_memory`.
    #[inline]
    pub unsafe fn clEnqueueReleaseExternalMemObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseExternalMemObjectsKHR"),
            self.0.clEnqueueReleaseExternalMemObjectsKHR()?,
        );
        let num_mem_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_mem_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrExternalSemaphoreFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrExternalSemaphoreFunctions<'a>(&'a KhrExternalSemaphoreFunctions);
impl KhrExternalSemaphoreFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrExternalSemaphoreFunctions<'_> {
        CheckedKhrExternalSemaphoreFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrExternalSemaphoreFunctions<'_> {
    /// Provided by `cl_khr_external_semaphore`.
    #[inline]
    pub unsafe fn clGetSemaphoreHandleForTypeKHR(
        &self,
        sema_object: cl_semaphore_khr,
        device: cl_device_id,
        handle_type: cl_external_semaphore_handle_type_khr,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSemaphoreHandleForTypeKHR"),
            self.0.clGetSemaphoreHandleForTypeKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|handle_size, handle_ptr, handle_size_ret| __function(
                    sema_object,
                    device,
                    handle_type,
                    handle_size,
                    handle_ptr,
                    handle_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `KhrExternalSemaphoreSyncFdFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrExternalSemaphoreSyncFdFunctions<'a>(
    &'a KhrExternalSemaphoreSyncFdFunctions,
);
impl KhrExternalSemaphoreSyncFdFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrExternalSemaphoreSyncFdFunctions<'_> {
        CheckedKhrExternalSemaphoreSyncFdFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrExternalSemaphoreSyncFdFunctions<'_> {
    /// Provided by `cl_khr_external_semaphore_sync_fd`.
    #[inline]
    pub unsafe fn clReImportSemaphoreSyncFdKHR(
        &self,
        sema_object: cl_semaphore_khr,
        reimport_props: &[cl_semaphore_reimport_properties_khr],
        fd: i32,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReImportSemaphoreSyncFdKHR"),
            self.0.clReImportSemaphoreSyncFdKHR()?,
        );
        let mut reimport_props = __checked::terminated(reimport_props);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(sema_object, __checked::start_mut(&mut reimport_props), fd)
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrGlEventFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrGlEventFunctions<'a>(&'a KhrGlEventFunctions);
impl KhrGlEventFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrGlEventFunctions<'_> {
        CheckedKhrGlEventFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrGlEventFunctions<'_> {
    /// Provided by `cl_khr_gl_event`.
    #[inline]
    pub unsafe fn clCreateEventFromGLsyncKHR(
        &self,
        context: cl_context,
        sync: cl_GLsync,
    ) -> Result<cl_event, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateEventFromGLsyncKHR"),
            self.0.clCreateEventFromGLsyncKHR()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe { __function(context, sync, &raw mut errcode_ret) };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrGlSharingFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrGlSharingFunctions<'a>(&'a KhrGlSharingFunctions);
impl KhrGlSharingFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrGlSharingFunctions<'_> {
        CheckedKhrGlSharingFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrGlSharingFunctions<'_> {
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clGetGLContextInfoKHR(
        &self,
        properties: &[cl_context_properties],
        param_name: cl_gl_context_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetGLContextInfoKHR"),
            self.0.clGetGLContextInfoKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    __checked::start_mut(&mut properties),
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clCreateFromGLBuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        bufobj: cl_GLuint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromGLBuffer"),
            self.0.clCreateFromGLBuffer()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, bufobj, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Needs OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateFromGLTexture(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromGLTexture"),
            self.0.clCreateFromGLTexture()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, target, miplevel, texture, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clCreateFromGLRenderbuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        renderbuffer: cl_GLuint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromGLRenderbuffer"),
            self.0.clCreateFromGLRenderbuffer()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, renderbuffer, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clGetGLObjectInfo(
        &self,
        memobj: cl_mem,
    ) -> Result<(cl_gl_object_type, cl_GLuint), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetGLObjectInfo"),
            self.0.clGetGLObjectInfo()?,
        );
        let mut gl_object_type: cl_gl_object_type = Default::default();
        let mut gl_object_name: cl_GLuint = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(memobj, &raw mut gl_object_type, &raw mut gl_object_name)
        };
        __call.status(__status)?;
        Ok((gl_object_type, gl_object_name))
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clGetGLTextureInfo(
        &self,
        memobj: cl_mem,
        param_name: cl_gl_texture_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetGLTextureInfo"),
            self.0.clGetGLTextureInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    memobj,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clEnqueueAcquireGLObjects(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueAcquireGLObjects"),
            self.0.clEnqueueAcquireGLObjects()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_gl_sharing`.
    #[inline]
    pub unsafe fn clEnqueueReleaseGLObjects(
        &self,
        command_queue: cl_command_queue,
        mem_objects: &[cl_mem],
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueReleaseGLObjects"),
            self.0.clEnqueueReleaseGLObjects()?,
        );
        let num_objects = __call.count(&[Some(mem_objects.len())])?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_objects,
                __checked::start(mem_objects),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateFromGLTexture2D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromGLTexture2D"),
            self.0.clCreateFromGLTexture2D()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, target, miplevel, texture, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_gl_sharing`.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub unsafe fn clCreateFromGLTexture3D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateFromGLTexture3D"),
            self.0.clCreateFromGLTexture3D()?,
        );
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(context, flags, target, miplevel, texture, &raw mut errcode_ret)
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrIcdFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrIcdFunctions<'a>(&'a KhrIcdFunctions);
impl KhrIcdFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrIcdFunctions<'_> {
        CheckedKhrIcdFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrIcdFunctions<'_> {
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub unsafe fn clIcdGetPlatformIDsKHR(
        &self,
    ) -> Result<__checked::Vec<cl_platform_id>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clIcdGetPlatformIDsKHR"),
            self.0.clIcdGetPlatformIDsKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .list(|num_entries, platforms, num_platforms| __function(
                    num_entries,
                    platforms,
                    num_platforms,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub unsafe fn clIcdGetFunctionAddressForPlatformKHR(
        &self,
        platform: cl_platform_id,
        func_name: &CStr,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clIcdGetFunctionAddressForPlatformKHR"),
            self.0.clIcdGetFunctionAddressForPlatformKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(platform, __checked::text(Some(func_name)))
        };
        __call.found(__returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub unsafe fn clIcdSetPlatformDispatchDataKHR(
        &self,
        platform: cl_platform_id,
        dispatch_data: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clIcdSetPlatformDispatchDataKHR"),
            self.0.clIcdSetPlatformDispatchDataKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(platform, dispatch_data) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrIlProgramFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrIlProgramFunctions<'a>(&'a KhrIlProgramFunctions);
impl KhrIlProgramFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrIlProgramFunctions<'_> {
        CheckedKhrIlProgramFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrIlProgramFunctions<'_> {
    /// Provided by `cl_khr_il_program`.
    #[inline]
    pub unsafe fn clCreateProgramWithILKHR(
        &self,
        context: cl_context,
        il: &[u8],
    ) -> Result<cl_program, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateProgramWithILKHR"),
            self.0.clCreateProgramWithILKHR()?,
        );
        let length = __call.count(&[Some(il.len())])?;
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start(il).cast(),
                length,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
}

/// The functions of `KhrSemaphoreFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrSemaphoreFunctions<'a>(&'a KhrSemaphoreFunctions);
impl KhrSemaphoreFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrSemaphoreFunctions<'_> {
        CheckedKhrSemaphoreFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrSemaphoreFunctions<'_> {
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clCreateSemaphoreWithPropertiesKHR(
        &self,
        context: cl_context,
        sema_props: &[cl_semaphore_properties_khr],
    ) -> Result<cl_semaphore_khr, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clCreateSemaphoreWithPropertiesKHR"),
            self.0.clCreateSemaphoreWithPropertiesKHR()?,
        );
        let mut sema_props = __checked::terminated(sema_props);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut sema_props),
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clEnqueueWaitSemaphoresKHR(
        &self,
        command_queue: cl_command_queue,
        sema_objects: &[cl_semaphore_khr],
        sema_payload_list: Option<&[cl_semaphore_payload_khr]>,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueWaitSemaphoresKHR"),
            self.0.clEnqueueWaitSemaphoresKHR()?,
        );
        let num_sema_objects = __call
            .count(
                &[
                    Some(sema_objects.len()),
                    sema_payload_list.as_ref().map(|list| list.len()),
                ],
            )?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_sema_objects,
                __checked::start(sema_objects),
                __checked::start(sema_payload_list.unwrap_or_default()),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clEnqueueSignalSemaphoresKHR(
        &self,
        command_queue: cl_command_queue,
        sema_objects: &[cl_semaphore_khr],
        sema_payload_list: Option<&[cl_semaphore_payload_khr]>,
        event_wait_list: &[cl_event],
        event: Option<&mut cl_event>,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clEnqueueSignalSemaphoresKHR"),
            self.0.clEnqueueSignalSemaphoresKHR()?,
        );
        let num_sema_objects = __call
            .count(
                &[
                    Some(sema_objects.len()),
                    sema_payload_list.as_ref().map(|list| list.len()),
                ],
            )?;
        let num_events_in_wait_list = __call.count(&[Some(event_wait_list.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                num_sema_objects,
                __checked::start(sema_objects),
                __checked::start(sema_payload_list.unwrap_or_default()),
                num_events_in_wait_list,
                __checked::start(event_wait_list),
                __checked::one_mut(event),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clGetSemaphoreInfoKHR(
        &self,
        sema_object: cl_semaphore_khr,
        param_name: cl_semaphore_info_khr,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSemaphoreInfoKHR"),
            self.0.clGetSemaphoreInfoKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    sema_object,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clReleaseSemaphoreKHR(
        &self,
        sema_object: cl_semaphore_khr,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clReleaseSemaphoreKHR"),
            self.0.clReleaseSemaphoreKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(sema_object) };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub unsafe fn clRetainSemaphoreKHR(
        &self,
        sema_object: cl_semaphore_khr,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clRetainSemaphoreKHR"),
            self.0.clRetainSemaphoreKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(sema_object) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrSubgroupsFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrSubgroupsFunctions<'a>(&'a KhrSubgroupsFunctions);
impl KhrSubgroupsFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrSubgroupsFunctions<'_> {
        CheckedKhrSubgroupsFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrSubgroupsFunctions<'_> {
    /// Provided by `cl_khr_subgroups`.
    /// Deprecated since OpenCL 2.1.
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfoKHR(
        &self,
        in_kernel: cl_kernel,
        in_device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value: &[u8],
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelSubGroupInfoKHR"),
            self.0.clGetKernelSubGroupInfoKHR()?,
        );
        let input_value_size = __call.count(&[Some(input_value.len())])?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    in_kernel,
                    in_device,
                    param_name,
                    input_value_size,
                    __checked::start(input_value).cast(),
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `KhrSuggestedLocalWorkSizeFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrSuggestedLocalWorkSizeFunctions<'a>(
    &'a KhrSuggestedLocalWorkSizeFunctions,
);
impl KhrSuggestedLocalWorkSizeFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrSuggestedLocalWorkSizeFunctions<'_> {
        CheckedKhrSuggestedLocalWorkSizeFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrSuggestedLocalWorkSizeFunctions<'_> {
    /// Provided by `cl_khr_suggested_local_work_size`.
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSizeKHR(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        global_work_offset: Option<&[usize]>,
        global_work_size: &[usize],
        suggested_local_work_size: &mut [usize],
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetKernelSuggestedLocalWorkSizeKHR"),
            self.0.clGetKernelSuggestedLocalWorkSizeKHR()?,
        );
        let work_dim = __call
            .count(
                &[
                    global_work_offset.as_ref().map(|list| list.len()),
                    Some(global_work_size.len()),
                    Some(suggested_local_work_size.len()),
                ],
            )?;
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                command_queue,
                kernel,
                work_dim,
                __checked::start(global_work_offset.unwrap_or_default()),
                __checked::start(global_work_size),
                __checked::start_mut(suggested_local_work_size),
            )
        };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrTerminateContextFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrTerminateContextFunctions<'a>(&'a KhrTerminateContextFunctions);
impl KhrTerminateContextFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrTerminateContextFunctions<'_> {
        CheckedKhrTerminateContextFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrTerminateContextFunctions<'_> {
    /// Provided by `cl_khr_terminate_context`.
    #[inline]
    pub unsafe fn clTerminateContextKHR(
        &self,
        context: cl_context,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clTerminateContextKHR"),
            self.0.clTerminateContextKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `KhrUnifiedSvmFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedKhrUnifiedSvmFunctions<'a>(&'a KhrUnifiedSvmFunctions);
impl KhrUnifiedSvmFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedKhrUnifiedSvmFunctions<'_> {
        CheckedKhrUnifiedSvmFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedKhrUnifiedSvmFunctions<'_> {
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub unsafe fn clSVMAllocWithPropertiesKHR(
        &self,
        context: cl_context,
        properties: &[cl_svm_alloc_properties_khr],
        svm_type_index: cl_uint,
        size: usize,
    ) -> Result<*mut c_void, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSVMAllocWithPropertiesKHR"),
            self.0.clSVMAllocWithPropertiesKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut errcode_ret: cl_int = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __function(
                context,
                __checked::start_mut(&mut properties),
                svm_type_index,
                size,
                &raw mut errcode_ret,
            )
        };
        __call.made(errcode_ret, __returned as _)?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub unsafe fn clSVMFreeWithPropertiesKHR(
        &self,
        context: cl_context,
        properties: &[cl_svm_free_properties_khr],
        flags: cl_svm_free_flags_khr,
        ptr: *mut c_void,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSVMFreeWithPropertiesKHR"),
            self.0.clSVMFreeWithPropertiesKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(context, __checked::start_mut(&mut properties), flags, ptr)
        };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub unsafe fn clGetSVMPointerInfoKHR(
        &self,
        context: cl_context,
        device: cl_device_id,
        ptr: *const c_void,
        param_name: cl_svm_pointer_info_khr,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSVMPointerInfoKHR"),
            self.0.clGetSVMPointerInfoKHR()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    context,
                    device,
                    ptr,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub unsafe fn clGetSVMSuggestedTypeIndexKHR(
        &self,
        context: cl_context,
        required_capabilities: cl_svm_capabilities_khr,
        desired_capabilities: cl_svm_capabilities_khr,
        properties: &[cl_svm_alloc_properties_khr],
        size: usize,
    ) -> Result<cl_uint, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetSVMSuggestedTypeIndexKHR"),
            self.0.clGetSVMSuggestedTypeIndexKHR()?,
        );
        let mut properties = __checked::terminated(properties);
        let mut suggested_svm_type_index: cl_uint = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                context,
                required_capabilities,
                desired_capabilities,
                __checked::start_mut(&mut properties),
                size,
                &raw mut suggested_svm_type_index,
            )
        };
        __call.status(__status)?;
        Ok(suggested_svm_type_index)
    }
}

/// The functions of `LoaderInfoFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedLoaderInfoFunctions<'a>(&'a LoaderInfoFunctions);
impl LoaderInfoFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedLoaderInfoFunctions<'_> {
        CheckedLoaderInfoFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedLoaderInfoFunctions<'_> {
    /// Provided by `cl_loader_info`.
    #[inline]
    pub unsafe fn clGetICDLoaderInfoOCLICD(
        &self,
        param_name: cl_icdl_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetICDLoaderInfoOCLICD"),
            self.0.clGetICDLoaderInfoOCLICD()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `LoaderLayersFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedLoaderLayersFunctions<'a>(&'a LoaderLayersFunctions);
impl LoaderLayersFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedLoaderLayersFunctions<'_> {
        CheckedLoaderLayersFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedLoaderLayersFunctions<'_> {
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub unsafe fn clDeinitLayer(&self) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clDeinitLayer"),
            self.0.clDeinitLayer()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function() };
        __call.status(__status)?;
        Ok(())
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub unsafe fn clGetLayerInfo(
        &self,
        param_name: cl_layer_info,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetLayerInfo"),
            self.0.clGetLayerInfo()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub unsafe fn clInitLayer(
        &self,
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
    ) -> Result<(cl_uint, *const cl_icd_dispatch), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clInitLayer"),
            self.0.clInitLayer()?,
        );
        let mut num_entries_ret: cl_uint = Default::default();
        let mut layer_dispatch_ret: *const cl_icd_dispatch = Default::default();
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                num_entries,
                target_dispatch,
                &raw mut num_entries_ret,
                &raw mut layer_dispatch_ret,
            )
        };
        __call.status(__status)?;
        Ok((num_entries_ret, layer_dispatch_ret))
    }
    /// Provided by `cl_loader_layers`.
    #[inline]
    pub unsafe fn clInitLayerWithProperties(
        &self,
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        properties: &[cl_layer_properties],
    ) -> Result<(cl_uint, *const cl_icd_dispatch), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clInitLayerWithProperties"),
            self.0.clInitLayerWithProperties()?,
        );
        let mut num_entries_ret: cl_uint = Default::default();
        let mut layer_dispatch_ret: *const cl_icd_dispatch = Default::default();
        let mut properties = __checked::terminated(properties);
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe {
            __function(
                num_entries,
                target_dispatch,
                &raw mut num_entries_ret,
                &raw mut layer_dispatch_ret,
                __checked::start_mut(&mut properties),
            )
        };
        __call.status(__status)?;
        Ok((num_entries_ret, layer_dispatch_ret))
    }
}

/// The functions of `PoclContentSizeFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedPoclContentSizeFunctions<'a>(&'a PoclContentSizeFunctions);
impl PoclContentSizeFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedPoclContentSizeFunctions<'_> {
        CheckedPoclContentSizeFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedPoclContentSizeFunctions<'_> {
    /// Provided by `cl_pocl_content_size`.
    #[inline]
    pub unsafe fn clSetContentSizeBufferPoCL(
        &self,
        buffer: cl_mem,
        content_size_buffer: cl_mem,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetContentSizeBufferPoCL"),
            self.0.clSetContentSizeBufferPoCL()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(buffer, content_size_buffer) };
        __call.status(__status)?;
        Ok(())
    }
}

/// The functions of `QcomExtHostPtrFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedQcomExtHostPtrFunctions<'a>(&'a QcomExtHostPtrFunctions);
impl QcomExtHostPtrFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedQcomExtHostPtrFunctions<'_> {
        CheckedQcomExtHostPtrFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedQcomExtHostPtrFunctions<'_> {
    /// Provided by `cl_qcom_ext_host_ptr`.
    #[inline]
    pub unsafe fn clGetDeviceImageInfoQCOM(
        &self,
        device: cl_device_id,
        image_width: usize,
        image_height: usize,
        image_format: &cl_image_format,
        param_name: cl_image_pitch_info_qcom,
    ) -> Result<__checked::Vec<u8>, __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clGetDeviceImageInfoQCOM"),
            self.0.clGetDeviceImageInfoQCOM()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __returned = unsafe {
            __call
                .bytes(|param_value_size, param_value, param_value_size_ret| __function(
                    device,
                    image_width,
                    image_height,
                    __checked::one(Some(image_format)),
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                ))
        }?;
        Ok(__returned)
    }
}

/// The functions of `QcomPerfHintFunctions` with slices, texts and results.
///
/// # Safety
///
/// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
/// that a command uses after the call has returned must stay valid until it has ended.
#[derive(Clone, Copy, Debug)]
pub struct CheckedQcomPerfHintFunctions<'a>(&'a QcomPerfHintFunctions);
impl QcomPerfHintFunctions {
    /// The same functions in their checked form.
    #[inline]
    pub fn checked(&self) -> CheckedQcomPerfHintFunctions<'_> {
        CheckedQcomPerfHintFunctions(self)
    }
}
#[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
impl CheckedQcomPerfHintFunctions<'_> {
    /// Provided by `cl_qcom_perf_hint`.
    #[inline]
    pub unsafe fn clSetPerfHintQCOM(
        &self,
        context: cl_context,
        perf_hint: cl_perf_hint_qcom,
    ) -> Result<(), __checked::CallError> {
        let (__call, __function) = (
            __checked::Call("clSetPerfHintQCOM"),
            self.0.clSetPerfHintQCOM()?,
        );
        // SAFETY: the lists have their counts, and the caller vouches for the rest.
        let __status = unsafe { __function(context, perf_hint) };
        __call.status(__status)?;
        Ok(())
    }
}
