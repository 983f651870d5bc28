//! The one tokenizer of C, for the fragments in specs, in the registry and in macros.

use super::{MAX_DEPTH, is_identifier};

const MAX_TOKENS: usize = 512;
const TWO_CHARACTER_OPERATORS: [&str; 4] = ["<<", ">>", "&&", "||"];
pub(super) const NUMBER_WORDS: [&str; 6] = ["signed", "unsigned", "char", "short", "int", "long"];

/// A cursor over the tokens of one fragment.
pub(super) struct Tokens<'a> {
    tokens: Vec<&'a str>,
    position: usize,
    depth: usize,
}

impl<'a> Tokens<'a> {
    /// Runs `parse` over `text`, which it must consume whole.
    pub(super) fn parse_all<T>(
        text: &'a str,
        parse: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        let tokens: Vec<&str> = tokenize(text).take(MAX_TOKENS + 1).collect();
        if tokens.len() > MAX_TOKENS {
            return Err(format!("a C fragment is longer than the limit of {MAX_TOKENS} tokens"));
        }
        let mut cursor = Self { tokens, position: 0, depth: 0 };
        parse(&mut cursor)
            .and_then(|parsed| match cursor.peek(0) {
                "" => Ok(parsed),
                _ => Err(cursor.unexpected("the end")),
            })
            .map_err(|cause| format!("{cause} in `{}`", text.trim()))
    }

    /// The token `ahead` places on; empty past the end.
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.position + ahead).copied().unwrap_or("")
    }

    pub(super) fn take(&mut self) -> &'a str {
        let token = self.peek(0);
        self.position += 1;
        token
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(0) == token;
        self.position += usize::from(found);
        found
    }

    pub(super) fn eat_identifier(&mut self) -> Option<String> {
        is_identifier(self.peek(0)).then(|| self.take().to_owned())
    }

    /// Reads `unsigned int` and the like as one name.
    pub(super) fn type_name(&mut self) -> Result<String, String> {
        let mut words = Vec::new();
        while NUMBER_WORDS.contains(&self.peek(0)) {
            words.push(self.take());
        }
        if words.is_empty() {
            return self.eat_identifier().ok_or_else(|| self.unexpected("a type"));
        }
        Ok(words.join(" "))
    }

    pub(super) fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    pub(super) fn unexpected(&self, wanted: &str) -> String {
        match self.peek(0) {
            "" => format!("expected {wanted} at the end"),
            found => format!("expected {wanted}, found `{found}`"),
        }
    }

    pub(super) fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        if self.depth == MAX_DEPTH {
            return Err(format!("nesting is deeper than the limit of {MAX_DEPTH}"));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}

/// Names, numbers, operators, and each other character that is no space.
pub fn tokenize(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_start();
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let length = if first.is_ascii_digit() {
            number_length(rest)
        } else if first.is_ascii_alphabetic() || first == '_' {
            rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len())
        } else if TWO_CHARACTER_OPERATORS.iter().any(|operator| rest.starts_with(operator)) {
            2
        } else {
            first.len_utf8()
        };
        let (token, tail) = rest.split_at(length);
        rest = tail.trim_start();
        Some(token)
    })
}

fn number_length(text: &str) -> usize {
    let is_hex = text.starts_with("0x") || text.starts_with("0X");
    let mut after_exponent = false;
    text.find(|c: char| {
        let belongs =
            c.is_ascii_alphanumeric() || c == '.' || (after_exponent && matches!(c, '+' | '-'));
        after_exponent = !is_hex && matches!(c, 'e' | 'E');
        !belongs
    })
    .unwrap_or(text.len())
}
