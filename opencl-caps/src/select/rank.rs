//! The order of preference among devices.

use std::cmp::Reverse;

use crate::{Device, DeviceType, PciAddress, Uuid, Version, device_info};

/// The best is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    class: usize,
    shares_host_memory: bool,
    throughput: Reverse<u64>,
    memory: Reverse<u64>,
    version: Reverse<Version>,
    names: [String; 3],
    identity: (Option<Uuid>, Option<PciAddress>),
}

impl Rank {
    pub(super) fn of(device: &Device) -> Self {
        const CLASSES: [DeviceType; 3] =
            [DeviceType::GPU, DeviceType::ACCELERATOR, DeviceType::CPU];
        // Oclgrind, a simulator, claims every type.
        let any_class = DeviceType::GPU | DeviceType::ACCELERATOR | DeviceType::CPU;
        let claimed = device.get(device_info::TYPE).ok().map(|claimed| claimed & any_class);
        let [units, clock] = [device_info::MAX_COMPUTE_UNITS, device_info::MAX_CLOCK_FREQUENCY]
            .map(|query| u64::from(device.get(query).unwrap_or(0).max(1)));
        Self {
            class: CLASSES
                .iter()
                .position(|class| claimed == Some(*class))
                .unwrap_or(CLASSES.len()),
            shares_host_memory: device.get(device_info::HOST_UNIFIED_MEMORY).unwrap_or(false),
            throughput: Reverse(units * clock),
            memory: Reverse(device.get(device_info::GLOBAL_MEM_SIZE).unwrap_or(0)),
            version: Reverse(device.capabilities().version()),
            names: [
                device.name().to_owned(),
                device.platform().name().to_owned(),
                device.get(device_info::DRIVER_VERSION).unwrap_or_default(),
            ],
            identity: (device.get(device_info::UUID).ok(), pci_address(device)),
        }
    }
}

pub(super) fn pci_address(device: &Device) -> Option<PciAddress> {
    device
        .get(device_info::PCI_BUS_INFO_KHR)
        .ok()
        .or_else(|| device.get(device_info::TOPOLOGY_AMD).ok()?)
}
