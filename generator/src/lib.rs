#![doc = include_str!("../README.md")]

mod builder;
#[doc(hidden)]
mod c;
#[cfg(feature = "kernels")]
#[doc(hidden)]
mod clang;
#[doc(hidden)]
mod emit;
mod error;
#[cfg(feature = "kernels")]
mod kernels;
#[doc(hidden)]
mod model;
mod output;
#[doc(hidden)]
mod spec;

pub use builder::Generator;
pub use error::Error;
#[cfg(feature = "kernels")]
pub use kernels::{Answer, DefineValue, Judgement, Kernels, Needs, Remark, Verdict};

/// What this repository's `xtask` builds on. Not part of the API: it may change in any release.
#[doc(hidden)]
pub mod __xtask {
    #[cfg(feature = "kernels")]
    pub use crate::clang::*;
    pub use crate::{c::*, emit::*, error::*, model::*, output::*, spec::*};
}
