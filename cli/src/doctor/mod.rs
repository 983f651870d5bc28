//! `doctor`: why OpenCL does not work here.
//!
//! This process opens neither a loader nor a driver. It starts itself again for each, and only
//! those children run the code in `probe`.

mod child;
mod confine;
mod driver;
mod habits;
mod icd_file;
mod loader;
mod privacy;
mod probe;
mod protocol;
mod registered;
#[cfg(windows)]
mod registry;
mod remedies;
mod report;
mod text;

use std::time::Duration;
use std::{mem, thread};

use crate::failure::Failure;
use crate::screen::Screen;
use privacy::Privacy;
use protocol::Job;
use report::{Cause, Driver, Problem};
use text::Page;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How long a driver may take for one step, such as starting or building
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,
    /// Print users' names in paths, and not "(user)"
    #[arg(long)]
    keep_identifiers: bool,
    /// What to do as a child of another `doctor`.
    #[arg(long, hide = true, value_parser = |json: &str| serde_json::from_str::<Job>(json))]
    child_job: Option<Job>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit =
        text.parse().ok().and_then(|seconds: f64| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit: &Duration| !limit.is_zero()).ok_or("it takes a number of seconds above 0")
}

/// Returns whether a program would work, and so does each driver that has devices.
pub(crate) fn run(request: &Request, screen: &mut Screen) -> Result<bool, Failure> {
    if let Some(job) = &request.child_job {
        return Ok(probe::run(job).is_ok());
    }
    let limit = request.timeout;
    let (loader, habits) = loader::describe(limit);
    let mut report = registered::search(loader, &habits, limit);
    let page = &mut Page { screen, privacy: Privacy::new(request.keep_identifiers) };
    if !request.json {
        text::introduction(&report, page);
    }

    let (loader, drivers) = (&mut report.loader, &mut report.drivers);
    let start_all = move || child::run(&Job::StartAllDrivers, limit);
    // Meanwhile, so that a driver that hangs is not waited for twice.
    let meanwhile = (loader.problems.is_empty() && !loader.is_driver)
        .then(|| thread::Builder::new().spawn(start_all).ok());
    for registered in mem::take(drivers) {
        let mut driver = driver::examine(registered, &habits, limit);
        driver::mark_if_double(&mut driver, drivers, &habits);
        if !request.json {
            text::driver(&driver, page);
        }
        drivers.push(driver);
    }
    if let Some(thread) = meanwhile {
        let together = thread.and_then(|thread| thread.join().ok()).unwrap_or_else(start_all);
        loader::compare(loader, together, drivers, &habits);
    }

    // A driver that the loader skips harms programs no more than one that is missing.
    report.ok = loader.problems.iter().all(|one: &Problem| one.cause == Cause::DriverNotListed)
        && drivers.iter().all(|driver: &Driver| driver.works || !driver.has_devices)
        && match loader.is_driver {
            true => drivers.iter().any(|driver: &Driver| driver.works),
            false => loader::runs_kernels(loader, &habits, limit),
        };
    if request.json {
        let mut json = serde_json::json!(report);
        page.privacy.json(&mut json);
        page.screen.json(&json);
    } else {
        text::conclusion(&report, page);
    }
    Ok(report.ok)
}
