//! Creating programs and finding their kernels.

mod any_driver {
    use opencl_caps_tests::{assert_contains, device};
    use opencl_program::{BuildOptions, Context, Program};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn what_cannot_be_built_is_an_error() {
        assert_contains!(Context::new(&[]).unwrap_err(), "needs a device");
        let context = Context::new(&[device(), device()]).unwrap();
        assert_eq!(context.devices(), [device()]);
        let builder = Program::builder(&context).no_cache();
        assert_contains!(builder.build().unwrap_err(), "no source");
        assert_contains!(builder.clone().file("absent.cl").build().unwrap_err(), "absent.cl");
        assert_contains!(builder.text("").devices(&[]).build().unwrap_err(), "empty");
        let (devices, options) = (context.devices(), BuildOptions::new());
        // SAFETY: each is refused before it reaches the driver.
        let errors = unsafe {
            [
                Program::from_spirv(&context, devices, b"kernel void f() {}  ", &options),
                Program::from_binaries(&context, &[(&devices[0], &[])], &options),
                Program::from_raw(&context, std::ptr::null_mut()),
            ]
        };
        for (error, part) in errors.into_iter().zip(["no SPIR-V", "empty", "null"]) {
            assert_contains!(error.unwrap_err(), part);
        }
    }
}

mod compiling_driver {
    use opencl_caps::BuildStatus;
    use opencl_caps_tests::{assert_contains, device};
    use opencl_program::{BuildOptions, Error, Kernel, Origin, Program};
    use opencl_program_tests::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn kernels_are_sorted_and_a_typo_gets_a_suggestion() {
        let project = Project::start();
        let others = "kernel void zoom(global int *a) {}\nkernel void blur(global int *a) {}";
        let program = project.builder().text(others).text(fill("7")).build().unwrap();
        assert_eq!(program.kernel_names(), ["blur", "fill", "zoom"]);
        assert!(program.kernels().unwrap().iter().map(Kernel::name).eq(["blur", "fill", "zoom"]));
        let error = program.kernel("bulr").unwrap_err();
        assert_contains!(error, "Did you mean `blur`?", "blur, fill, zoom");
        assert!(matches!(program.kernel("fill\0x"), Err(Error::NoSuchKernel { .. })));
        assert_contains!(program.source().unwrap(), others, fill("7"));
        assert_eq!(*program.context(), project.context);
        assert_eq!(program.devices(), [device()]);
        assert_eq!(program.build_for(&device()).unwrap().status(), BuildStatus::SUCCESS);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_program_without_kernels_says_so() {
        let project = Project::start();
        for _ in 0..2 {
            let program = project.builder().text("int helper(void) { return 1; }").build().unwrap();
            assert_contains!(program.kernel("helper").unwrap_err(), "no kernels");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_callers_binary_runs() {
        let project = Project::start();
        let binaries =
            project.builder().no_cache().text(fill("7")).build().unwrap().binaries().unwrap();
        // SAFETY: this driver has just made the binary for this device.
        let program = unsafe {
            Program::from_binaries(
                &project.context,
                &[(&device(), &binaries[0])],
                &BuildOptions::new(),
            )
        };
        let program = program.unwrap();
        assert_eq!((value(&program), program.builds()[0].origin()), (7, Origin::Binary));
    }
}

mod spirv_driver {
    use std::process::Command;

    use opencl_caps_tests::run;
    use opencl_program::{BuildOptions, Origin, Program};
    use opencl_program_tests::*;

    #[test]
    #[ignore = "needs a driver that takes SPIR-V, clang-14 and llvm-spirv-14"]
    fn a_spirv_module_runs() {
        let project = Project::start();
        project.write("k.cl", fill("7"));
        for (tool, arguments) in [
            ("clang-14", "-c -target spir64 -cl-std=CL1.2 -O0 -emit-llvm k.cl -o k.bc"),
            ("llvm-spirv-14", "k.bc -o k.spv"),
        ] {
            let ran =
                run(Command::new(tool).args(arguments.split(' ')).current_dir(project.root()));
            assert_eq!(ran.status, Some(0), "{ran:?}");
        }
        let (module, context) = (std::fs::read(project.path("k.spv")).unwrap(), &project.context);
        // SAFETY: the module is what the translator wrote.
        let program = unsafe {
            Program::from_spirv(context, context.devices(), &module, &BuildOptions::new())
        };
        let program = program.unwrap();
        assert_eq!((value(&program), program.builds()[0].origin()), (7, Origin::SpirV));

        // SAFETY: as above.
        let builder = unsafe { project.builder().spirv(&module[..]) };
        assert_eq!(builder.build().unwrap().builds()[0].origin(), Origin::SpirV);
        assert_hit(&builder, 7);
        let optimised = builder.clone().option(opencl_program::BuildOption::MadEnable);
        assert_eq!(optimised.build().unwrap().builds()[0].origin(), Origin::SpirV);
        opencl_caps_tests::assert_contains!(builder.text("").build().unwrap_err(), "sources");
    }
}

mod oclgrind {
    use opencl_caps_tests::{assert_contains, device};
    use opencl_program::{BuildOptions, Context, Program};

    #[test]
    #[ignore = "needs Oclgrind"]
    fn spirv_is_refused_where_the_device_takes_none() {
        let context = Context::new(&[device()]).unwrap();
        let header = [0x0723_0203_u32, 0x0001_0000, 0, 1, 0].map(u32::to_le_bytes).concat();
        // SAFETY: it is refused before it reaches the driver.
        let result = unsafe {
            Program::from_spirv(&context, context.devices(), &header, &BuildOptions::new())
        };
        assert_contains!(result.unwrap_err(), "does not take SPIR-V");
    }
}
