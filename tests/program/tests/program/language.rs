//! `-cl-std`: what requirements say of it, and the hint when it is missing.

mod compiling_driver {
    use opencl_caps::{Requirement, Version};
    use opencl_caps_tests::assert_contains;
    use opencl_program::BuildOption;
    use opencl_program_tests::{Project, fill, value};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_device_builds_each_language_that_c_std_says_it_takes() {
        let project = Project::start();
        let takes = |text: String| {
            text.parse::<Requirement>().unwrap().check(&project.context.devices()[0]).is_met()
        };
        assert!(takes("c_std == 1.2".to_owned()));
        for (major, minor) in [(1, 2), (2, 0), (3, 0)] {
            if takes(format!("c_std == {major}.{minor}")) {
                let option = BuildOption::LanguageVersion(Version::new(major, minor, 0));
                let builder = project.builder().no_cache().text(fill("__OPENCL_C_VERSION__"));
                assert_eq!(
                    value(&builder.option(option).build().unwrap()) as u32,
                    100 * major + 10 * minor
                );
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_build_that_fails_for_lack_of_it_says_so() {
        let builder = Project::start().builder().no_cache();
        let failure = |text: &str| builder.clone().text(text).build().unwrap_err().to_string();
        assert!(!failure("kernel void k() { nonsense; }").contains("hint"));
        // Some drivers choose a newer language by themselves, and then need no hint.
        if value(&builder.clone().text(fill("__OPENCL_C_VERSION__")).build().unwrap()) < 200 {
            for text in [
                "global int counter; kernel void k() { counter = 1; }",
                "kernel void k(global atomic_int *n) {}",
                "kernel void k(global int *n) { *n = work_group_reduce_add(1) + nonsense; }",
            ] {
                assert_contains!(failure(text), "hint: ", "-cl-std");
            }
        }
    }
}
