//! Private extensions, generated from this crate's own specs.

include!(concat!(env!("OUT_DIR"), "/acme.rs"));

/// What today's generator makes of a spec that was written for release 0.1.
pub mod release_0_1 {
    include!(concat!(env!("OUT_DIR"), "/0.1.rs"));
}

/// The same for release 0.1.1.
pub mod release_0_1_1 {
    include!(concat!(env!("OUT_DIR"), "/0.1.1.rs"));
}
