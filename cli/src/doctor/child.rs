//! Runs a job in a child process, and outlasts whatever happens to it.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::confine;
use super::protocol::{Event, Job};
use super::report::{Cause, Problem, Step};

const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// For a killed child to go and its pipes to close. One that is stuck in the kernel never goes,
/// and a daemon that a driver started may keep the pipes.
const GRACE: Duration = Duration::from_secs(1);
const KEPT_OUTPUT_BYTES: usize = 2048;

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) events: Vec<Event>,
    /// Why it did not end in the ordinary way.
    pub(super) accident: Option<Problem>,
    pub(super) output: String,
}

enum Message {
    Event(Event),
    Output(Vec<u8>),
}

/// A job that is under way.
pub(super) struct Running(io::Result<JoinHandle<io::Result<Outcome>>>);

/// `limit` is for each step.
pub(super) fn start(job: Job, limit: Duration) -> Running {
    Running(thread::Builder::new().spawn(move || supervise(&job, limit)))
}

impl Running {
    pub(super) fn wait(self) -> Outcome {
        let outcome = self.0.and_then(|thread: JoinHandle<io::Result<Outcome>>| {
            thread.join().unwrap_or_else(|_| Err(io::Error::other("its supervisor failed")))
        });
        outcome.unwrap_or_else(|cause: io::Error| {
            let message = format!("The doctor cannot run a child process: {cause}.");
            Outcome { accident: Some(Problem::new(Cause::NotTried, message)), ..Outcome::default() }
        })
    }
}

fn spawn(job: &Job) -> io::Result<(process::Child, Receiver<Message>)> {
    let ((events, events_writer), (output, output_writer)) = (io::pipe()?, io::pipe()?);
    let (sender, messages) = mpsc::sync_channel(64);
    let output_sender = sender.clone();
    thread::Builder::new().spawn(move || forward_events(events, &sender))?;
    thread::Builder::new().spawn(move || forward_output(output, &output_sender))?;

    let mut command = Command::new(std::env::current_exe()?);
    command.args(["doctor", "--child-job", &job.to_argument()]);
    // Drivers print to both output streams. So the child writes its events to its standard input,
    // which is the one other handle that every system passes on.
    command.stdin(events_writer).stdout(output_writer.try_clone()?).stderr(output_writer);
    if matches!(job, Job::DescribeLoader) {
        // A loader starts its drivers before it says anything. No library or folder has this name.
        command.env("OCL_ICD_VENDORS", "/dev/null/no-drivers");
        command.env("OPENCL_LAYER_PATH", "/dev/null/no-layers");
        command.env_remove("OCL_ICD_FILENAMES").env_remove("OPENCL_LAYERS");
    }
    Ok((confine::spawn(&mut command)?, messages))
}

fn forward_events(pipe: PipeReader, sender: &SyncSender<Message>) {
    let lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
    let mut events = lines.filter_map(|line: Vec<u8>| serde_json::from_slice(&line).ok());
    // It fails once nobody is listening.
    _ = events.try_for_each(|event: Event| sender.send(Message::Event(event)).map_err(drop));
}

fn forward_output(mut pipe: PipeReader, sender: &SyncSender<Message>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = pipe.read(&mut buffer)
        && sender.send(Message::Output(buffer[..count].to_vec())).is_ok()
    {}
}

struct Log {
    events: Vec<Event>,
    output: Vec<u8>,
    step: Step,
    step_began: Instant,
}

impl Log {
    /// Waits a moment for one message. Returns whether more can come.
    fn receive(&mut self, messages: &Receiver<Message>) -> bool {
        match messages.recv_timeout(POLL_INTERVAL) {
            Ok(Message::Event(Event::Begins(step))) => {
                (self.step, self.step_began) = (step, Instant::now());
            }
            Ok(Message::Event(Event::Failed(problem))) => {
                self.events.push(Event::Failed(Problem { step: Some(self.step), ..problem }));
            }
            Ok(Message::Event(event)) => self.events.push(event),
            Ok(Message::Output(bytes)) => {
                self.output.extend(bytes);
                self.output.drain(..self.output.len().saturating_sub(KEPT_OUTPUT_BYTES));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(POLL_INTERVAL);
                return false;
            }
        }
        true
    }
}

fn supervise(job: &Job, limit: Duration) -> io::Result<Outcome> {
    let (mut child, messages) = spawn(job)?;
    let mut log = Log {
        events: Vec::new(),
        output: Vec::new(),
        step: Step::Load,
        step_began: Instant::now(),
    };
    let status = loop {
        log.receive(&messages);
        match child.try_wait() {
            Ok(None) if log.step_began.elapsed() < limit => {}
            status => break status,
        }
    };
    confine::end_with_descendants(&mut child);
    let ended = Instant::now();
    while (log.receive(&messages) || matches!(child.try_wait(), Ok(None)))
        && ended.elapsed() < GRACE
    {}

    if log.output.len() == KEPT_OUTPUT_BYTES {
        // What is left of a path would not be known for one, and could name a user.
        log.output.drain(..log.output.iter().position(u8::is_ascii_whitespace).unwrap_or(0));
    }
    let activity = log.step.activity();
    let accident = match status? {
        Some(status) if status.success() && log.step == Step::Exit => None,
        Some(status) => Some(Problem::new(
            Cause::Crash,
            format!("It ended the process ({}) while {activity}.", describe(status)),
        )),
        None => Some(
            Problem::new(Cause::Hang, format!("It gave no answer for {limit:?} while {activity}."))
                .with_remedy("If it is only slow, raise --timeout."),
        ),
    };
    Ok(Outcome {
        events: log.events,
        accident: accident.map(|problem: Problem| Problem { step: Some(log.step), ..problem }),
        output: String::from_utf8_lossy(&log.output).trim().to_owned(),
    })
}

/// Such as `signal 11 (SIGSEGV)`.
fn describe(status: ExitStatus) -> String {
    status.to_string().replace(':', "")
}
