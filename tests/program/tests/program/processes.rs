//! What takes several processes, another user or another environment.

use std::process::Command;

use opencl_caps_tests::{command, run};
use opencl_program_tests::{Project, fill};

fn project() -> Project {
    let project = Project::start();
    project.write("main.cl", format!("#ifndef V\n#define V 7\n#endif\n{}", fill("V")));
    project
}

/// Its default cache is inside the project.
fn application(project: &Project) -> Command {
    let mut application = command("test-application");
    application.current_dir(project.root()).arg("main.cl");
    application.env("OPENCL_CACHE_DIR", project.path("default"));
    application
}

fn with_cache(project: &Project) -> Command {
    let mut application = application(project);
    application.args(["--cache-dir", "cache"]);
    application
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let ran = run(command);
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran.out
}

mod compiling_driver {
    #[cfg(unix)]
    use std::os::unix::{fs::PermissionsExt, process::ExitStatusExt};
    use std::process::{Child, Stdio};

    use opencl_caps_tests::{assert_contains, is_under_wine};
    use opencl_program_tests::is_pocl;

    use super::*;

    #[cfg(unix)]
    fn set_mode(path: &std::path::Path, mode: u32) {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn sixteen_processes_share_a_cold_cache() {
        let project = project();
        let start = |_| with_cache(&project).stdout(Stdio::piped()).spawn().unwrap();
        for child in (0..16).map(start).collect::<Vec<Child>>() {
            let ended = child.wait_with_output().unwrap();
            let out = String::from_utf8_lossy(&ended.stdout);
            assert!(ended.status.success(), "{ended:?}");
            assert!(out.contains("value=7;") && !out.contains("damaged"), "{out}");
            // Wine 8 cannot replace an entry that another process is reading.
            let met_a_reader = is_under_wine() && out.contains("(os error 5)");
            assert!(!out.contains("not stored") || met_a_reader, "{out}");
        }
        assert_eq!(project.cache_files().len(), 1);
        assert_contains!(output(&mut with_cache(&project)), "value=7;", "from cache");
    }

    #[cfg(unix)]
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_writer_that_is_killed_part_way_leaves_the_cache_sound() {
        let project = project();
        let kill_at = |byte: u64| {
            let mut writer = with_cache(&project);
            let ended =
                writer.args(["--rebuild", "--die-at-byte", &byte.to_string()]).output().unwrap();
            assert_eq!(ended.status.signal(), Some(libc::SIGXFSZ), "{ended:?}");
            assert!(
                project.cache_files().iter().any(|file| file.metadata().unwrap().len() == byte)
            );
        };
        kill_at(0);
        kill_at(30);
        assert_contains!(output(&mut with_cache(&project)), "value=7;", "from source (no entry");
        let cache = opencl_program::Cache::new(project.path("cache"));
        kill_at(cache.entries().unwrap()[0].size() / 2);
        assert_contains!(output(&mut with_cache(&project)), "value=7;", "from cache");
        assert_eq!((cache.clear().unwrap(), project.cache_files().len()), (1, 0));
    }

    #[cfg(unix)]
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_full_disk_fails_no_build_and_leaves_nothing_behind() {
        let project = project();
        let out = output(with_cache(&project).args(["--full-at-byte", "100"]));
        assert_contains!(out, "value=7;", "not stored: the cache is unavailable");
        assert!(project.cache_files().is_empty());
    }

    #[cfg(unix)]
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_read_only_cache_serves_and_fails_no_build() {
        let project = project();
        output(&mut with_cache(&project));
        let (entries, home) = (project.cache_files(), project.path("home"));
        std::fs::create_dir(&home).unwrap();
        set_mode(&home, 0o777);
        set_mode(project.root(), 0o755);
        set_mode(&project.path("main.cl"), 0o644);
        set_mode(&entries[0], 0o444);
        set_mode(&project.path("cache"), 0o555);
        let read_only = || -> String {
            let mut application = with_cache(&project);
            // The driver's own cache must be one that this user can write.
            application.arg("--unprivileged").env("HOME", &home).env_remove("XDG_CACHE_HOME");
            output(application.env("POCL_CACHE_DIR", &home).env("TMPDIR", &home))
        };
        assert_contains!(read_only(), "value=7;", "from cache");
        project.write("main.cl", fill("8"));
        assert_contains!(read_only(), "value=8;", "from source", "not stored", "Permission denied");
        assert_eq!(project.cache_files(), entries);
        set_mode(&project.path("cache"), 0o755);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn compiler_variables_change_the_key_and_others_do_not() {
        let project = project();
        let with = |name: &str, value: &str| -> String {
            output(with_cache(&project).args(["--key-variable", "ACME_MODE"]).env(name, value))
        };
        assert_contains!(with("UNRELATED", "1"), "value=7;", "from source");
        assert_contains!(with("UNRELATED", "2"), "value=7;", "from cache");
        assert_contains!(with("ACME_MODE", "1"), "value=7;", "from source");
        assert_contains!(with("CL_CONFIG_USE_FAST_RELAXED_MATH", "1"), "value=7;", "from source");
        let platform = project.context.devices()[0].platform().name();
        for (name, reader) in [
            ("POCL_EXTRA_BUILD_FLAGS", "Portable Computing Language"),
            ("OCLGRIND_BUILD_OPTIONS", "Oclgrind"),
            ("OPENCL_PROGRAM_COMPILE_OPTIONS", "Intel(R) OpenCL"),
        ] {
            // Wine's driver runs on the Linux side, which a Windows child's variables do not reach.
            let value =
                if platform == reader && !is_under_wine() { "value=9;" } else { "value=7;" };
            assert_contains!(with(name, "-DV=9"), value, "from source");
            assert_contains!(with(name, "-DV=9"), value, "from cache");
        }
        assert_contains!(
            with("AMD_OCL_BUILD_OPTIONS", "-include x.h"),
            "value=7;",
            "may read files"
        );
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_compiler_variable_in_lower_case_changes_the_key_only_on_windows() {
        let project = project();
        let with = |name: &str| -> String {
            output(with_cache(&project).args(["--key-variable", "ACME_MODE"]).env(name, "-w"))
        };
        assert_contains!(with("UNRELATED"), "from source");
        for name in ["pocl_extra_build_flags", "cl_config_acme", "acme_mode"] {
            let origin = if cfg!(windows) { "from source" } else { "from cache" };
            assert_contains!(with(name), "value=7;", origin);
            assert_contains!(with(name), "value=7;", "from cache");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_default_cache_is_private_and_on_pocl_only_loads() {
        let project = project();
        let at_home = |mut command: Command| -> String {
            command.current_dir(project.root()).env_remove("OPENCL_CACHE_DIR");
            let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
            output(command.env("HOME", project.root()).env(variable, project.path("caches")))
        };
        let folder = project.path("caches/opencl-program");
        let first = at_home(application(&project));
        assert_contains!(first, "value=7;", "from source");
        if is_pocl(&project.context.devices()[0]) {
            assert_contains!(first, "not stored", "only loads");
            assert!(!folder.exists());
            let mut store = command("test-opencl-program");
            store.args(["build", "main.cl"]);
            at_home(store);
        }
        assert_contains!(at_home(application(&project)), "value=7;", "from cache");
        assert_contains!(
            output(application(&project).env("OPENCL_CACHE_DIR", &folder)),
            "from cache"
        );
        assert_contains!(output(&mut application(&project)), "value=7;", "from source");
        #[cfg(unix)]
        {
            assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
            set_mode(&folder, 0o777);
            assert_contains!(at_home(application(&project)), "value=7;", "another user can write");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_header_in_the_working_directory_is_not_picked_up() {
        assert_contains!(with_a_stray_header(""), "value=2;");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_stray_header_is_not_picked_up_by_the_driver_either() {
        assert_contains!(with_a_stray_header("#line __LINE__\n"), "value=2;");
    }

    fn with_a_stray_header(start: &str) -> String {
        let project = project();
        project.write("value.h", "#define V 1\n");
        project.write("kernels/value.h", "#define V 2\n");
        project.write("kernels/fill.cl", format!("#include \"value.h\"\n{}", fill("V")));
        project.write("main.cl", format!("{start}#include \"kernels/fill.cl\"\n"));
        output(&mut with_cache(&project))
    }
}
