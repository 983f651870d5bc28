//! `--json`. Scripts rely on these keys: add, but never rename or remove.

use opencl_caps::{Device, Error, Feature, NameVersion, Platform, QueryValue, Value, Version};
use serde_json::{Value as Json, json};

use crate::input::Machine;
use crate::lists::{self, platform_extensions};
use crate::screen::{Screen, platforms_or_advice};

pub(crate) fn show(machine: &Machine, all: bool, screen: &mut Screen) -> Result<bool, Error> {
    machine.note_gaps_among(|_| all);
    let cl = &machine.cl;
    let loader = match cl.loader_info() {
        Ok(loader) => json!(loader.map(|loader| json!({
            "name": loader.name(),
            "vendor": loader.vendor(),
            "version": loader.version(),
            "opencl_version": version(loader.opencl_version()),
        }))),
        Err(error) => failure(&error),
    };
    let platforms = platforms_or_advice(cl)?;
    let platforms: Vec<Json> =
        platforms.iter().enumerate().map(|(index, one)| platform(index, one, all)).collect();
    let has_device = platforms.iter().any(|platform| platform["devices"].get(0).is_some());
    let library = cl.library_path().map(|path| path.to_string_lossy());
    screen.json(&json!({ "library": library, "loader": loader, "platforms": platforms }));
    Ok(has_device)
}

fn platform(index: usize, platform: &Platform, all: bool) -> Json {
    let (caps, devices) = (platform.capabilities(), platform.devices());
    let listed = devices.iter().flatten().enumerate();
    let listed = listed.map(|(position, one)| device(&format!("{index}:{position}"), one, all));
    let mut json = json!({
        "index": index,
        "name": platform.name(),
        "version": version(caps.is_version_known().then(|| caps.version())),
        "version_text": caps.version_text(),
        "extensions": names(platform_extensions(platform)),
        "problems": caps.problems().iter().chain(devices.as_ref().err()).map(failure).collect::<Json>(),
        "devices": devices.is_ok().then(|| listed.collect::<Json>()),
    });
    if all {
        json["queries"] = queries(&platform.values());
    }
    json
}

fn device(index: &str, device: &Device, all: bool) -> Json {
    let caps = device.capabilities();
    let features = Feature::all().map(|feature| (feature.name(), caps.try_supports(feature).ok()));
    let mut json = json!({
        "index": index,
        "name": device.name(),
        "version": version(caps.is_version_known().then(|| caps.version())),
        "version_text": caps.version_text(),
        "c_version": version(caps.c_version()),
        "c_versions": lists::c_versions(device).map(|all| all.iter().map(Version::to_string).collect::<Json>()),
        "features": features.collect::<Json>(),
        "problems": caps.problems().iter().map(failure).collect::<Json>(),
    });
    for (key, _, items) in lists::of_device(device) {
        json[key] = names(items);
    }
    if all {
        json["queries"] = queries(&device.values());
    }
    json
}

fn version(version: Option<Version>) -> Json {
    json!(version.as_ref().map(Version::to_string))
}

fn name_version(item: &NameVersion) -> Json {
    json!({ "name": item.name(), "version": version(item.version()) })
}

fn names(items: Option<&[NameVersion]>) -> Json {
    items.map_or(Json::Null, |items| items.iter().map(name_version).collect())
}

fn failure(error: &Error) -> Json {
    json!({ "error": error.to_string(), "code": error.code().map(opencl_caps::ErrorCode::to_raw) })
}

fn queries(values: &[QueryValue]) -> Json {
    let entries = values.iter().map(|query| match (query.value(), query.unit()) {
        (Ok(answer), None) => (query.name(), json!({ "value": value(answer) })),
        (Ok(answer), Some(unit)) => (query.name(), json!({ "value": value(answer), "unit": unit })),
        (Err(error), _) => (query.name(), failure(error)),
    });
    entries.collect()
}

fn value(value: &Value) -> Json {
    let integer = |number: i128| -> Json { json!(serde_json::Number::from_i128(number)) };
    match value {
        Value::Absent => Json::Null,
        Value::Bool(flag) => json!(flag),
        Value::Integer(number) => integer(*number),
        Value::Float(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::Version(found) => version(Some(*found)),
        Value::NameVersion(item) => name_version(item),
        Value::Named(raw, names) => {
            let known = names
                .of(*raw)
                .into_iter()
                .filter(|name| !name.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
            json!({ "raw": integer(*raw), "names": known.collect::<Json>() })
        }
        Value::List(values) => values.iter().map(self::value).collect(),
        Value::Record(fields) => {
            fields.iter().map(|(name, one)| (*name, self::value(one))).collect()
        }
    }
}
