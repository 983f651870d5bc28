// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{DeviceCapabilities, Version};

impl DeviceCapabilities {
    /// Whether it has at least OpenCL 1.0.
    #[inline]
    pub fn opencl_1_0(&self) -> bool {
        self.version() >= Version::new(1, 0, 0)
    }
    /// Whether it has at least OpenCL 1.1.
    #[inline]
    pub fn opencl_1_1(&self) -> bool {
        self.version() >= Version::new(1, 1, 0)
    }
    /// Whether it has at least OpenCL 1.2.
    #[inline]
    pub fn opencl_1_2(&self) -> bool {
        self.version() >= Version::new(1, 2, 0)
    }
    /// Whether it has at least OpenCL 2.0.
    #[inline]
    pub fn opencl_2_0(&self) -> bool {
        self.version() >= Version::new(2, 0, 0)
    }
    /// Whether it has at least OpenCL 2.1.
    #[inline]
    pub fn opencl_2_1(&self) -> bool {
        self.version() >= Version::new(2, 1, 0)
    }
    /// Whether it has at least OpenCL 2.2.
    #[inline]
    pub fn opencl_2_2(&self) -> bool {
        self.version() >= Version::new(2, 2, 0)
    }
    /// Whether it has at least OpenCL 3.0.
    #[inline]
    pub fn opencl_3_0(&self) -> bool {
        self.version() >= Version::new(3, 0, 0)
    }
    /// Whether it has at least OpenCL 3.1.
    #[inline]
    pub fn opencl_3_1(&self) -> bool {
        self.version() >= Version::new(3, 1, 0)
    }
    /// Whether it lists `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub fn cl_APPLE_ContextLoggingFunctions(&self) -> bool {
        self.reported.extensions.flag(0)
    }
    /// Whether it lists `cl_APPLE_SetMemObjectDestructor`.
    #[inline]
    pub fn cl_APPLE_SetMemObjectDestructor(&self) -> bool {
        self.reported.extensions.flag(1)
    }
    /// Whether it lists `cl_APPLE_biased_fixed_point_image_formats`.
    #[inline]
    pub fn cl_APPLE_biased_fixed_point_image_formats(&self) -> bool {
        self.reported.extensions.flag(2)
    }
    /// Whether it lists `cl_APPLE_clut`.
    #[inline]
    pub fn cl_APPLE_clut(&self) -> bool {
        self.reported.extensions.flag(3)
    }
    /// Whether it lists `cl_APPLE_command_queue_priority`.
    #[inline]
    pub fn cl_APPLE_command_queue_priority(&self) -> bool {
        self.reported.extensions.flag(4)
    }
    /// Whether it lists `cl_APPLE_command_queue_select_compute_units`.
    #[inline]
    pub fn cl_APPLE_command_queue_select_compute_units(&self) -> bool {
        self.reported.extensions.flag(5)
    }
    /// Whether it lists `cl_APPLE_fixed_alpha_channel_orders`.
    #[inline]
    pub fn cl_APPLE_fixed_alpha_channel_orders(&self) -> bool {
        self.reported.extensions.flag(6)
    }
    /// Whether it lists `cl_APPLE_fp64_basic_ops`.
    #[inline]
    pub fn cl_APPLE_fp64_basic_ops(&self) -> bool {
        self.reported.extensions.flag(7)
    }
    /// Whether it lists `cl_APPLE_gl_sharing`.
    #[inline]
    pub fn cl_APPLE_gl_sharing(&self) -> bool {
        self.reported.extensions.flag(8)
    }
    /// Whether it lists `cl_APPLE_query_kernel_names`.
    #[inline]
    pub fn cl_APPLE_query_kernel_names(&self) -> bool {
        self.reported.extensions.flag(9)
    }
    /// Whether it lists `cl_altera_compiler_mode`.
    #[inline]
    pub fn cl_altera_compiler_mode(&self) -> bool {
        self.reported.extensions.flag(10)
    }
    /// Whether it lists `cl_altera_device_temperature`.
    #[inline]
    pub fn cl_altera_device_temperature(&self) -> bool {
        self.reported.extensions.flag(11)
    }
    /// Whether it lists `cl_altera_live_object_tracking`.
    #[inline]
    pub fn cl_altera_live_object_tracking(&self) -> bool {
        self.reported.extensions.flag(12)
    }
    /// Whether it lists `cl_amd_assembly_program`.
    #[inline]
    pub fn cl_amd_assembly_program(&self) -> bool {
        self.reported.extensions.flag(13)
    }
    /// Whether it lists `cl_amd_bus_addressable_memory`.
    #[inline]
    pub fn cl_amd_bus_addressable_memory(&self) -> bool {
        self.reported.extensions.flag(14)
    }
    /// Whether it lists `cl_amd_copy_buffer_p2p`.
    #[inline]
    pub fn cl_amd_copy_buffer_p2p(&self) -> bool {
        self.reported.extensions.flag(15)
    }
    /// Whether it lists `cl_amd_device_attribute_query`.
    #[inline]
    pub fn cl_amd_device_attribute_query(&self) -> bool {
        self.reported.extensions.flag(16)
    }
    /// Whether it lists `cl_amd_event_callback`.
    #[inline]
    pub fn cl_amd_event_callback(&self) -> bool {
        self.reported.extensions.flag(17)
    }
    /// Whether it lists `cl_amd_fp64`.
    #[inline]
    pub fn cl_amd_fp64(&self) -> bool {
        self.reported.extensions.flag(18)
    }
    /// Whether it lists `cl_amd_image2d_from_buffer_read_only`.
    #[inline]
    pub fn cl_amd_image2d_from_buffer_read_only(&self) -> bool {
        self.reported.extensions.flag(19)
    }
    /// Whether it lists `cl_amd_liquid_flash`.
    #[inline]
    pub fn cl_amd_liquid_flash(&self) -> bool {
        self.reported.extensions.flag(20)
    }
    /// Whether it lists `cl_amd_media_ops`.
    #[inline]
    pub fn cl_amd_media_ops(&self) -> bool {
        self.reported.extensions.flag(21)
    }
    /// Whether it lists `cl_amd_media_ops2`.
    #[inline]
    pub fn cl_amd_media_ops2(&self) -> bool {
        self.reported.extensions.flag(22)
    }
    /// Whether it lists `cl_amd_offline_devices`.
    #[inline]
    pub fn cl_amd_offline_devices(&self) -> bool {
        self.reported.extensions.flag(23)
    }
    /// Whether it lists `cl_amd_planar_yuv`.
    #[inline]
    pub fn cl_amd_planar_yuv(&self) -> bool {
        self.reported.extensions.flag(24)
    }
    /// Whether it lists `cl_amd_popcnt`.
    #[inline]
    pub fn cl_amd_popcnt(&self) -> bool {
        self.reported.extensions.flag(25)
    }
    /// Whether it lists `cl_amd_printf`.
    #[inline]
    pub fn cl_amd_printf(&self) -> bool {
        self.reported.extensions.flag(26)
    }
    /// Whether it lists `cl_amd_vec3`.
    #[inline]
    pub fn cl_amd_vec3(&self) -> bool {
        self.reported.extensions.flag(27)
    }
    /// Whether it lists `cl_arm_controlled_kernel_termination`.
    #[inline]
    pub fn cl_arm_controlled_kernel_termination(&self) -> bool {
        self.reported.extensions.flag(28)
    }
    /// Whether it lists `cl_arm_core_id`.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_arm_core_id(&self) -> bool {
        self.reported.extensions.flag(29)
    }
    /// Whether it lists `cl_arm_import_memory`.
    #[inline]
    pub fn cl_arm_import_memory(&self) -> bool {
        self.reported.extensions.flag(30)
    }
    /// Whether it lists `cl_arm_import_memory_android_hardware_buffer`.
    #[inline]
    pub fn cl_arm_import_memory_android_hardware_buffer(&self) -> bool {
        self.reported.extensions.flag(31)
    }
    /// Whether it lists `cl_arm_import_memory_dma_buf`.
    #[inline]
    pub fn cl_arm_import_memory_dma_buf(&self) -> bool {
        self.reported.extensions.flag(32)
    }
    /// Whether it lists `cl_arm_import_memory_host`.
    #[inline]
    pub fn cl_arm_import_memory_host(&self) -> bool {
        self.reported.extensions.flag(33)
    }
    /// Whether it lists `cl_arm_import_memory_protected`.
    #[inline]
    pub fn cl_arm_import_memory_protected(&self) -> bool {
        self.reported.extensions.flag(34)
    }
    /// Whether it lists `cl_arm_integer_dot_product_accumulate_int16`.
    #[inline]
    pub fn cl_arm_integer_dot_product_accumulate_int16(&self) -> bool {
        self.reported.extensions.flag(35)
    }
    /// Whether it lists `cl_arm_integer_dot_product_accumulate_int8`.
    #[inline]
    pub fn cl_arm_integer_dot_product_accumulate_int8(&self) -> bool {
        self.reported.extensions.flag(36)
    }
    /// Whether it lists `cl_arm_integer_dot_product_accumulate_saturate_int8`.
    #[inline]
    pub fn cl_arm_integer_dot_product_accumulate_saturate_int8(&self) -> bool {
        self.reported.extensions.flag(37)
    }
    /// Whether it lists `cl_arm_integer_dot_product_int8`.
    #[inline]
    pub fn cl_arm_integer_dot_product_int8(&self) -> bool {
        self.reported.extensions.flag(38)
    }
    /// Whether it lists `cl_arm_job_slot_selection`.
    #[inline]
    pub fn cl_arm_job_slot_selection(&self) -> bool {
        self.reported.extensions.flag(39)
    }
    /// Whether it lists `cl_arm_non_uniform_work_group_size`.
    #[inline]
    pub fn cl_arm_non_uniform_work_group_size(&self) -> bool {
        self.reported.extensions.flag(40)
    }
    /// Whether it lists `cl_arm_printf`.
    #[inline]
    pub fn cl_arm_printf(&self) -> bool {
        self.reported.extensions.flag(41)
    }
    /// Whether it lists `cl_arm_protected_memory_allocation`.
    #[inline]
    pub fn cl_arm_protected_memory_allocation(&self) -> bool {
        self.reported.extensions.flag(42)
    }
    /// Whether it lists `cl_arm_scheduling_controls`.
    #[inline]
    pub fn cl_arm_scheduling_controls(&self) -> bool {
        self.reported.extensions.flag(43)
    }
    /// Whether it lists `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn cl_arm_shared_virtual_memory(&self) -> bool {
        self.reported.extensions.flag(44)
    }
    /// Whether it lists `cl_arm_thread_limit_hint`.
    #[inline]
    pub fn cl_arm_thread_limit_hint(&self) -> bool {
        self.reported.extensions.flag(45)
    }
    /// Whether it lists `cl_exp_defined_builtin_kernels`.
    #[inline]
    pub fn cl_exp_defined_builtin_kernels(&self) -> bool {
        self.reported.extensions.flag(46)
    }
    /// Whether it lists `cl_exp_tensor`.
    #[inline]
    pub fn cl_exp_tensor(&self) -> bool {
        self.reported.extensions.flag(47)
    }
    /// Whether it lists `cl_ext_atomic_counters_32`.
    #[inline]
    pub fn cl_ext_atomic_counters_32(&self) -> bool {
        self.reported.extensions.flag(48)
    }
    /// Whether it lists `cl_ext_atomic_counters_64`.
    #[inline]
    pub fn cl_ext_atomic_counters_64(&self) -> bool {
        self.reported.extensions.flag(49)
    }
    /// Whether it lists `cl_ext_buffer_device_address`.
    /// Described at revision 1.0.2.
    /// Needs OpenCL 3.0.
    #[inline]
    pub fn cl_ext_buffer_device_address(&self) -> bool {
        self.reported.extensions.flag(50)
    }
    /// Whether it lists `cl_ext_cxx_for_opencl`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 3.0 or (OpenCL 2.0 and `cl_khr_extended_versioning`).
    #[inline]
    pub fn cl_ext_cxx_for_opencl(&self) -> bool {
        self.reported.extensions.flag(51)
    }
    /// Whether it lists `cl_ext_device_fission`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_ext_device_fission(&self) -> bool {
        self.reported.extensions.flag(52)
    }
    /// Whether it lists `cl_ext_float_atomics`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 2.0 or OpenCL 3.0.
    #[inline]
    pub fn cl_ext_float_atomics(&self) -> bool {
        self.reported.extensions.flag(53)
    }
    /// Whether it lists `cl_ext_image_from_buffer`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 3.0 and `cl_ext_image_requirements_info`.
    #[inline]
    pub fn cl_ext_image_from_buffer(&self) -> bool {
        self.reported.extensions.flag(54)
    }
    /// Whether it lists `cl_ext_image_raw10_raw12`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_ext_image_raw10_raw12(&self) -> bool {
        self.reported.extensions.flag(55)
    }
    /// Whether it lists `cl_ext_image_requirements_info`.
    /// Described at revision 0.5.0.
    /// Needs OpenCL 3.0.
    #[inline]
    pub fn cl_ext_image_requirements_info(&self) -> bool {
        self.reported.extensions.flag(56)
    }
    /// Whether it lists `cl_ext_image_unorm_int_2_101010`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_ext_image_unorm_int_2_101010(&self) -> bool {
        self.reported.extensions.flag(57)
    }
    /// Whether it lists `cl_ext_image_unsigned_10x6_12x4_14x2`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_ext_image_unsigned_10x6_12x4_14x2(&self) -> bool {
        self.reported.extensions.flag(58)
    }
    /// Whether it lists `cl_ext_immutable_memory_objects`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_ext_immutable_memory_objects(&self) -> bool {
        self.reported.extensions.flag(59)
    }
    /// Whether it lists `cl_ext_migrate_memobject`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_ext_migrate_memobject(&self) -> bool {
        self.reported.extensions.flag(60)
    }
    /// Whether it lists `cl_img_bitwise_ops`.
    #[inline]
    pub fn cl_img_bitwise_ops(&self) -> bool {
        self.reported.extensions.flag(61)
    }
    /// Whether it lists `cl_img_cached_allocations`.
    #[inline]
    pub fn cl_img_cached_allocations(&self) -> bool {
        self.reported.extensions.flag(62)
    }
    /// Whether it lists `cl_img_cancel_command`.
    #[inline]
    pub fn cl_img_cancel_command(&self) -> bool {
        self.reported.extensions.flag(63)
    }
    /// Whether it lists `cl_img_egl_image`.
    #[inline]
    pub fn cl_img_egl_image(&self) -> bool {
        self.reported.extensions.flag(64)
    }
    /// Whether it lists `cl_img_enhanced_event_execution_status`.
    #[inline]
    pub fn cl_img_enhanced_event_execution_status(&self) -> bool {
        self.reported.extensions.flag(65)
    }
    /// Whether it lists `cl_img_generate_mipmap`.
    #[inline]
    pub fn cl_img_generate_mipmap(&self) -> bool {
        self.reported.extensions.flag(66)
    }
    /// Whether it lists `cl_img_matrix_multiply`.
    #[inline]
    pub fn cl_img_matrix_multiply(&self) -> bool {
        self.reported.extensions.flag(67)
    }
    /// Whether it lists `cl_img_mem_properties`.
    #[inline]
    pub fn cl_img_mem_properties(&self) -> bool {
        self.reported.extensions.flag(68)
    }
    /// Whether it lists `cl_img_memory_management`.
    #[inline]
    pub fn cl_img_memory_management(&self) -> bool {
        self.reported.extensions.flag(69)
    }
    /// Whether it lists `cl_img_safety_mechanisms`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_img_safety_mechanisms(&self) -> bool {
        self.reported.extensions.flag(70)
    }
    /// Whether it lists `cl_img_scheduling_controls`.
    /// Described at revision 0.3.0.
    #[inline]
    pub fn cl_img_scheduling_controls(&self) -> bool {
        self.reported.extensions.flag(71)
    }
    /// Whether it lists `cl_img_swap_ops`.
    #[inline]
    pub fn cl_img_swap_ops(&self) -> bool {
        self.reported.extensions.flag(72)
    }
    /// Whether it lists `cl_img_unified_svm_external_memory_dma_buf`.
    /// Described at revision 1.1.0.
    /// Experimental; the bindings fit revisions 1.1.0 to 1.1.0.
    /// Needs `cl_khr_unified_svm`.
    #[inline]
    pub fn cl_img_unified_svm_external_memory_dma_buf(&self) -> bool {
        self.reported.extensions.flag(73)
    }
    /// Whether it lists `cl_img_use_gralloc_ptr`.
    #[inline]
    pub fn cl_img_use_gralloc_ptr(&self) -> bool {
        self.reported.extensions.flag(74)
    }
    /// Whether it lists `cl_img_workgroup_protection`.
    #[inline]
    pub fn cl_img_workgroup_protection(&self) -> bool {
        self.reported.extensions.flag(75)
    }
    /// Whether it lists `cl_img_yuv_image`.
    #[inline]
    pub fn cl_img_yuv_image(&self) -> bool {
        self.reported.extensions.flag(76)
    }
    /// Whether it lists `cl_intel_accelerator`.
    #[inline]
    pub fn cl_intel_accelerator(&self) -> bool {
        self.reported.extensions.flag(77)
    }
    /// Whether it lists `cl_intel_advanced_motion_estimation`.
    #[inline]
    pub fn cl_intel_advanced_motion_estimation(&self) -> bool {
        self.reported.extensions.flag(78)
    }
    /// Whether it lists `cl_intel_bfloat16`.
    #[inline]
    pub fn cl_intel_bfloat16(&self) -> bool {
        self.reported.extensions.flag(79)
    }
    /// Whether it lists `cl_intel_bfloat16_conversions`.
    #[inline]
    pub fn cl_intel_bfloat16_conversions(&self) -> bool {
        self.reported.extensions.flag(80)
    }
    /// Whether it lists `cl_intel_channels`.
    #[inline]
    pub fn cl_intel_channels(&self) -> bool {
        self.reported.extensions.flag(81)
    }
    /// Whether it lists `cl_intel_command_queue_families`.
    #[inline]
    pub fn cl_intel_command_queue_families(&self) -> bool {
        self.reported.extensions.flag(82)
    }
    /// Whether it lists `cl_intel_concurrent_dispatch`.
    #[inline]
    pub fn cl_intel_concurrent_dispatch(&self) -> bool {
        self.reported.extensions.flag(83)
    }
    /// Whether it lists `cl_intel_create_buffer_with_properties`.
    #[inline]
    pub fn cl_intel_create_buffer_with_properties(&self) -> bool {
        self.reported.extensions.flag(84)
    }
    /// Whether it lists `cl_intel_create_mem_object_properties`.
    #[inline]
    pub fn cl_intel_create_mem_object_properties(&self) -> bool {
        self.reported.extensions.flag(85)
    }
    /// Whether it lists `cl_intel_d3d11_nv12_media_sharing`.
    #[inline]
    pub fn cl_intel_d3d11_nv12_media_sharing(&self) -> bool {
        self.reported.extensions.flag(86)
    }
    /// Whether it lists `cl_intel_device_attribute_query`.
    #[inline]
    pub fn cl_intel_device_attribute_query(&self) -> bool {
        self.reported.extensions.flag(87)
    }
    /// Whether it lists `cl_intel_device_partition_by_names`.
    #[inline]
    pub fn cl_intel_device_partition_by_names(&self) -> bool {
        self.reported.extensions.flag(88)
    }
    /// Whether it lists `cl_intel_device_side_avc_motion_estimation`.
    #[inline]
    pub fn cl_intel_device_side_avc_motion_estimation(&self) -> bool {
        self.reported.extensions.flag(89)
    }
    /// Whether it lists `cl_intel_devicelib_assert`.
    #[inline]
    pub fn cl_intel_devicelib_assert(&self) -> bool {
        self.reported.extensions.flag(90)
    }
    /// Whether it lists `cl_intel_driver_diagnostics`.
    #[inline]
    pub fn cl_intel_driver_diagnostics(&self) -> bool {
        self.reported.extensions.flag(91)
    }
    /// Whether it lists `cl_intel_dx9_media_sharing`.
    #[inline]
    pub fn cl_intel_dx9_media_sharing(&self) -> bool {
        self.reported.extensions.flag(92)
    }
    /// Whether it lists `cl_intel_egl_image_yuv`.
    #[inline]
    pub fn cl_intel_egl_image_yuv(&self) -> bool {
        self.reported.extensions.flag(93)
    }
    /// Whether it lists `cl_intel_exec_by_local_thread`.
    #[inline]
    pub fn cl_intel_exec_by_local_thread(&self) -> bool {
        self.reported.extensions.flag(94)
    }
    /// Whether it lists `cl_intel_fpga_host_pipe`.
    #[inline]
    pub fn cl_intel_fpga_host_pipe(&self) -> bool {
        self.reported.extensions.flag(95)
    }
    /// Whether it lists `cl_intel_kernel_allocations_info`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_intel_kernel_allocations_info(&self) -> bool {
        self.reported.extensions.flag(96)
    }
    /// Whether it lists `cl_intel_media_block_io`.
    #[inline]
    pub fn cl_intel_media_block_io(&self) -> bool {
        self.reported.extensions.flag(97)
    }
    /// Whether it lists `cl_intel_mem_alloc_buffer_location`.
    #[inline]
    pub fn cl_intel_mem_alloc_buffer_location(&self) -> bool {
        self.reported.extensions.flag(98)
    }
    /// Whether it lists `cl_intel_mem_channel_property`.
    #[inline]
    pub fn cl_intel_mem_channel_property(&self) -> bool {
        self.reported.extensions.flag(99)
    }
    /// Whether it lists `cl_intel_mem_force_host_memory`.
    #[inline]
    pub fn cl_intel_mem_force_host_memory(&self) -> bool {
        self.reported.extensions.flag(100)
    }
    /// Whether it lists `cl_intel_motion_estimation`.
    #[inline]
    pub fn cl_intel_motion_estimation(&self) -> bool {
        self.reported.extensions.flag(101)
    }
    /// Whether it lists `cl_intel_packed_yuv`.
    #[inline]
    pub fn cl_intel_packed_yuv(&self) -> bool {
        self.reported.extensions.flag(102)
    }
    /// Whether it lists `cl_intel_planar_yuv`.
    #[inline]
    pub fn cl_intel_planar_yuv(&self) -> bool {
        self.reported.extensions.flag(103)
    }
    /// Whether it lists `cl_intel_program_scope_host_pipe`.
    #[inline]
    pub fn cl_intel_program_scope_host_pipe(&self) -> bool {
        self.reported.extensions.flag(104)
    }
    /// Whether it lists `cl_intel_queue_no_sync_operations`.
    #[inline]
    pub fn cl_intel_queue_no_sync_operations(&self) -> bool {
        self.reported.extensions.flag(105)
    }
    /// Whether it lists `cl_intel_required_subgroup_size`.
    #[inline]
    pub fn cl_intel_required_subgroup_size(&self) -> bool {
        self.reported.extensions.flag(106)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query_d3d10(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query_d3d11(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query_dx9(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query_gl(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sharing_format_query`.
    #[inline]
    pub fn cl_intel_sharing_format_query_va_api(&self) -> bool {
        self.reported.extensions.flag(107)
    }
    /// Whether it lists `cl_intel_sigmoid`.
    #[inline]
    pub fn cl_intel_sigmoid(&self) -> bool {
        self.reported.extensions.flag(108)
    }
    /// Whether it lists `cl_intel_simultaneous_sharing`.
    #[inline]
    pub fn cl_intel_simultaneous_sharing(&self) -> bool {
        self.reported.extensions.flag(109)
    }
    /// Whether it lists `cl_intel_spirv_device_side_avc_motion_estimation`.
    #[inline]
    pub fn cl_intel_spirv_device_side_avc_motion_estimation(&self) -> bool {
        self.reported.extensions.flag(110)
    }
    /// Whether it lists `cl_intel_spirv_media_block_io`.
    #[inline]
    pub fn cl_intel_spirv_media_block_io(&self) -> bool {
        self.reported.extensions.flag(111)
    }
    /// Whether it lists `cl_intel_spirv_subgroups`.
    #[inline]
    pub fn cl_intel_spirv_subgroups(&self) -> bool {
        self.reported.extensions.flag(112)
    }
    /// Whether it lists `cl_intel_split_work_group_barrier`.
    #[inline]
    pub fn cl_intel_split_work_group_barrier(&self) -> bool {
        self.reported.extensions.flag(113)
    }
    /// Whether it lists `cl_intel_subgroup_2d_block_io`.
    #[inline]
    pub fn cl_intel_subgroup_2d_block_io(&self) -> bool {
        self.reported.extensions.flag(114)
    }
    /// Whether it lists `cl_intel_subgroup_buffer_prefetch`.
    #[inline]
    pub fn cl_intel_subgroup_buffer_prefetch(&self) -> bool {
        self.reported.extensions.flag(115)
    }
    /// Whether it lists `cl_intel_subgroup_local_block_io`.
    #[inline]
    pub fn cl_intel_subgroup_local_block_io(&self) -> bool {
        self.reported.extensions.flag(116)
    }
    /// Whether it lists `cl_intel_subgroup_matrix_multiply_accumulate`.
    #[inline]
    pub fn cl_intel_subgroup_matrix_multiply_accumulate(&self) -> bool {
        self.reported.extensions.flag(117)
    }
    /// Whether it lists `cl_intel_subgroup_matrix_multiply_accumulate_tf32`.
    #[inline]
    pub fn cl_intel_subgroup_matrix_multiply_accumulate_tf32(&self) -> bool {
        self.reported.extensions.flag(118)
    }
    /// Whether it lists `cl_intel_subgroup_split_matrix_multiply_accumulate`.
    #[inline]
    pub fn cl_intel_subgroup_split_matrix_multiply_accumulate(&self) -> bool {
        self.reported.extensions.flag(119)
    }
    /// Whether it lists `cl_intel_subgroups`.
    #[inline]
    pub fn cl_intel_subgroups(&self) -> bool {
        self.reported.extensions.flag(120)
    }
    /// Whether it lists `cl_intel_subgroups_char`.
    #[inline]
    pub fn cl_intel_subgroups_char(&self) -> bool {
        self.reported.extensions.flag(121)
    }
    /// Whether it lists `cl_intel_subgroups_long`.
    #[inline]
    pub fn cl_intel_subgroups_long(&self) -> bool {
        self.reported.extensions.flag(122)
    }
    /// Whether it lists `cl_intel_subgroups_short`.
    #[inline]
    pub fn cl_intel_subgroups_short(&self) -> bool {
        self.reported.extensions.flag(123)
    }
    /// Whether it lists `cl_intel_unified_shared_memory`.
    /// Described at revision 1.1.0.
    #[inline]
    pub fn cl_intel_unified_shared_memory(&self) -> bool {
        self.reported.extensions.flag(124)
    }
    /// Whether it lists `cl_intel_unified_shared_memory_preview`.
    #[inline]
    pub fn cl_intel_unified_shared_memory_preview(&self) -> bool {
        self.reported.extensions.flag(125)
    }
    /// Whether it lists `cl_intel_va_api_media_sharing`.
    #[inline]
    pub fn cl_intel_va_api_media_sharing(&self) -> bool {
        self.reported.extensions.flag(126)
    }
    /// Whether it lists `cl_intel_vec_len_hint`.
    #[inline]
    pub fn cl_intel_vec_len_hint(&self) -> bool {
        self.reported.extensions.flag(127)
    }
    /// Whether it lists `cl_khr_3d_image_writes`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.0.
    #[inline]
    pub fn cl_khr_3d_image_writes(&self) -> bool {
        self.reported.extensions.flag(128)
    }
    /// Whether it lists `cl_khr_async_work_group_copy_fence`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_async_work_group_copy_fence(&self) -> bool {
        self.reported.extensions.flag(129)
    }
    /// Whether it lists `cl_khr_byte_addressable_store`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.1.
    #[inline]
    pub fn cl_khr_byte_addressable_store(&self) -> bool {
        self.reported.extensions.flag(130)
    }
    /// Whether it lists `cl_khr_command_buffer`.
    /// Described at revision 0.9.8.
    /// Experimental; the bindings fit revisions 0.9.5 to 0.9.8.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_khr_command_buffer(&self) -> bool {
        self.reported.extensions.flag(131)
    }
    /// Whether it lists `cl_khr_command_buffer_multi_device`.
    /// Described at revision 0.9.2.
    /// Experimental; the bindings fit revisions 0.9.0 to 0.9.2.
    /// Needs `cl_khr_command_buffer`.
    #[inline]
    pub fn cl_khr_command_buffer_multi_device(&self) -> bool {
        self.reported.extensions.flag(132)
    }
    /// Whether it lists `cl_khr_command_buffer_mutable_dispatch`.
    /// Described at revision 0.9.5.
    /// Experimental; the bindings fit revisions 0.9.2 to 0.9.5.
    /// Needs `cl_khr_command_buffer`.
    #[inline]
    pub fn cl_khr_command_buffer_mutable_dispatch(&self) -> bool {
        self.reported.extensions.flag(133)
    }
    /// Whether it lists `cl_khr_create_command_queue`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.0.
    #[inline]
    pub fn cl_khr_create_command_queue(&self) -> bool {
        self.reported.extensions.flag(134)
    }
    /// Whether it lists `cl_khr_d3d10_sharing`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_d3d10_sharing(&self) -> bool {
        self.reported.extensions.flag(135)
    }
    /// Whether it lists `cl_khr_d3d11_sharing`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_d3d11_sharing(&self) -> bool {
        self.reported.extensions.flag(136)
    }
    /// Whether it lists `cl_khr_depth_images`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.0.
    #[inline]
    pub fn cl_khr_depth_images(&self) -> bool {
        self.reported.extensions.flag(137)
    }
    /// Whether it lists `cl_khr_device_enqueue_local_arg_types`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_device_enqueue_local_arg_types(&self) -> bool {
        self.reported.extensions.flag(138)
    }
    /// Whether it lists `cl_khr_device_uuid`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_device_uuid(&self) -> bool {
        self.reported.extensions.flag(139)
    }
    /// Whether it lists `cl_khr_dx9_media_sharing`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_dx9_media_sharing(&self) -> bool {
        self.reported.extensions.flag(140)
    }
    /// Whether it lists `cl_khr_egl_event`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_egl_event(&self) -> bool {
        self.reported.extensions.flag(141)
    }
    /// Whether it lists `cl_khr_egl_image`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_egl_image(&self) -> bool {
        self.reported.extensions.flag(142)
    }
    /// Whether it lists `cl_khr_expect_assume`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_expect_assume(&self) -> bool {
        self.reported.extensions.flag(143)
    }
    /// Whether it lists `cl_khr_extended_async_copies`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_extended_async_copies(&self) -> bool {
        self.reported.extensions.flag(144)
    }
    /// Whether it lists `cl_khr_extended_bit_ops`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_extended_bit_ops(&self) -> bool {
        self.reported.extensions.flag(145)
    }
    /// Whether it lists `cl_khr_extended_versioning`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.0.
    #[inline]
    pub fn cl_khr_extended_versioning(&self) -> bool {
        self.reported.extensions.flag(146)
    }
    /// Whether it lists `cl_khr_external_memory`.
    /// Described at revision 1.0.1.
    /// Needs OpenCL 3.0.
    #[inline]
    pub fn cl_khr_external_memory(&self) -> bool {
        self.reported.extensions.flag(147)
    }
    /// Whether it lists `cl_khr_external_memory_android_hardware_buffer`.
    /// Described at revision 0.9.2.
    /// Experimental; the bindings fit revisions 0.9.2 to 0.9.2.
    /// Needs OpenCL 3.0 and `cl_khr_external_memory`.
    #[inline]
    pub fn cl_khr_external_memory_android_hardware_buffer(&self) -> bool {
        self.reported.extensions.flag(148)
    }
    /// Whether it lists `cl_khr_external_memory_dma_buf`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 3.0 and `cl_khr_external_memory`.
    #[inline]
    pub fn cl_khr_external_memory_dma_buf(&self) -> bool {
        self.reported.extensions.flag(149)
    }
    /// Whether it lists `cl_khr_external_memory_opaque_fd`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 3.0 and `cl_khr_external_memory`.
    #[inline]
    pub fn cl_khr_external_memory_opaque_fd(&self) -> bool {
        self.reported.extensions.flag(150)
    }
    /// Whether it lists `cl_khr_external_memory_win32`.
    /// Described at revision 1.1.0.
    /// Needs OpenCL 3.0 and `cl_khr_external_memory`.
    #[inline]
    pub fn cl_khr_external_memory_win32(&self) -> bool {
        self.reported.extensions.flag(151)
    }
    /// Whether it lists `cl_khr_external_semaphore`.
    /// Described at revision 1.0.1.
    /// Needs OpenCL 1.2 and `cl_khr_semaphore`.
    #[inline]
    pub fn cl_khr_external_semaphore(&self) -> bool {
        self.reported.extensions.flag(152)
    }
    /// Whether it lists `cl_khr_external_semaphore_dx_fence`.
    /// Described at revision 0.9.0.
    /// Experimental; the bindings fit revisions 0.9.0 to 0.9.0.
    /// Needs OpenCL 1.2 and `cl_khr_semaphore` and `cl_khr_external_semaphore`.
    #[inline]
    pub fn cl_khr_external_semaphore_dx_fence(&self) -> bool {
        self.reported.extensions.flag(153)
    }
    /// Whether it lists `cl_khr_external_semaphore_opaque_fd`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2 and `cl_khr_semaphore` and `cl_khr_external_semaphore`.
    #[inline]
    pub fn cl_khr_external_semaphore_opaque_fd(&self) -> bool {
        self.reported.extensions.flag(154)
    }
    /// Whether it lists `cl_khr_external_semaphore_sync_fd`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2 and `cl_khr_semaphore` and `cl_khr_external_semaphore`.
    #[inline]
    pub fn cl_khr_external_semaphore_sync_fd(&self) -> bool {
        self.reported.extensions.flag(155)
    }
    /// Whether it lists `cl_khr_external_semaphore_win32`.
    /// Described at revision 0.9.1.
    /// Experimental; the bindings fit revisions 0.9.1 to 0.9.1.
    /// Needs OpenCL 1.2 and `cl_khr_semaphore` and `cl_khr_external_semaphore`.
    #[inline]
    pub fn cl_khr_external_semaphore_win32(&self) -> bool {
        self.reported.extensions.flag(156)
    }
    /// Whether it lists `cl_khr_fp16`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_fp16(&self) -> bool {
        self.reported.extensions.flag(157)
    }
    /// Whether it lists `cl_khr_fp64`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.2.
    #[inline]
    pub fn cl_khr_fp64(&self) -> bool {
        self.reported.extensions.flag(158)
    }
    /// Whether it lists `cl_khr_gl_depth_images`.
    /// Described at revision 1.0.0.
    /// Needs `cl_khr_gl_sharing`.
    #[inline]
    pub fn cl_khr_gl_depth_images(&self) -> bool {
        self.reported.extensions.flag(159)
    }
    /// Whether it lists `cl_khr_gl_event`.
    /// Described at revision 1.0.0.
    /// Needs `cl_khr_gl_sharing`.
    #[inline]
    pub fn cl_khr_gl_event(&self) -> bool {
        self.reported.extensions.flag(160)
    }
    /// Whether it lists `cl_khr_gl_msaa_sharing`.
    /// Described at revision 1.0.0.
    /// Needs `cl_khr_gl_depth_images` and `cl_khr_gl_sharing`.
    #[inline]
    pub fn cl_khr_gl_msaa_sharing(&self) -> bool {
        self.reported.extensions.flag(161)
    }
    /// Whether it lists `cl_khr_gl_sharing`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_gl_sharing(&self) -> bool {
        self.reported.extensions.flag(162)
    }
    /// Whether it lists `cl_khr_global_int32_base_atomics`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.1.
    #[inline]
    pub fn cl_khr_global_int32_base_atomics(&self) -> bool {
        self.reported.extensions.flag(163)
    }
    /// Whether it lists `cl_khr_global_int32_extended_atomics`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.1.
    #[inline]
    pub fn cl_khr_global_int32_extended_atomics(&self) -> bool {
        self.reported.extensions.flag(164)
    }
    /// Whether it lists `cl_khr_icd`.
    /// Described at revision 2.0.1.
    #[inline]
    pub fn cl_khr_icd(&self) -> bool {
        self.reported.extensions.flag(165)
    }
    /// Whether it lists `cl_khr_icd_unloadable`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_icd_unloadable(&self) -> bool {
        self.reported.extensions.flag(166)
    }
    /// Whether it lists `cl_khr_il_program`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.1.
    #[inline]
    pub fn cl_khr_il_program(&self) -> bool {
        self.reported.extensions.flag(167)
    }
    /// Whether it lists `cl_khr_image2d_from_buffer`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.0.
    #[inline]
    pub fn cl_khr_image2d_from_buffer(&self) -> bool {
        self.reported.extensions.flag(168)
    }
    /// Whether it lists `cl_khr_initialize_memory`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_initialize_memory(&self) -> bool {
        self.reported.extensions.flag(169)
    }
    /// Whether it lists `cl_khr_int64_base_atomics`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_int64_base_atomics(&self) -> bool {
        self.reported.extensions.flag(170)
    }
    /// Whether it lists `cl_khr_int64_extended_atomics`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_int64_extended_atomics(&self) -> bool {
        self.reported.extensions.flag(171)
    }
    /// Whether it lists `cl_khr_integer_dot_product`.
    /// Described at revision 2.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_integer_dot_product(&self) -> bool {
        self.reported.extensions.flag(172)
    }
    /// Whether it lists `cl_khr_kernel_clock`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_kernel_clock(&self) -> bool {
        self.reported.extensions.flag(173)
    }
    /// Whether it lists `cl_khr_local_int32_base_atomics`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.1.
    #[inline]
    pub fn cl_khr_local_int32_base_atomics(&self) -> bool {
        self.reported.extensions.flag(174)
    }
    /// Whether it lists `cl_khr_local_int32_extended_atomics`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 1.1.
    #[inline]
    pub fn cl_khr_local_int32_extended_atomics(&self) -> bool {
        self.reported.extensions.flag(175)
    }
    /// Whether it lists `cl_khr_mipmap_image`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_mipmap_image(&self) -> bool {
        self.reported.extensions.flag(176)
    }
    /// Whether it lists `cl_khr_mipmap_image_writes`.
    /// Described at revision 1.0.0.
    /// Needs `cl_khr_mipmap_image`.
    #[inline]
    pub fn cl_khr_mipmap_image_writes(&self) -> bool {
        self.reported.extensions.flag(177)
    }
    /// Whether it lists `cl_khr_pci_bus_info`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_pci_bus_info(&self) -> bool {
        self.reported.extensions.flag(178)
    }
    /// Whether it lists `cl_khr_priority_hints`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_priority_hints(&self) -> bool {
        self.reported.extensions.flag(179)
    }
    /// Whether it lists `cl_khr_select_fprounding_mode`.
    /// Described at revision 1.0.0.
    /// Deprecated in favour of OpenCL 1.1.
    #[inline]
    pub fn cl_khr_select_fprounding_mode(&self) -> bool {
        self.reported.extensions.flag(180)
    }
    /// Whether it lists `cl_khr_semaphore`.
    /// Described at revision 1.0.0.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn cl_khr_semaphore(&self) -> bool {
        self.reported.extensions.flag(181)
    }
    /// Whether it lists `cl_khr_spir`.
    /// Described at revision 1.0.0.
    /// Deprecated in favour of `cl_khr_il_program`.
    #[inline]
    pub fn cl_khr_spir(&self) -> bool {
        self.reported.extensions.flag(182)
    }
    /// Whether it lists `cl_khr_spirv_extended_debug_info`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_spirv_extended_debug_info(&self) -> bool {
        self.reported.extensions.flag(183)
    }
    /// Whether it lists `cl_khr_spirv_linkonce_odr`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_spirv_linkonce_odr(&self) -> bool {
        self.reported.extensions.flag(184)
    }
    /// Whether it lists `cl_khr_spirv_no_integer_wrap_decoration`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_spirv_no_integer_wrap_decoration(&self) -> bool {
        self.reported.extensions.flag(185)
    }
    /// Whether it lists `cl_khr_spirv_queries`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_spirv_queries(&self) -> bool {
        self.reported.extensions.flag(186)
    }
    /// Whether it lists `cl_khr_srgb_image_writes`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_srgb_image_writes(&self) -> bool {
        self.reported.extensions.flag(187)
    }
    /// Whether it lists `cl_khr_subgroup_ballot`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_subgroup_ballot(&self) -> bool {
        self.reported.extensions.flag(188)
    }
    /// Whether it lists `cl_khr_subgroup_clustered_reduce`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_subgroup_clustered_reduce(&self) -> bool {
        self.reported.extensions.flag(189)
    }
    /// Whether it lists `cl_khr_subgroup_extended_types`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_subgroup_extended_types(&self) -> bool {
        self.reported.extensions.flag(190)
    }
    /// Whether it lists `cl_khr_subgroup_named_barrier`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_subgroup_named_barrier(&self) -> bool {
        self.reported.extensions.flag(191)
    }
    /// Whether it lists `cl_khr_subgroup_non_uniform_arithmetic`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_subgroup_non_uniform_arithmetic(&self) -> bool {
        self.reported.extensions.flag(192)
    }
    /// Whether it lists `cl_khr_subgroup_non_uniform_vote`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_subgroup_non_uniform_vote(&self) -> bool {
        self.reported.extensions.flag(193)
    }
    /// Whether it lists `cl_khr_subgroup_rotate`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_subgroup_rotate(&self) -> bool {
        self.reported.extensions.flag(194)
    }
    /// Whether it lists `cl_khr_subgroup_shuffle`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_subgroup_shuffle(&self) -> bool {
        self.reported.extensions.flag(195)
    }
    /// Whether it lists `cl_khr_subgroup_shuffle_relative`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_subgroup_shuffle_relative(&self) -> bool {
        self.reported.extensions.flag(196)
    }
    /// Whether it lists `cl_khr_subgroups`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 2.1.
    #[inline]
    pub fn cl_khr_subgroups(&self) -> bool {
        self.reported.extensions.flag(197)
    }
    /// Whether it lists `cl_khr_suggested_local_work_size`.
    /// Described at revision 1.0.0.
    /// Promoted to OpenCL 3.1.
    #[inline]
    pub fn cl_khr_suggested_local_work_size(&self) -> bool {
        self.reported.extensions.flag(198)
    }
    /// Whether it lists `cl_khr_terminate_context`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_terminate_context(&self) -> bool {
        self.reported.extensions.flag(199)
    }
    /// Whether it lists `cl_khr_throttle_hints`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_throttle_hints(&self) -> bool {
        self.reported.extensions.flag(200)
    }
    /// Whether it lists `cl_khr_unified_svm`.
    /// Described at revision 0.9.0.
    /// Experimental; the bindings fit revisions 0.9.0 to 0.9.0.
    /// Needs OpenCL 2.0.
    #[inline]
    pub fn cl_khr_unified_svm(&self) -> bool {
        self.reported.extensions.flag(201)
    }
    /// Whether it lists `cl_khr_work_group_uniform_arithmetic`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_khr_work_group_uniform_arithmetic(&self) -> bool {
        self.reported.extensions.flag(202)
    }
    /// Whether it lists `cl_loader_info`.
    /// Described at revision 1.0.0.
    #[inline]
    pub fn cl_loader_info(&self) -> bool {
        self.reported.extensions.flag(203)
    }
    /// Whether it lists `cl_loader_layers`.
    /// Described at revision 1.0.1.
    #[inline]
    pub fn cl_loader_layers(&self) -> bool {
        self.reported.extensions.flag(204)
    }
    /// Whether it lists `cl_nv_compiler_options`.
    #[inline]
    pub fn cl_nv_compiler_options(&self) -> bool {
        self.reported.extensions.flag(205)
    }
    /// Whether it lists `cl_nv_copy_opts`.
    #[inline]
    pub fn cl_nv_copy_opts(&self) -> bool {
        self.reported.extensions.flag(206)
    }
    /// Whether it lists `cl_nv_create_buffer`.
    #[inline]
    pub fn cl_nv_create_buffer(&self) -> bool {
        self.reported.extensions.flag(207)
    }
    /// Whether it lists `cl_nv_d3d10_sharing`.
    #[inline]
    pub fn cl_nv_d3d10_sharing(&self) -> bool {
        self.reported.extensions.flag(208)
    }
    /// Whether it lists `cl_nv_d3d11_sharing`.
    #[inline]
    pub fn cl_nv_d3d11_sharing(&self) -> bool {
        self.reported.extensions.flag(209)
    }
    /// Whether it lists `cl_nv_d3d9_sharing`.
    #[inline]
    pub fn cl_nv_d3d9_sharing(&self) -> bool {
        self.reported.extensions.flag(210)
    }
    /// Whether it lists `cl_nv_device_attribute_query`.
    #[inline]
    pub fn cl_nv_device_attribute_query(&self) -> bool {
        self.reported.extensions.flag(211)
    }
    /// Whether it lists `cl_nv_kernel_attribute`.
    #[inline]
    pub fn cl_nv_kernel_attribute(&self) -> bool {
        self.reported.extensions.flag(212)
    }
    /// Whether it lists `cl_nv_pragma_unroll`.
    #[inline]
    pub fn cl_nv_pragma_unroll(&self) -> bool {
        self.reported.extensions.flag(213)
    }
    /// Whether it lists `cl_pocl_command_buffer_host_buffer`.
    #[inline]
    pub fn cl_pocl_command_buffer_host_buffer(&self) -> bool {
        self.reported.extensions.flag(214)
    }
    /// Whether it lists `cl_pocl_command_buffer_svm`.
    #[inline]
    pub fn cl_pocl_command_buffer_svm(&self) -> bool {
        self.reported.extensions.flag(215)
    }
    /// Whether it lists `cl_pocl_content_size`.
    #[inline]
    pub fn cl_pocl_content_size(&self) -> bool {
        self.reported.extensions.flag(216)
    }
    /// Whether it lists `cl_pocl_pinned_buffers`.
    #[inline]
    pub fn cl_pocl_pinned_buffers(&self) -> bool {
        self.reported.extensions.flag(217)
    }
    /// Whether it lists `cl_pocl_svm_rect`.
    #[inline]
    pub fn cl_pocl_svm_rect(&self) -> bool {
        self.reported.extensions.flag(218)
    }
    /// Whether it lists `cl_qcom_accelerated_image_ops`.
    #[inline]
    pub fn cl_qcom_accelerated_image_ops(&self) -> bool {
        self.reported.extensions.flag(219)
    }
    /// Whether it lists `cl_qcom_android_native_buffer_host_ptr`.
    #[inline]
    pub fn cl_qcom_android_native_buffer_host_ptr(&self) -> bool {
        self.reported.extensions.flag(220)
    }
    /// Whether it lists `cl_qcom_compressed_image`.
    #[inline]
    pub fn cl_qcom_compressed_image(&self) -> bool {
        self.reported.extensions.flag(221)
    }
    /// Whether it lists `cl_qcom_compressed_yuv_image_read`.
    #[inline]
    pub fn cl_qcom_compressed_yuv_image_read(&self) -> bool {
        self.reported.extensions.flag(222)
    }
    /// Whether it lists `cl_qcom_create_buffer_from_image`.
    #[inline]
    pub fn cl_qcom_create_buffer_from_image(&self) -> bool {
        self.reported.extensions.flag(223)
    }
    /// Whether it lists `cl_qcom_dot_product8`.
    #[inline]
    pub fn cl_qcom_dot_product8(&self) -> bool {
        self.reported.extensions.flag(224)
    }
    /// Whether it lists `cl_qcom_ext_host_ptr`.
    #[inline]
    pub fn cl_qcom_ext_host_ptr(&self) -> bool {
        self.reported.extensions.flag(225)
    }
    /// Whether it lists `cl_qcom_ext_host_ptr_iocoherent`.
    #[inline]
    pub fn cl_qcom_ext_host_ptr_iocoherent(&self) -> bool {
        self.reported.extensions.flag(226)
    }
    /// Whether it lists `cl_qcom_extract_image_plane`.
    #[inline]
    pub fn cl_qcom_extract_image_plane(&self) -> bool {
        self.reported.extensions.flag(227)
    }
    /// Whether it lists `cl_qcom_ion_host_ptr`.
    #[inline]
    pub fn cl_qcom_ion_host_ptr(&self) -> bool {
        self.reported.extensions.flag(228)
    }
    /// Whether it lists `cl_qcom_ml_ops`.
    #[inline]
    pub fn cl_qcom_ml_ops(&self) -> bool {
        self.reported.extensions.flag(229)
    }
    /// Whether it lists `cl_qcom_other_image`.
    #[inline]
    pub fn cl_qcom_other_image(&self) -> bool {
        self.reported.extensions.flag(230)
    }
    /// Whether it lists `cl_qcom_perf_hint`.
    /// Described at revision 1.0.5.
    #[inline]
    pub fn cl_qcom_perf_hint(&self) -> bool {
        self.reported.extensions.flag(231)
    }
    /// Whether it lists `cl_qcom_priority_hint`.
    #[inline]
    pub fn cl_qcom_priority_hint(&self) -> bool {
        self.reported.extensions.flag(232)
    }
    /// Whether it lists `cl_qcom_protected_context`.
    #[inline]
    pub fn cl_qcom_protected_context(&self) -> bool {
        self.reported.extensions.flag(233)
    }
    /// Whether it lists `cl_qcom_recordable_queues`.
    #[inline]
    pub fn cl_qcom_recordable_queues(&self) -> bool {
        self.reported.extensions.flag(234)
    }
    /// Whether it lists `cl_qcom_reqd_sub_group_size`.
    #[inline]
    pub fn cl_qcom_reqd_sub_group_size(&self) -> bool {
        self.reported.extensions.flag(235)
    }
    /// Whether it lists `cl_qcom_subgroup_shuffle`.
    #[inline]
    pub fn cl_qcom_subgroup_shuffle(&self) -> bool {
        self.reported.extensions.flag(236)
    }
    /// Whether it lists `cl_qcom_vector_image_ops`.
    #[inline]
    pub fn cl_qcom_vector_image_ops(&self) -> bool {
        self.reported.extensions.flag(237)
    }
    /// Whether it lists `cl_vc4cl_performance_counters`.
    #[inline]
    pub fn cl_vc4cl_performance_counters(&self) -> bool {
        self.reported.extensions.flag(238)
    }
    /// Whether it lists `cles_khr_2d_image_array_writes`.
    #[inline]
    pub fn cles_khr_2d_image_array_writes(&self) -> bool {
        self.reported.extensions.flag(239)
    }
    /// Whether it lists `cles_khr_int64`.
    #[inline]
    pub fn cles_khr_int64(&self) -> bool {
        self.reported.extensions.flag(240)
    }
}
