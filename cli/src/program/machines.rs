//! The machines that `--on` names.

use std::path::{Path, PathBuf};

use opencl_caps::{Device, OpenCl, Snapshot};

use crate::failure::Failure;
use crate::input;

macro_rules! shipped {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../machines/", $name, ".json")))),+]
    };
}

const COMMON: &[(&str, &[u8])] = shipped![
    "amd-rx6700xt-rocm",
    "amd-rx6700xt-rusticl",
    "apple-m1",
    "apple-uhd630-radeonpro560x",
    "arm-malig610-pocl",
    "intel-cpu-2026.2",
    "nvidia-gtx1650",
    "nvidia-h200-580",
    "pocl-5.0",
    "qualcomm-adreno650",
];

#[derive(Default)]
pub(super) struct Machine {
    pub(super) name: String,
    /// Each with its index.
    pub(super) devices: Vec<(String, Device)>,
    /// Why it, or one of its platforms, gives no devices.
    pub(super) problems: Vec<String>,
    pub(super) is_unreadable: bool,
}

impl Machine {
    fn new(name: String, cl: Result<OpenCl, Failure>) -> Self {
        let mut machine = Self { name, is_unreadable: cl.is_err(), ..Self::default() };
        let platforms = cl.and_then(|cl| Ok(cl.platforms()?));
        let platforms = platforms.map_err(|failure| machine.problems.push(failure.to_string()));
        for (first, platform) in platforms.unwrap_or_default().iter().enumerate() {
            let devices = platform.devices();
            let devices =
                devices.map_err(|error| machine.problems.push(format!("{platform}: {error}")));
            let indexed = devices.unwrap_or_default().into_iter().enumerate();
            machine
                .devices
                .extend(indexed.map(|(second, device)| (format!("{first}:{second}"), device)));
        }
        machine
    }
}

/// Without any source, this machine.
pub(super) fn named(sources: &[PathBuf]) -> Result<Vec<Machine>, Failure> {
    if sources.is_empty() {
        return Ok(vec![Machine::new("this machine".to_owned(), Ok(OpenCl::load()?))]);
    }
    let mut machines = Vec::new();
    for source in sources {
        if source.as_os_str() == "common" {
            machines.extend(COMMON.iter().map(|(name, json)| {
                let cl = Snapshot::from_json(json).map(|snapshot| OpenCl::from_snapshot(&snapshot));
                Machine::new(format!("common/{name}"), cl.map_err(Failure::from))
            }));
            continue;
        }
        match input::files_of(source) {
            Ok(files) => machines.extend(files.iter().flat_map(|file| in_file(file))),
            Err(failure) => machines.push(Machine::new(source.display().to_string(), Err(failure))),
        }
    }
    Ok(machines)
}

fn in_file(path: &Path) -> Vec<Machine> {
    let file = path.display().to_string();
    let all = match input::open_all(Some(path)) {
        Ok(all) => all,
        Err(failure) => return vec![Machine::new(file, Err(failure))],
    };
    let is_one = all.len() == 1;
    let name = |number: usize| if is_one { file.clone() } else { format!("{file}#{number}") };
    (1..).zip(all).map(|(number, machine)| Machine::new(name(number), Ok(machine.cl))).collect()
}
