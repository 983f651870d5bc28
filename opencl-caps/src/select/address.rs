//! Where a device sits on the PCI bus, from whichever query its driver has.

use std::fmt;

use crate::{Device, PciAddress, device_info};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BusAddress {
    /// AMD's driver and NVIDIA's older ones give none, and people may leave it out.
    pub(super) domain: Option<u32>,
    bus: u32,
    device: u32,
    function: u32,
}

impl BusAddress {
    pub(super) fn of(device: &Device) -> Option<Self> {
        let from = |domain: Option<u32>, PciAddress { bus, device, function, .. }: PciAddress| {
            Some(Self { domain, bus, device, function })
        };
        if let Ok(address) = device.get(device_info::PCI_BUS_INFO_KHR) {
            return from(Some(address.domain), address);
        }
        if let Ok(Some(address)) = device.get(device_info::TOPOLOGY_AMD) {
            return from(None, address);
        }
        let bus = device.get(device_info::PCI_BUS_ID_NV).ok()?;
        // NVIDIA's slot holds the device and, in its low three bits, the function.
        let slot = device.get(device_info::PCI_SLOT_ID_NV).ok()?;
        let domain = device.get(device_info::PCI_DOMAIN_ID_NV).ok();
        Some(Self { domain, bus, device: slot >> 3, function: slot & 7 })
    }

    /// Reads `0000:3b:00.0` or `3b:00.0`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let hex = |digits: &str| -> Option<u32> { u32::from_str_radix(digits, 16).ok() };
        let (slot, function) = text.split_once('.')?;
        let function = hex(function)?;
        match slot.split(':').map(hex).collect::<Option<Vec<u32>>>()?[..] {
            [bus, device] => Some(Self { domain: None, bus, device, function }),
            [domain, bus, device] => Some(Self { domain: Some(domain), bus, device, function }),
            _ => None,
        }
    }

    /// Whether the two can be one place. An unknown domain fits any.
    pub(super) fn fits(self, other: Self) -> bool {
        Self { domain: self.domain.or(other.domain), ..self }
            == Self { domain: other.domain.or(self.domain), ..other }
    }
}

impl fmt::Display for BusAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.domain.map_or(Ok(()), |domain| write!(f, "{domain:04x}:"))?;
        write!(f, "{:02x}:{:02x}.{:x}", self.bus, self.device, self.function)
    }
}
