//! `cargo xtask test-on`: the libraries' tests, built for another system and run on this one.

mod windows;
mod x86;

use std::path::Path;

use anyhow::Result;

use crate::process::{Environment, cross_cargo};
use crate::runner::{self, Launch, Runner, TestBinary};
use crate::setup::Setup;

const PACKAGES: [&str; 5] = [
    "opencl-caps-sys",
    "opencl-caps",
    "opencl-program",
    "opencl-caps-tests",
    "opencl-program-tests",
];

#[derive(clap::Args)]
pub(crate) struct Options {
    system: System,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum System {
    /// x86-64 Windows, under Wine, on PoCL 7.1
    Windows,
    /// 32-bit x86 Linux, on Oclgrind
    X86,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<String> {
    let setup = Setup::new(root, true)?;
    match options.system {
        System::Windows => windows::run(root, &setup),
        System::X86 => x86::run(root, &setup),
    }
}

fn build(root: &Path, target: &str, launch: &Launch) -> Result<Vec<TestBinary>> {
    let mut cargo = cross_cargo(root);
    cargo.args(["test", "--tests", "--locked", "-Zbuild-std=std", "--target", target]);
    runner::build(cargo.args(PACKAGES.map(|package| format!("--package={package}"))), launch)
}

fn without_opencl() -> Environment {
    vec![("OPENCL_DYLIB_PATH", "none".into())]
}

fn finish(mut runner: Runner) -> Result<String> {
    let left = runner.ignored_and_not_run().join("\n  ");
    runner.report.push(format!("not run (they need another driver or Linux's tools):\n  {left}"));
    runner.finish()
}
