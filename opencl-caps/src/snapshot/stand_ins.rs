//! Replaces what identifies a machine or its user.
//!
//! A stand-in for a UUID or LUID is a mark and a serial number. It is not computed from the real
//! value, so no guess at that can be confirmed, and no two files can be linked by it.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::paths::{self, PATH_STAND_IN};
use crate::query::shape::{Element, Shape};
use crate::query::{Info, Listed};
use crate::recording::{Failure, Recording, Replies, Reply};
use crate::sys::{CL_LUID_SIZE, CL_UUID_SIZE};
use crate::{device_info, loader_info, platform_info};

/// Leaves four bytes of a LUID for the number.
const MARK: &[u8] = b"anon";
const UUID_FORM: &[u8] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

#[derive(Default)]
pub(super) struct StandIns {
    /// `None` gives all the same number, so that two machines can be compared.
    first_number: Option<u64>,
    by_identifier: BTreeMap<Vec<u8>, Vec<u8>>,
    /// Whether a recording had a stand-in already.
    pub(super) has_met_one: bool,
}

impl StandIns {
    /// They start at a random number, or the devices of two snapshots would share their UUIDs.
    pub(super) fn distinct() -> Self {
        Self { first_number: Some(RandomState::new().hash_one(()) >> 1), ..Self::default() }
    }

    pub(super) fn put_into(&mut self, original: &Recording) -> Recording {
        // Selection breaks a tie by the devices' UUIDs, so their order has to stay.
        let platforms = original.platforms.iter().flatten();
        let mut uuids: Vec<&[u8]> = (platforms.flat_map(|one| one.devices.iter().flatten()))
            .filter_map(|device: &Arc<Replies>| device.bytes(device_info::UUID.info).ok())
            .collect();
        uuids.sort_unstable();
        uuids.into_iter().for_each(|uuid: &[u8]| _ = self.of(uuid));

        let mut recording = original.clone();
        if let Some(path) = &mut recording.library_path {
            self.has_met_one |= path.to_string_lossy().contains(PATH_STAND_IN);
            *path = paths::without_folder(&path.to_string_lossy()).into();
        }
        if let Some(loader) = &mut recording.loader {
            self.in_replies::<loader_info::Scope>(loader);
        }
        for platform in self.in_listing(&mut recording.platforms) {
            self.in_replies::<platform_info::Scope>(&mut platform.replies);
            for device in self.in_listing(&mut platform.devices) {
                self.in_replies::<device_info::Scope>(device);
            }
        }
        recording
    }

    fn of(&mut self, identifier: &[u8]) -> Vec<u8> {
        let mut new = vec![0; identifier.len()];
        // Zeros say that there is none, and a reply of another size is an error whatever it holds.
        if identifier == new || ![CL_UUID_SIZE, CL_LUID_SIZE].contains(&identifier.len()) {
            return new;
        }
        let is_stand_in = identifier.starts_with(MARK);
        self.has_met_one |= is_stand_in;
        let number = match self.first_number {
            Some(_) if is_stand_in => return identifier.to_vec(),
            Some(first) => first + self.by_identifier.len() as u64,
            None => 0,
        };
        new[identifier.len() - size_of::<u64>()..].copy_from_slice(&number.to_be_bytes());
        new[..MARK.len()].copy_from_slice(MARK);
        self.by_identifier.entry(identifier.to_vec()).or_insert(new).clone()
    }

    fn in_listing<'a, T>(&mut self, listing: &'a mut Result<Vec<T>, Failure>) -> &'a mut [T] {
        listing.as_deref_mut().unwrap_or_else(|failure: &mut Failure| {
            self.in_failure(failure);
            &mut []
        })
    }

    fn in_failure(&mut self, failure: &mut Failure) {
        if let Failure::BadReply(problem) = failure {
            *problem = self.in_text(problem);
        }
    }

    fn in_replies<Scope: Listed>(&mut self, replies: &mut Arc<Replies>) {
        for (id, reply) in &mut Arc::make_mut(replies).by_query {
            let info = Scope::ALL.iter().map(|(info, _)| *info).find(|info: &&Info| info.id == *id);
            match reply {
                Ok(Reply::Bytes(bytes) | Reply::Strings(bytes)) => self.in_reply(bytes, info),
                Err(failure) => self.in_failure(failure),
            }
        }
    }

    fn in_reply(&mut self, bytes: &mut Vec<u8>, info: Option<&Info>) {
        *bytes = match info.map(|info: &Info| info.shape) {
            _ if info.is_some_and(is_identifier) => self.of(bytes),
            Some(Shape::Text | Shape::Words | Shape::Names | Shape::StringPointers) => {
                self.in_texts(bytes, false)
            }
            // A query of a later release may hold anything.
            Some(Shape::List(Element::NameVersion | Element::QueueFamily)) | None => {
                self.in_texts(bytes, true)
            }
            Some(_) => return,
        };
    }

    /// Texts with a NUL between them. `keeps_sizes` is for those that are fields of records.
    fn in_texts(&mut self, bytes: &[u8], keeps_sizes: bool) -> Vec<u8> {
        let texts = bytes.split(|byte: &u8| *byte == 0).map(|old: &[u8]| -> Vec<u8> {
            let text = String::from_utf8_lossy(old);
            let new = self.in_text(&text);
            let mut new = if new == text { old.to_vec() } else { new.into_bytes() };
            if keeps_sizes {
                new.resize(old.len(), 0);
            }
            new
        });
        texts.collect::<Vec<Vec<u8>>>().join(&0)
    }

    fn in_text(&mut self, text: &str) -> String {
        self.has_met_one |= text.contains(PATH_STAND_IN);
        let mut text = paths::replace_private_paths(text, |_| PATH_STAND_IN.to_owned());
        let fits = |(byte, form): (&u8, &u8)| -> bool {
            if *form == b'-' { byte == form } else { byte.is_ascii_hexdigit() }
        };
        for end in UUID_FORM.len()..=text.len() {
            let place = end - UUID_FORM.len()..end;
            if text.as_bytes()[place.clone()].iter().zip(UUID_FORM).all(fits)
                && let Ok(uuid) = hex::decode(text[place.clone()].replace('-', ""))
            {
                let mut digits = hex::encode(self.of(&uuid));
                [20, 16, 12, 8].into_iter().for_each(|at: usize| digits.insert(at, '-'));
                text.replace_range(place, &digits);
            }
        }
        text
    }
}

/// Whether its reply is a UUID or a LUID.
pub fn is_identifier(info: &Info) -> bool {
    matches!(info.shape, Shape::One(Element::Uuid)) || info.id == device_info::LUID.to_raw()
}
