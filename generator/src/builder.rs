use std::path::{Path, PathBuf};

use crate::emit::consumer;
use crate::error::{Error, Result};
use crate::model::{Inputs, Model};
use crate::output::{Destination, write_file};
use crate::spec::{Source, toml_files};

const CORE_SYMBOLS: &str = include_str!("../core-symbols.toml");

/// Turns a crate's own spec files into Rust that works with `opencl-caps`.
#[derive(Clone, Debug, Default)]
pub struct Generator {
    specs: Vec<PathBuf>,
    with_checked_forms: bool,
}

impl Generator {
    /// A generator with no specs yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a spec file, or every `.toml` file of a folder.
    #[must_use]
    pub fn spec(mut self, path: impl AsRef<Path>) -> Self {
        self.specs.push(path.as_ref().to_owned());
        self
    }

    /// Also gives each function table its `checked()` forms. The crate that includes the result
    /// needs the feature `checked` of `opencl-caps`.
    #[must_use]
    pub fn checked(self) -> Self {
        Self { with_checked_forms: true, ..self }
    }

    /// Writes bindings, function tables, typed queries and the trait `ExtensionFlags` to `file`,
    /// unless it holds them already.
    ///
    /// In a build script, a relative `file` lands in `OUT_DIR`, and Cargo is told to run the script
    /// again when a spec changes.
    ///
    /// # Errors
    ///
    /// A spec is unreadable or invalid, in which case `file` is untouched, or writing fails.
    pub fn write(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let destination = Destination::new(file.as_ref());
        destination.watch(&self.specs)?;
        let model = Model::build(&self.read()?)?;
        write_file(&destination.file, &consumer::file(&model, self.with_checked_forms)?)
    }

    fn read(&self) -> Result<Inputs> {
        if self.specs.is_empty() {
            return Err(Error::new("no specs: name a file or folder with `Generator::spec`"));
        }
        let core = Source { path: "core-symbols.toml".into(), text: CORE_SYMBOLS.to_owned() };
        let mut inputs = Inputs { core: Some(core.parse()?), ..Inputs::default() };
        for path in &self.specs {
            let files = if path.is_dir() { toml_files(path)? } else { vec![path.clone()] };
            if files.is_empty() {
                return Err(Error::in_file(path, "this folder has no `.toml` file"));
            }
            for file in files {
                inputs.specs.push(Source::read(&file)?.parse()?);
            }
        }
        Ok(inputs)
    }
}
