// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetProgramBuildInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetProgramBuildInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_PROGRAM_BUILD_STATUS`.
/// Provided by OpenCL 1.0.
pub const STATUS: Query<Scope, super::BuildStatus> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BUILD_STATUS",
                id: 0x1181,
                shape: Shape::One(<super::BuildStatus as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_BUILD_OPTIONS`.
/// Provided by OpenCL 1.0.
pub const OPTIONS: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BUILD_OPTIONS",
                id: 0x1182,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_PROGRAM_BUILD_LOG`.
/// Provided by OpenCL 1.0.
pub const LOG: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BUILD_LOG",
                id: 0x1183,
                shape: Shape::Log,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::log,
        )
    }
};

/// `CL_PROGRAM_BINARY_TYPE`.
/// Provided by OpenCL 1.2.
pub const PROGRAM_BINARY_TYPE: Query<Scope, super::BinaryType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BINARY_TYPE",
                id: 0x1184,
                shape: Shape::One(<super::BinaryType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, in bytes.
/// Provided by OpenCL 2.0.
pub const GLOBAL_VARIABLE_TOTAL_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
                id: 0x1185,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (STATUS.info, Some(Version::new(1, 0, 0))),
        (OPTIONS.info, Some(Version::new(1, 0, 0))),
        (LOG.info, Some(Version::new(1, 0, 0))),
        (PROGRAM_BINARY_TYPE.info, Some(Version::new(1, 2, 0))),
        (GLOBAL_VARIABLE_TOTAL_SIZE.info, Some(Version::new(2, 0, 0))),
    ];
}
