//! Several reports or snapshots in one text.

use opencl_caps_tests::{assert_contains, caps, run, snapshot_path};
use serde_json::{Value, json};

use super::{FORMS, converted, piped, report};

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

fn without_first_line(text: &str) -> &str {
    text.split_once('\n').unwrap().1
}

/// The status, and each machine's outcome.
fn judged(text: &str, requirement: &str) -> (Option<i32>, Value) {
    let ran = piped(text, &["check", requirement, "--json"]);
    let rows = ran.json()["machines"].take();
    let rows = rows.as_array().unwrap_or_else(|| panic!("one machine in:\n{text}"));
    (ran.status, rows.iter().map(|row| row["outcome"].clone()).collect())
}

#[test]
fn every_machine_is_judged() {
    let small = report("amd");
    for large in [report("text"), report("raw")] {
        for second in [&small, without_first_line(&small), &quoted(without_first_line(&small))] {
            let outcomes =
                judged(&format!("{large}\nAnd mine:\n{second}"), "max_compute_units > 99");
            assert_eq!(outcomes, (Some(1), json!(["met", "unmet"])));
        }
        let both = format!("{small}{}", without_first_line(&large));
        assert_eq!(judged(&both, "max_compute_units > 99"), (Some(1), json!(["unmet", "met"])));
        assert_eq!(judged(&both, "max_compute_units > 9"), (Some(0), json!(["met", "met"])));
        let with_none = format!("{large}Number of platforms  0\n");
        assert_eq!(judged(&with_none, "max_compute_units > 9"), (Some(1), json!(["met", "unmet"])));
    }
}

#[test]
fn a_machine_that_lacks_one_of_anothers_devices_is_no_copy() {
    let both = report("raw");
    let first = both[..both.find("[AC/1]").unwrap()].replace("  2\n", "  1\n");
    assert_eq!(judged(&format!("{both}{first}"), "cl_khr_fp16").1, json!(["met", "unmet"]));
}

#[test]
fn reports_of_single_devices_and_snapshots_are_machines_too() {
    let device = |units: u32| {
        format!(
            "```\n  Platform Name  Acme\n  Device Name  Rocket\n  Max compute units  {units}\n```\n"
        )
    };
    let [h200, pocl] = ["nvidia-h200-580", "pocl-3.1"]
        .map(|name| std::fs::read_to_string(snapshot_path(name)).unwrap());
    for text in [
        device(132) + &device(2),
        format!("{h200}{pocl}"),
        format!("Ann:\n```\n{h200}```\nBob:\n```\n{pocl}```\n{}", quoted(&h200)),
        format!("{h200}\n{}", report("amd")),
    ] {
        assert_eq!(judged(&text, "max_compute_units > 99"), (Some(1), json!(["met", "unmet"])));
    }
}

#[test]
fn a_quoted_copy_counts_once() {
    for text in FORMS.map(report) {
        let expected = converted(&text);
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let tails = (0..lines.len()).map(|start| lines[start..].concat());
        for part in tails.chain((1..lines.len()).map(|end| lines[..end].concat())) {
            let thread = format!("{text}\nYou wrote:\n{}Thanks!\n", quoted(&part));
            assert!(converted(&thread) == expected, "{thread}");
        }
        let names =
            quoted(&"Platform Name  Acme\nDevice Name  gfx999\nDevice Name  gfx999\n".repeat(2));
        assert!(converted(format!("{text}{names}")) == expected);
        let copy = without_first_line(&text);
        for thread in [format!("{text}{copy}"), format!("{}{text}", quoted(copy)), text.repeat(2)] {
            assert!(converted(&thread) == expected, "{thread}");
        }
    }
}

#[test]
fn a_command_shows_each_machine_or_asks_which() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("both"), report("amd") + &report("raw")).unwrap();
    let caps = |arguments: &[&str]| run(caps(arguments).current_dir(folder.path()));
    for shown in [caps(&["--from", "both"]), caps(&["show", "--from", "both"])] {
        assert_contains!(shown.out, "Machine #1", "gfx999", "Machine #2", "Rocket 9");
    }
    assert_contains!(caps(&["check", "fp64", "."]).out, "both#1", "both#2", "1 of 2 machines");
    for command in [&["snapshot"][..], &["show", "--json"], &["diff", "both#1"]] {
        let refused = caps(&[command, &["--from", "both"]].concat());
        assert_eq!((refused.status, &*refused.out), (Some(2), ""));
        assert_contains!(refused.err, "2 machines", "'both#2'");
    }
    assert_eq!(caps(&["snapshot", "--from", "both#2"]).out, converted(report("raw")));
    assert_eq!(caps(&["diff", "both#1", "both#2"]).status, Some(1));
    assert_contains!(caps(&["--from", "both#3"]).err, "#1 to #2");
}
