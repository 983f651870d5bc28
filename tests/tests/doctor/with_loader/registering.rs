//! What is registered, against what programs get from the loader.

use std::fs;
use std::path::Path;

use opencl_caps_tests::{assert_contains, library_path_with, run};
use serde_json::json;

use super::{DRIVER, Machine, report};
use crate::doctor::causes;

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn both_reasons_to_skip_a_driver_name_the_variable_that_lifts_them() {
    for (option, flaw) in [("-DEXTENSIONS=\"\"", "cl_khr_icd"), ("-DTABLE_ONLY", "dispatch table")]
    {
        let machine = Machine::new();
        machine.register("shy", &machine.compile("shy", DRIVER, &[option]));
        let skipped = report(&mut machine.doctor());
        assert_eq!(causes(&skipped["loader"]), ["driver_not_listed"]);
        assert_contains!(skipped["drivers"][0]["warnings"], flaw, "OCL_ICD_ASSUME_ICD_EXTENSION");
        let assumed = report(machine.doctor().env("OCL_ICD_ASSUME_ICD_EXTENSION", "1"));
        assert_eq!([&skipped["ok"], &assumed["ok"]], [false, true]);
        assert_eq!(assumed["variables"]["OCL_ICD_ASSUME_ICD_EXTENSION"], "1");
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_skipped_driver_is_not_hidden_by_its_namesake() {
    let machine = Machine::new();
    machine.register("a-shy", &machine.compile("shy", DRIVER, &["-DTABLE_ONLY"]));
    machine.register("listed", &machine.compile("listed", DRIVER, &[]));
    let report = report(&mut machine.doctor());
    assert_eq!(
        (causes(&report["loader"]), &report["ok"]),
        (vec!["driver_not_listed"], &json!(true))
    );
    assert_contains!(report["loader"]["problems"][0]["message"], "a-shy.icd");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn one_library_under_two_names_is_a_double() {
    let machine = Machine::with_good_driver();
    std::os::unix::fs::symlink("libgood.so", machine.path("libalias.so")).unwrap();
    machine.register("alias", Path::new("libalias.so"));
    let report =
        report(machine.doctor().env("LD_LIBRARY_PATH", library_path_with(&[machine.path("")])));
    assert_eq!(report["loader"]["platforms"], json!(["Good", "Good"]));
    assert_eq!((causes(&report["loader"]), &report["ok"]), (vec![], &json!(true)));
    assert_contains!(report["drivers"][1]["warnings"], "alias.icd registers the same library");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn nvidias_library_without_its_file_is_named_with_the_file_to_write() {
    let machine = Machine::new();
    fs::rename(machine.compile("nv", DRIVER, &[]), machine.path("libnvidia-opencl.so.1")).unwrap();
    let doctor = || {
        run(machine
            .caps(&["doctor"])
            .env("LD_LIBRARY_PATH", library_path_with(&[machine.path("")])))
    };
    assert_contains!(doctor().out, "the line libnvidia-opencl.so.1 into", "/nvidia.icd");
    machine.register("gpu", Path::new("libnvidia-opencl.so.1"));
    let ran = doctor();
    assert!(ran.status == Some(0) && !ran.out.contains("not registered"), "{ran:?}");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_bare_name_outside_the_library_path_gets_its_full_path() {
    let machine = Machine::new();
    let installed = machine.path("opencl/lib/libacmeocl.so");
    fs::create_dir_all(installed.parent().unwrap()).unwrap();
    fs::rename(machine.compile("acme", DRIVER, &[]), &installed).unwrap();
    machine.write("libacmeocl.so", "no library");
    machine.register("acme", Path::new("libacmeocl.so"));
    assert_contains!(report(&mut machine.doctor())["drivers"][0]["problems"], "its full path");
    let found = report(machine.doctor().env("ROCM_PATH", machine.path("")));
    assert_contains!(found["drivers"][0]["problems"][0]["remedies"], installed.display());
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_layer_that_breaks_programs_is_listed_and_fails_the_machine() {
    let machine = Machine::with_good_driver();
    let layer = machine.breaking_layer();
    let report = report(machine.doctor().env("OPENCL_LAYERS", &layer));
    assert_eq!([&report["drivers"][0]["works"], &report["ok"]], [true, false]);
    assert_eq!(causes(&report["loader"]), ["cannot_build"; 2]);
    assert_eq!(report["layers"], json!([{"source": "OPENCL_LAYERS", "library": layer}]));
    let text = run(machine.caps(&["doctor"]).env("OPENCL_LAYERS", &layer)).out;
    assert_contains!(text, "liblayer.so (OPENCL_LAYERS)", "a layer may be at fault");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_driver_that_only_the_loader_finds_counts() {
    let (machine, unseen) = (Machine::new(), Machine::with_good_driver());
    let source = format!(
        "#include <stdlib.h>
        __attribute__((constructor)) static void point(void) {{ setenv(\"OCL_ICD_VENDORS\", {:?}, 1); }}",
        unseen.path("")
    );
    let loader = machine.compile("loader", &source, &["-Wl,--no-as-needed", "-l:libOpenCL.so.1"]);
    let ran = run(machine.caps(&["doctor"]).env("OPENCL_DYLIB_PATH", loader));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    assert_contains!(ran.out, "from somewhere else");
}
