//! One file for a user's crate to `include!`: all that its own specs add to `opencl-caps`.

use proc_macro2::TokenStream;
use quote::quote;

use super::code::{ident, print};
use super::queries::{self, Paths};
use super::{checked, docs, ffi, tables};
use crate::error::Result;
use crate::model::Model;

pub(crate) fn file(model: &Model, with_checked_forms: bool) -> Result<String> {
    let mut items = ffi::by_owner(model);
    let mut pieces = items.remove(&None).unwrap_or_default();
    for (name, provider) in &model.providers {
        pieces.extend(items.remove(&Some(name.as_str())).unwrap_or_default());
        pieces.extend(tables::of_extension(model, name, provider));
    }
    pieces.extend(queries::newtypes(model));
    pieces.extend(model.scopes.keys().filter_map(|scope| scope_module(model, scope)));
    pieces.push(flags(model));
    if with_checked_forms {
        pieces.push(quote!(
            use ::opencl_caps::sys::checked as __checked;
        ));
        let tables = checked::tables_of_extensions(model);
        pieces.extend(tables.map(|(name, keys)| checked::table(model, &name, keys)));
    }
    let lints = ffi::allowed_lints();
    print([quote! {
        #[allow(unused_imports)]
        pub use self::generated_opencl::*;

        #[#lints]
        #[allow(dead_code, unreachable_pub, unused_imports)]
        mod generated_opencl {
            use ::core::ffi::{CStr, c_char, c_long, c_ulong, c_void};
            use ::opencl_caps::{__private as private, sys::*};
            #(#pieces)*
        }
    }])
}

fn scope_module(model: &Model, scope: &str) -> Option<TokenStream> {
    let paths = Paths { caps: quote!(::opencl_caps), handles: quote!(super) };
    let queries = queries::of_scope(model, scope, &paths);
    let (module, preamble) =
        (ident(&model.scopes[scope].module), queries::preamble(model, scope, &paths));
    let docs =
        docs::attributes(&[format!("Typed queries for `{}`.", model.scopes[scope].function)]);
    let marker = match model.scopes[scope].core_module.as_deref().map(ident) {
        Some(core_module) => quote!(use ::opencl_caps::#core_module::Scope;),
        None => quote! {
            /// Marks a query as one of this module.
            #[derive(Debug)]
            pub enum Scope {}
        },
    };
    (!queries.is_empty()).then(|| {
        quote! {
            #docs
            pub mod #module {
                #marker
                #preamble
                #(#queries)*
            }
        }
    })
}

fn flags(model: &Model) -> TokenStream {
    let extensions = model.providers.iter().filter(|(_, provider)| provider.version.is_none());
    let (declarations, methods): (Vec<TokenStream>, Vec<TokenStream>) = extensions
        .map(|(name, provider)| {
            let (method, reported_as) = (ident(name), &provider.reported_as);
            let docs = docs::of_flag(provider);
            (
                quote!(#docs fn #method(&self) -> bool;),
                quote!(fn #method(&self) -> bool { self.has(#reported_as) }),
            )
        })
        .unzip();
    quote! {
        /// A flag for each extension of these specs.
        pub trait ExtensionFlags { #(#declarations)* }
        impl ExtensionFlags for ::opencl_caps::PlatformCapabilities { #(#methods)* }
        impl ExtensionFlags for ::opencl_caps::DeviceCapabilities { #(#methods)* }
    }
}
