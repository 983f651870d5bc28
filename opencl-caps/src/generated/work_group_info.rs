// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetKernelWorkGroupInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetKernelWorkGroupInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_KERNEL_WORK_GROUP_SIZE`.
/// Provided by OpenCL 1.0.
pub const WORK_GROUP_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_WORK_GROUP_SIZE",
                id: 0x11B0,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`.
/// Provided by OpenCL 1.0.
pub const COMPILE_WORK_GROUP_SIZE: Query<Scope, [usize; 3]> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
                id: 0x11B1,
                shape: Shape::Array(<usize as Fixed>::ELEMENT, 3),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::array,
        )
    }
};

/// `CL_KERNEL_LOCAL_MEM_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const LOCAL_MEM_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_LOCAL_MEM_SIZE",
                id: 0x11B2,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`.
/// Provided by OpenCL 1.0.
pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
                id: 0x11B3,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_KERNEL_PRIVATE_MEM_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const PRIVATE_MEM_SIZE: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_PRIVATE_MEM_SIZE",
                id: 0x11B4,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// Only for a built-in kernel. `CL_KERNEL_GLOBAL_WORK_SIZE`.
/// Provided by OpenCL 1.2.
pub const GLOBAL_WORK_SIZE: Query<Scope, [usize; 3]> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_GLOBAL_WORK_SIZE",
                id: 0x11B5,
                shape: Shape::Array(<usize as Fixed>::ELEMENT, 3),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::array,
        )
    }
};

/// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`.
/// Provided by `cl_intel_required_subgroup_size`.
pub const SPILL_MEM_SIZE_INTEL: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
                id: 0x4109,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                extensions: &[("cl_intel_required_subgroup_size", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (WORK_GROUP_SIZE.info, Some(Version::new(1, 0, 0))),
        (COMPILE_WORK_GROUP_SIZE.info, Some(Version::new(1, 0, 0))),
        (LOCAL_MEM_SIZE.info, Some(Version::new(1, 0, 0))),
        (PREFERRED_WORK_GROUP_SIZE_MULTIPLE.info, Some(Version::new(1, 0, 0))),
        (PRIVATE_MEM_SIZE.info, Some(Version::new(1, 0, 0))),
        (GLOBAL_WORK_SIZE.info, Some(Version::new(1, 2, 0))),
        (SPILL_MEM_SIZE_INTEL.info, None),
    ];
}
