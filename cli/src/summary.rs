//! The first screen.

use anstyle::Style;
use opencl_caps::__private::{Printable, binary_size};
use opencl_caps::{Device, Error, Feature, device_info};

use crate::input::Machine;
use crate::lists::device_extensions;
use crate::screen::{DOUBTFUL, FAINT, GOOD, Screen, complain, styled, wrap};

const LABEL_WIDTH: usize = 10;
/// Those that it prints beside the capabilities.
const SHOWN_QUERIES: [u32; 7] = [
    device_info::TYPE.to_raw(),
    device_info::MAX_COMPUTE_UNITS.to_raw(),
    device_info::MAX_CLOCK_FREQUENCY.to_raw(),
    device_info::DRIVER_VERSION.to_raw(),
    device_info::GLOBAL_MEM_SIZE.to_raw(),
    device_info::MAX_MEM_ALLOC_SIZE.to_raw(),
    device_info::LOCAL_MEM_SIZE.to_raw(),
];

pub(crate) fn print(machine: &Machine, screen: &mut Screen) -> Result<bool, Error> {
    machine.note_gaps_among(|query| SHOWN_QUERIES.contains(&query.to_raw()));
    if let Some(snapshot) = &machine.snapshot {
        let system = Vec::from_iter(snapshot.system().into_iter().flatten()).join(", ");
        // Beside the output, which is then the same for a snapshot as for its machine.
        for (label, text) in [("System", system.as_str()), ("Note", snapshot.note().unwrap_or(""))]
        {
            if !text.is_empty() {
                complain(format_args!("{label}: {}", Printable(text)));
            }
        }
    }
    screen.machine(&machine.cl, |_, _| {}, device)
}

/// The parts whose queries worked, with commas between them.
fn joined(parts: impl IntoIterator<Item = Option<String>>) -> Vec<String> {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    vec![if parts.is_empty() { "unknown".to_owned() } else { parts.join(", ") }]
}

fn device(screen: &mut Screen, device: &Device) {
    let caps = device.capabilities();
    let mut row = |label: &str, lines: Vec<String>| screen.row(4, LABEL_WIDTH, label, &lines);

    // AMD's driver calls a device by its chip, such as `gfx1030`.
    let board = device.get(device_info::BOARD_NAME_AMD).unwrap_or_default();
    if !["", device.name()].contains(&board.trim()) {
        row("Board", vec![Printable(board.trim()).to_string()]);
    }

    let kind = device.get(device_info::TYPE).ok().map(|kind| {
        let names = kind.to_string().replace("CL_DEVICE_TYPE_", "");
        names.split(" | ").filter(|name| *name != "DEFAULT").collect::<Vec<&str>>().join("/")
    });
    let clock = device.get(device_info::MAX_CLOCK_FREQUENCY).ok().filter(|clock| *clock > 0);
    let clock = clock.map(|clock| format!(" at {clock} MHz")).unwrap_or_default();
    let units = device.get(device_info::MAX_COMPUTE_UNITS).ok();
    let units = units
        .map(|units| format!("{units} compute unit{}{clock}", if units == 1 { "" } else { "s" }));
    let unavailable = matches!(device.get(device_info::AVAILABLE), Ok(false))
        .then(|| styled(DOUBTFUL, "not available"));
    row("Type", joined([kind, units, unavailable]));

    let driver = device.get(device_info::DRIVER_VERSION).ok();
    let versions = [
        caps.is_version_known().then(|| format!("OpenCL {:#}", caps.version())),
        caps.c_version().map(|version| format!("OpenCL C {version:#}")),
        caps.ils().iter().max().map(|il| {
            let version = il.version().map(|version| format!("{version:#}")).unwrap_or_default();
            format!("{} {version}", Printable(il.name()))
        }),
        driver.map(|driver| format!("driver {}", Printable(driver.trim()))),
    ];
    row("Versions", joined(versions));

    let sizes = [
        (device_info::GLOBAL_MEM_SIZE, "global"),
        (device_info::MAX_MEM_ALLOC_SIZE, "in one buffer"),
        (device_info::LOCAL_MEM_SIZE, "local"),
    ];
    let size = |(query, what)| Some(format!("{} {what}", binary_size(device.get(query).ok()?)));
    row("Memory", joined(sizes.map(size)));

    let groups: [(&str, Option<bool>, Style); 3] = [
        ("Supports", Some(true), GOOD),
        ("Lacks", Some(false), FAINT),
        ("Unknown", None, DOUBTFUL),
    ];
    for (label, state, style) in groups {
        let features = Feature::all().filter(|feature| caps.try_supports(*feature).ok() == state);
        let lines = wrap(features.map(Feature::name), 4 + LABEL_WIDTH + 2);
        row(label, lines.iter().map(|line| styled(style, line)).collect());
    }
    let count = |list: &[_]| format!("{} {}", list.len(), styled(FAINT, "(opencl-caps show)"));
    row("Extensions", joined([device_extensions(device).map(count)]));
}
