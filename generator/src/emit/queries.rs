//! Typed queries and the flag and enum types that they return.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::code::{ident, integer, option, safety_comment, version};
use super::{docs, ffi};
use crate::model::{Element, Model, Newtype, Query, Reply, Value};
use crate::spec::Decoder;

/// Code that uses these has `opencl_caps::__private` in scope as `private`.
pub fn newtypes(model: &Model) -> Vec<TokenStream> {
    let own = model.values.iter().filter_map(|(c_type, value)| match value {
        Value::Newtype(newtype) if !newtype.external => Some(self::newtype(model, c_type, newtype)),
        _ => None,
    });
    own.collect()
}

fn newtype(model: &Model, c_type: &str, newtype: &Newtype) -> TokenStream {
    let Newtype { is_flags, prefix, .. } = newtype;
    let (name, raw) = (ident(&newtype.name), ident(newtype.scalar.rust));
    let (summary, methods) = match is_flags {
        true => {
            (format!("A set of `{c_type}` bits. Unknown ones are kept."), quote!(flags_methods))
        }
        false => (format!("A `{c_type}`. An unknown value is kept."), quote!(enum_methods)),
    };
    let docs = docs::attributes(&[newtype.doc.clone().unwrap_or_default(), summary]);
    let (constants, names): (Vec<TokenStream>, Vec<TokenStream>) = (newtype.members.iter())
        .map(|(short, constant)| {
            let item = &model.constants[constant];
            let docs = docs::of_item(model, item, Some(&format!("`{constant}`.")));
            let (short, value) =
                (ident(short), integer(item.definition.value.to_integer().unwrap_or(0)));
            (quote!(#docs pub const #short: Self = Self(#value);), quote!((#constant, #value)))
        })
        .unzip();
    quote! {
        #docs
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct #name(#raw);
        impl #name { #(#constants)* }
        impl private::Named for #name {
            const NAMES: &'static private::Names = &private::Names {
                number: <#raw as private::Numeric>::NUMBER,
                is_flags: #is_flags,
                prefix: #prefix,
                members: &[#(#names),*],
            };
        }
        private::#methods!(#name, #raw);
    }
}

/// Where the generated code finds things.
pub struct Paths {
    pub caps: TokenStream,
    /// The module that has every handle type.
    pub handles: TokenStream,
}

/// The constants of one scope. Their module defines `Scope` or imports it.
pub fn of_scope(model: &Model, scope: &str, paths: &Paths) -> Vec<TokenStream> {
    let queries = model.queries.iter().filter(|(_, query)| query.scope == scope);
    queries.map(|(name, query)| self::query(model, name, query, paths)).collect()
}

pub fn preamble(model: &Model, scope: &str, paths: &Paths) -> TokenStream {
    let (caps, function) = (&paths.caps, &model.scopes[scope].function);
    quote! {
        #[allow(unused_imports)]
        use #caps::{Query, Version, __private::{Fixed, Info, Shape, decode}};
        const _BASE: Info = Info::of_function(#function);
    }
}

fn element_type(model: &Model, element: &Element, paths: &Paths) -> TokenStream {
    let Paths { caps, handles } = paths;
    match element {
        Element::Number(scalar) => {
            let rust = ident(scalar.rust);
            quote!(#rust)
        }
        Element::Handle(c_type) => {
            let handle = ffi::named_type(c_type);
            quote!(#handles::#handle)
        }
        Element::Newtype(c_type) => match &model.values[c_type] {
            Value::Newtype(Newtype { name, external, .. }) => {
                let name = ident(name);
                if *external { quote!(#caps::#name) } else { quote!(super::#name) }
            }
            Value::Written(decoder) => element_type(model, &Element::Written(*decoder), paths),
        },
        Element::Written(Decoder::Bool) => quote!(bool),
        Element::Written(Decoder::Version) => quote!(Version),
        Element::Written(Decoder::PciTopology) => quote!(Option<#caps::PciAddress>),
        Element::Written(named_as_its_type) => {
            let name = ident(&format!("{named_as_its_type:?}"));
            quote!(#caps::#name)
        }
    }
}

fn query(model: &Model, constant: &str, query: &Query, paths: &Paths) -> TokenStream {
    let of = |element: &Element| -> (TokenStream, TokenStream) {
        let rust = element_type(model, element, paths);
        (quote!(<#rust as Fixed>::ELEMENT), rust)
    };
    let (shape, rust, decoder) = match &query.reply {
        Reply::One(element) => {
            let (element, rust) = of(element);
            (quote!(One(#element)), rust, quote!(one))
        }
        Reply::Array(scalar, length) => {
            let ((element, rust), length) =
                (of(&Element::Number(*scalar)), Literal::usize_unsuffixed(*length));
            (quote!(Array(#element, #length)), quote!([#rust; #length]), quote!(array))
        }
        Reply::List(element) => {
            let (element, rust) = of(element);
            (quote!(List(#element)), quote!(Vec<#rust>), quote!(list))
        }
        Reply::ZeroTerminated(element) => {
            let (element, rust) = of(element);
            (quote!(ZeroTerminated(#element)), quote!(Vec<#rust>), quote!(zero_terminated))
        }
        Reply::Text => (quote!(Text), quote!(String), quote!(text)),
        Reply::Log => (quote!(Log), quote!(String), quote!(log)),
        Reply::Words => (quote!(Words), quote!(Vec<String>), quote!(words)),
        Reply::Names => (quote!(Names), quote!(Vec<String>), quote!(names)),
        Reply::StringPointers => (quote!(StringPointers), quote!(Vec<String>), quote!(strings)),
    };
    let extensions = query.extensions.iter().map(|(name, revision)| {
        let revision = option(revision.map(version));
        quote!((#name, #revision))
    });
    let optional_fields = [
        query.since.map(version).map(|since| quote!(since: Some(#since))),
        (!query.extensions.is_empty()).then(|| quote!(extensions: &[#(#extensions),*])),
        query.unit.as_ref().map(|unit| quote!(unit: Some(#unit))),
        query.valid_if.as_deref().map(ident).map(|name| quote!(valid_if: Some(#name.__info()))),
        (query.offer > 0)
            .then(|| Literal::u8_unsuffixed(query.offer))
            .map(|offer| quote!(offer: #offer)),
    ];
    let optional_fields = optional_fields.iter().flatten();

    let item = &model.constants[constant];
    let unit = query.unit.as_ref().map(|unit| format!(", in {unit}")).unwrap_or_default();
    let summary = format!("{} `{constant}`{unit}.", query.doc.as_deref().unwrap_or_default());
    let docs = docs::of_item(model, item, Some(&summary.trim().to_owned()));
    let (name, id) =
        (ident(&query.short_name), integer(item.definition.value.to_integer().unwrap_or(0)));
    let safety = safety_comment("the shape is the one that the spec gives this query.");
    quote! {
        #docs
        pub const #name: Query<Scope, #rust> = {
            #safety
            unsafe {
                Query::new(
                    &Info { name: #constant, id: #id, shape: Shape::#shape, #(#optional_fields,)* .._BASE },
                    decode::#decoder,
                )
            }
        };
    }
}
