// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetContextInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetContextInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_CONTEXT_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_REFERENCE_COUNT",
                id: 0x1080,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_CONTEXT_DEVICES`.
/// Provided by OpenCL 1.0.
pub const DEVICES: Query<Scope, Vec<crate::sys::cl_device_id>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_DEVICES",
                id: 0x1081,
                shape: Shape::List(<crate::sys::cl_device_id as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_CONTEXT_PROPERTIES`.
/// Provided by OpenCL 1.0.
pub const PROPERTIES: Query<Scope, Vec<isize>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_PROPERTIES",
                id: 0x1082,
                shape: Shape::List(<isize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_CONTEXT_NUM_DEVICES`.
/// Provided by OpenCL 1.1.
pub const NUM_DEVICES: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_NUM_DEVICES",
                id: 0x1083,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`.
/// Provided by `cl_khr_d3d10_sharing`.
pub const D3D10_PREFER_SHARED_RESOURCES_KHR: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
                id: 0x402C,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_khr_d3d10_sharing", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub const D3D11_PREFER_SHARED_RESOURCES_KHR: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
                id: 0x402D,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_khr_d3d11_sharing", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (DEVICES.info, Some(Version::new(1, 0, 0))),
        (PROPERTIES.info, Some(Version::new(1, 0, 0))),
        (NUM_DEVICES.info, Some(Version::new(1, 1, 0))),
        (D3D10_PREFER_SHARED_RESOURCES_KHR.info, None),
        (D3D11_PREFER_SHARED_RESOURCES_KHR.info, None),
    ];
}
