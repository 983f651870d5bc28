//! `check` on many machines: a row for each.

use std::path::{Path, PathBuf};

use opencl_caps::__private::Printable;
use opencl_caps::{Outcome, Requirement};
use serde_json::{Value as Json, json};

use super::report::{Judge, RULED_OUT, Report, label};
use crate::failure::Failure;
use crate::input::{self, Machine};
use crate::screen::{BAD, FAINT, HEADING, Screen, styled};

/// A file or folder, with what it gave unless it is yet to be read.
pub(super) type File = (PathBuf, Option<Result<Vec<Machine>, Failure>>);

/// Each file to read, or a folder and why it gives none.
pub(super) fn files(source: &Path) -> Vec<File> {
    match input::files_of(source) {
        Ok(found) => found.into_iter().map(|file: PathBuf| (file, None)).collect(),
        Err(failure) => vec![(source.to_owned(), Some(Err(failure)))],
    }
}

/// Returns whether every machine has a device that meets the requirement.
pub(super) fn check(
    files: Vec<File>,
    judge: &mut Judge,
    as_json: bool,
    screen: &mut Screen,
) -> bool {
    let (requirement, mut rows, mut passed, mut total) = (judge.requirement, Vec::new(), 0, 0);
    let mut add_row = |name: &str, report: Result<Report, Failure>| {
        total += 1;
        passed += usize::from(report.as_ref().is_ok_and(Report::is_met));
        match as_json {
            true => rows.push(json_row(name, &report, requirement)),
            false => screen.line(text_row(name, &report)),
        }
    };
    let count = files.len();
    for (path, read) in files {
        let file = path.display().to_string();
        let machines = read.unwrap_or_else(|| input::open_all(Some(&path)));
        let machines = machines.map_err(|failure| add_row(&file, Err(failure))).unwrap_or_default();
        for (number, machine) in (1..).zip(&machines) {
            let name = if machines.len() > 1 { format!("{file}#{number}") } else { file.clone() };
            add_row(&name, judge.report(machine, count * machines.len()).map_err(Failure::from));
        }
    }
    if as_json {
        let (requirement, met) = (requirement.to_string(), passed == total);
        screen.json(&json!({ "requirement": requirement, "met": met, "machines": rows }));
    } else {
        screen.line(format_args!("{passed} of {total} machines meet the requirement."));
    }
    passed == total
}

/// The best outcome of any device, and why the machine passes or fails.
fn verdict(report: &Report) -> (Outcome, String) {
    if report.is_met() {
        return (Outcome::Met, report.winner().map_or(RULED_OUT, |(.., reason)| reason).to_owned());
    }
    let of_devices = report.verdicts.iter().map(|(_, verdict)| {
        format!("{} {}", verdict.device(), report.reasons(verdict).join(", and "))
    });
    let failures =
        report.failures.iter().map(|(_, platform, error)| format!("{platform}: {error}"));
    let reasons: Vec<String> = of_devices.chain(failures).collect();
    let is_unknown = !report.failures.is_empty() || report.is_unknown();
    let reason =
        if reasons.is_empty() { "it has no device".to_owned() } else { reasons.join(" | ") };
    (if is_unknown { Outcome::Unknown } else { Outcome::Unmet }, reason)
}

fn text_row(file: &str, report: &Result<Report, Failure>) -> String {
    let file = styled(HEADING, Printable(file));
    match report {
        Ok(report) => {
            let (outcome, reason) = verdict(report);
            let selected = report.winner().map_or("-".to_owned(), |(index, verdict, _)| {
                format!("{index} {} ({})", verdict.device(), verdict.device().platform())
            });
            format!("{}  {file}  {selected}  {}", label(outcome), styled(FAINT, reason))
        }
        Err(failure) => {
            let failure = failure.to_string().replace('\n', " ");
            format!("{}  {file}  -  {failure}", styled(BAD, "error  "))
        }
    }
}

fn json_row(file: &str, report: &Result<Report, Failure>, requirement: &Requirement) -> Json {
    match report {
        Ok(report) => {
            let (mut row, (outcome, reason)) = (report.to_json(requirement), verdict(report));
            row["file"] = json!(file);
            row["outcome"] = json!(outcome.to_string());
            row["reason"] = json!(reason);
            row
        }
        Err(failure) => {
            json!({ "file": file, "met": false, "outcome": "error", "reason": failure.to_string() })
        }
    }
}
