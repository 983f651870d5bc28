//! The choice of the person who runs the program.

use super::rank::pci_address;
use crate::{Error, Finding, Requirement, Verdict, device_info};

/// What `OPENCL_DEVICE` says.
pub(super) enum DeviceFilter {
    Index(usize, usize),
    Uuid(u128),
    /// The domain, where one was typed; then bus, device and function.
    Pci(Option<u32>, [u32; 3]),
    Meets(Requirement),
}

impl DeviceFilter {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        if text.is_empty() {
            return Ok(Self::Meets(Requirement::default()));
        }
        match Self::index(text).or_else(|| Self::uuid(text)).or_else(|| Self::pci(text)) {
            Some(filter) => Ok(filter),
            None => text.parse().map(Self::Meets).map_err(Error::DeviceVariable),
        }
    }

    fn index(text: &str) -> Option<Self> {
        let (platform, device) = text.split_once(':')?;
        Some(Self::Index(platform.parse().ok()?, device.parse().ok()?))
    }

    /// `nvidia-smi` puts `GPU-` in front.
    fn uuid(text: &str) -> Option<Self> {
        let digits = text.strip_prefix("GPU-").unwrap_or(text).replace('-', "");
        u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32).map(Self::Uuid)
    }

    fn pci(text: &str) -> Option<Self> {
        let (slot, function) = text.split_once('.')?;
        let hex = |digits: &str| -> Option<u32> { u32::from_str_radix(digits, 16).ok() };
        let (parts, function) =
            (slot.split(':').map(hex).collect::<Option<Vec<u32>>>()?, hex(function)?);
        match parts[..] {
            [bus, device] => Some(Self::Pci(None, [bus, device, function])),
            [domain, bus, device] => Some(Self::Pci(Some(domain), [bus, device, function])),
            _ => None,
        }
    }

    /// What the device has instead, unless it is the one that was asked for.
    pub(super) fn mismatch(&self, verdict: &Verdict, index: (usize, usize)) -> Option<String> {
        let device = verdict.device();
        match self {
            Self::Index(platform, position) => {
                (index != (*platform, *position)).then(|| format!("{}:{}", index.0, index.1))
            }
            Self::Uuid(wanted) => match device.get(device_info::UUID) {
                Ok(found) => (found.to_bytes() != wanted.to_be_bytes()).then(|| found.to_string()),
                Err(_) => Some("no UUID".to_owned()),
            },
            Self::Pci(domain, slot) => match pci_address(device) {
                Some(found) => {
                    let is_same = [found.bus, found.device, found.function] == *slot
                        && domain.is_none_or(|domain| domain == found.domain);
                    (!is_same).then(|| found.to_string())
                }
                None => Some("no PCI address".to_owned()),
            },
            Self::Meets(requirement) => {
                let verdict = requirement.check(device);
                let found: Vec<&str> = verdict.reasons().map(Finding::found).collect();
                (!verdict.is_met()).then(|| found.join(", "))
            }
        }
    }
}
