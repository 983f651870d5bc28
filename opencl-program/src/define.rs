//! Macros from the caller, checked so that a value stays a value.

use crate::Error;
use crate::source::{is_identifier, lines};

/// The value of a macro: a number, a `bool`, or OpenCL C text.
///
/// `1.0_f32` becomes `1.0f` and `true` becomes `1`. An integer that fits an `int` is one, whatever its
/// Rust type, so that `-RADIUS` and `float##WIDTH` work; a larger one keeps its type. Text is taken as
/// code: `"1UL"` is a `ulong`, `"float4"` a type and `"\"abc\""` a string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefineValue(String);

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Define {
    /// With its parameters, if it has any.
    pub(crate) name: String,
    pub(crate) value: DefineValue,
}

impl Define {
    /// As `-D`, if every driver reads that alike: they differ on spaces and quotes.
    pub(crate) fn as_option(&self) -> Option<String> {
        let Self { name, value: DefineValue(value) } = self;
        let is_word = value.bytes().all(|c| c.is_ascii_alphanumeric() || b"_.+-".contains(&c));
        // Drivers search the whole option string for switches such as `-g`.
        let has_switch =
            value.split('-').skip(1).any(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_short = (1..=64).contains(&value.len()) && name.len() <= 64;
        // `__TIME__` and its like decide whether a program is cached, so they must be in its text.
        let is_built_in = value.contains("__");
        (is_identifier(name) && is_word && is_short && !has_switch && !is_built_in)
            .then(|| format!("-D{name}={value}"))
    }

    pub(crate) fn as_line(&self) -> String {
        format!("#define {} {}\n", self.name, self.value.0)
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let problem = match is_macro_name(&self.name) {
            true => value_problem(&self.value.0),
            false => Some("its name is no identifier"),
        };
        problem.map_or(Ok(()), |problem| {
            Err(Error::invalid(format!("cannot define `{}`: {problem}", self.name)))
        })
    }
}

fn is_macro_name(name: &str) -> bool {
    let Some((name, rest)) = name.split_once('(') else { return is_identifier(name) };
    let is_listed = |c: char| -> bool { c.is_ascii_alphanumeric() || "_,. ".contains(c) };
    is_identifier(name) && rest.strip_suffix(')').is_some_and(|list| list.chars().all(is_listed))
}

fn value_problem(value: &str) -> Option<&'static str> {
    if value.contains(['\n', '\r', '\0']) {
        return Some("its value has a line break or a NUL");
    }
    let text = format!("{value}\n");
    let tokens = lines(text.as_bytes()).next().unwrap_or_default();
    // What no token covers is blank, a comment, or a backslash that joins the next line.
    let starts = tokens.iter().map(|token| token.span.start).chain([text.len()]);
    let ends = [0].into_iter().chain(tokens.iter().map(|token| token.span.end));
    let mut gaps = ends.zip(starts).map(|(end, start)| &text.as_bytes()[end..start]);
    match gaps.find_map(|gap| gap.iter().find(|c| !c.is_ascii_control() && **c != b' ')) {
        Some(b'/') => Some("its value opens a comment"),
        Some(_) => Some("its value would continue on the next line"),
        None => {
            tokens.iter().any(|token| token.is_open).then_some("its value has an unclosed quote")
        }
    }
}
