#![cfg_attr(feature = "select", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "select"), doc = "What OpenCL devices support. Start at [`OpenCl`].")]

// Users compile this crate in every clean build, and a chain of iterator adapters costs several
// times what a loop does. A rarely used function is `#[inline]`, so that only its callers compile it.
// `cargo xtask bench builds` measures the result.

mod capabilities;
mod device;
mod enumerate;
mod error;
mod extensions;
mod feature;
#[rustfmt::skip]
mod generated;
mod opencl;
mod platform;
mod query;
#[cfg(feature = "select")]
mod requirement;
#[cfg(feature = "snapshot")]
mod snapshot;
mod text;
mod version;

pub use device::Device;
pub use error::{Error, ErrorCode};
pub use feature::Feature;
pub use generated::*;
pub use opencl::{LoaderInfo, OpenCl};
/// The raw bindings.
pub use opencl_caps_sys as sys;
pub use platform::Platform;
pub use query::Query;
pub use query::records::{DotProductAcceleration, NameVersion, PciAddress, QueueFamily, Uuid};
#[cfg(feature = "select")]
pub use requirement::{Finding, Outcome, ParseRequirementError, Requirement, Verdict};
#[cfg(feature = "snapshot")]
pub use snapshot::Snapshot;
pub use version::{ParseVersionError, Version};

/// For generated code and this project's own crates and commands. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::query::decode;
    pub use crate::query::named::{Named, Names};
    pub use crate::query::shape::{Element, Fixed, Layout, Number, Numeric, Shape};
    #[cfg(feature = "select")]
    pub use crate::query::value::{Value, device_values, platform_values};
    pub use crate::query::{Info, Listed};
    pub use crate::text::{Printable, printable_lines};
    #[cfg(feature = "select")]
    pub use crate::text::{binary_size, nearest};
    pub use crate::{__enum_methods as enum_methods, __flags_methods as flags_methods};
}
