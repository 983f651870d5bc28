//! Reads what `clinfo` and AMD's program of that name print. `docs/reports.md` has the rules.
//!
//! Lines are recognised by their labels and grouped into entries; an entry's text becomes replies;
//! and those are sorted into platforms and devices, which make a snapshot.

mod constants;
mod entries;
mod labels;
mod machine;
mod recognise;
mod replies;
mod rows;
mod values;

use opencl_caps::Snapshot;
pub(crate) use rows::NVIDIA_PCI_QUERIES;

use entries::Entry;
use machine::Machine;
use rows::Meaning;

/// A real report takes about 20 kB a device.
const MAX_BYTES: usize = 8 << 20;

/// The machine, and one line that says how much of the text was understood.
pub(super) fn read(text: &str) -> Result<(Snapshot, String), String> {
    if text.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(format!(
            "it is no snapshot, and is over the limit of {limit} MiB for a report"
        ));
    }
    // Terminals add colours, and web pages turn spaces into ones that do not break.
    let text = &anstream::adapter::strip_str(text).to_string().replace('\u{A0}', " ");
    let (mut fullest, mut current, mut reports) = (None::<Machine>, Machine::default(), 0_usize);
    let mut keep = |machine: Machine| {
        if machine.is_report() {
            reports += 1;
            if fullest.as_ref().is_none_or(|fullest| machine.values > fullest.values) {
                fullest = Some(machine);
            }
        }
    };
    entries::for_each(text, |entry: Option<&Entry>| match entry {
        Some(entry) => {
            if matches!(entry.meaning, Meaning::PlatformCount) {
                keep(std::mem::take(&mut current));
            }
            current.add(entry);
        }
        None => current.skip_line(),
    });
    keep(current);

    let mut machine = fullest.ok_or(
        "it is neither a snapshot nor a clinfo report; \
         send the whole output of `clinfo` or of `opencl-caps snapshot`",
    )?;
    machine.finish()?;
    let snapshot = Snapshot::from_json(machine.to_json()).map_err(|cause| cause.to_string())?;
    let mut account = machine.account();
    if reports > 1 {
        account += &format!("; this is the fullest of {reports} reports in the text");
    }
    if super::posted::lines(text).last().is_some_and(|line| !line.is_ended) {
        account += "; the last line has no line break, so it counts as cut";
    }
    Ok((snapshot, account))
}
