//! For each kernel, a function that takes it from a program and a type with its launches.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::emitter::{Emitter, docs};
use crate::emit::safety_comment;
use crate::kernels::model::{Kernel, Parameter, Takes, Type};
use crate::kernels::names::{Namespace, VARIANTS};
use crate::model::camel_case;

impl Emitter<'_> {
    /// The functions, whose names join `names`, and the types.
    pub(super) fn kernels(&self, names: &mut Namespace) -> (Vec<TokenStream>, Vec<TokenStream>) {
        let mut type_names = Namespace::reserving(&[]);
        let kernels = self.model.kernels.iter().enumerate().map(|(index, kernel)| {
            let function = names.claim(&kernel.name);
            // With the prefix that `camel_case` drops, a kernel keeps one of its own.
            let name = type_names.claim(&camel_case(&format!("cl_{}", kernel.name)));
            let docs = docs(&kernel.comment, &format!("The kernel `{}`.", kernel.name));
            let (index, launches) =
                (Literal::usize_unsuffixed(index), self.launches(kernel, &docs));
            let function = quote! {
                #docs
                ///
                /// # Errors
                ///
                /// The program is not from this module's `builder`, or lacks the kernel.
                pub fn #function(program: &Program) -> Result<super::kernel::#name, Error> {
                    let kernel = interface::INTERFACE.kernel(program, #index)?;
                    Result::Ok(super::kernel::#name { kernel })
                }
            };
            let launcher = quote! {
                #docs
                #[derive(Debug)]
                pub struct #name { pub(super) kernel: ::opencl_program::Kernel }

                impl #name {
                    #launches
                    /// The kernel without its types, for queries and for null or raw arguments.
                    pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                        &self.kernel
                    }
                }
            };
            (function, launcher)
        });
        kernels.unzip()
    }

    fn launches(&self, kernel: &Kernel, docs: &TokenStream) -> TokenStream {
        let mut names = Namespace::reserving(&VARIANTS);
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for parameter in &kernel.parameters {
            let (name, (of, is_reference)) = (names.claim(&parameter.name), self.taken(parameter));
            parameters.push(quote!(#name: #of));
            arguments.push(if is_reference { quote!(#name) } else { quote!(&#name) });
        }
        let [queue, global, group, launch]: [Ident; 4] =
            ["queue", "global_size", "group_size", "launch"].map(|name| names.claim(name));
        let (sizes, done) = (quote!(&[usize]), quote!(()));
        let forms = [
            ("launch", "Waits until it has ended", vec![(&global, &sizes)], &done),
            (
                "launch_in_groups",
                "Runs it in work-groups of a size, and waits",
                vec![(&global, &sizes), (&group, &sizes)],
                &done,
            ),
            ("enqueue", "Returns at once, and makes no event", vec![(&global, &sizes)], &done),
            (
                "enqueue_with",
                "Returns an event at once, and takes groups, an offset or events to wait for",
                vec![(&launch, &quote!(&::opencl_program::Launch<'_>))],
                &quote!(::opencl_program::Event),
            ),
        ]
        .map(|(method, summary, shape, result)| {
            let (shape, shape_types): (Vec<&Ident>, Vec<&TokenStream>) = shape.into_iter().unzip();
            let summary = format!(" {summary}.");
            let contract = format!(" As for [`opencl_program::Queue::{method}`].");
            let reason = safety_comment("the caller's promise is the same.");
            let method = crate::emit::ident(method);
            quote! {
                #[doc = #summary]
                ///
                #docs
                ///
                /// # Safety
                ///
                #[doc = #contract]
                pub unsafe fn #method(
                    &self,
                    #queue: &::opencl_program::Queue,
                    #(#shape: #shape_types,)*
                    #(#parameters),*
                ) -> ::core::result::Result<#result, ::opencl_program::Error> {
                    #reason
                    unsafe { #queue.#method(&self.kernel, #(#shape,)* &[#(#arguments),*]) }
                }
            }
        });
        quote!(#(#forms)*)
    }

    /// The Rust type, and whether that is a reference.
    fn taken(&self, parameter: &Parameter) -> (TokenStream, bool) {
        let any = quote!(impl ::opencl_program::__private::bytemuck::Pod);
        let rust_type = |of: &Type| self.rust_type(of, &quote!(super::), false);
        match &parameter.takes {
            Takes::Value(of) => (rust_type(of), false),
            Takes::Pointer(of) => {
                let element = of.as_ref().map_or(any, rust_type);
                match parameter.space {
                    "local" => (quote!(::opencl_program::Local<#element>), false),
                    _ => (quote!(&::opencl_program::Buffer<#element>), true),
                }
            }
            Takes::Image { dimensions } => {
                let dimensions = Literal::usize_unsuffixed(*dimensions);
                (quote!(&::opencl_program::Image<#any, #dimensions>), true)
            }
            Takes::Sampler => (quote!(&::opencl_program::Sampler), true),
            Takes::Raw => (quote!(::opencl_program::RawArgument<'_>), false),
        }
    }

    /// Its name, address space and type as drivers report them; the type is empty where they differ.
    pub(super) fn as_reported(&self, parameter: &Parameter) -> TokenStream {
        let written = match &parameter.takes {
            Takes::Value(Type::Item(index)) | Takes::Pointer(Some(Type::Item(index))) => {
                Some(self.model.items[*index].name.clone())
            }
            Takes::Value(of) | Takes::Pointer(Some(of @ (Type::Scalar(_) | Type::Vector(..)))) => {
                self.model.spelling(of)
            }
            _ => None,
        };
        let (name, space, written) =
            (&parameter.name, parameter.space, written.unwrap_or_default());
        quote!((#name, #space, #written))
    }
}
