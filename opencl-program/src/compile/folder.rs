//! The private folder through which a driver reads a program's files.
//!
//! It holds the bytes that were hashed, and each literal include points at its copy. So the search
//! order is this crate's, and an edit during the build changes nothing. Where includes are
//! computed, the copies lie as the originals do, so that the driver's own search finds them.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::scratch::Scratch;
use super::strays::{self, Declared};
use crate::Error;
use crate::source::{Computed, Output, Place, Sources, Tree};

/// Embedded files are written this many folders down, so that names with `..` stay inside.
const MAX_STEPS_UP: usize = 8;

/// What the driver may look for by itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    /// Every include is literal.
    Nothing,
    /// The caller has declared what computed includes can reach.
    Copies,
    /// Any file, so it reads those on disk where they are.
    Originals,
}

pub(super) struct Folder {
    /// The text to compile.
    pub(super) output: Output,
    /// The `-I` options, each followed by a space.
    pub(super) options: String,
    /// Each copy's path, and where its lines came from.
    copies: Vec<(String, Output)>,
    /// Links that the driver is given, and the folders that they lead to.
    links: Vec<(String, String)>,
    /// Other paths that the driver is given, and what a log should show for them.
    aliases: Vec<(String, String)>,
    /// The folders that hold a computed include.
    computing: HashSet<PathBuf>,
    search: Search,
    /// Whether a computed include that reads anything but a copy fails the build.
    is_checked: bool,
    scratch: Option<Scratch>,
}

impl Folder {
    pub(super) fn new(
        tree: &Tree<'_>,
        sources: &Sources<'_>,
        search: Search,
        declared: &Declared,
        is_checked: bool,
        preamble: &str,
    ) -> Result<Self, Error> {
        let mut folder = Self {
            output: Output::default(),
            options: String::new(),
            copies: Vec::new(),
            links: Vec::new(),
            aliases: Vec::new(),
            computing: HashSet::new(),
            search,
            is_checked,
            scratch: None,
        };
        let paths = folder.write_files(tree)?;
        folder.output.push(preamble);
        for root in &tree.roots {
            // A computed include looks beside the file that has it, which the text is not.
            if search == Search::Nothing || matches!(tree.nodes[*root].file.place, Place::Text(_)) {
                let (mut output, beside) = (std::mem::take(&mut folder.output), PathBuf::new());
                folder.write_node(tree, *root, &paths, &beside, &mut output)?;
                folder.output = output;
            } else {
                folder.output.mark(&"<sources>".into(), 1);
                folder.output.push(format!("#include \"{}\"\n", paths[*root]));
            }
        }
        if search == Search::Nothing {
            return Ok(folder);
        }
        let mut searched: Vec<PathBuf> = Vec::new();
        for bundle in 0..sources.bundles.len() {
            let root = folder.embedded(bundle, "")?;
            let within = sources.include_dirs.iter().filter(|within| within.is_relative());
            searched.extend(std::iter::once(root.clone()).chain(within.map(|one| root.join(one))));
        }
        for original in sources.include_dirs {
            searched.push(match search {
                Search::Copies if original.is_dir() => folder.mirror(&real(original)?)?,
                _ => original.clone(),
            });
        }
        searched.iter().try_for_each(|one| folder.search(one))?;
        folder.hide_strays(&searched, declared)?;
        Ok(folder)
    }

    /// PoCL looks in the working directory before the include folders, but first beside the
    /// including file. So a copy that a stray file would hide is offered there too.
    fn hide_strays(&self, searched: &[PathBuf], declared: &Declared) -> Result<(), Error> {
        let mut hidden: Vec<(PathBuf, String)> = Vec::new();
        for folder in searched.iter().filter(|_| !self.computing.is_empty()) {
            for copy in WalkDir::new(folder).into_iter().flatten() {
                let name = copy.path().strip_prefix(folder).unwrap_or(copy.path());
                if copy.file_type().is_file() && declared.is_stray(name) {
                    hidden.push((name.to_owned(), in_include(copy.path())?));
                }
            }
        }
        for folder in &self.computing {
            hidden.iter().try_for_each(|(name, copy)| forward(&folder.join(name), copy))?;
        }
        Ok(())
    }

    /// Each computed include of the node moves to a file in `beside`, or else in a folder for texts.
    fn write_node(
        &mut self,
        tree: &Tree<'_>,
        at: usize,
        paths: &[String],
        beside: &Path,
        output: &mut Output,
    ) -> Result<(), Error> {
        let mut failure: Option<Error> = None;
        let mut moved = |include: Computed<'_>| match self.search {
            Search::Copies => {
                self.move_computed(&include, beside).map_err(|error| failure = Some(error)).ok()
            }
            _ => None,
        };
        tree.write(at, &|included| paths[included].clone(), &mut moved, output);
        failure.map_or(Ok(()), Err)
    }

    fn move_computed(&mut self, include: &Computed<'_>, beside: &Path) -> Result<String, Error> {
        let (folder, number) = (self.scratch()?.join("texts").join(beside), self.copies.len());
        let (path, mut output) = (folder.join(format!(".computed{number}")), Output::default());
        let operand = String::from_utf8_lossy(include.operand);
        output.push(strays::BEFORE_INCLUDE);
        output.mark(include.file, include.line);
        output.push(format!("#include{operand}\n"));
        if self.is_checked {
            output.push(strays::after_include(number, &operand));
        }
        write(&path, &std::mem::take(&mut output.text))?;
        let path = in_include(&path)?;
        self.copies.push((path.clone(), output));
        self.computing.insert(folder);
        Ok(path)
    }

    /// Returns the path by which the driver is to read each node.
    fn write_files(&mut self, tree: &Tree<'_>) -> Result<Vec<String>, Error> {
        let search = self.search;
        let count = if search == Search::Nothing { tree.reached } else { tree.nodes.len() };
        let (mut paths, mut to_write, mut placed) = (Vec::new(), Vec::new(), HashSet::new());
        // Where the driver's own search may look for a node.
        let mut also_at: Vec<(PathBuf, usize)> = Vec::new();
        for (at, node) in tree.nodes[..count].iter().enumerate() {
            let (file, outline) = (&node.file, &node.file.content.outline);
            let mut path = match &file.place {
                Place::Disk(original) if search != Search::Nothing && original.is_file() => {
                    let (spelled, beside_real) = (absolute(original)?, beside_real(original)?);
                    if search == Search::Copies {
                        also_at.extend([
                            (self.mirror(&beside_real)?, at),
                            (self.mirror(&spelled)?, at),
                        ]);
                    }
                    // A computed path may lead to the original, which must then be the same file.
                    // The check finds that out, and only a copy can be checked.
                    let is_checked = self.is_checked && outline.computed.is_some();
                    let is_once = outline.has_once || outline.has_hidden_once;
                    if search == Search::Originals || (is_once && !is_checked) {
                        paths.push(in_include(&spelled)?);
                        self.aliases.push((paths[at].clone(), file.name.to_string()));
                        continue;
                    }
                    self.mirror(&beside_real)?
                }
                Place::Embedded(bundle, name) if search != Search::Nothing => {
                    self.embedded(*bundle, name)?
                }
                _ => self.scratch()?.join(format!("{at}.h")),
            };
            if !placed.insert(file.id) {
                path.as_mut_os_string().push(format!(".{at}"));
            }
            paths.push(in_include(&path)?);
            to_write.push((path, at));
        }
        for (path, at) in to_write {
            let mut copy = Output::default();
            self.write_node(tree, at, &paths, path.parent().unwrap_or(&path), &mut copy)?;
            copy.push(if search == Search::Copies { strays::SIGNATURE } else { "" });
            write(&path, &std::mem::take(&mut copy.text))?;
            self.copies.push((paths[at].clone(), copy));
        }
        also_at.iter().try_for_each(|(path, at)| forward(path, &paths[*at]))?;
        Ok(paths)
    }

    /// Puts the caller's files and lines in place of this folder's.
    pub(super) fn restore_paths(&self, log: String) -> String {
        let log = self.links.iter().fold(log, |log, (link, folder)| log.replace(link, folder));
        let log = self.copies.iter().fold(log, |log, (path, copy)| copy.locate(&log, path));
        self.aliases.iter().rev().fold(log, |log, (alias, shown)| log.replace(alias, shown))
    }

    /// The place in this folder for an absolute path.
    fn mirror(&mut self, original: &Path) -> Result<PathBuf, Error> {
        let mut inside = PathBuf::new();
        for part in original.components() {
            match part {
                Component::Normal(name) => inside.push(name),
                Component::ParentDir => _ = inside.pop(),
                Component::Prefix(drive) => {
                    let drive = drive.as_os_str().to_string_lossy();
                    inside.push(drive.replace(|c: char| !c.is_alphanumeric(), ""));
                }
                Component::RootDir | Component::CurDir => {}
            }
        }
        Ok(self.scratch()?.join("disk").join(inside))
    }

    fn embedded(&mut self, bundle: usize, name: &str) -> Result<PathBuf, Error> {
        if name.matches("../").count() > MAX_STEPS_UP || name.contains(':') {
            return Err(Error::invalid(format!("cannot write out the embedded file {name}")));
        }
        let root = self.scratch()?.join(format!("embedded{bundle}{}", "/_".repeat(MAX_STEPS_UP)));
        fs::create_dir_all(&root).map_err(Error::io(&root))?;
        Ok(if name.is_empty() { root } else { root.join(name) })
    }

    fn search(&mut self, folder: &Path) -> Result<(), Error> {
        if !folder.is_dir() {
            return Ok(());
        }
        let mut path = for_driver(folder)?;
        let inside = |folder: &Path| -> String { format!("{}/", folder.display()) };
        // No way of quoting works on every driver, so an awkward path gets a plain alias.
        if cfg!(unix) && !is_plain(&path) {
            let alias = self.scratch()?.join(format!("folder{}", self.links.len()));
            link(&path, &alias).map_err(Error::io(&alias))?;
            self.links.push((inside(&alias), inside(&path)));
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
            None => Scratch::new().map_err(Error::io(std::env::temp_dir()))?,
        };
        Ok(self.scratch.insert(scratch).path().to_owned())
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let created = path.parent().map_or(Ok(()), fs::create_dir_all);
    created.and_then(|()| fs::write(path, bytes)).map_err(Error::io(path))
}

/// Makes `path` stand for the file at `target`, unless something is there already.
fn forward(path: &Path, target: &str) -> Result<(), Error> {
    match path.exists() {
        true => Ok(()),
        false => write(path, format!("#include \"{target}\"\n{}", strays::SIGNATURE).as_bytes()),
    }
}

fn absolute(path: &Path) -> Result<PathBuf, Error> {
    std::path::absolute(path).map_err(Error::io(path))
}

fn real(folder: &Path) -> Result<PathBuf, Error> {
    fs::canonicalize(folder).map_err(Error::io(folder))
}

/// A file under its own name, which may be a link's, in its folder's real place.
fn beside_real(file: &Path) -> Result<PathBuf, Error> {
    let file = absolute(file)?;
    Ok(real(file.parent().unwrap_or(&file))?.join(file.file_name().unwrap_or_default()))
}

fn in_include(path: &Path) -> Result<String, Error> {
    let sent = for_driver(path)?;
    let text =
        sent.to_str().filter(|text| !text.contains(['"', '\n', '\r']) && !text.contains("??"));
    text.map(str::to_owned).ok_or_else(|| {
        Error::invalid(format!("the path {} cannot be written in an #include", path.display()))
    })
}

/// An absolute path that survives an `#include` and an option string, where `\` is an escape.
fn for_driver(path: &Path) -> Result<PathBuf, Error> {
    let absolute = absolute(path)?;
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
