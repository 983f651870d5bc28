//! Macros from the caller.

use crate::c::is_identifier;
use crate::error::{Error, Result};

/// The value of a macro: a number, a `bool`, or OpenCL C text.
///
/// `1.0_f32` becomes `1.0f` and `true` becomes `1`. Text is taken as code, so `"float4"` is a type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefineValue(pub(super) String);

macro_rules! written_as {
    ($format:literal for $($type:ty),+) => {$(
        impl From<$type> for DefineValue {
            fn from(value: $type) -> Self {
                Self(format!($format, value))
            }
        }
    )+};
}

written_as!("{}" for &str, &String, String, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
written_as!("{:?}f" for f32);
written_as!("{:?}" for f64);

impl From<bool> for DefineValue {
    fn from(truth: bool) -> Self {
        u8::from(truth).into()
    }
}

pub(super) fn as_option(name: &str, DefineValue(value): &DefineValue) -> Result<String> {
    let (word, parameters) = name.split_once('(').unwrap_or((name, ")"));
    // Inside a string, these start no comment.
    let mut code = value.split('"').step_by(2);
    let problem = if !is_identifier(word) || !parameters.ends_with(')') || name.contains('=') {
        "its name is no identifier"
    } else if value.contains(['\n', '\r', '\0']) || value.trim_end().ends_with('\\') {
        "its value does not end on its line"
    } else if code.any(|part| part.contains("//") || part.contains("/*")) {
        "its value has a comment"
    } else {
        return Ok(format!("-D{name}={value}"));
    };
    Err(Error::new(format!("cannot define `{name}`: {problem}")))
}
