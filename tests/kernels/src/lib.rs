//! Generated kernel bindings, and the calls of them that must not compile.

#[cfg(doctest)]
#[doc = include_str!("wrong_calls.md")]
struct WrongCalls;

macro_rules! generated {
    ($($name:ident),+) => {$(
        #[doc = concat!("What the build script wrote to `", stringify!($name), ".rs`.")]
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )+};
}

generated!(single, double, tunable, everything, names, numbers, qualified, version3, random);
generated!(product, real_world, only_text);

/// Each question about the random structs that the kernel `report` answers, with Rust's answer.
pub fn random_layouts() -> Vec<(&'static str, usize)> {
    use std::mem::offset_of;

    use random::*;

    include!(concat!(env!("OUT_DIR"), "/random_layouts.rs")).to_vec()
}
