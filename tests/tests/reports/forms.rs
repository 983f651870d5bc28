//! The values in each form of report.

use opencl_caps::device_info::*;
use opencl_caps::{DeviceType, Error, Feature, LocalMemType, Version, platform_info};
use opencl_caps_tests::assert_contains;

use super::{devices, piped, report};

#[test]
fn the_text_form_gives_values_of_every_kind() {
    let [green, blue] = &devices(report("text"))[..] else { panic!("two devices") };
    assert_eq!((green.name(), green.get(VENDOR_ID).unwrap()), ("Rocket 9", 0x10DE));
    assert_eq!(green.get(TYPE).unwrap(), DeviceType::GPU);
    assert_eq!(green.get(UUID).unwrap().to_string(), "01234567-89ab-cdef-0123-456789abcdef");
    assert_eq!(green.get(PCI_BUS_INFO_KHR).unwrap().to_string(), "0002:c1:03.1");
    assert_eq!(green.capabilities().c_versions(), [Version::new(1, 2, 0), Version::new(3, 0, 0)]);
    assert_eq!(green.get(MAX_WORK_GROUP_SIZES).unwrap(), [1024, 512, 64]);
    assert_eq!(green.get(GLOBAL_MEM_SIZE).unwrap(), 8 << 30);
    assert_eq!(green.get(SVM_CAPABILITIES).unwrap().to_raw(), 0b1001);
    assert_eq!(green.get(IMAGE2D_MAX_WIDTH).unwrap(), 32768);
    let numbers = [MAX_CLOCK_FREQUENCY, COMPUTE_CAPABILITY_MINOR_NV, NATIVE_VECTOR_WIDTH_FLOAT];
    assert_eq!(numbers.map(|query| green.get(query).unwrap()), [1980, 6, 16]);
    assert_contains!(green.platform().get(platform_info::HOST_TIMER_RESOLUTION).unwrap_err(), -30);

    assert_eq!(blue.platform().capabilities().version_text(), "OpenCL 1.2 Blue");
    assert_eq!(blue.get(BOARD_NAME_AMD).unwrap(), "Anvil XT");
    assert_eq!(blue.get(TOPOLOGY_AMD).unwrap().unwrap().to_string(), "0000:83:00.0");
    let numbers = [SIMD_WIDTH_AMD, GFXIP_MAJOR_AMD, GLOBAL_MEM_CACHELINE_SIZE];
    assert_eq!(numbers.map(|query| blue.get(query).unwrap()), [32, 10, 64]);
}

#[test]
fn nvidias_topology_becomes_its_three_queries() {
    let json = piped(report("text"), &["snapshot"]).json();
    let replies = &json["platforms"][0]["devices"][0]["info"];
    let numbers = ["0x4008", "0x4009", "0x400A"].map(|id| replies[id]["hex"].as_str().unwrap());
    assert_eq!(numbers, ["c1000000", "19000000", "02000000"]);
}

#[test]
fn the_raw_form_gives_values_by_their_c_names() {
    let [first, second] = &devices(report("raw"))[..] else { panic!("two devices") };
    assert_eq!(first.get(TYPE).unwrap(), DeviceType::GPU | DeviceType::DEFAULT);
    assert_eq!(first.capabilities().c_version(), Some(Version::new(3, 0, 0)));
    assert_eq!(first.get(COMPUTE_UNITS_BITFIELD_ARM).unwrap(), 5);
    assert_eq!([first, second].map(|device| device.get(MAX_COMPUTE_UNITS).unwrap()), [132, 16]);
    let fp64 = [first, second].map(|device| device.capabilities().try_supports(Feature::FP64).ok());
    assert_eq!(fp64, [Some(true), Some(false)]);
}

#[test]
fn amds_form_names_a_device_last() {
    let [device] = &devices(report("amd"))[..] else { panic!("one device") };
    assert_eq!((device.name(), device.platform().name()), ("gfx999", "Acme"));
    assert_eq!(device.get(VENDOR_ID).unwrap(), 0x1002);
    assert_eq!(device.get(TOPOLOGY_AMD).unwrap().unwrap().to_string(), "0000:83:00.1");
    assert_eq!(device.get(MAX_WORK_GROUP_SIZES).unwrap(), [1024, 512, 64]);
    assert_eq!(device.get(GLOBAL_MEM_SIZE).unwrap(), 8 << 30);
    assert_eq!(device.get(LOCAL_MEM_TYPE).unwrap(), LocalMemType::LOCAL);
    assert_eq!(device.get(QUEUE_ON_HOST_PROPERTIES).unwrap().to_raw(), 2);
    assert!(device.capabilities().supports(Feature::FP16));
    assert!(matches!(device.get(LOCAL_MEM_SIZE), Err(Error::NotRecorded { .. })));
}

#[test]
fn one_device_without_a_platform_block_leaves_the_platform_unknown() {
    let text = report("text");
    let second_heading = text.rfind("\n  Platform Name").unwrap();
    let lines = &text[text.find("  Device Name").unwrap()..second_heading];
    let [device] = &devices(format!("  Platform Name  Acme\n{lines}"))[..] else { panic!("one") };
    assert_eq!(device.platform().name(), "Acme");
    assert!(!device.platform().capabilities().is_version_known());
    assert_eq!(device.get(EXTENSIONS_WITH_VERSION).unwrap().len(), 4);
}

#[test]
fn one_line_says_how_much_was_understood() {
    let text = report("raw");
    let ran = piped(format!("Hello\n{}", &text[..text.find("[AC/1]").unwrap()]), &[]);
    assert_eq!(
        ran.err.trim_end(),
        "note: standard input: understood 15 of 15 lines in clinfo's raw form: \
         1 platform, only 1 of 2 devices, 12 values; the rest is unknown"
    );
    assert_contains!(piped(&text[..text.len() - 2], &[]).err, "18 of 19 lines", "counts as cut");
}

#[test]
fn the_labels_of_recent_releases_are_read() {
    let atomics = |precision: &str, global_add: &str| -> String {
        let lines = [
            ("Global Load/Store", "Yes"),
            ("Global Add", global_add),
            ("Global Min/Max", "No"),
            ("Local Load/Store", "No"),
            ("Local Add", "No"),
            ("Local Min/Max", if precision == "Double" { "Yes" } else { "No" }),
        ];
        let flags = lines.map(|(label, answer)| format!("    {label:44}  {answer}\n")).concat();
        format!("  {precision}-precision Floating-point atomic capabilities  \n{flags}")
    };
    let extensions = "cl_ext_float_atomics cl_khr_external_memory cl_ext_atomic_counters_32 \
                      cl_amd_copy_buffer_p2p cl_nv_device_attribute_query cl_amd_device_attribute_query";
    let lines = [
        ("External memory assume linear img handle types", "DMA buffer"),
        ("Max number of atomic counters", "8"),
        ("Number of P2P devices (AMD)", "1"),
        ("Number of async copy engines", "3"),
        ("Max real-time compute queues (AMD)", "2"),
        ("Max real-time compute units (AMD)", "4"),
        ("Device Extensions", extensions),
    ];
    let text = format!(
        "  Device Name  Rocket 9\n{}{}",
        [atomics("Half", "No"), atomics("Single", "Yes"), atomics("Double", "No")].concat(),
        lines.map(|(label, value)| format!("  {label:46}  {value}\n")).concat()
    );
    let device = devices(text).remove(0);
    let flags = [
        HALF_FP_ATOMIC_CAPABILITIES_EXT,
        SINGLE_FP_ATOMIC_CAPABILITIES_EXT,
        DOUBLE_FP_ATOMIC_CAPABILITIES_EXT,
    ];
    assert_eq!(flags.map(|query| device.get(query).unwrap().to_raw()), [1, 3, 0x40001]);
    let numbers = [
        MAX_ATOMIC_COUNTERS_EXT,
        NUM_P2P_DEVICES_AMD,
        ATTRIBUTE_ASYNC_ENGINE_COUNT_NV,
        MAX_REAL_TIME_COMPUTE_QUEUES_AMD,
        MAX_REAL_TIME_COMPUTE_UNITS_AMD,
    ];
    assert_eq!(numbers.map(|query| device.get(query).unwrap()), [8, 1, 3, 2, 4]);
    let types = device.get(EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR).unwrap();
    assert_eq!(Vec::from_iter(types.iter().map(|one| one.to_raw())), [0x2067]);
}

#[test]
fn a_missing_list_is_unknown_and_not_empty() {
    let whole = report("amd");
    let without = &whole[..whole.rfind("  Extensions:").unwrap()];
    let emptied = format!("{without}  Extensions:\n  Profile:  FULL_PROFILE\n");
    for text in [without, &emptied] {
        assert_contains!(piped(text, &[]).out, "Extensions  unknown");
        assert_contains!(piped(text, &["show"]).out, "Extensions  unknown", "kernels  unknown");
        let device = piped(text, &["show", "--json"]).json()["platforms"][0]["devices"][0].take();
        for list in ["extensions", "c_versions", "ils", "built_in_kernels"] {
            assert!(device.get(list).unwrap().is_null(), "{list}");
        }
        assert_contains!(piped(text, &["check", "!cl_khr_fp64"]).out, "unknown  0:0");
    }
    // OpenCL 2.0 has no such lists, which is known.
    let device = piped(&whole, &["show", "--json"]).json()["platforms"][0]["devices"][0].take();
    assert_eq!([&device["c_features"], &device["ils"]], [&serde_json::json!([]); 2]);

    let start = &whole[..whole.find("  Platform Extensions").unwrap()];
    let platform = piped(start, &["show", "--json"]).json()["platforms"][0].take();
    assert!(["extensions", "devices"].iter().all(|list| platform.get(list).unwrap().is_null()));
}

#[test]
fn text_that_is_no_report_or_is_too_large_is_refused() {
    let many_devices = "  Device Name  a\n".repeat(4097);
    for (input, cause) in [
        ("", "neither a snapshot nor a clinfo report"),
        ("Device Name is what I miss.\nVersion: 3\n", "neither a snapshot nor a clinfo report"),
        ("Platform #0: Acme\n `-- Device #0: Rocket 9\n", "the whole output of `clinfo`"),
        ("{\"format\": \"opencl-caps-snapshot\", ", "snapshot standard input: it is damaged"),
        (r#"{ "platforms" : [ { "CL_PLATFORM_NAME" : "Acme" } ] }"#, "plain `clinfo`"),
        ("See:\n```\n{\n  \"CL_DEVICE_NAME\": \"Rocket 9\"\n}\n```\n", "`clinfo --json`"),
        (&many_devices, "limit of 4096"),
        (&"x".repeat((8 << 20) + 1), "limit of 8 MiB"),
    ] {
        let ran = piped(input, &[]);
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert_contains!(ran.err, cause);
    }
}

#[test]
fn a_report_cannot_steer_the_terminal() {
    let ran = piped(report("text").replace("Rocket 9", "Rocket\x1b[2J\u{202E}"), &[]);
    assert_contains!(ran.out, r"Rocket\u{202e}");
}
