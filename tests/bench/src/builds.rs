//! CPU seconds for a clean debug build of a small program, and of `cargo xtask`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::measure::{Cost, at_most, cost, figure, take_turns, typical};

/// Label, dependency line and the body of `main`.
const PROGRAMS: [(&str, &str, &str); 6] = [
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
    (
        "opencl-program",
        "opencl-program = { path = 'ROOT/opencl-program' }",
        "let device = opencl_program::caps::OpenCl::load().unwrap().select(&Default::default());
        let context = opencl_program::Context::new(&[device.unwrap()]).unwrap();
        println!(\"{:?}\", opencl_program::Program::builder(&context).file(\"a.cl\").build())",
    ),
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

/// As in a fresh clone, but with `--check`, so that it changes nothing.
fn first_regenerate(root: &Path, build_folder: &Path) -> Result<Cost> {
    let mut xtask = Command::new("cargo");
    xtask.args(["xtask", "regenerate", "--check"]).current_dir(root);
    let cost = cost(xtask.env("CARGO_TARGET_DIR", build_folder))?;
    fs::remove_dir_all(build_folder)?;
    Ok(cost)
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
    let xtask_folder = folder.path().join("xtask");
    let seconds: [f64; 7] = take_turns(5, |index| {
        if index == PROGRAMS.len() {
            return first_regenerate(root, &xtask_folder);
        }
        cost(&mut cargo(&project(index), &["clean"]))?;
        cost(&mut cargo(&project(index), &["build", "--offline"]))
    })?
    .map(|costs| typical(costs).cpu_seconds);
    for (((label, ..), crates), seconds) in PROGRAMS.iter().zip(&crate_counts).zip(seconds) {
        figure(&format!("{label}, {crates} crates"), seconds, "CPU s");
    }
    figure("the first `cargo xtask regenerate`", seconds[6], "CPU s");
    at_most("opencl-caps / opencl3", seconds[0] / seconds[1], 0.40);
    at_most("crates", crate_counts[0] as f64, 5.0);
    at_most("opencl-caps-sys / opencl-sys", seconds[3] / seconds[4], 1.0);
    at_most("opencl-program / ocl", seconds[5] / seconds[2], 1.1);
    at_most("the first regenerate / ocl", seconds[6] / seconds[2], 2.5);
    Ok(())
}
