//! The fragments of C that specs are written in: declarations and constant expressions.

mod declaration;
mod evaluate;
mod expression;
mod scalar;
mod tokens;

pub use declaration::{CType, Declaration, Signature};
pub use evaluate::{Evaluator, Number, Symbols};
pub use expression::Expression;
pub use scalar::{PointerWidth, Scalar};
pub use tokens::tokenize;

/// Deepest nesting of parentheses, pointers, aliases or constants defined by other constants.
pub const MAX_DEPTH: usize = 64;

pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
