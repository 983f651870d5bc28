//! `cargo xtask test`. Tests that need more than Rust are ignored by default, and the name of
//! their module says what they need.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::drivers::{self, Driver, Origin};
use crate::process::{Environment, cargo};
use crate::runner::{self, Launch, Runner, is_in};
use crate::setup::{CondaPackage, Setup};

const FEATURES: &str = "--features=linked";
const TOOLS: [&str; 6] =
    ["clang", "libclang-dev", "llvm-spirv-14", "opencl-c-headers", "mingw-w64-common", "libva-dev"];
const NEWER_HEADERS: CondaPackage =
    CondaPackage { folder: "headers-2025.06", spec: "opencl-headers=2025.06.13" };
/// The decoder's and the cache's tests, by a part of their names.
const UNDER_VALGRIND: [&str; 4] = ["queries::", "properties::the_decoder", "cache::", "compile::"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Also Valgrind, PoCL 7.1, Intel's OpenCL 3.1 runtime and newer headers from conda-forge
    #[arg(long)]
    all_drivers: bool,
    /// List missing packages instead of installing them
    #[arg(long)]
    no_install: bool,
    /// Install and build, and run nothing
    #[arg(long)]
    no_run: bool,
    /// Run only the tests on this driver
    #[arg(long, value_name = "NAME", value_parser = drivers::ALL.map(|driver| driver.name))]
    driver: Option<String>,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<String> {
    let chosen: Vec<&Driver> = (drivers::ALL.iter())
        .filter(|driver| match &options.driver {
            Some(name) => driver.name == name,
            None => options.all_drivers || matches!(driver.origin, Origin::Debian(..)),
        })
        .collect();
    let setup = Setup::new(root, !options.no_install)?;
    let newer_headers = Vec::from_iter(options.all_drivers.then_some(NEWER_HEADERS));
    let tools = Vec::from_iter(TOOLS.into_iter().chain(options.all_drivers.then_some("valgrind")));
    drivers::provide(&setup, &chosen, &tools, &newer_headers)?;
    // This writes the drivers' folders, which scripts use after `--no-run`.
    let environments = chosen.iter().map(|driver| driver.environment(&setup));
    let environments = environments.collect::<Result<Vec<Environment>>>()?;

    let arguments = ["test", "--workspace", "--locked", FEATURES];
    let binaries = runner::build(cargo(root).args(arguments), &Launch::default())?;
    if options.no_run {
        return Ok(format!("built {} test programs", binaries.len()));
    }
    let mut runner = Runner::new(&binaries);
    if options.driver.is_none() {
        without_a_driver(&mut runner, root, &setup, options.all_drivers);
    }
    for (driver, environment) in chosen.into_iter().zip(environments) {
        let groups = [driver.groups, &[driver.name]].concat();
        runner.ignored(driver.name, &groups, &Launch::with(environment));
    }

    // A renamed module would otherwise drop out of a step that still has other tests.
    let names = || binaries.iter().flat_map(|binary| binary.plain.iter().chain(&binary.ignored));
    let groups = drivers::ALL.iter().flat_map(|driver| driver.groups);
    for group in groups.chain(&["with_loader"]) {
        ensure!(names().any(|name| is_in(name, group)), "no test is in a module `{group}`");
    }
    for part in UNDER_VALGRIND {
        ensure!(names().any(|name| name.contains(part)), "no test for Valgrind has `{part}`");
    }

    let (on_gpu, left): (Vec<&str>, Vec<&str>) =
        runner.ignored_and_not_run().into_iter().partition(|name| is_in(name, "nvidia"));
    runner.report.push(format!("not run (they need NVIDIA's driver):\n  {}", on_gpu.join("\n  ")));
    if options.driver.is_none() && !left.is_empty() {
        // With every driver, a test that is left has a module that nothing here knows.
        runner.failed |= options.all_drivers;
        runner.report.push(format!("not run (they need --all-drivers):\n  {}", left.join("\n  ")));
    }
    runner.finish()
}

fn without_a_driver(runner: &mut Runner, root: &Path, setup: &Setup, with_slow_checks: bool) {
    let mut plain = cargo(root);
    plain
        .args(["test", "--workspace", FEATURES, "--no-fail-fast", "--quiet"])
        .env("OPENCL_DYLIB_PATH", "none");
    let count: usize = runner.binaries.iter().map(|binary| binary.plain.len()).sum();
    let title = format!("without OpenCL: {count} tests");
    runner.step(&title, Vec::from_iter((count > 0).then_some(plain)));

    if with_slow_checks {
        under_valgrind(runner);
        // A plain test verifies against the installed ones, and has built this with all its features.
        let mut verify = Command::new(setup.folder.with_file_name("debug").join("xtask"));
        verify.args(["verify", "--headers"]).arg(setup.prefix(NEWER_HEADERS).join("include"));
        runner.step("verify with newer headers", vec![verify]);
    }
    runner.ignored("with_loader", &["with_loader"], &Launch::default());
}

fn under_valgrind(runner: &mut Runner) {
    let (mut count, mut checked) = (0, Vec::new());
    for binary in runner.binaries {
        let names: Vec<&String> = binary
            .plain
            .iter()
            .filter(|name| UNDER_VALGRIND.iter().any(|part| name.contains(part)))
            .collect();
        count += names.len();
        let mut valgrind = Command::new("valgrind");
        valgrind
            .args(["--quiet", "--error-exitcode=9"])
            .arg(&binary.path)
            .args(["--quiet", "--exact"])
            .args(&names);
        valgrind.current_dir(&binary.package);
        checked.extend((!names.is_empty()).then_some(valgrind));
    }
    runner.step(&format!("under Valgrind: {count} tests"), checked);
}
