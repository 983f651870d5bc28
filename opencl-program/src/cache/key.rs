//! Hashes everything that decides what a driver makes of a program.

use std::ffi::OsString;

use opencl_caps::{Device, DeviceType, NameVersion, device_info, platform_info};
use sha2::{Digest, Sha256};

use super::host_cpu;
use crate::raw_options;

/// Variables that add to the compiler's options.
const OPTION_VARIABLES: &[&str] = &[
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "AMD_OCL_LINK_OPTIONS",
    "AMD_OCL_LINK_OPTIONS_APPEND",
    "CLOVER_EXTRA_BUILD_OPTIONS",
    "CLOVER_EXTRA_COMPILE_OPTIONS",
    "CLOVER_EXTRA_LINK_OPTIONS",
    "CLVK_CLSPV_OPTIONS",
    "InjectApiBuildOptions",
    "InjectInternalBuildOptions",
    "OCLGRIND_BUILD_OPTIONS",
    "OPENCL_PROGRAM_COMPILE_OPTIONS",
    "POCL_EXTRA_BUILD_FLAGS",
];

/// How the names of other variables that change a compiler begin.
const VARIABLE_PREFIXES: &[&str] = &[
    "CL_CONFIG_",
    "CLVK_CLSPV_",
    "CLVK_CONFIG_FILE",
    "CLVK_PHYSICAL_ADDRESSING",
    "CLVK_SPIRV_ARCH",
    "ForceLargeGrfCompilationMode",
    "GPU_ENABLE_WAVE32_MODE",
    "GPU_ENABLE_WGP_MODE",
    "IGC_",
    "LP_NATIVE_VECTOR_WIDTH",
    "NEOReadDebugKeys",
    "OCLGRIND_DISABLE_PCH",
    "OCLGRIND_INTERACTIVE",
    "OverrideDefaultFP64Settings",
    "POCL_ARGS_CLANG",
    "POCL_BINARY_SPECIALIZE_WG",
    "POCL_BITCODE_FINALIZER",
    "POCL_DRIVER_VERSION_OVERRIDE",
    "POCL_FORCE_PARALLEL_OUTER_LOOP",
    "POCL_IGNORE_CL_STD",
    "POCL_KERNELLIB_NAME",
    "POCL_LLVM_CPU_NAME",
    "POCL_VECTORIZER_",
    "POCL_WILOOPS_MAX_UNROLL_COUNT",
    "POCL_WORK_GROUP_METHOD",
    "RUSTICL_FEATURES",
];

/// Says which variable hands the compiler an option such as `-include`, if one does.
pub(crate) fn variable_that_may_read_files() -> Option<String> {
    OPTION_VARIABLES.iter().find_map(|name| {
        let value = std::env::var_os(name)?.to_string_lossy().into_owned();
        let option = raw_options::first_that_may_read_files(&value)?;
        Some(format!("`{option}` in {name} may read files"))
    })
}

/// What the variables add to the compiler's options.
pub(crate) fn options_in_variables() -> String {
    let values = OPTION_VARIABLES.iter().filter_map(std::env::var_os);
    values.map(|value| format!("{} ", value.to_string_lossy())).collect()
}

/// Windows ignores the case of a variable's name.
fn is_same_name(a: &[u8], b: &[u8]) -> bool {
    if cfg!(windows) { a.eq_ignore_ascii_case(b) } else { a == b }
}

/// The part of a key that all devices of a build share.
#[derive(Clone)]
pub(crate) struct Recipe(Sha256);

impl Recipe {
    pub(crate) fn new(
        text: &[u8],
        options: &str,
        extras: &[String],
        variables: &[OsString],
    ) -> Self {
        let mut recipe = Self(Sha256::new());
        // The format of the key, which is the same for entries of every format.
        recipe.add("format", 1_u32.to_le_bytes());
        recipe.add("source", text);
        recipe.add("options", options);
        extras.iter().for_each(|extra| recipe.add("extra", extra));
        let matters = |name: &OsString| -> bool {
            let name = name.as_encoded_bytes();
            let starts_with = |prefix: &&str| {
                name.get(..prefix.len()).is_some_and(|start| is_same_name(start, prefix.as_bytes()))
            };
            variables.iter().any(|variable| is_same_name(name, variable.as_encoded_bytes()))
                || OPTION_VARIABLES.iter().any(|variable| is_same_name(name, variable.as_bytes()))
                || VARIABLE_PREFIXES.iter().any(starts_with)
        };
        let mut set: Vec<(OsString, OsString)> =
            std::env::vars_os().filter(|(name, _)| matters(name)).collect();
        set.sort();
        for (name, value) in set {
            recipe.add("variable", name.as_encoded_bytes());
            recipe.add("value", value.as_encoded_bytes());
        }
        recipe
    }

    /// The key, in hexadecimal.
    pub(super) fn key(&self, device: &Device) -> Result<String, opencl_caps::Error> {
        let (mut key, platform, capabilities) =
            (self.clone(), device.platform(), device.capabilities());
        key.add("platform", platform.name());
        key.add("platform vendor", platform.get(platform_info::VENDOR)?);
        key.add("platform version", platform.get(platform_info::VERSION)?);
        key.add_list("platform extension", platform.capabilities().extensions());
        key.add("device", device.get(device_info::NAME)?);
        key.add("vendor", device.get(device_info::VENDOR)?);
        key.add("device version", device.get(device_info::VERSION)?);
        key.add("driver version", device.get(device_info::DRIVER_VERSION)?);
        key.add_list("extension", capabilities.extensions());
        key.add_list("feature", capabilities.c_features());
        // Different GPUs can share a name. Each of these is absent on most devices.
        for query in [
            device_info::VENDOR_ID,
            device_info::ADDRESS_BITS,
            device_info::ID_INTEL,
            device_info::COMPUTE_CAPABILITY_MAJOR_NV,
            device_info::COMPUTE_CAPABILITY_MINOR_NV,
            device_info::GFXIP_MAJOR_AMD,
            device_info::GFXIP_MINOR_AMD,
        ] {
            device
                .get(query)
                .into_iter()
                .for_each(|number| key.add(query.name(), number.to_le_bytes()));
        }
        key.add("language", device.get(device_info::OPENCL_C_VERSION).unwrap_or_default());
        key.add("host pointer", usize::BITS.to_le_bytes());
        let kind = device.get(device_info::TYPE)?;
        // Apple's GPUs give a process under Rosetta other binaries than a native one.
        let is_translated = cfg!(target_arch = "x86_64") && device.name().starts_with("Apple M");
        if kind.contains(DeviceType::CPU) || device.name().starts_with("llvmpipe") || is_translated
        {
            key.add("host", host_cpu::identity());
        }
        Ok(hex::encode(key.0.finalize()))
    }

    /// With lengths, so that no two lists of parts give the same bytes.
    fn add(&mut self, label: &str, value: impl AsRef<[u8]>) {
        for part in [label.as_bytes(), value.as_ref()] {
            self.0.update((part.len() as u64).to_le_bytes());
            self.0.update(part);
        }
    }

    fn add_list(&mut self, label: &str, list: &[NameVersion]) {
        for item in list {
            self.add(label, item.name());
            self.add(
                "revision",
                item.version().map_or(0, |version| version.to_raw()).to_le_bytes(),
            );
        }
    }
}
