// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetCommandQueueInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetCommandQueueInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_QUEUE_CONTEXT`.
/// Provided by OpenCL 1.0.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_CONTEXT",
                id: 0x1090,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_QUEUE_DEVICE`.
/// Provided by OpenCL 1.0.
pub const DEVICE: Query<Scope, crate::sys::cl_device_id> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_DEVICE",
                id: 0x1091,
                shape: Shape::One(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (DEVICE.info, Some(Version::new(1, 0, 0))),
    ];
}
