//! The two commands that need bindgen, which a plain `cargo xtask` does not compile.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Compare the bindings with Khronos's C headers on every target
    Verify {
        /// The folder that contains `CL/` [default: the installed headers]
        #[arg(long, value_name = "DIR")]
        headers: Option<PathBuf>,
        /// Only the targets whose triple contains this text
        #[arg(long, value_name = "TEXT", default_value = "")]
        target: String,
    },
    /// Turn a vendor's C header into a spec in `specs/vendor/`
    ImportHeader {
        /// The vendor's header
        file: PathBuf,
        /// The extension's name, such as cl_vendor_thing
        #[arg(long)]
        name: String,
        /// A folder to search for included files, such as one that contains `CL/`
        #[arg(long, value_name = "DIR")]
        headers: Option<PathBuf>,
    },
}

#[cfg(feature = "headers")]
pub(crate) fn run(task: Task, root: &Path) -> Result<String> {
    Ok(match task {
        Task::Verify { headers, target } => {
            xtask::Headers::read(headers.as_deref(), &target)?.verify(root)?
        }
        Task::ImportHeader { file, name, headers } => {
            xtask::import_header(&file, &name, &root.join("specs"), headers.as_deref())?
        }
    })
}

/// Runs the same command line in a build that has bindgen, and exits as that does.
#[cfg(not(feature = "headers"))]
pub(crate) fn run(_: Task, _: &Path) -> Result<String> {
    use std::{env, process};

    use anyhow::Context;

    let mut cargo = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--package", "xtask"]);
    // Elsewhere Cargo unlinks the running binary, which does it no harm; Windows forbids that.
    if cfg!(windows) {
        cargo.arg("--target-dir").arg(env::current_exe()?.with_file_name("xtask-headers"));
    }
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let status = cargo
        .arg("--manifest-path")
        .arg(Path::new(&package).join("Cargo.toml"))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()
        .context("cannot run cargo")?;
    process::exit(status.code().unwrap_or(1))
}
