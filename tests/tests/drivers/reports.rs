//! What `--from` reads from `clinfo` is what the driver answers.

use std::process::Command;

use opencl_caps::sys::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
use opencl_caps_tests::{caps, run};
use serde_json::Value;

/// A report shows neither the space around a text nor this flag outside single precision.
fn visible(name: &str, answer: &Value) -> Value {
    match (&answer["value"], answer["value"]["raw"].as_u64()) {
        (Value::String(text), _) => text.trim().into(),
        (_, Some(raw))
            if name.ends_with("DOUBLE_FP_CONFIG") || name.ends_with("HALF_FP_CONFIG") =>
        {
            (raw & !CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT).into()
        }
        _ => answer.clone(),
    }
}

/// Returns how many queries were read.
fn compare(live: &Value, read: &Value) -> usize {
    for key in ["name", "version", "extensions", "features", "c_versions", "c_features", "ils"] {
        assert_eq!(read[key], live[key], "{key}");
    }
    let queries = read["queries"].as_object().unwrap().iter();
    let known =
        queries.filter(|(_, answer)| answer["error"].is_null() || !answer["code"].is_null());
    let check = |(name, answer): &(&String, &Value)| {
        let live = &live["queries"][name];
        // NVIDIA gives a size of zero and then fails the fetch, which clinfo makes and we skip.
        if answer["code"] != -30 || live["value"] != serde_json::json!([]) {
            assert_eq!(visible(name, answer), visible(name, live), "{name}");
        }
    };
    known.inspect(check).count()
}

fn assert_reads_as_live(arguments: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.txt");
    std::fs::write(&path, run(Command::new("clinfo").args(arguments)).out).unwrap();
    let show = || -> Command { caps(&["show", "--all", "--json"]) };
    let (live, read) = (run(&mut show()).json(), run(show().arg("--from").arg(path)).json());

    assert_eq!(read["loader"], live["loader"]);
    let pairs = |live: &Value, read: &Value, key: &str| -> Vec<(Value, Value)> {
        let [live, read] = [live, read].map(|parent| parent[key].as_array().unwrap().clone());
        assert!(!live.is_empty() && live.len() == read.len(), "{key}");
        live.into_iter().zip(read).collect()
    };
    for (live, read) in pairs(&live, &read, "platforms") {
        assert!(compare(&live, &read) >= 6);
        for (live, read) in pairs(&live, &read, "devices") {
            let count = compare(&live, &read);
            assert!(count >= 60, "only {count} queries were read");
        }
    }
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver and clinfo"]
    fn the_text_form_gives_the_live_answers_and_features() {
        assert_reads_as_live(&[]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver and clinfo"]
    fn the_raw_form_gives_the_live_answers_and_features() {
        assert_reads_as_live(&["--raw"]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver and clinfo"]
    fn the_json_form_is_refused_with_the_form_to_send() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, run(Command::new("clinfo").arg("--json")).out).unwrap();
        let ran = run(caps(&["--from"]).arg(file.path()));
        assert_eq!(ran.status, Some(2));
        opencl_caps_tests::assert_contains!(ran.err, "`clinfo --json`", "plain `clinfo`");
    }
}
