//! The `opencl-program` command.

mod build;
mod cache;
mod check;
mod judge;
mod machines;
mod needs;
mod source;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use opencl_program::Cache;

use crate::screen::Screen;

/// Tells which machines will run an OpenCL program, and compiles it into
/// the cache that the opencl-program crate starts from.
#[derive(Parser)]
#[command(
    name = "opencl-program",
    version,
    after_help = "Exit status: 0 done, 1 failed build or check, or no such device, 2 bad input, 3 no OpenCL library."
)]
struct Arguments {
    /// The cache [default: OPENCL_CACHE_DIR, or the user's cache folder]
    #[arg(long, global = true, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compile files as one program and store it
    Build(build::Request),
    /// Tell for each device of some machines whether it will run the files, as one program
    Check(check::Request),
    /// Print the weakest requirement that the files have of a device
    Needs(source::Source),
    /// Look after the cache
    #[command(subcommand)]
    Cache(cache::Request),
}

/// Runs the command with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { cache_dir, json, command } = Arguments::parse();
    Screen::answer(|screen| {
        let cache = || cache_dir.map_or_else(Cache::per_user, |folder| Ok(Cache::new(folder)));
        match command {
            Command::Build(request) => Ok(build::run(&request, cache()?, json, screen)?),
            Command::Check(request) => check::run(&request, json, screen),
            Command::Needs(source) => needs::run(&source, json, screen),
            Command::Cache(request) => {
                Ok(cache::run(&request, &cache()?, json, screen).map(|()| true)?)
            }
        }
    })
}
