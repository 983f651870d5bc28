//! Values and layouts of the raw bindings that other projects have got wrong. `cargo xtask verify`
//! compares all the rest with Khronos's headers.

use opencl_caps_sys::*;

#[test]
fn constants_have_their_values_and_types() {
    let (all, end): (cl_device_type, cl_device_partition_property_ext) =
        (CL_DEVICE_TYPE_ALL, CL_PARTITION_BY_NAMES_LIST_END_EXT);
    assert_eq!((all, end), (0xFFFF_FFFF, u64::MAX));
    let (mask, status, list_end): (cl_uint, cl_int, cl_device_partition_property) = (
        CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL,
        CL_COMPLETE,
        CL_PARTITION_BY_NAMES_LIST_END_INTEL,
    );
    assert_eq!((mask, status, list_end), (0xFF00_0000, 0, -1));
    assert_eq!((CL_LONG_MIN, CL_ULONG_MAX, CL_SCHAR_MIN), (i64::MIN, u64::MAX, i8::MIN));
    assert_eq!(
        (CL_FLT_MAX, CL_DBL_MIN, CL_HUGE_VAL, CL_INFINITY),
        (f32::MAX, f64::MIN_POSITIVE, f64::INFINITY, f32::INFINITY)
    );
    assert!(CL_NAN.is_nan());
    assert_eq!(CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM, usize::MAX);
    assert_eq!([CL_ICDL_OCL_VERSION, CL_ICDL_VERSION, CL_ICDL_NAME, CL_ICDL_VENDOR], [1, 2, 3, 4]);
}

#[test]
fn version_macros_are_const_and_match_their_khr_twins() {
    const PACKED: cl_version = CL_MAKE_VERSION(3, 1, 19);
    const PARTS: [cl_uint; 3] =
        [CL_VERSION_MAJOR_KHR(PACKED), CL_VERSION_MINOR_KHR(PACKED), CL_VERSION_PATCH_KHR(PACKED)];
    assert_eq!((PACKED, PARTS), (0x00C0_1013, [3, 1, 19]));
    assert_eq!(
        [CL_VERSION_MAJOR(PACKED), CL_VERSION_MINOR(PACKED), CL_VERSION_PATCH(PACKED)],
        PARTS
    );
    assert_eq!(CL_MAKE_VERSION_KHR(u32::MAX, 0, 4096), CL_VERSION_MAJOR_MASK_KHR << 22);
}

#[test]
fn structs_and_vectors_have_cs_layout() {
    fn layout<T>() -> (usize, usize) {
        (size_of::<T>(), align_of::<T>())
    }
    assert_eq!([layout::<cl_name_version>(), layout::<cl_name_version_khr>()], [(68, 4); 2]);
    assert_eq!(
        [layout::<cl_char2>(), layout::<cl_float3>(), layout::<cl_double16>()],
        [(2, 2), (16, 16), (128, 128)]
    );
    #[cfg(target_pointer_width = "64")]
    assert_eq!(
        [layout::<cl_image_desc>(), layout::<cl_queue_family_properties_intel>()],
        [(72, 8), (88, 8)]
    );
}

#[test]
fn error_codes_have_names() {
    let names = [0, -30, -1001, -1010, 0x40D4, -9999].map(error_name);
    let known = [
        "CL_SUCCESS",
        "CL_INVALID_VALUE",
        "CL_PLATFORM_NOT_FOUND_KHR",
        "CL_INVALID_DX9_MEDIA_ADAPTER_KHR",
        "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
    ];
    assert_eq!((&names[..5], names[5]), (&known.map(Some)[..], None));
}
