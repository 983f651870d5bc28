//! The text for the driver, and where each of its lines came from.

use std::rc::Rc;

use super::lexer::line_breaks;

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) text: Vec<u8>,
    line_count: usize,
    marks: Vec<Mark>,
}

/// From `sent_line` on, the text is `name` from `line` on.
struct Mark {
    sent_line: usize,
    name: Rc<str>,
    line: usize,
}

impl Output {
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        self.line_count += line_breaks(text.as_ref());
        self.text.extend_from_slice(text.as_ref());
    }

    /// Two line breaks, since a final backslash would swallow one.
    pub(crate) fn end_file(&mut self) {
        self.push("\n\n");
    }

    /// Says that the next line is `line` of `name`.
    pub(crate) fn mark(&mut self, name: &Rc<str>, line: usize) {
        let mut literal = String::new();
        for c in name.chars() {
            literal.extend(matches!(c, '"' | '\\' | '?').then_some('\\'));
            literal.push(if c.is_control() { '_' } else { c });
        }
        self.push(format!("#line {line} \"{literal}\"\n"));
        self.marks.push(Mark { sent_line: self.line_count + 1, name: name.clone(), line });
    }

    /// Rewrites each `sent_name:line` of a log that ignores `#line`.
    pub(crate) fn locate(&self, log: &str, sent_name: &str) -> String {
        let prefix = format!("{sent_name}:");
        let mut pieces = log.split(&prefix);
        let mut located = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_whole_name = located.chars().next_back().is_none_or(char::is_whitespace);
            let sent_line =
                piece[..piece.len() - rest.len()].parse().ok().filter(|_| is_whole_name);
            match sent_line.and_then(|line| self.origin_of(line)) {
                Some((name, line)) => located.push_str(&format!("{name}:{line}{rest}")),
                None => located.extend([&prefix, piece]),
            }
        }
        located
    }

    fn origin_of(&self, sent_line: usize) -> Option<(&str, usize)> {
        let after = self.marks.partition_point(|mark| mark.sent_line <= sent_line);
        let mark = self.marks.get(after.checked_sub(1)?)?;
        Some((&mark.name, mark.line + (sent_line - mark.sent_line)))
    }
}
