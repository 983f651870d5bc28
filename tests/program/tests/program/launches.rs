//! Queued launches, events, and what is checked before a launch.

use opencl_caps::sys::*;
use opencl_caps::{AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, MemFlags};
use opencl_caps_tests::{assert_contains, command, device, run};
use opencl_program::*;
use opencl_program_tests::{Project, both, driver};

const TWICE: &str = "kernel void twice(global int *n, int add) { n[get_global_id(0)] = 2 * n[get_global_id(0)] + add; }";

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_required_group_size_is_used_and_another_is_refused() {
        let (programs, queue) = both(
            "kernel __attribute__((reqd_work_group_size(8, 1, 1)))\n\
             void sized(global int *out) { out[get_global_id(0)] = get_local_size(0); }",
        );
        for kernel in programs.map(|program| program.kernel("sized").unwrap()) {
            let out = Buffer::<i32>::zeroed(queue.context(), 16).unwrap();
            // SAFETY: each work-item writes its own element.
            let (free, fixed) = unsafe {
                (
                    queue.launch(&kernel, &[16], &[&out]),
                    queue.launch_in_groups(&kernel, &[16], &[4], &[&out]),
                )
            };
            assert_eq!(free.and_then(|()| queue.read(&out)).unwrap(), [8; 16]);
            let error = fixed.unwrap_err();
            assert_contains!(error, "`sized`", "[4]", "[16]", "[8, 1, 1]");
            assert_eq!(error.code().unwrap().to_raw(), CL_INVALID_WORK_GROUP_SIZE);
        }
    }
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn queued_launches_keep_their_order_their_arguments_and_their_events() {
        let ([program, _], queue) = both(TWICE);
        let (context, kernel) = (program.context(), program.kernel("twice").unwrap());
        let (other, numbers) =
            (Queue::new(context, &device()).unwrap(), Buffer::<i32>::zeroed(context, 4).unwrap());
        // SAFETY: each work-item has its own element, and events order the two queues.
        let (timed, last) = unsafe {
            (1..=3).for_each(|add| queue.enqueue(&kernel, &[4], &[&numbers, &add]).unwrap());
            let timed = queue
                .enqueue_with(
                    &kernel,
                    &Launch::new(&[2]).offset(&[2]).groups(&[1]),
                    &[&numbers, &0],
                )
                .unwrap();
            let last = other
                .enqueue_with(&kernel, &Launch::new(&[3]).after(&[&timed]), &[&numbers, &1])
                .unwrap();
            let scratch = Buffer::<i32>::zeroed(context, 1 << 10).unwrap();
            other.enqueue(&kernel, &[1 << 10], &[&scratch, &1]).unwrap();
            (timed, last)
        };
        drop((kernel, program));
        last.wait().unwrap();
        assert!(timed.is_complete().unwrap());
        assert_eq!(other.read(&numbers).unwrap(), [23, 23, 45, 22]);
        drop((queue, other));
        match timed.duration() {
            Ok(time) => assert!(time.as_nanos() > 1 && time.as_secs() < 3600, "{time:?}"),
            Err(error) => assert!(driver() == "rusticl", "{error}"),
        }
        if let Err(untimed) = last.duration()
            && driver() != "rusticl"
        {
            assert_contains!(untimed, "with_profiling");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_failed_command_is_an_error() {
        let ([program, _], queue) = both(TWICE);
        let (context, device) = (program.context(), device());
        let (cl, numbers) =
            (device.functions().unwrap(), Buffer::<i32>::zeroed(context, 4).unwrap());
        // SAFETY: the event is valid until it is released, and the launch is refused.
        unsafe {
            let raw = cl.clCreateUserEvent().unwrap()(context.as_raw(), std::ptr::null_mut());
            let event = Event::from_raw(context, raw).unwrap();
            assert!(!event.is_complete().unwrap());
            assert_eq!(cl.clSetUserEventStatus().unwrap()(raw, CL_OUT_OF_RESOURCES), 0);
            cl.clReleaseEvent().unwrap()(raw);
            let waiting = queue.enqueue_with(
                &program.kernel("twice").unwrap(),
                &Launch::new(&[4]).after(&[&event]),
                &[&numbers, &1],
            );
            for error in
                [event.wait().unwrap_err(), event.is_complete().unwrap_err(), waiting.unwrap_err()]
            {
                assert!(matches!(error, Error::Command { .. }), "{error}");
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn sizes_past_a_limit_name_the_kernel_and_the_limit() {
        let ([program, _], queue) = both("kernel void idle() {}");
        let kernel = program.kernel("idle").unwrap();
        let largest = device().get(opencl_caps::device_info::MAX_WORK_GROUP_SIZE).unwrap();
        for (launch, part) in [
            (Launch::new(&[4 * largest]).groups(&[2 * largest]), &format!("at most {largest}")[..]),
            (Launch::new(&[7]).groups(&[2]), "must divide"),
            (Launch::new(&[usize::MAX, 2]), "can be counted"),
            (Launch::new(&[2]).offset(&[usize::MAX]), "offset"),
        ] {
            // SAFETY: the kernel does nothing.
            match unsafe { queue.enqueue_with(&kernel, &launch, &[]) } {
                Err(error) => assert_contains!(error, "`idle`", part),
                Ok(_) => assert!(
                    part == "must divide"
                        && device()
                            .capabilities()
                            .supports(opencl_caps::Feature::NON_UNIFORM_WORK_GROUPS)
                ),
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_kernels_own_local_memory_counts() {
        let room = device().get(opencl_caps::device_info::LOCAL_MEM_SIZE).unwrap() as usize;
        let text = |ints: usize| {
            format!(
                "kernel void k(global int *out, local int *more) {{ local int own[{ints}]; int i = get_local_id(0);\n\
             own[out[i]] = more[i] = 1; barrier(CLK_LOCAL_MEM_FENCE); out[i] = own[out[1 - i]] + more[i]; }}"
            )
        };
        let launch = |program: &Program, queue: &Queue, more: usize| {
            let out = Buffer::<i32>::from_slice(queue.context(), &[0, 0]).unwrap();
            // SAFETY: one work-item reads and writes the first elements.
            unsafe {
                queue.launch(&program.kernel("k").unwrap(), &[1], &[&out, &Local::<i32>::new(more)])
            }
        };
        let (programs, queue) = both(&text(room / 8));
        for program in &programs {
            launch(program, &queue, 2).unwrap();
            assert_contains!(
                launch(program, &queue, room / 6).unwrap_err(),
                "`more`",
                "local memory"
            );
        }
        // NVIDIA's compiler refuses it itself.
        match Project::on(&[device()]).builder().no_cache().text(text(room)).build() {
            Ok(program) => {
                let queue = Queue::new(program.context(), &device()).unwrap();
                assert_contains!(launch(&program, &queue, 2).unwrap_err(), "`k`", room);
            }
            Err(error) => assert!(matches!(error, Error::Build { .. }), "{error}"),
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn vectors_images_and_samplers_must_fit() {
        let (programs, queue) = both(
            "kernel void k(global float4 *p, float4 v, global float3 *t, read_only image2d_t in,\n\
             write_only image2d_t out, sampler_t s, global int *none) {\n\
             p[0] = v + t[1].x + read_imagef(in, s, (float2)(0.75f, 0.5f)) + (none ? 100 : 0);\n\
             write_imagef(out, (int2)(0, 0), v); }",
        );
        let context = queue.context();
        let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);
        let input = Image::from_slice_with(
            context,
            format,
            [2, 1],
            &[[0.0_f32; 4], [10.0; 4]],
            MemFlags::READ_ONLY,
        )
        .unwrap();
        let output = Image::<cl_float4, 2>::zeroed(context, format, [1, 1]).unwrap();
        let solid = Image::<cl_float4, 3>::zeroed(context, format, [2, 2, 2]).unwrap();
        let sampler =
            Sampler::normalized(context, AddressingMode::REPEAT, FilterMode::NEAREST).unwrap();
        assert_contains!(
            Sampler::new(context, AddressingMode::REPEAT, FilterMode::NEAREST).unwrap_err(),
            "normalized"
        );
        let p = Buffer::<[f32; 4]>::zeroed(context, 1).unwrap();
        let t = Buffer::from_slice(context, &[cl_float3 { s: [0.5; 4] }; 2]).unwrap();
        let right: [&dyn Argument; 7] =
            [&p, &[1.0_f32; 4], &t, &input, &output, &sampler, &NullBuffer];
        let wrong: [(usize, &dyn Argument, &str); 14] = [
            (0, &Buffer::<cl_int4>::zeroed(context, 1).unwrap(), "cl_int4"),
            (0, &Buffer::<[i32; 4]>::zeroed(context, 1).unwrap(), "[i32; 4]"),
            (0, &Buffer::<cl_double4>::zeroed(context, 1).unwrap(), "cl_double4"),
            (0, &Buffer::<[f32; 2]>::zeroed(context, 2).unwrap(), "[f32; 2]"),
            (0, &input, "an Image"),
            (1, &cl_int4::default(), "`float4`"),
            (1, &[0_i32; 4], "`float4`"),
            (1, &sampler, "a Sampler"),
            (2, &Buffer::<[f32; 3]>::zeroed(context, 4).unwrap(), "padded to four"),
            (3, &p, "`image2d_t`"),
            (3, &solid, "`image2d_t`"),
            (3, &NullBuffer, "null"),
            (4, &input, "read-only"),
            (5, &0_u64, "`sampler_t`"),
        ];
        for kernel in programs.map(|program| program.kernel("k").unwrap()) {
            let launch = |index: usize, argument: &dyn Argument| {
                let mut arguments = right;
                arguments[index] = argument;
                // SAFETY: one work-item stays inside what is right, and the rest is refused.
                unsafe { queue.launch(&kernel, &[1], &arguments) }
            };
            let handle = input.as_raw();
            // SAFETY: it is an image, for an image.
            launch(3, &unsafe { RawArgument::value(&handle) }).unwrap();
            launch(0, &p).unwrap();
            assert_eq!(queue.read(&p).unwrap(), [[11.5; 4]]);
            assert_eq!(queue.read_image(&output).unwrap()[0].s, [1.0; 4]);
            for (index, argument, part) in wrong {
                let error = launch(index, argument).unwrap_err();
                assert!(
                    matches!(error, Error::Argument { index: found, .. } if found == index),
                    "{error}"
                );
                assert_contains!(error, part);
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_examples_check_their_numbers() {
        let cache = tempfile::tempdir().unwrap();
        for (example, part) in [
            ("test-image-pipeline", "2048 pixels are right"),
            ("test-solver", "1024 unknowns are right"),
            ("test-frames rgba8", "all 12 frames are right"),
            ("test-frames rgba16", "all 12 frames are right"),
            ("test-frames rgba32f", "all 12 frames are right"),
            ("test-search", "the host agrees"),
        ] {
            let mut words = example.split(' ');
            let ran = run(command(words.next().unwrap())
                .args(words)
                .env("OPENCL_CACHE_DIR", cache.path()));
            assert_eq!(ran.status, Some(0), "{ran:?}");
            assert_contains!(ran.out, part);
        }
    }
}

mod intel {
    use super::*;

    #[test]
    #[ignore = "needs Intel's CPU runtime"]
    fn pointers_into_shared_memory_are_raw_arguments() {
        let ([program, _], queue) = both(TWICE);
        let (context, kernel, device) =
            (program.context().as_raw(), program.kernel("twice").unwrap(), device());
        let (cl, usm) = (
            device.functions().unwrap(),
            device.extension::<IntelUnifiedSharedMemoryFunctions>().unwrap(),
        );
        // SAFETY: each allocation holds one number, which the host touches only between launches.
        unsafe {
            let shared = cl.clSVMAlloc().unwrap()(
                context,
                CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER,
                4,
                0,
            )
            .cast::<i32>();
            let unified = usm.clHostMemAllocINTEL().unwrap()(
                context,
                std::ptr::null(),
                4,
                0,
                std::ptr::null_mut(),
            )
            .cast::<i32>();
            for (pointer, argument) in [
                (shared, RawArgument::svm_pointer(shared)),
                (unified, RawArgument::usm_pointer(unified)),
            ] {
                pointer.write(20);
                assert_contains!(
                    queue.launch(&kernel, &[1], &[&argument, &2_f32]).unwrap_err(),
                    "`add`"
                );
                queue.launch(&kernel, &[1], &[&argument, &2]).unwrap();
                assert_eq!(pointer.read(), 42);
            }
            cl.clSVMFree().unwrap()(context, shared.cast());
            usm.clMemFreeINTEL().unwrap()(context, unified.cast());
        }
    }
}
