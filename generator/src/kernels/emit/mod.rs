//! The Rust module. Functions are in an inner module, where no constant or tuple struct of the
//! source can be mistaken for a parameter.

mod emitter;
mod launches;
mod types;

use std::path::PathBuf;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use self::emitter::Emitter;
use super::checks::{self, Check};
use super::model::{Model, Shape, Type};
use super::names::{Namespace, PRIMITIVES};
use super::request::{Input, Kernels};
use super::sources::Sources;
use crate::emit::{doc_attributes, print_with_banner};
use crate::error::Result;

const BANNER: &str = "// @generated from OpenCL C by opencl-caps-generator. Do not edit.\n";

/// The module's own items, and the tool that its attributes name.
const OWN_NAMES: [&str; 5] = ["builder", "kernel", "functions", "generated_kernels", "rustfmt"];

pub(super) fn module(options: &Kernels, model: &Model, sources: &Sources) -> Result<String> {
    // One namespace for all, since a tuple struct is both a type and a value.
    let mut names = Namespace::reserving(&[&PRIMITIVES[..], &OWN_NAMES].concat());
    let item_names = model.items.iter().map(|item| match &item.shape {
        Shape::Typedef(target)
            if matches!(model.resolve(target), Type::Scalar(one) if one.rust == item.name) =>
        {
            None
        }
        _ => Some(names.claim(&item.name)),
    });
    let emitter = Emitter { model, item_names: item_names.collect() };
    let (definitions, methods): (Vec<TokenStream>, Vec<TokenStream>) =
        (0..model.items.len()).map(|index| emitter.item(index)).unzip();
    let (functions, launchers) = emitter.kernels(&mut names);
    let constants = Vec::from_iter(
        model.constants.iter().map(|one| emitter.constant(one, &names.claim(&one.name))),
    );
    let (interface, builder) = (emitter.interface(), builder(options, sources)?);
    let (docs, requirement, needs) =
        (module_docs(model), names.claim("requirement"), &model.requirement);
    let module = quote! {
        #[allow(unreachable_pub, unused_imports)]
        #[doc(inline)]
        pub use self::generated_kernels::*;

        #docs
        #[rustfmt::skip]
        #[allow(dead_code, non_camel_case_types, non_snake_case, non_upper_case_globals)]
        #[allow(unreachable_pub, unused_imports, clippy::all, clippy::pedantic, clippy::nursery)]
        pub mod generated_kernels {
            pub use self::functions::*;
            #(#constants)*
            #(#definitions)*

            mod functions {
                use ::opencl_program::__private as private;
                use ::opencl_program::{BuildOption, Context, Error, Program, ProgramBuilder};
                #builder
                /// What a device must meet to build the program and launch its kernels, with the
                /// stand-ins for the defines that are chosen at run time.
                pub fn #requirement() -> ::opencl_program::caps::Requirement {
                    #needs.parse().expect("the generator writes only requirements that parse")
                }
                #(#functions)*
                #(#methods)*
                mod interface { #interface }
            }

            /// A type for each kernel, with its launches.
            pub mod kernel { #(#launchers)* }
        }
    };
    print_with_banner(BANNER, [module])
}

fn module_docs(model: &Model) -> TokenStream {
    let mut lines = vec!["Bindings for a program in OpenCL C.".to_owned()];
    if !model.left_out.is_empty() {
        lines.push("These names of the sources are left out.".to_owned());
    }
    for (reason, names) in &model.left_out {
        let names = names.join("`, `").replace(|c: char| !c.is_ascii() || c.is_control(), "_");
        lines.push(format!("{reason}: `{names}`"));
    }
    let paragraphs = lines.into_iter().map(|line| doc_attributes(&[line]));
    paragraphs.reduce(|all, next| quote!(#all #[doc = ""] #next)).unwrap_or_default()
}

fn builder(options: &Kernels, sources: &Sources) -> Result<TokenStream> {
    let mut files = Vec::new();
    for (path, text) in &sources.files {
        let (name, text) = (sources.name(path)?, Literal::byte_string(text));
        files.push(quote!((#name, #text)));
    }
    let mut calls = TokenStream::new();
    options.headers.iter().for_each(|text| calls.extend(quote!(.header(#text))));
    for input in &options.inputs {
        calls.extend(match input {
            Input::File(path) => sources.name(path).map(|name| quote!(.embedded(files, #name)))?,
            Input::Text { name, text } => quote!(.named_text(#name, #text)),
        });
    }
    if !options.inputs.iter().any(|input| matches!(input, Input::File(_))) {
        // Only a source that is embedded brings the headers with it.
        files.push(quote!(("<headers>", b"")));
        calls.extend(quote!(.embedded(files, "<headers>")));
    }
    let here = sources.texts_include_from_here.then(PathBuf::new);
    for folder in options.include_dirs.iter().chain(&here) {
        let name = sources.name(folder)?;
        calls.extend(quote!(.include_dir(#name)));
    }
    for (name, value) in &options.defines {
        let value = &value.0;
        calls.extend(quote!(.define(#name, #value)));
    }
    if let Some((major, minor)) = options.language_version {
        let version = quote!(::opencl_program::caps::Version::new(#major, #minor, 0));
        calls.extend(quote!(.option(BuildOption::LanguageVersion(#version))));
    }
    for text in &options.options {
        calls.extend(quote!(.option(BuildOption::Raw(#text.into()))));
    }
    if sources.has_computed_include {
        // All that it can reach is embedded, so the program may be cached.
        calls.extend(quote!(.inputs([""; 0])));
    }
    Ok(quote! {
        /// A builder with the sources, their headers and the defines. Its `build` fails with
        /// `Error::Bindings` if a device reads a type or constant otherwise than this module has it.
        pub fn builder(context: &Context) -> ProgramBuilder {
            let files: &[(&str, &[u8])] = &[#(#files),*];
            interface::INTERFACE.builder(context) #calls
        }
    })
}

impl Emitter<'_> {
    fn interface(&self) -> TokenStream {
        let list = |checks: &Vec<Check>| -> TokenStream {
            let checks = checks.iter().map(|Check { complaint, code }| quote!((#complaint, #code)));
            quote!(&[#(#checks),*])
        };
        let model = self.model;
        let of_items = Vec::from_iter((0..model.items.len()).map(|at| checks::of_item(model, at)));
        let of_kernels =
            Vec::from_iter(model.kernels.iter().map(|one| checks::of_kernel(model, one)));
        let mut constants = Vec::from_iter(model.constants.iter().map(checks::of_constant));
        constants.push(checks::without_macros(model, of_items.iter().chain(&of_kernels).flatten()));
        let (constants, items) = (list(&constants), of_items.iter().map(list));
        let kernels = model.kernels.iter().zip(&of_kernels).map(|(kernel, checks)| {
            let parameters = kernel.parameters.iter().map(|one| self.as_reported(one));
            let items = checks::items_of(model, kernel).into_iter().map(Literal::usize_unsuffixed);
            let (name, checks) = (&kernel.name, list(checks));
            let delicate = kernel.parameters.iter().filter(|one| model.is_delicate_value(one));
            let delicate = delicate.map(|one| &one.name);
            let lists = quote!(&[#(#parameters),*], &[#(#delicate),*], &[#(#items),*]);
            quote!(KernelInterface::new(#name, #lists, #checks))
        });
        quote! {
            use ::opencl_program::__private::{Interface, KernelInterface};
            pub(super) static INTERFACE: Interface =
                Interface::new(#constants, &[#(#items),*], &[#(#kernels),*]);
        }
    }
}
