//! `snapshot`: the machine as a file.

use opencl_caps::OpenCl;

use crate::failure::Failure;
use crate::screen::{Screen, platforms_or_advice};

#[derive(clap::Args)]
pub(crate) struct Request {}

pub(crate) fn run(_: &Request, cl: &OpenCl, screen: &mut Screen) -> Result<bool, Failure> {
    let snapshot = cl.snapshot();
    screen.json_text(&snapshot.to_json());
    // An empty machine is a good snapshot, and the advice may spare its owner a report.
    _ = platforms_or_advice(&OpenCl::from_snapshot(&snapshot));
    Ok(true)
}
