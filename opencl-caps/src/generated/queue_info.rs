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

/// `CL_QUEUE_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_REFERENCE_COUNT",
                id: 0x1092,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_QUEUE_PROPERTIES`.
/// Provided by OpenCL 1.0.
pub const PROPERTIES: Query<Scope, super::QueueProperties> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_PROPERTIES",
                id: 0x1093,
                shape: Shape::One(<super::QueueProperties as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_QUEUE_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const SIZE: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_SIZE",
                id: 0x1094,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_QUEUE_DEVICE_DEFAULT`.
/// Provided by OpenCL 2.1.
pub const DEVICE_DEFAULT: Query<Scope, crate::sys::cl_command_queue> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_DEVICE_DEFAULT",
                id: 0x1095,
                shape: Shape::One(<crate::sys::cl_command_queue as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_QUEUE_PROPERTIES_ARRAY`.
/// Provided by OpenCL 3.0.
pub const PROPERTIES_ARRAY: Query<Scope, Vec<u64>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_QUEUE_PROPERTIES_ARRAY",
                id: 0x1098,
                shape: Shape::List(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (DEVICE.info, Some(Version::new(1, 0, 0))),
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (PROPERTIES.info, Some(Version::new(1, 0, 0))),
        (SIZE.info, Some(Version::new(2, 0, 0))),
        (DEVICE_DEFAULT.info, Some(Version::new(2, 1, 0))),
        (PROPERTIES_ARRAY.info, Some(Version::new(3, 0, 0))),
    ];
}
