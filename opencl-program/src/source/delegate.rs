//! Leaves includes to the driver's preprocessor, for sources that cannot be followed here.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::files::{Files, Place};
use super::output::Output;
use crate::Error;
use crate::driver::Quirks;

/// Embedded files are written this many folders down, so that names with `..` stay inside.
const MAX_STEPS_UP: usize = 8;

pub(super) struct Delegated {
    pub(super) output: Output,
    /// The `-I` options, each followed by a space.
    pub(super) options: String,
    /// Paths that the driver is given, and what a log should show for them.
    aliases: Vec<(String, String)>,
    scratch: Option<TempDir>,
}

impl Delegated {
    pub(super) fn new(files: &mut Files, quirks: &Quirks) -> Result<Self, Error> {
        let mut this = Self {
            output: Output::default(),
            options: String::new(),
            aliases: Vec::new(),
            scratch: None,
        };
        // A driver's own cache can miss edits to headers, so the text differs each time.
        if !quirks.notices_changed_includes {
            this.output.push(format!("typedef int opencl_program_{:032x};\n", fastrand::u128(..)));
        }
        let mut roots = Vec::new();
        for (index, bundle) in files.sources.bundles.iter().enumerate() {
            let root =
                this.scratch()?.join(format!("embedded{index}{}", "/_".repeat(MAX_STEPS_UP)));
            for (name, bytes) in bundle {
                if name.matches("../").count() > MAX_STEPS_UP || name.contains(':') {
                    return Err(Error::invalid(format!(
                        "cannot write out the embedded file {name}"
                    )));
                }
                let path = root.join(name);
                let folders = [Some(root.as_path()), path.parent()];
                (folders.into_iter().flatten().try_for_each(fs::create_dir_all))
                    .and_then(|()| fs::write(&path, bytes))
                    .map_err(Error::io(&path))?;
            }
            let sent = for_driver(&root)?;
            this.aliases.push((format!("{}/", sent.display()), String::new()));
            this.search(&root)?;
            for folder in files.sources.include_dirs.iter().filter(|folder| folder.is_relative()) {
                this.search(&root.join(folder))?;
            }
            roots.push(root);
        }
        files.sources.include_dirs.iter().try_for_each(|folder| this.search(folder))?;
        for index in 0..files.sources.inputs.len() {
            let file = files.input(index).map_err(|problem| Error::Source {
                problem: problem.to_string(),
                chain: Vec::new(),
            })?;
            match &file.place {
                Place::Disk(path) if path.is_file() => {
                    let absolute = this.include(path)?;
                    this.aliases.push((absolute, file.name.to_string()));
                }
                Place::Embedded(bundle, name) => _ = this.include(&roots[*bundle].join(name))?,
                // A pipe cannot be read again.
                Place::Disk(_) | Place::Text(_) => {
                    this.output.mark(&file.name, 1);
                    this.output.push(&file.content.text);
                    this.output.end_file();
                }
            }
        }
        Ok(this)
    }

    pub(super) fn restore_paths(&self, log: String) -> String {
        self.aliases.iter().rev().fold(log, |log, (alias, shown)| log.replace(alias, shown))
    }

    /// Returns the path that the driver is given.
    fn include(&mut self, path: &Path) -> Result<String, Error> {
        let absolute = for_driver(path)?;
        let text = absolute
            .to_str()
            .filter(|text| !text.contains(['"', '\n', '\r']) && !text.contains("??"));
        let text = text.ok_or_else(|| {
            Error::invalid(format!("the path {} cannot be written in an #include", path.display()))
        })?;
        self.output.mark(&"<sources>".into(), 1);
        self.output.push(format!("#include \"{text}\"\n"));
        Ok(text.to_owned())
    }

    fn search(&mut self, folder: &Path) -> Result<(), Error> {
        if !folder.is_dir() {
            return Ok(());
        }
        let mut path = for_driver(folder)?;
        // No way of quoting works on every driver, so an awkward path gets a plain alias.
        if cfg!(unix) && !is_plain(&path) {
            let alias = self.scratch()?.join(format!("folder{}", self.aliases.len()));
            link(&path, &alias).map_err(Error::io(&alias))?;
            self.aliases.push((format!("{}/", alias.display()), format!("{}/", folder.display())));
            path = alias;
        }
        let option = match path.to_str() {
            Some(text) if !text.contains([' ', '"']) => format!("-I {text} "),
            Some(text) if !text.contains('"') => format!("-I \"{text}\" "),
            _ => return Err(Error::invalid(format!("{} cannot be sent as -I", path.display()))),
        };
        self.options.push_str(&option);
        Ok(())
    }

    fn scratch(&mut self) -> Result<PathBuf, Error> {
        let scratch = match self.scratch.take() {
            Some(scratch) => scratch,
            None => TempDir::new().map_err(Error::io(std::env::temp_dir()))?,
        };
        Ok(self.scratch.insert(scratch).path().to_owned())
    }
}

/// An absolute path that survives an `#include` and an option string, where `\` is an escape.
fn for_driver(path: &Path) -> Result<PathBuf, Error> {
    let absolute = std::path::absolute(path).map_err(Error::io(path))?;
    Ok(match absolute.to_str() {
        Some(text) if cfg!(windows) => with_forward_slashes(text).into(),
        _ => absolute,
    })
}

/// Also drops the `\\?\` that `canonicalize` puts first, after which Windows takes no `/`.
pub(super) fn with_forward_slashes(windows_path: &str) -> String {
    let path = windows_path.replace('\\', "/");
    if let Some(share) = path.strip_prefix("//?/UNC/") {
        return format!("//{share}");
    }
    let on_drive = path.strip_prefix("//?/").filter(|rest| rest.get(1..2) == Some(":"));
    on_drive.unwrap_or(&path).to_owned()
}

/// Without `-`, since drivers search the whole option string for switches such as `-g`.
fn is_plain(path: &Path) -> bool {
    let is_plain = |c: &u8| -> bool { c.is_ascii_alphanumeric() || b"/\\:._".contains(c) };
    path.as_os_str().as_encoded_bytes().iter().all(is_plain)
}

#[cfg(unix)]
fn link(folder: &Path, alias: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(folder, alias)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
