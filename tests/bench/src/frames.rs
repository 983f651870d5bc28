//! Microseconds for a frame: an upload, a fill, two kernels and a download, on two queues.

use std::mem::{ManuallyDrop, take};

use anyhow::{Result, anyhow, ensure};
use opencl_caps::sys::{cl_command_queue, cl_kernel, cl_mem};
use opencl_program::{Buffer, Kernel, Launch, Program, Queue};

use crate::measure::{at_most, figure, median, seconds, take_turns};

const SOURCE: &str = "kernel void add(global const uint *in, global uint *sum) {
    sum[get_global_id(0)] += in[get_global_id(0)];
}";
const PIXELS: usize = 640 * 360;
const FRAMES: usize = 20;
const ROUNDS: usize = 101;

unsafe extern "C" {
    fn run_frames(
        queues: *const cl_command_queue,
        kernels: *const cl_kernel,
        buffers: *const cl_mem,
        source: *const u32,
        result: *mut u32,
        pixels: usize,
        frames: usize,
    ) -> i32;
}

/// All contenders share it. In each of them, a work-item has its own element of both buffers, and
/// the host's memory is left alone until its frame has ended.
struct Pipeline<'a> {
    /// For transfers, and for the rest.
    queues: [&'a Queue; 2],
    kernels: [Kernel; 2],
    /// The frame, and the sum.
    buffers: [Buffer<u32>; 2],
    source: Vec<u32>,
    result: Vec<u32>,
}

pub(crate) fn run(queue: &Queue) -> Result<()> {
    let context = queue.context();
    let program = Program::builder(context).text(SOURCE).no_cache().build()?;
    let mut pipeline = Pipeline {
        queues: [queue, &Queue::new(context, queue.device())?],
        kernels: [program.kernel("add")?, program.kernel("add")?],
        buffers: [Buffer::zeroed(context, PIXELS)?, Buffer::zeroed(context, PIXELS)?],
        source: vec![0; PIXELS],
        result: vec![0; PIXELS],
    };
    let contenders = [Pipeline::ours, Pipeline::c, Pipeline::opencl3, Pipeline::ocl];
    let mut pixel = 0;
    let samples = take_turns(ROUNDS, |contender| {
        pixel += 1;
        pipeline.source.fill(pixel);
        let time = seconds(|| contenders[contender](&mut pipeline))?;
        ensure!(pipeline.result.iter().all(|sum| *sum == 1 + 2 * pixel), "a frame is wrong");
        Ok(time)
    })?;
    let [ours, c, opencl3, ocl] = samples.map(|times| median(times) * 1e6 / FRAMES as f64);
    for (label, time) in [("ours", ours), ("C", c), ("opencl3", opencl3), ("ocl", ocl)] {
        figure(&format!("a frame: {label}"), time, "us");
    }
    at_most("ours / C", ours / c, 1.05);
    at_most("ours / the faster peer", ours / opencl3.min(ocl), 1.0);
    Ok(())
}

impl Pipeline<'_> {
    fn ours(&mut self) -> Result<()> {
        let ([transfers, work], [frame, sum]) = (self.queues, &self.buffers);
        for _ in 0..FRAMES {
            let upload = transfers.enqueue_write(frame, 0, take(&mut self.source), &[])?;
            work.enqueue_fill(sum, .., 1)?;
            // SAFETY: see `Pipeline`.
            let done = unsafe {
                let uploaded = [upload.event()];
                let first = Launch::new(&[PIXELS]).after(&uploaded);
                work.enqueue_with(&self.kernels[0], &first, &[frame, sum])?;
                work.enqueue_with(&self.kernels[1], &Launch::new(&[PIXELS]), &[frame, sum])?
            };
            self.result =
                transfers.enqueue_read(sum, 0, take(&mut self.result), &[&done])?.wait()?;
            self.source = upload.wait()?;
        }
        Ok(())
    }

    fn c(&mut self) -> Result<()> {
        // SAFETY: each list has two valid handles; see `Pipeline`.
        let status = unsafe {
            run_frames(
                self.queues.map(Queue::as_raw).as_ptr(),
                self.kernels.each_ref().map(Kernel::as_raw).as_ptr(),
                self.buffers.each_ref().map(Buffer::as_raw).as_ptr(),
                self.source.as_ptr(),
                self.result.as_mut_ptr(),
                PIXELS,
                FRAMES,
            )
        };
        ensure!(status == 0, "C failed with {status}");
        Ok(())
    }

    fn opencl3(&mut self) -> Result<()> {
        use opencl3::command_queue::CommandQueue;
        use opencl3::kernel::ExecuteKernel;
        use opencl3::{kernel, memory};

        // The wrappers only borrow the handles.
        let [transfers, work] =
            self.queues.map(|own| ManuallyDrop::new(CommandQueue::new(own.as_raw().cast(), 3)));
        let kernels = (self.kernels.each_ref())
            .map(|own| ManuallyDrop::new(kernel::Kernel::new(own.as_raw().cast())));
        let raw = self.buffers.each_ref().map(Buffer::as_raw);
        let [mut frame, mut sum] =
            raw.map(|raw| ManuallyDrop::new(memory::Buffer::new(raw.cast())));
        for _ in 0..FRAMES {
            // SAFETY: the handles are valid; see `Pipeline`.
            unsafe {
                let upload = transfers.enqueue_write_buffer(&mut frame, 0, 0, &self.source, &[])?;
                transfers.flush()?;
                work.enqueue_fill_buffer(&mut sum, &[1], 0, PIXELS * 4, &[])?;
                let [mut first, mut second] = kernels.each_ref().map(|one| ExecuteKernel::new(one));
                for launch in [&mut first, &mut second] {
                    launch.set_arg(&raw[0]).set_arg(&raw[1]).set_global_work_size(PIXELS);
                }
                first.set_wait_event(&upload).enqueue_nd_range(&work)?;
                let done = second.enqueue_nd_range(&work)?;
                work.flush()?;
                transfers
                    .enqueue_read_buffer(&sum, 0, 0, &mut self.result, &[done.get()])?
                    .wait()?;
            }
        }
        Ok(())
    }

    fn ocl(&mut self) -> Result<()> {
        use ocl::core::{self, ArgVal, CommandQueue, Event, Mem};

        let mut frames = || -> Result<(), core::Error> {
            // SAFETY: the handles are valid, and each wrapper retains its own; see `Pipeline`.
            unsafe {
                let [transfers, work] =
                    self.queues.map(|own| CommandQueue::from_raw_copied_ptr(own.as_raw().cast()));
                let [first, second] = (self.kernels.each_ref())
                    .map(|own| core::Kernel::from_raw_copied_ptr(own.as_raw().cast()));
                let [frame, sum] = self
                    .buffers
                    .each_ref()
                    .map(|own| Mem::from_raw_copied_ptr(own.as_raw().cast()));
                let version = core::OpenclVersion::new(1, 2);
                let launch =
                    |kernel: &core::Kernel, after: Option<&Event>, event: Option<&mut Event>| {
                        core::set_kernel_arg(kernel, 0, ArgVal::mem(&frame))?;
                        core::set_kernel_arg(kernel, 1, ArgVal::mem(&sum))?;
                        core::enqueue_kernel(
                            &work,
                            kernel,
                            1,
                            None,
                            &[PIXELS, 1, 1],
                            None,
                            after,
                            event,
                        )
                    };
                for _ in 0..FRAMES {
                    let [mut upload, mut done, mut download] = [(); 3].map(|()| Event::null());
                    let (nothing, no_event) = (None::<&Event>, None::<&mut Event>);
                    core::enqueue_write_buffer(
                        &transfers,
                        &frame,
                        false,
                        0,
                        &self.source,
                        nothing,
                        Some(&mut upload),
                    )?;
                    core::flush(&transfers)?;
                    core::enqueue_fill_buffer(
                        &work,
                        &sum,
                        1_u32,
                        0,
                        PIXELS,
                        nothing,
                        no_event,
                        Some(&version),
                    )?;
                    launch(&first, Some(&upload), None)?;
                    launch(&second, None, Some(&mut done))?;
                    core::flush(&work)?;
                    core::enqueue_read_buffer(
                        &transfers,
                        &sum,
                        false,
                        0,
                        &mut self.result,
                        Some(&done),
                        Some(&mut download),
                    )?;
                    core::wait_for_event(&download)?;
                }
                Ok(())
            }
        };
        frames().map_err(|error| anyhow!("{error}"))
    }
}
