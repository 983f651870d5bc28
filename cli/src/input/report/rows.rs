//! What a label can mean, and the queries that the tables name beyond the generated ones.

use opencl_caps::__private::{Fixed, Info, Listed, Shape};
use opencl_caps::{device_info, loader_info, platform_info};

/// The programs' ways to print a machine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Text,
    Raw,
    Amd,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// The value is the query's.
    Query(&'static Info),
    /// The value has a part for each query, as in `16384x16384`.
    Parts(&'static [&'static Info]),
    /// The value lists the numbers of the bits that are set.
    BitNumbers(&'static Info),
    /// A heading. Each line of yes or no below it gives a flag, and so many lines make the value.
    Flags(&'static Info, usize),
    /// A line below such a heading, with its constant.
    Flag(&'static str),
    /// One more number for the list on the line above.
    NextItem,
    /// A PCI address, which stands for [`NVIDIA_PCI_QUERIES`].
    NvidiaTopology,
    PlatformCount,
    DeviceCount,
    /// Devices that the driver compiles for, and the machine does not have.
    OfflineDevices,
    /// The closing experiments, which repeat names of platforms and devices.
    Tail,
    /// A heading, or a value that is no query's or is printed only in part.
    Nothing,
}

impl Meaning {
    /// The first query that it answers.
    pub(super) fn query(self) -> Option<&'static Info> {
        match self {
            Self::Query(info) | Self::BitNumbers(info) | Self::Flags(info, _) => Some(info),
            Self::Parts(infos) => infos.first().copied(),
            Self::NvidiaTopology => Some(NVIDIA_PCI_QUERIES[0]),
            _ => None,
        }
    }
}

/// Those of the loader, of platforms and of devices.
pub(crate) fn known_queries() -> impl Iterator<Item = &'static Info> {
    let scopes = [device_info::Scope::ALL, platform_info::Scope::ALL, loader_info::Scope::ALL];
    scopes.into_iter().flatten().map(|(info, _)| *info)
}

const fn device_number(name: &'static str, id: u32) -> Info {
    Info { name, id, shape: Shape::One(u32::ELEMENT), ..Info::of_function("clGetDeviceInfo") }
}

/// Bus, slot and domain. NVIDIA's headers do not have them.
pub(crate) const NVIDIA_PCI_QUERIES: [&Info; 3] = [
    &device_number("CL_DEVICE_PCI_BUS_ID_NV", 0x4008),
    &device_number("CL_DEVICE_PCI_SLOT_ID_NV", 0x4009),
    &device_number("CL_DEVICE_PCI_DOMAIN_ID_NV", 0x400A),
];
