//! Names that the crates of release 0.1 import from `__private`. New code does not use them.

pub use crate::__text::*;
use crate::query::Info;
pub use crate::value::Value;
use crate::{Device, Error, Platform, QueryValue};

/// See [`Platform::values`].
pub fn platform_values(platform: &Platform) -> Vec<(&'static Info, Result<Value, Error>)> {
    as_pairs(platform.values())
}

/// See [`Device::values`].
pub fn device_values(device: &Device) -> Vec<(&'static Info, Result<Value, Error>)> {
    as_pairs(device.values())
}

fn as_pairs(values: Vec<QueryValue>) -> Vec<(&'static Info, Result<Value, Error>)> {
    values.into_iter().map(|one| (one.info, one.value)).collect()
}
