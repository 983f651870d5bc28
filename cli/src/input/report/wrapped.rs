//! Joins the rows into which a terminal has broken long lines.

use super::recognise::Recogniser;
use crate::input::posted;

/// A row of the screen, without the quote marks and indentation that all of its block has.
struct Row<'a> {
    text: &'a str,
    /// In characters, without and with the spaces at its end.
    filled: usize,
    padded: usize,
    is_labelled: bool,
}

impl Row<'_> {
    /// The programs indent by two or more, except for a few labels and the raw form's brackets.
    fn may_go_on(&self) -> bool {
        let start = self.text.strip_prefix(' ').unwrap_or(self.text);
        !self.is_labelled && start.starts_with(|c: char| !c.is_whitespace() && c != '[')
    }

    fn starts_with_name(&self) -> bool {
        self.text.starts_with("cl_")
    }
}

pub(super) fn joined(text: &str, recogniser: &Recogniser) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let is_fence = |line: &str| line.contains("```") || line.contains("~~~");
    let depth = |line: &str| posted::margin(line).matches('>').count();
    let mut result = String::with_capacity(text.len());
    for block in lines.chunk_by(|a, b| depth(a) == depth(b) && !is_fence(a) && !is_fence(b)) {
        let margin = |line: &&str| Some(posted::margin(line).len()).filter(|all| *all < line.len());
        let indent = block.iter().filter_map(margin).min().unwrap_or(0);
        let row = |line| -> Row {
            let text = str::get(line, indent..).unwrap_or_default().trim_end_matches(['\r', '\n']);
            let [filled, padded] = [text.trim_end(), text].map(|part| part.chars().count());
            Row {
                text,
                filled,
                padded,
                is_labelled: filled > 0 && recogniser.line(text.trim()).is_some(),
            }
        };
        let rows: Vec<Row> = block.iter().copied().map(row).collect();
        let Some(width) = width(&rows) else {
            result.extend(block.iter().copied());
            continue;
        };
        let mut is_open = false;
        for (at, (line, row)) in block.iter().zip(&rows).enumerate() {
            let line = if is_open { &line[indent..] } else { line };
            // The last column may hold the space between two words.
            let next = rows
                .get(at + 1)
                .filter(|next| next.may_go_on() && (width - 1..=width).contains(&row.filled));
            is_open = next.is_some();
            result += if is_open { line.trim_end() } else { line };
            let is_new_name = |next: &Row| {
                next.starts_with_name() && !result.ends_with("open") && !result.ends_with('_')
            };
            if next.is_some_and(|next| row.filled < width || is_new_name(next)) {
                result.push(' ');
            }
        }
    }
    result
}

/// That of the terminal, if one has wrapped these rows.
fn width(rows: &[Row]) -> Option<usize> {
    // Talk around a report may be wider.
    let first = rows.iter().position(|row| row.is_labelled)?;
    let last = rows.iter().rposition(|row| row.is_labelled)?;
    let width = rows[first..=last].iter().map(|row| row.filled).max()?;
    let breaks = || rows[first..].windows(2).filter(|pair| pair[1].may_go_on());
    // A mail program breaks between words, and leaves rows short.
    if breaks().any(|pair| pair[0].filled + 1 < width && pair[1].starts_with_name()) {
        return None;
    }
    let is_in_name = |pair: &&[Row]| -> bool {
        let is_inner = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        let word = pair[0].text.split_whitespace().next_back().unwrap_or_default();
        pair[0].filled == width
            && word.starts_with("cl_")
            && pair[1].text.starts_with(is_inner)
            && !pair[1].starts_with_name()
    };
    let padded = rows[first..=last].iter().filter(|row| row.padded == width && row.filled < width);
    // One such break may be talk after the longest line.
    (2 * padded.count() > last - first || breaks().filter(is_in_name).count() > 1).then_some(width)
}
