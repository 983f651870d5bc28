//! Generates this crate's private extension.

fn main() -> Result<(), opencl_caps_generator::Error> {
    opencl_caps_generator::Generator::new().spec("specs").write("acme.rs")
}
