//! Text as people post it: quoted, indented, or in a Markdown fence with talk around it.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::de::IgnoredAny;

/// A line without its quote marks, indentation, fence and line break.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// Whether a fence starts or ends before `text`.
    pub(super) follows_fence: bool,
    /// False for a last line that nothing ends, which may have been cut anywhere.
    pub(super) is_ended: bool,
    /// How many quote marks stand before it.
    pub(super) depth: usize,
}

/// The quote marks and indentation of a line.
pub(super) fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(|c: char| c.is_whitespace() || c == '>').len()]
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut is_fence_pending = false;
    text.split_inclusive(['\n', '\r']).filter_map(move |whole| {
        let margin = margin(whole);
        let (unquoted, depth) = (whole[margin.len()..].trim_end(), margin.matches('>').count());
        let text = unquoted.trim_matches(['`', '~']).trim();
        let follows_fence =
            is_fence_pending || unquoted.starts_with("```") || unquoted.starts_with("~~~");
        let ends_in_fence = unquoted.ends_with('`');
        is_fence_pending = if text.is_empty() { follows_fence } else { ends_in_fence };
        let is_ended = ends_in_fence || whole.ends_with(['\n', '\r']);
        (!text.is_empty()).then_some(Line { text, follows_fence, is_ended, depth })
    })
}

/// The JSON of each snapshot, damaged or not, with copies once; and the text around them.
pub(super) fn snapshots_in(text: &str) -> (Vec<String>, Cow<'_, str>) {
    const MARK: &str = "\"opencl-caps-snapshot\"";
    let (mut snapshots, mut rest) = (Vec::<String>::new(), String::new());
    if !text.contains(MARK) {
        return (snapshots, text.into());
    }
    let mut blocks: Vec<String> = Vec::new();
    for line in lines(text) {
        let ending = if line.is_ended { "\n" } else { "" };
        match blocks.last_mut() {
            Some(block) if !line.follows_fence => block.extend([line.text, ending]),
            _ => blocks.push([line.text, ending].concat()),
        }
    }
    for block in &blocks {
        // Talk, a driver's banner or another snapshot may follow the closing brace.
        let mut unread = block.as_str();
        while let Some(start) = unread.starts_with('{').then_some(0).or_else(|| unread.find("\n{"))
        {
            let mut values =
                serde_json::Deserializer::from_str(&unread[start..]).into_iter::<IgnoredAny>();
            let is_whole = matches!(values.next(), Some(Ok(_)));
            let (before, after) =
                unread.split_at(if is_whole { start + values.byte_offset() } else { unread.len() });
            let is_snapshot = before[start..].contains(MARK);
            snapshots.extend(is_snapshot.then(|| before[start..].trim().to_owned()));
            rest += if is_snapshot { &before[..start] } else { before };
            unread = after;
        }
        rest.extend([unread, "```\n"]);
    }
    rest.truncate(rest.len().saturating_sub("```\n".len()));
    let mut seen: HashSet<String> = HashSet::new();
    snapshots.retain(|json| seen.insert(json.clone()));
    (snapshots, rest.into())
}
