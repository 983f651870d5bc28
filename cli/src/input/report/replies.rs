//! The replies of one platform, device or loader, and whether an entry gives any.

use std::collections::{BTreeMap, HashSet};

use opencl_caps::__private::{Element, Info, Listed, Shape};
use opencl_caps::{device_info, platform_info};
use serde_json::{Value, json};

use super::entries::Entry;
use super::rows::{Dialect, Meaning, NVIDIA_PCI_QUERIES};
use super::{constants, values};

/// The bytes, or the driver's status.
type Reply = Result<Vec<u8>, i32>;

pub(super) type Answers = Vec<(&'static Info, Reply)>;

#[derive(Default)]
pub(super) struct Replies(BTreeMap<u32, Reply>);

impl Replies {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, id: u32) -> bool {
        self.0.contains_key(&id)
    }

    pub(super) fn bytes(&self, id: u32) -> Option<&[u8]> {
        self.0.get(&id)?.as_deref().ok()
    }

    /// Whether these answers are another object's, since this one has given different ones.
    pub(super) fn contradicts(&self, answers: &Answers) -> bool {
        answers.iter().any(|(info, reply)| {
            matches!((self.bytes(info.id), reply), (Some(known), Ok(new)) if known != new)
        })
    }

    pub(super) fn extend(&mut self, answers: Answers) {
        for (info, reply) in answers {
            // clinfo prints the LUID even where it is leftover memory.
            let condition = info.valid_if.and_then(|condition| self.bytes(condition.id));
            if condition != Some(&[0; 4]) {
                self.0.entry(info.id).or_insert(reply);
            }
        }
    }

    /// What an entry adds to this object. `None` if its value is unreadable or not whole.
    pub(super) fn answers(&self, entry: &Entry) -> Option<Answers> {
        let text = entry.value.as_str();
        match (entry.meaning, values::error_code(text)) {
            _ if entry.is_cut => None,
            (Meaning::Query(info) | Meaning::Flags(info, _), Some(code)) => {
                Some(vec![(info, Err(code))])
            }
            // Another of clinfo's complaints, such as a reply of the wrong size.
            _ if text.starts_with('<') => None,
            (Meaning::Query(info), None) => {
                let bytes = values::reply(info, text)?;
                self.is_whole(entry, info, &bytes).then(|| vec![(info, Ok(bytes))])
            }
            (Meaning::BitNumbers(info), None) => {
                let bits = values::bit_numbers(text)?.to_string();
                Some(vec![(info, Ok(values::reply(info, &bits)?))])
            }
            (Meaning::Parts(infos), None) => parts(infos, text),
            (Meaning::Flags(info, lines), None) => {
                Some(vec![(info, Ok(flags(entry, info, lines)?))])
            }
            (Meaning::NvidiaTopology, None) => {
                let (domain, [bus, device, function]) = values::pci_address(text)?;
                let slot = u32::from(device) << 3 | u32::from(function);
                let numbers = [bus.into(), slot].into_iter().chain(domain);
                let replies = numbers.map(|number: u32| Ok(number.to_le_bytes().to_vec()));
                Some(NVIDIA_PCI_QUERIES.into_iter().zip(replies).collect())
            }
            _ => None,
        }
    }

    /// A list that has lost its end still reads as a list, so other signs must tell.
    fn is_whole(&self, entry: &Entry, info: &Info, bytes: &[u8]) -> bool {
        let is_versioned_extensions = info.name.contains("_EXTENSIONS_WITH_VERSION");
        match info.shape {
            Shape::List(_) if info.id == device_info::MAX_WORK_GROUP_SIZES.to_raw() => {
                let dimensions = self.bytes(device_info::MAX_WORK_ITEM_DIMENSIONS.to_raw());
                let count = (bytes.len() as u64 / 8).to_le_bytes();
                dimensions.map_or(bytes.len() >= 24, |dimensions| count.starts_with(dimensions))
            }
            // Releases before 3.0 print the first of its two numbers.
            Shape::List(_) if info.id == device_info::GLOBAL_FREE_MEMORY_AMD.to_raw() => {
                bytes.len() == 16
            }
            Shape::Words if info.name.ends_with("_EXTENSIONS") => {
                let mut names = entry.value.split_whitespace();
                let is_list = names.clone().all(|name| name.contains('_'));
                let is_whole = match names.next_back() {
                    // Every device has extensions, so somebody has taken them out.
                    None => entry.is_followed && !entry.is_device_extensions(),
                    Some(last) if entry.is_unended => self.ends_whole(&entry.value, last),
                    Some(last) => entry.is_followed || !is_stump(last),
                };
                is_whole && (is_list || entry.value == values::NOTHING)
            }
            _ if entry.is_followed => true,
            // `clinfo -d` ends with this list.
            Shape::List(Element::NameVersion) if is_versioned_extensions => {
                let items = values::versioned_items(&entry.value).unwrap_or_default();
                let listed: HashSet<&str> = items.into_iter().map(|(name, _)| name).collect();
                self.extensions().is_some_and(|mut names| names.all(|name| listed.contains(name)))
            }
            Shape::List(Element::NameVersion) => entry.dialect == Dialect::Raw,
            _ => true,
        }
    }

    /// Whether nothing says that a device's list, in which the text ends, went on after `last`.
    fn ends_whole(&self, list: &str, last: &str) -> bool {
        let listed: HashSet<&str> = list.split_whitespace().collect();
        let known = &*crate::symbols::EXTENSIONS;
        let mut longer = known.iter().filter(|name| name.starts_with(last));
        // The programs print an extension's queries only if it is listed.
        let is_explained = |info: &Info| -> bool {
            info.since.is_some() || info.extensions.iter().any(|(name, _)| listed.contains(name))
        };
        let mut answered = device_info::Scope::ALL.iter().filter(|(info, _)| self.has(info.id));
        known.contains(&last)
            && longer.all(|name| listed.contains(name))
            && answered.all(|(info, _)| is_explained(info))
            // The list with versions would follow.
            && !self.has(device_info::NUMERIC_VERSION.to_raw())
    }

    /// Whether `other` has each of these replies. Quoting may have wrapped a text, and so cut it.
    pub(super) fn is_part_of(&self, other: &Self, is_quoted: bool) -> bool {
        self.0.iter().all(|(id, reply)| match (reply, other.0.get(id)) {
            (Ok(part), Some(Ok(whole))) if is_quoted && part.len() < whole.len() => {
                whole.starts_with(part.strip_suffix(&[0]).unwrap_or(part))
            }
            (_, whole) => whole == Some(reply),
        })
    }

    fn extensions(&self) -> Option<std::str::SplitWhitespace<'_>> {
        let ids = [device_info::EXTENSIONS.to_raw(), platform_info::EXTENSIONS.to_raw()];
        let bytes = ids.into_iter().find_map(|id| self.bytes(id))?;
        Some(str::from_utf8(bytes.strip_suffix(&[0])?).ok()?.split_whitespace())
    }

    /// The programs ask about double precision only if an extension offers it, and OpenCL makes
    /// every device that has it list `cl_khr_fp64`.
    pub(super) fn settle_double_precision(&mut self) {
        if self.extensions().is_some_and(|mut names| !names.any(|name| name.contains("fp64"))) {
            self.0.entry(device_info::DOUBLE_FP_CONFIG.to_raw()).or_insert(Ok(vec![0; 8]));
        }
    }

    /// A snapshot's `info`.
    pub(super) fn to_json(&self) -> Value {
        let json = |(id, reply): (&u32, &Reply)| -> (String, Value) {
            let reply = match reply {
                Ok(bytes) => json!({ "hex": hex::encode(bytes) }),
                Err(code) => json!({ "error": code }),
            };
            (format!("0x{id:04X}"), reply)
        };
        self.0.iter().map(json).collect()
    }
}

/// Whether it is only the start of an extension's name.
fn is_stump(word: &str) -> bool {
    let known = &*crate::symbols::EXTENSIONS;
    !known.contains(&word) && known.iter().any(|name| name.starts_with(word))
}

/// Such as `8.6`, `4 / 4 (cl_khr_fp16)`, `64, Little-Endian` or `2048x2048x2048 pixels`.
fn parts(infos: &[&'static Info], text: &str) -> Option<Answers> {
    let text = text.split('(').next()?.trim_end().trim_end_matches("pixels");
    let parts: Vec<&str> = text.splitn(infos.len(), ['.', '/', ',', 'x']).collect();
    let answer = |(info, part): (&&'static Info, &&str)| -> Option<(&'static Info, Reply)> {
        Some((*info, Ok(values::reply(info, part.trim())?)))
    };
    (parts.len() == infos.len()).then(|| infos.iter().zip(&parts).map(answer).collect())?
}

fn flags(entry: &Entry, info: &Info, lines: usize) -> Option<Vec<u8>> {
    let Shape::One(element @ Element::Named(names)) = info.shape else { return None };
    let is_absent = entry.value == values::NOTHING && info.name.ends_with("_FP_CONFIG");
    if !is_absent && entry.flags.len() < lines {
        return None;
    }
    let add = |all: u64, (constant, answer): &(&str, &str)| -> Option<u64> {
        let bit = constants::value(constant, names)?;
        Some(if values::yes_or_no(answer)? { all | bit } else { all })
    };
    values::integer(element, entry.flags.iter().try_fold(0, add)?)
}
