//! `doctor`: why OpenCL does not work here.
//!
//! This process opens neither a loader nor a driver. It starts itself again for each, and only
//! those children run the code in `probe`.

mod child;
mod confine;
mod driver;
mod icd_file;
mod loader;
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
use protocol::Job;
use registered::Search;
use report::{Driver, Report};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How long a driver may take for one step, such as starting or building
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,
    /// What to do as a child of another `doctor`.
    #[arg(long, hide = true, value_parser = Job::from_argument)]
    child_job: Option<Job>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit =
        text.parse().ok().and_then(|seconds: f64| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit: &Duration| !limit.is_zero()).ok_or("it takes a number of seconds above 0")
}

/// Returns whether there is a driver with devices, and each such driver works.
pub(crate) fn run(request: &Request, screen: &mut Screen) -> Result<bool, Failure> {
    if let Some(job) = &request.child_job {
        return Ok(probe::run(job).is_ok());
    }
    let (mut loader, habits) = loader::describe(request.timeout);
    let search = match &loader.library {
        Some(library) if loader.is_driver => Search::of_only_driver(library),
        _ => Search::run(&habits),
    };
    let variables = registered::variables();
    if !request.json {
        text::introduction(&loader, &variables, &search, screen);
    }

    let mut drivers: Vec<Driver> = Vec::new();
    // Meanwhile, so that a driver that hangs is not waited for twice.
    let together = (loader.problems.is_empty() && !loader.is_driver)
        .then(|| loader::start_all_drivers(request.timeout));
    for registration in search.registrations {
        let driver = driver::examine(registration, &habits, request.timeout);
        if !request.json {
            text::driver(&driver, screen);
        }
        drivers.push(driver);
    }
    if let Some(together) = together {
        loader::compare(&mut loader, together, &drivers);
    }

    let ok = drivers.iter().any(|driver: &Driver| driver.has_devices)
        && drivers.iter().all(|driver: &Driver| driver.works || !driver.has_devices);
    let Search { searched, warnings, .. } = search;
    let report = Report { ok, loader, variables, searched, warnings, drivers };
    if request.json {
        screen.json_text(&format!("{:#}\n", serde_json::json!(report)));
    } else {
        text::conclusion(&report, screen);
    }
    Ok(ok)
}
