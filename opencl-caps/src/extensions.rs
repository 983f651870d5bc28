//! An object's list of extensions, quick to search.

use std::collections::HashMap;

use crate::generated::KNOWN_EXTENSIONS;
use crate::query::records::NameVersion;

#[derive(Clone)]
pub(crate) struct Extensions {
    /// In the driver's order, each once.
    pub(crate) list: Vec<NameVersion>,
    positions: HashMap<String, usize>,
    /// Whether each of `KNOWN_EXTENSIONS` is listed.
    flags: [bool; KNOWN_EXTENSIONS.len()],
}

impl Extensions {
    /// Real lists have at most a few hundred names.
    pub(crate) const MAX_NAMES: usize = 4096;

    pub(crate) fn new(names: Vec<String>) -> Self {
        let (mut list, mut positions) = (Vec::new(), HashMap::new());
        for name in names {
            if *positions.entry(name.clone()).or_insert(list.len()) == list.len() {
                list.push(NameVersion { name, version: None });
            }
        }
        let flags = std::array::from_fn(|index| positions.contains_key(KNOWN_EXTENSIONS[index]));
        Self { list, positions, flags }
    }

    pub(crate) fn set_version(&mut self, versioned: &NameVersion) {
        if let Some(position) = self.positions.get(&versioned.name) {
            self.list[*position].version = versioned.version;
        }
    }

    #[inline]
    pub(crate) fn flag(&self, index: usize) -> bool {
        self.flags[index]
    }

    pub(crate) fn find(&self, name: &str) -> Option<&NameVersion> {
        self.list.get(*self.positions.get(name)?)
    }
}
