// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetEventProfilingInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetEventProfilingInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_PROFILING_COMMAND_QUEUED`, in ns.
/// Provided by OpenCL 1.0.
pub const COMMAND_QUEUED: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROFILING_COMMAND_QUEUED",
                id: 0x1280,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROFILING_COMMAND_SUBMIT`, in ns.
/// Provided by OpenCL 1.0.
pub const COMMAND_SUBMIT: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROFILING_COMMAND_SUBMIT",
                id: 0x1281,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROFILING_COMMAND_START`, in ns.
/// Provided by OpenCL 1.0.
pub const COMMAND_START: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROFILING_COMMAND_START",
                id: 0x1282,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROFILING_COMMAND_END`, in ns.
/// Provided by OpenCL 1.0.
pub const COMMAND_END: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROFILING_COMMAND_END",
                id: 0x1283,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROFILING_COMMAND_COMPLETE`, in ns.
/// Provided by OpenCL 2.0.
pub const COMMAND_COMPLETE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROFILING_COMMAND_COMPLETE",
                id: 0x1284,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (COMMAND_QUEUED.info, Some(Version::new(1, 0, 0))),
        (COMMAND_SUBMIT.info, Some(Version::new(1, 0, 0))),
        (COMMAND_START.info, Some(Version::new(1, 0, 0))),
        (COMMAND_END.info, Some(Version::new(1, 0, 0))),
        (COMMAND_COMPLETE.info, Some(Version::new(2, 0, 0))),
    ];
}
