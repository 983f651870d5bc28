//! The tests as 32-bit x86 programs, with Debian's 32-bit loader, Oclgrind and clinfo.

use std::path::Path;
use std::{env, fs};

use anyhow::Result;

use crate::drivers::OCLGRIND;
use crate::runner::{Launch, Runner};
use crate::setup::Setup;

pub(super) fn run(root: &Path, setup: &Setup) -> Result<String> {
    setup.provide(&["gcc-multilib"], &[])?;
    let i386 = setup.unpack_i386(&["ocl-icd-libopencl1", "oclgrind", "clinfo"])?;
    let vendors = i386.join("vendors");
    fs::create_dir_all(&vendors)?;
    let driver = i386.join("usr/lib/oclgrind/liboclgrind-rt-icd.so");
    fs::write(vendors.join("driver.icd"), format!("{}\n", driver.display()))?;

    let libraries = ["lib", "usr/lib"].map(|folder| i386.join(folder).join("i386-linux-gnu"));
    let path = env::var_os("PATH").unwrap_or_default();
    let programs = [i386.join("usr/bin")].into_iter().chain(env::split_paths(&path));
    let launch = Launch::with(vec![
        ("LIBRARY_PATH", env::join_paths(&libraries)?),
        ("LD_LIBRARY_PATH", env::join_paths(&libraries)?),
        ("PATH", env::join_paths(programs)?),
    ]);

    let binaries = super::build(root, "i686-unknown-linux-gnu", &launch)?;
    let mut runner = Runner::new(&binaries);
    runner.plain("32-bit x86 without OpenCL", &launch.and(super::without_opencl()));
    runner.ignored("32-bit x86 with_loader", &["with_loader"], &launch);
    runner.ignored(
        "32-bit x86 on oclgrind",
        &[OCLGRIND.groups, &[OCLGRIND.name]].concat(),
        &launch.and(OCLGRIND.environment_with(setup, vendors)),
    );
    super::finish(runner)
}
