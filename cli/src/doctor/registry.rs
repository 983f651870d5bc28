//! The drivers and layers in Windows's registry.

use windows_registry::{Key, LOCAL_MACHINE, Type, Value};

use super::report::Report;

/// Windows sends a 32-bit program to its own copy of this key.
const VENDORS: &str = r"SOFTWARE\Khronos\OpenCL\Vendors";
const LAYERS: &str = r"SOFTWARE\Khronos\OpenCL\Layers";
/// Display adapters, and the software components that their drivers install.
const DEVICE_CLASSES: [&str; 2] = [
    r"SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}",
    r"SYSTEM\CurrentControlSet\Control\Class\{5c4c3332-344d-483c-8739-259e934c9cc8}",
];

pub(super) fn search(report: &mut Report) {
    DEVICE_CLASSES.into_iter().for_each(|class: &str| devices(class, report));
    vendors(report);
    layers(report);
}

/// Each value's name is a library, and its DWORD gives the order.
fn layers(report: &mut Report) {
    let Ok(key) = LOCAL_MACHINE.open(LAYERS) else { return };
    let mut layers: Vec<(u32, String)> = (key.values().into_iter().flatten())
        .filter(|(_, value): &(String, Value)| value.ty() == Type::U32)
        .filter_map(|(library, value): (String, Value)| Some((value.try_into().ok()?, library)))
        .collect();
    layers.sort();
    for (_, library) in layers {
        report.add_layer(format_args!(r"HKLM\{LAYERS}"), library);
    }
}

fn open(path: &str, report: &mut Report) -> Option<Key> {
    report.searched.push(format!(r"HKLM\{path}"));
    LOCAL_MACHINE.open(path).ok()
}

fn devices(class_path: &str, report: &mut Report) {
    // Only a 32-bit program on 64-bit Windows has this variable.
    let is_wow = std::env::var_os("PROCESSOR_ARCHITEW6432").is_some();
    let value_name = if is_wow { "OpenCLDriverNameWow" } else { "OpenCLDriverName" };
    let Some(class) = open(class_path, report) else { return };
    for device in class.keys().into_iter().flatten() {
        let value = class.open(&device).and_then(|key: Key| key.get_value(value_name));
        // A single text or a list of them, of which the loader takes the first.
        let names = value.and_then(Vec::<String>::try_from).unwrap_or_default();
        if let Some(library) = names.into_iter().next().filter(|name: &String| !name.is_empty()) {
            let source = format!(r"HKLM\{class_path}\{device}\{value_name}");
            report.add_driver(source, library);
        }
    }
}

/// Each value's name is a library, and a DWORD of 0 switches it on.
fn vendors(report: &mut Report) {
    let Some(key) = open(VENDORS, report) else { return };
    let is_on = |value: Value| -> bool { value.ty() == Type::U32 && u32::try_from(value) == Ok(0) };
    for (library, value) in key.values().into_iter().flatten() {
        if is_on(value) {
            report.add_driver(format!(r"HKLM\{VENDORS}"), library);
        } else if !library.is_empty() {
            report.warnings.push(format!(
                r"{library} is switched off: its value in HKLM\{VENDORS} is not a DWORD of 0."
            ));
        }
    }
}
