//! The `opencl-caps` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::failure::Failure;
use crate::screen::Screen;
use crate::{check, diff, doctor, explain, input, json, show, snapshot, summary};

/// What the OpenCL devices of this machine, or of a snapshot, really support.
///
/// Without a command: one screen of the loader, platforms, devices, versions and features.
#[derive(Parser)]
#[command(
    name = "opencl-caps",
    version,
    after_help = "Exit status: 0 yes, 1 no, 2 bad input, 3 no OpenCL library.\n\
                  If a device is missing, or a driver crashes this command, run `opencl-caps doctor`."
)]
struct Arguments {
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
    Check(check::Request),
    /// Write the machine as JSON, for --from and diff
    Snapshot(snapshot::Request),
    /// Say what changed between two machines
    Diff(diff::Request),
    /// Say why OpenCL does not work here: try the loader, and each driver in a process of its own
    Doctor(doctor::Request),
    /// Look up an error code, constant, function, extension or feature
    Explain {
        /// Such as -30, 0x102B, CL_DEVICE_NAME or cl_khr_fp64
        #[arg(value_name = "NAME-OR-NUMBER", allow_negative_numbers = true)]
        subject: String,
    },
}

/// Runs the command with this process's arguments.
pub fn main() -> ExitCode {
    let (Arguments { command }, from) = parse();
    Screen::answer(|screen| run(command, &from, screen))
}

/// With every `--from`. A global option would lose those before a command to those after it.
fn parse() -> (Arguments, Vec<PathBuf>) {
    let from = Arg::new("from")
        .long("from")
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help("Read a snapshot or a clinfo report instead of this machine; - is standard input");
    let command = Arguments::command().mut_subcommands(|command: clap::Command| {
        let is_live_only = command.get_name() == "doctor";
        command.arg(from.clone().hide(is_live_only))
    });
    let matches = command.arg(from).get_matches();
    let levels: [Option<&ArgMatches>; 2] =
        [Some(&matches), matches.subcommand().map(|(_, matches)| matches)];
    let files = levels.into_iter().flatten().filter_map(|level| level.get_many::<PathBuf>("from"));
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    (arguments, files.flatten().cloned().collect())
}

/// Returns whether the answer is yes.
fn run(command: Option<Command>, from: &[PathBuf], screen: &mut Screen) -> Result<bool, Failure> {
    let one_file = || -> Result<Option<&Path>, Failure> {
        match from {
            [] | [_] => Ok(from.first().map(PathBuf::as_path)),
            _ => Err(Failure::BadInput("only `check` takes more than one --from".to_owned())),
        }
    };
    match command {
        None => input::print_all(one_file()?, screen, summary::print),
        Some(Command::Show { all, json: false }) => {
            input::print_all(one_file()?, screen, |one, screen| show::print(one, all, screen))
        }
        Some(Command::Show { all, json: true }) => {
            Ok(json::show(&input::open(one_file()?)?, all, screen)?)
        }
        Some(Command::Check(request)) => check::run(&request, from, screen),
        Some(Command::Snapshot(request)) => {
            snapshot::run(&request, &input::open(one_file()?)?.cl, screen)
        }
        Some(Command::Diff(request)) => diff::run(&request, one_file()?, screen),
        Some(Command::Doctor(request)) if from.is_empty() => doctor::run(&request, screen),
        Some(Command::Doctor(_)) => {
            Err(Failure::BadInput("`doctor` tries this machine, and takes no --from".to_owned()))
        }
        Some(Command::Explain { subject }) => Ok(explain::print(subject.trim(), screen)),
    }
}
