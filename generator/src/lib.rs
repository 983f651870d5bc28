#![doc = include_str!("../README.md")]
// The model also holds what only this repository's own outputs read.
#![cfg_attr(not(feature = "_xtask"), allow(dead_code))]

mod builder;
mod c;
mod emit;
mod error;
#[cfg(feature = "_headers")]
mod headers;
#[cfg(feature = "_xtask")]
mod import;
mod model;
mod output;
#[cfg(feature = "_xtask")]
mod regenerate;
mod spec;

pub use builder::Generator;
pub use error::Error;

/// What `cargo xtask` runs. Not part of the API: it may change in any release.
#[cfg(feature = "_xtask")]
#[doc(hidden)]
pub mod xtask {
    #[cfg(feature = "_headers")]
    pub use crate::headers::{import_header, verify};
    pub use crate::import::import;
    pub use crate::regenerate::{check, regenerate};
}
