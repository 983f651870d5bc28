//! Runs a job in a child process, and outlasts whatever happens to it.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::confine;
use super::protocol::{Findings, Job};
use super::report::{Cause, Problem, Step};

const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// For a killed child to go and its pipes to close. One that is stuck in the kernel never goes,
/// and a daemon that a driver started may keep the pipes.
const GRACE: Duration = Duration::from_secs(1);
const KEPT_OUTPUT_BYTES: usize = 2048;

/// The latest from a child's two pipes.
struct Log {
    found: Findings,
    step_began: Instant,
    output: Vec<u8>,
}

fn lock(log: &Mutex<Log>) -> MutexGuard<'_, Log> {
    log.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `limit` is for each step.
pub(super) fn run(job: &Job, limit: Duration) -> Findings {
    supervise(job, limit).unwrap_or_else(|cause: io::Error| {
        let message = format!("The doctor cannot run a child process: {cause}.");
        Findings { accident: Some(Problem::new(Cause::NotTried, message)), ..Findings::default() }
    })
}

fn spawn(job: &Job, findings: PipeWriter, output: PipeWriter) -> io::Result<Child> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["doctor", "--child-job", &serde_json::to_string(job)?]);
    // Drivers print to both output streams. So the child writes its findings to its standard
    // input, which is the one other handle that every system passes on.
    command.stdin(findings).stdout(output.try_clone()?).stderr(output);
    if matches!(job, Job::DescribeLoader) {
        // A loader starts its drivers before it says anything. No library or folder has this name.
        command.env("OCL_ICD_VENDORS", "/dev/null/no-drivers");
        command.env("OPENCL_LAYER_PATH", "/dev/null/no-layers");
        command.env_remove("OCL_ICD_FILENAMES").env_remove("OPENCL_LAYERS");
    }
    // So that `confine` can end it with its descendants.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()
}

/// Returns a pipe that a thread passes to `read`. That holds a share of `log` until it closes.
fn listen(log: &Arc<Mutex<Log>>, read: fn(PipeReader, &Mutex<Log>)) -> io::Result<PipeWriter> {
    let (log, (reader, writer)) = (log.clone(), io::pipe()?);
    thread::Builder::new().spawn(move || read(reader, &log))?;
    Ok(writer)
}

fn read_findings(pipe: PipeReader, log: &Mutex<Log>) {
    let lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
    for found in lines.filter_map(|line: Vec<u8>| serde_json::from_slice(&line).ok()) {
        let mut log = lock(log);
        (log.found, log.step_began) = (found, Instant::now());
    }
}

fn read_output(mut pipe: PipeReader, log: &Mutex<Log>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let output = &mut lock(log).output;
        output.extend(&buffer[..count]);
        output.drain(..output.len().saturating_sub(KEPT_OUTPUT_BYTES));
    }
}

fn supervise(job: &Job, limit: Duration) -> io::Result<Findings> {
    let log = Log { found: Findings::default(), step_began: Instant::now(), output: Vec::new() };
    let log = Arc::new(Mutex::new(log));
    let mut child = spawn(job, listen(&log, read_findings)?, listen(&log, read_output)?)?;
    let status = loop {
        thread::sleep(POLL_INTERVAL);
        match child.try_wait() {
            Ok(None) if lock(&log).step_began.elapsed() < limit => {}
            status => break status,
        }
    };
    confine::end_with_descendants(&mut child);
    let ended = Instant::now();
    while (Arc::strong_count(&log) > 1 || matches!(child.try_wait(), Ok(None)))
        && ended.elapsed() < GRACE
    {
        thread::sleep(POLL_INTERVAL);
    }

    let Log { found, output, .. } = &mut *lock(&log);
    if output.len() == KEPT_OUTPUT_BYTES {
        // What is left of a path would not be known for one, and could name a user.
        output.drain(..output.iter().position(u8::is_ascii_whitespace).unwrap_or(0));
    }
    found.driver.output = String::from_utf8_lossy(output).trim().to_owned();
    let activity = found.step.activity();
    let accident = match status? {
        Some(status) if status.success() && found.step == Step::Exit => {
            return Ok(mem::take(found));
        }
        Some(status) => {
            // Such as `signal 11 (SIGSEGV)`.
            let status = status.to_string().replace(':', "");
            Problem::new(Cause::Crash, format!("It ended the process ({status}) while {activity}."))
        }
        None => {
            Problem::new(Cause::Hang, format!("It gave no answer for {limit:?} while {activity}."))
                .with_remedy("If it is only slow, raise --timeout.")
        }
    };
    found.accident = Some(Problem { step: Some(found.step), ..accident });
    Ok(mem::take(found))
}
