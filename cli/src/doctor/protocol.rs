//! What the doctor asks of a child, and what the child reports back, as a line of JSON each.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::report::{Problem, Step};

#[derive(Clone, Deserialize, Serialize)]
pub(super) enum Job {
    /// Open the system's library, with its drivers hidden from it where that can be done.
    DescribeLoader,
    /// List platforms and devices as any program would.
    StartAllDrivers,
    TryDriver(Trial),
    /// Only see whether the library of this name opens.
    Open(OsString),
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Trial {
    /// `None` for the library that programs open.
    pub(super) library: Option<OsString>,
    pub(super) is_for_khronos_loader: bool,
    /// The platform and device to begin with. Earlier children have dealt with those before.
    pub(super) first: (usize, usize),
}

impl Job {
    pub(super) fn to_argument(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub(super) fn from_argument(text: &str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(text)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) enum Event {
    /// Sent before the step, so that a crash or a hang can be placed.
    Begins(Step),
    Opened {
        path: OsString,
    },
    IsDriver,
    LoaderDescription(String),
    /// The events that follow are about this platform.
    AtPlatform(usize),
    Platform {
        name: String,
        version: String,
    },
    HasDevices,
    DeviceNames(Vec<String>),
    /// The events that follow are about this device of the platform.
    AtDevice(usize),
    DeviceWorks,
    Warning(String),
    Failed(Problem),
}
