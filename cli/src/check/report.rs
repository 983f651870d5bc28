//! The verdicts on one machine's devices, as text and as JSON.

use std::collections::HashSet;

use opencl_caps::{
    DeviceIndex, Error, Finding, Outcome, Platform, Requirement, Selection, Verdict,
};
use serde_json::{Value as Json, json};

use crate::input::Machine;
use crate::screen::{BAD, DOUBTFUL, FAINT, GOOD, HEADING, Screen, platforms_or_advice, styled};

/// The findings that one run prints, shared among its devices, and the least that each gets.
const MAX_FINDINGS: usize = 1 << 17;
const MIN_FINDINGS_OF_DEVICE: usize = 8;

pub(super) struct Judge<'a> {
    pub(super) requirement: &'a Requirement,
    /// The requirement's names that no device so far has listed.
    pub(super) unlisted: Vec<&'a str>,
}

impl Judge<'_> {
    /// The machine is one of so many that share the output.
    pub(super) fn report(&mut self, machine: &Machine, machines: usize) -> Result<Report, Error> {
        let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
        for (index, platform) in platforms_or_advice(&machine.cl)?.into_iter().enumerate() {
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
        let report = Report { selection: Selection::among(&verdicts)?, verdicts, failures, room };
        if report.is_unknown() {
            machine.note_gaps();
        }
        Ok(report)
    }
}

pub(super) struct Report {
    pub(super) verdicts: Vec<(DeviceIndex, Verdict)>,
    pub(super) failures: Vec<(usize, Platform, Error)>,
    /// The most findings to print for one device.
    pub(super) room: usize,
    selection: Selection,
}

impl Report {
    /// As many as there is room for, and the count of the others.
    pub(super) fn reasons(&self, verdict: &Verdict) -> Vec<String> {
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

    pub(super) fn is_unknown(&self) -> bool {
        self.verdicts.iter().any(|(_, verdict)| verdict.outcome() == Outcome::Unknown)
    }

    pub(super) fn is_met(&self) -> bool {
        self.verdicts.iter().any(|(_, verdict)| verdict.is_met())
    }

    pub(super) fn is_selected(&self, verdict: &Verdict) -> bool {
        self.selection.devices.first() == Some(verdict.device())
    }

    /// The device that `OpenCl::select` takes, and why.
    pub(super) fn winner(&self) -> Option<(String, &Verdict, &str)> {
        let ((platform, position), verdict) =
            self.verdicts.iter().find(|(_, verdict)| self.is_selected(verdict))?;
        Some((format!("{platform}:{position}"), verdict, self.selection.reason.as_deref()?))
    }

    pub(super) fn to_json(&self, requirement: &Requirement) -> Json {
        let finding = |finding: &Finding| -> Json {
            json!({ "needed": finding.needed(), "found": finding.found(), "outcome": finding.outcome().to_string() })
        };
        let devices = self.verdicts.iter().map(|((index, position), verdict)| {
            // The findings go with the copy, so that only one device's are held at a time.
            let verdict = &verdict.clone();
            let findings: Json = verdict.findings().iter().take(self.room).map(finding).collect();
            json!({
                "index": format!("{index}:{position}"),
                "name": verdict.device().name(),
                "platform": verdict.device().platform().name(),
                "outcome": verdict.outcome().to_string(),
                "selected": self.is_selected(verdict),
                "findings": findings,
                "reasons": verdict.reasons().take(self.room).map(finding).collect::<Json>(),
                "omitted_findings": verdict.findings().len().saturating_sub(self.room),
            })
        });
        let failures = self.failures.iter().map(|(index, platform, error)| {
            json!({ "index": index, "name": platform.name(), "error": error.to_string() })
        });
        let selection = self.winner().map(|(index, verdict, reason)| {
            json!({ "index": index, "name": verdict.device().name(), "reason": reason })
        });
        json!({
            "selection": selection,
            "requirement": requirement.to_string(),
            "met": self.is_met(),
            "devices": devices.collect::<Json>(),
            "failed_platforms": failures.collect::<Json>(),
        })
    }

    pub(super) fn print(&self, screen: &mut Screen) {
        for ((index, position), verdict) in &self.verdicts {
            let (device, outcome) = (verdict.device(), label(verdict.outcome()));
            let mark = self.is_selected(verdict).then(|| styled(FAINT, "  <- selected"));
            let name = format!("{} ({})", styled(HEADING, device), device.platform());
            let mark = mark.unwrap_or_default();
            screen.line(format_args!("{outcome}  {index}:{position}  {name}{mark}"));
            self.reasons(verdict).iter().for_each(|reason| screen.indented(9, reason));
        }
        for (index, platform, error) in &self.failures {
            let outcome = label(Outcome::Unknown);
            screen.line(format_args!("{outcome}  {index}    {platform}: {error}"));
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

pub(super) const RULED_OUT: &str = "OPENCL_DEVICE rules them out, or they are not available";

pub(super) fn label(outcome: Outcome) -> String {
    let style = match outcome {
        Outcome::Met => GOOD,
        Outcome::Unmet => BAD,
        Outcome::Unknown => DOUBTFUL,
    };
    styled(style, format_args!("{outcome:7}"))
}
