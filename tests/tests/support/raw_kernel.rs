//! One kernel through nothing but the raw bindings.

/// Triples `0..64` on `$device`. `$call!(name(arguments))` calls a core function, and `$launch`
/// gets the context, the queue and the kernel.
macro_rules! assert_kernel_triples {
    ($call:ident, $device:expr, $launch:expr) => {{
        use opencl_caps_sys::*;
        use std::ptr::{null, null_mut};

        let source = c"kernel void triple(global int* numbers) { numbers[get_global_id(0)] *= 3; }";
        let mut numbers: [cl_int; 64] = std::array::from_fn(|index| index as cl_int);
        let (device, bytes, mut status) = ($device, size_of_val(&numbers), CL_SUCCESS);
        let check = |status| assert_eq!(error_name(status), Some("CL_SUCCESS"));
        let launch = $launch;
        // SAFETY: OpenCL 1.0 calls on a valid device; every pointer outlives its blocking call.
        unsafe {
            let context =
                $call!(clCreateContext(null(), 1, &device, None, null_mut(), &mut status));
            check(status);
            let queue = $call!(clCreateCommandQueue(context, device, 0, &mut status));
            check(status);
            let program = $call!(clCreateProgramWithSource(
                context,
                1,
                &mut source.as_ptr(),
                null(),
                &mut status
            ));
            check(status);
            check($call!(clBuildProgram(program, 1, &device, c"".as_ptr(), None, null_mut())));
            let kernel = $call!(clCreateKernel(program, c"triple".as_ptr(), &mut status));
            check(status);
            let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
            let buffer = $call!(clCreateBuffer(
                context,
                flags,
                bytes,
                numbers.as_mut_ptr().cast(),
                &mut status
            ));
            check(status);
            check($call!(clSetKernelArg(
                kernel,
                0,
                size_of::<cl_mem>(),
                (&raw const buffer).cast()
            )));
            check(launch(context, queue, kernel));
            let destination = numbers.as_mut_ptr().cast();
            check($call!(clEnqueueReadBuffer(
                queue,
                buffer,
                CL_TRUE,
                0,
                bytes,
                destination,
                0,
                null(),
                null_mut()
            )));
            check($call!(clReleaseMemObject(buffer)));
            check($call!(clReleaseKernel(kernel)));
            check($call!(clReleaseProgram(program)));
            check($call!(clReleaseCommandQueue(queue)));
            check($call!(clReleaseContext(context)));
        }
        assert_eq!(numbers, std::array::from_fn(|index| 3 * index as cl_int));
    }};
}
