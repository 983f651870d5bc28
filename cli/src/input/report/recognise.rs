//! Finds the label of a line. Indentation does not survive posting, so it is never looked at.

use std::collections::HashMap;

use super::labels;
use super::rows::{Dialect, Meaning, NVIDIA_PCI_QUERIES, known_queries};
use crate::input::posted;

/// No label is longer, even with white space doubled inside it.
const MAX_LABEL_BYTES: usize = 96;

pub(super) struct Labelled<'a> {
    pub(super) dialect: Dialect,
    pub(super) meaning: Meaning,
    /// The `POCL/0` that the raw form puts in brackets, or nothing.
    pub(super) prefix: &'a str,
    pub(super) value: &'a str,
}

type Table = HashMap<String, Meaning>;

pub(super) struct Recogniser {
    text: Table,
    raw: Table,
    amd: Table,
    /// False for text from a web page, where every run of spaces has become one.
    has_columns: bool,
}

impl Recogniser {
    pub(super) fn new(report: &str) -> Self {
        let table = |own: &[(&str, Meaning)], shared: &[(&str, Meaning)]| -> Table {
            own.iter().chain(shared).map(|(label, meaning)| (key(label), *meaning)).collect()
        };
        let queries = known_queries().chain(NVIDIA_PCI_QUERIES);
        let c_names: Vec<(&str, Meaning)> =
            queries.map(|info| (info.name, Meaning::Query(info))).collect();
        let mut recogniser = Self {
            text: table(labels::TEXT, labels::SHARED),
            raw: table(labels::RAW, &c_names),
            amd: table(labels::AMD, labels::SHARED),
            has_columns: true,
        };
        // One gap may be chance, so it takes two.
        let columns = posted::lines(report).filter_map(|line| recogniser.text_line(line.text));
        recogniser.has_columns = columns.filter(|line| !line.value.is_empty()).nth(1).is_some();
        recogniser
    }

    pub(super) fn line<'a>(&self, line: &'a str) -> Option<Labelled<'a>> {
        // `Global memory size:` starts with a label of the text form, which has no colons.
        let amd = self.amd_line(line);
        if amd.is_some() && line.contains(':') {
            return amd;
        }
        self.raw_line(line).or_else(|| self.text_line(line)).or(amd)
    }

    fn raw_line<'a>(&self, line: &'a str) -> Option<Labelled<'a>> {
        let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (prefix, rest) =
            bracketed.map_or(("", line), |(inner, rest)| (inner, rest.trim_start()));
        let (label, value) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let meaning = *self.raw.get(&key(label))?;
        // Talk and other programs name queries too, but devices without brackets are not clinfo's.
        let is_devices = meaning.query().is_some_and(|info| info.function == "clGetDeviceInfo");
        let (dialect, prefix, value) = (Dialect::Raw, prefix.trim(), value.trim());
        (!is_devices || prefix.contains('/')).then_some(Labelled {
            dialect,
            meaning,
            prefix,
            value,
        })
    }

    /// The longest label wins, since `Device Vendor` also starts `Device Vendor ID`.
    fn text_line<'a>(&self, line: &'a str) -> Option<Labelled<'a>> {
        let (mut label, mut rest, mut found) = (String::new(), line, None);
        while !rest.is_empty() && label.len() < MAX_LABEL_BYTES {
            let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
            label.extend(word.chars().take(MAX_LABEL_BYTES).map(|c| c.to_ascii_lowercase()));
            rest = after.trim_start();
            let gap = &after[..after.len() - rest.len()];
            let ends_column = gap != " " || !self.has_columns;
            if let Some(meaning) = self.text.get(&label).filter(|_| ends_column) {
                found = Some((*meaning, rest));
            }
            label.push(' ');
        }
        let (meaning, value) = found?;
        let label = line[..line.len() - value.len()].trim_end();
        // The end of a wrapped name, as in `cl_khr_int64_base_` and `atomics`, is no label.
        let is_rest_of_name = label.bytes().all(|byte| byte.is_ascii_lowercase())
            && (value.is_empty() || value.starts_with('c'));
        (!is_rest_of_name).then_some(Labelled {
            dialect: Dialect::Text,
            meaning,
            prefix: "",
            value,
        })
    }

    fn amd_line<'a>(&self, line: &'a str) -> Option<Labelled<'a>> {
        let (label, value) = line.split_once(':').unwrap_or((line, ""));
        let meaning = *self.amd.get(&key(label))?;
        let is_label = line.contains(':') || matches!(meaning, Meaning::Flags(..));
        is_label.then(|| Labelled {
            dialect: Dialect::Amd,
            meaning,
            prefix: "",
            value: value.trim(),
        })
    }
}

fn key(label: &str) -> String {
    if label.len() > MAX_LABEL_BYTES {
        return String::new();
    }
    label.split_whitespace().collect::<Vec<&str>>().join(" ").to_ascii_lowercase()
}
