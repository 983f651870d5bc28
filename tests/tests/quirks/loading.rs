use std::ffi::c_void;
use std::sync::Barrier;

use opencl_caps::sys::{self, Library};
use opencl_caps::{Error, OpenCl, device_info, platform_info};
use opencl_caps_tests::replay::{Script, text};
use opencl_caps_tests::{assert_contains, caps, first_device, run};
use serde_json::json;

#[test]
fn a_missing_library_lists_what_was_tried_and_what_to_install() {
    let ran = run(caps(&[]).env("OPENCL_DYLIB_PATH", "/no/such/one.so;/no/such/two.so"));
    assert_eq!((ran.status, &*ran.out), (Some(3), ""));
    assert_contains!(
        ran.err,
        "/no/such/one.so",
        "/no/such/two.so",
        "OPENCL_DYLIB_PATH",
        sys::LoadError::install_advice()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_library_that_is_not_opencl_is_passed_over_and_the_opened_file_is_shown() {
    let replay = Script::of("pocl-3.1").install();
    let ran = run(caps(&[]).env("OPENCL_DYLIB_PATH", "libm.so.6"));
    assert_contains!(ran.err, "no clGetPlatformIDs");
    let ran =
        run(caps(&[]).env("OPENCL_DYLIB_PATH", format!("libm.so.6;{}", replay.path().display())));
    assert_contains!(ran.out, replay.path().display(), "pthread-haswell");
}

#[cfg(target_os = "linux")]
#[test]
fn a_loader_with_only_its_versioned_name_is_found_even_where_it_shadows_the_systems() {
    let replay = Script::of("nvidia-h200-580").install();
    let shadow = replay.vendors().join("libOpenCL.so.1");
    std::fs::copy(replay.path(), &shadow).unwrap();
    std::fs::copy(replay.path().with_added_extension("json"), shadow.with_added_extension("json"))
        .unwrap();
    let ran =
        run(caps(&[]).env_remove("OPENCL_DYLIB_PATH").env("LD_LIBRARY_PATH", replay.vendors()));
    assert_contains!(ran.out, shadow.display(), "NVIDIA H200");
}

#[test]
fn a_library_without_exports_works_through_a_resolver() {
    let replay = Script::of("pocl-3.1").install();
    let real = *replay.library().functions();
    // SAFETY: each address is that of the named function.
    let library = unsafe {
        Library::from_resolver(move |name| match name.to_str().unwrap() {
            "clGetPlatformIDs" => real.clGetPlatformIDs().unwrap() as *mut c_void,
            "clGetPlatformInfo" => real.clGetPlatformInfo().unwrap() as *mut c_void,
            "clGetDeviceIDs" => real.clGetDeviceIDs().unwrap() as *mut c_void,
            "clGetDeviceInfo" => real.clGetDeviceInfo().unwrap() as *mut c_void,
            _ => std::ptr::null_mut(),
        })
    };
    let cl = OpenCl::from_library(library);
    assert_eq!((cl.library_path(), cl.loader_info().unwrap()), (None, None));
    assert_eq!(first_device(&cl).get(device_info::MAX_COMPUTE_UNITS).unwrap(), 2);

    // SAFETY: null is always allowed.
    let empty = OpenCl::from_library(unsafe { Library::from_resolver(|_| std::ptr::null_mut()) });
    assert_contains!(empty.platforms().unwrap_err(), "clGetPlatformIDs is not available");
}

#[test]
fn each_core_function_is_optional_by_itself_and_comes_from_the_exports() {
    let replay = Script::of("pocl-3.1").with("/stubs", json!(["clCloneKernel"])).install();
    let device = replay.device();
    let cl = device.functions().unwrap();
    assert!(cl.clCreateSubDevices().is_ok());
    let missing = cl.clCloneKernel().unwrap_err();
    assert_eq!(missing.name(), "clCloneKernel");
    assert_contains!(missing, "OpenCL 2.1");
}

#[test]
fn no_platform_and_no_device_are_empty_lists() {
    let replay = Script::of("pocl-3.1").with("/platforms", json!([])).install();
    assert_eq!(replay.open().platforms().unwrap(), []);
    assert_contains!(
        replay.open().select(&Default::default()).unwrap_err(),
        "no OpenCL device",
        "Install"
    );
    let ran = run(&mut replay.caps(&[]));
    assert_eq!(ran.status, Some(1));
    assert_contains!(ran.err, "No OpenCL driver", sys::LoadError::install_advice());

    let replay = Script::of("clover-22.3-no-device").install();
    assert_eq!(replay.open().platforms().unwrap()[0].devices().unwrap(), []);
}

#[test]
fn loader_info_is_read_without_a_platform_and_is_none_without_the_function() {
    let info = json!({"0x0001": text("OpenCL 3.1"), "0x0002": text("9.9"), "0x0003": text("A Loader"), "0x0004": text("Acme")});
    let replay = Script::of("pocl-3.1")
        .with("/platforms", json!([]))
        .with("/loader", json!({ "info": info }))
        .install();
    let loader = replay.open().loader_info().unwrap().unwrap();
    assert_eq!(
        (loader.to_string(), loader.vendor()),
        ("A Loader 9.9, for OpenCL 3.1".into(), "Acme")
    );
    assert_eq!(
        OpenCl::from_snapshot(&replay.open().snapshot()).loader_info().unwrap(),
        Some(loader)
    );

    let replay = Script::of("pocl-3.1").install();
    assert_eq!(replay.open().loader_info().unwrap(), None);
}

#[test]
fn a_platform_that_cannot_list_devices_hides_no_other() {
    let broken =
        Script::of("rusticl-22.3").with("/platforms/0/devices_failure", json!({"error": -6}));
    let replay = broken.and(&Script::of("nvidia-h200-580")).install();
    for cl in [replay.open(), OpenCl::from_snapshot(&replay.open().snapshot())] {
        assert_contains!(
            cl.platforms().unwrap()[0].devices().unwrap_err(),
            "clGetDeviceIDs",
            "CL_OUT_OF_HOST_MEMORY"
        );
        assert_eq!(cl.select(&"fp64".parse().unwrap()).unwrap().name(), "NVIDIA H200");
        assert_contains!(
            cl.select(&"pipes".parse().unwrap()).unwrap_err(),
            "H200",
            "rusticl: clGetDeviceIDs"
        );
    }
    for arguments in [&[][..], &["show", "--all"], &["show", "--json"], &["check", "fp64"]] {
        let ran = run(&mut replay.caps(arguments));
        assert_eq!(ran.status, Some(0));
        assert_contains!(ran.out, "CL_OUT_OF_HOST_MEMORY", "NVIDIA H200");
    }
}

#[test]
fn a_platform_and_device_that_fail_every_query_hide_no_other() {
    let mute = Script::of("pocl-3.1")
        .with("/platforms/0/info", json!({}))
        .with("/platforms/0/devices/0/info", json!({}));
    let replay = mute.and(&Script::of("nvidia-h200-580")).install();
    assert_eq!(replay.open().select(&Default::default()).unwrap().name(), "NVIDIA H200");
    assert_contains!(
        replay.device().capabilities().problems()[0],
        "CL_DEVICE_NAME",
        "CL_INVALID_VALUE"
    );
    assert_contains!(
        run(&mut replay.caps(&[])).out,
        "unnamed platform",
        "unnamed device",
        "NVIDIA H200"
    );
}

#[test]
fn a_wrong_count_allocates_nothing_huge_and_invents_no_device() {
    let replay =
        Script::of("pocl-3.1").with("/platforms/0/device_count", json!(u32::MAX)).install();
    let error = replay.open().platforms().unwrap()[0].devices().unwrap_err();
    assert!(matches!(error, Error::BadReply { .. }));
    assert_contains!(error, "limit of 4096");

    let replay = Script::of("pocl-3.1").with("/platforms/0/device_count", json!(5)).install();
    assert_eq!(replay.open().platforms().unwrap()[0].devices().unwrap().len(), 1);
}

#[test]
fn a_first_enumeration_from_eight_threads_finds_the_device_in_each() {
    let replay = Script::of("pocl-7.1").with("/racy_start", json!(true)).install();
    let (cl, barrier) = (replay.open(), Barrier::new(8));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                barrier.wait();
                assert_eq!(cl.platforms().unwrap()[0].devices().unwrap().len(), 1);
            });
        }
    });
}

#[test]
fn a_null_platform_is_never_passed_on() {
    let replay = Script::of("pocl-3.1").with("/null_platform", json!(true)).install();
    assert_eq!(replay.open().platforms().unwrap().len(), 1);
}

#[test]
fn what_was_printed_before_a_driver_kills_the_process_is_not_lost() {
    let fatal =
        Script::of("rusticl-22.3").with("/platforms/0/devices_failure", json!({"crash": true}));
    let replay = Script::of("nvidia-h200-580").and(&fatal).install();
    let ran = run(&mut replay.caps(&[]));
    // Windows has no signals, and gives an aborted process this status.
    assert_eq!(ran.status, cfg!(windows).then_some(0xC000_0409_u32.cast_signed()));
    assert_contains!(ran.out, "NVIDIA H200", "Platform 1  rusticl");
}

#[test]
fn one_gpu_on_two_platforms_is_chosen_the_same_in_either_order() {
    let native = Script::of("nvidia-h200-580");
    let layered = native.clone().platform(platform_info::NAME, text("OpenCLOn12"));
    for script in [native.clone().and(&layered), layered.clone().and(&native)] {
        let replay = script.install();
        assert_eq!(
            replay.open().select(&Default::default()).unwrap().platform().name(),
            "NVIDIA CUDA"
        );
    }
}

#[test]
fn the_library_stays_loaded_when_everything_is_dropped() {
    let replay = Script::of("pocl-3.1").install();
    let list =
        replay.open().platforms().unwrap()[0].functions().unwrap().clGetPlatformIDs().unwrap();
    drop(replay);
    let mut count = 0;
    // SAFETY: it asks only for the count.
    assert_eq!((unsafe { list(0, std::ptr::null_mut(), &mut count) }, count), (0, 1));
}

#[cfg(windows)]
mod without_loader {
    use std::fs;
    use std::process::Command;

    use super::*;

    #[test]
    #[ignore = "needs a Windows that has no OpenCL.dll"]
    fn a_stray_library_is_loaded_only_if_it_is_named_or_beside_the_program() {
        let replay = Script::of("nvidia-h200-580").install();
        let (folder, stray) = (replay.vendors(), replay.vendors().join("OpenCL.dll"));
        fs::copy(replay.path(), &stray).unwrap();
        fs::copy(replay.path().with_added_extension("json"), stray.with_added_extension("json"))
            .unwrap();

        let (mut in_working_directory, mut on_path) = (caps(&[]), caps(&[]));
        for command in [in_working_directory.current_dir(folder), on_path.env("PATH", folder)] {
            let ran = run(command.env_remove("OPENCL_DYLIB_PATH"));
            assert_eq!(ran.status, Some(3), "{ran:?}");
            assert_contains!(ran.err, "OpenCL.dll");
            let ran = run(command.env("OPENCL_DYLIB_PATH", "OpenCL.dll"));
            assert_contains!(ran.out, stray.display(), "NVIDIA H200");
        }
        let ran = run(caps(&[]).current_dir(folder).env("OPENCL_DYLIB_PATH", r".\OpenCL.dll"));
        assert_contains!(ran.out, stray.display(), "NVIDIA H200");

        let beside = folder.join("program.exe");
        fs::copy(caps(&[]).get_program(), &beside).unwrap();
        let ran = run(Command::new(beside).env_remove("OPENCL_DYLIB_PATH"));
        assert_contains!(ran.out, stray.display(), "NVIDIA H200");
    }
}

mod with_loader {
    use super::*;

    #[test]
    #[ignore = "needs the system's OpenCL loader"]
    fn the_replay_driver_answers_the_same_through_the_systems_loader() {
        let replay = Script::of("nvidia-h200-580").install();
        let through =
            run(caps(&["show", "--all", "--json"]).env("OCL_ICD_VENDORS", replay.vendors())).json();
        let direct = run(&mut replay.caps(&["show", "--all", "--json"])).json();
        assert_contains!(through["library"], "libOpenCL");
        assert_eq!(through["platforms"][0]["devices"][0]["name"], "NVIDIA H200");
        assert_eq!(through["platforms"], direct["platforms"]);
    }

    #[test]
    #[ignore = "needs the system's OpenCL loader"]
    fn the_loader_describes_itself_with_no_driver_installed() {
        let empty = tempfile::tempdir().unwrap();
        let ran = run(caps(&["show", "--json"]).env("OCL_ICD_VENDORS", empty.path()));
        assert_eq!((ran.status, &ran.json()["platforms"]), (Some(1), &json!([])));
        assert_contains!(ran.json()["loader"]["name"], "ICD Loader");
        assert_contains!(ran.err, "Install");
    }
}
