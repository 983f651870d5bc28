//! Finds libclang and the `clang` command.

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::{Arc, OnceLock};

use crate::error::{Error, Result};

const INSTALL: &str = "on Debian or Ubuntu, install `clang` and `libclang-dev`; elsewhere, LLVM";

/// Makes libclang's functions callable on this thread; without it they panic. Returns the folder
/// of clang's own files, which libclang may not find where several releases are installed.
pub fn load_library() -> Result<String> {
    static LIBRARY: OnceLock<Result<Arc<clang_sys::SharedLibrary>, String>> = OnceLock::new();
    let library = LIBRARY.get_or_init(|| clang_sys::load_manually().map(Arc::new)).as_ref();
    let library = library.map_err(|cause| {
        Error::new(format!("cannot load libclang; {INSTALL}, or set LIBCLANG_PATH\n  {cause}"))
    })?;
    clang_sys::set_library(Some(Arc::clone(library)));
    let resources = run_clang(clang_command().arg("-print-resource-dir"))?.stdout;
    Ok(String::from_utf8_lossy(&resources).trim().to_owned())
}

pub fn clang_command() -> Command {
    Command::new(std::env::var_os("CLANG_PATH").map_or("clang".into(), PathBuf::from))
}

pub fn run_clang(command: &mut Command) -> Result<Output> {
    command.stdin(Stdio::null()).output().map_err(|cause| {
        let clang = command.get_program().display();
        Error::new(format!("cannot run `{clang}`: {cause}; {INSTALL}, or set CLANG_PATH"))
    })
}
