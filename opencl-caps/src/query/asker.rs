//! Sends an object only the queries that it promises: others can crash a driver.

use super::shape::Layout;
use super::source::Source;
use super::{Info, Query};
use crate::capabilities::Reported;
use crate::{Error, NameVersion, Version};

#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub(crate) source: &'a Source,
    pub(crate) own: &'a Reported,
    /// A device's platform, whose extensions count for it too.
    pub(crate) platform: Option<&'a Reported>,
}

impl Asker<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn get<Scope, T>(self, query: Query<Scope, T>) -> Result<T, Error> {
        self.read(query.info, query.decode)
    }

    /// `info` is that of a query of this kind of object.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn read<T>(
        self,
        info: &Info,
        decode: impl FnOnce(&[u8], Layout) -> Result<T, String>,
    ) -> Result<T, Error> {
        self.check_promise_at(info, self.own.version)?;
        if info.valid_if.is_some() {
            self.check_defined(info)?;
        }
        // SAFETY: the object promises the query, and its shape is from a spec.
        unsafe { self.source.read(info, decode) }
    }

    #[cfg(any(feature = "select", feature = "snapshot"))]
    pub(crate) fn promises(self, info: &Info) -> bool {
        info.since.is_some_and(|since| self.own.version >= since)
            || self.promises_by_extension(info)
    }

    /// NVIDIA answers an undefined query with whatever its memory holds.
    pub(crate) fn check_defined(self, info: &Info) -> Result<(), Error> {
        match info.valid_if {
            Some(condition) if !self.read(condition, super::decode::one::<bool>)? => {
                let needs = vec![condition.name.to_owned()];
                Err(Error::NotPromised { query: info.name, needs, version: self.own.version })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn promises_by_extension(self, info: &Info) -> bool {
        info.extensions.iter().any(|(name, first_revision)| {
            self.extension(name).is_some_and(|listed| listed.version() >= *first_revision)
        })
    }

    /// From the object's own list, else from its platform's.
    pub(crate) fn extension(&self, name: &str) -> Option<&NameVersion> {
        self.own.extensions.find(name).or_else(|| self.platform?.extensions.find(name))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn check_promise_at(self, info: &Info, version: Version) -> Result<(), Error> {
        if info.since.is_some_and(|since| version >= since) || self.promises_by_extension(info) {
            return Ok(());
        }
        Err(not_promised(info, version))
    }
}

#[cold]
fn not_promised(info: &Info, version: Version) -> Error {
    let mut needs = Vec::new();
    if let Some(since) = info.since {
        needs.push(format!("OpenCL {since:#}"));
    }
    for (name, revision) in info.extensions {
        needs.push(revision.map_or((*name).to_owned(), |revision| format!("{name} {revision}")));
    }
    Error::NotPromised { query: info.name, needs, version }
}
