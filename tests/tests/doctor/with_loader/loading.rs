//! Drivers that do not load, and the ways to register one.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use opencl_caps_tests::{assert_contains, run};
use serde_json::json;

use super::{DRIVER, Machine, report};
use crate::doctor::causes;

#[track_caller]
fn assert_diagnosed(machine: &Machine, library: &Path, cause: &str, part: &str) {
    machine.register("bad", library);
    let report = report(&mut machine.doctor());
    let (bad, good) = (&report["drivers"][0], &report["drivers"][1]);
    assert_eq!(causes(bad), [cause], "{bad:#}");
    assert_eq!(bad["source"], json!(machine.path("bad.icd")));
    assert_contains!(bad["problems"][0]["message"], library.display(), part);
    assert_eq!([&good["works"], &report["ok"]], [true, true]);
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_missing_library_is_not_taken_for_no_driver() {
    let machine = Machine::with_good_driver();
    assert_diagnosed(&machine, &machine.path("libgone.so"), "missing_library", "does not exist");
    assert_diagnosed(&machine, Path::new("libgone.so.1"), "missing_library", "library path");

    fs::remove_file(machine.path("zz-good.icd")).unwrap();
    assert_eq!(report(&mut machine.doctor())["ok"], false);
    assert_contains!(run(&mut machine.caps(&["doctor"])).out, "bad.icd", "missing library");
    let summary = run(&mut machine.caps(&[])).err;
    assert!(summary.contains("opencl-caps doctor") && !summary.contains("is installed"));

    fs::remove_file(machine.path("bad.icd")).unwrap();
    let ran = run(&mut machine.caps(&["doctor"]));
    assert_eq!(ran.status, Some(1));
    assert_contains!(ran.out, "No driver is registered", "pocl-opencl-icd");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_missing_dependency_is_named() {
    let machine = Machine::with_good_driver();
    let helper = machine.compile("helper", "void help(void) {}", &[]);
    let options = ["-DNEEDS=help", "-L.", "-lhelper", "-Wl,-rpath,$ORIGIN,-z,now"];
    let library = machine.compile("needy", DRIVER, &options);
    machine.compile("helper", "void other(void) {}", &[]);
    assert_diagnosed(&machine, &library, "missing_dependency", "undefined symbol: help");
    fs::remove_file(helper).unwrap();
    assert_diagnosed(&machine, &library, "missing_dependency", "needs libhelper.so");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_library_for_another_processor_is_not_called_missing() {
    const MACHINE_FIELD: usize = 18;
    const MIPS: u8 = 8;
    let machine = Machine::with_good_driver();
    let mut bytes = fs::read(machine.path("libgood.so")).unwrap();
    bytes[MACHINE_FIELD] = MIPS;
    assert_diagnosed(&machine, &machine.write("libmips.so", bytes), "wrong_architecture", "mips");

    if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
        let bits = if cfg!(target_arch = "x86") { 64 } else { 32 };
        let other = machine.compile("other", "int one;", &[&format!("-m{bits}"), "-nostdlib"]);
        assert_diagnosed(&machine, &other, "wrong_architecture", &format!("({bits}-bit), and"));
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn what_is_no_library_or_no_driver_is_told_apart() {
    let machine = Machine::with_good_driver();
    let cut_short = fs::read(machine.path("libgood.so")).unwrap()[..100].to_vec();
    for bytes in [Vec::new(), b"INPUT(libgood.so)\n".repeat(9), cut_short] {
        assert_diagnosed(&machine, &machine.write("libbad.so", bytes), "not_a_library", "damaged");
    }
    assert_diagnosed(&machine, machine.0.path(), "not_a_library", "no shared library");
    let plain = machine.compile("plain", "int one;", &[]);
    assert_diagnosed(&machine, &plain, "not_a_driver", "clGetExtensionFunctionAddress");
    assert_diagnosed(&machine, Path::new("libOpenCL.so.1"), "not_a_driver", "clIcdGetPlatformIDs");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn an_icd_file_is_read_as_the_loader_reads_it() {
    let machine = Machine::new();
    let name = machine.compile("good", DRIVER, &[]).display().to_string();
    let utf_16 = format!("\u{FEFF}{name}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let odd_name = machine.0.path().join(OsStr::from_bytes(b"\xFF -x.so "));
    fs::copy(&name, &odd_name).unwrap();
    let cases: [(Vec<u8>, Option<&str>); 12] = [
        (name.clone().into(), None),
        (format!("{name}\nmore\n").into(), None),
        (odd_name.as_os_str().as_bytes().into(), None),
        (Vec::new(), Some("is empty")),
        ("\n".into(), Some("is empty")),
        (format!("{name}\r\n").into(), Some("CRLF")),
        (format!("\u{FEFF}{name}\n").into(), Some("byte order mark")),
        (utf_16, Some("UTF-16")),
        (format!("{name} \n").into(), Some("spaces")),
        (format!("\n{name}\n").into(), Some("empty line")),
        (format!("# Acme\n{name}\n").into(), Some("comment")),
        (vec![b'a'; 1 << 20], Some("longer than any path")),
    ];
    for (bytes, flaw) in cases {
        machine.write("acme.icd", bytes);
        let report = report(&mut machine.doctor());
        let driver = &report["drivers"][0];
        assert_eq!(report["ok"], flaw.is_none(), "{report:#}");
        assert_eq!(report["loader"]["platforms"] == json!(["Acme"]), flaw.is_none(), "{report:#}");
        if let Some(flaw) = flaw {
            assert_eq!(causes(driver), ["bad_icd_file"]);
            assert_contains!(driver["problems"][0]["message"], flaw);
        }
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn an_icd_file_that_cannot_be_read_is_named() {
    let machine = Machine::with_good_driver();
    std::os::unix::fs::symlink("gone", machine.path("dangling.icd")).unwrap();
    assert_eq!(run(Command::new("mkfifo").arg(machine.path("pipe.icd"))).status, Some(0));
    // The loader would wait for the pipe.
    let report = report(machine.doctor().env("OPENCL_DYLIB_PATH", machine.path("none")));
    for (index, part) in ["No such file", "not a regular file"].into_iter().enumerate() {
        assert_eq!(causes(&report["drivers"][index]), ["bad_icd_file"]);
        assert_contains!(report["drivers"][index]["problems"][0]["message"], part);
    }
    assert_eq!(causes(&report["loader"]), ["no_loader"]);
    assert_eq!([&report["drivers"][2]["works"], &report["ok"]], [true, false]);
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn each_form_of_the_variables_finds_what_the_loader_finds() {
    let machine = Machine::with_good_driver();
    let forms: [PathBuf; 5] = [
        "".into(),
        "zz-good.icd".into(),
        machine.path("zz-good.icd"),
        machine.path("libgood.so"),
        machine.path(""),
    ];
    for vendors in forms {
        let mut doctor = machine.doctor();
        doctor.env("OCL_ICD_VENDORS", &vendors).env("OPENCL_VENDOR_PATH", machine.0.path());
        let report = report(&mut doctor);
        assert_eq!(report["drivers"].as_array().unwrap().len(), 1, "{vendors:?}");
        assert_eq!(report["drivers"][0]["works"], true, "{vendors:?}");
        assert_eq!(report["loader"]["platforms"], json!(["Good"]), "{vendors:?}");
    }
}
