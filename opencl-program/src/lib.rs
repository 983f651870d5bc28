//! Builds, caches and runs OpenCL programs.
