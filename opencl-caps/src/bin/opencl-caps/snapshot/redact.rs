//! Takes out of a snapshot what tells one machine from others of its kind.

use opencl_caps::__command::is_identifier;
use opencl_caps::__private::{Element, Info, Listed, Shape};
use opencl_caps::{Version, device_info, loader_info, platform_info};
use serde_json::Value;

use crate::input::NVIDIA_PCI_QUERIES;

type Queries = &'static [(&'static Info, Option<Version>)];

/// `file` is what `Snapshot::to_json` wrote.
pub(super) fn redact(file: &mut Value) {
    file["library"] = Value::Null;
    let mut has_lost_replies = redact_replies(&mut file["loader"], loader_info::Scope::ALL);
    for platform in file["platforms"].as_array_mut().into_iter().flatten() {
        has_lost_replies |= redact_replies(platform, platform_info::Scope::ALL);
        for device in platform["devices"].as_array_mut().into_iter().flatten() {
            has_lost_replies |= redact_replies(device, device_info::Scope::ALL);
        }
    }
    redact_failures(file);
    if has_lost_replies {
        file["partial"] = true.into();
    }
}

/// Returns whether any reply was taken out.
fn redact_replies(object: &mut Value, queries: Queries) -> bool {
    let Some(Value::Object(replies)) = object.get_mut("info") else { return false };
    let count = replies.len();
    replies.retain(|_, reply| {
        // Nobody can vouch for the reply to a query that this release does not know.
        let Some((info, _)) = queries.iter().find(|(info, _)| reply["name"] == info.name) else {
            return false;
        };
        if let (Shape::Text, Some(Value::String(digits))) = (info.shape, reply.get_mut("hex")) {
            let bytes = hex::decode(&*digits).unwrap_or_default();
            if let Some(text) = without_paths(&String::from_utf8_lossy(&bytes)) {
                *digits = hex::encode(text);
            }
        }
        !identifies(info)
    });
    replies.len() < count
}

fn identifies(info: &Info) -> bool {
    is_identifier(info)
        || matches!(info.shape, Shape::One(Element::PciAddress | Element::PciTopology))
        || NVIDIA_PCI_QUERIES.iter().any(|query| query.id == info.id)
}

/// A failure's text may name the library.
fn redact_failures(json: &mut Value) {
    if let Some(Value::String(problem)) = json.get_mut("bad_reply")
        && let Some(redacted) = without_paths(problem)
    {
        *problem = redacted;
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(redact_failures),
        Value::Object(fields) => fields.values_mut().for_each(redact_failures),
        _ => {}
    }
}

/// `None` if it has no absolute path. A path may hold spaces, so all that follows its start goes.
fn without_paths(text: &str) -> Option<String> {
    let starts_path = |at: &usize| -> bool {
        let starts_word = text[..*at].chars().next_back().is_none_or(|c| " \t([\"'=,".contains(c));
        starts_word
            && match text.as_bytes()[*at..] {
                [b'/', next, ..] => next.is_ascii_alphabetic(),
                [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
                [b'\\', b'\\', ..] => true,
                _ => false,
            }
    };
    let start = text.char_indices().map(|(at, _)| at).find(starts_path)?;
    Some(format!("{}(a path){}", &text[..start], if text.ends_with('\0') { "\0" } else { "" }))
}
