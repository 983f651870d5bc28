//! Queues, buffers and arguments.

mod any_driver {
    use opencl_caps_tests::{assert_contains, device};
    use opencl_program::{Buffer, Context, Queue};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn buffers_round_trip_and_refuse_wrong_sizes() {
        let context = Context::new(&[device()]).unwrap();
        let queue = Queue::new(&context, &device()).unwrap();
        let buffer = Buffer::<u16>::zeroed(&context, 3).unwrap();
        assert_contains!(Buffer::<u8>::zeroed(&context, 0).unwrap_err(), "empty");
        assert_contains!(Buffer::<u64>::zeroed(&context, usize::MAX / 9).unwrap_err(), "limit");
        drop(context);
        assert_eq!(queue.read(&buffer).unwrap(), [0; 3]);
        queue.write(&buffer, &[1, 2, 3]).unwrap();
        assert_eq!(queue.read(&buffer).unwrap(), [1, 2, 3]);
        assert_contains!(queue.write(&buffer, &[1; 4]).unwrap_err(), "3 elements");
        assert_contains!(queue.read_into(&buffer, &mut [0; 2]).unwrap_err(), "3 elements");
        let foreign = Buffer::from_slice(&Context::new(&[device()]).unwrap(), &[1_u8]).unwrap();
        assert_contains!(queue.read(&foreign).unwrap_err(), "another context");
    }
}

mod compiling_driver {
    use opencl_caps::sys::cl_float4;
    use opencl_caps_tests::{assert_contains, command, device, run};
    use opencl_program::{Argument, Buffer, Context, Local, Origin, Queue};
    use opencl_program_tests::Project;
    use opencl_program_tests::wrapped::{self, Script};

    const MIRROR: &str =
        "kernel void mirror(global float *data, local float *room, float gain, float4 add) {
        int i = get_local_id(0);
        room[i] = data[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        data[get_global_id(0)] = room[get_local_size(0) - 1 - i] * gain + add.w;
    }";

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn wrong_arguments_name_the_parameter_after_a_build_and_a_hit() {
        let project = Project::start();
        let context = &project.context;
        let queue = Queue::new(context, &device()).unwrap();
        let doubles = Buffer::<f64>::zeroed(context, 4).unwrap();
        let foreign = Buffer::<f32>::zeroed(&Context::new(&[device()]).unwrap(), 4).unwrap();
        let (room, add) = (Local::<f32>::new(2), cl_float4 { s: [0.0, 0.0, 0.0, 0.5] });
        for origin in [Origin::Source, Origin::Cache] {
            let program = project.builder().text(MIRROR).build().unwrap();
            assert_eq!(program.builds()[0].origin(), origin);
            let kernel = program.kernel("mirror").unwrap();
            drop(program);
            let data = Buffer::from_slice(context, &[1.0_f32, 2.0, 3.0, 4.0]).unwrap();
            // SAFETY: four work-items in groups of two fit `data` and `room`.
            let launch = |arguments: &[&dyn Argument]| unsafe {
                queue.launch_in_groups(&kernel, &[4], &[2], arguments)
            };
            let wrong: [(&[&dyn Argument], &str); 11] = [
                (&[&data, &room], "2 (`gain`) of kernel `mirror`: missing"),
                (&[&data, &room, &2_f32, &add, &1], "takes 4 and was given 5"),
                (&[&8_u64, &room, &2_f32, &add], "(`data`)"),
                (&[&doubles, &room, &2_f32, &add], "`global float*` and was given a Buffer<f64>"),
                (&[&foreign, &room, &2_f32, &add], "another context"),
                (&[&data, &data, &2_f32, &add], "(`room`)"),
                (&[&data, &Local::<f32>::new(usize::MAX), &2_f32, &add], "local memory"),
                (&[&data, &room, &data, &add], "(`gain`)"),
                (&[&data, &room, &2_f64, &add], "(`gain`)"),
                (&[&data, &room, &2_i32, &add], "`float` and was given a value of type i32"),
                (&[&data, &room, &2_f32, &1_f32], "(`add`)"),
            ];
            for (arguments, part) in wrong {
                assert_contains!(launch(arguments).unwrap_err(), part);
            }
            launch(&[&data, &room, &2_f32, &add]).unwrap();
            assert_eq!(queue.read(&data).unwrap(), [4.5, 2.5, 8.5, 6.5]);
            for (global, group) in [(&[][..], &[][..]), (&[0], &[1]), (&[4], &[2, 1]), (&[4], &[0])]
            {
                // SAFETY: these sizes are refused.
                let result = unsafe {
                    queue.launch_in_groups(&kernel, global, group, &[&data, &room, &2_f32, &add])
                };
                assert_contains!(result.unwrap_err(), format!("{global:?}"));
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn without_argument_info_errors_give_the_index() {
        let device = wrapped::device(Script { hides_argument_info: true, ..Script::default() });
        let project = Project::on(std::slice::from_ref(&device));
        let kernel = project.builder().text(MIRROR).build().unwrap().kernel("mirror").unwrap();
        assert_eq!(kernel.parameters()[0].name(), None);
        let queue = Queue::new(&project.context, &device).unwrap();
        let data = Buffer::<f32>::zeroed(&project.context, 4).unwrap();
        // SAFETY: the count is refused.
        let error = unsafe { queue.launch(&kernel, &[4], &[&data]) }.unwrap_err();
        assert_contains!(error, "argument 1 of kernel `mirror`: missing");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_example_checks_its_result_and_its_second_run_hits() {
        let cache = tempfile::tempdir().unwrap();
        for origin in ["from source", "from cache"] {
            let ran = run(command("test-saxpy").env("OPENCL_CACHE_DIR", cache.path()));
            assert_eq!(ran.status, Some(0), "{ran:?}");
            assert_contains!(ran.out, origin, "all 1024 results are right");
        }
    }
}
