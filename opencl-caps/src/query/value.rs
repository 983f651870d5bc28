//! A reply whose type is known only at run time, for requirements and the command.

use std::fmt;

use super::asker::Asker;
use super::named::Names;
use super::shape::{Element, Fixed, Layout, Shape};
use super::{Info, Listed, decode};
use crate::text::Printable;
use crate::{
    Device, DotProductAcceleration, Error, NameVersion, PciAddress, Platform, QueueFamily, Uuid,
    Version, device_info, platform_info,
};

/// A decoded reply. It prints safely on a terminal.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each is named after what it holds")]
pub enum Value {
    Absent,
    Bool(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    Version(Version),
    NameVersion(NameVersion),
    Named(i128, &'static Names),
    List(Vec<Value>),
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    pub(crate) fn ask(asker: Asker<'_>, info: &Info) -> Result<Self, Error> {
        asker.read(info, |bytes, layout| Self::decode(info.shape, bytes, layout))
    }

    fn decode(shape: Shape, bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let list = |element: Element, bytes: &[u8], count: Option<usize>| -> Result<Self, String> {
            let mut values = Vec::new();
            for bytes in element.split(bytes, layout, count)? {
                values.push(Self::element(element, bytes, layout)?);
            }
            Ok(Self::List(values))
        };
        let texts = |texts: Vec<String>| -> Self {
            Self::List(texts.into_iter().map(Self::Text).collect())
        };
        match shape {
            Shape::One(element) => Self::element(element, element.single(bytes, layout)?, layout),
            Shape::Array(element, count) => list(element, bytes, Some(count)),
            Shape::List(element) => list(element, bytes, None),
            Shape::ZeroTerminated(element) => {
                list(element, decode::without_terminator(element, bytes, layout), None)
            }
            Shape::Text => decode::text(bytes, layout).map(Self::Text),
            Shape::Log => decode::log(bytes, layout).map(Self::Text),
            Shape::Words => decode::words(bytes, layout).map(texts),
            Shape::Names => decode::names(bytes, layout).map(texts),
            Shape::StringPointers => decode::strings(bytes, layout).map(texts),
        }
    }

    fn element(element: Element, bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let named =
            |value: u64, names: &'static Names| -> Self { Self::Named(value.into(), names) };
        Ok(match element {
            Element::Integer(number) => Self::Integer(layout.integer(bytes, number.signed)),
            Element::Named(names) => Self::Named(layout.integer(bytes, names.number.signed), names),
            Element::Float(4) => Self::Float(f32::read(bytes, layout)?.into()),
            Element::Float(_) => Self::Float(f64::read(bytes, layout)?),
            Element::Bool => Self::Bool(bool::read(bytes, layout)?),
            // An address differs from run to run and tells a reader nothing.
            Element::Handle if layout.unsigned(bytes) == 0 => Self::Absent,
            Element::Handle => Self::Text("(a handle)".to_owned()),
            Element::Version => Self::Version(Version::read(bytes, layout)?),
            Element::NameVersion => Self::NameVersion(NameVersion::read(bytes, layout)?),
            Element::Uuid => Self::Text(Uuid::read(bytes, layout)?.to_string()),
            Element::PciAddress => Self::Text(PciAddress::read(bytes, layout)?.to_string()),
            Element::PciTopology => Option::<PciAddress>::read(bytes, layout)?
                .map_or(Self::Absent, |address| Self::Text(address.to_string())),
            Element::DotProductAcceleration => {
                let fast = DotProductAcceleration::read(bytes, layout)?;
                Self::Record(vec![
                    ("signed", Self::Bool(fast.signed)),
                    ("unsigned", Self::Bool(fast.unsigned)),
                    ("mixed", Self::Bool(fast.mixed)),
                    ("saturating_signed", Self::Bool(fast.saturating_signed)),
                    ("saturating_unsigned", Self::Bool(fast.saturating_unsigned)),
                    ("saturating_mixed", Self::Bool(fast.saturating_mixed)),
                ])
            }
            Element::QueueFamily => {
                use super::named::Named;
                let family = QueueFamily::read(bytes, layout)?;
                Self::Record(vec![
                    ("name", Self::Text(family.name)),
                    ("count", Self::Integer(family.count.into())),
                    (
                        "properties",
                        named(family.properties.to_raw(), crate::QueueProperties::NAMES),
                    ),
                    (
                        "capabilities",
                        named(family.capabilities.to_raw(), crate::QueueCapabilitiesIntel::NAMES),
                    ),
                ])
            }
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("(none)"),
            Self::List(values) if values.is_empty() => f.write_str("(none)"),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) => Printable(text).fmt(f),
            Self::Version(version) => version.fmt(f),
            Self::NameVersion(item) => item.fmt(f),
            Self::Named(value, names) => names.write(*value, f),
            Self::List(values) => {
                for (index, value) in values.iter().enumerate() {
                    write!(f, "{}{value}", if index == 0 { "" } else { ", " })?;
                }
                Ok(())
            }
            Self::Record(fields) => {
                for (index, (name, value)) in fields.iter().enumerate() {
                    write!(f, "{}{name}: {value}", if index == 0 { "{" } else { ", " })?;
                }
                f.write_str("}")
            }
        }
    }
}

/// Every query that the platform promises, and its answer.
#[inline]
pub fn platform_values(platform: &Platform) -> Vec<(&'static Info, Result<Value, Error>)> {
    promised_values(platform.asker(), platform_info::Scope::ALL)
}

/// Every query that the device promises, and its answer.
#[inline]
pub fn device_values(device: &Device) -> Vec<(&'static Info, Result<Value, Error>)> {
    promised_values(device.asker(), device_info::Scope::ALL)
}

/// A query with several names appears under those of the object's version, or under all where an
/// extension provides it.
// Inline, so that only the command, which calls it, compiles it.
#[inline]
fn promised_values(
    asker: Asker<'_>,
    queries: &[(&'static Info, Option<Version>)],
) -> Vec<(&'static Info, Result<Value, Error>)> {
    let mut values = Vec::new();
    for aliases in queries
        .chunk_by(|(a, _), (b, _)| a.id == b.id)
        .filter(|aliases| asker.promises(aliases[0].0))
    {
        let value = Value::ask(asker, aliases[0].0);
        for (info, name_since) in aliases {
            if name_since.is_some_and(|since| asker.own.version >= since)
                || asker.promises_by_extension(info)
            {
                values.push((*info, value.clone()));
            }
        }
    }
    values
}
