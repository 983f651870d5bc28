//! Intel's unified shared memory: a pointer that the host and a kernel use without mapping it.
#![allow(clippy::disallowed_methods, reason = "only the library itself must go through its guard")]

use opencl_program::caps::OpenCl;
use opencl_program::caps::sys::IntelUnifiedSharedMemoryFunctions;
use opencl_program::{Context, Error, Program, Queue, RawArgument};

const SOURCE: &str =
    "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"cl_intel_unified_shared_memory".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;
    let square = Program::builder(&context).text(SOURCE).build()?.kernel("square")?;
    let functions = device.extension::<IntelUnifiedSharedMemoryFunctions>()?;
    let usm = functions.checked();
    // SAFETY: the memory holds four numbers, and the host leaves it alone while the kernel runs.
    let squares: [i32; 4] = unsafe {
        let shared = usm.clHostMemAllocINTEL(context.as_raw(), &[], size_of::<[i32; 4]>(), 0)?;
        *shared.cast() = [1, 2, 3, 4];
        queue.launch(&square, &[4], &[&RawArgument::usm_pointer(shared)])?;
        let squares = *shared.cast();
        usm.clMemBlockingFreeINTEL(context.as_raw(), shared)?;
        squares
    };
    assert_eq!(squares, [1, 4, 9, 16]);
    println!("the numbers are right on {device}");
    Ok(())
}
