//! The `opencl-program` command.

use std::path::Path;

use opencl_caps_tests::{Ran, assert_contains, command, run};

fn opencl_program(folder: &Path, arguments: &[&str]) -> Ran {
    let mut command = command("test-opencl-program");
    run(command.current_dir(folder).env("OPENCL_CACHE_DIR", "cache").args(arguments))
}

#[test]
fn bad_input_and_a_missing_library_have_their_own_status() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(opencl_program(folder.path(), &["build"]).status, Some(2));
    assert_eq!(
        opencl_program(folder.path(), &["build", "a.cl", "--device", "fp64 &&"]).status,
        Some(2)
    );
    let mut build = command("test-opencl-program");
    build.args(["build", "a.cl", "--cache-dir"]).arg(folder.path());
    let ran = run(build.env("OPENCL_DYLIB_PATH", folder.path().join("absent.so")));
    assert_eq!(ran.status, Some(3), "{ran:?}");
}

#[test]
fn the_cache_is_listed_and_cleared_without_opencl() {
    let folder = tempfile::tempdir().unwrap();
    assert_contains!(opencl_program(folder.path(), &["cache", "list"]).out, "0 entries");
    let cache = folder.path().join("cache");
    std::fs::create_dir(&cache).unwrap();
    std::fs::write(cache.join("notes.txt"), "mine").unwrap();
    std::fs::write(cache.join(format!("{}.clprog", "a".repeat(64))), "junk").unwrap();
    assert_contains!(opencl_program(folder.path(), &["cache", "list"]).out, "damaged", "1 entry");
    assert_contains!(opencl_program(folder.path(), &["cache", "clear"]).out, "removed 1 entry");
    assert_eq!(std::fs::read_dir(&cache).unwrap().count(), 1);
    assert!(cache.join("notes.txt").exists());
}

mod compiling_driver {
    use opencl_program::BuildOption;
    use opencl_program_tests::*;
    use serde_json::{Value, json};

    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn declared_inputs_are_cached_and_the_log_shows_only_with_warnings() {
        let project = Project::start();
        project.write("v.h", "#error the working directory is not searched\n");
        project.write("include/v.h", "#define V 3\n");
        project.write("kernels/w.h", "");
        project.write("kernels/main.cl", format!("#include <v.h>\n#include NAME\n{}", fill("V")));
        let build = |more: &[&str]| {
            let common = [
                "build",
                "kernels/main.cl",
                "-I",
                "include",
                "-D",
                "NAME=\"w.h\"",
                "--input",
                "kernels",
            ];
            opencl_program(project.root(), &[&common, more].concat())
        };
        assert_contains!(build(&[]).out, "from source");
        let hit = build(&[]).out;
        assert!(hit.contains("from cache") && hit.lines().count() == 2, "{hit}");
        for warning in ["", "#warning mind the gap\n"] {
            project.write("kernels/w.h", warning);
            let log = build(&["--json"]).json()["devices"][0]["log"].take();
            let shown = build(if warning.is_empty() { &["--verbose"] } else { &[] }).out;
            log.as_str().unwrap().lines().for_each(|line| assert_contains!(shown, line.trim()));
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn what_the_command_stores_an_application_loads() {
        let project = Project::start();
        project.write("my headers/v.h", "#define V 4\n");
        let main = project.write("main.cl", format!("#include <v.h>\n{}", fill("V + SUM + ON")));
        let headers = project.path("my headers");
        let build = |more: &[&str]| -> Value {
            let (main, headers) = (main.to_str().unwrap(), headers.to_str().unwrap());
            let arguments = [
                "build",
                main,
                "-I",
                headers,
                "-D",
                "SUM=2 + 3",
                "-DON",
                "--option",
                "-w",
                "--json",
            ];
            let ran = opencl_program(project.root(), &[&arguments, more].concat());
            assert_eq!(ran.status, Some(0), "{ran:?}");
            serde_json::from_str(&ran.out).unwrap()
        };
        let first = build(&[]);
        assert_eq!(
            (&first["kernels"], &first["devices"][0]["origin"]),
            (&json!(["fill"]), &json!("source"))
        );
        assert_eq!(first["devices"][0]["name"], project.context.devices()[0].name());
        assert_contains!(first["devices"][0]["reason"], "no entry");
        let second = &build(&["--device", "max_compute_units >= 1"])["devices"][0];
        assert_eq!((&second["origin"], &second["reason"]), (&json!("cache"), &Value::Null));
        assert_eq!(second["log"], first["devices"][0]["log"]);
        assert_eq!(build(&["--rebuild"])["devices"][0]["origin"], "source");
        let builder = project.builder().file(&main).include_dir(&headers).define("SUM", "2 + 3");
        assert_hit(&builder.define("ON", 1).option(BuildOption::NoWarnings), 10);
        assert_contains!(
            opencl_program(project.root(), &["cache", "list"]).out,
            ": fill",
            "1 entry"
        );
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_failed_build_is_status_1_and_bad_input_2() {
        let project = Project::start();
        project.write("bad.cl", "\n#error \u{1b}[2Jstop\n");
        let build =
            |arguments: &[&str]| opencl_program(project.root(), &[&["build"], arguments].concat());
        let failed = build(&["bad.cl", "--json"]);
        assert_eq!(failed.status, Some(1), "{failed:?}");
        assert_contains!(failed.err, "bad.cl:2");
        assert!(!failed.err.contains('\u{1b}'));
        assert_contains!(
            serde_json::from_str::<Value>(&failed.out).unwrap()["devices"][0]["log"],
            "bad.cl:2"
        );
        assert_eq!(build(&["bad.cl", "--device", "name ~ \"no such\""]).status, Some(1));
        assert_contains!(
            build(&["bad.cl", "--device", "name ~ none", "--json"]).out,
            "no OpenCL device"
        );
        assert_eq!(build(&["absent.cl"]).status, Some(2));
        assert_eq!(build(&["bad.cl", "-D", "1=2"]).status, Some(2));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_file_that_the_driver_reads_keeps_its_relative_name() {
        let project = Project::start();
        project.write("bad.cl", "\n#error stop\n");
        let log = opencl_program(project.root(), &["build", "bad.cl", "--option", "-I."]).err;
        assert!(log.contains("bad.cl:2") && !log.contains("/bad.cl"), "{log}");
    }
}
