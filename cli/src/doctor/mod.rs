//! `doctor`: why OpenCL does not work here.
//!
//! This process opens neither a loader nor a driver. It starts itself again for each, and only
//! those children run the code in `probe`.

mod child;
mod confine;
mod driver;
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

use crate::failure::Failure;
use crate::screen::Screen;
use privacy::Privacy;
use protocol::Job;
use registered::Search;
use report::{Cause, Driver, Problem, Report};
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
    #[arg(long, hide = true, value_parser = Job::from_argument)]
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
    let (mut loader, habits) = loader::describe(request.timeout);
    let search = match &loader.library {
        Some(library) if loader.is_driver => Search::of_only_driver(library),
        _ => Search::run(&habits, request.timeout),
    };
    let variables = registered::variables();
    let page = &mut Page { screen, privacy: Privacy::new(request.keep_identifiers) };
    if !request.json {
        text::introduction(&loader, &variables, &search, page);
    }

    let mut drivers: Vec<Driver> = Vec::new();
    // Meanwhile, so that a driver that hangs is not waited for twice.
    let together = (loader.problems.is_empty() && !loader.is_driver)
        .then(|| loader::start_all_drivers(request.timeout));
    for registration in search.registrations {
        let mut driver = driver::examine(registration, &habits, request.timeout);
        driver::mark_if_double(&mut driver, &drivers, &habits);
        if !request.json {
            text::driver(&driver, page);
        }
        drivers.push(driver);
    }
    if let Some(together) = together {
        loader::compare(&mut loader, together, &drivers, &habits);
    }

    // A driver that the loader skips harms programs no more than one that is missing.
    let ok = loader.problems.iter().all(|one: &Problem| one.cause == Cause::DriverNotListed)
        && drivers.iter().all(|driver: &Driver| driver.works || !driver.has_devices)
        && match loader.is_driver {
            true => drivers.iter().any(|driver: &Driver| driver.works),
            false => loader::runs_kernels(&mut loader, &habits, request.timeout),
        };
    let Search { searched, layers, warnings, .. } = search;
    let report = Report { ok, loader, variables, searched, layers, warnings, drivers };
    if request.json {
        let mut json = serde_json::json!(report);
        page.privacy.json(&mut json);
        page.screen.json_text(&format!("{json:#}\n"));
    } else {
        text::conclusion(&report, page);
    }
    Ok(ok)
}
