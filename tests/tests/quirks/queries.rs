use opencl_caps::device_info::*;
use opencl_caps::{
    Device, DeviceEnqueueCapabilities, DeviceType, Error, OpenCl, Query, build_info, program_info,
};
use opencl_caps_tests::replay::{Script, bytes, key, text};
use opencl_caps_tests::{assert_contains, first_device, run};
use serde_json::{Value, json};

/// The answer of a live device, which a snapshot of it must repeat.
fn answer<T: std::fmt::Debug>(
    script: Script,
    query: Query<Scope, T>,
    reply: Value,
) -> Result<T, Error> {
    let replay = script.device(query, reply).install();
    let json = replay.open().snapshot_with_identifiers().to_json();
    let recorded =
        first_device(&OpenCl::from_snapshot(&opencl_caps::Snapshot::from_json(json).unwrap()));
    let live = replay.device().get(query);
    assert_eq!(format!("{live:?}"), format!("{:?}", recorded.get(query)));
    live
}

fn pocl() -> Script {
    Script::of("pocl-7.1")
}

fn amd() -> Script {
    pocl().device(EXTENSIONS, text("cl_amd_device_attribute_query"))
}

fn with(mut reply: Value, key: &str, fault: Value) -> Value {
    reply[key] = fault;
    reply
}

#[test]
fn text_ends_at_its_nul_or_its_buffer_and_may_be_invalid() {
    for (reply, expected) in [
        (&b"Acme\0\0\0"[..], "Acme"),
        (b"Acme", "Acme"),
        (b"Acme\0junk", "Acme"),
        (b"A\xFFe\0", "A\u{FFFD}e"),
    ] {
        assert_eq!(answer(pocl(), VENDOR, bytes(reply)).unwrap(), expected);
    }
    let long = "x".repeat(100_000);
    assert_eq!(answer(pocl(), VENDOR, text(&long)).unwrap(), long);
}

fn fetched<S, T>(device: &Device, query: Query<S, T>, reply: &[u8]) -> Result<T, Error> {
    // SAFETY: the closure writes a size, and the reply only where there is room for it.
    unsafe {
        query.fetch(device, |_, room, out, size| {
            *size = reply.len();
            if room >= reply.len() {
                std::ptr::copy_nonoverlapping(reply.as_ptr(), out.cast(), reply.len());
            }
            0
        })
    }
}

#[test]
fn a_log_goes_on_after_a_nul_and_program_queries_are_gated_too() {
    let device = opencl_caps_tests::recorded("clover-22.3-llvmpipe");
    assert_eq!(fetched(&device, build_info::LOG, b"first\0second\0\0").unwrap(), "first\nsecond");
    assert_contains!(
        fetched(&device, program_info::KERNEL_NAMES, b"a;b\0").unwrap_err(),
        "needs OpenCL 1.2"
    );
}

#[test]
fn a_failed_size_is_not_believed_and_a_huge_one_is_refused() {
    let error =
        answer(pocl(), VENDOR, json!({"error": -5, "claims_size": usize::MAX})).unwrap_err();
    assert_eq!(
        error.to_string(),
        "clGetDeviceInfo(CL_DEVICE_VENDOR) failed with CL_OUT_OF_RESOURCES (-5)"
    );
    assert_eq!(error.code().unwrap().to_raw(), -5);
    for size in [(4 << 20) + 1, usize::MAX >> 8, usize::MAX] {
        assert_contains!(
            answer(pocl(), VENDOR, with(text("x"), "claims_size", json!(size))).unwrap_err(),
            "limit of 4 MiB"
        );
    }
    assert_contains!(
        answer(pocl(), VENDOR, json!({"error": -9999})).unwrap_err(),
        "unknown error code (-9999)"
    );
}

#[test]
fn a_size_of_zero_or_none_means_empty_and_nothing_is_fetched() {
    assert_eq!(answer(pocl(), ILS_WITH_VERSION, json!({"fetch_error": -30})).unwrap(), []);
    assert_eq!(
        answer(pocl(), COMMAND_BUFFER_SYNC_DEVICES_KHR, json!({"silent_size": true})).unwrap(),
        []
    );
}

#[test]
fn a_scalar_is_not_probed_and_may_report_no_size() {
    for fault in [("claims_size", json!(0)), ("silent_size", json!(true))] {
        assert_eq!(
            answer(pocl(), MAX_COMPUTE_UNITS, with(bytes(7u32.to_le_bytes()), fault.0, fault.1))
                .unwrap(),
            7
        );
    }
    let replay = pocl().install();
    replay.device().get(MAX_COMPUTE_UNITS).unwrap();
    assert!(replay.log().contains("0x1002 fetch") && !replay.log().contains("0x1002 size"));
}

#[test]
fn a_number_without_bytes_is_an_error_and_a_zero_without_a_size_is_zero() {
    for nothing in [bytes([]), json!({"silent_size": true})] {
        let error = answer(pocl(), MAX_COMPUTE_UNITS, nothing.clone()).unwrap_err();
        assert_contains!(error, "CL_DEVICE_MAX_COMPUTE_UNITS", "0 bytes where 4");
        assert!(answer(pocl(), IMAGE_SUPPORT, nothing.clone()).is_err());
        assert!(answer(Script::of("nvidia-h200-580"), UUID, nothing.clone()).is_err());
        assert!(answer(amd(), GLOBAL_FREE_MEMORY_AMD, nothing.clone()).is_err());

        let replay = pocl().device(MAX_COMPUTE_UNITS, nothing).install();
        let few: opencl_caps::Requirement = "max_compute_units < 8".parse().unwrap();
        assert_eq!(few.check(&replay.device()).outcome(), opencl_caps::Outcome::Unknown);
    }
    for (reply, expected) in [(&[0; 8][..], 0), (&[0; 4], 0), (&[0xFF; 8], u64::MAX)] {
        let reply = with(bytes(reply), "claims_size", json!(0));
        assert_eq!(answer(pocl(), GLOBAL_MEM_CACHE_SIZE, reply).unwrap(), expected);
    }
}

#[test]
fn four_bytes_for_eight_are_widened_and_other_sizes_are_errors() {
    let widened = answer(pocl(), DEVICE_ENQUEUE_CAPABILITIES, bytes(1u32.to_le_bytes())).unwrap();
    assert_eq!(widened, DeviceEnqueueCapabilities::SUPPORTED);
    assert_eq!(
        answer(pocl(), GLOBAL_MEM_SIZE, bytes(u32::MAX.to_le_bytes())).unwrap(),
        u64::from(u32::MAX)
    );
    assert_contains!(
        answer(pocl(), GLOBAL_MEM_SIZE, bytes([1, 2])).unwrap_err(),
        "CL_DEVICE_GLOBAL_MEM_SIZE",
        "2 bytes where 8"
    );
    assert_contains!(
        answer(pocl(), MAX_COMPUTE_UNITS, with(bytes([1; 4]), "claims_size", json!(64)))
            .unwrap_err(),
        "64 bytes where 4"
    );
    assert_contains!(
        answer(pocl(), MAX_WORK_ITEM_SIZES, bytes([1; 22])).unwrap_err(),
        "whole number"
    );
    assert_contains!(
        answer(pocl(), VENDOR, with(text("x"), "fetch_claims_size", json!(4096))).unwrap_err(),
        "4096 bytes where 2"
    );
    assert_eq!(answer(pocl(), VENDOR, with(text("x"), "claims_size", json!(4096))).unwrap(), "x");
}

#[test]
fn queries_that_cannot_be_sized_are_offered_room() {
    let elastic = with(bytes([9, 5, 3].map(usize::to_le_bytes).concat()), "elastic", json!(true));
    assert_eq!(answer(amd(), GLOBAL_FREE_MEMORY_AMD, elastic.clone()).unwrap(), [9, 5]);

    const P2P_DEVICES: u32 = 0x4089;
    let replay = amd().with("/platforms/0/devices/0/info/0x4089", elastic).install();
    // SAFETY: the replay driver survives these.
    let [unsized_, sized, huge] = [None, Some(size_of::<usize>()), Some(usize::MAX)]
        .map(|size| unsafe { replay.device().get_raw(P2P_DEVICES, size) });
    assert_contains!(unsized_.unwrap_err(), "clGetDeviceInfo(0x4089)");
    assert_eq!(sized.unwrap(), 9usize.to_le_bytes());
    assert_contains!(huge.unwrap_err(), "limit");
}

#[test]
fn amds_peers_are_listed_without_asking_for_a_size() {
    let with_peers = |count: u32| -> Script {
        let script = pocl().device(EXTENSIONS, text("cl_amd_copy_buffer_p2p"));
        script.device(NUM_P2P_DEVICES_AMD, bytes(count.to_le_bytes()))
    };
    let peers = [0x1000_usize, 0x2000];
    let reply = with(bytes(peers.map(usize::to_ne_bytes).concat()), "elastic", json!(true));
    let reply = with(reply, "claims_size", json!(size_of_val(&peers)));
    let replay = with_peers(2).device(P2P_DEVICES_AMD, reply).install();
    let listed = replay.device().get(P2P_DEVICES_AMD).unwrap();
    assert_eq!(listed.iter().map(|peer| peer.addr()).collect::<Vec<usize>>(), peers);

    let alone = answer(with_peers(0), P2P_DEVICES_AMD, json!({"crash": true}));
    assert_contains!(alone.unwrap_err(), "CL_DEVICE_NUM_P2P_DEVICES_AMD");
}

#[test]
fn an_old_nvidia_driver_gives_its_bus_and_fails_its_domain() {
    let replay = Script::of("nvidia-h200-580")
        .device(PCI_BUS_ID_NV, bytes(0x83_u32.to_le_bytes()))
        .device(PCI_DOMAIN_ID_NV, json!({"error": -30}))
        .install();
    let device = replay.device();
    assert_eq!(device.get(PCI_BUS_ID_NV).unwrap(), 0x83);
    assert_contains!(device.get(PCI_DOMAIN_ID_NV).unwrap_err(), "CL_INVALID_VALUE");
    assert!(device.capabilities().problems().is_empty());
}

#[test]
fn a_listed_extensions_query_can_fail_by_itself() {
    let replay =
        Script::of("nvidia-h200-580").device(PCI_BUS_INFO_KHR, json!({"error": -30})).install();
    assert!(replay.device().get(PCI_BUS_INFO_KHR).is_err());
    let queries = &run(&mut replay.caps(&["show", "--all", "--json"])).json()["platforms"][0]["devices"]
        [0]["queries"];
    assert_eq!(queries["CL_DEVICE_PCI_BUS_INFO_KHR"]["code"], -30);
    assert_eq!(queries["CL_DEVICE_WARP_SIZE_NV"]["value"], 32);
}

#[test]
fn no_command_sends_a_query_that_is_not_promised() {
    let mut script = Script::of("oclgrind-21.10").device(EXTENSIONS, text("cl_khr_fp64"));
    for query in [
        key(HALF_FP_CONFIG),
        key(NUMERIC_VERSION),
        key(SVM_CAPABILITIES),
        key(UUID),
        key(BOARD_NAME_AMD),
    ] {
        script =
            script.with(&format!("/platforms/0/devices/0/info/{query}"), json!({"crash": true}));
    }
    let replay = script.install();
    for arguments in
        [&[][..], &["show", "--all"], &["snapshot"], &["check", "half_fp_config || svm || fp64"]]
    {
        assert_eq!(run(&mut replay.caps(arguments)).status, Some(0), "{arguments:?}");
    }
    assert_contains!(
        replay.device().get(HALF_FP_CONFIG).unwrap_err(),
        "CL_DEVICE_HALF_FP_CONFIG needs cl_khr_fp16"
    );
    assert_contains!(replay.device().get(UUID).unwrap_err(), "OpenCL 3.1 or cl_khr_device_uuid");
}

#[test]
fn a_name_stays_text_on_a_terminal_and_in_json() {
    let name = "  a/b: \"c\" \x1b[2J\nDevice 9:9 \u{9b}\u{202e}é";
    let replay = pocl().device(NAME, text(name)).device(EXTENSIONS, text("cl_\x1b[31m")).install();
    assert_eq!((replay.device().name(), &*replay.device().get(NAME).unwrap()), (name.trim(), name));
    let other = opencl_caps_tests::snapshot_path("pocl-7.1");
    for arguments in
        [&[][..], &["show", "--all"], &["check", "name ~ zzz"], &["diff", other.to_str().unwrap()]]
    {
        let out = run(replay.caps(arguments).env("CLICOLOR_FORCE", "1")).out;
        assert_contains!(out, r"\u{1b}[2J\nDevice 9:9 \u{9b}\u{202e}é");
        assert!(!out.contains("\x1b[2J") && !out.contains("cl_\x1b") && !out.contains('\u{9b}'));
    }
    let ran = run(&mut replay.caps(&["show", "--json"]));
    assert!(ran.out.is_ascii());
    assert_eq!(ran.json()["platforms"][0]["devices"][0]["name"], name.trim());
}

#[test]
fn an_odd_handle_is_real_and_a_device_is_not_asked_for_its_platform() {
    let replay = pocl()
        .with("/platforms/0/devices/0/handle", json!(0xFFFF_FFFFu32))
        .device(PLATFORM, json!({"crash": true}))
        .install();
    let device = replay.device();
    assert_eq!(
        (device.as_raw().addr(), device.platform().name()),
        (0xFFFF_FFFF, "Portable Computing Language")
    );
    // SAFETY: the handle is a valid device.
    assert_eq!(unsafe { replay.open().device_from_raw(device.as_raw()) }.unwrap(), device);
}

#[test]
fn amds_bus_number_is_unsigned() {
    let mut topology = [0; 24];
    topology[21..].copy_from_slice(&[0xC3, 0, 1]);
    assert_eq!(answer(amd(), TOPOLOGY_AMD, bytes(topology)).unwrap(), None);
    topology[0] = 1;
    assert_eq!(
        answer(amd(), TOPOLOGY_AMD, bytes(topology)).unwrap().unwrap().to_string(),
        "0000:c3:00.1"
    );
}

#[test]
fn pointers_in_a_reply_are_followed_unless_null() {
    assert_eq!(
        answer(pocl(), SPIRV_EXTENSIONS, json!({"strings": ["a", "", "b"]})).unwrap(),
        ["a", "", "b"]
    );
    assert_contains!(
        answer(pocl(), SPIRV_EXTENSIONS, json!({"strings": ["a", null]})).unwrap_err(),
        "null pointer"
    );
    assert_contains!(answer(pocl(), SPIRV_EXTENSIONS, bytes([1; 5])).unwrap_err(), "whole number");
}

#[test]
fn a_partition_list_may_be_empty_or_a_lone_zero() {
    assert_eq!(answer(pocl(), PARTITION_PROPERTIES, bytes([])).unwrap(), []);
    assert_eq!(answer(pocl(), PARTITION_PROPERTIES, bytes(0usize.to_le_bytes())).unwrap(), []);
}

#[test]
fn unknown_bits_and_values_are_kept() {
    let kind = answer(pocl(), TYPE, bytes((4u64 | 1 << 40).to_le_bytes())).unwrap();
    assert!(kind.contains(DeviceType::GPU));
    assert_eq!(
        (kind.to_string(), kind.to_raw()),
        ("CL_DEVICE_TYPE_GPU | 0x10000000000".into(), 4 | 1 << 40)
    );
    assert_eq!(
        answer(pocl(), LOCAL_MEM_TYPE, bytes(77u32.to_le_bytes())).unwrap().to_string(),
        "77"
    );
}

#[test]
fn a_queue_family_is_decoded() {
    let family = [
        &2u64.to_le_bytes()[..],
        &1u64.to_le_bytes(),
        &4u32.to_le_bytes(),
        format!("{:\0<68}", "ccs").as_bytes(),
    ]
    .concat();
    let script = pocl().device(EXTENSIONS, text("cl_intel_command_queue_families"));
    let families = answer(script, QUEUE_FAMILY_PROPERTIES_INTEL, bytes(family.repeat(2))).unwrap();
    assert_eq!((families.len(), &*families[1].name, families[1].count), (2, "ccs", 4));
    assert_eq!(families[1].properties, opencl_caps::QueueProperties::PROFILING_ENABLE);
}

#[test]
fn another_objects_condition_is_asked_of_that_object() {
    use opencl_caps::__private::{Info, decode};
    use opencl_caps::kernel_info::{NUM_ARGS, REFERENCE_COUNT};

    static GUARDED: Info = Info { valid_if: Some(NUM_ARGS.__info()), ..*REFERENCE_COUNT.__info() };
    // SAFETY: the shape is that of a number, and only `fetched` answers.
    let query: Query<(), u32> = unsafe { Query::new(&GUARDED, decode::one) };
    let device = opencl_caps_tests::recorded("pocl-7.1");
    assert_contains!(fetched(&device, query, &[0; 4]).unwrap_err(), "needs CL_KERNEL_NUM_ARGS");
    assert_eq!(fetched(&device, query, &3_u32.to_ne_bytes()).unwrap(), 3);
}

#[test]
fn an_undefined_luid_is_not_read() {
    let nvidia =
        |valid: u32| Script::of("nvidia-h200-580").device(LUID_VALID, bytes(valid.to_le_bytes()));
    assert_contains!(
        answer(nvidia(0), LUID, json!({"crash": true})).unwrap_err(),
        "needs CL_DEVICE_LUID_VALID"
    );
    assert_eq!(answer(nvidia(1), LUID, bytes([7; 8])).unwrap(), [7; 8]);

    let [without, with] = [0, 1].map(|valid| first_device(&nvidia(valid).to_snapshot()));
    assert_contains!(fetched(&without, LUID, &[7; 8]).unwrap_err(), without.get(LUID).unwrap_err());
    assert_eq!(fetched(&with, LUID, &[7; 8]).unwrap(), [7; 8]);
}
