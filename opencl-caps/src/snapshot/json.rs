//! The snapshot file. `docs/snapshots.md` describes it; a change here needs a new `VERSION`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::enumerate::MAX_OBJECTS;
use crate::query::shape::Layout;
use crate::query::{Listed, decode};
use crate::recording::{Failure, Origin, PlatformRecording, Recording, Replies, Reply};
use crate::sys::cl_uint;
use crate::{device_info, loader_info, platform_info};

const FORMAT: &str = "opencl-caps-snapshot";
const VERSION: u64 = 2;

/// Read first, so that a newer file is called newer and not damaged.
#[derive(Deserialize)]
#[serde(expecting = "a snapshot")]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

/// Read second, so that a file of millions of empty objects is refused before it fills memory.
#[derive(Deserialize)]
struct Census {
    platforms: Vec<DeviceCount>,
}

#[derive(Deserialize)]
#[serde(expecting = "a platform")]
struct DeviceCount {
    #[serde(default)]
    devices: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct FileJson {
    format: String,
    version: u64,
    tool_version: Option<String>,
    system: Option<SystemJson>,
    note: Option<String>,
    partial: Option<bool>,
    pointer_width: usize,
    byte_order: ByteOrder,
    library: Option<String>,
    loader: Option<ObjectJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    platforms_failure: Option<ReplyJson>,
    platforms: Vec<PlatformJson>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SystemJson {
    os: Option<String>,
    architecture: Option<String>,
}

#[derive(Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum ByteOrder {
    Little,
    Big,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct PlatformJson {
    info: InfoJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    devices_failure: Option<ReplyJson>,
    devices: Vec<ObjectJson>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct ObjectJson {
    info: InfoJson,
}

/// Keyed by the query's value, such as `0x102B`.
type InfoJson = BTreeMap<String, ReplyJson>;

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct ReplyJson {
    /// For a human reader only.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hex: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strings: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bad_reply: Option<String>,
}

pub(super) fn read(text: &str) -> Result<Recording, String> {
    let damaged =
        |cause: serde_json::Error| -> String { format!("it is damaged or no snapshot: {cause}") };
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(1..=VERSION)) => {}
        (Some(FORMAT), Some(newer)) if newer > VERSION => {
            return Err(format!(
                "its format version is {newer}, and this release reads up to {VERSION}; update opencl-caps"
            ));
        }
        _ => {
            return Err(format!(
                "it has no \"format\": \"{FORMAT}\" with a \"version\"; `opencl-caps snapshot` writes one"
            ));
        }
    }
    let census: Census = serde_json::from_str(text).map_err(damaged)?;
    let devices: usize = census.platforms.iter().map(|platform| platform.devices.len()).sum();
    if devices.max(census.platforms.len()) > MAX_OBJECTS {
        return Err(format!("it has more platforms or devices than the limit of {MAX_OBJECTS}"));
    }

    let file: FileJson = serde_json::from_str(text).map_err(damaged)?;
    if !matches!(file.pointer_width, 32 | 64) {
        return Err(format!("its pointer_width is {}, not 32 or 64", file.pointer_width));
    }
    let has_origin = file.tool_version.is_some()
        || file.system.is_some()
        || file.note.is_some()
        || file.partial.is_some();
    if file.version == 1 && has_origin {
        return Err("`tool_version`, `system`, `note` and `partial` need \"version\": 2".to_owned());
    }
    let SystemJson { os, architecture } = file.system.unwrap_or_default();
    let origin = Origin {
        os,
        architecture,
        tool_version: file.tool_version,
        note: file.note,
        is_partial: file.partial == Some(true),
    };
    let big_endian = file.byte_order == ByteOrder::Big;
    let layout = Layout { pointer_bytes: file.pointer_width / 8, big_endian, is_live: false };
    let platforms = file.platforms.into_iter().enumerate().map(|(index, platform)| {
        let devices = platform.devices.into_iter().enumerate().map(|(position, device)| {
            read_replies(device.info, layout)
                .map_err(|cause| format!("device {index}:{position}, {cause}"))
        });
        Ok(PlatformRecording {
            replies: read_replies(platform.info, layout)
                .map_err(|cause| format!("platform {index}, {cause}"))?,
            devices: unless_failed(
                platform.devices_failure,
                devices.collect::<Result<_, String>>()?,
            )?,
        })
    });
    let loader = file.loader.map(|loader| {
        read_replies(loader.info, layout).map_err(|cause| format!("loader, {cause}"))
    });
    Ok(Recording {
        origin,
        layout,
        library_path: file.library.map(Into::into),
        loader: loader.transpose()?,
        platforms: unless_failed(
            file.platforms_failure,
            platforms.collect::<Result<_, String>>()?,
        )?,
    })
}

fn unless_failed<T>(
    failure: Option<ReplyJson>,
    list: Vec<T>,
) -> Result<Result<Vec<T>, Failure>, String> {
    match failure.map(read_reply).transpose()? {
        None => Ok(Ok(list)),
        Some(Err(failure)) if list.is_empty() => Ok(Err(failure)),
        Some(_) => {
            Err("a failed listing needs an `error` or a `bad_reply`, and an empty list".to_owned())
        }
    }
}

fn read_replies(info: InfoJson, layout: Layout) -> Result<Arc<Replies>, String> {
    let mut by_query = BTreeMap::new();
    for (key, reply) in info {
        let id = key.strip_prefix("0x").and_then(|digits| cl_uint::from_str_radix(digits, 16).ok());
        let id = id.ok_or_else(|| format!("\"{key}\" is not a query's value, such as 0x102B"))?;
        if by_query
            .insert(id, read_reply(reply).map_err(|cause| format!("query {key}: {cause}"))?)
            .is_some()
        {
            return Err(format!("query {key} stands twice"));
        }
    }
    Ok(Arc::new(Replies { layout, by_query }))
}

fn read_reply(json: ReplyJson) -> Result<Result<Reply, Failure>, String> {
    match (json.hex, json.strings, json.error, json.bad_reply) {
        (Some(digits), None, None, None) => hex::decode(digits)
            .map(|bytes| Ok(Reply::Bytes(bytes)))
            .map_err(|cause| format!("bad hex: {cause}")),
        (None, Some(strings), None, None) => Ok(Ok(Reply::Strings(
            strings.iter().flat_map(|string| string.bytes().chain([0])).collect(),
        ))),
        (None, None, Some(code), None) => Ok(Err(Failure::Code(code))),
        (None, None, None, Some(problem)) => Ok(Err(Failure::BadReply(problem))),
        _ => Err("a reply has exactly one of `hex`, `strings`, `error` and `bad_reply`".to_owned()),
    }
}

pub(super) fn write(recording: &Recording) -> String {
    let platforms = recording.platforms.iter().flatten().map(|platform| PlatformJson {
        info: write_replies::<platform_info::Scope>(&platform.replies),
        devices_failure: platform.devices.as_ref().err().map(write_failure),
        devices: (platform.devices.iter().flatten())
            .map(|device| ObjectJson { info: write_replies::<device_info::Scope>(device) })
            .collect(),
    });
    let Origin { os, architecture, tool_version, note, is_partial } = &recording.origin;
    let file = FileJson {
        format: FORMAT.to_owned(),
        version: VERSION,
        tool_version: tool_version.clone(),
        system: (os.is_some() || architecture.is_some())
            .then(|| SystemJson { os: os.clone(), architecture: architecture.clone() }),
        note: note.clone(),
        partial: Some(*is_partial),
        pointer_width: 8 * recording.layout.pointer_bytes,
        byte_order: if recording.layout.big_endian { ByteOrder::Big } else { ByteOrder::Little },
        library: recording.library_path.as_ref().map(|path| path.display().to_string()),
        loader: recording
            .loader
            .as_ref()
            .map(|loader| ObjectJson { info: write_replies::<loader_info::Scope>(loader) }),
        platforms_failure: recording.platforms.as_ref().err().map(write_failure),
        platforms: platforms.collect(),
    };
    // Structs, lists and maps with string keys always serialise.
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

fn write_replies<Scope: Listed>(replies: &Replies) -> InfoJson {
    let entries = replies.by_query.iter().map(|(id, reply)| {
        let json = match reply {
            Ok(Reply::Bytes(bytes)) => {
                ReplyJson { hex: Some(hex::encode(bytes)), ..ReplyJson::default() }
            }
            Ok(Reply::Strings(bytes)) => ReplyJson {
                strings: decode::strings(bytes, replies.layout).ok(),
                ..ReplyJson::default()
            },
            Err(failure) => write_failure(failure),
        };
        let name = Scope::ALL
            .iter()
            .find(|(info, _)| info.id == *id)
            .map(|(info, _)| info.name.to_owned());
        (format!("0x{id:04X}"), ReplyJson { name, ..json })
    });
    entries.collect()
}

fn write_failure(failure: &Failure) -> ReplyJson {
    match failure {
        Failure::Code(code) => ReplyJson { error: Some(*code), ..ReplyJson::default() },
        Failure::BadReply(problem) => {
            ReplyJson { bad_reply: Some(problem.clone()), ..ReplyJson::default() }
        }
    }
}
