//! What the doctor asks of a child, and what the child reports back, as a line of JSON each.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::report::{Driver, Problem, Step};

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

/// All that a child has found so far. It sends this before each step, so the last that arrives
/// places a crash or a hang.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Findings {
    pub(super) step: Step,
    /// The indices of the platform, and of its device, that the step is about.
    pub(super) place: Option<(usize, Option<usize>)>,
    /// The file that opened.
    pub(super) opened: Option<OsString>,
    pub(super) is_driver: bool,
    pub(super) loader_description: Option<String>,
    pub(super) driver: Driver,
    /// Why the child did not end in the ordinary way. The doctor adds this, and the output.
    pub(super) accident: Option<Problem>,
}

impl Findings {
    /// Adds a problem, with the device that was being tried.
    pub(super) fn blame(&mut self, problem: Problem) {
        let device = self.place.and_then(|(_, device): (usize, Option<usize>)| {
            Some(self.driver.platforms.last()?.devices.get(device?)?.name.clone())
        });
        self.driver.problems.push(Problem { device, ..problem });
    }
}
