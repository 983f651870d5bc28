// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetMemObjectInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetMemObjectInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_MEM_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_SIZE",
                id: 0x1102,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_CONTEXT`.
/// Provided by OpenCL 1.0.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_CONTEXT",
                id: 0x1106,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (SIZE.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
    ];
}
