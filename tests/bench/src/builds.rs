//! CPU seconds for a clean debug build of a program that lists devices.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::measure::{at_most, cost, figure, take_turns, typical};

/// Label, dependency line and the body of `main`.
const PROGRAMS: [(&str, &str, &str); 5] = [
    (
        "opencl-caps",
        "opencl-caps = { path = 'ROOT/opencl-caps' }",
        "for platform in opencl_caps::OpenCl::load().unwrap().platforms().unwrap() {
            for device in platform.devices().unwrap() { println!(\"{}\", device.capabilities()) } }",
    ),
    (
        "opencl3",
        "opencl3 = '0.12'",
        "for id in opencl3::device::get_all_devices(!0).unwrap() {
            println!(\"{}\", opencl3::device::Device::new(id).extensions().unwrap()) }",
    ),
    (
        "ocl",
        "ocl = '0.19'",
        "for platform in ocl::Platform::list() {
            for device in ocl::Device::list_all(platform).unwrap() { println!(\"{device}\") } }",
    ),
    (
        "opencl-caps-sys",
        "opencl-caps-sys = { path = 'ROOT/opencl-sys' }",
        "println!(\"{:?}\", opencl_caps_sys::Library::load().unwrap().functions().clFinish())",
    ),
    ("opencl-sys of crates.io", "opencl-sys = '0.6'", "println!(\"{}\", opencl_sys::CL_SUCCESS)"),
];

fn cargo(project: &Path, arguments: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .args(arguments)
        .arg("--quiet")
        .current_dir(project)
        .env("CARGO_TARGET_DIR", project.join("target"));
    // Cargo builds a path dependency incrementally, and one from a registry not.
    cargo.env("CARGO_INCREMENTAL", "0");
    cargo
}

pub(crate) fn run(root: &Path) -> Result<()> {
    println!("Clean debug build of a small program");
    let folder = tempfile::tempdir()?;
    let project = |index: usize| -> std::path::PathBuf { folder.path().join(index.to_string()) };
    let mut crate_counts = Vec::new();
    for (index, (_, dependency, body)) in PROGRAMS.iter().enumerate() {
        fs::create_dir_all(project(index).join("src"))?;
        let dependency = dependency.replace("ROOT", &root.to_string_lossy());
        let manifest =
            format!("[package]\nname = 'user'\nedition = '2024'\n[dependencies]\n{dependency}\n");
        fs::write(project(index).join("Cargo.toml"), manifest)?;
        fs::write(project(index).join("src/main.rs"), format!("fn main() {{ {body} }}"))?;
        cost(&mut cargo(&project(index), &["fetch"]))?;
        let tree =
            cargo(&project(index), &["tree", "--prefix=none", "--no-dedupe", "--edges=no-dev"])
                .output()?
                .stdout;
        crate_counts.push(
            String::from_utf8(tree)?
                .lines()
                .skip(1)
                .collect::<std::collections::BTreeSet<&str>>()
                .len(),
        );
    }
    let seconds: [f64; 5] = take_turns(3, |index| {
        cost(&mut cargo(&project(index), &["clean"]))?;
        cost(&mut cargo(&project(index), &["build", "--offline"]))
    })?
    .map(|costs| typical(costs).cpu_seconds);
    for (((label, ..), crates), seconds) in PROGRAMS.iter().zip(&crate_counts).zip(seconds) {
        figure(&format!("{label}, {crates} crates"), seconds, "CPU s");
    }
    at_most("opencl-caps / opencl3", seconds[0] / seconds[1], 0.40);
    at_most("crates", crate_counts[0] as f64, 5.0);
    at_most("opencl-caps-sys / opencl-sys", seconds[3] / seconds[4], 1.0);
    Ok(())
}
