use opencl_caps::{Device, Feature, device_info, platform_info};
use opencl_caps_tests::replay::{Script, bytes, text};
use opencl_caps_tests::{first_device, recorded};

fn supported(device: &Device) -> String {
    let known =
        Feature::all().filter(|feature| device.capabilities().try_supports(*feature).unwrap());
    known.map(Feature::name).collect::<Vec<_>>().join(" ")
}

#[test]
fn versions_and_extension_names_do_not_mislead() {
    let h200 = recorded("nvidia-h200-580");
    assert_eq!(supported(&h200), "fp64 int64 images svm image3d_writes");
    let caps = h200.capabilities();
    assert!(caps.opencl_3_0() && caps.cl_nv_pragma_unroll() && !caps.cl_amd_fp64());
    assert!(caps.has_c_feature("__opencl_c_fp64") && !caps.has_c_feature("__opencl_c_pipes"));

    let intel = recorded("intel-cpu-2026.2");
    let caps = intel.capabilities();
    assert!(
        caps.supports(Feature::SUBGROUPS) && !caps.cl_khr_subgroups() && caps.cl_intel_subgroups()
    );

    // It answers the 3.0 queries, but is 1.2.
    assert_eq!(supported(&recorded("oclgrind-21.10")), "fp64 int64 images image3d_writes");
}

/// A device whose 3.0 queries all say no.
fn bare(version: &str, extensions: &str) -> Script {
    Script::of("nvidia-h200-580")
        .platform(platform_info::VERSION, text(&format!("OpenCL {version}")))
        .device(device_info::VERSION, text(&format!("OpenCL {version}")))
        .device(device_info::EXTENSIONS, text(extensions))
        .device(device_info::DOUBLE_FP_CONFIG, bytes([0; 8]))
        .device(device_info::SVM_CAPABILITIES, bytes([0; 8]))
}

fn of(script: Script) -> String {
    supported(&first_device(&script.to_snapshot()))
}

/// As `bare`, but the queries that 2.x has for its features fail.
fn silent(version: &str, extensions: &str) -> Script {
    use device_info::*;
    let failed = || serde_json::json!({ "error": -30 });
    bare(version, extensions)
        .platform(platform_info::HOST_TIMER_RESOLUTION, failed())
        .device(SVM_CAPABILITIES, failed())
        .device(MAX_PIPE_ARGS, failed())
        .device(MAX_NUM_SUB_GROUPS, failed())
        .device(IL_VERSION, failed())
        .device(MAX_ON_DEVICE_QUEUES, failed())
        .device(MAX_GLOBAL_VARIABLE_SIZE, failed())
        .device(MAX_READ_WRITE_IMAGE_ARGS, failed())
}

#[test]
fn a_query_that_says_no_overrules_the_version() {
    assert_eq!(
        of(bare("2.2", "")),
        "int64 images generic_address_space non_uniform_work_groups work_group_collectives \
         depth_images image2d_from_buffer image3d_writes"
    );
    assert_eq!(of(bare("3.1", "")), "int64 images");
}

#[test]
fn each_version_implies_what_it_mandates() {
    let of_2_x = "device_enqueue generic_address_space program_scope_globals non_uniform_work_groups \
                  work_group_collectives read_write_images depth_images image2d_from_buffer image3d_writes";
    assert_eq!(of(bare("1.2", "cl_khr_subgroups")), "int64 images");
    assert_eq!(of(silent("2.0", "")), format!("int64 images svm pipes {of_2_x}"));
    assert_eq!(
        of(silent("2.0", "cl_khr_subgroups cl_khr_il_program")),
        format!("int64 images svm pipes subgroups il_programs {of_2_x}")
    );
    assert_eq!(
        of(silent("2.2", "")),
        format!("int64 images svm pipes subgroups il_programs {of_2_x} device_host_timer")
    );
    assert_eq!(of(bare("3.0", "")), "int64 images");
    let device = first_device(&silent("3.1", "").to_snapshot());
    assert!(
        [Feature::SUBGROUPS, Feature::IL_PROGRAMS]
            .iter()
            .all(|one| device.capabilities().supports(*one))
    );
}

#[test]
fn on_3_0_each_feature_follows_its_own_query() {
    use device_info::*;
    let (narrow, wide) = (bytes(1u32.to_le_bytes()), bytes(1u64.to_le_bytes()));
    let base = || bare("3.0", "");
    for (script, feature) in [
        (base().device(SVM_CAPABILITIES, wide.clone()), "svm"),
        (base().device(PIPE_SUPPORT, narrow.clone()), "pipes"),
        (base().device(MAX_NUM_SUB_GROUPS, narrow.clone()), "subgroups"),
        (base().device(IL_VERSION, text("SPIR-V_1.0")), "il_programs"),
        (base().device(DEVICE_ENQUEUE_CAPABILITIES, wide.clone()), "device_enqueue"),
        (base().device(GENERIC_ADDRESS_SPACE_SUPPORT, narrow.clone()), "generic_address_space"),
        (base().device(MAX_GLOBAL_VARIABLE_SIZE, wide.clone()), "program_scope_globals"),
        (base().device(NON_UNIFORM_WORK_GROUP_SUPPORT, narrow.clone()), "non_uniform_work_groups"),
        (
            base().device(WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, narrow.clone()),
            "work_group_collectives",
        ),
        (base().device(MAX_READ_WRITE_IMAGE_ARGS, narrow.clone()), "read_write_images"),
        (base().device(IMAGE_PITCH_ALIGNMENT, narrow), "image2d_from_buffer"),
        (base().platform(platform_info::HOST_TIMER_RESOLUTION, wide.clone()), "device_host_timer"),
        (bare("3.0", "cl_khr_depth_images"), "depth_images"),
    ] {
        assert_eq!(of(script), format!("int64 images {feature}"));
    }
    assert_eq!(
        of(bare("3.0", "cl_khr_fp16").device(DOUBLE_FP_CONFIG, wide)),
        "fp64 fp16 int64 images"
    );
}

#[test]
fn image_features_need_images_and_an_embedded_profile_needs_the_int64_extension() {
    let small = |extensions| {
        bare("1.2", extensions)
            .device(device_info::IMAGE_SUPPORT, bytes([0; 4]))
            .device(device_info::PROFILE, text("EMBEDDED_PROFILE"))
    };
    assert_eq!(of(small("cl_khr_3d_image_writes cl_khr_depth_images")), "");
    assert_eq!(of(small("cles_khr_int64")), "int64");
}
