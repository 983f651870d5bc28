use std::collections::HashMap;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};
use std::sync::{Arc, Mutex, PoisonError};

use bytemuck::Pod;
use opencl_caps::sys::{CL_BUFFER_CREATE_TYPE_REGION, cl_buffer_region, cl_mem};
use opencl_caps::{MemFlags, device_info, mem_info};

use super::claim::{Claim, Claims, Use};
use crate::driver::{Handle, create, fetch};
use crate::{Context, Error, Queue};

/// Plain data in device memory. It is never empty and never uninitialised.
#[derive(Debug)]
pub struct Buffer<T> {
    handle: Arc<Handle<cl_mem>>,
    len: usize,
    whole: Arc<Whole>,
    /// Where it starts in the whole, in bytes.
    origin: usize,
    context: Context,
    element: PhantomData<T>,
}

/// What a buffer shares with its sub-buffers.
#[derive(Debug)]
struct Whole {
    /// By their bytes, on a driver that cannot release them safely before the buffer.
    kept_parts: Mutex<HashMap<Range<usize>, Arc<Handle<cl_mem>>>>,
    handle: Arc<Handle<cl_mem>>,
    claims: Claims,
}

impl Whole {
    /// # Safety
    ///
    /// `bytes` are inside the buffer, and not empty.
    unsafe fn part(&self, bytes: Range<usize>) -> Result<Arc<Handle<cl_mem>>, Error> {
        let (driver, whole) = (self.handle.driver(), self.handle.raw());
        let mut kept = self.kept_parts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(part) = kept.get(&bytes) {
            return Ok(part.clone());
        }
        let region = cl_buffer_region { origin: bytes.start, size: bytes.len() };
        let region = (&raw const region).cast();
        // SAFETY: the caller vouches for the region, which is read during the call.
        let part = Arc::new(unsafe {
            create!(driver, clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, region))
        }?);
        if driver.quirks().uses_released_sub_buffers {
            kept.insert(bytes, part.clone());
        }
        Ok(part)
    }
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
        let flags = (check_flags(flags)? | flags | MemFlags::COPY_HOST_PTR).to_raw();
        let (size, from) =
            (checked_size::<T>(context, data.len())?, data.as_ptr().cast_mut().cast());
        // SAFETY: with these flags the driver only reads `size` bytes, and only during the call.
        let handle = unsafe {
            create!(context.driver(), clCreateBuffer(context.as_raw(), flags, size, from))
        }?;
        Ok(Self::wrap(handle, data.len(), context))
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

    fn wrap(handle: Handle<cl_mem>, len: usize, context: &Context) -> Self {
        let (handle, context) = (Arc::new(handle), context.clone());
        let whole = Whole {
            kept_parts: Mutex::default(),
            handle: handle.clone(),
            claims: Claims::default(),
        };
        Self { handle, len, whole: Arc::new(whole), origin: 0, context, element: PhantomData }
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
        let origin = self.origin + range.start * size_of::<T>();
        let size = checked_size::<T>(&self.context, range.len())?;
        let bits = self
            .context
            .devices()
            .iter()
            .flat_map(|device| device.get(device_info::MEM_BASE_ADDR_ALIGN));
        let alignment = (bits.max().unwrap_or(0) as usize / 8).max(1);
        if !origin.is_multiple_of(alignment) {
            return Err(Error::invalid(format!(
                "a sub-buffer must start at a multiple of {alignment} bytes, not at {origin}"
            )));
        }
        // SAFETY: the range has been checked against this buffer, which is inside the whole.
        let handle = unsafe { self.whole.part(origin..origin + size) }?;
        let (whole, context) = (self.whole.clone(), self.context.clone());
        Ok(Self { handle, len: range.len(), whole, origin, context, element: PhantomData })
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
        let (handle, owner, size) = unsafe {
            (
                Handle::retain(driver, raw)?,
                fetch!(driver, device, mem_info::CONTEXT, clGetMemObjectInfo(raw))?,
                fetch!(driver, device, mem_info::SIZE, clGetMemObjectInfo(raw))?,
            )
        };
        if owner != context.as_raw() {
            return Err(Error::invalid("the buffer is of another context"));
        }
        let element = size_of::<T>();
        if size.checked_rem(element) != Some(0) {
            return Err(Error::invalid(format!(
                "a buffer of {size} bytes is no whole number of {element}-byte elements"
            )));
        }
        Ok(Self::wrap(handle, size / element, context))
    }

    /// How many elements it holds.
    #[expect(clippy::len_without_is_empty, reason = "OpenCL has no empty buffers")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The handle, valid while this buffer lives.
    pub fn as_raw(&self) -> cl_mem {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_mem {
        self.handle.share()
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
            Bound::Unbounded => self.len,
        };
        if start > end || end > self.len {
            return Err(Error::invalid(format!(
                "{start}..{end} is not inside a buffer of {} elements",
                self.len
            )));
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
        if self.context != *queue.context() {
            return Err(Error::invalid("the buffer is of another context"));
        }
        let range = self.range(start..start.saturating_add(count))?;
        let [offset, end] = [range.start, range.end].map(|element| element * size_of::<T>());
        Ok((offset, self.whole.claims.claim(self.origin + offset..self.origin + end, wanted)?))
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
        _ => Err(Error::invalid(format!(
            "{len} elements of {} bytes are more than the device's limit of {limit} bytes a buffer",
            size_of::<T>()
        ))),
    }
}

pub(super) fn zeros<T: Pod>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(len)
        .map_err(|()| Error::invalid(format!("the host has no memory for {len} elements")))
}
