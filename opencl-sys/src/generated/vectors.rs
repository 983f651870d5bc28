// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{
    cl_char, cl_double, cl_float, cl_half, cl_int, cl_long, cl_short, cl_uchar, cl_uint,
    cl_ulong, cl_ushort,
};

/// 2 of `cl_char`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(2))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char2 {
    /// The components.
    pub s: [cl_char; 2],
}
impl From<[cl_char; 2]> for cl_char2 {
    #[inline]
    fn from(s: [cl_char; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_char2> for [cl_char; 2] {
    #[inline]
    fn from(vector: cl_char2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_char2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_char2 {}

/// 3 of `cl_char`, laid out as 4. Provided by every OpenCL version.
pub type cl_char3 = cl_char4;
impl From<[cl_char; 3]> for cl_char3 {
    #[inline]
    fn from([x, y, z]: [cl_char; 3]) -> Self {
        Self {
            s: [x, y, z, cl_char::default()],
        }
    }
}
impl From<cl_char3> for [cl_char; 3] {
    #[inline]
    fn from(cl_char4 { s: [x, y, z, _] }: cl_char3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_char`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char4 {
    /// The components.
    pub s: [cl_char; 4],
}
impl From<[cl_char; 4]> for cl_char4 {
    #[inline]
    fn from(s: [cl_char; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_char4> for [cl_char; 4] {
    #[inline]
    fn from(vector: cl_char4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_char4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_char4 {}

/// 8 of `cl_char`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char8 {
    /// The components.
    pub s: [cl_char; 8],
}
impl From<[cl_char; 8]> for cl_char8 {
    #[inline]
    fn from(s: [cl_char; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_char8> for [cl_char; 8] {
    #[inline]
    fn from(vector: cl_char8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_char8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_char8 {}

/// 16 of `cl_char`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char16 {
    /// The components.
    pub s: [cl_char; 16],
}
impl From<[cl_char; 16]> for cl_char16 {
    #[inline]
    fn from(s: [cl_char; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_char16> for [cl_char; 16] {
    #[inline]
    fn from(vector: cl_char16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_char16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_char16 {}

/// 2 of `cl_uchar`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(2))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar2 {
    /// The components.
    pub s: [cl_uchar; 2],
}
impl From<[cl_uchar; 2]> for cl_uchar2 {
    #[inline]
    fn from(s: [cl_uchar; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_uchar2> for [cl_uchar; 2] {
    #[inline]
    fn from(vector: cl_uchar2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uchar2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uchar2 {}

/// 3 of `cl_uchar`, laid out as 4. Provided by every OpenCL version.
pub type cl_uchar3 = cl_uchar4;
impl From<[cl_uchar; 3]> for cl_uchar3 {
    #[inline]
    fn from([x, y, z]: [cl_uchar; 3]) -> Self {
        Self {
            s: [x, y, z, cl_uchar::default()],
        }
    }
}
impl From<cl_uchar3> for [cl_uchar; 3] {
    #[inline]
    fn from(cl_uchar4 { s: [x, y, z, _] }: cl_uchar3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_uchar`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar4 {
    /// The components.
    pub s: [cl_uchar; 4],
}
impl From<[cl_uchar; 4]> for cl_uchar4 {
    #[inline]
    fn from(s: [cl_uchar; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_uchar4> for [cl_uchar; 4] {
    #[inline]
    fn from(vector: cl_uchar4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uchar4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uchar4 {}

/// 8 of `cl_uchar`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar8 {
    /// The components.
    pub s: [cl_uchar; 8],
}
impl From<[cl_uchar; 8]> for cl_uchar8 {
    #[inline]
    fn from(s: [cl_uchar; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_uchar8> for [cl_uchar; 8] {
    #[inline]
    fn from(vector: cl_uchar8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uchar8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uchar8 {}

/// 16 of `cl_uchar`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar16 {
    /// The components.
    pub s: [cl_uchar; 16],
}
impl From<[cl_uchar; 16]> for cl_uchar16 {
    #[inline]
    fn from(s: [cl_uchar; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_uchar16> for [cl_uchar; 16] {
    #[inline]
    fn from(vector: cl_uchar16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uchar16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uchar16 {}

/// 2 of `cl_short`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short2 {
    /// The components.
    pub s: [cl_short; 2],
}
impl From<[cl_short; 2]> for cl_short2 {
    #[inline]
    fn from(s: [cl_short; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_short2> for [cl_short; 2] {
    #[inline]
    fn from(vector: cl_short2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_short2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_short2 {}

/// 3 of `cl_short`, laid out as 4. Provided by every OpenCL version.
pub type cl_short3 = cl_short4;
impl From<[cl_short; 3]> for cl_short3 {
    #[inline]
    fn from([x, y, z]: [cl_short; 3]) -> Self {
        Self {
            s: [x, y, z, cl_short::default()],
        }
    }
}
impl From<cl_short3> for [cl_short; 3] {
    #[inline]
    fn from(cl_short4 { s: [x, y, z, _] }: cl_short3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_short`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short4 {
    /// The components.
    pub s: [cl_short; 4],
}
impl From<[cl_short; 4]> for cl_short4 {
    #[inline]
    fn from(s: [cl_short; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_short4> for [cl_short; 4] {
    #[inline]
    fn from(vector: cl_short4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_short4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_short4 {}

/// 8 of `cl_short`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short8 {
    /// The components.
    pub s: [cl_short; 8],
}
impl From<[cl_short; 8]> for cl_short8 {
    #[inline]
    fn from(s: [cl_short; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_short8> for [cl_short; 8] {
    #[inline]
    fn from(vector: cl_short8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_short8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_short8 {}

/// 16 of `cl_short`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short16 {
    /// The components.
    pub s: [cl_short; 16],
}
impl From<[cl_short; 16]> for cl_short16 {
    #[inline]
    fn from(s: [cl_short; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_short16> for [cl_short; 16] {
    #[inline]
    fn from(vector: cl_short16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_short16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_short16 {}

/// 2 of `cl_ushort`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort2 {
    /// The components.
    pub s: [cl_ushort; 2],
}
impl From<[cl_ushort; 2]> for cl_ushort2 {
    #[inline]
    fn from(s: [cl_ushort; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_ushort2> for [cl_ushort; 2] {
    #[inline]
    fn from(vector: cl_ushort2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ushort2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ushort2 {}

/// 3 of `cl_ushort`, laid out as 4. Provided by every OpenCL version.
pub type cl_ushort3 = cl_ushort4;
impl From<[cl_ushort; 3]> for cl_ushort3 {
    #[inline]
    fn from([x, y, z]: [cl_ushort; 3]) -> Self {
        Self {
            s: [x, y, z, cl_ushort::default()],
        }
    }
}
impl From<cl_ushort3> for [cl_ushort; 3] {
    #[inline]
    fn from(cl_ushort4 { s: [x, y, z, _] }: cl_ushort3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_ushort`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort4 {
    /// The components.
    pub s: [cl_ushort; 4],
}
impl From<[cl_ushort; 4]> for cl_ushort4 {
    #[inline]
    fn from(s: [cl_ushort; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_ushort4> for [cl_ushort; 4] {
    #[inline]
    fn from(vector: cl_ushort4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ushort4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ushort4 {}

/// 8 of `cl_ushort`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort8 {
    /// The components.
    pub s: [cl_ushort; 8],
}
impl From<[cl_ushort; 8]> for cl_ushort8 {
    #[inline]
    fn from(s: [cl_ushort; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_ushort8> for [cl_ushort; 8] {
    #[inline]
    fn from(vector: cl_ushort8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ushort8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ushort8 {}

/// 16 of `cl_ushort`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort16 {
    /// The components.
    pub s: [cl_ushort; 16],
}
impl From<[cl_ushort; 16]> for cl_ushort16 {
    #[inline]
    fn from(s: [cl_ushort; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_ushort16> for [cl_ushort; 16] {
    #[inline]
    fn from(vector: cl_ushort16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ushort16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ushort16 {}

/// 2 of `cl_int`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int2 {
    /// The components.
    pub s: [cl_int; 2],
}
impl From<[cl_int; 2]> for cl_int2 {
    #[inline]
    fn from(s: [cl_int; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_int2> for [cl_int; 2] {
    #[inline]
    fn from(vector: cl_int2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_int2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_int2 {}

/// 3 of `cl_int`, laid out as 4. Provided by every OpenCL version.
pub type cl_int3 = cl_int4;
impl From<[cl_int; 3]> for cl_int3 {
    #[inline]
    fn from([x, y, z]: [cl_int; 3]) -> Self {
        Self {
            s: [x, y, z, cl_int::default()],
        }
    }
}
impl From<cl_int3> for [cl_int; 3] {
    #[inline]
    fn from(cl_int4 { s: [x, y, z, _] }: cl_int3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_int`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int4 {
    /// The components.
    pub s: [cl_int; 4],
}
impl From<[cl_int; 4]> for cl_int4 {
    #[inline]
    fn from(s: [cl_int; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_int4> for [cl_int; 4] {
    #[inline]
    fn from(vector: cl_int4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_int4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_int4 {}

/// 8 of `cl_int`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int8 {
    /// The components.
    pub s: [cl_int; 8],
}
impl From<[cl_int; 8]> for cl_int8 {
    #[inline]
    fn from(s: [cl_int; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_int8> for [cl_int; 8] {
    #[inline]
    fn from(vector: cl_int8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_int8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_int8 {}

/// 16 of `cl_int`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int16 {
    /// The components.
    pub s: [cl_int; 16],
}
impl From<[cl_int; 16]> for cl_int16 {
    #[inline]
    fn from(s: [cl_int; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_int16> for [cl_int; 16] {
    #[inline]
    fn from(vector: cl_int16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_int16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_int16 {}

/// 2 of `cl_uint`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint2 {
    /// The components.
    pub s: [cl_uint; 2],
}
impl From<[cl_uint; 2]> for cl_uint2 {
    #[inline]
    fn from(s: [cl_uint; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_uint2> for [cl_uint; 2] {
    #[inline]
    fn from(vector: cl_uint2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uint2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uint2 {}

/// 3 of `cl_uint`, laid out as 4. Provided by every OpenCL version.
pub type cl_uint3 = cl_uint4;
impl From<[cl_uint; 3]> for cl_uint3 {
    #[inline]
    fn from([x, y, z]: [cl_uint; 3]) -> Self {
        Self {
            s: [x, y, z, cl_uint::default()],
        }
    }
}
impl From<cl_uint3> for [cl_uint; 3] {
    #[inline]
    fn from(cl_uint4 { s: [x, y, z, _] }: cl_uint3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_uint`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint4 {
    /// The components.
    pub s: [cl_uint; 4],
}
impl From<[cl_uint; 4]> for cl_uint4 {
    #[inline]
    fn from(s: [cl_uint; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_uint4> for [cl_uint; 4] {
    #[inline]
    fn from(vector: cl_uint4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uint4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uint4 {}

/// 8 of `cl_uint`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint8 {
    /// The components.
    pub s: [cl_uint; 8],
}
impl From<[cl_uint; 8]> for cl_uint8 {
    #[inline]
    fn from(s: [cl_uint; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_uint8> for [cl_uint; 8] {
    #[inline]
    fn from(vector: cl_uint8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uint8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uint8 {}

/// 16 of `cl_uint`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint16 {
    /// The components.
    pub s: [cl_uint; 16],
}
impl From<[cl_uint; 16]> for cl_uint16 {
    #[inline]
    fn from(s: [cl_uint; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_uint16> for [cl_uint; 16] {
    #[inline]
    fn from(vector: cl_uint16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uint16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uint16 {}

/// 2 of `cl_long`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long2 {
    /// The components.
    pub s: [cl_long; 2],
}
impl From<[cl_long; 2]> for cl_long2 {
    #[inline]
    fn from(s: [cl_long; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_long2> for [cl_long; 2] {
    #[inline]
    fn from(vector: cl_long2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_long2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_long2 {}

/// 3 of `cl_long`, laid out as 4. Provided by every OpenCL version.
pub type cl_long3 = cl_long4;
impl From<[cl_long; 3]> for cl_long3 {
    #[inline]
    fn from([x, y, z]: [cl_long; 3]) -> Self {
        Self {
            s: [x, y, z, cl_long::default()],
        }
    }
}
impl From<cl_long3> for [cl_long; 3] {
    #[inline]
    fn from(cl_long4 { s: [x, y, z, _] }: cl_long3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_long`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long4 {
    /// The components.
    pub s: [cl_long; 4],
}
impl From<[cl_long; 4]> for cl_long4 {
    #[inline]
    fn from(s: [cl_long; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_long4> for [cl_long; 4] {
    #[inline]
    fn from(vector: cl_long4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_long4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_long4 {}

/// 8 of `cl_long`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long8 {
    /// The components.
    pub s: [cl_long; 8],
}
impl From<[cl_long; 8]> for cl_long8 {
    #[inline]
    fn from(s: [cl_long; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_long8> for [cl_long; 8] {
    #[inline]
    fn from(vector: cl_long8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_long8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_long8 {}

/// 16 of `cl_long`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long16 {
    /// The components.
    pub s: [cl_long; 16],
}
impl From<[cl_long; 16]> for cl_long16 {
    #[inline]
    fn from(s: [cl_long; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_long16> for [cl_long; 16] {
    #[inline]
    fn from(vector: cl_long16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_long16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_long16 {}

/// 2 of `cl_ulong`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong2 {
    /// The components.
    pub s: [cl_ulong; 2],
}
impl From<[cl_ulong; 2]> for cl_ulong2 {
    #[inline]
    fn from(s: [cl_ulong; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_ulong2> for [cl_ulong; 2] {
    #[inline]
    fn from(vector: cl_ulong2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ulong2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ulong2 {}

/// 3 of `cl_ulong`, laid out as 4. Provided by every OpenCL version.
pub type cl_ulong3 = cl_ulong4;
impl From<[cl_ulong; 3]> for cl_ulong3 {
    #[inline]
    fn from([x, y, z]: [cl_ulong; 3]) -> Self {
        Self {
            s: [x, y, z, cl_ulong::default()],
        }
    }
}
impl From<cl_ulong3> for [cl_ulong; 3] {
    #[inline]
    fn from(cl_ulong4 { s: [x, y, z, _] }: cl_ulong3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_ulong`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong4 {
    /// The components.
    pub s: [cl_ulong; 4],
}
impl From<[cl_ulong; 4]> for cl_ulong4 {
    #[inline]
    fn from(s: [cl_ulong; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_ulong4> for [cl_ulong; 4] {
    #[inline]
    fn from(vector: cl_ulong4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ulong4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ulong4 {}

/// 8 of `cl_ulong`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong8 {
    /// The components.
    pub s: [cl_ulong; 8],
}
impl From<[cl_ulong; 8]> for cl_ulong8 {
    #[inline]
    fn from(s: [cl_ulong; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_ulong8> for [cl_ulong; 8] {
    #[inline]
    fn from(vector: cl_ulong8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ulong8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ulong8 {}

/// 16 of `cl_ulong`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong16 {
    /// The components.
    pub s: [cl_ulong; 16],
}
impl From<[cl_ulong; 16]> for cl_ulong16 {
    #[inline]
    fn from(s: [cl_ulong; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_ulong16> for [cl_ulong; 16] {
    #[inline]
    fn from(vector: cl_ulong16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ulong16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ulong16 {}

/// 2 of `cl_half`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half2 {
    /// The components.
    pub s: [cl_half; 2],
}
impl From<[cl_half; 2]> for cl_half2 {
    #[inline]
    fn from(s: [cl_half; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_half2> for [cl_half; 2] {
    #[inline]
    fn from(vector: cl_half2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_half2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_half2 {}

/// 3 of `cl_half`, laid out as 4. Provided by every OpenCL version.
pub type cl_half3 = cl_half4;
impl From<[cl_half; 3]> for cl_half3 {
    #[inline]
    fn from([x, y, z]: [cl_half; 3]) -> Self {
        Self {
            s: [x, y, z, cl_half::default()],
        }
    }
}
impl From<cl_half3> for [cl_half; 3] {
    #[inline]
    fn from(cl_half4 { s: [x, y, z, _] }: cl_half3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_half`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half4 {
    /// The components.
    pub s: [cl_half; 4],
}
impl From<[cl_half; 4]> for cl_half4 {
    #[inline]
    fn from(s: [cl_half; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_half4> for [cl_half; 4] {
    #[inline]
    fn from(vector: cl_half4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_half4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_half4 {}

/// 8 of `cl_half`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half8 {
    /// The components.
    pub s: [cl_half; 8],
}
impl From<[cl_half; 8]> for cl_half8 {
    #[inline]
    fn from(s: [cl_half; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_half8> for [cl_half; 8] {
    #[inline]
    fn from(vector: cl_half8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_half8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_half8 {}

/// 16 of `cl_half`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half16 {
    /// The components.
    pub s: [cl_half; 16],
}
impl From<[cl_half; 16]> for cl_half16 {
    #[inline]
    fn from(s: [cl_half; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_half16> for [cl_half; 16] {
    #[inline]
    fn from(vector: cl_half16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_half16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_half16 {}

/// 2 of `cl_float`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float2 {
    /// The components.
    pub s: [cl_float; 2],
}
impl From<[cl_float; 2]> for cl_float2 {
    #[inline]
    fn from(s: [cl_float; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_float2> for [cl_float; 2] {
    #[inline]
    fn from(vector: cl_float2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_float2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_float2 {}

/// 3 of `cl_float`, laid out as 4. Provided by every OpenCL version.
pub type cl_float3 = cl_float4;
impl From<[cl_float; 3]> for cl_float3 {
    #[inline]
    fn from([x, y, z]: [cl_float; 3]) -> Self {
        Self {
            s: [x, y, z, cl_float::default()],
        }
    }
}
impl From<cl_float3> for [cl_float; 3] {
    #[inline]
    fn from(cl_float4 { s: [x, y, z, _] }: cl_float3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_float`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float4 {
    /// The components.
    pub s: [cl_float; 4],
}
impl From<[cl_float; 4]> for cl_float4 {
    #[inline]
    fn from(s: [cl_float; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_float4> for [cl_float; 4] {
    #[inline]
    fn from(vector: cl_float4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_float4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_float4 {}

/// 8 of `cl_float`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float8 {
    /// The components.
    pub s: [cl_float; 8],
}
impl From<[cl_float; 8]> for cl_float8 {
    #[inline]
    fn from(s: [cl_float; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_float8> for [cl_float; 8] {
    #[inline]
    fn from(vector: cl_float8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_float8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_float8 {}

/// 16 of `cl_float`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float16 {
    /// The components.
    pub s: [cl_float; 16],
}
impl From<[cl_float; 16]> for cl_float16 {
    #[inline]
    fn from(s: [cl_float; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_float16> for [cl_float; 16] {
    #[inline]
    fn from(vector: cl_float16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_float16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_float16 {}

/// 2 of `cl_double`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double2 {
    /// The components.
    pub s: [cl_double; 2],
}
impl From<[cl_double; 2]> for cl_double2 {
    #[inline]
    fn from(s: [cl_double; 2]) -> Self {
        Self { s }
    }
}
impl From<cl_double2> for [cl_double; 2] {
    #[inline]
    fn from(vector: cl_double2) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double2 {}

/// 3 of `cl_double`, laid out as 4. Provided by every OpenCL version.
pub type cl_double3 = cl_double4;
impl From<[cl_double; 3]> for cl_double3 {
    #[inline]
    fn from([x, y, z]: [cl_double; 3]) -> Self {
        Self {
            s: [x, y, z, cl_double::default()],
        }
    }
}
impl From<cl_double3> for [cl_double; 3] {
    #[inline]
    fn from(cl_double4 { s: [x, y, z, _] }: cl_double3) -> Self {
        [x, y, z]
    }
}

/// 4 of `cl_double`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double4 {
    /// The components.
    pub s: [cl_double; 4],
}
impl From<[cl_double; 4]> for cl_double4 {
    #[inline]
    fn from(s: [cl_double; 4]) -> Self {
        Self { s }
    }
}
impl From<cl_double4> for [cl_double; 4] {
    #[inline]
    fn from(vector: cl_double4) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double4 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double4 {}

/// 8 of `cl_double`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double8 {
    /// The components.
    pub s: [cl_double; 8],
}
impl From<[cl_double; 8]> for cl_double8 {
    #[inline]
    fn from(s: [cl_double; 8]) -> Self {
        Self { s }
    }
}
impl From<cl_double8> for [cl_double; 8] {
    #[inline]
    fn from(vector: cl_double8) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double8 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double8 {}

/// 16 of `cl_double`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double16 {
    /// The components.
    pub s: [cl_double; 16],
}
impl From<[cl_double; 16]> for cl_double16 {
    #[inline]
    fn from(s: [cl_double; 16]) -> Self {
        Self { s }
    }
}
impl From<cl_double16> for [cl_double; 16] {
    #[inline]
    fn from(vector: cl_double16) -> Self {
        vector.s
    }
}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double16 {}
