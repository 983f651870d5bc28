//! The library that programs open as OpenCL: what it is, where it looks, and what it lists.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::child::{self, Running};
use super::driver;
use super::protocol::{Event, Job};
use super::registered::{Registration, Target};
use super::report::{Cause, Device, Driver, Loader, Platform, Problem, Step};

pub(super) const USUAL_FOLDER: &str = "/etc/OpenCL/vendors";
const USUAL_LAYER_FOLDER: &str = "/etc/OpenCL/layers";
/// Loaders take a few hundred kilobytes; drivers can take gigabytes.
const LARGEST_LOADER_BYTES: u64 = 16 << 20;

/// How a loader finds drivers. No call tells, and it differs between builds of one loader: conda's
/// and Nix's have folders of their own. So it is read from the texts in the loader's file.
pub(super) struct Habits {
    pub(super) folder: PathBuf,
    /// `None` if it reads no `.lay` files.
    pub(super) layer_folder: Option<PathBuf>,
    pub(super) reads_layers: bool,
    pub(super) reads_vendors: bool,
    pub(super) reads_vendor_path: bool,
    pub(super) reads_filenames: bool,
    /// Otherwise it is ocl-icd, or there is no loader.
    pub(super) is_from_khronos: bool,
}

impl Habits {
    /// Without a loader, whatever any loader would use is of interest.
    fn of_any_loader() -> Self {
        Self {
            folder: USUAL_FOLDER.into(),
            layer_folder: Some(USUAL_LAYER_FOLDER.into()),
            reads_layers: true,
            reads_vendors: true,
            reads_vendor_path: true,
            reads_filenames: true,
            is_from_khronos: false,
        }
    }

    /// `None` if the file names no place where drivers are registered, and so is no loader.
    fn read(library: &Path) -> Option<Self> {
        if fs::metadata(library).ok()?.len() > LARGEST_LOADER_BYTES {
            return None;
        }
        let bytes = fs::read(library).ok()?;
        let contents = String::from_utf8_lossy(&bytes);
        let has = |part: &str| -> bool { contents.contains(part) };
        let folder = |end: &str, usual: &str| -> PathBuf {
            let found = contents.split('\0').find(|text: &&str| {
                text.starts_with('/') && text.trim_end_matches('/').ends_with(end)
            });
            found.unwrap_or(usual).into()
        };
        let is_loader = has("/OpenCL/vendors") || has(r"\OpenCL\Vendors") || has("OCL_ICD_VENDORS");
        is_loader.then(|| Self {
            folder: folder("/OpenCL/vendors", USUAL_FOLDER),
            layer_folder: has("OPENCL_LAYER_PATH")
                .then(|| folder("/OpenCL/layers", USUAL_LAYER_FOLDER)),
            reads_layers: has("OPENCL_LAYERS"),
            reads_vendors: has("OCL_ICD_VENDORS"),
            reads_vendor_path: has("OPENCL_VENDOR_PATH"),
            reads_filenames: has("OCL_ICD_FILENAMES"),
            is_from_khronos: !has("OPENCL_VENDOR_PATH"),
        })
    }
}

pub(super) fn describe(limit: Duration) -> (Loader, Habits) {
    let outcome = child::start(Job::DescribeLoader, limit).wait();
    let (mut loader, mut habits) = (Loader::default(), None);
    for event in outcome.events {
        match event {
            Event::Opened { path } => {
                habits = Habits::read(Path::new(&path));
                loader.is_driver = habits.is_none();
                loader.library = Some(path.to_string_lossy().into_owned());
            }
            Event::IsDriver => loader.is_driver = true,
            Event::LoaderDescription(text) if !loader.is_driver => loader.description = Some(text),
            Event::Failed(problem) => loader.problems.push(problem),
            _ => {}
        }
    }
    // An accident after the library has opened happens again in a later child, which places it.
    if loader.library.is_none() {
        loader.problems.extend(outcome.accident);
        loader.output = outcome.output;
    }
    (loader, habits.unwrap_or_else(Habits::of_any_loader))
}

pub(super) fn start_all_drivers(limit: Duration) -> Running {
    child::start(Job::StartAllDrivers, limit)
}

/// Holds what programs get from the loader against what each driver does alone.
pub(super) fn compare(loader: &mut Loader, together: Running, drivers: &[Driver], habits: &Habits) {
    let (mut outcome, mut listed) = (together.wait(), Driver::default());
    let accident = outcome.accident.take();
    driver::record(outcome, &mut listed);
    loader.problems.append(&mut listed.problems);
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
    let target = Target::SystemLibrary(String::new());
    let mut all = driver::examine(Registration { source: String::new(), target }, habits, limit);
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
