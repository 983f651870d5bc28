//! What a build script generated works with `opencl-caps`'s own `Device`.

use consumer::{AcmeTurboFunctions, ExtensionFlags, TurboModes, cl_turbo_setting_acme};
use opencl_caps::{DeviceType, Version, device_info};
use opencl_caps_tests::assert_contains;
use opencl_caps_tests::replay::{Script, bytes, text, versioned};

fn with_turbo(revision: Version) -> Script {
    Script::of("pocl-7.1")
        .device(device_info::EXTENSIONS, text("cl_khr_fp64 cl_acme_turbo"))
        .device(device_info::EXTENSIONS_WITH_VERSION, versioned(&[("cl_acme_turbo", revision)]))
        .device(consumer::device_info::TURBO_LEVELS_ACME, bytes(3u32.to_le_bytes()))
        .device(consumer::device_info::TURBO_MODES_ACME, bytes(0x12u64.to_le_bytes()))
        .device(consumer::device_info::TURBO_PEER_TYPE_ACME, bytes(4u64.to_le_bytes()))
        .device(consumer::device_info::TURBO_PEERS_ACME, bytes([]))
}

#[test]
fn flags_queries_and_functions_work() {
    let replay = with_turbo(Version::new(0, 2, 0)).install();
    let device = replay.device();
    assert!(device.capabilities().cl_acme_turbo());
    assert!(!device.platform().capabilities().cl_acme_turbo());

    assert_eq!(device.get(consumer::device_info::TURBO_LEVELS_ACME).unwrap(), 3);
    assert_eq!(device.get(consumer::device_info::TURBO_PEER_TYPE_ACME).unwrap(), DeviceType::GPU);
    assert_eq!(device.get(consumer::device_info::TURBO_PEERS_ACME).unwrap(), []);
    let modes = device.get(consumer::device_info::TURBO_MODES_ACME).unwrap();
    assert!(modes.contains(TurboModes::LOUD_ACME));
    assert_eq!(modes.to_string(), "CL_TURBO_LOUD_ACME | 0x10");
    assert_eq!(consumer::CL_TURBO_SPEED_ACME(2, 3), 22);

    let set_turbo = device.extension::<AcmeTurboFunctions>().unwrap().clSetTurboACME().unwrap();
    let setting = cl_turbo_setting_acme { level: 2, boost: 21 };
    let mut previous = u32::MAX;
    for expected in [0, 42] {
        // SAFETY: the device lists the extension, and both pointers outlive the call.
        assert_eq!(unsafe { set_turbo(device.as_raw(), &setting, &mut previous) }, 0);
        assert_eq!(previous, expected);
    }
    let functions = device.extension::<AcmeTurboFunctions>().unwrap();
    // SAFETY: the device is valid.
    assert_eq!(unsafe { functions.checked().clSetTurboACME(device.as_raw(), &setting) }, Ok(42));
}

#[test]
fn nothing_is_reached_without_the_extension_or_at_another_revision() {
    let replay = Script::of("pocl-7.1").install();
    let device = replay.device();
    assert!(!device.capabilities().cl_acme_turbo());
    assert_contains!(
        device.extension::<AcmeTurboFunctions>().unwrap_err(),
        "does not list cl_acme_turbo"
    );
    assert_contains!(
        device.get(consumer::device_info::TURBO_LEVELS_ACME).unwrap_err(),
        "needs cl_acme_turbo"
    );
    assert_contains!(
        device.platform().get(consumer::platform_info::TURBO_TAG_ACME).unwrap_err(),
        "needs cl_acme_turbo"
    );
    assert!(!replay.log().contains("0x700"));

    let replay = with_turbo(Version::new(0, 3, 0)).install();
    assert_contains!(
        replay.device().extension::<AcmeTurboFunctions>().unwrap_err(),
        "0.3.0",
        "0.2.0"
    );
}
