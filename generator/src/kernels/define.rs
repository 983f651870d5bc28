//! Macros from the caller.

use clang::token::{Token, TokenKind};

use super::compiler::{Compiler, tokens};
use crate::c::is_identifier;
use crate::error::{Error, Result};

/// The value of a macro: a number, a `bool`, or OpenCL C text.
///
/// It is written as `opencl-program` writes it: `1.0_f32` becomes `1.0f`, `true` becomes `1`, and an
/// integer that fits no `int` keeps its type. Text is taken as code, so `"float4"` is a type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefineValue(pub(super) String);

macro_rules! values {
    ($($type:ty),+ => |$value:ident| $text:expr) => {$(
        impl From<$type> for DefineValue {
            fn from($value: $type) -> Self {
                Self($text)
            }
        }
    )+};
}

values!(&str, &String => |text| text.to_owned());
values!(String => |text| text);
values!(bool => |truth| u8::from(truth).to_string());
values!(i8, i16, i32, i64, isize => |number| integer(number as i128, "L"));
values!(u8, u16, u32 => |number| integer(number.into(), "U"));
values!(u64, usize => |number| integer(number as i128, "UL"));
values!(f32 => |number| float(format!("{number:?}"), "f"));
values!(f64 => |number| float(format!("{number:?}"), ""));

fn integer(number: i128, suffix: &str) -> String {
    let suffix = if i32::try_from(number).is_ok() { "" } else { suffix };
    // C has no negative literals, and the magnitude of a type's least value does not fit it.
    if [i32::MIN.into(), i64::MIN.into()].contains(&number) {
        return format!("({}{suffix}-1)", number + 1);
    }
    format!("{number}{suffix}")
}

fn float(digits: String, suffix: &str) -> String {
    match digits.as_str() {
        "NaN" => "NAN".to_owned(),
        "inf" => "INFINITY".to_owned(),
        "-inf" => "(-INFINITY)".to_owned(),
        _ => digits + suffix,
    }
}

fn refuse<T>(name: &str, problem: &str) -> Result<T> {
    Err(Error::new(format!("cannot define `{name}`: {problem}")))
}

pub(super) fn as_option(name: &str, DefineValue(value): &DefineValue) -> Result<String> {
    let (word, parameters) = name.split_once('(').unwrap_or((name, ")"));
    if !is_identifier(word) || !parameters.ends_with(')') || name.contains(['=', '\0']) {
        return refuse(name, "its name is no identifier");
    }
    if value.contains(['\n', '\r', '\0']) {
        return refuse(name, "its value does not end on its line");
    }
    Ok(format!("-D{name}={value}"))
}

/// Refuses a value that could reach past its line, as `opencl-program` would at run time.
pub(super) fn check(compiler: &Compiler<'_>, name: &str, value: &DefineValue) -> Result<()> {
    // It closes an open comment, and is a token of its own unless the value reaches it.
    const NEXT_LINE: &str = "/**/";
    let unit = compiler.skim(&format!("#define VALUE {}\n{NEXT_LINE}", value.0))?;
    let mut tokens: Vec<Token<'_>> = tokens(unit.get_entity());
    let has_ended = tokens.pop_if(|last| last.get_spelling() == NEXT_LINE).is_some();
    for token in tokens {
        match (token.get_kind(), token.get_spelling()) {
            (TokenKind::Comment, text) if text.starts_with('/') => {
                return refuse(name, "its value has a comment");
            }
            (TokenKind::Punctuation, text) if text.contains(['"', '\'']) => {
                return refuse(name, "its value has an unclosed quote");
            }
            _ => {}
        }
    }
    if has_ended { Ok(()) } else { refuse(name, "its value does not end on its line") }
}
