//! Builds test binaries, runs their tests in steps, and reports what ran and what did not.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use crate::process::{self, Environment};

pub(crate) struct TestBinary {
    pub(crate) path: PathBuf,
    pub(crate) package: PathBuf,
    pub(crate) plain: Vec<String>,
    pub(crate) ignored: Vec<String>,
}

/// How to start a test binary.
#[derive(Clone, Default)]
pub(crate) struct Launch {
    /// The command that runs another system's binaries.
    pub(crate) through: &'static [&'static str],
    /// The working directory, in place of the binary's package.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) environment: Environment,
}

impl Launch {
    pub(crate) fn with(environment: Environment) -> Self {
        Self { environment, ..Self::default() }
    }

    /// The same with more variables.
    pub(crate) fn and(&self, more: Environment) -> Self {
        Self { environment: [self.environment.clone(), more].concat(), ..self.clone() }
    }

    fn command(&self, binary: &Path, package: &Path) -> Command {
        let mut words = self.through.iter().map(Path::new).chain([binary]);
        let mut command = Command::new(words.next().unwrap_or(binary));
        command.args(words);
        command.current_dir(self.folder.as_deref().unwrap_or(package));
        command.envs(self.environment.iter().cloned());
        command
    }
}

pub(crate) fn is_in(test: &str, module: &str) -> bool {
    test.split("::").any(|part| part == module)
}

/// Builds what a `cargo test` command would run, and asks each binary for its tests.
pub(crate) fn build(cargo_test: &mut Command, launch: &Launch) -> Result<Vec<TestBinary>> {
    cargo_test.args(["--no-run", "--message-format=json-render-diagnostics"]);
    // Not `process::output`, whose error would bury the compiler's under Cargo's JSON.
    let built = cargo_test.stderr(Stdio::inherit()).output().context("cannot start Cargo")?;
    ensure!(built.status.success(), "the tests do not build");
    let mut binaries = Vec::new();
    for line in String::from_utf8_lossy(&built.stdout).lines() {
        let message: Value = serde_json::from_str(line)?;
        let (Some(path), Some(manifest), Some(true)) = (
            message["executable"].as_str(),
            message["manifest_path"].as_str(),
            message["profile"]["test"].as_bool(),
        ) else {
            continue;
        };
        let (path, package) = (PathBuf::from(path), Path::new(manifest).with_file_name(""));
        let list = |extra: &[&str]| -> Result<Vec<String>> {
            let mut command = launch.command(&path, &package);
            let listing = process::output(command.args(["--list", "--format=terse"]).args(extra))?;
            Ok(listing
                .lines()
                .filter_map(|line| line.strip_suffix(": test"))
                .map(str::to_owned)
                .collect())
        };
        let (mut plain, ignored) = (list(&[])?, list(&["--ignored"])?);
        plain.retain(|name| !ignored.contains(name));
        binaries.push(TestBinary { path, package, plain, ignored });
    }
    binaries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(binaries)
}

pub(crate) struct Runner<'a> {
    pub(crate) binaries: &'a [TestBinary],
    ran: BTreeSet<(&'a PathBuf, &'a String)>,
    pub(crate) report: Vec<String>,
    pub(crate) failed: bool,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(binaries: &'a [TestBinary]) -> Self {
        Self { binaries, ran: BTreeSet::new(), report: Vec::new(), failed: false }
    }

    pub(crate) fn step(&mut self, title: &str, commands: Vec<Command>) {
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

    /// Runs the tests that are not ignored.
    pub(crate) fn plain(&mut self, title: &str, launch: &Launch) {
        self.chosen(title, launch, &["--quiet"], |binary| binary.plain.iter().collect());
    }

    /// Runs the ignored tests of these modules, one at a time: Oclgrind is not thread-safe.
    pub(crate) fn ignored(&mut self, title: &str, modules: &[&str], launch: &Launch) {
        self.chosen(title, launch, &["--ignored", "--test-threads=1"], |binary| {
            let is_wanted = |name: &&String| modules.iter().any(|module| is_in(name, module));
            binary.ignored.iter().filter(is_wanted).collect()
        });
    }

    fn chosen(
        &mut self,
        title: &str,
        launch: &Launch,
        options: &[&str],
        choose: impl Fn(&'a TestBinary) -> Vec<&'a String>,
    ) {
        let (mut count, mut commands) = (0, Vec::new());
        for binary in self.binaries {
            let names = choose(binary);
            count += names.len();
            self.ran.extend(names.iter().map(|name| (&binary.path, *name)));
            let mut command = launch.command(&binary.path, &binary.package);
            command.args(options).arg("--exact").args(&names);
            commands.extend((!names.is_empty()).then_some(command));
        }
        self.step(&format!("{title}: {count} tests"), commands);
    }

    pub(crate) fn ignored_and_not_run(&self) -> Vec<&'a str> {
        let all = (self.binaries.iter())
            .flat_map(|binary| binary.ignored.iter().map(move |name| (&binary.path, name)));
        all.filter(|test| !self.ran.contains(test)).map(|(_, name)| name.as_str()).collect()
    }

    /// The report, as an error if a step failed.
    pub(crate) fn finish(self) -> Result<String> {
        let report = format!("\n{}", self.report.join("\n"));
        ensure!(!self.failed, "tests failed{report}");
        Ok(report)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_runs_no_test_fails() {
        let mut runner = Runner::new(&[]);
        runner.ignored("pocl3", &["any_driver"], &Launch::default());
        runner.plain("without OpenCL", &Launch::default());
        let report = runner.finish().unwrap_err().to_string();
        assert_eq!(report.matches("no test to run").count(), 2, "{report}");
    }
}
