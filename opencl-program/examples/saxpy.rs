//! From a requirement to a checked result. Run it twice: the second run starts from the cache.

use opencl_program::caps::OpenCl;
use opencl_program::{Buffer, Cache, Context, Error, Program, Queue, embed};

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"global_mem_size >= 64MiB".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let program = Program::builder(&context)
        .embedded(embed!(".", ["saxpy.cl"]), "saxpy.cl")
        // This is also the default place, but on PoCL only a cache that you name stores binaries.
        .cache(Cache::per_user()?)
        .build()?;
    println!("{}", program.builds()[0]);

    let numbers: Vec<f32> = (0..1024_u16).map(f32::from).collect();
    let x = Buffer::from_slice(&context, &numbers)?;
    let y = Buffer::from_slice(&context, &[1.0_f32; 1024])?;
    let queue = Queue::new(&context, &device)?;
    // SAFETY: each of the 1024 work-items touches only its own element of each buffer.
    unsafe { queue.launch(&program.kernel("saxpy")?, &[1024], &[&2.0_f32, &x, &y]) }?;

    let expected: Vec<f32> = numbers.iter().map(|x| 2.0 * x + 1.0).collect();
    assert_eq!(queue.read(&y)?, expected);
    println!("all 1024 results are right");
    Ok(())
}
