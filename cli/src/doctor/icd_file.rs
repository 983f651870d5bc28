//! Reads an `.icd` or `.lay` file as strictly as a loader does. A name that the doctor tidied up
//! would work here and for no program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::habits::Habits;
use super::report::{Cause, Problem};

/// No path is longer.
const LONGEST_NAME_BYTES: usize = 4096;

/// The library that the file names.
pub(super) fn read(file: &Path, habits: &Habits) -> Result<OsString, Problem> {
    let bytes = read_start(file).map_err(|cause: io::Error| {
        let message = format!("The loader skips it, as it cannot be read: {cause}.");
        Problem::new(Cause::BadIcdFile, message)
    })?;
    // ocl-icd takes the first line, and Khronos's loader all but a final line feed.
    let name = match habits.is_from_khronos {
        true => bytes.strip_suffix(b"\n").unwrap_or(&bytes),
        false => before(b'\n', &bytes),
    };
    let name = before(0, name);
    let library = to_os_string(name);
    let Some(flaw) = flaw(&bytes, name).filter(|_| !Path::new(&library).is_file()) else {
        return Ok(library);
    };
    let message = match name.len() {
        1..LONGEST_NAME_BYTES => format!(
            "It {flaw}, so the loader looks for \"{}\" and finds no library.",
            name.escape_ascii()
        ),
        _ => format!("It {flaw}, so the loader gets no library from it."),
    };
    Err(Problem::new(Cause::BadIcdFile, message).with_remedy(
        "Save it as one line with only the library's name or path, in UTF-8 without a byte order \
         mark and with a Unix line end.",
    ))
}

fn read_start(file: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(LONGEST_NAME_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn before(end: u8, bytes: &[u8]) -> &[u8] {
    bytes.split(|byte: &u8| *byte == end).next().unwrap_or(bytes)
}

/// Completes "It …".
fn flaw(bytes: &[u8], name: &[u8]) -> Option<&'static str> {
    Some(match (bytes, name) {
        _ if bytes.trim_ascii().is_empty() => "is empty",
        ([0xEF, 0xBB, 0xBF, ..], _) => "starts with a byte order mark (BOM)",
        ([0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..], _) => {
            "is in UTF-16"
        }
        ([0x7F, b'E', b'L', b'F', ..], _) => "is a library, and not a text that names one",
        _ if name.len() >= LONGEST_NAME_BYTES => "has a line that is longer than any path",
        (_, [.., b'\r']) => "has a Windows (CRLF) or old Mac line end",
        _ if name.trim_ascii().is_empty() => "starts with an empty line",
        _ if name.contains(&b'\n') => "has more than one line",
        _ if name.trim_ascii() != name => "has spaces around the name",
        (_, [b'#', ..]) => "starts with a comment",
        (_, [b'"', .., b'"'] | [b'\'', .., b'\'']) => "has quotes around the name",
        _ => return None,
    })
}

#[cfg(unix)]
fn to_os_string(bytes: &[u8]) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec())
}

#[cfg(not(unix))]
fn to_os_string(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}
