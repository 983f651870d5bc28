// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetProgramInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetProgramInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_PROGRAM_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_REFERENCE_COUNT",
                id: 0x1160,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_CONTEXT`.
/// Provided by OpenCL 1.0.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_CONTEXT",
                id: 0x1161,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_NUM_DEVICES`.
/// Provided by OpenCL 1.0.
pub const NUM_DEVICES: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_NUM_DEVICES",
                id: 0x1162,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_DEVICES`.
/// Provided by OpenCL 1.0.
pub const DEVICES: Query<Scope, Vec<crate::sys::cl_device_id>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_DEVICES",
                id: 0x1163,
                shape: Shape::List(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// Empty for a program made from a binary. `CL_PROGRAM_SOURCE`.
/// Provided by OpenCL 1.0.
pub const SOURCE: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_SOURCE",
                id: 0x1164,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_PROGRAM_BINARY_SIZES`, in bytes.
/// Provided by OpenCL 1.0.
pub const BINARY_SIZES: Query<Scope, Vec<usize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BINARY_SIZES",
                id: 0x1165,
                shape: Shape::List(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PROGRAM_NUM_KERNELS`.
/// Provided by OpenCL 1.2.
pub const NUM_KERNELS: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_NUM_KERNELS",
                id: 0x1167,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_KERNEL_NAMES`.
/// Provided by OpenCL 1.2.
pub const KERNEL_NAMES: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_KERNEL_NAMES",
                id: 0x1168,
                shape: Shape::Names,
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::names,
        )
    }
};

/// `CL_PROGRAM_IL`.
/// Provided by OpenCL 2.1.
pub const IL: Query<Scope, Vec<u8>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_IL",
                id: 0x1169,
                shape: Shape::List(<u8 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                extensions: &[("cl_khr_il_program", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PROGRAM_IL_KHR`.
/// Provided by `cl_khr_il_program`.
pub const IL_KHR: Query<Scope, Vec<u8>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_IL_KHR",
                id: 0x1169,
                shape: Shape::List(<u8 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                extensions: &[("cl_khr_il_program", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`.
/// Provided by OpenCL 2.2.
/// Deprecated since OpenCL 3.0.
pub const SCOPE_GLOBAL_CTORS_PRESENT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
                id: 0x116A,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(2, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`.
/// Provided by OpenCL 2.2.
/// Deprecated since OpenCL 3.0.
pub const SCOPE_GLOBAL_DTORS_PRESENT: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
                id: 0x116B,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(2, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`.
/// Provided by `cl_intel_program_scope_host_pipe`.
pub const NUM_HOST_PIPES_INTEL: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
                id: 0x4216,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                extensions: &[("cl_intel_program_scope_host_pipe", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`.
/// Provided by `cl_intel_program_scope_host_pipe`.
pub const HOST_PIPE_NAMES_INTEL: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
                id: 0x4217,
                shape: Shape::Names,
                extensions: &[("cl_intel_program_scope_host_pipe", None)],
                .._BASE
            },
            decode::names,
        )
    }
};

/// `CL_PROGRAM_NUM_KERNELS_APPLE`.
/// Provided by `cl_APPLE_query_kernel_names`.
pub const NUM_KERNELS_APPLE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_NUM_KERNELS_APPLE",
                id: 0x10000004,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                extensions: &[("cl_APPLE_query_kernel_names", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_KERNEL_NAMES_APPLE`.
/// Provided by `cl_APPLE_query_kernel_names`.
pub const KERNEL_NAMES_APPLE: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_KERNEL_NAMES_APPLE",
                id: 0x10000005,
                shape: Shape::Names,
                extensions: &[("cl_APPLE_query_kernel_names", None)],
                .._BASE
            },
            decode::names,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (NUM_DEVICES.info, Some(Version::new(1, 0, 0))),
        (DEVICES.info, Some(Version::new(1, 0, 0))),
        (SOURCE.info, Some(Version::new(1, 0, 0))),
        (BINARY_SIZES.info, Some(Version::new(1, 0, 0))),
        (NUM_KERNELS.info, Some(Version::new(1, 2, 0))),
        (KERNEL_NAMES.info, Some(Version::new(1, 2, 0))),
        (IL.info, Some(Version::new(2, 1, 0))),
        (IL_KHR.info, None),
        (SCOPE_GLOBAL_CTORS_PRESENT.info, Some(Version::new(2, 2, 0))),
        (SCOPE_GLOBAL_DTORS_PRESENT.info, Some(Version::new(2, 2, 0))),
        (NUM_HOST_PIPES_INTEL.info, None),
        (HOST_PIPE_NAMES_INTEL.info, None),
        (NUM_KERNELS_APPLE.info, None),
        (KERNEL_NAMES_APPLE.info, None),
    ];
}
