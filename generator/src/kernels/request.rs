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
/// The module has each struct, typedef and enum that a kernel takes, the `#define`s that are numbers, a
/// function `builder` with the sources and their headers embedded, and a function for each kernel
/// that gives an object with its typed launches.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Kernels {
    pub(super) inputs: Vec<Input>,
    pub(super) headers: Vec<String>,
    pub(super) options: Vec<String>,
    /// The defines whose values are only stand-ins.
    pub(super) run_time_names: Vec<String>,
    pub(super) include_dirs: Vec<PathBuf>,
    pub(super) defines: Vec<(String, DefineValue)>,
    pub(super) language_version: Option<(u32, u32)>,
    pub(super) skipped: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Input {
    File(PathBuf),
    Text { name: String, text: String },
}

impl Kernels {
    /// No sources yet, and OpenCL C 1.2.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a source file. The sources are one program, in the order given.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(Input::File(path.as_ref().to_owned()));
        self
    }

    /// Adds source text. Messages call it `<source 1>`, by its position among the sources.
    pub fn text(self, text: impl Into<String>) -> Self {
        let name = format!("<source {}>", self.inputs.len() + 1);
        self.named_text(name, text)
    }

    /// Adds source text that messages call `name`.
    pub fn named_text(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.inputs.push(Input::Text { name: name.into(), text: text.into() });
        self
    }

    /// Adds text that comes before every source. Messages call it `<header>`.
    pub fn header(mut self, text: impl Into<String>) -> Self {
        self.headers.push(text.into());
        self
    }

    /// Adds build options, such as `-cl-fast-relaxed-math`, here and in the generated builder.
    pub fn option(mut self, text: impl Into<String>) -> Self {
        self.options.push(text.into());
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
        self.run_time_names.retain(|earlier| *earlier != name);
        self.defines.push((name, value.into()));
        self
    }

    /// Declares a macro that the program sets on the generated builder, such as a tile size.
    /// `stand_in` is its value here, and wherever the program sets none.
    ///
    /// The module has no constant that depends on it. Each build still confirms the types and
    /// parameters, so it must not change those.
    pub fn run_time_define(
        self,
        name: impl Into<String>,
        stand_in: impl Into<DefineValue>,
    ) -> Self {
        let name = name.into();
        let mut defined = self.define(&name, stand_in);
        defined.run_time_names.extend(name.split('(').next().map(str::to_owned));
        defined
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
