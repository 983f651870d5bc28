//! Finds the drivers that are registered, as ocl-icd and Khronos's loader do.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::icd_file;
use super::loader::{Habits, USUAL_FOLDER};
use super::report::Problem;

/// Those that decide which library, drivers and layers a program gets.
const VARIABLES: [&str; 5] = [
    "OPENCL_DYLIB_PATH",
    "OCL_ICD_VENDORS",
    "OPENCL_VENDOR_PATH",
    "OCL_ICD_FILENAMES",
    "OPENCL_LAYERS",
];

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
    pub(super) warnings: Vec<String>,
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value: &OsString| !value.is_empty())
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

    pub(super) fn run(habits: &Habits) -> Self {
        let mut search = Self::default();
        let is_read: [(&str, bool); 3] = [
            ("OCL_ICD_VENDORS", habits.reads_vendors),
            ("OPENCL_VENDOR_PATH", habits.reads_vendor_path),
            ("OCL_ICD_FILENAMES", habits.reads_filenames),
        ];
        for (name, is_read) in is_read {
            if !is_read && variable(name).is_some() {
                search.warnings.push(format!("This loader does not read {name}."));
            }
        }
        // These are tried even where the loader ignores them, since somebody meant them to work.
        for library in variable("OCL_ICD_FILENAMES").iter().flat_map(env::split_paths) {
            if !library.as_os_str().is_empty() {
                search.add("OCL_ICD_FILENAMES", Target::Library(library.into()));
            }
        }
        #[cfg(windows)]
        super::registry::search(&mut search);
        if cfg!(unix) {
            search.files(habits);
        }
        search
    }

    pub(super) fn add(&mut self, source: impl Into<String>, target: Target) {
        self.registrations.push(Registration { source: source.into(), target });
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
            match is_icd(&vendors) {
                true if is_bare && in_folder.exists() => self.file(&in_folder, habits),
                true => self.file(&vendors, habits),
                false => self.add("OCL_ICD_VENDORS", Target::Library(vendors.clone().into())),
            }
        }
        self.mention_hidden_files(&vendors, &folder);
    }

    fn folder(&mut self, folder: &Path, habits: &Habits) {
        self.searched.push(folder.display().to_string());
        match icd_files_in(folder) {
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
        let count = icd_files_in(usual).map_or(0, |files: Vec<PathBuf>| files.len());
        if count > 0 && fs::canonicalize(used).ok() != fs::canonicalize(usual).ok() {
            let (used, usual) = (used.display(), usual.display());
            self.warnings.push(format!(
                "\"{used}\" takes the place of {usual}, which has {count} .icd file{}.",
                if count == 1 { "" } else { "s" }
            ));
        }
    }
}

fn is_icd(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b".icd")
}

fn icd_files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry: fs::DirEntry| entry.path());
    let mut files: Vec<PathBuf> = paths.filter(|path: &PathBuf| is_icd(path)).collect();
    files.sort();
    Ok(files)
}
