//! `clinfo --raw` is the independent reference for every decoded value.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use opencl_caps::{OpenCl, Version};
use opencl_caps_tests::{caps, repository, run};
use serde_json::Value;

type Lines = Vec<(String, String)>;

#[derive(Default)]
struct Clinfo {
    loader: Lines,
    platforms: Vec<(Lines, Vec<Lines>)>,
}

/// Platform lines have no prefix. Then come `[POCL/*]` for a platform and `[POCL/0]` for its devices.
fn clinfo() -> Clinfo {
    let (mut parsed, mut current) = (Clinfo::default(), None::<usize>);
    for line in run(Command::new("clinfo").arg("--raw")).out.lines() {
        let (prefix, rest) =
            line.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", line));
        let (name, value) = rest.trim_start().split_once(' ').unwrap_or((rest.trim(), ""));
        let entry = (name.to_owned(), value.trim().to_owned());
        match prefix.split_once('/') {
            _ if !name.starts_with("CL_") => {}
            _ if name.starts_with("CL_ICDL_") => parsed.loader.push(entry),
            None if name == "CL_PLATFORM_NAME" => parsed.platforms.push((vec![entry], Vec::new())),
            None => parsed.platforms.last_mut().unwrap().0.push(entry),
            Some((_, "*")) => current = Some(current.map_or(0, |index| index + 1)),
            Some((_, index)) => {
                let (devices, index) =
                    (&mut parsed.platforms[current.unwrap()].1, index.parse::<usize>().unwrap());
                devices.resize(index + 1, Vec::new());
                devices[index].push(entry);
            }
        }
    }
    parsed
}

fn value_of<'a>(lines: &'a Lines, name: &str) -> &'a str {
    &lines.iter().find(|(found, _)| found == name).unwrap_or_else(|| panic!("no {name}")).1
}

fn packed(version: &Value) -> String {
    match version.as_str().unwrap().parse::<Version>().unwrap().to_raw() {
        0 => "0".into(),
        raw => format!("{raw:#x}"),
    }
}

/// Our value as clinfo would print it.
fn spelled(name: &str, value: &Value) -> String {
    match value {
        Value::Bool(flag) => if *flag { "CL_TRUE" } else { "CL_FALSE" }.into(),
        Value::String(_) if name.contains("NUMERIC_VERSION") => packed(value),
        Value::String(text) if name.contains("PCI_BUS_INFO") => format!("PCI-E, {text}"),
        Value::String(text) => text.trim().into(),
        Value::Array(bytes) if name.contains("LUID") => {
            bytes.iter().map(|byte| format!("{:02x}", byte.as_u64().unwrap())).collect()
        }
        Value::Array(items) => {
            items.iter().map(|item| spelled(name, item)).collect::<Vec<_>>().join(" ")
        }
        Value::Object(item) if item.contains_key("names") => spelled(name, &item["names"]),
        Value::Object(item) if item.contains_key("version") => {
            format!("{}:{}", item["name"].as_str().unwrap(), packed(&item["version"]))
        }
        other => other.to_string(),
    }
}

/// Kind, type and value of each name that the specs know.
fn symbols() -> BTreeMap<String, Vec<String>> {
    let table =
        std::fs::read_to_string(repository().join("cli/src/generated/symbols.tsv")).unwrap();
    let rows = table.lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(name, rest)| (name.to_owned(), rest.split('\t').map(String::from).collect()))
        .collect()
}

/// Words, with numbers in decimal. The order of names means nothing.
fn words(name: &str, text: &str) -> Vec<String> {
    let text = if name.contains("LUID") { text.replace('-', "") } else { text.to_owned() };
    let word = |word: &str| {
        let number = word.strip_prefix("0x").and_then(|hex| u64::from_str_radix(hex, 16).ok());
        number.map_or(word.to_owned(), |number| number.to_string())
    };
    let mut words: Vec<String> =
        text.split([' ', '|', ';']).filter(|part| !part.is_empty()).map(word).collect();
    // clinfo's empty partition list.
    words.retain(|word| !(name.contains("PARTITION_PROPERTIES") && word == "CL_NONE"));
    if words.iter().all(|word| word.starts_with("CL_")) {
        words.sort();
    }
    words
}

/// Flags are compared as numbers, since clinfo and the registry name different bits.
fn bits(name: &str, text: &str, ours: u64, symbols: &BTreeMap<String, Vec<String>>) -> u64 {
    let bit = |word: &String| match &**word {
        // The registry has dropped this name.
        "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR" => 8,
        _ => symbols.get(word).map_or(word, |row| &row[2]).parse::<u64>().unwrap(),
    };
    // clinfo shows this bit for single precision only.
    let is_hidden = matches!(name, "CL_DEVICE_DOUBLE_FP_CONFIG" | "CL_DEVICE_HALF_FP_CONFIG");
    let hidden =
        if is_hidden { ours & opencl_caps::sys::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT } else { 0 };
    words(name, text).iter().map(bit).fold(hidden, |all, one| all | one)
}

/// Returns how many values were compared.
fn compare(ours: &Value, theirs: &Lines, differences: &mut Vec<String>) -> usize {
    let symbols = symbols();
    let is_known = |name: &String| {
        symbols
            .get(name)
            .is_some_and(|row| ["cl_device_info", "cl_platform_info"].contains(&&*row[1]))
    };
    let compared = theirs.iter().filter(|(name, _)| is_known(name)).map(|(name, expected)| {
        let answer = &ours["queries"][name];
        let agrees = match (answer.get("code"), answer["value"]["raw"].as_u64()) {
            // clinfo prints these even where they are undefined.
            _ if ["CL_DEVICE_LUID_KHR", "CL_DEVICE_NODE_MASK_KHR"].contains(&name.as_str())
                && answer.get("error").is_some() =>
            {
                value_of(theirs, "CL_DEVICE_LUID_VALID_KHR") == "CL_FALSE"
            }
            // NVIDIA gives a size of zero and then fails the fetch, which clinfo makes and we skip.
            _ if answer["value"] == serde_json::json!([]) && expected.ends_with("error -30>") => {
                true
            }
            (Some(code), _) => expected.contains(&format!("error {code}")),
            (None, Some(raw)) => raw == bits(name, expected, raw, &symbols),
            (None, None) => {
                !answer.is_null()
                    && words(name, &spelled(name, &answer["value"])) == words(name, expected)
            }
        };
        if !agrees {
            differences.push(format!("{name}: clinfo has {expected:?}, we have {answer}"));
        }
    });
    compared.count()
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver and clinfo"]
    fn show_all_agrees_with_clinfo_value_by_value() {
        let (theirs, ours) = (clinfo(), run(&mut caps(&["show", "--all", "--json"])).json());
        let (mut differences, mut compared) = (Vec::new(), 0);
        assert_eq!(ours["platforms"].as_array().unwrap().len(), theirs.platforms.len());
        for (platform, (lines, devices)) in
            ours["platforms"].as_array().unwrap().iter().zip(&theirs.platforms)
        {
            compared += compare(platform, lines, &mut differences);
            assert_eq!(platform["devices"].as_array().unwrap().len(), devices.len());
            for (device, lines) in platform["devices"].as_array().unwrap().iter().zip(devices) {
                compared += compare(device, lines, &mut differences);
            }
        }
        println!("compared {compared} values");
        assert!(differences.is_empty(), "{}", differences.join("\n"));
        assert!(compared > 60, "only {compared} values were compared");
    }

    #[test]
    #[ignore = "needs an OpenCL driver and clinfo"]
    fn versions_extensions_and_the_loader_equal_clinfos() {
        let (theirs, cl) = (clinfo(), OpenCl::load().unwrap());
        let expected = |lines: &Lines, scope: &str| {
            let mut seen = BTreeSet::new();
            let names = value_of(lines, &format!("{scope}_EXTENSIONS"))
                .split_whitespace()
                .filter(|name| seen.insert(*name));
            let version = &value_of(lines, &format!("{scope}_VERSION"))[.."OpenCL 1.2".len()];
            format!("{version} - Extensions: {}", names.collect::<Vec<_>>().join(" "))
        };
        assert_eq!(cl.platforms().unwrap().len(), theirs.platforms.len());
        for (platform, (lines, devices)) in cl.platforms().unwrap().iter().zip(&theirs.platforms) {
            assert_eq!(platform.capabilities().to_string(), expected(lines, "CL_PLATFORM"));
            assert_eq!(platform.devices().unwrap().len(), devices.len());
            for (device, lines) in platform.devices().unwrap().iter().zip(devices) {
                assert_eq!(device.capabilities().to_string(), expected(lines, "CL_DEVICE"));
            }
        }
        let loader = cl.loader_info().unwrap();
        let ours =
            loader.iter().flat_map(|loader| [loader.name(), loader.vendor(), loader.version()]);
        assert_eq!(
            ours.collect::<Vec<_>>(),
            theirs.loader.iter().take(3).map(|(_, value)| value).collect::<Vec<_>>()
        );
    }
}
