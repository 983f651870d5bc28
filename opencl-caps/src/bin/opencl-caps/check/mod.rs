//! `check`: every device against a requirement.

mod machines;

use std::collections::HashSet;
use std::path::PathBuf;

use opencl_caps::__command::{DeviceIndex, Selection, names_in};
use opencl_caps::{Error, OpenCl, Outcome, Platform, Requirement, Verdict};

use crate::failure::Failure;
use crate::screen::{BAD, DOUBTFUL, FAINT, GOOD, HEADING, Screen, platforms_or_advice, styled};
use crate::{explain, input, json};

/// The findings that one run prints, shared among its devices, and the least that each gets.
const MAX_FINDINGS: usize = 1 << 17;
const MIN_FINDINGS_OF_DEVICE: usize = 8;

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
    let mut judge = Judge { requirement: &requirement, unlisted: names_in(&requirement) };
    let is_met = if sources.len() > 1 || sources.iter().any(|source| source.is_dir()) {
        let files = machines::files(&sources);
        let count = files.len();
        let opened = files.into_iter().map(|(path, listed)| {
            (path.display().to_string(), listed.and_then(|()| input::open_all(Some(&path))))
        });
        machines::check(opened, count, &mut judge, request.json, screen)
    } else {
        let file = sources.first().map(PathBuf::as_path);
        let all = input::open_all(file)?;
        if let [machine] = &all[..] {
            let report = judge.report(machine, 1)?;
            match request.json {
                true => json::print(&json::check(&report, &requirement), screen),
                false => report.print(screen),
            }
            report.is_met()
        } else {
            let name = file.map(|path| path.display().to_string()).unwrap_or_default();
            machines::check([(name, Ok(all))], 1, &mut judge, request.json, screen)
        }
    };
    screen.flush();
    explain::note_unknown(&judge.unlisted);
    Ok(is_met)
}

struct Judge<'a> {
    requirement: &'a Requirement,
    /// The requirement's names that no device so far has listed.
    unlisted: Vec<&'a str>,
}

impl Judge<'_> {
    /// The machine is one of so many that share the output.
    fn report(&mut self, cl: &OpenCl, machines: usize) -> Result<Report, Error> {
        let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
        for (index, platform) in platforms_or_advice(cl)?.into_iter().enumerate() {
            let devices =
                platform.devices().map_err(|error| failures.push((index, platform, error)));
            for (position, device) in devices.iter().flatten().enumerate() {
                verdicts.push(((index, position), self.requirement.check(device)));
            }
        }
        let all = verdicts.iter().map(|(_, verdict)| verdict.device().capabilities());
        let items = all.flat_map(|caps| caps.extensions().iter().chain(caps.c_features()));
        let listed: HashSet<&str> = items.map(|item| item.name()).collect();
        self.unlisted.retain(|name| !listed.contains(name));
        let room = (MAX_FINDINGS / machines / verdicts.len().max(1)).max(MIN_FINDINGS_OF_DEVICE);
        Ok(Report { selection: Selection::among(&mut verdicts.clone())?, verdicts, failures, room })
    }
}

pub(crate) struct Report {
    pub(crate) verdicts: Vec<(DeviceIndex, Verdict)>,
    pub(crate) failures: Vec<(usize, Platform, Error)>,
    /// The most findings to print for one device.
    pub(crate) room: usize,
    selection: Selection,
}

impl Report {
    /// As many as there is room for, and the count of the others.
    fn reasons(&self, verdict: &Verdict) -> Vec<String> {
        // The findings go with the copy, so that only one device's are held at a time.
        let verdict = verdict.clone();
        let mut reasons = verdict.reasons();
        let mut lines: Vec<String> =
            reasons.by_ref().take(self.room).map(ToString::to_string).collect();
        lines.extend(
            Some(reasons.count()).filter(|more| *more > 0).map(|more| format!("{more} more")),
        );
        lines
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
            for reason in self.reasons(verdict) {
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
