//! Tries one driver by itself, with as many children as it ends.

use std::fs;
use std::time::Duration;

use super::child::{self, Outcome};
use super::loader::Habits;
use super::protocol::{Event, Job, Trial};
use super::registered::{Registration, Target};
use super::remedies;
use super::report::{Cause, Device, Driver, Platform, Problem, Step};

pub(super) fn examine(registration: Registration, habits: &Habits, limit: Duration) -> Driver {
    let mut driver = Driver { source: registration.source, ..Driver::default() };
    let library = match registration.target {
        Target::Library(library) => {
            driver.library = Some(library.to_string_lossy().into_owned());
            Some(library)
        }
        Target::SystemLibrary(path) => {
            driver.library = Some(path);
            None
        }
        Target::Unusable(problem) => return Driver { problems: vec![problem], ..driver },
    };
    let mut next = Some((0, 0));
    while let Some(first) = next {
        let is_for_khronos_loader = habits.is_from_khronos;
        let trial = Trial { library: library.clone(), is_for_khronos_loader, first };
        let mut outcome = child::start(Job::TryDriver(trial), limit).wait();
        // Through a loader a driver may exit otherwise, so only the programs' library is blamed.
        match outcome.accident.take_if(|accident: &mut Problem| accident.step == Some(Step::Exit)) {
            Some(accident) if library.is_some() => driver.warnings.push(accident.message),
            accident => driver.problems.extend(accident),
        }
        next = record(outcome, &mut driver).filter(|next: &(usize, usize)| *next > first);
    }

    if !driver.has_devices && driver.problems.is_empty() {
        driver.problems.push(Problem::new(Cause::NoDevices, "It starts, and offers no device."));
    }
    let remedies = remedies::for_no_devices(&driver);
    for problem in &mut driver.problems {
        if problem.cause == Cause::NoDevices {
            problem.remedies.clone_from(&remedies);
        }
    }
    driver.works = driver.has_devices && driver.problems.is_empty();
    driver
}

pub(super) fn mark_if_double(driver: &mut Driver, earlier: &[Driver], habits: &Habits) {
    let is_same = |other: &&Driver| -> bool { other.file.is_some() && other.file == driver.file };
    let Some(first) = earlier.iter().find(is_same) else { return };
    let effect = match habits.is_from_khronos {
        true => "This loader opens it once.",
        false => "ocl-icd lists its platforms once for each .icd file, so keep only one.",
    };
    driver.is_double = true;
    driver.warnings.push(format!("{} registers the same library. {effect}", first.source));
}

/// Where a child has got to.
#[derive(Clone, Copy, Default)]
struct Place {
    platform: Option<usize>,
    device: Option<usize>,
}

impl Place {
    fn platform(self, driver: &mut Driver) -> Option<&mut Platform> {
        driver.platforms.iter_mut().find(|one: &&mut Platform| Some(one.index) == self.platform)
    }

    fn device(self, driver: &mut Driver) -> Option<&mut Device> {
        self.platform(driver)?.devices.get_mut(self.device?)
    }

    fn blame(self, mut problem: Problem, driver: &mut Driver) {
        if let Some(device) = self.device(driver) {
            device.works = false;
            problem.device = Some(device.name.clone());
        }
        driver.problems.push(problem);
    }
}

/// Returns the platform and device with which a new child has to go on.
pub(super) fn record(outcome: Outcome, driver: &mut Driver) -> Option<(usize, usize)> {
    let mut place = Place::default();
    for event in outcome.events {
        match event {
            Event::Opened { path } => driver.file = fs::canonicalize(path).ok(),
            Event::AtPlatform(index) => place = Place { platform: Some(index), device: None },
            Event::AtDevice(index) => place.device = Some(index),
            Event::Platform { name, version } => {
                if let (Some(index), None) = (place.platform, place.platform(driver)) {
                    driver.platforms.push(Platform { index, name, version, devices: Vec::new() });
                }
            }
            Event::HasDevices => driver.has_devices = true,
            Event::DeviceNames(names) => {
                if let Some(platform) = place.platform(driver) {
                    let new = names.into_iter().skip(platform.devices.len());
                    platform.devices.extend(new.map(|name: String| Device { name, works: false }));
                }
            }
            Event::DeviceWorks => {
                if let Some(device) = place.device(driver) {
                    device.works = true;
                }
            }
            Event::Failed(problem) => place.blame(problem, driver),
            Event::Warning(warning) if !driver.warnings.contains(&warning) => {
                driver.warnings.push(warning);
            }
            _ => {}
        }
    }
    // What the first child to meet an accident printed tells most.
    if driver.output.is_empty() {
        driver.output = outcome.output;
    }
    let accident = outcome.accident?;
    place.blame(accident, driver);
    let platform = place.platform?;
    Some(place.device.map_or((platform + 1, 0), |device: usize| (platform, device + 1)))
}
