// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::__private as private;

/// A set of `cl_device_type` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeviceType(u64);
impl DeviceType {
    /// `CL_DEVICE_TYPE_DEFAULT`.
    /// Provided by OpenCL 1.0.
    pub const DEFAULT: Self = Self(1);
    /// `CL_DEVICE_TYPE_CPU`.
    /// Provided by OpenCL 1.0.
    pub const CPU: Self = Self(2);
    /// `CL_DEVICE_TYPE_GPU`.
    /// Provided by OpenCL 1.0.
    pub const GPU: Self = Self(4);
    /// `CL_DEVICE_TYPE_ACCELERATOR`.
    /// Provided by OpenCL 1.0.
    pub const ACCELERATOR: Self = Self(8);
    /// `CL_DEVICE_TYPE_ALL`.
    /// Provided by OpenCL 1.0.
    pub const ALL: Self = Self(0xFFFFFFFF);
    /// `CL_DEVICE_TYPE_CUSTOM`.
    /// Provided by OpenCL 1.2.
    pub const CUSTOM: Self = Self(16);
    /// `CL_DEVICE_TYPE_RESERVED0_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED0_QCOM: Self = Self(0x100000000);
}
impl private::Named for DeviceType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_TYPE_",
        members: &[
            ("CL_DEVICE_TYPE_DEFAULT", 1),
            ("CL_DEVICE_TYPE_CPU", 2),
            ("CL_DEVICE_TYPE_GPU", 4),
            ("CL_DEVICE_TYPE_ACCELERATOR", 8),
            ("CL_DEVICE_TYPE_ALL", 0xFFFFFFFF),
            ("CL_DEVICE_TYPE_CUSTOM", 16),
            ("CL_DEVICE_TYPE_RESERVED0_QCOM", 0x100000000),
        ],
    };
}
private::flags_methods!(DeviceType, u64);

/// A set of `cl_device_fp_config` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FpConfig(u64);
impl FpConfig {
    /// `CL_FP_DENORM`.
    /// Provided by OpenCL 1.0.
    pub const DENORM: Self = Self(1);
    /// `CL_FP_INF_NAN`.
    /// Provided by OpenCL 1.0.
    pub const INF_NAN: Self = Self(2);
    /// `CL_FP_ROUND_TO_NEAREST`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_NEAREST: Self = Self(4);
    /// `CL_FP_ROUND_TO_ZERO`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_ZERO: Self = Self(8);
    /// `CL_FP_ROUND_TO_INF`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_INF: Self = Self(16);
    /// `CL_FP_FMA`.
    /// Provided by OpenCL 1.0.
    pub const FMA: Self = Self(32);
    /// `CL_FP_SOFT_FLOAT`.
    /// Provided by OpenCL 1.1.
    pub const SOFT_FLOAT: Self = Self(64);
    /// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`.
    /// Provided by OpenCL 1.2.
    pub const CORRECTLY_ROUNDED_DIVIDE_SQRT: Self = Self(128);
}
impl private::Named for FpConfig {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_FP_",
        members: &[
            ("CL_FP_DENORM", 1),
            ("CL_FP_INF_NAN", 2),
            ("CL_FP_ROUND_TO_NEAREST", 4),
            ("CL_FP_ROUND_TO_ZERO", 8),
            ("CL_FP_ROUND_TO_INF", 16),
            ("CL_FP_FMA", 32),
            ("CL_FP_SOFT_FLOAT", 64),
            ("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", 128),
        ],
    };
}
private::flags_methods!(FpConfig, u64);

/// A set of `cl_device_exec_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExecutionCapabilities(u64);
impl ExecutionCapabilities {
    /// `CL_EXEC_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const KERNEL: Self = Self(1);
    /// `CL_EXEC_NATIVE_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const NATIVE_KERNEL: Self = Self(2);
}
impl private::Named for ExecutionCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_EXEC_",
        members: &[("CL_EXEC_KERNEL", 1), ("CL_EXEC_NATIVE_KERNEL", 2)],
    };
}
private::flags_methods!(ExecutionCapabilities, u64);

/// A set of `cl_command_queue_properties` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QueueProperties(u64);
impl QueueProperties {
    /// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`.
    /// Provided by `cl_intel_exec_by_local_thread`.
    pub const THREAD_LOCAL_EXEC_ENABLE_INTEL: Self = Self(0x80000000);
    /// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`.
    /// Provided by `cl_intel_queue_no_sync_operations`.
    pub const NO_SYNC_OPERATIONS_INTEL: Self = Self(0x20000000);
    /// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`.
    /// Provided by OpenCL 1.0.
    pub const OUT_OF_ORDER_EXEC_MODE_ENABLE: Self = Self(1);
    /// `CL_QUEUE_PROFILING_ENABLE`.
    /// Provided by OpenCL 1.0.
    pub const PROFILING_ENABLE: Self = Self(2);
    /// `CL_QUEUE_ON_DEVICE`.
    /// Provided by OpenCL 2.0.
    pub const ON_DEVICE: Self = Self(4);
    /// `CL_QUEUE_ON_DEVICE_DEFAULT`.
    /// Provided by OpenCL 2.0.
    pub const ON_DEVICE_DEFAULT: Self = Self(8);
    /// `CL_QUEUE_RESERVED_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED_QCOM: Self = Self(0x40000000);
}
impl private::Named for QueueProperties {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_QUEUE_",
        members: &[
            ("CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL", 0x80000000),
            ("CL_QUEUE_NO_SYNC_OPERATIONS_INTEL", 0x20000000),
            ("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", 1),
            ("CL_QUEUE_PROFILING_ENABLE", 2),
            ("CL_QUEUE_ON_DEVICE", 4),
            ("CL_QUEUE_ON_DEVICE_DEFAULT", 8),
            ("CL_QUEUE_RESERVED_QCOM", 0x40000000),
        ],
    };
}
private::flags_methods!(QueueProperties, u64);

/// A set of `cl_device_affinity_domain` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffinityDomain(u64);
impl AffinityDomain {
    /// `CL_DEVICE_AFFINITY_DOMAIN_NUMA`.
    /// Provided by OpenCL 1.2.
    pub const NUMA: Self = Self(1);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L4_CACHE: Self = Self(2);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L3_CACHE: Self = Self(4);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L2_CACHE: Self = Self(8);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L1_CACHE: Self = Self(16);
    /// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`.
    /// Provided by OpenCL 1.2.
    pub const NEXT_PARTITIONABLE: Self = Self(32);
}
impl private::Named for AffinityDomain {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_AFFINITY_DOMAIN_",
        members: &[
            ("CL_DEVICE_AFFINITY_DOMAIN_NUMA", 1),
            ("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", 2),
            ("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", 4),
            ("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", 8),
            ("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", 16),
            ("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", 32),
        ],
    };
}
private::flags_methods!(AffinityDomain, u64);

/// A set of `cl_device_svm_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilities(u64);
impl SvmCapabilities {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`.
    /// Provided by OpenCL 2.0.
    pub const COARSE_GRAIN_BUFFER: Self = Self(1);
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER`.
    /// Provided by OpenCL 2.0.
    pub const FINE_GRAIN_BUFFER: Self = Self(2);
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`.
    /// Provided by OpenCL 2.0.
    pub const FINE_GRAIN_SYSTEM: Self = Self(4);
    /// `CL_DEVICE_SVM_ATOMICS`.
    /// Provided by OpenCL 2.0.
    pub const ATOMICS: Self = Self(8);
}
impl private::Named for SvmCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SVM_",
        members: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", 4),
            ("CL_DEVICE_SVM_ATOMICS", 8),
        ],
    };
}
private::flags_methods!(SvmCapabilities, u64);

/// A set of `cl_device_atomic_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AtomicCapabilities(u64);
impl AtomicCapabilities {
    /// `CL_DEVICE_ATOMIC_ORDER_RELAXED`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_RELAXED: Self = Self(1);
    /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_ACQ_REL: Self = Self(2);
    /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_SEQ_CST: Self = Self(4);
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_WORK_ITEM: Self = Self(8);
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_WORK_GROUP: Self = Self(16);
    /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_DEVICE: Self = Self(32);
    /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_ALL_DEVICES: Self = Self(64);
}
impl private::Named for AtomicCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_ATOMIC_",
        members: &[
            ("CL_DEVICE_ATOMIC_ORDER_RELAXED", 1),
            ("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", 2),
            ("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", 4),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", 8),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", 16),
            ("CL_DEVICE_ATOMIC_SCOPE_DEVICE", 32),
            ("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", 64),
        ],
    };
}
private::flags_methods!(AtomicCapabilities, u64);

/// A set of `cl_device_device_enqueue_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeviceEnqueueCapabilities(u64);
impl DeviceEnqueueCapabilities {
    /// `CL_DEVICE_QUEUE_SUPPORTED`.
    /// Provided by OpenCL 3.0.
    pub const SUPPORTED: Self = Self(1);
    /// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`.
    /// Provided by OpenCL 3.0.
    pub const REPLACEABLE_DEFAULT: Self = Self(2);
}
impl private::Named for DeviceEnqueueCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_QUEUE_",
        members: &[
            ("CL_DEVICE_QUEUE_SUPPORTED", 1),
            ("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", 2),
        ],
    };
}
private::flags_methods!(DeviceEnqueueCapabilities, u64);

/// A set of `cl_device_integer_dot_product_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DotProductCapabilities(u64);
impl DotProductCapabilities {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`.
    /// Provided by OpenCL 3.1.
    pub const INPUT_4x8BIT: Self = Self(2);
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`.
    /// Provided by OpenCL 3.1.
    pub const INPUT_4x8BIT_PACKED: Self = Self(1);
}
impl private::Named for DotProductCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_INTEGER_DOT_PRODUCT_",
        members: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT", 2),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED", 1),
        ],
    };
}
private::flags_methods!(DotProductCapabilities, u64);

/// A set of `cl_device_integer_dot_product_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DotProductCapabilitiesKhr(u64);
impl DotProductCapabilitiesKhr {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`.
    /// Provided by `cl_khr_integer_dot_product`.
    pub const INPUT_4x8BIT_KHR: Self = Self(2);
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`.
    /// Provided by `cl_khr_integer_dot_product`.
    pub const INPUT_4x8BIT_PACKED_KHR: Self = Self(1);
}
impl private::Named for DotProductCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_INTEGER_DOT_PRODUCT_",
        members: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR", 2),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR", 1),
        ],
    };
}
private::flags_methods!(DotProductCapabilitiesKhr, u64);

/// A set of `cl_device_kernel_clock_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KernelClockCapabilitiesKhr(u64);
impl KernelClockCapabilitiesKhr {
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_DEVICE_KHR: Self = Self(1);
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_WORK_GROUP_KHR: Self = Self(2);
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_SUB_GROUP_KHR: Self = Self(4);
}
impl private::Named for KernelClockCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_KERNEL_CLOCK_",
        members: &[
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR", 1),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR", 2),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR", 4),
        ],
    };
}
private::flags_methods!(KernelClockCapabilitiesKhr, u64);

/// A set of `cl_platform_command_buffer_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlatformCommandBufferCapabilitiesKhr(u64);
impl PlatformCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const UNIVERSAL_SYNC_KHR: Self = Self(1);
    /// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const REMAP_QUEUES_KHR: Self = Self(2);
    /// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const AUTOMATIC_REMAP_KHR: Self = Self(4);
}
impl private::Named for PlatformCommandBufferCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_COMMAND_BUFFER_PLATFORM_",
        members: &[
            ("CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR", 1),
            ("CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR", 2),
            ("CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR", 4),
        ],
    };
}
private::flags_methods!(PlatformCommandBufferCapabilitiesKhr, u64);

/// A set of `cl_device_command_buffer_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CommandBufferCapabilitiesKhr(u64);
impl CommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`.
    /// Provided by `cl_khr_command_buffer` (experimental).
    pub const KERNEL_PRINTF_KHR: Self = Self(1);
    /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`.
    /// Provided by `cl_khr_command_buffer` (experimental).
    pub const DEVICE_SIDE_ENQUEUE_KHR: Self = Self(2);
    /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const MULTIPLE_QUEUE_KHR: Self = Self(16);
    /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const SIMULTANEOUS_USE_KHR: Self = Self(4);
}
impl private::Named for CommandBufferCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_COMMAND_BUFFER_CAPABILITY_",
        members: &[
            ("CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR", 1),
            ("CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR", 2),
            ("CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR", 16),
            ("CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR", 4),
        ],
    };
}
private::flags_methods!(CommandBufferCapabilitiesKhr, u64);

/// A set of `cl_mutable_dispatch_fields_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MutableDispatchFieldsKhr(u64);
impl MutableDispatchFieldsKhr {
    /// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const GLOBAL_OFFSET_KHR: Self = Self(1);
    /// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const GLOBAL_SIZE_KHR: Self = Self(2);
    /// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const LOCAL_SIZE_KHR: Self = Self(4);
    /// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const ARGUMENTS_KHR: Self = Self(8);
    /// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const EXEC_INFO_KHR: Self = Self(16);
}
impl private::Named for MutableDispatchFieldsKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_MUTABLE_DISPATCH_",
        members: &[
            ("CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR", 1),
            ("CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR", 2),
            ("CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR", 4),
            ("CL_MUTABLE_DISPATCH_ARGUMENTS_KHR", 8),
            ("CL_MUTABLE_DISPATCH_EXEC_INFO_KHR", 16),
        ],
    };
}
private::flags_methods!(MutableDispatchFieldsKhr, u64);

/// A set of `cl_svm_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilitiesKhr(u64);
impl SvmCapabilitiesKhr {
    /// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SINGLE_ADDRESS_SPACE_KHR: Self = Self(1);
    /// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SYSTEM_ALLOCATED_KHR: Self = Self(2);
    /// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_OWNED_KHR: Self = Self(4);
    /// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_UNASSOCIATED_KHR: Self = Self(8);
    /// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONTEXT_ACCESS_KHR: Self = Self(16);
    /// `CL_SVM_CAPABILITY_HOST_OWNED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_OWNED_KHR: Self = Self(32);
    /// `CL_SVM_CAPABILITY_HOST_READ_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_READ_KHR: Self = Self(64);
    /// `CL_SVM_CAPABILITY_HOST_WRITE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_WRITE_KHR: Self = Self(128);
    /// `CL_SVM_CAPABILITY_HOST_MAP_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_MAP_KHR: Self = Self(0x0100);
    /// `CL_SVM_CAPABILITY_DEVICE_READ_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_READ_KHR: Self = Self(0x0200);
    /// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_WRITE_KHR: Self = Self(0x0400);
    /// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_ATOMIC_ACCESS_KHR: Self = Self(0x0800);
    /// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONCURRENT_ACCESS_KHR: Self = Self(0x1000);
    /// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONCURRENT_ATOMIC_ACCESS_KHR: Self = Self(0x2000);
    /// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const INDIRECT_ACCESS_KHR: Self = Self(0x4000);
    /// `CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: Self = Self(0x0F19);
    /// `CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: Self = Self(0x1FD9);
    /// `CL_SVM_TYPE_MACRO_DEVICE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_DEVICE_KHR: Self = Self(0x4E05);
    /// `CL_SVM_TYPE_MACRO_HOST_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_HOST_KHR: Self = Self(0x46F9);
    /// `CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: Self = Self(0x46C1);
    /// `CL_SVM_TYPE_MACRO_SYSTEM_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_SYSTEM_KHR: Self = Self(0x7FDB);
}
impl private::Named for SvmCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_SVM_CAPABILITY_",
        members: &[
            ("CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR", 1),
            ("CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR", 2),
            ("CL_SVM_CAPABILITY_DEVICE_OWNED_KHR", 4),
            ("CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR", 8),
            ("CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR", 16),
            ("CL_SVM_CAPABILITY_HOST_OWNED_KHR", 32),
            ("CL_SVM_CAPABILITY_HOST_READ_KHR", 64),
            ("CL_SVM_CAPABILITY_HOST_WRITE_KHR", 128),
            ("CL_SVM_CAPABILITY_HOST_MAP_KHR", 0x0100),
            ("CL_SVM_CAPABILITY_DEVICE_READ_KHR", 0x0200),
            ("CL_SVM_CAPABILITY_DEVICE_WRITE_KHR", 0x0400),
            ("CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR", 0x0800),
            ("CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR", 0x1000),
            ("CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR", 0x2000),
            ("CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR", 0x4000),
            ("CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR", 0x0F19),
            ("CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR", 0x1FD9),
            ("CL_SVM_TYPE_MACRO_DEVICE_KHR", 0x4E05),
            ("CL_SVM_TYPE_MACRO_HOST_KHR", 0x46F9),
            ("CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR", 0x46C1),
            ("CL_SVM_TYPE_MACRO_SYSTEM_KHR", 0x7FDB),
        ],
    };
}
private::flags_methods!(SvmCapabilitiesKhr, u64);

/// A set of `cl_device_terminate_capability_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TerminateCapabilityKhr(u64);
impl TerminateCapabilityKhr {
    /// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`.
    /// Provided by `cl_khr_terminate_context`.
    pub const CONTEXT_KHR: Self = Self(1);
}
impl private::Named for TerminateCapabilityKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_TERMINATE_CAPABILITY_",
        members: &[("CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR", 1)],
    };
}
private::flags_methods!(TerminateCapabilityKhr, u64);

/// A set of `cl_device_fp_atomic_capabilities_ext` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FpAtomicCapabilitiesExt(u64);
impl FpAtomicCapabilitiesExt {
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(1);
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_ADD_EXT: Self = Self(2);
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(4);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(0x10000);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_ADD_EXT: Self = Self(0x20000);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(0x40000);
}
impl private::Named for FpAtomicCapabilitiesExt {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_",
        members: &[
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT", 1),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT", 2),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT", 4),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT", 0x10000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT", 0x20000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT", 0x40000),
        ],
    };
}
private::flags_methods!(FpAtomicCapabilitiesExt, u64);

/// A set of `cl_device_svm_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilitiesArm(u64);
impl SvmCapabilitiesArm {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const COARSE_GRAIN_BUFFER_ARM: Self = Self(1);
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const FINE_GRAIN_BUFFER_ARM: Self = Self(2);
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const FINE_GRAIN_SYSTEM_ARM: Self = Self(4);
    /// `CL_DEVICE_SVM_ATOMICS_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const ATOMICS_ARM: Self = Self(8);
}
impl private::Named for SvmCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SVM_",
        members: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM", 4),
            ("CL_DEVICE_SVM_ATOMICS_ARM", 8),
        ],
    };
}
private::flags_methods!(SvmCapabilitiesArm, u64);

/// A set of `cl_device_scheduling_controls_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SchedulingCapabilitiesArm(u64);
impl SchedulingCapabilitiesArm {
    /// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const KERNEL_BATCHING_ARM: Self = Self(1);
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WORKGROUP_BATCH_SIZE_ARM: Self = Self(2);
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WORKGROUP_BATCH_SIZE_MODIFIER_ARM: Self = Self(4);
    /// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const DEFERRED_FLUSH_ARM: Self = Self(8);
    /// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const REGISTER_ALLOCATION_ARM: Self = Self(16);
    /// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WARP_THROTTLING_ARM: Self = Self(32);
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: Self = Self(64);
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const COMPUTE_UNIT_LIMIT_ARM: Self = Self(128);
}
impl private::Named for SchedulingCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SCHEDULING_",
        members: &[
            ("CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM", 1),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM", 2),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 4),
            ("CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM", 8),
            ("CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM", 16),
            ("CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM", 32),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM", 64),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM", 128),
        ],
    };
}
private::flags_methods!(SchedulingCapabilitiesArm, u64);

/// A set of `cl_device_controlled_termination_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TerminationCapabilitiesArm(u64);
impl TerminationCapabilitiesArm {
    /// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const SUCCESS_ARM: Self = Self(1);
    /// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const FAILURE_ARM: Self = Self(2);
    /// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const QUERY_ARM: Self = Self(4);
}
impl private::Named for TerminationCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_CONTROLLED_TERMINATION_",
        members: &[
            ("CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM", 1),
            ("CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM", 2),
            ("CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM", 4),
        ],
    };
}
private::flags_methods!(TerminationCapabilitiesArm, u64);

/// A set of `cl_device_scheduling_controls_capabilities_img` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SchedulingCapabilitiesImg(u64);
impl SchedulingCapabilitiesImg {
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: Self = Self(1);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: Self = Self(2);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: Self = Self(4);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: Self = Self(8);
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: Self = Self(0x0100);
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: Self = Self(0x0200);
    /// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_EXECUTE_COUNT_IMG: Self = Self(0x0400);
}
impl private::Named for SchedulingCapabilitiesImg {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_",
        members: &[
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG", 1),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG", 2),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG", 4),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG", 8),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG", 0x0100),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG", 0x0200),
            ("CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG", 0x0400),
        ],
    };
}
private::flags_methods!(SchedulingCapabilitiesImg, u64);

/// A set of `cl_mem_alloc_flags_img` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemAllocFlagsImg(u64);
impl MemAllocFlagsImg {
    /// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const RELAX_REQUIREMENTS_IMG: Self = Self(1);
    /// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_WRITE_COMBINE_IMG: Self = Self(2);
    /// `CL_MEM_ALLOC_GPU_CACHED_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_CACHED_IMG: Self = Self(4);
    /// `CL_MEM_ALLOC_CPU_LOCAL_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const CPU_LOCAL_IMG: Self = Self(8);
    /// `CL_MEM_ALLOC_GPU_LOCAL_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_LOCAL_IMG: Self = Self(16);
    /// `CL_MEM_ALLOC_GPU_PRIVATE_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_PRIVATE_IMG: Self = Self(32);
}
impl private::Named for MemAllocFlagsImg {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_MEM_ALLOC_",
        members: &[
            ("CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG", 1),
            ("CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG", 2),
            ("CL_MEM_ALLOC_GPU_CACHED_IMG", 4),
            ("CL_MEM_ALLOC_CPU_LOCAL_IMG", 8),
            ("CL_MEM_ALLOC_GPU_LOCAL_IMG", 16),
            ("CL_MEM_ALLOC_GPU_PRIVATE_IMG", 32),
        ],
    };
}
private::flags_methods!(MemAllocFlagsImg, u64);

/// A set of `cl_command_queue_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QueueCapabilitiesIntel(u64);
impl QueueCapabilitiesIntel {
    /// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const QUEUE_DEFAULT_CAPABILITIES_INTEL: Self = Self(0);
    /// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CREATE_SINGLE_QUEUE_EVENTS_INTEL: Self = Self(1);
    /// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CREATE_CROSS_QUEUE_EVENTS_INTEL: Self = Self(2);
    /// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(4);
    /// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(8);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_INTEL: Self = Self(0x0100);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_RECT_INTEL: Self = Self(0x0200);
    /// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MAP_BUFFER_INTEL: Self = Self(0x0400);
    /// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const FILL_BUFFER_INTEL: Self = Self(0x0800);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_IMAGE_INTEL: Self = Self(0x1000);
    /// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MAP_IMAGE_INTEL: Self = Self(0x2000);
    /// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const FILL_IMAGE_INTEL: Self = Self(0x4000);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_IMAGE_INTEL: Self = Self(0x8000);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_IMAGE_BUFFER_INTEL: Self = Self(0x10000);
    /// `CL_QUEUE_CAPABILITY_MARKER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MARKER_INTEL: Self = Self(0x1000000);
    /// `CL_QUEUE_CAPABILITY_BARRIER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const BARRIER_INTEL: Self = Self(0x2000000);
    /// `CL_QUEUE_CAPABILITY_KERNEL_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const KERNEL_INTEL: Self = Self(0x4000000);
}
impl private::Named for QueueCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_QUEUE_CAPABILITY_",
        members: &[
            ("CL_QUEUE_DEFAULT_CAPABILITIES_INTEL", 0),
            ("CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL", 1),
            ("CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL", 2),
            ("CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL", 4),
            ("CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL", 8),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL", 0x0100),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL", 0x0200),
            ("CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL", 0x0400),
            ("CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL", 0x0800),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL", 0x1000),
            ("CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL", 0x2000),
            ("CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL", 0x4000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL", 0x8000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL", 0x10000),
            ("CL_QUEUE_CAPABILITY_MARKER_INTEL", 0x1000000),
            ("CL_QUEUE_CAPABILITY_BARRIER_INTEL", 0x2000000),
            ("CL_QUEUE_CAPABILITY_KERNEL_INTEL", 0x4000000),
        ],
    };
}
private::flags_methods!(QueueCapabilitiesIntel, u64);

/// A set of `cl_device_unified_shared_memory_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UsmCapabilitiesIntel(u64);
impl UsmCapabilitiesIntel {
    /// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const ACCESS_INTEL: Self = Self(1);
    /// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const ATOMIC_ACCESS_INTEL: Self = Self(2);
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const CONCURRENT_ACCESS_INTEL: Self = Self(4);
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const CONCURRENT_ATOMIC_ACCESS_INTEL: Self = Self(8);
}
impl private::Named for UsmCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_UNIFIED_SHARED_MEMORY_",
        members: &[
            ("CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL", 1),
            ("CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL", 2),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL", 4),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL", 8),
        ],
    };
}
private::flags_methods!(UsmCapabilitiesIntel, u64);

/// A set of `cl_device_feature_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FeatureCapabilitiesIntel(u64);
impl FeatureCapabilitiesIntel {
    /// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`.
    /// Provided by `cl_intel_device_attribute_query`.
    pub const DP4A_INTEL: Self = Self(1);
    /// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`.
    /// Provided by `cl_intel_device_attribute_query`.
    pub const DPAS_INTEL: Self = Self(2);
}
impl private::Named for FeatureCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_FEATURE_FLAG_",
        members: &[
            ("CL_DEVICE_FEATURE_FLAG_DP4A_INTEL", 1),
            ("CL_DEVICE_FEATURE_FLAG_DPAS_INTEL", 2),
        ],
    };
}
private::flags_methods!(FeatureCapabilitiesIntel, u64);

/// A set of `cl_kernel_arg_type_qualifier` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgTypeQualifier(u64);
impl ArgTypeQualifier {
    /// `CL_KERNEL_ARG_TYPE_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0);
    /// `CL_KERNEL_ARG_TYPE_CONST`.
    /// Provided by OpenCL 1.2.
    pub const CONST: Self = Self(1);
    /// `CL_KERNEL_ARG_TYPE_RESTRICT`.
    /// Provided by OpenCL 1.2.
    pub const RESTRICT: Self = Self(2);
    /// `CL_KERNEL_ARG_TYPE_VOLATILE`.
    /// Provided by OpenCL 1.2.
    pub const VOLATILE: Self = Self(4);
    /// `CL_KERNEL_ARG_TYPE_PIPE`.
    /// Provided by OpenCL 2.0.
    pub const PIPE: Self = Self(8);
}
impl private::Named for ArgTypeQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_KERNEL_ARG_TYPE_",
        members: &[
            ("CL_KERNEL_ARG_TYPE_NONE", 0),
            ("CL_KERNEL_ARG_TYPE_CONST", 1),
            ("CL_KERNEL_ARG_TYPE_RESTRICT", 2),
            ("CL_KERNEL_ARG_TYPE_VOLATILE", 4),
            ("CL_KERNEL_ARG_TYPE_PIPE", 8),
        ],
    };
}
private::flags_methods!(ArgTypeQualifier, u64);

/// A `cl_device_mem_cache_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemCacheType(u32);
impl MemCacheType {
    /// `CL_NONE`.
    /// Provided by OpenCL 1.0.
    pub const NONE: Self = Self(0);
    /// `CL_READ_ONLY_CACHE`.
    /// Provided by OpenCL 1.0.
    pub const READ_ONLY_CACHE: Self = Self(1);
    /// `CL_READ_WRITE_CACHE`.
    /// Provided by OpenCL 1.0.
    pub const READ_WRITE_CACHE: Self = Self(2);
}
impl private::Named for MemCacheType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[("CL_NONE", 0), ("CL_READ_ONLY_CACHE", 1), ("CL_READ_WRITE_CACHE", 2)],
    };
}
private::enum_methods!(MemCacheType, u32);

/// A `cl_device_local_mem_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LocalMemType(u32);
impl LocalMemType {
    /// `CL_LOCAL`.
    /// Provided by OpenCL 1.0.
    pub const LOCAL: Self = Self(1);
    /// `CL_GLOBAL`.
    /// Provided by OpenCL 1.0.
    pub const GLOBAL: Self = Self(2);
}
impl private::Named for LocalMemType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[("CL_LOCAL", 1), ("CL_GLOBAL", 2)],
    };
}
private::enum_methods!(LocalMemType, u32);

/// A `cl_device_partition_property`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartitionProperty(isize);
impl PartitionProperty {
    /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`.
    /// Provided by `cl_intel_device_partition_by_names`.
    pub const BY_NAMES_INTEL: Self = Self(0x4052);
    /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`.
    /// Provided by `cl_intel_device_partition_by_names`.
    pub const PARTITION_BY_NAMES_LIST_END_INTEL: Self = Self(-1);
    /// `CL_DEVICE_PARTITION_EQUALLY`.
    /// Provided by OpenCL 1.2.
    pub const EQUALLY: Self = Self(0x1086);
    /// `CL_DEVICE_PARTITION_BY_COUNTS`.
    /// Provided by OpenCL 1.2.
    pub const BY_COUNTS: Self = Self(0x1087);
    /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`.
    /// Provided by OpenCL 1.2.
    pub const BY_COUNTS_LIST_END: Self = Self(0);
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`.
    /// Provided by OpenCL 1.2.
    pub const BY_AFFINITY_DOMAIN: Self = Self(0x1088);
}
impl private::Named for PartitionProperty {
    const NAMES: &'static private::Names = &private::Names {
        number: <isize as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_DEVICE_PARTITION_",
        members: &[
            ("CL_DEVICE_PARTITION_BY_NAMES_INTEL", 0x4052),
            ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", -1),
            ("CL_DEVICE_PARTITION_EQUALLY", 0x1086),
            ("CL_DEVICE_PARTITION_BY_COUNTS", 0x1087),
            ("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", 0),
            ("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", 0x1088),
        ],
    };
}
private::enum_methods!(PartitionProperty, isize);

/// A `cl_device_partition_property_ext`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartitionPropertyExt(u64);
impl PartitionPropertyExt {
    /// `CL_DEVICE_PARTITION_EQUALLY_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const EQUALLY_EXT: Self = Self(0x4050);
    /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_COUNTS_EXT: Self = Self(0x4051);
    /// `CL_DEVICE_PARTITION_BY_NAMES_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_NAMES_EXT: Self = Self(0x4052);
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_AFFINITY_DOMAIN_EXT: Self = Self(0x4053);
    /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L1_CACHE_EXT: Self = Self(1);
    /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L2_CACHE_EXT: Self = Self(2);
    /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L3_CACHE_EXT: Self = Self(3);
    /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L4_CACHE_EXT: Self = Self(4);
    /// `CL_AFFINITY_DOMAIN_NUMA_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_NUMA_EXT: Self = Self(16);
    /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: Self = Self(0x0100);
    /// `CL_PROPERTIES_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PROPERTIES_LIST_END_EXT: Self = Self(0);
    /// `CL_PARTITION_BY_COUNTS_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PARTITION_BY_COUNTS_LIST_END_EXT: Self = Self(0);
    /// `CL_PARTITION_BY_NAMES_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PARTITION_BY_NAMES_LIST_END_EXT: Self = Self(0xFFFFFFFFFFFFFFFF);
}
impl private::Named for PartitionPropertyExt {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_DEVICE_PARTITION_",
        members: &[
            ("CL_DEVICE_PARTITION_EQUALLY_EXT", 0x4050),
            ("CL_DEVICE_PARTITION_BY_COUNTS_EXT", 0x4051),
            ("CL_DEVICE_PARTITION_BY_NAMES_EXT", 0x4052),
            ("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT", 0x4053),
            ("CL_AFFINITY_DOMAIN_L1_CACHE_EXT", 1),
            ("CL_AFFINITY_DOMAIN_L2_CACHE_EXT", 2),
            ("CL_AFFINITY_DOMAIN_L3_CACHE_EXT", 3),
            ("CL_AFFINITY_DOMAIN_L4_CACHE_EXT", 4),
            ("CL_AFFINITY_DOMAIN_NUMA_EXT", 16),
            ("CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT", 0x0100),
            ("CL_PROPERTIES_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_COUNTS_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_NAMES_LIST_END_EXT", 0xFFFFFFFFFFFFFFFF),
        ],
    };
}
private::enum_methods!(PartitionPropertyExt, u64);

/// A `cl_semaphore_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SemaphoreTypeKhr(u32);
impl SemaphoreTypeKhr {
    /// `CL_SEMAPHORE_TYPE_BINARY_KHR`.
    /// Provided by `cl_khr_semaphore`.
    pub const BINARY_KHR: Self = Self(1);
}
impl private::Named for SemaphoreTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_SEMAPHORE_TYPE_",
        members: &[("CL_SEMAPHORE_TYPE_BINARY_KHR", 1)],
    };
}
private::enum_methods!(SemaphoreTypeKhr, u32);

/// A `cl_external_semaphore_handle_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SemaphoreHandleTypeKhr(u32);
impl SemaphoreHandleTypeKhr {
    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`.
    /// Provided by `cl_khr_external_semaphore_dx_fence` (experimental).
    pub const D3D12_FENCE_KHR: Self = Self(0x2059);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`.
    /// Provided by `cl_khr_external_semaphore_opaque_fd`.
    pub const OPAQUE_FD_KHR: Self = Self(0x2055);
    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`.
    /// Provided by `cl_khr_external_semaphore_sync_fd`.
    pub const SYNC_FD_KHR: Self = Self(0x2058);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_KHR: Self = Self(0x2056);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(0x2057);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(0x2068);
}
impl private::Named for SemaphoreHandleTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_SEMAPHORE_HANDLE_",
        members: &[
            ("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR", 0x2059),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR", 0x2055),
            ("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR", 0x2058),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR", 0x2056),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2057),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2068),
        ],
    };
}
private::enum_methods!(SemaphoreHandleTypeKhr, u32);

/// A `cl_external_memory_handle_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExternalMemoryHandleTypeKhr(u32);
impl ExternalMemoryHandleTypeKhr {
    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`.
    /// Provided by `cl_khr_external_memory_android_hardware_buffer` (experimental).
    pub const ANDROID_HARDWARE_BUFFER_KHR: Self = Self(0x2070);
    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`.
    /// Provided by `cl_khr_external_memory_dma_buf`.
    pub const DMA_BUF_KHR: Self = Self(0x2067);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`.
    /// Provided by `cl_khr_external_memory_opaque_fd`.
    pub const OPAQUE_FD_KHR: Self = Self(0x2060);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_KHR: Self = Self(0x2061);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(0x2062);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(0x2069);
}
impl private::Named for ExternalMemoryHandleTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_EXTERNAL_MEMORY_HANDLE_",
        members: &[
            ("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR", 0x2070),
            ("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR", 0x2067),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR", 0x2060),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR", 0x2061),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2062),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2069),
        ],
    };
}
private::enum_methods!(ExternalMemoryHandleTypeKhr, u32);

/// A `cl_build_status`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BuildStatus(i32);
impl BuildStatus {
    /// `CL_BUILD_SUCCESS`.
    /// Provided by OpenCL 1.0.
    pub const SUCCESS: Self = Self(0);
    /// `CL_BUILD_NONE`.
    /// Provided by OpenCL 1.0.
    pub const NONE: Self = Self(-1);
    /// `CL_BUILD_ERROR`.
    /// Provided by OpenCL 1.0.
    pub const ERROR: Self = Self(-2);
    /// `CL_BUILD_IN_PROGRESS`.
    /// Provided by OpenCL 1.0.
    pub const IN_PROGRESS: Self = Self(-3);
}
impl private::Named for BuildStatus {
    const NAMES: &'static private::Names = &private::Names {
        number: <i32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_BUILD_",
        members: &[
            ("CL_BUILD_SUCCESS", 0),
            ("CL_BUILD_NONE", -1),
            ("CL_BUILD_ERROR", -2),
            ("CL_BUILD_IN_PROGRESS", -3),
        ],
    };
}
private::enum_methods!(BuildStatus, i32);

/// A `cl_program_binary_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BinaryType(u32);
impl BinaryType {
    /// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`.
    /// Provided by `cl_khr_spir`.
    pub const INTERMEDIATE: Self = Self(0x40E1);
    /// `CL_PROGRAM_BINARY_TYPE_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0);
    /// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`.
    /// Provided by OpenCL 1.2.
    pub const COMPILED_OBJECT: Self = Self(1);
    /// `CL_PROGRAM_BINARY_TYPE_LIBRARY`.
    /// Provided by OpenCL 1.2.
    pub const LIBRARY: Self = Self(2);
    /// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE`.
    /// Provided by OpenCL 1.2.
    pub const EXECUTABLE: Self = Self(4);
}
impl private::Named for BinaryType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_PROGRAM_BINARY_TYPE_",
        members: &[
            ("CL_PROGRAM_BINARY_TYPE_INTERMEDIATE", 0x40E1),
            ("CL_PROGRAM_BINARY_TYPE_NONE", 0),
            ("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", 1),
            ("CL_PROGRAM_BINARY_TYPE_LIBRARY", 2),
            ("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", 4),
        ],
    };
}
private::enum_methods!(BinaryType, u32);

/// A `cl_kernel_arg_address_qualifier`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgAddressQualifier(u32);
impl ArgAddressQualifier {
    /// `CL_KERNEL_ARG_ADDRESS_GLOBAL`.
    /// Provided by OpenCL 1.2.
    pub const GLOBAL: Self = Self(0x119B);
    /// `CL_KERNEL_ARG_ADDRESS_LOCAL`.
    /// Provided by OpenCL 1.2.
    pub const LOCAL: Self = Self(0x119C);
    /// `CL_KERNEL_ARG_ADDRESS_CONSTANT`.
    /// Provided by OpenCL 1.2.
    pub const CONSTANT: Self = Self(0x119D);
    /// `CL_KERNEL_ARG_ADDRESS_PRIVATE`.
    /// Provided by OpenCL 1.2.
    pub const PRIVATE: Self = Self(0x119E);
}
impl private::Named for ArgAddressQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_KERNEL_ARG_ADDRESS_",
        members: &[
            ("CL_KERNEL_ARG_ADDRESS_GLOBAL", 0x119B),
            ("CL_KERNEL_ARG_ADDRESS_LOCAL", 0x119C),
            ("CL_KERNEL_ARG_ADDRESS_CONSTANT", 0x119D),
            ("CL_KERNEL_ARG_ADDRESS_PRIVATE", 0x119E),
        ],
    };
}
private::enum_methods!(ArgAddressQualifier, u32);

/// A `cl_kernel_arg_access_qualifier`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgAccessQualifier(u32);
impl ArgAccessQualifier {
    /// `CL_KERNEL_ARG_ACCESS_READ_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const READ_ONLY: Self = Self(0x11A0);
    /// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const WRITE_ONLY: Self = Self(0x11A1);
    /// `CL_KERNEL_ARG_ACCESS_READ_WRITE`.
    /// Provided by OpenCL 1.2.
    pub const READ_WRITE: Self = Self(0x11A2);
    /// `CL_KERNEL_ARG_ACCESS_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0x11A3);
}
impl private::Named for ArgAccessQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_KERNEL_ARG_ACCESS_",
        members: &[
            ("CL_KERNEL_ARG_ACCESS_READ_ONLY", 0x11A0),
            ("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", 0x11A1),
            ("CL_KERNEL_ARG_ACCESS_READ_WRITE", 0x11A2),
            ("CL_KERNEL_ARG_ACCESS_NONE", 0x11A3),
        ],
    };
}
private::enum_methods!(ArgAccessQualifier, u32);
