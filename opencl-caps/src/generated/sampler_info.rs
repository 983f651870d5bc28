// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetSamplerInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetSamplerInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_SAMPLER_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_REFERENCE_COUNT",
                id: 0x1150,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_SAMPLER_CONTEXT`.
/// Provided by OpenCL 1.0.
pub const CONTEXT: Query<Scope, crate::sys::cl_context> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_CONTEXT",
                id: 0x1151,
                shape: Shape::One(<crate::sys::cl_context as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_SAMPLER_NORMALIZED_COORDS`.
/// Provided by OpenCL 1.0.
pub const NORMALIZED_COORDS: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_NORMALIZED_COORDS",
                id: 0x1152,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_SAMPLER_ADDRESSING_MODE`.
/// Provided by OpenCL 1.0.
pub const ADDRESSING_MODE: Query<Scope, super::AddressingMode> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_ADDRESSING_MODE",
                id: 0x1153,
                shape: Shape::One(<super::AddressingMode as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_SAMPLER_FILTER_MODE`.
/// Provided by OpenCL 1.0.
pub const FILTER_MODE: Query<Scope, super::FilterMode> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_FILTER_MODE",
                id: 0x1154,
                shape: Shape::One(<super::FilterMode as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_SAMPLER_PROPERTIES`.
/// Provided by OpenCL 3.0.
pub const PROPERTIES: Query<Scope, Vec<u64>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_SAMPLER_PROPERTIES",
                id: 0x1158,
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
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (NORMALIZED_COORDS.info, Some(Version::new(1, 0, 0))),
        (ADDRESSING_MODE.info, Some(Version::new(1, 0, 0))),
        (FILTER_MODE.info, Some(Version::new(1, 0, 0))),
        (PROPERTIES.info, Some(Version::new(3, 0, 0))),
    ];
}
