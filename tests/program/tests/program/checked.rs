//! The checked forms on real drivers: each rule, and the examples.

use opencl_caps_tests::{assert_contains, command, run};

fn run_examples(names: &[&str]) {
    let cache = tempfile::tempdir().unwrap();
    for name in names {
        let ran = run(command(&format!("test-{name}")).env("OPENCL_CACHE_DIR", cache.path()));
        assert_contains!(format!("{name}: {ran:?}"), "Some(0)", "the numbers are right");
    }
}

mod pocl7 {
    #[test]
    #[ignore = "needs PoCL 7"]
    #[cfg(unix)]
    fn the_examples_check_their_numbers() {
        super::run_examples(&["svm", "compile-and-link", "command-buffer", "sub-devices"]);
    }
}

mod intel {
    #[test]
    #[ignore = "needs Intel's CPU runtime"]
    fn the_examples_check_their_numbers() {
        super::run_examples(&["svm", "usm", "compile-and-link", "sub-devices"]);
    }
}

mod compiling_driver {
    use std::ptr::null_mut;

    use opencl_caps::sys::*;
    use opencl_caps_tests::device;
    use opencl_program::{Buffer, Context, Queue};

    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn each_rule_gives_the_driver_what_it_expects() {
        let device = device();
        let (cl, devices) = (device.functions().unwrap().checked(), [device.as_raw()]);
        let platform = [CL_CONTEXT_PLATFORM, device.platform().as_raw() as cl_context_properties];
        // SAFETY: each handle is valid, and each range is inside its buffer or image.
        unsafe {
            let all = cl.clGetDeviceIDs(device.platform().as_raw(), CL_DEVICE_TYPE_ALL).unwrap();
            assert!(all.contains(&devices[0]));
            let name = cl.clGetDeviceInfo(devices[0], CL_DEVICE_NAME).unwrap();
            assert_contains!(String::from_utf8(name).unwrap(), device.name());
            let unknown = cl.clGetDeviceInfo(devices[0], 1).unwrap_err();
            assert_eq!(unknown.to_string(), "clGetDeviceInfo failed with CL_INVALID_VALUE (-30)");

            let raw = cl.clCreateContext(&platform, &devices, None, null_mut()).unwrap();
            let context = Context::from_raw(&opencl_caps::OpenCl::load().unwrap(), raw).unwrap();
            let queue = Queue::new(&context, &device).unwrap();
            let empty = cl.clCreateBuffer(raw, 0, 0, null_mut()).unwrap_err();
            assert_eq!(
                (empty.function(), empty.code()),
                ("clCreateBuffer", Some(CL_INVALID_BUFFER_SIZE))
            );

            let texts = [c"kernel void k(global int *out) {", c" out[get_global_id(0)] += N; }"];
            let program = cl.clCreateProgramWithSource(raw, &texts).unwrap();
            cl.clBuildProgram(program, &[], Some(c"-DN=5"), None, null_mut()).unwrap();
            let [kernel] = cl.clCreateKernelsInProgram(program).unwrap()[..] else { panic!() };
            let (out, mut filled) = (Buffer::<i32>::zeroed(&context, 4).unwrap(), null_mut());
            let (own, memory, pattern) = (queue.as_raw(), out.as_raw(), 10_i32.to_ne_bytes());
            cl.clEnqueueFillBuffer(own, memory, &pattern, 0, 16, &[], Some(&mut filled)).unwrap();
            cl.clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const memory).cast()).unwrap();
            let launch = |offset| {
                cl.clEnqueueNDRangeKernel(own, kernel, offset, &[2], None, &[filled], None)
            };
            assert_contains!(
                launch(Some(&[1, 1])).unwrap_err(),
                "clEnqueueNDRangeKernel",
                "2 and 1"
            );
            launch(Some(&[1])).unwrap();
            assert_eq!(queue.read(&out).unwrap(), [10, 15, 15, 10]);

            let format =
                cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_FLOAT };
            let image = cl.clCreateImage2D(raw, 0, &format, 2, 2, 0, null_mut()).unwrap();
            let (start, row_pitch, _) = cl
                .clEnqueueMapImage(own, image, CL_TRUE, CL_MAP_READ, &[0; 3], &[2, 2, 1], &[], None)
                .unwrap();
            assert!(row_pitch >= 32);
            cl.clEnqueueUnmapMemObject(own, image, start, &[], None).unwrap();
            queue.finish().unwrap();
        }
    }
}
