//! `snapshot`: the machine as a file.

mod output;
mod redact;

use std::path::{Path, PathBuf};

use opencl_caps::__command::origin;
use opencl_caps::__text::Printable;
use opencl_caps::{OpenCl, Snapshot};
use serde_json::Value;

use crate::failure::Failure;
use crate::screen::{Screen, platforms_or_advice};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Write to FILE, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Leave out UUIDs, LUIDs, PCI addresses and paths altogether
    #[arg(long)]
    redact: bool,
    /// Write the real UUIDs, LUIDs and paths, and not stand-ins
    #[arg(long, conflicts_with = "redact")]
    keep_identifiers: bool,
    /// Keep TEXT in the snapshot, in place of any earlier note
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
}

pub(crate) fn run(request: &Request, cl: &OpenCl, screen: &mut Screen) -> Result<bool, Failure> {
    let mut snapshot = edited(cl.snapshot_with_identifiers(), request)?;
    if !request.keep_identifiers {
        snapshot = OpenCl::from_snapshot(&snapshot).snapshot();
    }
    match request.output.as_deref().filter(|path: &&Path| !is_standard_output(path)) {
        None => screen.json_text(&snapshot.to_json()),
        Some(path) => output::write(path, &snapshot.to_json()).map_err(|cause| {
            Failure::BadInput(format!("cannot write {}: {cause}", path.display()))
        })?,
    }
    // An empty machine is a good snapshot, and the advice may spare its owner a report.
    _ = platforms_or_advice(&OpenCl::from_snapshot(&snapshot));
    Ok(true)
}

/// The screen has moved it, so by these names it would be standard error.
fn is_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&path)
}

fn edited(snapshot: Snapshot, request: &Request) -> Result<Snapshot, Failure> {
    if !request.redact && request.note.is_none() {
        return Ok(snapshot);
    }
    let mut file: Value = serde_json::from_str(&snapshot.to_json())
        .map_err(|cause| Failure::BadInput(format!("cannot edit the snapshot: {cause}")))?;
    if request.redact {
        redact::redact(&mut file);
    }
    if let Some(note) = &request.note {
        file["note"] = if note.is_empty() { Value::Null } else { note.as_str().into() };
    }
    Ok(Snapshot::from_json(file.to_string())?)
}

/// What a snapshot says of itself, as labels and printable texts. A live machine has none.
pub(crate) fn origin_rows(cl: &OpenCl) -> Vec<(&'static str, String)> {
    let Some(origin) = origin(cl) else { return Vec::new() };
    let system: Vec<&str> =
        [&origin.os, &origin.architecture].into_iter().flatten().map(String::as_str).collect();
    let rows: [(&str, Option<String>); 2] = [
        ("System", (!system.is_empty()).then(|| system.join(", "))),
        ("Note", origin.note.clone()),
    ];
    rows.into_iter()
        .filter_map(|(label, text)| Some((label, Printable(&text?).to_string())))
        .collect()
}
