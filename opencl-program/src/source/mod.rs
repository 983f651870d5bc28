//! Turns the caller's sources and their includes into the one text that is compiled and hashed.

mod compile;
mod delegate;
mod expand;
mod files;
mod output;
mod scan;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use compile::{Prepared, builds_in};

const MAX_INCLUDE_DEPTH: usize = 200;
const MAX_EXPANDED_BYTES: usize = 64 << 20;

/// Files in memory, by their paths with `/`.
pub(crate) type Bundle = std::collections::BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug)]
pub(crate) enum Input {
    File(PathBuf),
    Text { name: String, text: String },
    Embedded { bundle: usize, name: String },
}

/// Everything that a program's text comes from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    pub(crate) inputs: Vec<Input>,
    pub(crate) bundles: Vec<Bundle>,
    pub(crate) include_dirs: Vec<PathBuf>,
}

impl Sources {
    pub(crate) fn add_embedded(&mut self, files: &[(&str, &[u8])], name: &str) {
        let files: Bundle =
            files.iter().map(|(name, bytes)| (files::tidy(name), bytes.to_vec())).collect();
        // Two sources of one bundle share their headers, which matters to `#pragma once`.
        let bundle = self.bundles.iter().position(|known| *known == files).unwrap_or_else(|| {
            self.bundles.push(files);
            self.bundles.len() - 1
        });
        self.inputs.push(Input::Embedded { bundle, name: files::tidy(name) });
    }
}

pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
}
