//! Sends an object only the queries that it promises: others can crash a driver.

use crate::query::shape::Layout;
use crate::query::{Info, Query, decode};
use crate::reported::Reported;
use crate::source::Source;
use crate::{Error, NameVersion, Version};

/// An object's source of replies, together with what says which queries it promises.
#[derive(Clone, Copy)]
pub(crate) struct CheckedSource<'a> {
    pub(crate) source: &'a Source,
    pub(crate) own: &'a Reported,
    /// A device's platform, whose extensions count for it too.
    pub(crate) platform: Option<&'a Reported>,
}

impl CheckedSource<'_> {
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
        self.check_promise(info, self.own.version)?;
        if info.valid_if.is_some() {
            self.check_defined(info)?;
        }
        // SAFETY: the object promises the query or is a snapshot's, and the shape is from a spec.
        unsafe { self.source.read(info, decode) }
    }

    /// Whether an extension provides the query, or `version` is at least `since`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn promises(self, info: &Info, since: Option<Version>, version: Version) -> bool {
        since.is_some_and(|since| version >= since) || self.promises_by_extension(info)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn check_promise(self, info: &Info, version: Version) -> Result<(), Error> {
        match self.promises(info, info.since, version) || self.own.lacks_promises_in_snapshot() {
            true => Ok(()),
            false => Err(not_promised(info, version)),
        }
    }

    /// NVIDIA answers an undefined query with whatever its memory holds.
    pub(crate) fn check_defined(self, info: &Info) -> Result<(), Error> {
        match info.valid_if {
            Some(condition) if !self.read(condition, decode::one::<bool>)? => {
                Err(undefined(info, condition, self.own.version))
            }
            _ => Ok(()),
        }
    }

    fn promises_by_extension(self, info: &Info) -> bool {
        info.extensions.iter().any(|(name, first_revision)| {
            self.extension(name).is_some_and(|listed| listed.version() >= *first_revision)
        })
    }

    /// From the object's own list, else from its platform's.
    pub(crate) fn extension(&self, name: &str) -> Option<&NameVersion> {
        self.own.extensions.find(name).or_else(|| self.platform?.extensions.find(name))
    }
}

pub(crate) fn undefined(info: &Info, condition: &Info, version: Version) -> Error {
    Error::NotPromised { query: info.name, needs: vec![condition.name.to_owned()], version }
}

#[cold]
fn not_promised(info: &Info, version: Version) -> Error {
    let core = info.since.map(|since| format!("OpenCL {since:#}"));
    let extensions = info.extensions.iter().map(|(name, revision)| match revision {
        Some(revision) => format!("{name} {revision}"),
        None => (*name).to_owned(),
    });
    Error::NotPromised {
        query: info.name,
        needs: core.into_iter().chain(extensions).collect(),
        version,
    }
}
