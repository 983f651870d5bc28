//! The differences from the headers that a person has looked into and accepted.

use std::path::Path;

use serde::Deserialize;

use super::compare::Difference;
use super::targets::{TARGETS, Target};
use crate::generator::{Entries, Parsed, Result, Source, Text};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Known {
    known: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    why: Text,
    /// All, if there is no list.
    targets: Option<Vec<Text>>,
    differences: Entries<Pair>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pair {
    ours: String,
    headers: String,
}

impl Known {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let Parsed::<Self> { source, content } = Source::read(path)?.parse()?;
        for group in &content.known {
            if group.why.get_ref().trim().is_empty() {
                return Err(source.error(&group.why, "a known difference needs a `why`"));
            }
            let mut named = group.targets.iter().flatten();
            if let Some(name) =
                named.find(|name| TARGETS.iter().all(|target| target.triple != name.get_ref()))
            {
                return Err(source.error(name, format!("unknown target `{name}`")));
            }
        }
        Ok(content)
    }

    /// Why exactly this difference is accepted, if it is.
    pub(super) fn reason(&self, difference: &Difference, target: Target) -> Option<&str> {
        let accepts = |group: &&Group| -> bool {
            let is_target = |name: &Text| -> bool { name.get_ref() == target.triple };
            group.targets.as_ref().is_none_or(|names| names.iter().any(is_target))
                && group.differences.iter().any(|(subject, pair)| {
                    (subject.get_ref(), &pair.ours, &pair.headers)
                        == (&difference.subject, &difference.ours, &difference.headers)
                })
        };
        self.known.iter().find(accepts).map(|group| group.why.get_ref().as_str())
    }
}
