//! Finds the drivers and layers that are registered, as ocl-icd and Khronos's loader do.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::loader::{Habits, USUAL_FOLDER};
use super::protocol::{Event, Job};
use super::report::{Layer, Problem};
use super::{child, icd_file};

/// Those that decide which library, drivers and layers a program gets.
const VARIABLES: [&str; 7] = [
    "OPENCL_DYLIB_PATH",
    "OCL_ICD_VENDORS",
    "OPENCL_VENDOR_PATH",
    "OCL_ICD_FILENAMES",
    "OCL_ICD_ASSUME_ICD_EXTENSION",
    "OPENCL_LAYERS",
    "OPENCL_LAYER_PATH",
];
const NVIDIA_LIBRARY: &str = "libnvidia-opencl.so.1";

pub(super) struct Registration {
    pub(super) source: String,
    pub(super) target: Target,
}

pub(super) enum Target {
    Library(OsString),
    /// The library that programs open is the driver, at this path.
    SystemLibrary(String),
    Unusable(Problem),
}

#[derive(Default)]
pub(super) struct Search {
    pub(super) registrations: Vec<Registration>,
    pub(super) searched: Vec<String>,
    pub(super) layers: Vec<Layer>,
    pub(super) warnings: Vec<String>,
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value: &OsString| !value.is_empty())
}

fn libraries_in(name: &str) -> Vec<PathBuf> {
    let list = variable(name).unwrap_or_default();
    env::split_paths(&list).filter(|path: &PathBuf| !path.as_os_str().is_empty()).collect()
}

pub(super) fn variables() -> BTreeMap<&'static str, String> {
    let with_value = |name: &'static str| -> Option<(&'static str, String)> {
        Some((name, env::var_os(name)?.to_string_lossy().into_owned()))
    };
    VARIABLES.into_iter().filter_map(with_value).collect()
}

impl Search {
    pub(super) fn of_only_driver(library: &str) -> Self {
        let source = variable("OPENCL_DYLIB_PATH").map_or("the system", |_| "OPENCL_DYLIB_PATH");
        let mut search = Self::default();
        search.add(source, Target::SystemLibrary(library.to_owned()));
        search
    }

    pub(super) fn run(habits: &Habits, limit: Duration) -> Self {
        let mut search = Self::default();
        let is_read: [(&str, bool); 5] = [
            ("OCL_ICD_VENDORS", habits.reads_vendors),
            ("OPENCL_VENDOR_PATH", habits.reads_vendor_path),
            ("OCL_ICD_FILENAMES", habits.reads_filenames),
            ("OPENCL_LAYERS", habits.reads_layers),
            ("OPENCL_LAYER_PATH", habits.layer_folder.is_some()),
        ];
        for (name, is_read) in is_read {
            if !is_read && variable(name).is_some() {
                search.warnings.push(format!("This loader does not read {name}."));
            }
        }
        // These are tried even where the loader ignores them, since somebody meant them to work.
        for library in libraries_in("OCL_ICD_FILENAMES") {
            search.add("OCL_ICD_FILENAMES", Target::Library(library.into()));
        }
        #[cfg(windows)]
        super::registry::search(&mut search);
        if cfg!(unix) {
            search.files(habits);
            search.layer_files(habits);
            search.mention_unregistered_nvidia(limit);
        }
        for library in libraries_in("OPENCL_LAYERS").iter().filter(|_| habits.reads_layers) {
            search.add_layer("OPENCL_LAYERS", library.display());
        }
        search
    }

    pub(super) fn add(&mut self, source: impl Into<String>, target: Target) {
        self.registrations.push(Registration { source: source.into(), target });
    }

    pub(super) fn add_layer(&mut self, source: impl Display, library: impl Display) {
        self.layers.push(Layer { source: source.to_string(), library: library.to_string() });
    }

    fn layer_files(&mut self, habits: &Habits) {
        let Some(usual) = &habits.layer_folder else { return };
        let folder = variable("OPENCL_LAYER_PATH").map_or_else(|| usual.clone(), PathBuf::from);
        for file in files_in(&folder, ".lay").unwrap_or_default() {
            match icd_file::read(&file, habits) {
                Ok(library) => self.add_layer(file.display(), library.display()),
                Err(flaw) => self.warnings.push(format!("{}: {}", file.display(), flaw.message)),
            }
        }
    }

    /// A container is often given NVIDIA's library and not its `.icd` file.
    fn mention_unregistered_nvidia(&mut self, limit: Duration) {
        let is_nvidias = |one: &Registration| -> bool {
            one.source.ends_with("nvidia.icd")
                || matches!(&one.target, Target::Library(library)
                    if library.to_string_lossy().contains("libnvidia-opencl"))
        };
        if let Some(folder) = self.searched.first()
            && !self.registrations.iter().any(is_nvidias)
            && let outcome = child::start(Job::Open(NVIDIA_LIBRARY.into()), limit).wait()
            && outcome.events.iter().any(|event: &Event| matches!(event, Event::Opened { .. }))
        {
            self.warnings.push(format!(
                "NVIDIA's driver is installed and not registered. Write the line \
                 {NVIDIA_LIBRARY} into {}.",
                Path::new(folder).join("nvidia.icd").display()
            ));
        }
    }

    fn files(&mut self, habits: &Habits) {
        let vendor_path = variable("OPENCL_VENDOR_PATH").filter(|_| habits.reads_vendor_path);
        let folder = vendor_path.map_or_else(|| habits.folder.clone(), PathBuf::from);
        // ocl-icd takes an empty value for none, and Khronos's loader for a folder's name.
        let vendors = env::var_os("OCL_ICD_VENDORS").filter(|value: &OsString| {
            habits.reads_vendors && (habits.is_from_khronos || !value.is_empty())
        });
        let Some(vendors) = vendors.map(PathBuf::from) else {
            self.folder(&folder, habits);
            return self.mention_hidden_files(&folder, Path::new(USUAL_FOLDER));
        };
        if vendors.is_dir() || vendors.as_os_str().is_empty() {
            self.folder(&vendors, habits);
        } else {
            if habits.is_from_khronos {
                self.warnings
                    .push("This loader takes only a folder for OCL_ICD_VENDORS.".to_owned());
            }
            let (is_bare, in_folder) = (vendors.iter().count() == 1, folder.join(&vendors));
            match ends_in(&vendors, ".icd") {
                true if is_bare && in_folder.exists() => self.file(&in_folder, habits),
                true => self.file(&vendors, habits),
                false => self.add("OCL_ICD_VENDORS", Target::Library(vendors.clone().into())),
            }
        }
        self.mention_hidden_files(&vendors, &folder);
    }

    fn folder(&mut self, folder: &Path, habits: &Habits) {
        self.searched.push(folder.display().to_string());
        match files_in(folder, ".icd") {
            Ok(files) => files.iter().for_each(|file: &PathBuf| self.file(file, habits)),
            Err(cause) => {
                self.warnings
                    .push(format!("The folder \"{}\" cannot be read: {cause}.", folder.display()));
            }
        }
    }

    fn file(&mut self, file: &Path, habits: &Habits) {
        let target = icd_file::read(file, habits).map_or_else(Target::Unusable, Target::Library);
        self.add(file.display().to_string(), target);
    }

    /// A forgotten variable or an SDK's own loader is a common reason for a driver to be missing.
    fn mention_hidden_files(&mut self, used: &Path, usual: &Path) {
        let count = files_in(usual, ".icd").map_or(0, |files: Vec<PathBuf>| files.len());
        if count > 0 && fs::canonicalize(used).ok() != fs::canonicalize(usual).ok() {
            let (used, usual) = (used.display(), usual.display());
            self.warnings.push(format!(
                "\"{used}\" takes the place of {usual}, which has {count} .icd file{}.",
                if count == 1 { "" } else { "s" }
            ));
        }
    }
}

fn ends_in(path: &Path, end: &str) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(end.as_bytes())
}

fn files_in(folder: &Path, end: &str) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry: fs::DirEntry| entry.path());
    let mut files: Vec<PathBuf> = paths.filter(|path: &PathBuf| ends_in(path, end)).collect();
    files.sort();
    Ok(files)
}
