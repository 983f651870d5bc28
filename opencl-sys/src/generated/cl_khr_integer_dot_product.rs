// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_bool, cl_device_info};

/// Provided by `cl_khr_integer_dot_product`.
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;

/// Provided by `cl_khr_integer_dot_product`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_device_integer_dot_product_acceleration_properties_khr {
    /// `cl_bool signed_accelerated` in C.
    pub signed_accelerated: cl_bool,
    /// `cl_bool unsigned_accelerated` in C.
    pub unsigned_accelerated: cl_bool,
    /// `cl_bool mixed_signedness_accelerated` in C.
    pub mixed_signedness_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_signed_accelerated` in C.
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated` in C.
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated` in C.
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
impl core::default::Default
for cl_device_integer_dot_product_acceleration_properties_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 2;

/// Provided by `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 1;

/// Provided by `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;

/// Provided by `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;

/// Provided by `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;
