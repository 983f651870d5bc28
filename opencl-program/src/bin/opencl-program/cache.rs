//! `opencl-program cache`.

use std::time::UNIX_EPOCH;

use clap::Subcommand;
use opencl_caps::__text::{Printable, binary_size};
use opencl_program::{Cache, CacheEntry, Error};
use serde_json::{Value, json};

#[derive(Subcommand)]
pub(crate) enum Request {
    /// List the entries, the most recently used first
    List,
    /// Remove the entries, and no other file
    Clear,
}

pub(crate) fn run(request: &Request, cache: &Cache, as_json: bool) -> Result<String, Error> {
    let folder = cache.path().to_string_lossy();
    Ok(match (request, as_json) {
        (Request::List, true) => {
            let entries: Vec<Value> = cache.entries()?.iter().map(entry_json).collect();
            format!("{:#}\n", json!({ "folder": folder, "entries": entries }))
        }
        (Request::List, false) => {
            let entries = cache.entries()?;
            let lines: String = entries.iter().map(entry_line).collect();
            let total =
                binary_size(entries.iter().map(CacheEntry::size).fold(0, u64::saturating_add));
            format!("{lines}{}, {total}, in {}\n", count(entries.len()), Printable(&folder))
        }
        (Request::Clear, true) => {
            format!("{:#}\n", json!({ "folder": folder, "removed": cache.clear()? }))
        }
        (Request::Clear, false) => {
            format!("removed {} from {}\n", count(cache.clear()?), Printable(&folder))
        }
    })
}

fn count(entries: usize) -> String {
    format!("{entries} {}", if entries == 1 { "entry" } else { "entries" })
}

fn entry_line(entry: &CacheEntry) -> String {
    let key = entry.path().file_name().unwrap_or_default().to_string_lossy();
    let content = match entry.device_name() {
        Some(device) => format!("{device}: {}", entry.kernel_names().join(", ")),
        None => "damaged, unreadable or of another format".to_owned(),
    };
    format!("{key:.12}  {:>10}  {}\n", binary_size(entry.size()), Printable(&content))
}

fn entry_json(entry: &CacheEntry) -> Value {
    json!({
        "file": entry.path().to_string_lossy(),
        "bytes": entry.size(),
        "last_used": entry.last_used().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
        "device": entry.device_name(),
        "kernels": entry.kernel_names(),
    })
}
