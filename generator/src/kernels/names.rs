//! Rust names for C names. C has more namespaces and fewer keywords.

use std::collections::HashSet;

use proc_macro2::Ident;

use crate::emit::ident;
use crate::model::field_name;

/// A type of one of these names would hide the one that generated code means.
pub(super) const PRIMITIVES: [&str; 12] =
    ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64", "usize", "str"];
/// A parameter of one of these names would be a pattern.
pub(super) const VARIANTS: [&str; 4] = ["Some", "None", "Ok", "Err"];

pub(super) struct Namespace(HashSet<String>);

impl Namespace {
    pub(super) fn reserving(names: &[&str]) -> Self {
        Self(names.iter().map(|name| (*name).to_owned()).collect())
    }

    /// The name itself where Rust allows that, and otherwise with `_` after it.
    pub(super) fn claim(&mut self, name: &str) -> Ident {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let mut name = name.replace(|c: char| !is_allowed(c), "_");
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            name.insert(0, '_');
        }
        while !self.0.insert(field_name(&name)) {
            name.push('_');
        }
        ident(&field_name(&name))
    }
}
