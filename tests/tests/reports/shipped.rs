//! The snapshots of public reports in `tests/snapshots/`.

use opencl_caps::{Feature, Snapshot};
use opencl_caps_tests::{assert_contains, repository, snapshot_path};
use serde_json::Value;

use super::devices_of;

#[test]
fn each_is_credited_and_has_named_devices_with_versions_and_extensions() {
    let mut count = 0;
    for file in std::fs::read_dir(repository().join("tests/snapshots")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let json: Value = serde_json::from_slice(&bytes).unwrap();
        if json["partial"] == true {
            count += 1;
            assert_contains!(json["note"], "Source: ");
            let devices = devices_of(&Snapshot::from_json(bytes).unwrap());
            assert!(!devices.is_empty());
            for device in devices {
                let caps = device.capabilities();
                assert!(!device.name().is_empty() && caps.is_version_known());
                assert!(!caps.extensions().is_empty());
            }
        }
    }
    assert!(count >= 20);
}

#[test]
fn they_answer_as_their_machines_do() {
    for (name, feature, expected) in [
        ("apple-m1", Feature::FP64, Some(false)),
        ("amd-rx6700xt-rocm", Feature::SVM, Some(true)),
        ("broadcom-vc4", Feature::INT64, Some(false)),
        ("nvidia-gtx1650", Feature::PIPES, Some(false)),
        ("nvidia-gtx1650", Feature::IMAGE2D_FROM_BUFFER, None),
        ("qualcomm-adreno650", Feature::FP16, Some(true)),
    ] {
        let device = devices_of(&Snapshot::read(snapshot_path(name)).unwrap()).remove(0);
        assert_eq!(device.capabilities().try_supports(feature).ok(), expected, "{name}: {feature}");
    }
}
