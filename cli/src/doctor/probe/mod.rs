//! The child's side: the only code of the doctor's that touches a loader or a driver.

mod elsewhere;
mod icd;
mod kernel;
mod unloadable;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, ptr, thread};

use opencl_caps::sys::{CL_DEVICE_TYPE_ALL, CL_SUCCESS, Library, LoadError};
use opencl_caps::{Device, Error, OpenCl, Platform};

use super::confine;
use super::protocol::{Event, Job, Trial};
use super::report::{Cause, Problem, Step};

const HEARTBEAT: Duration = Duration::from_millis(500);

/// The pipe to the doctor.
#[derive(Clone)]
struct Parent(Arc<Mutex<File>>);

impl Parent {
    fn write_line(&self, line: &str) {
        let mut pipe = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if pipe.write_all(format!("{line}\n").as_bytes()).is_err() {
            confine::end_self();
        }
    }

    fn tell(&self, event: Event) {
        self.write_line(&serde_json::json!(event).to_string());
    }

    fn begin(&self, step: Step) {
        self.tell(Event::Begins(step));
    }

    fn tell_failure(&self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.tell(Event::Failed(problem));
        }
    }
}

pub(super) fn run(job: &Job) -> io::Result<()> {
    let parent = Parent(Arc::new(Mutex::new(confine::prepare_self()?)));
    let watched = parent.clone();
    // An empty line fails once the doctor has been killed, which then ends even a hung child.
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(HEARTBEAT);
            watched.write_line("");
        }
    })?;
    parent.begin(Step::Load);
    parent.tell_failure(match job {
        Job::DescribeLoader => describe_loader(&parent),
        Job::StartAllDrivers => start_all_drivers(&parent),
        Job::TryDriver(trial) => try_driver(trial, &parent),
        Job::Open(name) => {
            if icd::open(Path::new(name), false).map(mem::forget).is_ok() {
                parent.tell(Event::Opened { path: name.clone() });
            }
            Ok(())
        }
    });
    parent.begin(Step::Exit);
    Ok(())
}

fn system_library() -> Result<&'static Library, Problem> {
    Library::load().map_err(|error: LoadError| {
        let diagnose =
            |(name, reason): (&Path, &str)| -> Problem { unloadable::diagnose(name, reason) };
        let is_there = |problem: &Problem| -> bool { problem.cause != Cause::MissingLibrary };
        error.attempts().map(diagnose).find(is_there).unwrap_or_else(|| {
            let names = error.attempts().map(|(name, _): (&Path, &str)| name.display().to_string());
            let names = names.collect::<Vec<String>>().join(" or ");
            let is_chosen =
                std::env::var_os("OPENCL_DYLIB_PATH").is_some_and(|paths| !paths.is_empty());
            let remedy = match is_chosen {
                true => "Unset OPENCL_DYLIB_PATH to use the system's OpenCL.",
                false => LoadError::install_advice(),
            };
            Problem::new(
                Cause::NoLoader,
                format!("There is no {names}, so programs reach no driver."),
            )
            .with_remedy(remedy)
        })
    })
}

fn describe_loader(parent: &Parent) -> Result<(), Problem> {
    let library = system_library()?;
    parent.tell(Event::Opened { path: library.path().unwrap_or(Path::new("")).into() });
    parent.begin(Step::ListPlatforms);
    if let Ok(look_up) = library.functions().clGetExtensionFunctionAddress()
        // SAFETY: the name ends in a NUL.
        && !unsafe { look_up(icd::LIST_PLATFORMS.as_ptr()) }.is_null()
    {
        parent.tell(Event::IsDriver);
    } else if let Ok(Some(info)) = OpenCl::from_library(library).loader_info() {
        parent.tell(Event::LoaderDescription(info.to_string()));
    }
    Ok(())
}

fn listing_failed(error: Error) -> Problem {
    Problem::new(Cause::NoDevices, format!("{error}."))
}

fn system_platforms(parent: &Parent) -> Result<Vec<Platform>, Problem> {
    let library = system_library()?;
    parent.begin(Step::ListPlatforms);
    OpenCl::from_library(library).platforms().map_err(listing_failed)
}

fn introduce(platform: &Platform, parent: &Parent) {
    let version = platform.capabilities().version_text().trim().to_owned();
    parent.tell(Event::Platform { name: platform.name().to_owned(), version });
}

fn name_devices(devices: &[Device], parent: &Parent) {
    let names = devices.iter().map(|one: &Device| one.name().to_owned());
    parent.tell(Event::DeviceNames(names.collect()));
}

fn start_all_drivers(parent: &Parent) -> Result<(), Problem> {
    for (index, platform) in system_platforms(parent)?.iter().enumerate() {
        parent.tell(Event::AtPlatform(index));
        introduce(platform, parent);
        parent.begin(Step::ListDevices);
        // A failure shows in the driver's own trial.
        name_devices(&platform.devices().unwrap_or_default(), parent);
    }
    Ok(())
}

fn try_driver(trial: &Trial, parent: &Parent) -> Result<(), Problem> {
    let Some(library) = &trial.library else {
        let platforms = system_platforms(parent)?;
        try_platforms(platforms.len(), |index: usize| Ok(platforms[index].clone()), trial, parent);
        return Ok(());
    };
    let driver = icd::Driver::open(Path::new(library), trial.is_for_khronos_loader)?;
    parent.tell(Event::Opened { path: driver.file.clone().into() });
    let warn_of_skipping = |flaw: &str| {
        if cfg!(unix) && !trial.is_for_khronos_loader {
            parent.tell(Event::Warning(format!(
                "{flaw}, so ocl-icd skips it unless OCL_ICD_ASSUME_ICD_EXTENSION=1 is set."
            )));
        }
    };
    if !driver.offers_platform_info {
        warn_of_skipping("It has clGetPlatformInfo only in its dispatch table");
    }
    parent.begin(Step::ListPlatforms);
    let handles = driver.platforms()?;
    let platform = |index: usize| -> Result<Platform, Problem> {
        // SAFETY: the driver has just listed the handle.
        let platform = unsafe { driver.platform(handles[index]) }?;
        if !platform.capabilities().cl_khr_icd() {
            warn_of_skipping(&format!("\"{}\" does not list cl_khr_icd", platform.name()));
        }
        Ok(platform)
    };
    try_platforms(handles.len(), platform, trial, parent);
    Ok(())
}

fn try_platforms(
    count: usize,
    platform: impl Fn(usize) -> Result<Platform, Problem>,
    trial: &Trial,
    parent: &Parent,
) {
    let (first_platform, first_device) = trial.first;
    for index in first_platform..count {
        parent.tell(Event::AtPlatform(index));
        parent.begin(Step::ListPlatforms);
        let skipped = if index == first_platform { first_device } else { 0 };
        let tried = platform(index).and_then(|one: Platform| try_devices(&one, skipped, parent));
        parent.tell_failure(tried);
    }
}

fn try_devices(platform: &Platform, skipped: usize, parent: &Parent) -> Result<(), Problem> {
    introduce(platform, parent);
    parent.begin(Step::ListDevices);
    // Counted first, because `devices` also asks each about itself, which may be what crashes.
    if let Ok(list) = platform.functions().map_err(listing_failed)?.clGetDeviceIDs() {
        let mut count = 0;
        // SAFETY: the platform is valid, and it asks only for the count.
        let status =
            unsafe { list(platform.as_raw(), CL_DEVICE_TYPE_ALL, 0, ptr::null_mut(), &mut count) };
        if status == CL_SUCCESS && count > 0 {
            parent.tell(Event::HasDevices);
        }
    }
    let devices = platform.devices().map_err(listing_failed)?;
    name_devices(&devices, parent);
    for (index, device) in devices.iter().enumerate().skip(skipped) {
        parent.tell(Event::AtDevice(index));
        let result = kernel::build_and_run(device, parent);
        parent.tell(result.map_or_else(Event::Failed, |()| Event::DeviceWorks));
    }
    Ok(())
}
