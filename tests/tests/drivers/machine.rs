//! Enumeration, versions and snapshots of the live machine.

use opencl_caps::{Device, Feature, OpenCl, Snapshot, Version, device_info};
use opencl_caps_tests::{caps, device, run};

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_device_is_the_driver_under_test() {
        let (platform, version) = match &*std::env::var("OPENCL_TEST_DRIVER").unwrap() {
            "pocl3" => ("PoCL 3.1", Version::new(3, 0, 0)),
            "pocl7" => ("PoCL 7.1", Version::new(3, 0, 0)),
            "intel" => ("OpenCL 3.1 LINUX", Version::new(3, 1, 0)),
            "rusticl" => ("rusticl", Version::new(3, 0, 0)),
            "clover" => ("Clover", Version::new(1, 1, 0)),
            "oclgrind" => ("Oclgrind", Version::new(1, 2, 0)),
            "nvidia" => ("NVIDIA CUDA", Version::new(3, 0, 0)),
            other => panic!("unknown driver {other}"),
        };
        let device = device();
        let found =
            format!("{} {}", device.platform(), device.platform().capabilities().version_text());
        opencl_caps_tests::assert_contains!(found, platform);
        assert_eq!(device.capabilities().version(), version);
        assert_eq!(format!("{:?}", device.capabilities().problems()), "[]");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_snapshot_answers_as_the_live_machine_does() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("machine.json");
        std::fs::write(&file, run(&mut caps(&["snapshot", "--keep-identifiers"])).out).unwrap();
        let file = file.to_str().unwrap();
        for arguments in [
            &[][..],
            &["show", "--all"],
            &["show", "--all", "--json"],
            &["check", "svm && !pipes", "--json"],
        ] {
            let live = run(&mut caps(arguments));
            let recorded =
                run(caps(arguments).args(["--from", file]).env("OPENCL_DYLIB_PATH", "/none"));
            assert_eq!((recorded.status, recorded.out), (live.status, live.out));
        }
        assert_eq!(run(&mut caps(&["diff", file])).out, "No differences.\n");

        let live = device();
        let snapshot = Snapshot::from_json(OpenCl::load().unwrap().snapshot().to_json()).unwrap();
        let recorded = OpenCl::from_snapshot(&snapshot).select(&Default::default()).unwrap();
        let facts = |device: &Device| {
            let features: Vec<_> =
                Feature::all().map(|feature| device.capabilities().try_supports(feature)).collect();
            let typed = (
                device.get(device_info::MAX_WORK_ITEM_SIZES),
                device.get(device_info::SPIRV_EXTENSIONS),
            );
            format!("{device:?} {:?} {features:?} {typed:?}", device.capabilities())
        };
        assert_eq!(facts(&recorded), facts(&live));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn eight_threads_survive_the_first_enumeration() {
        for _ in 0..30 {
            let ran = run(&mut opencl_caps_tests::command("enumerate-in-threads"));
            let counts: Vec<&str> = ran.out.lines().collect();
            assert_eq!((ran.status, counts.len()), (Some(0), 8), "{ran:?}");
            assert!(counts.iter().all(|count| *count == counts[0] && *count != "0"), "{ran:?}");
        }
    }
}

mod clover {
    use super::*;

    #[test]
    #[ignore = "needs Clover"]
    fn exact_versions_come_from_extended_versioning() {
        let device = device();
        let caps = device.capabilities();
        assert!(caps.cl_khr_extended_versioning() && !caps.opencl_1_2());
        assert_eq!(caps.extension_version("cl_khr_fp64"), Some(Version::new(1, 0, 0)));
        assert_eq!(caps.c_version(), Some(Version::new(1, 1, 0)));
        assert_eq!(caps.ils()[0].to_string(), "SPIR-V 1.0.0");
    }

    #[test]
    #[ignore = "needs Clover"]
    fn without_its_switch_it_is_a_platform_with_no_device() {
        let json = run(caps(&["show", "--json"]).env_remove("LP_CL")).json();
        assert_eq!(json["platforms"][0]["name"], "Clover");
        assert_eq!(json["platforms"][0]["devices"], serde_json::json!([]));
        assert_eq!(json["platforms"][0]["problems"], serde_json::json!([]));
    }
}

mod pocl7 {
    use opencl_caps::sys::*;

    use super::*;

    #[test]
    #[ignore = "needs PoCL 7.1"]
    fn a_sub_device_is_retained_while_it_is_wrapped() {
        let (cl, parent) = (OpenCl::load().unwrap(), device());
        let (functions, mut raw) = (parent.functions().unwrap(), std::ptr::null_mut());
        let one_unit =
            [CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0];
        // SAFETY: the list ends in zero, and `raw` is released once, after its last use.
        unsafe {
            let split = functions.clCreateSubDevices().unwrap();
            assert_eq!(
                split(parent.as_raw(), one_unit.as_ptr(), 1, &mut raw, std::ptr::null_mut()),
                CL_SUCCESS
            );
            let child = cl.device_from_raw(raw).unwrap();
            let before = child.get(device_info::REFERENCE_COUNT).unwrap();
            let second = cl.device_from_raw(raw).unwrap();
            assert_eq!(child.get(device_info::REFERENCE_COUNT).unwrap(), before + 1);
            drop(second);
            assert_eq!(functions.clReleaseDevice().unwrap()(raw), CL_SUCCESS);
            assert_eq!(child.get(device_info::REFERENCE_COUNT).unwrap(), before - 1);
            assert_eq!(child.get(device_info::PARENT_DEVICE).unwrap(), parent.as_raw());
            assert_eq!(child.platform(), parent.platform());
        }
    }
}
