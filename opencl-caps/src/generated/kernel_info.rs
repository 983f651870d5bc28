// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetKernelInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetKernelInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_KERNEL_FUNCTION_NAME`.
/// Provided by OpenCL 1.0.
pub const FUNCTION_NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_FUNCTION_NAME",
                id: 0x1190,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_KERNEL_NUM_ARGS`.
/// Provided by OpenCL 1.0.
pub const NUM_ARGS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_NUM_ARGS",
                id: 0x1191,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_REFERENCE_COUNT",
                id: 0x1192,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_CONTEXT`.
/// Provided by OpenCL 1.0.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_CONTEXT",
                id: 0x1193,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_PROGRAM`.
/// Provided by OpenCL 1.0.
pub const PROGRAM: Query<Scope, crate::sys::cl_program> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_PROGRAM",
                id: 0x1194,
                shape: Shape::One(<crate::sys::cl_program as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_ATTRIBUTES`.
/// Provided by OpenCL 1.2.
pub const ATTRIBUTES: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ATTRIBUTES",
                id: 0x1195,
                shape: Shape::Text,
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_KERNEL_MAX_WARP_COUNT_ARM`.
/// Provided by `cl_arm_scheduling_controls`.
pub const MAX_WARP_COUNT_ARM: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_MAX_WARP_COUNT_ARM",
                id: 0x41E9,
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

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (FUNCTION_NAME.info, Some(Version::new(1, 0, 0))),
        (NUM_ARGS.info, Some(Version::new(1, 0, 0))),
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (PROGRAM.info, Some(Version::new(1, 0, 0))),
        (ATTRIBUTES.info, Some(Version::new(1, 2, 0))),
        (MAX_WARP_COUNT_ARM.info, None),
    ];
}
