//! Which words a type is made of, as far as the text shows. Every branch counts, and no macro is
//! expanded, so it may find too many.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::lexer::{is_word, lines};

type Word<'a> = Cow<'a, [u8]>;

/// What stands beside the names in a `typedef`.
const KEYWORDS: [&[u8]; 7] =
    [b"typedef", b"struct", b"union", b"enum", b"const", b"volatile", b"__attribute__"];

#[derive(Default)]
pub(crate) struct Declarations<'a> {
    /// All but those of directives.
    tokens: Vec<Word<'a>>,
    types: HashMap<Word<'a>, Vec<Range<usize>>>,
    macros: HashMap<Word<'a>, Vec<Word<'a>>>,
    pub(crate) has_pragma_pack: bool,
}

/// A statement that has not ended yet.
#[derive(Default)]
struct Statement {
    /// Its tokens, apart from what is inside its braces and parentheses.
    outer: Vec<usize>,
    open_parentheses: usize,
}

impl<'a> Declarations<'a> {
    pub(crate) fn of(text: &'a [u8]) -> Self {
        let mut found = Self::default();
        for line in lines(text) {
            let mut line = Vec::from_iter(line.into_iter().map(|token| token.spelling));
            let is_pack =
                |three: &[Word<'a>]| *three[0] == *b"_Pragma" && three[2].starts_with(b"\"pack");
            found.has_pragma_pack |= line.windows(3).any(is_pack);
            match [0, 1, 2].map(|at| line.get(at).map_or(b"".as_slice(), |word| word)) {
                [b"#", b"define", [_, ..]] => {
                    found.macros.entry(line[2].clone()).or_default().extend(line.drain(3..));
                }
                [b"#", b"pragma", b"pack"] => found.has_pragma_pack = true,
                [b"#", ..] => {}
                _ => found.tokens.extend(line),
            }
        }
        found.find_types();
        found
    }

    fn find_types(&mut self) {
        let (mut statement, mut enclosing) = (Statement::default(), Vec::new());
        for (at, token) in self.tokens.iter().enumerate() {
            match &**token {
                b"(" => statement.open_parentheses += 1,
                b")" => statement.open_parentheses = statement.open_parentheses.saturating_sub(1),
                b"{" => {
                    let is_block = at > 0 && *self.tokens[at - 1] == *b")";
                    let mut outer = std::mem::take(&mut statement);
                    outer.outer.push(at);
                    let is_type = !is_block || self.has(&outer, b"typedef");
                    enclosing.push(if is_type { outer } else { Statement::default() });
                }
                b"}" => statement = enclosing.pop().unwrap_or_default(),
                b";" => {
                    let ended = std::mem::take(&mut statement);
                    for name in self.names_in(&ended) {
                        self.types.entry(name).or_default().push(ended.outer[0]..at);
                    }
                }
                _ if statement.open_parentheses == 0 => statement.outer.push(at),
                _ => {}
            }
        }
    }

    fn has(&self, statement: &Statement, keyword: &[u8]) -> bool {
        statement.outer.iter().any(|at| *self.tokens[*at] == *keyword)
    }

    /// The tag that it defines, or each word of a `typedef` that may be a name.
    fn names_in(&self, statement: &Statement) -> Vec<Word<'a>> {
        let is_typedef = self.has(statement, b"typedef");
        let is_record = self.has(statement, b"struct") || self.has(statement, b"union");
        let is_name = |at: &&usize| -> bool {
            let word = &self.tokens[**at];
            let is_tag = is_record && self.tokens.get(**at + 1).is_some_and(|next| **next == *b"{");
            (is_typedef || is_tag)
                && word.iter().copied().all(is_word)
                && !KEYWORDS.contains(&&**word)
                && !self.macros.contains_key(word)
        };
        statement.outer.iter().filter(is_name).map(|at| self.tokens[*at].clone()).collect()
    }

    /// The tokens of each parameter of a function. Empty if a macro declares it.
    pub(crate) fn parameters(&self, function: &str) -> Vec<&[Word<'a>]> {
        let is_head = |three: &[Word<'a>]| -> bool {
            matches!(&*three[0], b"void" | b")")
                && *three[1] == *function.as_bytes()
                && *three[2] == *b"("
        };
        let Some(head) = self.tokens.windows(3).position(is_head) else { return Vec::new() };
        let (mut parameters, mut start, mut depth) = (Vec::new(), head + 3, 0);
        for (at, token) in self.tokens.iter().enumerate().skip(start) {
            match &**token {
                b"(" => depth += 1,
                b")" if depth > 0 => depth -= 1,
                end @ (b"," | b")") if depth == 0 => {
                    parameters.push(&self.tokens[std::mem::replace(&mut start, at + 1)..at]);
                    if end == b")" {
                        break;
                    }
                }
                _ => {}
            }
        }
        parameters
    }

    /// These words, and all that their types and macros lead to.
    pub(crate) fn reached_from<'s>(&'s self, mut words: Vec<&'s [u8]>) -> HashSet<&'s [u8]> {
        let mut reached = HashSet::new();
        while let Some(word) = words.pop() {
            if reached.insert(word) {
                let types = self.types.get(word).into_iter().flatten();
                let types = types.flat_map(|tokens| &self.tokens[tokens.clone()]);
                let macros = self.macros.get(word).into_iter().flatten();
                words.extend(types.chain(macros).map(|word| &**word));
            }
        }
        reached
    }
}
