//! A request as clang is given it: one text that brings in the sources, and options.

use std::path::Path;

use super::dialect::Version;
use super::request::{Input, Kernels};
use super::{define, sources};
use crate::error::{Error, Result};

/// What messages call the lines that include the files.
pub(super) const OWN_LINES: &str = "<end of the sources>";

/// Options that change what the front end does.
const FOR_CLANG: [&str; 3] =
    ["-cl-fast-relaxed-math", "-cl-finite-math-only", "-cl-single-precision-constant"];

pub(super) struct Invocation {
    pub(super) text: String,
    /// Defines and include folders.
    pub(super) preprocessor_options: Vec<String>,
    /// The caller's other options, but for the version of OpenCL C.
    pub(super) switches: Vec<String>,
    pub(super) language: Option<Version>,
}

impl Invocation {
    pub(super) fn of(request: &Kernels) -> Result<Self> {
        if request.inputs.is_empty() {
            return Err(Error::new("no sources: name a file with `Kernels::file`"));
        }
        let mut options = Vec::new();
        for (name, value) in &request.defines {
            options.push(define::as_option(name, value)?);
        }
        for folder in &request.include_dirs {
            folder.read_dir().map_err(|cause| Error::in_file(folder, cause))?;
            // As a word of its own, `@name` would be a file of options.
            options.push(format!("-I{}", path_text(folder)?));
        }
        let (mut switches, mut language) = (Vec::new(), request.language_version);
        let mut words = request.options.iter().flat_map(|text| words(text));
        while let Some(word) = words.next() {
            match word.get(..2) {
                Some("-D" | "-U" | "-I") if word.len() > 2 => options.push(word),
                Some("-D" | "-U" | "-I") => {
                    let lacking = || Error::new(format!("the option `{word}` lacks its value"));
                    let value =
                        words.next().filter(|value| !value.is_empty()).ok_or_else(lacking)?;
                    options.push(word + &value);
                }
                _ => match version_in(&word) {
                    Some(version) => language = Some(version),
                    None => switches.push(word),
                },
            }
        }
        Ok(Self { text: text_of(request)?, preprocessor_options: options, switches, language })
    }

    pub(super) fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|one| one == switch)
    }

    pub(super) fn front_end_options(&self) -> impl Iterator<Item = String> {
        FOR_CLANG.into_iter().filter(|one| self.has(one)).map(str::to_owned)
    }
}

/// Split at the spaces that are not inside quotes, and without the quotes.
fn words(text: &str) -> impl Iterator<Item = String> {
    let mut is_quoted = false;
    let splits = move |c: char| -> bool {
        is_quoted ^= c == '"';
        c.is_ascii_whitespace() && !is_quoted
    };
    text.split(splits).filter(|word| !word.is_empty()).map(|word| word.replace('"', ""))
}

fn version_in(option: &str) -> Option<Version> {
    let (major, minor) = option.strip_prefix("-cl-std=CL")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn text_of(request: &Kernels) -> Result<String> {
    let named = |name: &str, text: &str| -> Result<String> {
        if text.contains('\0') {
            return Err(Error::in_file(Path::new(name), "it has NUL bytes"));
        }
        let name = name.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        // The empty line ends a last line that has a backslash.
        Ok(format!("#line 1 \"{name}\"\n{}\n\n", text.trim_start_matches('\u{FEFF}')))
    };
    let mut whole = named("<header>", &request.headers.join("\n"))?;
    for input in &request.inputs {
        whole += &match input {
            Input::Text { name, text } => named(name, text)?,
            Input::File(path) => {
                sources::read(path)?;
                named(OWN_LINES, &format!("#include \"{}\"", path_text(path)?))?
            }
        };
    }
    Ok(whole + &named(OWN_LINES, "")?)
}

fn path_text(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|text| !text.contains(['"', '\n', '\r']));
    text.map(str::to_owned).ok_or_else(|| Error::in_file(path, "clang cannot use a path like this"))
}
