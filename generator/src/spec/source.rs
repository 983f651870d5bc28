use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::error::{Error, Result};

/// Largest spec, registry or header. Khronos's whole registry is half a mebibyte.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The text of an input file, kept to turn offsets into lines.
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

pub struct Parsed<T> {
    pub source: Source,
    pub content: T,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let text = String::from_utf8(read_limited(path)?).map_err(|invalid| {
            let line = line_at(invalid.as_bytes(), invalid.utf8_error().valid_up_to());
            Error::at_line(path, line, "not UTF-8; save the file as UTF-8")
        })?;
        Ok(Self { path: path.to_owned(), text })
    }

    pub fn parse<T: DeserializeOwned>(self) -> Result<Parsed<T>> {
        match toml::from_str(&self.text) {
            Ok(content) => Ok(Parsed { source: self, content }),
            Err(cause) => {
                let span = cause.span().unwrap_or(0..0);
                let found =
                    self.text.get(span.clone()).filter(|_| cause.message() == "duplicate key");
                let key = found.map(|key| format!(" `{key}`")).unwrap_or_default();
                Err(self.error_at(span.start, format!("{}{key}", cause.message())))
            }
        }
    }

    pub(crate) fn line_of<T>(&self, place: &Spanned<T>) -> usize {
        line_at(self.text.as_bytes(), place.span().start)
    }

    pub fn error<T>(&self, place: &Spanned<T>, cause: impl Display) -> Error {
        self.error_at(place.span().start, cause)
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> Error {
        Error::at_line(&self.path, line_at(self.text.as_bytes(), offset), cause)
    }
}

pub fn read_limited(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::in_file(path, cause))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let cause = format!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Error::in_file(path, cause));
    }
    Ok(bytes)
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|byte| **byte == b'\n').count()
}

/// What a folder holds, sorted. Hidden files are editors' and file systems' own.
pub fn list_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>())
        .map_err(|cause| Error::in_file(folder, cause))?;
    paths.retain(|path| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    Ok(paths)
}

pub fn toml_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = list_folder(folder)?;
    paths.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case("toml")));
    Ok(paths)
}
