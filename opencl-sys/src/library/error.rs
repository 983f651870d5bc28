use core::fmt;
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;

/// No OpenCL library could be opened. It prints what was tried and how to install one.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    pub(super) attempts: Vec<(PathBuf, String)>,
    pub(super) chosen_by_user: bool,
}

impl LoadError {
    /// Each name or path that was tried, with the system's reason.
    pub fn attempts(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.attempts.iter().map(|(path, cause)| (path.as_path(), cause.as_str()))
    }

    /// How to get a loader and a driver on this system, in a sentence or two for a person.
    pub fn install_advice() -> &'static str {
        match std::env::consts::OS {
            "windows" => {
                "Install your GPU's driver from NVIDIA, AMD or Intel, or Intel's CPU runtime for OpenCL."
            }
            "macos" => "OpenCL is part of macOS; a sandbox or virtual machine may hide it.",
            "android" => {
                "Only some phones have OpenCL. From Android 12 the app's manifest needs \
                 <uses-native-library android:name=\"libOpenCL.so\" android:required=\"false\"/>."
            }
            _ => {
                "Install a loader and a driver. On Debian or Ubuntu: ocl-icd-libopencl1, and one of \
                 nvidia-opencl-icd, intel-opencl-icd, mesa-opencl-icd (AMD) or pocl-opencl-icd (any CPU)."
            }
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "no OpenCL library could be opened. Tried:")?;
        for (path, cause) in self.attempts() {
            let line = std::format!("{}: {cause}", path.display());
            writeln!(f, "  {}", line.replace(char::is_control, "\u{FFFD}"))?;
        }
        if self.chosen_by_user {
            writeln!(f, "OPENCL_DYLIB_PATH names these; unset it to use the system's OpenCL.")?;
        }
        f.write_str(Self::install_advice())
    }
}

// `main` shows the error that it returns through `Debug`.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for LoadError {}
