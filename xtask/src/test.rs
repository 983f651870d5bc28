//! `cargo xtask test`. Tests that need more than Rust are ignored by default, and the name of
//! their module says what they need.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow, ensure};
use serde_json::Value;

use crate::drivers::{self, Driver, Origin};
use crate::process::{self, cargo};
use crate::setup::{CondaPackage, Setup};

const FEATURES: &str = "--features=linked,xtask/headers";
const TOOLS: [&str; 7] = [
    "clang",
    "libclang-dev",
    "llvm-spirv-14",
    "opencl-c-headers",
    "mingw-w64-common",
    "libva-dev",
    "valgrind",
];
const NEWER_HEADERS: CondaPackage =
    CondaPackage { folder: "headers-2025.06", spec: "opencl-headers=2025.06.13" };
/// The decoder's and the cache's tests, by a part of their names.
const UNDER_VALGRIND: [&str; 4] = ["queries::", "properties::the_decoder", "cache::", "source::"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Also PoCL 7.1, Intel's OpenCL 3.1 runtime and newer headers, from conda-forge
    #[arg(long)]
    all_drivers: bool,
    /// List missing packages instead of installing them
    #[arg(long)]
    no_install: bool,
    /// Run only the tests on this driver
    #[arg(long, value_name = "NAME", value_parser = drivers::ALL.map(|driver| driver.name))]
    driver: Option<String>,
}

struct TestBinary {
    path: PathBuf,
    package: PathBuf,
    plain: Vec<String>,
    ignored: Vec<String>,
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
    drivers::provide(&setup, &chosen, &TOOLS, &newer_headers)?;

    let binaries = build(root)?;
    let mut runner =
        Runner { binaries: &binaries, ran: BTreeSet::new(), report: Vec::new(), failed: false };
    if options.driver.is_none() {
        runner.without_a_driver(root, &setup, options.all_drivers);
    }
    for driver in chosen {
        runner.ignored(
            driver.name,
            &[driver.groups, &[driver.name]].concat(),
            &driver.environment(&setup)?,
        );
    }

    // A renamed module would otherwise drop out of a step that still has other tests.
    let names = || binaries.iter().flat_map(|binary| binary.plain.iter().chain(&binary.ignored));
    let groups = drivers::ALL.iter().flat_map(|driver| driver.groups);
    for group in groups.chain(&["with_loader", "with_headers"]) {
        ensure!(names().any(|name| is_in(name, group)), "no test is in a module `{group}`");
    }
    for part in UNDER_VALGRIND {
        ensure!(names().any(|name| name.contains(part)), "no test for Valgrind has `{part}`");
    }

    let all = binaries
        .iter()
        .flat_map(|binary| binary.ignored.iter().map(move |name| (&binary.path, name)));
    let left: Vec<&str> =
        all.filter(|test| !runner.ran.contains(test)).map(|(_, name)| name.as_str()).collect();
    if options.driver.is_none() && !left.is_empty() {
        // With every driver, a test that is left has a module that nothing here knows.
        runner.failed |=
            options.all_drivers && left.iter().any(|name| !is_in(name, "with_registry"));
        let advice = "they need --all-drivers, or Khronos's registries in ../shared/registry";
        runner.report.push(format!("not run ({advice}):\n  {}", left.join("\n  ")));
    }
    let report = format!("\n{}", runner.report.join("\n"));
    ensure!(!runner.failed, "tests failed{report}");
    Ok(report)
}

fn is_in(test: &str, module: &str) -> bool {
    test.split("::").any(|part| part == module)
}

fn build(root: &Path) -> Result<Vec<TestBinary>> {
    let arguments =
        ["test", "--workspace", FEATURES, "--no-run", "--message-format=json-render-diagnostics"];
    let mut binaries = Vec::new();
    for line in process::output(cargo(root).args(arguments))?.lines() {
        let message: Value = serde_json::from_str(line)?;
        let (Some(path), Some(manifest), Some(true)) = (
            message["executable"].as_str(),
            message["manifest_path"].as_str(),
            message["profile"]["test"].as_bool(),
        ) else {
            continue;
        };
        let list = |extra: &[&str]| -> Result<Vec<String>> {
            let listing =
                process::output(Command::new(path).args(["--list", "--format=terse"]).args(extra))?;
            Ok(listing
                .lines()
                .filter_map(|line| line.strip_suffix(": test"))
                .map(str::to_owned)
                .collect())
        };
        let (mut plain, ignored) = (list(&[])?, list(&["--ignored"])?);
        plain.retain(|name| !ignored.contains(name));
        binaries.push(TestBinary {
            path: path.into(),
            package: Path::new(manifest).with_file_name(""),
            plain,
            ignored,
        });
    }
    binaries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(binaries)
}

struct Runner<'a> {
    binaries: &'a [TestBinary],
    ran: BTreeSet<(&'a PathBuf, &'a String)>,
    report: Vec<String>,
    failed: bool,
}

impl Runner<'_> {
    fn step(&mut self, title: &str, commands: Vec<Command>) {
        println!("\n== {title}");
        let emptiness = commands.is_empty().then(|| anyhow!("this step found no test to run"));
        let failures =
            commands.into_iter().filter_map(|mut command| process::run(&mut command).err());
        let failures: String =
            failures.chain(emptiness).map(|failure| format!("\n        {failure:#}")).collect();
        self.failed |= !failures.is_empty();
        self.report.push(format!(
            "{}  {title}{failures}",
            if failures.is_empty() { "ok    " } else { "FAILED" }
        ));
    }

    fn without_a_driver(&mut self, root: &Path, setup: &Setup, with_newer_headers: bool) {
        let mut plain = cargo(root);
        plain
            .args(["test", "--workspace", FEATURES, "--no-fail-fast", "--quiet"])
            .env("OPENCL_DYLIB_PATH", "none");
        let count: usize = self.binaries.iter().map(|binary| binary.plain.len()).sum();
        let title = format!("without OpenCL: {count} tests");
        self.step(&title, Vec::from_iter((count > 0).then_some(plain)));

        let (mut count, mut checked) = (0, Vec::new());
        for binary in self.binaries {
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
        self.step(&format!("under Valgrind: {count} tests"), checked);

        let headers = [None]
            .into_iter()
            .chain(with_newer_headers.then(|| Some(setup.prefix(NEWER_HEADERS).join("include"))));
        let verifications = headers.map(|folder| {
            let mut verify = cargo(root);
            verify
                .args(["xtask", "verify"])
                .args(folder.iter().flat_map(|folder| ["--headers".as_ref(), folder.as_os_str()]));
            verify
        });
        self.step("verify", verifications.collect());

        let has_registries = root.join("../shared/registry").is_dir();
        let modules: Vec<&str> = ["with_loader", "with_headers"]
            .into_iter()
            .chain(has_registries.then_some("with_registry"))
            .collect();
        self.ignored(&modules.join(", "), &modules, &[]);
    }

    /// Runs the ignored tests of these modules, one at a time: Oclgrind is not thread-safe.
    fn ignored(&mut self, title: &str, modules: &[&str], environment: &[(&str, OsString)]) {
        let (mut count, mut commands) = (0, Vec::new());
        for binary in self.binaries {
            let names: Vec<&String> = binary
                .ignored
                .iter()
                .filter(|name| modules.iter().any(|module| is_in(name, module)))
                .collect();
            count += names.len();
            self.ran.extend(names.iter().map(|name| (&binary.path, *name)));
            let mut command = Command::new(&binary.path);
            command.args(["--ignored", "--test-threads=1", "--exact"]).args(&names);
            command.current_dir(&binary.package).envs(environment.iter().cloned());
            commands.extend((!names.is_empty()).then_some(command));
        }
        self.step(&format!("{title}: {count} tests"), commands);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_runs_no_test_fails() {
        let mut runner =
            Runner { binaries: &[], ran: BTreeSet::new(), report: Vec::new(), failed: false };
        runner.ignored("pocl3", &["any_driver"], &[]);
        assert!(runner.failed && runner.report[0].contains("no test to run"));
    }
}
