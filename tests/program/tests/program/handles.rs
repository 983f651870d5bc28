//! Raw handles in and out, counted through `opencl3`.

mod compiling_driver {
    use opencl_caps::{BuildStatus, OpenCl};
    use opencl_caps_tests::{assert_contains, device};
    use opencl_program::{Buffer, BuildOptions, Context, Kernel, Origin, Program, Queue};
    use opencl_program_tests::*;
    use opencl3::{command_queue, context, kernel, memory, program};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn from_raw_takes_one_reference_and_into_raw_gives_one() {
        let project = Project::start();
        let ours = &project.context;
        let built = project.builder().text(fill("7")).build().unwrap();
        let (fill, queue) = (built.kernel("fill").unwrap(), Queue::new(ours, &device()).unwrap());
        let buffer = Buffer::<u8>::zeroed(ours, 6).unwrap();
        macro_rules! check {
            ($object:expr, $wrap:path, $parent:expr, $info:path, $query:path, $release:path) => {
                let raw = $object.as_raw();
                let count = || -> u32 { $info(raw.cast(), $query).unwrap().into() };
                let before = count();
                // SAFETY: the object is alive and of this parent.
                let shared = unsafe { $wrap($parent, raw) }.unwrap();
                assert_eq!(count(), before + 1);
                assert_eq!((shared.into_raw(), count()), (raw, before + 1));
                // SAFETY: this is the reference that `into_raw` gave up.
                unsafe { $release(raw.cast()) }.unwrap();
                assert_eq!(count(), before);
            };
        }
        let opencl = OpenCl::load().unwrap();
        check!(
            ours,
            Context::from_raw,
            &opencl,
            context::context::get_context_info,
            context::context::CL_CONTEXT_REFERENCE_COUNT,
            context::context::release_context
        );
        check!(
            built,
            Program::from_raw,
            ours,
            program::get_program_info,
            program::CL_PROGRAM_REFERENCE_COUNT,
            program::release_program
        );
        check!(
            fill,
            Kernel::from_raw,
            &built,
            kernel::get_kernel_info,
            kernel::CL_KERNEL_REFERENCE_COUNT,
            kernel::release_kernel
        );
        check!(
            queue,
            Queue::from_raw,
            ours,
            command_queue::get_command_queue_info,
            command_queue::CL_QUEUE_REFERENCE_COUNT,
            command_queue::release_command_queue
        );
        check!(
            buffer,
            Buffer::<u16>::from_raw,
            ours,
            memory::get_mem_object_info,
            memory::CL_MEM_REFERENCE_COUNT,
            memory::release_mem_object
        );

        let other = Context::new(&[device()]).unwrap();
        // SAFETY: the handles are valid.
        unsafe {
            assert_contains!(
                Buffer::<u32>::from_raw(ours, buffer.as_raw()).unwrap_err(),
                "6 bytes"
            );
            assert_contains!(
                Buffer::<u8>::from_raw(&other, buffer.as_raw()).unwrap_err(),
                "another"
            );
            assert_contains!(Queue::from_raw(&other, queue.as_raw()).unwrap_err(), "another");
            assert_contains!(Program::from_raw(&other, built.as_raw()).unwrap_err(), "another");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn another_bindings_program_is_wrapped_and_built() {
        let device = opencl3::device::Device::new(device().as_raw().cast());
        let theirs = context::Context::from_device(&device).unwrap();
        let unbuilt = program::Program::create_from_source(&theirs, &fill("V")).unwrap();
        // SAFETY: the handles are valid, and the first wrapper is dropped before the build.
        let program = unsafe {
            let ours = Context::from_raw(&OpenCl::load().unwrap(), theirs.get().cast()).unwrap();
            let wrapped = Program::from_raw(&ours, unbuilt.get().cast()).unwrap();
            assert_eq!(
                (wrapped.builds()[0].status(), wrapped.kernel_names().len()),
                (BuildStatus::NONE, 0)
            );
            drop(wrapped);
            Program::build_raw(
                &ours,
                ours.devices(),
                unbuilt.get().cast(),
                &BuildOptions::new().define("V", 7),
            )
        };
        drop((unbuilt, theirs));
        let program = program.unwrap();
        assert_eq!((value(&program), program.builds()[0].origin()), (7, Origin::Handle));
        assert_contains!(program.source().unwrap(), fill("V").trim_end());
    }
}
