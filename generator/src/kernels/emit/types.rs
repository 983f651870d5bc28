//! Structs, unions, enums, typedefs and constants.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::emitter::{Emitter, docs};
use crate::emit::{ident, safety_comment};
use crate::kernels::model::{Constant, Field, Number, Packing, Record, Shape, Type};
use crate::kernels::names::{Namespace, VARIANTS};

/// What goes beside the other types, and what goes into the module of functions.
type Parts = (TokenStream, TokenStream);

impl Emitter<'_> {
    pub(super) fn constant(&self, constant: &Constant, name: &Ident) -> TokenStream {
        let docs = docs(&constant.comment, &format!("`{}` in the source.", constant.name));
        let of = self.rust_type(&constant.of, &quote!(), false);
        let value = match constant.value {
            Number::Integer(value) => Literal::i128_unsuffixed(value).into_token_stream(),
            Number::Float(value) if value.is_finite() => {
                Literal::f32_unsuffixed(value).into_token_stream()
            }
            Number::Double(value) if value.is_finite() => {
                Literal::f64_unsuffixed(value).into_token_stream()
            }
            Number::Float(value) => not_finite(&of, value.into()),
            Number::Double(value) => not_finite(&of, value),
        };
        let value =
            if let Type::Item(_) = constant.of { quote!(#of(#value)) } else { quote!(#value) };
        quote!(#docs pub const #name: #of = #value;)
    }

    pub(super) fn item(&self, index: usize) -> Parts {
        let (item, Some(name)) = (&self.model.items[index], &self.item_names[index]) else {
            return Parts::default();
        };
        let spelling = item.spelling.as_deref().unwrap_or(&item.name);
        let docs = docs(&item.comment, &format!("`{spelling}` in the source."));
        let (definition, methods) = match &item.shape {
            Shape::Typedef(target) => {
                let target = self.rust_type(target, &quote!(), false);
                return (quote!(#docs pub type #name = #target;), quote!());
            }
            Shape::Enum(integer) => {
                let integer = ident(integer.rust);
                let head = quote!(#[repr(transparent)] #[derive(Eq, Hash)] pub struct #name);
                (quote!(#head(pub #integer);), quote!())
            }
            Shape::Record(record) if record.is_union => self.union(name, record, item.size),
            Shape::Record(record) => self.structure(name, record, item.size),
        };
        let size = Literal::usize_unsuffixed(item.size);
        let reason = safety_comment("its fields are `Pod`, and explicit padding leaves no gap.");
        let methods = quote! {
            #methods
            const _: () = assert!(::core::mem::size_of::<super::#name>() == #size);
            #reason
            unsafe impl private::bytemuck::Zeroable for super::#name {}
            #reason
            unsafe impl private::bytemuck::Pod for super::#name {}
            impl ::core::default::Default for super::#name {
                fn default() -> Self {
                    private::bytemuck::Zeroable::zeroed()
                }
            }
        };
        (quote!(#docs #[derive(Clone, Copy, Debug, PartialEq)] #definition), methods)
    }

    fn structure(&self, name: &Ident, record: &Record, size: usize) -> Parts {
        let is_packed = record.packing == Packing::Packed;
        let mut names = Namespace::reserving(&VARIANTS);
        let fields = Vec::from_iter(record.fields.iter().map(|one| names.claim(label(one))));
        let (mut members, mut paddings, mut end) = (Vec::new(), Vec::new(), 0);
        let mut pad = |bytes: usize, members: &mut Vec<TokenStream>| {
            if bytes > 0 {
                let field = names.claim(&format!("_padding_{}", paddings.len()));
                let bytes = Literal::usize_unsuffixed(bytes);
                let padding = quote!(::opencl_program::__private::Padding<#bytes>);
                members.push(quote!(#[doc(hidden)] pub #field: #padding));
                paddings.push(field);
            }
        };
        for (field, name) in record.fields.iter().zip(&fields) {
            pad(field.offset - end, &mut members);
            let docs = docs(&field.comment, &format!("At offset {}.", field.offset));
            let of = self.rust_type(&field.of, &quote!(), is_packed);
            members.push(quote!(#docs pub #name: #of));
            end = field.offset + self.model.size(&field.of);
        }
        pad(size - end, &mut members);

        let types =
            record.fields.iter().map(|one| self.rust_type(&one.of, &quote!(super::), is_packed));
        let offsets = record.fields.iter().map(|field| Literal::usize_unsuffixed(field.offset));
        let methods = quote! {
            impl super::#name {
                /// From its fields, in their order.
                pub const fn new(#(#fields: #types),*) -> Self {
                    Self { #(#fields,)* #(#paddings: private::Padding::ZERO,)* }
                }
            }
            #(const _: () = assert!(::core::mem::offset_of!(super::#name, #fields) == #offsets);)*
        };
        let repr = repr(record);
        (quote!(#repr pub struct #name { #(#members,)* }), methods)
    }

    /// As bytes, since a Rust union may leave some of its own undefined.
    fn union(&self, name: &Ident, record: &Record, size: usize) -> Parts {
        let (repr, size) = (repr(record), Literal::usize_unsuffixed(size));
        let mut names = Namespace::reserving(&[]);
        let getters = Vec::from_iter(record.fields.iter().map(|one| names.claim(label(one))));
        let accessors = record.fields.iter().zip(getters).map(|(field, get)| {
            let docs =
                docs(&field.comment, &format!("Its bytes as the member `{}`.", label(field)));
            let make = names.claim(&format_ident!("from_{}", get).to_string());
            let of = self.rust_type(&field.of, &quote!(super::), false);
            let length = Literal::usize_unsuffixed(self.model.size(&field.of));
            quote! {
                #docs
                pub fn #get(&self) -> #of {
                    private::bytemuck::pod_read_unaligned(&self.bytes[..#length])
                }
                /// With this member, and zeros after it.
                pub fn #make(value: #of) -> Self {
                    let mut bytes = [0; #size];
                    bytes[..#length].copy_from_slice(private::bytemuck::bytes_of(&value));
                    Self { bytes }
                }
            }
        });
        let methods = quote!(impl super::#name { #(#accessors)* });
        (quote!(#repr pub struct #name { bytes: [u8; #size] }), methods)
    }
}

fn not_finite(of: &TokenStream, value: f64) -> TokenStream {
    match value {
        f64::INFINITY => quote!(#of::INFINITY),
        f64::NEG_INFINITY => quote!(#of::NEG_INFINITY),
        _ => quote!(#of::NAN),
    }
}

fn label(field: &Field) -> &str {
    if field.name.is_empty() { "anonymous" } else { &field.name }
}

fn repr(record: &Record) -> TokenStream {
    let alignment = Literal::usize_unsuffixed(record.alignment);
    match record.packing {
        Packing::Natural => quote!(#[repr(C)]),
        Packing::Aligned => quote!(#[repr(C, align(#alignment))]),
        Packing::Packed => quote!(#[repr(C, packed)]),
    }
}
