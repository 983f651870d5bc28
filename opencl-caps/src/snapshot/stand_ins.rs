//! Replaces what identifies a machine or its user.
//!
//! A stand-in for a UUID or LUID is a mark and a serial number. It is not computed from the real
//! value, so no guess at that can be confirmed, and no two files can be linked by it.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use crate::device_info::{DRIVER_UUID, LUID, UUID};
use crate::recording::{Recording, Replies, Reply};

/// Leaves four bytes of a LUID for the number.
const MARK: &[u8] = b"anon";
/// A home folder can be anywhere, so a library outside these loses its folder.
const SYSTEM_FOLDERS: [&str; 5] = ["/lib/", "/usr/lib", "/system/lib", "/vendor/", "c:\\windows\\"];

pub(super) fn put_into(recording: &mut Recording) {
    if let Some(path) = &mut recording.library_path {
        let plain = path.to_string_lossy().to_ascii_lowercase();
        let is_of_system = SYSTEM_FOLDERS.iter().any(|folder| plain.starts_with(folder));
        if let Some((_, name)) = path.to_string_lossy().rsplit_once(['/', '\\'])
            && (!is_of_system || ["..", "home", "users"].iter().any(|part| plain.contains(part)))
        {
            *path = format!("(a path)/{name}").into();
        }
    }
    let platforms = recording.platforms.iter_mut().flatten();
    let devices = platforms.flat_map(|platform| platform.devices.iter_mut().flatten());
    // Selection breaks a tie by the devices' UUIDs, so the numbers keep their order.
    let mut identifiers: BTreeMap<Vec<u8>, Vec<&mut Vec<u8>>> = BTreeMap::new();
    for (id, reply) in devices.flat_map(|one: &mut Arc<Replies>| &mut Arc::make_mut(one).by_query) {
        // Zeros say that there is none.
        if let Ok(Reply::Bytes(bytes)) = reply
            && [UUID.to_raw(), DRIVER_UUID.to_raw(), LUID.to_raw()].contains(id)
            && bytes.iter().any(|byte| *byte != 0)
            && !bytes.starts_with(MARK)
        {
            identifiers.entry(bytes.clone()).or_default().push(bytes);
        }
    }
    // They start at a random number, or the devices of two snapshots would share their UUIDs.
    for (number, places) in (RandomState::new().hash_one(()) >> 1..).zip(identifiers.into_values())
    {
        for bytes in places {
            bytes.fill(0);
            bytes.iter_mut().rev().zip(number.to_le_bytes()).for_each(|(byte, new)| *byte = new);
            bytes.iter_mut().zip(MARK).for_each(|(byte, new)| *byte = *new);
        }
    }
}
