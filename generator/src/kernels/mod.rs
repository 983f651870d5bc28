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
mod request;
mod sources;

use std::path::Path;

use compiler::Compiler;
pub use define::DefineValue;
pub use request::Kernels;
use sources::Sources;

use crate::error::{Error, Result};
use crate::output::{Destination, write_file};

impl Kernels {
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
        write_file(&destination.file, &code)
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
