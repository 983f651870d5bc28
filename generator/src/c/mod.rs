//! The fragments of C that specs are written in: declarations and constant expressions.

mod declaration;
mod evaluate;
mod expression;
mod scalar;
mod tokens;

pub(crate) use declaration::{CType, Declaration, Signature};
pub(crate) use evaluate::{Evaluator, Number, PointerWidth, Symbols};
pub(crate) use expression::Expression;
pub(crate) use scalar::Scalar;

/// Deepest nesting of parentheses, pointers, aliases or constants defined by other constants.
pub(crate) const MAX_DEPTH: usize = 64;

pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
