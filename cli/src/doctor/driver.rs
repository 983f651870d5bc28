//! Tries one driver by itself, with as many children as it ends.

use std::fs;
use std::time::Duration;

use super::habits::Habits;
use super::protocol::{Findings, Job, Trial};
use super::report::{Cause, Driver, Problem, Step};
use super::{child, remedies};

/// `driver` has only what its registration says.
pub(super) fn examine(mut driver: Driver, habits: &Habits, limit: Duration) -> Driver {
    let mut next = driver.problems.is_empty().then_some((0, 0));
    while let Some(first) = next.take() {
        let is_for_khronos_loader = habits.is_from_khronos;
        let trial = Trial { library: driver.name.clone(), is_for_khronos_loader, first };
        let mut found = child::run(&Job::TryDriver(trial), limit);
        match found.accident.take() {
            // Through a loader a driver may exit otherwise, so only the programs' library is blamed.
            Some(accident) if accident.step == Some(Step::Exit) => match driver.name {
                Some(_) => driver.warnings.push(accident.message),
                None => driver.problems.push(accident),
            },
            Some(accident) => {
                found.blame(accident);
                next = found.place.map(after).filter(|next: &(usize, usize)| *next > first);
            }
            None => {}
        }
        merge(found, &mut driver);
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

/// The platform and device with which a new child has to go on.
fn after((platform, device): (usize, Option<usize>)) -> (usize, usize) {
    device.map_or((platform + 1, 0), |device: usize| (platform, device + 1))
}

/// Adds what one child found to what those before it did.
fn merge(Findings { opened, driver: mut new, .. }: Findings, driver: &mut Driver) {
    driver.file = opened.and_then(|path| fs::canonicalize(path).ok()).or(driver.file.take());
    driver.has_devices |= new.has_devices;
    for platform in new.platforms {
        match driver.platforms.last_mut().filter(|last| last.index == platform.index) {
            Some(known) => {
                let pairs = known.devices.iter_mut().zip(platform.devices);
                pairs.for_each(|(known, device)| known.works |= device.works);
            }
            None => driver.platforms.push(platform),
        }
    }
    driver.problems.append(&mut new.problems);
    for warning in new.warnings {
        if !driver.warnings.contains(&warning) {
            driver.warnings.push(warning);
        }
    }
    // What the first child to meet an accident printed tells most.
    if driver.output.is_empty() {
        driver.output = new.output;
    }
}
