//! Groups lines into entries: a label, and a value that may go on over further lines.

use opencl_caps::__private::{Element, Info, Shape};
use opencl_caps::{Version, device_info, loader_info};

use super::recognise::{Labelled, Recogniser};
use super::rows::{Dialect, Meaning};
use super::values;
use crate::input::posted::{self, Line};

pub(super) struct Entry<'a> {
    pub(super) dialect: Dialect,
    pub(super) meaning: Meaning,
    pub(super) prefix: &'a str,
    /// A list with versions has a line for each item.
    pub(super) value: String,
    /// The constants below a heading, each with its yes or no.
    pub(super) flags: Vec<(&'static str, &'a str)>,
    pub(super) lines: usize,
    /// The lines after it that belong to no entry.
    pub(super) stray_lines: usize,
    /// How many quote marks stand before it.
    pub(super) depth: usize,
    /// Whether the text ends in it, without a line break.
    pub(super) is_unended: bool,
    /// Whether a fence stands between the entry before and this one.
    pub(super) follows_fence: bool,
    /// Whether a part of the value is known to be missing.
    pub(super) is_cut: bool,
    /// Whether a label follows, which shows that no further lines of the value were left out.
    pub(super) is_followed: bool,
}

pub(super) fn of<'a>(text: &'a str, recogniser: &Recogniser) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let (mut follows_fence, mut is_adjacent, mut is_open) = (false, false, false);
    for line in posted::lines(text) {
        follows_fence |= line.follows_fence;
        is_open &= !line.follows_fence && !is_omission(line.text);
        let mut open = entries.last_mut().filter(|_| is_open);
        let labelled = recogniser.line(line.text);
        let is_taken = open.as_mut().is_some_and(|entry| match &labelled {
            Some(labelled) => entry.take_labelled(labelled, line),
            None => entry.take_unlabelled(line, is_adjacent),
        });
        is_adjacent = is_taken;
        match labelled.filter(|labelled| starts_entry(labelled, line)) {
            _ if is_taken => {}
            Some(labelled) => {
                if let Some(entry) = open {
                    // A quote may end anywhere.
                    entry.is_followed = entry.depth == line.depth;
                }
                entries.push(Entry::new(&labelled, line, follows_fence));
                (follows_fence, is_adjacent, is_open) = (false, true, true);
            }
            None => entries.last_mut().into_iter().for_each(|entry| entry.stray_lines += 1),
        }
    }
    entries
}

fn starts_entry(labelled: &Labelled, line: Line) -> bool {
    let value = labelled.value;
    match labelled.meaning {
        Meaning::Flag(_) | Meaning::NextItem => false,
        // Intel's queue families have lines that only look like a heading.
        Meaning::Flags(..) => line.is_ended && (value.is_empty() || value.starts_with(['(', '<'])),
        // Of a line that may be cut, only a value that shows its own end counts.
        _ if line.is_ended => true,
        Meaning::PlatformCount | Meaning::DeviceCount => value == "0",
        Meaning::Query(info) if info.name == loader_info::OCL_VERSION.name() => {
            value.parse::<Version>().is_ok()
        }
        // `Replies` looks at how it ends.
        Meaning::Query(info) if info.id == device_info::EXTENSIONS.to_raw() => true,
        Meaning::Query(info) if matches!(info.shape, Shape::One(Element::Bool)) => true,
        Meaning::Query(info) if !matches!(info.shape, Shape::One(_)) => is_closed_item(info, value),
        _ => [")", "Hz", "ns", "bytes", "pixels", "Endian"].iter().any(|end| value.ends_with(end)),
    }
}

/// Whether it is a list with versions whose last version is whole.
fn is_closed_item(info: &Info, value: &str) -> bool {
    let digits = value.rsplit_once(":0x").map_or(0, |(_, digits)| digits.len());
    info.name.contains("_EXTENSIONS_WITH_VERSION") && (digits == 6 || value.ends_with(')'))
}

/// `...`, `[snip]` and the like, alone on a line.
fn is_omission(text: &str) -> bool {
    let inner = text.trim_matches(|c: char| "[]<>()-*#/ ".contains(c));
    ["..", "…"].iter().any(|dots| inner.starts_with(dots))
        || ["snip", "cut", "truncated"].iter().any(|word| inner.eq_ignore_ascii_case(word))
}

fn ends_in_omission(value: &str) -> bool {
    let value = value.trim_end_matches([']', '>', ')']);
    // A list that ends in its separator went on in another line.
    ["...", "…", "snip", "truncated", ",", "|"].iter().any(|mark| value.ends_with(mark))
}

impl<'a> Entry<'a> {
    fn new(labelled: &Labelled<'a>, line: Line, follows_fence: bool) -> Self {
        Self {
            dialect: labelled.dialect,
            meaning: labelled.meaning,
            prefix: labelled.prefix,
            value: labelled.value.to_owned(),
            flags: Vec::new(),
            lines: 1,
            stray_lines: 0,
            depth: line.depth,
            is_unended: !line.is_ended,
            follows_fence,
            is_cut: ends_in_omission(labelled.value),
            is_followed: false,
        }
    }

    /// The one list that may be whole without a line break, since reports end with it.
    pub(super) fn is_device_extensions(&self) -> bool {
        self.meaning.query().is_some_and(|info| info.id == device_info::EXTENSIONS.to_raw())
    }

    /// Returns whether the line is part of this entry.
    fn take_labelled(&mut self, labelled: &Labelled<'a>, line: Line) -> bool {
        match (self.meaning, labelled.meaning) {
            (Meaning::Flags(..), Meaning::Flag(constant)) => {
                // A flag that stands twice is from a block whose heading is lost.
                if self.flags.iter().any(|(seen, _)| *seen == constant) {
                    self.is_cut = true;
                } else {
                    self.flags.push((constant, labelled.value));
                }
            }
            (Meaning::Query(info), Meaning::NextItem)
                if matches!(info.shape, Shape::List(Element::Integer(_))) =>
            {
                self.value.extend([" ", labelled.value]);
                self.is_cut |= !line.is_ended;
            }
            _ => return false,
        }
        self.lines += 1;
        true
    }

    /// Returns whether the line is part of this entry, and not a banner or the like.
    fn take_unlabelled(&mut self, line: Line, is_adjacent: bool) -> bool {
        let (Meaning::Query(info), text) = (self.meaning, line.text) else { return false };
        match info.shape {
            Shape::List(Element::NameVersion) if self.dialect == Dialect::Text => {
                if values::listed_item(text).is_none() {
                    let starts = ["cl_", "cles_", "__", "OpenCL C", "SPIR-V", "0x"];
                    self.is_cut |= starts.iter().any(|start| text.starts_with(start));
                    return false;
                }
                self.value.extend(["\n", text]);
            }
            Shape::List(Element::NameVersion) if is_adjacent && text.contains(":0x") => {
                self.is_cut = true;
            }
            Shape::Words if is_adjacent && text.split_whitespace().all(values::is_name) => {
                return self.take_wrapped_words(line);
            }
            // A banner has split the list.
            Shape::Words if text.starts_with("cl_") || text.contains(" cl_") => {
                self.is_cut |= text.split_whitespace().all(values::is_name);
                return false;
            }
            Shape::Names if is_adjacent && text.contains(['_', ';']) && !text.contains(' ') => {
                self.value += text;
                self.is_cut |= !line.is_ended;
            }
            _ => return false,
        }
        self.lines += 1;
        true
    }

    /// A mail program wraps a long list between names, and a terminal anywhere.
    fn take_wrapped_words(&mut self, Line { text, is_ended, .. }: Line) -> bool {
        let is_known = |name: &str| -> bool { crate::symbols::EXTENSIONS.contains(&name) };
        let first = text.split_whitespace().next().unwrap_or_default();
        // No name is longer, and a longer search would take quadratic time.
        let tail = self.value.bytes().rev().take(128).position(|byte| byte == b' ');
        let start = tail.map_or(0, |length| self.value.len() - length);
        let last = Some(&self.value[start..]).filter(|last| last.len() <= 128).unwrap_or_default();
        if ["cl_", "cles_", "SPIR-V_"].iter().any(|start| first.starts_with(start)) {
            self.value += if self.value.is_empty() { "" } else { " " };
        } else if !is_known(&format!("{last}{first}")) && (is_known(last) || !text.contains('_')) {
            // One word is the end of a name or the start of talk, and nothing tells which.
            self.is_cut |= first == text && !is_known(last) && text == text.to_lowercase();
            self.is_cut |= text.contains('_') || (!is_ended && "cles_".starts_with(text));
            return false;
        }
        self.value += text;
        self.is_unended = !is_ended;
        self.is_cut |= !is_ended && !self.is_device_extensions();
        self.lines += 1;
        true
    }
}
