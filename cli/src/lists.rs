//! Tells an empty list from an unknown one, which the capabilities give as empty too.

use opencl_caps::device_info::*;
use opencl_caps::{Device, Error, NameVersion, Platform, Version, platform_info};

/// `None` where it is unknown.
pub(crate) type List<'a> = Option<&'a [NameVersion]>;

pub(crate) fn platform_extensions(platform: &Platform) -> List<'_> {
    let list = platform.capabilities().extensions();
    let is_known = !list.is_empty()
        || is_empty(platform.get(platform_info::EXTENSIONS))
        || is_empty(platform.get(platform_info::EXTENSIONS_WITH_VERSION));
    is_known.then_some(list)
}

pub(crate) fn device_extensions(device: &Device) -> List<'_> {
    let list = device.capabilities().extensions();
    let is_known = !list.is_empty()
        || is_empty(device.get(EXTENSIONS))
        || is_empty(device.get(EXTENSIONS_WITH_VERSION));
    is_known.then_some(list)
}

/// Each with its key in the JSON and its title.
pub(crate) fn of_device<'a>(device: &'a Device) -> [(&'static str, &'static str, List<'a>); 4] {
    let (caps, extensions) = (device.capabilities(), device_extensions(device));
    // A device that surely promises none of a list's queries has an empty list.
    let known = |list: &'a [NameVersion], failures: &[Option<Error>]| -> List<'a> {
        let is_absent = failures.iter().all(|one| matches!(one, Some(Error::NotPromised { .. })));
        let is_sure = caps.is_version_known() && (extensions.is_some() || failures.len() == 1);
        (failures.iter().any(Option::is_none) || (is_absent && is_sure)).then_some(list)
    };
    let c_features = [device.get(OPENCL_C_FEATURES).err()];
    let ils = [device.get(ILS_WITH_VERSION).err(), device.get(IL_VERSION).err()];
    let kernels =
        [device.get(BUILT_IN_KERNELS_WITH_VERSION).err(), device.get(BUILT_IN_KERNELS).err()];
    [
        ("extensions", "Extensions", extensions),
        ("c_features", "OpenCL C features", known(caps.c_features(), &c_features)),
        ("ils", "Intermediate languages", known(caps.ils(), &ils)),
        ("built_in_kernels", "Built-in kernels", known(caps.built_in_kernels(), &kernels)),
    ]
}

pub(crate) fn c_versions(device: &Device) -> Option<&[Version]> {
    let list = device.capabilities().c_versions();
    (!list.is_empty() || is_empty(device.get(OPENCL_C_ALL_VERSIONS))).then_some(list)
}

fn is_empty<T>(reply: Result<Vec<T>, Error>) -> bool {
    reply.is_ok_and(|items| items.is_empty())
}
