//! Which device is taken. `tests/selection/` has machines put together from public reports.

use opencl_caps::{Device, DeviceType, OpenCl, Requirement, device_info::*, platform_info};
use opencl_caps_tests::replay::{Script, bytes, key, text};
use opencl_caps_tests::{assert_contains, caps, repository, run};
use serde_json::{Value, json};

fn case(name: &str) -> Script {
    let file = std::fs::read(repository().join(format!("tests/selection/{name}.json"))).unwrap();
    Script(serde_json::from_slice(&file).unwrap())
}

/// Every match as `device (platform)`, which must not depend on the order of the platforms.
fn order(script: &Script, requirement: &str) -> Vec<String> {
    let mut reversed = script.clone();
    reversed.0["platforms"].as_array_mut().unwrap().reverse();
    let [forwards, backwards] = [script, &reversed].map(|script| {
        let devices = script.to_snapshot().select_all(&requirement.parse().unwrap()).unwrap();
        Vec::from_iter(devices.iter().map(|device| format!("{device} ({})", device.platform())))
    });
    assert_eq!(forwards, backwards);
    forwards
}

#[track_caller]
fn assert_order(script: &Script, requirement: &str, expected: &[&str]) {
    let found = order(script, requirement);
    let fits = found.iter().zip(expected).all(|(found, part)| found.contains(part));
    assert!(fits && found.len() == expected.len(), "{found:#?}");
}

const ANY: &str = "version >= 1.0";
const AMD: &str = "(AMD Accelerated";
const CASES: [(&str, &str, &[&str]); 7] = [
    ("raven-under-two-drivers", ANY, &[AMD]),
    ("fpga-emulator-and-cpu", "global_mem_size >= 16GiB", &["i5-12400F", "Emulation"]),
    ("radeon-under-rocm-and-rusticl", ANY, &[AMD]),
    ("renoir-and-geforce", ANY, &["GTX 1650", "gfx902"]),
    ("adreno-under-two-drivers", ANY, &["(QUALCOMM", "Basic Render"]),
    ("h200-and-arc", ANY, &["H200", "A380"]),
    ("intel-cpu-and-llvmpipe", ANY, &["(Intel(R) OpenCL)"]),
];

#[test]
fn real_machines_give_each_device_once_and_the_best_first() {
    for (name, requirement, expected) in CASES {
        assert_order(&case(name), requirement, expected);
    }
    assert_order(&case("raven-under-two-drivers"), "version == 1.1", &["Clover"]);
}

#[test]
fn no_single_failed_query_changes_the_winner() {
    let queries = [
        key(TYPE),
        key(VENDOR),
        key(VENDOR_ID),
        key(MAX_COMPUTE_UNITS),
        key(MAX_CLOCK_FREQUENCY),
        key(HOST_UNIFIED_MEMORY),
        key(COMPILER_AVAILABLE),
        key(AVAILABLE),
        key(BOARD_NAME_AMD),
        key(TOPOLOGY_AMD),
        key(DRIVER_VERSION),
    ];
    for (name, requirement, expected) in CASES {
        for platform in 0..case(name).0["platforms"].as_array().unwrap().len() {
            for query in &queries {
                let pointer = format!("/platforms/{platform}/devices/0/info/{query}");
                let found = order(&case(name).with(&pointer, json!({ "error": -30 })), requirement);
                assert!(found[0].contains(expected[0]), "{name}, {pointer}: {found:?}");
            }
        }
    }
}

/// One platform with one GPU that has only the common queries.
fn gpu(platform: &str, name: &str, units: u32, clock: u32, shares_memory: bool) -> Script {
    Script::of("oclgrind-21.10")
        .platform(platform_info::NAME, text(platform))
        .device(NAME, text(name))
        .device(VENDOR, text(""))
        .device(TYPE, bytes(DeviceType::GPU.to_raw().to_le_bytes()))
        .device(MAX_COMPUTE_UNITS, bytes(units.to_le_bytes()))
        .device(MAX_CLOCK_FREQUENCY, bytes(clock.to_le_bytes()))
        .device(HOST_UNIFIED_MEMORY, bytes(u32::from(shares_memory).to_le_bytes()))
}

#[test]
fn the_rules_hold_on_other_machines() {
    let amd = |name, units, clock| {
        gpu("AMD Accelerated", name, units, clock, false).device(VENDOR, text("AMD"))
    };
    let geforce = gpu("NVIDIA CUDA", "NVIDIA GeForce RTX 3050", 20, 1822, false);
    let layered = gpu("OpenCLOn12", "NVIDIA GeForce RTX 3050", 1, 12, false);
    let zink = gpu("rusticl", "zink Vulkan 1.3(NVIDIA GeForce RTX 3050 (NVIDIA))", 1, 0, false);
    let iris = gpu("Intel(R) OpenCL Graphics", "Intel(R) Iris(R) Xe Graphics", 96, 1400, true);
    let mesa_iris = gpu("rusticl", "Mesa Intel(R) Xe Graphics (TGL GT2)", 6, 400, true);
    let card = gpu("Intel(R) FPGA SDK", "line_high", 1, 1000, false)
        .device(TYPE, bytes(DeviceType::ACCELERATOR.to_raw().to_le_bytes()));
    let fpga = card.clone().device(COMPILER_AVAILABLE, bytes([0; 4]));
    let [pocl, intel] = ["pocl-3.1", "intel-cpu-2026.2"].map(Script::of);
    let (apu, radeon) = (amd("gfx1103", 6, 2800), amd("gfx1100", 48, 2371));
    let machines: [(Vec<&Script>, &[&str]); 7] = [
        (vec![&layered, &geforce, &zink, &iris, &mesa_iris], &["CUDA", "Iris"]),
        (vec![&layered, &iris], &["OpenCLOn12", "Iris"]),
        (vec![&fpga, &pocl], &["Portable", "line_high"]),
        (vec![&card, &pocl, &iris], &["Iris", "line_high", "Portable"]),
        (vec![&pocl, &intel], &["Intel"]),
        (vec![&apu, &geforce], &["3050", "gfx1103"]),
        (vec![&radeon, &geforce], &["gfx1100", "3050"]),
    ];
    for (platforms, expected) in machines {
        let all = platforms[1..].iter().fold(platforms[0].clone(), |all, one| all.and(one));
        assert_order(&all, ANY, expected);
    }
    let adreno = gpu("rusticl", "FD643", 9999, 812, true).device(VENDOR, text("Qualcomm"));
    assert_order(
        &adreno.and(&gpu("QUALCOMM", "QUALCOMM Adreno(TM)", 3, 1, true)),
        ANY,
        &["Adreno"],
    );
}

/// ROCm and Rusticl each offer three Radeons, which differ only in their PCI domain.
fn three_cards() -> Script {
    let mut script = case("radeon-under-rocm-and-rusticl");
    for platform in script.0["platforms"].as_array_mut().unwrap() {
        let card = |domain: u32| -> Value {
            let mut card = platform["devices"][0].clone();
            let address = [domain, 0x2D, 0, 0].map(u32::to_le_bytes).concat();
            card["info"][key(PCI_BUS_INFO_KHR)] = bytes(address);
            card
        };
        platform["devices"] = (0..3).map(card).collect();
    }
    script
}

#[test]
fn like_cards_are_separate_devices() {
    assert_order(&three_cards(), ANY, &[AMD; 3]);
    let all: Vec<Device> = three_cards().to_snapshot().select_all(&Requirement::default()).unwrap();
    assert!(all[0] != all[1] && all[1] != all[2] && all[0] != all[2]);
    let at = |bus: u8| {
        Script::of("nvidia-h200-580")
            .device(PCI_BUS_INFO_KHR, bytes([[0; 4], [bus, 0, 0, 0], [0; 4], [0; 4]].concat()))
    };
    assert_order(&at(1).and(&at(2)).and(&at(1)), ANY, &["H200"; 2]);
}

#[test]
fn like_cards_at_two_addresses_are_two_under_two_drivers_and_the_vendors_is_first() {
    for clock in [2000_u32, 3000] {
        let other_card = Script::of("amd-rx6700xt-rusticl")
            .device(MAX_CLOCK_FREQUENCY, bytes(clock.to_le_bytes()));
        assert_order(&other_card.and(&Script::of("amd-rx6700xt-rocm")), ANY, &[AMD, "(rusticl)"]);
    }
}

#[test]
fn the_newer_of_two_runtimes_wins() {
    let runtime = |version: &str, opencl: &str, gib: u64| {
        Script::of("amd-rx6700xt-rocm")
            .platform(platform_info::VERSION, text(&format!("OpenCL {opencl} AMD-APP ({version})")))
            .device(DRIVER_VERSION, text(version))
            .device(GLOBAL_MEM_SIZE, bytes((gib << 30).to_le_bytes()))
    };
    for (older, newer) in [("3380.4", "3602.0"), ("3380.4", "3380.10"), ("999.0", "1000.0")] {
        for old in [runtime(older, "2.0", 11), runtime(older, "2.1", 12)] {
            let new = runtime(newer, "2.0", 11);
            for both in [old.clone().and(&new), new.and(&old)] {
                let all = both.to_snapshot().select_all(&Requirement::default()).unwrap();
                assert_eq!(
                    Vec::from_iter(all.iter().flat_map(|one| one.get(DRIVER_VERSION))),
                    [newer]
                );
            }
        }
    }
}

#[test]
fn clover_on_a_card_that_it_cannot_compile_for_comes_last() {
    let clover = |chip: &str| {
        let name = format!("AMD Radeon RX 6700 XT ({chip}, LLVM 15.0.7)");
        Script::of("amd-rx5500xt-clover").device(NAME, text(&name))
    };
    let pocl = Script::of("pocl-3.1");
    for chip in ["navi22", "NAVY_FLOUNDER", "gfx1100", "rembrandt"] {
        assert_order(&clover(chip).and(&pocl), ANY, &["Portable", "Clover"]);
    }
    assert_order(&clover("polaris10").and(&pocl), ANY, &["Clover", "Portable"]);
    assert_order(&clover("navi22").and(&Script::of("amd-rx6700xt-rocm")), ANY, &[AMD]);
    assert_contains!(check_with(&clover("navi22").and(&pocl), "").out, "cannot compile for");
}

fn check_with(script: &Script, variable: &str) -> opencl_caps_tests::Ran {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&file, script.0.to_string()).unwrap();
    run(caps(&["check", ANY, "--json", "--from"]).arg(&file).env("OPENCL_DEVICE", variable))
}

#[test]
fn an_address_in_an_unknown_domain_matches_unless_it_fits_several_cards() {
    let selected =
        |script, variable| check_with(script, variable).json()["selection"]["index"].take();
    let raven = case("raven-under-two-drivers");
    assert_eq!(selected(&raven, "0001:03:00.0"), "0:0");
    assert_eq!(selected(&raven, "0001:04:00.0"), Value::Null);
    for address in ["2d:00.0", "0001:2d:00.0"] {
        let refused = check_with(&three_cards(), address);
        assert_eq!(refused.status, Some(2));
        assert_contains!(refused.err, address, "several cards", "0:2 gfx1030");
    }
    let before_pci_bus_info = Script::of("nvidia-h200-580")
        .device(PCI_BUS_INFO_KHR, json!({ "error": -30 }))
        .device(PCI_BUS_ID_NV, bytes(0x3B_u32.to_le_bytes()))
        .device(PCI_SLOT_ID_NV, bytes(0x11_u32.to_le_bytes()));
    assert_eq!(selected(&before_pci_bus_info, "0002:3b:02.1"), "0:0");
}

#[test]
fn check_says_why_the_winner_won() {
    for (name, reason) in [
        ("renoir-and-geforce", "it is a discrete GPU, and 0:0 gfx902 is an integrated GPU"),
        (
            "h200-and-arc",
            "it has 16896 lanes at 1980 MHz, and 1:0 Intel(R) Arc(TM) A380 Graphics has 1024",
        ),
        ("raven-under-two-drivers", "the same hardware through a less preferred driver"),
        ("carrizo", "the only device"),
    ] {
        assert_contains!(check_with(&case(name), "").json()["selection"]["reason"], reason);
        let file = repository().join(format!("tests/selection/{name}.json"));
        assert_contains!(run(caps(&["check", ANY]).arg(file)).out, "is selected because", reason);
    }
}

#[test]
fn an_index_keeps_other_platforms_devices_untouched() {
    // The variable belongs to a whole process, so the test starts itself again.
    if std::env::var("OPENCL_DEVICE").as_deref() != Ok("1:0") {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap()]);
        let ran = run(again.env("OPENCL_DEVICE", "1:0"));
        assert!(ran.status == Some(0) && ran.out.contains("1 passed"), "{ran:?}");
        return;
    }
    let crashing = Script::of("nvidia-h200-580").device(NAME, json!({ "crash": true }));
    let replay = crashing.and(&Script::of("pocl-3.1")).install();
    let cl: OpenCl = replay.open();
    assert_contains!(cl.select(&Requirement::default()).unwrap(), "pthread");
    assert_eq!(cl.select_all(&Requirement::default()).unwrap().len(), 1);
    assert_contains!(
        cl.select(&"type == gpu".parse().unwrap()).unwrap_err(),
        "NVIDIA CUDA: not searched"
    );
}

#[test]
fn a_feature_needs_its_functions_and_the_devices_own_word() {
    let meets =
        |script: Script, text: &str| script.to_snapshot().select(&text.parse().unwrap()).is_ok();
    assert!(meets(case("carrizo"), "!device_host_timer"));
    let on_2_1 = |name| Script::of(name).platform(platform_info::VERSION, text("OpenCL 2.1"));
    assert!(meets(on_2_1("nvidia-h200-580"), "!pipes && !generic_address_space && svm"));
    assert!(meets(on_2_1("intel-cpu-2026.2"), "pipes && generic_address_space"));
}

#[test]
fn many_machines_get_a_row_each_and_a_bad_file_hides_none() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["carrizo", "h200-and-arc"] {
        std::fs::write(folder.path().join(name), case(name).0.to_string()).unwrap();
    }
    let check = |arguments: &[&str]| run(caps(arguments).current_dir(folder.path()));
    let passing = check(&["--from", "carrizo", "check", "type == gpu", "--from", "h200-and-arc"]);
    assert_eq!((passing.status, passing.out.lines().count()), (Some(0), 3));
    assert_contains!(passing.out, "met      h200-and-arc  0:0 NVIDIA H200", "2 of 2 machines");

    std::fs::write(folder.path().join("damaged"), "{").unwrap();
    let mixed = check(&["check", "version >= 3.0", "--json", "."]);
    let outcomes = mixed.json()["machines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["outcome"].clone())
        .collect::<Value>();
    assert_eq!((mixed.status, outcomes), (Some(1), json!(["unmet", "error", "met"])));
    assert_contains!(mixed.json()["machines"][0]["reason"], "Carrizo needs version >= 3.0");
    assert_eq!(check(&["show", "--from", "carrizo", "--from", "carrizo"]).status, Some(2));
}
