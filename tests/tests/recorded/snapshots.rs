use opencl_caps::{Error, OpenCl, Snapshot, device_info};
use opencl_caps_tests::replay::{Script, bytes};
use opencl_caps_tests::{assert_contains, first_device, recorded, repository, snapshot_path};
use serde_json::json;

#[test]
fn every_shipped_snapshot_reads_and_writes_back_the_same() {
    let files: Vec<_> = std::fs::read_dir(repository().join("tests/snapshots")).unwrap().collect();
    assert!(files.len() >= 9);
    for file in files {
        let json = Snapshot::read(file.unwrap().path()).unwrap().to_json();
        assert_eq!(Snapshot::from_json(&json).unwrap().to_json(), json);
    }
}

#[test]
fn typed_queries_return_rust_types() {
    let (h200, intel) = (recorded("nvidia-h200-580"), recorded("intel-cpu-2026.2"));
    assert_eq!(h200.get(device_info::MAX_WORK_ITEM_SIZES).unwrap(), [1024, 1024, 64]);
    assert_eq!(h200.get(device_info::UUID).unwrap(), h200.get(device_info::UUID_KHR).unwrap());
    assert_eq!(
        h200.get(device_info::SVM_CAPABILITIES).unwrap().to_string(),
        "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"
    );
    assert_eq!(intel.get(device_info::SPIRV_EXTENDED_INSTRUCTION_SETS).unwrap(), ["OpenCL.std"]);
    assert_eq!(intel.get(device_info::NUMERIC_VERSION).unwrap().to_string(), "3.1.0");
}

#[test]
fn a_snapshot_has_no_handles_or_functions_and_its_pointers_are_never_followed() {
    let device = recorded("pocl-7.1");
    assert!(device.as_raw().is_null() && device.get(device_info::PLATFORM).unwrap().is_null());
    assert!(matches!(device.functions(), Err(Error::NotLive)));
    assert!(matches!(
        device.extension::<opencl_caps::sys::KhrCommandBufferFunctions>(),
        Err(Error::NotLive)
    ));
    // SAFETY: no driver is involved.
    assert_contains!(unsafe { device.get_raw(0x7777, None) }.unwrap_err(), "no reply to 0x7777");

    let forged = Script::of("pocl-7.1")
        .device(device_info::SPIRV_EXTENSIONS, bytes(0xDEAD_BEEFu64.to_le_bytes()));
    assert_contains!(
        first_device(&forged.to_snapshot()).get(device_info::SPIRV_EXTENSIONS).unwrap_err(),
        "another process"
    );
}

#[test]
fn the_pointer_width_and_byte_order_are_the_recorded_machines() {
    let script = Script::of("oclgrind-21.10")
        .with("/pointer_width", json!(32))
        .with("/byte_order", json!("big"))
        .device(
            device_info::MAX_WORK_ITEM_SIZES,
            bytes([256u32, 2, 1].map(u32::to_be_bytes).concat()),
        )
        .device(device_info::GLOBAL_MEM_SIZE, bytes((5u64 << 32).to_be_bytes()))
        .device(device_info::LOCAL_MEM_SIZE, bytes(512u32.to_be_bytes()));
    let device = first_device(&OpenCl::from_snapshot(
        &Snapshot::from_json(script.to_snapshot().snapshot().to_json()).unwrap(),
    ));
    assert_eq!(device.get(device_info::MAX_WORK_ITEM_SIZES).unwrap(), [256, 2, 1]);
    assert_eq!(device.get(device_info::GLOBAL_MEM_SIZE).unwrap(), 5 << 32);
    assert_eq!(device.get(device_info::LOCAL_MEM_SIZE).unwrap(), 512);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = std::fs::read_to_string(snapshot_path("nvidia-h200-580")).unwrap();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let forms = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        Script::of("nvidia-h200-580").0.to_string().into_bytes(),
    ];
    for form in forms {
        assert_eq!(
            Snapshot::from_json(form).unwrap().to_json(),
            Snapshot::from_json(&text).unwrap().to_json()
        );
    }
}

#[test]
fn a_damaged_newer_or_oversized_file_gets_its_cause() {
    let good = Script::of("pocl-3.1");
    let changed = |pointer, value| good.clone().with(pointer, value).0.to_string();
    let name = "/platforms/0/devices/0/info/0x102B";
    for (json, cause) in [
        (String::new(), "damaged"),
        (good.0.to_string()[..5000].to_owned(), "line 1 column 5000"),
        ("{}".to_owned(), "`opencl-caps snapshot` writes one"),
        (
            good.clone()
                .with("/version", json!(3))
                .with("/platforms", json!("moved"))
                .0
                .to_string(),
            "format version is 3",
        ),
        (changed("/note", json!("mine")), "need \"version\": 2"),
        (changed("/pointer_width", json!(0)), "not 32 or 64"),
        (changed("/platform", json!([])), "unknown field `platform`"),
        (changed(name, json!({"hex": "4g"})), "device 0:0, query 0x102B: bad hex"),
        (changed(name, json!({"hex": "", "error": -5})), "exactly one"),
        (changed("/platforms/0/devices/0/info/0x102b", json!({"hex": ""})), "twice"),
        (changed("/platforms/0/devices", json!(vec![json!({"info": {}}); 4097])), "limit of 4096"),
        (format!("{{\"format\": {}", "[".repeat(100_000)), "damaged"),
        (" ".repeat((64 << 20) + 1), "limit of 64 MiB"),
    ] {
        assert_contains!(Snapshot::from_json(json).unwrap_err(), cause);
    }
    assert_contains!(Snapshot::read("/no/such.json").unwrap_err(), "/no/such.json");
    #[cfg(unix)]
    assert_contains!(Snapshot::read("/dev/zero").unwrap_err(), "limit of 64 MiB");
}
