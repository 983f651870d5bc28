//! Text for people.

use std::fmt::{self, Write};

/// Prints a driver's or user's text so that it cannot steer a terminal or fake a line.
pub struct Printable<'a>(pub &'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            let reorders = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
            if c.is_control() || reorders {
                write!(f, "{}", c.escape_default())
            } else {
                f.write_char(c)
            }
        })
    }
}

/// Like [`Printable`], but keeps line breaks and tabs.
pub fn printable_lines(text: &str) -> String {
    let line = |line: &str| -> String {
        let parts: Vec<String> = line.split('\t').map(|part| Printable(part).to_string()).collect();
        parts.join("\t")
    };
    text.lines().map(line).collect::<Vec<String>>().join("\n")
}

/// The last place at or before `index` where `text` can be cut.
#[cfg(feature = "select")]
pub(crate) fn boundary_before(text: &str, index: usize) -> usize {
    (0..=index.min(text.len())).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0)
}

/// The first run of numbers with dots between them, as in `Oclgrind 21.10` or `3602.0 (HSA1.1,LC)`.
#[cfg(feature = "select")]
pub(crate) fn leading_numbers(text: &str) -> Option<Vec<u64>> {
    let rest = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let run = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    Some(run.split('.').map_while(|number| number.parse().ok()).collect())
}

/// Such as `48 KiB` or `139.8 GiB`.
#[cfg(feature = "select")]
pub fn binary_size(bytes: u64) -> String {
    let units = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    let step = bytes.checked_ilog2().unwrap_or(0) / 10;
    let amount = format!("{:.1}", bytes as f64 / (1_u64 << (10 * step)) as f64);
    format!("{} {}", amount.strip_suffix(".0").unwrap_or(&amount), units[step as usize])
}

/// The candidate that the fewest slips of the hand turn into `typed`, if at most `slips` do.
#[cfg(feature = "select")]
pub fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
    slips: usize,
) -> Option<&'a str> {
    const LONGEST_NAME: usize = 256;
    let (mut best, mut too_many) = (None, slips.min(LONGEST_NAME) + 1);
    for candidate in candidates {
        if typed.len() <= LONGEST_NAME && candidate.len().abs_diff(typed.len()) < too_many {
            let distance = edit_distance(typed.as_bytes(), candidate.as_bytes(), too_many);
            if distance < too_many {
                (best, too_many) = (Some(candidate), distance);
            }
        }
    }
    best
}

/// Insertions, deletions, changes and swaps, ignoring case; at least `too_many` where it is not
/// less. Only the cells near the diagonal are filled. `select` has no dependencies.
#[cfg(feature = "select")]
fn edit_distance(a: &[u8], b: &[u8], too_many: usize) -> usize {
    let same = |i: usize, j: usize| -> bool { a[i].eq_ignore_ascii_case(&b[j]) };
    let mut last: Vec<usize> = (0..=b.len()).collect();
    let (mut before_last, mut row) = (last.clone(), last.clone());
    for i in 0..a.len() {
        let near = i.saturating_sub(too_many).min(b.len())..b.len().min(i + too_many);
        row[near.start] = if near.start == 0 { i + 1 } else { too_many };
        for j in near.clone() {
            row[j + 1] = (last[j] + usize::from(!same(i, j))).min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) {
                row[j + 1] = row[j + 1].min(before_last[j - 1] + 1);
            }
        }
        if row[near.start..=near.end].iter().all(|distance| *distance >= too_many) {
            return too_many;
        }
        (before_last, last, row) = (last, row, before_last);
    }
    last[b.len()]
}

macro_rules! debug_as_display {
    ($type:ty) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use debug_as_display;
