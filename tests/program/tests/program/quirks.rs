//! Faults of particular drivers. Those that we lack are played by a wrapped real one.

use opencl_caps::sys::*;
use opencl_caps_tests::{assert_contains, command, run};
use opencl_program::{Origin, Program, Reason};
use opencl_program_tests::wrapped::{self, Script};
use opencl_program_tests::*;

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn kernels_are_found_where_the_list_of_names_is_another_devices() {
        let project = answering(&[(CL_PROGRAM_KERNEL_NAMES, b"\0")]);
        let builder = project.builder().text(fill("7")).text("kernel void other() {}");
        assert_miss_then_hit(&builder, 7);
        assert_eq!(builder.build().unwrap().kernel_names(), ["fill", "other"]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn nvidia_is_not_asked_for_the_number_or_names_of_kernels() {
        let replies: [(_, &[u8]); 3] = [
            (CL_PLATFORM_NAME, b"NVIDIA CUDA\0"),
            (CL_PROGRAM_NUM_KERNELS, &0_usize.to_ne_bytes()),
            (CL_PROGRAM_KERNEL_NAMES, b"asked\0"),
        ];
        let program = answering(&replies).builder().no_cache().text(fill("7")).build().unwrap();
        assert_eq!(program.kernel_names(), ["fill"]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn nvidia_has_one_sub_buffer_for_a_range_while_the_buffer_lives() {
        let context = answering(&[(CL_PLATFORM_NAME, b"NVIDIA CUDA\0")]).context;
        let whole = opencl_program::Buffer::<i32>::zeroed(&context, 64).unwrap();
        let first = whole.sub_buffer(..8).unwrap().as_raw();
        let [other, again] = [9, 8].map(|end| whole.sub_buffer(..end).unwrap());
        assert_eq!((other.as_raw() == first, again.as_raw() == first), (false, true));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn attributes_are_the_kernels_or_nothing() {
        let text = "kernel __attribute__((reqd_work_group_size(8, 1, 1))) void shaped() {}";
        let project = Project::start();
        for _ in 0..2 {
            let kernel = project.builder().text(text).build().unwrap().kernel("shaped").unwrap();
            let attributes = kernel.attributes().replace(' ', "");
            assert!(attributes.is_empty() || attributes.contains("(8,1,1)"), "{attributes:?}");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_very_long_kernel_name_fails_no_build() {
        let project = Project::start();
        for length in [252, 253, 1100] {
            let name = "k".repeat(length);
            let program = project.builder().text(format!("kernel void {name}() {{}}"));
            let program = program.build().unwrap();
            assert_eq!(program.kernel(&name).unwrap().name(), name);
            match program.builds()[0].not_stored() {
                None => assert!(!program.binaries().unwrap()[0].is_empty()),
                Some(reason) => {
                    assert!(length > 252 && is_pocl(&program.devices()[0]), "{reason}");
                    assert_contains!(program.binaries().unwrap_err(), "up to 252 bytes");
                }
            }
        }
    }
}

mod rusticl {
    use super::*;

    #[test]
    #[ignore = "needs Rusticl"]
    fn the_default_cache_takes_no_binary_from_apples_cpu_driver() {
        let cpu = CL_DEVICE_TYPE_CPU.to_ne_bytes();
        let project = answering(&[(CL_PLATFORM_NAME, b"Apple\0"), (CL_DEVICE_TYPE, &cpu)]);
        let program = Program::builder(&project.context).text(fill("7")).build().unwrap();
        assert_eq!((value(&program), program.builds()[0].origin()), (7, Origin::Source));
        assert!(matches!(program.builds()[0].not_stored(), Some(Reason::NoBinary { .. })));
        assert_eq!(wrapped::SCRIPT.with_borrow(|script| script.binary_queries), 0);
    }

    #[test]
    #[ignore = "needs Rusticl"]
    fn each_variable_of_other_drivers_changes_the_key() {
        let project = Project::start();
        let origin_with = |name: &str, value: &str| {
            let mut build = command("test-opencl-program");
            build.arg("build").arg(project.write("main.cl", fill("7"))).arg("--json");
            let json =
                run(build.env("OPENCL_CACHE_DIR", project.path("cache")).env(name, value)).json();
            json["devices"][0]["origin"].as_str().unwrap().to_owned()
        };
        assert_eq!(origin_with("UNRELATED", "1"), "source");
        for name in [
            "GPU_ENABLE_WAVE32_MODE",
            "GPU_ENABLE_WGP_MODE",
            "CLVK_CLSPV_OPTIONS",
            "CLVK_CLSPV_NATIVE_BUILTINS",
            "CLVK_PHYSICAL_ADDRESSING",
            "CLVK_CONFIG_FILE",
            "NEOReadDebugKeys",
            "InjectApiBuildOptions",
            "InjectInternalBuildOptions",
            "ForceLargeGrfCompilationMode",
            "POCL_WILOOPS_MAX_UNROLL_COUNT",
            "POCL_FORCE_PARALLEL_OUTER_LOOP",
        ] {
            assert_eq!(
                [origin_with(name, "1"), origin_with(name, "1")],
                ["source", "cache"],
                "{name}"
            );
        }
        let reads_a_file = || origin_with("InjectApiBuildOptions", "-include x.h");
        assert_eq!([reads_a_file(), reads_a_file()], ["source", "source"]);
    }
}

#[cfg(target_os = "linux")]
mod with_loader {
    use super::*;

    #[test]
    #[ignore = "needs user namespaces"]
    fn a_user_without_a_home_has_the_cache_that_xdg_names() {
        let list = |folder: &str| {
            let mut homeless = std::process::Command::new("unshare");
            homeless.arg("--map-user=54321").arg(command("test-opencl-program").get_program());
            homeless.args(["cache", "list"]).env_remove("HOME").env_remove("OPENCL_CACHE_DIR");
            run(homeless.env("XDG_CACHE_HOME", folder))
        };
        assert_contains!(list("/nowhere").out, "/nowhere/opencl-program");
        assert_contains!(list("").err, "there is no home folder; set OPENCL_CACHE_DIR");
    }
}

mod pocl {
    use super::*;

    /// Not on Intel's runtime, which keeps the options of a build that has failed.
    #[test]
    #[ignore = "needs PoCL"]
    fn nvidia_builds_again_without_the_argument_info_that_it_cannot_assemble() {
        let replies = vec![(CL_PLATFORM_NAME, b"NVIDIA CUDA\0".to_vec())];
        let script = Script { replies, argument_info_option: Some("-DASKED"), ..Script::default() };
        let project = Project::on(&[wrapped::device(script)]);
        let failing =
            |message: &str| format!("#ifdef ASKED\n#error {message}\n#endif\n{}", fill("7"));
        assert_miss_then_hit(&project.builder().text(failing("Parsing error near '}'")), 7);
        assert_contains!(
            project.builder().text(failing("another")).build().unwrap_err(),
            "another"
        );
    }
}
