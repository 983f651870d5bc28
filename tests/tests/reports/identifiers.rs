//! The stand-ins for what identifies a machine or its user.

use opencl_caps::device_info::*;
use opencl_caps::{OpenCl, Snapshot, Version, platform_info};
use opencl_caps_tests::replay::{Script, bytes, text, versioned};
use opencl_caps_tests::{Ran, assert_contains, caps, first_device, run};
use serde_json::json;

use super::piped;

/// Without a PCI address, so that only its UUID tells it from another.
fn card(uuid: u8) -> Script {
    Script::of("nvidia-h200-580")
        .device(UUID, bytes([uuid; 16]))
        .device(EXTENSIONS, text("cl_khr_device_uuid"))
        .device(
            EXTENSIONS_WITH_VERSION,
            versioned(&[("cl_khr_device_uuid", Version::new(1, 0, 0))]),
        )
        .device(LUID_VALID, bytes(1_u32.to_le_bytes()))
        .device(LUID, bytes([uuid; 8]))
}

fn written(machine: &Script, options: &[&str]) -> Script {
    Script(piped(machine.0.to_string(), &[&["snapshot"], options].concat()).json())
}

fn diff(before: &Script, after: &Script) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, before.0.to_string()).unwrap();
    piped(after.0.to_string(), &["diff", file.path().to_str().unwrap()])
}

fn selected(machine: &Script) -> Vec<usize> {
    let cl = machine.to_snapshot();
    let platforms = cl.platforms().unwrap();
    let place =
        |device: &opencl_caps::Device| platforms.iter().position(|one| one == device.platform());
    cl.select_all(&Default::default()).unwrap().iter().filter_map(place).collect()
}

#[test]
fn identifiers_are_written_only_on_request() {
    let quoted = text("1.0 GPU-ABABABAB-abab-abab-abab-abababababab");
    let replay = card(0xAB).device(DRIVER_VERSION, quoted).install();
    let of_command = run(&mut replay.caps(&["snapshot"])).out;
    assert_contains!(of_command, hex::encode("1.0 GPU-(a UUID)"));
    for secret in ["abab-", "ABAB"] {
        assert!(!of_command.contains(&hex::encode(secret)), "{secret}");
    }
    for json in [of_command, replay.open().snapshot().to_json()] {
        for secret in ["abababab", "edeee4b362d03258"] {
            assert!(!json.contains(secret), "{secret}");
        }
        let cl = OpenCl::from_snapshot(&Snapshot::from_json(json).unwrap());
        let device = first_device(&cl);
        assert_ne!(device.get(UUID).unwrap(), device.get(DRIVER_UUID).unwrap());
        assert_ne!(device.get(LUID).unwrap(), [0; 8]);
        assert_eq!(cl.library_path().unwrap().parent().unwrap(), "(a path)");
    }
    let kept = run(&mut replay.caps(&["snapshot", "--keep-identifiers"]));
    assert_contains!(kept.out, "ab".repeat(16), replay.vendors().file_name().unwrap().display());
    assert_eq!(
        run(&mut replay.caps(&["snapshot", "--keep-identifiers", "--redact"])).status,
        Some(2)
    );
}

#[test]
fn no_path_names_a_user_and_other_text_stays() {
    for path in [
        "/home/ann/lib/cl.so",
        "/scratch/ann/cl.so",
        "/etc/profiles/per-user/ann/cl.so",
        "/usr/lib/../../srv/ann/cl.so",
        "~ann/cl.so",
        "/Users/ann/Library/My Drivers/cl.so",
        "/mnt/c/Users/Jo ann/cl.so",
        r"C:\Users\Jo ann\cl.so",
        r"\\?\D:\ann\cl.so",
        r"\\server\ann\cl.so",
    ] {
        let machine = Script::of("pocl-7.1")
            .with("/library", json!(path))
            .with("/platforms/0/devices/0/info/0x7777", text(path))
            .platform(platform_info::VERSION, text(&format!("OpenCL 3.0 ({path})")))
            .device(DRIVER_VERSION, text(&format!("7.1 -I{path}")))
            .device(VENDOR, json!({"bad_reply": format!("{path} is gone")}))
            .device(SPIRV_EXTENSIONS, json!({"strings": [path]}))
            .device(BUILT_IN_KERNELS, text(&format!("a;{path}")))
            .device(BUILT_IN_KERNELS_WITH_VERSION, versioned(&[(path, Version::new(1, 0, 0))]));
        let file = written(&machine, &[]);
        let json = file.0.to_string().replace("cannot", "");
        assert!(!json.contains("ann") && !json.contains(&hex::encode("ann")), "{path}");
        assert_eq!(file.0["library"], "(a path)/cl.so");
        let device = first_device(&file.to_snapshot());
        assert_eq!(device.get(DRIVER_VERSION).unwrap(), "7.1 -I(a path)");
        assert_eq!(device.get(BUILT_IN_KERNELS_WITH_VERSION).unwrap().len(), 1);
        assert_eq!(diff(&machine, &file).out, "No differences.\n", "{path}");
    }
    for words in ["Mesa/X.org", "HD 7970 /R9 280X", "https://a.org/b/c", "/usr/lib/é/cl.so"] {
        let file = written(&card(1).device(NAME, text(words)), &[]);
        assert_eq!(first_device(&file.to_snapshot()).name(), words);
    }
}

#[test]
fn a_library_keeps_its_folder_only_if_that_is_the_systems() {
    let machine = |path: &str| Script::of("pocl-7.1").with("/library", json!(path));
    for path in ["/opt/rocm-6.1/lib/cl.so", "/nix/store/a-icd/lib/cl.so", "/usr/local/lib/cl.so"] {
        assert_eq!(written(&machine(path), &[]).0["library"], path);
    }
    for path in ["/System/Volumes/Data/Users/ann/cl.so", "/library/ann/cl.so"] {
        assert_eq!(written(&machine(path), &[]).0["library"], "(a path)/cl.so");
        let of_library = OpenCl::from_snapshot(&machine(path).to_snapshot().snapshot());
        assert_eq!(of_library.library_path().unwrap(), "(a path)/cl.so");
    }
}

#[test]
fn selection_pairs_and_orders_as_it_does_with_real_identifiers() {
    for (uuids, expected) in [([9, 9, 3], 2), ([9, 5, 3], 3), ([5, 3, 9], 3), ([0, 0, 0], 1)] {
        let machine = card(uuids[0]).and(&card(uuids[1])).and(&card(uuids[2]));
        assert_eq!(selected(&machine).len(), expected);
        assert_eq!(selected(&written(&machine, &[])), selected(&machine));
    }
    let [one, other] = [1, 2].map(|uuid| written(&card(uuid), &[]));
    assert_eq!(selected(&one.and(&other)).len(), 2, "two snapshots' cards are not twins");
    assert_eq!(
        first_device(&written(&card(0), &[]).to_snapshot()).get(UUID).unwrap().to_bytes(),
        [0; 16]
    );
}

#[test]
fn diff_calls_no_stand_in_a_change() {
    let [one, other] = [1, 2].map(|uuid| written(&card(uuid), &[]));
    for (before, after) in [(&one, &other), (&one, &card(1)), (&card(1), &one)] {
        assert_eq!(diff(before, after).out, "No differences.\n");
    }
    assert_eq!(written(&one, &[]).0, one.0);
    assert_contains!(diff(&card(1), &card(2)).out, "01010101-0101", "-> 02020202-0202");
    assert_contains!(diff(&one, &card(0)).out, "616e6f6e-0000", "-> 00000000-0000");
    let named = |uuid: u8| card(uuid).device(NAME, text("anonymous"));
    assert_contains!(diff(&named(1), &named(2)).out, "-> 02020202-0202");
    assert_contains!(diff(&one, &other.device(DRIVER_VERSION, text("9"))).out, "-> 9\n");
}

mod intel {
    use super::*;

    #[test]
    #[ignore = "needs Intel's runtime"]
    fn a_snapshot_has_neither_of_its_uuids_and_is_no_change() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let json = run(&mut caps(&["snapshot"])).out;
        for query in [UUID, DRIVER_UUID] {
            let uuid = opencl_caps_tests::device().get(query).unwrap().to_bytes();
            // As a whole reply, since the driver's UUID is also how its version starts.
            assert!(uuid != [0; 16] && !json.contains(&format!("{:?}", hex::encode(uuid))));
        }
        std::fs::write(&file, json).unwrap();
        assert_eq!(run(caps(&["diff"]).arg(file.path())).out, "No differences.\n");
    }
}
