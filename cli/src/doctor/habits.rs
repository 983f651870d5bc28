//! How a loader finds drivers. No call tells, and it differs between builds of one loader: conda's
//! and Nix's have folders of their own. So it is read from the texts in the loader's file.

use std::fs;
use std::path::{Path, PathBuf};

/// The variables that only some loaders read.
pub(super) const VARIABLES: [&str; 5] = [
    "OCL_ICD_VENDORS",
    "OPENCL_VENDOR_PATH",
    "OCL_ICD_FILENAMES",
    "OPENCL_LAYERS",
    "OPENCL_LAYER_PATH",
];
pub(super) const USUAL_FOLDER: &str = "/etc/OpenCL/vendors";
/// Loaders take a few hundred kilobytes; drivers can take gigabytes.
const LARGEST_LOADER_BYTES: u64 = 16 << 20;

pub(super) struct Habits {
    pub(super) folder: PathBuf,
    pub(super) layer_folder: PathBuf,
    /// Those of `VARIABLES` that it does not read.
    pub(super) ignored: Vec<&'static str>,
    /// Otherwise it is ocl-icd, or there is no loader.
    pub(super) is_from_khronos: bool,
}

impl Habits {
    /// Without a loader, whatever any loader would use is of interest.
    pub(super) fn of_any_loader() -> Self {
        Self::in_texts(&VARIABLES.join("\0"))
    }

    /// `None` if the file names no place where drivers are registered, and so is no loader.
    pub(super) fn of_file(library: &Path) -> Option<Self> {
        if fs::metadata(library).ok()?.len() > LARGEST_LOADER_BYTES {
            return None;
        }
        let texts = String::from_utf8_lossy(&fs::read(library).ok()?).into_owned();
        let places = ["/OpenCL/vendors", r"\OpenCL\Vendors", "OCL_ICD_VENDORS"];
        places.iter().any(|place: &&str| texts.contains(place)).then(|| Self::in_texts(&texts))
    }

    fn in_texts(texts: &str) -> Self {
        let folder = |end: &str, usual: &str| -> PathBuf {
            let found = texts.split('\0').find(|text: &&str| {
                text.starts_with('/') && text.trim_end_matches('/').ends_with(end)
            });
            found.unwrap_or(usual).into()
        };
        Self {
            folder: folder("/OpenCL/vendors", USUAL_FOLDER),
            layer_folder: folder("/OpenCL/layers", "/etc/OpenCL/layers"),
            ignored: VARIABLES.into_iter().filter(|name: &&str| !texts.contains(name)).collect(),
            is_from_khronos: !texts.contains("OPENCL_VENDOR_PATH"),
        }
    }

    pub(super) fn reads(&self, variable: &str) -> bool {
        !self.ignored.contains(&variable)
    }
}
