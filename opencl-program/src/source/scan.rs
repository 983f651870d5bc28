//! Finds the preprocessor lines of one file that matter to includes. It evaluates nothing.

use std::ops::Range;

use super::lexer::{Piece, Reader, Token, is_identifier, line_breaks};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeaderName {
    pub(super) path: String,
    pub(super) is_quoted: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    Include(HeaderName),
    /// An `#include` whose name comes from macros, and where in the file they start.
    Computed(usize),
    /// `__has_include(…)` inside a condition, which follows it in the list.
    HasInclude(HeaderName),
    If,
    /// `#elif` too.
    Else,
    Endif,
    Once,
    Define(String),
    Undef(String),
    /// The file's own `#line`.
    Line(usize, Option<String>),
}

#[derive(Debug)]
pub(super) struct Directive {
    pub(super) kind: Kind,
    /// A whole line with its line break, except for `HasInclude`.
    pub(super) span: Range<usize>,
    /// The number of the line with the `#`, and of the line after the directive.
    pub(super) lines: Range<usize>,
    /// How many conditions are open around it.
    pub(super) depth: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub(super) directives: Vec<Directive>,
    /// The macro of an `#ifndef`, `#define`, `#endif` around everything.
    pub(super) guard: Option<String>,
    pub(super) guard_may_be_predefined: bool,
    pub(crate) has_once: bool,
    /// The line of something that can reach a file that no scan finds, and what that is.
    pub(crate) computed: Option<(usize, &'static str)>,
    /// The line of a macro such as `__TIME__`.
    pub(super) clock: Option<usize>,
    /// It has something that would mean another thing once inlined.
    pub(super) needs_own_file: bool,
    /// It may have a `#pragma once` that cannot be replaced by a macro.
    pub(crate) has_hidden_once: bool,
    /// It has `#include_next`, `#import` or `#embed`, which a changed copy would upset.
    pub(crate) needs_originals: bool,
}

/// Of a logical line, which may be very long, the first tokens and the last few are kept.
#[derive(Default)]
struct Line<'a> {
    first: Vec<Token<'a>>,
    /// The latest first.
    last: [Token<'a>; 4],
    number: usize,
    /// Uses of `__has_include` whose name has not been read.
    open_tests: usize,
}

impl Line<'_> {
    fn word(&self, index: usize) -> &[u8] {
        self.first.get(index).map_or(&[], |token| &token.spelling)
    }

    fn text(&self, index: usize) -> String {
        String::from_utf8_lossy(self.word(index)).into_owned()
    }

    fn directive(&self) -> &[u8] {
        if self.word(0) == b"#" { self.word(1) } else { b"" }
    }

    fn latest(&self) -> [&[u8]; 4] {
        self.last.each_ref().map(|token| &*token.spelling)
    }

    fn expects_header_name(&self) -> bool {
        (self.first.len() == 2 && self.directive() == b"include")
            || matches!(self.latest(), [b"(", b"__has_include", ..])
    }

    /// `X` of `#ifndef X`, `#if !defined X` or `#if !defined(X)`.
    fn absent_macro(&self) -> Option<String> {
        match Vec::from_iter(self.first.iter().map(|token| &*token.spelling))[..] {
            [b"#", b"ifndef", name]
            | [b"#", b"if", b"!", b"defined", name]
            | [b"#", b"if", b"!", b"defined", b"(", name, b")"] => {
                String::from_utf8(name.to_vec()).ok().filter(|name| is_identifier(name))
            }
            _ => None,
        }
    }
}

fn header_name(word: &[u8]) -> Option<HeaderName> {
    let (path, is_quoted) = match word {
        [b'"', path @ .., b'"'] => (path, true),
        [b'<', path @ .., b'>'] => (path, false),
        _ => return None,
    };
    Some(HeaderName { path: String::from_utf8_lossy(path).into_owned(), is_quoted })
}

/// Whether this looks like a default for a macro of the compiler's, such as `M_PI` or `cl_khr_fp64`.
fn may_be_predefined(name: &str, value: &[u8]) -> bool {
    let is_reserved = ["_", "cl_", "CL", "FP_"].iter().any(|start| name.starts_with(start));
    let names_a_file = (name.to_ascii_uppercase().split('_').skip(1))
        .any(|part| ["H", "HH", "HPP", "CL", "CLH", "INC", "INCLUDED", "GUARD"].contains(&part));
    !names_a_file && (is_reserved || !matches!(value, b"" | b"1"))
}

/// How far a file has kept to the form of an include guard.
#[derive(Default)]
enum Guard {
    #[default]
    NotBegun,
    Tested(String),
    Defined(String),
    Closed(String),
    Absent,
}

#[derive(Default)]
struct Scanner {
    outline: Outline,
    depth: usize,
    guard: Guard,
    is_malformed: bool,
}

pub(super) fn outline(text: &[u8]) -> Outline {
    let (mut reader, mut scanner) = (Reader { text, at: 0 }, Scanner::default());
    let breaks = |span: Range<usize>| line_breaks(&text[span]);
    let mut number = 1;
    while reader.at < text.len() {
        let (start, mut line) = (reader.at, Line { number, ..Line::default() });
        loop {
            match reader.piece(line.expects_header_name()) {
                Piece::EndOfLine => break,
                Piece::Comment(span, ends) => {
                    // The rest of such a line is plain text, unless the compiler skips the line.
                    let is_message = matches!(line.directive(), b"warning" | b"error")
                        || (line.directive(), line.word(2)) == (b"pragma", b"mark");
                    if is_message && (!ends || breaks(span) > 0) {
                        scanner.note_computed(&line, "`/*` in a #warning or #error");
                    }
                    scanner.is_malformed |= !ends;
                }
                Piece::Token(token) => {
                    if line.first.is_empty() {
                        line.number += breaks(start..token.span.start);
                    }
                    line.first.extend((line.first.len() < 8).then(|| token.clone()));
                    line.last.rotate_right(1);
                    line.last[0] = token;
                    scanner.note_token(&mut line);
                }
            }
        }
        number += breaks(start..reader.at);
        if !line.first.is_empty() {
            scanner.note_line(&line, start..reader.at, number);
        }
    }
    let Scanner { mut outline, depth, guard, is_malformed } = scanner;
    // Once inlined, a mistake would spill into the including file.
    outline.needs_own_file |= is_malformed || depth > 0 || outline.has_hidden_once;
    outline.has_hidden_once |= outline.has_once && (is_malformed || depth > 0);
    if let Guard::Closed(name) = guard {
        outline.guard = Some(name);
    }
    outline
}

impl Scanner {
    fn note_computed(&mut self, line: &Line<'_>, what: &'static str) {
        self.outline.computed.get_or_insert((line.number, what));
    }

    fn note_token(&mut self, line: &mut Line<'_>) {
        let is_condition = matches!(line.directive(), b"if" | b"elif");
        match line.latest() {
            [b"__DATE__" | b"__TIME__" | b"__TIMESTAMP__", ..] => {
                self.outline.clock.get_or_insert(line.number);
            }
            // A macro may hand these words to `_Pragma`.
            [b"once" | b"\"once\"", b"(", ..] => self.outline.has_hidden_once = true,
            [b"pop_macro" | b"system_header" | b"__INCLUDE_LEVEL__" | b"__BASE_FILE__", ..] => {
                self.outline.needs_own_file = true;
            }
            [[b'"', text @ ..], b"(", b"_Pragma", _] => {
                let text = String::from_utf8_lossy(text);
                self.outline.has_hidden_once |= text.contains("once");
                self.outline.needs_own_file |= text.contains("_macro") || text.contains("_header");
            }
            [[b'"', ..], b"R", ..] if line.last[1].span.end == line.last[0].span.start => {
                self.note_computed(line, "a raw string");
            }
            // Some compilers take a no-break space for a blank, and so see a directive here.
            [b"#", [0x80..=0xFF], ..] | [[0x80..=0xFF], b"#", ..] => {
                self.note_computed(line, "a non-ASCII space in a directive");
            }
            [_, b"defined" | b"ifdef" | b"ifndef" | b"define", ..] | [_, b"(", b"defined", _] => {}
            [b"__has_include" | b"__has_include_next" | b"__has_embed", ..] => line.open_tests += 1,
            [b")", name, b"(", b"__has_include"] if is_condition => {
                let Some(name) = header_name(name) else { return };
                let span = line.last[3].span.start..line.last[0].span.end;
                let (kind, lines) = (Kind::HasInclude(name), line.number..line.number);
                self.outline.directives.push(Directive { kind, span, lines, depth: self.depth });
                line.open_tests = line.open_tests.saturating_sub(1);
            }
            _ => {}
        }
    }

    fn note_line(&mut self, line: &Line<'_>, span: Range<usize>, next_number: usize) {
        if line.open_tests > 0 {
            self.note_computed(line, "a computed test for a file");
        }
        let kind = match line.directive() {
            b"include" => header_name(line.word(2)).map(Kind::Include).or_else(|| {
                self.note_computed(line, "a computed #include");
                Some(Kind::Computed(line.first[1].span.end))
            }),
            b"include_next" | b"import" | b"embed" => {
                self.note_computed(line, "#include_next, #import or #embed");
                self.outline.needs_originals = true;
                None
            }
            b"if" | b"ifdef" | b"ifndef" => Some(Kind::If),
            b"else" | b"elif" | b"elifdef" | b"elifndef" => Some(Kind::Else),
            b"endif" => Some(Kind::Endif),
            b"pragma" if line.word(2) == b"once" => Some(Kind::Once),
            b"define" => Some(Kind::Define(line.text(2))),
            b"undef" => Some(Kind::Undef(line.text(2))),
            b"line" | [b'0'..=b'9', ..] => {
                let kind = self.plain_line_directive(line);
                self.outline.needs_own_file |= kind.is_none();
                kind
            }
            _ => None,
        };
        self.follow_guard(line, kind.as_ref());
        let (Some(kind), depth) = (kind, self.depth) else { return };
        self.is_malformed |= matches!(kind, Kind::Else | Kind::Endif) && depth == 0;
        self.depth = (depth + usize::from(kind == Kind::If))
            .saturating_sub(usize::from(kind == Kind::Endif));
        self.outline.has_once |= kind == Kind::Once;
        self.outline.directives.push(Directive {
            kind,
            span,
            lines: line.number..next_number,
            depth,
        });
    }

    /// Only outside conditions, and without macros or escapes, is its effect known.
    fn plain_line_directive(&self, line: &Line<'_>) -> Option<Kind> {
        let name = header_name(line.word(3)).filter(|name| !name.path.contains('\\'));
        let is_plain =
            line.directive() == b"line" && line.first.len() == 3 + usize::from(name.is_some());
        let number = line.text(2).parse::<u32>().ok().filter(|_| is_plain && self.depth == 0)?;
        Some(Kind::Line(number as usize, name.map(|name| name.path)))
    }

    fn follow_guard(&mut self, line: &Line<'_>, kind: Option<&Kind>) {
        let is_outermost = self.depth == 1;
        self.guard = match (std::mem::take(&mut self.guard), kind) {
            (unchanged, Some(Kind::Once)) => unchanged,
            (Guard::NotBegun, _) => line.absent_macro().map_or(Guard::Absent, Guard::Tested),
            (Guard::Tested(name), Some(Kind::Define(defined)))
                if is_outermost && *defined == name =>
            {
                self.outline.guard_may_be_predefined = may_be_predefined(&name, line.word(3));
                Guard::Defined(name)
            }
            (_, Some(Kind::Else)) | (Guard::Tested(_), Some(Kind::Endif)) if is_outermost => {
                Guard::Absent
            }
            (Guard::Defined(name), Some(Kind::Endif)) if is_outermost => Guard::Closed(name),
            (inside @ (Guard::Tested(_) | Guard::Defined(_)), _) => inside,
            _ => Guard::Absent,
        };
    }
}
