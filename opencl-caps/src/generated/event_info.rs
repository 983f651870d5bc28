// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetEventInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetEventInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_EVENT_COMMAND_QUEUE`.
/// Provided by OpenCL 1.0.
pub const COMMAND_QUEUE: Query<Scope, crate::sys::cl_command_queue> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_EVENT_COMMAND_QUEUE",
                id: 0x11D0,
                shape: Shape::One(<crate::sys::cl_command_queue as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_EVENT_COMMAND_TYPE`.
/// Provided by OpenCL 1.0.
pub const COMMAND_TYPE: Query<Scope, super::CommandType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_EVENT_COMMAND_TYPE",
                id: 0x11D1,
                shape: Shape::One(<super::CommandType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_EVENT_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_EVENT_REFERENCE_COUNT",
                id: 0x11D2,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_EVENT_COMMAND_EXECUTION_STATUS`.
/// Provided by OpenCL 1.0.
pub const COMMAND_EXECUTION_STATUS: Query<Scope, i32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_EVENT_COMMAND_EXECUTION_STATUS",
                id: 0x11D3,
                shape: Shape::One(<i32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_EVENT_CONTEXT`.
/// Provided by OpenCL 1.1.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_EVENT_CONTEXT",
                id: 0x11D4,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (COMMAND_QUEUE.info, Some(Version::new(1, 0, 0))),
        (COMMAND_TYPE.info, Some(Version::new(1, 0, 0))),
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (COMMAND_EXECUTION_STATUS.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 1, 0))),
    ];
}
