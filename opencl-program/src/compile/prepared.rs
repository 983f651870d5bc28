//! A program's sources, read once and ready to be hashed and compiled.

use std::borrow::Cow;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::inputs;
use super::search::Search;
use crate::source::{Files, Route, Sources};
use crate::{Error, cache, raw_options};

/// What the builder knows of a program's text.
#[derive(Default)]
pub(crate) struct Request<'a> {
    pub(crate) sources: Sources<'a>,
    /// The string that is sent.
    pub(crate) options: &'a str,
    /// `None` unless the caller has declared any, even none.
    pub(crate) inputs: Option<&'a [PathBuf]>,
    pub(crate) binary_file: Option<&'a Path>,
}

pub(crate) struct Prepared<'a> {
    pub(super) request: &'a Request<'a>,
    pub(super) route: Route<'a>,
    pub(super) search: Search,
    /// Why no key covers what is compiled.
    uncacheable: Option<String>,
    pub(super) stamps: Vec<(PathBuf, Metadata)>,
}

impl<'a> Prepared<'a> {
    pub(crate) fn new(request: &'a Request<'a>) -> Result<Self, Error> {
        let raw = raw_options::first_that_may_read_files(request.options);
        let reading_option = (raw
            .map(|option| format!("the raw option `{option}` may read files")))
        .or_else(cache::variable_that_may_read_files);
        let all_options = format!("{} {}", request.options, cache::options_in_variables());
        let declared = inputs::list(request.inputs.unwrap_or_default(), request.binary_file)?;
        let mut files = Files::new(request.sources.clone());
        let route = Route::choose(&mut files, &all_options, reading_option.is_some(), &declared)?;
        if let Some(path) = request.binary_file.filter(|path| files.has_read(path)) {
            let path = path.display();
            return Err(Error::invalid(format!(
                "the binary file {path} is one of the program's sources"
            )));
        }

        let (mut search, mut uncacheable) = (Search::Nothing, files.clock());
        if raw_options::mentions_the_clock(&all_options) {
            uncacheable = Some("an option uses the date or time".to_owned());
        }
        if let Route::HandOver(tree) = &route
            && let Some(why) = reading_option.as_ref().or(tree.computed.as_ref())
        {
            let needs_originals =
                tree.nodes.iter().any(|node| node.file.content.outline.needs_originals);
            let has_copies = request.inputs.is_some() && !needs_originals;
            search = if has_copies { Search::Copies } else { Search::Originals };
            if request.inputs.is_none() {
                let advice = "declare the files that it can reach with `inputs` or --input";
                uncacheable = Some(format!("{why}; {advice}"));
            }
        }
        Ok(Self { request, route, search, uncacheable, stamps: files.stamps })
    }

    /// The bytes that decide what is compiled, or why none do.
    pub(crate) fn key_text(&self) -> Result<Cow<'_, [u8]>, &str> {
        match (&self.uncacheable, &self.route) {
            (Some(why), _) => Err(why),
            (None, Route::Inline(output, _)) => Ok(Cow::Borrowed(&output.text)),
            (None, Route::HandOver(tree)) => {
                let mut hash = Sha256::new();
                tree.listing(true, |part| hash.update(part));
                if self.search != Search::Nothing {
                    hash.update(format!("{:?}", self.request.sources.include_dirs));
                }
                // No inlined text has a NUL.
                Ok([b"\0".as_slice(), &hash.finalize()].concat().into())
            }
        }
    }

    /// Whether the driver can have read other bytes than were hashed.
    pub(crate) fn has_changed(&self) -> bool {
        self.search != Search::Nothing
            && !(self.stamps.iter().all(|(path, before)| inputs::is_untouched(path, before))
                && Self::new(self.request).is_ok_and(|now| now.key_text() == self.key_text()))
    }

    /// Whether each build sends another text or other options, so that a driver's cache never hits.
    pub(crate) fn bypasses_driver_cache(&self) -> bool {
        self.search != Search::Nothing && self.request.inputs.is_some()
    }

    /// What `Program::source` gives, whether or not anything is compiled.
    pub(crate) fn into_text(self) -> Vec<u8> {
        match self.route {
            Route::Inline(output, _) => output.text,
            Route::HandOver(tree) => {
                let mut text = Vec::new();
                tree.listing(false, |part| text.extend_from_slice(part));
                text
            }
        }
    }
}
