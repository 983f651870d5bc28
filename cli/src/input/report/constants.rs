//! The programs' words for the constants of flags and enums.

use opencl_caps::__private::Names;

/// The value of a word or a C name, as a constant of the type that `names` describes.
pub(super) fn value(word: &str, names: &Names) -> Option<u64> {
    let irregular = IRREGULAR.iter().filter(|(known, _)| known.eq_ignore_ascii_case(word));
    irregular.map(|(_, constant)| *constant).chain([word]).find_map(|word: &str| {
        let letters = word.replace([' ', '-', '_'], "").to_ascii_uppercase();
        let members = names.members.iter().chain(DROPPED);
        let mut values =
            members.filter(|(name, _)| ends_in(name, &letters)).map(|(_, value)| *value);
        // A word that fits two constants says nothing.
        let value = values.next()?;
        values.all(|other: i128| other == value).then(|| u64::try_from(value).ok())?
    })
}

/// Whether `letters` are the last words of a C name, as `by counts` and `L1 cache` are. The vendor
/// may be missing: clinfo gives an extension's constants the names of their twins in the core.
fn ends_in(name: &str, letters: &str) -> bool {
    let stems = ["", "_KHR", "_EXT", "_ARM", "_INTEL"].map(|vendor| name.strip_suffix(vendor));
    stems.into_iter().flatten().any(|stem: &str| {
        let (mut rest, mut words) = (letters, stem.rsplit('_'));
        while let Some(before) = words.next().and_then(|word: &str| rest.strip_suffix(word)) {
            rest = before;
        }
        rest.is_empty() && !letters.is_empty()
    })
}

/// Names that clinfo prints and the registry no longer has.
const DROPPED: &[(&str, i128)] = &[
    ("CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR", 8),
    ("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR", 0x2063),
    ("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR", 0x2064),
    ("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR", 0x2065),
    ("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR", 0x2066),
];

/// The words that are not the end of their C name. The slips of the pen are the programs' own.
const IRREGULAR: &[(&str, &str)] = &[
    ("CL_DEVICE_TYPE_ACCRLERATOR", "CL_DEVICE_TYPE_ACCELERATOR"),
    ("Read-Only", "CL_READ_ONLY_CACHE"),
    ("Read only", "CL_READ_ONLY_CACHE"),
    ("Read/Write", "CL_READ_WRITE_CACHE"),
    ("Scratchpad", "CL_LOCAL"),
    ("by names (Intel)", "CL_DEVICE_PARTITION_BY_NAMES_INTEL"),
    ("by names (Intel)", "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
    ("CL_DEVICE_PARTITION_BY_NAMES_INTEL_EXT", "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
    ("acquire/release", "CL_DEVICE_ATOMIC_ORDER_ACQ_REL"),
    ("sequentially-consistent", "CL_DEVICE_ATOMIC_ORDER_SEQ_CST"),
    ("work-item scope", "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"),
    ("work-group scope", "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"),
    ("device scope", "CL_DEVICE_ATOMIC_SCOPE_DEVICE"),
    ("all-devices scope", "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"),
    ("replaceable default queue", "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"),
    ("USM access", "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"),
    ("USM atomic access", "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"),
    ("USM concurrent access", "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL"),
    ("USM concurrent atomic access", "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL"),
    ("Local Offset", "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"),
    ("Controlled Success", "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"),
    ("Controlled Failure", "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
    ("Controlled Failurure", "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
    ("Opaqe Win32", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"),
    ("DMA buffer", "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"),
];
