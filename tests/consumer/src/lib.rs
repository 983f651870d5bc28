//! Private extensions, generated from this crate's own specs.

include!(concat!(env!("OUT_DIR"), "/acme.rs"));
