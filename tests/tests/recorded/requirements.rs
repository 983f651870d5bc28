use opencl_caps::Outcome::{Met, Unknown, Unmet};
use opencl_caps::{Error, Requirement, Verdict, device_info};
use opencl_caps_tests::replay::{Script, bytes, text};
use opencl_caps_tests::{assert_contains, first_device, recorded};

fn check(snapshot: &str, text: &str) -> Verdict {
    text.parse::<Requirement>().unwrap().check(&recorded(snapshot))
}

#[test]
fn every_kind_of_term_has_its_meaning() {
    let cases = [
        ("fp64 && svm && !pipes && cl_khr_fp64 && __opencl_c_int64", Met),
        ("cl_acme_unheard_of || __opencl_c_pipes || subgroups", Unmet),
        ("pipes && fp16 || fp64", Met),
        ("pipes && (fp16 || fp64)", Unmet),
        ("cl_khr_fp64 >= 1.0.0 && cl_khr_fp64 < 1.0.1", Met),
        (
            "version == 3 && version >= 1.2 && version <= 3.0 && version != 3.1 && c_version >= 2.0",
            Met,
        ),
        ("version > 3.0", Unmet),
        (
            "max_compute_units == 132 && CL_DEVICE_MAX_COMPUTE_UNITS > 0x83 && MAX_CLOCK_FREQUENCY >= 1_000",
            Met,
        ),
        (
            "global_mem_size >= 139.5GiB && global_mem_size < 140 GiB && global_mem_size > 150GB",
            Met,
        ),
        ("local_mem_size == 48kib && local_mem_size == 49152", Met),
        (
            "type == gpu && type != cpu && type == CL_DEVICE_TYPE_GPU && local_mem_type == local",
            Met,
        ),
        ("svm_capabilities == fine_grain_system", Unmet),
        ("image_support && image_support == true && !host_unified_memory && !il_version", Met),
        (
            "name ~ \"h200\" && platform ~ 'CUDA' && vendor ~ nvidia && name == 'nvidia h200' && version ~ cuda",
            Met,
        ),
        (
            "max_work_item_sizes >= 64 && max_work_item_sizes == 1024 && !(max_work_item_sizes > 64)",
            Met,
        ),
        (
            "extensions == cl_khr_icd && extensions != cl_khr && CL_PLATFORM_NUMERIC_VERSION == 3.0",
            Met,
        ),
        ("\u{FEFF}fp64\r\n&& driver_version ~ '580.'\r\n", Met),
        ("half_fp_config", Unknown),
        ("!half_fp_config", Unknown),
        ("half_fp_config || fp64", Met),
        ("half_fp_config || pipes", Unknown),
        ("half_fp_config && pipes", Unmet),
        ("!(half_fp_config && pipes)", Met),
        ("!(half_fp_config || pipes)", Unknown),
    ];
    for (text, outcome) in cases {
        let verdict = check("nvidia-h200-580", text);
        assert_eq!(verdict.outcome(), outcome, "{text}: {verdict}");
    }
    assert_eq!(
        check("pocl-7.1", "cl_khr_command_buffer >= 0.9.5 && cl_khr_command_buffer == 0.9")
            .outcome(),
        Met
    );
    assert_eq!(check("pocl-3.1", "cl_khr_command_buffer >= 0.9.5").outcome(), Unmet);
    assert_eq!(check("oclgrind-21.10", "cl_khr_fp64 >= 1.0").outcome(), Unknown);
    assert_eq!(
        check("oclgrind-21.10", "version == 1.2 && type == gpu && type == cpu").outcome(),
        Met
    );
}

#[test]
fn a_verdict_says_what_was_needed_and_found() {
    let verdict = check(
        "nvidia-h200-580",
        "(fp16 || fp64) && !(type == gpu) && local_mem_size >= 1MiB && half_fp_config",
    );
    assert_eq!((verdict.findings().len(), verdict.reasons().count()), (5, 3));
    assert_eq!(
        verdict.to_string(),
        "NVIDIA H200 (NVIDIA CUDA): unmet\n  \
         needs !(type == gpu); found: gpu\n  \
         needs local_mem_size >= 1MiB; found: 48 KiB (49152 bytes)\n  \
         needs half_fp_config; unknown: CL_DEVICE_HALF_FP_CONFIG needs cl_khr_fp16, which this OpenCL 3.0 driver lacks"
    );
}

#[test]
fn an_unmet_extension_names_a_near_miss() {
    let found = |snapshot, text| check(snapshot, text).findings()[0].found().to_owned();
    assert_eq!(
        found("intel-cpu-2026.2", "cl_khr_subgroups"),
        "not listed, but cl_intel_subgroups is"
    );
    assert_eq!(found("nvidia-h200-580", "cl_khr_fp46"), "not listed, but cl_khr_fp64 is");
    assert_eq!(found("nvidia-h200-580", "cl_khr_fp16"), "not listed");
}

#[test]
fn a_mistake_is_pointed_at() {
    for (text, place, suggestion, message) in [
        ("fp64 && subgrups", "subgrups", Some("subgroups"), "no feature"),
        ("max_compute_unit >= 8", "max_compute_unit", Some("max_compute_units"), "no feature"),
        ("compute_units >= 8", "compute_units", Some("max_compute_units"), "no feature"),
        ("CL_KHR_FP64", "CL_KHR_FP64", Some("cl_khr_fp64"), "no feature"),
        ("gpu", "gpu", Some("type == gpu"), "no feature"),
        ("type == gpuu", "gpuu", Some("gpu"), "one of"),
        ("type = gpu", "=", Some("=="), "unexpected"),
        ("fp64 and svm", "and", Some("&&"), "expected"),
        ("name ~ “h200”", "“", Some("\""), "unexpected"),
        ("name ~ \"h200", "\"h200", None, "no closing"),
        ("(fp64", "", None, "`)`"),
        ("", "", None, "ends"),
        ("fp64 > 1", ">", None, "no comparison"),
        ("version", "version", None, "needs a comparison"),
        ("version >= 1.x", "1.x", None, "version such as"),
        ("type ~ gpu", "~", None, "not text"),
        ("type == all", "all", None, "one of"),
        ("name < 3", "<", None, "not a number"),
        ("max_compute_units >= 2GiB", "2GiB", None, "does not count bytes"),
        ("global_mem_size >= 2G", "2G", None, "2GiB"),
        ("global_mem_size >= 1,5GiB", ",", None, "unexpected"),
        ("global_mem_size >= 1.024", "1.024", None, "whole number"),
    ] {
        let error = text.parse::<Requirement>().unwrap_err();
        assert_eq!((&text[error.span()], error.suggestion()), (place, suggestion), "{error}");
        assert_contains!(error, message);
    }
    assert_contains!(
        "fp64 && svn".parse::<Requirement>().unwrap_err(),
        "`svm`?\n  fp64 && svn\n          ^^^"
    );
}

#[test]
fn depth_and_length_work_up_to_their_limits() {
    let nested = |depth| format!("{}fp64{}", "(".repeat(depth), ")".repeat(depth));
    assert!(check("pocl-3.1", &nested(64)).is_met());
    assert!(check("pocl-3.1", &["fp64"; 10_000].join("&&")).is_met());
    for (text, limit) in
        [(nested(65), "64"), ("!".repeat(60_000), "64"), (nested(1 << 20), "64 KiB")]
    {
        let message = text.parse::<Requirement>().unwrap_err().to_string();
        assert_contains!(message, format!("limit of {limit}"));
        assert!(message.len() < 500);
    }
}

#[test]
fn the_choice_does_not_depend_on_the_order_of_enumeration() {
    let mut names = [
        "oclgrind-21.10",
        "pocl-3.1",
        "pocl-5.0",
        "nvidia-h200-580",
        "rusticl-22.3",
        "clover-22.3-no-device",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..12 {
        random.shuffle(&mut names);
        let cl = names[1..]
            .iter()
            .fold(Script::of(names[0]), |all, name| all.and(&Script::of(name)))
            .to_snapshot();
        let chosen = |text: &str| cl.select(&text.parse().unwrap()).unwrap().name().to_owned();
        assert_eq!(chosen("fp64"), "NVIDIA H200");
        assert_contains!(chosen("fp64 && !(platform ~ cuda)"), "skylake");
        assert_eq!(chosen("version == 1.2"), "Oclgrind Simulator");
        let Err(Error::NoDevice { verdicts, .. }) = cl.select(&"pipes".parse().unwrap()) else {
            panic!()
        };
        assert_eq!(verdicts.len(), 5);
    }
}

#[test]
fn a_device_that_is_not_available_is_not_chosen() {
    let cl =
        Script::of("nvidia-h200-580").device(device_info::AVAILABLE, bytes([0; 4])).to_snapshot();
    assert_contains!(
        cl.select(&Requirement::default()).unwrap_err(),
        "needs available; found: false"
    );
}

#[test]
fn c_std_follows_what_the_device_takes() {
    let with_c =
        |version| Script::of("oclgrind-21.10").device(device_info::OPENCL_C_VERSION, text(version));
    for (script, taken) in [
        (Script::of("nvidia-h200-580"), "1.1 1.2 3.0"),
        (Script::of("pocl-7.1"), "1.1 1.2 3.0"),
        (Script::of("intel-cpu-2026.2"), "1.1 1.2 2.0 3.0"),
        (Script::of("clover-22.3-llvmpipe"), "1.1"),
        (with_c("OpenCL C 1.2"), "1.1 1.2"),
        (with_c("OpenCL C 2.0"), "1.1 1.2 2.0"),
        (with_c("OpenCL C 2.0").device(device_info::COMPILER_AVAILABLE, bytes([0; 4])), ""),
    ] {
        let device = first_device(&script.to_snapshot());
        for version in ["1.1", "1.2", "2.0", "3.0"] {
            let met = |operator| {
                format!("c_std {operator} {version}")
                    .parse::<Requirement>()
                    .unwrap()
                    .check(&device)
                    .is_met()
            };
            assert_eq!(
                (met("=="), met("!=")),
                (taken.contains(version), !taken.contains(version)),
                "{device} {version}"
            );
        }
    }
}

#[test]
fn lists_of_names_with_versions_compare_either() {
    let text = "opencl_c_all_versions == 2.0 && !(opencl_c_all_versions != 2.0) && opencl_c_all_versions != 2.1 \
                && opencl_c_all_versions == 'OpenCL C' && ils_with_version == 1.2 && ils_with_version < 2";
    assert_eq!(check("intel-cpu-2026.2", text).outcome(), Met);
    assert_eq!(check("nvidia-h200-580", "opencl_c_all_versions == 2.0").outcome(), Unmet);
}

#[test]
fn driver_versions_compare_number_by_number() {
    for (found, comparison, outcome) in [
        ("580.178.04", ">= 520", Met),
        ("580.178.04", "> 580", Unmet),
        ("580.178.04", ">= 580.178.4", Met),
        ("3380.4 (PAL,HSAIL)", "< 3380.10", Met),
        ("2023.16.7.0.21_160000", "> 2023.16.7.0.20", Met),
        ("Oclgrind 21.10", ">= 21.9", Met),
        ("3.1+debian", "< 3.1.1", Met),
        ("3.1+debian", "== '3.1+debian'", Met),
        ("unknown", ">= 1", Unknown),
    ] {
        let script = Script::of("pocl-3.1").device(device_info::DRIVER_VERSION, text(found));
        let requirement: Requirement = format!("driver_version {comparison}").parse().unwrap();
        let verdict = requirement.check(&first_device(&script.to_snapshot()));
        assert_eq!(verdict.outcome(), outcome, "{found} {comparison}");
    }
}

#[test]
fn only_the_first_terms_are_searched_for_near_misses() {
    let listed = String::from_iter((0..4096).map(|n| format!("cl_a_{n}x ")));
    let script = Script::of("oclgrind-21.10").device(device_info::EXTENSIONS, text(&listed));
    let wanted = Vec::from_iter((0..5000).map(|n| format!("cl_a_{n}"))).join("||");
    let verdict =
        wanted.parse::<Requirement>().unwrap().check(&first_device(&script.to_snapshot()));
    let hinted = verdict.findings().iter().filter(|finding| finding.found().contains("but"));
    assert_eq!((verdict.outcome(), hinted.count()), (Unmet, 16));
}

#[test]
fn an_index_picks_one_element_of_a_list() {
    let outcome = |text| check("nvidia-h200-580", text).outcome();
    assert_eq!(outcome("max_work_item_sizes[0] >= 128 && !(max_work_item_sizes[2] >= 128)"), Met);
    assert_eq!(outcome("max_work_item_sizes[3] < 128"), Unmet);
    for wrong in ["max_compute_units[0]", "max_work_item_sizes[x]", "cl_khr_fp64[0]", "fp64[0]"] {
        assert!(wrong.parse::<Requirement>().is_err(), "{wrong}");
    }
}

#[test]
fn joined_requirements_are_those_of_their_text() {
    let [either, gpu] =
        ["fp16 || !pipes", "type == cpu"].map(|text| text.parse::<Requirement>().unwrap());
    let (joined, none) = (gpu.and(&either).or(&gpu).and(&either), Requirement::default());
    assert_eq!(
        joined.to_string(),
        "(type == cpu && (fp16 || !pipes) || type == cpu) && (fp16 || !pipes)"
    );
    let (own, parsed) =
        (joined.check(&recorded("nvidia-h200-580")), check("nvidia-h200-580", &joined.to_string()));
    assert_eq!((own.outcome(), own.findings()), (Unmet, parsed.findings()));
    assert_eq!(
        [none.and(&gpu), gpu.and(&none), gpu.or(&none)].map(|one| one.to_string()),
        ["type == cpu", "type == cpu", ""]
    );
}
