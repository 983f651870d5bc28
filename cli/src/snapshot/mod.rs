//! `snapshot`: the machine as a file.

mod output;
mod scrub;

use std::path::{Path, PathBuf};

use opencl_caps::{OpenCl, Snapshot};
pub(crate) use scrub::Identifiers;
use serde_json::Value;

use crate::failure::Failure;
use crate::paths::{PATH_STAND_IN, without_private_folder};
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
    let snapshot = match request.keep_identifiers {
        true => cl.snapshot_with_identifiers(),
        false if request.redact => fit_to_pass_on(cl, Identifiers::Redacted)?,
        false => fit_to_pass_on(cl, Identifiers::Distinct)?,
    };
    let snapshot = match request.note.as_deref() {
        None => snapshot,
        Some(note) => edited(&snapshot, |file| {
            file["note"] = Some(note).filter(|note| !note.is_empty()).into()
        })?,
    };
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

pub(crate) fn fit_to_pass_on(cl: &OpenCl, identifiers: Identifiers) -> Result<Snapshot, Failure> {
    edited(&cl.snapshot(), |file| {
        // The command knows more of the system's folders than `OpenCl::snapshot` does.
        let library = cl.library_path().filter(|_| identifiers != Identifiers::Redacted);
        file["library"] =
            library.map(|path| without_private_folder(&path.to_string_lossy())).into();
        if scrub::scrub(file, identifiers) {
            file["partial"] = true.into();
        }
    })
}

/// Whether it has been through `fit_to_pass_on`, and that made a difference.
pub(crate) fn has_stand_ins(snapshot: &Snapshot) -> bool {
    let (json, texts) = (snapshot.to_json(), [PATH_STAND_IN, scrub::UUID_STAND_IN]);
    // A reply's name stands on the line before its bytes.
    let is_marked = |(name, bytes): (&str, &str)| -> bool {
        name.contains("UID") && bytes.contains(&format!("\"{}", scrub::IDENTIFIER_MARK))
    };
    texts.iter().any(|text| json.contains(text) || json.contains(&hex::encode(text)))
        || json.lines().zip(json.lines().skip(1)).any(is_marked)
}

fn edited(snapshot: &Snapshot, edit: impl FnOnce(&mut Value)) -> Result<Snapshot, Failure> {
    let mut file: Value = serde_json::from_str(&snapshot.to_json())
        .map_err(|cause| Failure::BadInput(format!("cannot edit the snapshot: {cause}")))?;
    edit(&mut file);
    Ok(Snapshot::from_json(file.to_string())?)
}
