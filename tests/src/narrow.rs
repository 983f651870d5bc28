//! Turns what a 64-bit machine recorded into what its driver would tell a 32-bit program.

use std::collections::HashSet;
use std::fs;
use std::sync::LazyLock;

use serde_json::Value;

const POINTER_SIZED_TYPES: [&str; 4] =
    ["size_t", "cl_platform_id", "cl_device_id", "cl_device_partition_property"];

/// The queries that return one of those types, or a list of one.
static POINTER_SIZED_QUERIES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let overlay = crate::repository().join("specs/overlay/device-queries.toml");
    let name_if_pointer_sized = |line: &str| -> Option<String> {
        let (name, entry) = line.split_once(" = ")?;
        let returns = entry.split_once("returns = \"")?.1.split(['"', '[']).next()?;
        POINTER_SIZED_TYPES.contains(&returns).then(|| name.to_owned())
    };
    let overlay = fs::read_to_string(overlay).expect("the overlay");
    overlay.lines().filter_map(name_if_pointer_sized).collect()
});

/// A reply that a test has set has no `name`, and stays as it is.
pub(crate) fn narrow_recorded_replies(value: &mut Value) {
    if let (Some(name), Some(digits)) = (value["name"].as_str(), value["hex"].as_str())
        && POINTER_SIZED_QUERIES.contains(name)
    {
        let wide = hex::decode(digits).expect("valid hex");
        let narrow = wide.chunks(8).flat_map(|number| {
            let number = u64::from_le_bytes(number.try_into().expect("64 bits"));
            u32::try_from(number).unwrap_or(u32::MAX).to_le_bytes()
        });
        value["hex"] = hex::encode(narrow.collect::<Vec<u8>>()).into();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(narrow_recorded_replies),
        Value::Object(fields) => fields.values_mut().for_each(narrow_recorded_replies),
        _ => {}
    }
}
