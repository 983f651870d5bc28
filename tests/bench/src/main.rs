//! One benchmark a run, on whichever driver the environment installs. `cargo xtask bench` runs all.

mod allocations;
mod builds;
mod cache;
mod calls;
mod command;
mod frames;
mod launches;
mod measure;
mod regenerate;
mod transfers;
mod waiting;

use std::path::Path;

use anyhow::{Result, bail};
use opencl_caps::{OpenCl, Requirement};
use opencl_program::{Context, Queue};

fn queue(title: &str) -> Result<Queue> {
    let device = OpenCl::load()?.select(&Requirement::default())?;
    println!("{title} on {device}, {}", device.platform().capabilities().version_text());
    Ok(Queue::new(&Context::new(std::slice::from_ref(&device))?, &device)?)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["calls"] => calls::run(),
        ["launches"] => launches::run(&queue("Launches")?),
        ["transfers"] => transfers::run(&queue("Transfers")?),
        ["waiting"] => waiting::run(&queue("Waiting")?),
        ["frames"] => frames::run(&queue("Frames")?),
        ["cache", python] => cache::run(Path::new(python)),
        ["cache-sample", how, folder] => cache::sample(how, Path::new(folder)),
        ["builds", root] => builds::run(Path::new(root)),
        ["command", opencl_caps] => command::run(Path::new(opencl_caps)),
        ["regenerate", root, xtask] => regenerate::run(Path::new(root), Path::new(xtask)),
        _ => bail!(
            "usage: calls | launches | transfers | frames | waiting | cache PYTHON | builds ROOT | command OPENCL-CAPS | regenerate ROOT XTASK"
        ),
    }
}
