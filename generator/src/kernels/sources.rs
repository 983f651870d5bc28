//! The files to embed: the sources, and each header that any branch can include, since a device
//! takes other branches than clang did.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use clang::TranslationUnit;

use super::compiler::Compiler;
use super::includes;
use super::request::{Input, Kernels};
use crate::error::{Error, Result};

const MAX_BYTES: usize = 64 << 20;

/// Its paths are absolute, and have no `..`.
#[derive(Default)]
pub(super) struct Sources {
    pub(super) files: BTreeMap<PathBuf, Vec<u8>>,
    /// An include names its file through a macro.
    pub(super) has_computed_include: bool,
    /// A text includes a file from the working directory.
    pub(super) texts_include_from_here: bool,
    /// The folder that embedded names start from. No include leads above it.
    root: PathBuf,
    /// Folders in which a new file would take the place of a header.
    searched_in_vain: BTreeSet<PathBuf>,
}

impl Sources {
    pub(super) fn gather(
        request: &Kernels,
        compiler: &Compiler<'_>,
        unit: &TranslationUnit<'_>,
    ) -> Result<Self> {
        let (taken, include_dirs) = (includes::taken(unit)?, &request.include_dirs);
        let (mut pending, mut texts) = (Vec::new(), request.headers.clone());
        for input in &request.inputs {
            match input {
                Input::File(path) => pending.push(path.clone()),
                Input::Text { text, .. } => texts.push(text.clone()),
            }
        }
        let first = pending.iter().chain(include_dirs).next().map_or(Path::new(""), |one| one);
        let mut sources = Self { root: tidy(first)?, ..Self::default() };
        for path in pending.iter().chain(include_dirs) {
            sources.cover(Path::new(""), path)?;
        }
        let mut searches = Vec::new();
        let mut follow = |sources: &mut Self, text: &[u8], real: &Path, beside: &Path| {
            let (mut names, has_computed) = includes::possible(compiler, text)?;
            names.extend(taken.get(real).into_iter().flatten().cloned());
            sources.has_computed_include |= has_computed;
            let mut all = Vec::new();
            for name in names.into_iter().filter(|name| Path::new(name).is_relative()) {
                let folders = [beside].into_iter().chain(include_dirs.iter().map(|one| &**one));
                let found = sources.search(&name, folders)?;
                searches.extend(found.first().map(|first| (name, first.clone())));
                all.extend(found);
            }
            Ok::<Vec<PathBuf>, Error>(all)
        };
        if !texts.is_empty() {
            let (text, here) = (texts.join("\n"), Path::new(""));
            let found = follow(&mut sources, text.as_bytes(), here, here)?;
            let is_elsewhere =
                |file: &PathBuf| include_dirs.iter().any(|one| file.starts_with(one));
            sources.texts_include_from_here = !found.iter().all(is_elsewhere);
            pending.extend(found);
        }
        let mut total = 0;
        while let Some(file) = pending.pop() {
            let path = tidy(&file)?;
            if sources.files.contains_key(&path) {
                continue;
            }
            let text = read(&file)?;
            total += text.len();
            if total > MAX_BYTES {
                return Err(too_large(&file));
            }
            let real = fs::canonicalize(&file).map_err(|cause| Error::in_file(&file, cause))?;
            let beside = file.parent().unwrap_or(Path::new(""));
            pending.extend(follow(&mut sources, &text, &real, beside)?);
            sources.files.insert(path, text);
        }
        searches
            .iter()
            .try_for_each(|(name, found)| sources.check_unshadowed(name, found, include_dirs))?;
        Ok(sources)
    }

    /// The files that are not among `read`, however those are spelled.
    pub(super) fn unread<'a>(
        &self,
        read: impl Iterator<Item = &'a PathBuf>,
    ) -> Vec<(&PathBuf, &Vec<u8>)> {
        let read: BTreeSet<PathBuf> = read.flat_map(|path| tidy(path)).collect();
        self.files.iter().filter(|(path, _)| !read.contains(*path)).collect()
    }

    /// Every match, since `<>` and `""` search in different orders.
    fn search<'a>(
        &mut self,
        name: &str,
        folders: impl Iterator<Item = &'a Path>,
    ) -> Result<Vec<PathBuf>> {
        let (mut found, mut missed) = (Vec::new(), Vec::new());
        for folder in folders {
            if folder.join(name).is_file() {
                self.cover(folder, Path::new(name))?;
                found.push(folder.join(name));
            } else if found.is_empty() {
                missed.push(tidy(folder)?);
            }
        }
        self.searched_in_vain.extend(missed);
        Ok(found)
    }

    /// Raises the root until it holds each folder on the way from `start` along `path`.
    fn cover(&mut self, start: &Path, path: &Path) -> Result<()> {
        let steps = path.ancestors().skip(1).take(if path.is_absolute() { 1 } else { usize::MAX });
        for folder in steps {
            let folder = tidy(&start.join(folder))?;
            while !folder.starts_with(&self.root) && self.root.pop() {}
        }
        Ok(())
    }

    /// `opencl-program` tries a name from the root before it tries the include folders.
    fn check_unshadowed(&self, name: &str, found: &Path, include_dirs: &[PathBuf]) -> Result<()> {
        let rival = tidy(&self.root.join(name))?;
        let is_from_folder = include_dirs.iter().any(|folder| folder.join(name) == found);
        let meant = self.files.get(&tidy(found)?);
        if is_from_folder && self.files.get(&rival).is_some_and(|text| Some(text) != meant) {
            let cause = format!("once embedded, it would hide {}; rename one", found.display());
            return Err(Error::in_file(&rival, cause));
        }
        Ok(())
    }

    /// What a file or folder is called among the embedded files.
    pub(super) fn name(&self, path: &Path) -> Result<String> {
        let path = tidy(path)?;
        let parts = path.strip_prefix(&self.root).unwrap_or(&path).iter();
        let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
        Ok(if name.is_empty() { ".".to_owned() } else { name })
    }

    /// Without folders that hold the output, which change in every build.
    pub(super) fn watched(&self, output: &Path) -> Vec<PathBuf> {
        let folders = self
            .searched_in_vain
            .iter()
            .filter(|folder| !output.starts_with(folder) && !folder.join("Cargo.toml").exists());
        self.files.keys().chain(folders).cloned().collect()
    }
}

/// Without a byte order mark or carriage returns, so that every checkout gives the same module.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::in_file(path, cause))?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large(path));
    }
    if bytes.contains(&0) {
        let cause = "it has NUL bytes, so it is UTF-16 or not text; save it as UTF-8";
        return Err(Error::in_file(path, cause));
    }
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    let kept = text.iter().enumerate().filter(|(at, _)| !text[*at..].starts_with(b"\r\n"));
    Ok(kept.map(|(_, byte)| if *byte == b'\r' { b'\n' } else { *byte }).collect())
}

fn too_large(path: &Path) -> Error {
    Error::in_file(path, format!("the sources are over the limit of {} MiB", MAX_BYTES >> 20))
}

/// Resolves `..` by name alone, as it is resolved among embedded files.
fn tidy(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(Path::new(".").join(path));
    let mut tidy = PathBuf::new();
    for part in absolute.map_err(|cause| Error::in_file(path, cause))?.components() {
        match part {
            Component::ParentDir => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    Ok(tidy)
}
