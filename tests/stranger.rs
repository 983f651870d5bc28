//! The `main.rs` of a new project that uses all four crates. `.ci/packages` builds and runs it.

use opencl_program::{Buffer, Context, Program, Queue};

mod acme {
    include!(concat!(env!("OUT_DIR"), "/acme.rs"));
}

fn main() -> Result<(), opencl_program::Error> {
    let device = opencl_caps::OpenCl::load()?.select(&"fp64".parse()?)?;
    assert!(!acme::ExtensionFlags::cl_acme_turbo(device.capabilities()));
    let context = Context::new(&[device.clone()])?;
    let program = Program::builder(&context).text("kernel void fill(global int* out) { *out = 42; }").build()?;
    let (queue, out) = (Queue::new(&context, &device)?, Buffer::<opencl_sys::cl_int>::zeroed(&context, 1)?);
    // SAFETY: one work-item writes one number.
    unsafe { queue.launch(&program.kernel("fill")?, &[1], &[&out]) }?;
    assert_eq!(queue.read(&out)?, [42]);
    println!("a new project ran a kernel on {device}");
    Ok(())
}
