//! `check`: every device against a requirement.

use std::path::PathBuf;

use opencl_caps::__command::{DeviceIndex, choose};
use opencl_caps::{Device, Error, OpenCl, Outcome, Platform, Requirement, Verdict};

use crate::failure::Failure;
use crate::screen::{BAD, DOUBTFUL, FAINT, GOOD, HEADING, Screen, platforms_or_advice, styled};
use crate::{input, json};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Such as 'fp64 && type == gpu && global_mem_size >= 2GiB'
    #[arg(value_name = "EXPR")]
    requirement: String,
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
    let report = Report::of(&input::open(from.first().map(PathBuf::as_path))?, &requirement)?;
    match request.json {
        true => json::check(&report, &requirement, screen),
        false => report.print(screen),
    }
    Ok(report.is_met())
}

pub(crate) struct Report {
    pub(crate) verdicts: Vec<(DeviceIndex, Verdict)>,
    pub(crate) failures: Vec<(usize, Platform, Error)>,
    /// What `OpenCl::select` returns.
    pub(crate) selected: Option<Device>,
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
        Ok(Self { selected: choose(&mut verdicts.clone())?, verdicts, failures })
    }

    pub(crate) fn is_met(&self) -> bool {
        self.verdicts.iter().any(|(_, verdict)| verdict.is_met())
    }

    pub(crate) fn is_selected(&self, verdict: &Verdict) -> bool {
        self.selected.as_ref() == Some(verdict.device())
    }

    pub(crate) fn print(&self, screen: &mut Screen) {
        for ((index, position), verdict) in &self.verdicts {
            let style = match verdict.outcome() {
                Outcome::Met => GOOD,
                Outcome::Unmet => BAD,
                Outcome::Unknown => DOUBTFUL,
            };
            let (device, outcome) =
                (verdict.device(), styled(style, format_args!("{:7}", verdict.outcome())));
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
        if self.verdicts.is_empty() {
            screen.line("There is no device to check.");
        } else if self.is_met() && self.selected.is_none() {
            screen.line(
                "None would be selected: OPENCL_DEVICE rules them out, or they are not available.",
            );
        }
    }
}
