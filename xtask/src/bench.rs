//! `cargo xtask bench`: builds `tests/bench` and runs each part on the driver that its target names.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::drivers::{self, Driver, INTEL, POCL_3, POCL_7};
use crate::process::{self, cargo};
use crate::setup::{CondaPackage, Setup};

const PYOPENCL: CondaPackage = CondaPackage { folder: "pyopencl", spec: "pyopencl" };
const BENCHMARKS: [(&str, Option<&Driver>); 11] = [
    ("calls", Some(&POCL_7)),
    ("launches", Some(&POCL_7)),
    ("launches", Some(&INTEL)),
    ("transfers", Some(&POCL_7)),
    ("transfers", Some(&INTEL)),
    ("frames", Some(&POCL_7)),
    ("frames", Some(&INTEL)),
    ("builds", None),
    ("command", Some(&POCL_3)),
    ("cache", Some(&INTEL)),
    ("regenerate", None),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The benchmarks to run [default: all]
    #[arg(value_parser = names())]
    only: Vec<String>,
    /// List missing packages instead of installing them
    #[arg(long)]
    no_install: bool,
}

fn names() -> Vec<&'static str> {
    let mut names = BENCHMARKS.map(|(name, _)| name).to_vec();
    names.dedup();
    names
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<String> {
    let chosen = BENCHMARKS.iter().filter(|(name, _)| {
        options.only.is_empty() || options.only.iter().any(|only| only == name)
    });
    let setup = Setup::new(root, !options.no_install)?;
    let needed: Vec<&Driver> = chosen.clone().filter_map(|(_, driver)| *driver).collect();
    let pyopencl =
        Vec::from_iter(chosen.clone().any(|(name, _)| *name == "cache").then_some(PYOPENCL));
    drivers::provide(&setup, &needed, &[], &pyopencl)?;
    let packages = ["--package=opencl-bench", "--features=linked", "--package=opencl-caps-cli"];
    process::run(cargo(root).args(["build", "--release", "--quiet"]).args(packages))?;
    let release = process::target_folder(root)?.join("release");
    for (name, driver) in chosen {
        let arguments: Vec<OsString> = match *name {
            "builds" => vec![root.into()],
            "cache" => vec![setup.prefix(PYOPENCL).join("bin/python").into()],
            "command" => vec![release.join("opencl-caps").into()],
            "regenerate" => vec![root.into(), std::env::current_exe()?.into()],
            _ => Vec::new(),
        };
        let mut bench = Command::new(release.join("opencl-bench"));
        bench.arg(name).args(arguments);
        if let Some(driver) = driver {
            // One device, as PoCL has when nobody asks for more.
            bench.envs(driver.environment(&setup)?).env_remove("POCL_DEVICES");
        }
        process::run(&mut bench)?;
        println!();
    }
    Ok("Each figure is a median; docs/benchmarks.md has the method.".to_owned())
}
