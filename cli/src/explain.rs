//! `explain`: a name or number, looked up in the specs.

use std::collections::BTreeSet;

use opencl_caps::__private::{Printable, nearest};

use crate::screen::{HEADING, Screen, complain, styled, wrap};
use crate::symbols::{SYMBOLS, Symbol};

/// Says which of a requirement's names no spec knows, since a mistyped one is only not listed.
pub(crate) fn note_unknown(names: &[&str]) {
    const MOST: usize = 16;
    let is_listable = |symbol: &&Symbol| ["extension", "OpenCL C feature"].contains(&symbol.kind);
    let known: BTreeSet<&str> = SYMBOLS.iter().filter(is_listable).map(|one| one.name).collect();
    let is_query = |name: &str| {
        SYMBOLS.iter().any(|one| one.kind != "extension" && one.name.eq_ignore_ascii_case(name))
    };
    let unknown: BTreeSet<&str> =
        names.iter().copied().filter(|name| !known.contains(name) && !is_query(name)).collect();
    let letters = |name: &str| -> BTreeSet<char> { name.chars().collect() };
    for name in unknown.iter().take(MOST) {
        // Of equally near names the first wins, and a swap is the likelier slip.
        let is_anagram = |other: &&str| -> bool { letters(other) == letters(name) };
        let candidates = known.iter().copied().filter(is_anagram).chain(known.iter().copied());
        let hint = nearest(name, candidates, name.len().div_ceil(4));
        let hint = hint.map(|near| format!("; did you mean {near}?")).unwrap_or_default();
        let name = Printable(name);
        complain(format_args!(
            "note: {name} is an unknown name, in no spec and on no device{hint}"
        ));
    }
    if unknown.len() > MOST {
        complain(format_args!("note: {} more names are unknown", unknown.len() - MOST));
    }
}

/// An error code that was printed as unsigned is the same code.
fn number(text: &str) -> Option<(i128, Option<i128>)> {
    let value = match text.to_lowercase().strip_prefix("0x") {
        Some(hex) => i128::from_str_radix(hex, 16).ok()?,
        None => text.parse().ok()?,
    };
    Some((value, u32::try_from(value).ok().map(|unsigned| unsigned.cast_signed().into())))
}

/// Returns whether anything is known about `subject`.
pub(crate) fn print(subject: &str, screen: &mut Screen) -> bool {
    let number = number(subject);
    let mut matches: Vec<&Symbol> =
        SYMBOLS.iter().filter(|symbol| is_match(symbol, subject, number)).collect();
    // Someone who looks up 0 most likely holds a status.
    matches.sort_by_key(|symbol| symbol.kind != "error code");
    match matches[..] {
        [] => {
            let names = SYMBOLS.iter().map(|symbol| symbol.name);
            let hint =
                nearest(subject, names, subject.len().div_ceil(3)).filter(|_| number.is_none());
            let hint = hint.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
            complain(format_args!("no spec knows \"{}\"{hint}", Printable(subject)));
        }
        [_] | [_, _] | [_, _, _] => matches.iter().for_each(|symbol| describe(symbol, screen)),
        _ => {
            let width = matches.iter().map(|symbol| symbol.name.len()).max().unwrap_or(0);
            matches
                .iter()
                .for_each(|symbol| screen.row(0, width, symbol.name, &[symbol.c_type.to_owned()]));
        }
    }
    !matches.is_empty()
}

fn is_match(symbol: &Symbol, subject: &str, number: Option<(i128, Option<i128>)>) -> bool {
    let Some((value, as_signed)) = number else {
        let short_names =
            ["CL_DEVICE_", "CL_"].into_iter().filter_map(|prefix| symbol.name.strip_prefix(prefix));
        return short_names.chain([symbol.name]).any(|name| name.eq_ignore_ascii_case(subject));
    };
    let found = symbol.value.parse::<i128>().ok();
    found == Some(value) || (symbol.kind == "error code" && found.is_some() && found == as_signed)
}

fn describe(symbol: &Symbol, screen: &mut Screen) {
    const INDENT: usize = 9;
    let words = |text: &str| -> Vec<String> { wrap(text.split_whitespace(), INDENT) };
    screen.line(format_args!("{}  ({})", styled(HEADING, symbol.name), symbol.kind));
    let value = match symbol.value.parse::<i128>() {
        Ok(value @ 10..) => vec![format!("{value} (0x{value:04X})")],
        _ => words(symbol.value),
    };
    screen.row(2, 5, "Value", &value);
    screen.row(2, 5, "Type", &words(symbol.c_type));
    screen.row(2, 5, "Notes", &words(symbol.notes));
}
