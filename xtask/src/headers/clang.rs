//! One C file and its compiler options, for both the `clang` command and bindgen to read.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::Output;

use tempfile::TempDir;

use super::api::Api;
use super::syntax;
use crate::generator::{Error, Installation, PointerWidth, Result, run_clang, write_file};

const SHOWN_ERRORS: usize = 5;

/// Shows every version and every experimental extension.
/// Headers from before OpenCL 3.1 fall back to the newest version that they have.
const OPTIONS: [&str; 6] = [
    "-xc",
    "-w",
    "-ffreestanding",
    "-ferror-limit=0",
    "-DCL_TARGET_OPENCL_VERSION=310",
    "-DCL_ENABLE_BETA_EXTENSIONS",
];

/// They add nothing to an ABI, and each suits only the libclang of its own release.
const INTRINSICS: [&str; 5] =
    ["x86intrin.h", "immintrin.h", "emmintrin.h", "xmmintrin.h", "mmintrin.h"];

pub(super) struct Unit {
    scratch: TempDir,
    options: Vec<String>,
    includes: String,
}

impl Unit {
    /// `includes` is the C that the file starts with.
    pub(super) fn new(includes: String, mut options: Vec<String>) -> Result<Self> {
        options.push(format!("-resource-dir={}", Installation::load()?.resources.display()));
        let scratch =
            TempDir::new().map_err(|cause| Error::new(format!("no temporary folder: {cause}")))?;
        for name in INTRINSICS {
            write_file(&scratch.path().join(name), "")?;
        }

        options.extend(["-isystem".to_owned(), path_option(scratch.path())?]);
        options.extend(
            ["-U__SSE__", "-U__SSE2__", "-U__MMX__"].into_iter().chain(OPTIONS).map(str::to_owned),
        );
        Ok(Self { scratch, options, includes })
    }

    fn file(&self, appendix: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("unit.c");
        write_file(&path, &format!("{}\n#line 1 \"appendix\"\n{appendix}", self.includes))?;
        Ok(path)
    }

    fn compile(&self, mode: &[&str], appendix: &str) -> Result<Output> {
        let mut command = Installation::load()?.command();
        command
            .args(&self.options)
            .args(mode)
            .arg("-fno-caret-diagnostics")
            .arg(self.file(appendix)?);
        run_clang(&mut command)
    }

    /// The preprocessor's output, with each `#define` left in its place.
    pub(super) fn preprocess(&self) -> Result<String> {
        let output = self.compile(&["-E", "-dD"], "")?;
        if !output.status.success() {
            return Err(parse_error(&String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// The lines of `appendix`, counted from 0, that do not compile. A fault elsewhere is an error.
    pub(super) fn bad_lines(&self, appendix: &str) -> Result<Vec<usize>> {
        let output = self.compile(&["-fsyntax-only"], appendix)?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let lines: Option<Vec<usize>> = (errors(&messages))
            .map(|line| {
                line.strip_prefix("appendix:")?
                    .split(':')
                    .next()?
                    .parse::<usize>()
                    .ok()
                    .map(|number| number.saturating_sub(1))
            })
            .collect();
        lines
            .filter(|lines| output.status.success() == lines.is_empty())
            .ok_or_else(|| parse_error(&messages))
    }

    /// What bindgen makes of the items that `builder` allows.
    pub(super) fn bindings(&self, builder: bindgen::Builder, appendix: &str) -> Result<Api> {
        let builder = builder
            .header(path_option(&self.file(appendix)?)?)
            .clang_args(&self.options)
            .detect_include_paths(false)
            .parse_callbacks(Box::new(IgnoreMacros))
            .generate_comments(false)
            .prepend_enum_name(false)
            .formatter(bindgen::Formatter::None);
        let code =
            catch_unwind(AssertUnwindSafe(|| builder.generate().map(|code| code.to_string())))
                .map_err(|_| Error::new("bindgen crashed on these headers"))?
                .map_err(|cause| parse_error(&cause.to_string()))?;
        let mut api = Api::default();
        syn::parse_file(&code)
            .map_err(|cause| cause.to_string())
            .and_then(|file| syntax::read(&mut api, &file, PointerWidth::Wide))
            .map_err(|cause| Error::new(format!("in bindgen's output: {cause}")))?;
        api.drop_struct_tags();
        Ok(api)
    }
}

/// bindgen's own reading of macros drops those with casts, so `macros.rs` has clang evaluate them.
#[derive(Debug)]
struct IgnoreMacros;

impl bindgen::callbacks::ParseCallbacks for IgnoreMacros {
    fn will_parse_macro(&self, _: &str) -> bindgen::callbacks::MacroParsingBehavior {
        bindgen::callbacks::MacroParsingBehavior::Ignore
    }
}

/// A path that clang cannot mistake for an option.
pub(super) fn path_option(path: &Path) -> Result<String> {
    let absolute = std::path::absolute(path).map_err(|cause| Error::in_file(path, cause))?;
    let text = absolute.to_str().filter(|text| !text.contains(['"', '\n', '\r']));
    text.map(str::to_owned)
        .ok_or_else(|| Error::in_file(path, "clang cannot include a path like this"))
}

fn errors(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().filter(|line| line.contains("error: "))
}

fn parse_error(messages: &str) -> Error {
    let (in_appendix, in_headers): (Vec<&str>, Vec<&str>) =
        errors(messages).partition(|line| line.starts_with("appendix:"));
    // A header that ends inside a declaration shows its fault only in what follows it.
    let shown = if in_headers.is_empty() { in_appendix } else { in_headers };
    let lines: String = shown.iter().take(SHOWN_ERRORS).map(|line| format!("\n  {line}")).collect();
    Error::new(format!("the header does not parse as C:{lines}"))
}
