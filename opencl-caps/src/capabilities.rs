//! Reads what a platform or device reports, once, and answers from that.

use std::fmt;

use crate::extensions::Extensions;
use crate::query::Info;
use crate::query::asker::Asker;
use crate::query::fetch::bad_reply;
use crate::query::source::Source;
use crate::text::Printable;
use crate::{
    DeviceCapabilities, Error, Feature, NameVersion, PlatformCapabilities, Query, Version,
    device_info, platform_info,
};

const FIRST_VERSION: Version = Version::new(1, 0, 0);

/// What platforms and devices both report.
#[derive(Clone)]
pub(crate) struct Reported {
    pub(crate) name: String,
    pub(crate) version: Version,
    version_text: String,
    /// Why `version` is only the least that any OpenCL has.
    pub(crate) version_problem: Option<Error>,
    pub(crate) extensions: Extensions,
    /// Why `extensions` is empty.
    pub(crate) extensions_problem: Option<Error>,
    problems: Vec<Error>,
}

/// The queries that fill a `Reported`, which have other numbers in each scope.
struct Basics {
    name: Query<(), String>,
    version: Query<(), String>,
    numeric_version: Query<(), Version>,
    extensions: Query<(), Vec<String>>,
    versioned_extensions: Query<(), Vec<NameVersion>>,
}

/// Keeps a failure for `problems()`. A query that is not promised has not failed.
fn noted<T>(result: Result<T, Error>, problems: &mut Vec<Error>) -> Result<T, Error> {
    if let Err(error) = &result {
        note(error, problems);
    }
    result
}

fn note(error: &Error, problems: &mut Vec<Error>) {
    if !matches!(error, Error::NotPromised { .. })
        && !problems.iter().any(|known| known.to_string() == error.to_string())
    {
        problems.push(error.clone());
    }
}

fn parse_version(info: &Info, text: &str) -> Result<Version, Error> {
    let version = Version::from_driver_text(text).filter(|version| *version >= FIRST_VERSION);
    version.ok_or_else(|| bad_reply(info, format!("\"{text}\" does not start like \"OpenCL 1.2\"")))
}

/// Oclgrind's numeric version is 3.0 where its text says 1.2, and the text is right.
fn with_patch(from_text: Version, numeric: Option<Version>) -> Version {
    numeric.filter(|numeric| numeric.without_patch() == from_text).unwrap_or(from_text)
}

impl Reported {
    pub(crate) fn of_opencl_1_0() -> Self {
        Self {
            name: String::new(),
            version: FIRST_VERSION,
            version_text: String::new(),
            version_problem: None,
            extensions: Extensions::default(),
            extensions_problem: None,
            problems: Vec::new(),
        }
    }

    fn read(source: &Source, platform: Option<&Self>, queries: &Basics) -> Self {
        // Clover builds its list of extensions on first use, and corrupts the heap if two threads do.
        let _serialised = crate::enumerate::lock();
        let (mut own, mut problems) = (Self::of_opencl_1_0(), Vec::new());
        let asker = Asker { source, own: &own, platform };
        let name = noted(asker.get(queries.name), &mut problems).unwrap_or_default();
        let text = asker.get(queries.version);
        let version = noted(
            text.clone().and_then(|text| parse_version(queries.version.info, &text)),
            &mut problems,
        );
        let names = asker
            .get(queries.extensions)
            .and_then(|names| within_limit(queries.extensions.info, names));
        let names = noted(names, &mut problems);

        name.trim().clone_into(&mut own.name);
        own.version_text = text.unwrap_or_default();
        own.version = *version.as_ref().unwrap_or(&FIRST_VERSION);
        own.version_problem = version.err();
        own.extensions_problem = names.as_ref().err().cloned();
        own.extensions = Extensions::new(names.unwrap_or_default());

        // Only now is it known whether the object promises exact versions.
        let asker = Asker { source, own: &own, platform };
        let numeric = noted(asker.get(queries.numeric_version), &mut problems);
        let versioned = asker.get(queries.versioned_extensions);
        let versioned =
            versioned.and_then(|list| within_limit(queries.versioned_extensions.info, list));
        own.version = with_patch(own.version, numeric.ok());
        if let Ok(versioned) = noted(versioned, &mut problems) {
            if own.extensions_problem.take().is_some() {
                own.extensions =
                    Extensions::new(versioned.iter().map(|item| item.name.clone()).collect());
            }
            versioned.iter().for_each(|item| own.extensions.set_version(item));
        }
        Self { problems, ..own }
    }

    #[inline]
    pub(crate) fn flag(&self, index: usize) -> bool {
        self.extensions.flag(index)
    }
}

fn within_limit<T>(info: &Info, list: Vec<T>) -> Result<Vec<T>, Error> {
    if list.len() > Extensions::MAX_NAMES {
        let problem =
            format!("{} names are more than the limit of {}", list.len(), Extensions::MAX_NAMES);
        return Err(bad_reply(info, problem));
    }
    Ok(list)
}

impl PlatformCapabilities {
    pub(crate) fn read(source: &Source) -> Self {
        use platform_info::{EXTENSIONS, EXTENSIONS_WITH_VERSION, NAME, NUMERIC_VERSION, VERSION};
        let queries = Basics {
            name: NAME.unscoped(),
            version: VERSION.unscoped(),
            numeric_version: NUMERIC_VERSION.unscoped(),
            extensions: EXTENSIONS.unscoped(),
            versioned_extensions: EXTENSIONS_WITH_VERSION.unscoped(),
        };
        Self(Reported::read(source, None, &queries))
    }
}

/// What only devices report.
#[derive(Clone)]
pub(crate) struct DeviceDetails {
    /// Ascending.
    pub(crate) c_versions: Result<Vec<Version>, Error>,
    pub(crate) c_features: Result<Vec<NameVersion>, Error>,
    ils: Vec<NameVersion>,
    built_in_kernels: Vec<NameVersion>,
    /// By `Feature`.
    pub(crate) features: Vec<Result<bool, Error>>,
}

impl DeviceCapabilities {
    pub(crate) fn read(source: &Source, platform: Asker<'_>) -> Self {
        use device_info::*;
        let queries = Basics {
            name: NAME.unscoped(),
            version: VERSION.unscoped(),
            numeric_version: NUMERIC_VERSION.unscoped(),
            extensions: EXTENSIONS.unscoped(),
            versioned_extensions: EXTENSIONS_WITH_VERSION.unscoped(),
        };
        let mut own = Reported::read(source, Some(platform.own), &queries);
        let mut problems = std::mem::take(&mut own.problems);
        let asker = Asker { source, own: &own, platform: Some(platform.own) };
        let mut list = |versioned: Query<Scope, Vec<NameVersion>>,
                        plain: Query<Scope, Vec<String>>,
                        from_text: fn(String) -> NameVersion|
         -> Vec<NameVersion> {
            let exact = noted(asker.get(versioned), &mut problems);
            let names = exact.or_else(|_| {
                noted(asker.get(plain), &mut problems)
                    .map(|names| names.into_iter().map(from_text).collect())
            });
            names.unwrap_or_default()
        };
        let details = DeviceDetails {
            ils: list(ILS_WITH_VERSION, IL_VERSION, il_from_text),
            built_in_kernels: list(BUILT_IN_KERNELS_WITH_VERSION, BUILT_IN_KERNELS, |name| {
                NameVersion { name, version: None }
            }),
            c_versions: c_versions(asker, &mut problems),
            c_features: match noted(asker.get(OPENCL_C_FEATURES), &mut problems) {
                Err(Error::NotPromised { .. }) => Ok(Vec::new()),
                features => features,
            },
            features: Feature::evaluate_all(asker, platform),
        };
        for feature in &details.features {
            if let Err(unknown) = feature {
                note(unknown, &mut problems);
            }
        }
        Self(Reported { problems, ..own }, details)
    }

    /// Whether the feature is usable. False also where a failed query leaves that unknown.
    #[inline]
    pub fn supports(&self, feature: Feature) -> bool {
        matches!(self.1.features.get(feature.0), Some(Ok(true)))
    }

    /// Like [`supports`](Self::supports), but tells "no" from "unknown".
    ///
    /// # Errors
    ///
    /// The failure that leaves the answer unknown.
    pub fn try_supports(&self, feature: Feature) -> Result<bool, Error> {
        self.1.features.get(feature.0).cloned().unwrap_or(Ok(false))
    }

    /// The highest OpenCL C version, which may be above or below the device's own version.
    /// `None` for a device with no compiler, or with an unreadable reply.
    pub fn c_version(&self) -> Option<Version> {
        self.c_versions().last().copied()
    }

    /// The OpenCL C versions that the device lists, ascending. Before OpenCL 3.0 it lists only
    /// its highest.
    pub fn c_versions(&self) -> &[Version] {
        self.1.c_versions.as_deref().unwrap_or_default()
    }

    /// The `__opencl_c_*` features of its compiler; none before OpenCL 3.0.
    pub fn c_features(&self) -> &[NameVersion] {
        self.1.c_features.as_deref().unwrap_or_default()
    }

    /// Whether `c_features` has this name, such as `__opencl_c_fp64`.
    pub fn has_c_feature(&self, name: &str) -> bool {
        self.c_features().iter().any(|feature| feature.name == name)
    }

    /// The intermediate languages that it takes, such as `SPIR-V` 1.2.
    pub fn ils(&self) -> &[NameVersion] {
        &self.1.ils
    }

    /// The kernels that are built into it.
    pub fn built_in_kernels(&self) -> &[NameVersion] {
        &self.1.built_in_kernels
    }
}

/// Reads `SPIR-V_1.2`.
fn il_from_text(text: String) -> NameVersion {
    match text
        .rsplit_once('_')
        .and_then(|(name, numbers)| Some((name, Version::from_numbers(numbers)?.0)))
    {
        Some((name, version)) => NameVersion { name: name.to_owned(), version: Some(version) },
        None => NameVersion { name: text, version: None },
    }
}

fn c_versions(asker: Asker<'_>, problems: &mut Vec<Error>) -> Result<Vec<Version>, Error> {
    use device_info::{OPENCL_C_ALL_VERSIONS, OPENCL_C_NUMERIC_VERSION_KHR, OPENCL_C_VERSION};
    let listed = asker
        .get(OPENCL_C_ALL_VERSIONS)
        .and_then(|listed| within_limit(OPENCL_C_ALL_VERSIONS.info, listed));
    if let Ok(listed) = noted(listed, problems) {
        // The standard sort is a lot of code to compile for a handful of numbers.
        let mut versions = Vec::new();
        for version in listed.iter().filter_map(NameVersion::version) {
            if let Err(position) = versions.binary_search(&version) {
                versions.insert(position, version);
            }
        }
        return Ok(versions);
    }
    let numeric = noted(asker.get(OPENCL_C_NUMERIC_VERSION_KHR), problems).ok();
    let from_text = match asker.get(OPENCL_C_VERSION) {
        // OpenCL 1.0 has one language version and no query for it.
        Err(Error::NotPromised { .. }) => {
            asker.own.version_problem.clone().map_or(Ok(FIRST_VERSION), Err)
        }
        text => text.and_then(|text| parse_version(OPENCL_C_VERSION.info, &text)),
    };
    match (noted(from_text, problems), numeric) {
        (Ok(from_text), _) => Ok(vec![with_patch(from_text, numeric)]),
        (Err(_), Some(numeric)) => Ok(vec![numeric]),
        (Err(problem), None) => Err(problem),
    }
}

macro_rules! shared_methods {
    ($name:ident) => {
        impl $name {
            /// The OpenCL version, with its patch where the driver gives one. An unreadable
            /// version counts as 1.0.
            #[inline]
            pub fn version(&self) -> Version {
                self.0.version
            }

            /// The first number of [`version`](Self::version).
            pub fn major_version(&self) -> u32 {
                self.0.version.major()
            }

            /// The second number of [`version`](Self::version).
            pub fn minor_version(&self) -> u32 {
                self.0.version.minor()
            }

            /// The version as the driver wrote it.
            pub fn version_text(&self) -> &str {
                &self.0.version_text
            }

            /// False where the version was unreadable.
            pub fn is_version_known(&self) -> bool {
                self.0.version_problem.is_none()
            }

            /// Whether its own list has exactly this name, known to the specs or not.
            #[inline]
            pub fn has(&self, extension: &str) -> bool {
                self.0.extensions.find(extension).is_some()
            }

            /// The revision of an extension, if it is listed and the driver gives revisions.
            pub fn extension_version(&self, extension: &str) -> Option<Version> {
                self.0.extensions.find(extension)?.version()
            }

            /// Its own extensions, in the driver's order, each once.
            pub fn extensions(&self) -> &[NameVersion] {
                self.0.extensions.list()
            }

            /// The promised queries that failed while these capabilities were read.
            pub fn problems(&self) -> &[Error] {
                &self.0.problems
            }
        }

        /// `OpenCL 3.0 - Extensions: cl_khr_icd …`
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($name), self.0)
            }
        }
    };
}

shared_methods!(PlatformCapabilities);
shared_methods!(DeviceCapabilities);

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.version_problem {
            None => write!(f, "OpenCL {:#}", self.version.without_patch())?,
            Some(_) => {
                write!(f, "OpenCL of unknown version \"{}\"", Printable(&self.version_text))?
            }
        }
        f.write_str(" - Extensions:")?;
        self.extensions
            .list()
            .iter()
            .try_for_each(|extension| write!(f, " {}", Printable(&extension.name)))
    }
}
