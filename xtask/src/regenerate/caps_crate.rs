//! `opencl-caps/src/generated`: capability flags, features, queries and their types.

use std::collections::BTreeMap;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::generator::code::{ident, option, print, version};
use crate::generator::overlay::RuleSpec;
use crate::generator::queries::{self, Paths};
use crate::generator::{Model, Result, Text, docs};

pub(super) fn files(model: &Model) -> Result<BTreeMap<String, String>> {
    let (extensions, flags) = flags(model);
    let count = Literal::usize_unsuffixed(extensions.len());
    let newtypes = [quote!(
        use crate::__private as private;
    )]
    .into_iter()
    .chain(queries::newtypes(model));
    let mut files = BTreeMap::from([
        ("platform_capabilities.rs".to_owned(), print(capabilities("Platform", &flags))?),
        ("device_capabilities.rs".to_owned(), print(capabilities("Device", &flags))?),
        ("features.rs".to_owned(), print(features(model))?),
        ("values.rs".to_owned(), print(newtypes)?),
    ]);
    let mut modules = Vec::new();
    for (c_type, scope) in &model.scopes {
        files.insert(format!("{}.rs", scope.module), print(scope_module(model, c_type))?);
        modules.push(ident(&scope.module));
    }
    let root = [
        quote!(#![allow(deprecated, non_snake_case, non_upper_case_globals)]),
        quote! {
            mod device_capabilities;
            mod features;
            mod platform_capabilities;
            mod values;
            #(pub mod #modules;)*
        },
        quote! {
            pub(crate) use features::FEATURES;
            pub use values::*;
        },
        quote! {
            /// Sorted. An extension's flag is the bit at its index.
            pub(crate) const KNOWN_EXTENSIONS: &[&str; #count] = &[#(#extensions),*];
        },
    ];
    files.insert("mod.rs".to_owned(), print(root)?);
    Ok(files)
}

/// The names that drivers report, sorted, and an accessor for each version and extension.
fn flags(model: &Model) -> (Vec<&str>, Vec<TokenStream>) {
    let extensions = model.providers.values().filter(|provider| provider.version.is_none());
    let mut reported: Vec<&str> =
        extensions.map(|extension| extension.reported_as.as_str()).collect();
    reported.sort_unstable();
    reported.dedup();
    let accessors = model.providers.iter().map(|(name, provider)| {
        let (method, body) = match provider.version {
            Some(core) => {
                let at_least = version(core);
                let method = format!("opencl_{}_{}", core.major, core.minor);
                (method, quote!(self.version() >= #at_least))
            }
            None => {
                let index =
                    reported.partition_point(|other| *other < provider.reported_as.as_str());
                let index = Literal::usize_unsuffixed(index);
                (name.clone(), quote!(self.reported.extensions.flag(#index)))
            }
        };
        let docs = docs::of_flag(provider);
        let (method, warning) = (ident(&method), docs::removal_warning(&provider.notes));
        quote!(#docs #warning #[inline] pub fn #method(&self) -> bool { #body })
    });
    let accessors = accessors.collect();
    (reported, accessors)
}

fn capabilities(owner: &str, flags: &[TokenStream]) -> Vec<TokenStream> {
    let name = ident(&format!("{owner}Capabilities"));
    vec![quote!(use crate::{#name, Version};), quote!(impl #name { #(#flags)* })]
}

fn features(model: &Model) -> Vec<TokenStream> {
    let constants = model.features.iter().enumerate().map(|(index, (name, feature))| {
        let docs =
            docs::attributes(&[feature.doc.0.clone(), format!("`{name}` in a requirement.")]);
        let (name, index) = (ident(&name.to_uppercase()), Literal::usize_unsuffixed(index));
        quote!(#docs pub const #name: Self = Self { index: #index };)
    });
    let rows = model.features.iter().map(|(name, feature)| {
        let needs = feature.needs.as_ref().map(|needs| ident(&needs.get_ref().to_uppercase()));
        let needs = option(needs.map(|needs| quote!(Feature::#needs)));
        let rules = feature.any.iter().map(|rule| self::rule(model, rule));
        let denied_by = option(feature.denied_by.as_ref().map(|name| info(model, name)));
        quote!(FeatureRules { name: #name, needs: #needs, denied_by: #denied_by, any: &[#(#rules),*] })
    });
    vec![
        quote! {
            use crate::feature::{FeatureRules, Rule};
            use crate::{Feature, Version};
        },
        quote!(impl Feature { #(#constants)* }),
        quote!(pub(crate) static FEATURES: &[FeatureRules] = &[#(#rows),*];),
    ]
}

fn info(model: &Model, query: &Text) -> TokenStream {
    let query = &model.queries[query.get_ref()];
    let (module, name) = (ident(&model.scopes[&query.scope].module), ident(&query.short_name));
    quote!(super::#module::#name.info)
}

fn rule(model: &Model, rule: &RuleSpec) -> TokenStream {
    let query =
        rule.query.as_ref().map(|name| info(model, name)).map(|info| quote!(query: Some(#info)));
    let fields = [
        rule.from.map(version).map(|from| quote!(from: Some(#from))),
        rule.before.map(version).map(|before| quote!(before: Some(#before))),
        rule.platform.then(|| quote!(by_platform_version: true)),
        rule.extension.as_ref().map(Text::get_ref).map(|name| quote!(extension: Some(#name))),
        query,
        rule.equals.as_ref().map(|text| quote!(equals: Some(#text))),
    ];
    let fields = fields.iter().flatten();
    quote!(Rule { #(#fields,)* ..Rule::ALWAYS })
}

fn scope_module(model: &Model, c_type: &str) -> Vec<TokenStream> {
    let paths = Paths { caps: quote!(crate), handles: quote!(crate::sys) };
    let summary = format!(" Typed queries for `{}`.", model.scopes[c_type].function);
    let mut listed: Vec<_> =
        model.queries.iter().filter(|(_, query)| query.scope == c_type).collect();
    listed.sort_by_key(|(name, _)| {
        (model.constants[*name].definition.value.to_integer(), name.len())
    });
    let rows = listed.iter().map(|(constant, query)| {
        let name = ident(&query.short_name);
        let name_since = option(model.first_version(&model.constants[*constant]).map(version));
        quote!((#name.info, #name_since))
    });
    let header = [
        quote!(#![doc = #summary]),
        queries::preamble(model, c_type, &paths),
        quote! {
            /// Marks a query as one of this module.
            #[derive(Debug)]
            pub enum Scope {}
        },
    ];
    let table = quote! {
        impl crate::__private::Listed for Scope {
            const ALL: &'static [(&'static Info, Option<Version>)] = &[#(#rows),*];
        }
    };
    header.into_iter().chain(queries::of_scope(model, c_type, &paths)).chain([table]).collect()
}
