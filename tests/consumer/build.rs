//! Generates this crate's private extensions, and those that each release's users wrote.

use opencl_caps_generator::{Error, Generator};

fn main() -> Result<(), Error> {
    // Never edit a released spec: users hold files like it.
    for release in ["0.1", "0.1.1"] {
        let spec = format!("specs/released/{release}.toml");
        Generator::new().spec(spec).write(format!("{release}.rs"))?;
    }
    Generator::new().checked().spec("specs").write("acme.rs")
}
