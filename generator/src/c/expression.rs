use std::fmt;

use super::is_identifier;
use super::tokens::{NUMBER_WORDS, Tokens};

/// Binary operators, loosest first.
const PRECEDENCE: [&[&str]; 8] =
    [&["||"], &["&&"], &["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*"]];

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Literal(String),
    Name(String),
    Cast(String, Box<Expression>),
    Unary(&'static str, Box<Expression>),
    Binary(Box<Expression>, &'static str, Box<Expression>),
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        Tokens::parse_all(text, Self::read)
    }

    pub(super) fn read(tokens: &mut Tokens<'_>) -> Result<Self, String> {
        binary(tokens, 0)
    }

    /// The operand that its text starts with.
    pub fn first_operand(&self) -> &Self {
        match self {
            Self::Binary(first, ..) | Self::Unary(_, first) => first.first_operand(),
            operand => operand,
        }
    }

    /// Every name that it uses as a value.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Literal(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Cast(_, inner) | Self::Unary(_, inner) => inner.names(),
            Self::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
    }
}

fn binary(tokens: &mut Tokens<'_>, loosest: usize) -> Result<Expression, String> {
    let mut left = tokens.nested(operand)?;
    while let Some((level, operator)) = next_operator(tokens).filter(|(level, _)| *level >= loosest)
    {
        tokens.take();
        left = Expression::Binary(Box::new(left), operator, Box::new(binary(tokens, level + 1)?));
    }
    Ok(left)
}

fn next_operator(tokens: &Tokens<'_>) -> Option<(usize, &'static str)> {
    PRECEDENCE.iter().enumerate().find_map(|(level, operators)| {
        operators.iter().find(|operator| **operator == tokens.peek(0)).map(|found| (level, *found))
    })
}

fn operand(tokens: &mut Tokens<'_>) -> Result<Expression, String> {
    if let Some(operator) = ["-", "+", "~"].into_iter().find(|operator| tokens.eat(operator)) {
        return Ok(Expression::Unary(operator, Box::new(tokens.nested(operand)?)));
    }
    if tokens.eat("(") {
        if starts_cast(tokens) {
            let target = tokens.type_name()?;
            tokens.expect(")")?;
            return Ok(Expression::Cast(target, Box::new(tokens.nested(operand)?)));
        }
        let inner = binary(tokens, 0)?;
        tokens.expect(")")?;
        return Ok(inner);
    }
    if tokens.peek(0).starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(Expression::Literal(tokens.take().to_owned()));
    }
    tokens.eat_identifier().map(Expression::Name).ok_or_else(|| tokens.unexpected("a value"))
}

/// `(T) -1` and `(X) - 1` differ only in what the name is. OpenCL's types start with `cl_` or
/// end in `_t`, and its values do not.
fn starts_cast(tokens: &Tokens<'_>) -> bool {
    let (name, after) = (tokens.peek(0), tokens.peek(2));
    if NUMBER_WORDS.contains(&name) {
        return true;
    }
    let value_follows =
        after.starts_with(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '(' | '~'));
    let sign_follows_type =
        matches!(after, "-" | "+") && (name.starts_with("cl_") || name.ends_with("_t"));
    is_identifier(name) && tokens.peek(1) == ")" && (value_follows || sign_follows_type)
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grouped = |inner: &Self| -> String {
            match inner {
                Self::Binary(..) => format!("({inner})"),
                _ => inner.to_string(),
            }
        };
        match self {
            Self::Literal(text) | Self::Name(text) => f.write_str(text),
            Self::Cast(target, inner) => write!(f, "({target}){}", grouped(inner)),
            Self::Unary(operator, inner) => write!(f, "{operator}{}", grouped(inner)),
            Self::Binary(left, operator, right) => match &**left {
                Self::Binary(_, same, _) if same == operator => {
                    write!(f, "{left} {operator} {}", grouped(right))
                }
                _ => write!(f, "{} {operator} {}", grouped(left), grouped(right)),
            },
        }
    }
}
