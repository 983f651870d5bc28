//! libclang, which does all the reading of C text here.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clang::diagnostic::{Diagnostic, Severity};
use clang::source::SourceLocation;
use clang::token::Token;
use clang::{Clang, Entity, EntityKind, Index, TranslationUnit, Unsaved};

use crate::error::{Error, Result};

/// SPIR has the layouts that OpenCL C prescribes, whatever the host is.
const OPTIONS: [&str; 4] = ["-xcl", "--target=spir64", "-fparse-all-comments", "-ferror-limit=0"];
const MAIN_FILE: &str = "<end of the sources>";
const SHOWN_MESSAGES: usize = 10;

pub(super) struct Compiler<'a> {
    index: Index<'a>,
    /// The option that leads to clang's own headers.
    headers: String,
}

impl Compiler<'_> {
    pub(super) fn run<T>(work: impl FnOnce(&Compiler<'_>) -> Result<T>) -> Result<T> {
        // A process may have only one `Clang` at a time.
        static TURN: Mutex<()> = Mutex::new(());
        let headers = format!("-isystem{}/include", crate::clang::load_library()?);
        if !clang_sys::clang_Type_getValueType::is_loaded() {
            return Err(Error::new("this libclang is too old: install release 11 or later"));
        }
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let clang = Clang::new().map_err(Error::new)?;
        work(&Compiler { index: Index::new(&clang, false, false), headers })
    }

    /// `options` name the sources, and `appendix` is compiled after them.
    pub(super) fn parse(&self, options: &[String], appendix: &str) -> Result<TranslationUnit<'_>> {
        self.unit(options, appendix, false)
    }

    /// Reads every branch of `text`, and none of the files that it includes.
    pub(super) fn skim(&self, text: &str) -> Result<TranslationUnit<'_>> {
        self.unit(&[], text, true)
    }

    fn unit(&self, options: &[String], text: &str, skims: bool) -> Result<TranslationUnit<'_>> {
        let all = OPTIONS.into_iter().chain([&*self.headers]);
        (self.index.parser(MAIN_FILE))
            .arguments(&Vec::from_iter(all.chain(options.iter().map(String::as_str))))
            .unsaved(&[Unsaved::new(MAIN_FILE, text)])
            .detailed_preprocessing_record(true)
            .single_file_parse(skims)
            .retain_excluded_conditional_blocks(skims)
            .skip_function_bodies(skims)
            .parse()
            .map_err(|_| Error::new(format!("clang refused `{}`, or crashed", options.join(" "))))
    }
}

/// Fails with clang's errors and their notes, at the place of the first.
pub(super) fn check(unit: &TranslationUnit<'_>) -> Result<()> {
    let all: Vec<Diagnostic<'_>> = unit.get_diagnostics();
    let errors = all.iter().filter(|one| one.get_severity() >= Severity::Error);
    let messages = errors.flat_map(|error| [*error].into_iter().chain(error.get_children()));
    let messages = messages.map(|message| {
        let text = message.formatter().source_location(false).option(false).format();
        (Some(message.get_location()), text)
    });
    // The sources are themselves included, by an option.
    let mut messages = messages.filter(|(_, text)| !text.contains("from <built-in>"));
    let Some((place, mut cause)) = messages.next() else { return Ok(()) };
    for (place, message) in messages.take(SHOWN_MESSAGES - 1) {
        cause += &format!("\n{}", error_at(place, message));
    }
    Err(error_at(place, cause))
}

/// The file and line. `None` for what is built in or comes from an option.
pub(super) fn place(location: Option<SourceLocation<'_>>) -> Option<(PathBuf, usize)> {
    let location = location?.get_expansion_location();
    Some((location.file?.get_path(), location.line as usize))
}

pub(super) fn error_at(location: Option<SourceLocation<'_>>, cause: impl fmt::Display) -> Error {
    match place(location) {
        Some((file, line)) => Error::at_line(file.strip_prefix(".").unwrap_or(&file), line, cause),
        None => Error::new(cause),
    }
}

pub(super) fn is_users(entity: &Entity<'_>) -> bool {
    let location = entity.get_location().filter(|location| !location.is_in_system_header());
    place(location).is_some()
}

/// Those at the top level, in their order.
pub(super) fn all<'a>(unit: &'a TranslationUnit<'_>, kind: EntityKind) -> Vec<Entity<'a>> {
    unit.get_entity().get_children().into_iter().filter(|one| one.get_kind() == kind).collect()
}

pub(super) fn name_of(entity: Entity<'_>) -> String {
    entity.get_name().unwrap_or_default()
}

pub(super) fn tokens(entity: Entity<'_>) -> Vec<Token<'_>> {
    entity.get_range().map(|range| range.tokenize()).unwrap_or_default()
}
