// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, MissingFunction, clBuildProgram_fn, clCloneKernel_fn,
    clCompileProgram_fn, clCreateBufferWithProperties_fn, clCreateBuffer_fn,
    clCreateCommandQueueWithProperties_fn, clCreateCommandQueue_fn,
    clCreateContextFromType_fn, clCreateContext_fn, clCreateImage2D_fn,
    clCreateImage3D_fn, clCreateImageWithProperties_fn, clCreateImage_fn,
    clCreateKernel_fn, clCreateKernelsInProgram_fn, clCreatePipe_fn,
    clCreateProgramWithBinary_fn, clCreateProgramWithBuiltInKernels_fn,
    clCreateProgramWithIL_fn, clCreateProgramWithSource_fn,
    clCreateSamplerWithProperties_fn, clCreateSampler_fn, clCreateSubBuffer_fn,
    clCreateSubDevices_fn, clCreateUserEvent_fn, clEnqueueBarrierWithWaitList_fn,
    clEnqueueBarrier_fn, clEnqueueCopyBufferRect_fn, clEnqueueCopyBufferToImage_fn,
    clEnqueueCopyBuffer_fn, clEnqueueCopyImageToBuffer_fn, clEnqueueCopyImage_fn,
    clEnqueueFillBuffer_fn, clEnqueueFillImage_fn, clEnqueueMapBuffer_fn,
    clEnqueueMapImage_fn, clEnqueueMarkerWithWaitList_fn, clEnqueueMarker_fn,
    clEnqueueMigrateMemObjects_fn, clEnqueueNDRangeKernel_fn, clEnqueueNativeKernel_fn,
    clEnqueueReadBufferRect_fn, clEnqueueReadBuffer_fn, clEnqueueReadImage_fn,
    clEnqueueSVMFree_fn, clEnqueueSVMMap_fn, clEnqueueSVMMemFill_fn,
    clEnqueueSVMMemcpy_fn, clEnqueueSVMMigrateMem_fn, clEnqueueSVMUnmap_fn,
    clEnqueueTask_fn, clEnqueueUnmapMemObject_fn, clEnqueueWaitForEvents_fn,
    clEnqueueWriteBufferRect_fn, clEnqueueWriteBuffer_fn, clEnqueueWriteImage_fn,
    clFinish_fn, clFlush_fn, clGetCommandQueueInfo_fn, clGetContextInfo_fn,
    clGetDeviceAndHostTimer_fn, clGetDeviceIDs_fn, clGetDeviceInfo_fn, clGetEventInfo_fn,
    clGetEventProfilingInfo_fn, clGetExtensionFunctionAddressForPlatform_fn,
    clGetExtensionFunctionAddress_fn, clGetHostTimer_fn, clGetImageInfo_fn,
    clGetKernelArgInfo_fn, clGetKernelInfo_fn, clGetKernelSubGroupInfo_fn,
    clGetKernelSuggestedLocalWorkSize_fn, clGetKernelWorkGroupInfo_fn,
    clGetMemObjectInfo_fn, clGetPipeInfo_fn, clGetPlatformIDs_fn, clGetPlatformInfo_fn,
    clGetProgramBuildInfo_fn, clGetProgramInfo_fn, clGetSamplerInfo_fn,
    clGetSupportedImageFormats_fn, clLinkProgram_fn, clReleaseCommandQueue_fn,
    clReleaseContext_fn, clReleaseDevice_fn, clReleaseEvent_fn, clReleaseKernel_fn,
    clReleaseMemObject_fn, clReleaseProgram_fn, clReleaseSampler_fn,
    clRetainCommandQueue_fn, clRetainContext_fn, clRetainDevice_fn, clRetainEvent_fn,
    clRetainKernel_fn, clRetainMemObject_fn, clRetainProgram_fn, clRetainSampler_fn,
    clSVMAlloc_fn, clSVMFree_fn, clSetCommandQueueProperty_fn,
    clSetContextDestructorCallback_fn, clSetDefaultDeviceCommandQueue_fn,
    clSetEventCallback_fn, clSetKernelArgSVMPointer_fn, clSetKernelArg_fn,
    clSetKernelExecInfo_fn, clSetMemObjectDestructorCallback_fn,
    clSetProgramReleaseCallback_fn, clSetProgramSpecializationConstant_fn,
    clSetUserEventStatus_fn, clUnloadCompiler_fn, clUnloadPlatformCompiler_fn,
    clWaitForEvents_fn, cl_version,
};

/// The functions of every OpenCL version, each of which may be missing.
#[derive(Clone, Copy, Default)]
pub struct CoreFunctions {
    clUnloadCompiler: Option<clUnloadCompiler_fn>,
    clGetPlatformIDs: Option<clGetPlatformIDs_fn>,
    clGetPlatformInfo: Option<clGetPlatformInfo_fn>,
    clGetDeviceIDs: Option<clGetDeviceIDs_fn>,
    clGetDeviceInfo: Option<clGetDeviceInfo_fn>,
    clCreateContext: Option<clCreateContext_fn>,
    clCreateContextFromType: Option<clCreateContextFromType_fn>,
    clRetainContext: Option<clRetainContext_fn>,
    clReleaseContext: Option<clReleaseContext_fn>,
    clGetContextInfo: Option<clGetContextInfo_fn>,
    clRetainCommandQueue: Option<clRetainCommandQueue_fn>,
    clReleaseCommandQueue: Option<clReleaseCommandQueue_fn>,
    clGetCommandQueueInfo: Option<clGetCommandQueueInfo_fn>,
    clCreateBuffer: Option<clCreateBuffer_fn>,
    clRetainMemObject: Option<clRetainMemObject_fn>,
    clReleaseMemObject: Option<clReleaseMemObject_fn>,
    clGetSupportedImageFormats: Option<clGetSupportedImageFormats_fn>,
    clGetMemObjectInfo: Option<clGetMemObjectInfo_fn>,
    clGetImageInfo: Option<clGetImageInfo_fn>,
    clRetainSampler: Option<clRetainSampler_fn>,
    clReleaseSampler: Option<clReleaseSampler_fn>,
    clGetSamplerInfo: Option<clGetSamplerInfo_fn>,
    clCreateProgramWithSource: Option<clCreateProgramWithSource_fn>,
    clCreateProgramWithBinary: Option<clCreateProgramWithBinary_fn>,
    clRetainProgram: Option<clRetainProgram_fn>,
    clReleaseProgram: Option<clReleaseProgram_fn>,
    clBuildProgram: Option<clBuildProgram_fn>,
    clGetProgramInfo: Option<clGetProgramInfo_fn>,
    clGetProgramBuildInfo: Option<clGetProgramBuildInfo_fn>,
    clCreateKernel: Option<clCreateKernel_fn>,
    clCreateKernelsInProgram: Option<clCreateKernelsInProgram_fn>,
    clRetainKernel: Option<clRetainKernel_fn>,
    clReleaseKernel: Option<clReleaseKernel_fn>,
    clSetKernelArg: Option<clSetKernelArg_fn>,
    clGetKernelInfo: Option<clGetKernelInfo_fn>,
    clGetKernelWorkGroupInfo: Option<clGetKernelWorkGroupInfo_fn>,
    clWaitForEvents: Option<clWaitForEvents_fn>,
    clGetEventInfo: Option<clGetEventInfo_fn>,
    clRetainEvent: Option<clRetainEvent_fn>,
    clReleaseEvent: Option<clReleaseEvent_fn>,
    clGetEventProfilingInfo: Option<clGetEventProfilingInfo_fn>,
    clFlush: Option<clFlush_fn>,
    clFinish: Option<clFinish_fn>,
    clEnqueueReadBuffer: Option<clEnqueueReadBuffer_fn>,
    clEnqueueWriteBuffer: Option<clEnqueueWriteBuffer_fn>,
    clEnqueueCopyBuffer: Option<clEnqueueCopyBuffer_fn>,
    clEnqueueReadImage: Option<clEnqueueReadImage_fn>,
    clEnqueueWriteImage: Option<clEnqueueWriteImage_fn>,
    clEnqueueCopyImage: Option<clEnqueueCopyImage_fn>,
    clEnqueueCopyImageToBuffer: Option<clEnqueueCopyImageToBuffer_fn>,
    clEnqueueCopyBufferToImage: Option<clEnqueueCopyBufferToImage_fn>,
    clEnqueueMapBuffer: Option<clEnqueueMapBuffer_fn>,
    clEnqueueMapImage: Option<clEnqueueMapImage_fn>,
    clEnqueueUnmapMemObject: Option<clEnqueueUnmapMemObject_fn>,
    clEnqueueNDRangeKernel: Option<clEnqueueNDRangeKernel_fn>,
    clEnqueueNativeKernel: Option<clEnqueueNativeKernel_fn>,
    clSetCommandQueueProperty: Option<clSetCommandQueueProperty_fn>,
    clCreateImage2D: Option<clCreateImage2D_fn>,
    clCreateImage3D: Option<clCreateImage3D_fn>,
    clEnqueueMarker: Option<clEnqueueMarker_fn>,
    clEnqueueWaitForEvents: Option<clEnqueueWaitForEvents_fn>,
    clEnqueueBarrier: Option<clEnqueueBarrier_fn>,
    clGetExtensionFunctionAddress: Option<clGetExtensionFunctionAddress_fn>,
    clCreateCommandQueue: Option<clCreateCommandQueue_fn>,
    clCreateSampler: Option<clCreateSampler_fn>,
    clEnqueueTask: Option<clEnqueueTask_fn>,
    clCreateSubBuffer: Option<clCreateSubBuffer_fn>,
    clSetMemObjectDestructorCallback: Option<clSetMemObjectDestructorCallback_fn>,
    clCreateUserEvent: Option<clCreateUserEvent_fn>,
    clSetUserEventStatus: Option<clSetUserEventStatus_fn>,
    clSetEventCallback: Option<clSetEventCallback_fn>,
    clEnqueueReadBufferRect: Option<clEnqueueReadBufferRect_fn>,
    clEnqueueWriteBufferRect: Option<clEnqueueWriteBufferRect_fn>,
    clEnqueueCopyBufferRect: Option<clEnqueueCopyBufferRect_fn>,
    clCreateSubDevices: Option<clCreateSubDevices_fn>,
    clRetainDevice: Option<clRetainDevice_fn>,
    clReleaseDevice: Option<clReleaseDevice_fn>,
    clCreateImage: Option<clCreateImage_fn>,
    clCreateProgramWithBuiltInKernels: Option<clCreateProgramWithBuiltInKernels_fn>,
    clCompileProgram: Option<clCompileProgram_fn>,
    clLinkProgram: Option<clLinkProgram_fn>,
    clUnloadPlatformCompiler: Option<clUnloadPlatformCompiler_fn>,
    clGetKernelArgInfo: Option<clGetKernelArgInfo_fn>,
    clEnqueueFillBuffer: Option<clEnqueueFillBuffer_fn>,
    clEnqueueFillImage: Option<clEnqueueFillImage_fn>,
    clEnqueueMigrateMemObjects: Option<clEnqueueMigrateMemObjects_fn>,
    clEnqueueMarkerWithWaitList: Option<clEnqueueMarkerWithWaitList_fn>,
    clEnqueueBarrierWithWaitList: Option<clEnqueueBarrierWithWaitList_fn>,
    clGetExtensionFunctionAddressForPlatform: Option<
        clGetExtensionFunctionAddressForPlatform_fn,
    >,
    clCreateCommandQueueWithProperties: Option<clCreateCommandQueueWithProperties_fn>,
    clCreatePipe: Option<clCreatePipe_fn>,
    clGetPipeInfo: Option<clGetPipeInfo_fn>,
    clSVMAlloc: Option<clSVMAlloc_fn>,
    clSVMFree: Option<clSVMFree_fn>,
    clCreateSamplerWithProperties: Option<clCreateSamplerWithProperties_fn>,
    clSetKernelArgSVMPointer: Option<clSetKernelArgSVMPointer_fn>,
    clSetKernelExecInfo: Option<clSetKernelExecInfo_fn>,
    clEnqueueSVMFree: Option<clEnqueueSVMFree_fn>,
    clEnqueueSVMMemcpy: Option<clEnqueueSVMMemcpy_fn>,
    clEnqueueSVMMemFill: Option<clEnqueueSVMMemFill_fn>,
    clEnqueueSVMMap: Option<clEnqueueSVMMap_fn>,
    clEnqueueSVMUnmap: Option<clEnqueueSVMUnmap_fn>,
    clSetDefaultDeviceCommandQueue: Option<clSetDefaultDeviceCommandQueue_fn>,
    clGetDeviceAndHostTimer: Option<clGetDeviceAndHostTimer_fn>,
    clGetHostTimer: Option<clGetHostTimer_fn>,
    clCreateProgramWithIL: Option<clCreateProgramWithIL_fn>,
    clCloneKernel: Option<clCloneKernel_fn>,
    clGetKernelSubGroupInfo: Option<clGetKernelSubGroupInfo_fn>,
    clEnqueueSVMMigrateMem: Option<clEnqueueSVMMigrateMem_fn>,
    clSetProgramSpecializationConstant: Option<clSetProgramSpecializationConstant_fn>,
    clSetProgramReleaseCallback: Option<clSetProgramReleaseCallback_fn>,
    clSetContextDestructorCallback: Option<clSetContextDestructorCallback_fn>,
    clCreateBufferWithProperties: Option<clCreateBufferWithProperties_fn>,
    clCreateImageWithProperties: Option<clCreateImageWithProperties_fn>,
    clGetKernelSuggestedLocalWorkSize: Option<clGetKernelSuggestedLocalWorkSize_fn>,
}

impl CoreFunctions {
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
                clUnloadCompiler: core::mem::transmute(resolve(c"clUnloadCompiler")),
                clGetPlatformIDs: core::mem::transmute(resolve(c"clGetPlatformIDs")),
                clGetPlatformInfo: core::mem::transmute(resolve(c"clGetPlatformInfo")),
                clGetDeviceIDs: core::mem::transmute(resolve(c"clGetDeviceIDs")),
                clGetDeviceInfo: core::mem::transmute(resolve(c"clGetDeviceInfo")),
                clCreateContext: core::mem::transmute(resolve(c"clCreateContext")),
                clCreateContextFromType: core::mem::transmute(
                    resolve(c"clCreateContextFromType"),
                ),
                clRetainContext: core::mem::transmute(resolve(c"clRetainContext")),
                clReleaseContext: core::mem::transmute(resolve(c"clReleaseContext")),
                clGetContextInfo: core::mem::transmute(resolve(c"clGetContextInfo")),
                clRetainCommandQueue: core::mem::transmute(
                    resolve(c"clRetainCommandQueue"),
                ),
                clReleaseCommandQueue: core::mem::transmute(
                    resolve(c"clReleaseCommandQueue"),
                ),
                clGetCommandQueueInfo: core::mem::transmute(
                    resolve(c"clGetCommandQueueInfo"),
                ),
                clCreateBuffer: core::mem::transmute(resolve(c"clCreateBuffer")),
                clRetainMemObject: core::mem::transmute(resolve(c"clRetainMemObject")),
                clReleaseMemObject: core::mem::transmute(resolve(c"clReleaseMemObject")),
                clGetSupportedImageFormats: core::mem::transmute(
                    resolve(c"clGetSupportedImageFormats"),
                ),
                clGetMemObjectInfo: core::mem::transmute(resolve(c"clGetMemObjectInfo")),
                clGetImageInfo: core::mem::transmute(resolve(c"clGetImageInfo")),
                clRetainSampler: core::mem::transmute(resolve(c"clRetainSampler")),
                clReleaseSampler: core::mem::transmute(resolve(c"clReleaseSampler")),
                clGetSamplerInfo: core::mem::transmute(resolve(c"clGetSamplerInfo")),
                clCreateProgramWithSource: core::mem::transmute(
                    resolve(c"clCreateProgramWithSource"),
                ),
                clCreateProgramWithBinary: core::mem::transmute(
                    resolve(c"clCreateProgramWithBinary"),
                ),
                clRetainProgram: core::mem::transmute(resolve(c"clRetainProgram")),
                clReleaseProgram: core::mem::transmute(resolve(c"clReleaseProgram")),
                clBuildProgram: core::mem::transmute(resolve(c"clBuildProgram")),
                clGetProgramInfo: core::mem::transmute(resolve(c"clGetProgramInfo")),
                clGetProgramBuildInfo: core::mem::transmute(
                    resolve(c"clGetProgramBuildInfo"),
                ),
                clCreateKernel: core::mem::transmute(resolve(c"clCreateKernel")),
                clCreateKernelsInProgram: core::mem::transmute(
                    resolve(c"clCreateKernelsInProgram"),
                ),
                clRetainKernel: core::mem::transmute(resolve(c"clRetainKernel")),
                clReleaseKernel: core::mem::transmute(resolve(c"clReleaseKernel")),
                clSetKernelArg: core::mem::transmute(resolve(c"clSetKernelArg")),
                clGetKernelInfo: core::mem::transmute(resolve(c"clGetKernelInfo")),
                clGetKernelWorkGroupInfo: core::mem::transmute(
                    resolve(c"clGetKernelWorkGroupInfo"),
                ),
                clWaitForEvents: core::mem::transmute(resolve(c"clWaitForEvents")),
                clGetEventInfo: core::mem::transmute(resolve(c"clGetEventInfo")),
                clRetainEvent: core::mem::transmute(resolve(c"clRetainEvent")),
                clReleaseEvent: core::mem::transmute(resolve(c"clReleaseEvent")),
                clGetEventProfilingInfo: core::mem::transmute(
                    resolve(c"clGetEventProfilingInfo"),
                ),
                clFlush: core::mem::transmute(resolve(c"clFlush")),
                clFinish: core::mem::transmute(resolve(c"clFinish")),
                clEnqueueReadBuffer: core::mem::transmute(
                    resolve(c"clEnqueueReadBuffer"),
                ),
                clEnqueueWriteBuffer: core::mem::transmute(
                    resolve(c"clEnqueueWriteBuffer"),
                ),
                clEnqueueCopyBuffer: core::mem::transmute(
                    resolve(c"clEnqueueCopyBuffer"),
                ),
                clEnqueueReadImage: core::mem::transmute(resolve(c"clEnqueueReadImage")),
                clEnqueueWriteImage: core::mem::transmute(
                    resolve(c"clEnqueueWriteImage"),
                ),
                clEnqueueCopyImage: core::mem::transmute(resolve(c"clEnqueueCopyImage")),
                clEnqueueCopyImageToBuffer: core::mem::transmute(
                    resolve(c"clEnqueueCopyImageToBuffer"),
                ),
                clEnqueueCopyBufferToImage: core::mem::transmute(
                    resolve(c"clEnqueueCopyBufferToImage"),
                ),
                clEnqueueMapBuffer: core::mem::transmute(resolve(c"clEnqueueMapBuffer")),
                clEnqueueMapImage: core::mem::transmute(resolve(c"clEnqueueMapImage")),
                clEnqueueUnmapMemObject: core::mem::transmute(
                    resolve(c"clEnqueueUnmapMemObject"),
                ),
                clEnqueueNDRangeKernel: core::mem::transmute(
                    resolve(c"clEnqueueNDRangeKernel"),
                ),
                clEnqueueNativeKernel: core::mem::transmute(
                    resolve(c"clEnqueueNativeKernel"),
                ),
                clSetCommandQueueProperty: core::mem::transmute(
                    resolve(c"clSetCommandQueueProperty"),
                ),
                clCreateImage2D: core::mem::transmute(resolve(c"clCreateImage2D")),
                clCreateImage3D: core::mem::transmute(resolve(c"clCreateImage3D")),
                clEnqueueMarker: core::mem::transmute(resolve(c"clEnqueueMarker")),
                clEnqueueWaitForEvents: core::mem::transmute(
                    resolve(c"clEnqueueWaitForEvents"),
                ),
                clEnqueueBarrier: core::mem::transmute(resolve(c"clEnqueueBarrier")),
                clGetExtensionFunctionAddress: core::mem::transmute(
                    resolve(c"clGetExtensionFunctionAddress"),
                ),
                clCreateCommandQueue: core::mem::transmute(
                    resolve(c"clCreateCommandQueue"),
                ),
                clCreateSampler: core::mem::transmute(resolve(c"clCreateSampler")),
                clEnqueueTask: core::mem::transmute(resolve(c"clEnqueueTask")),
                clCreateSubBuffer: core::mem::transmute(resolve(c"clCreateSubBuffer")),
                clSetMemObjectDestructorCallback: core::mem::transmute(
                    resolve(c"clSetMemObjectDestructorCallback"),
                ),
                clCreateUserEvent: core::mem::transmute(resolve(c"clCreateUserEvent")),
                clSetUserEventStatus: core::mem::transmute(
                    resolve(c"clSetUserEventStatus"),
                ),
                clSetEventCallback: core::mem::transmute(resolve(c"clSetEventCallback")),
                clEnqueueReadBufferRect: core::mem::transmute(
                    resolve(c"clEnqueueReadBufferRect"),
                ),
                clEnqueueWriteBufferRect: core::mem::transmute(
                    resolve(c"clEnqueueWriteBufferRect"),
                ),
                clEnqueueCopyBufferRect: core::mem::transmute(
                    resolve(c"clEnqueueCopyBufferRect"),
                ),
                clCreateSubDevices: core::mem::transmute(resolve(c"clCreateSubDevices")),
                clRetainDevice: core::mem::transmute(resolve(c"clRetainDevice")),
                clReleaseDevice: core::mem::transmute(resolve(c"clReleaseDevice")),
                clCreateImage: core::mem::transmute(resolve(c"clCreateImage")),
                clCreateProgramWithBuiltInKernels: core::mem::transmute(
                    resolve(c"clCreateProgramWithBuiltInKernels"),
                ),
                clCompileProgram: core::mem::transmute(resolve(c"clCompileProgram")),
                clLinkProgram: core::mem::transmute(resolve(c"clLinkProgram")),
                clUnloadPlatformCompiler: core::mem::transmute(
                    resolve(c"clUnloadPlatformCompiler"),
                ),
                clGetKernelArgInfo: core::mem::transmute(resolve(c"clGetKernelArgInfo")),
                clEnqueueFillBuffer: core::mem::transmute(
                    resolve(c"clEnqueueFillBuffer"),
                ),
                clEnqueueFillImage: core::mem::transmute(resolve(c"clEnqueueFillImage")),
                clEnqueueMigrateMemObjects: core::mem::transmute(
                    resolve(c"clEnqueueMigrateMemObjects"),
                ),
                clEnqueueMarkerWithWaitList: core::mem::transmute(
                    resolve(c"clEnqueueMarkerWithWaitList"),
                ),
                clEnqueueBarrierWithWaitList: core::mem::transmute(
                    resolve(c"clEnqueueBarrierWithWaitList"),
                ),
                clGetExtensionFunctionAddressForPlatform: core::mem::transmute(
                    resolve(c"clGetExtensionFunctionAddressForPlatform"),
                ),
                clCreateCommandQueueWithProperties: core::mem::transmute(
                    resolve(c"clCreateCommandQueueWithProperties"),
                ),
                clCreatePipe: core::mem::transmute(resolve(c"clCreatePipe")),
                clGetPipeInfo: core::mem::transmute(resolve(c"clGetPipeInfo")),
                clSVMAlloc: core::mem::transmute(resolve(c"clSVMAlloc")),
                clSVMFree: core::mem::transmute(resolve(c"clSVMFree")),
                clCreateSamplerWithProperties: core::mem::transmute(
                    resolve(c"clCreateSamplerWithProperties"),
                ),
                clSetKernelArgSVMPointer: core::mem::transmute(
                    resolve(c"clSetKernelArgSVMPointer"),
                ),
                clSetKernelExecInfo: core::mem::transmute(
                    resolve(c"clSetKernelExecInfo"),
                ),
                clEnqueueSVMFree: core::mem::transmute(resolve(c"clEnqueueSVMFree")),
                clEnqueueSVMMemcpy: core::mem::transmute(resolve(c"clEnqueueSVMMemcpy")),
                clEnqueueSVMMemFill: core::mem::transmute(
                    resolve(c"clEnqueueSVMMemFill"),
                ),
                clEnqueueSVMMap: core::mem::transmute(resolve(c"clEnqueueSVMMap")),
                clEnqueueSVMUnmap: core::mem::transmute(resolve(c"clEnqueueSVMUnmap")),
                clSetDefaultDeviceCommandQueue: core::mem::transmute(
                    resolve(c"clSetDefaultDeviceCommandQueue"),
                ),
                clGetDeviceAndHostTimer: core::mem::transmute(
                    resolve(c"clGetDeviceAndHostTimer"),
                ),
                clGetHostTimer: core::mem::transmute(resolve(c"clGetHostTimer")),
                clCreateProgramWithIL: core::mem::transmute(
                    resolve(c"clCreateProgramWithIL"),
                ),
                clCloneKernel: core::mem::transmute(resolve(c"clCloneKernel")),
                clGetKernelSubGroupInfo: core::mem::transmute(
                    resolve(c"clGetKernelSubGroupInfo"),
                ),
                clEnqueueSVMMigrateMem: core::mem::transmute(
                    resolve(c"clEnqueueSVMMigrateMem"),
                ),
                clSetProgramSpecializationConstant: core::mem::transmute(
                    resolve(c"clSetProgramSpecializationConstant"),
                ),
                clSetProgramReleaseCallback: core::mem::transmute(
                    resolve(c"clSetProgramReleaseCallback"),
                ),
                clSetContextDestructorCallback: core::mem::transmute(
                    resolve(c"clSetContextDestructorCallback"),
                ),
                clCreateBufferWithProperties: core::mem::transmute(
                    resolve(c"clCreateBufferWithProperties"),
                ),
                clCreateImageWithProperties: core::mem::transmute(
                    resolve(c"clCreateImageWithProperties"),
                ),
                clGetKernelSuggestedLocalWorkSize: core::mem::transmute(
                    resolve(c"clGetKernelSuggestedLocalWorkSize"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(mut self, version: cl_version) -> Self {
        if version < CL_MAKE_VERSION(1, 1, 0) {
            self.clCreateSubBuffer = None;
            self.clSetMemObjectDestructorCallback = None;
            self.clCreateUserEvent = None;
            self.clSetUserEventStatus = None;
            self.clSetEventCallback = None;
            self.clEnqueueReadBufferRect = None;
            self.clEnqueueWriteBufferRect = None;
            self.clEnqueueCopyBufferRect = None;
        }
        if version < CL_MAKE_VERSION(1, 2, 0) {
            self.clCreateSubDevices = None;
            self.clRetainDevice = None;
            self.clReleaseDevice = None;
            self.clCreateImage = None;
            self.clCreateProgramWithBuiltInKernels = None;
            self.clCompileProgram = None;
            self.clLinkProgram = None;
            self.clUnloadPlatformCompiler = None;
            self.clGetKernelArgInfo = None;
            self.clEnqueueFillBuffer = None;
            self.clEnqueueFillImage = None;
            self.clEnqueueMigrateMemObjects = None;
            self.clEnqueueMarkerWithWaitList = None;
            self.clEnqueueBarrierWithWaitList = None;
            self.clGetExtensionFunctionAddressForPlatform = None;
        }
        if version < CL_MAKE_VERSION(2, 0, 0) {
            self.clCreateCommandQueueWithProperties = None;
            self.clCreatePipe = None;
            self.clGetPipeInfo = None;
            self.clSVMAlloc = None;
            self.clSVMFree = None;
            self.clCreateSamplerWithProperties = None;
            self.clSetKernelArgSVMPointer = None;
            self.clSetKernelExecInfo = None;
            self.clEnqueueSVMFree = None;
            self.clEnqueueSVMMemcpy = None;
            self.clEnqueueSVMMemFill = None;
            self.clEnqueueSVMMap = None;
            self.clEnqueueSVMUnmap = None;
        }
        if version < CL_MAKE_VERSION(2, 1, 0) {
            self.clSetDefaultDeviceCommandQueue = None;
            self.clGetDeviceAndHostTimer = None;
            self.clGetHostTimer = None;
            self.clCreateProgramWithIL = None;
            self.clCloneKernel = None;
            self.clGetKernelSubGroupInfo = None;
            self.clEnqueueSVMMigrateMem = None;
        }
        if version < CL_MAKE_VERSION(2, 2, 0) {
            self.clSetProgramSpecializationConstant = None;
            self.clSetProgramReleaseCallback = None;
        }
        if version < CL_MAKE_VERSION(3, 0, 0) {
            self.clSetContextDestructorCallback = None;
            self.clCreateBufferWithProperties = None;
            self.clCreateImageWithProperties = None;
        }
        if version < CL_MAKE_VERSION(3, 1, 0) {
            self.clGetKernelSuggestedLocalWorkSize = None;
        }
        self
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clUnloadCompiler(&self) -> Result<clUnloadCompiler_fn, MissingFunction> {
        self.clUnloadCompiler
            .ok_or(MissingFunction::new("clUnloadCompiler", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetPlatformIDs(&self) -> Result<clGetPlatformIDs_fn, MissingFunction> {
        self.clGetPlatformIDs
            .ok_or(MissingFunction::new("clGetPlatformIDs", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetPlatformInfo(&self) -> Result<clGetPlatformInfo_fn, MissingFunction> {
        self.clGetPlatformInfo
            .ok_or(MissingFunction::new("clGetPlatformInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetDeviceIDs(&self) -> Result<clGetDeviceIDs_fn, MissingFunction> {
        self.clGetDeviceIDs.ok_or(MissingFunction::new("clGetDeviceIDs", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetDeviceInfo(&self) -> Result<clGetDeviceInfo_fn, MissingFunction> {
        self.clGetDeviceInfo.ok_or(MissingFunction::new("clGetDeviceInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateContext(&self) -> Result<clCreateContext_fn, MissingFunction> {
        self.clCreateContext.ok_or(MissingFunction::new("clCreateContext", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateContextFromType(
        &self,
    ) -> Result<clCreateContextFromType_fn, MissingFunction> {
        self.clCreateContextFromType
            .ok_or(MissingFunction::new("clCreateContextFromType", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainContext(&self) -> Result<clRetainContext_fn, MissingFunction> {
        self.clRetainContext.ok_or(MissingFunction::new("clRetainContext", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseContext(&self) -> Result<clReleaseContext_fn, MissingFunction> {
        self.clReleaseContext
            .ok_or(MissingFunction::new("clReleaseContext", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetContextInfo(&self) -> Result<clGetContextInfo_fn, MissingFunction> {
        self.clGetContextInfo
            .ok_or(MissingFunction::new("clGetContextInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainCommandQueue(
        &self,
    ) -> Result<clRetainCommandQueue_fn, MissingFunction> {
        self.clRetainCommandQueue
            .ok_or(MissingFunction::new("clRetainCommandQueue", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseCommandQueue(
        &self,
    ) -> Result<clReleaseCommandQueue_fn, MissingFunction> {
        self.clReleaseCommandQueue
            .ok_or(MissingFunction::new("clReleaseCommandQueue", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetCommandQueueInfo(
        &self,
    ) -> Result<clGetCommandQueueInfo_fn, MissingFunction> {
        self.clGetCommandQueueInfo
            .ok_or(MissingFunction::new("clGetCommandQueueInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateBuffer(&self) -> Result<clCreateBuffer_fn, MissingFunction> {
        self.clCreateBuffer.ok_or(MissingFunction::new("clCreateBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainMemObject(&self) -> Result<clRetainMemObject_fn, MissingFunction> {
        self.clRetainMemObject
            .ok_or(MissingFunction::new("clRetainMemObject", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseMemObject(&self) -> Result<clReleaseMemObject_fn, MissingFunction> {
        self.clReleaseMemObject
            .ok_or(MissingFunction::new("clReleaseMemObject", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetSupportedImageFormats(
        &self,
    ) -> Result<clGetSupportedImageFormats_fn, MissingFunction> {
        self.clGetSupportedImageFormats
            .ok_or(MissingFunction::new("clGetSupportedImageFormats", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetMemObjectInfo(&self) -> Result<clGetMemObjectInfo_fn, MissingFunction> {
        self.clGetMemObjectInfo
            .ok_or(MissingFunction::new("clGetMemObjectInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetImageInfo(&self) -> Result<clGetImageInfo_fn, MissingFunction> {
        self.clGetImageInfo.ok_or(MissingFunction::new("clGetImageInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainSampler(&self) -> Result<clRetainSampler_fn, MissingFunction> {
        self.clRetainSampler.ok_or(MissingFunction::new("clRetainSampler", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseSampler(&self) -> Result<clReleaseSampler_fn, MissingFunction> {
        self.clReleaseSampler
            .ok_or(MissingFunction::new("clReleaseSampler", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetSamplerInfo(&self) -> Result<clGetSamplerInfo_fn, MissingFunction> {
        self.clGetSamplerInfo
            .ok_or(MissingFunction::new("clGetSamplerInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateProgramWithSource(
        &self,
    ) -> Result<clCreateProgramWithSource_fn, MissingFunction> {
        self.clCreateProgramWithSource
            .ok_or(MissingFunction::new("clCreateProgramWithSource", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateProgramWithBinary(
        &self,
    ) -> Result<clCreateProgramWithBinary_fn, MissingFunction> {
        self.clCreateProgramWithBinary
            .ok_or(MissingFunction::new("clCreateProgramWithBinary", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainProgram(&self) -> Result<clRetainProgram_fn, MissingFunction> {
        self.clRetainProgram.ok_or(MissingFunction::new("clRetainProgram", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseProgram(&self) -> Result<clReleaseProgram_fn, MissingFunction> {
        self.clReleaseProgram
            .ok_or(MissingFunction::new("clReleaseProgram", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clBuildProgram(&self) -> Result<clBuildProgram_fn, MissingFunction> {
        self.clBuildProgram.ok_or(MissingFunction::new("clBuildProgram", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetProgramInfo(&self) -> Result<clGetProgramInfo_fn, MissingFunction> {
        self.clGetProgramInfo
            .ok_or(MissingFunction::new("clGetProgramInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetProgramBuildInfo(
        &self,
    ) -> Result<clGetProgramBuildInfo_fn, MissingFunction> {
        self.clGetProgramBuildInfo
            .ok_or(MissingFunction::new("clGetProgramBuildInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateKernel(&self) -> Result<clCreateKernel_fn, MissingFunction> {
        self.clCreateKernel.ok_or(MissingFunction::new("clCreateKernel", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clCreateKernelsInProgram(
        &self,
    ) -> Result<clCreateKernelsInProgram_fn, MissingFunction> {
        self.clCreateKernelsInProgram
            .ok_or(MissingFunction::new("clCreateKernelsInProgram", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainKernel(&self) -> Result<clRetainKernel_fn, MissingFunction> {
        self.clRetainKernel.ok_or(MissingFunction::new("clRetainKernel", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseKernel(&self) -> Result<clReleaseKernel_fn, MissingFunction> {
        self.clReleaseKernel.ok_or(MissingFunction::new("clReleaseKernel", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clSetKernelArg(&self) -> Result<clSetKernelArg_fn, MissingFunction> {
        self.clSetKernelArg.ok_or(MissingFunction::new("clSetKernelArg", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetKernelInfo(&self) -> Result<clGetKernelInfo_fn, MissingFunction> {
        self.clGetKernelInfo.ok_or(MissingFunction::new("clGetKernelInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetKernelWorkGroupInfo(
        &self,
    ) -> Result<clGetKernelWorkGroupInfo_fn, MissingFunction> {
        self.clGetKernelWorkGroupInfo
            .ok_or(MissingFunction::new("clGetKernelWorkGroupInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clWaitForEvents(&self) -> Result<clWaitForEvents_fn, MissingFunction> {
        self.clWaitForEvents.ok_or(MissingFunction::new("clWaitForEvents", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetEventInfo(&self) -> Result<clGetEventInfo_fn, MissingFunction> {
        self.clGetEventInfo.ok_or(MissingFunction::new("clGetEventInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clRetainEvent(&self) -> Result<clRetainEvent_fn, MissingFunction> {
        self.clRetainEvent.ok_or(MissingFunction::new("clRetainEvent", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clReleaseEvent(&self) -> Result<clReleaseEvent_fn, MissingFunction> {
        self.clReleaseEvent.ok_or(MissingFunction::new("clReleaseEvent", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clGetEventProfilingInfo(
        &self,
    ) -> Result<clGetEventProfilingInfo_fn, MissingFunction> {
        self.clGetEventProfilingInfo
            .ok_or(MissingFunction::new("clGetEventProfilingInfo", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clFlush(&self) -> Result<clFlush_fn, MissingFunction> {
        self.clFlush.ok_or(MissingFunction::new("clFlush", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clFinish(&self) -> Result<clFinish_fn, MissingFunction> {
        self.clFinish.ok_or(MissingFunction::new("clFinish", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueReadBuffer(
        &self,
    ) -> Result<clEnqueueReadBuffer_fn, MissingFunction> {
        self.clEnqueueReadBuffer
            .ok_or(MissingFunction::new("clEnqueueReadBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueWriteBuffer(
        &self,
    ) -> Result<clEnqueueWriteBuffer_fn, MissingFunction> {
        self.clEnqueueWriteBuffer
            .ok_or(MissingFunction::new("clEnqueueWriteBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueCopyBuffer(
        &self,
    ) -> Result<clEnqueueCopyBuffer_fn, MissingFunction> {
        self.clEnqueueCopyBuffer
            .ok_or(MissingFunction::new("clEnqueueCopyBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueReadImage(&self) -> Result<clEnqueueReadImage_fn, MissingFunction> {
        self.clEnqueueReadImage
            .ok_or(MissingFunction::new("clEnqueueReadImage", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueWriteImage(
        &self,
    ) -> Result<clEnqueueWriteImage_fn, MissingFunction> {
        self.clEnqueueWriteImage
            .ok_or(MissingFunction::new("clEnqueueWriteImage", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueCopyImage(&self) -> Result<clEnqueueCopyImage_fn, MissingFunction> {
        self.clEnqueueCopyImage
            .ok_or(MissingFunction::new("clEnqueueCopyImage", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueCopyImageToBuffer(
        &self,
    ) -> Result<clEnqueueCopyImageToBuffer_fn, MissingFunction> {
        self.clEnqueueCopyImageToBuffer
            .ok_or(MissingFunction::new("clEnqueueCopyImageToBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueCopyBufferToImage(
        &self,
    ) -> Result<clEnqueueCopyBufferToImage_fn, MissingFunction> {
        self.clEnqueueCopyBufferToImage
            .ok_or(MissingFunction::new("clEnqueueCopyBufferToImage", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueMapBuffer(&self) -> Result<clEnqueueMapBuffer_fn, MissingFunction> {
        self.clEnqueueMapBuffer
            .ok_or(MissingFunction::new("clEnqueueMapBuffer", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueMapImage(&self) -> Result<clEnqueueMapImage_fn, MissingFunction> {
        self.clEnqueueMapImage
            .ok_or(MissingFunction::new("clEnqueueMapImage", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueUnmapMemObject(
        &self,
    ) -> Result<clEnqueueUnmapMemObject_fn, MissingFunction> {
        self.clEnqueueUnmapMemObject
            .ok_or(MissingFunction::new("clEnqueueUnmapMemObject", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueNDRangeKernel(
        &self,
    ) -> Result<clEnqueueNDRangeKernel_fn, MissingFunction> {
        self.clEnqueueNDRangeKernel
            .ok_or(MissingFunction::new("clEnqueueNDRangeKernel", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    #[inline]
    pub fn clEnqueueNativeKernel(
        &self,
    ) -> Result<clEnqueueNativeKernel_fn, MissingFunction> {
        self.clEnqueueNativeKernel
            .ok_or(MissingFunction::new("clEnqueueNativeKernel", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.1.
    #[inline]
    pub fn clSetCommandQueueProperty(
        &self,
    ) -> Result<clSetCommandQueueProperty_fn, MissingFunction> {
        self.clSetCommandQueueProperty
            .ok_or(MissingFunction::new("clSetCommandQueueProperty", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clCreateImage2D(&self) -> Result<clCreateImage2D_fn, MissingFunction> {
        self.clCreateImage2D.ok_or(MissingFunction::new("clCreateImage2D", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clCreateImage3D(&self) -> Result<clCreateImage3D_fn, MissingFunction> {
        self.clCreateImage3D.ok_or(MissingFunction::new("clCreateImage3D", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clEnqueueMarker(&self) -> Result<clEnqueueMarker_fn, MissingFunction> {
        self.clEnqueueMarker.ok_or(MissingFunction::new("clEnqueueMarker", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clEnqueueWaitForEvents(
        &self,
    ) -> Result<clEnqueueWaitForEvents_fn, MissingFunction> {
        self.clEnqueueWaitForEvents
            .ok_or(MissingFunction::new("clEnqueueWaitForEvents", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clEnqueueBarrier(&self) -> Result<clEnqueueBarrier_fn, MissingFunction> {
        self.clEnqueueBarrier
            .ok_or(MissingFunction::new("clEnqueueBarrier", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 1.2.
    #[inline]
    pub fn clGetExtensionFunctionAddress(
        &self,
    ) -> Result<clGetExtensionFunctionAddress_fn, MissingFunction> {
        self.clGetExtensionFunctionAddress
            .ok_or(MissingFunction::new("clGetExtensionFunctionAddress", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub fn clCreateCommandQueue(
        &self,
    ) -> Result<clCreateCommandQueue_fn, MissingFunction> {
        self.clCreateCommandQueue
            .ok_or(MissingFunction::new("clCreateCommandQueue", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub fn clCreateSampler(&self) -> Result<clCreateSampler_fn, MissingFunction> {
        self.clCreateSampler.ok_or(MissingFunction::new("clCreateSampler", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.0.
    /// Deprecated since OpenCL 2.0.
    #[inline]
    pub fn clEnqueueTask(&self) -> Result<clEnqueueTask_fn, MissingFunction> {
        self.clEnqueueTask.ok_or(MissingFunction::new("clEnqueueTask", "OpenCL 1.0"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clCreateSubBuffer(&self) -> Result<clCreateSubBuffer_fn, MissingFunction> {
        self.clCreateSubBuffer
            .ok_or(MissingFunction::new("clCreateSubBuffer", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clSetMemObjectDestructorCallback(
        &self,
    ) -> Result<clSetMemObjectDestructorCallback_fn, MissingFunction> {
        self.clSetMemObjectDestructorCallback
            .ok_or(
                MissingFunction::new("clSetMemObjectDestructorCallback", "OpenCL 1.1"),
            )
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clCreateUserEvent(&self) -> Result<clCreateUserEvent_fn, MissingFunction> {
        self.clCreateUserEvent
            .ok_or(MissingFunction::new("clCreateUserEvent", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clSetUserEventStatus(
        &self,
    ) -> Result<clSetUserEventStatus_fn, MissingFunction> {
        self.clSetUserEventStatus
            .ok_or(MissingFunction::new("clSetUserEventStatus", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clSetEventCallback(&self) -> Result<clSetEventCallback_fn, MissingFunction> {
        self.clSetEventCallback
            .ok_or(MissingFunction::new("clSetEventCallback", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clEnqueueReadBufferRect(
        &self,
    ) -> Result<clEnqueueReadBufferRect_fn, MissingFunction> {
        self.clEnqueueReadBufferRect
            .ok_or(MissingFunction::new("clEnqueueReadBufferRect", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clEnqueueWriteBufferRect(
        &self,
    ) -> Result<clEnqueueWriteBufferRect_fn, MissingFunction> {
        self.clEnqueueWriteBufferRect
            .ok_or(MissingFunction::new("clEnqueueWriteBufferRect", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.1.
    #[inline]
    pub fn clEnqueueCopyBufferRect(
        &self,
    ) -> Result<clEnqueueCopyBufferRect_fn, MissingFunction> {
        self.clEnqueueCopyBufferRect
            .ok_or(MissingFunction::new("clEnqueueCopyBufferRect", "OpenCL 1.1"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clCreateSubDevices(&self) -> Result<clCreateSubDevices_fn, MissingFunction> {
        self.clCreateSubDevices
            .ok_or(MissingFunction::new("clCreateSubDevices", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clRetainDevice(&self) -> Result<clRetainDevice_fn, MissingFunction> {
        self.clRetainDevice.ok_or(MissingFunction::new("clRetainDevice", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clReleaseDevice(&self) -> Result<clReleaseDevice_fn, MissingFunction> {
        self.clReleaseDevice.ok_or(MissingFunction::new("clReleaseDevice", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clCreateImage(&self) -> Result<clCreateImage_fn, MissingFunction> {
        self.clCreateImage.ok_or(MissingFunction::new("clCreateImage", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clCreateProgramWithBuiltInKernels(
        &self,
    ) -> Result<clCreateProgramWithBuiltInKernels_fn, MissingFunction> {
        self.clCreateProgramWithBuiltInKernels
            .ok_or(
                MissingFunction::new("clCreateProgramWithBuiltInKernels", "OpenCL 1.2"),
            )
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clCompileProgram(&self) -> Result<clCompileProgram_fn, MissingFunction> {
        self.clCompileProgram
            .ok_or(MissingFunction::new("clCompileProgram", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clLinkProgram(&self) -> Result<clLinkProgram_fn, MissingFunction> {
        self.clLinkProgram.ok_or(MissingFunction::new("clLinkProgram", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clUnloadPlatformCompiler(
        &self,
    ) -> Result<clUnloadPlatformCompiler_fn, MissingFunction> {
        self.clUnloadPlatformCompiler
            .ok_or(MissingFunction::new("clUnloadPlatformCompiler", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clGetKernelArgInfo(&self) -> Result<clGetKernelArgInfo_fn, MissingFunction> {
        self.clGetKernelArgInfo
            .ok_or(MissingFunction::new("clGetKernelArgInfo", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clEnqueueFillBuffer(
        &self,
    ) -> Result<clEnqueueFillBuffer_fn, MissingFunction> {
        self.clEnqueueFillBuffer
            .ok_or(MissingFunction::new("clEnqueueFillBuffer", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clEnqueueFillImage(&self) -> Result<clEnqueueFillImage_fn, MissingFunction> {
        self.clEnqueueFillImage
            .ok_or(MissingFunction::new("clEnqueueFillImage", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clEnqueueMigrateMemObjects(
        &self,
    ) -> Result<clEnqueueMigrateMemObjects_fn, MissingFunction> {
        self.clEnqueueMigrateMemObjects
            .ok_or(MissingFunction::new("clEnqueueMigrateMemObjects", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clEnqueueMarkerWithWaitList(
        &self,
    ) -> Result<clEnqueueMarkerWithWaitList_fn, MissingFunction> {
        self.clEnqueueMarkerWithWaitList
            .ok_or(MissingFunction::new("clEnqueueMarkerWithWaitList", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clEnqueueBarrierWithWaitList(
        &self,
    ) -> Result<clEnqueueBarrierWithWaitList_fn, MissingFunction> {
        self.clEnqueueBarrierWithWaitList
            .ok_or(MissingFunction::new("clEnqueueBarrierWithWaitList", "OpenCL 1.2"))
    }
    /// Provided by OpenCL 1.2.
    #[inline]
    pub fn clGetExtensionFunctionAddressForPlatform(
        &self,
    ) -> Result<clGetExtensionFunctionAddressForPlatform_fn, MissingFunction> {
        self.clGetExtensionFunctionAddressForPlatform
            .ok_or(
                MissingFunction::new(
                    "clGetExtensionFunctionAddressForPlatform",
                    "OpenCL 1.2",
                ),
            )
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clCreateCommandQueueWithProperties(
        &self,
    ) -> Result<clCreateCommandQueueWithProperties_fn, MissingFunction> {
        self.clCreateCommandQueueWithProperties
            .ok_or(
                MissingFunction::new("clCreateCommandQueueWithProperties", "OpenCL 2.0"),
            )
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clCreatePipe(&self) -> Result<clCreatePipe_fn, MissingFunction> {
        self.clCreatePipe.ok_or(MissingFunction::new("clCreatePipe", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clGetPipeInfo(&self) -> Result<clGetPipeInfo_fn, MissingFunction> {
        self.clGetPipeInfo.ok_or(MissingFunction::new("clGetPipeInfo", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clSVMAlloc(&self) -> Result<clSVMAlloc_fn, MissingFunction> {
        self.clSVMAlloc.ok_or(MissingFunction::new("clSVMAlloc", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clSVMFree(&self) -> Result<clSVMFree_fn, MissingFunction> {
        self.clSVMFree.ok_or(MissingFunction::new("clSVMFree", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clCreateSamplerWithProperties(
        &self,
    ) -> Result<clCreateSamplerWithProperties_fn, MissingFunction> {
        self.clCreateSamplerWithProperties
            .ok_or(MissingFunction::new("clCreateSamplerWithProperties", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clSetKernelArgSVMPointer(
        &self,
    ) -> Result<clSetKernelArgSVMPointer_fn, MissingFunction> {
        self.clSetKernelArgSVMPointer
            .ok_or(MissingFunction::new("clSetKernelArgSVMPointer", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clSetKernelExecInfo(
        &self,
    ) -> Result<clSetKernelExecInfo_fn, MissingFunction> {
        self.clSetKernelExecInfo
            .ok_or(MissingFunction::new("clSetKernelExecInfo", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clEnqueueSVMFree(&self) -> Result<clEnqueueSVMFree_fn, MissingFunction> {
        self.clEnqueueSVMFree
            .ok_or(MissingFunction::new("clEnqueueSVMFree", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clEnqueueSVMMemcpy(&self) -> Result<clEnqueueSVMMemcpy_fn, MissingFunction> {
        self.clEnqueueSVMMemcpy
            .ok_or(MissingFunction::new("clEnqueueSVMMemcpy", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clEnqueueSVMMemFill(
        &self,
    ) -> Result<clEnqueueSVMMemFill_fn, MissingFunction> {
        self.clEnqueueSVMMemFill
            .ok_or(MissingFunction::new("clEnqueueSVMMemFill", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clEnqueueSVMMap(&self) -> Result<clEnqueueSVMMap_fn, MissingFunction> {
        self.clEnqueueSVMMap.ok_or(MissingFunction::new("clEnqueueSVMMap", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.0.
    #[inline]
    pub fn clEnqueueSVMUnmap(&self) -> Result<clEnqueueSVMUnmap_fn, MissingFunction> {
        self.clEnqueueSVMUnmap
            .ok_or(MissingFunction::new("clEnqueueSVMUnmap", "OpenCL 2.0"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clSetDefaultDeviceCommandQueue(
        &self,
    ) -> Result<clSetDefaultDeviceCommandQueue_fn, MissingFunction> {
        self.clSetDefaultDeviceCommandQueue
            .ok_or(MissingFunction::new("clSetDefaultDeviceCommandQueue", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clGetDeviceAndHostTimer(
        &self,
    ) -> Result<clGetDeviceAndHostTimer_fn, MissingFunction> {
        self.clGetDeviceAndHostTimer
            .ok_or(MissingFunction::new("clGetDeviceAndHostTimer", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clGetHostTimer(&self) -> Result<clGetHostTimer_fn, MissingFunction> {
        self.clGetHostTimer.ok_or(MissingFunction::new("clGetHostTimer", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clCreateProgramWithIL(
        &self,
    ) -> Result<clCreateProgramWithIL_fn, MissingFunction> {
        self.clCreateProgramWithIL
            .ok_or(MissingFunction::new("clCreateProgramWithIL", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clCloneKernel(&self) -> Result<clCloneKernel_fn, MissingFunction> {
        self.clCloneKernel.ok_or(MissingFunction::new("clCloneKernel", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clGetKernelSubGroupInfo(
        &self,
    ) -> Result<clGetKernelSubGroupInfo_fn, MissingFunction> {
        self.clGetKernelSubGroupInfo
            .ok_or(MissingFunction::new("clGetKernelSubGroupInfo", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.1.
    #[inline]
    pub fn clEnqueueSVMMigrateMem(
        &self,
    ) -> Result<clEnqueueSVMMigrateMem_fn, MissingFunction> {
        self.clEnqueueSVMMigrateMem
            .ok_or(MissingFunction::new("clEnqueueSVMMigrateMem", "OpenCL 2.1"))
    }
    /// Provided by OpenCL 2.2.
    #[inline]
    pub fn clSetProgramSpecializationConstant(
        &self,
    ) -> Result<clSetProgramSpecializationConstant_fn, MissingFunction> {
        self.clSetProgramSpecializationConstant
            .ok_or(
                MissingFunction::new("clSetProgramSpecializationConstant", "OpenCL 2.2"),
            )
    }
    /// Provided by OpenCL 2.2.
    /// Deprecated since OpenCL 3.0.
    #[inline]
    pub fn clSetProgramReleaseCallback(
        &self,
    ) -> Result<clSetProgramReleaseCallback_fn, MissingFunction> {
        self.clSetProgramReleaseCallback
            .ok_or(MissingFunction::new("clSetProgramReleaseCallback", "OpenCL 2.2"))
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub fn clSetContextDestructorCallback(
        &self,
    ) -> Result<clSetContextDestructorCallback_fn, MissingFunction> {
        self.clSetContextDestructorCallback
            .ok_or(MissingFunction::new("clSetContextDestructorCallback", "OpenCL 3.0"))
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub fn clCreateBufferWithProperties(
        &self,
    ) -> Result<clCreateBufferWithProperties_fn, MissingFunction> {
        self.clCreateBufferWithProperties
            .ok_or(MissingFunction::new("clCreateBufferWithProperties", "OpenCL 3.0"))
    }
    /// Provided by OpenCL 3.0.
    #[inline]
    pub fn clCreateImageWithProperties(
        &self,
    ) -> Result<clCreateImageWithProperties_fn, MissingFunction> {
        self.clCreateImageWithProperties
            .ok_or(MissingFunction::new("clCreateImageWithProperties", "OpenCL 3.0"))
    }
    /// Provided by OpenCL 3.1.
    #[inline]
    pub fn clGetKernelSuggestedLocalWorkSize(
        &self,
    ) -> Result<clGetKernelSuggestedLocalWorkSize_fn, MissingFunction> {
        self.clGetKernelSuggestedLocalWorkSize
            .ok_or(
                MissingFunction::new("clGetKernelSuggestedLocalWorkSize", "OpenCL 3.1"),
            )
    }
}

impl core::fmt::Debug for CoreFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("CoreFunctions").finish_non_exhaustive()
    }
}
