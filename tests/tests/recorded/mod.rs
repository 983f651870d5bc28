//! The library on recorded machines, which needs no OpenCL.

mod features;
mod properties;
mod requirements;
mod selection;
mod snapshots;
