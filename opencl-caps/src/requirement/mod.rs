//! The requirement language.

mod evaluate;
mod finding;
mod join;
mod lexer;
mod parser;
mod term;
mod verdict;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

pub use finding::{Finding, Outcome};
use term::Term;
pub use verdict::Verdict;

use crate::text::{Printable, boundary_before, debug_as_display};
use crate::{Device, Error};

/// What a program needs of a device, such as `fp64 && global_mem_size >= 2GiB`.
///
/// | Term | Example |
/// |---|---|
/// | A [`Feature`](crate::Feature) | `fp64`, `svm`, `subgroups` |
/// | An extension, with or without a revision | `cl_khr_fp16`, `cl_khr_command_buffer >= 0.9.5` |
/// | An OpenCL C feature | `__opencl_c_int64` |
/// | A version | `version == 1.2`, `driver_version >= 520` |
/// | A language that `-cl-std` may name | `c_std == 2.0` |
/// | A query | `max_compute_units >= 8`, `type == gpu`, `CL_DEVICE_IMAGE_SUPPORT` |
/// | One element of a list | `max_work_item_sizes[2] >= 128` |
/// | Text that contains, ignoring case | `name ~ "h200"`, `platform ~ "pocl"` |
///
/// Terms combine with `&&`, `||`, `!` and parentheses. One whose query fails is unknown, and
/// unknown never counts as met, negated or not. The default requirement is met by every device.
///
/// ```
/// let mistake = "fp64 && subgrups".parse::<opencl_caps::Requirement>().unwrap_err();
/// assert_eq!(mistake.suggestion(), Some("subgroups"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Requirement {
    text: Arc<str>,
    root: Option<Arc<Node>>,
}

#[derive(Clone, Debug)]
enum Node {
    /// With its place in the text.
    Term(Term, Range<usize>),
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
}

impl Requirement {
    /// Whether `device` meets it, and what was found for each term.
    pub fn check(&self, device: &Device) -> Verdict {
        Verdict::of(self, device)
    }
}

impl FromStr for Requirement {
    type Err = ParseRequirementError;

    fn from_str(text: &str) -> Result<Self, ParseRequirementError> {
        match parser::parse(text) {
            Ok(root) => Ok(Self { text: text.into(), root: Some(Arc::new(root)) }),
            Err(mistake) => {
                Err(ParseRequirementError { excerpt: excerpt(text, &mistake.span), mistake })
            }
        }
    }
}

/// The text that it was parsed from.
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Mistake {
    span: Range<usize>,
    message: String,
    suggestion: Option<String>,
}

impl Mistake {
    fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), suggestion: None }
    }

    fn suggesting(self, suggestion: Option<&str>) -> Self {
        Self { suggestion: suggestion.map(str::to_owned), ..self }
    }
}

/// A requirement that does not parse. It prints the text with the place marked.
#[derive(Clone, PartialEq, Eq)]
pub struct ParseRequirementError {
    mistake: Mistake,
    excerpt: String,
}

impl ParseRequirementError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.mistake.span.clone()
    }

    /// What was probably meant in their place.
    pub fn suggestion(&self) -> Option<&str> {
        self.mistake.suggestion.as_deref()
    }
}

/// Two lines: the text around `span`, and marks under it.
fn excerpt(text: &str, span: &Range<usize>) -> String {
    const CONTEXT_BYTES: usize = 60;
    let part = |from: usize, to: usize| -> String {
        let part = &text[boundary_before(text, from)..boundary_before(text, to)];
        let shown = part.replace(char::is_whitespace, " ");
        Printable(&shown).to_string()
    };
    let end = span.end.min(span.start + CONTEXT_BYTES);
    let (before, marked) =
        (part(span.start.saturating_sub(CONTEXT_BYTES), span.start), part(span.start, end));
    let (indent, marks) =
        (" ".repeat(before.chars().count()), "^".repeat(marked.chars().count().max(1)));
    format!("  {before}{marked}{}\n  {indent}{marks}", part(end, end + CONTEXT_BYTES))
}

impl fmt::Display for ParseRequirementError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Printable(&self.mistake.message))?;
        self.suggestion()
            .map_or(Ok(()), |suggestion| write!(f, "; did you mean `{suggestion}`?"))?;
        write!(f, "\n{}", self.excerpt)
    }
}

debug_as_display!(ParseRequirementError);

impl std::error::Error for ParseRequirementError {}

impl From<ParseRequirementError> for Error {
    fn from(error: ParseRequirementError) -> Self {
        Self::Requirement(error)
    }
}
