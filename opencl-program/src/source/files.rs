//! Finds and reads sources, each once, so that what is hashed is what is compiled.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::input::{Input, Sources, tidy};
use super::lexer::line_breaks;
use super::scan::{self, HeaderName, Outline};

pub(super) const MAX_INCLUDE_DEPTH: usize = 200;
pub(super) const MAX_SOURCE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Disk(PathBuf),
    Embedded(usize, String),
    /// By its position among the inputs.
    Text(usize),
}

pub(crate) struct SourceFile<'a> {
    /// The same for every path to one name in one folder, where its includes resolve alike.
    pub(crate) id: usize,
    pub(crate) place: Place,
    /// As logs show it.
    pub(crate) name: Rc<str>,
    pub(crate) content: Rc<Content<'a>>,
}

impl SourceFile<'_> {
    /// Stands in for `#pragma once`, which knows a file by its place on disk.
    pub(super) fn once_macro(&self) -> String {
        format!("OPENCL_PROGRAM_ONCE_{}", self.content.id)
    }
}

pub(crate) struct Content<'a> {
    /// The same through links to the file too.
    id: usize,
    /// Without a byte order mark and with `\n` for every line break, unless it is binary.
    pub(super) text: Cow<'a, [u8]>,
    pub(super) is_binary: bool,
    pub(crate) outline: Outline,
}

fn normalised(mut text: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if text.starts_with("\u{FEFF}".as_bytes()) {
        text.to_mut().drain(..3);
    }
    if text.contains(&b'\r') {
        let mut previous = 0;
        text.to_mut().retain_mut(|c| {
            let is_second_half = (std::mem::replace(&mut previous, *c), *c) == (b'\r', b'\n');
            *c = if *c == b'\r' { b'\n' } else { *c };
            !is_second_half
        });
    }
    text
}

/// A file, or what is wrong with it.
pub(super) type Loaded<'a> = Result<Rc<SourceFile<'a>>, Rc<str>>;

#[derive(Default)]
pub(crate) struct Files<'a> {
    pub(crate) sources: Sources<'a>,
    pub(super) bytes_read: usize,
    /// Each file on disk, as it was just before it was read.
    pub(crate) stamps: Vec<(PathBuf, fs::Metadata)>,
    /// By where each really is.
    contents: HashMap<Place, Rc<Content<'a>>>,
    ids: HashMap<Place, usize>,
    /// With the name too, since `a/./b` and `a/b` are equal paths and different values of `__FILE__`.
    loaded: HashMap<(Place, Rc<str>), Loaded<'a>>,
    searches: HashMap<(Place, Rc<str>, HeaderName), Option<Place>>,
}

impl<'a> Files<'a> {
    pub(crate) fn new(sources: Sources<'a>) -> Self {
        Self { sources, ..Self::default() }
    }

    pub(super) fn input(&mut self, index: usize) -> Loaded<'a> {
        self.load_text(match self.sources.inputs[index] {
            Input::File(path) => Place::Disk(path.clone()),
            Input::Text { .. } => Place::Text(index),
            Input::Embedded { bundle, name } => Place::Embedded(*bundle, name.clone()),
        })
    }

    pub(super) fn include(&mut self, from: &SourceFile<'_>, header: &HeaderName) -> Loaded<'a> {
        match self.find(from, header) {
            Some(place) => self.load_text(place),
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

    /// What takes the place of `__has_include(…)`, with as many lines as that has.
    pub(super) fn answer(
        &mut self,
        from: &SourceFile<'_>,
        header: &HeaderName,
        span: Range<usize>,
    ) -> String {
        let splices = "\\\n".repeat(line_breaks(&from.content.text[span]));
        format!(" {} {splices}", u8::from(self.find(from, header).is_some()))
    }

    pub(super) fn find(&mut self, from: &SourceFile<'_>, header: &HeaderName) -> Option<Place> {
        let search = (from.place.clone(), from.name.clone(), header.clone());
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

    /// Where one of the files uses the time of compilation.
    pub(crate) fn clock(&self) -> Option<String> {
        let files = self.loaded.values().flatten();
        files
            .filter_map(|file| {
                Some(format!("{}:{} uses the date or time", file.name, file.content.outline.clock?))
            })
            .min()
    }

    pub(crate) fn has_read(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.contents.contains_key(&Place::Disk(path)))
    }

    /// Beside the including file, then embedded files, its own list first, then the include folders.
    fn candidates(&self, from: &SourceFile<'_>, header: &HeaderName) -> Vec<Place> {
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

    fn load_text(&mut self, place: Place) -> Loaded<'a> {
        const PROBLEM: &str = "it has NUL bytes, so it is UTF-16 or not text; save it as UTF-8";
        match self.load(place)? {
            file if file.content.is_binary => {
                Err(format!("cannot read {}: {PROBLEM}", self.label(&file.place)).into())
            }
            file => Ok(file),
        }
    }

    pub(super) fn load(&mut self, place: Place) -> Loaded<'a> {
        let name: Rc<str> = self.name(&place).into();
        let key = (place.clone(), name.clone());
        if let Some(known) = self.loaded.get(&key) {
            return known.clone();
        }
        let loaded = match self.content(&place) {
            Ok(content) => {
                let (id, place) = (self.id(&place), place.clone());
                Ok(Rc::new(SourceFile { id, place, name, content }))
            }
            Err(problem) => Err(format!("cannot read {}: {problem}", self.label(&place)).into()),
        };
        self.loaded.insert(key, loaded.clone());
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

    fn content(&mut self, place: &Place) -> Result<Rc<Content<'a>>, String> {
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
        let bytes: Cow<'a, [u8]> = match place {
            Place::Disk(path) => self.read(path).map_err(|cause| cause.to_string())?.into(),
            Place::Embedded(bundle, name) => self.sources.bundles[*bundle]
                .get(name)
                .ok_or("it is not among the embedded files")?
                .into(),
            Place::Text(index) => match self.sources.inputs[*index] {
                Input::Text { text, .. } => text.as_bytes().into(),
                _ => Cow::default(),
            },
        };
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(format!("it is over the limit of {} MiB", MAX_SOURCE_BYTES >> 20));
        }
        self.bytes_read += bytes.len();
        let (id, is_binary) = (self.contents.len(), bytes.contains(&0));
        let text = if is_binary { bytes } else { normalised(bytes) };
        let outline = if is_binary { Outline::default() } else { scan::outline(&text) };
        Ok(self
            .contents
            .entry(identity)
            .or_insert(Rc::new(Content { id, text, is_binary, outline }))
            .clone())
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        self.stamps.push((path.to_owned(), file.metadata()?));
        file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
