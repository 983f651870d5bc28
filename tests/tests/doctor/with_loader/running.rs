//! Drivers that load, and then misbehave.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use opencl_caps_tests::{assert_contains, run};
use serde_json::json;

use super::{Machine, report};
use crate::doctor::causes;

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_crash_is_placed_and_fails_the_machine() {
    let machine = Machine::with_good_driver();
    // The place, its step, whether devices have shown by then, and whether listing them is fatal.
    for (place, step, has_devices, stops_programs) in [
        ("LOAD", "load", false, true),
        ("PLATFORMS", "list_platforms", false, true),
        ("DEVICES", "list_devices", false, true),
        ("DEVICE_INFO", "list_devices", true, true),
        ("CONTEXT", "create_context", true, false),
        ("BUILD", "build", true, false),
        ("RUN", "run", true, false),
    ] {
        machine.add_faulty(place, "fputs(\"last words\", stderr); *(volatile int*)0 = 1");
        let report = report(&mut machine.doctor());
        let (faulty, loader) = (&report["drivers"][0], &report["loader"]);
        assert_eq!((causes(faulty), &faulty["problems"][0]["step"]), (vec!["crash"], &json!(step)));
        assert_contains!(faulty, "SIGSEGV", "last words");
        assert_eq!([&report["drivers"][1]["works"], &report["ok"]], [true, false]);
        assert_eq!(faulty["has_devices"], has_devices);
        assert_contains!(loader["description"], "ICD Loader");
        if stops_programs {
            assert_contains!(loader["problems"][0]["remedies"], "faulty.icd");
        } else {
            assert_eq!(faulty["platforms"][0]["devices"][1]["works"], true);
        }
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn exiting_quietly_is_a_crash_and_a_crash_at_exit_fails_programs() {
    let machine = Machine::new();
    machine.add_faulty("BUILD", "exit(0)");
    assert_eq!(causes(&report(&mut machine.doctor())["drivers"][0]), ["crash"]);
    machine.add_faulty("EXIT", "abort()");
    let report = report(&mut machine.doctor());
    let driver = &report["drivers"][0];
    assert_eq!([&driver["works"], &report["ok"]], [true, false]);
    assert_contains!(report["loader"]["problems"][0]["remedies"], "faulty.icd");
    assert_contains!(driver["warnings"], "SIGABRT", "exiting");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn drivers_that_crash_only_together_are_found() {
    let machine = Machine::new();
    let clash = "-DFAULT=if (getenv(\"TAKEN\")) abort(); setenv(\"TAKEN\", \"1\", 1)";
    for name in ["one", "two"] {
        machine.register(name, &machine.compile(name, super::DRIVER, &["-DAT=LOAD", clash]));
    }
    let ran = run(&mut machine.caps(&["doctor"]));
    assert_contains!(ran.out, "2 of 2 drivers work. But", "SIGABRT", "may clash");
    assert_eq!(ran.status, Some(1));
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn drivers_that_clash_only_in_a_build_fail_the_machine() {
    let machine = Machine::new();
    let options = ["-DAT=LOAD", "-DFAULT=setenv(\"TAKEN\", \"1\", 1)"];
    machine.register("other", &machine.compile("other", super::DRIVER, &options));
    machine.add_faulty("BUILD", "if (getenv(\"TAKEN\")) abort()");
    let report = report(&mut machine.doctor());
    assert_eq!([&report["drivers"][0]["works"], &report["ok"]], [true, false]);
    assert_eq!(report["loader"]["problems"][0]["step"], "build");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_device_that_fails_does_not_hide_its_neighbour() {
    let machine = Machine::with_good_driver();
    for (place, fault, cause, part) in [
        ("CONTEXT", "context_status = -2", "cannot_run", "CL_DEVICE_NOT_AVAILABLE"),
        ("BUILD", "return -11", "cannot_build", "cannot find libclc"),
        ("RUN", "return -5", "cannot_run", "clEnqueueNDRangeKernel"),
        ("RUN", "return 0", "wrong_result", "3 * 0 + 1 as 0"),
    ] {
        machine.add_faulty(place, fault);
        let report = report(&mut machine.doctor());
        let faulty = &report["drivers"][0];
        assert_eq!((causes(faulty), &report["ok"]), (vec![cause], &json!(false)));
        assert_contains!(faulty["problems"][0], part, "First");
        assert_eq!(
            faulty["platforms"][0]["devices"],
            json!([{"name": "First", "works": false}, {"name": "Second", "works": true}])
        );
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_driver_without_devices_does_no_harm() {
    let machine = Machine::with_good_driver();
    for (place, fault) in [("PLATFORMS", "return -1001"), ("DEVICES", "return -1")] {
        machine.add_faulty(place, fault);
        let report = report(&mut machine.doctor());
        assert_eq!(causes(&report["drivers"][0]), ["no_devices"]);
        assert_eq!(report["ok"], true);
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn what_a_driver_prints_spoils_nothing_and_steers_no_terminal() {
    let machine = Machine::new();
    let banner = r#"for (int line = 0; line < 9999; line++) { puts("\"DeviceWorks\""); fputs("\33[2J\377{\n", stderr); } getchar()"#;
    machine.add_faulty("LOAD", banner);
    let report = report(&mut machine.doctor());
    assert_eq!(report["ok"], true);
    assert_contains!(report["drivers"][0]["output"], "DeviceWorks");

    machine.add_faulty("BUILD", r#"fputs("\33[2Jbanner", stderr); return -11"#);
    machine.write("\u{1B}[2J\nworks.icd", "\u{1B}[2J.so");
    let text = run(machine.caps(&["doctor"]).env("CLICOLOR_FORCE", "1")).out;
    assert_contains!(text, r"\u{1b}[2Jbanner", r"\u{1b}[2J\nworks.icd", r"\u{1b}[2J.so");
    assert!(!text.contains("\u{1B}[2J"), "{text}");
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_banner_stays_out_of_a_snapshot_and_other_json() {
    let machine = Machine::new();
    machine.add_faulty("LOAD", r#"puts("Hello"); fflush(stdout); puts("Goodbye")"#);
    for arguments in [&["snapshot"][..], &["snapshot", "-o", "/dev/stdout"], &["show", "--json"]] {
        let ran = run(&mut machine.caps(arguments));
        assert!(ran.json()["platforms"].is_array());
        assert_contains!(ran.err, "Hello", "Goodbye");
    }
}

/// Waits for something that is bound to happen, however slow the machine is.
fn wait_until(what: &str, has_happened: impl Fn() -> bool) {
    let happened = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        has_happened()
    });
    assert!(happened, "waited in vain until {what}");
}

fn helpers(machine: &Machine) -> String {
    fs::read_to_string(machine.path("helpers")).unwrap_or_default()
}

fn assert_helpers_end(machine: &Machine) {
    assert!(!helpers(machine).is_empty());
    for helper in helpers(machine).lines() {
        wait_until("the driver's helper ends", || {
            fs::read_to_string(format!("/proc/{helper}/stat"))
                .map_or(true, |state: String| state.contains(") Z "))
        });
    }
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn a_hang_is_ended_with_the_processes_that_it_started() {
    let machine = Machine::with_good_driver();
    machine.add_faulty("PLATFORMS", "signal(SIGTERM, SIG_IGN); start_helper(); hang()");
    let report = report(machine.doctor().args(["--timeout", "5"]));
    let faulty = &report["drivers"][0];
    assert_eq!([causes(faulty), causes(&report["loader"])], [["hang"], ["hang"]]);
    assert_eq!(faulty["problems"][0]["step"], "list_platforms");
    assert_eq!([&report["drivers"][1]["works"], &report["ok"]], [true, false]);
    assert_helpers_end(&machine);
}

#[test]
#[ignore = "needs the system's loader and a C compiler"]
fn nothing_outlives_a_doctor_that_is_killed() {
    let machine = Machine::new();
    machine.add_faulty("RUN", "start_helper(); hang()");
    let mut doctor = machine.doctor().arg("--timeout=600").stdout(Stdio::null()).spawn().unwrap();
    wait_until("the driver hangs", || helpers(&machine).ends_with('\n'));
    let mapped = fs::read_to_string(format!("/proc/{}/maps", doctor.id())).unwrap();
    doctor.kill().unwrap();
    doctor.wait().unwrap();
    assert!(!mapped.contains("libfaulty") && !mapped.contains("libOpenCL"), "{mapped}");
    assert_helpers_end(&machine);
}
