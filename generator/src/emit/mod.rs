//! Stage three: Rust source from a model. No emitter names an extension.

pub mod checked;
pub mod code;
pub(crate) mod consumer;
pub mod docs;
pub mod ffi;
pub mod queries;
pub mod tables;

#[cfg(feature = "kernels")]
pub(crate) use code::{ident, print_with_banner, safety_comment};
#[cfg(feature = "kernels")]
pub(crate) use docs::attributes as doc_attributes;
