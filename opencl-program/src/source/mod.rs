//! Reads the caller's sources, and chooses how they reach the driver. It only handles text.

mod declarations;
mod failure;
mod files;
mod inline;
mod lexer;
mod output;
mod scan;
mod tree;

use std::path::PathBuf;

pub(crate) use declarations::Declarations;
pub(crate) use failure::Failures;
pub(crate) use files::{Files, Place};
pub(crate) use inline::Inlined;
pub(crate) use output::Output;
pub(crate) use tree::{Computed, Tree};

use crate::Error;

const MAX_INCLUDE_DEPTH: usize = 200;
const MAX_SOURCE_BYTES: usize = 64 << 20;
const MAX_TREE_BYTES: usize = 512 << 20;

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

pub(crate) enum Route<'a> {
    Inline(Inlined),
    HandOver(Tree<'a>),
}

impl<'a> Route<'a> {
    /// `options` is all that the compiler is told, and `options_read_files` whether that has
    /// something like `-I`. `declared` lists the files that the caller says may be reached too.
    pub(crate) fn choose(
        files: &mut Files<'a>,
        options: &str,
        options_read_files: bool,
        declared: &[PathBuf],
    ) -> Result<Self, Error> {
        if !options_read_files && declared.is_empty() {
            match inline::inline(files, options) {
                Ok(inlined) => return Ok(Self::Inline(inlined)),
                Err(inline::Stop::Invalid(error)) => return Err(error),
                Err(inline::Stop::HandOver) => {}
            }
        }
        Tree::gather(files, declared, options_read_files).map(Self::HandOver)
    }
}

pub(crate) fn embed(bundles: &mut Vec<Bundle>, files: &[(&str, &[u8])], name: &str) -> Input {
    let files: Bundle =
        files.iter().map(|(name, bytes)| (files::tidy(name), bytes.to_vec())).collect();
    // Two sources of one bundle share their headers, which matters to `#pragma once`.
    let bundle = bundles.iter().position(|known| *known == files).unwrap_or_else(|| {
        bundles.push(files);
        bundles.len() - 1
    });
    Input::Embedded { bundle, name: files::tidy(name) }
}

pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.bytes().all(lexer::is_word)
}
