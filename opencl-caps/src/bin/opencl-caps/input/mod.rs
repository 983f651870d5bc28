//! The machine that a command looks at.

mod posted;
mod report;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use opencl_caps::__command::{MAX_SNAPSHOT_BYTES, decode_text, origin};
use opencl_caps::__text::Printable;
use opencl_caps::{Error, OpenCl, Snapshot};
pub(crate) use report::NVIDIA_PCI_QUERIES;

use crate::failure::Failure;
use crate::screen::complain;

/// The one in a file, or else this one. What a file leaves unknown gets a line on standard error.
pub(crate) fn open(file: Option<&Path>) -> Result<OpenCl, Failure> {
    let Some(path) = file else { return Ok(OpenCl::load()?) };
    let is_piped = path == Path::new("-");
    let name = if is_piped { "standard input".to_owned() } else { path.display().to_string() };
    let unreadable =
        |cause: String| -> Failure { Failure::BadInput(format!("cannot read {name}: {cause}")) };
    let bytes = if is_piped { read(io::stdin()) } else { File::open(path).and_then(read) };
    let bytes = bytes.map_err(|cause| unreadable(cause.to_string()))?;
    let text = decode_text(&bytes);

    let is_json = text.trim_start().starts_with('{');
    let mut snapshot: Option<Result<Snapshot, Error>> =
        if is_json || bytes.len() > MAX_SNAPSHOT_BYTES {
            Some(Snapshot::from_json(&bytes))
        } else {
            posted::snapshot_in(&text).map(Snapshot::from_json)
        };
    if let Some(Err(Error::BadSnapshot { path, .. })) = &mut snapshot {
        *path = Some(name.clone().into());
    }
    if let Some(Ok(snapshot)) = &snapshot {
        let cl = OpenCl::from_snapshot(snapshot);
        if origin(&cl).is_some_and(|origin| origin.is_partial) {
            complain(format_args!(
                "note: {} is partial: what it lacks is unknown",
                Printable(&name)
            ));
        }
        return Ok(cl);
    }
    // JSON that is no snapshot may be part of the talk around a report.
    match (report::read(&text), snapshot) {
        (Ok((snapshot, account)), _) => {
            complain(format_args!("note: {}: {account}", Printable(&name)));
            Ok(OpenCl::from_snapshot(&snapshot))
        }
        (Err(_), Some(Err(damaged))) => Err(damaged.into()),
        (Err(cause), _) => Err(unreadable(cause)),
    }
}

/// Stops one byte over the limit.
fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_SNAPSHOT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
