//! `opencl-sys/src/generated`: one file for each version and extension.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::quote;

use crate::generator::code::{ident, integer, print, safety_comment};
use crate::generator::{Model, PointerWidth, Result, checked, docs, ffi, tables};

const FROM_CORE_FFI: [&str; 5] = ["CStr", "c_char", "c_long", "c_ulong", "c_void"];
const WRITTEN_BY_HAND: [&str; 2] = ["ExtensionFunctions", "MissingFunction"];

fn core_functions(model: &Model) -> Vec<String> {
    let is_core = |name: &String| model.providers[name].version.is_some();
    let core = model.functions.iter().filter(|(_, item)| item.providers.iter().any(is_core));
    core.map(|(name, _)| name.clone()).collect()
}

/// Each table with the keys of its functions.
pub(super) fn all_tables(model: &Model) -> Vec<(Ident, Vec<String>)> {
    let others = checked::tables_of_extensions(model).map(|(name, keys)| (name, keys.to_vec()));
    [(ident("CoreFunctions"), core_functions(model))].into_iter().chain(others).collect()
}

fn checked_forms(model: &Model) -> Vec<TokenStream> {
    let tables = all_tables(model);
    let names = tables.iter().map(|(name, _)| name);
    let forms = tables.iter().map(|(name, keys)| checked::table(model, name, keys));
    [quote!(use crate::{checked as __checked, #(#names),*};)].into_iter().chain(forms).collect()
}

pub(super) fn files(model: &Model) -> Result<BTreeMap<String, String>> {
    let mut items = ffi::by_owner(model);
    let core_functions = core_functions(model);
    let core_docs = docs::attributes(&[
        "The functions of every OpenCL version, each of which may be missing.".to_owned(),
    ]);
    let mut modules = vec![
        (
            "core_functions".to_owned(),
            tables::table(model, &ident("CoreFunctions"), &core_docs, &core_functions),
        ),
        ("checked".to_owned(), checked_forms(model)),
        ("error_names".to_owned(), vec![error_names(model)]),
        ("linked".to_owned(), linked(model)),
        ("unrequired".to_owned(), items.remove(&None).unwrap_or_default()),
        ("vectors".to_owned(), vectors(model)),
    ];
    for (name, provider) in &model.providers {
        let mut pieces = items.remove(&Some(name.as_str())).unwrap_or_default();
        pieces.extend(tables::of_extension(model, name, provider));
        modules.push((name.to_lowercase(), pieces));
    }
    modules.retain(|(_, pieces)| !pieces.is_empty());

    let lints = ffi::allowed_lints();
    let declarations = modules.iter().map(|(name, _)| {
        let gate =
            ["checked", "linked"].contains(&name.as_str()).then(|| quote!(#[cfg(feature = #name)]));
        // A module's name would hide a type's of the same name.
        let (file, module) = (format!("{name}.rs"), ident(&format!("{name}_module")));
        quote!(#gate #[path = #file] mod #module; #gate pub use #module::*;)
    });
    let mut files = BTreeMap::from([(
        "mod.rs".to_owned(),
        print([quote!(#![#lints]), quote!(#(#declarations)*)])?,
    )]);
    for (name, pieces) in modules {
        files.insert(
            format!("{name}.rs"),
            print([imports(model, &pieces)].into_iter().chain(pieces))?,
        );
    }
    Ok(files)
}

/// Importing by name compiles much faster than a glob of the whole namespace in every file.
fn imports(model: &Model, pieces: &[TokenStream]) -> TokenStream {
    let (mut used, mut defined) = (BTreeSet::new(), HashSet::new());
    let mut pending = pieces.to_vec();
    while let Some(stream) = pending.pop() {
        let mut defines_next = false;
        for token in stream {
            let word =
                if let TokenTree::Ident(word) = &token { word.to_string() } else { String::new() };
            if let TokenTree::Group(group) = token {
                pending.push(group.stream());
            } else if defines_next {
                defined.insert(word.clone());
            }
            defines_next = matches!(word.as_str(), "type" | "struct" | "union" | "fn");
            used.insert(word);
        }
    }
    let is_ours = |name: &str| -> bool {
        model.types.contains_key(name)
            || model.vectors.contains_key(name.trim_end_matches(|c: char| c.is_ascii_digit()))
            || model.macros.contains_key(name)
            || name
                .strip_suffix("_fn")
                .is_some_and(|function| model.functions.contains_key(function))
            || WRITTEN_BY_HAND.contains(&name)
    };
    let import = |path: TokenStream, wanted: &dyn Fn(&str) -> bool| -> Option<TokenStream> {
        let names: Vec<_> = used
            .iter()
            .filter(|name| wanted(name) && !defined.contains(*name))
            .map(|name| ident(name))
            .collect();
        (!names.is_empty()).then(|| quote!(use #path::{#(#names),*};))
    };
    let from_core = import(quote!(core::ffi), &|name| FROM_CORE_FFI.contains(&name));
    let from_crate = import(quote!(crate), &is_ours);
    quote!(#from_core #from_crate)
}

fn error_names(model: &Model) -> TokenStream {
    let mut errors: Vec<_> =
        model.constants.iter().filter(|(_, item)| item.definition.is_error).collect();
    // Of two names for one code, a current one wins, and then one that Khronos defines.
    errors.sort_by_key(|(name, item)| {
        (
            item.definition.value.to_integer().map(|code| -code),
            item.notes.removed,
            !name.ends_with("_KHR"),
        )
    });
    errors.dedup_by_key(|(_, item)| item.definition.value.to_integer());
    let arms = errors.iter().filter_map(|(name, item)| {
        let code = integer(item.definition.value.to_integer()?);
        Some(quote!(#code => #name,))
    });
    quote! {
        /// The name of an error code, such as `CL_INVALID_VALUE` for -30, if a spec has one.
        pub const fn error_name(code: i32) -> Option<&'static str> {
            Some(match code { #(#arms)* _ => return None })
        }
    }
}

fn linked(model: &Model) -> Vec<TokenStream> {
    let is_exported = |name: &String| -> bool {
        model.providers[name].version.is_some() || model.providers[name].exported
    };
    let exported =
        model.functions.iter().filter(|(_, item)| item.providers.iter().any(is_exported));
    let declarations = exported.map(|(name, item)| {
        let symbol = &item.definition.symbol;
        let link_name = (symbol != name).then(|| quote!(#[link_name = #symbol]));
        let (name, docs) = (ident(name), docs::of_item(model, item, None));
        let signature = ffi::signature(model, &item.definition.signature);
        quote!(#docs #link_name pub fn #name #signature;)
    });
    // Specs may declare one symbol under two names, with two signatures.
    let has_twins = model.functions.iter().any(|(name, item)| item.definition.symbol != *name);
    let allowance = has_twins.then(|| quote!(#[allow(clashing_extern_declarations)]));
    vec![quote! {
        #allowance
        #[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
        #[cfg_attr(not(target_vendor = "apple"), link(name = "OpenCL"))]
        unsafe extern "system" { #(#declarations)* }
    }]
}

fn vectors(model: &Model) -> Vec<TokenStream> {
    let mut pieces = Vec::new();
    for (element_name, lengths) in &model.vectors {
        let element = ident(element_name);
        let element_bytes =
            model.scalar(element_name).map_or(1, |scalar| scalar.bits(PointerWidth::Wide) / 8);
        for &length in lengths {
            let name = ident(&format!("{element}{length}"));
            let layout = if length == 3 { "laid out as 4" } else { "aligned to their size" };
            let docs = docs::attributes(&[format!(
                "{length} of `{element}`, {layout}. Provided by every OpenCL version."
            )]);
            if length == 3 {
                let four = ident(&format!("{element}4"));
                pieces.push(quote! {
                    #docs
                    pub type #name = #four;
                    impl From<[#element; 3]> for #name {
                        #[inline]
                        fn from([x, y, z]: [#element; 3]) -> Self {
                            Self { s: [x, y, z, #element::default()] }
                        }
                    }
                    impl From<#name> for [#element; 3] {
                        #[inline]
                        fn from(#four { s: [x, y, z, _] }: #name) -> Self { [x, y, z] }
                    }
                });
                continue;
            }
            let alignment = Literal::u32_unsuffixed(element_bytes * u32::from(length));
            let length = Literal::u8_unsuffixed(length);
            let safety =
                safety_comment("an array of numbers that fills its alignment has no padding.");
            pieces.push(quote! {
                #docs
                #[repr(C, align(#alignment))]
                #[derive(Clone, Copy, Debug, Default, PartialEq)]
                pub struct #name {
                    /// The components.
                    pub s: [#element; #length],
                }
                impl From<[#element; #length]> for #name {
                    #[inline]
                    fn from(s: [#element; #length]) -> Self { Self { s } }
                }
                impl From<#name> for [#element; #length] {
                    #[inline]
                    fn from(vector: #name) -> Self { vector.s }
                }
                #[cfg(feature = "bytemuck")]
                #safety
                unsafe impl bytemuck::Zeroable for #name {}
                #[cfg(feature = "bytemuck")]
                #safety
                unsafe impl bytemuck::Pod for #name {}
            });
        }
    }
    pieces
}
