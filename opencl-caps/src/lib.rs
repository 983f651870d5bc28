#![cfg_attr(feature = "select", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "select"), doc = "What OpenCL devices support. Start at [`OpenCl`].")]

// Each group of modules builds only on those above it; `docs/architecture.md` has the exceptions.

mod error;
mod text;
mod version;

#[rustfmt::skip]
mod generated;
mod query;

mod enumerate;
mod extensions;
#[cfg(feature = "snapshot")]
mod recording;

mod reported;
mod source;

mod checked_source;

mod feature;
mod value;

mod capabilities;

mod platform;

mod device;

mod opencl;
#[cfg(feature = "select")]
mod requirement;

#[cfg(feature = "select")]
mod select;
#[cfg(feature = "snapshot")]
mod snapshot;

pub use capabilities::{DeviceCapabilities, PlatformCapabilities};
pub use device::Device;
pub use error::{Error, ErrorCode};
pub use feature::Feature;
pub use generated::*;
pub use opencl::{LoaderInfo, OpenCl};
/// The raw bindings.
pub use opencl_caps_sys as sys;
pub use platform::Platform;
pub use query::Query;
pub use query::named::Names;
pub use query::records::{
    DotProductAcceleration, ImageFormat, NameVersion, PciAddress, QueueFamily, Uuid,
};
#[cfg(feature = "select")]
pub use requirement::{Finding, Outcome, ParseRequirementError, Requirement, Verdict};
#[cfg(feature = "snapshot")]
pub use snapshot::Snapshot;
pub use value::{QueryValue, Value};
pub use version::{ParseVersionError, Version};

/// What the generator's output uses. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::query::named::{Named, Names};
    pub use crate::query::shape::{Element, Fixed, Layout, Number, Numeric, Shape};
    pub use crate::query::{Info, Listed, decode};
    pub use crate::{__enum_methods as enum_methods, __flags_methods as flags_methods};
}

/// Text for people, shared with `opencl-program`. Not part of the API.
#[doc(hidden)]
pub mod __text {
    pub use crate::text::{Printable, printable_lines};
    #[cfg(feature = "select")]
    pub use crate::text::{binary_size, nearest};
}

/// For this package's own command, which is always of the same release. It may change freely.
#[doc(hidden)]
pub mod __command {
    pub use crate::capabilities::{DeviceLists, platform_extensions};
    #[cfg(feature = "snapshot")]
    pub use crate::{recording::Origin, snapshot::for_command::*};
    #[cfg(feature = "select")]
    pub use crate::{requirement::names_in, select::DeviceIndex, select::Selection};
}
