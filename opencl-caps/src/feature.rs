//! Optional features, decided by the rules in `specs/overlay/features.toml`.

use std::fmt;

use crate::checked_source::CheckedSource;
use crate::generated::FEATURES;
use crate::query::shape::{Layout, Shape};
use crate::query::{Info, decode};
use crate::reported::Reported;
use crate::text::debug_as_display;
use crate::{Error, Version, platform_info};

/// Something that a device can do, whichever version, extension or query says so.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Feature {
    /// Its row of `FEATURES`.
    pub(crate) index: usize,
}

pub(crate) struct FeatureRules {
    pub(crate) name: &'static str,
    /// An earlier feature that this one cannot do without.
    pub(crate) needs: Option<Feature>,
    /// A query whose answer of zero or nothing overrules the rules that have no query.
    pub(crate) denied_by: Option<&'static Info>,
    pub(crate) any: &'static [Rule],
}

/// One way to have a feature. All of its parts must hold.
pub(crate) struct Rule {
    pub(crate) from: Option<Version>,
    pub(crate) before: Option<Version>,
    pub(crate) by_platform_version: bool,
    pub(crate) extension: Option<&'static str>,
    pub(crate) query: Option<&'static Info>,
    pub(crate) equals: Option<&'static str>,
}

impl Feature {
    /// Every feature that this release knows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FEATURES.len()).map(|index| Self { index })
    }

    /// Its name in a requirement, such as `fp64`.
    pub fn name(self) -> &'static str {
        FEATURES[self.index].name
    }

    pub(crate) fn evaluate_all(
        device: CheckedSource<'_>,
        platform: CheckedSource<'_>,
    ) -> Vec<Result<bool, Error>> {
        let mut answers: Vec<Result<bool, Error>> = Vec::new();
        // A feature comes with functions, and those need the lower of the two versions. A device
        // that is newer than its platform must have the feature by its own version too.
        let is_platform_older =
            platform.own.version < device.own.version && !platform.own.lacks_version_in_snapshot();
        let lower = if is_platform_older { platform.own } else { device.own };
        for feature in FEATURES {
            let answer = match feature.holds(lower, device, platform) {
                Ok(true) if lower.version < device.own.version => {
                    feature.holds(device.own, device, platform)
                }
                answer => answer,
            };
            answers.push(
                match (feature.needs.and_then(|needed| answers.get(needed.index)), answer) {
                    (Some(Ok(false)), _) | (_, Ok(false)) => Ok(false),
                    (Some(Err(unknown)), _) => Err(unknown.clone()),
                    (_, answer) => answer,
                },
            );
        }
        answers
    }
}

impl FeatureRules {
    /// `versioned` is the object whose version counts.
    fn holds(
        &self,
        versioned: &Reported,
        device: CheckedSource<'_>,
        platform: CheckedSource<'_>,
    ) -> Result<bool, Error> {
        let is_denied = |info: &Info| -> bool {
            matches!(Rule::ALWAYS.asks(info, device, platform), Ok(false))
        };
        let mut answer = Ok(false);
        for rule in self.any {
            match rule.holds(versioned, device, platform) {
                Ok(true) if rule.query.is_none() && self.denied_by.is_some_and(is_denied) => {}
                Ok(true) => return Ok(true),
                Ok(false) => {}
                Err(unknown) => answer = Err(unknown),
            }
        }
        answer
    }
}

impl Rule {
    pub(crate) const ALWAYS: Self = Self {
        from: None,
        before: None,
        by_platform_version: false,
        extension: None,
        query: None,
        equals: None,
    };

    fn holds(
        &self,
        versioned: &Reported,
        device: CheckedSource<'_>,
        platform: CheckedSource<'_>,
    ) -> Result<bool, Error> {
        let reported = if self.by_platform_version { platform.own } else { versioned };
        if self.from.is_some_and(|from| reported.version < from) {
            return reported.version_problem.clone().map_or(Ok(false), Err);
        }
        if self.before.is_some_and(|before| reported.version >= before) {
            return Ok(false);
        }
        if self.extension.is_some_and(|name| device.own.extensions.find(name).is_none()) {
            return device.own.extensions_problem.clone().map_or(Ok(false), Err);
        }
        self.query.map_or(Ok(true), |info| self.asks(info, device, platform))
    }

    fn asks(
        &self,
        info: &Info,
        device: CheckedSource<'_>,
        platform: CheckedSource<'_>,
    ) -> Result<bool, Error> {
        let object =
            if info.function == platform_info::NAME.info.function { platform } else { device };
        object.read(info, |bytes, layout| self.accepts(info.shape, bytes, layout))
    }

    fn accepts(&self, shape: Shape, bytes: &[u8], layout: Layout) -> Result<bool, String> {
        Ok(match (shape, self.equals) {
            (_, Some(wanted)) => decode::c_string(bytes).trim() == wanted,
            (Shape::One(element), None) => {
                element.single(bytes, layout)?.iter().any(|byte| *byte != 0)
            }
            (Shape::Text | Shape::Words | Shape::Names, None) => {
                !decode::c_string(bytes).trim().is_empty()
            }
            _ => !bytes.is_empty(),
        })
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

debug_as_display!(Feature);
