//! The choice of the person who runs the program.

use super::DeviceIndex;
use super::address::BusAddress;
use crate::{Device, Error, Finding, Requirement, device_info};

const VARIABLE: &str = "OPENCL_DEVICE";

/// What `OPENCL_DEVICE` says.
pub(super) struct DeviceFilter {
    /// `OPENCL_DEVICE=…`
    pub(super) setting: String,
    pub(super) wanted: Wanted,
}

pub(super) enum Wanted {
    Index(DeviceIndex),
    Uuid(u128),
    Address(BusAddress),
    Meets(Requirement),
}

impl DeviceFilter {
    pub(super) fn from_environment() -> Result<Self, Error> {
        let value = std::env::var_os(VARIABLE).unwrap_or_default();
        let value = value.to_string_lossy();
        let text = value.trim();
        let by_identity = index(text).or_else(|| uuid(text));
        let wanted = match by_identity.or_else(|| BusAddress::parse(text).map(Wanted::Address)) {
            Some(wanted) => wanted,
            None if text.is_empty() => Wanted::Meets(Requirement::default()),
            None => Wanted::Meets(text.parse().map_err(Error::DeviceVariable)?),
        };
        Ok(Self { setting: format!("{VARIABLE}={text}"), wanted })
    }

    pub(super) fn rules_out_platform(&self, index: usize) -> bool {
        matches!(self.wanted, Wanted::Index((wanted, _)) if wanted != index)
    }

    /// What the device has instead, unless it is the one that was asked for.
    pub(super) fn mismatch(&self, device: &Device, index: DeviceIndex) -> Option<String> {
        match &self.wanted {
            Wanted::Index(wanted) => (index != *wanted).then(|| format!("{}:{}", index.0, index.1)),
            Wanted::Uuid(wanted) => match device.get(device_info::UUID) {
                Ok(found) => (found.to_bytes() != wanted.to_be_bytes()).then(|| found.to_string()),
                Err(_) => Some("no UUID".to_owned()),
            },
            Wanted::Address(wanted) => match BusAddress::of(device) {
                Some(found) => (!found.fits(*wanted)).then(|| found.to_string()),
                None => Some("no PCI address".to_owned()),
            },
            Wanted::Meets(requirement) => {
                let verdict = requirement.check(device);
                let found: Vec<&str> = verdict.reasons().map(Finding::found).take(16).collect();
                (!verdict.is_met()).then(|| found.join(", "))
            }
        }
    }
}

fn index(text: &str) -> Option<Wanted> {
    let (platform, device) = text.split_once(':')?;
    Some(Wanted::Index((platform.parse().ok()?, device.parse().ok()?)))
}

/// `nvidia-smi` puts `GPU-` in front.
fn uuid(text: &str) -> Option<Wanted> {
    let digits = text.strip_prefix("GPU-").unwrap_or(text).replace('-', "");
    u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32).map(Wanted::Uuid)
}
