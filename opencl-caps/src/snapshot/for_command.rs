//! What the command needs to turn other text into snapshots, and to describe them.

use std::borrow::Cow;
use std::sync::Arc;

pub use super::paths::replace_private_paths;
use super::stand_ins::StandIns;
pub use super::stand_ins::is_identifier;
use crate::OpenCl;
use crate::opencl::Machine;
use crate::query::shape::{Element, Layout};
use crate::recording::Origin;

/// The largest snapshot file.
pub const MAX_SNAPSHOT_BYTES: usize = super::MAX_BYTES;

/// The most platforms, and the most devices, in a snapshot.
pub const MAX_OBJECTS: usize = crate::enumerate::MAX_OBJECTS;

/// UTF-8, or what a byte order mark says.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// `None` for a live machine.
pub fn origin(cl: &OpenCl) -> Option<&Origin> {
    match &cl.0 {
        Machine::Live(_) => None,
        Machine::Recorded(recording) => Some(&recording.origin),
    }
}

/// If either machine has stand-ins, both get the same one for each UUID, LUID and private path.
pub fn comparable(machines: [&OpenCl; 2]) -> [OpenCl; 2] {
    let mut alike = StandIns::default();
    let masked = machines.map(|cl: &OpenCl| {
        OpenCl(Machine::Recorded(Arc::new(alike.put_into(&cl.snapshot_with_identifiers().0))))
    });
    if alike.has_met_one { masked } else { machines.map(OpenCl::clone) }
}

/// The bytes that an element takes in a snapshot whose `pointer_width` is 64.
pub fn element_size(element: Element) -> usize {
    element.size(Layout { pointer_bytes: 8, big_endian: false, is_live: false })
}

/// The names of the extensions in the specs.
pub fn known_extensions() -> &'static [&'static str] {
    &crate::generated::KNOWN_EXTENSIONS[..]
}
