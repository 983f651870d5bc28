// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetDeviceInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetDeviceInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// CPU, GPU, accelerator or custom; a simulator may claim several. `CL_DEVICE_TYPE`.
/// Provided by OpenCL 1.0.
pub const TYPE: Query<Scope, super::DeviceType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_TYPE",
                id: 0x1000,
                shape: Shape::One(<super::DeviceType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_VENDOR_ID`.
/// Provided by OpenCL 1.0.
pub const VENDOR_ID: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_VENDOR_ID",
                id: 0x1001,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// How many work-groups can run at once, roughly. `CL_DEVICE_MAX_COMPUTE_UNITS`.
/// Provided by OpenCL 1.0.
pub const MAX_COMPUTE_UNITS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_COMPUTE_UNITS",
                id: 0x1002,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`.
/// Provided by OpenCL 1.0.
pub const MAX_WORK_ITEM_DIMENSIONS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
                id: 0x1003,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Most work-items in a work-group; a kernel may allow fewer. `CL_DEVICE_MAX_WORK_GROUP_SIZE`.
/// Provided by OpenCL 1.0.
pub const MAX_WORK_GROUP_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WORK_GROUP_SIZE",
                id: 0x1004,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Most work-items along each dimension of a work-group. `CL_DEVICE_MAX_WORK_ITEM_SIZES`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 3.1.
pub const MAX_WORK_ITEM_SIZES: Query<Scope, Vec<usize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WORK_ITEM_SIZES",
                id: 0x1005,
                shape: Shape::List(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// Most work-items along each dimension of a work-group. `CL_DEVICE_MAX_WORK_GROUP_SIZES`.
/// Provided by OpenCL 3.1.
pub const MAX_WORK_GROUP_SIZES: Query<Scope, Vec<usize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WORK_GROUP_SIZES",
                id: 0x1005,
                shape: Shape::List(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_CHAR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
                id: 0x1006,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_SHORT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
                id: 0x1007,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_INT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
                id: 0x1008,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_LONG: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
                id: 0x1009,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_FLOAT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
                id: 0x100A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_VECTOR_WIDTH_DOUBLE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
                id: 0x100B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, in MHz.
/// Provided by OpenCL 1.0.
pub const MAX_CLOCK_FREQUENCY: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_CLOCK_FREQUENCY",
                id: 0x100C,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("MHz"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The width of a pointer on the device. `CL_DEVICE_ADDRESS_BITS`, in bits.
/// Provided by OpenCL 1.0.
pub const ADDRESS_BITS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ADDRESS_BITS",
                id: 0x100D,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bits"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_READ_IMAGE_ARGS`.
/// Provided by OpenCL 1.0.
pub const MAX_READ_IMAGE_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_READ_IMAGE_ARGS",
                id: 0x100E,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`.
/// Provided by OpenCL 1.0.
pub const MAX_WRITE_IMAGE_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
                id: 0x100F,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The largest single buffer. `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const MAX_MEM_ALLOC_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
                id: 0x1010,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, in pixels.
/// Provided by OpenCL 1.0.
pub const IMAGE2D_MAX_WIDTH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE2D_MAX_WIDTH",
                id: 0x1011,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, in pixels.
/// Provided by OpenCL 1.0.
pub const IMAGE2D_MAX_HEIGHT: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
                id: 0x1012,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, in pixels.
/// Provided by OpenCL 1.0.
pub const IMAGE3D_MAX_WIDTH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE3D_MAX_WIDTH",
                id: 0x1013,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, in pixels.
/// Provided by OpenCL 1.0.
pub const IMAGE3D_MAX_HEIGHT: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
                id: 0x1014,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, in pixels.
/// Provided by OpenCL 1.0.
pub const IMAGE3D_MAX_DEPTH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE3D_MAX_DEPTH",
                id: 0x1015,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_SUPPORT`.
/// Provided by OpenCL 1.0.
pub const IMAGE_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_SUPPORT",
                id: 0x1016,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The most that a kernel's arguments may add up to. `CL_DEVICE_MAX_PARAMETER_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const MAX_PARAMETER_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_PARAMETER_SIZE",
                id: 0x1017,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_SAMPLERS`.
/// Provided by OpenCL 1.0.
pub const MAX_SAMPLERS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_SAMPLERS",
                id: 0x1018,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The alignment that a sub-buffer's offset needs. `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, in bits.
/// Provided by OpenCL 1.0.
pub const MEM_BASE_ADDR_ALIGN: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
                id: 0x1019,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bits"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 1.2.
pub const MIN_DATA_TYPE_ALIGN_SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
                id: 0x101A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SINGLE_FP_CONFIG`.
/// Provided by OpenCL 1.0.
pub const SINGLE_FP_CONFIG: Query<Scope, super::FpConfig> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SINGLE_FP_CONFIG",
                id: 0x101B,
                shape: Shape::One(<super::FpConfig as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`.
/// Provided by OpenCL 1.0.
pub const GLOBAL_MEM_CACHE_TYPE: Query<Scope, super::MemCacheType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE",
                id: 0x101C,
                shape: Shape::One(<super::MemCacheType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const GLOBAL_MEM_CACHELINE_SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
                id: 0x101D,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const GLOBAL_MEM_CACHE_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
                id: 0x101E,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// All the device's memory, used or not. `CL_DEVICE_GLOBAL_MEM_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const GLOBAL_MEM_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_SIZE",
                id: 0x101F,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const MAX_CONSTANT_BUFFER_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
                id: 0x1020,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_CONSTANT_ARGS`.
/// Provided by OpenCL 1.0.
pub const MAX_CONSTANT_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_CONSTANT_ARGS",
                id: 0x1021,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LOCAL_MEM_TYPE`.
/// Provided by OpenCL 1.0.
pub const LOCAL_MEM_TYPE: Query<Scope, super::LocalMemType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LOCAL_MEM_TYPE",
                id: 0x1022,
                shape: Shape::One(<super::LocalMemType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The memory that a work-group shares. `CL_DEVICE_LOCAL_MEM_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const LOCAL_MEM_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LOCAL_MEM_SIZE",
                id: 0x1023,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`.
/// Provided by OpenCL 1.0.
pub const ERROR_CORRECTION_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
                id: 0x1024,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, in ns.
/// Provided by OpenCL 1.0.
pub const PROFILING_TIMER_RESOLUTION: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
                id: 0x1025,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_ENDIAN_LITTLE`.
/// Provided by OpenCL 1.0.
pub const ENDIAN_LITTLE: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ENDIAN_LITTLE",
                id: 0x1026,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Whether the device takes commands now. `CL_DEVICE_AVAILABLE`.
/// Provided by OpenCL 1.0.
pub const AVAILABLE: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AVAILABLE",
                id: 0x1027,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Whether programs can be built from source. `CL_DEVICE_COMPILER_AVAILABLE`.
/// Provided by OpenCL 1.0.
pub const COMPILER_AVAILABLE: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMPILER_AVAILABLE",
                id: 0x1028,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_EXECUTION_CAPABILITIES`.
/// Provided by OpenCL 1.0.
pub const EXECUTION_CAPABILITIES: Query<Scope, super::ExecutionCapabilities> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXECUTION_CAPABILITIES",
                id: 0x1029,
                shape: Shape::One(<super::ExecutionCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_PROPERTIES`.
/// Provided by OpenCL 1.0.
/// Deprecated since OpenCL 2.0.
pub const QUEUE_PROPERTIES: Query<Scope, super::QueueProperties> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_PROPERTIES",
                id: 0x102A,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`.
/// Provided by OpenCL 2.0.
pub const QUEUE_ON_HOST_PROPERTIES: Query<Scope, super::QueueProperties> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
                id: 0x102A,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NAME`.
/// Provided by OpenCL 1.0.
pub const NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NAME",
                id: 0x102B,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_DEVICE_VENDOR`.
/// Provided by OpenCL 1.0.
pub const VENDOR: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_VENDOR",
                id: 0x102C,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// Free text; some drivers keep it the same across releases. `CL_DRIVER_VERSION`.
/// Provided by OpenCL 1.0.
pub const DRIVER_VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DRIVER_VERSION",
                id: 0x102D,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_DEVICE_PROFILE`.
/// Provided by OpenCL 1.0.
pub const PROFILE: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PROFILE",
                id: 0x102E,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `OpenCL`, the API version, and whatever the vendor adds. `CL_DEVICE_VERSION`.
/// Provided by OpenCL 1.0.
pub const VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_VERSION",
                id: 0x102F,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_DEVICE_EXTENSIONS`.
/// Provided by OpenCL 1.0.
pub const EXTENSIONS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXTENSIONS",
                id: 0x1030,
                shape: Shape::Words,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::words,
        )
    }
};

/// `CL_DEVICE_PLATFORM`.
/// Provided by OpenCL 1.0.
pub const PLATFORM: Query<Scope, crate::sys::cl_platform_id> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PLATFORM",
                id: 0x1031,
                shape: Shape::One(<crate::sys::cl_platform_id as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Empty where the device has no `double`. `CL_DEVICE_DOUBLE_FP_CONFIG`.
/// Provided by OpenCL 1.2 or `cl_khr_fp64`.
pub const DOUBLE_FP_CONFIG: Query<Scope, super::FpConfig> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_DOUBLE_FP_CONFIG",
                id: 0x1032,
                shape: Shape::One(<super::FpConfig as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                extensions: &[("cl_khr_fp64", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_HALF_FP_CONFIG`.
/// Provided by `cl_khr_fp16`.
pub const HALF_FP_CONFIG: Query<Scope, super::FpConfig> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_HALF_FP_CONFIG",
                id: 0x1033,
                shape: Shape::One(<super::FpConfig as Fixed>::ELEMENT),
                extensions: &[("cl_khr_fp16", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`.
/// Provided by OpenCL 1.1.
pub const PREFERRED_VECTOR_WIDTH_HALF: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
                id: 0x1034,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Whether the device and the host share their memory. `CL_DEVICE_HOST_UNIFIED_MEMORY`.
/// Provided by OpenCL 1.1.
pub const HOST_UNIFIED_MEMORY: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_HOST_UNIFIED_MEMORY",
                id: 0x1035,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_CHAR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
                id: 0x1036,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_SHORT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
                id: 0x1037,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_INT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
                id: 0x1038,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_LONG: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
                id: 0x1039,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_FLOAT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
                id: 0x103A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_DOUBLE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
                id: 0x103B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`.
/// Provided by OpenCL 1.1.
pub const NATIVE_VECTOR_WIDTH_HALF: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
                id: 0x103C,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The highest fully backward-compatible language version: often 1.2 on a 3.0 device. `CL_DEVICE_OPENCL_C_VERSION`.
/// Provided by OpenCL 1.1.
/// Deprecated since OpenCL 3.0.
pub const OPENCL_C_VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_OPENCL_C_VERSION",
                id: 0x103D,
                shape: Shape::Text,
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_DEVICE_LINKER_AVAILABLE`.
/// Provided by OpenCL 1.2.
pub const LINKER_AVAILABLE: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LINKER_AVAILABLE",
                id: 0x103E,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_BUILT_IN_KERNELS`.
/// Provided by OpenCL 1.2.
pub const BUILT_IN_KERNELS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_BUILT_IN_KERNELS",
                id: 0x103F,
                shape: Shape::Names,
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::names,
        )
    }
};

/// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, in pixels.
/// Provided by OpenCL 1.2.
pub const IMAGE_MAX_BUFFER_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
                id: 0x1040,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`.
/// Provided by OpenCL 1.2.
pub const IMAGE_MAX_ARRAY_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
                id: 0x1041,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARENT_DEVICE`.
/// Provided by OpenCL 1.2.
pub const PARENT_DEVICE: Query<Scope, crate::sys::cl_device_id> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARENT_DEVICE",
                id: 0x1042,
                shape: Shape::One(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`.
/// Provided by OpenCL 1.2.
pub const PARTITION_MAX_SUB_DEVICES: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
                id: 0x1043,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARTITION_PROPERTIES`.
/// Provided by OpenCL 1.2.
pub const PARTITION_PROPERTIES: Query<Scope, Vec<super::PartitionProperty>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_PROPERTIES",
                id: 0x1044,
                shape: Shape::ZeroTerminated(
                    <super::PartitionProperty as Fixed>::ELEMENT,
                ),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::zero_terminated,
        )
    }
};

/// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`.
/// Provided by OpenCL 1.2.
pub const PARTITION_AFFINITY_DOMAIN: Query<Scope, super::AffinityDomain> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
                id: 0x1045,
                shape: Shape::One(<super::AffinityDomain as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The list that made this sub-device, counts included; empty for a whole device. `CL_DEVICE_PARTITION_TYPE`.
/// Provided by OpenCL 1.2.
pub const PARTITION_TYPE: Query<Scope, Vec<super::PartitionProperty>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_TYPE",
                id: 0x1046,
                shape: Shape::ZeroTerminated(
                    <super::PartitionProperty as Fixed>::ELEMENT,
                ),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::zero_terminated,
        )
    }
};

/// `CL_DEVICE_REFERENCE_COUNT`.
/// Provided by OpenCL 1.2.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_REFERENCE_COUNT",
                id: 0x1047,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`.
/// Provided by OpenCL 1.2.
pub const PREFERRED_INTEROP_USER_SYNC: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
                id: 0x1048,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PRINTF_BUFFER_SIZE`, in bytes.
/// Provided by OpenCL 1.2.
pub const PRINTF_BUFFER_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PRINTF_BUFFER_SIZE",
                id: 0x1049,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, in pixels.
/// Provided by OpenCL 2.0.
pub const IMAGE_PITCH_ALIGNMENT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
                id: 0x104A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                extensions: &[("cl_khr_image2d_from_buffer", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, in pixels.
/// Provided by `cl_khr_image2d_from_buffer`.
pub const IMAGE_PITCH_ALIGNMENT_KHR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
                id: 0x104A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                extensions: &[("cl_khr_image2d_from_buffer", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, in pixels.
/// Provided by OpenCL 2.0.
pub const IMAGE_BASE_ADDRESS_ALIGNMENT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
                id: 0x104B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                extensions: &[("cl_khr_image2d_from_buffer", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, in pixels.
/// Provided by `cl_khr_image2d_from_buffer`.
pub const IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
                id: 0x104B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                extensions: &[("cl_khr_image2d_from_buffer", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`.
/// Provided by OpenCL 2.0.
pub const MAX_READ_WRITE_IMAGE_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
                id: 0x104C,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const MAX_GLOBAL_VARIABLE_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
                id: 0x104D,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`.
/// Provided by OpenCL 2.0.
pub const QUEUE_ON_DEVICE_PROPERTIES: Query<Scope, super::QueueProperties> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
                id: 0x104E,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const QUEUE_ON_DEVICE_PREFERRED_SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
                id: 0x104F,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const QUEUE_ON_DEVICE_MAX_SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
                id: 0x1050,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`.
/// Provided by OpenCL 2.0.
pub const MAX_ON_DEVICE_QUEUES: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
                id: 0x1051,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`.
/// Provided by OpenCL 2.0.
pub const MAX_ON_DEVICE_EVENTS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
                id: 0x1052,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Empty where the device has no shared virtual memory. `CL_DEVICE_SVM_CAPABILITIES`.
/// Provided by OpenCL 2.0.
pub const SVM_CAPABILITIES: Query<Scope, super::SvmCapabilities> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SVM_CAPABILITIES",
                id: 0x1053,
                shape: Shape::One(<super::SvmCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
                id: 0x1054,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_PIPE_ARGS`.
/// Provided by OpenCL 2.0.
pub const MAX_PIPE_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_PIPE_ARGS",
                id: 0x1055,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`.
/// Provided by OpenCL 2.0.
pub const PIPE_MAX_ACTIVE_RESERVATIONS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
                id: 0x1056,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const PIPE_MAX_PACKET_SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
                id: 0x1057,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, in bytes.
/// Provided by OpenCL 2.0.
pub const PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
                id: 0x1058,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, in bytes.
/// Provided by OpenCL 2.0.
pub const PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
                id: 0x1059,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, in bytes.
/// Provided by OpenCL 2.0.
pub const PREFERRED_LOCAL_ATOMIC_ALIGNMENT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
                id: 0x105A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The intermediate languages that the device takes, such as `SPIR-V_1.2`. `CL_DEVICE_IL_VERSION`.
/// Provided by OpenCL 2.1.
pub const IL_VERSION: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IL_VERSION",
                id: 0x105B,
                shape: Shape::Words,
                since: Some(Version::new(2, 1, 0)),
                extensions: &[("cl_khr_il_program", None)],
                .._BASE
            },
            decode::words,
        )
    }
};

/// `CL_DEVICE_IL_VERSION_KHR`.
/// Provided by `cl_khr_il_program`.
pub const IL_VERSION_KHR: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IL_VERSION_KHR",
                id: 0x105B,
                shape: Shape::Words,
                since: Some(Version::new(2, 1, 0)),
                extensions: &[("cl_khr_il_program", None)],
                .._BASE
            },
            decode::words,
        )
    }
};

/// Zero where the device has no subgroups. `CL_DEVICE_MAX_NUM_SUB_GROUPS`.
/// Provided by OpenCL 2.1.
pub const MAX_NUM_SUB_GROUPS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_NUM_SUB_GROUPS",
                id: 0x105C,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`.
/// Provided by OpenCL 2.1.
pub const SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
                id: 0x105D,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUMERIC_VERSION`.
/// Provided by OpenCL 3.0.
pub const NUMERIC_VERSION: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUMERIC_VERSION",
                id: 0x105E,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUMERIC_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const NUMERIC_VERSION_KHR: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUMERIC_VERSION_KHR",
                id: 0x105E,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const OPENCL_C_NUMERIC_VERSION_KHR: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
                id: 0x105F,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION`.
/// Provided by OpenCL 3.0.
pub const EXTENSIONS_WITH_VERSION: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXTENSIONS_WITH_VERSION",
                id: 0x1060,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const EXTENSIONS_WITH_VERSION_KHR: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
                id: 0x1060,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_ILS_WITH_VERSION`.
/// Provided by OpenCL 3.0.
pub const ILS_WITH_VERSION: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ILS_WITH_VERSION",
                id: 0x1061,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_ILS_WITH_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const ILS_WITH_VERSION_KHR: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ILS_WITH_VERSION_KHR",
                id: 0x1061,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`.
/// Provided by OpenCL 3.0.
pub const BUILT_IN_KERNELS_WITH_VERSION: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
                id: 0x1062,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const BUILT_IN_KERNELS_WITH_VERSION_KHR: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
                id: 0x1062,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`.
/// Provided by OpenCL 3.0.
pub const ATOMIC_MEMORY_CAPABILITIES: Query<Scope, super::AtomicCapabilities> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
                id: 0x1063,
                shape: Shape::One(<super::AtomicCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`.
/// Provided by OpenCL 3.0.
pub const ATOMIC_FENCE_CAPABILITIES: Query<Scope, super::AtomicCapabilities> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
                id: 0x1064,
                shape: Shape::One(<super::AtomicCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`.
/// Provided by OpenCL 3.0.
pub const NON_UNIFORM_WORK_GROUP_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
                id: 0x1065,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Every language version that the compiler accepts. `CL_DEVICE_OPENCL_C_ALL_VERSIONS`.
/// Provided by OpenCL 3.0.
pub const OPENCL_C_ALL_VERSIONS: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
                id: 0x1066,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`.
/// Provided by OpenCL 3.0.
pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
                id: 0x1067,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`.
/// Provided by OpenCL 3.0.
pub const WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
                id: 0x1068,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`.
/// Provided by OpenCL 3.0.
pub const GENERIC_ADDRESS_SPACE_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
                id: 0x1069,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_UUID`.
/// Provided by OpenCL 3.1.
pub const UUID: Query<Scope, crate::Uuid> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_UUID",
                id: 0x106A,
                shape: Shape::One(<crate::Uuid as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_UUID_KHR`.
/// Provided by `cl_khr_device_uuid`.
pub const UUID_KHR: Query<Scope, crate::Uuid> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_UUID_KHR",
                id: 0x106A,
                shape: Shape::One(<crate::Uuid as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DRIVER_UUID`.
/// Provided by OpenCL 3.1.
pub const DRIVER_UUID: Query<Scope, crate::Uuid> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DRIVER_UUID",
                id: 0x106B,
                shape: Shape::One(<crate::Uuid as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DRIVER_UUID_KHR`.
/// Provided by `cl_khr_device_uuid`.
pub const DRIVER_UUID_KHR: Query<Scope, crate::Uuid> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DRIVER_UUID_KHR",
                id: 0x106B,
                shape: Shape::One(<crate::Uuid as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LUID_VALID`.
/// Provided by OpenCL 3.1.
pub const LUID_VALID: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LUID_VALID",
                id: 0x106C,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LUID_VALID_KHR`.
/// Provided by `cl_khr_device_uuid`.
pub const LUID_VALID_KHR: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LUID_VALID_KHR",
                id: 0x106C,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// An error unless `LUID_VALID` is true. `CL_DEVICE_LUID`.
/// Provided by OpenCL 3.1.
pub const LUID: Query<Scope, [u8; 8]> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LUID",
                id: 0x106D,
                shape: Shape::Array(<u8 as Fixed>::ELEMENT, 8),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                valid_if: Some(LUID_VALID.__info()),
                .._BASE
            },
            decode::array,
        )
    }
};

/// An error unless `LUID_VALID` is true. `CL_DEVICE_LUID_KHR`.
/// Provided by `cl_khr_device_uuid`.
pub const LUID_KHR: Query<Scope, [u8; 8]> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LUID_KHR",
                id: 0x106D,
                shape: Shape::Array(<u8 as Fixed>::ELEMENT, 8),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                valid_if: Some(LUID_VALID_KHR.__info()),
                .._BASE
            },
            decode::array,
        )
    }
};

/// An error unless `LUID_VALID` is true. `CL_DEVICE_NODE_MASK`.
/// Provided by OpenCL 3.1.
pub const NODE_MASK: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NODE_MASK",
                id: 0x106E,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                valid_if: Some(LUID_VALID.__info()),
                .._BASE
            },
            decode::one,
        )
    }
};

/// An error unless `LUID_VALID` is true. `CL_DEVICE_NODE_MASK_KHR`.
/// Provided by `cl_khr_device_uuid`.
pub const NODE_MASK_KHR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NODE_MASK_KHR",
                id: 0x106E,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_device_uuid", None)],
                valid_if: Some(LUID_VALID_KHR.__info()),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The `__opencl_c_*` macros that the compiler defines. `CL_DEVICE_OPENCL_C_FEATURES`.
/// Provided by OpenCL 3.0.
pub const OPENCL_C_FEATURES: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_OPENCL_C_FEATURES",
                id: 0x106F,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`.
/// Provided by OpenCL 3.0.
pub const DEVICE_ENQUEUE_CAPABILITIES: Query<Scope, super::DeviceEnqueueCapabilities> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
                id: 0x1070,
                shape: Shape::One(<super::DeviceEnqueueCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PIPE_SUPPORT`.
/// Provided by OpenCL 3.0.
pub const PIPE_SUPPORT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PIPE_SUPPORT",
                id: 0x1071,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`.
/// Provided by OpenCL 3.0.
pub const LATEST_CONFORMANCE_VERSION_PASSED: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
                id: 0x1072,
                shape: Shape::Text,
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`.
/// Provided by OpenCL 3.1.
pub const INTEGER_DOT_PRODUCT_CAPABILITIES: Query<
    Scope,
    super::DotProductCapabilities,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
                id: 0x1073,
                shape: Shape::One(<super::DotProductCapabilities as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_integer_dot_product", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`.
/// Provided by `cl_khr_integer_dot_product`.
pub const INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Query<
    Scope,
    super::DotProductCapabilitiesKhr,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
                id: 0x1073,
                shape: Shape::One(<super::DotProductCapabilitiesKhr as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_integer_dot_product", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`.
/// Provided by OpenCL 3.1.
pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: Query<
    Scope,
    crate::DotProductAcceleration,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
                id: 0x1074,
                shape: Shape::One(<crate::DotProductAcceleration as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[
                    ("cl_khr_integer_dot_product", Some(Version::new(2, 0, 0))),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`.
/// Provided by `cl_khr_integer_dot_product`.
pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: Query<
    Scope,
    crate::DotProductAcceleration,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
                id: 0x1074,
                shape: Shape::One(<crate::DotProductAcceleration as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[
                    ("cl_khr_integer_dot_product", Some(Version::new(2, 0, 0))),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`.
/// Provided by OpenCL 3.1.
pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: Query<
    Scope,
    crate::DotProductAcceleration,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
                id: 0x1075,
                shape: Shape::One(<crate::DotProductAcceleration as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[
                    ("cl_khr_integer_dot_product", Some(Version::new(2, 0, 0))),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`.
/// Provided by `cl_khr_integer_dot_product`.
pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: Query<
    Scope,
    crate::DotProductAcceleration,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
                id: 0x1075,
                shape: Shape::One(<crate::DotProductAcceleration as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[
                    ("cl_khr_integer_dot_product", Some(Version::new(2, 0, 0))),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`.
/// Provided by `cl_khr_kernel_clock`.
pub const KERNEL_CLOCK_CAPABILITIES_KHR: Query<
    Scope,
    super::KernelClockCapabilitiesKhr,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
                id: 0x1076,
                shape: Shape::One(<super::KernelClockCapabilitiesKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_kernel_clock", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub const SVM_TYPE_CAPABILITIES_KHR: Query<Scope, Vec<super::SvmCapabilitiesKhr>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
                id: 0x1077,
                shape: Shape::List(<super::SvmCapabilitiesKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_unified_svm", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub const COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: Query<
    Scope,
    super::QueueProperties,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
                id: 0x129A,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                extensions: &[("cl_khr_command_buffer", Some(Version::new(0, 9, 6)))],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub const COMMAND_BUFFER_CAPABILITIES_KHR: Query<
    Scope,
    super::CommandBufferCapabilitiesKhr,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
                id: 0x12A9,
                shape: Shape::One(
                    <super::CommandBufferCapabilitiesKhr as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_khr_command_buffer", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`.
/// Provided by `cl_khr_command_buffer` (experimental).
pub const COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: Query<
    Scope,
    super::QueueProperties,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
                id: 0x12AA,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                extensions: &[("cl_khr_command_buffer", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`.
/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
                id: 0x12AB,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_khr_command_buffer_multi_device", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`.
/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const COMMAND_BUFFER_SYNC_DEVICES_KHR: Query<Scope, Vec<crate::sys::cl_device_id>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
                id: 0x12AC,
                shape: Shape::List(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                extensions: &[("cl_khr_command_buffer_multi_device", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`.
/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const MUTABLE_DISPATCH_CAPABILITIES_KHR: Query<
    Scope,
    super::MutableDispatchFieldsKhr,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
                id: 0x12B0,
                shape: Shape::One(<super::MutableDispatchFieldsKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_command_buffer_mutable_dispatch", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`.
/// Provided by OpenCL 3.1.
pub const SPIRV_EXTENDED_INSTRUCTION_SETS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
                id: 0x12B9,
                shape: Shape::StringPointers,
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::strings,
        )
    }
};

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`.
/// Provided by `cl_khr_spirv_queries`.
pub const SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
                id: 0x12B9,
                shape: Shape::StringPointers,
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::strings,
        )
    }
};

/// `CL_DEVICE_SPIRV_EXTENSIONS`.
/// Provided by OpenCL 3.1.
pub const SPIRV_EXTENSIONS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_EXTENSIONS",
                id: 0x12BA,
                shape: Shape::StringPointers,
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::strings,
        )
    }
};

/// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`.
/// Provided by `cl_khr_spirv_queries`.
pub const SPIRV_EXTENSIONS_KHR: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
                id: 0x12BA,
                shape: Shape::StringPointers,
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::strings,
        )
    }
};

/// `CL_DEVICE_SPIRV_CAPABILITIES`.
/// Provided by OpenCL 3.1.
pub const SPIRV_CAPABILITIES: Query<Scope, Vec<u32>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_CAPABILITIES",
                id: 0x12BB,
                shape: Shape::List(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`.
/// Provided by `cl_khr_spirv_queries`.
pub const SPIRV_CAPABILITIES_KHR: Query<Scope, Vec<u32>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
                id: 0x12BB,
                shape: Shape::List(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 1, 0)),
                extensions: &[("cl_khr_spirv_queries", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`.
/// Provided by `cl_khr_terminate_context`.
pub const TERMINATE_CAPABILITY_KHR: Query<Scope, super::TerminateCapabilityKhr> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_TERMINATE_CAPABILITY_KHR",
                id: 0x2031,
                shape: Shape::One(<super::TerminateCapabilityKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_terminate_context", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`.
/// Provided by `cl_khr_subgroup_named_barrier`.
pub const MAX_NAMED_BARRIER_COUNT_KHR: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
                id: 0x2035,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_khr_subgroup_named_barrier", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SEMAPHORE_TYPES_KHR`.
/// Provided by `cl_khr_semaphore`.
pub const SEMAPHORE_TYPES_KHR: Query<Scope, Vec<super::SemaphoreTypeKhr>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SEMAPHORE_TYPES_KHR",
                id: 0x204C,
                shape: Shape::List(<super::SemaphoreTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_semaphore`.
pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::SemaphoreHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
                id: 0x204D,
                shape: Shape::List(<super::SemaphoreHandleTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_external_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_semaphore`.
pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::SemaphoreHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
                id: 0x204E,
                shape: Shape::List(<super::SemaphoreHandleTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_external_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_memory`.
pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::ExternalMemoryHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
                id: 0x204F,
                shape: Shape::List(
                    <super::ExternalMemoryHandleTypeKhr as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_khr_external_memory", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_memory`.
pub const EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::ExternalMemoryHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
                id: 0x2052,
                shape: Shape::List(
                    <super::ExternalMemoryHandleTypeKhr as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_khr_external_memory", Some(Version::new(0, 9, 3)))],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const COMPUTE_CAPABILITY_MAJOR_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
                id: 0x4000,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const COMPUTE_CAPABILITY_MINOR_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
                id: 0x4001,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const REGISTERS_PER_BLOCK_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
                id: 0x4002,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_WARP_SIZE_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const WARP_SIZE_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_WARP_SIZE_NV",
                id: 0x4003,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GPU_OVERLAP_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const GPU_OVERLAP_NV: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GPU_OVERLAP_NV",
                id: 0x4004,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const KERNEL_EXEC_TIMEOUT_NV: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
                id: 0x4005,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_INTEGRATED_MEMORY_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const INTEGRATED_MEMORY_NV: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_INTEGRATED_MEMORY_NV",
                id: 0x4006,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The number of engines that copy while kernels run. `CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV",
                id: 0x4007,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PCI_BUS_ID_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const PCI_BUS_ID_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PCI_BUS_ID_NV",
                id: 0x4008,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The PCI device number times 8, plus the function. `CL_DEVICE_PCI_SLOT_ID_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const PCI_SLOT_ID_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PCI_SLOT_ID_NV",
                id: 0x4009,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The PCI domain. Older drivers fail this query. `CL_DEVICE_PCI_DOMAIN_ID_NV`.
/// Provided by `cl_nv_device_attribute_query`.
pub const PCI_DOMAIN_ID_NV: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PCI_DOMAIN_ID_NV",
                id: 0x400A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_nv_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const PREFERRED_WORK_GROUP_SIZE_AMD: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
                id: 0x4030,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const MAX_WORK_GROUP_SIZE_AMD: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
                id: 0x4031,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`, in bytes.
/// Provided by `cl_amd_device_attribute_query`.
pub const PREFERRED_CONSTANT_BUFFER_SIZE_AMD: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
                id: 0x4033,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PCIE_ID_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const PCIE_ID_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PCIE_ID_AMD",
                id: 0x4034,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`, in ns.
/// Provided by `cl_amd_device_attribute_query`.
pub const PROFILING_TIMER_OFFSET_AMD: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
                id: 0x4036,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// The PCI address, without its domain, if the device is on PCIe. `CL_DEVICE_TOPOLOGY_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const TOPOLOGY_AMD: Query<Scope, Option<crate::PciAddress>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_TOPOLOGY_AMD",
                id: 0x4037,
                shape: Shape::One(<Option<crate::PciAddress> as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_BOARD_NAME_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const BOARD_NAME_AMD: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_BOARD_NAME_AMD",
                id: 0x4038,
                shape: Shape::Text,
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

/// Free memory in all, and the largest free block. `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`, in KiB.
/// Provided by `cl_amd_device_attribute_query`.
pub const GLOBAL_FREE_MEMORY_AMD: Query<Scope, Vec<usize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD",
                id: 0x4039,
                shape: Shape::List(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                unit: Some("KiB"),
                offer: 2,
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const SIMD_PER_COMPUTE_UNIT_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
                id: 0x4040,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SIMD_WIDTH_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const SIMD_WIDTH_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SIMD_WIDTH_AMD",
                id: 0x4041,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const SIMD_INSTRUCTION_WIDTH_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
                id: 0x4042,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const WAVEFRONT_WIDTH_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_WAVEFRONT_WIDTH_AMD",
                id: 0x4043,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const GLOBAL_MEM_CHANNELS_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
                id: 0x4044,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const GLOBAL_MEM_CHANNEL_BANKS_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
                id: 0x4045,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`, in bytes.
/// Provided by `cl_amd_device_attribute_query`.
pub const GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
                id: 0x4046,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`, in bytes.
/// Provided by `cl_amd_device_attribute_query`.
pub const LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
                id: 0x4047,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const LOCAL_MEM_BANKS_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_LOCAL_MEM_BANKS_AMD",
                id: 0x4048,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const THREAD_TRACE_SUPPORTED_AMD: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
                id: 0x4049,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GFXIP_MAJOR_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const GFXIP_MAJOR_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GFXIP_MAJOR_AMD",
                id: 0x404A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_GFXIP_MINOR_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const GFXIP_MINOR_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_GFXIP_MINOR_AMD",
                id: 0x404B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const AVAILABLE_ASYNC_QUEUES_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
                id: 0x404C,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The number of real-time queues. Older drivers fail this query. `CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const MAX_REAL_TIME_COMPUTE_QUEUES_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD",
                id: 0x404D,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The compute units that real-time queues may reserve. Older drivers fail this query. `CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD`.
/// Provided by `cl_amd_device_attribute_query`.
pub const MAX_REAL_TIME_COMPUTE_UNITS_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD",
                id: 0x404E,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARENT_DEVICE_EXT`.
/// Provided by `cl_ext_device_fission`.
pub const PARENT_DEVICE_EXT: Query<Scope, crate::sys::cl_device_id> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARENT_DEVICE_EXT",
                id: 0x4054,
                shape: Shape::One(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                extensions: &[("cl_ext_device_fission", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARTITION_TYPES_EXT`.
/// Provided by `cl_ext_device_fission`.
pub const PARTITION_TYPES_EXT: Query<Scope, Vec<super::PartitionPropertyExt>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_TYPES_EXT",
                id: 0x4055,
                shape: Shape::ZeroTerminated(
                    <super::PartitionPropertyExt as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_ext_device_fission", None)],
                .._BASE
            },
            decode::zero_terminated,
        )
    }
};

/// `CL_DEVICE_AFFINITY_DOMAINS_EXT`.
/// Provided by `cl_ext_device_fission`.
pub const AFFINITY_DOMAINS_EXT: Query<Scope, Vec<super::PartitionPropertyExt>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AFFINITY_DOMAINS_EXT",
                id: 0x4056,
                shape: Shape::ZeroTerminated(
                    <super::PartitionPropertyExt as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_ext_device_fission", None)],
                .._BASE
            },
            decode::zero_terminated,
        )
    }
};

/// `CL_DEVICE_REFERENCE_COUNT_EXT`.
/// Provided by `cl_ext_device_fission`.
pub const REFERENCE_COUNT_EXT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_REFERENCE_COUNT_EXT",
                id: 0x4057,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_ext_device_fission", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PARTITION_STYLE_EXT`.
/// Provided by `cl_ext_device_fission`.
pub const PARTITION_STYLE_EXT: Query<Scope, Vec<super::PartitionPropertyExt>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PARTITION_STYLE_EXT",
                id: 0x4058,
                shape: Shape::ZeroTerminated(
                    <super::PartitionPropertyExt as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_ext_device_fission", None)],
                .._BASE
            },
            decode::zero_terminated,
        )
    }
};

/// `CL_DEVICE_ME_VERSION_INTEL`.
/// Provided by `cl_intel_advanced_motion_estimation`.
pub const ME_VERSION_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ME_VERSION_INTEL",
                id: 0x407E,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_advanced_motion_estimation", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`, in bytes.
/// Provided by `cl_qcom_ext_host_ptr`.
pub const EXT_MEM_PADDING_IN_BYTES_QCOM: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
                id: 0x40A0,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_qcom_ext_host_ptr", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PAGE_SIZE_QCOM`, in bytes.
/// Provided by `cl_qcom_ext_host_ptr`.
pub const PAGE_SIZE_QCOM: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PAGE_SIZE_QCOM",
                id: 0x40A1,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_qcom_ext_host_ptr", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SVM_CAPABILITIES_ARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub const SVM_CAPABILITIES_ARM: Query<Scope, super::SvmCapabilitiesArm> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SVM_CAPABILITIES_ARM",
                id: 0x40B6,
                shape: Shape::One(<super::SvmCapabilitiesArm as Fixed>::ELEMENT),
                extensions: &[("cl_arm_shared_virtual_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`.
/// Provided by `cl_arm_core_id`.
pub const COMPUTE_UNITS_BITFIELD_ARM: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
                id: 0x40BF,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                extensions: &[("cl_arm_core_id", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`.
/// Provided by `cl_img_mem_properties`.
pub const MEMORY_CAPABILITIES_IMG: Query<Scope, super::MemAllocFlagsImg> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MEMORY_CAPABILITIES_IMG",
                id: 0x40D8,
                shape: Shape::One(<super::MemAllocFlagsImg as Fixed>::ELEMENT),
                extensions: &[("cl_img_mem_properties", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`.
/// Provided by `cl_img_safety_mechanisms`.
pub const WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: Query<
    Scope,
    super::SvmCapabilities,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
                id: 0x40DA,
                shape: Shape::One(<super::SvmCapabilities as Fixed>::ELEMENT),
                extensions: &[("cl_img_safety_mechanisms", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`.
/// Provided by `cl_img_safety_mechanisms`.
pub const WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: Query<
    Scope,
    super::DeviceEnqueueCapabilities,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
                id: 0x40DB,
                shape: Shape::One(<super::DeviceEnqueueCapabilities as Fixed>::ELEMENT),
                extensions: &[("cl_img_safety_mechanisms", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, in bytes.
/// Provided by `cl_img_safety_mechanisms`.
pub const SAFETY_MEM_SIZE_IMG: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
                id: 0x40DC,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                extensions: &[("cl_img_safety_mechanisms", None)],
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SPIR_VERSIONS`.
/// Provided by `cl_khr_spir`.
pub const SPIR_VERSIONS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SPIR_VERSIONS",
                id: 0x40E0,
                shape: Shape::Words,
                extensions: &[("cl_khr_spir", None)],
                .._BASE
            },
            decode::words,
        )
    }
};

/// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`.
/// Provided by `cl_intel_simultaneous_sharing`.
pub const SIMULTANEOUS_INTEROPS_INTEL: Query<Scope, Vec<u32>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
                id: 0x4104,
                shape: Shape::List(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_simultaneous_sharing", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`.
/// Provided by `cl_intel_simultaneous_sharing`.
pub const NUM_SIMULTANEOUS_INTEROPS_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
                id: 0x4105,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_simultaneous_sharing", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`.
/// Provided by `cl_intel_required_subgroup_size`.
pub const SUB_GROUP_SIZES_INTEL: Query<Scope, Vec<usize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
                id: 0x4108,
                shape: Shape::List(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_intel_required_subgroup_size", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_AVC_ME_VERSION_INTEL`.
/// Provided by `cl_intel_device_side_avc_motion_estimation`.
pub const AVC_ME_VERSION_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AVC_ME_VERSION_INTEL",
                id: 0x410B,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_side_avc_motion_estimation", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`.
/// Provided by `cl_intel_device_side_avc_motion_estimation`.
pub const AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
                id: 0x410C,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_side_avc_motion_estimation", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`.
/// Provided by `cl_intel_device_side_avc_motion_estimation`.
pub const AVC_ME_SUPPORTS_PREEMPTION_INTEL: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
                id: 0x410D,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_side_avc_motion_estimation", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PCI_BUS_INFO_KHR`.
/// Provided by `cl_khr_pci_bus_info`.
pub const PCI_BUS_INFO_KHR: Query<Scope, crate::PciAddress> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PCI_BUS_INFO_KHR",
                id: 0x410F,
                shape: Shape::One(<crate::PciAddress as Fixed>::ELEMENT),
                extensions: &[("cl_khr_pci_bus_info", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, in pixels.
/// Provided by `cl_intel_planar_yuv`.
pub const PLANAR_YUV_MAX_WIDTH_INTEL: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
                id: 0x417E,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_intel_planar_yuv", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, in pixels.
/// Provided by `cl_intel_planar_yuv`.
pub const PLANAR_YUV_MAX_HEIGHT_INTEL: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
                id: 0x417F,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_intel_planar_yuv", None)],
                unit: Some("pixels"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`.
/// Provided by `cl_intel_command_queue_families`.
pub const QUEUE_FAMILY_PROPERTIES_INTEL: Query<Scope, Vec<crate::QueueFamily>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
                id: 0x418B,
                shape: Shape::List(<crate::QueueFamily as Fixed>::ELEMENT),
                extensions: &[("cl_intel_command_queue_families", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub const HOST_MEM_CAPABILITIES_INTEL: Query<Scope, super::UsmCapabilitiesIntel> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
                id: 0x4190,
                shape: Shape::One(<super::UsmCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_unified_shared_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub const DEVICE_MEM_CAPABILITIES_INTEL: Query<Scope, super::UsmCapabilitiesIntel> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
                id: 0x4191,
                shape: Shape::One(<super::UsmCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_unified_shared_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub const SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Query<
    Scope,
    super::UsmCapabilitiesIntel,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
                id: 0x4192,
                shape: Shape::One(<super::UsmCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_unified_shared_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub const CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Query<
    Scope,
    super::UsmCapabilitiesIntel,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
                id: 0x4193,
                shape: Shape::One(<super::UsmCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_unified_shared_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub const SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: Query<
    Scope,
    super::UsmCapabilitiesIntel,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
                id: 0x4194,
                shape: Shape::One(<super::UsmCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_unified_shared_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_JOB_SLOTS_ARM`.
/// Provided by `cl_arm_job_slot_selection`.
pub const JOB_SLOTS_ARM: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_JOB_SLOTS_ARM",
                id: 0x41E0,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_arm_job_slot_selection", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`.
/// Provided by `cl_arm_scheduling_controls`.
pub const SCHEDULING_CONTROLS_CAPABILITIES_ARM: Query<
    Scope,
    super::SchedulingCapabilitiesArm,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
                id: 0x41E4,
                shape: Shape::One(<super::SchedulingCapabilitiesArm as Fixed>::ELEMENT),
                extensions: &[("cl_arm_scheduling_controls", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_MAX_WARP_COUNT_ARM`.
/// Provided by `cl_arm_scheduling_controls`.
pub const MAX_WARP_COUNT_ARM: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_WARP_COUNT_ARM",
                id: 0x41EA,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[
                    ("cl_arm_scheduling_controls", Some(Version::new(0, 4, 0))),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`.
/// Provided by `cl_arm_scheduling_controls`.
pub const SUPPORTED_REGISTER_ALLOCATIONS_ARM: Query<Scope, Vec<i32>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
                id: 0x41EB,
                shape: Shape::List(<i32 as Fixed>::ELEMENT),
                extensions: &[
                    ("cl_arm_scheduling_controls", Some(Version::new(0, 3, 0))),
                ],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`.
/// Provided by `cl_arm_controlled_kernel_termination`.
pub const CONTROLLED_TERMINATION_CAPABILITIES_ARM: Query<
    Scope,
    super::TerminationCapabilitiesArm,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
                id: 0x41EE,
                shape: Shape::One(<super::TerminationCapabilitiesArm as Fixed>::ELEMENT),
                extensions: &[("cl_arm_controlled_kernel_termination", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`.
/// Provided by `cl_img_scheduling_controls`.
pub const SCHEDULING_CONTROLS_CAPABILITIES_IMG: Query<
    Scope,
    super::SchedulingCapabilitiesImg,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
                id: 0x4222,
                shape: Shape::One(<super::SchedulingCapabilitiesImg as Fixed>::ELEMENT),
                extensions: &[("cl_img_scheduling_controls", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`.
/// Provided by `cl_ext_cxx_for_opencl`.
pub const CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
                id: 0x4230,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                extensions: &[("cl_ext_cxx_for_opencl", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`.
/// Provided by `cl_ext_float_atomics`.
pub const SINGLE_FP_ATOMIC_CAPABILITIES_EXT: Query<
    Scope,
    super::FpAtomicCapabilitiesExt,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
                id: 0x4231,
                shape: Shape::One(<super::FpAtomicCapabilitiesExt as Fixed>::ELEMENT),
                extensions: &[("cl_ext_float_atomics", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`.
/// Provided by `cl_ext_float_atomics`.
pub const DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: Query<
    Scope,
    super::FpAtomicCapabilitiesExt,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
                id: 0x4232,
                shape: Shape::One(<super::FpAtomicCapabilitiesExt as Fixed>::ELEMENT),
                extensions: &[("cl_ext_float_atomics", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`.
/// Provided by `cl_ext_float_atomics`.
pub const HALF_FP_ATOMIC_CAPABILITIES_EXT: Query<
    Scope,
    super::FpAtomicCapabilitiesExt,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
                id: 0x4233,
                shape: Shape::One(<super::FpAtomicCapabilitiesExt as Fixed>::ELEMENT),
                extensions: &[("cl_ext_float_atomics", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_IP_VERSION_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const IP_VERSION_INTEL: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_IP_VERSION_INTEL",
                id: 0x4250,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_ID_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const ID_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_ID_INTEL",
                id: 0x4251,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUM_SLICES_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const NUM_SLICES_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_SLICES_INTEL",
                id: 0x4252,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const NUM_SUB_SLICES_PER_SLICE_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
                id: 0x4253,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const NUM_EUS_PER_SUB_SLICE_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
                id: 0x4254,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const NUM_THREADS_PER_EU_INTEL: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
                id: 0x4255,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`.
/// Provided by `cl_intel_device_attribute_query`.
pub const FEATURE_CAPABILITIES_INTEL: Query<Scope, super::FeatureCapabilitiesIntel> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_FEATURE_CAPABILITIES_INTEL",
                id: 0x4256,
                shape: Shape::One(<super::FeatureCapabilitiesIntel as Fixed>::ELEMENT),
                extensions: &[("cl_intel_device_attribute_query", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_DEVICE_NUM_P2P_DEVICES_AMD`.
/// Provided by `cl_amd_copy_buffer_p2p`.
pub const NUM_P2P_DEVICES_AMD: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_NUM_P2P_DEVICES_AMD",
                id: 0x4088,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_amd_copy_buffer_p2p", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// The devices that this one can copy to directly. It is an error where there are none. `CL_DEVICE_P2P_DEVICES_AMD`.
/// Provided by `cl_amd_copy_buffer_p2p`.
pub const P2P_DEVICES_AMD: Query<Scope, Vec<crate::sys::cl_device_id>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_P2P_DEVICES_AMD",
                id: 0x4089,
                shape: Shape::List(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                extensions: &[("cl_amd_copy_buffer_p2p", None)],
                valid_if: Some(NUM_P2P_DEVICES_AMD.__info()),
                offer: 255,
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT`.
/// Provided by `cl_ext_atomic_counters_32` or `cl_ext_atomic_counters_64`.
pub const MAX_ATOMIC_COUNTERS_EXT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT",
                id: 0x4032,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[
                    ("cl_ext_atomic_counters_32", None),
                    ("cl_ext_atomic_counters_64", None),
                ],
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (TYPE.info, Some(Version::new(1, 0, 0))),
        (VENDOR_ID.info, Some(Version::new(1, 0, 0))),
        (MAX_COMPUTE_UNITS.info, Some(Version::new(1, 0, 0))),
        (MAX_WORK_ITEM_DIMENSIONS.info, Some(Version::new(1, 0, 0))),
        (MAX_WORK_GROUP_SIZE.info, Some(Version::new(1, 0, 0))),
        (MAX_WORK_ITEM_SIZES.info, Some(Version::new(1, 0, 0))),
        (MAX_WORK_GROUP_SIZES.info, Some(Version::new(3, 1, 0))),
        (PREFERRED_VECTOR_WIDTH_CHAR.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_VECTOR_WIDTH_SHORT.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_VECTOR_WIDTH_INT.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_VECTOR_WIDTH_LONG.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_VECTOR_WIDTH_FLOAT.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_VECTOR_WIDTH_DOUBLE.info, Some(Version::new(1, 0, 0))),
        (MAX_CLOCK_FREQUENCY.info, Some(Version::new(1, 0, 0))),
        (ADDRESS_BITS.info, Some(Version::new(1, 0, 0))),
        (MAX_READ_IMAGE_ARGS.info, Some(Version::new(1, 0, 0))),
        (MAX_WRITE_IMAGE_ARGS.info, Some(Version::new(1, 0, 0))),
        (MAX_MEM_ALLOC_SIZE.info, Some(Version::new(1, 0, 0))),
        (IMAGE2D_MAX_WIDTH.info, Some(Version::new(1, 0, 0))),
        (IMAGE2D_MAX_HEIGHT.info, Some(Version::new(1, 0, 0))),
        (IMAGE3D_MAX_WIDTH.info, Some(Version::new(1, 0, 0))),
        (IMAGE3D_MAX_HEIGHT.info, Some(Version::new(1, 0, 0))),
        (IMAGE3D_MAX_DEPTH.info, Some(Version::new(1, 0, 0))),
        (IMAGE_SUPPORT.info, Some(Version::new(1, 0, 0))),
        (MAX_PARAMETER_SIZE.info, Some(Version::new(1, 0, 0))),
        (MAX_SAMPLERS.info, Some(Version::new(1, 0, 0))),
        (MEM_BASE_ADDR_ALIGN.info, Some(Version::new(1, 0, 0))),
        (MIN_DATA_TYPE_ALIGN_SIZE.info, Some(Version::new(1, 0, 0))),
        (SINGLE_FP_CONFIG.info, Some(Version::new(1, 0, 0))),
        (GLOBAL_MEM_CACHE_TYPE.info, Some(Version::new(1, 0, 0))),
        (GLOBAL_MEM_CACHELINE_SIZE.info, Some(Version::new(1, 0, 0))),
        (GLOBAL_MEM_CACHE_SIZE.info, Some(Version::new(1, 0, 0))),
        (GLOBAL_MEM_SIZE.info, Some(Version::new(1, 0, 0))),
        (MAX_CONSTANT_BUFFER_SIZE.info, Some(Version::new(1, 0, 0))),
        (MAX_CONSTANT_ARGS.info, Some(Version::new(1, 0, 0))),
        (LOCAL_MEM_TYPE.info, Some(Version::new(1, 0, 0))),
        (LOCAL_MEM_SIZE.info, Some(Version::new(1, 0, 0))),
        (ERROR_CORRECTION_SUPPORT.info, Some(Version::new(1, 0, 0))),
        (PROFILING_TIMER_RESOLUTION.info, Some(Version::new(1, 0, 0))),
        (ENDIAN_LITTLE.info, Some(Version::new(1, 0, 0))),
        (AVAILABLE.info, Some(Version::new(1, 0, 0))),
        (COMPILER_AVAILABLE.info, Some(Version::new(1, 0, 0))),
        (EXECUTION_CAPABILITIES.info, Some(Version::new(1, 0, 0))),
        (QUEUE_PROPERTIES.info, Some(Version::new(1, 0, 0))),
        (QUEUE_ON_HOST_PROPERTIES.info, Some(Version::new(2, 0, 0))),
        (NAME.info, Some(Version::new(1, 0, 0))),
        (VENDOR.info, Some(Version::new(1, 0, 0))),
        (DRIVER_VERSION.info, Some(Version::new(1, 0, 0))),
        (PROFILE.info, Some(Version::new(1, 0, 0))),
        (VERSION.info, Some(Version::new(1, 0, 0))),
        (EXTENSIONS.info, Some(Version::new(1, 0, 0))),
        (PLATFORM.info, Some(Version::new(1, 0, 0))),
        (DOUBLE_FP_CONFIG.info, Some(Version::new(1, 2, 0))),
        (HALF_FP_CONFIG.info, None),
        (PREFERRED_VECTOR_WIDTH_HALF.info, Some(Version::new(1, 1, 0))),
        (HOST_UNIFIED_MEMORY.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_CHAR.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_SHORT.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_INT.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_LONG.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_FLOAT.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_DOUBLE.info, Some(Version::new(1, 1, 0))),
        (NATIVE_VECTOR_WIDTH_HALF.info, Some(Version::new(1, 1, 0))),
        (OPENCL_C_VERSION.info, Some(Version::new(1, 1, 0))),
        (LINKER_AVAILABLE.info, Some(Version::new(1, 2, 0))),
        (BUILT_IN_KERNELS.info, Some(Version::new(1, 2, 0))),
        (IMAGE_MAX_BUFFER_SIZE.info, Some(Version::new(1, 2, 0))),
        (IMAGE_MAX_ARRAY_SIZE.info, Some(Version::new(1, 2, 0))),
        (PARENT_DEVICE.info, Some(Version::new(1, 2, 0))),
        (PARTITION_MAX_SUB_DEVICES.info, Some(Version::new(1, 2, 0))),
        (PARTITION_PROPERTIES.info, Some(Version::new(1, 2, 0))),
        (PARTITION_AFFINITY_DOMAIN.info, Some(Version::new(1, 2, 0))),
        (PARTITION_TYPE.info, Some(Version::new(1, 2, 0))),
        (REFERENCE_COUNT.info, Some(Version::new(1, 2, 0))),
        (PREFERRED_INTEROP_USER_SYNC.info, Some(Version::new(1, 2, 0))),
        (PRINTF_BUFFER_SIZE.info, Some(Version::new(1, 2, 0))),
        (IMAGE_PITCH_ALIGNMENT.info, Some(Version::new(2, 0, 0))),
        (IMAGE_PITCH_ALIGNMENT_KHR.info, None),
        (IMAGE_BASE_ADDRESS_ALIGNMENT.info, Some(Version::new(2, 0, 0))),
        (IMAGE_BASE_ADDRESS_ALIGNMENT_KHR.info, None),
        (MAX_READ_WRITE_IMAGE_ARGS.info, Some(Version::new(2, 0, 0))),
        (MAX_GLOBAL_VARIABLE_SIZE.info, Some(Version::new(2, 0, 0))),
        (QUEUE_ON_DEVICE_PROPERTIES.info, Some(Version::new(2, 0, 0))),
        (QUEUE_ON_DEVICE_PREFERRED_SIZE.info, Some(Version::new(2, 0, 0))),
        (QUEUE_ON_DEVICE_MAX_SIZE.info, Some(Version::new(2, 0, 0))),
        (MAX_ON_DEVICE_QUEUES.info, Some(Version::new(2, 0, 0))),
        (MAX_ON_DEVICE_EVENTS.info, Some(Version::new(2, 0, 0))),
        (SVM_CAPABILITIES.info, Some(Version::new(2, 0, 0))),
        (GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE.info, Some(Version::new(2, 0, 0))),
        (MAX_PIPE_ARGS.info, Some(Version::new(2, 0, 0))),
        (PIPE_MAX_ACTIVE_RESERVATIONS.info, Some(Version::new(2, 0, 0))),
        (PIPE_MAX_PACKET_SIZE.info, Some(Version::new(2, 0, 0))),
        (PREFERRED_PLATFORM_ATOMIC_ALIGNMENT.info, Some(Version::new(2, 0, 0))),
        (PREFERRED_GLOBAL_ATOMIC_ALIGNMENT.info, Some(Version::new(2, 0, 0))),
        (PREFERRED_LOCAL_ATOMIC_ALIGNMENT.info, Some(Version::new(2, 0, 0))),
        (IL_VERSION.info, Some(Version::new(2, 1, 0))),
        (IL_VERSION_KHR.info, None),
        (MAX_NUM_SUB_GROUPS.info, Some(Version::new(2, 1, 0))),
        (SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS.info, Some(Version::new(2, 1, 0))),
        (NUMERIC_VERSION.info, Some(Version::new(3, 0, 0))),
        (NUMERIC_VERSION_KHR.info, None),
        (OPENCL_C_NUMERIC_VERSION_KHR.info, None),
        (EXTENSIONS_WITH_VERSION.info, Some(Version::new(3, 0, 0))),
        (EXTENSIONS_WITH_VERSION_KHR.info, None),
        (ILS_WITH_VERSION.info, Some(Version::new(3, 0, 0))),
        (ILS_WITH_VERSION_KHR.info, None),
        (BUILT_IN_KERNELS_WITH_VERSION.info, Some(Version::new(3, 0, 0))),
        (BUILT_IN_KERNELS_WITH_VERSION_KHR.info, None),
        (ATOMIC_MEMORY_CAPABILITIES.info, Some(Version::new(3, 0, 0))),
        (ATOMIC_FENCE_CAPABILITIES.info, Some(Version::new(3, 0, 0))),
        (NON_UNIFORM_WORK_GROUP_SUPPORT.info, Some(Version::new(3, 0, 0))),
        (OPENCL_C_ALL_VERSIONS.info, Some(Version::new(3, 0, 0))),
        (PREFERRED_WORK_GROUP_SIZE_MULTIPLE.info, Some(Version::new(3, 0, 0))),
        (WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT.info, Some(Version::new(3, 0, 0))),
        (GENERIC_ADDRESS_SPACE_SUPPORT.info, Some(Version::new(3, 0, 0))),
        (UUID.info, Some(Version::new(3, 1, 0))),
        (UUID_KHR.info, None),
        (DRIVER_UUID.info, Some(Version::new(3, 1, 0))),
        (DRIVER_UUID_KHR.info, None),
        (LUID_VALID.info, Some(Version::new(3, 1, 0))),
        (LUID_VALID_KHR.info, None),
        (LUID.info, Some(Version::new(3, 1, 0))),
        (LUID_KHR.info, None),
        (NODE_MASK.info, Some(Version::new(3, 1, 0))),
        (NODE_MASK_KHR.info, None),
        (OPENCL_C_FEATURES.info, Some(Version::new(3, 0, 0))),
        (DEVICE_ENQUEUE_CAPABILITIES.info, Some(Version::new(3, 0, 0))),
        (PIPE_SUPPORT.info, Some(Version::new(3, 0, 0))),
        (LATEST_CONFORMANCE_VERSION_PASSED.info, Some(Version::new(3, 0, 0))),
        (INTEGER_DOT_PRODUCT_CAPABILITIES.info, Some(Version::new(3, 1, 0))),
        (INTEGER_DOT_PRODUCT_CAPABILITIES_KHR.info, None),
        (
            INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT.info,
            Some(Version::new(3, 1, 0)),
        ),
        (INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR.info, None),
        (
            INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED.info,
            Some(Version::new(3, 1, 0)),
        ),
        (INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR.info, None),
        (KERNEL_CLOCK_CAPABILITIES_KHR.info, None),
        (SVM_TYPE_CAPABILITIES_KHR.info, None),
        (COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR.info, None),
        (COMMAND_BUFFER_CAPABILITIES_KHR.info, None),
        (COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR.info, None),
        (COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR.info, None),
        (COMMAND_BUFFER_SYNC_DEVICES_KHR.info, None),
        (MUTABLE_DISPATCH_CAPABILITIES_KHR.info, None),
        (SPIRV_EXTENDED_INSTRUCTION_SETS.info, Some(Version::new(3, 1, 0))),
        (SPIRV_EXTENDED_INSTRUCTION_SETS_KHR.info, None),
        (SPIRV_EXTENSIONS.info, Some(Version::new(3, 1, 0))),
        (SPIRV_EXTENSIONS_KHR.info, None),
        (SPIRV_CAPABILITIES.info, Some(Version::new(3, 1, 0))),
        (SPIRV_CAPABILITIES_KHR.info, None),
        (TERMINATE_CAPABILITY_KHR.info, None),
        (MAX_NAMED_BARRIER_COUNT_KHR.info, None),
        (SEMAPHORE_TYPES_KHR.info, None),
        (SEMAPHORE_IMPORT_HANDLE_TYPES_KHR.info, None),
        (SEMAPHORE_EXPORT_HANDLE_TYPES_KHR.info, None),
        (EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR.info, None),
        (EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR.info, None),
        (COMPUTE_CAPABILITY_MAJOR_NV.info, None),
        (COMPUTE_CAPABILITY_MINOR_NV.info, None),
        (REGISTERS_PER_BLOCK_NV.info, None),
        (WARP_SIZE_NV.info, None),
        (GPU_OVERLAP_NV.info, None),
        (KERNEL_EXEC_TIMEOUT_NV.info, None),
        (INTEGRATED_MEMORY_NV.info, None),
        (ATTRIBUTE_ASYNC_ENGINE_COUNT_NV.info, None),
        (PCI_BUS_ID_NV.info, None),
        (PCI_SLOT_ID_NV.info, None),
        (PCI_DOMAIN_ID_NV.info, None),
        (PREFERRED_WORK_GROUP_SIZE_AMD.info, None),
        (MAX_WORK_GROUP_SIZE_AMD.info, None),
        (MAX_ATOMIC_COUNTERS_EXT.info, None),
        (PREFERRED_CONSTANT_BUFFER_SIZE_AMD.info, None),
        (PCIE_ID_AMD.info, None),
        (PROFILING_TIMER_OFFSET_AMD.info, None),
        (TOPOLOGY_AMD.info, None),
        (BOARD_NAME_AMD.info, None),
        (GLOBAL_FREE_MEMORY_AMD.info, None),
        (SIMD_PER_COMPUTE_UNIT_AMD.info, None),
        (SIMD_WIDTH_AMD.info, None),
        (SIMD_INSTRUCTION_WIDTH_AMD.info, None),
        (WAVEFRONT_WIDTH_AMD.info, None),
        (GLOBAL_MEM_CHANNELS_AMD.info, None),
        (GLOBAL_MEM_CHANNEL_BANKS_AMD.info, None),
        (GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD.info, None),
        (LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD.info, None),
        (LOCAL_MEM_BANKS_AMD.info, None),
        (THREAD_TRACE_SUPPORTED_AMD.info, None),
        (GFXIP_MAJOR_AMD.info, None),
        (GFXIP_MINOR_AMD.info, None),
        (AVAILABLE_ASYNC_QUEUES_AMD.info, None),
        (MAX_REAL_TIME_COMPUTE_QUEUES_AMD.info, None),
        (MAX_REAL_TIME_COMPUTE_UNITS_AMD.info, None),
        (PARENT_DEVICE_EXT.info, None),
        (PARTITION_TYPES_EXT.info, None),
        (AFFINITY_DOMAINS_EXT.info, None),
        (REFERENCE_COUNT_EXT.info, None),
        (PARTITION_STYLE_EXT.info, None),
        (ME_VERSION_INTEL.info, None),
        (NUM_P2P_DEVICES_AMD.info, None),
        (P2P_DEVICES_AMD.info, None),
        (EXT_MEM_PADDING_IN_BYTES_QCOM.info, None),
        (PAGE_SIZE_QCOM.info, None),
        (SVM_CAPABILITIES_ARM.info, None),
        (COMPUTE_UNITS_BITFIELD_ARM.info, None),
        (MEMORY_CAPABILITIES_IMG.info, None),
        (WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG.info, None),
        (WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG.info, None),
        (SAFETY_MEM_SIZE_IMG.info, None),
        (SPIR_VERSIONS.info, None),
        (SIMULTANEOUS_INTEROPS_INTEL.info, None),
        (NUM_SIMULTANEOUS_INTEROPS_INTEL.info, None),
        (SUB_GROUP_SIZES_INTEL.info, None),
        (AVC_ME_VERSION_INTEL.info, None),
        (AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL.info, None),
        (AVC_ME_SUPPORTS_PREEMPTION_INTEL.info, None),
        (PCI_BUS_INFO_KHR.info, None),
        (PLANAR_YUV_MAX_WIDTH_INTEL.info, None),
        (PLANAR_YUV_MAX_HEIGHT_INTEL.info, None),
        (QUEUE_FAMILY_PROPERTIES_INTEL.info, None),
        (HOST_MEM_CAPABILITIES_INTEL.info, None),
        (DEVICE_MEM_CAPABILITIES_INTEL.info, None),
        (SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL.info, None),
        (CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL.info, None),
        (SHARED_SYSTEM_MEM_CAPABILITIES_INTEL.info, None),
        (JOB_SLOTS_ARM.info, None),
        (SCHEDULING_CONTROLS_CAPABILITIES_ARM.info, None),
        (MAX_WARP_COUNT_ARM.info, None),
        (SUPPORTED_REGISTER_ALLOCATIONS_ARM.info, None),
        (CONTROLLED_TERMINATION_CAPABILITIES_ARM.info, None),
        (SCHEDULING_CONTROLS_CAPABILITIES_IMG.info, None),
        (CXX_FOR_OPENCL_NUMERIC_VERSION_EXT.info, None),
        (SINGLE_FP_ATOMIC_CAPABILITIES_EXT.info, None),
        (DOUBLE_FP_ATOMIC_CAPABILITIES_EXT.info, None),
        (HALF_FP_ATOMIC_CAPABILITIES_EXT.info, None),
        (IP_VERSION_INTEL.info, None),
        (ID_INTEL.info, None),
        (NUM_SLICES_INTEL.info, None),
        (NUM_SUB_SLICES_PER_SLICE_INTEL.info, None),
        (NUM_EUS_PER_SUB_SLICE_INTEL.info, None),
        (NUM_THREADS_PER_EU_INTEL.info, None),
        (FEATURE_CAPABILITIES_INTEL.info, None),
    ];
}
