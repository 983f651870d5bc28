//! Rust bindings for a user's kernels: clang reads them into a `model`, which `emit` writes out.

mod checks;
mod compiler;
mod constants;
mod define;
mod emit;
mod includes;
mod layout;
mod model;
mod names;
mod read;
mod sources;

use std::path::{Path, PathBuf};

use compiler::Compiler;
pub use define::DefineValue;
use sources::Sources;

use crate::error::{Error, Result};
use crate::output::Destination;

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
    files: Vec<PathBuf>,
    include_dirs: Vec<PathBuf>,
    defines: Vec<(String, DefineValue)>,
    language_version: Option<(u32, u32)>,
    skipped: Vec<String>,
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

    /// Writes the module to `file`, unless it holds it already. The text depends on no path of this
    /// machine, so it can be committed.
    ///
    /// In a build script, a relative `file` lands in `OUT_DIR`, and Cargo is told to run the script
    /// again when a source or header changes.
    ///
    /// # Errors
    ///
    /// Clang is missing, a source does not compile, or a kernel takes what has no sound mapping, in
    /// which cases `file` is untouched; or writing fails.
    pub fn write(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let options = self.clang_options()?;
        let (mut model, sources) = Compiler::run(|compiler| {
            self.defines
                .iter()
                .try_for_each(|(name, value)| define::check(compiler, name, value))?;
            let unit = compiler.parse(&options, "")?;
            compiler::check(&unit)?;
            let sources = Sources::gather(&self.files, &self.include_dirs, compiler, &unit)?;
            let mut model = read::model(&unit, &self.skipped)?;
            model.constants.extend(constants::of_macros(compiler, &unit, &options, &self.defines)?);
            Ok((model, sources))
        })?;
        model.skip(&self.skipped)?;
        let code = emit::module(self, &model, &sources)?;

        let destination = Destination::new(file.as_ref());
        destination.watch(&sources.watched(&destination.file))?;
        destination.write(&code)
    }

    fn clang_options(&self) -> Result<Vec<String>> {
        if self.files.is_empty() {
            return Err(Error::new("no sources: name a file with `Kernels::file`"));
        }
        let (major, minor) = self.language_version.unwrap_or((1, 2));
        let mut options = vec![format!("-cl-std=CL{major}.{minor}")];
        for (name, value) in &self.defines {
            options.push(define::as_option(name, value)?);
        }
        for folder in &self.include_dirs {
            folder.read_dir().map_err(|cause| Error::in_file(folder, cause))?;
            options.extend(["-I".to_owned(), path_text(folder)?]);
        }
        for file in &self.files {
            sources::read(file)?;
            options.extend(["-include".to_owned(), path_text(file)?]);
        }
        Ok(options)
    }
}

fn path_text(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|text| !text.contains(['"', '\n', '\r']));
    text.map(str::to_owned).ok_or_else(|| Error::in_file(path, "clang cannot use a path like this"))
}
