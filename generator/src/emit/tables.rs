//! Function tables: private fields, a loader, and an accessor for each function.

use std::collections::BTreeMap;
use std::ffi::CString;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::code::{self, ident, option, safety_comment};
use super::docs;
use crate::model::{Model, Provider, camel_case};
use crate::spec::Version;

fn packed(version: Version) -> TokenStream {
    let parts = code::version_parts(version);
    quote!(CL_MAKE_VERSION(#parts))
}

/// The struct and its methods. `functions` are keys of the model.
pub fn table(
    model: &Model,
    name: &Ident,
    docs: &TokenStream,
    functions: &[String],
) -> Vec<TokenStream> {
    let fields: Vec<Ident> = functions.iter().map(|function| ident(function)).collect();
    let pointers: Vec<Ident> =
        functions.iter().map(|function| ident(&format!("{function}_fn"))).collect();
    let symbols = functions.iter().map(|function| {
        Literal::c_string(
            &CString::new(model.functions[function].definition.symbol.as_str()).unwrap_or_default(),
        )
    });
    let mut by_version: BTreeMap<Version, Vec<&Ident>> = BTreeMap::new();
    let mut accessors = Vec::new();
    for ((function, field), pointer) in functions.iter().zip(&fields).zip(&pointers) {
        let item = &model.functions[function];
        let mut origins: Vec<String> = item.owner().map(docs::title).into_iter().collect();
        if let Some(version) =
            model.first_version(item).filter(|version| (version.major, version.minor) > (1, 0))
        {
            by_version.entry(version).or_default().push(field);
            origins.push(version.title());
        }
        origins.dedup();
        let (docs, origin) =
            (docs::of_item(model, item, None), origins.join(" and ").replace('`', ""));
        accessors.push(quote! {
            #docs
            #[inline]
            pub fn #field(&self) -> Result<#pointer, MissingFunction> {
                self.#field.ok_or(MissingFunction::new(#function, #origin))
            }
        });
    }
    let limits = by_version.iter().map(|(version, fields)| {
        let version = packed(*version);
        quote!(if version < #version { #(self.#fields = None;)* })
    });
    let receiver =
        if by_version.is_empty() { quote!(self, _version) } else { quote!(mut self, version) };
    let safety =
        safety_comment("null becomes `None`, and the caller vouches for any other address.");
    vec![
        quote! {
            #docs
            #[derive(Clone, Copy, Default)]
            pub struct #name { #(#fields: Option<#pointers>),* }
        },
        quote! {
            impl #name {
                /// Asks `resolve` for the address of each function, by name.
                ///
                /// # Safety
                ///
                /// Each address is null, or that of the named function and stays valid.
                #[allow(clippy::missing_transmute_annotations)]
                pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
                    #safety
                    unsafe { Self { #(#fields: core::mem::transmute(resolve(#symbols))),* } }
                }

                /// Drops the functions that need a later OpenCL than `version`.
                #[inline]
                #[must_use]
                pub fn limited_to(#receiver: cl_version) -> Self {
                    #(#limits)*
                    self
                }

                #(#accessors)*
            }
        },
        {
            let label = name.to_string();
            quote! {
                impl core::fmt::Debug for #name {
                    #[inline]
                    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.debug_struct(#label).finish_non_exhaustive()
                    }
                }
            }
        },
    ]
}

pub(super) fn name_of(extension: &str) -> Ident {
    ident(&format!("{}Functions", camel_case(extension)))
}

/// Nothing for a core version, or for an extension without functions.
pub fn of_extension(model: &Model, extension: &str, provider: &Provider) -> Vec<TokenStream> {
    if provider.version.is_some() || provider.functions.is_empty() {
        return Vec::new();
    }
    let name = name_of(extension);
    let sentences =
        [vec![format!("The functions of `{extension}`.")], docs::provider_sentences(provider)]
            .concat();
    let (docs, warning) = (docs::attributes(&sentences), docs::removal_warning(&provider.notes));
    let mut pieces = table(model, &name, &quote!(#docs #warning), &provider.functions);
    let (reported_as, exported) = (&provider.reported_as, provider.exported);
    let revisions = option(provider.compatible.map(|(first, last)| {
        let (first, last) = (packed(first), packed(last));
        quote!((#first, #last))
    }));
    let safety = safety_comment("the caller's promise is the one that `load` asks for.");
    pieces.push(quote! {
        impl ExtensionFunctions for #name {
            const NAME: &'static str = #reported_as;
            const REVISIONS: Option<(cl_version, cl_version)> = #revisions;
            const EXPORTED: bool = #exported;

            unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
                #safety
                unsafe { Self::load(resolve) }
            }

            #[inline]
            fn limited_to(self, version: cl_version) -> Self {
                Self::limited_to(self, version)
            }
        }
    });
    pieces
}
