//! What the caller gives as sources.

use std::path::PathBuf;

/// Files in memory, by their paths with `/`.
pub(crate) type Bundle = std::collections::BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug)]
pub(crate) enum Input {
    File(PathBuf),
    Text { name: String, text: String },
    Embedded { bundle: usize, name: String },
}

/// Everything that a program's text comes from.
#[derive(Clone, Default)]
pub(crate) struct Sources<'a> {
    pub(crate) inputs: Vec<&'a Input>,
    pub(crate) bundles: &'a [Bundle],
    pub(crate) include_dirs: &'a [PathBuf],
}

pub(crate) fn embed(bundles: &mut Vec<Bundle>, files: &[(&str, &[u8])], name: &str) -> Input {
    let files: Bundle = files.iter().map(|(name, bytes)| (tidy(name), bytes.to_vec())).collect();
    // Two sources of one bundle share their headers, which matters to `#pragma once`.
    let bundle = bundles.iter().position(|known| *known == files).unwrap_or_else(|| {
        bundles.push(files);
        bundles.len() - 1
    });
    Input::Embedded { bundle, name: tidy(name) }
}

/// An embedded file's path without `.` and needless `..`.
pub(super) fn tidy(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
