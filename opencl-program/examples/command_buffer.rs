//! Records a launch once, and replays it.
#![allow(clippy::disallowed_methods, reason = "only the library itself must go through its guard")]

use std::ptr::null_mut;

use opencl_program::caps::OpenCl;
use opencl_program::caps::sys::{KhrCommandBufferFunctions, cl_mem};
use opencl_program::{Buffer, Context, Error, Program, Queue};

const SOURCE: &str =
    "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"cl_khr_command_buffer >= 0.9.5".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;
    let square = Program::builder(&context).text(SOURCE).build()?.kernel("square")?;
    let numbers = Buffer::from_slice(&context, &[1, 2, 3])?;
    let functions = device.extension::<KhrCommandBufferFunctions>()?;
    let (cl, khr) = (device.functions()?.checked(), functions.checked());
    let (kernel, argument) = (square.as_raw(), numbers.as_raw());
    // SAFETY: the handles are valid, and each of three work-items has its own element.
    unsafe {
        cl.clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const argument).cast())?;
        let recording = khr.clCreateCommandBufferKHR(&[queue.as_raw()], &[])?;
        khr.clCommandNDRangeKernelKHR(
            recording,
            null_mut(),
            &[],
            kernel,
            None,
            &[3],
            None,
            &[],
            None,
            None,
        )?;
        khr.clFinalizeCommandBufferKHR(recording)?;
        for _ in 0..2 {
            khr.clEnqueueCommandBufferKHR(&mut [], recording, &[], None)?;
            queue.finish()?;
        }
        khr.clReleaseCommandBufferKHR(recording)?;
    }
    assert_eq!(queue.read(&numbers)?, [1, 16, 81]);
    println!("the numbers are right on {device}");
    Ok(())
}
