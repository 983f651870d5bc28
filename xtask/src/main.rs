//! This repository's commands.

mod bench;
mod drivers;
mod header_tasks;
mod process;
mod runner;
mod setup;
mod systems;
mod test;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    about = "Generates, checks, tests and measures this repository"
)]
struct Arguments {
    /// The folder that holds `specs/` and the crates [default: this repository]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Turn `specs/` into the generated code of both crates
    Regenerate {
        /// Write nothing, and fail if a generated file is changed, missing or orphaned
        #[arg(long)]
        check: bool,
    },
    /// Turn Khronos's cl.xml into `specs/khronos/`
    Import {
        /// The registry's cl.xml
        file: PathBuf,
        #[command(flatten)]
        options: xtask::ImportOptions,
    },
    #[command(flatten)]
    Headers(header_tasks::Task),
    /// Install what the tests need, and run them all, on one real driver at a time
    Test(test::Options),
    /// Build the libraries' tests for another system, and run them on this one
    TestOn(systems::Options),
    /// Measure this project and its peers side by side
    Bench(bench::Options),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Read at run time, so that a moved or copied checkout works on its own files.
fn repository() -> PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    package.parent().map_or(package.clone(), Path::to_owned)
}

fn run(arguments: Arguments) -> Result<()> {
    // Absolute, so that shortening the report's paths cannot cut into other words.
    let root = std::path::absolute(arguments.root.unwrap_or_else(repository))?;
    let report = match arguments.task {
        Task::Headers(task) => header_tasks::run(task, &root)?,
        Task::Test(options) => test::run(&root, &options)?,
        Task::TestOn(options) => systems::run(&root, &options)?,
        Task::Bench(options) => bench::run(&root, &options)?,
        Task::Regenerate { check: false } => xtask::regenerate(&root)?,
        Task::Regenerate { check: true } => xtask::check(&root)?,
        Task::Import { file, options } => xtask::import(&file, &root.join("specs"), &options)?,
    };
    let inside_root = format!("{}{}", root.display(), std::path::MAIN_SEPARATOR);
    // The work is done; a reader that has left is no failure.
    let _ = writeln!(std::io::stdout(), "{}", report.replace(&inside_root, ""));
    Ok(())
}
