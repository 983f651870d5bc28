//! The tests as Windows programs under Wine, whose `OpenCL.dll` forwards to Linux's loader.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::drivers::{self, POCL_7};
use crate::process::{self, Environment};
use crate::runner::{Launch, Runner, TestBinary};
use crate::setup::{self, Setup};

const PACKAGES: [&str; 3] = ["wine", "wine64", "gcc-mingw-w64-x86-64-win32"];
const MODULES_ON_DRIVER: [&str; 3] = ["any_driver", "compiling_driver", "pocl"];

const CANNOT_REPLACE: &str = "Wine 8 cannot rename onto a file that is open";
const NEEDS_DRIVES: &str = "the driver finds Windows paths only from one working directory";
/// Tests that are meant for Windows too, and why Wine cannot run them.
const BEYOND_WINE: [(&str, &str); 6] = [
    ("a_computed_include_takes_no_stray_file", NEEDS_DRIVES),
    ("a_stray_header_is_not_picked_up_by_the_driver_either", NEEDS_DRIVES),
    ("declared_inputs_are_cached_and_the_log_shows_only_with_warnings", NEEDS_DRIVES),
    ("an_entry_is_replaced_while_a_reader_has_it_open", CANNOT_REPLACE),
    ("readers_never_see_half_an_entry", CANNOT_REPLACE),
    ("a_file_that_the_driver_reads_keeps_its_relative_name", "the driver logs a Linux path"),
];

pub(super) fn run(root: &Path, setup: &Setup) -> Result<String> {
    // PoCL 3.1 takes no quoted `-I`, which on Windows is how a folder with a space is sent.
    drivers::provide(setup, &[&POCL_7], &PACKAGES, &[])?;
    // Tests find the repository from their working directory, so it lies inside.
    let wine = Wine::start(root, root.join("target/wine"))?;
    // With random addresses, a new process now and then finds one that Wine needs already taken.
    let launch = Launch {
        through: &["setarch", "--addr-no-randomize", "wine"],
        ..Launch::with(wine.environment())
    };
    let mut binaries = super::build(root, "x86_64-pc-windows-gnu", &launch)?;
    let excluded = exclude(&mut binaries)?;
    let mut runner = Runner::new(&binaries);

    let driver_folder = wine.folder_with_drives()?;
    let mut on_driver = launch.and(POCL_7.environment(setup)?).and(vec![
        ("OPENCL_DYLIB_PATH", "".into()),
        ("POCL_CACHE_DIR", driver_folder.clone().into()),
    ]);
    on_driver.folder = Some(driver_folder);
    runner.ignored("Windows on pocl7", &MODULES_ON_DRIVER, &on_driver);

    fs::remove_file(wine.system32().join("opencl.dll"))?;
    runner.plain("Windows without OpenCL", &launch.and(super::without_opencl()));
    // Wine would put its own library in the place of any file of that name.
    let as_found = launch.and(vec![("WINEDLLOVERRIDES", "opencl=n".into())]);
    runner.ignored("Windows without_loader", &["without_loader"], &as_found);

    runner.report.push(excluded);
    super::finish(runner)
}

/// Takes out what Wine cannot run, and says so.
fn exclude(binaries: &mut [TestBinary]) -> Result<String> {
    let mut report = "not run under Wine:".to_owned();
    for (test, reason) in BEYOND_WINE {
        let lists = binaries.iter_mut().flat_map(|binary| [&mut binary.plain, &mut binary.ignored]);
        let names: Vec<String> =
            lists.flat_map(|list| list.extract_if(.., |name| name.ends_with(test))).collect();
        ensure!(names.len() == 1, "`{test}` is excluded under Wine, and names {names:?}");
        report += &format!("\n  {}: {reason}", names[0]);
    }
    Ok(report)
}

/// A new Windows of its own, which runs until this is dropped.
struct Wine {
    folder: PathBuf,
}

impl Wine {
    fn start(root: &Path, folder: PathBuf) -> Result<Self> {
        let wine = Self { folder };
        wine.stop();
        setup::remove_folder(&wine.folder)?;
        fs::create_dir_all(wine.prefix())?;
        // Otherwise the server and its services would start again for each test binary.
        process::run(wine.command("wineserver").arg("-p"))?;
        process::run(wine.command("wine").args(["wineboot", "--init"]))?;
        process::run(
            Command::new("x86_64-w64-mingw32-gcc")
                .args(["-shared", "-o"])
                .arg(wine.system32().join("bcryptprimitives.dll"))
                .arg(root.join("xtask/src/systems/bcryptprimitives.c")),
        )?;
        Ok(wine)
    }

    fn prefix(&self) -> PathBuf {
        self.folder.join("prefix")
    }

    fn system32(&self) -> PathBuf {
        self.prefix().join("drive_c/windows/system32")
    }

    fn environment(&self) -> Environment {
        vec![
            ("WINEPREFIX", self.prefix().into()),
            ("WINEDEBUG", "-all".into()),
            // No offer to download .NET or a browser, and no menu entries in the user's home.
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=".into()),
            // It decides how Wine spells file names on the Linux side.
            ("LC_ALL", "C.UTF-8".into()),
            ("DISPLAY", "".into()),
        ]
    }

    /// The services that these start would hold a pipe of ours open.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// The driver runs on the Linux side, where `C:/a.h` is a relative path. It leads to the right
    /// file from this folder, which serves as the working directory and holds PoCL's copy of a source.
    fn folder_with_drives(&self) -> Result<PathBuf> {
        let folder = self.folder.join("driver");
        fs::create_dir(&folder)?;
        for (drive, target) in [("C:", self.prefix().join("drive_c")), ("Z:", "/".into())] {
            process::run(Command::new("ln").arg("-s").arg(target).arg(folder.join(drive)))?;
        }
        Ok(folder)
    }

    /// Ends this prefix's programs, and no others. It fails if none are running.
    fn stop(&self) {
        _ = self.command("wineserver").arg("--kill").status();
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
        // Programs that follow links must not find one to `/` in the build folder.
        _ = setup::remove_folder(&self.folder);
    }
}
