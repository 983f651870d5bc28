use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};
use std::ptr;
use std::sync::Arc;

use bytemuck::Pod;
use opencl_caps::sys::cl_mem;
use opencl_caps::{MemFlags, device_info, mem_info};

use super::claim::{Claim, Use};
use super::memory::Memory;
use crate::driver::{Handle, create, fetch};
use crate::{Context, Error, Queue};

/// Plain data in device memory. It is never empty and never uninitialised.
#[derive(Debug)]
pub struct Buffer<T> {
    pub(super) memory: Arc<Memory>,
    element: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// A buffer that starts as a copy of `data`.
    ///
    /// # Errors
    ///
    /// `data` is empty, or more than a device can allocate.
    pub fn from_slice(context: &Context, data: &[T]) -> Result<Self, Error> {
        Self::from_slice_with(context, data, MemFlags::READ_WRITE)
    }

    /// A buffer of `len` zeros.
    ///
    /// # Errors
    ///
    /// `len` is zero, or more than a device or the host can allocate.
    pub fn zeroed(context: &Context, len: usize) -> Result<Self, Error> {
        Self::zeroed_with(context, len, MemFlags::READ_WRITE)
    }

    /// Like [`Buffer::from_slice`], with flags. One of `READ_WRITE`, `READ_ONLY` and `WRITE_ONLY`
    /// says what kernels may do with it, and `ALLOC_HOST_PTR` asks for memory that the host can reach.
    ///
    /// # Errors
    ///
    /// There is another flag; or as for [`Buffer::from_slice`].
    pub fn from_slice_with(context: &Context, data: &[T], flags: MemFlags) -> Result<Self, Error> {
        let (flags, size) = (check_flags(flags)? | flags, checked_size::<T>(context, data.len())?);
        // Clover cannot move a buffer between devices, so it may be written only where it is used.
        let is_written =
            context.driver().quirks().rereads_host_data && context.devices().len() == 1;
        let (flags, from) = match is_written {
            true => (flags, ptr::null_mut()),
            false => (flags | MemFlags::COPY_HOST_PTR, data.as_ptr().cast_mut().cast()),
        };
        // SAFETY: with these flags the driver reads at most `size` bytes, and only during the call.
        let handle = unsafe {
            create!(context.driver(), clCreateBuffer(context.as_raw(), flags.to_raw(), size, from))
        }?;
        let mut buffer = Self::wrap(Memory::new(handle, size, flags, context));
        if is_written {
            Queue::new(context, context.first_device())?.write(&mut buffer, data)?;
        }
        Ok(buffer)
    }

    /// Like [`Buffer::zeroed`], with the flags that [`Buffer::from_slice_with`] takes.
    ///
    /// # Errors
    ///
    /// As for those two.
    pub fn zeroed_with(context: &Context, len: usize, flags: MemFlags) -> Result<Self, Error> {
        checked_size::<T>(context, len)?;
        Self::from_slice_with(context, &zeros(len)?, flags)
    }

    fn wrap(memory: Memory) -> Self {
        Self { memory: Arc::new(memory), element: PhantomData }
    }

    /// A range of this buffer as a buffer of its own. They share their memory, and either may be
    /// dropped first.
    ///
    /// # Errors
    ///
    /// The range is empty, is not inside the buffer, or does not start at a multiple of the
    /// alignment that the devices need, which the error states.
    pub fn sub_buffer(&self, range: impl RangeBounds<usize>) -> Result<Self, Error> {
        let range = self.range(range)?;
        let origin = self.memory.bytes.start + range.start * size_of::<T>();
        let size = checked_size::<T>(self.context(), range.len())?;
        // SAFETY: the range has been checked against this buffer, which is inside the whole.
        unsafe { self.memory.part(origin..origin + size) }.map(Self::wrap)
    }

    /// Shares a buffer that another binding made in `context`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid buffer of the context's library. It is initialised before it is read
    /// here, and nothing else writes it, or its host memory, during a transfer, mapping or
    /// launch here.
    ///
    /// # Errors
    ///
    /// It is null, of another context, or not a whole number of elements.
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self, Error> {
        let (driver, device) = (context.driver(), context.first_device());
        // SAFETY: the caller vouches for the buffer, and this is the queries' function.
        let (handle, owner, size, flags) = unsafe {
            (
                Handle::retain(driver, raw)?,
                fetch!(driver, device, mem_info::CONTEXT, clGetMemObjectInfo(raw))?,
                fetch!(driver, device, mem_info::SIZE, clGetMemObjectInfo(raw))?,
                fetch!(driver, device, mem_info::FLAGS, clGetMemObjectInfo(raw))?,
            )
        };
        if owner != context.as_raw() {
            return Err(Error::OtherContext { object: "buffer" });
        }
        let element = size_of::<T>();
        if size.checked_rem(element) != Some(0) {
            return Err(Error::invalid(format!(
                "a buffer of {size} bytes is no whole number of {element}-byte elements"
            )));
        }
        Ok(Self::wrap(Memory::new(handle, size, flags, context)))
    }

    /// How many elements it holds.
    #[expect(clippy::len_without_is_empty, reason = "OpenCL has no empty buffers")]
    pub fn len(&self) -> usize {
        self.memory.bytes.len() / size_of::<T>()
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.memory.whole.context
    }

    /// The handle, valid while this buffer lives. Null if the driver cannot make one for a
    /// sub-buffer, which on some drivers is first tried here.
    pub fn as_raw(&self) -> cl_mem {
        self.memory.handle().map_or(ptr::null_mut(), |handle| handle.raw())
    }

    /// The handle of [`Buffer::as_raw`], with one reference for the caller to release.
    pub fn into_raw(self) -> cl_mem {
        self.memory.handle().map_or(ptr::null_mut(), |handle| handle.share())
    }

    /// In elements, once it is known to be inside the buffer.
    pub(super) fn range(&self, range: impl RangeBounds<usize>) -> Result<Range<usize>, Error> {
        let start = match range.start_bound() {
            Bound::Included(start) => *start,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(last) => last.saturating_add(1),
            Bound::Excluded(end) => *end,
            Bound::Unbounded => self.len(),
        };
        if start > end || end > self.len() {
            return Err(Error::OutOfBounds {
                problem: format!(
                    "{start}..{end} is not inside a buffer of {} elements",
                    self.len()
                ),
            });
        }
        Ok(start..end)
    }

    /// Checks that `queue` may use `count` elements from `start` on. Returns their offset in bytes.
    pub(super) fn claim(
        &self,
        queue: &Queue,
        start: usize,
        count: usize,
        wanted: Use,
    ) -> Result<(usize, Claim), Error> {
        if self.context() != queue.context() {
            return Err(Error::OtherContext { object: "buffer" });
        }
        let range = self.range(start..start.saturating_add(count))?;
        let [offset, end] = [range.start, range.end].map(|element| element * size_of::<T>());
        let origin = self.memory.bytes.start;
        Ok((offset, self.memory.whole.claims.claim(origin + offset..origin + end, wanted)?))
    }
}

/// Returns the flag that says what kernels may do. Others would let the driver keep host memory,
/// or forbid transfers.
pub(super) fn check_flags(flags: MemFlags) -> Result<MemFlags, Error> {
    let accesses = [MemFlags::READ_WRITE, MemFlags::READ_ONLY, MemFlags::WRITE_ONLY];
    let access =
        accesses.into_iter().find(|one| flags.contains(*one)).unwrap_or(MemFlags::READ_WRITE);
    match (access | MemFlags::ALLOC_HOST_PTR).contains(flags) {
        true => Ok(access),
        false => Err(Error::invalid(format!(
            "cannot use {flags}: give one of READ_WRITE, READ_ONLY and WRITE_ONLY, with or without ALLOC_HOST_PTR"
        ))),
    }
}

pub(super) fn checked_size<T>(context: &Context, len: usize) -> Result<usize, Error> {
    let limits = context.devices().iter().map(|device| device.get(device_info::MAX_MEM_ALLOC_SIZE));
    let limit = limits.flatten().max().unwrap_or(u64::MAX);
    match len.checked_mul(size_of::<T>()) {
        Some(0) => Err(Error::invalid("a buffer cannot be empty")),
        Some(size) if size as u64 <= limit => Ok(size),
        _ => Err(Error::Limit {
            problem: format!(
                "{len} elements of {} bytes are more than the device's limit of {limit} bytes a buffer",
                size_of::<T>()
            ),
        }),
    }
}

pub(super) fn check_length(expected: usize, found: usize) -> Result<(), Error> {
    if expected == found { Ok(()) } else { Err(Error::WrongLength { expected, found }) }
}

pub(super) fn zeros<T: Pod>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(len)
        .map_err(|()| Error::HostMemory { bytes: len.saturating_mul(size_of::<T>()) })
}
