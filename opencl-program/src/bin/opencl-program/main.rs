//! The `opencl-program` command.

mod build;
mod cache;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use opencl_program::{Cache, Error, caps};

/// Compiles OpenCL programs into the cache that the opencl-program crate starts from.
#[derive(Parser)]
#[command(
    name = "opencl-program",
    version,
    after_help = "Exit status: 0 done, 1 failed build or no such device, 2 bad input, 3 no OpenCL library."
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
    /// Look after the cache
    #[command(subcommand)]
    Cache(cache::Request),
}

/// Standard output, and whether the command did what was asked.
struct Answer {
    text: String,
    failure: Option<Error>,
}

impl Answer {
    fn done(text: String) -> Self {
        Self { text, failure: None }
    }
}

fn main() -> ExitCode {
    let Answer { text, failure } = run(Arguments::parse())
        .unwrap_or_else(|error| Answer { text: String::new(), failure: Some(error) });
    let printed = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if let Some(cause) = printed.err().filter(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
        _ = writeln!(io::stderr(), "error: cannot write the output: {cause}");
        return ExitCode::from(2);
    }
    let Some(error) = failure else { return ExitCode::SUCCESS };
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(match error {
        Error::OpenCl(caps::Error::NoLibrary(_)) => 3,
        Error::OpenCl(
            caps::Error::Requirement(_)
            | caps::Error::DeviceVariable(_)
            | caps::Error::AmbiguousDevice { .. },
        ) => 2,
        Error::OpenCl(_) | Error::Build { .. } => 1,
        // A bad include is a mistake in the program; a bad file name, one in the command.
        Error::Source { chain, .. } if !chain.is_empty() => 1,
        _ => 2,
    })
}

fn run(Arguments { cache_dir, json, command }: Arguments) -> Result<Answer, Error> {
    let cache = cache_dir.map_or_else(Cache::per_user, |folder| Ok(Cache::new(folder)))?;
    match command {
        Command::Build(request) => Ok(build::run(request, cache, json)),
        Command::Cache(request) => cache::run(&request, &cache, json).map(Answer::done),
    }
}
