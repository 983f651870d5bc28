//! Keeps drivers' binaries on disk.

mod disk;
mod entry;
mod folder;
mod host_cpu;
mod key;
mod store;
#[cfg(test)]
mod tests;

pub use folder::{Cache, CacheEntry};
pub(crate) use key::{Recipe, variable_that_may_read_files};
pub(crate) use store::Store;
