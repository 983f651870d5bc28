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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_char2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_char2 {}

/// 3 of `cl_char`, laid out as 4. Provided by every OpenCL version.
pub type cl_char3 = cl_char4;

/// 4 of `cl_char`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char4 {
    /// The components.
    pub s: [cl_char; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uchar2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uchar2 {}

/// 3 of `cl_uchar`, laid out as 4. Provided by every OpenCL version.
pub type cl_uchar3 = cl_uchar4;

/// 4 of `cl_uchar`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar4 {
    /// The components.
    pub s: [cl_uchar; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_short2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_short2 {}

/// 3 of `cl_short`, laid out as 4. Provided by every OpenCL version.
pub type cl_short3 = cl_short4;

/// 4 of `cl_short`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short4 {
    /// The components.
    pub s: [cl_short; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ushort2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ushort2 {}

/// 3 of `cl_ushort`, laid out as 4. Provided by every OpenCL version.
pub type cl_ushort3 = cl_ushort4;

/// 4 of `cl_ushort`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort4 {
    /// The components.
    pub s: [cl_ushort; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_int2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_int2 {}

/// 3 of `cl_int`, laid out as 4. Provided by every OpenCL version.
pub type cl_int3 = cl_int4;

/// 4 of `cl_int`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int4 {
    /// The components.
    pub s: [cl_int; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_uint2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_uint2 {}

/// 3 of `cl_uint`, laid out as 4. Provided by every OpenCL version.
pub type cl_uint3 = cl_uint4;

/// 4 of `cl_uint`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint4 {
    /// The components.
    pub s: [cl_uint; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_long2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_long2 {}

/// 3 of `cl_long`, laid out as 4. Provided by every OpenCL version.
pub type cl_long3 = cl_long4;

/// 4 of `cl_long`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long4 {
    /// The components.
    pub s: [cl_long; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_ulong2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_ulong2 {}

/// 3 of `cl_ulong`, laid out as 4. Provided by every OpenCL version.
pub type cl_ulong3 = cl_ulong4;

/// 4 of `cl_ulong`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong4 {
    /// The components.
    pub s: [cl_ulong; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_half2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_half2 {}

/// 3 of `cl_half`, laid out as 4. Provided by every OpenCL version.
pub type cl_half3 = cl_half4;

/// 4 of `cl_half`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half4 {
    /// The components.
    pub s: [cl_half; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_float2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_float2 {}

/// 3 of `cl_float`, laid out as 4. Provided by every OpenCL version.
pub type cl_float3 = cl_float4;

/// 4 of `cl_float`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float4 {
    /// The components.
    pub s: [cl_float; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double2 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double2 {}

/// 3 of `cl_double`, laid out as 4. Provided by every OpenCL version.
pub type cl_double3 = cl_double4;

/// 4 of `cl_double`, aligned to their size. Provided by every OpenCL version.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double4 {
    /// The components.
    pub s: [cl_double; 4],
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
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Zeroable for cl_double16 {}
#[cfg(feature = "bytemuck")]
// SAFETY: an array of numbers that fills its alignment has no padding.
unsafe impl bytemuck::Pod for cl_double16 {}
