use std::fmt;

use crate::text::Printable;

/// What a term or a whole requirement comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It holds.
    Met,
    /// It does not hold.
    Unmet,
    /// A query failed or was not promised. This never counts as met.
    Unknown,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Met => "met",
            Self::Unmet => "unmet",
            Self::Unknown => "unknown",
        })
    }
}

/// One term of a requirement, on one device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) needed: String,
    pub(super) found: String,
    pub(super) outcome: Outcome,
    pub(super) is_reason: bool,
}

impl Finding {
    /// The term as written, with a `!` if it is negated.
    pub fn needed(&self) -> &str {
        &self.needed
    }

    /// What the device has, or why that is unknown, in words that a later release may improve.
    pub fn found(&self) -> &str {
        &self.found
    }

    /// Whether the device has what [`needed`](Self::needed) says.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = if self.outcome == Outcome::Unknown { "unknown" } else { "found" };
        write!(f, "needs {}; {label}: {}", Printable(&self.needed), self.found)
    }
}
