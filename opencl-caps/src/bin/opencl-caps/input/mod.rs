//! The machine that a command looks at.

use std::path::Path;

use opencl_caps::{OpenCl, Snapshot};

use crate::failure::Failure;

/// The one in a file, or else this one.
pub(crate) fn open(file: Option<&Path>) -> Result<OpenCl, Failure> {
    match file {
        Some(path) => Ok(OpenCl::from_snapshot(&Snapshot::read(path)?)),
        None => Ok(OpenCl::load()?),
    }
}
