//! Compiles the C baseline.

fn main() {
    println!("cargo::rerun-if-changed=src/baseline.c");
    #[cfg(feature = "linked")]
    cc::Build::new().file("src/baseline.c").opt_level(2).compile("baseline");
}
