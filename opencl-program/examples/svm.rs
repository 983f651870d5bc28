//! Shared virtual memory: the host and a kernel use the same addresses.
#![allow(clippy::disallowed_methods, reason = "only the library itself must go through its guard")]

use opencl_program::caps::OpenCl;
use opencl_program::caps::sys::{CL_MAP_READ, CL_MAP_WRITE, CL_MEM_READ_WRITE, CL_TRUE};
use opencl_program::{Context, Error, Program, Queue, RawArgument};

const SOURCE: &str =
    "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";
const BYTES: usize = size_of::<[i32; 4]>();

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"svm".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;
    let square = Program::builder(&context).text(SOURCE).build()?.kernel("square")?;
    let (cl, raw_queue) = (device.functions()?.checked(), queue.as_raw());
    // SAFETY: the memory holds four numbers, and the host touches it only while it is mapped.
    let squares: [i32; 4] = unsafe {
        let shared = cl.clSVMAlloc(context.as_raw(), CL_MEM_READ_WRITE, BYTES, 0)?;
        cl.clEnqueueSVMMap(raw_queue, CL_TRUE, CL_MAP_WRITE, shared, BYTES, &[], None)?;
        *shared.cast() = [1, 2, 3, 4];
        cl.clEnqueueSVMUnmap(raw_queue, shared, &[], None)?;

        queue.enqueue(&square, &[4], &[&RawArgument::svm_pointer(shared)])?;

        cl.clEnqueueSVMMap(raw_queue, CL_TRUE, CL_MAP_READ, shared, BYTES, &[], None)?;
        let squares = *shared.cast();
        cl.clEnqueueSVMUnmap(raw_queue, shared, &[], None)?;
        queue.finish()?;
        cl.clSVMFree(context.as_raw(), shared)?;
        squares
    };
    assert_eq!(squares, [1, 4, 9, 16]);
    println!("the numbers are right on {device}");
    Ok(())
}
