//! The programs' words for the constants of flags and enums.

use opencl_caps::__private::Names;

/// The value of a word or a C name, as a constant of the type that `names` describes.
pub(super) fn value(word: &str, names: &Names) -> Option<u64> {
    let spelled = WORDS.iter().filter(|(known, _)| known.eq_ignore_ascii_case(word));
    spelled.map(|(_, constant)| *constant).chain([word]).find_map(|constant: &str| {
        // clinfo gives an extension's constants the names of their twins in the core.
        let is_named = |name: &str| -> bool {
            matches!(name.strip_prefix(constant), Some("" | "_ARM" | "_EXT"))
        };
        let (_, value) = names.members.iter().chain(DROPPED).find(|(name, _)| is_named(name))?;
        u64::try_from(*value).ok()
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

/// A word stands once for each type that has it. The slips of the pen are the programs' own.
const WORDS: &[(&str, &str)] = &[
    ("Default", "CL_DEVICE_TYPE_DEFAULT"),
    ("CPU", "CL_DEVICE_TYPE_CPU"),
    ("GPU", "CL_DEVICE_TYPE_GPU"),
    ("Accelerator", "CL_DEVICE_TYPE_ACCELERATOR"),
    ("CL_DEVICE_TYPE_ACCRLERATOR", "CL_DEVICE_TYPE_ACCELERATOR"),
    ("Custom", "CL_DEVICE_TYPE_CUSTOM"),
    ("All", "CL_DEVICE_TYPE_ALL"),
    ("None", "CL_NONE"),
    ("Read-Only", "CL_READ_ONLY_CACHE"),
    ("Read only", "CL_READ_ONLY_CACHE"),
    ("Read/Write", "CL_READ_WRITE_CACHE"),
    ("Local", "CL_LOCAL"),
    ("Scratchpad", "CL_LOCAL"),
    ("Global", "CL_GLOBAL"),
    ("equally", "CL_DEVICE_PARTITION_EQUALLY"),
    ("by counts", "CL_DEVICE_PARTITION_BY_COUNTS"),
    ("by affinity domain", "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"),
    ("by names (Intel)", "CL_DEVICE_PARTITION_BY_NAMES_INTEL"),
    ("by names (Intel)", "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
    ("CL_DEVICE_PARTITION_BY_NAMES_INTEL_EXT", "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
    ("NUMA", "CL_DEVICE_AFFINITY_DOMAIN_NUMA"),
    ("NUMA", "CL_AFFINITY_DOMAIN_NUMA_EXT"),
    ("L1 cache", "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE"),
    ("L1 cache", "CL_AFFINITY_DOMAIN_L1_CACHE_EXT"),
    ("L2 cache", "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"),
    ("L2 cache", "CL_AFFINITY_DOMAIN_L2_CACHE_EXT"),
    ("L3 cache", "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE"),
    ("L3 cache", "CL_AFFINITY_DOMAIN_L3_CACHE_EXT"),
    ("L4 cache", "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE"),
    ("L4 cache", "CL_AFFINITY_DOMAIN_L4_CACHE_EXT"),
    ("next partitionable", "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE"),
    ("next fissionable", "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT"),
    ("relaxed", "CL_DEVICE_ATOMIC_ORDER_RELAXED"),
    ("acquire/release", "CL_DEVICE_ATOMIC_ORDER_ACQ_REL"),
    ("sequentially-consistent", "CL_DEVICE_ATOMIC_ORDER_SEQ_CST"),
    ("work-item scope", "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"),
    ("work-group scope", "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"),
    ("device scope", "CL_DEVICE_ATOMIC_SCOPE_DEVICE"),
    ("all-devices scope", "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"),
    ("supported", "CL_DEVICE_QUEUE_SUPPORTED"),
    ("replaceable default queue", "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"),
    ("USM access", "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"),
    ("USM atomic access", "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"),
    ("USM concurrent access", "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL"),
    ("USM concurrent atomic access", "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL"),
    ("DP4A", "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL"),
    ("DPAS", "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL"),
    ("kernel printf", "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR"),
    ("device side enqueue", "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR"),
    ("simultaneous use", "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR"),
    ("out of order", "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR"),
    ("Global Offset", "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR"),
    ("Global Size", "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"),
    ("Local Offset", "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"),
    ("Local Size", "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR"),
    ("Arguments", "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR"),
    ("Exec Info", "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR"),
    ("Context", "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR"),
    ("Controlled Success", "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"),
    ("Controlled Failure", "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
    ("Controlled Failurure", "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
    ("Query", "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM"),
    ("Kernel batching", "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM"),
    ("Work-group batch size", "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM"),
    ("Work-group batch size modifier", "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM"),
    ("Deferred flush", "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM"),
    ("Register allocation", "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM"),
    ("Warp throttling", "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM"),
    ("Compute unit batch queue size", "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM"),
    ("Binary", "CL_SEMAPHORE_TYPE_BINARY_KHR"),
    ("Opaque FD", "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"),
    ("Opaque Win32", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"),
    ("Opaque Win32 KMT", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"),
    ("Sync FD", "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"),
    ("D3D12 Fence", "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"),
    ("Opaque FD", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"),
    ("Opaque Win32", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"),
    ("Opaqe Win32", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"),
    ("Opaque Win32 KMT", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR"),
    ("D3D11 Texture", "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR"),
    ("D3D11 Texture KMT", "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR"),
    ("D3D12 Heap", "CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR"),
    ("D3D12 Resource", "CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR"),
    ("DMA buffer", "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"),
];
