//! Adds device selection and the cache to a program that is written with `ocl`.

use std::error::Error;
use std::path::Path;

use ocl::core::{self, ContextInfo, ContextInfoResult, ProgramInfo, ProgramInfoResult};
use opencl_program::caps::OpenCl;
use opencl_program::{Cache, Context, Origin, Program};

const SOURCE: &str =
    "kernel void squares(global int *out) { int i = get_global_id(0); out[i] = i * i; }";

fn main() -> Result<(), Box<dyn Error>> {
    println!("right, from {}", run(Cache::per_user()?.path())?);
    Ok(())
}

fn run(cache: &Path) -> Result<Origin, Box<dyn Error>> {
    let opencl = OpenCl::load()?;
    let chosen = opencl.select(&"global_mem_size >= 64MiB".parse()?)?;
    // SAFETY: both handles are valid, and neither kind is counted.
    let (platform, device) = unsafe {
        let platform = core::PlatformId::from_raw(chosen.platform().as_raw().cast());
        (
            ocl::Platform::new(platform),
            ocl::Device::from(core::DeviceId::from_raw(chosen.as_raw().cast())),
        )
    };
    let theirs = ocl::Context::builder().platform(platform).devices(device).build()?;

    let references = context_references(&theirs)?;
    // SAFETY: `theirs` holds a valid context.
    let context = unsafe { Context::from_raw(&opencl, theirs.as_core().as_ptr().cast()) }?;
    assert_eq!(context_references(&theirs)?, references + 1);
    let ours = Program::builder(&context).text(SOURCE).cache_dir(cache).build()?;
    let origin = ours.builds()[0].origin();
    // SAFETY: `ocl` takes over the reference that `into_raw` gives up.
    let program =
        ocl::Program::from(unsafe { core::Program::from_raw_create_ptr(ours.into_raw().cast()) });
    drop(context);
    assert!(matches!(
        program.info(ProgramInfo::ReferenceCount)?,
        ProgramInfoResult::ReferenceCount(1)
    ));

    let queue = ocl::Queue::new(&theirs, device, None)?;
    let out = ocl::Buffer::<i32>::builder().queue(queue.clone()).len(64).build()?;
    let kernel = ocl::Kernel::builder()
        .program(&program)
        .name("squares")
        .queue(queue)
        .global_work_size(64)
        .arg(&out)
        .build()?;
    // SAFETY: each of the 64 work-items writes its own element.
    unsafe { kernel.enq() }?;
    let mut squares = vec![0; 64];
    out.read(&mut squares).enq()?;
    assert!(squares.into_iter().eq((0..64).map(|i| i * i)));
    Ok(origin)
}

fn context_references(context: &ocl::Context) -> Result<u32, Box<dyn Error>> {
    match context.info(ContextInfo::ReferenceCount)? {
        ContextInfoResult::ReferenceCount(count) => Ok(count),
        other => Err(format!("no reference count: {other}").into()),
    }
}

#[cfg(test)]
mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn ocl_runs_our_program_after_a_miss_and_a_hit() {
        let cache = tempfile::tempdir().unwrap();
        assert_eq!(run(cache.path()).unwrap(), Origin::Source);
        assert_eq!(run(cache.path()).unwrap(), Origin::Cache);
    }
}
