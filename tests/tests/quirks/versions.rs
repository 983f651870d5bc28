use opencl_caps::{Error, Feature, Outcome, Requirement, Version, device_info, platform_info};
use opencl_caps_tests::replay::{Script, bytes, text};
use opencl_caps_tests::{assert_contains, first_device, repository};

fn machine(platform: &str, device: &str) -> Script {
    Script::of("intel-cpu-2026.2")
        .platform(platform_info::VERSION, text(platform))
        .device(device_info::VERSION, text(device))
}

#[test]
fn every_version_string_of_real_drivers_is_read_right() {
    let table =
        std::fs::read_to_string(repository().join("tests/data/version-strings.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 39);
    for row in rows {
        let string = row[1].trim_matches('"');
        let expected =
            row[2].parse().ok().map(|major| Version::new(major, row[3].parse().unwrap(), 0));
        assert_eq!(string.parse().ok(), expected, "{string}");

        let script = Script::of("oclgrind-21.10");
        let found = match row[0] {
            "CL_PLATFORM_VERSION" => {
                let platform = script
                    .platform(platform_info::VERSION, text(string))
                    .to_snapshot()
                    .platforms()
                    .unwrap()
                    .remove(0);
                platform
                    .capabilities()
                    .is_version_known()
                    .then(|| platform.capabilities().version())
            }
            "CL_DEVICE_VERSION" => Some(
                first_device(&script.device(device_info::VERSION, text(string)).to_snapshot())
                    .capabilities()
                    .version(),
            ),
            _ => first_device(
                &script.device(device_info::OPENCL_C_VERSION, text(string)).to_snapshot(),
            )
            .capabilities()
            .c_version(),
        };
        assert_eq!(found, expected, "{string}");
    }
}

#[test]
fn the_tail_of_a_version_is_optional_and_never_read() {
    for string in ["OpenCL 1.2", "OpenCL 1.2 ", "OpenCL 1.2 beignet 3.0.1"] {
        let replay = machine(string, string).install();
        assert_eq!(replay.device().capabilities().version(), Version::new(1, 2, 0));
    }
}

#[test]
fn an_unreadable_version_keeps_its_text_and_promises_only_1_0() {
    for string in ["coprthr-1.5.0-RC1 (Marathon)", "", "3.0", "OpenCL 99999.0", "OpenCL 0.0"] {
        let replay = machine(string, string).install();
        let device = replay.device();
        let caps = device.capabilities();
        assert_eq!(
            (caps.version(), caps.version_text(), caps.is_version_known()),
            (Version::new(1, 0, 0), string, false)
        );
        assert!(
            caps.opencl_1_0()
                && !caps.opencl_1_1()
                && caps.cl_khr_fp64()
                && caps.supports(Feature::FP64)
        );
        assert!(matches!(
            device.get(device_info::LINKER_AVAILABLE),
            Err(Error::NotPromised { .. })
        ));
        for requirement in ["version >= 1.2", "!(version >= 1.2)", "svm", "!svm"] {
            assert_eq!(
                requirement.parse::<Requirement>().unwrap().check(&device).outcome(),
                Outcome::Unknown
            );
        }
    }
}

#[test]
fn functions_need_the_lower_of_the_two_versions_and_the_symbol() {
    for (platform, device, has_1_2, has_2_0) in [
        ("2.1", "1.2", true, false),
        ("1.2", "2.1", true, false),
        ("1.2", "1.1", false, false),
        ("3.0", "2.0", true, true),
    ] {
        let replay = machine(&format!("OpenCL {platform}"), &format!("OpenCL {device}")).install();
        let device = replay.device();
        let cl = device.functions().unwrap();
        assert_eq!(
            (cl.clCreateSubDevices().is_ok(), cl.clCreateCommandQueueWithProperties().is_ok()),
            (has_1_2, has_2_0)
        );
        assert_eq!(device.capabilities().supports(Feature::SVM), has_2_0);
        assert!(replay.library().functions().clCreateCommandQueueWithProperties().is_ok());
    }
    let replay = machine("OpenCL 1.2", "OpenCL 1.2").install();
    assert!(
        replay
            .device()
            .platform()
            .functions()
            .unwrap()
            .clCreateCommandQueueWithProperties()
            .is_err()
    );
}

#[test]
fn queries_go_by_the_device_and_can_be_tried_anyway() {
    let replay = machine("OpenCL 1.1", "OpenCL 1.0").install();
    let device = replay.device();
    assert_contains!(
        device.get(device_info::NATIVE_VECTOR_WIDTH_INT).unwrap_err(),
        "needs OpenCL 1.1",
        "OpenCL 1.0"
    );
    assert!(!replay.log().contains("0x1038"));
    // SAFETY: the replay driver survives it.
    assert_eq!(unsafe { device.get_unchecked(device_info::NATIVE_VECTOR_WIDTH_INT) }.unwrap(), 8);
}

#[test]
fn the_language_version_is_independent_of_the_devices() {
    let replay = Script::of("oclgrind-21.10")
        .device(device_info::OPENCL_C_VERSION, text("OpenCL C 2.0 "))
        .install();
    let device = replay.device();
    assert_eq!(device.capabilities().version(), Version::new(1, 2, 0));
    assert_eq!(device.capabilities().c_version(), Some(Version::new(2, 0, 0)));

    let replay = Script::of("nvidia-h200-580").install();
    let device = replay.device();
    assert_eq!(device.get(device_info::OPENCL_C_VERSION).unwrap(), "OpenCL C 1.2 ");
    assert_eq!(format!("{:?}", device.capabilities().c_versions()), "[1.0.0, 1.1.0, 1.2.0, 3.0.0]");
    assert!(device.capabilities().opencl_2_2() && !device.capabilities().supports(Feature::PIPES));
}

#[test]
fn a_version_newer_than_the_specs_has_all_that_they_know() {
    let replay = machine("OpenCL 4.10", "OpenCL 4.10").install();
    let device = replay.device();
    let caps = device.capabilities();
    assert_eq!((caps.major_version(), caps.minor_version()), (4, 10));
    assert!(
        caps.opencl_3_1()
            && caps.supports(Feature::SUBGROUPS)
            && device.get(device_info::UUID).is_ok()
    );
}

#[test]
fn a_numeric_version_adds_a_patch_but_never_overrules_the_text() {
    let numeric =
        |major, minor, patch| bytes(Version::new(major, minor, patch).to_raw().to_le_bytes());
    let versioning = Script::of("oclgrind-21.10")
        .device(device_info::EXTENSIONS, text("cl_khr_extended_versioning"));
    for (script, expected) in [
        (Script::of("oclgrind-21.10"), Version::new(1, 2, 0)),
        (versioning.clone(), Version::new(1, 2, 0)),
        (
            versioning.device(device_info::NUMERIC_VERSION, numeric(1, 2, 19)),
            Version::new(1, 2, 19),
        ),
        (
            Script::of("pocl-3.1").device(device_info::NUMERIC_VERSION, numeric(3, 0, 12)),
            Version::new(3, 0, 12),
        ),
    ] {
        assert_eq!(script.install().device().capabilities().version(), expected);
    }
}

#[test]
fn without_versioned_queries_lists_come_from_the_strings() {
    let replay = machine("OpenCL 2.1", "OpenCL 2.1")
        .platform(platform_info::EXTENSIONS, text("cl_khr_icd"))
        .device(device_info::EXTENSIONS, text("cl_khr_fp64"))
        .device(device_info::IL_VERSION, text("SPIR-V_1.0 SPIR-V_1.2 odd"))
        .device(device_info::BUILT_IN_KERNELS, text("blur; sharpen;"))
        .install();
    let device = replay.device();
    let shown = |items: &[opencl_caps::NameVersion]| {
        items.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(shown(device.capabilities().ils()), ["SPIR-V 1.0.0", "SPIR-V 1.2.0", "odd"]);
    assert_eq!(shown(device.capabilities().built_in_kernels()), ["blur", "sharpen"]);
    assert_eq!(device.capabilities().extension_version("cl_khr_fp64"), None);
    assert!(!replay.log().contains("0x106"));
}
