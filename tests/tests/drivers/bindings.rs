//! Work done through the generated function tables.

use std::ptr::{null, null_mut};

use opencl_caps::sys::*;
use opencl_caps_tests::{assert_contains, device};

/// Triples numbers on the device under test with `launch`.
fn assert_triples(launch: impl Fn(cl_context, cl_command_queue, cl_kernel) -> cl_int) {
    let device = device();
    let cl = device.functions().unwrap();
    macro_rules! loaded {
        ($name:ident $arguments:tt) => {
            cl.$name().unwrap() $arguments
        };
    }
    assert_kernel_triples!(loaded, device.as_raw(), launch);
}

fn enqueue(queue: cl_command_queue, kernel: cl_kernel) -> cl_int {
    let enqueue = device().functions().unwrap().clEnqueueNDRangeKernel().unwrap();
    // SAFETY: the kernel's one argument is 64 numbers.
    unsafe { enqueue(queue, kernel, 1, null(), &64, null(), 0, null(), null_mut()) }
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_kernel_runs_through_the_core_table() {
        assert_triples(|_, queue, kernel| enqueue(queue, kernel));
    }
}

mod clover {
    use super::*;

    #[test]
    #[ignore = "needs Clover"]
    fn a_function_that_the_loader_exports_and_the_driver_would_crash_on_is_withheld() {
        assert!(Library::load().unwrap().functions().clCloneKernel().is_ok());
        assert_contains!(device().functions().unwrap().clCloneKernel().unwrap_err(), "OpenCL 2.1");
    }

    #[test]
    #[ignore = "needs Clover"]
    fn a_kernel_runs_through_the_core_table() {
        assert_triples(|_, queue, kernel| enqueue(queue, kernel));
    }
}

mod pocl3 {
    use super::*;

    #[test]
    #[ignore = "needs PoCL 3.1"]
    fn its_older_command_buffer_is_refused_unless_unchecked() {
        let device = device();
        assert_contains!(
            device.extension::<KhrCommandBufferFunctions>().unwrap_err(),
            "0.9.0",
            "0.9.8"
        );
        // SAFETY: nothing is called.
        let unchecked =
            unsafe { device.platform().extension_unchecked::<KhrCommandBufferFunctions>() };
        assert!(unchecked.unwrap().clFinalizeCommandBufferKHR().is_ok());
    }
}

mod pocl7 {
    use super::*;

    #[test]
    #[ignore = "needs PoCL 7.1"]
    fn a_command_buffer_runs_the_kernel() {
        let device = device();
        let khr = device.extension::<KhrCommandBufferFunctions>().unwrap();
        // SAFETY: the revision is checked, and the buffer has run before it is released.
        assert_triples(|_, queue, kernel| unsafe {
            let mut status = CL_SUCCESS;
            let buffer = khr.clCreateCommandBufferKHR().unwrap()(1, &queue, null(), &mut status);
            assert_eq!(status, CL_SUCCESS);
            let record = khr.clCommandNDRangeKernelKHR().unwrap();
            assert_eq!(
                record(
                    buffer,
                    null_mut(),
                    null(),
                    kernel,
                    1,
                    null(),
                    &64,
                    null(),
                    0,
                    null(),
                    null_mut(),
                    null_mut()
                ),
                0
            );
            assert_eq!(khr.clFinalizeCommandBufferKHR().unwrap()(buffer), CL_SUCCESS);
            assert_eq!(
                khr.clEnqueueCommandBufferKHR().unwrap()(
                    0,
                    null_mut(),
                    buffer,
                    0,
                    null(),
                    null_mut()
                ),
                CL_SUCCESS
            );
            assert_eq!(device.functions().unwrap().clFinish().unwrap()(queue), CL_SUCCESS);
            khr.clReleaseCommandBufferKHR().unwrap()(buffer)
        });
    }

    #[test]
    #[ignore = "needs PoCL 7.1"]
    fn a_remapped_command_buffer_runs_the_kernel() {
        let device = device();
        let khr = device.extension::<KhrCommandBufferFunctions>().unwrap();
        let multi_device = device.extension::<KhrCommandBufferMultiDeviceFunctions>().unwrap();
        // SAFETY: both revisions are checked, and the copy has run before it is released.
        assert_triples(|_, queue, kernel| unsafe {
            let mut status = CL_SUCCESS;
            let buffer = khr.clCreateCommandBufferKHR().unwrap()(1, &queue, null(), &mut status);
            assert_eq!(status, CL_SUCCESS);
            let record = khr.clCommandNDRangeKernelKHR().unwrap();
            status = record(
                buffer,
                queue,
                null(),
                kernel,
                1,
                null(),
                &64,
                null(),
                0,
                null(),
                null_mut(),
                null_mut(),
            );
            assert_eq!(status, CL_SUCCESS);
            assert_eq!(khr.clFinalizeCommandBufferKHR().unwrap()(buffer), CL_SUCCESS);
            let remap = multi_device.clRemapCommandBufferKHR().unwrap();
            let copy = remap(buffer, CL_FALSE, 1, &queue, 0, null(), null_mut(), &mut status);
            assert_eq!(status, CL_SUCCESS);
            let enqueue = khr.clEnqueueCommandBufferKHR().unwrap();
            assert_eq!(enqueue(0, null_mut(), copy, 0, null(), null_mut()), CL_SUCCESS);
            assert_eq!(device.functions().unwrap().clFinish().unwrap()(queue), CL_SUCCESS);
            assert_eq!(khr.clReleaseCommandBufferKHR().unwrap()(copy), CL_SUCCESS);
            khr.clReleaseCommandBufferKHR().unwrap()(buffer)
        });
    }
}

mod intel {
    use super::*;

    #[test]
    #[ignore = "needs Intel's CPU runtime"]
    fn a_kernel_writes_to_unified_shared_memory() {
        let device = device();
        let usm = device.extension::<IntelUnifiedSharedMemoryFunctions>().unwrap();
        // SAFETY: the allocation holds 64 numbers, and the host touches it only while no kernel runs.
        assert_triples(|context, queue, kernel| unsafe {
            let mut status = enqueue(queue, kernel);
            assert_eq!(status, CL_SUCCESS);
            let shared = usm.clSharedMemAllocINTEL().unwrap()(
                context,
                device.as_raw(),
                null(),
                256,
                0,
                &mut status,
            );
            assert_eq!(status, CL_SUCCESS);
            shared.cast::<[cl_int; 64]>().write([7; 64]);
            assert_eq!(usm.clSetKernelArgMemPointerINTEL().unwrap()(kernel, 0, shared), CL_SUCCESS);
            assert_eq!(enqueue(queue, kernel), CL_SUCCESS);
            assert_eq!(device.functions().unwrap().clFinish().unwrap()(queue), CL_SUCCESS);
            assert_eq!(shared.cast::<[cl_int; 64]>().read(), [21; 64]);
            usm.clMemBlockingFreeINTEL().unwrap()(context, shared)
        });
    }
}
