// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetImageInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetImageInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `CL_IMAGE_FORMAT`.
/// Provided by OpenCL 1.0.
pub const FORMAT: Query<Scope, crate::ImageFormat> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_FORMAT",
                id: 0x1110,
                shape: Shape::One(<crate::ImageFormat as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_ELEMENT_SIZE`, in bytes.
/// Provided by OpenCL 1.0.
pub const ELEMENT_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_ELEMENT_SIZE",
                id: 0x1111,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_ROW_PITCH`, in bytes.
/// Provided by OpenCL 1.0.
pub const ROW_PITCH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_ROW_PITCH",
                id: 0x1112,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_SLICE_PITCH`, in bytes.
/// Provided by OpenCL 1.0.
pub const SLICE_PITCH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_SLICE_PITCH",
                id: 0x1113,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                unit: Some("bytes"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_WIDTH`.
/// Provided by OpenCL 1.0.
pub const WIDTH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_WIDTH",
                id: 0x1114,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_HEIGHT`.
/// Provided by OpenCL 1.0.
pub const HEIGHT: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_HEIGHT",
                id: 0x1115,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_DEPTH`.
/// Provided by OpenCL 1.0.
pub const DEPTH: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_DEPTH",
                id: 0x1116,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_ARRAY_SIZE`.
/// Provided by OpenCL 1.2.
pub const ARRAY_SIZE: Query<Scope, usize> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_ARRAY_SIZE",
                id: 0x1117,
                shape: Shape::One(<usize as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_BUFFER`.
/// Provided by OpenCL 1.2.
/// Deprecated since OpenCL 2.0.
pub const BUFFER: Query<Scope, crate::sys::cl_mem> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_BUFFER",
                id: 0x1118,
                shape: Shape::One(<crate::sys::cl_mem as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_NUM_MIP_LEVELS`.
/// Provided by OpenCL 1.2.
pub const NUM_MIP_LEVELS: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_NUM_MIP_LEVELS",
                id: 0x1119,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_IMAGE_NUM_SAMPLES`.
/// Provided by OpenCL 1.2.
pub const NUM_SAMPLES: Query<Scope, u32> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_IMAGE_NUM_SAMPLES",
                id: 0x111A,
                shape: Shape::One(<u32 as Fixed>::ELEMENT),
                since: Some(Version::new(1, 2, 0)),
                .._BASE
            },
            decode::one,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (FORMAT.info, Some(Version::new(1, 0, 0))),
        (ELEMENT_SIZE.info, Some(Version::new(1, 0, 0))),
        (ROW_PITCH.info, Some(Version::new(1, 0, 0))),
        (SLICE_PITCH.info, Some(Version::new(1, 0, 0))),
        (WIDTH.info, Some(Version::new(1, 0, 0))),
        (HEIGHT.info, Some(Version::new(1, 0, 0))),
        (DEPTH.info, Some(Version::new(1, 0, 0))),
        (ARRAY_SIZE.info, Some(Version::new(1, 2, 0))),
        (BUFFER.info, Some(Version::new(1, 2, 0))),
        (NUM_MIP_LEVELS.info, Some(Version::new(1, 2, 0))),
        (NUM_SAMPLES.info, Some(Version::new(1, 2, 0))),
    ];
}
