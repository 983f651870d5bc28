//! What selection makes of one device. No failed query is an error here: it leaves a fact unknown.

use std::fmt;

use super::address::BusAddress;
use super::facts::{self, DriverKind, Generation, Vendor, VendorFacts};
use crate::text::leading_numbers;
use crate::{Device, DeviceType, Query, Uuid, device_info};

/// What a device is, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    DiscreteGpu,
    IntegratedGpu,
    Accelerator,
    Cpu,
    Unknown,
    SoftwareGpu,
    Emulator,
    Simulator,
    /// Only a rank has this class, so that the hardware is still known under other drivers.
    Unsupported,
    WithoutCompiler,
}

impl Class {
    pub(super) fn is_gpu(self) -> bool {
        self <= Self::IntegratedGpu
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DiscreteGpu => "a discrete GPU",
            Self::IntegratedGpu => "an integrated GPU",
            Self::Accelerator => "an accelerator",
            Self::Cpu => "a CPU",
            Self::Unknown => "of an unknown kind",
            Self::SoftwareGpu => "a GPU emulated in software",
            Self::Emulator => "an emulator",
            Self::Simulator => "a simulator",
            Self::Unsupported => "a GPU that its driver cannot compile for",
            Self::WithoutCompiler => "without a compiler",
        })
    }
}

#[derive(Clone)]
pub(super) struct Profile {
    pub(super) device: Device,
    pub(super) class: Class,
    pub(super) vendor: Vendor,
    pub(super) driver: DriverKind,
    /// The numbers of the driver's version, and those of the platform's.
    pub(super) release: [Vec<u64>; 2],
    /// Whether the driver is known not to compile for it.
    pub(super) is_unsupported: bool,
    /// The words of its trade name, without the vendor's, each with a space on either side.
    pub(super) model: String,
    pub(super) lanes: Option<u64>,
    /// In MHz.
    pub(super) clock: Option<u64>,
    pub(super) memory: Option<u64>,
    pub(super) address: Option<BusAddress>,
    pub(super) uuid: Option<Uuid>,
}

impl Profile {
    pub(super) fn of(device: &Device) -> Self {
        let board = device.get(device_info::BOARD_NAME_AMD).unwrap_or_default();
        let name = Words::of(&format!("{} {board}", device.name()));
        let platform = Words::of(device.platform().name());
        let driver = match name.has(facts::LAYERED_DEVICE) {
            true => DriverKind::Layer,
            false => facts::driver_of(device.platform().name()),
        };
        let vendor = vendor(device, &name);
        let class = class(device, &name, &platform, vendor);
        let number = |query: Query<device_info::Scope, u32>| device.get(query).ok();
        let generation = Generation {
            words: &name.0,
            driver,
            is_mesa: driver == DriverKind::Rusticl || platform.has("clover"),
            compute_capability: number(device_info::COMPUTE_CAPABILITY_MAJOR_NV)
                .zip(number(device_info::COMPUTE_CAPABILITY_MINOR_NV)),
            graphics_ip: number(device_info::GFXIP_MAJOR_AMD),
        };
        let lanes_per_unit =
            if class.is_gpu() { vendor.lanes_per_unit(&generation) } else { facts::CPU_LANES };
        // The interfaces under a layer do not count units.
        let units = number(device_info::MAX_COMPUTE_UNITS)
            .filter(|units| facts::REAL_UNIT_COUNTS.contains(units) && driver != DriverKind::Layer);
        let clock = number(device_info::MAX_CLOCK_FREQUENCY)
            .filter(|clock| facts::REAL_CLOCKS.contains(clock));
        Self {
            device: device.clone(),
            class,
            vendor: vendor.vendor,
            driver,
            release: release(device),
            is_unsupported: platform.has("clover")
                && vendor.vendor == Vendor::Amd
                && facts::is_rdna(&name.0),
            model: model(if board.trim().is_empty() { device.name() } else { &board }, vendor),
            lanes: units.map(|units| u64::from(units) * lanes_per_unit),
            clock: clock.map(u64::from),
            memory: device.get(device_info::GLOBAL_MEM_SIZE).ok(),
            address: BusAddress::of(device),
            uuid: device.get(device_info::UUID).ok().filter(|uuid| uuid.to_bytes() != [0; 16]),
        }
    }
}

/// A name in lower case, with a single space before and after each word.
struct Words(String);

impl Words {
    fn of(text: &str) -> Self {
        let text = text.to_ascii_lowercase().replace("(r)", " ").replace("(tm)", " ");
        let words =
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        Self(format!(" {} ", words.collect::<Vec<&str>>().join(" ")))
    }

    fn has(&self, words: &str) -> bool {
        self.0.contains(&format!(" {words} "))
    }

    fn has_any(&self, choices: &[&str]) -> bool {
        choices.iter().any(|words| self.has(words))
    }
}

fn release(device: &Device) -> [Vec<u64>; 2] {
    let driver = device.get(device_info::DRIVER_VERSION).unwrap_or_default();
    // It starts with OpenCL's version, as in `OpenCL 2.1 AMD-APP (3602.0)`.
    let platform = device.platform().capabilities().version_text().splitn(3, ' ').nth(2);
    [&driver, platform.unwrap_or_default()].map(|text| leading_numbers(text).unwrap_or_default())
}

/// Mesa adds its own versions in parentheses after a space; Zink puts the model inside them.
fn model(name: &str, vendor: &VendorFacts) -> String {
    let words = Words::of(name.split(" (").next().unwrap_or(name));
    let kept = words.0.split(' ').filter(|word| Some(word) != vendor.words.first());
    kept.collect::<Vec<&str>>().join(" ")
}

fn vendor(device: &Device, name: &Words) -> &'static VendorFacts {
    let id = device.get(device_info::VENDOR_ID).ok();
    let maker = Words::of(&device.get(device_info::VENDOR).unwrap_or_default());
    let named_in = |words: &Words| facts::VENDORS.iter().find(|vendor| words.has_any(vendor.words));
    (facts::VENDORS.iter().find(|vendor| Some(vendor.pci_id) == id))
        .or_else(|| named_in(name).or_else(|| named_in(&maker)))
        .unwrap_or(facts::OTHER_VENDOR)
}

fn class(device: &Device, name: &Words, platform: &Words, vendor: &VendorFacts) -> Class {
    let is_called = |words: &[&str]| -> bool { name.has_any(words) || platform.has_any(words) };
    let claims =
        |kind: DeviceType| device.get(device_info::TYPE).map(|all| all.contains(kind)).ok();
    let [gpu, accelerator, cpu] =
        [DeviceType::GPU, DeviceType::ACCELERATOR, DeviceType::CPU].map(claims);
    let gpu_class = || match is_discrete(device, name, vendor) {
        true => Class::DiscreteGpu,
        false => Class::IntegratedGpu,
    };
    match (gpu, accelerator, cpu) {
        _ if matches!(device.get(device_info::COMPILER_AVAILABLE), Ok(false)) => {
            Class::WithoutCompiler
        }
        _ if is_called(facts::SIMULATORS) => Class::Simulator,
        _ if is_called(facts::EMULATORS) => Class::Emulator,
        _ if name.has_any(facts::SOFTWARE_GPUS) => Class::SoftwareGpu,
        (Some(true), Some(false), Some(false)) => gpu_class(),
        (Some(false), Some(true), Some(false)) => Class::Accelerator,
        (Some(false), Some(false), Some(true)) => Class::Cpu,
        // Only a simulator is a GPU and a CPU at once.
        (Some(true), _, Some(true)) => Class::Simulator,
        (None, ..) if name.has_any(facts::CPU_WORDS) => Class::Cpu,
        (None, ..) if vendor.vendor != Vendor::Other => gpu_class(),
        _ => Class::Unknown,
    }
}

fn is_discrete(device: &Device, name: &Words, vendor: &VendorFacts) -> bool {
    let Some(is_usually_discrete) = vendor.is_usually_discrete else { return false };
    let for_certain = match vendor.vendor {
        Vendor::Nvidia => device.get(device_info::INTEGRATED_MEMORY_NV).ok().map(|shares| !shares),
        Vendor::Amd => name.has_any(facts::AMD_INTEGRATED).then_some(false),
        Vendor::Intel => facts::is_intel_card(&name.0),
        _ => None,
    };
    let has_own_memory = || device.get(device_info::HOST_UNIFIED_MEMORY).ok().map(|shares| !shares);
    for_certain.or_else(has_own_memory).unwrap_or(is_usually_discrete)
}
