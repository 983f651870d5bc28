//! A snapshot, with the keys that make the driver misbehave.

use std::collections::HashMap;

use serde::Deserialize;

/// The whole file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Script {
    /// Answers `clGetICDLoaderInfoOCLICD`.
    pub loader: Option<Object>,
    /// Fails `clGetPlatformIDs`.
    pub platforms_failure: Option<Reply>,
    /// The platforms.
    pub platforms: Vec<Object>,
    /// Lists a null platform first.
    pub null_platform: bool,
    /// Functions that get an address and crash when called.
    pub stubs: Vec<String>,
    /// Starts slowly, and shows no device to a thread that arrives meanwhile.
    pub racy_start: bool,
}

/// A loader, platform or device.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    /// By query, such as `0x102B`.
    pub info: HashMap<String, Reply>,
    /// A platform's devices.
    pub devices: Vec<Object>,
    /// Fails `clGetDeviceIDs`.
    pub devices_failure: Option<Reply>,
    /// The count that `clGetDeviceIDs` claims.
    pub device_count: Option<u32>,
    /// A device's handle, in place of a real address. No loader can follow it.
    pub handle: Option<usize>,
}

/// The answer to one query.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// Its bytes.
    pub hex: String,
    /// Texts to return pointers to; `null` for a null pointer.
    pub strings: Option<Vec<Option<String>>>,
    /// The status of every call.
    pub error: Option<i32>,
    /// The status of a call that passes a buffer.
    pub fetch_error: Option<i32>,
    /// The size that every call reports, even a failed one.
    pub claims_size: Option<usize>,
    /// The size that a call with a buffer reports.
    pub fetch_claims_size: Option<usize>,
    /// Never writes a size.
    pub silent_size: bool,
    /// Cannot be sized, and fills whatever buffer it gets.
    pub elastic: bool,
    /// Kills the process.
    pub crash: bool,
}
