use std::fmt;
use std::path::{Path, PathBuf};

#[doc(hidden)]
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why generation stopped: the cause and, for a bad spec or source, its file and line.
pub struct Error {
    cause: String,
    file: Option<PathBuf>,
    line: Option<usize>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), file: None, line: None }
    }

    #[doc(hidden)]
    pub fn in_file(file: &Path, cause: impl fmt::Display) -> Self {
        Self { file: Some(file.to_owned()), ..Self::new(cause) }
    }

    #[doc(hidden)]
    pub fn at_line(file: &Path, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::in_file(file, cause) }
    }

    /// The file at fault, if one is.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}: {}", file.display(), self.cause),
            (Some(file), None) => format!("{}: {}", file.display(), self.cause),
            (None, _) => self.cause.clone(),
        };
        // Messages quote their input, which must not steer a terminal.
        message.chars().try_for_each(|c| match c {
            c if c.is_control() && c != '\n' => write!(f, "{}", c.escape_default()),
            c => write!(f, "{c}"),
        })
    }
}

// A build script that returns this error shows it through `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
