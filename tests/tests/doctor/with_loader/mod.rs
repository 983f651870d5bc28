//! A folder of `.icd` files and of libraries that are built for the test.

mod loading;
mod registering;
mod running;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use opencl_caps_tests::{caps, run};
use serde_json::Value;
use tempfile::TempDir;

const DRIVER: &str = include_str!("driver.c");

pub(crate) struct Machine(TempDir);

impl Machine {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a driver that works, registered last.
    pub(crate) fn with_good_driver() -> Self {
        let machine = Self::new();
        machine.register("zz-good", &machine.compile("good", DRIVER, &["-DPLATFORM=\"Good\""]));
        machine
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn compile(&self, name: &str, source: &str, options: &[&str]) -> PathBuf {
        let library = self.path(&format!("lib{name}.so"));
        let mut cc = Command::new("cc");
        cc.current_dir(self.0.path()).args(cfg!(target_arch = "x86").then_some("-m32"));
        cc.args(["-shared", "-fPIC", "-o"]).arg(&library).arg(self.write("source.c", source));
        let ran = run(cc.args(options));
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        library
    }

    fn register(&self, name: &str, library: &Path) {
        self.write(&format!("{name}.icd"), format!("{}\n", library.display()));
    }

    /// Registers a driver that runs the C statement `fault` at a place of `driver.c`.
    pub(crate) fn add_faulty(&self, place: &str, fault: &str) {
        let options = [format!("-DAT={place}"), format!("-DFAULT={fault}")];
        self.register("faulty", &self.compile("faulty", DRIVER, &[&options[0], &options[1]]));
    }

    /// A layer under which `clBuildProgram` fails.
    pub(crate) fn breaking_layer(&self) -> PathBuf {
        let source = "
            static int refuse(void) { return -11; }
            static void *table[31] = {[30] = refuse};
            int clGetLayerInfo(int query, long room, int *out) { *out = 100; return 0; }
            int clInitLayer(int room, void *next, int *count, void ***out) {
                *count = 31; *out = table; return 0;
            }";
        self.compile("layer", source, &[])
    }

    fn caps(&self, arguments: &[&str]) -> Command {
        let mut command = caps(arguments);
        command.env_remove("OPENCL_DYLIB_PATH").env_remove("OCL_ICD_FILENAMES");
        command.env_remove("OCL_ICD_ASSUME_ICD_EXTENSION").env_remove("OPENCL_LAYERS");
        command.env("OCL_ICD_VENDORS", self.0.path()).env("HELPERS", self.path("helpers"));
        command
    }

    pub(crate) fn doctor(&self) -> Command {
        self.caps(&["doctor", "--json", "--keep-identifiers"])
    }
}

/// The report, whose `ok` has to agree with the status.
pub(crate) fn report(doctor: &mut Command) -> Value {
    let ran = run(doctor);
    let report = ran.json();
    assert_eq!((ran.status, ran.err.as_str()), (Some(i32::from(report["ok"] != true)), ""));
    report
}
