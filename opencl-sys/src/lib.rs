#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "dynamic")]
extern crate std;

#[rustfmt::skip]
mod generated;
#[cfg(feature = "dynamic")]
mod library;
mod table;

pub use generated::*;
#[cfg(feature = "dynamic")]
pub use library::{Library, LoadError};
pub use table::{ExtensionFunctions, MissingFunction};
