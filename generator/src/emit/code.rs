//! Small pieces of Rust, and printing them.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::error::{Error, Result};
use crate::spec::Version;

const BANNER: &str =
    "// @generated from OpenCL specs. Do not edit: change a spec or the generator.\n";

/// The model has checked that `name` is an identifier, raw or plain.
pub fn ident(name: &str) -> Ident {
    match name.strip_prefix("r#") {
        Some(keyword) => Ident::new_raw(keyword, Span::call_site()),
        None => Ident::new(name, Span::call_site()),
    }
}

pub fn integer(value: i128) -> TokenStream {
    let decimal = Literal::u128_unsuffixed(value.unsigned_abs());
    match value {
        ..0 => quote!(-#decimal),
        0..=255 => quote!(#decimal),
        _ => format!("0x{value:04X}").parse().unwrap_or_else(|_| quote!(#decimal)),
    }
}

/// The version's three numbers, as the arguments of a call.
pub(super) fn version_parts(version: Version) -> TokenStream {
    let parts = [version.major, version.minor, version.patch].map(Literal::u32_unsuffixed);
    quote!(#(#parts),*)
}

pub fn version(version: Version) -> TokenStream {
    let parts = version_parts(version);
    quote!(Version::new(#parts))
}

pub fn option(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// Tokens cannot hold a comment, so this is a doc line that `print` turns into one.
pub fn safety_comment(reason: &str) -> TokenStream {
    let line = format!(" SAFETY: {reason}");
    quote!(#[doc = #line])
}

pub fn print(pieces: impl IntoIterator<Item = TokenStream>) -> Result<String> {
    print_with_banner(BANNER, pieces)
}

/// One file, with a blank line between the pieces.
pub(crate) fn print_with_banner(
    banner: &str,
    pieces: impl IntoIterator<Item = TokenStream>,
) -> Result<String> {
    let mut text = banner.to_owned();
    for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
        let file = syn::parse2(piece)
            .map_err(|cause| Error::new(format!("emitted invalid Rust: {cause}")))?;
        text.push('\n');
        for line in prettyplease::unparse(&file).split_inclusive('\n') {
            match line.trim_start().starts_with("/// SAFETY:") {
                true => text += &line.replacen('/', "", 1),
                false => text += line,
            }
        }
    }
    Ok(text)
}
