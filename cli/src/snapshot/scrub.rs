//! Takes out of a snapshot's texts what names a user, or tells one machine from others of its kind.

use opencl_caps::__private::{Element, Info, Listed, Shape};
use opencl_caps::{device_info, loader_info, platform_info};
use serde_json::Value;

use crate::input::NVIDIA_PCI_QUERIES;
use crate::paths::replace_private_paths;

pub(super) const PATH_STAND_IN: &str = "(a path)";
pub(super) const UUID_STAND_IN: &str = "(a UUID)";
const UUID_FORM: &[u8] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

/// `file` is what `Snapshot::to_json` wrote. With `redacts`, identifiers and all paths go.
pub(super) fn scrub(file: &mut Value, redacts: bool) {
    if redacts {
        file["library"] = Value::Null;
    }
    if in_json(file, redacts) {
        file["partial"] = true.into();
    }
}

/// Returns whether any reply was taken out.
fn in_json(json: &mut Value, redacts: bool) -> bool {
    let (info, mut has_lost_replies) = (query_of(json), false);
    for (key, value) in json.as_object_mut().into_iter().flatten() {
        match (key.as_str(), &mut *value) {
            ("hex", Value::String(digits)) => {
                *digits = hex::encode(in_reply(
                    &hex::decode(&*digits).unwrap_or_default(),
                    info,
                    redacts,
                ));
            }
            ("bad_reply", Value::String(text)) => *text = in_text(text, redacts),
            ("strings", Value::Array(texts)) => {
                texts
                    .iter_mut()
                    .for_each(|one| *one = in_text(one.as_str().unwrap_or(""), redacts).into());
            }
            // Nobody can vouch for the reply to a query that this release does not know.
            ("info", Value::Object(replies)) if redacts => {
                let count = replies.len();
                replies.retain(|_, reply| query_of(reply).is_some_and(|info| !identifies(info)));
                has_lost_replies |= replies.len() < count;
            }
            (_, Value::Array(items)) => {
                items.iter_mut().for_each(|item| has_lost_replies |= in_json(item, redacts));
            }
            _ => {}
        }
        has_lost_replies |= in_json(value, redacts);
    }
    has_lost_replies
}

fn query_of(reply: &Value) -> Option<&'static Info> {
    let scopes = [device_info::Scope::ALL, platform_info::Scope::ALL, loader_info::Scope::ALL];
    let name = reply.get("name")?.as_str()?;
    scopes.into_iter().flatten().map(|(info, _)| *info).find(|info| info.name == name)
}

fn identifies(info: &Info) -> bool {
    matches!(info.shape, Shape::One(Element::Uuid | Element::PciAddress | Element::PciTopology))
        || info.id == device_info::LUID.to_raw()
        || NVIDIA_PCI_QUERIES.iter().any(|query| query.id == info.id)
}

fn in_reply(bytes: &[u8], info: Option<&Info>, redacts: bool) -> Vec<u8> {
    let keeps_sizes = match info.map(|info| info.shape) {
        Some(Shape::Text | Shape::Words | Shape::Names) => false,
        // These texts are fields of records, and a query of a later release may hold anything.
        Some(Shape::List(Element::NameVersion | Element::QueueFamily)) | None => true,
        Some(_) => return bytes.to_vec(),
    };
    let texts = bytes.split(|byte| *byte == 0).map(|old: &[u8]| -> Vec<u8> {
        let text = String::from_utf8_lossy(old);
        let new = in_text(&text, redacts);
        let mut new = if new == text { old.to_vec() } else { new.into_bytes() };
        new.resize(if keeps_sizes { old.len() } else { new.len() }, 0);
        new
    });
    texts.collect::<Vec<Vec<u8>>>().join(&0)
}

fn in_text(text: &str, redacts: bool) -> String {
    let mut text = replace_private_paths(text, redacts, |_| PATH_STAND_IN.to_owned());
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
