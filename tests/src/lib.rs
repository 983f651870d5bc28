//! What the tests share. Paths are found at run time, so test binaries work on another machine.

mod narrow;
pub mod replay;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use opencl_caps::{Device, OpenCl, Requirement, Snapshot};

/// Compiles the Rust in the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/devices.md")]
#[doc = include_str!("../../docs/requirements.md")]
#[doc = include_str!("../../docs/running.md")]
#[doc = include_str!("../../docs/memory.md")]
#[doc = include_str!("../../docs/porting.md")]
#[doc = include_str!("../../docs/checked.md")]
struct Manual;

/// The repository's root: the nearest folder above the working one that has `specs/`.
pub fn repository() -> PathBuf {
    let here = std::env::current_dir().expect("a working directory");
    let root = here.ancestors().find(|folder| folder.join("specs/khronos").is_dir());
    root.expect("tests run inside the repository").to_owned()
}

/// A file that Cargo built beside the running test, by its path under `target/debug`.
pub fn built(relative: &str) -> PathBuf {
    let test = std::env::current_exe().expect("the test's own path");
    test.parent().and_then(Path::parent).expect("a test lies in target/*/deps").join(relative)
}

/// One of this package's binaries.
pub fn command(name: &str) -> Command {
    Command::new(built(&format!("{name}{}", std::env::consts::EXE_SUFFIX)))
}

/// The device under test. `cargo xtask test` installs one driver at a time.
pub fn device() -> Device {
    OpenCl::load().and_then(|cl| cl.select(&Requirement::default())).expect("a device to test")
}

/// Whether this is a Windows program that Wine runs.
pub fn is_under_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEPREFIX").is_some()
}

/// The path of a shipped snapshot, such as `pocl-3.1`.
pub fn snapshot_path(name: &str) -> PathBuf {
    repository().join(format!("tests/snapshots/{name}.json"))
}

/// The first device of a machine.
pub fn first_device(cl: &OpenCl) -> Device {
    cl.platforms().expect("platforms")[0].devices().expect("devices").remove(0)
}

/// The first device of a shipped snapshot.
pub fn recorded(name: &str) -> Device {
    first_device(&OpenCl::from_snapshot(&Snapshot::read(snapshot_path(name)).expect("a snapshot")))
}

/// The `opencl-caps` command, unaffected by the caller's choice of device and colours.
pub fn caps(arguments: &[&str]) -> Command {
    let mut caps = command("test-opencl-caps");
    caps.args(arguments)
        .env_remove("OPENCL_DEVICE")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    caps
}

/// A value for `LD_LIBRARY_PATH` that has these folders before the present ones.
pub fn library_path_with(folders: &[PathBuf]) -> std::ffi::OsString {
    let present = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let all = folders.iter().cloned().chain(std::env::split_paths(&present));
    std::env::join_paths(all).expect("folders without a separator")
}

/// How a process ended.
#[derive(Debug)]
pub struct Ran {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl Ran {
    /// Its standard output as JSON.
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|cause| panic!("{cause} in {self:?}"))
    }
}

/// Runs a command to its end.
pub fn run(command: &mut Command) -> Ran {
    let Output { status, stdout, stderr } =
        command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { status: status.code(), out, err }
}

/// Asserts that the text of `$whole` contains each part.
#[macro_export]
macro_rules! assert_contains {
    ($whole:expr, $($part:expr),+ $(,)?) => {{
        let whole = $whole.to_string();
        $(assert!(whole.contains(&$part.to_string()), "no {:?} in:\n{whole}", $part.to_string());)+
    }};
}
