//! `opencl-caps doctor`.

// These build small drivers with the C compiler, and compare with what ocl-icd makes of them.
#[cfg(target_os = "linux")]
mod with_loader;

use opencl_caps::device_info;
use opencl_caps_tests::replay::Script;
use opencl_caps_tests::{assert_contains, caps, run};
use serde_json::{Value, json};

fn causes(of: &Value) -> Vec<&str> {
    let problems = of["problems"].as_array().unwrap_or_else(|| panic!("no problems in {of}"));
    problems.iter().map(|problem: &Value| problem["cause"].as_str().unwrap()).collect()
}

#[test]
fn a_library_in_the_loaders_place_is_the_driver() {
    let replay = Script::of("clover-22.3-no-device").install();
    let ran = run(&mut replay.caps(&["doctor", "--json"]));
    let report = ran.json();
    assert_eq!((ran.status, &report["loader"]["is_driver"]), (Some(1), &json!(true)));
    assert_eq!(report["drivers"].as_array().unwrap().len(), 1);
    assert_eq!(report["drivers"][0]["source"], "OPENCL_DYLIB_PATH");
    assert_eq!(causes(&report["drivers"][0]), ["no_devices"]);
    assert_contains!(run(&mut replay.caps(&["doctor"])).out, "replay", "no devices", "LP_CL=1");
}

#[test]
fn a_platform_that_crashes_does_not_hide_the_next() {
    let fatal = Script::of("pocl-3.1").device(device_info::NAME, json!({"crash": true}));
    let replay = fatal.and(&Script::of("nvidia-h200-580")).install();
    let ran = run(&mut replay.caps(&["doctor", "--json"]));
    let driver = &ran.json()["drivers"][0];
    // The replay driver runs no kernels.
    assert_eq!((ran.status, causes(driver)), (Some(1), vec!["crash", "cannot_run"]));
    assert_eq!(driver["problems"][0]["step"], "list_devices");
    assert_eq!(driver["problems"][1]["device"], "NVIDIA H200");
}

#[test]
fn a_failure_to_list_devices_is_named() {
    let script = Script::of("rusticl-22.3");
    let replay = script.with("/platforms/0/devices_failure", json!({"error": -6})).install();
    let ran = run(&mut replay.caps(&["doctor"]));
    assert_contains!(ran.out, "no devices", "CL_OUT_OF_HOST_MEMORY", "RUSTICL_ENABLE");
}

#[test]
fn a_named_library_that_is_missing_or_is_none_is_diagnosed() {
    let replay = Script::of("pocl-3.1").install();
    let text = replay.vendors().join("text.dll");
    std::fs::write(&text, "This is not a library.\n".repeat(9)).unwrap();
    let cases = [(replay.vendors().join("gone.dll"), "no_loader"), (text, "not_a_library")];
    for (library, cause) in cases {
        let mut doctor = caps(&["doctor", "--json", "--keep-identifiers"]);
        doctor.env("OPENCL_DYLIB_PATH", &library).env("OCL_ICD_VENDORS", replay.vendors());
        let loader = &run(&mut doctor).json()["loader"];
        assert_eq!(causes(loader), [cause]);
        assert_contains!(loader["problems"][0]["message"].as_str().unwrap(), library.display());
    }
}

#[test]
fn the_loaders_list_of_libraries_is_tried_without_a_loader() {
    let replay = Script::of("clover-22.3-no-device").install();
    let gone = replay.vendors().join("gone.dll");
    let mut doctor = caps(&["doctor", "--json"]);
    doctor.env("OPENCL_DYLIB_PATH", &gone).env("OCL_ICD_VENDORS", replay.vendors());
    doctor.env("OCL_ICD_FILENAMES", std::env::join_paths([&gone, replay.path()]).unwrap());
    let drivers = &run(&mut doctor).json()["drivers"];
    assert_eq!([causes(&drivers[0]), causes(&drivers[1])], [["missing_library"], ["no_devices"]]);
    assert_eq!(drivers[1]["source"], "OCL_ICD_FILENAMES");
    assert_eq!(drivers[1]["platforms"][0]["name"], "Clover");
}

#[test]
fn paths_name_no_user_unless_that_is_asked_for() {
    let paths = match cfg!(windows) {
        true => [r"C:\Users\Bo Lee\a.dll", r"D:\zoe\b.dll", r"C:\Windows\zoe.dll"],
        false => ["/home/Lee/a.dll", "/scratch/zoe/b.dll", "/usr/lib/zoe.dll"],
    };
    let output = |options: &[&str]| -> String {
        let mut doctor = caps(&[&["doctor"], options].concat());
        doctor.env("OPENCL_DYLIB_PATH", paths[0]).env("OCL_ICD_VENDORS", paths[1]);
        doctor.env("OCL_ICD_FILENAMES", std::env::join_paths(paths).unwrap()).env("USER", "zoe");
        run(&mut doctor).out.replace(r"\\", "/").replace('\\', "/")
    };
    for shown in [output(&[]), output(&["--json"])] {
        assert_contains!(shown, "/(user)/a.dll", "/(user)/b.dll", "/zoe.dll");
        assert!(!shown.contains("Lee") && !shown.contains("/zoe/"), "{shown}");
    }
    assert_contains!(output(&["--keep-identifiers"]), "Lee/a.dll", "/zoe/b.dll");
}

#[test]
fn bad_arguments_are_refused() {
    for argument in ["--timeout=0", "--timeout=-1", "--timeout=NaN", "--timeout=1e99", "--from=x"] {
        let ran = run(&mut caps(&["doctor", argument]));
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{argument}");
    }
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_doctor_runs_a_kernel_on_each_device() {
        let ran = run(&mut caps(&["doctor", "--json", "--timeout", "300"]));
        let report = ran.json();
        assert_eq!((ran.status, causes(&report["loader"])), (Some(0), vec![]), "{report:#}");
        let devices = opencl_caps_tests::device().platform().devices().unwrap();
        let expected = devices
            .iter()
            .map(|device: &opencl_caps::Device| json!({"name": device.name(), "works": true}));
        assert_eq!(report["drivers"][0]["platforms"][0]["devices"], expected.collect::<Value>());
    }
}

#[cfg(windows)]
mod without_loader {
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    use super::*;

    const VENDORS: &str = r"HKLM\SOFTWARE\Khronos\OpenCL\Vendors";
    const LAYERS: &str = r"HKLM\SOFTWARE\Khronos\OpenCL\Layers";
    const ADAPTER: &str =
        r"HKLM\SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}\0042";

    fn set(key: &str, name: &Path, kind: &str, data: &Path) {
        let mut reg = Command::new("reg");
        reg.args(["add", key, "/f", "/t", kind, "/v"]).arg(name).arg("/d").arg(data);
        assert_eq!(run(&mut reg).status, Some(0));
    }

    #[test]
    #[ignore = "needs a Wine of its own, whose registry it changes"]
    fn the_registrys_drivers_are_tried() {
        assert!(opencl_caps_tests::is_under_wine());
        let replay = Script::of("clover-22.3-no-device").install();
        let good = fs::read(replay.path()).unwrap();
        let changed = |name: &str, at: usize, new: &[u8]| -> std::path::PathBuf {
            let bytes = [&good[..at], new, &good[at + new.len()..]].concat();
            fs::write(replay.vendors().join(name), bytes).unwrap();
            replay.vendors().join(name)
        };
        let find = |part: &[u8]| -> usize {
            good.windows(part.len()).position(|bytes: &[u8]| bytes == part).unwrap()
        };
        let libraries = [
            changed("arm.dll", find(b"PE\0\0") + 4, &0xAA64_u16.to_le_bytes()),
            replay.vendors().join("gone.dll"),
            changed("needy.dll", find(b"msvcrt.dll\0"), b"absent"),
        ];
        for library in &libraries {
            set(VENDORS, library, "REG_DWORD", Path::new("0"));
        }
        set(VENDORS, Path::new("off.dll"), "REG_DWORD", Path::new("1"));
        set(LAYERS, Path::new("layer.dll"), "REG_DWORD", Path::new("5"));
        set(ADAPTER, Path::new("OpenCLDriverName"), "REG_MULTI_SZ", replay.path());
        let report = run(caps(&["doctor", "--json"]).env_remove("OPENCL_DYLIB_PATH")).json();
        for key in [VENDORS, LAYERS, ADAPTER] {
            assert_eq!(run(Command::new("reg").args(["delete", key, "/f"])).status, Some(0));
        }

        let drivers = report["drivers"].as_array().unwrap();
        assert_eq!(
            drivers.iter().flat_map(causes).collect::<Vec<&str>>(),
            ["no_devices", "wrong_architecture", "missing_library", "missing_dependency"],
            "{report:#}"
        );
        assert_contains!(drivers[0]["source"], "0042", "OpenCLDriverName");
        assert_contains!(drivers[3]["problems"], "needs absent.dll");
        assert_contains!(report["warnings"], "off.dll is switched off");
        assert_eq!(report["layers"], json!([{"source": LAYERS, "library": "layer.dll"}]));
        assert_eq!(causes(&report["loader"]), ["no_loader"]);
    }
}

#[cfg(target_os = "linux")]
mod pocl7 {
    use std::path::PathBuf;

    use super::*;
    use crate::doctor::with_loader::{Machine, report};

    fn vendors() -> PathBuf {
        std::env::var_os("OCL_ICD_VENDORS").unwrap().into()
    }

    #[test]
    #[ignore = "needs PoCL 7.1 and a C compiler"]
    fn a_neighbour_that_crashes_or_hangs_as_it_loads_gives_status_1() {
        let machine = Machine::new();
        std::fs::copy(vendors().join("pocl.icd"), machine.path("pocl.icd")).unwrap();
        for (fault, cause) in [("abort()", "crash"), ("hang()", "hang")] {
            machine.add_faulty("LOAD", fault);
            let report = report(machine.doctor().arg("--timeout=10"));
            assert_eq!(report["drivers"][1]["has_devices"], true);
            assert_eq!((causes(&report["loader"]), &report["ok"]), (vec![cause], &json!(false)));
        }
    }

    /// The loader that comes with it reads `.lay` files, which Debian's does not.
    #[test]
    #[ignore = "needs PoCL 7.1 and a C compiler"]
    fn a_layer_from_a_file_is_listed_and_can_fail_the_machine() {
        let machine = Machine::with_good_driver();
        let layer = machine.breaking_layer();
        let file = machine.write("a.lay", format!("{}\n", layer.display()));
        let mut doctor = machine.doctor();
        doctor.env("OPENCL_DYLIB_PATH", vendors().join("../../../lib/libOpenCL.so.1"));
        let report = report(doctor.env("OPENCL_LAYER_PATH", machine.path("")));
        assert_eq!(report["layers"], json!([{"source": file, "library": layer}]));
        assert_eq!([&report["drivers"][0]["works"], &report["ok"]], [true, false]);
    }
}

#[cfg(unix)]
mod rusticl {
    use super::*;

    #[test]
    #[ignore = "needs Rusticl"]
    fn the_doctor_knows_what_switches_it_on() {
        let ran = run(caps(&["doctor", "--timeout", "300"]).env_remove("RUSTICL_ENABLE"));
        assert_eq!(ran.status, Some(1));
        assert_contains!(ran.out, "no devices", "RUSTICL_ENABLE", "llvmpipe");
    }
}
