//! Standard output: coloured on a terminal, plain in a pipe, quiet once the reader has left.

use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

use anstream::stream::{AsLockedWrite, RawStream};
use anstyle::{AnsiColor, Style};
use opencl_caps::__private::Printable;
use opencl_caps::sys::LoadError;
use opencl_caps::{Device, Error, OpenCl, Platform};

use crate::failure::Failure;

pub(crate) const HEADING: Style = Style::new().bold();
pub(crate) const LABEL: Style = AnsiColor::Cyan.on_default();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub(crate) const FAINT: Style = Style::new().dimmed();

const WRAP_COLUMN: usize = 80;

pub(crate) struct Screen {
    /// Standard output, where it could be taken from the drivers.
    own: Option<File>,
    pending: String,
    failure: Option<io::Error>,
}

/// Sends what drivers print to standard error, since a banner would spoil the JSON.
#[cfg(unix)]
fn take_standard_output() -> Option<File> {
    let own = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().ok()?;
    // SAFETY: it takes no pointer, and both descriptors stay open.
    unsafe { libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO) };
    Some(own.into())
}

#[cfg(not(unix))]
fn take_standard_output() -> Option<File> {
    None
}

fn write_styled(mut out: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
    // Stripped piece by piece, the text would take a system call for every line.
    match anstream::AutoStream::choice(&out) {
        anstream::ColorChoice::Never => {
            out.write_all(anstream::adapter::strip_str(text).to_string().as_bytes())?
        }
        _ => anstream::AutoStream::auto(&mut out).write_all(text.as_bytes())?,
    }
    out.flush()
}

pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(crate) fn complain(message: impl Display) {
    // There is nowhere left to report a failure to.
    _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn platforms_or_advice(cl: &OpenCl) -> Result<Vec<Platform>, Error> {
    let platforms = cl.platforms()?;
    if platforms.is_empty() {
        // A loader says the same of a broken driver as of none.
        complain(format_args!(
            "No OpenCL driver offers a platform; `opencl-caps doctor` says why.\n\
             If you have none yet: {}",
            LoadError::install_advice()
        ));
    }
    Ok(platforms)
}

/// Words in lines that fit the screen after `indent` columns.
pub(crate) fn wrap<'a>(words: impl Iterator<Item = &'a str>, indent: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if indent + line.len() + 1 + word.len() <= WRAP_COLUMN => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Screen {
    /// Runs a command that says whether its answer is yes, and gives the process's status.
    pub(crate) fn answer(command: impl FnOnce(&mut Self) -> Result<bool, Failure>) -> ExitCode {
        let mut screen =
            Self { own: take_standard_output(), pending: String::new(), failure: None };
        let answer = command(&mut screen);
        screen.flush();
        let unwritten = screen.failure.filter(|cause| cause.kind() != io::ErrorKind::BrokenPipe);
        let unwritten = unwritten.map(|cause| format!("cannot write the output: {cause}"));
        match unwritten.map(Failure::BadInput).map_or(answer, Err) {
            Ok(is_yes) => ExitCode::from(u8::from(!is_yes)),
            Err(failure) => {
                complain(format_args!("error: {failure}"));
                failure.exit_status().into()
            }
        }
    }

    pub(crate) fn line(&mut self, text: impl Display) {
        _ = writeln!(self.pending, "{text}");
    }

    pub(crate) fn indented(&mut self, indent: usize, text: impl Display) {
        self.line(format_args!("{:indent$}{text}", ""));
    }

    /// A label, and beside it one or more lines that start in one column.
    pub(crate) fn row(&mut self, indent: usize, width: usize, label: &str, lines: &[String]) {
        for (index, line) in lines.iter().enumerate() {
            let label = if index == 0 { label } else { "" };
            self.indented(indent, format_args!("{LABEL}{label:width$}{LABEL:#}  {line}"));
        }
    }

    pub(crate) fn problems(&mut self, indent: usize, problems: &[Error]) {
        // A partial snapshot says once that what it lacks is unknown.
        for problem in problems.iter().filter(|one| !matches!(one, Error::NotRecorded { .. })) {
            self.indented(indent, styled(DOUBTFUL, format_args!("warning: {problem}")));
        }
    }

    /// Prints the loader, then a heading and `details` for each platform and device.
    /// Returns whether there is a device.
    pub(crate) fn machine(
        &mut self,
        cl: &OpenCl,
        platform_details: impl Fn(&mut Self, &Platform),
        device_details: impl Fn(&mut Self, &Device),
    ) -> Result<bool, Error> {
        if let Some(path) = cl.library_path() {
            self.row(0, 7, "Library", &[Printable(&path.to_string_lossy()).to_string()]);
        }
        // A broken driver can kill the process from here on.
        self.flush();
        match cl.loader_info() {
            Ok(Some(loader)) => self.row(0, 7, "Loader", &[loader.to_string()]),
            Ok(None) => self.row(0, 7, "Loader", &["does not describe itself".to_owned()]),
            Err(problem) => self.problems(0, &[problem]),
        }
        self.flush();
        let mut has_device = false;
        for (index, platform) in platforms_or_advice(cl)?.iter().enumerate() {
            self.line(format_args!("\n{HEADING}Platform {index}  {platform}{HEADING:#}"));
            self.indented(2, Printable(platform.capabilities().version_text().trim()));
            platform_details(self, platform);
            self.problems(2, platform.capabilities().problems());
            self.flush();
            let devices = platform.devices().map_err(|problem| self.problems(2, &[problem]));
            if devices.as_ref().is_ok_and(Vec::is_empty) {
                self.line("  No devices. `opencl-caps doctor` says what may help.");
            }
            for (position, device) in devices.iter().flatten().enumerate() {
                let heading = styled(HEADING, format_args!("Device {index}:{position}  {device}"));
                self.line(format_args!("\n  {heading}"));
                device_details(self, device);
                self.problems(4, device.capabilities().problems());
                self.flush();
                has_device = true;
            }
        }
        Ok(has_device)
    }

    pub(crate) fn json(&mut self, json: &serde_json::Value) {
        self.json_text(&format!("{json:#}\n"));
    }

    /// Prints JSON in ASCII, which no terminal acts on and no Windows code page alters.
    pub(crate) fn json_text(&mut self, json: &str) {
        for c in json.chars() {
            match c {
                '\n' | ' '..='~' => self.pending.push(c),
                _ => c
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .for_each(|unit| _ = write!(self.pending, "\\u{unit:04x}")),
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        let text = std::mem::take(&mut self.pending);
        if self.failure.is_some() {
            return;
        }
        let written = match &mut self.own {
            Some(file) => write_styled(file, &text),
            None => write_styled(io::stdout(), &text),
        };
        self.failure = written.err();
    }
}
