//! The library that programs open as OpenCL: what it is, and what it lists.

use std::path::Path;
use std::time::Duration;

use super::habits::Habits;
use super::protocol::{Findings, Job};
use super::report::{Cause, Device, Driver, Loader, Platform, Problem, Step};
use super::{child, driver};

pub(super) fn describe(limit: Duration) -> (Loader, Habits) {
    let found = child::run(&Job::DescribeLoader, limit);
    let mut loader = Loader { problems: found.driver.problems, ..Loader::default() };
    // An accident after the library has opened happens again in a later child, which places it.
    let Some(path) = found.opened else {
        loader.problems.extend(found.accident);
        return (Loader { output: found.driver.output, ..loader }, Habits::of_any_loader());
    };
    let habits = Habits::of_file(Path::new(&path));
    loader.library = Some(path.to_string_lossy().into_owned());
    loader.is_driver = found.is_driver || habits.is_none();
    loader.description = found.loader_description.filter(|_| !loader.is_driver);
    (loader, habits.unwrap_or_else(Habits::of_any_loader))
}

/// Holds what programs get from the loader against what each driver does alone.
pub(super) fn compare(loader: &mut Loader, all: Findings, drivers: &[Driver], habits: &Habits) {
    let Findings { driver: listed, accident, .. } = all;
    loader.problems.extend(listed.problems);
    loader.output = listed.output;
    if let Some(accident) = accident {
        loader.problems.push(with_suspects(accident, drivers));
        return;
    }
    let mut unclaimed = listed.platforms;
    loader.platforms = Some(unclaimed.iter().map(|one: &Platform| one.name.clone()).collect());
    let mut claimants: Vec<&Driver> = drivers.iter().collect();
    claimants.retain(|driver: &&Driver| !(driver.is_double && habits.is_from_khronos));
    // Of two that look alike, the one with a warning is the one that was skipped.
    claimants.sort_by_key(|driver: &&Driver| driver.warnings.len() - usize::from(driver.is_double));
    for driver in claimants {
        let claimed = driver.platforms.iter().filter_map(|own: &Platform| {
            let at = unclaimed.iter().position(|one: &Platform| looks_alike(one, own))?;
            Some(unclaimed.remove(at))
        });
        if claimed.count() == 0 && driver.works && !driver.is_double {
            let message =
                format!("The driver of {} works, but programs do not get it.", driver.source);
            loader.problems.push(Problem::new(Cause::DriverNotListed, message).with_remedy(
                "See its warnings. OCL_ICD_DEBUG=7 or OCL_ICD_ENABLE_TRACE=1 makes a loader say why.",
            ));
        }
    }
}

fn looks_alike(a: &Platform, b: &Platform) -> bool {
    let [ours, theirs] =
        [a, b].map(|one: &Platform| one.devices.iter().map(|device: &Device| &device.name));
    (&a.name, &a.version) == (&b.name, &b.version) && ours.eq(theirs)
}

/// Does what a program does, since a layer or a clash of drivers may show only in a build or a run.
/// No driver's own trial may be under way: a GPU can be set to admit one process at a time.
pub(super) fn runs_kernels(loader: &mut Loader, habits: &Habits, limit: Duration) -> bool {
    let mut all = driver::examine(Driver::default(), habits, limit);
    all.problems.retain(|problem: &Problem| problem.cause != Cause::NoDevices);
    if all.problems.is_empty() {
        return all.platforms.iter().any(|platform: &Platform| !platform.devices.is_empty());
    }
    loader.problems.extend(all.problems.into_iter().map(|one: Problem| with_suspects(one, &[])));
    loader.output = all.output;
    false
}

fn with_suspects(mut accident: Problem, drivers: &[Driver]) -> Problem {
    if accident.cause == Cause::NotTried {
        return accident;
    }
    let stops_programs = |problem: &Problem| -> bool {
        matches!(problem.cause, Cause::Crash | Cause::Hang)
            && matches!(problem.step, Some(Step::Load | Step::ListPlatforms | Step::ListDevices))
    };
    let is_of_exit = |warning: &String| -> bool { warning.contains(Step::Exit.activity()) };
    let suspects = drivers.iter().filter(|driver: &&Driver| {
        driver.problems.iter().any(stops_programs)
            || (accident.step == Some(Step::Exit) && driver.warnings.iter().any(is_of_exit))
    });
    let sources: Vec<&str> = suspects.map(|driver: &Driver| driver.source.as_str()).collect();
    accident.message += " Programs that use this loader will fare the same.";
    accident.with_remedy(match sources[..] {
        [] => "Drivers may clash, as two with different LLVMs do, or a layer may be at fault. \
               Take out one at a time."
            .to_owned(),
        _ => format!("Repair or unregister {}.", sources.join(" and ")),
    })
}
