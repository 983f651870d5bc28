//! Reads what `clinfo` and AMD's program of that name print. `docs/reports.md` has the rules.
//!
//! Rows that a terminal wrapped are joined; lines are recognised by their labels and grouped into
//! entries; an entry's text becomes replies; and those are sorted into machines, platforms and
//! devices, which make snapshots.

mod constants;
mod entries;
mod labels;
mod machine;
mod recognise;
mod replies;
mod rows;
mod values;
mod wrapped;

use opencl_caps::Snapshot;
pub(crate) use rows::{NVIDIA_PCI_QUERIES, known_queries};

use machine::Machine;
use recognise::Recogniser;

/// A real report takes about 20 kB a device.
const MAX_BYTES: usize = 8 << 20;

/// Each machine once, with a line that says how much of its report was understood.
pub(super) fn read(text: &str) -> Result<Vec<(Snapshot, String)>, String> {
    if is_clinfo_json(text) {
        return Err("it has the output of `clinfo --json`, which is not read; \
                    send that of plain `clinfo`, of `clinfo --raw` or of `opencl-caps snapshot`"
            .to_owned());
    }
    if text.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(format!(
            "it is no snapshot, and is over the limit of {limit} MiB for a report"
        ));
    }
    // Terminals add colours, and web pages turn spaces into ones that do not break.
    let text = &anstream::adapter::strip_str(text).to_string().replace('\u{A0}', " ");
    let recogniser = Recogniser::new(text);
    let text = &wrapped::joined(text, &recogniser);
    let entries = entries::of(text, &recogniser);

    let (mut machines, mut objects, mut rest) = (Vec::<Machine>::new(), [0; 3], &entries[..]);
    while !rest.is_empty() {
        let Some(machine) = Machine::take(&mut rest) else { continue };
        objects = [0, 1, 2].map(|kind| objects[kind] + machine.counts()[kind]);
        if objects.iter().any(|count| *count > Snapshot::MAX_DEVICES) {
            return Err(format!(
                "it has more reports, platforms or devices than the limit of {}",
                Snapshot::MAX_DEVICES
            ));
        }
        if !machines.iter().any(|earlier| machine.is_part_of(earlier)) {
            machines.retain(|earlier| !earlier.is_part_of(&machine));
            machines.push(machine);
        }
    }
    let convert = |machine: &Machine| -> Result<(Snapshot, String), String> {
        let snapshot = Snapshot::from_json(machine.to_json()).map_err(|cause| cause.to_string())?;
        Ok((snapshot, machine.account()))
    };
    machines.iter().map(convert).collect()
}

/// Its keys are the queries' C names, and those of names have text as their values.
fn is_clinfo_json(text: &str) -> bool {
    let keys = ["\"CL_PLATFORM_NAME\"", "\"CL_DEVICE_NAME\"", "\"CL_ICDL_NAME\""];
    let mut values = keys.into_iter().flat_map(|key| text.split(key).skip(1));
    values.any(|after| {
        after
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|value| value.trim_start().starts_with('"'))
    })
}
