//! Tells an empty list from an unknown one, which the capabilities give as empty too.

use opencl_caps::{Device, Error, NameVersion, Platform, device_info, platform_info};

/// `None` where it is unknown.
pub(crate) type List<'a> = Option<&'a [NameVersion]>;

pub(crate) fn platform_extensions(platform: &Platform) -> List<'_> {
    let list = platform.capabilities().extensions();
    (!list.is_empty() || is_empty(platform.get(platform_info::EXTENSIONS))).then_some(list)
}

pub(crate) struct DeviceLists<'a> {
    pub(crate) extensions: List<'a>,
    pub(crate) c_features: List<'a>,
    pub(crate) ils: List<'a>,
    pub(crate) built_in_kernels: List<'a>,
}

impl<'a> DeviceLists<'a> {
    pub(crate) fn of(device: &'a Device) -> Self {
        use device_info::{BUILT_IN_KERNELS, BUILT_IN_KERNELS_WITH_VERSION, EXTENSIONS};
        use device_info::{IL_VERSION, ILS_WITH_VERSION, OPENCL_C_FEATURES};

        let caps = device.capabilities();
        let has_extensions = !caps.extensions().is_empty() || is_empty(device.get(EXTENSIONS));
        // A device that surely promises none of a list's queries has an empty list.
        let known = |list: &'a [NameVersion], replies: &[Result<usize, Error>]| -> List<'a> {
            let is_absent = replies.iter().all(|one| matches!(one, Err(Error::NotPromised { .. })));
            let is_sure = caps.is_version_known() && (has_extensions || replies.len() == 1);
            (replies.iter().any(Result::is_ok) || (is_absent && is_sure)).then_some(list)
        };
        let [c_features, ils, kernels] =
            [OPENCL_C_FEATURES, ILS_WITH_VERSION, BUILT_IN_KERNELS_WITH_VERSION]
                .map(|query| device.get(query).map(|list| list.len()));
        let [il_names, kernel_names] =
            [IL_VERSION, BUILT_IN_KERNELS].map(|query| device.get(query).map(|list| list.len()));
        Self {
            extensions: has_extensions.then(|| caps.extensions()),
            c_features: known(caps.c_features(), &[c_features]),
            ils: known(caps.ils(), &[ils, il_names]),
            built_in_kernels: known(caps.built_in_kernels(), &[kernels, kernel_names]),
        }
    }
}

fn is_empty(reply: Result<Vec<String>, Error>) -> bool {
    reply.is_ok_and(|names| names.is_empty())
}
