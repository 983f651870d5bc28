//! Turns a printed value back into the bytes of a 64-bit, little-endian machine's reply.
//! Whatever does not have exactly the expected form is `None`.

use opencl_caps::__private::{Element, Info, Layout, Names, Shape};

use super::constants;

/// What clinfo prints for an empty value.
pub(super) const NOTHING: &str = "(n/a)";

/// An item takes 68 bytes, however short its text.
const MAX_VERSIONED_ITEMS: usize = 4096;

pub(super) fn reply(info: &Info, text: &str) -> Option<Vec<u8>> {
    let text = if text == NOTHING { "" } else { text };
    match info.shape {
        Shape::Words if !text.split_whitespace().all(is_name) => None,
        Shape::Text | Shape::Words | Shape::Names => Some([text.as_bytes(), &[0]].concat()),
        Shape::One(element) => one(element, text),
        // The LUID is the only one.
        Shape::Array(element, count) => hex_bytes(text, count * element.size(Layout::OF_REPORT)),
        Shape::List(Element::NameVersion) => versioned_list(text),
        Shape::List(element @ Element::Named(names))
        | Shape::ZeroTerminated(element @ Element::Named(names)) => {
            let is_empty = ["None", "none specified", "CL_NONE"].contains(&text);
            let items = words(if is_empty { "" } else { text });
            concatenated(items.map(|word| integer(element, constant(word, names)?)))
        }
        Shape::List(element @ Element::Integer(_)) => {
            let items = text.split([' ', '\t', ',', 'x', '|']).filter(|item| {
                let is_remark = item.starts_with('(') && item.ends_with(')');
                !item.is_empty() && !is_remark
            });
            concatenated(items.map(|item| integer(element, item.parse().ok()?)))
        }
        _ => None,
    }
}

fn concatenated(items: impl Iterator<Item = Option<Vec<u8>>>) -> Option<Vec<u8>> {
    Some(items.collect::<Option<Vec<Vec<u8>>>>()?.concat())
}

fn one(element: Element, text: &str) -> Option<Vec<u8>> {
    match element {
        Element::Integer(_) | Element::Version => integer(element, number(text)?),
        Element::Bool => integer(element, yes_or_no(text)?.into()),
        Element::Named(names) if names.is_flags => {
            let add = |all: u64, word: &str| -> Option<u64> { Some(all | constant(word, names)?) };
            integer(element, words(text).try_fold(0, add)?)
        }
        Element::Named(names) => integer(element, constant(text, names)?),
        Element::Uuid => hex_bytes(text, 16),
        Element::PciAddress => {
            let (domain, [bus, device, function]) = pci_address(text)?;
            let fields = [domain?, bus.into(), device.into(), function.into()];
            Some(fields.map(u32::to_le_bytes).concat())
        }
        Element::PciTopology => {
            const PCIE: [u8; 4] = 1_u32.to_le_bytes();
            Some([&PCIE[..], &[0; 17], &pci_address(text)?.1].concat())
        }
        _ => None,
    }
}

/// `None` if it does not fit.
pub(super) fn integer(element: Element, value: u64) -> Option<Vec<u8>> {
    let bytes = value.to_le_bytes();
    let (kept, dropped) = bytes.split_at_checked(element.size(Layout::OF_REPORT))?;
    dropped.iter().all(|byte| *byte == 0).then(|| kept.to_vec())
}

/// Such as `0x1002`, `1002h`, `720Mhz` or `2048 bits (256 bytes)`.
pub(super) fn number(text: &str) -> Option<u64> {
    let text = match text.split_once('(') {
        Some((before, remark)) if remark.ends_with(')') => before.trim(),
        _ => text.trim(),
    };
    let units = ["MHz", "Mhz", "ns", "bytes", "bits", "pixels", "images"];
    let digits = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text).trim_end();
    match digits.strip_prefix("0x").or(digits.strip_suffix('h')) {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => digits.parse().ok(),
    }
}

pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    match text {
        "Yes" | "CL_TRUE" | "1" | "Little-Endian" | "Little" => Some(true),
        "No" | "CL_FALSE" | "0" | "Big-Endian" | "Big" => Some(false),
        _ => None,
    }
}

/// The status in `<printDeviceInfo:186: get CL_DEVICE_NAME : error -30>`.
pub(super) fn error_code(text: &str) -> Option<i32> {
    let (_, rest) = text.trim_start_matches('(').strip_prefix('<')?.split_once(": error ")?;
    rest.split_once('>')?.0.parse().ok()
}

/// Whether it could be in a list of extensions or of intermediate languages.
pub(super) fn is_name(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// Words have commas between them, and C names bars or spaces.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let has_c_names = text.starts_with("CL_");
    let parts = text.split(move |c: char| c == ',' || c == '|' || (has_c_names && c == ' '));
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// What clinfo has no word for, it prints as `0x10` or `by <unknown> (0x10)`.
fn constant(word: &str, names: &Names) -> Option<u64> {
    let unknown = word.split_once("<unknown> (").and_then(|(_, rest)| rest.strip_suffix(')'));
    constants::value(word, names).or_else(|| number(unknown.unwrap_or(word)))
}

/// Such as `0, 2, 16-18`.
pub(super) fn bit_numbers(text: &str) -> Option<u64> {
    let mut ranges = text.split([',', '|', ' ']).filter(|range| !range.is_empty());
    ranges.try_fold(0, |all: u64, range: &str| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        (first.parse::<u32>().ok()?..=last.parse().ok()?)
            .try_fold(all, |all: u64, bit: u32| Some(all | 1_u64.checked_shl(bit)?))
    })
}

fn hex_bytes(text: &str, count: usize) -> Option<Vec<u8>> {
    hex::decode(text.replace('-', "")).ok().filter(|bytes| bytes.len() == count)
}

/// The domain if it is printed, and the bus, device and function.
pub(super) fn pci_address(text: &str) -> Option<(Option<u32>, [u8; 3])> {
    // Both programs have printed a bus from 0x80 as a signed byte, so only the low byte counts.
    if let Some(fields) = text.strip_prefix("PCI[").and_then(|rest| rest.strip_suffix(']')) {
        let field = |field: &str| -> Option<u8> {
            Some(field.split_once('#')?.1.trim().parse::<i16>().ok()?.to_le_bytes()[0])
        };
        let fields: Vec<u8> = fields.split(',').map(field).collect::<Option<_>>()?;
        return Some((None, fields.try_into().ok()?));
    }
    let (slot, function) = text.strip_prefix("PCI-E,")?.trim_start().split_once('.')?;
    let fields = slot.split(':').chain([function]).map(|field| u32::from_str_radix(field, 16).ok());
    let fields: Vec<u32> = fields.collect::<Option<_>>()?;
    let (domain, address) = fields.split_last_chunk::<3>()?;
    (domain.len() <= 1)
        .then(|| (domain.first().copied(), address.map(|field| field.to_le_bytes()[0])))
}

/// Reads `OpenCL C   0x402000 (1.2.0)`.
pub(super) fn listed_item(line: &str) -> Option<(&str, u64)> {
    let (before, dotted) = line.strip_suffix(')')?.rsplit_once('(')?;
    let (name, packed) = before.trim_end().rsplit_once(char::is_whitespace)?;
    let is_version = dotted.split('.').count() == 3 && (packed == "0" || packed.starts_with("0x"));
    Some((name.trim(), number(packed).filter(|_| is_version)?))
}

/// The text form has a line for each item, and the raw form `OpenCL C:0x402000 OpenCL C:0x400000`.
pub(super) fn versioned_items(text: &str) -> Option<Vec<(&str, u64)>> {
    if text.ends_with(')') {
        return text.lines().map(listed_item).collect();
    }
    let (mut items, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (name, after) = rest.split_once(':')?;
        let (packed, after) = after.split_once(char::is_whitespace).unwrap_or((after, ""));
        items.push((name.trim(), number(packed)?));
        rest = after;
    }
    Some(items)
}

fn versioned_list(text: &str) -> Option<Vec<u8>> {
    let items = versioned_items(text).filter(|items| items.len() <= MAX_VERSIONED_ITEMS)?;
    concatenated(items.into_iter().map(|(name, version)| {
        let mut item = [&integer(Element::Version, version)?, name.as_bytes()].concat();
        let size = Element::NameVersion.size(Layout::OF_REPORT);
        item.extend(std::iter::repeat_n(0, size.checked_sub(item.len())?));
        Some(item)
    }))
}
