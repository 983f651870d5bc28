#![doc = include_str!("../README.md")]

mod bindings;
mod builder;
mod cache;
mod compile;
mod context;
mod define;
mod driver;
mod error;
mod hint;
mod options;
mod program;
mod raw_options;
mod report;
mod run;
mod signature;
mod source;

pub use builder::ProgramBuilder;
pub use cache::{Cache, CacheEntry};
pub use context::Context;
pub use define::DefineValue;
pub use error::Error;
/// Devices, their capabilities, and the raw bindings.
pub use opencl_caps as caps;
pub use options::{BuildOption, BuildOptions};
pub use program::Program;
pub use report::{DeviceBuild, Origin, Reason};
pub use run::{Argument, Buffer, Event, Image, Kernel, Launch, Local, Mapping, NullBuffer};
pub use run::{HostMemory, Pinned, Placement, Queue, RawArgument, Sampler, Times, Transfer};
pub use signature::Parameter;

/// What generated kernel bindings use. Not part of the API, but it only grows.
#[doc(hidden)]
pub mod __private {
    pub use bytemuck;

    pub use crate::bindings::{Interface, KernelInterface, Padding};
}

/// Puts sources and their headers into the executable, for [`ProgramBuilder::embedded`].
///
/// The folder is relative to the Rust file, as for [`include_bytes!`]. Name every header too.
///
/// ```
/// const KERNELS: &[(&str, &[u8])] = opencl_program::embed!("../examples", ["saxpy.cl"]);
/// ```
#[macro_export]
macro_rules! embed {
    ($folder:literal, [$($name:literal),+ $(,)?]) => {
        &[$(($name, ::core::include_bytes!(::core::concat!($folder, "/", $name)) as &[u8])),+]
    };
}
