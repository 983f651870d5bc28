// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetKernelArgInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetKernelArgInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`.
/// Provided by OpenCL 1.2.
pub const ADDRESS_QUALIFIER: Query<Scope, super::ArgAddressQualifier> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ARG_ADDRESS_QUALIFIER",
                id: 0x1196,
                shape: Shape::One(<super::ArgAddressQualifier as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_ARG_ACCESS_QUALIFIER`.
/// Provided by OpenCL 1.2.
pub const ACCESS_QUALIFIER: Query<Scope, super::ArgAccessQualifier> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ARG_ACCESS_QUALIFIER",
                id: 0x1197,
                shape: Shape::One(<super::ArgAccessQualifier as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_ARG_TYPE_NAME`.
/// Provided by OpenCL 1.2.
pub const TYPE_NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ARG_TYPE_NAME",
                id: 0x1198,
                shape: Shape::Text,
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_KERNEL_ARG_TYPE_QUALIFIER`.
/// Provided by OpenCL 1.2.
pub const TYPE_QUALIFIER: Query<Scope, super::ArgTypeQualifier> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ARG_TYPE_QUALIFIER",
                id: 0x1199,
                shape: Shape::One(<super::ArgTypeQualifier as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_ARG_NAME`.
/// Provided by OpenCL 1.2.
pub const NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_ARG_NAME",
                id: 0x119A,
                shape: Shape::Text,
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (ADDRESS_QUALIFIER.info, Some(Version::new(1, 2, 0))),
        (ACCESS_QUALIFIER.info, Some(Version::new(1, 2, 0))),
        (TYPE_NAME.info, Some(Version::new(1, 2, 0))),
        (TYPE_QUALIFIER.info, Some(Version::new(1, 2, 0))),
        (NAME.info, Some(Version::new(1, 2, 0))),
    ];
}
