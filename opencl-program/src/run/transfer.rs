//! Moves data to, from and between buffers.

use std::ops::RangeBounds;
use std::{mem, ptr};

use bytemuck::Pod;
use opencl_caps::sys::{CL_FALSE, CL_TRUE};

use super::buffer::{check_length, zeros};
use super::claim::{Claim, Use};
use super::memory::{Loan, SharedMem};
use crate::driver::call;
use crate::{Buffer, Error, Event, Queue};

/// OpenCL fills only with a value whose size is a power of two up to this.
const LARGEST_PATTERN_BYTES: usize = 128;
/// Other values are written this many bytes at a time.
const FILL_STEP_BYTES: usize = 1 << 20;

/// A queued transfer, which owns its host memory. Dropping it waits for it.
///
/// Until then, a transfer or mapping that would conflict with it is an error.
#[derive(Debug)]
#[must_use = "dropping a transfer waits for it"]
pub struct Transfer<T> {
    event: Event,
    data: Vec<T>,
    /// The handle too, since Clover does not keep a buffer alive for a command that must wait.
    claim: Option<(Claim, SharedMem)>,
}

impl<T> Transfer<T> {
    /// For other commands to wait for, and to poll or time it.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Waits, and gives the host memory back.
    ///
    /// # Errors
    ///
    /// As for [`Event::wait`].
    pub fn wait(mut self) -> Result<Vec<T>, Error> {
        self.event.wait()?;
        self.claim = None;
        Ok(mem::take(&mut self.data))
    }
}

impl<T> Drop for Transfer<T> {
    fn drop(&mut self) {
        if self.claim.is_some() && self.event.wait().is_err() && !self.event.has_ended() {
            // The driver may still be using both.
            mem::forget((mem::take(&mut self.data), self.claim.take()));
        }
    }
}

impl Queue {
    /// Copies a whole buffer to the host.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_at`].
    pub fn read<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Vec<T>, Error> {
        let mut data = zeros(buffer.len())?;
        self.read_at(buffer, 0, &mut data)?;
        Ok(data)
    }

    /// Copies a whole buffer into `data`.
    ///
    /// # Errors
    ///
    /// The lengths differ; or as for [`Queue::read_at`].
    pub fn read_into<T: Pod>(&self, buffer: &Buffer<T>, data: &mut [T]) -> Result<(), Error> {
        check_length(buffer.len(), data.len())?;
        self.read_at(buffer, 0, data)
    }

    /// Overwrites a whole buffer with `data`.
    ///
    /// # Errors
    ///
    /// The lengths differ; or as for [`Queue::read_at`].
    pub fn write<T: Pod>(&self, buffer: &mut Buffer<T>, data: &[T]) -> Result<(), Error> {
        check_length(buffer.len(), data.len())?;
        self.write_at(buffer, 0, data)
    }

    /// Fills `data` with the buffer's elements from `start` on.
    ///
    /// # Errors
    ///
    /// They are not all in the buffer, or are mapped or in use by a conflicting transfer; the buffer
    /// is of another context; or the driver fails.
    pub fn read_at<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        start: usize,
        data: &mut [T],
    ) -> Result<(), Error> {
        let (offset, _claim) = buffer.claim(self, start, data.len(), Use::Read)?;
        let (queue, size, to) = (self.as_raw(), size_of_val(data), data.as_mut_ptr().cast());
        let (none, no_event) = (ptr::null(), ptr::null_mut());
        if size > 0 {
            let (_guard, loan) = (self.begin_blocking_call(), buffer.memory.lend(self)?);
            let from = loan.raw();
            // SAFETY: both sides have `size` bytes, any bytes are a valid `T`, and the call blocks.
            unsafe {
                call!(
                    self.driver(),
                    clEnqueueReadBuffer(queue, from, CL_TRUE, offset, size, to, 0, none, no_event)
                )
            }?;
        }
        self.end_blocking_call()
    }

    /// Overwrites the buffer's elements from `start` on with `data`.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_at`].
    pub fn write_at<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        start: usize,
        data: &[T],
    ) -> Result<(), Error> {
        let (offset, _claim) = buffer.claim(self, start, data.len(), Use::Write)?;
        let (queue, size, from) = (self.as_raw(), size_of_val(data), data.as_ptr().cast());
        let (none, no_event) = (ptr::null(), ptr::null_mut());
        if size > 0 {
            let (_guard, loan) = (self.begin_blocking_call(), buffer.memory.lend(self)?);
            let to = loan.raw();
            // SAFETY: both sides have `size` bytes, those of the buffer are claimed, and the call blocks.
            unsafe {
                call!(
                    self.driver(),
                    clEnqueueWriteBuffer(queue, to, CL_TRUE, offset, size, from, 0, none, no_event)
                )
            }?;
        }
        // A blocking write only promises to be done with `data`; another queue may read next.
        self.finish()
    }

    /// Copies a range of one buffer into another, from its element `start` on.
    ///
    /// # Errors
    ///
    /// The two overlap, as sub-buffers can; or as for [`Queue::read_at`].
    pub fn copy<T: Pod>(
        &self,
        from: &Buffer<T>,
        range: impl RangeBounds<usize>,
        to: &mut Buffer<T>,
        start: usize,
    ) -> Result<(), Error> {
        let range = from.range(range)?;
        let (source, _read) = from.claim(self, range.start, range.len(), Use::Read)?;
        let (target, _written) = to.claim(self, start, range.len(), Use::Write)?;
        let (queue, size) = (self.as_raw(), range.len() * size_of::<T>());
        let (none, no_event) = (ptr::null(), ptr::null_mut());
        if size > 0 {
            let loans = [from.memory.lend(self)?, to.memory.lend(self)?];
            let [from, to] = loans.each_ref().map(Loan::raw);
            // SAFETY: both ranges are inside their buffers, and are claimed until the queue is empty.
            unsafe {
                call!(
                    self.driver(),
                    clEnqueueCopyBuffer(queue, from, to, source, target, size, 0, none, no_event)
                )
            }?;
        }
        self.finish()
    }

    /// Sets each element of a range to `value`.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_at`].
    pub fn fill<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
    ) -> Result<(), Error> {
        let (range, width) = (buffer.range(range)?, size_of::<T>());
        let is_pattern = width.is_power_of_two() && width <= LARGEST_PATTERN_BYTES;
        if !is_pattern || range.is_empty() || !self.device().capabilities().opencl_1_2() {
            let step = vec![value; range.len().min(FILL_STEP_BYTES / width).max(1)];
            let mut starts = range.clone().step_by(step.len());
            return starts.try_for_each(|start| {
                self.write_at(buffer, start, &step[..step.len().min(range.end - start)])
            });
        }
        let (offset, _claim) = buffer.claim(self, range.start, range.len(), Use::Write)?;
        let loan = buffer.memory.lend(self)?;
        let (queue, to, pattern, size) =
            (self.as_raw(), loan.raw(), (&raw const value).cast(), range.len() * width);
        let (none, no_event) = (ptr::null(), ptr::null_mut());
        // SAFETY: the driver copies the pattern, and the range is claimed until the queue is empty.
        unsafe {
            call!(
                self.driver(),
                clEnqueueFillBuffer(queue, to, pattern, width, offset, size, 0, none, no_event)
            )
        }?;
        drop(loan);
        self.finish()
    }

    /// Like [`Queue::read_at`], but returns at once, and starts only when `after` have ended.
    ///
    /// # Errors
    ///
    /// `data` is empty, or an event is of another context or has failed; or as for [`Queue::read_at`].
    pub fn enqueue_read<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        start: usize,
        data: Vec<T>,
        after: &[&Event],
    ) -> Result<Transfer<T>, Error> {
        self.enqueue_transfer(buffer, start, data, after, Use::Read)
    }

    /// Like [`Queue::write_at`], but returns at once, and starts only when `after` have ended.
    ///
    /// # Errors
    ///
    /// As for [`Queue::enqueue_read`].
    pub fn enqueue_write<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        start: usize,
        data: Vec<T>,
        after: &[&Event],
    ) -> Result<Transfer<T>, Error> {
        self.enqueue_transfer(buffer, start, data, after, Use::Write)
    }

    fn enqueue_transfer<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        start: usize,
        data: Vec<T>,
        after: &[&Event],
        direction: Use,
    ) -> Result<Transfer<T>, Error> {
        if data.is_empty() {
            return Err(Error::invalid("a queued transfer cannot be empty"));
        }
        let (offset, claim) = buffer.claim(self, start, data.len(), direction)?;
        let guard = self.driver().enter();
        let (waits, loan) = (self.wait_list(after)?, buffer.memory.lend(self)?);
        let (driver, queue, raw, size) =
            (self.driver(), self.as_raw(), loan.raw(), size_of_val(data.as_slice()));
        let (count, list, mut event) = (waits.count(), waits.as_ptr(), ptr::null_mut());
        // Leaked if the driver takes the command and gives no event to wait for.
        let mut held = mem::ManuallyDrop::new((data, (claim, SharedMem::clone(&loan.handle))));
        let host = held.0.as_mut_ptr().cast();
        // SAFETY: both sides have `size` bytes. The `Transfer` holds the memory and the claim,
        // and does not touch or free them before the command has ended.
        let queued = unsafe {
            match direction {
                Use::Read => call!(
                    driver,
                    clEnqueueReadBuffer(
                        queue,
                        raw,
                        CL_FALSE,
                        offset,
                        size,
                        host,
                        count,
                        list,
                        &raw mut event
                    )
                ),
                Use::Write | Use::Map => call!(
                    driver,
                    clEnqueueWriteBuffer(
                        queue,
                        raw,
                        CL_FALSE,
                        offset,
                        size,
                        host,
                        count,
                        list,
                        &raw mut event
                    )
                ),
            }
        };
        if let Err(error) = queued {
            drop(mem::ManuallyDrop::into_inner(held));
            return Err(error.into());
        }
        self.note_command(after);
        // SAFETY: the driver has just given us the event.
        let event = unsafe { self.adopt("a transfer", event) }?;
        drop((loan, guard));
        let (data, claim) = mem::ManuallyDrop::into_inner(held);
        let transfer = Transfer { event, data, claim: Some(claim) };
        // It is meant to run while the host does something else.
        self.flush().map(|()| transfer)
    }
}
