//! Compiles two sources apart, with a header from memory, and links them.
#![allow(clippy::disallowed_methods, reason = "only the library itself must go through its guard")]

use std::ptr::null_mut;

use opencl_program::caps::OpenCl;
use opencl_program::{Buffer, Context, Error, Program, Queue};

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"version >= 1.2 && linker_available".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;
    let (cl, devices) = (device.functions()?.checked(), [device.as_raw()]);
    // SAFETY: each handle is valid until it is released, and `Program` retains its own.
    let program = unsafe {
        let create = |source| cl.clCreateProgramWithSource(context.as_raw(), &[source]);
        let header = create(c"int cube(int x);")?;
        let parts = [
            create(c"int cube(int x) { return x * x * x; }")?,
            create(c"#include \"cube.h\"\nkernel void k(global int *x) { *x = cube(*x); }")?,
        ];
        for part in parts {
            cl.clCompileProgram(part, &devices, None, &[header], &[c"cube.h"], None, null_mut())?;
        }
        let linked =
            cl.clLinkProgram(context.as_raw(), &devices, None, &parts, None, null_mut())?;
        let program = Program::from_raw(&context, linked)?;
        for raw in [header, parts[0], parts[1], linked] {
            cl.clReleaseProgram(raw)?;
        }
        program
    };
    let number = Buffer::from_slice(&context, &[3])?;
    // SAFETY: one work-item uses the only element.
    unsafe { queue.launch(&program.kernel("k")?, &[1], &[&number]) }?;
    assert_eq!(queue.read(&number)?, [27]);
    println!("the numbers are right on {device}");
    Ok(())
}
