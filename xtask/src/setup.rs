//! Installs what tests and benchmarks need: Debian packages, and conda-forge's in the build folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::process::{self, is_installed};

/// One conda-forge package with its dependencies, in a folder of its own.
#[derive(Clone, Copy)]
pub(crate) struct CondaPackage {
    pub(crate) folder: &'static str,
    pub(crate) spec: &'static str,
}

pub(crate) struct Setup {
    /// Holds what is installed for this checkout alone.
    pub(crate) folder: PathBuf,
    pub(crate) may_install: bool,
}

impl Setup {
    pub(crate) fn new(root: &Path, may_install: bool) -> Result<Self> {
        Ok(Self { folder: process::target_folder(root)?.join("opencl"), may_install })
    }

    pub(crate) fn prefix(&self, package: CondaPackage) -> PathBuf {
        self.folder.join(package.folder)
    }

    pub(crate) fn provide(&self, debian: &[&str], conda: &[CondaPackage]) -> Result<()> {
        let done_marker =
            |package: CondaPackage| -> PathBuf { self.prefix(package).join("installed") };
        let conda: Vec<CondaPackage> =
            conda.iter().copied().filter(|package| !done_marker(*package).exists()).collect();
        let conda_specs = conda.iter().map(|package| package.spec).collect::<Vec<&str>>().join(" ");
        let missing = missing_debian_packages(debian);
        if !missing.is_empty() {
            println!("Missing Debian packages: {}", missing.join(" "));
        }
        if !conda.is_empty() {
            println!("Missing conda-forge packages: {conda_specs}");
        }
        ensure!(
            self.may_install || (missing.is_empty() && conda.is_empty()),
            "install those, or run without --no-install"
        );
        if !missing.is_empty() {
            apt_get(&["update"], &[])?;
            apt_get(&["install", "--yes", "--no-install-recommends"], &missing)?;
        }
        for package in conda {
            let Some(installer) =
                ["micromamba", "mamba", "conda"].into_iter().find(|name| is_installed(name))
            else {
                bail!(
                    "installing {conda_specs} from conda-forge needs micromamba, mamba or conda on PATH"
                );
            };
            // An interrupted installation leaves a folder that the installer refuses.
            remove_folder(&self.prefix(package))?;
            let arguments = [
                "create",
                "--yes",
                "--quiet",
                "--override-channels",
                "--channel",
                "conda-forge",
                "--prefix",
            ];
            process::run(
                Command::new(installer).args(arguments).arg(self.prefix(package)).arg(package.spec),
            )?;
            fs::write(done_marker(package), package.spec)?;
        }
        Ok(())
    }

    /// Unpacks Debian's i386 packages, with what they need, into a folder that it returns.
    /// Installing them would remove 64-bit ones.
    pub(crate) fn unpack_i386(&self, packages: &[&str]) -> Result<PathBuf> {
        let (folder, list) = (self.folder.join("i386"), packages.join(" "));
        let (apt, done_marker) = (folder.join("apt"), folder.join("installed"));
        if fs::read_to_string(&done_marker).is_ok_and(|unpacked| unpacked == list) {
            return Ok(folder);
        }
        println!("Missing Debian packages for i386: {list}");
        ensure!(self.may_install, "run without --no-install");
        remove_folder(&folder)?;
        for needed in ["lists/partial", "archives/partial"] {
            fs::create_dir_all(apt.join(needed))?;
        }
        fs::write(apt.join("status"), "")?;
        let private_apt_get = || -> Command {
            let mut command = Command::new("apt-get");
            command.args(["-qq", "-oAPT::Architecture=i386", "-oAPT::Architectures=i386"]);
            command.arg(format!("-oDir::Cache={}", apt.display()));
            for state in ["lists", "status"] {
                command.arg(format!("-oDir::State::{state}={}", apt.join(state).display()));
            }
            command
        };
        process::run(private_apt_get().arg("update"))?;
        let download = ["install", "--yes", "--download-only", "--no-install-recommends"];
        process::run(private_apt_get().args(download).args(packages))?;
        for archive in fs::read_dir(apt.join("archives"))? {
            let archive = archive?;
            let name = archive.file_name().to_string_lossy().into_owned();
            // The C library must be the one that came with the system's 32-bit dynamic linker.
            if name.ends_with(".deb") && !name.starts_with("libc6_") {
                let mut unpack = Command::new("dpkg-deb");
                process::run(unpack.arg("--extract").arg(archive.path()).arg(&folder))?;
            }
        }
        remove_folder(&apt)?;
        fs::write(done_marker, list)?;
        Ok(folder)
    }
}

/// Removes a folder with all that it holds, if it is there.
pub(crate) fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

fn missing_debian_packages<'a>(packages: &[&'a str]) -> Vec<&'a str> {
    if !is_installed("apt-get") {
        println!(
            "This is not Debian or Ubuntu. Install your system's equivalents of: {}",
            packages.join(" ")
        );
        return Vec::new();
    }
    let is_present = |package: &str| -> bool {
        let state = Command::new("dpkg-query")
            .args(["--show", "--showformat=${db:Status-Status}\n", package])
            .output();
        state.is_ok_and(|state| {
            state.stdout.split(|byte| *byte == b'\n').any(|line| line == b"installed")
        })
    };
    packages.iter().copied().filter(|package| !is_present(package)).collect()
}

fn apt_get(arguments: &[&str], packages: &[&str]) -> Result<()> {
    let is_root = process::output(Command::new("id").arg("-u"))?.trim() == "0";
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command
        .args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"])
        .args(arguments)
        .args(packages);
    process::run(&mut command).context("cannot install the missing packages")
}
