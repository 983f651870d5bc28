//! What `specs/language.toml` says of OpenCL C.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::error::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facts {
    pub(super) vendor_words: Names,
    pub(super) declaring_macros: HashMap<String, String>,
    pub(super) macros: Vec<MacroFact>,
    pub(super) abilities: Vec<Ability>,
    pub(super) options: Vec<OptionFact>,
    pub(super) uses: Vec<UseFact>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MacroFact {
    pub(super) names: Names,
    pub(super) value: Option<u32>,
    pub(super) defined_if: String,
    pub(super) is_certain: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ability {
    pub(super) clang: Vec<String>,
    pub(super) needs: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OptionFact {
    pub(super) names: Names,
    pub(super) needs: Option<String>,
    pub(super) is_certain: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UseFact {
    pub(super) words: Names,
    #[serde(default)]
    pub(super) except: Names,
    pub(super) only_with: Option<String>,
    pub(super) language: Option<String>,
    pub(super) needs: String,
    #[serde(default)]
    pub(super) implied_by: Vec<String>,
    /// What to say of a device that does not meet `needs`.
    pub(super) lack: Option<String>,
}

/// Patterns in which `*` stands for any text.
#[derive(Default, Deserialize)]
pub(super) struct Names(Vec<String>);

impl Names {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| matches(pattern, name))
    }
}

pub(super) fn matches(pattern: &str, name: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(head).and_then(|name| name.strip_suffix(tail));
    let after = |inner| {
        middle
            .split('*')
            .try_fold(inner, |rest: &str, part| rest.split_once(part).map(|found| found.1))
    };
    inner.and_then(after).is_some()
}

impl Facts {
    pub(super) fn get() -> Result<&'static Self> {
        static FACTS: LazyLock<Result<Facts, toml::de::Error>> =
            LazyLock::new(|| toml::from_str(include_str!("../../language.toml")));
        FACTS.as_ref().map_err(Error::new)
    }

    /// Whether a compiler may know this name where clang does not.
    pub(super) fn is_vendors(&self, name: &str) -> bool {
        let is_extensions = |row: &UseFact| row.needs.starts_with("cl_") && row.words.has(name);
        self.vendor_words.has(name) || self.uses.iter().any(is_extensions)
    }
}
