//! `show`: extensions with their versions, and with `--all` every query.

use opencl_caps::__private::{Printable, binary_size};
use opencl_caps::{Device, Error, NameVersion, Platform, QueryValue, Value, Version};

use crate::input::Machine;
use crate::lists::{self, platform_extensions};
use crate::screen::{DOUBTFUL, FAINT, HEADING, Screen, styled, wrap};

/// Few names are longer, and those would push every value off the screen.
const MAX_NAME_WIDTH: usize = 46;

pub(crate) fn print(machine: &Machine, all: bool, screen: &mut Screen) -> Result<bool, Error> {
    machine.note_gaps_among(|_| all);
    screen.machine(
        &machine.cl,
        |screen, one| platform(screen, one, all),
        |screen, one| device(screen, one, all),
    )
}

fn platform(screen: &mut Screen, platform: &Platform, all: bool) {
    list(screen, 2, "Extensions", platform_extensions(platform));
    if all {
        queries(screen, 2, &platform.values());
    }
}

fn device(screen: &mut Screen, device: &Device, all: bool) {
    let caps = device.capabilities();
    screen.line(format_args!("    {}", Printable(caps.version_text().trim())));
    let c_versions: Vec<String> =
        caps.c_versions().iter().map(|version| format!("{version:#}")).collect();
    if !c_versions.is_empty() {
        screen.line(format_args!("    OpenCL C {}", c_versions.join(", ")));
    }
    for (_, title, items) in lists::of_device(device) {
        list(screen, 4, title, items);
    }
    if all {
        queries(screen, 4, &device.values());
    }
}

fn list(screen: &mut Screen, indent: usize, title: &str, items: Option<&[NameVersion]>) {
    let Some(items) = items else {
        let (title, unknown) = (styled(HEADING, title), styled(DOUBTFUL, "unknown"));
        return screen.indented(indent, format_args!("{title}  {unknown}"));
    };
    let mut rows: Vec<(String, Option<Version>)> =
        items.iter().map(|item| (Printable(item.name()).to_string(), item.version())).collect();
    rows.sort();
    let Some(width) = rows.iter().map(|(name, _)| name.len().min(2 * MAX_NAME_WIDTH)).max() else {
        return;
    };
    screen.indented(indent, styled(HEADING, title));
    for (name, version) in rows {
        let with_version = |version| format!("{name:width$}  {}", styled(FAINT, version));
        screen.indented(indent + 2, version.map_or(name.clone(), with_version));
    }
}

fn queries(screen: &mut Screen, indent: usize, values: &[QueryValue]) {
    let width =
        values.iter().map(|query| query.name().len().min(MAX_NAME_WIDTH)).max().unwrap_or(0);
    screen.indented(indent, styled(HEADING, "Queries"));
    for query in values {
        let lines = match query.value() {
            Ok(value) => lines(value, query.unit(), indent + width + 4),
            Err(error) => vec![styled(DOUBTFUL, error)],
        };
        screen.row(indent + 2, width, query.name(), &lines);
    }
}

fn lines(value: &Value, unit: Option<&str>, indent: usize) -> Vec<String> {
    let with_unit =
        |text: String| -> String { unit.map_or(text.clone(), |unit| format!("{text} {unit}")) };
    match value {
        Value::Integer(bytes @ 1024..) if unit == Some("bytes") => {
            let size = styled(FAINT, format_args!("({})", binary_size(*bytes as u64)));
            vec![format!("{bytes} bytes {size}")]
        }
        Value::Integer(_) => vec![with_unit(value.to_string())],
        Value::Named(bits, names) => names.of(*bits),
        Value::List(items) if matches!(items.first(), Some(Value::Integer(_))) => {
            wrap(with_unit(value.to_string()).split(' '), indent)
        }
        Value::List(items) if !items.is_empty() => items.iter().map(Value::to_string).collect(),
        _ => vec![value.to_string()],
    }
}
