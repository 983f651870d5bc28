//! The `opencl-caps` command, on snapshots.

use std::process::{Command, Stdio};

use opencl_caps::device_info;
use opencl_caps_tests::replay::{Script, bytes};
use opencl_caps_tests::{Ran, assert_contains, caps, run, snapshot_path};
use serde_json::json;

/// No OpenCL can be loaded, so the snapshot has to answer.
fn on(snapshot: &str, arguments: &[&str]) -> Command {
    let mut command = caps(arguments);
    command.arg("--from").arg(snapshot_path(snapshot)).env("OPENCL_DYLIB_PATH", "/none");
    command
}

#[test]
fn the_first_screen_fits_a_terminal() {
    let ran = run(&mut on("nvidia-h200-580", &[]));
    assert_eq!(ran.status, Some(0));
    assert_contains!(
        ran.out,
        "Device 0:0  NVIDIA H200",
        "GPU, 132 compute units",
        "139.8 GiB global",
        "fp64 int64 images svm"
    );
    assert!(ran.out.lines().count() <= 24 && ran.out.lines().all(|line| line.len() <= 80));
}

#[test]
fn colour_is_for_terminals_only() {
    assert!(!run(&mut on("pocl-3.1", &[])).out.contains('\x1b'));
    assert_contains!(run(on("pocl-3.1", &[]).env("CLICOLOR_FORCE", "1")).out, "\x1b[32mfp64");
}

#[test]
fn show_lists_revisions_and_with_all_every_query() {
    let short = run(&mut on("pocl-7.1", &["show"])).out;
    assert!(
        short.lines().any(|line| line.split_whitespace().eq(["cl_khr_command_buffer", "0.9.6"]))
    );
    assert!(!short.contains("CL_DEVICE_"));
    assert_contains!(
        run(&mut on("pocl-7.1", &["show", "--all"])).out,
        "CL_DEVICE_LOCAL_MEM_SIZE",
        "CL_FP_DENORM",
        "OpenCL.std"
    );

    let device = run(&mut on("nvidia-h200-580", &["show", "--all", "--json"])).json()["platforms"]
        [0]["devices"][0]
        .take();
    assert_eq!(
        (&device["version"], &device["features"]["pipes"]),
        (&json!("3.0.0"), &json!(false))
    );
    assert_eq!(
        device["queries"]["CL_DEVICE_TYPE"],
        json!({"value": {"raw": 4, "names": ["CL_DEVICE_TYPE_GPU"]}})
    );
    assert_eq!(
        device["queries"]["CL_DEVICE_LOCAL_MEM_SIZE"],
        json!({"value": 49152, "unit": "bytes"})
    );
}

#[test]
fn check_answers_with_its_status() {
    let check = |text| run(&mut on("nvidia-h200-580", &["check", text]));
    assert_eq!(
        [check("fp64"), check("pipes"), check("half_fp_config"), check("fp64 &&")]
            .map(|ran| ran.status.unwrap()),
        [0, 1, 1, 2]
    );
    assert_contains!(check("pipes").out, "NVIDIA H200", "needs pipes; found: not supported");
    assert_contains!(check("fp46").err, "did you mean `fp64`?", "^^^^");

    let json = run(&mut on("nvidia-h200-580", &["check", "fp64 && pipes", "--json"])).json();
    assert_eq!(json["met"], false);
    assert_eq!(
        json["devices"][0]["reasons"],
        json!([{"needed": "pipes", "found": "not supported", "outcome": "unmet"}])
    );
    assert_eq!(run(&mut on("clover-22.3-no-device", &["check", "fp64"])).status, Some(1));
    assert_eq!(run(&mut on("no-such-snapshot", &["check", "fp64"])).status, Some(2));
}

#[test]
fn check_says_that_a_name_is_unknown_even_where_it_is_met() {
    let check = |text| run(&mut on("pocl-7.1", &["check", text]));
    for (text, near) in
        [("!cl_khr_fp46", "cl_khr_fp64?"), ("fp64 || __opencl_c_pipse", "__opencl_c_pipes?")]
    {
        assert_eq!(check(text).status, Some(0));
        assert_contains!(check(text).err, "is an unknown name", format!("did you mean {near}"));
    }
    assert_eq!(check("!cl_khr_d3d10_sharing").err, "");

    let own = opencl_caps_tests::replay::text("cl_acme_turbo");
    let replay = Script::of("oclgrind-21.10").device(device_info::EXTENSIONS, own).install();
    assert_eq!(run(&mut replay.caps(&["check", "cl_acme_turbo"])).err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn thousands_of_terms_and_devices_fit_in_little_memory() {
    let mut script = Script::of("oclgrind-21.10");
    let mut info = script.0["platforms"][0]["devices"][0]["info"].take();
    info.as_object_mut().unwrap().retain(|id, _| ["0x102B", "0x102F", "0x1030"].contains(&&**id));
    script.0["platforms"][0]["devices"] = vec![json!({ "info": info }); 4096].into();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script.0.to_string()).unwrap();

    // A quarter of the 2 GiB that must do, and several times the seconds of a debug build.
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 524288; ulimit -t 120; exec \"$@\"", "sh"]);
    capped.arg(caps(&[]).get_program()).arg("check").arg(vec!["cl_khr_gl_event"; 2000].join("||"));
    let ran = run(capped.arg(file.path()).env_remove("OPENCL_DEVICE"));
    assert_eq!(ran.status, Some(1), "{}", ran.err);
    assert_eq!(ran.out.matches("1968 more").count(), 4096);
}

#[test]
fn opencl_device_narrows_the_choice() {
    let gpu = |byte, bus: u32| {
        let address = [0, bus, 0, 0].map(u32::to_le_bytes).concat();
        Script::of("nvidia-h200-580")
            .device(device_info::UUID, bytes([byte; 16]))
            .device(device_info::PCI_BUS_INFO_KHR, bytes(address))
    };
    let replay = Script::of("pocl-3.1").and(&gpu(0xAB, 0x3B)).and(&gpu(0x11, 0xC1)).install();
    let check = |requirement, wish| {
        run(replay.caps(&["check", requirement, "--json"]).env("OPENCL_DEVICE", wish))
    };
    let selected = |ran: Ran| {
        let devices = ran.json()["devices"].take();
        devices
            .as_array()
            .unwrap()
            .iter()
            .find(|device| device["selected"] == true)
            .map(|device| device["index"].clone())
    };
    for (wish, index) in [
        ("", "2:0"),
        (" 0:0 ", "0:0"),
        ("type == cpu", "0:0"),
        ("ABABABAB-abab-abab-abab-abababababab", "1:0"),
        ("GPU-abababab-abab-abab-abab-abababababab", "1:0"),
        ("3b:00.0", "1:0"),
        ("00000000:3B:00.0", "1:0"),
    ] {
        assert_eq!(selected(check("fp64", wish)), Some(json!(index)), "{wish}");
    }
    for (requirement, wish) in [("type == gpu", "0:0"), ("fp64", "7:0"), ("fp64", "0001:3b:00.0")] {
        assert_eq!(selected(check(requirement, wish)), None);
    }
    let mistyped = check("fp64", "nvidia");
    assert_eq!(mistyped.status, Some(2));
    assert_contains!(mistyped.err, "OPENCL_DEVICE");
}

#[test]
fn diff_shows_changes_and_ignores_order() {
    let ran = run(caps(&["diff"]).args(["pocl-3.1", "pocl-5.0"].map(snapshot_path)));
    assert_eq!(ran.status, Some(1));
    assert_contains!(
        ran.out,
        "+ cl_khr_subgroups",
        "- cl_khr_command_buffer 0.9.0",
        "CL_DRIVER_VERSION: 3.1+debian -> 5.0+debian",
        "+ subgroups"
    );

    let json =
        run(caps(&["diff", "--json"]).args(["pocl-3.1", "pocl-5.0"].map(snapshot_path))).json();
    let device =
        json["changes"].as_array().unwrap().iter().find(|one| one["kind"] == "device").unwrap();
    let version =
        json!({ "name": "CL_DRIVER_VERSION", "before": "3.1+debian", "after": "5.0+debian" });
    assert!(json["same"] == false && device["facts"].as_array().unwrap().contains(&version));

    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["pocl-3.1", "nvidia-h200-580"].map(Script::of);
    for (name, script) in [("ab", a.clone().and(&b)), ("ba", b.and(&a)), ("a", a)] {
        std::fs::write(folder.path().join(name), script.0.to_string()).unwrap();
    }
    let diff = |files: [&str; 2]| run(caps(&["diff"]).args(files).current_dir(folder.path()));
    assert_eq!(diff(["ab", "ba"]).status, Some(0));
    assert_eq!(diff(["a", "ba"]).out, "+ platform NVIDIA CUDA\n");
}

#[test]
fn explain_needs_no_opencl() {
    let explain = |subject| run(caps(&["explain", subject]).env("OPENCL_DYLIB_PATH", "/none"));
    for subject in ["-30", "0xFFFFFFE2", "cl_invalid_value"] {
        assert_contains!(explain(subject).out, "CL_INVALID_VALUE", "-30", "cl_int", "OpenCL 1.0");
    }
    assert_contains!(explain("0x106A").out, "CL_DEVICE_UUID ", "OpenCL 3.1", "cl_khr_device_uuid");
    assert_contains!(
        explain("cl_khr_command_buffer").out,
        "0.9.8",
        "Experimental",
        "clCreateCommandBufferKHR"
    );
    assert_contains!(explain("svm").out, "Shared virtual memory");
    assert_contains!(explain("-9999").out, "NVIDIA", "outside a buffer");
    assert_contains!(explain("__opencl_c_pipes").out, "OpenCL C feature", "write pipes");
    assert!(explain("0").out.starts_with("CL_SUCCESS"));
    let unknown = explain("CL_DEVICE_NAEM");
    assert_eq!(unknown.status, Some(1));
    assert_contains!(unknown.err, "did you mean CL_DEVICE_NAME?");
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_answer() {
    for (arguments, status) in
        [(&["show", "--all"][..], 0), (&["snapshot"], 0), (&["check", "pipes"], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = run(on("pocl-7.1", arguments).stdout(Stdio::from(writer)));
        assert_eq!((ran.status, &*ran.err), (Some(status), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let ran =
        run(on("pocl-7.1", &["snapshot"]).stdout(std::fs::File::create("/dev/full").unwrap()));
    assert_eq!(ran.status, Some(2));
    assert_contains!(ran.err, "cannot write");
}
