//! The findings for a person. Each part is printed as soon as it is known.

use anstyle::Style;
use opencl_caps::__private::Printable;
use opencl_caps::sys::LoadError;

use super::privacy::Privacy;
use super::report::{Cause, Driver, Layer, Problem, Report};
use crate::screen::{BAD, DOUBTFUL, GOOD, HEADING, Screen, styled};

const LABEL_WIDTH: usize = 8;
const SHOWN_OUTPUT_LINES: usize = 8;

pub(super) struct Page<'a> {
    pub(super) screen: &'a mut Screen,
    pub(super) privacy: Privacy,
}

impl Page<'_> {
    /// Files and drivers supply much of the text, so all of it goes through here.
    fn shown(&self, text: &str) -> String {
        Printable(&self.privacy.text(text)).to_string()
    }
}

fn row(
    page: &mut Page<'_>,
    indent: usize,
    label: &str,
    lines: impl IntoIterator<Item: AsRef<str>>,
) {
    let lines: Vec<String> = lines.into_iter().map(|line| page.shown(line.as_ref())).collect();
    page.screen.row(indent, LABEL_WIDTH, label, &lines);
}

pub(super) fn introduction(report: &Report, page: &mut Page<'_>) {
    let Report { loader, variables, .. } = report;
    let description = match (&loader.description, &loader.library) {
        _ if loader.is_driver => "none; the library is itself a driver, and programs get no other",
        (Some(description), _) => description,
        (None, Some(_)) => "does not describe itself",
        (None, None) => "none opens",
    };
    row(page, 0, "Library", loader.library.as_slice());
    row(page, 0, "Loader", [description]);
    let settings =
        variables.iter().map(|(name, value): (&&str, &String)| format!("{name}={value}"));
    row(page, 0, "Set", settings);
    row(page, 0, "Searched", &report.searched);
    let layers =
        report.layers.iter().map(|one: &Layer| format!("{} ({})", one.library, one.source));
    row(page, 0, "Layer", layers);
    row(page, 0, "Warning", &report.warnings);
    page.screen.flush();
}

pub(super) fn driver(driver: &Driver, page: &mut Page<'_>) {
    let is_idle = |problem: &Problem| -> bool { problem.cause == Cause::NoDevices };
    let (style, verdict): (Style, &str) = match driver.works {
        true => (GOOD, "works"),
        false if !driver.has_devices && driver.problems.iter().all(is_idle) => (DOUBTFUL, "idle"),
        false => (BAD, "broken"),
    };
    heading(style, verdict, &driver.source, page);
    row(page, 2, "Library", driver.library.as_slice());
    for platform in &driver.platforms {
        row(page, 2, "Platform", [format!("{} ({})", platform.name, platform.version)]);
        for device in &platform.devices {
            let result = if device.works { "ran a kernel" } else { "failed" };
            row(page, 2, "Device", [format!("{}: {result}", device.name)]);
        }
    }
    row(page, 2, "Warning", &driver.warnings);
    problems(&driver.problems, &driver.output, page);
    page.screen.flush();
}

fn heading(style: Style, verdict: &str, subject: &str, page: &mut Page<'_>) {
    let verdict = styled(style, format_args!("{verdict:6}"));
    page.screen.line(format_args!("\n{verdict}  {}", styled(HEADING, page.shown(subject))));
}

fn problems(problems: &[Problem], output: &str, page: &mut Page<'_>) {
    for problem in problems {
        let place = problem.device.as_ref().map(|name: &String| format!(" on {name}"));
        let cause = format!("{}{}", problem.cause.label(), place.unwrap_or_default());
        page.screen.row(2, LABEL_WIDTH, "Cause", &[styled(BAD, page.shown(&cause))]);
        // Only a build log has lines of its own. In a name, a line break could fake a finding.
        match problem.cause {
            Cause::CannotBuild => row(page, 2, "", problem.message.lines()),
            _ => row(page, 2, "", [&problem.message]),
        }
        row(page, 2, "Remedy", &problem.remedies);
    }
    if !problems.is_empty() {
        let lines: Vec<&str> = output.lines().collect();
        row(page, 2, "Printed", &lines[lines.len().saturating_sub(SHOWN_OUTPUT_LINES)..]);
    }
}

pub(super) fn conclusion(report: &Report, page: &mut Page<'_>) {
    let Report { loader, drivers, .. } = report;
    if !loader.problems.is_empty() {
        heading(BAD, "broken", "The loader", page);
        problems(&loader.problems, &loader.output, page);
    }
    let working = drivers.iter().filter(|driver: &&Driver| driver.works).count();
    let count = match (working, drivers.len()) {
        (0, _) if report.ok => "Programs get a working driver from somewhere else.".to_owned(),
        (_, 0) => format!("No driver is registered. {}", LoadError::install_advice()),
        (0, _) => "No driver works.".to_owned(),
        (1, 1) => "The driver works.".to_owned(),
        (1, all) => format!("1 of {all} drivers works."),
        (_, all) => format!("{working} of {all} drivers work."),
    };
    let is_obstructed = working > 0 && !loader.problems.is_empty();
    let caveat = if is_obstructed { " But see the loader's problem above." } else { "" };
    page.screen.line(format_args!("\n{count}{caveat}"));
}
