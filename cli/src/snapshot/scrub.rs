//! Takes out of a snapshot's texts what names a user, or tells one machine from others of its kind.

use opencl_caps::__private::{Element, Info, Shape};
use opencl_caps::device_info;
use serde_json::Value;

use crate::input::{NVIDIA_PCI_QUERIES, known_queries};
use crate::paths::{PATH_STAND_IN, replace_private_paths};

pub(super) const UUID_STAND_IN: &str = "(a UUID)";
const UUID_FORM: &[u8] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
/// How the stand-in for a UUID or a LUID starts: `anon` in hexadecimal.
pub(super) const IDENTIFIER_MARK: &str = "616e6f6e";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Identifiers {
    /// Each has a stand-in of its own.
    Distinct,
    /// All have the same stand-in, so that two machines can be compared.
    Alike,
    /// They go, and so do all paths.
    Redacted,
}

/// `json` is what `OpenCl::snapshot` wrote, or a part of it. Returns whether any reply went.
pub(super) fn scrub(json: &mut Value, identifiers: Identifiers) -> bool {
    let (info, redacts) = (query_of(json), identifiers == Identifiers::Redacted);
    let masks = identifiers == Identifiers::Alike && info.is_some_and(identifies);
    let mut has_lost_replies = false;
    for (key, value) in json.as_object_mut().into_iter().flatten() {
        match (key.as_str(), &mut *value) {
            ("hex", Value::String(digits)) if masks && digits.starts_with(IDENTIFIER_MARK) => {
                *digits = format!("{IDENTIFIER_MARK:0<width$}", width = digits.len());
            }
            ("hex", Value::String(digits)) => {
                let bytes = hex::decode(&*digits).unwrap_or_default();
                *digits = hex::encode(in_reply(bytes, info, redacts));
            }
            ("bad_reply", Value::String(text)) => {
                *text = in_text(cut_at_path(text).filter(|_| redacts).as_ref().unwrap_or(text));
            }
            // Nobody can vouch for the reply to a query that this release does not know.
            ("info", Value::Object(replies)) if redacts => {
                let count = replies.len();
                replies.retain(|_, reply| query_of(reply).is_some_and(|info| !identifies(info)));
                has_lost_replies |= replies.len() < count;
            }
            (_, Value::Array(items)) => items.iter_mut().for_each(|item: &mut Value| match item {
                Value::String(text) => *text = in_text(text),
                _ => has_lost_replies |= scrub(item, identifiers),
            }),
            _ => {}
        }
        has_lost_replies |= scrub(value, identifiers);
    }
    has_lost_replies
}

fn query_of(reply: &Value) -> Option<&'static Info> {
    let name = reply.get("name")?.as_str()?;
    known_queries().find(|info| info.name == name)
}

fn identifies(info: &Info) -> bool {
    matches!(info.shape, Shape::One(Element::Uuid | Element::PciAddress | Element::PciTopology))
        || info.id == device_info::LUID.to_raw()
        || NVIDIA_PCI_QUERIES.iter().any(|query| query.id == info.id)
}

fn in_reply(mut bytes: Vec<u8>, info: Option<&Info>, redacts: bool) -> Vec<u8> {
    let keeps_sizes = match info.map(|info| info.shape) {
        Some(Shape::Text) if redacts => {
            bytes = cut_at_path(&String::from_utf8_lossy(&bytes)).map_or(bytes, String::into_bytes);
            false
        }
        Some(Shape::Text | Shape::Words | Shape::Names | Shape::StringPointers) => false,
        // These texts are fields of records, and a query of a later release may hold anything.
        Some(Shape::List(Element::NameVersion | Element::QueueFamily)) | None => true,
        Some(_) => return bytes,
    };
    let texts = bytes.split(|byte| *byte == 0).map(|old: &[u8]| -> Vec<u8> {
        let text = String::from_utf8_lossy(old);
        let new = in_text(&text);
        let mut new = if new == text { old.to_vec() } else { new.into_bytes() };
        new.resize(if keeps_sizes { old.len() } else { new.len() }, 0);
        new
    });
    texts.collect::<Vec<Vec<u8>>>().join(&0)
}

/// `None` if it has no absolute path. A path may hold spaces, so all that follows its start goes.
fn cut_at_path(text: &str) -> Option<String> {
    let starts_path = |at: &usize| -> bool {
        text[..*at].chars().next_back().is_none_or(|c: char| " \t([\"'=,".contains(c))
            && match text.as_bytes()[*at..] {
                [b'/', letter, ..] | [letter, b':', b'\\' | b'/', ..] => {
                    letter.is_ascii_alphabetic()
                }
                ref other => other.starts_with(br"\\"),
            }
    };
    let start = text.char_indices().map(|(at, _)| at).find(starts_path)?;
    let end = if text.ends_with('\0') { "\0" } else { "" };
    Some([&text[..start], PATH_STAND_IN, end].concat())
}

fn in_text(text: &str) -> String {
    let mut text = replace_private_paths(text, |_| PATH_STAND_IN.to_owned());
    let fits = |(byte, form): (&u8, &u8)| {
        if *form == b'-' { byte == form } else { byte.is_ascii_hexdigit() }
    };
    let is_uuid = |bytes: &[u8]| -> bool { bytes.iter().zip(UUID_FORM).all(fits) };
    let mut at = 0;
    while let Some(skipped) = text.as_bytes()[at..].windows(UUID_FORM.len()).position(is_uuid) {
        at += skipped;
        text.replace_range(at..at + UUID_FORM.len(), UUID_STAND_IN);
    }
    text
}
