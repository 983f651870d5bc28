// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::__private as private;

/// A set of `cl_mem_flags` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemFlags(u64);
impl MemFlags {
    /// `CL_MEM_PROTECTED_ALLOC_ARM`.
    /// Provided by `cl_arm_protected_memory_allocation`.
    pub const PROTECTED_ALLOC_ARM: Self = Self(0x1000000000);
    /// `CL_MEM_IMMUTABLE_EXT`.
    /// Provided by `cl_ext_immutable_memory_objects`.
    pub const IMMUTABLE_EXT: Self = Self(64);
    /// `CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG`.
    /// Provided by `cl_img_cached_allocations`.
    pub const USE_UNCACHED_CPU_MEMORY_IMG: Self = Self(0x4000000);
    /// `CL_MEM_USE_CACHED_CPU_MEMORY_IMG`.
    /// Provided by `cl_img_cached_allocations`.
    pub const USE_CACHED_CPU_MEMORY_IMG: Self = Self(0x8000000);
    /// `CL_MEM_USE_GRALLOC_PTR_IMG`.
    /// Provided by `cl_img_use_gralloc_ptr`.
    pub const USE_GRALLOC_PTR_IMG: Self = Self(0x10000000);
    /// `CL_MEM_FORCE_HOST_MEMORY_INTEL`.
    /// Provided by `cl_intel_mem_force_host_memory`.
    pub const FORCE_HOST_MEMORY_INTEL: Self = Self(0x100000);
    /// `CL_MEM_NO_ACCESS_INTEL`.
    /// Provided by `cl_intel_planar_yuv`.
    pub const NO_ACCESS_INTEL: Self = Self(0x1000000);
    /// `CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL`.
    /// Provided by `cl_intel_planar_yuv`.
    pub const ACCESS_FLAGS_UNRESTRICTED_INTEL: Self = Self(0x2000000);
    /// `CL_MEM_EXT_HOST_PTR_QCOM`.
    /// Provided by `cl_qcom_ext_host_ptr`.
    pub const EXT_HOST_PTR_QCOM: Self = Self(0x20000000);
    /// `CL_MEM_READ_WRITE`.
    /// Provided by OpenCL 1.0.
    pub const READ_WRITE: Self = Self(1);
    /// `CL_MEM_WRITE_ONLY`.
    /// Provided by OpenCL 1.0.
    pub const WRITE_ONLY: Self = Self(2);
    /// `CL_MEM_READ_ONLY`.
    /// Provided by OpenCL 1.0.
    pub const READ_ONLY: Self = Self(4);
    /// `CL_MEM_USE_HOST_PTR`.
    /// Provided by OpenCL 1.0.
    pub const USE_HOST_PTR: Self = Self(8);
    /// `CL_MEM_ALLOC_HOST_PTR`.
    /// Provided by OpenCL 1.0.
    pub const ALLOC_HOST_PTR: Self = Self(16);
    /// `CL_MEM_COPY_HOST_PTR`.
    /// Provided by OpenCL 1.0.
    pub const COPY_HOST_PTR: Self = Self(32);
    /// `CL_MEM_HOST_WRITE_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const HOST_WRITE_ONLY: Self = Self(128);
    /// `CL_MEM_HOST_READ_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const HOST_READ_ONLY: Self = Self(0x0100);
    /// `CL_MEM_HOST_NO_ACCESS`.
    /// Provided by OpenCL 1.2.
    pub const HOST_NO_ACCESS: Self = Self(0x0200);
    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER`.
    /// Provided by OpenCL 2.0.
    pub const SVM_FINE_GRAIN_BUFFER: Self = Self(0x0400);
    /// `CL_MEM_SVM_ATOMICS`.
    /// Provided by OpenCL 2.0.
    pub const SVM_ATOMICS: Self = Self(0x0800);
    /// `CL_MEM_KERNEL_READ_AND_WRITE`.
    /// Provided by OpenCL 2.0.
    pub const KERNEL_READ_AND_WRITE: Self = Self(0x1000);
    /// `CL_MEM_RESERVED0_ARM`.
    /// No version or extension requires it.
    pub const RESERVED0_ARM: Self = Self(0x100000000);
    /// `CL_MEM_RESERVED0_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED0_QCOM: Self = Self(0x2000000000);
    /// `CL_MEM_RESERVED1_ARM`.
    /// No version or extension requires it.
    pub const RESERVED1_ARM: Self = Self(0x200000000);
    /// `CL_MEM_RESERVED1_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED1_QCOM: Self = Self(0x4000000000);
    /// `CL_MEM_RESERVED21_INTEL`.
    /// No version or extension requires it.
    pub const RESERVED21_INTEL: Self = Self(0x200000);
    /// `CL_MEM_RESERVED22_INTEL`.
    /// No version or extension requires it.
    pub const RESERVED22_INTEL: Self = Self(0x400000);
    /// `CL_MEM_RESERVED2_ARM`.
    /// No version or extension requires it.
    pub const RESERVED2_ARM: Self = Self(0x400000000);
    /// `CL_MEM_RESERVED2_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED2_QCOM: Self = Self(0x8000000000);
    /// `CL_MEM_RESERVED3_ARM`.
    /// No version or extension requires it.
    pub const RESERVED3_ARM: Self = Self(0x800000000);
    /// `CL_MEM_RESERVED3_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED3_QCOM: Self = Self(0x10000000000);
}
impl private::Named for MemFlags {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_MEM_",
        members: &[
            ("CL_MEM_PROTECTED_ALLOC_ARM", 0x1000000000),
            ("CL_MEM_IMMUTABLE_EXT", 64),
            ("CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG", 0x4000000),
            ("CL_MEM_USE_CACHED_CPU_MEMORY_IMG", 0x8000000),
            ("CL_MEM_USE_GRALLOC_PTR_IMG", 0x10000000),
            ("CL_MEM_FORCE_HOST_MEMORY_INTEL", 0x100000),
            ("CL_MEM_NO_ACCESS_INTEL", 0x1000000),
            ("CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL", 0x2000000),
            ("CL_MEM_EXT_HOST_PTR_QCOM", 0x20000000),
            ("CL_MEM_READ_WRITE", 1),
            ("CL_MEM_WRITE_ONLY", 2),
            ("CL_MEM_READ_ONLY", 4),
            ("CL_MEM_USE_HOST_PTR", 8),
            ("CL_MEM_ALLOC_HOST_PTR", 16),
            ("CL_MEM_COPY_HOST_PTR", 32),
            ("CL_MEM_HOST_WRITE_ONLY", 128),
            ("CL_MEM_HOST_READ_ONLY", 0x0100),
            ("CL_MEM_HOST_NO_ACCESS", 0x0200),
            ("CL_MEM_SVM_FINE_GRAIN_BUFFER", 0x0400),
            ("CL_MEM_SVM_ATOMICS", 0x0800),
            ("CL_MEM_KERNEL_READ_AND_WRITE", 0x1000),
            ("CL_MEM_RESERVED0_ARM", 0x100000000),
            ("CL_MEM_RESERVED0_QCOM", 0x2000000000),
            ("CL_MEM_RESERVED1_ARM", 0x200000000),
            ("CL_MEM_RESERVED1_QCOM", 0x4000000000),
            ("CL_MEM_RESERVED21_INTEL", 0x200000),
            ("CL_MEM_RESERVED22_INTEL", 0x400000),
            ("CL_MEM_RESERVED2_ARM", 0x400000000),
            ("CL_MEM_RESERVED2_QCOM", 0x8000000000),
            ("CL_MEM_RESERVED3_ARM", 0x800000000),
            ("CL_MEM_RESERVED3_QCOM", 0x10000000000),
        ],
    };
}
private::flags_methods!(MemFlags, u64);

/// A `cl_mem_object_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemObjectType(u32);
impl MemObjectType {
    /// `CL_MEM_OBJECT_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const BUFFER: Self = Self(0x10F0);
    /// `CL_MEM_OBJECT_IMAGE2D`.
    /// Provided by OpenCL 1.0.
    pub const IMAGE2D: Self = Self(0x10F1);
    /// `CL_MEM_OBJECT_IMAGE3D`.
    /// Provided by OpenCL 1.0.
    pub const IMAGE3D: Self = Self(0x10F2);
    /// `CL_MEM_OBJECT_IMAGE2D_ARRAY`.
    /// Provided by OpenCL 1.2.
    pub const IMAGE2D_ARRAY: Self = Self(0x10F3);
    /// `CL_MEM_OBJECT_IMAGE1D`.
    /// Provided by OpenCL 1.2.
    pub const IMAGE1D: Self = Self(0x10F4);
    /// `CL_MEM_OBJECT_IMAGE1D_ARRAY`.
    /// Provided by OpenCL 1.2.
    pub const IMAGE1D_ARRAY: Self = Self(0x10F5);
    /// `CL_MEM_OBJECT_IMAGE1D_BUFFER`.
    /// Provided by OpenCL 1.2.
    pub const IMAGE1D_BUFFER: Self = Self(0x10F6);
    /// `CL_MEM_OBJECT_PIPE`.
    /// Provided by OpenCL 2.0.
    pub const PIPE: Self = Self(0x10F7);
    /// `CL_MEM_OBJECT_WEIGHT_IMAGE_QCOM`.
    /// Provided by `cl_qcom_accelerated_image_ops`.
    pub const WEIGHT_IMAGE_QCOM: Self = Self(0x4110);
}
impl private::Named for MemObjectType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_MEM_OBJECT_",
        members: &[
            ("CL_MEM_OBJECT_BUFFER", 0x10F0),
            ("CL_MEM_OBJECT_IMAGE2D", 0x10F1),
            ("CL_MEM_OBJECT_IMAGE3D", 0x10F2),
            ("CL_MEM_OBJECT_IMAGE2D_ARRAY", 0x10F3),
            ("CL_MEM_OBJECT_IMAGE1D", 0x10F4),
            ("CL_MEM_OBJECT_IMAGE1D_ARRAY", 0x10F5),
            ("CL_MEM_OBJECT_IMAGE1D_BUFFER", 0x10F6),
            ("CL_MEM_OBJECT_PIPE", 0x10F7),
            ("CL_MEM_OBJECT_WEIGHT_IMAGE_QCOM", 0x4110),
        ],
    };
}
private::enum_methods!(MemObjectType, u32);

/// A `cl_channel_order`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChannelOrder(u32);
impl ChannelOrder {
    /// `CL_NV21_IMG`.
    /// Provided by `cl_img_yuv_image`.
    pub const NV21_IMG: Self = Self(0x40D0);
    /// `CL_YV12_IMG`.
    /// Provided by `cl_img_yuv_image`.
    pub const YV12_IMG: Self = Self(0x40D1);
    /// `CL_YUYV_INTEL`.
    /// Provided by `cl_intel_packed_yuv`.
    pub const YUYV_INTEL: Self = Self(0x4076);
    /// `CL_UYVY_INTEL`.
    /// Provided by `cl_intel_packed_yuv`.
    pub const UYVY_INTEL: Self = Self(0x4077);
    /// `CL_YVYU_INTEL`.
    /// Provided by `cl_intel_packed_yuv`.
    pub const YVYU_INTEL: Self = Self(0x4078);
    /// `CL_VYUY_INTEL`.
    /// Provided by `cl_intel_packed_yuv`.
    pub const VYUY_INTEL: Self = Self(0x4079);
    /// `CL_NV12_INTEL`.
    /// Provided by `cl_intel_planar_yuv`.
    pub const NV12_INTEL: Self = Self(0x410E);
    /// `CL_DEPTH_STENCIL`.
    /// Provided by `cl_khr_gl_depth_images`.
    pub const DEPTH_STENCIL: Self = Self(0x10BE);
    /// `CL_R`.
    /// Provided by OpenCL 1.0.
    pub const R: Self = Self(0x10B0);
    /// `CL_A`.
    /// Provided by OpenCL 1.0.
    pub const A: Self = Self(0x10B1);
    /// `CL_RG`.
    /// Provided by OpenCL 1.0.
    pub const RG: Self = Self(0x10B2);
    /// `CL_RA`.
    /// Provided by OpenCL 1.0.
    pub const RA: Self = Self(0x10B3);
    /// `CL_RGB`.
    /// Provided by OpenCL 1.0.
    pub const RGB: Self = Self(0x10B4);
    /// `CL_RGBA`.
    /// Provided by OpenCL 1.0.
    pub const RGBA: Self = Self(0x10B5);
    /// `CL_BGRA`.
    /// Provided by OpenCL 1.0.
    pub const BGRA: Self = Self(0x10B6);
    /// `CL_ARGB`.
    /// Provided by OpenCL 1.0.
    pub const ARGB: Self = Self(0x10B7);
    /// `CL_INTENSITY`.
    /// Provided by OpenCL 1.0.
    pub const INTENSITY: Self = Self(0x10B8);
    /// `CL_LUMINANCE`.
    /// Provided by OpenCL 1.0.
    pub const LUMINANCE: Self = Self(0x10B9);
    /// `CL_Rx`.
    /// Provided by OpenCL 1.1.
    pub const Rx: Self = Self(0x10BA);
    /// `CL_RGx`.
    /// Provided by OpenCL 1.1.
    pub const RGx: Self = Self(0x10BB);
    /// `CL_RGBx`.
    /// Provided by OpenCL 1.1.
    pub const RGBx: Self = Self(0x10BC);
    /// `CL_DEPTH`.
    /// Provided by OpenCL 2.0 or `cl_khr_depth_images`.
    pub const DEPTH: Self = Self(0x10BD);
    /// `CL_sRGB`.
    /// Provided by OpenCL 2.0.
    pub const CL_sRGB: Self = Self(0x10BF);
    /// `CL_sRGBx`.
    /// Provided by OpenCL 2.0.
    pub const CL_sRGBx: Self = Self(0x10C0);
    /// `CL_sRGBA`.
    /// Provided by OpenCL 2.0.
    pub const CL_sRGBA: Self = Self(0x10C1);
    /// `CL_sBGRA`.
    /// Provided by OpenCL 2.0.
    pub const CL_sBGRA: Self = Self(0x10C2);
    /// `CL_ABGR`.
    /// Provided by OpenCL 2.0.
    pub const ABGR: Self = Self(0x10C3);
    /// `CL_NV21`.
    /// No version or extension requires it.
    pub const NV21: Self = Self(0x40D0);
    /// `CL_YV12`.
    /// No version or extension requires it.
    pub const YV12: Self = Self(0x40D1);
    /// `CL_1RGB_APPLE`.
    /// Provided by `cl_APPLE_fixed_alpha_channel_orders`.
    pub const CL_1RGB_APPLE: Self = Self(0x10000006);
    /// `CL_BGR1_APPLE`.
    /// Provided by `cl_APPLE_fixed_alpha_channel_orders`.
    pub const BGR1_APPLE: Self = Self(0x10000007);
}
impl private::Named for ChannelOrder {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[
            ("CL_NV21_IMG", 0x40D0),
            ("CL_YV12_IMG", 0x40D1),
            ("CL_YUYV_INTEL", 0x4076),
            ("CL_UYVY_INTEL", 0x4077),
            ("CL_YVYU_INTEL", 0x4078),
            ("CL_VYUY_INTEL", 0x4079),
            ("CL_NV12_INTEL", 0x410E),
            ("CL_DEPTH_STENCIL", 0x10BE),
            ("CL_R", 0x10B0),
            ("CL_A", 0x10B1),
            ("CL_RG", 0x10B2),
            ("CL_RA", 0x10B3),
            ("CL_RGB", 0x10B4),
            ("CL_RGBA", 0x10B5),
            ("CL_BGRA", 0x10B6),
            ("CL_ARGB", 0x10B7),
            ("CL_INTENSITY", 0x10B8),
            ("CL_LUMINANCE", 0x10B9),
            ("CL_Rx", 0x10BA),
            ("CL_RGx", 0x10BB),
            ("CL_RGBx", 0x10BC),
            ("CL_DEPTH", 0x10BD),
            ("CL_sRGB", 0x10BF),
            ("CL_sRGBx", 0x10C0),
            ("CL_sRGBA", 0x10C1),
            ("CL_sBGRA", 0x10C2),
            ("CL_ABGR", 0x10C3),
            ("CL_NV21", 0x40D0),
            ("CL_YV12", 0x40D1),
            ("CL_1RGB_APPLE", 0x10000006),
            ("CL_BGR1_APPLE", 0x10000007),
        ],
    };
}
private::enum_methods!(ChannelOrder, u32);

/// A `cl_channel_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChannelType(u32);
impl ChannelType {
    /// `CL_UNSIGNED_INT_RAW10_EXT`.
    /// Provided by `cl_ext_image_raw10_raw12`.
    pub const UNSIGNED_INT_RAW10_EXT: Self = Self(0x10E3);
    /// `CL_UNSIGNED_INT_RAW12_EXT`.
    /// Provided by `cl_ext_image_raw10_raw12`.
    pub const UNSIGNED_INT_RAW12_EXT: Self = Self(0x10E4);
    /// `CL_UNORM_INT_2_101010_EXT`.
    /// Provided by `cl_ext_image_unorm_int_2_101010`.
    pub const UNORM_INT_2_101010_EXT: Self = Self(0x10E5);
    /// `CL_UNSIGNED_INT10X6_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNSIGNED_INT10X6_EXT: Self = Self(0x10E6);
    /// `CL_UNSIGNED_INT12X4_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNSIGNED_INT12X4_EXT: Self = Self(0x10E7);
    /// `CL_UNSIGNED_INT14X2_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNSIGNED_INT14X2_EXT: Self = Self(0x10E8);
    /// `CL_UNORM_INT10X6_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNORM_INT10X6_EXT: Self = Self(0x10E1);
    /// `CL_UNORM_INT12X4_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNORM_INT12X4_EXT: Self = Self(0x10E9);
    /// `CL_UNORM_INT14X2_EXT`.
    /// Provided by `cl_ext_image_unsigned_10x6_12x4_14x2`.
    pub const UNORM_INT14X2_EXT: Self = Self(0x10EA);
    /// `CL_UNORM_INT24`.
    /// Provided by `cl_khr_gl_depth_images`.
    pub const UNORM_INT24: Self = Self(0x10DF);
    /// `CL_SNORM_INT8`.
    /// Provided by OpenCL 1.0.
    pub const SNORM_INT8: Self = Self(0x10D0);
    /// `CL_SNORM_INT16`.
    /// Provided by OpenCL 1.0.
    pub const SNORM_INT16: Self = Self(0x10D1);
    /// `CL_UNORM_INT8`.
    /// Provided by OpenCL 1.0.
    pub const UNORM_INT8: Self = Self(0x10D2);
    /// `CL_UNORM_INT16`.
    /// Provided by OpenCL 1.0.
    pub const UNORM_INT16: Self = Self(0x10D3);
    /// `CL_UNORM_SHORT_565`.
    /// Provided by OpenCL 1.0.
    pub const UNORM_SHORT_565: Self = Self(0x10D4);
    /// `CL_UNORM_SHORT_555`.
    /// Provided by OpenCL 1.0.
    pub const UNORM_SHORT_555: Self = Self(0x10D5);
    /// `CL_UNORM_INT_101010`.
    /// Provided by OpenCL 1.0.
    pub const UNORM_INT_101010: Self = Self(0x10D6);
    /// `CL_SIGNED_INT8`.
    /// Provided by OpenCL 1.0.
    pub const SIGNED_INT8: Self = Self(0x10D7);
    /// `CL_SIGNED_INT16`.
    /// Provided by OpenCL 1.0.
    pub const SIGNED_INT16: Self = Self(0x10D8);
    /// `CL_SIGNED_INT32`.
    /// Provided by OpenCL 1.0.
    pub const SIGNED_INT32: Self = Self(0x10D9);
    /// `CL_UNSIGNED_INT8`.
    /// Provided by OpenCL 1.0.
    pub const UNSIGNED_INT8: Self = Self(0x10DA);
    /// `CL_UNSIGNED_INT16`.
    /// Provided by OpenCL 1.0.
    pub const UNSIGNED_INT16: Self = Self(0x10DB);
    /// `CL_UNSIGNED_INT32`.
    /// Provided by OpenCL 1.0.
    pub const UNSIGNED_INT32: Self = Self(0x10DC);
    /// `CL_HALF_FLOAT`.
    /// Provided by OpenCL 1.0.
    pub const HALF_FLOAT: Self = Self(0x10DD);
    /// `CL_FLOAT`.
    /// Provided by OpenCL 1.0.
    pub const FLOAT: Self = Self(0x10DE);
    /// `CL_UNORM_INT_101010_2`.
    /// Provided by OpenCL 2.1.
    pub const UNORM_INT_101010_2: Self = Self(0x10E0);
    /// `CL_SFIXED14_APPLE`.
    /// Provided by `cl_APPLE_biased_fixed_point_image_formats`.
    pub const SFIXED14_APPLE: Self = Self(0x10000008);
    /// `CL_BIASED_HALF_APPLE`.
    /// Provided by `cl_APPLE_biased_fixed_point_image_formats`.
    pub const BIASED_HALF_APPLE: Self = Self(0x10000009);
}
impl private::Named for ChannelType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[
            ("CL_UNSIGNED_INT_RAW10_EXT", 0x10E3),
            ("CL_UNSIGNED_INT_RAW12_EXT", 0x10E4),
            ("CL_UNORM_INT_2_101010_EXT", 0x10E5),
            ("CL_UNSIGNED_INT10X6_EXT", 0x10E6),
            ("CL_UNSIGNED_INT12X4_EXT", 0x10E7),
            ("CL_UNSIGNED_INT14X2_EXT", 0x10E8),
            ("CL_UNORM_INT10X6_EXT", 0x10E1),
            ("CL_UNORM_INT12X4_EXT", 0x10E9),
            ("CL_UNORM_INT14X2_EXT", 0x10EA),
            ("CL_UNORM_INT24", 0x10DF),
            ("CL_SNORM_INT8", 0x10D0),
            ("CL_SNORM_INT16", 0x10D1),
            ("CL_UNORM_INT8", 0x10D2),
            ("CL_UNORM_INT16", 0x10D3),
            ("CL_UNORM_SHORT_565", 0x10D4),
            ("CL_UNORM_SHORT_555", 0x10D5),
            ("CL_UNORM_INT_101010", 0x10D6),
            ("CL_SIGNED_INT8", 0x10D7),
            ("CL_SIGNED_INT16", 0x10D8),
            ("CL_SIGNED_INT32", 0x10D9),
            ("CL_UNSIGNED_INT8", 0x10DA),
            ("CL_UNSIGNED_INT16", 0x10DB),
            ("CL_UNSIGNED_INT32", 0x10DC),
            ("CL_HALF_FLOAT", 0x10DD),
            ("CL_FLOAT", 0x10DE),
            ("CL_UNORM_INT_101010_2", 0x10E0),
            ("CL_SFIXED14_APPLE", 0x10000008),
            ("CL_BIASED_HALF_APPLE", 0x10000009),
        ],
    };
}
private::enum_methods!(ChannelType, u32);

/// A `cl_addressing_mode`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AddressingMode(u32);
impl AddressingMode {
    /// `CL_ADDRESS_NONE`.
    /// Provided by OpenCL 1.0.
    pub const NONE: Self = Self(0x1130);
    /// `CL_ADDRESS_CLAMP_TO_EDGE`.
    /// Provided by OpenCL 1.0.
    pub const CLAMP_TO_EDGE: Self = Self(0x1131);
    /// `CL_ADDRESS_CLAMP`.
    /// Provided by OpenCL 1.0.
    pub const CLAMP: Self = Self(0x1132);
    /// `CL_ADDRESS_REPEAT`.
    /// Provided by OpenCL 1.0.
    pub const REPEAT: Self = Self(0x1133);
    /// `CL_ADDRESS_MIRRORED_REPEAT`.
    /// Provided by OpenCL 1.1.
    pub const MIRRORED_REPEAT: Self = Self(0x1134);
}
impl private::Named for AddressingMode {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_ADDRESS_",
        members: &[
            ("CL_ADDRESS_NONE", 0x1130),
            ("CL_ADDRESS_CLAMP_TO_EDGE", 0x1131),
            ("CL_ADDRESS_CLAMP", 0x1132),
            ("CL_ADDRESS_REPEAT", 0x1133),
            ("CL_ADDRESS_MIRRORED_REPEAT", 0x1134),
        ],
    };
}
private::enum_methods!(AddressingMode, u32);

/// A `cl_filter_mode`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FilterMode(u32);
impl FilterMode {
    /// `CL_FILTER_NEAREST`.
    /// Provided by OpenCL 1.0.
    pub const NEAREST: Self = Self(0x1140);
    /// `CL_FILTER_LINEAR`.
    /// Provided by OpenCL 1.0.
    pub const LINEAR: Self = Self(0x1141);
}
impl private::Named for FilterMode {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_FILTER_",
        members: &[("CL_FILTER_NEAREST", 0x1140), ("CL_FILTER_LINEAR", 0x1141)],
    };
}
private::enum_methods!(FilterMode, u32);

/// A `cl_command_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CommandType(u32);
impl CommandType {
    /// `CL_COMMAND_SVM_FREE_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const SVM_FREE_ARM: Self = Self(0x40BA);
    /// `CL_COMMAND_SVM_MEMCPY_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const SVM_MEMCPY_ARM: Self = Self(0x40BB);
    /// `CL_COMMAND_SVM_MEMFILL_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const SVM_MEMFILL_ARM: Self = Self(0x40BC);
    /// `CL_COMMAND_SVM_MAP_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const SVM_MAP_ARM: Self = Self(0x40BD);
    /// `CL_COMMAND_SVM_UNMAP_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const SVM_UNMAP_ARM: Self = Self(0x40BE);
    /// `CL_COMMAND_MIGRATE_MEM_OBJECT_EXT`.
    /// Provided by `cl_ext_migrate_memobject`.
    pub const MIGRATE_MEM_OBJECT_EXT: Self = Self(0x4040);
    /// `CL_COMMAND_GENERATE_MIPMAP_IMG`.
    /// Provided by `cl_img_generate_mipmap`.
    pub const GENERATE_MIPMAP_IMG: Self = Self(0x40D6);
    /// `CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG`.
    /// Provided by `cl_img_use_gralloc_ptr`.
    pub const ACQUIRE_GRALLOC_OBJECTS_IMG: Self = Self(0x40D2);
    /// `CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG`.
    /// Provided by `cl_img_use_gralloc_ptr`.
    pub const RELEASE_GRALLOC_OBJECTS_IMG: Self = Self(0x40D3);
    /// `CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL`.
    /// Provided by `cl_intel_dx9_media_sharing`.
    pub const ACQUIRE_DX9_OBJECTS_INTEL: Self = Self(0x402A);
    /// `CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL`.
    /// Provided by `cl_intel_dx9_media_sharing`.
    pub const RELEASE_DX9_OBJECTS_INTEL: Self = Self(0x402B);
    /// `CL_COMMAND_READ_HOST_PIPE_INTEL`.
    /// Provided by `cl_intel_program_scope_host_pipe`.
    pub const READ_HOST_PIPE_INTEL: Self = Self(0x4214);
    /// `CL_COMMAND_WRITE_HOST_PIPE_INTEL`.
    /// Provided by `cl_intel_program_scope_host_pipe`.
    pub const WRITE_HOST_PIPE_INTEL: Self = Self(0x4215);
    /// `CL_COMMAND_MEMFILL_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const MEMFILL_INTEL: Self = Self(0x4204);
    /// `CL_COMMAND_MEMCPY_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const MEMCPY_INTEL: Self = Self(0x4205);
    /// `CL_COMMAND_MIGRATEMEM_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const MIGRATEMEM_INTEL: Self = Self(0x4206);
    /// `CL_COMMAND_MEMADVISE_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const MEMADVISE_INTEL: Self = Self(0x4207);
    /// `CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL`.
    /// Provided by `cl_intel_va_api_media_sharing`.
    pub const ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(0x409A);
    /// `CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL`.
    /// Provided by `cl_intel_va_api_media_sharing`.
    pub const RELEASE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(0x409B);
    /// `CL_COMMAND_COMMAND_BUFFER_KHR`.
    /// Provided by `cl_khr_command_buffer` (experimental).
    pub const COMMAND_BUFFER_KHR: Self = Self(0x12A8);
    /// `CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR`.
    /// Provided by `cl_khr_d3d10_sharing`.
    pub const ACQUIRE_D3D10_OBJECTS_KHR: Self = Self(0x4017);
    /// `CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR`.
    /// Provided by `cl_khr_d3d10_sharing`.
    pub const RELEASE_D3D10_OBJECTS_KHR: Self = Self(0x4018);
    /// `CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR`.
    /// Provided by `cl_khr_d3d11_sharing`.
    pub const ACQUIRE_D3D11_OBJECTS_KHR: Self = Self(0x4020);
    /// `CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR`.
    /// Provided by `cl_khr_d3d11_sharing`.
    pub const RELEASE_D3D11_OBJECTS_KHR: Self = Self(0x4021);
    /// `CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR`.
    /// Provided by `cl_khr_dx9_media_sharing`.
    pub const ACQUIRE_DX9_MEDIA_SURFACES_KHR: Self = Self(0x202B);
    /// `CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR`.
    /// Provided by `cl_khr_dx9_media_sharing`.
    pub const RELEASE_DX9_MEDIA_SURFACES_KHR: Self = Self(0x202C);
    /// `CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR`.
    /// Provided by `cl_khr_egl_image`.
    pub const EGL_FENCE_SYNC_OBJECT_KHR: Self = Self(0x202F);
    /// `CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR`.
    /// Provided by `cl_khr_egl_image`.
    pub const ACQUIRE_EGL_OBJECTS_KHR: Self = Self(0x202D);
    /// `CL_COMMAND_RELEASE_EGL_OBJECTS_KHR`.
    /// Provided by `cl_khr_egl_image`.
    pub const RELEASE_EGL_OBJECTS_KHR: Self = Self(0x202E);
    /// `CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR`.
    /// Provided by `cl_khr_external_memory`.
    pub const ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(0x2047);
    /// `CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR`.
    /// Provided by `cl_khr_external_memory`.
    pub const RELEASE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(0x2048);
    /// `CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR`.
    /// Provided by `cl_khr_gl_event`.
    pub const GL_FENCE_SYNC_OBJECT_KHR: Self = Self(0x200D);
    /// `CL_COMMAND_SEMAPHORE_WAIT_KHR`.
    /// Provided by `cl_khr_semaphore`.
    pub const SEMAPHORE_WAIT_KHR: Self = Self(0x2042);
    /// `CL_COMMAND_SEMAPHORE_SIGNAL_KHR`.
    /// Provided by `cl_khr_semaphore`.
    pub const SEMAPHORE_SIGNAL_KHR: Self = Self(0x2043);
    /// `CL_COMMAND_NDRANGE_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const NDRANGE_KERNEL: Self = Self(0x11F0);
    /// `CL_COMMAND_TASK`.
    /// Provided by OpenCL 1.0.
    pub const TASK: Self = Self(0x11F1);
    /// `CL_COMMAND_NATIVE_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const NATIVE_KERNEL: Self = Self(0x11F2);
    /// `CL_COMMAND_READ_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const READ_BUFFER: Self = Self(0x11F3);
    /// `CL_COMMAND_WRITE_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const WRITE_BUFFER: Self = Self(0x11F4);
    /// `CL_COMMAND_COPY_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const COPY_BUFFER: Self = Self(0x11F5);
    /// `CL_COMMAND_READ_IMAGE`.
    /// Provided by OpenCL 1.0.
    pub const READ_IMAGE: Self = Self(0x11F6);
    /// `CL_COMMAND_WRITE_IMAGE`.
    /// Provided by OpenCL 1.0.
    pub const WRITE_IMAGE: Self = Self(0x11F7);
    /// `CL_COMMAND_COPY_IMAGE`.
    /// Provided by OpenCL 1.0.
    pub const COPY_IMAGE: Self = Self(0x11F8);
    /// `CL_COMMAND_COPY_IMAGE_TO_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const COPY_IMAGE_TO_BUFFER: Self = Self(0x11F9);
    /// `CL_COMMAND_COPY_BUFFER_TO_IMAGE`.
    /// Provided by OpenCL 1.0.
    pub const COPY_BUFFER_TO_IMAGE: Self = Self(0x11FA);
    /// `CL_COMMAND_MAP_BUFFER`.
    /// Provided by OpenCL 1.0.
    pub const MAP_BUFFER: Self = Self(0x11FB);
    /// `CL_COMMAND_MAP_IMAGE`.
    /// Provided by OpenCL 1.0.
    pub const MAP_IMAGE: Self = Self(0x11FC);
    /// `CL_COMMAND_UNMAP_MEM_OBJECT`.
    /// Provided by OpenCL 1.0.
    pub const UNMAP_MEM_OBJECT: Self = Self(0x11FD);
    /// `CL_COMMAND_MARKER`.
    /// Provided by OpenCL 1.0.
    pub const MARKER: Self = Self(0x11FE);
    /// `CL_COMMAND_ACQUIRE_GL_OBJECTS`.
    /// Provided by OpenCL 1.0.
    pub const ACQUIRE_GL_OBJECTS: Self = Self(0x11FF);
    /// `CL_COMMAND_RELEASE_GL_OBJECTS`.
    /// Provided by OpenCL 1.0.
    pub const RELEASE_GL_OBJECTS: Self = Self(0x1200);
    /// `CL_COMMAND_READ_BUFFER_RECT`.
    /// Provided by OpenCL 1.1.
    pub const READ_BUFFER_RECT: Self = Self(0x1201);
    /// `CL_COMMAND_WRITE_BUFFER_RECT`.
    /// Provided by OpenCL 1.1.
    pub const WRITE_BUFFER_RECT: Self = Self(0x1202);
    /// `CL_COMMAND_COPY_BUFFER_RECT`.
    /// Provided by OpenCL 1.1.
    pub const COPY_BUFFER_RECT: Self = Self(0x1203);
    /// `CL_COMMAND_USER`.
    /// Provided by OpenCL 1.1.
    pub const USER: Self = Self(0x1204);
    /// `CL_COMMAND_BARRIER`.
    /// Provided by OpenCL 1.2.
    pub const BARRIER: Self = Self(0x1205);
    /// `CL_COMMAND_MIGRATE_MEM_OBJECTS`.
    /// Provided by OpenCL 1.2.
    pub const MIGRATE_MEM_OBJECTS: Self = Self(0x1206);
    /// `CL_COMMAND_FILL_BUFFER`.
    /// Provided by OpenCL 1.2.
    pub const FILL_BUFFER: Self = Self(0x1207);
    /// `CL_COMMAND_FILL_IMAGE`.
    /// Provided by OpenCL 1.2.
    pub const FILL_IMAGE: Self = Self(0x1208);
    /// `CL_COMMAND_SVM_FREE`.
    /// Provided by OpenCL 2.0.
    pub const SVM_FREE: Self = Self(0x1209);
    /// `CL_COMMAND_SVM_MEMCPY`.
    /// Provided by OpenCL 2.0.
    pub const SVM_MEMCPY: Self = Self(0x120A);
    /// `CL_COMMAND_SVM_MEMFILL`.
    /// Provided by OpenCL 2.0.
    pub const SVM_MEMFILL: Self = Self(0x120B);
    /// `CL_COMMAND_SVM_MAP`.
    /// Provided by OpenCL 2.0.
    pub const SVM_MAP: Self = Self(0x120C);
    /// `CL_COMMAND_SVM_UNMAP`.
    /// Provided by OpenCL 2.0.
    pub const SVM_UNMAP: Self = Self(0x120D);
    /// `CL_COMMAND_SVM_MIGRATE_MEM`.
    /// Provided by OpenCL 3.0.
    pub const SVM_MIGRATE_MEM: Self = Self(0x120E);
    /// `CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL`.
    /// No version or extension requires it.
    pub const ACQUIRE_D3D9_OBJECTS_INTEL: Self = Self(0x402A);
    /// `CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL`.
    /// No version or extension requires it.
    pub const RELEASE_D3D9_OBJECTS_INTEL: Self = Self(0x402B);
}
impl private::Named for CommandType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_COMMAND_",
        members: &[
            ("CL_COMMAND_SVM_FREE_ARM", 0x40BA),
            ("CL_COMMAND_SVM_MEMCPY_ARM", 0x40BB),
            ("CL_COMMAND_SVM_MEMFILL_ARM", 0x40BC),
            ("CL_COMMAND_SVM_MAP_ARM", 0x40BD),
            ("CL_COMMAND_SVM_UNMAP_ARM", 0x40BE),
            ("CL_COMMAND_MIGRATE_MEM_OBJECT_EXT", 0x4040),
            ("CL_COMMAND_GENERATE_MIPMAP_IMG", 0x40D6),
            ("CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG", 0x40D2),
            ("CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG", 0x40D3),
            ("CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL", 0x402A),
            ("CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL", 0x402B),
            ("CL_COMMAND_READ_HOST_PIPE_INTEL", 0x4214),
            ("CL_COMMAND_WRITE_HOST_PIPE_INTEL", 0x4215),
            ("CL_COMMAND_MEMFILL_INTEL", 0x4204),
            ("CL_COMMAND_MEMCPY_INTEL", 0x4205),
            ("CL_COMMAND_MIGRATEMEM_INTEL", 0x4206),
            ("CL_COMMAND_MEMADVISE_INTEL", 0x4207),
            ("CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL", 0x409A),
            ("CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL", 0x409B),
            ("CL_COMMAND_COMMAND_BUFFER_KHR", 0x12A8),
            ("CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR", 0x4017),
            ("CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR", 0x4018),
            ("CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR", 0x4020),
            ("CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR", 0x4021),
            ("CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR", 0x202B),
            ("CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR", 0x202C),
            ("CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR", 0x202F),
            ("CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR", 0x202D),
            ("CL_COMMAND_RELEASE_EGL_OBJECTS_KHR", 0x202E),
            ("CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR", 0x2047),
            ("CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR", 0x2048),
            ("CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR", 0x200D),
            ("CL_COMMAND_SEMAPHORE_WAIT_KHR", 0x2042),
            ("CL_COMMAND_SEMAPHORE_SIGNAL_KHR", 0x2043),
            ("CL_COMMAND_NDRANGE_KERNEL", 0x11F0),
            ("CL_COMMAND_TASK", 0x11F1),
            ("CL_COMMAND_NATIVE_KERNEL", 0x11F2),
            ("CL_COMMAND_READ_BUFFER", 0x11F3),
            ("CL_COMMAND_WRITE_BUFFER", 0x11F4),
            ("CL_COMMAND_COPY_BUFFER", 0x11F5),
            ("CL_COMMAND_READ_IMAGE", 0x11F6),
            ("CL_COMMAND_WRITE_IMAGE", 0x11F7),
            ("CL_COMMAND_COPY_IMAGE", 0x11F8),
            ("CL_COMMAND_COPY_IMAGE_TO_BUFFER", 0x11F9),
            ("CL_COMMAND_COPY_BUFFER_TO_IMAGE", 0x11FA),
            ("CL_COMMAND_MAP_BUFFER", 0x11FB),
            ("CL_COMMAND_MAP_IMAGE", 0x11FC),
            ("CL_COMMAND_UNMAP_MEM_OBJECT", 0x11FD),
            ("CL_COMMAND_MARKER", 0x11FE),
            ("CL_COMMAND_ACQUIRE_GL_OBJECTS", 0x11FF),
            ("CL_COMMAND_RELEASE_GL_OBJECTS", 0x1200),
            ("CL_COMMAND_READ_BUFFER_RECT", 0x1201),
            ("CL_COMMAND_WRITE_BUFFER_RECT", 0x1202),
            ("CL_COMMAND_COPY_BUFFER_RECT", 0x1203),
            ("CL_COMMAND_USER", 0x1204),
            ("CL_COMMAND_BARRIER", 0x1205),
            ("CL_COMMAND_MIGRATE_MEM_OBJECTS", 0x1206),
            ("CL_COMMAND_FILL_BUFFER", 0x1207),
            ("CL_COMMAND_FILL_IMAGE", 0x1208),
            ("CL_COMMAND_SVM_FREE", 0x1209),
            ("CL_COMMAND_SVM_MEMCPY", 0x120A),
            ("CL_COMMAND_SVM_MEMFILL", 0x120B),
            ("CL_COMMAND_SVM_MAP", 0x120C),
            ("CL_COMMAND_SVM_UNMAP", 0x120D),
            ("CL_COMMAND_SVM_MIGRATE_MEM", 0x120E),
            ("CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL", 0x402A),
            ("CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL", 0x402B),
        ],
    };
}
private::enum_methods!(CommandType, u32);

/// A set of `cl_device_type` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeviceType(u64);
impl DeviceType {
    /// `CL_DEVICE_TYPE_DEFAULT`.
    /// Provided by OpenCL 1.0.
    pub const DEFAULT: Self = Self(1);
    /// `CL_DEVICE_TYPE_CPU`.
    /// Provided by OpenCL 1.0.
    pub const CPU: Self = Self(2);
    /// `CL_DEVICE_TYPE_GPU`.
    /// Provided by OpenCL 1.0.
    pub const GPU: Self = Self(4);
    /// `CL_DEVICE_TYPE_ACCELERATOR`.
    /// Provided by OpenCL 1.0.
    pub const ACCELERATOR: Self = Self(8);
    /// `CL_DEVICE_TYPE_ALL`.
    /// Provided by OpenCL 1.0.
    pub const ALL: Self = Self(0xFFFFFFFF);
    /// `CL_DEVICE_TYPE_CUSTOM`.
    /// Provided by OpenCL 1.2.
    pub const CUSTOM: Self = Self(16);
    /// `CL_DEVICE_TYPE_RESERVED0_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED0_QCOM: Self = Self(0x100000000);
}
impl private::Named for DeviceType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_TYPE_",
        members: &[
            ("CL_DEVICE_TYPE_DEFAULT", 1),
            ("CL_DEVICE_TYPE_CPU", 2),
            ("CL_DEVICE_TYPE_GPU", 4),
            ("CL_DEVICE_TYPE_ACCELERATOR", 8),
            ("CL_DEVICE_TYPE_ALL", 0xFFFFFFFF),
            ("CL_DEVICE_TYPE_CUSTOM", 16),
            ("CL_DEVICE_TYPE_RESERVED0_QCOM", 0x100000000),
        ],
    };
}
private::flags_methods!(DeviceType, u64);

/// A set of `cl_device_fp_config` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FpConfig(u64);
impl FpConfig {
    /// `CL_FP_DENORM`.
    /// Provided by OpenCL 1.0.
    pub const DENORM: Self = Self(1);
    /// `CL_FP_INF_NAN`.
    /// Provided by OpenCL 1.0.
    pub const INF_NAN: Self = Self(2);
    /// `CL_FP_ROUND_TO_NEAREST`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_NEAREST: Self = Self(4);
    /// `CL_FP_ROUND_TO_ZERO`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_ZERO: Self = Self(8);
    /// `CL_FP_ROUND_TO_INF`.
    /// Provided by OpenCL 1.0.
    pub const ROUND_TO_INF: Self = Self(16);
    /// `CL_FP_FMA`.
    /// Provided by OpenCL 1.0.
    pub const FMA: Self = Self(32);
    /// `CL_FP_SOFT_FLOAT`.
    /// Provided by OpenCL 1.1.
    pub const SOFT_FLOAT: Self = Self(64);
    /// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`.
    /// Provided by OpenCL 1.2.
    pub const CORRECTLY_ROUNDED_DIVIDE_SQRT: Self = Self(128);
}
impl private::Named for FpConfig {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_FP_",
        members: &[
            ("CL_FP_DENORM", 1),
            ("CL_FP_INF_NAN", 2),
            ("CL_FP_ROUND_TO_NEAREST", 4),
            ("CL_FP_ROUND_TO_ZERO", 8),
            ("CL_FP_ROUND_TO_INF", 16),
            ("CL_FP_FMA", 32),
            ("CL_FP_SOFT_FLOAT", 64),
            ("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", 128),
        ],
    };
}
private::flags_methods!(FpConfig, u64);

/// A set of `cl_device_exec_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExecutionCapabilities(u64);
impl ExecutionCapabilities {
    /// `CL_EXEC_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const KERNEL: Self = Self(1);
    /// `CL_EXEC_NATIVE_KERNEL`.
    /// Provided by OpenCL 1.0.
    pub const NATIVE_KERNEL: Self = Self(2);
}
impl private::Named for ExecutionCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_EXEC_",
        members: &[("CL_EXEC_KERNEL", 1), ("CL_EXEC_NATIVE_KERNEL", 2)],
    };
}
private::flags_methods!(ExecutionCapabilities, u64);

/// A set of `cl_command_queue_properties` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QueueProperties(u64);
impl QueueProperties {
    /// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`.
    /// Provided by `cl_intel_exec_by_local_thread`.
    pub const THREAD_LOCAL_EXEC_ENABLE_INTEL: Self = Self(0x80000000);
    /// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`.
    /// Provided by `cl_intel_queue_no_sync_operations`.
    pub const NO_SYNC_OPERATIONS_INTEL: Self = Self(0x20000000);
    /// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`.
    /// Provided by OpenCL 1.0.
    pub const OUT_OF_ORDER_EXEC_MODE_ENABLE: Self = Self(1);
    /// `CL_QUEUE_PROFILING_ENABLE`.
    /// Provided by OpenCL 1.0.
    pub const PROFILING_ENABLE: Self = Self(2);
    /// `CL_QUEUE_ON_DEVICE`.
    /// Provided by OpenCL 2.0.
    pub const ON_DEVICE: Self = Self(4);
    /// `CL_QUEUE_ON_DEVICE_DEFAULT`.
    /// Provided by OpenCL 2.0.
    pub const ON_DEVICE_DEFAULT: Self = Self(8);
    /// `CL_QUEUE_RESERVED_QCOM`.
    /// No version or extension requires it.
    pub const RESERVED_QCOM: Self = Self(0x40000000);
}
impl private::Named for QueueProperties {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_QUEUE_",
        members: &[
            ("CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL", 0x80000000),
            ("CL_QUEUE_NO_SYNC_OPERATIONS_INTEL", 0x20000000),
            ("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", 1),
            ("CL_QUEUE_PROFILING_ENABLE", 2),
            ("CL_QUEUE_ON_DEVICE", 4),
            ("CL_QUEUE_ON_DEVICE_DEFAULT", 8),
            ("CL_QUEUE_RESERVED_QCOM", 0x40000000),
        ],
    };
}
private::flags_methods!(QueueProperties, u64);

/// A set of `cl_device_affinity_domain` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffinityDomain(u64);
impl AffinityDomain {
    /// `CL_DEVICE_AFFINITY_DOMAIN_NUMA`.
    /// Provided by OpenCL 1.2.
    pub const NUMA: Self = Self(1);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L4_CACHE: Self = Self(2);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L3_CACHE: Self = Self(4);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L2_CACHE: Self = Self(8);
    /// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`.
    /// Provided by OpenCL 1.2.
    pub const L1_CACHE: Self = Self(16);
    /// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`.
    /// Provided by OpenCL 1.2.
    pub const NEXT_PARTITIONABLE: Self = Self(32);
}
impl private::Named for AffinityDomain {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_AFFINITY_DOMAIN_",
        members: &[
            ("CL_DEVICE_AFFINITY_DOMAIN_NUMA", 1),
            ("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", 2),
            ("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", 4),
            ("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", 8),
            ("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", 16),
            ("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", 32),
        ],
    };
}
private::flags_methods!(AffinityDomain, u64);

/// A set of `cl_device_svm_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilities(u64);
impl SvmCapabilities {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`.
    /// Provided by OpenCL 2.0.
    pub const COARSE_GRAIN_BUFFER: Self = Self(1);
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER`.
    /// Provided by OpenCL 2.0.
    pub const FINE_GRAIN_BUFFER: Self = Self(2);
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`.
    /// Provided by OpenCL 2.0.
    pub const FINE_GRAIN_SYSTEM: Self = Self(4);
    /// `CL_DEVICE_SVM_ATOMICS`.
    /// Provided by OpenCL 2.0.
    pub const ATOMICS: Self = Self(8);
}
impl private::Named for SvmCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SVM_",
        members: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", 4),
            ("CL_DEVICE_SVM_ATOMICS", 8),
        ],
    };
}
private::flags_methods!(SvmCapabilities, u64);

/// A set of `cl_device_atomic_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AtomicCapabilities(u64);
impl AtomicCapabilities {
    /// `CL_DEVICE_ATOMIC_ORDER_RELAXED`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_RELAXED: Self = Self(1);
    /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_ACQ_REL: Self = Self(2);
    /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST`.
    /// Provided by OpenCL 3.0.
    pub const ORDER_SEQ_CST: Self = Self(4);
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_WORK_ITEM: Self = Self(8);
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_WORK_GROUP: Self = Self(16);
    /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_DEVICE: Self = Self(32);
    /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`.
    /// Provided by OpenCL 3.0.
    pub const SCOPE_ALL_DEVICES: Self = Self(64);
}
impl private::Named for AtomicCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_ATOMIC_",
        members: &[
            ("CL_DEVICE_ATOMIC_ORDER_RELAXED", 1),
            ("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", 2),
            ("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", 4),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", 8),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", 16),
            ("CL_DEVICE_ATOMIC_SCOPE_DEVICE", 32),
            ("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", 64),
        ],
    };
}
private::flags_methods!(AtomicCapabilities, u64);

/// A set of `cl_device_device_enqueue_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeviceEnqueueCapabilities(u64);
impl DeviceEnqueueCapabilities {
    /// `CL_DEVICE_QUEUE_SUPPORTED`.
    /// Provided by OpenCL 3.0.
    pub const SUPPORTED: Self = Self(1);
    /// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`.
    /// Provided by OpenCL 3.0.
    pub const REPLACEABLE_DEFAULT: Self = Self(2);
}
impl private::Named for DeviceEnqueueCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_QUEUE_",
        members: &[
            ("CL_DEVICE_QUEUE_SUPPORTED", 1),
            ("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", 2),
        ],
    };
}
private::flags_methods!(DeviceEnqueueCapabilities, u64);

/// A set of `cl_device_integer_dot_product_capabilities` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DotProductCapabilities(u64);
impl DotProductCapabilities {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`.
    /// Provided by OpenCL 3.1.
    pub const INPUT_4x8BIT: Self = Self(2);
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`.
    /// Provided by OpenCL 3.1.
    pub const INPUT_4x8BIT_PACKED: Self = Self(1);
}
impl private::Named for DotProductCapabilities {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_INTEGER_DOT_PRODUCT_",
        members: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT", 2),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED", 1),
        ],
    };
}
private::flags_methods!(DotProductCapabilities, u64);

/// A set of `cl_device_integer_dot_product_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DotProductCapabilitiesKhr(u64);
impl DotProductCapabilitiesKhr {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`.
    /// Provided by `cl_khr_integer_dot_product`.
    pub const INPUT_4x8BIT_KHR: Self = Self(2);
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`.
    /// Provided by `cl_khr_integer_dot_product`.
    pub const INPUT_4x8BIT_PACKED_KHR: Self = Self(1);
}
impl private::Named for DotProductCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_INTEGER_DOT_PRODUCT_",
        members: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR", 2),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR", 1),
        ],
    };
}
private::flags_methods!(DotProductCapabilitiesKhr, u64);

/// A set of `cl_device_kernel_clock_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KernelClockCapabilitiesKhr(u64);
impl KernelClockCapabilitiesKhr {
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_DEVICE_KHR: Self = Self(1);
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_WORK_GROUP_KHR: Self = Self(2);
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`.
    /// Provided by `cl_khr_kernel_clock`.
    pub const SCOPE_SUB_GROUP_KHR: Self = Self(4);
}
impl private::Named for KernelClockCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_KERNEL_CLOCK_",
        members: &[
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR", 1),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR", 2),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR", 4),
        ],
    };
}
private::flags_methods!(KernelClockCapabilitiesKhr, u64);

/// A set of `cl_platform_command_buffer_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlatformCommandBufferCapabilitiesKhr(u64);
impl PlatformCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const UNIVERSAL_SYNC_KHR: Self = Self(1);
    /// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const REMAP_QUEUES_KHR: Self = Self(2);
    /// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const AUTOMATIC_REMAP_KHR: Self = Self(4);
}
impl private::Named for PlatformCommandBufferCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_COMMAND_BUFFER_PLATFORM_",
        members: &[
            ("CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR", 1),
            ("CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR", 2),
            ("CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR", 4),
        ],
    };
}
private::flags_methods!(PlatformCommandBufferCapabilitiesKhr, u64);

/// A set of `cl_device_command_buffer_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CommandBufferCapabilitiesKhr(u64);
impl CommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`.
    /// Provided by `cl_khr_command_buffer` (experimental).
    pub const KERNEL_PRINTF_KHR: Self = Self(1);
    /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`.
    /// Provided by `cl_khr_command_buffer` (experimental).
    pub const DEVICE_SIDE_ENQUEUE_KHR: Self = Self(2);
    /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`.
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    pub const MULTIPLE_QUEUE_KHR: Self = Self(16);
    /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const SIMULTANEOUS_USE_KHR: Self = Self(4);
}
impl private::Named for CommandBufferCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_COMMAND_BUFFER_CAPABILITY_",
        members: &[
            ("CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR", 1),
            ("CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR", 2),
            ("CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR", 16),
            ("CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR", 4),
        ],
    };
}
private::flags_methods!(CommandBufferCapabilitiesKhr, u64);

/// A set of `cl_mutable_dispatch_fields_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MutableDispatchFieldsKhr(u64);
impl MutableDispatchFieldsKhr {
    /// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const GLOBAL_OFFSET_KHR: Self = Self(1);
    /// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const GLOBAL_SIZE_KHR: Self = Self(2);
    /// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const LOCAL_SIZE_KHR: Self = Self(4);
    /// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const ARGUMENTS_KHR: Self = Self(8);
    /// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`.
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    pub const EXEC_INFO_KHR: Self = Self(16);
}
impl private::Named for MutableDispatchFieldsKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_MUTABLE_DISPATCH_",
        members: &[
            ("CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR", 1),
            ("CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR", 2),
            ("CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR", 4),
            ("CL_MUTABLE_DISPATCH_ARGUMENTS_KHR", 8),
            ("CL_MUTABLE_DISPATCH_EXEC_INFO_KHR", 16),
        ],
    };
}
private::flags_methods!(MutableDispatchFieldsKhr, u64);

/// A set of `cl_svm_capabilities_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilitiesKhr(u64);
impl SvmCapabilitiesKhr {
    /// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SINGLE_ADDRESS_SPACE_KHR: Self = Self(1);
    /// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SYSTEM_ALLOCATED_KHR: Self = Self(2);
    /// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_OWNED_KHR: Self = Self(4);
    /// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_UNASSOCIATED_KHR: Self = Self(8);
    /// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONTEXT_ACCESS_KHR: Self = Self(16);
    /// `CL_SVM_CAPABILITY_HOST_OWNED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_OWNED_KHR: Self = Self(32);
    /// `CL_SVM_CAPABILITY_HOST_READ_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_READ_KHR: Self = Self(64);
    /// `CL_SVM_CAPABILITY_HOST_WRITE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_WRITE_KHR: Self = Self(128);
    /// `CL_SVM_CAPABILITY_HOST_MAP_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const HOST_MAP_KHR: Self = Self(0x0100);
    /// `CL_SVM_CAPABILITY_DEVICE_READ_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_READ_KHR: Self = Self(0x0200);
    /// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_WRITE_KHR: Self = Self(0x0400);
    /// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const DEVICE_ATOMIC_ACCESS_KHR: Self = Self(0x0800);
    /// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONCURRENT_ACCESS_KHR: Self = Self(0x1000);
    /// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const CONCURRENT_ATOMIC_ACCESS_KHR: Self = Self(0x2000);
    /// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const INDIRECT_ACCESS_KHR: Self = Self(0x4000);
    /// `CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: Self = Self(0x0F19);
    /// `CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: Self = Self(0x1FD9);
    /// `CL_SVM_TYPE_MACRO_DEVICE_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_DEVICE_KHR: Self = Self(0x4E05);
    /// `CL_SVM_TYPE_MACRO_HOST_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_HOST_KHR: Self = Self(0x46F9);
    /// `CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: Self = Self(0x46C1);
    /// `CL_SVM_TYPE_MACRO_SYSTEM_KHR`.
    /// Provided by `cl_khr_unified_svm` (experimental).
    pub const SVM_TYPE_MACRO_SYSTEM_KHR: Self = Self(0x7FDB);
}
impl private::Named for SvmCapabilitiesKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_SVM_CAPABILITY_",
        members: &[
            ("CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR", 1),
            ("CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR", 2),
            ("CL_SVM_CAPABILITY_DEVICE_OWNED_KHR", 4),
            ("CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR", 8),
            ("CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR", 16),
            ("CL_SVM_CAPABILITY_HOST_OWNED_KHR", 32),
            ("CL_SVM_CAPABILITY_HOST_READ_KHR", 64),
            ("CL_SVM_CAPABILITY_HOST_WRITE_KHR", 128),
            ("CL_SVM_CAPABILITY_HOST_MAP_KHR", 0x0100),
            ("CL_SVM_CAPABILITY_DEVICE_READ_KHR", 0x0200),
            ("CL_SVM_CAPABILITY_DEVICE_WRITE_KHR", 0x0400),
            ("CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR", 0x0800),
            ("CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR", 0x1000),
            ("CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR", 0x2000),
            ("CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR", 0x4000),
            ("CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR", 0x0F19),
            ("CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR", 0x1FD9),
            ("CL_SVM_TYPE_MACRO_DEVICE_KHR", 0x4E05),
            ("CL_SVM_TYPE_MACRO_HOST_KHR", 0x46F9),
            ("CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR", 0x46C1),
            ("CL_SVM_TYPE_MACRO_SYSTEM_KHR", 0x7FDB),
        ],
    };
}
private::flags_methods!(SvmCapabilitiesKhr, u64);

/// A set of `cl_device_terminate_capability_khr` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TerminateCapabilityKhr(u64);
impl TerminateCapabilityKhr {
    /// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`.
    /// Provided by `cl_khr_terminate_context`.
    pub const CONTEXT_KHR: Self = Self(1);
}
impl private::Named for TerminateCapabilityKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_TERMINATE_CAPABILITY_",
        members: &[("CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR", 1)],
    };
}
private::flags_methods!(TerminateCapabilityKhr, u64);

/// A set of `cl_device_fp_atomic_capabilities_ext` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FpAtomicCapabilitiesExt(u64);
impl FpAtomicCapabilitiesExt {
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(1);
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_ADD_EXT: Self = Self(2);
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const GLOBAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(4);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(0x10000);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_ADD_EXT: Self = Self(0x20000);
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`.
    /// Provided by `cl_ext_float_atomics`.
    pub const LOCAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(0x40000);
}
impl private::Named for FpAtomicCapabilitiesExt {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_",
        members: &[
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT", 1),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT", 2),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT", 4),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT", 0x10000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT", 0x20000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT", 0x40000),
        ],
    };
}
private::flags_methods!(FpAtomicCapabilitiesExt, u64);

/// A set of `cl_device_svm_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SvmCapabilitiesArm(u64);
impl SvmCapabilitiesArm {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const COARSE_GRAIN_BUFFER_ARM: Self = Self(1);
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const FINE_GRAIN_BUFFER_ARM: Self = Self(2);
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const FINE_GRAIN_SYSTEM_ARM: Self = Self(4);
    /// `CL_DEVICE_SVM_ATOMICS_ARM`.
    /// Provided by `cl_arm_shared_virtual_memory`.
    pub const ATOMICS_ARM: Self = Self(8);
}
impl private::Named for SvmCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SVM_",
        members: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM", 4),
            ("CL_DEVICE_SVM_ATOMICS_ARM", 8),
        ],
    };
}
private::flags_methods!(SvmCapabilitiesArm, u64);

/// A set of `cl_device_scheduling_controls_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SchedulingCapabilitiesArm(u64);
impl SchedulingCapabilitiesArm {
    /// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const KERNEL_BATCHING_ARM: Self = Self(1);
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WORKGROUP_BATCH_SIZE_ARM: Self = Self(2);
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WORKGROUP_BATCH_SIZE_MODIFIER_ARM: Self = Self(4);
    /// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const DEFERRED_FLUSH_ARM: Self = Self(8);
    /// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const REGISTER_ALLOCATION_ARM: Self = Self(16);
    /// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const WARP_THROTTLING_ARM: Self = Self(32);
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: Self = Self(64);
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`.
    /// Provided by `cl_arm_scheduling_controls`.
    pub const COMPUTE_UNIT_LIMIT_ARM: Self = Self(128);
}
impl private::Named for SchedulingCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_SCHEDULING_",
        members: &[
            ("CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM", 1),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM", 2),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 4),
            ("CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM", 8),
            ("CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM", 16),
            ("CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM", 32),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM", 64),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM", 128),
        ],
    };
}
private::flags_methods!(SchedulingCapabilitiesArm, u64);

/// A set of `cl_device_controlled_termination_capabilities_arm` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TerminationCapabilitiesArm(u64);
impl TerminationCapabilitiesArm {
    /// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const SUCCESS_ARM: Self = Self(1);
    /// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const FAILURE_ARM: Self = Self(2);
    /// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`.
    /// Provided by `cl_arm_controlled_kernel_termination`.
    pub const QUERY_ARM: Self = Self(4);
}
impl private::Named for TerminationCapabilitiesArm {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_CONTROLLED_TERMINATION_",
        members: &[
            ("CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM", 1),
            ("CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM", 2),
            ("CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM", 4),
        ],
    };
}
private::flags_methods!(TerminationCapabilitiesArm, u64);

/// A set of `cl_device_scheduling_controls_capabilities_img` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SchedulingCapabilitiesImg(u64);
impl SchedulingCapabilitiesImg {
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: Self = Self(1);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: Self = Self(2);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: Self = Self(4);
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: Self = Self(8);
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: Self = Self(0x0100);
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: Self = Self(0x0200);
    /// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG`.
    /// Provided by `cl_img_scheduling_controls`.
    pub const WORK_GROUP_EXECUTE_COUNT_IMG: Self = Self(0x0400);
}
impl private::Named for SchedulingCapabilitiesImg {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_",
        members: &[
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG", 1),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG", 2),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG", 4),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG", 8),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG", 0x0100),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG", 0x0200),
            ("CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG", 0x0400),
        ],
    };
}
private::flags_methods!(SchedulingCapabilitiesImg, u64);

/// A set of `cl_mem_alloc_flags_img` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemAllocFlagsImg(u64);
impl MemAllocFlagsImg {
    /// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const RELAX_REQUIREMENTS_IMG: Self = Self(1);
    /// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_WRITE_COMBINE_IMG: Self = Self(2);
    /// `CL_MEM_ALLOC_GPU_CACHED_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_CACHED_IMG: Self = Self(4);
    /// `CL_MEM_ALLOC_CPU_LOCAL_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const CPU_LOCAL_IMG: Self = Self(8);
    /// `CL_MEM_ALLOC_GPU_LOCAL_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_LOCAL_IMG: Self = Self(16);
    /// `CL_MEM_ALLOC_GPU_PRIVATE_IMG`.
    /// Provided by `cl_img_mem_properties`.
    pub const GPU_PRIVATE_IMG: Self = Self(32);
}
impl private::Named for MemAllocFlagsImg {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_MEM_ALLOC_",
        members: &[
            ("CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG", 1),
            ("CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG", 2),
            ("CL_MEM_ALLOC_GPU_CACHED_IMG", 4),
            ("CL_MEM_ALLOC_CPU_LOCAL_IMG", 8),
            ("CL_MEM_ALLOC_GPU_LOCAL_IMG", 16),
            ("CL_MEM_ALLOC_GPU_PRIVATE_IMG", 32),
        ],
    };
}
private::flags_methods!(MemAllocFlagsImg, u64);

/// A set of `cl_command_queue_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QueueCapabilitiesIntel(u64);
impl QueueCapabilitiesIntel {
    /// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const QUEUE_DEFAULT_CAPABILITIES_INTEL: Self = Self(0);
    /// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CREATE_SINGLE_QUEUE_EVENTS_INTEL: Self = Self(1);
    /// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CREATE_CROSS_QUEUE_EVENTS_INTEL: Self = Self(2);
    /// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(4);
    /// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(8);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_INTEL: Self = Self(0x0100);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_RECT_INTEL: Self = Self(0x0200);
    /// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MAP_BUFFER_INTEL: Self = Self(0x0400);
    /// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const FILL_BUFFER_INTEL: Self = Self(0x0800);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_IMAGE_INTEL: Self = Self(0x1000);
    /// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MAP_IMAGE_INTEL: Self = Self(0x2000);
    /// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const FILL_IMAGE_INTEL: Self = Self(0x4000);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_BUFFER_IMAGE_INTEL: Self = Self(0x8000);
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const TRANSFER_IMAGE_BUFFER_INTEL: Self = Self(0x10000);
    /// `CL_QUEUE_CAPABILITY_MARKER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const MARKER_INTEL: Self = Self(0x1000000);
    /// `CL_QUEUE_CAPABILITY_BARRIER_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const BARRIER_INTEL: Self = Self(0x2000000);
    /// `CL_QUEUE_CAPABILITY_KERNEL_INTEL`.
    /// Provided by `cl_intel_command_queue_families`.
    pub const KERNEL_INTEL: Self = Self(0x4000000);
}
impl private::Named for QueueCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_QUEUE_CAPABILITY_",
        members: &[
            ("CL_QUEUE_DEFAULT_CAPABILITIES_INTEL", 0),
            ("CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL", 1),
            ("CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL", 2),
            ("CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL", 4),
            ("CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL", 8),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL", 0x0100),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL", 0x0200),
            ("CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL", 0x0400),
            ("CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL", 0x0800),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL", 0x1000),
            ("CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL", 0x2000),
            ("CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL", 0x4000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL", 0x8000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL", 0x10000),
            ("CL_QUEUE_CAPABILITY_MARKER_INTEL", 0x1000000),
            ("CL_QUEUE_CAPABILITY_BARRIER_INTEL", 0x2000000),
            ("CL_QUEUE_CAPABILITY_KERNEL_INTEL", 0x4000000),
        ],
    };
}
private::flags_methods!(QueueCapabilitiesIntel, u64);

/// A set of `cl_device_unified_shared_memory_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UsmCapabilitiesIntel(u64);
impl UsmCapabilitiesIntel {
    /// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const ACCESS_INTEL: Self = Self(1);
    /// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const ATOMIC_ACCESS_INTEL: Self = Self(2);
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const CONCURRENT_ACCESS_INTEL: Self = Self(4);
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`.
    /// Provided by `cl_intel_unified_shared_memory`.
    pub const CONCURRENT_ATOMIC_ACCESS_INTEL: Self = Self(8);
}
impl private::Named for UsmCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_UNIFIED_SHARED_MEMORY_",
        members: &[
            ("CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL", 1),
            ("CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL", 2),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL", 4),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL", 8),
        ],
    };
}
private::flags_methods!(UsmCapabilitiesIntel, u64);

/// A set of `cl_device_feature_capabilities_intel` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FeatureCapabilitiesIntel(u64);
impl FeatureCapabilitiesIntel {
    /// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`.
    /// Provided by `cl_intel_device_attribute_query`.
    pub const DP4A_INTEL: Self = Self(1);
    /// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`.
    /// Provided by `cl_intel_device_attribute_query`.
    pub const DPAS_INTEL: Self = Self(2);
}
impl private::Named for FeatureCapabilitiesIntel {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_DEVICE_FEATURE_FLAG_",
        members: &[
            ("CL_DEVICE_FEATURE_FLAG_DP4A_INTEL", 1),
            ("CL_DEVICE_FEATURE_FLAG_DPAS_INTEL", 2),
        ],
    };
}
private::flags_methods!(FeatureCapabilitiesIntel, u64);

/// A set of `cl_kernel_arg_type_qualifier` bits. Unknown ones are kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgTypeQualifier(u64);
impl ArgTypeQualifier {
    /// `CL_KERNEL_ARG_TYPE_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0);
    /// `CL_KERNEL_ARG_TYPE_CONST`.
    /// Provided by OpenCL 1.2.
    pub const CONST: Self = Self(1);
    /// `CL_KERNEL_ARG_TYPE_RESTRICT`.
    /// Provided by OpenCL 1.2.
    pub const RESTRICT: Self = Self(2);
    /// `CL_KERNEL_ARG_TYPE_VOLATILE`.
    /// Provided by OpenCL 1.2.
    pub const VOLATILE: Self = Self(4);
    /// `CL_KERNEL_ARG_TYPE_PIPE`.
    /// Provided by OpenCL 2.0.
    pub const PIPE: Self = Self(8);
}
impl private::Named for ArgTypeQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: true,
        prefix: "CL_KERNEL_ARG_TYPE_",
        members: &[
            ("CL_KERNEL_ARG_TYPE_NONE", 0),
            ("CL_KERNEL_ARG_TYPE_CONST", 1),
            ("CL_KERNEL_ARG_TYPE_RESTRICT", 2),
            ("CL_KERNEL_ARG_TYPE_VOLATILE", 4),
            ("CL_KERNEL_ARG_TYPE_PIPE", 8),
        ],
    };
}
private::flags_methods!(ArgTypeQualifier, u64);

/// A `cl_device_mem_cache_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemCacheType(u32);
impl MemCacheType {
    /// `CL_NONE`.
    /// Provided by OpenCL 1.0.
    pub const NONE: Self = Self(0);
    /// `CL_READ_ONLY_CACHE`.
    /// Provided by OpenCL 1.0.
    pub const READ_ONLY_CACHE: Self = Self(1);
    /// `CL_READ_WRITE_CACHE`.
    /// Provided by OpenCL 1.0.
    pub const READ_WRITE_CACHE: Self = Self(2);
}
impl private::Named for MemCacheType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[("CL_NONE", 0), ("CL_READ_ONLY_CACHE", 1), ("CL_READ_WRITE_CACHE", 2)],
    };
}
private::enum_methods!(MemCacheType, u32);

/// A `cl_device_local_mem_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LocalMemType(u32);
impl LocalMemType {
    /// `CL_LOCAL`.
    /// Provided by OpenCL 1.0.
    pub const LOCAL: Self = Self(1);
    /// `CL_GLOBAL`.
    /// Provided by OpenCL 1.0.
    pub const GLOBAL: Self = Self(2);
}
impl private::Named for LocalMemType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_",
        members: &[("CL_LOCAL", 1), ("CL_GLOBAL", 2)],
    };
}
private::enum_methods!(LocalMemType, u32);

/// A `cl_device_partition_property`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartitionProperty(isize);
impl PartitionProperty {
    /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`.
    /// Provided by `cl_intel_device_partition_by_names`.
    pub const BY_NAMES_INTEL: Self = Self(0x4052);
    /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`.
    /// Provided by `cl_intel_device_partition_by_names`.
    pub const PARTITION_BY_NAMES_LIST_END_INTEL: Self = Self(-1);
    /// `CL_DEVICE_PARTITION_EQUALLY`.
    /// Provided by OpenCL 1.2.
    pub const EQUALLY: Self = Self(0x1086);
    /// `CL_DEVICE_PARTITION_BY_COUNTS`.
    /// Provided by OpenCL 1.2.
    pub const BY_COUNTS: Self = Self(0x1087);
    /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`.
    /// Provided by OpenCL 1.2.
    pub const BY_COUNTS_LIST_END: Self = Self(0);
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`.
    /// Provided by OpenCL 1.2.
    pub const BY_AFFINITY_DOMAIN: Self = Self(0x1088);
}
impl private::Named for PartitionProperty {
    const NAMES: &'static private::Names = &private::Names {
        number: <isize as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_DEVICE_PARTITION_",
        members: &[
            ("CL_DEVICE_PARTITION_BY_NAMES_INTEL", 0x4052),
            ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", -1),
            ("CL_DEVICE_PARTITION_EQUALLY", 0x1086),
            ("CL_DEVICE_PARTITION_BY_COUNTS", 0x1087),
            ("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", 0),
            ("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", 0x1088),
        ],
    };
}
private::enum_methods!(PartitionProperty, isize);

/// A `cl_device_partition_property_ext`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartitionPropertyExt(u64);
impl PartitionPropertyExt {
    /// `CL_DEVICE_PARTITION_EQUALLY_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const EQUALLY_EXT: Self = Self(0x4050);
    /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_COUNTS_EXT: Self = Self(0x4051);
    /// `CL_DEVICE_PARTITION_BY_NAMES_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_NAMES_EXT: Self = Self(0x4052);
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const BY_AFFINITY_DOMAIN_EXT: Self = Self(0x4053);
    /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L1_CACHE_EXT: Self = Self(1);
    /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L2_CACHE_EXT: Self = Self(2);
    /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L3_CACHE_EXT: Self = Self(3);
    /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_L4_CACHE_EXT: Self = Self(4);
    /// `CL_AFFINITY_DOMAIN_NUMA_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_NUMA_EXT: Self = Self(16);
    /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: Self = Self(0x0100);
    /// `CL_PROPERTIES_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PROPERTIES_LIST_END_EXT: Self = Self(0);
    /// `CL_PARTITION_BY_COUNTS_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PARTITION_BY_COUNTS_LIST_END_EXT: Self = Self(0);
    /// `CL_PARTITION_BY_NAMES_LIST_END_EXT`.
    /// Provided by `cl_ext_device_fission`.
    pub const PARTITION_BY_NAMES_LIST_END_EXT: Self = Self(0xFFFFFFFFFFFFFFFF);
}
impl private::Named for PartitionPropertyExt {
    const NAMES: &'static private::Names = &private::Names {
        number: <u64 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_DEVICE_PARTITION_",
        members: &[
            ("CL_DEVICE_PARTITION_EQUALLY_EXT", 0x4050),
            ("CL_DEVICE_PARTITION_BY_COUNTS_EXT", 0x4051),
            ("CL_DEVICE_PARTITION_BY_NAMES_EXT", 0x4052),
            ("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT", 0x4053),
            ("CL_AFFINITY_DOMAIN_L1_CACHE_EXT", 1),
            ("CL_AFFINITY_DOMAIN_L2_CACHE_EXT", 2),
            ("CL_AFFINITY_DOMAIN_L3_CACHE_EXT", 3),
            ("CL_AFFINITY_DOMAIN_L4_CACHE_EXT", 4),
            ("CL_AFFINITY_DOMAIN_NUMA_EXT", 16),
            ("CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT", 0x0100),
            ("CL_PROPERTIES_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_COUNTS_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_NAMES_LIST_END_EXT", 0xFFFFFFFFFFFFFFFF),
        ],
    };
}
private::enum_methods!(PartitionPropertyExt, u64);

/// A `cl_semaphore_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SemaphoreTypeKhr(u32);
impl SemaphoreTypeKhr {
    /// `CL_SEMAPHORE_TYPE_BINARY_KHR`.
    /// Provided by `cl_khr_semaphore`.
    pub const BINARY_KHR: Self = Self(1);
}
impl private::Named for SemaphoreTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_SEMAPHORE_TYPE_",
        members: &[("CL_SEMAPHORE_TYPE_BINARY_KHR", 1)],
    };
}
private::enum_methods!(SemaphoreTypeKhr, u32);

/// A `cl_external_semaphore_handle_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SemaphoreHandleTypeKhr(u32);
impl SemaphoreHandleTypeKhr {
    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`.
    /// Provided by `cl_khr_external_semaphore_dx_fence` (experimental).
    pub const D3D12_FENCE_KHR: Self = Self(0x2059);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`.
    /// Provided by `cl_khr_external_semaphore_opaque_fd`.
    pub const OPAQUE_FD_KHR: Self = Self(0x2055);
    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`.
    /// Provided by `cl_khr_external_semaphore_sync_fd`.
    pub const SYNC_FD_KHR: Self = Self(0x2058);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_KHR: Self = Self(0x2056);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(0x2057);
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`.
    /// Provided by `cl_khr_external_semaphore_win32` (experimental).
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(0x2068);
}
impl private::Named for SemaphoreHandleTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_SEMAPHORE_HANDLE_",
        members: &[
            ("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR", 0x2059),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR", 0x2055),
            ("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR", 0x2058),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR", 0x2056),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2057),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2068),
        ],
    };
}
private::enum_methods!(SemaphoreHandleTypeKhr, u32);

/// A `cl_external_memory_handle_type_khr`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExternalMemoryHandleTypeKhr(u32);
impl ExternalMemoryHandleTypeKhr {
    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`.
    /// Provided by `cl_khr_external_memory_android_hardware_buffer` (experimental).
    pub const ANDROID_HARDWARE_BUFFER_KHR: Self = Self(0x2070);
    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`.
    /// Provided by `cl_khr_external_memory_dma_buf`.
    pub const DMA_BUF_KHR: Self = Self(0x2067);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`.
    /// Provided by `cl_khr_external_memory_opaque_fd`.
    pub const OPAQUE_FD_KHR: Self = Self(0x2060);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_KHR: Self = Self(0x2061);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(0x2062);
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`.
    /// Provided by `cl_khr_external_memory_win32`.
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(0x2069);
}
impl private::Named for ExternalMemoryHandleTypeKhr {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_EXTERNAL_MEMORY_HANDLE_",
        members: &[
            ("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR", 0x2070),
            ("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR", 0x2067),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR", 0x2060),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR", 0x2061),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2062),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2069),
        ],
    };
}
private::enum_methods!(ExternalMemoryHandleTypeKhr, u32);

/// A `cl_build_status`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BuildStatus(i32);
impl BuildStatus {
    /// `CL_BUILD_SUCCESS`.
    /// Provided by OpenCL 1.0.
    pub const SUCCESS: Self = Self(0);
    /// `CL_BUILD_NONE`.
    /// Provided by OpenCL 1.0.
    pub const NONE: Self = Self(-1);
    /// `CL_BUILD_ERROR`.
    /// Provided by OpenCL 1.0.
    pub const ERROR: Self = Self(-2);
    /// `CL_BUILD_IN_PROGRESS`.
    /// Provided by OpenCL 1.0.
    pub const IN_PROGRESS: Self = Self(-3);
}
impl private::Named for BuildStatus {
    const NAMES: &'static private::Names = &private::Names {
        number: <i32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_BUILD_",
        members: &[
            ("CL_BUILD_SUCCESS", 0),
            ("CL_BUILD_NONE", -1),
            ("CL_BUILD_ERROR", -2),
            ("CL_BUILD_IN_PROGRESS", -3),
        ],
    };
}
private::enum_methods!(BuildStatus, i32);

/// A `cl_program_binary_type`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BinaryType(u32);
impl BinaryType {
    /// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`.
    /// Provided by `cl_khr_spir`.
    pub const INTERMEDIATE: Self = Self(0x40E1);
    /// `CL_PROGRAM_BINARY_TYPE_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0);
    /// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`.
    /// Provided by OpenCL 1.2.
    pub const COMPILED_OBJECT: Self = Self(1);
    /// `CL_PROGRAM_BINARY_TYPE_LIBRARY`.
    /// Provided by OpenCL 1.2.
    pub const LIBRARY: Self = Self(2);
    /// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE`.
    /// Provided by OpenCL 1.2.
    pub const EXECUTABLE: Self = Self(4);
}
impl private::Named for BinaryType {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_PROGRAM_BINARY_TYPE_",
        members: &[
            ("CL_PROGRAM_BINARY_TYPE_INTERMEDIATE", 0x40E1),
            ("CL_PROGRAM_BINARY_TYPE_NONE", 0),
            ("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", 1),
            ("CL_PROGRAM_BINARY_TYPE_LIBRARY", 2),
            ("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", 4),
        ],
    };
}
private::enum_methods!(BinaryType, u32);

/// A `cl_kernel_arg_address_qualifier`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgAddressQualifier(u32);
impl ArgAddressQualifier {
    /// `CL_KERNEL_ARG_ADDRESS_GLOBAL`.
    /// Provided by OpenCL 1.2.
    pub const GLOBAL: Self = Self(0x119B);
    /// `CL_KERNEL_ARG_ADDRESS_LOCAL`.
    /// Provided by OpenCL 1.2.
    pub const LOCAL: Self = Self(0x119C);
    /// `CL_KERNEL_ARG_ADDRESS_CONSTANT`.
    /// Provided by OpenCL 1.2.
    pub const CONSTANT: Self = Self(0x119D);
    /// `CL_KERNEL_ARG_ADDRESS_PRIVATE`.
    /// Provided by OpenCL 1.2.
    pub const PRIVATE: Self = Self(0x119E);
}
impl private::Named for ArgAddressQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_KERNEL_ARG_ADDRESS_",
        members: &[
            ("CL_KERNEL_ARG_ADDRESS_GLOBAL", 0x119B),
            ("CL_KERNEL_ARG_ADDRESS_LOCAL", 0x119C),
            ("CL_KERNEL_ARG_ADDRESS_CONSTANT", 0x119D),
            ("CL_KERNEL_ARG_ADDRESS_PRIVATE", 0x119E),
        ],
    };
}
private::enum_methods!(ArgAddressQualifier, u32);

/// A `cl_kernel_arg_access_qualifier`. An unknown value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArgAccessQualifier(u32);
impl ArgAccessQualifier {
    /// `CL_KERNEL_ARG_ACCESS_READ_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const READ_ONLY: Self = Self(0x11A0);
    /// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY`.
    /// Provided by OpenCL 1.2.
    pub const WRITE_ONLY: Self = Self(0x11A1);
    /// `CL_KERNEL_ARG_ACCESS_READ_WRITE`.
    /// Provided by OpenCL 1.2.
    pub const READ_WRITE: Self = Self(0x11A2);
    /// `CL_KERNEL_ARG_ACCESS_NONE`.
    /// Provided by OpenCL 1.2.
    pub const NONE: Self = Self(0x11A3);
}
impl private::Named for ArgAccessQualifier {
    const NAMES: &'static private::Names = &private::Names {
        number: <u32 as private::Numeric>::NUMBER,
        is_flags: false,
        prefix: "CL_KERNEL_ARG_ACCESS_",
        members: &[
            ("CL_KERNEL_ARG_ACCESS_READ_ONLY", 0x11A0),
            ("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", 0x11A1),
            ("CL_KERNEL_ARG_ACCESS_READ_WRITE", 0x11A2),
            ("CL_KERNEL_ARG_ACCESS_NONE", 0x11A3),
        ],
    };
}
private::enum_methods!(ArgAccessQualifier, u32);
