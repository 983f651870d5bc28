#![cfg_attr(feature = "dynamic", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "dynamic"), doc = "Raw OpenCL bindings, under their C names.")]
#![no_std]

#[cfg(feature = "checked")]
extern crate alloc;
#[cfg(feature = "dynamic")]
extern crate std;

#[cfg(feature = "checked")]
pub mod checked;
#[rustfmt::skip]
mod generated;
#[cfg(feature = "dynamic")]
mod library;
mod table;

pub use generated::*;
#[cfg(feature = "dynamic")]
pub use library::{Library, LoadError};
pub use table::{ExtensionFunctions, MissingFunction};
