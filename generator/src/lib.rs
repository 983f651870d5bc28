#![doc = include_str!("../README.md")]
// The model also holds what only this repository's own outputs read.
#![cfg_attr(not(feature = "_xtask"), allow(dead_code))]

mod builder;
mod c;
#[cfg(any(feature = "_headers", feature = "kernels"))]
mod clang;
mod emit;
mod error;
#[cfg(feature = "_headers")]
mod headers;
#[cfg(feature = "_xtask")]
mod import;
#[cfg(feature = "kernels")]
mod kernels;
mod model;
mod output;
#[cfg(feature = "_xtask")]
mod regenerate;
mod spec;

pub use builder::Generator;
pub use error::Error;
#[cfg(feature = "kernels")]
pub use kernels::{DefineValue, Kernels};

/// What `cargo xtask` runs. Not part of the API: it may change in any release.
#[cfg(feature = "_xtask")]
#[doc(hidden)]
pub mod xtask {
    #[cfg(feature = "_headers")]
    pub use crate::headers::{import_header, verify};
    pub use crate::import::import;
    pub use crate::regenerate::{check, regenerate};
}
