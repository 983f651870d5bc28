//! Runs other programs, and says which one failed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Variables to set. Of two with one name, the later counts.
pub(crate) type Environment = Vec<(&'static str, OsString)>;

pub(crate) fn cargo(root: &Path) -> Command {
    in_repository(Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into())), root)
}

/// Cargo with the standard library's source, for `-Zbuild-std`.
pub(crate) fn cross_cargo(root: &Path) -> Command {
    let mut script = Command::new("bash");
    script.arg(".ci/cross-cargo");
    in_repository(script, root)
}

fn in_repository(mut cargo: Command, root: &Path) -> Command {
    cargo.current_dir(root);
    // `cargo run` sets these for xtask itself, and build scripts that watch them would rerun.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Cargo's build folder.
pub(crate) fn target_folder(root: &Path) -> Result<PathBuf> {
    let metadata = output(cargo(root).args(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    metadata["target_directory"].as_str().map(PathBuf::from).context("cargo names no target folder")
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(output.status.success(), "{command:?} ended with {}\n{text}", output.status);
    Ok(text)
}

pub(crate) fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}
