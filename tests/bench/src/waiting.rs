//! How long a wait for one kernel takes, and how much of a core it uses meanwhile.

use std::ptr::{null, null_mut};

use anyhow::{Result, anyhow, ensure};
use opencl_program::{Buffer, Program, Queue};

use crate::measure::{at_most, cpu_seconds, figure, median, seconds, take_turns};

const SOURCE: &str = "kernel void spin(global uint *out, uint steps) {
    uint x = *out;
    while (steps--) x = x * x + steps;
    *out = x;
}";
const CONTENDERS: [&str; 4] = ["launch", "enqueue and finish", "bare calls", "ocl"];
const LONG_SECONDS: f64 = 0.11;

pub(crate) fn run(queue: &Queue) -> Result<()> {
    let kernel =
        Program::builder(queue.context()).text(SOURCE).no_cache().build()?.kernel("spin")?;
    let (out, cl) = (Buffer::<u32>::zeroed(queue.context(), 1)?, queue.device().functions()?);
    // SAFETY: each handle is valid, and each wrapper takes a reference of its own.
    let (ocl_queue, ocl_kernel) = unsafe {
        (
            ocl::core::CommandQueue::from_raw_copied_ptr(queue.as_raw().cast()),
            ocl::core::Kernel::from_raw_copied_ptr(kernel.as_raw().cast()),
        )
    };
    // SAFETY: the one work-item has the buffer's only element. The last two contenders use the
    // arguments that the first has set.
    let run = |contender: usize, steps: u32| unsafe {
        use ocl::core::{Event, enqueue_kernel, finish};
        match contender {
            0 => queue.launch(&kernel, &[1], &[&out, &steps])?,
            1 => queue.enqueue(&kernel, &[1], &[&out, &steps]).and_then(|()| queue.finish())?,
            2 => {
                let (launch, raw) = (cl.clEnqueueNDRangeKernel()?, queue.as_raw());
                let launched =
                    launch(raw, kernel.as_raw(), 1, null(), &1, null(), 0, null(), null_mut());
                ensure!(launched | cl.clFinish()?(raw) == 0, "a bare call failed");
            }
            _ => {
                let (after, event) = (None::<Event>, None::<&mut Event>);
                enqueue_kernel(&ocl_queue, &ocl_kernel, 1, None, &[1; 3], None, after, event)
                    .and_then(|()| finish(&ocl_queue))
                    .map_err(|error| anyhow!("{error}"))?;
            }
        }
        Ok(())
    };
    // Each contender's median seconds, and its share of a core in all.
    let measure = |steps: u32, rounds: usize| -> Result<[(f64, f64); 4]> {
        run(0, steps)?;
        let samples = take_turns(rounds, |contender| {
            let before = cpu_seconds();
            Ok((seconds(|| run(contender, steps))?, cpu_seconds() - before))
        })?;
        Ok(samples.map(|all: Vec<(f64, f64)>| {
            let (wall, cpu): (Vec<f64>, Vec<f64>) = all.into_iter().unzip();
            let share = cpu.iter().sum::<f64>() / wall.iter().sum::<f64>();
            (median(wall), share)
        }))
    };

    let empty = measure(0, 3001)?;
    for (label, (time, _)) in CONTENDERS.iter().zip(empty) {
        figure(&format!("an empty kernel: {label}"), time * 1e6, "us");
    }
    at_most("the slower of ours / bare", empty[0].0.max(empty[1].0) / empty[2].0, 1.15);

    let steps = LONG_SECONDS / seconds(|| run(0, 1 << 22))? * f64::from(1 << 22);
    let long = measure(steps as u32, 11)?;
    for (label, (time, share)) in CONTENDERS.iter().zip(long) {
        let unit = format!("ms, {:.1}% of a core", share * 100.0);
        figure(&format!("a long kernel: {label}"), time * 1e3, &unit);
    }
    at_most("the slower of ours / bare", long[0].0.max(long[1].0) / long[2].0, 1.02);
    at_most("our share of a core, on a GPU", long[0].1.max(long[1].1), 0.1);
    Ok(())
}
