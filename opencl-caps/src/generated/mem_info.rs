// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetMemObjectInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetMemObjectInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_MEM_TYPE`.
/// Provided by OpenCL 1.0.
pub const TYPE: Query<Scope, super::MemObjectType> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_TYPE",
                id: 0x1100,
                shape: Shape::One(<super::MemObjectType as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_FLAGS`.
/// Provided by OpenCL 1.0.
pub const FLAGS: Query<Scope, super::MemFlags> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_FLAGS",
                id: 0x1101,
                shape: Shape::One(<super::MemFlags as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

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

/// `CL_MEM_MAP_COUNT`.
/// Provided by OpenCL 1.0.
pub const MAP_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_MAP_COUNT",
                id: 0x1104,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_REFERENCE_COUNT`.
/// Provided by OpenCL 1.0.
pub const REFERENCE_COUNT: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_REFERENCE_COUNT",
                id: 0x1105,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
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

/// `CL_MEM_ASSOCIATED_MEMOBJECT`.
/// Provided by OpenCL 1.1.
pub const ASSOCIATED_MEMOBJECT: Query<Scope, crate::sys::cl_mem> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_ASSOCIATED_MEMOBJECT",
                id: 0x1107,
                shape: Shape::One(<crate::sys::cl_mem as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_OFFSET`, in bytes.
/// Provided by OpenCL 1.1.
pub const OFFSET: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_OFFSET",
                id: 0x1108,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 1, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_USES_SVM_POINTER`.
/// Provided by OpenCL 2.0.
pub const USES_SVM_POINTER: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_USES_SVM_POINTER",
                id: 0x1109,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                since: Some(Version::new(2, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_PROPERTIES`.
/// Provided by OpenCL 3.0.
pub const PROPERTIES: Query<Scope, Vec<u64>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_PROPERTIES",
                id: 0x110A,
                shape: Shape::List(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_MEM_USES_SVM_POINTER_ARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub const USES_SVM_POINTER_ARM: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_USES_SVM_POINTER_ARM",
                id: 0x40B7,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_arm_shared_virtual_memory", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_MEM_DEVICE_ADDRESS_EXT`.
/// Provided by `cl_ext_buffer_device_address`.
pub const DEVICE_ADDRESS_EXT: Query<Scope, Vec<u64>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_MEM_DEVICE_ADDRESS_EXT",
                id: 0x5001,
                shape: Shape::List(<u64 as Fixed>::ELEMENT),
                extensions: &[("cl_ext_buffer_device_address", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (TYPE.info, Some(Version::new(1, 0, 0))),
        (FLAGS.info, Some(Version::new(1, 0, 0))),
        (SIZE.info, Some(Version::new(1, 0, 0))),
        (MAP_COUNT.info, Some(Version::new(1, 0, 0))),
        (REFERENCE_COUNT.info, Some(Version::new(1, 0, 0))),
        (CONTEXT.info, Some(Version::new(1, 0, 0))),
        (ASSOCIATED_MEMOBJECT.info, Some(Version::new(1, 1, 0))),
        (OFFSET.info, Some(Version::new(1, 1, 0))),
        (USES_SVM_POINTER.info, Some(Version::new(2, 0, 0))),
        (PROPERTIES.info, Some(Version::new(3, 0, 0))),
        (USES_SVM_POINTER_ARM.info, None),
        (DEVICE_ADDRESS_EXT.info, None),
    ];
}
