//! Finds the drivers and layers that are registered, as ocl-icd and Khronos's loader do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::habits::{Habits, USUAL_FOLDER, VARIABLES};
use super::protocol::Job;
use super::report::{Driver, Loader, Report};
use super::{child, icd_file};

const NVIDIA_LIBRARY: &str = "libnvidia-opencl.so.1";

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value: &OsString| !value.is_empty())
}

fn libraries_in(name: &str) -> Vec<PathBuf> {
    let list = variable(name).unwrap_or_default();
    env::split_paths(&list).filter(|path: &PathBuf| !path.as_os_str().is_empty()).collect()
}

/// A report whose drivers are yet to be tried.
pub(super) fn search(loader: Loader, habits: &Habits, limit: Duration) -> Report {
    let mut report = Report { loader, ..Report::default() };
    // These decide which library, drivers and layers a program gets.
    for name in VARIABLES.into_iter().chain(["OPENCL_DYLIB_PATH", "OCL_ICD_ASSUME_ICD_EXTENSION"]) {
        report.variables.extend(env::var_os(name).map(|value| (name, value.display().to_string())));
    }
    if report.loader.is_driver {
        let source = variable("OPENCL_DYLIB_PATH").map_or("the system", |_| "OPENCL_DYLIB_PATH");
        let library = report.loader.library.clone();
        report.drivers.push(Driver { source: source.to_owned(), library, ..Driver::default() });
        return report;
    }
    for name in habits.ignored.iter().filter(|name: &&&str| variable(name).is_some()) {
        report.warnings.push(format!("This loader does not read {name}."));
    }
    // These are tried even where the loader ignores them, since somebody meant them to work.
    for library in libraries_in("OCL_ICD_FILENAMES") {
        report.add_driver("OCL_ICD_FILENAMES", library);
    }
    #[cfg(windows)]
    super::registry::search(&mut report);
    if cfg!(unix) {
        report.files(habits);
        report.layer_files(habits);
        report.mention_unregistered_nvidia(limit);
    }
    for library in libraries_in("OPENCL_LAYERS").iter().filter(|_| habits.reads("OPENCL_LAYERS")) {
        report.add_layer("OPENCL_LAYERS", library.display());
    }
    report
}

impl Report {
    fn layer_files(&mut self, habits: &Habits) {
        if !habits.reads("OPENCL_LAYER_PATH") {
            return;
        }
        let folder = variable("OPENCL_LAYER_PATH").map_or(habits.layer_folder.clone(), Into::into);
        for file in files_in(&folder, ".lay").unwrap_or_default() {
            match icd_file::read(&file, habits) {
                Ok(library) => self.add_layer(file.display(), library.display()),
                Err(flaw) => self.warnings.push(format!("{}: {}", file.display(), flaw.message)),
            }
        }
    }

    /// A container is often given NVIDIA's library and not its `.icd` file.
    fn mention_unregistered_nvidia(&mut self, limit: Duration) {
        let is_nvidias = |one: &Driver| -> bool {
            one.source.ends_with("nvidia.icd")
                || one.library.as_ref().is_some_and(|name| name.contains("libnvidia-opencl"))
        };
        if let Some(folder) = self.searched.first()
            && !self.drivers.iter().any(is_nvidias)
            && child::run(&Job::Open(NVIDIA_LIBRARY.into()), limit).opened.is_some()
        {
            self.warnings.push(format!(
                "NVIDIA's driver is installed and not registered. Write the line \
                 {NVIDIA_LIBRARY} into {}.",
                Path::new(folder).join("nvidia.icd").display()
            ));
        }
    }

    fn files(&mut self, habits: &Habits) {
        let chosen = variable("OPENCL_VENDOR_PATH").filter(|_| habits.reads("OPENCL_VENDOR_PATH"));
        let folder = chosen.map_or_else(|| habits.folder.clone(), PathBuf::from);
        // ocl-icd takes an empty value for none, and Khronos's loader for a folder's name.
        let vendors = env::var_os("OCL_ICD_VENDORS").filter(|value: &OsString| {
            habits.reads("OCL_ICD_VENDORS") && (habits.is_from_khronos || !value.is_empty())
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
                false => self.add_driver("OCL_ICD_VENDORS", &vendors),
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
        let source = file.display().to_string();
        match icd_file::read(file, habits) {
            Ok(library) => self.add_driver(source, library),
            Err(flaw) => {
                self.drivers.push(Driver { source, problems: vec![flaw], ..Driver::default() })
            }
        }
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
