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

use opencl_caps::sys::{CL_DEVICE_TYPE_ALL, CL_SUCCESS, Library, LoadError, cl_platform_id};
use opencl_caps::{Device, OpenCl, Platform};

use super::confine;
use super::protocol::{Findings, Job, Trial};
use super::report::{self, Cause, Problem, Step};
use icd::listing_failed;

const HEARTBEAT: Duration = Duration::from_millis(500);

struct Probe {
    /// To the doctor.
    pipe: Arc<Mutex<File>>,
    found: Findings,
}

fn write_line(pipe: &Mutex<File>, line: &str) {
    let mut pipe = pipe.lock().unwrap_or_else(PoisonError::into_inner);
    if pipe.write_all(format!("{line}\n").as_bytes()).is_err() {
        confine::end_self();
    }
}

pub(super) fn run(job: &Job) -> io::Result<()> {
    let pipe = Arc::new(Mutex::new(confine::prepare_self()?));
    let mut probe = Probe { pipe: pipe.clone(), found: Findings::default() };
    // An empty line fails once the doctor has been killed, which then ends even a hung child.
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(HEARTBEAT);
            write_line(&pipe, "");
        }
    })?;
    probe.begin(Step::Load);
    probe.attempt(|probe: &mut Probe| match job {
        Job::DescribeLoader => probe.describe_loader(),
        Job::StartAllDrivers => probe.start_all_drivers(),
        Job::TryDriver(trial) => probe.try_driver(trial),
        Job::Open(name) => {
            let is_open = icd::open(Path::new(name), false).map(mem::forget).is_ok();
            probe.found.opened = is_open.then(|| name.clone());
            Ok(())
        }
    });
    probe.begin(Step::Exit);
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
            let message = format!("There is no {names}, so programs reach no driver.");
            Problem::new(Cause::NoLoader, message).with_remedy(remedy)
        })
    })
}

impl Probe {
    /// Sends all findings, since the step may end the process.
    fn begin(&mut self, step: Step) {
        self.found.step = step;
        write_line(&self.pipe, &serde_json::json!(self.found).to_string());
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Problem>) {
        if let Err(problem) = work(self) {
            self.found.blame(Problem { step: Some(self.found.step), ..problem });
        }
    }

    fn describe_loader(&mut self) -> Result<(), Problem> {
        let library = system_library()?;
        self.found.opened = Some(library.path().unwrap_or(Path::new("")).into());
        self.begin(Step::ListPlatforms);
        if let Ok(look_up) = library.functions().clGetExtensionFunctionAddress()
            // SAFETY: the name ends in a NUL.
            && !unsafe { look_up(icd::LIST_PLATFORMS.as_ptr()) }.is_null()
        {
            self.found.is_driver = true;
        } else if let Ok(Some(info)) = OpenCl::from_library(library).loader_info() {
            self.found.loader_description = Some(info.to_string());
        }
        Ok(())
    }

    fn system_platforms(&mut self) -> Result<Vec<Platform>, Problem> {
        let library = system_library()?;
        self.begin(Step::ListPlatforms);
        OpenCl::from_library(library).platforms().map_err(listing_failed)
    }

    fn start_all_drivers(&mut self) -> Result<(), Problem> {
        for (index, platform) in self.system_platforms()?.iter().enumerate() {
            // A failure shows in the driver's own trial.
            _ = self.list_devices(index, platform);
        }
        Ok(())
    }

    fn try_driver(&mut self, trial: &Trial) -> Result<(), Problem> {
        let Some(library) = &trial.library else {
            let platforms = self.system_platforms()?;
            self.try_platforms(platforms.into_iter().map(|one: Platform| || Ok(one)), trial);
            return Ok(());
        };
        let driver = &icd::Driver::open(Path::new(library), trial.is_for_khronos_loader)?;
        self.found.opened = Some(driver.file.clone().into());
        if !driver.offers_platform_info {
            self.warn_of_skipping("It has clGetPlatformInfo only in its dispatch table", trial);
        }
        self.begin(Step::ListPlatforms);
        // SAFETY: the driver has just listed the handle.
        let opener = |handle: cl_platform_id| move || unsafe { driver.platform(handle) };
        self.try_platforms(driver.platforms()?.into_iter().map(opener), trial);
        Ok(())
    }

    fn warn_of_skipping(&mut self, flaw: &str, trial: &Trial) {
        if cfg!(unix) && trial.library.is_some() && !trial.is_for_khronos_loader {
            self.found.driver.warnings.push(format!(
                "{flaw}, so ocl-icd skips it unless OCL_ICD_ASSUME_ICD_EXTENSION=1 is set."
            ));
        }
    }

    /// Each platform is opened only in its turn, since that may end the process.
    fn try_platforms(
        &mut self,
        platforms: impl Iterator<Item: FnOnce() -> Result<Platform, Problem>>,
        trial: &Trial,
    ) {
        for (index, open) in platforms.enumerate().skip(trial.first.0) {
            self.found.place = Some((index, None));
            self.begin(Step::ListPlatforms);
            self.attempt(|probe: &mut Self| probe.try_platform(index, &open()?, trial));
        }
    }

    fn try_platform(&mut self, index: usize, one: &Platform, trial: &Trial) -> Result<(), Problem> {
        if !one.capabilities().cl_khr_icd() {
            self.warn_of_skipping(&format!("\"{}\" does not list cl_khr_icd", one.name()), trial);
        }
        let skipped = if index == trial.first.0 { trial.first.1 } else { 0 };
        for (position, device) in self.list_devices(index, one)?.iter().enumerate().skip(skipped) {
            self.found.place = Some((index, Some(position)));
            self.attempt(|probe: &mut Self| {
                kernel::build_and_run(device, |step: Step| probe.begin(step))?;
                probe.listed_devices()[position].works = true;
                Ok(())
            });
        }
        Ok(())
    }

    /// Adds the platform and its devices to the findings.
    fn list_devices(&mut self, index: usize, platform: &Platform) -> Result<Vec<Device>, Problem> {
        let name = platform.name().to_owned();
        let version = platform.capabilities().version_text().trim().to_owned();
        self.found.driver.platforms.push(report::Platform {
            index,
            name,
            version,
            devices: vec![],
        });
        self.begin(Step::ListDevices);
        // Counted first, because `devices` also asks each about itself, which may be what crashes.
        if let Ok(list) = platform.functions().map_err(listing_failed)?.clGetDeviceIDs() {
            let (raw, mut count) = (platform.as_raw(), 0);
            // SAFETY: the platform is valid, and it asks only for the count.
            let status = unsafe { list(raw, CL_DEVICE_TYPE_ALL, 0, ptr::null_mut(), &mut count) };
            self.found.driver.has_devices |= status == CL_SUCCESS && count > 0;
            self.begin(Step::ListDevices);
        }
        let devices = platform.devices().map_err(listing_failed)?;
        let untried = |one: &Device| report::Device { name: one.name().to_owned(), works: false };
        self.listed_devices().extend(devices.iter().map(untried));
        Ok(devices)
    }

    /// Those of the platform that was added last.
    fn listed_devices(&mut self) -> &mut Vec<report::Device> {
        let platforms = &mut self.found.driver.platforms;
        &mut platforms.last_mut().expect("`list_devices` adds the platform first").devices
    }
}
