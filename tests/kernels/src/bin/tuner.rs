//! Finds the fastest tile size for a matrix product, through typed launches.
//!
//! The build script has `Kernels::new().file("sources/product.cl").run_time_define("TILE", 2)`.

use std::time::{Duration, Instant};

use kernel_bindings_tests::product as kernels;
use opencl_program::caps::OpenCl;
use opencl_program::{Buffer, Context, Error, Queue};

const SIZE: usize = 32;

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&kernels::requirement())?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;

    // Small whole numbers, so that every order of adding gives the same sum.
    let [a, b]: [Vec<f32>; 2] =
        [7, 5].map(|range| (0..SIZE * SIZE).map(|n| (n % range) as f32).collect());
    let cell =
        |at: usize| (0..SIZE).map(|k| a[at / SIZE * SIZE + k] * b[k * SIZE + at % SIZE]).sum();
    let expected: Vec<f32> = (0..SIZE * SIZE).map(cell).collect();
    let (a, b) = (Buffer::from_slice(&context, &a)?, Buffer::from_slice(&context, &b)?);

    let mut times: Vec<(Duration, i32)> = Vec::new();
    for tile in [2, 8, 32] {
        let product = kernels::product(&kernels::builder(&context).define("TILE", tile).build()?)?;
        let c = Buffer::zeroed(&context, SIZE * SIZE)?;
        let run = || -> Result<Duration, Error> {
            let start = Instant::now();
            // SAFETY: each matrix has `SIZE` rows and columns, and a work-item writes only its own cell.
            unsafe { product.launch(&queue, &[SIZE, SIZE], SIZE as i32, &a, &b, &c) }?;
            Ok(start.elapsed())
        };
        // The first launch may still compile.
        match run().and_then(|_| run()) {
            Err(too_large @ Error::WorkGroup { .. }) => println!("tile {tile}: {too_large}"),
            time => {
                times.push((time?, tile));
                assert_eq!(queue.read(&c)?, expected, "tile {tile}");
            }
        }
    }
    times.sort();
    println!("on {device}, each product is right; times and tiles from the fastest on: {times:?}");
    Ok(())
}
