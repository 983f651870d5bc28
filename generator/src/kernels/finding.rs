//! What a reading of a program finds that a device may object to.

use std::fmt;

use super::facts::UseFact;
use super::invocation::OWN_LINES;
use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    file: String,
    line: usize,
}

impl Place {
    /// `None` for what is built in or comes from an option.
    pub(super) fn new(file: &str, line: usize) -> Option<Self> {
        let is_users = !["", OWN_LINES, "<built-in>", "<command line>"].contains(&file);
        is_users.then(|| Self { file: file.trim_start_matches("./").to_owned(), line })
    }
}

pub(super) fn error_at(place: Option<&Place>, cause: impl fmt::Display) -> Error {
    match place {
        Some(Place { file, line }) => Error::at_line(file.as_ref(), *line, cause),
        None => Error::new(cause),
    }
}

/// Something in a program, such as an obstacle or the reason for a term. It prints with its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Remark {
    /// `None` for an option, and for code that no kernel reaches.
    pub kernel: Option<String>,
    /// `None` for an option, or a fact of the device alone.
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// A sentence that names the kernel, and not the place.
    pub message: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.file.as_ref().zip(self.line);
        error_at(place.and_then(|(file, line)| Place::new(file, line)).as_ref(), &self.message)
            .fmt(f)
    }
}

#[derive(Clone)]
pub(super) struct Finding {
    pub(super) kernel: Option<String>,
    pub(super) place: Option<Place>,
    /// What the kernel does, such as "uses `double`"; or the text of an error.
    pub(super) text: String,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    /// Of the front end, with its notes as further lines.
    Error {
        notes: String,
    },
    /// The language does not allow it, though the front end does.
    Forbidden,
    /// Only the device's own compiler can judge it.
    Doubt,
    /// A doubt on the devices that meet this requirement.
    DoubtWhere(&'static str),
    Need(Need),
}

#[derive(Clone)]
pub(super) struct Need {
    /// A requirement, in which `{}` stands for the amount.
    pub(super) form: String,
    /// Zero unless it is a limit.
    pub(super) amount: u64,
    pub(super) fact: Option<&'static UseFact>,
}

impl Need {
    pub(super) fn new(form: impl Into<String>, amount: u64) -> Self {
        Self { form: form.into(), amount, fact: None }
    }

    pub(super) fn requirement(&self) -> String {
        let is_bytes = self.form.contains("_size >= {}") && !self.form.contains("group");
        let amount = match self.amount {
            bytes if is_bytes && bytes.is_multiple_of(1024) => format!("{}KiB", bytes / 1024),
            number => number.to_string(),
        };
        self.form.replace("{}", &amount)
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        self.form == other.form && self.amount >= other.amount
    }

    /// Whether every device that defines this macro meets it.
    pub(super) fn is_implied_by(&self, name: &str) -> bool {
        self.form.split(" || ").any(|term| term == name)
            || self.fact.is_some_and(|fact| fact.implied_by.iter().any(|one| one == name))
    }
}

impl Finding {
    pub(super) fn new(kind: Kind, place: Option<Place>, text: impl Into<String>) -> Self {
        Self { kernel: None, place, text: text.into(), kind }
    }

    pub(super) fn need(&self) -> Option<&Need> {
        if let Kind::Need(need) = &self.kind { Some(need) } else { None }
    }

    pub(super) fn is_error(&self) -> bool {
        matches!(self.kind, Kind::Error { .. })
    }

    /// `ending` follows what the kernel does.
    pub(super) fn remark(&self, ending: &str) -> Remark {
        let message = match (&self.kernel, &self.text) {
            (Some(kernel), text) if self.is_error() => {
                format!("error in kernel `{kernel}`: {text}")
            }
            (None, text) if self.is_error() => format!("error: {text}"),
            (Some(kernel), text) => format!("kernel `{kernel}` {text}{ending}"),
            (None, text) => format!("the program {text}{ending}"),
        };
        let (file, line) = self.place.clone().map(|place| (place.file, place.line)).unzip();
        Remark { kernel: self.kernel.clone(), file, line, message }
    }
}

/// Fails with the first few errors and their notes, at the place of the first.
pub(super) fn check(findings: &[Finding]) -> Result<(), Error> {
    let mut errors = findings.iter().filter_map(|one| match &one.kind {
        Kind::Error { notes } => Some((one.place.as_ref(), format!("error: {}{notes}", one.text))),
        _ => None,
    });
    let Some((place, mut cause)) = errors.next() else { return Ok(()) };
    for (place, message) in errors.take(9) {
        cause += &format!("\n{}", error_at(place, message));
    }
    Err(error_at(place, cause))
}
