use std::ops::{Deref, DerefMut, RangeBounds};
use std::{mem, ptr, slice};

use bytemuck::Pod;
use opencl_caps::ErrorCode;
use opencl_caps::sys::{CL_MAP_READ, CL_MAP_WRITE, CL_TRUE};

use super::claim::{Claim, Use};
use super::memory::SharedMem;
use crate::driver::call;
use crate::{Buffer, Error, Queue};

/// A part of a buffer as a slice in the host's memory. Dropping it hands that back to the device.
#[derive(Debug)]
pub struct Mapping<'a, T: Pod> {
    queue: &'a Queue,
    buffer: &'a mut Buffer<T>,
    /// The one that was mapped.
    handle: SharedMem,
    /// Not null and aligned, once this has been handed out.
    start: *mut T,
    len: usize,
    /// `None` once it is unmapped.
    claim: Option<Claim>,
}

// SAFETY: it is a `&mut [T]`, and OpenCL lets any thread unmap.
unsafe impl<T: Pod + Send> Send for Mapping<'_, T> {}
// SAFETY: a shared one only reads its slice.
unsafe impl<T: Pod + Sync> Sync for Mapping<'_, T> {}

impl Queue {
    /// Maps a range of a buffer for reading and writing, once the queue's earlier work has ended.
    /// With [`MemFlags::ALLOC_HOST_PTR`](opencl_caps::MemFlags::ALLOC_HOST_PTR), drivers can
    /// often do that without a copy.
    ///
    /// While it is mapped, a transfer or launch with any part of the buffer is an error, through a
    /// sub-buffer too. Other ranges may be mapped.
    ///
    /// # Errors
    ///
    /// The range is empty; or as for [`Queue::read_at`].
    pub fn map<'a, T: Pod>(
        &'a self,
        buffer: &'a mut Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Mapping<'a, T>, Error> {
        let range = buffer.range(range)?;
        if range.is_empty() {
            return Err(Error::invalid("a mapping cannot be empty"));
        }
        let (offset, claim) = buffer.claim(self, range.start, range.len(), Use::Map)?;
        let (size, access, mut status) =
            (range.len() * size_of::<T>(), CL_MAP_READ | CL_MAP_WRITE, 0);
        let (start, handle) = {
            let (guard, loan) = (self.begin_blocking_call(), buffer.memory.lend(self)?);
            let (map, none, no_event) =
                (guard.functions().clEnqueueMapBuffer()?, ptr::null(), ptr::null_mut());
            // SAFETY: the range is inside the buffer and claimed, and the call blocks.
            let start = unsafe {
                map(
                    self.as_raw(),
                    loan.raw(),
                    CL_TRUE,
                    access,
                    offset,
                    size,
                    0,
                    none,
                    no_event,
                    &raw mut status,
                )
            };
            (start, loan.handle.into_owned())
        };
        ErrorCode::check("clEnqueueMapBuffer", status)?;
        let mapping = Mapping {
            queue: self,
            buffer,
            handle,
            start: start.cast(),
            len: range.len(),
            claim: Some(claim),
        };
        self.end_blocking_call()?;
        if start.is_null() || !mapping.start.is_aligned() {
            let alignment = align_of::<T>();
            return Err(Error::Driver {
                problem: format!("the driver's mapping is not aligned to {alignment} bytes"),
            });
        }
        Ok(mapping)
    }
}

impl<T: Pod> Mapping<'_, T> {
    /// Does what dropping does, and reports a failure.
    ///
    /// # Errors
    ///
    /// The driver fails.
    pub fn unmap(mut self) -> Result<(), Error> {
        self.end()
    }

    fn end(&mut self) -> Result<(), Error> {
        let Some(claim) = self.claim.take() else { return Ok(()) };
        let (queue, buffer, start) = (self.queue.as_raw(), self.handle.raw(), self.start.cast());
        let (none, no_event) = (ptr::null(), ptr::null_mut());
        // SAFETY: the driver gave this address for this buffer, and the slice is not used again.
        let queued = unsafe {
            let _in_call = self.buffer.memory.whole.enter_call();
            call!(
                self.queue.driver(),
                clEnqueueUnmapMemObject(queue, buffer, start, 0, none, no_event)
            )
        };
        // Another queue may read next. After a failure the bytes stay claimed, being still mapped.
        queued
            .map_err(Error::from)
            .and_then(|()| self.queue.finish())
            .inspect_err(|_| mem::forget(claim))
    }
}

impl<T: Pod> Drop for Mapping<'_, T> {
    fn drop(&mut self) {
        _ = self.end();
    }
}

impl<T: Pod> Deref for Mapping<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the driver has mapped `len` initialised elements here, and the claim keeps safe
        // code from writing them in any other way.
        unsafe { slice::from_raw_parts(self.start, self.len) }
    }
}

impl<T: Pod> DerefMut for Mapping<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above, and the claim keeps safe code from reading them in any other way.
        unsafe { slice::from_raw_parts_mut(self.start, self.len) }
    }
}
