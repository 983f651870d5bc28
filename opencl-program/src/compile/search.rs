//! The folders that a driver searches by itself, for includes that no scan can follow.

use std::io;
use std::path::{Path, PathBuf};

use super::paths::{for_driver, real};
use super::scratch::Scratch;
use crate::Error;
use crate::source::Sources;

/// What the driver may look for by itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    /// Every include is literal.
    #[default]
    Nothing,
    /// The caller has declared what computed includes can reach.
    Copies,
    /// Any file, so it reads those on disk where they are.
    Originals,
}

impl Search {
    /// The folders that exist, in this crate's order: embedded files, then the include folders.
    pub(super) fn folders(
        self,
        sources: &Sources<'_>,
        scratch: &Scratch,
    ) -> Result<Vec<PathBuf>, Error> {
        let mut folders: Vec<PathBuf> = Vec::new();
        for bundle in 0..sources.bundles.len() {
            let root = scratch.embedded(bundle, "")?;
            let within = sources.include_dirs.iter().filter(|within| within.is_relative());
            folders.extend(std::iter::once(root.clone()).chain(within.map(|one| root.join(one))));
        }
        for original in sources.include_dirs {
            folders.push(match self {
                Self::Copies if original.is_dir() => scratch.mirror(&real(original)?)?,
                _ => original.clone(),
            });
        }
        folders.retain(|folder| folder.is_dir());
        Ok(folders)
    }
}

#[derive(Default)]
pub(super) struct IncludeOptions {
    /// The `-I` options, each followed by a space.
    pub(super) text: String,
    /// Links that the driver is given, and the folders that they lead to.
    pub(super) links: Vec<(String, String)>,
}

impl IncludeOptions {
    pub(super) fn add(&mut self, folder: &Path, scratch: &Scratch) -> Result<(), Error> {
        let mut path = for_driver(folder)?;
        let inside = |folder: &Path| -> String { format!("{}/", folder.display()) };
        // No way of quoting works on every driver, so an awkward path gets a plain alias.
        if cfg!(unix) && !is_plain(&path) {
            let alias = scratch.path()?.join(format!("folder{}", self.links.len()));
            link(&path, &alias).map_err(Error::io(&alias))?;
            self.links.push((inside(&alias), inside(&path)));
            path = alias;
        }
        let option = match path.to_str() {
            Some(text) if !text.contains([' ', '"']) => format!("-I {text} "),
            Some(text) if !text.contains('"') => format!("-I \"{text}\" "),
            _ => return Err(Error::invalid(format!("{} cannot be sent as -I", path.display()))),
        };
        self.text.push_str(&option);
        Ok(())
    }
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
