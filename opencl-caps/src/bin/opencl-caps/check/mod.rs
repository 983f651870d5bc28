//! `check`: every device against a requirement.

mod machines;

use std::path::PathBuf;

use opencl_caps::__command::{DeviceIndex, Selection};
use opencl_caps::{Error, OpenCl, Outcome, Platform, Requirement, Verdict};

use crate::failure::Failure;
use crate::screen::{BAD, DOUBTFUL, FAINT, GOOD, HEADING, Screen, platforms_or_advice, styled};
use crate::{input, json};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Such as 'fp64 && type == gpu && global_mem_size >= 2GiB'
    #[arg(value_name = "EXPR")]
    requirement: String,
    /// Snapshots, clinfo reports or folders of them, as with --from
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(
    request: &Request,
    from: &[PathBuf],
    screen: &mut Screen,
) -> Result<bool, Failure> {
    let requirement: Requirement = request.requirement.parse()?;
    let sources = [from, &request.files].concat();
    if sources.len() > 1 || sources.iter().any(|source| source.is_dir()) {
        return machines::check(&sources, &requirement, request.json, screen);
    }
    let report = Report::of(&input::open(sources.first().map(PathBuf::as_path))?, &requirement)?;
    match request.json {
        true => json::print(&json::check(&report, &requirement), screen),
        false => report.print(screen),
    }
    Ok(report.is_met())
}

pub(crate) struct Report {
    pub(crate) verdicts: Vec<(DeviceIndex, Verdict)>,
    pub(crate) failures: Vec<(usize, Platform, Error)>,
    selection: Selection,
}

impl Report {
    pub(crate) fn of(cl: &OpenCl, requirement: &Requirement) -> Result<Self, Error> {
        let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
        for (index, platform) in platforms_or_advice(cl)?.into_iter().enumerate() {
            let devices =
                platform.devices().map_err(|error| failures.push((index, platform, error)));
            for (position, device) in devices.iter().flatten().enumerate() {
                verdicts.push(((index, position), requirement.check(device)));
            }
        }
        Ok(Self { selection: Selection::among(&mut verdicts.clone())?, verdicts, failures })
    }

    pub(crate) fn is_met(&self) -> bool {
        self.verdicts.iter().any(|(_, verdict)| verdict.is_met())
    }

    pub(crate) fn is_selected(&self, verdict: &Verdict) -> bool {
        self.selection.devices.first() == Some(verdict.device())
    }

    /// The device that `OpenCl::select` takes, and why.
    pub(crate) fn winner(&self) -> Option<(String, &Verdict, &str)> {
        let ((platform, position), verdict) =
            self.verdicts.iter().find(|(_, verdict)| self.is_selected(verdict))?;
        Some((format!("{platform}:{position}"), verdict, self.selection.reason.as_deref()?))
    }

    pub(crate) fn print(&self, screen: &mut Screen) {
        for ((index, position), verdict) in &self.verdicts {
            let (device, outcome) = (verdict.device(), label(verdict.outcome()));
            let mark = if self.is_selected(verdict) {
                styled(FAINT, "  <- selected")
            } else {
                String::new()
            };
            screen.line(format_args!(
                "{outcome}  {index}:{position}  {} ({}){mark}",
                styled(HEADING, device),
                device.platform()
            ));
            for reason in verdict.reasons() {
                screen.line(format_args!("         {reason}"));
            }
        }
        for (index, platform, error) in &self.failures {
            screen.line(format_args!(
                "{}  {index}    {platform}: {error}",
                styled(DOUBTFUL, "unknown")
            ));
        }
        if let Some((index, _, reason)) = self.winner() {
            screen.line(format_args!("{index} is selected because {reason}."));
        } else if self.verdicts.is_empty() {
            screen.line("There is no device to check.");
        } else if self.is_met() {
            screen.line(format_args!("None would be selected: {RULED_OUT}."));
        }
    }
}

const RULED_OUT: &str = "OPENCL_DEVICE rules them out, or they are not available";

fn label(outcome: Outcome) -> String {
    let style = match outcome {
        Outcome::Met => GOOD,
        Outcome::Unmet => BAD,
        Outcome::Unknown => DOUBTFUL,
    };
    styled(style, format_args!("{outcome:7}"))
}
