//! Splits text into tokens as a preprocessor does. The text has only `\n` for line breaks.

use std::borrow::Cow;
use std::ops::Range;

/// Reads characters as the compiler does: spliced lines are joined and trigraphs replaced.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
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

pub(super) fn is_word(c: u8) -> bool {
    c.is_ascii_alphanumeric() || c == b'_'
}

pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.bytes().all(is_word)
}

pub(super) fn line_breaks(text: &[u8]) -> usize {
    text.iter().filter(|c| **c == b'\n').count()
}

/// The tokens of each line, without its comments.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = Vec<Token<'_>>> {
    let mut reader = Reader { text, at: 0 };
    std::iter::from_fn(move || {
        let mut line: Vec<Token<'_>> = Vec::new();
        while reader.at < text.len() {
            match reader.piece(false) {
                Piece::Token(token) => line.push(token),
                Piece::Comment(..) => {}
                Piece::EndOfLine => return Some(line),
            }
        }
        (!line.is_empty()).then_some(line)
    })
}

#[derive(Clone, Default)]
pub(crate) struct Token<'a> {
    pub(crate) span: Range<usize>,
    pub(super) spelling: Cow<'a, [u8]>,
    /// It has a quote that the line does not close.
    pub(crate) is_open: bool,
}

pub(super) enum Piece<'a> {
    Token(Token<'a>),
    /// A block comment, and whether it ends.
    Comment(Range<usize>, bool),
    EndOfLine,
}

impl<'a> Reader<'a> {
    /// With `is_header`, `<a.h>` is one token and a backslash escapes nothing.
    pub(super) fn piece(&mut self, is_header: bool) -> Piece<'a> {
        while self.next_if(is_blank).is_some() {}
        let (start, mut is_open) = (self.at, false);
        match self.next() {
            None | Some(b'\n') => return Piece::EndOfLine,
            Some(b'/') if self.take(b'/') => {
                while self.next().is_some_and(|c| c != b'\n') {}
                return Piece::EndOfLine;
            }
            Some(b'/') if self.take(b'*') => {
                let ends = self.skip_block_comment();
                return Piece::Comment(start..self.at, ends);
            }
            Some(b'%') if self.take(b':') => {
                let spelling = Cow::Borrowed(b"#".as_slice());
                return Piece::Token(Token { span: start..self.at, spelling, is_open });
            }
            Some(quote @ (b'"' | b'\'')) => is_open = !self.skip_literal(quote, is_header),
            Some(b'<') if is_header => is_open = !self.skip_literal(b'>', true),
            Some(c) if is_word(c) => while self.next_if(is_word).is_some() {},
            Some(_) => {}
        }
        let text = &self.text[start..self.at];
        let mut spelled = Reader { text, at: 0 };
        let spelling = match text.contains(&b'\n') || text.contains(&b'?') {
            true => std::iter::from_fn(|| spelled.next()).collect(),
            false => Cow::Borrowed(text),
        };
        Piece::Token(Token { span: start..self.at, spelling, is_open })
    }

    /// Returns whether the literal ends.
    fn skip_literal(&mut self, closer: u8, is_header: bool) -> bool {
        while let Some(c) = self.next_if(|c| c != b'\n' && c != closer) {
            if c == b'\\' && !is_header {
                self.next_if(|c| c != b'\n');
            }
        }
        self.take(closer)
    }
}
