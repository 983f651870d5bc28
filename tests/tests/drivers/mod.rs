//! Tests on real drivers. `cargo xtask test` installs one at a time and runs the modules that
//! are named for it.

#[macro_use]
#[path = "../support/raw_kernel.rs"]
mod raw_kernel;

mod bindings;
// Debian's clinfo is a Linux program.
#[cfg(unix)]
mod clinfo;
mod examples;
mod machine;
#[cfg(unix)]
mod reports;
