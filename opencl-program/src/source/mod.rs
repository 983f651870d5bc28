//! Reads the caller's sources, and chooses how they reach the driver. It only handles text.

mod declarations;
mod failure;
mod files;
mod inline;
mod input;
mod lexer;
mod output;
mod scan;
mod tree;

use std::path::PathBuf;

pub(crate) use declarations::Declarations;
pub(crate) use failure::Failures;
pub(crate) use files::{Files, Place};
pub(crate) use input::{Bundle, Input, Sources, embed};
pub(crate) use lexer::{is_identifier, lines};
pub(crate) use output::Output;
pub(crate) use tree::Tree;

use crate::Error;

pub(crate) enum Route<'a> {
    Inline(Output, Failures),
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
                Ok((output, failures)) => return Ok(Self::Inline(output, failures)),
                Err(inline::Stop::Invalid(error)) => return Err(error),
                Err(inline::Stop::HandOver) => {}
            }
        }
        Tree::gather(files, declared, options_read_files).map(Self::HandOver)
    }
}
