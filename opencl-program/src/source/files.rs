//! Finds and reads sources, each once, so that what is hashed is what is compiled.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::scan::{self, HeaderName, Outline};
use super::{Input, MAX_EXPANDED_BYTES, Sources};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Disk(PathBuf),
    Embedded(usize, String),
    /// By its position among the inputs.
    Text(usize),
}

pub(super) struct SourceFile {
    /// The same for every path to one name in one folder, where its includes resolve alike.
    pub(super) id: usize,
    /// The same through links to the file too.
    pub(super) content_id: usize,
    pub(super) place: Place,
    /// As logs show it.
    pub(super) name: Rc<str>,
    pub(super) content: Rc<Content>,
}

pub(super) struct Content {
    /// Without a byte order mark, and with `\n` for every line break.
    pub(super) text: Vec<u8>,
    pub(super) outline: Outline,
    line_breaks: Vec<u32>,
}

impl Content {
    fn new(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_EXPANDED_BYTES {
            return Err(format!("it is over the limit of {} MiB", MAX_EXPANDED_BYTES >> 20));
        }
        if bytes.contains(&0) {
            return Err(
                "it has NUL bytes, so it is UTF-16 or not text; save it as UTF-8".to_owned()
            );
        }
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let mut text = Vec::with_capacity(bytes.len());
        for (index, piece) in bytes.split(|c| *c == b'\r').enumerate() {
            if index > 0 && !piece.starts_with(b"\n") {
                text.push(b'\n');
            }
            text.extend_from_slice(piece);
        }
        let line_breaks =
            (0..).zip(&text).filter(|(_, c)| **c == b'\n').map(|(at, _)| at).collect();
        Ok(Self { outline: scan::outline(&text), text, line_breaks })
    }

    /// The line, from 1, of an offset.
    pub(super) fn line_of(&self, offset: usize) -> usize {
        1 + self.line_breaks.partition_point(|at| (*at as usize) < offset)
    }
}

/// A file, or what is wrong with it.
pub(super) type Loaded = Result<Rc<SourceFile>, Rc<str>>;

pub(super) struct Files {
    pub(super) sources: Sources,
    /// By where each really is.
    contents: HashMap<Place, (usize, Rc<Content>)>,
    ids: HashMap<Place, usize>,
    loaded: HashMap<Place, Loaded>,
    searches: HashMap<(Place, HeaderName), Option<Place>>,
}

impl Files {
    pub(super) fn new(sources: Sources) -> Self {
        Self {
            sources,
            contents: HashMap::new(),
            ids: HashMap::new(),
            loaded: HashMap::new(),
            searches: HashMap::new(),
        }
    }

    pub(super) fn input(&mut self, index: usize) -> Loaded {
        self.load(match &self.sources.inputs[index] {
            Input::File(path) => Place::Disk(path.clone()),
            Input::Text { .. } => Place::Text(index),
            Input::Embedded { bundle, name } => Place::Embedded(*bundle, name.clone()),
        })
    }

    pub(super) fn include(&mut self, from: &SourceFile, header: &HeaderName) -> Loaded {
        match self.find(from, header) {
            Some(place) => self.load(place),
            None => {
                let tried = self.candidates(from, header);
                let tried: Vec<String> = tried.iter().map(|place| self.label(place)).collect();
                let advice = match tried.as_slice() {
                    [] => "there is no include folder to search".to_owned(),
                    _ => format!("tried {}", tried.join(", ")),
                };
                Err(format!("cannot find the include \"{}\": {advice}", header.path).into())
            }
        }
    }

    pub(super) fn find(&mut self, from: &SourceFile, header: &HeaderName) -> Option<Place> {
        let search = (from.place.clone(), header.clone());
        if let Some(found) = self.searches.get(&search) {
            return found.clone();
        }
        let found = self.candidates(from, header).into_iter().find(|place| match place {
            Place::Disk(path) => path.is_file(),
            Place::Embedded(bundle, name) => self.sources.bundles[*bundle].contains_key(name),
            Place::Text(_) => false,
        });
        self.searches.insert(search, found.clone());
        found
    }

    pub(super) fn has_read(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.contents.contains_key(&Place::Disk(path)))
    }

    /// Beside the including file, then embedded files, its own list first, then the include folders.
    fn candidates(&self, from: &SourceFile, header: &HeaderName) -> Vec<Place> {
        let path = &header.path;
        if Path::new(path).is_absolute() {
            return vec![Place::Disk(path.into())];
        }
        let mut places = Vec::new();
        match &from.place {
            Place::Disk(file) if header.is_quoted => {
                places.extend(file.parent().map(|folder| Place::Disk(folder.join(path))));
            }
            Place::Embedded(bundle, name) if header.is_quoted && name.contains('/') => {
                places.push(Place::Embedded(*bundle, tidy(&format!("{name}/../{path}"))));
            }
            _ => {}
        }
        let own = if let Place::Embedded(bundle, _) = from.place { Some(bundle) } else { None };
        for bundle in own.into_iter().chain(0..self.sources.bundles.len()) {
            let within = self.sources.include_dirs.iter().filter(|folder| folder.is_relative());
            let names = within.map(|folder| format!("{}/{path}", folder.display()));
            for name in std::iter::once(path.clone()).chain(names) {
                let place = Place::Embedded(bundle, tidy(&name));
                if !places.contains(&place) {
                    places.push(place);
                }
            }
        }
        places
            .extend(self.sources.include_dirs.iter().map(|folder| Place::Disk(folder.join(path))));
        places
    }

    fn name(&self, place: &Place) -> String {
        match place {
            Place::Disk(path) => path.to_string_lossy().into_owned(),
            Place::Embedded(_, name) => name.clone(),
            Place::Text(index) => match &self.sources.inputs[*index] {
                Input::Text { name, .. } => name.clone(),
                _ => String::new(),
            },
        }
    }

    fn label(&self, place: &Place) -> String {
        let kind = if matches!(place, Place::Embedded(..)) { "embedded " } else { "" };
        format!("{kind}{}", self.name(place))
    }

    fn load(&mut self, place: Place) -> Loaded {
        if let Some(known) = self.loaded.get(&place) {
            return known.clone();
        }
        let name = self.name(&place).into();
        let loaded = match self.content(&place) {
            Ok((content_id, content)) => {
                let (id, place) = (self.id(&place), place.clone());
                Ok(Rc::new(SourceFile { id, content_id, place, name, content }))
            }
            Err(problem) => Err(format!("cannot read {}: {problem}", self.label(&place)).into()),
        };
        self.loaded.insert(place, loaded.clone());
        loaded
    }

    fn id(&mut self, place: &Place) -> usize {
        let in_real_folder = |path: &Path| -> Option<Place> {
            let folder = fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok()?;
            Some(Place::Disk(folder.join(path.file_name()?)))
        };
        let real = if let Place::Disk(path) = place { in_real_folder(path) } else { None };
        let next = self.ids.len();
        *self.ids.entry(real.unwrap_or_else(|| place.clone())).or_insert(next)
    }

    fn content(&mut self, place: &Place) -> Result<(usize, Rc<Content>), String> {
        let identity = match place {
            // A pipe has no canonical path.
            Place::Disk(path) => {
                Place::Disk(fs::canonicalize(path).unwrap_or_else(|_| path.clone()))
            }
            // Two lists that embed one header hold one file, as far as `#pragma once` goes.
            Place::Embedded(bundle, name) => {
                let bundles = &self.sources.bundles;
                let first =
                    bundles.iter().position(|other| other.get(name) == bundles[*bundle].get(name));
                Place::Embedded(first.unwrap_or(*bundle), name.clone())
            }
            Place::Text(_) => place.clone(),
        };
        if let Some(known) = self.contents.get(&identity) {
            return Ok(known.clone());
        }
        let content = match place {
            Place::Disk(path) => Content::new(&read(path).map_err(|cause| cause.to_string())?),
            Place::Embedded(bundle, name) => {
                let bytes = self.sources.bundles[*bundle].get(name);
                Content::new(bytes.ok_or("it is not among the embedded files")?)
            }
            Place::Text(index) => match &self.sources.inputs[*index] {
                Input::Text { text, .. } => Content::new(text.as_bytes()),
                _ => Content::new(b""),
            },
        }?;
        let known = (self.contents.len(), Rc::new(content));
        self.contents.insert(identity, known.clone());
        Ok(known)
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_EXPANDED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An embedded file's path without `.` and needless `..`.
pub(super) fn tidy(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
