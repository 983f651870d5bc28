//! The findings. They are also the JSON, on whose keys scripts rely: add, but never rename.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub(super) ok: bool,
    pub(super) loader: Loader,
    pub(super) variables: BTreeMap<&'static str, String>,
    pub(super) searched: Vec<String>,
    pub(super) layers: Vec<Layer>,
    pub(super) warnings: Vec<String>,
    pub(super) drivers: Vec<Driver>,
}

impl Report {
    pub(super) fn add_driver(&mut self, source: impl Display, name: impl Into<OsString>) {
        let (source, name) = (source.to_string(), name.into());
        let library = Some(name.to_string_lossy().into_owned());
        self.drivers.push(Driver { source, library, name: Some(name), ..Driver::default() });
    }

    pub(super) fn add_layer(&mut self, source: impl Display, library: impl Display) {
        self.layers.push(Layer { source: source.to_string(), library: library.to_string() });
    }
}

/// A library that the loader puts between programs and drivers.
#[derive(Serialize)]
pub(super) struct Layer {
    /// The file, variable or registry key that registers it.
    pub(super) source: String,
    pub(super) library: String,
}

/// The library that programs open as OpenCL.
#[derive(Default, Serialize)]
pub(super) struct Loader {
    pub(super) library: Option<String>,
    pub(super) description: Option<String>,
    pub(super) is_driver: bool,
    /// What it lists with all drivers together, if it gets that far.
    pub(super) platforms: Option<Vec<String>>,
    pub(super) problems: Vec<Problem>,
    pub(super) output: String,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Driver {
    /// The file, variable or registry key that registers it.
    pub(super) source: String,
    pub(super) library: Option<String>,
    /// The exact name to open, or `None` for the library that programs open.
    #[serde(skip)]
    pub(super) name: Option<OsString>,
    /// The file that opened, by its one true path.
    #[serde(skip)]
    pub(super) file: Option<PathBuf>,
    /// Whether an earlier entry has that file too.
    #[serde(skip)]
    pub(super) is_double: bool,
    pub(super) has_devices: bool,
    pub(super) works: bool,
    pub(super) platforms: Vec<Platform>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<String>,
    /// The end of what it printed.
    pub(super) output: String,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Platform {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) version: String,
    pub(super) devices: Vec<Device>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Device {
    pub(super) name: String,
    pub(super) works: bool,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Problem {
    pub(super) cause: Cause,
    pub(super) message: String,
    pub(super) step: Option<Step>,
    pub(super) device: Option<String>,
    pub(super) remedies: Vec<String>,
}

impl Problem {
    pub(super) fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self { cause, message: message.into(), step: None, device: None, remedies: Vec::new() }
    }

    pub(super) fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.remedies.push(remedy.into());
        self
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    NoLoader,
    BadIcdFile,
    MissingLibrary,
    MissingDependency,
    WrongArchitecture,
    NotALibrary,
    CannotLoad,
    NotADriver,
    Crash,
    Hang,
    NoDevices,
    CannotBuild,
    CannotRun,
    WrongResult,
    DriverNotListed,
    /// The failure is the doctor's own.
    NotTried,
}

impl Cause {
    /// Its name in the JSON, as words.
    pub(super) fn label(self) -> String {
        let name = serde_json::json!(self);
        name.as_str().unwrap_or_default().replace('_', " ").replace("icd", ".icd")
    }
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    #[default]
    Load,
    ListPlatforms,
    ListDevices,
    CreateContext,
    Build,
    Run,
    Release,
    Exit,
}

impl Step {
    /// Completes "while …".
    pub(super) fn activity(self) -> &'static str {
        match self {
            Self::Load => "loading the library",
            Self::ListPlatforms => "listing platforms",
            Self::ListDevices => "listing devices",
            Self::CreateContext => "creating a context",
            Self::Build => "building a kernel",
            Self::Run => "running a kernel",
            Self::Release => "releasing a context",
            Self::Exit => "the process was exiting",
        }
    }
}
