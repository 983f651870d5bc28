//! Generates the bindings of the kernels.

fn main() -> Result<(), opencl_caps_generator::Error> {
    opencl_caps_generator::Kernels::new().file("kernels/nbody.cl").write("kernels.rs")
}
