//! Picks the best device that meets a requirement and the wish of the person running the program.

use std::cmp::Reverse;

use super::{Requirement, Verdict};
use crate::{Device, DeviceType, Error, OpenCl, PciAddress, Uuid, Version, device_info};

const VARIABLE: &str = "OPENCL_DEVICE";

impl OpenCl {
    /// The best available device that meets `requirement`.
    ///
    /// The order does not depend on how the loader lists devices: GPUs, accelerators, CPUs, then
    /// the rest and simulators; own memory before the host's; more compute units times clock; more
    /// memory; a newer OpenCL; and last, by name, platform, driver version, UUID and PCI address.
    ///
    /// The variable `OPENCL_DEVICE` narrows the choice to a `platform:device` index, a UUID, a PCI
    /// address or a further requirement. It never admits a device that `requirement` does not.
    ///
    /// # Errors
    ///
    /// [`Error::NoDevice`], with each device's reasons, or [`Error::DeviceVariable`].
    pub fn select(&self, requirement: &Requirement) -> Result<Device, Error> {
        let variable = std::env::var_os(VARIABLE).unwrap_or_default();
        let variable = variable.to_string_lossy();
        let wish = Wish::parse(variable.trim())?;
        let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
        for (platform_index, platform) in self.platforms()?.into_iter().enumerate() {
            let devices = platform
                .devices()
                .map_err(|error| failures.push((platform, error)))
                .unwrap_or_default();
            for (device_index, device) in devices.iter().enumerate() {
                let mut verdict = requirement.check(device);
                if matches!(device.get(device_info::AVAILABLE), Ok(false)) {
                    verdict.reject("available".to_owned(), "false".to_owned());
                }
                if let Some(found) = wish.mismatch(&verdict, (platform_index, device_index)) {
                    verdict.reject(format!("{VARIABLE}={}", variable.trim()), found);
                }
                verdicts.push(verdict);
            }
        }
        let mut best: Option<(Rank, &Device)> = None;
        for verdict in verdicts.iter().filter(|verdict| verdict.is_met()) {
            let rank = Rank::of(&verdict.device);
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, &verdict.device));
            }
        }
        match best {
            Some((_, device)) => Ok(device.clone()),
            None => Err(Error::NoDevice { verdicts, failures }),
        }
    }
}

/// The best is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    class: usize,
    shares_host_memory: bool,
    throughput: Reverse<u64>,
    memory: Reverse<u64>,
    version: Reverse<Version>,
    names: [String; 3],
    identity: (Option<Uuid>, Option<PciAddress>),
}

impl Rank {
    fn of(device: &Device) -> Self {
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

fn pci_address(device: &Device) -> Option<PciAddress> {
    device
        .get(device_info::PCI_BUS_INFO_KHR)
        .ok()
        .or_else(|| device.get(device_info::TOPOLOGY_AMD).ok()?)
}

/// What `OPENCL_DEVICE` says.
enum Wish {
    Index(usize, usize),
    Uuid(u128),
    /// The domain, where one was typed; then bus, device and function.
    Pci(Option<u32>, [u32; 3]),
    Meets(Requirement),
}

impl Wish {
    fn parse(text: &str) -> Result<Self, Error> {
        if text.is_empty() {
            return Ok(Self::Meets(Requirement::default()));
        }
        match Self::index(text).or_else(|| Self::uuid(text)).or_else(|| Self::pci(text)) {
            Some(wish) => Ok(wish),
            None => text.parse().map(Self::Meets).map_err(Error::DeviceVariable),
        }
    }

    fn index(text: &str) -> Option<Self> {
        let (platform, device) = text.split_once(':')?;
        Some(Self::Index(platform.parse().ok()?, device.parse().ok()?))
    }

    /// `nvidia-smi` puts `GPU-` in front.
    fn uuid(text: &str) -> Option<Self> {
        let mut digits = text.strip_prefix("GPU-").unwrap_or(text).to_owned();
        digits.retain(|c| c != '-');
        u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32).map(Self::Uuid)
    }

    fn pci(text: &str) -> Option<Self> {
        let (slot, function) = text.split_once('.')?;
        let (mut parts, function) = (Vec::new(), u32::from_str_radix(function, 16).ok()?);
        for part in slot.split(':') {
            parts.push(u32::from_str_radix(part, 16).ok()?);
        }
        match parts[..] {
            [bus, device] => Some(Self::Pci(None, [bus, device, function])),
            [domain, bus, device] => Some(Self::Pci(Some(domain), [bus, device, function])),
            _ => None,
        }
    }

    /// What the device has instead, unless it is the one wished for.
    fn mismatch(&self, verdict: &Verdict, index: (usize, usize)) -> Option<String> {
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
                let mut found = Vec::new();
                for reason in verdict.reasons() {
                    found.push(reason.found.clone());
                }
                (!verdict.is_met()).then(|| found.join(", "))
            }
        }
    }
}
