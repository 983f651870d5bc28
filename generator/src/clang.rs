//! Finds libclang, and the headers and the `clang` command of the same release.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Arc, OnceLock};

use crate::error::{Error, Result};

const INSTALL: &str = "on Debian or Ubuntu, install `clang` and `libclang-dev`; elsewhere, LLVM";
/// Earlier ones know too little of OpenCL C 3.0.
const OLDEST_RELEASE: u32 = 14;

pub struct Installation {
    library: Arc<clang_sys::SharedLibrary>,
    command: PathBuf,
    /// The folder of clang's own files, which libclang may not find by itself.
    pub resources: PathBuf,
}

impl Installation {
    /// Makes libclang's functions callable on this thread; without that they panic.
    pub fn load() -> Result<&'static Self> {
        static FOUND: OnceLock<Result<Installation>> = OnceLock::new();
        let found = FOUND.get_or_init(Self::find).as_ref().map_err(Error::new)?;
        clang_sys::set_library(Some(Arc::clone(&found.library)));
        Ok(found)
    }

    pub fn command(&self) -> Command {
        Command::new(&self.command)
    }

    pub fn headers(&self) -> PathBuf {
        self.resources.join("include")
    }

    fn find() -> Result<Self> {
        let library = clang_sys::load_manually().map(Arc::new).map_err(|cause| {
            Error::new(format!("cannot load libclang; {INSTALL}, or set LIBCLANG_PATH\n  {cause}"))
        })?;
        clang_sys::set_library(Some(Arc::clone(&library)));
        let (version, path) = (clang::get_version(), library.path().to_owned());
        let release = version.split("version ").nth(1).and_then(release_in).unwrap_or(0);
        if release < OLDEST_RELEASE {
            let advice = format!("install release {OLDEST_RELEASE} or later");
            return Err(Error::new(format!("{} is too old ({version}): {advice}", path.display())));
        }
        let named = std::env::var_os("CLANG_PATH").map(PathBuf::from);
        let commands =
            named.map_or(vec![format!("clang-{release}").into(), "clang".into()], |one| vec![one]);
        let ask = |command: PathBuf| -> Result<(PathBuf, PathBuf)> {
            let answer = run_clang(Command::new(&command).arg("-print-resource-dir"))?.stdout;
            Ok((command, String::from_utf8_lossy(&answer).trim().into()))
        };
        let none = Err(Error::new(INSTALL));
        let (command, own) =
            commands.into_iter().fold(none, |found, next| found.or_else(|_| ask(next)))?;

        // Headers of another release declare built-ins that this one then finds twice, or not at all.
        let beside = [path.with_file_name("clang"), path.with_file_name("../lib/clang")];
        let folders =
            beside.into_iter().chain([format!("/usr/lib/llvm-{release}/lib/clang").into()]);
        let others = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let fits = |folder: &PathBuf| -> bool {
            folder.file_name().and_then(|name| release_in(name.to_str()?)) == Some(release)
                && folder.join("include/opencl-c-base.h").is_file()
        };
        match [own.clone()].into_iter().chain(others).find(fits) {
            Some(resources) => Ok(Self { library, command, resources }),
            None => Err(mismatch(&path, release, &own)),
        }
    }
}

fn release_in(version: &str) -> Option<u32> {
    version.split('.').next()?.parse().ok()
}

fn mismatch(library: &Path, release: u32, resources: &Path) -> Error {
    let (library, resources) = (library.display(), resources.display());
    Error::new(format!(
        "{library} is of release {release}, but the only headers are in {resources}; \
         install `clang-{release}`, or set LIBCLANG_PATH to the libclang of those headers"
    ))
}

pub fn run_clang(command: &mut Command) -> Result<Output> {
    command.stdin(Stdio::null()).output().map_err(|cause| {
        let clang = command.get_program().display();
        Error::new(format!("cannot run `{clang}`: {cause}; {INSTALL}, or set CLANG_PATH"))
    })
}
