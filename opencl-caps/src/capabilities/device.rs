//! What only devices report.

use std::collections::BinaryHeap;

use super::common::{CommonQueries, Problems, bounded_list, parse_version, with_patch};
use crate::checked_source::CheckedSource;
use crate::reported::{FIRST_VERSION, Reported};
use crate::source::Source;
use crate::{Error, Feature, NameVersion, Query, Version, device_info};

/// What a device reports: its versions, its own list of extensions, and its features.
#[derive(Clone)]
pub struct DeviceCapabilities {
    pub(crate) reported: Reported,
    pub(super) problems: Problems,
    /// Ascending.
    pub(crate) c_versions: Result<Vec<Version>, Error>,
    pub(crate) c_features: Result<Vec<NameVersion>, Error>,
    ils: Vec<NameVersion>,
    built_in_kernels: Vec<NameVersion>,
    /// By `Feature`.
    features: Vec<Result<bool, Error>>,
}

impl DeviceCapabilities {
    pub(crate) fn read(source: &Source, platform: CheckedSource<'_>) -> Self {
        use device_info::{BUILT_IN_KERNELS, BUILT_IN_KERNELS_WITH_VERSION};
        use device_info::{IL_VERSION, ILS_WITH_VERSION, OPENCL_C_FEATURES, Scope};

        let (reported, mut problems) = CommonQueries::OF_DEVICE.read(source, Some(platform.own));
        let device = CheckedSource { source, own: &reported, platform: Some(platform.own) };
        let mut list = |versioned: Query<Scope, Vec<NameVersion>>,
                        plain: Query<Scope, Vec<String>>,
                        from_text: fn(String) -> NameVersion|
         -> Vec<NameVersion> {
            problems.watch(device.get(versioned)).unwrap_or_else(|_| {
                problems.watch(device.get(plain)).into_iter().flatten().map(from_text).collect()
            })
        };
        let ils = list(ILS_WITH_VERSION, IL_VERSION, il_from_text);
        let built_in_kernels = list(BUILT_IN_KERNELS_WITH_VERSION, BUILT_IN_KERNELS, |name| {
            NameVersion { name, version: None }
        });
        let c_versions = c_versions(device, &mut problems);
        let c_features = match problems.watch(device.get(OPENCL_C_FEATURES)) {
            Err(Error::NotPromised { .. }) => {
                reported.version_problem.clone().map_or(Ok(Vec::new()), Err)
            }
            features => features,
        };
        let features = Feature::evaluate_all(device, platform);
        for feature in &features {
            if let Err(unknown) = feature {
                problems.add(unknown);
            }
        }
        Self { reported, problems, c_versions, c_features, ils, built_in_kernels, features }
    }

    /// Whether the feature is usable. False also where a failed query leaves that unknown.
    #[inline]
    pub fn supports(&self, feature: Feature) -> bool {
        matches!(self.features.get(feature.index), Some(Ok(true)))
    }

    /// Like [`supports`](Self::supports), but tells "no" from "unknown".
    ///
    /// # Errors
    ///
    /// The failure that leaves the answer unknown.
    pub fn try_supports(&self, feature: Feature) -> Result<bool, Error> {
        self.features.get(feature.index).cloned().unwrap_or(Ok(false))
    }

    /// The highest OpenCL C version, which may be above or below the device's own version.
    /// `None` for a device with no compiler, or with an unreadable reply.
    pub fn c_version(&self) -> Option<Version> {
        self.c_versions().last().copied()
    }

    /// The OpenCL C versions that the device lists, ascending. Before OpenCL 3.0 it lists only
    /// its highest.
    pub fn c_versions(&self) -> &[Version] {
        self.c_versions.as_deref().unwrap_or_default()
    }

    /// The versions that `-cl-std` may name, ascending. OpenCL C 3.0 does not bring 2.0 with it.
    #[cfg(feature = "select")]
    pub(crate) fn c_standards(&self) -> Result<Vec<Version>, Error> {
        const EARLY: [(u32, u32); 4] = [(1, 0), (1, 1), (1, 2), (2, 0)];
        let listed = self.c_versions.as_ref().map_err(Error::clone)?;
        let Some(highest) = listed.last().map(|version| version.without_patch()) else {
            return Ok(Vec::new());
        };
        let implied = if highest.major() >= 3 { Version::new(1, 2, 0) } else { highest };
        let early = EARLY.map(|(major, minor)| Version::new(major, minor, 0));
        let mut standards: Vec<Version> = early.into_iter().filter(|one| *one <= implied).collect();
        standards.extend(listed.iter().filter(|one| one.without_patch() > implied));
        Ok(standards)
    }

    /// The `__opencl_c_*` features of its compiler; none before OpenCL 3.0.
    pub fn c_features(&self) -> &[NameVersion] {
        self.c_features.as_deref().unwrap_or_default()
    }

    /// Whether `c_features` has this name, such as `__opencl_c_fp64`.
    pub fn has_c_feature(&self, name: &str) -> bool {
        self.c_features().iter().any(|feature| feature.name == name)
    }

    /// The intermediate languages that it takes, such as `SPIR-V` 1.2.
    pub fn ils(&self) -> &[NameVersion] {
        &self.ils
    }

    /// The kernels that are built into it.
    pub fn built_in_kernels(&self) -> &[NameVersion] {
        &self.built_in_kernels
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

fn c_versions(device: CheckedSource<'_>, problems: &mut Problems) -> Result<Vec<Version>, Error> {
    use device_info::{OPENCL_C_ALL_VERSIONS, OPENCL_C_NUMERIC_VERSION_KHR, OPENCL_C_VERSION};

    if let Ok(listed) = problems.watch(bounded_list(device, OPENCL_C_ALL_VERSIONS.unscoped())) {
        let versions: BinaryHeap<Version> =
            listed.iter().filter_map(NameVersion::version).collect();
        let mut versions = versions.into_sorted_vec();
        versions.dedup();
        return Ok(versions);
    }
    let numeric = problems.watch(device.get(OPENCL_C_NUMERIC_VERSION_KHR)).ok();
    let from_text = match device.get(OPENCL_C_VERSION) {
        // OpenCL 1.0 has one language version and no query for it.
        Err(Error::NotPromised { .. }) => {
            device.own.version_problem.clone().map_or(Ok(FIRST_VERSION), Err)
        }
        text => text.and_then(|text| parse_version(OPENCL_C_VERSION.info, &text)),
    };
    match (problems.watch(from_text), numeric) {
        (Ok(from_text), _) => Ok(vec![with_patch(from_text, numeric)]),
        (Err(_), Some(numeric)) => Ok(vec![numeric]),
        (Err(problem), None) => Err(problem),
    }
}
