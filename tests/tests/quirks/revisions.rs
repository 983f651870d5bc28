//! Queries and functions that only some revisions of an extension have.

use opencl_caps::sys::{
    CL_INVALID_KERNEL, KhrCommandBufferMultiDeviceFunctions,
    KhrCommandBufferMutableDispatchFunctions,
};
use opencl_caps::{
    Error, Query, SchedulingCapabilitiesImg, SvmCapabilitiesKhr, Version, device_info, kernel_info,
    platform_info,
};
use opencl_caps_tests::assert_contains;
use opencl_caps_tests::replay::{Script, bytes, key, text, versioned};
use serde_json::json;

const ARM: &str = "cl_arm_scheduling_controls";

/// An OpenCL 2.1 device that gives revisions through an extension, as a Mali G610 does.
fn listing(extension: &str, revision: Version) -> Script {
    let versioning = "cl_khr_extended_versioning";
    Script::of("pocl-7.1")
        .device(device_info::VERSION, text("OpenCL 2.1"))
        .device(device_info::EXTENSIONS, text(&format!("{versioning} {extension}")))
        .device(
            device_info::EXTENSIONS_WITH_VERSION,
            versioned(&[(versioning, Version::new(1, 0, 0)), (extension, revision)]),
        )
}

#[track_caller]
fn assert_sent_from<T: std::fmt::Debug>(
    query: Query<device_info::Scope, T>,
    extension: &str,
    [too_old, first]: [Version; 2],
) {
    let reply = bytes(32u32.to_le_bytes());
    let replay = listing(extension, too_old).device(query, reply.clone()).install();
    assert_contains!(replay.device().get(query).unwrap_err(), format!("{extension} {first}"));
    assert!(!replay.log().contains(&key(query)));

    let replay = listing(extension, first).device(query, reply).install();
    replay.device().get(query).unwrap();
    assert_contains!(replay.log(), key(query));
}

#[test]
fn a_device_query_is_sent_from_the_revision_that_brought_it() {
    let [second, third, fourth] = [2, 3, 4].map(|minor| Version::new(0, minor, 0));
    assert_sent_from(device_info::SUPPORTED_REGISTER_ALLOCATIONS_ARM, ARM, [second, third]);
    assert_sent_from(device_info::MAX_WARP_COUNT_ARM, ARM, [third, fourth]);
    assert_sent_from(
        device_info::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
        "cl_khr_external_memory",
        [Version::new(0, 9, 2), Version::new(0, 9, 3)],
    );
}

#[test]
fn a_kernels_warp_count_is_sent_from_revision_0_4() {
    for (minor, expected) in [(3, false), (4, true)] {
        let replay = listing(ARM, Version::new(0, minor, 0)).install();
        let mut was_sent = false;
        // SAFETY: the closure fails, and touches no buffer.
        let reply = unsafe {
            kernel_info::MAX_WARP_COUNT_ARM.fetch(&replay.device(), |_, _, _, _| {
                was_sent = true;
                CL_INVALID_KERNEL
            })
        };
        assert_eq!(was_sent, expected);
        assert_eq!(matches!(reply, Err(Error::NotPromised { .. })), !expected);
    }
}

#[test]
fn a_driver_that_gives_no_revision_promises_only_the_first_ones_queries() {
    let replay = Script::of("oclgrind-21.10")
        .device(device_info::EXTENSIONS, text(ARM))
        .device(device_info::SCHEDULING_CONTROLS_CAPABILITIES_ARM, bytes(0x30u64.to_le_bytes()))
        .device(device_info::MAX_WARP_COUNT_ARM, bytes(64u32.to_le_bytes()))
        .install();
    let device = replay.device();
    let controls = device.get(device_info::SCHEDULING_CONTROLS_CAPABILITIES_ARM).unwrap();
    assert_contains!(controls, "WARP_THROTTLING_ARM");
    assert_contains!(device.get(device_info::MAX_WARP_COUNT_ARM).unwrap_err(), "0.4.0");
    assert_contains!(
        device.get(device_info::SUPPORTED_REGISTER_ALLOCATIONS_ARM).unwrap_err(),
        "0.3.0"
    );
    assert!(!replay.log().contains("0x41EA") && !replay.log().contains("0x41EB"));
    // SAFETY: the replay driver answers it.
    assert_eq!(unsafe { device.get_unchecked(device_info::MAX_WARP_COUNT_ARM) }.unwrap(), 64);
}

#[test]
fn remapping_is_given_at_every_revision_with_its_signature() {
    let recorded = Script::of("pocl-7.1");
    let at = |patch: u32| -> Script {
        listing("cl_khr_command_buffer_multi_device", Version::new(0, 9, patch))
    };
    for script in [recorded, at(0), at(2)] {
        let replay = script.with("/stubs", json!(["clRemapCommandBufferKHR"])).install();
        let table = replay.device().extension::<KhrCommandBufferMultiDeviceFunctions>().unwrap();
        assert!(table.clRemapCommandBufferKHR().is_ok());
    }
    assert_contains!(
        at(3).install().device().extension::<KhrCommandBufferMultiDeviceFunctions>().unwrap_err(),
        "0.9.0 to 0.9.2"
    );
}

#[test]
fn mutable_dispatch_is_given_from_the_revision_that_passes_an_array() {
    for (patch, is_given) in [(1, false), (2, true), (5, true), (6, false)] {
        let revision = Version::new(0, 9, patch);
        let replay = listing("cl_khr_command_buffer_mutable_dispatch", revision).install();
        let table = replay.device().extension::<KhrCommandBufferMutableDispatchFunctions>();
        assert_eq!(table.is_ok(), is_given, "{revision}");
    }
}

#[test]
fn imaginations_scheduling_controls_are_flags() {
    let query = device_info::SCHEDULING_CONTROLS_CAPABILITIES_IMG;
    let replay = listing("cl_img_scheduling_controls", Version::new(0, 3, 0))
        .device(query, bytes(0x402u64.to_le_bytes()))
        .install();
    assert_eq!(
        replay.device().get(query).unwrap(),
        SchedulingCapabilitiesImg::WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG
            | SchedulingCapabilitiesImg::WORK_GROUP_EXECUTE_COUNT_IMG
    );
    assert_contains!(
        Script::of("pocl-7.1").install().device().get(query).unwrap_err(),
        "needs cl_img_scheduling_controls"
    );
}

#[test]
fn unified_svm_types_are_a_list_of_flags() {
    let reply = bytes([1u64, 2].map(u64::to_le_bytes).concat());
    let replay = listing("cl_khr_unified_svm", Version::new(0, 9, 0))
        .platform(platform_info::EXTENSIONS, text("cl_khr_icd cl_khr_unified_svm"))
        .platform(platform_info::SVM_TYPE_CAPABILITIES_KHR, reply.clone())
        .device(device_info::SVM_TYPE_CAPABILITIES_KHR, reply)
        .install();
    let device = replay.device();
    let expected =
        [SvmCapabilitiesKhr::SINGLE_ADDRESS_SPACE_KHR, SvmCapabilitiesKhr::SYSTEM_ALLOCATED_KHR];
    assert_eq!(device.get(device_info::SVM_TYPE_CAPABILITIES_KHR).unwrap(), expected);
    assert_eq!(device.platform().get(platform_info::SVM_TYPE_CAPABILITIES_KHR).unwrap(), expected);
}
