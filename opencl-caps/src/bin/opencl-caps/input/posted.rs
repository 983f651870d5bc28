//! Text as people post it: quoted, indented, or in a Markdown fence with talk around it.

use serde::de::IgnoredAny;

/// A line without its quote marks, indentation, fence and line break.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// Whether a fence starts or ends before `text`.
    pub(super) follows_fence: bool,
    /// False for a last line that nothing ends, which may have been cut anywhere.
    pub(super) is_ended: bool,
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut is_fence_pending = false;
    text.split_inclusive(['\n', '\r']).filter_map(move |whole| {
        let unquoted = whole.trim_start_matches(|c: char| c.is_whitespace() || c == '>').trim_end();
        let text = unquoted.trim_matches(['`', '~']).trim();
        let follows_fence =
            is_fence_pending || unquoted.starts_with("```") || unquoted.starts_with("~~~");
        let ends_in_fence = unquoted.ends_with('`');
        is_fence_pending = if text.is_empty() { follows_fence } else { ends_in_fence };
        let is_ended = ends_in_fence || whole.ends_with(['\n', '\r']);
        (!text.is_empty()).then_some(Line { text, follows_fence, is_ended })
    })
}

/// The JSON of the first snapshot among other text, damaged or not.
pub(super) fn snapshot_in(text: &str) -> Option<String> {
    const MARK: &str = "\"opencl-caps-snapshot\"";
    if !text.contains(MARK) {
        return None;
    }
    let mut json = String::new();
    for line in lines(text) {
        if line.follows_fence {
            if json.contains(MARK) {
                break;
            }
            json.clear();
        }
        if !json.is_empty() || line.text.starts_with('{') {
            json.extend([line.text, "\n"]);
        }
    }
    // Without a fence, talk or a driver's banner may follow the closing brace.
    let mut values = serde_json::Deserializer::from_str(&json).into_iter::<IgnoredAny>();
    if let Some(Ok(_)) = values.next() {
        json.truncate(values.byte_offset());
    }
    json.contains(MARK).then_some(json)
}
