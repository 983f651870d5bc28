//! The preprocessor's lines in every branch of a text, as clang's tokens.

use std::ops::Range;

use clang::token::TokenKind;

use super::compiler::{Compiler, tokens};
use crate::error::Result;

/// In a skipped branch nothing is expanded or included.
const SKIP: &str = "#if 0\n";

pub(super) struct Directive {
    pub(super) line: usize,
    /// After the `#`. The first is its kind, such as `define`.
    pub(super) tokens: Vec<String>,
    /// Where each of them is in the text.
    pub(super) spans: Vec<Range<usize>>,
}

impl Directive {
    pub(super) fn kind(&self) -> &str {
        self.tokens.first().map_or("", String::as_str)
    }

    pub(super) fn is_condition(&self) -> bool {
        self.kind().starts_with("if") || self.kind().starts_with("elif")
    }

    /// Its names after its kind. Those that every device defines are left out where it only asks
    /// whether they are defined.
    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        let is_settled = |at: usize| -> bool {
            let before = self.tokens[..at].iter().rfind(|token| *token != "(");
            ["__OPENCL_VERSION__", "__OPENCL_C_VERSION__"].contains(&self.tokens[at].as_str())
                && before.is_some_and(|word| word == "defined" || word.ends_with("def"))
        };
        let names = self.tokens.iter().enumerate().skip(1);
        names.filter(move |(at, token)| is_name(token) && !is_settled(*at)).map(|(_, name)| name)
    }
}

pub(super) fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c))
}

pub(super) fn of(compiler: &Compiler<'_>, text: &[u8]) -> Result<Vec<Directive>> {
    let text = format!("{SKIP}{}\n\n#endif\n", String::from_utf8_lossy(text));
    let unit = compiler.parse(&["-cl-no-stdinc".to_owned()], &text)?;
    let (mut all, mut end) = (Vec::<Directive>::new(), 0);
    let (mut starts_line, mut is_in_directive) = (true, false);
    for token in tokens(unit.get_entity()) {
        let range = token.get_range();
        let start = range.get_start().get_file_location();
        let gap = text.get(end..start.offset as usize).unwrap_or_default();
        end = range.get_end().get_file_location().offset as usize;
        if gap.split('\n').rev().skip(1).any(|line| !line.trim_end().ends_with('\\')) {
            (starts_line, is_in_directive) = (true, false);
        }
        if token.get_kind() == TokenKind::Comment || !(starts_line || is_in_directive) {
            continue;
        }
        let spelling = token.get_spelling().replace("\\\n", "");
        match all.last_mut() {
            Some(directive) if is_in_directive => {
                directive.tokens.push(spelling);
                directive.spans.push(
                    (start.offset as usize).saturating_sub(SKIP.len())
                        ..end.saturating_sub(SKIP.len()),
                );
            }
            _ if ["#", "%:", "??="].contains(&spelling.as_str()) => {
                all.push(Directive {
                    line: start.line as usize - 1,
                    tokens: Vec::new(),
                    spans: Vec::new(),
                });
                is_in_directive = true;
            }
            _ => {}
        }
        starts_line = false;
    }
    Ok(all)
}
