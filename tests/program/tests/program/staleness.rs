//! Files that must not reach a program, be overwritten, or be seen by others.

use std::fs;
use std::process::Command;

use opencl_caps_tests::{assert_contains, command, run};
use opencl_program::Reason;
use opencl_program_tests::*;

fn application(project: &Project) -> Command {
    let mut application = command("test-application");
    application.current_dir(project.root()).args(["kernels/main.cl", "--cache-dir", "cache"]);
    application
}

/// All that it prints.
fn printed(command: &mut Command) -> String {
    let ran = run(command);
    ran.out + &ran.err
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_binary_file_replaces_only_an_entry_or_an_empty_file() {
        let project = Project::start();
        let path = project.write("notes.txt", "");
        let builder = project.builder().text(fill("7")).binary_file(&path);
        assert_compiled(&builder, 7);
        let mut entry = fs::read(&path).unwrap();
        entry[0] ^= 1;
        for ours in [&entry[..], b"OCLP", b"OCLPROG\n\x09\0\0\0"] {
            project.write("notes.txt", ours);
            assert!(matches!(assert_compiled(&builder, 7), Reason::Damaged { .. }));
            assert_hit(&builder, 7);
        }
        for theirs in [&b"buy milk"[..], b"\n", &[0; 100], b"\x7fELF"] {
            project.write("notes.txt", theirs);
            let program = builder.build().unwrap();
            assert_contains!(
                program.builds()[0].not_stored().unwrap(),
                "notes.txt",
                "left as it is"
            );
            assert_eq!((value(&program), &fs::read(&path).unwrap()[..]), (7, theirs));
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_computed_include_takes_no_stray_file() {
        let build = |name: &str, through_once: bool| -> String {
            let project = Project::start();
            let include = format!("#define NAME {name}\n#include NAME // A comment.\n");
            project.write("kernels/once.h", format!("#pragma once\n{include}"));
            let start = if through_once { "#include \"once.h\"\n" } else { &include };
            project.write("kernels/main.cl", format!("{start}{}", fill("V + __LINE__ / 9")));
            project.write("include/value.h", "#define V 2\n");
            project.write("include/empty.h", "");
            project.write("value.h", "#define V 1\n");
            project.write("stray.h", "#define V 1\n#include \"empty.h\"\n");
            let mut application = application(&project);
            printed(application.args(["--include-dir", "include", "--input", "include"]))
        };
        for through_once in [false, true] {
            assert_contains!(build("\"value.h\"", through_once), "value=2;");
            // Only some drivers look in the working directory.
            for (name, right) in [("<value.h>", "value=2;"), ("\"stray.h\"", "not found")] {
                let found = build(name, through_once);
                assert!(
                    found.contains(right) || found.contains("not among the declared"),
                    "{found}"
                );
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_computed_absolute_path_must_be_declared() {
        let project = Project::start();
        let header = project.write("value.h", "#define V 2\n");
        let name = format!("\"{}\"", header.display()).replace('\\', "/");
        let text = format!("#include NAME\n{}", fill("V"));
        let builder = project.builder().define("NAME", name).text(text);
        let undeclared = builder.clone().inputs([project.write("other.h", "")]).build();
        assert_contains!(undeclared.unwrap_err(), "value.h", "not among the declared");
        assert_miss_then_hit(&builder.inputs([header]), 2);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    #[cfg(unix)]
    fn copies_of_sources_are_private_and_removed_after_a_kill() {
        use std::io::{BufRead, BufReader};
        use std::os::unix::fs::PermissionsExt;
        use std::process::Stdio;

        let project = Project::start();
        project
            .write("kernels/main.cl", format!("#line __LINE__\n#include \"v.h\"\n{}", fill("V")));
        project.write("kernels/v.h", "#define V 7\n");
        let temporary = project.write("tmp/unrelated/a", "").ancestors().nth(2).unwrap().to_owned();
        let alike = ["lock", "notes"].map(|name| format!("tmp/opencl_program_backup/{name}"));
        let alike = alike.map(|path| project.write(&path, ""));
        let application = || {
            let mut application = application(&project);
            application.env("TMPDIR", &temporary).arg("--rebuild");
            application
        };
        let copies = || -> Vec<u32> {
            let folders = fs::read_dir(&temporary).unwrap().map(Result::unwrap);
            let folders = folders.filter(|folder| folder.path().join("1.h").exists());
            folders.map(|folder| folder.metadata().unwrap().permissions().mode() & 0o777).collect()
        };
        let mut paused = application()
            .arg("--pause")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(paused.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        assert_contains!(printed(&mut application()), "value=7;");
        let while_it_lives = copies();
        paused.kill().and_then(|()| paused.wait()).unwrap();
        assert_eq!([while_it_lives, copies()], [[0o700]; 2]);
        assert_contains!(printed(&mut application()), "value=7;");
        assert!(copies().is_empty() && temporary.join("unrelated/a").exists());
        assert!(alike.iter().all(|file| file.exists()));
    }
}

/// A project whose process finds a copy of the driver's library, with links to what is beside it.
#[cfg(unix)]
fn with_copied_driver() -> (Project, std::path::PathBuf, impl Fn(&Project) -> String) {
    let vendors = std::env::var_os("OCL_ICD_VENDORS").unwrap();
    let mut files = fs::read_dir(vendors).unwrap().map(|file| file.unwrap().path());
    let listed =
        fs::read_to_string(files.find(|file| file.extension() == Some("icd".as_ref())).unwrap());
    let (project, original) = (Project::start(), std::path::PathBuf::from(listed.unwrap().trim()));
    project.write("kernels/main.cl", fill("7"));
    let copy = project.write("driver/library.so", fs::read(&original).unwrap());
    project.write("vendors/copy.icd", copy.to_str().unwrap());
    let folder = original.parent().unwrap().to_owned();
    for beside in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        std::os::unix::fs::symlink(beside.path(), copy.with_file_name(beside.file_name())).unwrap();
    }
    let on_copy = move |project: &Project| {
        let libraries = opencl_caps_tests::library_path_with(&[folder.clone(), folder.join("..")]);
        let mut application = application(project);
        application.env("OCL_ICD_VENDORS", project.path("vendors"));
        printed(application.env("LD_LIBRARY_PATH", libraries))
    };
    (project, copy, on_copy)
}

#[cfg(unix)]
mod oclgrind {
    use super::*;

    #[test]
    #[ignore = "needs Oclgrind"]
    fn another_build_of_the_driver_misses_and_a_copy_of_it_hits() {
        let (project, copy, on_copy) = with_copied_driver();
        assert_contains!(printed(&mut application(&project)), "value=7;", "no entry");
        assert_contains!(on_copy(&project), "value=7;", "from cache");
        // The last bytes describe a section, which no loader reads.
        let mut library = fs::read(&copy).unwrap();
        *library.last_mut().unwrap() ^= 1;
        fs::write(&copy, library).unwrap();
        assert_contains!(on_copy(&project), "value=7;", "other sources, options or drivers");
        assert_contains!(on_copy(&project), "value=7;", "from cache");
    }
}

#[cfg(unix)]
mod intel {
    use super::*;

    #[test]
    #[ignore = "needs Intel's CPU runtime"]
    fn an_edit_to_the_drivers_settings_misses() {
        let (project, copy, on_copy) = with_copied_driver();
        assert_contains!(printed(&mut application(&project)), "value=7;", "no entry");
        assert_contains!(on_copy(&project), "value=7;", "from cache");
        let path = copy.with_file_name("cl.cfg");
        let settings = fs::read_to_string(&path).unwrap();
        fs::remove_file(&path).unwrap();
        fs::write(&path, settings.replace("RELAXED_MATH = False", "RELAXED_MATH = True")).unwrap();
        assert_contains!(on_copy(&project), "value=7;", "other sources, options or drivers");
    }
}
