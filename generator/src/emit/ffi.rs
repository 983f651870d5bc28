//! Types, constants, macros and function pointer types, under their C names.

use std::collections::HashMap;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::code::{ident, integer, safety_comment};
use super::docs;
use crate::c::{CType, Declaration, Expression, Number, PointerWidth, Scalar, Signature};
use crate::model::{Constant, Formula, Item, Macro, Model, TypeDefinition, field_name};

/// The items of each version or extension; under `None`, those of neither.
pub fn by_owner(model: &Model) -> HashMap<Option<&str>, Vec<TokenStream>> {
    let mut items: HashMap<Option<&str>, Vec<TokenStream>> = HashMap::new();
    for (name, item) in model.types.iter().filter(|(_, item)| !item.external) {
        items.entry(item.owner()).or_default().push(type_definition(model, name, item));
    }
    for (name, item) in model.constants.iter().filter(|(_, item)| !item.external) {
        items.entry(item.owner()).or_default().push(constant(model, name, item));
    }
    for (name, item) in &model.macros {
        items.entry(item.owner()).or_default().push(function_macro(model, name, item));
    }
    for (name, item) in &model.functions {
        let docs = docs::of_item(
            model,
            item,
            Some(&format!("A pointer to `{}`.", item.definition.symbol)),
        );
        let (alias, signature) =
            (ident(&format!("{name}_fn")), signature(model, &item.definition.signature));
        let alias = quote!(#docs pub type #alias = unsafe extern "system" fn #signature;);
        items.entry(item.owner()).or_default().push(alias);
    }
    items
}

pub fn named_type(name: &str) -> TokenStream {
    let name = ident(Scalar::from_c_name(name).map_or(name, |scalar| scalar.rust));
    quote!(#name)
}

pub fn rust_type(model: &Model, c_type: &CType) -> TokenStream {
    match c_type {
        CType::Void => quote!(c_void),
        CType::Named(name) => named_type(name),
        CType::Pointer { pointee, to_const } => {
            let pointee = rust_type(model, pointee);
            if *to_const { quote!(*const #pointee) } else { quote!(*mut #pointee) }
        }
        CType::Array { element, length } => {
            let element = rust_type(model, element);
            let length = length.as_ref().and_then(|length: &Expression| model.array_length(length));
            let length = Literal::usize_unsuffixed(length.unwrap_or(0));
            quote!([#element; #length])
        }
        CType::Callback(callback) => {
            let signature = signature(model, callback);
            quote!(Option<unsafe extern "system" fn #signature>)
        }
    }
}

/// Parameters in their parentheses, and the result.
pub fn signature(model: &Model, signature: &Signature) -> TokenStream {
    let params = signature.params.iter().map(|param| {
        let name = param.name.as_ref().map_or_else(|| ident("_"), |name| ident(&field_name(name)));
        let rust_type = rust_type(model, &param.c_type);
        quote!(#name: #rust_type)
    });
    let returns = (signature.returns != CType::Void)
        .then(|| rust_type(model, &signature.returns))
        .into_iter();
    quote!((#(#params),*) #(-> #returns)*)
}

fn opaque(docs: &TokenStream, name: &str) -> TokenStream {
    let name = ident(name);
    quote! {
        #docs
        #[repr(C)]
        pub struct #name {
            _bytes: [u8; 0],
            _not_send_sync_or_unpin: core::marker::PhantomData<(*mut u8, core::marker::PhantomPinned)>,
        }
    }
}

fn type_definition(model: &Model, c_name: &str, item: &Item<TypeDefinition>) -> TokenStream {
    let (name, docs) = (ident(c_name), docs::of_item(model, item, None));
    let fields = |fields: &[Declaration]| -> TokenStream {
        let fields = fields.iter().map(|field| {
            let docs = docs::attributes(&[format!("`{field}` in C.")]);
            let name = ident(&field_name(field.name.as_deref().unwrap_or("_")));
            let rust_type = rust_type(model, &field.c_type);
            quote!(#docs pub #name: #rust_type)
        });
        quote!(#(#fields),*)
    };
    let safety = safety_comment("zero is a valid number, pointer and optional callback.");
    let zeroed = quote! {
        impl core::default::Default for #name {
            #[inline]
            fn default() -> Self {
                #safety
                unsafe { core::mem::zeroed() }
            }
        }
    };
    match &item.definition {
        TypeDefinition::Alias(target) => {
            let target = rust_type(model, target);
            quote!(#docs pub type #name = #target;)
        }
        TypeDefinition::Handle(pointee) => {
            let summary = format!("What a `{c_name}` points to.");
            let opaque = opaque(&docs::of_item(model, item, Some(&summary)), pointee);
            let pointee = ident(pointee);
            quote!(#opaque #docs pub type #name = *mut #pointee;)
        }
        TypeDefinition::Opaque => opaque(&docs, c_name),
        TypeDefinition::Struct(members) => {
            let fields = fields(members);
            quote!(#docs #[repr(C)] #[derive(Clone, Copy, Debug)] pub struct #name { #fields } #zeroed)
        }
        TypeDefinition::Union(members) => {
            let fields = fields(members);
            quote! {
                #docs #[repr(C)] #[derive(Clone, Copy)] pub union #name { #fields }
                #zeroed
                impl core::fmt::Debug for #name {
                    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.debug_struct(#c_name).finish_non_exhaustive()
                    }
                }
            }
        }
    }
}

fn number(value: Number, scalar: Scalar) -> TokenStream {
    let (float, rust) = (value.to_f64(), ident(scalar.rust));
    match value.to_integer() {
        Some(value) if !scalar.is_float() => integer(value),
        _ if float.is_nan() => quote!(#rust::NAN),
        _ if float == f64::INFINITY => quote!(#rust::INFINITY),
        _ if float == f64::NEG_INFINITY => quote!(#rust::NEG_INFINITY),
        _ => {
            let is_single = scalar.bits(PointerWidth::Wide) == 32;
            // Unlike a `Literal`, `Debug` writes very large and small numbers with an exponent.
            let digits =
                if is_single { format!("{:?}", float as f32) } else { format!("{float:?}") };
            digits.parse().unwrap_or_default()
        }
    }
}

fn constant(model: &Model, name: &str, item: &Item<Constant>) -> TokenStream {
    let Constant { c_type, scalar, value, narrow_value, .. } = &item.definition;
    let docs =
        docs::of_item(model, item, model.queries.get(name).and_then(|query| query.doc.as_ref()));
    let (name, c_type, wide) = (ident(name), named_type(c_type), number(*value, *scalar));
    match narrow_value.map(|narrow| number(narrow, *scalar)) {
        None => quote!(#docs pub const #name: #c_type = #wide;),
        Some(narrow) => quote! {
            #docs #[cfg(target_pointer_width = "64")] pub const #name: #c_type = #wide;
            #docs #[cfg(not(target_pointer_width = "64"))] pub const #name: #c_type = #narrow;
        },
    }
}

fn function_macro(model: &Model, name: &str, item: &Item<Macro>) -> TokenStream {
    let (name, docs) = (ident(name), docs::of_item(model, item, None));
    let c_type = named_type(&item.definition.c_type);
    let params = item.definition.params.iter().map(|param| ident(param));
    let body = formula(&item.definition.body, &c_type);
    quote!(#docs #[inline] pub const fn #name(#(#params: #c_type),*) -> #c_type { #body })
}

fn formula(body: &Formula, c_type: &TokenStream) -> TokenStream {
    let grouped = |part: &Formula| -> TokenStream {
        let tokens = formula(part, c_type);
        if matches!(part, Formula::Binary(..)) { quote!((#tokens)) } else { tokens }
    };
    match body {
        Formula::Number(value) => integer(*value),
        Formula::Parameter(name) => {
            let name = ident(name);
            quote!(#name)
        }
        Formula::Not(inner) => {
            let inner = grouped(inner);
            quote!(!#inner)
        }
        // Unsigned arithmetic wraps in C, and would panic in Rust.
        Formula::Binary(left, operator @ ("+" | "-" | "*"), right) => {
            let method = ident(match *operator {
                "+" => "wrapping_add",
                "-" => "wrapping_sub",
                _ => "wrapping_mul",
            });
            let (left, right) = (formula(left, c_type), formula(right, c_type));
            quote!(#c_type::#method(#left, #right))
        }
        Formula::Binary(left, operator, right) => {
            let operator: TokenStream = operator.parse().unwrap_or_default();
            let (left, right) = (grouped(left), grouped(right));
            quote!(#left #operator #right)
        }
    }
}

/// The lints that C's names and shapes would trip.
pub fn allowed_lints() -> TokenStream {
    quote!(allow(
        deprecated,
        non_camel_case_types,
        non_snake_case,
        non_upper_case_globals,
        clippy::approx_constant,
        clippy::upper_case_acronyms
    ))
}
