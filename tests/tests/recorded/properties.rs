//! Seeded random input, checked against simple models.

use fastrand::Rng;
use opencl_caps::{Outcome, Requirement, Snapshot, Version, device_info};
use opencl_caps_tests::replay::{Script, bytes};
use opencl_caps_tests::{first_device, recorded, snapshot_path};
use serde_json::json;

fn soup(random: &mut Rng, pieces: &[&str]) -> String {
    (0..random.usize(..9)).map(|_| *random.choice(pieces).unwrap()).collect()
}

#[test]
fn versions_round_trip_and_order_as_their_numbers() {
    let mut random = Rng::with_seed(1);
    for _ in 0..20_000 {
        let [a, b] =
            [(); 2].map(|()| (random.u32(..4) * 341, random.u32(..1024), random.u32(..4096)));
        let [first, second] = [a, b].map(|(major, minor, patch)| Version::new(major, minor, patch));
        assert_eq!(first.cmp(&second), a.cmp(&b));
        assert_eq!(first.to_string().parse(), Ok(first));
        let tail = soup(&mut random, &["9", ".", " ", "OpenCL 2.0", "é", "\0"]);
        assert_eq!(format!("OpenCL {}.{} {tail}", a.0, a.1).parse(), Ok(Version::new(a.0, a.1, 0)));

        let junk = soup(
            &mut random,
            &["OpenCL ", "C ", "1", "4096", ".", " ", "-", "+", "é", "99999999999"],
        );
        if let Ok(version) = junk.parse::<Version>() {
            assert!(junk.contains(&format!("{}.", version.major())), "{junk}");
        }
    }
}

/// A formula and its truth on the H200, as 0 (unmet), 1 (unknown) or 2 (met).
fn formula(random: &mut Rng, depth: u32) -> (String, u8) {
    let terms = [
        ("pipes", 0),
        ("type == cpu", 0),
        ("half_fp_config", 1),
        ("fp64", 2),
        ("name ~ 'h200'", 2),
    ];
    let choice = if depth == 0 { 0 } else { random.u8(..4) };
    if choice == 0 {
        let (text, truth) = random.choice(terms).unwrap();
        return (text.into(), truth);
    }
    let [(a, left), (b, right)] = [(); 2].map(|()| formula(random, depth - 1));
    match choice {
        1 => (format!("!({a})"), 2 - left),
        2 => (format!("({a} && {b})"), left.min(right)),
        _ => (format!("({a}||{b})"), left.max(right)),
    }
}

#[test]
fn requirements_follow_three_valued_logic_and_a_failure_has_a_reason() {
    let (mut random, device) = (Rng::with_seed(2), recorded("nvidia-h200-580"));
    for _ in 0..2000 {
        let (text, truth) = formula(&mut random, 5);
        let verdict = text.parse::<Requirement>().unwrap().check(&device);
        assert_eq!(
            verdict.outcome(),
            [Outcome::Unmet, Outcome::Unknown, Outcome::Met][truth as usize],
            "{text}"
        );
        assert_eq!(verdict.reasons().count() == 0, verdict.is_met(), "{text}");
    }
}

#[test]
fn any_text_is_a_requirement_or_an_error_inside_it() {
    let pieces = [
        "fp64",
        "type",
        "name",
        "version",
        "global_mem_size",
        "cl_",
        " ",
        "&&",
        "||",
        "!",
        "(",
        ")",
        "==",
        "<",
        "~",
        "\"",
        "'",
        "1",
        "1e999",
        "GiB",
        ".",
        "0x",
        "é",
        "\u{1b}",
        "gpu",
        "99999999999999999999",
    ];
    let (mut random, device, mut parsed) = (Rng::with_seed(3), recorded("pocl-3.1"), 0);
    for _ in 0..5000 {
        let text = soup(&mut random, &pieces);
        match text.parse::<Requirement>() {
            Ok(requirement) => parsed += requirement.check(&device).findings().len(),
            Err(error) => assert!(
                text.get(error.span()).is_some() && !error.to_string().contains('\u{1b}'),
                "{text}"
            ),
        }
    }
    assert!(parsed > 50);
}

#[test]
fn a_mutated_snapshot_is_refused_or_stays_stable() {
    let original = std::fs::read(snapshot_path("rusticl-22.3")).unwrap();
    let (mut random, mut accepted) = (Rng::with_seed(4), 0);
    for _ in 0..300 {
        let (mut file, at) = (original.clone(), random.usize(..original.len()));
        match random.u8(..3) {
            0 => file[at] = random.u8(..),
            1 => file[at] = random.choice(*b"0123456789abcdef").unwrap(),
            _ => _ = file.drain(at..original.len().min(at + random.usize(..40))),
        }
        let Ok(snapshot) = Snapshot::from_json(file) else { continue };
        accepted += 1;
        assert_eq!(Snapshot::from_json(snapshot.to_json()).unwrap().to_json(), snapshot.to_json());
        assert!(!first_device(&opencl_caps::OpenCl::from_snapshot(&snapshot)).values().is_empty());
    }
    assert!((30..270).contains(&accepted), "{accepted}");
}

#[test]
fn the_decoder_reads_numbers_of_the_right_size_and_no_other() {
    let (mut random, base) = (Rng::with_seed(5), Script::of("clover-22.3-llvmpipe"));
    for _ in 0..60 {
        let length = random.choice([1, 3, 4, 4, 8, 8, 9, 16, 24]).unwrap();
        let reply: Vec<u8> = (0..length).map(|_| random.u8(..)).collect();
        let script = base
            .clone()
            .device(device_info::GLOBAL_MEM_SIZE, bytes(&reply))
            .device(device_info::MAX_WORK_ITEM_SIZES, bytes(&reply));
        let device = first_device(&script.to_snapshot());
        let number =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |sum: u64, byte| sum << 8 | u64::from(*byte));
        assert_eq!(
            device.get(device_info::GLOBAL_MEM_SIZE).ok(),
            matches!(length, 4 | 8).then(|| number(&reply))
        );
        // A 32-bit program refuses a recorded size that it cannot hold.
        let size = |chunk: &[u8]| usize::try_from(number(chunk)).ok();
        let sizes: Option<Vec<usize>> =
            reply.chunks(8).map(size).collect::<Option<_>>().filter(|_| length % 8 == 0);
        assert_eq!(device.get(device_info::MAX_WORK_ITEM_SIZES).ok(), sizes);
    }
}

#[test]
fn the_decoder_gives_a_lying_driver_and_its_snapshot_the_same_answers() {
    let mut random = Rng::with_seed(6);
    let extensions = "cl_amd_device_attribute_query cl_intel_command_queue_families cl_khr_pci_bus_info cl_ext_device_fission";
    for _ in 0..20 {
        let mut script = Script::of("intel-cpu-2026.2");
        for (key, reply) in script.0["platforms"][0]["devices"][0]["info"].as_object_mut().unwrap()
        {
            // The version stays, and so do pointers, which have to be trusted.
            if !["0x102F", "0x12B9", "0x12BA"].contains(&key.as_str()) {
                let length =
                    random.choice([0, 1, 4, 4, 8, 8, 16, 23, 24, 68, 84, 88, 136]).unwrap();
                *reply = bytes((0..length).map(|_| random.u8(..)).collect::<Vec<_>>());
                reply["claims_size"] = json!(
                    random
                        .choice([None, None, None, Some(0), Some(7), Some(200), Some(usize::MAX)])
                        .unwrap()
                );
                reply["fetch_claims_size"] =
                    json!(random.choice([None, None, None, Some(2), Some(usize::MAX)]).unwrap());
            }
        }
        let replay = script
            .device(device_info::EXTENSIONS, opencl_caps_tests::replay::text(extensions))
            .install();
        let snapshot =
            Snapshot::from_json(replay.open().snapshot_with_identifiers().to_json()).unwrap();
        let [live, recorded] =
            [replay.open(), opencl_caps::OpenCl::from_snapshot(&snapshot)].map(|cl| {
                let values = first_device(&cl).values().into_iter();
                values
                    .map(|query| {
                        format!(
                            "{} {:?}",
                            query.name(),
                            query.value().map(|value| value.to_string())
                        )
                    })
                    .collect::<Vec<_>>()
            });
        assert!(live.len() > 150);
        assert_eq!(live, recorded);
    }
}
