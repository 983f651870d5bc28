//! The private folder through which a driver reads a program's files.
//!
//! It holds the bytes that were hashed, and each literal include points at its copy. So the search
//! order is this crate's, and an edit during the build changes nothing. Where includes are
//! computed, the copies lie as the originals do, so that the driver's own search finds them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{absolute, beside_real, in_include};
use super::scratch::Scratch;
use super::search::{IncludeOptions, Search};
use super::strays::{self, Declared};
use crate::Error;
use crate::source::{Output, Place, Sources, Tree};

#[derive(Default)]
pub(super) struct Folder {
    pub(super) options: IncludeOptions,
    /// The path by which the driver is to read each node.
    paths: Vec<String>,
    /// Each copy's path, and where its lines came from.
    copies: Vec<(String, Output)>,
    /// The originals that the driver is given, and what a log should show for them.
    aliases: Vec<(String, String)>,
    /// The folders that hold a computed include.
    computing: HashSet<PathBuf>,
    search: Search,
    /// Whether a computed include that reads anything but a copy fails the build.
    is_checked: bool,
    scratch: Scratch,
}

impl Folder {
    /// Adds the text to compile to `output`.
    pub(super) fn new(
        tree: &Tree<'_>,
        sources: &Sources<'_>,
        search: Search,
        declared: &Declared,
        is_checked: bool,
        output: &mut Output,
    ) -> Result<Self, Error> {
        let mut folder = Self { search, is_checked, ..Self::default() };
        folder.write_files(tree)?;
        for root in &tree.roots {
            // A computed include looks beside the file that has it, which the text is not.
            if search == Search::Nothing || matches!(tree.nodes[*root].file.place, Place::Text(_)) {
                let beside = folder.scratch.path()?.join("texts");
                folder.write_node(tree, *root, &beside, output)?;
            } else {
                output.mark(&"<sources>".into(), 1);
                output.push(format!("#include \"{}\"\n", folder.paths[*root]));
            }
        }
        if search == Search::Nothing {
            return Ok(folder);
        }
        let mut hidden: Vec<(PathBuf, PathBuf)> = Vec::new();
        for searched in search.folders(sources, &folder.scratch)? {
            folder.options.add(&searched, &folder.scratch)?;
            if !folder.computing.is_empty() {
                hidden
                    .extend(declared.hidden_in(&searched).map(|name| (searched.join(&name), name)));
            }
        }
        // PoCL looks in the working directory before the include folders, but first beside the
        // including file. So a copy that a stray file would hide is offered there too.
        for (copy, name) in hidden {
            let copy = in_include(&copy)?;
            folder.computing.iter().try_for_each(|beside| forward(&beside.join(&name), &copy))?;
        }
        Ok(folder)
    }

    /// Among copies, each computed include of the node moves to a file of its own in `beside`.
    fn write_node(
        &mut self,
        tree: &Tree<'_>,
        at: usize,
        beside: &Path,
        output: &mut Output,
    ) -> Result<(), Error> {
        let (mut moved, moves) = (Vec::new(), self.search == Search::Copies);
        for (line, operand) in tree.computed_includes(at).filter(|_| moves) {
            let (number, operand) = (self.copies.len(), String::from_utf8_lossy(operand));
            let mut own = Output::default();
            own.push(strays::BEFORE_INCLUDE);
            own.mark(&tree.nodes[at].file.name, line);
            own.push(format!("#include{operand}\n"));
            if self.is_checked {
                own.push(strays::after_include(number, &operand));
            }
            moved.push(self.write_copy(&beside.join(format!(".computed{number}")), own)?);
            self.computing.insert(beside.to_owned());
        }
        tree.write(at, &self.paths, &moved, output);
        Ok(())
    }

    /// Returns the path as the driver is given it.
    fn write_copy(&mut self, path: &Path, mut copy: Output) -> Result<String, Error> {
        write(path, &std::mem::take(&mut copy.text))?;
        let sent = in_include(path)?;
        self.copies.push((sent.clone(), copy));
        Ok(sent)
    }

    fn write_files(&mut self, tree: &Tree<'_>) -> Result<(), Error> {
        let search = self.search;
        let count = if search == Search::Nothing { tree.reached } else { tree.nodes.len() };
        let (mut to_write, mut placed) = (Vec::new(), HashSet::new());
        // Where the driver's own search may look for a node.
        let mut also_at: Vec<(PathBuf, usize)> = Vec::new();
        for (at, node) in tree.nodes[..count].iter().enumerate() {
            let (file, outline) = (&node.file, &node.file.content.outline);
            let mut path = match &file.place {
                Place::Disk(original) if search != Search::Nothing && original.is_file() => {
                    let (spelled, beside_real) = (absolute(original)?, beside_real(original)?);
                    if search == Search::Copies {
                        also_at.push((self.scratch.mirror(&beside_real)?, at));
                        also_at.push((self.scratch.mirror(&spelled)?, at));
                    }
                    // A computed path may lead to the original, which must then be the same file.
                    // The check finds that out, and only a copy can be checked.
                    let is_checked = self.is_checked && outline.computed.is_some();
                    let is_once = outline.has_once || outline.has_hidden_once;
                    if search == Search::Originals || (is_once && !is_checked) {
                        self.paths.push(in_include(&spelled)?);
                        self.aliases.push((self.paths[at].clone(), file.name.to_string()));
                        continue;
                    }
                    self.scratch.mirror(&beside_real)?
                }
                Place::Embedded(bundle, name) if search != Search::Nothing => {
                    self.scratch.embedded(*bundle, name)?
                }
                _ => self.scratch.path()?.join(format!("{at}.h")),
            };
            if !placed.insert(file.id) {
                path.as_mut_os_string().push(format!(".{at}"));
            }
            self.paths.push(in_include(&path)?);
            to_write.push((path, at));
        }
        for (path, at) in to_write {
            let mut copy = Output::default();
            self.write_node(tree, at, path.parent().unwrap_or(&path), &mut copy)?;
            copy.push(if search == Search::Copies { strays::SIGNATURE } else { "" });
            self.write_copy(&path, copy)?;
        }
        also_at.iter().try_for_each(|(path, at)| forward(path, &self.paths[*at]))
    }

    /// Puts the caller's files and lines in place of this folder's.
    pub(super) fn restore_paths(&self, log: String) -> String {
        let log =
            self.options.links.iter().fold(log, |log, (link, folder)| log.replace(link, folder));
        let log = self.copies.iter().fold(log, |log, (path, copy)| copy.locate(&log, path));
        self.aliases.iter().rev().fold(log, |log, (alias, shown)| log.replace(alias, shown))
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
