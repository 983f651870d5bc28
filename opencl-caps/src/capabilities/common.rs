//! Reads what platforms and devices both report.

use crate::checked_source::CheckedSource;
use crate::extensions::Extensions;
use crate::query::Info;
use crate::query::fetch::bad_reply;
use crate::reported::{FIRST_VERSION, Reported};
use crate::source::Source;
use crate::{Error, NameVersion, Query, Version, device_info, enumerate, platform_info};

/// The promised queries that have failed, each once.
#[derive(Clone, Default)]
pub(super) struct Problems(pub(super) Vec<Error>);

impl Problems {
    /// Passes `result` on, and keeps its failure.
    pub(super) fn watch<T>(&mut self, result: Result<T, Error>) -> Result<T, Error> {
        result.inspect_err(|error| self.add(error))
    }

    /// A query that is not promised has not failed.
    pub(super) fn add(&mut self, error: &Error) {
        if !matches!(error, Error::NotPromised { .. })
            && !self.0.iter().any(|known| known.to_string() == error.to_string())
        {
            self.0.push(error.clone());
        }
    }
}

/// The queries that fill a `Reported`, which have other numbers for platforms than for devices.
pub(super) struct CommonQueries {
    name: Query<(), String>,
    version: Query<(), String>,
    numeric_version: Query<(), Version>,
    extensions: Query<(), Vec<String>>,
    versioned_extensions: Query<(), Vec<NameVersion>>,
}

impl CommonQueries {
    pub(super) const OF_PLATFORM: Self = Self {
        name: platform_info::NAME.unscoped(),
        version: platform_info::VERSION.unscoped(),
        numeric_version: platform_info::NUMERIC_VERSION.unscoped(),
        extensions: platform_info::EXTENSIONS.unscoped(),
        versioned_extensions: platform_info::EXTENSIONS_WITH_VERSION.unscoped(),
    };

    pub(super) const OF_DEVICE: Self = Self {
        name: device_info::NAME.unscoped(),
        version: device_info::VERSION.unscoped(),
        numeric_version: device_info::NUMERIC_VERSION.unscoped(),
        extensions: device_info::EXTENSIONS.unscoped(),
        versioned_extensions: device_info::EXTENSIONS_WITH_VERSION.unscoped(),
    };

    pub(super) fn read(
        &self,
        source: &Source,
        platform: Option<&Reported>,
    ) -> (Reported, Problems) {
        // Clover builds its list of extensions on first use, and corrupts the heap if two threads do.
        let _serialised = enumerate::lock();
        let mut problems = Problems::default();
        let object = CheckedSource { source, own: &Reported::of_opencl_1_0(), platform };
        let name = problems.watch(object.get(self.name)).unwrap_or_default();
        let text = object.get(self.version);
        let version =
            problems.watch(text.clone().and_then(|text| parse_version(self.version.info, &text)));
        let names = problems.watch(bounded_list(object, self.extensions));
        let mut own = Reported {
            name: name.trim().to_owned(),
            version: *version.as_ref().unwrap_or(&FIRST_VERSION),
            version_text: text.unwrap_or_default(),
            version_problem: version.err(),
            extensions_problem: names.as_ref().err().cloned(),
            extensions: Extensions::new(names.unwrap_or_default()),
        };

        // Only now is it known whether the object promises exact versions.
        let object = CheckedSource { source, own: &own, platform };
        let numeric = problems.watch(object.get(self.numeric_version));
        let versioned = problems.watch(bounded_list(object, self.versioned_extensions));
        own.version = with_patch(own.version, numeric.ok());
        if let Ok(versioned) = versioned {
            if own.extensions_problem.take().is_some() {
                own.extensions =
                    Extensions::new(versioned.iter().map(|item| item.name.clone()).collect());
            }
            versioned.iter().for_each(|item| own.extensions.set_version(item));
        }
        (own, problems)
    }
}

pub(super) fn parse_version(info: &Info, text: &str) -> Result<Version, Error> {
    let version = Version::from_driver_text(text).filter(|version| *version >= FIRST_VERSION);
    version.ok_or_else(|| bad_reply(info, format!("\"{text}\" does not start like \"OpenCL 1.2\"")))
}

/// Oclgrind's numeric version is 3.0 where its text says 1.2, and the text is right.
pub(super) fn with_patch(from_text: Version, numeric: Option<Version>) -> Version {
    numeric.filter(|numeric| numeric.without_patch() == from_text).unwrap_or(from_text)
}

pub(super) fn bounded_list<T>(
    object: CheckedSource<'_>,
    query: Query<(), Vec<T>>,
) -> Result<Vec<T>, Error> {
    let list = object.get(query)?;
    if list.len() > Extensions::MAX_NAMES {
        let problem =
            format!("{} names are more than the limit of {}", list.len(), Extensions::MAX_NAMES);
        return Err(bad_reply(query.info, problem));
    }
    Ok(list)
}
