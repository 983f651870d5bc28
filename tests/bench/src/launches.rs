//! Microseconds for a small queued launch.

use anyhow::{Result, anyhow, ensure};
use opencl_caps::sys::{cl_command_queue, cl_kernel, cl_mem};
use opencl_program::{Buffer, Program, Queue};
use opencl3::kernel::ExecuteKernel;

use crate::allocations;
use crate::measure::{at_most, figure, median, seconds, take_turns};

const SOURCE: &str = "kernel void add(int a, global const int *x, global int *y) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
}";
const ITEMS: usize = 64;
const LAUNCHES: u64 = 2000;
const ROUNDS: usize = 61;

unsafe extern "C" {
    fn queue_launches(
        queue: cl_command_queue,
        kernel: cl_kernel,
        x: cl_mem,
        y: cl_mem,
        items: usize,
        launches: u64,
    ) -> i32;
}

/// All contenders share one queue, one kernel and its buffers.
pub(crate) fn run(queue: &Queue) -> Result<()> {
    let context = queue.context();
    let kernel = Program::builder(context).text(SOURCE).no_cache().build()?.kernel("add")?;
    let (x, y) =
        (Buffer::from_slice(context, &[1; ITEMS])?, Buffer::<i32>::zeroed(context, ITEMS)?);
    let (raw_queue, raw_x, raw_y) = (queue.as_raw(), x.as_raw(), y.as_raw());
    // SAFETY: here and below, each of the work-items has its own element of both buffers.
    let enqueue = || unsafe { queue.enqueue(&kernel, &[ITEMS], &[&1, &x, &y]) };

    // SAFETY: each handle is valid, and each wrapper takes or is given a reference of its own.
    let (queue_3, kernel_3, ocl_queue, ocl_kernel, ocl_buffers) = unsafe {
        use ocl::core::{CommandQueue, Kernel, Mem};
        (
            opencl3::command_queue::CommandQueue::new(
                Queue::from_raw(context, raw_queue)?.into_raw().cast(),
                3,
            ),
            opencl3::kernel::Kernel::new(kernel.program().kernel("add")?.into_raw().cast()),
            CommandQueue::from_raw_copied_ptr(raw_queue.cast()),
            Kernel::from_raw_copied_ptr(kernel.as_raw().cast()),
            [raw_x, raw_y].map(|raw| Mem::from_raw_copied_ptr(raw.cast())),
        )
    };
    let with_ocl = || -> Result<(), ocl::core::Error> {
        use ocl::core::{ArgVal, Event, enqueue_kernel, set_kernel_arg};
        set_kernel_arg(&ocl_kernel, 0, ArgVal::scalar(&1))?;
        set_kernel_arg(&ocl_kernel, 1, ArgVal::mem(&ocl_buffers[0]))?;
        set_kernel_arg(&ocl_kernel, 2, ArgVal::mem(&ocl_buffers[1]))?;
        // SAFETY: as above.
        unsafe {
            enqueue_kernel(
                &ocl_queue,
                &ocl_kernel,
                1,
                None,
                &[ITEMS, 1, 1],
                None,
                None::<Event>,
                None::<&mut Event>,
            )
        }
    };
    // SAFETY: as above.
    let with_opencl3 = || unsafe {
        let mut launch = ExecuteKernel::new(&kernel_3);
        launch
            .set_arg(&1)
            .set_arg(&raw_x)
            .set_arg(&raw_y)
            .set_global_work_size(ITEMS)
            .enqueue_nd_range(&queue_3)
    };

    enqueue()?;
    let allocated = allocations::during(|| _ = enqueue());
    let samples = take_turns(ROUNDS, |contender| {
        seconds(|| {
            match contender {
                0 => (0..LAUNCHES).try_for_each(|_| enqueue())?,
                1 => {
                    // SAFETY: as above.
                    let status = unsafe {
                        queue_launches(raw_queue, kernel.as_raw(), raw_x, raw_y, ITEMS, LAUNCHES)
                    };
                    ensure!(status == 0, "C failed with {status}");
                }
                2 => (0..LAUNCHES).try_for_each(|_| with_opencl3().map(drop))?,
                _ => (0..LAUNCHES)
                    .try_for_each(|_| with_ocl())
                    .map_err(|error| anyhow!("{error}"))?,
            }
            Ok(queue.finish()?)
        })
    })?;
    ensure!(
        queue.read(&y)? == [2 + 4 * ROUNDS as i32 * LAUNCHES as i32; ITEMS],
        "a launch was lost"
    );
    let [ours, c, opencl3, ocl] = samples.map(|times| median(times) * 1e6 / LAUNCHES as f64);
    for (label, time) in [("enqueue", ours), ("C", c), ("opencl3", opencl3), ("ocl", ocl)] {
        figure(&format!("a queued launch: {label}"), time, "us");
    }
    at_most("enqueue / C", ours / c, 1.15);
    at_most("enqueue / the faster peer", ours / opencl3.min(ocl), 1.0);
    at_most("bytes allocated in a launch", allocated as f64, 0.0);
    Ok(())
}
