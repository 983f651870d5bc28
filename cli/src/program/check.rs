//! `opencl-program check`.

use std::path::PathBuf;

use clap::Args;
use opencl_caps::__private::Printable;
use opencl_caps::Device;
use opencl_caps_generator::{Judgement, Verdict};
use serde_json::{Value, json};

use super::judge;
use super::machines::{self, Machine};
use super::source::Source;
use crate::failure::Failure;
use crate::screen::{BAD, DOUBTFUL, GOOD, Screen, styled};

/// Of one device. JSON has them all.
const SHOWN_OBSTACLES: usize = 10;
const INDENT: usize = 9;

#[derive(Args)]
pub(super) struct Request {
    #[command(flatten)]
    source: Source,
    /// Snapshots, clinfo reports, folders of them, or `common` [default: this machine]
    #[arg(long, num_args = 1.., value_name = "MACHINE")]
    on: Vec<PathBuf>,
}

/// Returns whether every machine has a device that is clear.
pub(super) fn run(request: &Request, as_json: bool, screen: &mut Screen) -> Result<bool, Failure> {
    let machines = machines::named(&request.on)?;
    let devices = machines.iter().flat_map(|machine| &machine.devices);
    let devices: Vec<Device> = devices.map(|(_, device)| device.clone()).collect();
    let mut judgements =
        judge::on(&request.source, &devices).map_err(Failure::Kernels)?.into_iter();
    let rows: Vec<(&Machine, Vec<Judgement>)> = (machines.iter())
        .map(|machine| (machine, judgements.by_ref().take(machine.devices.len()).collect()))
        .collect();
    if as_json {
        screen.json(&json!({ "machines": Vec::from_iter(rows.iter().map(json_row)) }));
    } else {
        let width = machines.iter().map(|machine| machine.name.chars().count()).max().unwrap_or(0);
        rows.iter().for_each(|(machine, own)| print(machine, own, width.min(48), screen));
    }
    match machines.iter().filter(|machine| machine.is_unreadable).count() {
        0 => Ok(rows.iter().all(|(_, own)| own.iter().any(|one| one.verdict == Verdict::Clear))),
        count => {
            Err(Failure::BadInput(format!("{count} of {} machines cannot be read", rows.len())))
        }
    }
}

fn print(machine: &Machine, judgements: &[Judgement], width: usize, screen: &mut Screen) {
    let name = format!("{:width$}", Printable(&machine.name).to_string());
    for ((index, device), Judgement { verdict, obstacles, .. }) in
        machine.devices.iter().zip(judgements)
    {
        let style = match verdict {
            Verdict::Clear => GOOD,
            Verdict::Unknown => DOUBTFUL,
            Verdict::Blocked => BAD,
        };
        screen.line(format_args!(
            "{}  {name}  {index}  {device}",
            styled(style, format!("{verdict:7}"))
        ));
        obstacles
            .iter()
            .take(SHOWN_OBSTACLES)
            .for_each(|obstacle| screen.indented(INDENT, obstacle));
        if let more @ 1.. = obstacles.len().saturating_sub(SHOWN_OBSTACLES) {
            screen.indented(INDENT, format_args!("and {more} more, which --json lists"));
        }
    }
    if let Some(problem) = problem(machine) {
        screen.line(format_args!(
            "{}  {name}  -    {}",
            styled(BAD, "error  "),
            problem.replace('\n', " ")
        ));
    }
}

fn problem(machine: &Machine) -> Option<String> {
    match machine.problems.is_empty() {
        true => machine.devices.is_empty().then(|| "it has no device".to_owned()),
        false => Some(machine.problems.join(" | ")),
    }
}

fn json_row((machine, judgements): &(&Machine, Vec<Judgement>)) -> Value {
    let devices = machine.devices.iter().zip(judgements).map(|((index, device), judgement)| {
        json!({
            "index": index,
            "name": device.name(),
            "verdict": judgement.verdict.to_string(),
            "obstacles": Vec::from_iter(judgement.obstacles.iter().map(judge::remark_json)),
        })
    });
    json!({ "file": machine.name, "devices": Vec::from_iter(devices), "error": problem(machine) })
}
