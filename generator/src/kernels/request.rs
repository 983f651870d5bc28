//! What the caller asks for.

use std::path::{Path, PathBuf};

use super::define::DefineValue;

/// Turns OpenCL C files into a Rust module for `opencl-program`, so that a kernel that is given a
/// wrong argument does not compile. It needs the feature `kernels`, and clang with libclang.
///
/// ```no_run
/// // build.rs
/// fn main() -> Result<(), opencl_caps_generator::Error> {
///     opencl_caps_generator::Kernels::new()
///         .file("kernels/nbody.cl")
///         .define("REAL", "double")
///         .write("kernels.rs")
/// }
/// ```
///
/// The module has each struct, typedef and enum that a kernel takes, the integer `#define`s, a
/// function `builder` with the sources and their headers embedded, and a function for each kernel
/// that gives an object with its typed launches.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Kernels {
    pub(super) files: Vec<PathBuf>,
    pub(super) include_dirs: Vec<PathBuf>,
    pub(super) defines: Vec<(String, DefineValue)>,
    pub(super) language_version: Option<(u32, u32)>,
    pub(super) skipped: Vec<String>,
}

impl Kernels {
    /// No files yet, and OpenCL C 1.2.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a source file. The files are one program, in the order given.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(path.as_ref().to_owned());
        self
    }

    /// Adds a folder to search for includes, after those added before.
    pub fn include_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.include_dirs.push(folder.as_ref().to_owned());
        self
    }

    /// Defines a macro, here and in the generated builder, in place of any earlier one of this name.
    pub fn define(mut self, name: impl Into<String>, value: impl Into<DefineValue>) -> Self {
        let name = name.into();
        self.defines.retain(|(earlier, _)| *earlier != name);
        self.defines.push((name, value.into()));
        self
    }

    /// Sets the version of OpenCL C, here and in the generated builder: `(3, 0)` is `-cl-std=CL3.0`.
    pub fn language_version(self, major: u32, minor: u32) -> Self {
        Self { language_version: Some((major, minor)), ..self }
    }

    /// Leaves a kernel or a constant out of the module, and out of what the device must confirm.
    /// The program still has it, and may define it otherwise at run time.
    pub fn skip(mut self, name: impl Into<String>) -> Self {
        self.skipped.push(name.into());
        self
    }
}
