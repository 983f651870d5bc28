//! libclang, which does all the reading of C text here.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use clang::source::SourceLocation;
use clang::token::{Token, TokenKind};
use clang::{
    Clang, Entity, EntityKind, Index, Parser, PrintingPolicyFlag, TranslationUnit, Unsaved,
};

use super::finding::{self, Place};
use super::invocation::OWN_LINES;
use crate::clang::Installation;
use crate::error::{Error, Result};

/// SPIR has the layouts that OpenCL C prescribes, whatever the host is.
const OPTIONS: [&str; 3] = ["-xcl", "--target=spir64", "-ferror-limit=0"];

pub(super) struct Compiler<'a> {
    index: Index<'a>,
    pub(super) clang: &'static Installation,
}

impl Compiler<'_> {
    pub(super) fn run<T>(work: impl FnOnce(&Compiler<'_>) -> Result<T>) -> Result<T> {
        // A process may have only one `Clang` at a time.
        static TURN: Mutex<()> = Mutex::new(());
        let clang = Installation::load()?;
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let library = Clang::new().map_err(Error::new)?;
        work(&Compiler { index: Index::new(&library, false, false), clang })
    }

    /// All of `text`.
    pub(super) fn parse(&self, options: &[String], text: &str) -> Result<TranslationUnit<'_>> {
        self.unit(options, text, |_| {})
    }

    /// With macros and comments, and without the bodies of functions.
    pub(super) fn declarations(
        &self,
        options: &[String],
        text: &str,
    ) -> Result<TranslationUnit<'_>> {
        let more = ["-fparse-all-comments", "-fno-spell-checking"].map(str::to_owned);
        self.unit(&[options, &more].concat(), text, |parser| {
            parser.detailed_preprocessing_record(true).skip_function_bodies(true);
        })
    }

    /// Reads every branch of `text`, and none of the files that it includes.
    pub(super) fn skim(&self, text: &str) -> Result<TranslationUnit<'_>> {
        self.unit(&["-cl-no-stdinc".to_owned()], text, |parser| {
            parser.detailed_preprocessing_record(true).skip_function_bodies(true);
            parser.single_file_parse(true).retain_excluded_conditional_blocks(true);
        })
    }

    fn unit(
        &self,
        options: &[String],
        text: &str,
        configure: impl FnOnce(&mut Parser<'_>),
    ) -> Result<TranslationUnit<'_>> {
        let headers = format!("-isystem{}", self.clang.headers().display());
        let all = OPTIONS.into_iter().chain([&*headers]).chain(options.iter().map(String::as_str));
        if let Some(option) = options.iter().find(|option| option.contains('\0')) {
            return Err(Error::new(format!("the option `{option}` has a NUL")));
        }
        let mut parser = self.index.parser(OWN_LINES);
        configure(parser.arguments(&Vec::from_iter(all)).unsaved(&[Unsaved::new(OWN_LINES, text)]));
        let failed = |_| Error::new(format!("clang refused `{}`, or crashed", options.join(" ")));
        parser.parse().map_err(failed)
    }
}

/// As `#line` has it.
pub(super) fn place(location: Option<SourceLocation<'_>>) -> Option<Place> {
    let (file, line, _) = location?.get_presumed_location();
    Place::new(&file, line as usize)
}

pub(super) fn error_at(location: Option<SourceLocation<'_>>, cause: impl fmt::Display) -> Error {
    finding::error_at(place(location).as_ref(), cause)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    Global,
    Local,
    Constant,
    Generic,
    Other,
}

pub(super) fn space_of(of: clang::Type<'_>) -> Space {
    match of.get_canonical_type().get_address_space() {
        1 => Space::Global,
        2 => Space::Local,
        3 => Space::Constant,
        5 => Space::Generic,
        _ => Space::Other,
    }
}

/// A function's head, with its attributes even where a macro wrote them.
pub(super) fn printed(function: Entity<'_>) -> String {
    function.get_pretty_printer().set_flag(PrintingPolicyFlag::UseTerseOutput, true).print()
}

/// libclang has no kind for the attribute.
pub(super) fn is_kernel(function: &Entity<'_>) -> bool {
    let text = printed(*function);
    let mut words = text.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
    words.any(|word| matches!(word, "kernel" | "__kernel"))
}

pub(super) fn is_users(entity: &Entity<'_>) -> bool {
    let location = entity.get_location().filter(|location| !location.is_in_system_header());
    location.is_some_and(|location| location.get_expansion_location().file.is_some())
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

/// Its tokens, without comments.
pub(super) fn spellings(entity: Entity<'_>) -> Vec<String> {
    let tokens = tokens(entity).into_iter().filter(|token| token.get_kind() != TokenKind::Comment);
    tokens.map(|token| token.get_spelling()).collect()
}
