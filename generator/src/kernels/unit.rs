//! Sources as libclang has parsed them.

use std::ffi::CString;
use std::{ptr, slice};

use clang_sys::*;

use super::cursor::{Cursor, place, text};
use crate::clang;
use crate::error::{Error, Result};

/// SPIR has the layouts that OpenCL C prescribes, whatever the host is.
const OPTIONS: [&str; 4] = ["-xcl", "--target=spir64", "-fparse-all-comments", "-ferror-limit=0"];
const SHOWN_MESSAGES: usize = 10;

/// Owns both handles. They keep it on the thread that has libclang loaded.
pub(super) struct Unit {
    index: CXIndex,
    raw: CXTranslationUnit,
}

impl Unit {
    /// `options` name the sources, and `appendix` is compiled after them.
    pub(super) fn parse(options: &[String], appendix: &str) -> Result<Self> {
        let headers = format!("-isystem{}/include", clang::load_library()?);
        if !clang_Type_getValueType::is_loaded() {
            return Err(Error::new("this libclang is too old: install release 11 or later"));
        }
        let all = OPTIONS.into_iter().chain([&*headers]).chain(options.iter().map(|one| &**one));
        let options: Vec<CString> =
            all.map(CString::new).collect::<Result<_, _>>().map_err(Error::new)?;
        let pointers = Vec::from_iter(options.iter().map(|option| option.as_ptr()));
        let mut main = CXUnsavedFile {
            Filename: c"<end of the sources>".as_ptr(),
            Contents: appendix.as_ptr().cast(),
            Length: appendix.len() as _,
        };
        // SAFETY: libclang is loaded, and copies the options and the text, whose lengths are right.
        let unit = unsafe {
            let index = clang_createIndex(0, 0);
            let (count, flags) =
                (pointers.len() as _, CXTranslationUnit_DetailedPreprocessingRecord);
            let (name, options) = (main.Filename, pointers.as_ptr());
            let raw = clang_parseTranslationUnit(index, name, options, count, &mut main, 1, flags);
            Self { index, raw }
        };
        if unit.raw.is_null() {
            let options = options[OPTIONS.len() + 1..].iter().map(|one| one.to_string_lossy());
            let options = Vec::from_iter(options).join(" ");
            return Err(Error::new(format!("clang refused `{options}`, or crashed")));
        }
        Ok(unit)
    }

    /// Fails with clang's errors and their notes, at the place of the first.
    pub(super) fn check(&self) -> Result<()> {
        let mut messages = Vec::new();
        // SAFETY: the unit owns its diagnostics and their notes, and each index is below its count.
        unsafe {
            for index in 0..clang_getNumDiagnostics(self.raw) {
                let error = clang_getDiagnostic(self.raw, index);
                if clang_getDiagnosticSeverity(error) < CXDiagnostic_Error {
                    continue;
                }
                let notes = clang_getChildDiagnostics(error);
                let count = clang_getNumDiagnosticsInSet(notes);
                let notes = (0..count).map(|note| clang_getDiagnosticInSet(notes, note));
                for message in [error].into_iter().chain(notes) {
                    let place = place(clang_getDiagnosticLocation(message));
                    let text = text(clang_formatDiagnostic(message, 0));
                    // The sources are themselves included, by an option.
                    messages.extend((!text.contains("from <built-in>")).then_some((place, text)));
                }
            }
        }
        let mut messages = messages.into_iter().take(SHOWN_MESSAGES);
        let Some((place, mut cause)) = messages.next() else { return Ok(()) };
        for (place, message) in messages {
            cause += &format!("\n{}", place.error(message));
        }
        Err(place.error(cause))
    }

    /// Directives, then declarations, each in their order.
    pub(super) fn top_level(&self) -> Vec<Cursor<'_>> {
        // SAFETY: the cursor is this unit's, and borrows it.
        unsafe { Cursor::new(clang_getTranslationUnitCursor(self.raw)) }.children()
    }

    /// The tokens of one of this unit's cursors, without comments.
    pub(super) fn tokens(&self, cursor: Cursor<'_>) -> Vec<String> {
        let (mut first, mut count) = (ptr::null_mut(), 0);
        // SAFETY: unless it leaves `first` null, libclang lends `count` tokens until they are
        // disposed of.
        unsafe {
            clang_tokenize(self.raw, cursor.extent(), &mut first, &mut count);
            if first.is_null() {
                return Vec::new();
            }
            let tokens = (slice::from_raw_parts(first, count as usize).iter())
                .filter(|token| clang_getTokenKind(**token) != CXToken_Comment)
                .map(|token| text(clang_getTokenSpelling(self.raw, *token)))
                .collect();
            clang_disposeTokens(self.raw, first, count);
            tokens
        }
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: nothing borrows them any longer, and a null unit is allowed.
        unsafe {
            clang_disposeTranslationUnit(self.raw);
            clang_disposeIndex(self.index);
        }
    }
}
