//! How every part of the module spells types and comments.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::emit::{doc_attributes, ident};
use crate::kernels::model::{Model, Type};

pub(super) struct Emitter<'a> {
    pub(super) model: &'a Model,
    /// One for each item. `None` for a typedef such as `u32` for `uint`, which Rust has already.
    pub(super) item_names: Vec<Option<Ident>>,
}

impl Emitter<'_> {
    /// `module` is the path to the items, and `is_packed` asks for vectors as arrays.
    pub(super) fn rust_type(
        &self,
        of: &Type,
        module: &TokenStream,
        is_packed: bool,
    ) -> TokenStream {
        let holds_vectors = matches!(self.model.innermost(of), Type::Vector(..));
        match if is_packed && holds_vectors { self.model.resolve(of) } else { of } {
            Type::Scalar(scalar) | Type::Atomic(scalar) => {
                let name = ident(scalar.rust);
                quote!(#name)
            }
            Type::Vector(scalar, lanes) if is_packed => {
                let array = Type::Array(Box::new(Type::Scalar(*scalar)), lanes.next_power_of_two());
                self.rust_type(&array, module, false)
            }
            Type::Vector(scalar, lanes) => {
                let name = ident(&format!("cl_{}{lanes}", scalar.opencl));
                quote!(::opencl_program::caps::sys::#name)
            }
            Type::Array(element, length) => {
                let element = self.rust_type(element, module, is_packed);
                let length = Literal::usize_unsuffixed(*length);
                quote!([#element; #length])
            }
            Type::Item(index) => match &self.item_names[*index] {
                Some(name) => quote!(#module #name),
                None => self.rust_type(self.model.resolve(of), module, is_packed),
            },
        }
    }
}

/// A C comment as plain text, or `fallback` if there is none.
pub(super) fn docs(comment: &str, fallback: &str) -> TokenStream {
    let is_shown = |c: &char| {
        // Rust refuses the characters that reorder text.
        !c.is_control() && !matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let lines = comment.split(['\n', '\r']).map(|line| -> String {
        let line = line.trim().trim_end_matches("*/").trim_end_matches('*');
        let line = line.trim_start_matches(['/', '*', '!']).trim_start_matches('<');
        line.replace('\t', " ").chars().filter(is_shown).collect::<String>().trim().to_owned()
    });
    let lines = Vec::from_iter(lines.filter(|line| line.contains(char::is_alphanumeric)));
    doc_attributes(&if lines.is_empty() { vec![fallback.to_owned()] } else { lines })
}
