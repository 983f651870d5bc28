//! The commands that work on `specs/`. Each returns a report for a person.

mod folder;
#[cfg(feature = "headers")]
mod headers;
mod import;
mod regenerate;
mod spec_writer;

use opencl_caps_generator::__xtask as generator;

#[cfg(feature = "headers")]
pub use headers::{Headers, import_header};
pub use import::{ImportOptions, import};
pub use regenerate::{check, regenerate};
