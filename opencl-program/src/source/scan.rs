//! Finds the preprocessor lines of one file that matter to inlining. It evaluates nothing.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeaderName {
    pub(super) path: String,
    pub(super) is_quoted: bool,
}

#[derive(Debug)]
pub(super) enum Kind {
    Include(HeaderName),
    /// `__has_include(…)` inside a condition, which follows it in the list.
    HasInclude(HeaderName),
    If,
    /// `#elif` too.
    Else,
    Endif,
    Once,
    Undef(String),
    /// The file's own `#line`.
    Line(usize, Option<String>),
}

#[derive(Debug)]
pub(super) struct Directive {
    pub(super) kind: Kind,
    /// A whole line with its line break, except for `HasInclude`.
    pub(super) span: Range<usize>,
    /// Where the `#` is.
    pub(super) at: usize,
}

/// Each `usize` is an offset in the text.
#[derive(Debug, Default)]
pub(super) struct Outline {
    pub(super) directives: Vec<Directive>,
    /// The macro of an `#ifndef`, `#define`, `#endif` around everything.
    pub(super) guard: Option<String>,
    pub(super) has_once: bool,
    /// Something that only the driver's preprocessor can follow.
    pub(super) opaque: Option<(usize, &'static str)>,
    /// A macro such as `__TIME__`.
    pub(super) clock: Option<usize>,
    /// A mistake that, once inlined, would spill into the including file.
    pub(super) malformed: Option<(usize, &'static str)>,
}

/// Reads characters as the compiler does: spliced lines are joined and trigraphs replaced.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<u8> {
        loop {
            let (c, length) = match self.text.get(self.at..)? {
                [b'?', b'?', b'=', ..] => (b'#', 3),
                [b'?', b'?', b'/', ..] => (b'\\', 3),
                [b'?', b'?', b'\'', ..] => (b'^', 3),
                rest => (*rest.first()?, 1),
            };
            self.at += length;
            if c != b'\\' {
                return Some(c);
            }
            let rest = &self.text[self.at..];
            let blanks = rest.iter().take_while(|c| is_blank(**c)).count();
            if rest.get(blanks) != Some(&b'\n') {
                return Some(c);
            }
            self.at += blanks + 1;
        }
    }

    fn next_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let mut ahead = *self;
        let c = ahead.next().filter(|c| wanted(*c))?;
        *self = ahead;
        Some(c)
    }

    fn take(&mut self, wanted: u8) -> bool {
        self.next_if(|c| c == wanted).is_some()
    }

    /// Returns whether the comment ends.
    fn skip_block_comment(&mut self) -> bool {
        while let Some(c) = self.next() {
            if c == b'*' && self.take(b'/') {
                return true;
            }
        }
        false
    }
}

fn is_blank(c: u8) -> bool {
    matches!(c, b' ' | b'\t' | 0x0B | 0x0C)
}

fn is_word(c: u8) -> bool {
    c.is_ascii_alphanumeric() || c == b'_'
}

struct Token {
    span: Range<usize>,
    /// Its place in `Line::spellings`.
    spelling: Range<usize>,
}

/// The tokens of one logical line, without comments.
#[derive(Default)]
struct Line {
    tokens: Vec<Token>,
    spellings: Vec<u8>,
    /// It has a `/*` that opens a comment only if the compiler skips this line.
    is_ambiguous: bool,
}

impl Line {
    fn word(&self, index: usize) -> &[u8] {
        self.tokens.get(index).map_or(&[], |token| &self.spellings[token.spelling.clone()])
    }

    fn text(&self, index: usize) -> String {
        String::from_utf8_lossy(self.word(index)).into_owned()
    }

    fn header_name(&self, index: usize) -> Option<HeaderName> {
        let (path, is_quoted) = match self.word(index) {
            [b'"', path @ .., b'"'] => (path, true),
            [b'<', path @ .., b'>'] => (path, false),
            _ => return None,
        };
        Some(HeaderName { path: String::from_utf8_lossy(path).into_owned(), is_quoted })
    }

    /// The compiler takes the rest of such a line as plain text.
    fn is_message(&self) -> bool {
        self.word(0) == b"#"
            && matches!(
                (self.word(1), self.word(2)),
                (b"warning" | b"error", _) | (b"pragma", b"mark")
            )
    }

    /// Some compilers take a no-break space for a blank, and so see a directive here.
    fn may_be_directive(&self) -> bool {
        let mut words = (0..self.tokens.len()).map(|index| self.word(index));
        match self.word(0) {
            b"#" => !self.word(1).is_ascii(),
            first => !first.is_ascii() && words.find(|word| word.is_ascii()) == Some(b"#"),
        }
    }

    fn expects_header_name(&self) -> bool {
        match self.tokens.len() {
            2 => self.word(0) == b"#" && self.word(1) == b"include",
            count @ 3.. => self.word(count - 2) == b"__has_include" && self.word(count - 1) == b"(",
            _ => false,
        }
    }

    /// Replaces this line with the next. Fails with the place of a comment that never ends.
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), usize> {
        self.tokens.clear();
        self.spellings.clear();
        self.is_ambiguous = false;
        loop {
            let (start, first) = (reader.at, self.spellings.len());
            match reader.next() {
                None | Some(b'\n') => return Ok(()),
                Some(c) if is_blank(c) => {}
                Some(b'/') if reader.take(b'/') => {
                    while reader.next_if(|c| c != b'\n').is_some() {}
                }
                Some(b'/') if reader.take(b'*') => {
                    let ends = reader.skip_block_comment();
                    self.is_ambiguous |= self.is_message()
                        && (!ends || reader.text[start..reader.at].contains(&b'\n'));
                    ends.then_some(()).ok_or(start)?;
                }
                Some(c) => {
                    self.spell(c, reader);
                    let spelling = first..self.spellings.len();
                    self.tokens.push(Token { span: start..reader.at, spelling });
                }
            }
        }
    }

    fn spell(&mut self, first: u8, reader: &mut Reader<'_>) {
        let is_header = self.expects_header_name();
        self.spellings.push(if first == b'%' && reader.take(b':') { b'#' } else { first });
        let closer = match first {
            b'"' | b'\'' => first,
            b'<' if is_header => b'>',
            _ if is_word(first) => {
                return self.spellings.extend(std::iter::from_fn(|| reader.next_if(is_word)));
            }
            _ => return,
        };
        while let Some(c) = reader.next_if(|c| c != b'\n') {
            self.spellings.push(c);
            if c == closer {
                break;
            } else if c == b'\\' && !is_header {
                self.spellings.extend(reader.next_if(|c| c != b'\n'));
            }
        }
    }

    /// `X` of `#ifndef X`, `#if !defined X` or `#if !defined(X)`.
    fn absent_macro(&self) -> Option<String> {
        let words: Vec<&[u8]> = (0..self.tokens.len().min(8)).map(|at| self.word(at)).collect();
        match words[..] {
            [b"#", b"ifndef", name]
            | [b"#", b"if", b"!", b"defined", name]
            | [b"#", b"if", b"!", b"defined", b"(", name, b")"] => {
                String::from_utf8(name.to_vec()).ok().filter(|name| super::is_identifier(name))
            }
            _ => None,
        }
    }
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
    open_conditions: Vec<usize>,
    guard: Guard,
}

/// `text` has only `\n` for line breaks.
pub(super) fn outline(text: &[u8]) -> Outline {
    let (mut reader, mut line) = (Reader { text, at: 0 }, Line::default());
    let mut scanner = Scanner::default();
    while reader.at < text.len() {
        let start = reader.at;
        if let Err(at) = line.read(&mut reader) {
            scanner.outline.malformed.get_or_insert((at, "unterminated comment"));
        }
        if !line.tokens.is_empty() {
            scanner.note(&line, start..reader.at);
        }
    }
    let Scanner { mut outline, open_conditions, guard } = scanner;
    if let Some(at) = open_conditions.last() {
        outline.malformed.get_or_insert((*at, "unterminated conditional directive"));
    }
    if let Guard::Closed(name) = guard {
        outline.guard = Some(name);
    }
    outline
}

impl Scanner {
    fn note(&mut self, line: &Line, span: Range<usize>) {
        let at = line.tokens[0].span.start;
        let name = if line.word(0) == b"#" { line.word(1) } else { b"" };
        if line.is_ambiguous {
            self.outline.opaque.get_or_insert((at, "`/*` in a #warning or #error"));
        }
        if line.may_be_directive() {
            self.outline.opaque.get_or_insert((at, "a non-ASCII space in a directive"));
        }
        self.note_special_words(line, matches!(name, b"if" | b"elif"));
        let kind = match name {
            b"include" => line.header_name(2).map(Kind::Include).or_else(|| {
                self.outline.opaque.get_or_insert((at, "a computed #include"));
                None
            }),
            b"include_next" | b"import" | b"embed" => {
                self.outline.opaque.get_or_insert((at, "#include_next, #import or #embed"));
                None
            }
            b"if" | b"ifdef" | b"ifndef" => Some(Kind::If),
            b"else" | b"elif" | b"elifdef" | b"elifndef" => Some(Kind::Else),
            b"endif" => Some(Kind::Endif),
            b"pragma" if line.word(2) == b"once" => Some(Kind::Once),
            b"undef" => Some(Kind::Undef(line.text(2))),
            b"line" => (line.text(2).parse::<u32>().ok()).map(|number| {
                Kind::Line(number as usize, line.header_name(3).map(|file| file.path))
            }),
            _ => None,
        };
        self.follow_guard(line, name, kind.as_ref());
        match kind {
            Some(Kind::If) => self.open_conditions.push(at),
            Some(Kind::Else | Kind::Endif) if self.open_conditions.is_empty() => {
                self.outline.malformed.get_or_insert((at, "#else or #endif without #if"));
            }
            Some(Kind::Endif) => _ = self.open_conditions.pop(),
            Some(Kind::Once) => self.outline.has_once = true,
            _ => {}
        }
        self.outline.directives.extend(kind.map(|kind| Directive { kind, span, at }));
    }

    fn follow_guard(&mut self, line: &Line, directive: &[u8], kind: Option<&Kind>) {
        let is_outermost = self.open_conditions.len() == 1;
        self.guard = match (std::mem::take(&mut self.guard), kind) {
            (unchanged, Some(Kind::Once)) => unchanged,
            (Guard::NotBegun, _) => line.absent_macro().map_or(Guard::Absent, Guard::Tested),
            (Guard::Tested(name), _)
                if directive == b"define" && line.word(2) == name.as_bytes() =>
            {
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

    fn note_special_words(&mut self, line: &Line, is_condition: bool) {
        for (index, token) in line.tokens.iter().enumerate() {
            let (at, is_call) = (token.span.start, line.word(index + 1) == b"(");
            let is_only_tested = || -> bool {
                (index.saturating_sub(2)..index).any(|before| {
                    matches!(line.word(before), b"defined" | b"ifdef" | b"ifndef" | b"define")
                })
            };
            match line.word(index) {
                b"__DATE__" | b"__TIME__" | b"__TIMESTAMP__" => {
                    _ = self.outline.clock.get_or_insert(at)
                }
                b"_Pragma" if line.word(index + 2) == b"\"once\"" => {
                    self.outline.opaque.get_or_insert((at, "_Pragma(\"once\")"));
                }
                b"__has_include" if is_condition && is_call && line.word(index + 3) == b")" => {
                    if let Some(name) = line.header_name(index + 2) {
                        let span = at..line.tokens[index + 3].span.end;
                        self.outline.directives.push(Directive {
                            kind: Kind::HasInclude(name),
                            span,
                            at,
                        });
                    } else {
                        self.outline.opaque.get_or_insert((at, "a computed __has_include"));
                    }
                }
                b"__has_include" | b"__has_include_next" | b"__has_embed"
                    if (is_condition && is_call)
                        || !is_only_tested()
                        || (index > 2 && !is_condition) =>
                {
                    self.outline.opaque.get_or_insert((at, "a computed test for a file"));
                }
                _ => {}
            }
        }
    }
}
