//! An object's list of extensions, quick to search.

use crate::NameVersion;
use crate::generated::KNOWN_EXTENSIONS;

const FLAG_WORDS: usize = KNOWN_EXTENSIONS.len().div_ceil(64);

#[derive(Clone, Default)]
pub(crate) struct Extensions {
    /// In the driver's order, each once.
    list: Vec<NameVersion>,
    /// An open hash table of positions in `list`, plus one. At most half full.
    slots: Vec<u32>,
    flags: Flags,
}

#[derive(Clone)]
struct Flags([u64; FLAG_WORDS]);

impl Default for Flags {
    fn default() -> Self {
        Self([0; FLAG_WORDS])
    }
}

impl Extensions {
    /// Real lists have at most a few hundred names.
    pub(crate) const MAX_NAMES: usize = 4096;

    /// There are at most `MAX_NAMES` of `names`.
    pub(crate) fn new(names: Vec<String>) -> Self {
        let mut extensions =
            Self { slots: vec![0; (2 * names.len() + 1).next_power_of_two()], ..Self::default() };
        for name in names {
            let Err(free_slot) = extensions.position(&name) else { continue };
            if let Ok(index) = KNOWN_EXTENSIONS.binary_search(&name.as_str()) {
                extensions.flags.0[index / 64] |= 1 << (index % 64);
            }
            extensions.list.push(NameVersion { name, version: None });
            extensions.slots[free_slot] = extensions.list.len() as u32;
        }
        extensions
    }

    pub(crate) fn set_version(&mut self, versioned: &NameVersion) {
        if let Ok(position) = self.position(&versioned.name) {
            self.list[position].version = versioned.version;
        }
    }

    #[inline]
    pub(crate) fn flag(&self, index: usize) -> bool {
        self.flags.0[index / 64] & (1 << (index % 64)) != 0
    }

    #[inline]
    pub(crate) fn find(&self, name: &str) -> Option<&NameVersion> {
        self.list.get(self.position(name).ok()?)
    }

    pub(crate) fn list(&self) -> &[NameVersion] {
        &self.list
    }

    /// The name's position in the list, or else the slot that it would take. The standard hasher
    /// alone takes longer than this whole search.
    #[inline]
    fn position(&self, name: &str) -> Result<usize, usize> {
        let tail = name.as_bytes().last_chunk().map_or(0, |tail| u64::from_le_bytes(*tail));
        let mut slot =
            ((tail ^ name.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize;
        loop {
            slot &= self.slots.len().wrapping_sub(1);
            match self.slots.get(slot).and_then(|entry| (*entry as usize).checked_sub(1)) {
                Some(position) if self.list[position].name == name => return Ok(position),
                Some(_) => slot += 1,
                None => return Err(slot),
            }
        }
    }
}
