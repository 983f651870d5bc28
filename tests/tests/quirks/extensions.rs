use opencl_caps::sys::{
    ExtDeviceFissionFunctions, IntelSharingFormatQueryGlFunctions, KhrCommandBufferFunctions,
    KhrGlSharingFunctions, PoclContentSizeFunctions,
};
use opencl_caps::{Error, Outcome, Requirement, Version, device_info, platform_info};
use opencl_caps_tests::replay::{Script, text, versioned};
use opencl_caps_tests::{assert_contains, first_device};
use serde_json::json;

fn listing(extensions: &str) -> Script {
    Script::of("oclgrind-21.10").device(device_info::EXTENSIONS, text(extensions))
}

#[test]
fn a_list_is_split_on_any_white_space_and_holds_each_name_once() {
    for (list, expected) in [
        ("", "OpenCL 1.2 - Extensions:"),
        ("  ", "OpenCL 1.2 - Extensions:"),
        (
            " cl_khr_fp64  cl_khr_icd\tcl_x\n cl_khr_fp64 ",
            "OpenCL 1.2 - Extensions: cl_khr_fp64 cl_khr_icd cl_x",
        ),
    ] {
        assert_eq!(listing(list).install().device().capabilities().to_string(), expected);
    }
}

#[test]
fn names_match_whole_and_in_exact_case_and_unknown_ones_are_kept() {
    let replay = listing("cl_khr_subgroup_shuffle_relative cl_APPLE_SetMemObjectDestructor cles_khr_int64 cl_acme_unheard_of").install();
    let device = replay.device();
    let caps = device.capabilities();
    assert!(caps.cl_khr_subgroup_shuffle_relative() && !caps.cl_khr_subgroup_shuffle());
    assert!(caps.cl_APPLE_SetMemObjectDestructor() && !caps.has("cl_apple_setmemobjectdestructor"));
    assert!(
        caps.cles_khr_int64()
            && caps.has("cl_acme_unheard_of")
            && !caps.has("cl_acme")
            && !caps.has("")
    );
}

#[test]
fn flags_keep_to_their_own_list_and_functions_take_either() {
    let replay =
        Script::of("pocl-7.1").with("/stubs", json!(["clSetContentSizeBufferPoCL"])).install();
    let device = replay.device();
    let (caps, platform) = (device.capabilities(), device.platform().capabilities());
    assert!(platform.cl_pocl_content_size() && !caps.cl_pocl_content_size());
    assert!(caps.cl_khr_fp64() && !platform.cl_khr_fp64());
    assert!(
        device
            .extension::<PoclContentSizeFunctions>()
            .unwrap()
            .clSetContentSizeBufferPoCL()
            .is_ok()
    );
    assert!(device.platform().extension::<PoclContentSizeFunctions>().is_ok());
    assert!(device.platform().extension::<KhrCommandBufferFunctions>().is_err());
}

#[test]
fn a_function_needs_both_the_name_and_an_address() {
    let stubs = json!(["clCreateSubDevicesEXT"]);
    let replay = listing("").with("/stubs", stubs.clone()).install();
    assert!(matches!(
        replay.device().extension::<ExtDeviceFissionFunctions>(),
        Err(Error::ExtensionNotListed { .. })
    ));

    let replay = listing("cl_ext_device_fission").with("/stubs", stubs).install();
    let fission = replay.device().extension::<ExtDeviceFissionFunctions>().unwrap();
    assert!(fission.clCreateSubDevicesEXT().is_ok());
    assert_contains!(
        fission.clRetainDeviceEXT().unwrap_err(),
        "clRetainDeviceEXT",
        "cl_ext_device_fission"
    );
}

#[test]
fn a_flag_means_advertised_even_if_no_function_resolves() {
    let replay = listing("cl_intel_va_api_media_sharing cl_intel_sharing_format_query").install();
    assert!(replay.device().capabilities().cl_intel_va_api_media_sharing());
    assert!(replay.device().extension::<IntelSharingFormatQueryGlFunctions>().is_ok());
}

#[test]
fn an_old_platform_is_asked_the_old_way_and_gl_falls_back_to_exports() {
    let replay = listing("cl_khr_gl_sharing")
        .platform(platform_info::VERSION, text("OpenCL 1.1"))
        .with("/stubs", json!(["clGetGLContextInfoKHR", "clCreateFromGLTexture"]))
        .install();
    let gl = replay.device().extension::<KhrGlSharingFunctions>().unwrap();
    assert!(gl.clGetGLContextInfoKHR().is_ok() && gl.clCreateFromGLBuffer().is_ok());
    assert_contains!(gl.clCreateFromGLTexture().unwrap_err(), "OpenCL 1.2");
    assert!(!replay.log().contains("ForPlatform"));
}

#[test]
fn an_experimental_extension_needs_a_revision_with_our_signatures() {
    for (snapshot, refused) in
        [("pocl-3.1", "0.9.0"), ("pocl-5.0", "0.9.4"), ("intel-cpu-2026.2", "1.0.0")]
    {
        let replay =
            Script::of(snapshot).with("/stubs", json!(["clCreateCommandBufferKHR"])).install();
        let device = replay.device();
        assert_contains!(
            device.extension::<KhrCommandBufferFunctions>().unwrap_err(),
            refused,
            "0.9.5 to 0.9.8"
        );
        // SAFETY: nothing is called.
        let unchecked =
            unsafe { device.platform().extension_unchecked::<KhrCommandBufferFunctions>() };
        assert!(unchecked.unwrap().clCreateCommandBufferKHR().is_ok());
    }
    assert!(
        Script::of("pocl-7.1").install().device().extension::<KhrCommandBufferFunctions>().is_ok()
    );
    let replay = listing("cl_khr_command_buffer").install();
    assert_contains!(
        replay.device().extension::<KhrCommandBufferFunctions>().unwrap_err(),
        "an unknown revision"
    );
}

#[test]
fn a_query_of_a_later_revision_is_not_sent() {
    let replay = Script::of("pocl-3.1").install();
    let error = replay
        .device()
        .get(device_info::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR)
        .unwrap_err();
    assert_contains!(error, "cl_khr_command_buffer 0.9.6");
    assert!(!replay.log().contains("0x129A"));
}

#[test]
fn a_failed_list_is_unknown_unless_the_versioned_one_answers() {
    let failed = Script::of("pocl-3.1").device(device_info::EXTENSIONS, json!({"error": -5}));
    let rescued = failed.clone().device(
        device_info::EXTENSIONS_WITH_VERSION,
        versioned(&[("cl_khr_fp16", Version::new(1, 0, 0))]),
    );
    assert!(first_device(&rescued.to_snapshot()).capabilities().cl_khr_fp16());

    let device = first_device(
        &failed.device(device_info::EXTENSIONS_WITH_VERSION, json!({"error": -5})).to_snapshot(),
    );
    for requirement in ["cl_khr_fp16", "!cl_khr_fp16", "!fp16"] {
        assert_eq!(
            requirement.parse::<Requirement>().unwrap().check(&device).outcome(),
            Outcome::Unknown
        );
    }
}

#[test]
fn a_long_list_works_up_to_its_limit() {
    let names =
        |count| (0..count).map(|index| format!("cl_v{index}_with_one_tail")).collect::<Vec<_>>();
    let device = first_device(&listing(&names(4096).join(" ")).to_snapshot());
    assert!(names(4096).iter().all(|name| device.capabilities().has(name)));
    let device = first_device(&listing(&names(4097).join(" ")).to_snapshot());
    assert_contains!(device.capabilities().problems()[0], "limit of 4096");
}
