//! Large transfers from ordinary and from pinned memory, and a large buffer of zeros.

use std::ffi::c_void;

use anyhow::{Result, ensure};
use opencl_caps::sys::{cl_bool, cl_command_queue, cl_mem};
use opencl_program::{Buffer, HostMemory, Pinned, Queue};

use crate::allocations;
use crate::measure::{at_most, figure, median, seconds, take_turns};

const TRANSFER_BYTES: usize = 256 << 20;
const ZEROED_BYTES: usize = 1 << 30;

unsafe extern "C" {
    fn write_and_read(
        queue: cl_command_queue,
        buffer: cl_mem,
        blocks: cl_bool,
        host: *mut c_void,
        size: usize,
    ) -> i32;
}

pub(crate) fn run(queue: &Queue) -> Result<()> {
    zeroed(queue)?;
    there_and_back(queue, "a Vec", vec![0; TRANSFER_BYTES])?;
    there_and_back(queue, "pinned", Pinned::zeroed(queue.context(), TRANSFER_BYTES)?)
}

fn zeroed(queue: &Queue) -> Result<()> {
    let (mut made, mut allocated) = (None, 0);
    let time = seconds(|| {
        allocated =
            allocations::during(|| made = Some(Buffer::zeroed(queue.context(), ZEROED_BYTES)));
        Ok(())
    })?;
    let mut last = [1_u8; 4096];
    made.transpose()?.map_or(Ok(()), |all| queue.read_at(&all, ZEROED_BYTES - 4096, &mut last))?;
    ensure!(last == [0; 4096], "the buffer is not zeroed");
    figure("a zeroed buffer of 1 GiB", time * 1e3, "ms");
    at_most("KiB allocated on the host for it", allocated as f64 / 1024.0, 16.0);
    Ok(())
}

fn there_and_back(queue: &Queue, kind: &str, mut host: impl HostMemory<u8>) -> Result<()> {
    host.as_mut().fill(7);
    let (buffer, mut host) = (Buffer::from_slice(queue.context(), host.as_mut())?, Some(host));
    let in_c = |blocks: bool, data: &mut [u8]| -> Result<()> {
        let (own, raw, start) = (queue.as_raw(), buffer.as_raw(), data.as_mut_ptr().cast());
        // SAFETY: both sides have this many bytes, and the function waits for its commands.
        let status = unsafe { write_and_read(own, raw, blocks.into(), start, TRANSFER_BYTES) };
        ensure!(status == 0, "C failed with {status}");
        Ok(())
    };
    // One way at a time, so that both contenders follow the same kind of transfer.
    for (way, blocks) in [("blocking", true), ("queued", false)] {
        let samples = take_turns(21, |contender| {
            seconds(|| {
                let Some(mut data) = host.take() else { anyhow::bail!("the memory is lost") };
                if contender == 1 {
                    in_c(blocks, data.as_mut())?;
                } else if blocks {
                    queue.write(&buffer, data.as_mut())?;
                    queue.read_into(&buffer, data.as_mut())?;
                } else {
                    data = queue.enqueue_write(&buffer, 0, data, &[])?.wait()?;
                    data = queue.enqueue_read(&buffer, 0, data, &[])?.wait()?;
                }
                host = Some(data);
                Ok(())
            })
        })?;
        let [ours, c] = samples.map(median);
        figure(&format!("256 MiB there and back, {kind}, {way}: ours"), ours * 1e3, "ms");
        figure(&format!("256 MiB there and back, {kind}, {way}: C"), c * 1e3, "ms");
        at_most("ours / C", ours / c, 1.05);
    }
    let is_intact = host.is_some_and(|mut data| data.as_mut().iter().all(|byte| *byte == 7));
    ensure!(is_intact, "a transfer changed the data");
    Ok(())
}
