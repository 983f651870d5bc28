//! Stage three: Rust source from a model. No emitter names an extension.

#[cfg(feature = "_xtask")]
pub(crate) mod caps_crate;
mod code;
pub(crate) mod consumer;
#[cfg(feature = "_xtask")]
pub(crate) mod core_symbols;
mod docs;
mod ffi;
mod queries;
#[cfg(feature = "_xtask")]
mod symbol_table;
#[cfg(feature = "_xtask")]
pub(crate) mod sys_crate;
mod tables;

#[cfg(feature = "kernels")]
pub(crate) use code::{ident, print_with_banner, safety_comment};
#[cfg(feature = "kernels")]
pub(crate) use docs::attributes as doc_attributes;
