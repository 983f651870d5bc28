//! Runs clang's preprocessor as a process of its own, which can be stopped. A few lines of macros or
//! includes can otherwise take all memory and time.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::dialect::Predefined;
use super::finding::Place;
use super::invocation::Invocation;
use crate::clang::Installation;
use crate::error::{Error, Result};

const MAX_BYTES: usize = 32 << 20;
const MAX_INCLUDES: usize = 100_000;
const MAX_TIME: Duration = Duration::from_secs(10);

pub(super) struct Preprocessed {
    /// With line markers, and with none of clang's own header.
    pub(super) text: String,
    pub(super) files: BTreeSet<PathBuf>,
    pub(super) errors: Vec<(Option<Place>, String)>,
}

pub(super) fn run(
    clang: &Installation,
    program: &Invocation,
    predefined: &Predefined,
) -> Result<Preprocessed> {
    let mut command = clang.command();
    command.args(["-xcl", "--target=spir64", "-E", "-H", "-w", "-nostdinc", "-cl-no-stdinc"]);
    command.args(["-fno-caret-diagnostics", "-fno-show-column", "-fno-color-diagnostics"]);
    if predefined.has_everything {
        command.arg("-isystem").arg(clang.headers());
    }
    command.args(predefined.clang_options()).args(program.front_end_options());
    command.arg("-imacros").arg(clang.headers().join("opencl-c-base.h"));
    command.args(&program.preprocessor_options).arg("-");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let failed = |cause: io::Error| Error::new(format!("cannot run clang's preprocessor: {cause}"));
    let mut child = command.spawn().map_err(failed)?;
    let (input, output, messages) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (mut text, mut lines) = (Vec::new(), Vec::new());
    let excess = thread::scope(|scope| {
        // A reader that finds no excess just drops its sender.
        let (too_long, excess) = mpsc::channel::<String>();
        let (too_many, text, lines) = (too_long.clone(), &mut text, &mut lines);
        scope.spawn(|| input.map(|mut input| input.write_all(program.text.as_bytes())));
        scope.spawn(move || {
            _ = output.map(|output| output.take(MAX_BYTES as u64 + 1).read_to_end(text));
            if text.len() > MAX_BYTES {
                _ = too_long.send(format!("expand past the limit of {} MiB", MAX_BYTES >> 20));
            }
        });
        scope.spawn(move || {
            let all = messages.into_iter().flat_map(|all| BufReader::new(all).split(b'\n'));
            lines.extend(all.map_while(io::Result::ok).take(MAX_INCLUDES + 1));
            if lines.len() > MAX_INCLUDES {
                _ = too_many.send(format!("include files past the limit of {MAX_INCLUDES} times"));
            }
        });
        let excess = match excess.recv_timeout(MAX_TIME) {
            Ok(excess) => excess,
            Err(RecvTimeoutError::Disconnected) => return None,
            Err(RecvTimeoutError::Timeout) => {
                format!("keep the preprocessor busy past the limit of {MAX_TIME:?}")
            }
        };
        _ = child.kill();
        Some(excess)
    });
    let status = child.wait().map_err(failed)?;
    if let Some(excess) = excess {
        return Err(Error::new(format!("the sources {excess}")));
    }
    let lines = Vec::from_iter(lines.iter().map(|line| String::from_utf8_lossy(line)));
    let errors = Vec::from_iter(lines.iter().filter_map(|line| error_in(line)));
    if !status.success() && errors.is_empty() {
        return Err(Error::new(format!("clang's preprocessor ended with {status}")));
    }
    let files = lines.iter().filter_map(|line| included_in(line));
    let files = files.filter(|file| !file.starts_with(clang.headers())).collect();
    Ok(Preprocessed { text: String::from_utf8_lossy(&text).into_owned(), files, errors })
}

/// `-H` writes a dot for each level, and then the path as the inside of a C string.
fn included_in(line: &str) -> Option<PathBuf> {
    let path = line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')?;
    Some(path.trim_end_matches('\r').replace("\\\\", "\\").replace("\\\"", "\"").into())
}

fn error_in(line: &str) -> Option<(Option<Place>, String)> {
    let (before, message) = line.split_once("error: ").filter(|_| included_in(line).is_none())?;
    let place = before.trim_end_matches("fatal ").trim_end_matches(": ").rsplit_once(':');
    let place = place.and_then(|(file, line)| Place::new(file, line.parse().ok()?));
    Some((place, message.trim_end().to_owned()))
}
