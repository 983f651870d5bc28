//! Adds device selection and the cache to a program that is written with `opencl3`.

use std::error::Error;
use std::path::Path;
use std::ptr;

use opencl_program::caps::OpenCl;
use opencl_program::{Cache, Context, Origin, Program};
use opencl3::command_queue::CommandQueue;
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_WRITE_ONLY};
use opencl3::types::CL_BLOCKING;

const SOURCE: &str =
    "kernel void squares(global int *out) { int i = get_global_id(0); out[i] = i * i; }";

fn main() -> Result<(), Box<dyn Error>> {
    println!("right, from {}", run(Cache::per_user()?.path())?);
    Ok(())
}

fn run(cache: &Path) -> Result<Origin, Box<dyn Error>> {
    let opencl = OpenCl::load()?;
    let device = opencl.select(&"global_mem_size >= 64MiB".parse()?)?;
    let device = opencl3::device::Device::new(device.as_raw().cast());
    let theirs = opencl3::context::Context::from_device(&device)?;

    let references = theirs.reference_count()?;
    // SAFETY: `theirs` holds a valid context.
    let context = unsafe { Context::from_raw(&opencl, theirs.get().cast()) }?;
    assert_eq!(theirs.reference_count()?, references + 1);
    let program = Program::builder(&context).text(SOURCE).cache_dir(cache).build()?;
    let origin = program.builds()[0].origin();
    // `Kernel::new` takes over the reference that `into_raw` gives up.
    let kernel = Kernel::new(program.kernel("squares")?.into_raw().cast());
    drop((program, context));
    assert_eq!(kernel.reference_count()?, 1);

    let queue = CommandQueue::create_default(&theirs, 0)?;
    let mut squares = [0_i32; 64];
    // SAFETY: each of the 64 work-items writes its own element, and the read blocks.
    unsafe {
        let out = Buffer::<i32>::create(&theirs, CL_MEM_WRITE_ONLY, 64, ptr::null_mut())?;
        ExecuteKernel::new(&kernel)
            .set_arg(&out)
            .set_global_work_size(64)
            .enqueue_nd_range(&queue)?;
        queue.enqueue_read_buffer(&out, CL_BLOCKING, 0, &mut squares, &[])?;
    }
    assert!(squares.into_iter().eq((0..64).map(|i| i * i)));
    Ok(origin)
}

#[cfg(test)]
mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn opencl3_runs_our_kernel_after_a_miss_and_a_hit() {
        let cache = tempfile::tempdir().unwrap();
        assert_eq!(run(cache.path()).unwrap(), Origin::Source);
        assert_eq!(run(cache.path()).unwrap(), Origin::Cache);
    }
}
