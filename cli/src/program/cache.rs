//! `opencl-program cache`.

use std::time::UNIX_EPOCH;

use clap::Subcommand;
use opencl_caps::__private::{Printable, binary_size};
use opencl_program::{Cache, CacheEntry, Error};
use serde_json::{Value, json};

use crate::screen::Screen;

#[derive(Subcommand)]
pub(crate) enum Request {
    /// List the entries, the most recently used first
    List,
    /// Remove the entries, and no other file
    Clear,
}

pub(crate) fn run(
    request: &Request,
    cache: &Cache,
    as_json: bool,
    screen: &mut Screen,
) -> Result<(), Error> {
    let folder = cache.path().to_string_lossy();
    match (request, as_json) {
        (Request::List, true) => {
            let entries: Value = cache.entries()?.iter().map(entry_json).collect();
            screen.json(&json!({ "folder": folder, "entries": entries }));
        }
        (Request::List, false) => {
            let entries = cache.entries()?;
            entries.iter().for_each(|entry| screen.line(entry_line(entry)));
            let total =
                binary_size(entries.iter().map(CacheEntry::size).fold(0, u64::saturating_add));
            screen.line(format!("{}, {total}, in {}", count(entries.len()), Printable(&folder)));
        }
        (Request::Clear, true) => {
            screen.json(&json!({ "folder": folder, "removed": cache.clear()? }))
        }
        (Request::Clear, false) => {
            screen.line(format!("removed {} from {}", count(cache.clear()?), Printable(&folder)));
        }
    }
    Ok(())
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
    format!("{key:.12}  {:>10}  {}", binary_size(entry.size()), Printable(&content))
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
