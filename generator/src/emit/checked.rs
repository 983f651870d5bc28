//! The checked form of each function of a table. `opencl_caps_sys::checked` has the logic.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::code::{ident, safety_comment};
use super::docs;
use super::ffi::rust_type;
use crate::c::CType;
use crate::model::{Form, Function, Model, Role, field_name, is_text_or_bytes};

/// Each table with the keys of its functions.
pub fn tables_of_extensions(model: &Model) -> impl Iterator<Item = (Ident, &[String])> {
    let with_functions = model
        .providers
        .iter()
        .filter(|(_, one)| one.version.is_none() && !one.functions.is_empty());
    with_functions.map(|(name, one)| (super::tables::name_of(name), &one.functions[..]))
}

/// The code expects the module `checked` under the name `__checked`.
pub fn table(model: &Model, table: &Ident, functions: &[String]) -> TokenStream {
    let name = format_ident!("Checked{table}");
    let docs =
        docs::attributes(&[format!("The functions of `{table}` with slices, texts and results.")]);
    let methods = functions.iter().map(|function| method(model, function));
    quote! {
        #docs
        ///
        /// # Safety
        ///
        /// Each method asks of its handles, raw pointers and values what OpenCL asks of them. Memory
        /// that a command uses after the call has returned must stay valid until it has ended.
        #[derive(Clone, Copy, Debug)]
        pub struct #name<'a>(&'a #table);

        impl #table {
            /// The same functions in their checked form.
            #[inline]
            pub fn checked(&self) -> #name<'_> {
                #name(self)
            }
        }

        #[allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::type_complexity)]
        impl #name<'_> { #(#methods)* }
    }
}

/// The names of a function's parameters.
pub fn names(function: &Function) -> Vec<Ident> {
    let name = |(at, name): (usize, &Option<String>)| match name {
        Some(name) => ident(&field_name(name)),
        None => format_ident!("__argument_{at}"),
    };
    function.signature.params.iter().map(|param| &param.name).enumerate().map(name).collect()
}

#[derive(Default)]
struct Method {
    parameters: Vec<TokenStream>,
    /// These see the caller's lists, which the `pointers` then hide.
    counts: TokenStream,
    pointers: TokenStream,
    /// Each with its type.
    results: Vec<(TokenStream, TokenStream)>,
}

fn method(model: &Model, key: &str) -> TokenStream {
    let (item, name) = (&model.functions[key], ident(key));
    let (function, names) = (&item.definition, names(&item.definition));
    let mut method = Method::default();
    let arguments =
        Vec::from_iter((0..names.len()).map(|at| method.add(model, function, &names, at)));
    let safety =
        safety_comment("the lists have their counts, and the caller vouches for the rest.");
    let call = quote!(unsafe { __function(#(#arguments),*) });
    let position = |role: Role| function.roles.iter().position(|own| *own == role);
    let returned = (quote!(__returned), rust_type(model, &function.signature.returns));
    let body = match (position(Role::Reply), position(Role::Status), &function.signature.returns) {
        (Some(first), ..) => {
            let (three, element) = (&names[first..first + 3], pointee(function, first + 1));
            let (fetch, element) = match element {
                CType::Void => (quote!(bytes), quote!(u8)),
                other => (quote!(list), rust_type(model, other)),
            };
            method.results.insert(0, (quote!(__returned), quote!(__checked::Vec<#element>)));
            quote!(let __returned = unsafe { __call.#fetch(|#(#three),*| __function(#(#arguments),*)) }?;)
        }
        (_, Some(status), CType::Void) => {
            let status = &names[status];
            quote!(#call; __call.status(#status)?;)
        }
        (_, Some(status), returns) => {
            let status = &names[status];
            let check = if model.is_pointer(returns) {
                quote!(made(#status, __returned as _))
            } else {
                quote!(status(#status))
            };
            method.results.insert(0, returned);
            quote!(let __returned = #call; __call.#check?;)
        }
        (.., CType::Void) => quote!(#call;),
        (.., CType::Named(status)) if status == "cl_int" => {
            quote!(let __status = #call; __call.status(__status)?;)
        }
        (.., returns) => {
            let check = model.is_pointer(returns).then(|| quote!(__call.found(__returned as _)?;));
            method.results.insert(0, returned);
            quote!(let __returned = #call; #check)
        }
    };
    let Method { parameters, counts, pointers, results } = method;
    let (values, types): (Vec<TokenStream>, Vec<TokenStream>) = results.into_iter().unzip();
    let [values, types] = [values, types]
        .map(|all| if all.len() == 1 { quote!(#(#all)*) } else { quote!((#(#all),*)) });
    let docs = docs::of_item(model, item, None);
    quote! {
        #docs
        #[inline]
        pub unsafe fn #name(&self, #(#parameters),*) -> Result<#types, __checked::CallError> {
            let (__call, __function) = (__checked::Call(#key), self.0.#name()?);
            #counts
            #pointers
            #safety
            #body
            Ok(#values)
        }
    }
}

fn pointee(function: &Function, at: usize) -> &CType {
    match &function.signature.params[at].c_type {
        CType::Pointer { pointee, .. } => pointee,
        other => other,
    }
}

impl Method {
    /// Returns the argument for the raw function.
    fn add(
        &mut self,
        model: &Model,
        function: &Function,
        names: &[Ident],
        at: usize,
    ) -> TokenStream {
        let (name, own) = (&names[at], &function.signature.params[at].c_type);
        let element = rust_type(model, pointee(function, at));
        match function.roles[at] {
            Role::Raw => {
                let of = rust_type(model, own);
                self.parameters.push(quote!(#name: #of));
            }
            Role::Count => {
                let lengths =
                    function.roles.iter().zip(names).filter_map(|(role, list)| match role {
                        Role::Given { form, .. } if *form != Form::List(at) => None,
                        Role::Given { is_optional: true, .. } => {
                            Some(quote!(#list.as_ref().map(|list| list.len())))
                        }
                        Role::Given { .. } => Some(quote!(Some(#list.len()))),
                        _ => None,
                    });
                self.counts.extend(quote!(let #name = __call.count(&[#(#lengths),*])?;));
            }
            Role::Lengths(list) => {
                let list = &names[list];
                self.counts.extend(quote!(let #name = __checked::lengths(#list);));
                return quote!(__checked::start(&#name));
            }
            role @ (Role::Output | Role::Status) => {
                self.pointers.extend(quote!(let mut #name: #element = Default::default();));
                self.results.extend((role == Role::Output).then(|| (quote!(#name), element)));
                return quote!(&raw mut #name);
            }
            Role::Reply | Role::RestOfReply => {}
            Role::Given { form, is_optional } => {
                return self.given(model, own, name, form, is_optional);
            }
        }
        quote!(#name)
    }

    fn given(
        &mut self,
        model: &Model,
        own: &CType,
        name: &Ident,
        form: Form,
        is_optional: bool,
    ) -> TokenStream {
        let CType::Pointer { pointee, to_const } = own else { return quote!(#name) };
        let element = if **pointee == CType::Void { quote!(u8) } else { rust_type(model, pointee) };
        let (reference, suffix) = if *to_const { (quote!(&), "") } else { (quote!(&mut), "_mut") };
        let helper = |name: &str| -> TokenStream {
            let name = format_ident!("{name}{suffix}");
            quote!(__checked::#name)
        };
        let (start, one) = (helper("start"), helper("one"));
        let value = if is_optional { quote!(#name) } else { quote!(Some(#name)) };
        let list = if is_optional { quote!(#name.unwrap_or_default()) } else { quote!(#name) };
        let (of, argument) = match form {
            Form::Text => (quote!(&CStr), quote!(__checked::text(#value))),
            Form::One => (quote!(#reference #element), quote!(#one(#value))),
            Form::Array(length) => {
                let length = Literal::usize_unsuffixed(length);
                (quote!(#reference [#element; #length]), quote!(#one(#value).cast()))
            }
            Form::Properties => {
                self.pointers.extend(quote!(let mut #name = __checked::terminated(#name);));
                (quote!(&[#element]), quote!(__checked::start_mut(&mut #name)))
            }
            Form::List(_) if is_text_or_bytes(pointee) => {
                let is_text = element.to_string().contains("c_char");
                self.pointers.extend(quote!(let mut #name = __checked::starts(#list);));
                (
                    if is_text { quote!(&[&CStr]) } else { quote!(&[&[u8]]) },
                    quote!(__checked::start_mut(&mut #name).cast()),
                )
            }
            Form::List(_) if **pointee == CType::Void => {
                (quote!(#reference [u8]), quote!(#start(#list).cast()))
            }
            Form::List(_) => (quote!(#reference [#element]), quote!(#start(#list))),
        };
        self.parameters.push(if is_optional {
            quote!(#name: Option<#of>)
        } else {
            quote!(#name: #of)
        });
        argument
    }
}
