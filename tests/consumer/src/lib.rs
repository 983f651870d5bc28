//! The private extension `cl_acme_turbo`, generated from this crate's own spec.

include!(concat!(env!("OUT_DIR"), "/acme.rs"));
