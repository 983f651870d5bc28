// @generated from OpenCL specs. Do not edit: change a spec or the generator.

#![allow(
    deprecated,
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals,
    clippy::approx_constant,
    clippy::upper_case_acronyms
)]

#[path = "core_functions.rs"]
mod core_functions_module;
pub use core_functions_module::*;
#[cfg(feature = "checked")]
#[path = "checked.rs"]
mod checked_module;
#[cfg(feature = "checked")]
pub use checked_module::*;
#[path = "error_names.rs"]
mod error_names_module;
pub use error_names_module::*;
#[cfg(feature = "linked")]
#[path = "linked.rs"]
mod linked_module;
#[cfg(feature = "linked")]
pub use linked_module::*;
#[path = "unrequired.rs"]
mod unrequired_module;
pub use unrequired_module::*;
#[path = "vectors.rs"]
mod vectors_module;
pub use vectors_module::*;
#[path = "cl_version_1_0.rs"]
mod cl_version_1_0_module;
pub use cl_version_1_0_module::*;
#[path = "cl_version_1_1.rs"]
mod cl_version_1_1_module;
pub use cl_version_1_1_module::*;
#[path = "cl_version_1_2.rs"]
mod cl_version_1_2_module;
pub use cl_version_1_2_module::*;
#[path = "cl_version_2_0.rs"]
mod cl_version_2_0_module;
pub use cl_version_2_0_module::*;
#[path = "cl_version_2_1.rs"]
mod cl_version_2_1_module;
pub use cl_version_2_1_module::*;
#[path = "cl_version_2_2.rs"]
mod cl_version_2_2_module;
pub use cl_version_2_2_module::*;
#[path = "cl_version_3_0.rs"]
mod cl_version_3_0_module;
pub use cl_version_3_0_module::*;
#[path = "cl_version_3_1.rs"]
mod cl_version_3_1_module;
pub use cl_version_3_1_module::*;
#[path = "cl_apple_contextloggingfunctions.rs"]
mod cl_apple_contextloggingfunctions_module;
pub use cl_apple_contextloggingfunctions_module::*;
#[path = "cl_apple_setmemobjectdestructor.rs"]
mod cl_apple_setmemobjectdestructor_module;
pub use cl_apple_setmemobjectdestructor_module::*;
#[path = "cl_apple_biased_fixed_point_image_formats.rs"]
mod cl_apple_biased_fixed_point_image_formats_module;
pub use cl_apple_biased_fixed_point_image_formats_module::*;
#[path = "cl_apple_command_queue_priority.rs"]
mod cl_apple_command_queue_priority_module;
pub use cl_apple_command_queue_priority_module::*;
#[path = "cl_apple_command_queue_select_compute_units.rs"]
mod cl_apple_command_queue_select_compute_units_module;
pub use cl_apple_command_queue_select_compute_units_module::*;
#[path = "cl_apple_fixed_alpha_channel_orders.rs"]
mod cl_apple_fixed_alpha_channel_orders_module;
pub use cl_apple_fixed_alpha_channel_orders_module::*;
#[path = "cl_apple_gl_sharing.rs"]
mod cl_apple_gl_sharing_module;
pub use cl_apple_gl_sharing_module::*;
#[path = "cl_apple_query_kernel_names.rs"]
mod cl_apple_query_kernel_names_module;
pub use cl_apple_query_kernel_names_module::*;
#[path = "cl_amd_copy_buffer_p2p.rs"]
mod cl_amd_copy_buffer_p2p_module;
pub use cl_amd_copy_buffer_p2p_module::*;
#[path = "cl_amd_device_attribute_query.rs"]
mod cl_amd_device_attribute_query_module;
pub use cl_amd_device_attribute_query_module::*;
#[path = "cl_amd_offline_devices.rs"]
mod cl_amd_offline_devices_module;
pub use cl_amd_offline_devices_module::*;
#[path = "cl_arm_controlled_kernel_termination.rs"]
mod cl_arm_controlled_kernel_termination_module;
pub use cl_arm_controlled_kernel_termination_module::*;
#[path = "cl_arm_core_id.rs"]
mod cl_arm_core_id_module;
pub use cl_arm_core_id_module::*;
#[path = "cl_arm_import_memory.rs"]
mod cl_arm_import_memory_module;
pub use cl_arm_import_memory_module::*;
#[path = "cl_arm_job_slot_selection.rs"]
mod cl_arm_job_slot_selection_module;
pub use cl_arm_job_slot_selection_module::*;
#[path = "cl_arm_printf.rs"]
mod cl_arm_printf_module;
pub use cl_arm_printf_module::*;
#[path = "cl_arm_protected_memory_allocation.rs"]
mod cl_arm_protected_memory_allocation_module;
pub use cl_arm_protected_memory_allocation_module::*;
#[path = "cl_arm_scheduling_controls.rs"]
mod cl_arm_scheduling_controls_module;
pub use cl_arm_scheduling_controls_module::*;
#[path = "cl_arm_shared_virtual_memory.rs"]
mod cl_arm_shared_virtual_memory_module;
pub use cl_arm_shared_virtual_memory_module::*;
#[path = "cl_ext_atomic_counters_32.rs"]
mod cl_ext_atomic_counters_32_module;
pub use cl_ext_atomic_counters_32_module::*;
#[path = "cl_ext_buffer_device_address.rs"]
mod cl_ext_buffer_device_address_module;
pub use cl_ext_buffer_device_address_module::*;
#[path = "cl_ext_cxx_for_opencl.rs"]
mod cl_ext_cxx_for_opencl_module;
pub use cl_ext_cxx_for_opencl_module::*;
#[path = "cl_ext_device_fission.rs"]
mod cl_ext_device_fission_module;
pub use cl_ext_device_fission_module::*;
#[path = "cl_ext_float_atomics.rs"]
mod cl_ext_float_atomics_module;
pub use cl_ext_float_atomics_module::*;
#[path = "cl_ext_image_from_buffer.rs"]
mod cl_ext_image_from_buffer_module;
pub use cl_ext_image_from_buffer_module::*;
#[path = "cl_ext_image_raw10_raw12.rs"]
mod cl_ext_image_raw10_raw12_module;
pub use cl_ext_image_raw10_raw12_module::*;
#[path = "cl_ext_image_requirements_info.rs"]
mod cl_ext_image_requirements_info_module;
pub use cl_ext_image_requirements_info_module::*;
#[path = "cl_ext_image_unorm_int_2_101010.rs"]
mod cl_ext_image_unorm_int_2_101010_module;
pub use cl_ext_image_unorm_int_2_101010_module::*;
#[path = "cl_ext_image_unsigned_10x6_12x4_14x2.rs"]
mod cl_ext_image_unsigned_10x6_12x4_14x2_module;
pub use cl_ext_image_unsigned_10x6_12x4_14x2_module::*;
#[path = "cl_ext_immutable_memory_objects.rs"]
mod cl_ext_immutable_memory_objects_module;
pub use cl_ext_immutable_memory_objects_module::*;
#[path = "cl_ext_migrate_memobject.rs"]
mod cl_ext_migrate_memobject_module;
pub use cl_ext_migrate_memobject_module::*;
#[path = "cl_img_cached_allocations.rs"]
mod cl_img_cached_allocations_module;
pub use cl_img_cached_allocations_module::*;
#[path = "cl_img_cancel_command.rs"]
mod cl_img_cancel_command_module;
pub use cl_img_cancel_command_module::*;
#[path = "cl_img_generate_mipmap.rs"]
mod cl_img_generate_mipmap_module;
pub use cl_img_generate_mipmap_module::*;
#[path = "cl_img_mem_properties.rs"]
mod cl_img_mem_properties_module;
pub use cl_img_mem_properties_module::*;
#[path = "cl_img_safety_mechanisms.rs"]
mod cl_img_safety_mechanisms_module;
pub use cl_img_safety_mechanisms_module::*;
#[path = "cl_img_scheduling_controls.rs"]
mod cl_img_scheduling_controls_module;
pub use cl_img_scheduling_controls_module::*;
#[path = "cl_img_unified_svm_external_memory_dma_buf.rs"]
mod cl_img_unified_svm_external_memory_dma_buf_module;
pub use cl_img_unified_svm_external_memory_dma_buf_module::*;
#[path = "cl_img_use_gralloc_ptr.rs"]
mod cl_img_use_gralloc_ptr_module;
pub use cl_img_use_gralloc_ptr_module::*;
#[path = "cl_img_yuv_image.rs"]
mod cl_img_yuv_image_module;
pub use cl_img_yuv_image_module::*;
#[path = "cl_intel_accelerator.rs"]
mod cl_intel_accelerator_module;
pub use cl_intel_accelerator_module::*;
#[path = "cl_intel_advanced_motion_estimation.rs"]
mod cl_intel_advanced_motion_estimation_module;
pub use cl_intel_advanced_motion_estimation_module::*;
#[path = "cl_intel_command_queue_families.rs"]
mod cl_intel_command_queue_families_module;
pub use cl_intel_command_queue_families_module::*;
#[path = "cl_intel_create_buffer_with_properties.rs"]
mod cl_intel_create_buffer_with_properties_module;
pub use cl_intel_create_buffer_with_properties_module::*;
#[path = "cl_intel_create_mem_object_properties.rs"]
mod cl_intel_create_mem_object_properties_module;
pub use cl_intel_create_mem_object_properties_module::*;
#[path = "cl_intel_device_attribute_query.rs"]
mod cl_intel_device_attribute_query_module;
pub use cl_intel_device_attribute_query_module::*;
#[path = "cl_intel_device_partition_by_names.rs"]
mod cl_intel_device_partition_by_names_module;
pub use cl_intel_device_partition_by_names_module::*;
#[path = "cl_intel_device_side_avc_motion_estimation.rs"]
mod cl_intel_device_side_avc_motion_estimation_module;
pub use cl_intel_device_side_avc_motion_estimation_module::*;
#[path = "cl_intel_driver_diagnostics.rs"]
mod cl_intel_driver_diagnostics_module;
pub use cl_intel_driver_diagnostics_module::*;
#[path = "cl_intel_dx9_media_sharing.rs"]
mod cl_intel_dx9_media_sharing_module;
pub use cl_intel_dx9_media_sharing_module::*;
#[path = "cl_intel_egl_image_yuv.rs"]
mod cl_intel_egl_image_yuv_module;
pub use cl_intel_egl_image_yuv_module::*;
#[path = "cl_intel_exec_by_local_thread.rs"]
mod cl_intel_exec_by_local_thread_module;
pub use cl_intel_exec_by_local_thread_module::*;
#[path = "cl_intel_fpga_host_pipe.rs"]
mod cl_intel_fpga_host_pipe_module;
pub use cl_intel_fpga_host_pipe_module::*;
#[path = "cl_intel_kernel_allocations_info.rs"]
mod cl_intel_kernel_allocations_info_module;
pub use cl_intel_kernel_allocations_info_module::*;
#[path = "cl_intel_mem_alloc_buffer_location.rs"]
mod cl_intel_mem_alloc_buffer_location_module;
pub use cl_intel_mem_alloc_buffer_location_module::*;
#[path = "cl_intel_mem_channel_property.rs"]
mod cl_intel_mem_channel_property_module;
pub use cl_intel_mem_channel_property_module::*;
#[path = "cl_intel_mem_force_host_memory.rs"]
mod cl_intel_mem_force_host_memory_module;
pub use cl_intel_mem_force_host_memory_module::*;
#[path = "cl_intel_motion_estimation.rs"]
mod cl_intel_motion_estimation_module;
pub use cl_intel_motion_estimation_module::*;
#[path = "cl_intel_packed_yuv.rs"]
mod cl_intel_packed_yuv_module;
pub use cl_intel_packed_yuv_module::*;
#[path = "cl_intel_planar_yuv.rs"]
mod cl_intel_planar_yuv_module;
pub use cl_intel_planar_yuv_module::*;
#[path = "cl_intel_program_scope_host_pipe.rs"]
mod cl_intel_program_scope_host_pipe_module;
pub use cl_intel_program_scope_host_pipe_module::*;
#[path = "cl_intel_queue_no_sync_operations.rs"]
mod cl_intel_queue_no_sync_operations_module;
pub use cl_intel_queue_no_sync_operations_module::*;
#[path = "cl_intel_required_subgroup_size.rs"]
mod cl_intel_required_subgroup_size_module;
pub use cl_intel_required_subgroup_size_module::*;
#[path = "cl_intel_sharing_format_query_d3d10.rs"]
mod cl_intel_sharing_format_query_d3d10_module;
pub use cl_intel_sharing_format_query_d3d10_module::*;
#[path = "cl_intel_sharing_format_query_d3d11.rs"]
mod cl_intel_sharing_format_query_d3d11_module;
pub use cl_intel_sharing_format_query_d3d11_module::*;
#[path = "cl_intel_sharing_format_query_dx9.rs"]
mod cl_intel_sharing_format_query_dx9_module;
pub use cl_intel_sharing_format_query_dx9_module::*;
#[path = "cl_intel_sharing_format_query_gl.rs"]
mod cl_intel_sharing_format_query_gl_module;
pub use cl_intel_sharing_format_query_gl_module::*;
#[path = "cl_intel_sharing_format_query_va_api.rs"]
mod cl_intel_sharing_format_query_va_api_module;
pub use cl_intel_sharing_format_query_va_api_module::*;
#[path = "cl_intel_simultaneous_sharing.rs"]
mod cl_intel_simultaneous_sharing_module;
pub use cl_intel_simultaneous_sharing_module::*;
#[path = "cl_intel_unified_shared_memory.rs"]
mod cl_intel_unified_shared_memory_module;
pub use cl_intel_unified_shared_memory_module::*;
#[path = "cl_intel_va_api_media_sharing.rs"]
mod cl_intel_va_api_media_sharing_module;
pub use cl_intel_va_api_media_sharing_module::*;
#[path = "cl_khr_command_buffer.rs"]
mod cl_khr_command_buffer_module;
pub use cl_khr_command_buffer_module::*;
#[path = "cl_khr_command_buffer_multi_device.rs"]
mod cl_khr_command_buffer_multi_device_module;
pub use cl_khr_command_buffer_multi_device_module::*;
#[path = "cl_khr_command_buffer_mutable_dispatch.rs"]
mod cl_khr_command_buffer_mutable_dispatch_module;
pub use cl_khr_command_buffer_mutable_dispatch_module::*;
#[path = "cl_khr_create_command_queue.rs"]
mod cl_khr_create_command_queue_module;
pub use cl_khr_create_command_queue_module::*;
#[path = "cl_khr_d3d10_sharing.rs"]
mod cl_khr_d3d10_sharing_module;
pub use cl_khr_d3d10_sharing_module::*;
#[path = "cl_khr_d3d11_sharing.rs"]
mod cl_khr_d3d11_sharing_module;
pub use cl_khr_d3d11_sharing_module::*;
#[path = "cl_khr_device_uuid.rs"]
mod cl_khr_device_uuid_module;
pub use cl_khr_device_uuid_module::*;
#[path = "cl_khr_dx9_media_sharing.rs"]
mod cl_khr_dx9_media_sharing_module;
pub use cl_khr_dx9_media_sharing_module::*;
#[path = "cl_khr_egl_event.rs"]
mod cl_khr_egl_event_module;
pub use cl_khr_egl_event_module::*;
#[path = "cl_khr_egl_image.rs"]
mod cl_khr_egl_image_module;
pub use cl_khr_egl_image_module::*;
#[path = "cl_khr_extended_versioning.rs"]
mod cl_khr_extended_versioning_module;
pub use cl_khr_extended_versioning_module::*;
#[path = "cl_khr_external_memory.rs"]
mod cl_khr_external_memory_module;
pub use cl_khr_external_memory_module::*;
#[path = "cl_khr_external_memory_android_hardware_buffer.rs"]
mod cl_khr_external_memory_android_hardware_buffer_module;
pub use cl_khr_external_memory_android_hardware_buffer_module::*;
#[path = "cl_khr_external_memory_dma_buf.rs"]
mod cl_khr_external_memory_dma_buf_module;
pub use cl_khr_external_memory_dma_buf_module::*;
#[path = "cl_khr_external_memory_opaque_fd.rs"]
mod cl_khr_external_memory_opaque_fd_module;
pub use cl_khr_external_memory_opaque_fd_module::*;
#[path = "cl_khr_external_memory_win32.rs"]
mod cl_khr_external_memory_win32_module;
pub use cl_khr_external_memory_win32_module::*;
#[path = "cl_khr_external_semaphore.rs"]
mod cl_khr_external_semaphore_module;
pub use cl_khr_external_semaphore_module::*;
#[path = "cl_khr_external_semaphore_dx_fence.rs"]
mod cl_khr_external_semaphore_dx_fence_module;
pub use cl_khr_external_semaphore_dx_fence_module::*;
#[path = "cl_khr_external_semaphore_opaque_fd.rs"]
mod cl_khr_external_semaphore_opaque_fd_module;
pub use cl_khr_external_semaphore_opaque_fd_module::*;
#[path = "cl_khr_external_semaphore_sync_fd.rs"]
mod cl_khr_external_semaphore_sync_fd_module;
pub use cl_khr_external_semaphore_sync_fd_module::*;
#[path = "cl_khr_external_semaphore_win32.rs"]
mod cl_khr_external_semaphore_win32_module;
pub use cl_khr_external_semaphore_win32_module::*;
#[path = "cl_khr_fp16.rs"]
mod cl_khr_fp16_module;
pub use cl_khr_fp16_module::*;
#[path = "cl_khr_gl_depth_images.rs"]
mod cl_khr_gl_depth_images_module;
pub use cl_khr_gl_depth_images_module::*;
#[path = "cl_khr_gl_event.rs"]
mod cl_khr_gl_event_module;
pub use cl_khr_gl_event_module::*;
#[path = "cl_khr_gl_msaa_sharing.rs"]
mod cl_khr_gl_msaa_sharing_module;
pub use cl_khr_gl_msaa_sharing_module::*;
#[path = "cl_khr_gl_sharing.rs"]
mod cl_khr_gl_sharing_module;
pub use cl_khr_gl_sharing_module::*;
#[path = "cl_khr_icd.rs"]
mod cl_khr_icd_module;
pub use cl_khr_icd_module::*;
#[path = "cl_khr_icd_unloadable.rs"]
mod cl_khr_icd_unloadable_module;
pub use cl_khr_icd_unloadable_module::*;
#[path = "cl_khr_il_program.rs"]
mod cl_khr_il_program_module;
pub use cl_khr_il_program_module::*;
#[path = "cl_khr_image2d_from_buffer.rs"]
mod cl_khr_image2d_from_buffer_module;
pub use cl_khr_image2d_from_buffer_module::*;
#[path = "cl_khr_initialize_memory.rs"]
mod cl_khr_initialize_memory_module;
pub use cl_khr_initialize_memory_module::*;
#[path = "cl_khr_integer_dot_product.rs"]
mod cl_khr_integer_dot_product_module;
pub use cl_khr_integer_dot_product_module::*;
#[path = "cl_khr_kernel_clock.rs"]
mod cl_khr_kernel_clock_module;
pub use cl_khr_kernel_clock_module::*;
#[path = "cl_khr_mipmap_image.rs"]
mod cl_khr_mipmap_image_module;
pub use cl_khr_mipmap_image_module::*;
#[path = "cl_khr_pci_bus_info.rs"]
mod cl_khr_pci_bus_info_module;
pub use cl_khr_pci_bus_info_module::*;
#[path = "cl_khr_priority_hints.rs"]
mod cl_khr_priority_hints_module;
pub use cl_khr_priority_hints_module::*;
#[path = "cl_khr_semaphore.rs"]
mod cl_khr_semaphore_module;
pub use cl_khr_semaphore_module::*;
#[path = "cl_khr_spir.rs"]
mod cl_khr_spir_module;
pub use cl_khr_spir_module::*;
#[path = "cl_khr_spirv_queries.rs"]
mod cl_khr_spirv_queries_module;
pub use cl_khr_spirv_queries_module::*;
#[path = "cl_khr_subgroup_named_barrier.rs"]
mod cl_khr_subgroup_named_barrier_module;
pub use cl_khr_subgroup_named_barrier_module::*;
#[path = "cl_khr_subgroups.rs"]
mod cl_khr_subgroups_module;
pub use cl_khr_subgroups_module::*;
#[path = "cl_khr_suggested_local_work_size.rs"]
mod cl_khr_suggested_local_work_size_module;
pub use cl_khr_suggested_local_work_size_module::*;
#[path = "cl_khr_terminate_context.rs"]
mod cl_khr_terminate_context_module;
pub use cl_khr_terminate_context_module::*;
#[path = "cl_khr_throttle_hints.rs"]
mod cl_khr_throttle_hints_module;
pub use cl_khr_throttle_hints_module::*;
#[path = "cl_khr_unified_svm.rs"]
mod cl_khr_unified_svm_module;
pub use cl_khr_unified_svm_module::*;
#[path = "cl_loader_info.rs"]
mod cl_loader_info_module;
pub use cl_loader_info_module::*;
#[path = "cl_loader_layers.rs"]
mod cl_loader_layers_module;
pub use cl_loader_layers_module::*;
#[path = "cl_nv_device_attribute_query.rs"]
mod cl_nv_device_attribute_query_module;
pub use cl_nv_device_attribute_query_module::*;
#[path = "cl_pocl_content_size.rs"]
mod cl_pocl_content_size_module;
pub use cl_pocl_content_size_module::*;
#[path = "cl_qcom_accelerated_image_ops.rs"]
mod cl_qcom_accelerated_image_ops_module;
pub use cl_qcom_accelerated_image_ops_module::*;
#[path = "cl_qcom_android_native_buffer_host_ptr.rs"]
mod cl_qcom_android_native_buffer_host_ptr_module;
pub use cl_qcom_android_native_buffer_host_ptr_module::*;
#[path = "cl_qcom_ext_host_ptr.rs"]
mod cl_qcom_ext_host_ptr_module;
pub use cl_qcom_ext_host_ptr_module::*;
#[path = "cl_qcom_ext_host_ptr_iocoherent.rs"]
mod cl_qcom_ext_host_ptr_iocoherent_module;
pub use cl_qcom_ext_host_ptr_iocoherent_module::*;
#[path = "cl_qcom_ion_host_ptr.rs"]
mod cl_qcom_ion_host_ptr_module;
pub use cl_qcom_ion_host_ptr_module::*;
#[path = "cl_qcom_perf_hint.rs"]
mod cl_qcom_perf_hint_module;
pub use cl_qcom_perf_hint_module::*;
#[path = "cl_qcom_priority_hint.rs"]
mod cl_qcom_priority_hint_module;
pub use cl_qcom_priority_hint_module::*;
#[path = "cl_qcom_recordable_queues.rs"]
mod cl_qcom_recordable_queues_module;
pub use cl_qcom_recordable_queues_module::*;
#[path = "cl_vc4cl_performance_counters.rs"]
mod cl_vc4cl_performance_counters_module;
pub use cl_vc4cl_performance_counters_module::*;
