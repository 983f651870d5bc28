//! Buffers as slices in the host's memory.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, RangeBounds};
use std::sync::Arc;
use std::{ptr, slice};

use bytemuck::Pod;
use opencl_caps::sys::{
    CL_FALSE, CL_MAP_READ, CL_MAP_WRITE, CL_MAP_WRITE_INVALIDATE_REGION, cl_map_flags,
};
use opencl_caps::{ErrorCode, MemFlags};

use super::claim::{Claim, Use};
use super::command::enqueue;
use super::memory::{Memory, SharedMem};
use crate::{Buffer, Context, Error, Event, Queue};

/// A mapped range, which its owner must end.
#[derive(Debug)]
struct Mapped<T> {
    memory: Arc<Memory>,
    /// The one that was mapped.
    handle: SharedMem,
    /// Not null and aligned, once this has been handed out.
    start: *mut T,
    len: usize,
    /// `None` once it is unmapped.
    claim: Option<Claim>,
}

// SAFETY: it is a slice, and OpenCL lets any thread unmap.
unsafe impl<T: Send> Send for Mapped<T> {}
// SAFETY: a shared one only reads its slice.
unsafe impl<T: Sync> Sync for Mapped<T> {}

impl<T: Pod> Mapped<T> {
    fn new(
        queue: &Queue,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
        flags: cl_map_flags,
    ) -> Result<Self, Error> {
        let (bytes, memory) = (buffer.bytes(range)?, &buffer.memory);
        if bytes.is_empty() {
            return Err(Error::invalid("a mapping cannot be empty"));
        }
        if flags & CL_MAP_READ != 0 {
            memory.host_access(queue, bytes.clone(), Use::Read)?;
        }
        let used = if flags == CL_MAP_READ { Use::Read } else { Use::Write };
        let (_, claim) = memory.host_access(queue, bytes.clone(), used)?;
        let (guard, mut start, mut status) = (queue.driver().enter(), ptr::null_mut(), 0);
        let (map, loan) = (guard.functions().clEnqueueMapBuffer()?, memory.lend(queue)?);
        memory.whole.claims.add_mapping(&claim, &queue.timeline, &queue.past_after(&[]))?;
        // SAFETY: the range is inside the buffer, and the mapping's claim covers what the driver does.
        let queued: Result<Event, Error> = unsafe {
            queue.command(&[], &[], Vec::new(), |tail| {
                let (own, raw, at, size) = (queue.as_raw(), loan.raw(), bytes.start, bytes.len());
                start = map(
                    own,
                    raw,
                    CL_FALSE,
                    flags,
                    at,
                    size,
                    tail.count,
                    tail.list,
                    tail.event,
                    &raw mut status,
                );
                Ok(ErrorCode::check("clEnqueueMapBuffer", status)?)
            })
        };
        let event = queued.inspect_err(|_| memory.whole.claims.remove_mapping(&claim))?;
        let (handle, len) = (SharedMem::clone(&loan.handle), bytes.len() / size_of::<T>());
        drop((loan, guard));
        let mut mapped =
            Self { memory: memory.clone(), handle, start: start.cast(), len, claim: Some(claim) };
        let ended =
            event.wait().and_then(|()| match !start.is_null() && mapped.start.is_aligned() {
                true => Ok(()),
                false => {
                    let problem =
                        format!("the driver's mapping is not aligned to {} bytes", align_of::<T>());
                    Err(Error::Driver { problem })
                }
            });
        ended.inspect_err(|_| _ = mapped.end(queue)).map(|()| mapped)
    }

    /// After a failure the bytes stay claimed, being still mapped.
    fn end(&mut self, queue: &Queue) -> Result<(), Error> {
        let Some(claim) = self.claim.take() else { return Ok(()) };
        // SAFETY: the driver gave this address for this buffer, and the slice is not used again.
        let unmapped: Event = unsafe {
            queue.command(&[], &[], Vec::new(), |tail| {
                let _in_call = self.memory.whole.enter_call();
                enqueue!(queue, tail, clEnqueueUnmapMemObject(self.handle.raw(), self.start.cast()))
            })
        }?;
        unmapped.wait().map(|()| self.memory.whole.claims.remove_mapping(&claim))
    }

    fn slice(&self) -> &[T] {
        // SAFETY: the driver has mapped `len` elements here, and the claim keeps safe code from
        // writing them in any other way.
        unsafe { slice::from_raw_parts(self.start, self.len) }
    }

    /// # Safety
    ///
    /// It is mapped for writing.
    unsafe fn slice_mut(&mut self) -> &mut [T] {
        // SAFETY: as above, and such a claim keeps safe code from reading them in any other way.
        unsafe { slice::from_raw_parts_mut(self.start, self.len) }
    }
}

/// A part of a buffer as a slice in the host's memory. Dropping it hands that back to the device.
///
/// `Access` is `&mut [T]` for a mapping that may be written, and `&[T]` for one that may not.
#[derive(Debug)]
pub struct Mapping<'a, T: Pod, Access = &'a mut [T]> {
    mapped: Mapped<T>,
    queue: &'a Queue,
    access: PhantomData<Access>,
}

impl Queue {
    /// Maps a range of a buffer for reading and writing, once the queue's earlier work has ended.
    /// With [`MemFlags::ALLOC_HOST_PTR`], drivers can often do that without a copy.
    ///
    /// While it is mapped, a command with any part of the buffer is an error, through a sub-buffer
    /// too. Other ranges may be mapped.
    ///
    /// # Errors
    ///
    /// The range is empty; or as for [`Queue::enqueue_read`].
    pub fn map<'a, T: Pod>(
        &'a self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Mapping<'a, T>, Error> {
        Mapped::new(self, buffer, range, CL_MAP_READ | CL_MAP_WRITE)
            .map(|mapped| self.guard(mapped))
    }

    /// Like [`Queue::map`], but for reading only. Nothing is copied back, and commands may read the
    /// buffer meanwhile.
    ///
    /// # Errors
    ///
    /// As for [`Queue::map`].
    pub fn map_read<'a, T: Pod>(
        &'a self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Mapping<'a, T, &'a [T]>, Error> {
        Mapped::new(self, buffer, range, CL_MAP_READ).map(|mapped| self.guard(mapped))
    }

    /// Like [`Queue::map`], but for setting every element of the range. The driver need not copy
    /// them to the host first, so the slice starts with arbitrary values.
    ///
    /// # Errors
    ///
    /// As for [`Queue::map`].
    pub fn map_overwrite<'a, T: Pod>(
        &'a self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Mapping<'a, T>, Error> {
        let can_discard = self.device().capabilities().opencl_1_2();
        let flags = if can_discard { CL_MAP_WRITE_INVALIDATE_REGION } else { CL_MAP_WRITE };
        Mapped::new(self, buffer, range, flags).map(|mapped| self.guard(mapped))
    }

    fn guard<T: Pod, Access>(&self, mapped: Mapped<T>) -> Mapping<'_, T, Access> {
        Mapping { mapped, queue: self, access: PhantomData }
    }
}

impl<T: Pod, Access> Mapping<'_, T, Access> {
    /// Does what dropping does, and reports a failure.
    ///
    /// # Errors
    ///
    /// The driver fails.
    pub fn unmap(mut self) -> Result<(), Error> {
        self.mapped.end(self.queue)
    }
}

impl<T: Pod, Access> Drop for Mapping<'_, T, Access> {
    fn drop(&mut self) {
        _ = self.mapped.end(self.queue);
    }
}

impl<T: Pod, Access> Deref for Mapping<'_, T, Access> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.mapped.slice()
    }
}

impl<T: Pod> DerefMut for Mapping<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: only the methods that map for writing give this type.
        unsafe { self.mapped.slice_mut() }
    }
}

/// Host memory that the driver has allocated, and that a GPU can therefore copy to and from at its
/// full speed. It is a slice, and a queued transfer takes it in place of a `Vec` and gives it back.
#[derive(Debug)]
pub struct Pinned<T: Pod> {
    mapped: Mapped<T>,
    queue: Queue,
}

impl<T: Pod> Pinned<T> {
    /// `len` zeros. Allocating is slow, so use them again and again.
    ///
    /// # Errors
    ///
    /// As for [`Buffer::zeroed`].
    pub fn zeroed(context: &Context, len: usize) -> Result<Self, Error> {
        let (buffer, queue) = (
            Buffer::zeroed_with(context, len, MemFlags::ALLOC_HOST_PTR)?,
            Queue::for_setup(context)?,
        );
        Ok(Self { mapped: Mapped::new(&queue, &buffer, .., CL_MAP_READ | CL_MAP_WRITE)?, queue })
    }
}

impl<T: Pod> Drop for Pinned<T> {
    fn drop(&mut self) {
        _ = self.mapped.end(&self.queue);
    }
}

impl<T: Pod> Deref for Pinned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.mapped.slice()
    }
}

impl<T: Pod> DerefMut for Pinned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: `zeroed` has mapped it for writing.
        unsafe { self.mapped.slice_mut() }
    }
}

impl<T: Pod> AsMut<[T]> for Pinned<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}
