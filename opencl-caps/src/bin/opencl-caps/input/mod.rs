//! The machines that a command looks at.

mod posted;
mod report;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use opencl_caps::__command::{MAX_OBJECTS, MAX_SNAPSHOT_BYTES, decode_text, origin};
use opencl_caps::__text::Printable;
use opencl_caps::{Error, OpenCl, Snapshot};
pub(crate) use report::NVIDIA_PCI_QUERIES;

use crate::failure::Failure;
use crate::screen::complain;

/// As `open_all`, for a command that takes one machine.
pub(crate) fn open(file: Option<&Path>) -> Result<OpenCl, Failure> {
    let mut machines = open_all(file)?;
    match (machines.len(), file.map(Path::display)) {
        (count @ 2.., Some(path)) => Err(Failure::BadInput(format!(
            "{path} holds {count} machines, and this command takes one: \
             add its number, as in --from='{path}#{count}'"
        ))),
        _ => Ok(machines.swap_remove(0)),
    }
}

/// Those in a file, at least one, or else this one. `FILE#2` is the second in a file. What a file
/// leaves unknown gets a line on standard error.
pub(crate) fn open_all(file: Option<&Path>) -> Result<Vec<OpenCl>, Failure> {
    let Some(path) = file else { return Ok(vec![OpenCl::load()?]) };
    let numbered = path.to_str().filter(|_| !path.exists()).and_then(|path| path.rsplit_once('#'));
    let (path, wanted) = match numbered.map(|(file, number)| (file, number.parse::<usize>())) {
        Some((file, Ok(number))) => (Path::new(file), Some(number)),
        _ => (path, None),
    };
    let is_piped = path == Path::new("-");
    let name = if is_piped { "standard input".to_owned() } else { path.display().to_string() };
    let bytes = if is_piped { read(io::stdin()) } else { File::open(path).and_then(read) };
    let found = machines_in(&bytes.map_err(|cause| unreadable(&name, cause))?, &name)?;

    let (count, mut machines) = (found.len(), Vec::new());
    for (number, (snapshot, account)) in (1..).zip(found) {
        if wanted.is_some_and(|wanted| wanted != number) {
            continue;
        }
        let cl = OpenCl::from_snapshot(&snapshot);
        let suffix = if count > 1 { format!("#{number}") } else { String::new() };
        let name = Printable(&name);
        if let Some(account) = account {
            complain(format_args!("note: {name}{suffix}: {account}"));
        } else if origin(&cl).is_some_and(|origin| origin.is_partial) {
            complain(format_args!("note: {name}{suffix} is partial: what it lacks is unknown"));
        }
        machines.push(cl);
    }
    match machines.is_empty() {
        true => Err(unreadable(&name, format_args!("its machines are #1 to #{count}"))),
        false => Ok(machines),
    }
}

/// The snapshots, and then the reports, each with how much of it was understood.
fn machines_in(bytes: &[u8], name: &str) -> Result<Vec<(Snapshot, Option<String>)>, Failure> {
    let parse = |json: &[u8]| -> Result<(Snapshot, Option<String>), Failure> {
        let mut parsed = Snapshot::from_json(json);
        if let Err(Error::BadSnapshot { path, .. }) = &mut parsed {
            *path = Some(name.into());
        }
        Ok((parsed?, None))
    };
    let text = decode_text(bytes);
    let is_too_large = bytes.len() > MAX_SNAPSHOT_BYTES;
    let whole = (is_too_large || text.trim_start().starts_with('{')).then(|| parse(bytes));
    let damage = match whole {
        Some(whole) if whole.is_ok() || is_too_large => return Ok(vec![whole?]),
        whole => whole.and_then(Result::err),
    };
    let (snapshots, rest) = posted::snapshots_in(&text);
    if snapshots.len() > MAX_OBJECTS {
        return Err(unreadable(
            name,
            format_args!("it has more snapshots than the limit of {MAX_OBJECTS}"),
        ));
    }
    let mut machines: Vec<(Snapshot, Option<String>)> =
        snapshots.iter().map(|json| parse(json.as_bytes())).collect::<Result<_, _>>()?;
    let reports = report::read(&rest).map_err(|cause| unreadable(name, cause))?;
    machines.extend(reports.into_iter().map(|(snapshot, account)| (snapshot, Some(account))));
    if !machines.is_empty() {
        return Ok(machines);
    }
    // JSON that is no snapshot may be part of the talk around a report, so it only counts now.
    Err(damage.unwrap_or_else(|| {
        let cause = "it is neither a snapshot nor a clinfo report; \
                     send the whole output of `clinfo` or of `opencl-caps snapshot`";
        unreadable(name, cause)
    }))
}

fn unreadable(name: &str, cause: impl Display) -> Failure {
    Failure::BadInput(format!("cannot read {name}: {cause}"))
}

/// Stops one byte over the limit.
fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_SNAPSHOT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
