// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetICDLoaderInfoOCLICD`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetICDLoaderInfoOCLICD");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_ICDL_OCL_VERSION`.
/// Provided by `cl_loader_info`.
pub const OCL_VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_ICDL_OCL_VERSION",
                id: 1,
                shape: Shape::Text,
                extensions: &[("cl_loader_info", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_ICDL_VERSION`.
/// Provided by `cl_loader_info`.
pub const VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_ICDL_VERSION",
                id: 2,
                shape: Shape::Text,
                extensions: &[("cl_loader_info", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_ICDL_NAME`.
/// Provided by `cl_loader_info`.
pub const NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_ICDL_NAME",
                id: 3,
                shape: Shape::Text,
                extensions: &[("cl_loader_info", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_ICDL_VENDOR`.
/// Provided by `cl_loader_info`.
pub const VENDOR: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_ICDL_VENDOR",
                id: 4,
                shape: Shape::Text,
                extensions: &[("cl_loader_info", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (OCL_VERSION.info, None),
        (VERSION.info, None),
        (NAME.info, None),
        (VENDOR.info, None),
    ];
}
