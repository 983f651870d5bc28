//! The examples of `opencl-caps`.

use opencl_caps_tests::{assert_contains, command, device, run};

#[test]
fn the_loader_example_runs_without_opencl() {
    let ran = run(command("test-loader").env("OPENCL_DYLIB_PATH", "none"));
    assert_eq!(ran.status, Some(0));
    assert_contains!(ran.out, "There is no OpenCL");
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn each_example_prints_what_the_library_says() {
        let device = device();
        let capabilities = device.capabilities();
        let icd = device.platform().extension::<opencl_caps::sys::KhrIcdFunctions>();
        let count = match icd.map(|icd| icd.clIcdGetPlatformIDsKHR()) {
            Ok(Ok(_)) => "its driver counts 1 platform",
            Ok(Err(_)) => "clIcdGetPlatformIDsKHR is not available",
            Err(_) => "does not list cl_khr_icd",
        };
        for (example, expected) in [
            ("test-capabilities", format!("lists cl_khr_fp64: {}", capabilities.cl_khr_fp64())),
            ("test-loader", "Loader: ".to_owned()),
            ("test-versioning", format!("  {}, ", capabilities.extensions()[0].name())),
            ("test-extension-function", count.to_owned()),
        ] {
            let ran = run(&mut command(example));
            assert_eq!(ran.status, Some(0), "{ran:?}");
            assert_contains!(ran.out, expected);
        }
    }
}
