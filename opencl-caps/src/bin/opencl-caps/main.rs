//! The `opencl-caps` command.

mod check;
mod diff;
mod explain;
mod json;
mod screen;
mod show;
mod summary;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use opencl_caps::{Error, OpenCl, Requirement, Snapshot};

use screen::Screen;

/// What the OpenCL devices of this machine, or of a snapshot, really support.
///
/// Without a command: one screen of the loader, platforms, devices, versions and features.
#[derive(Parser)]
#[command(
    name = "opencl-caps",
    version,
    after_help = "Exit status: 0 yes, 1 no, 2 bad input, 3 no OpenCL library.\n\
                  If a broken driver crashes this command, point OCL_ICD_VENDORS at a folder with only the other .icd files."
)]
struct Arguments {
    /// Read a snapshot instead of this machine
    #[arg(long, global = true, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List extensions with their versions
    Show {
        /// Also decode every query that the driver promises
        #[arg(long)]
        all: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Say which devices meet a requirement, and why each other one does not
    Check {
        /// Such as 'fp64 && type == gpu && global_mem_size >= 2GiB'
        #[arg(value_name = "EXPR")]
        requirement: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the machine as JSON, for --from and diff
    Snapshot,
    /// Say what changed between two snapshots
    Diff {
        /// The earlier snapshot
        a: PathBuf,
        /// The later snapshot [default: this machine, or --from]
        #[arg(conflicts_with = "from")]
        b: Option<PathBuf>,
    },
    /// Look up an error code, constant, function, extension or feature
    Explain {
        /// Such as -30, 0x102B, CL_DEVICE_NAME or cl_khr_fp64
        #[arg(value_name = "NAME-OR-NUMBER", allow_negative_numbers = true)]
        subject: String,
    },
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut screen = Screen::new();
    let answer = run(arguments, &mut screen);
    if let Err(cause) = screen.finish() {
        screen::complain(format_args!("error: cannot write the output: {cause}"));
        return ExitCode::from(2);
    }
    ExitCode::from(match answer {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(error) => {
            screen::complain(format_args!("error: {error}"));
            match error {
                Error::NoLibrary(_) => 3,
                Error::BadSnapshot { .. } | Error::Requirement(_) | Error::DeviceVariable(_) => 2,
                _ => 1,
            }
        }
    })
}

fn open(snapshot: Option<&Path>) -> Result<OpenCl, Error> {
    snapshot.map_or_else(OpenCl::load, |path| Ok(OpenCl::from_snapshot(&Snapshot::read(path)?)))
}

/// Returns whether the answer is yes.
fn run(arguments: Arguments, screen: &mut Screen) -> Result<bool, Error> {
    let from = arguments.from.as_deref();
    match arguments.command {
        None => summary::print(&open(from)?, screen),
        Some(Command::Show { all, json: false }) => show::print(&open(from)?, all, screen),
        Some(Command::Show { all, json: true }) => json::show(&open(from)?, all, screen),
        Some(Command::Check { requirement, json }) => {
            let requirement: Requirement = requirement.parse()?;
            let report = check::Report::of(&open(from)?, &requirement)?;
            if json {
                json::check(&report, &requirement, screen)
            } else {
                report.print(screen)
            }
            Ok(report.is_met())
        }
        Some(Command::Snapshot) => {
            let snapshot = open(from)?.snapshot();
            screen.json_text(&snapshot.to_json());
            // An empty machine is a good snapshot, and the advice may spare its owner a report.
            _ = screen::platforms_or_advice(&OpenCl::from_snapshot(&snapshot));
            Ok(true)
        }
        Some(Command::Diff { a, b }) => {
            Ok(diff::print(&open(Some(&a))?, &open(b.as_deref().or(from))?, screen))
        }
        Some(Command::Explain { subject }) => Ok(explain::print(subject.trim(), screen)),
    }
}
