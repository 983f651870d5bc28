use std::ffi::c_void;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};
use std::ptr;
use std::sync::Arc;

use bytemuck::Pod;
use opencl_caps::sys::cl_mem;
use opencl_caps::{MemFlags, Query, device_info, mem_info};

use super::memory::Memory;
use crate::driver::{Handle, call, create, fetch};
use crate::{Context, Error, Queue};

/// Plain data in device memory. It is never empty and never uninitialised.
///
/// A clone is another handle to the same memory, and is cheap.
#[derive(Clone, Debug)]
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

    /// A buffer of `len` zeros, which the device writes.
    ///
    /// # Errors
    ///
    /// `len` is zero, or more than a device can allocate.
    pub fn zeroed(context: &Context, len: usize) -> Result<Self, Error> {
        Self::zeroed_with(context, len, MemFlags::READ_WRITE)
    }

    /// Like [`Buffer::from_slice`], with at most one flag from each row:
    ///
    /// | Flags | Say |
    /// |---|---|
    /// | `READ_WRITE`, `READ_ONLY`, `WRITE_ONLY` | What kernels may do with it |
    /// | `HOST_READ_ONLY`, `HOST_WRITE_ONLY`, `HOST_NO_ACCESS` | What transfers and mappings may do |
    /// | `ALLOC_HOST_PTR` | That it should be in memory that the host can reach |
    ///
    /// # Errors
    ///
    /// There is another flag, or two of a row; or as for [`Buffer::from_slice`].
    pub fn from_slice_with(context: &Context, data: &[T], flags: MemFlags) -> Result<Self, Error> {
        let flags = check_flags(flags)? | flags;
        // Clover cannot move a buffer between devices, so it may be written only where it is used.
        if context.driver().quirks().rereads_host_data && context.devices().len() == 1 {
            // SAFETY: there is no pointer, and the write sets every element.
            let buffer = unsafe { Self::create(context, data.len(), flags, ptr::null_mut()) }?;
            return Queue::for_setup(context)?.initialise(&buffer, data).map(|()| buffer);
        }
        // SAFETY: with this flag the driver only reads the elements, and only during the call.
        unsafe {
            Self::create(
                context,
                data.len(),
                flags | MemFlags::COPY_HOST_PTR,
                data.as_ptr().cast_mut(),
            )
        }
    }

    /// Like [`Buffer::zeroed`], with the flags that [`Buffer::from_slice_with`] takes.
    ///
    /// # Errors
    ///
    /// As for those two.
    pub fn zeroed_with(context: &Context, len: usize, flags: MemFlags) -> Result<Self, Error> {
        const BLOCK: usize = 128;
        let (flags, size) = (check_flags(flags)? | flags, checked_size::<T>(context, len)?);
        if context.driver().quirks().rereads_host_data && context.devices().len() > 1 {
            return Self::from_slice_with(context, &zeros(len)?, flags);
        }
        // SAFETY: there is no pointer, and the two fills set every byte.
        let bytes = unsafe { Buffer::<u8>::create(context, size, flags, ptr::null_mut()) }?;
        // Some drivers take a step for each element, so most of it is filled with large ones.
        let (queue, blocks) = (Queue::for_setup(context)?, Buffer::wrap(bytes.memory.clone()));
        queue.enqueue_fill(&blocks, .., [0_u8; BLOCK])?;
        queue.fill(&bytes, size - size % BLOCK.., 0)?;
        Ok(Self::wrap(bytes.memory))
    }

    /// A buffer over `data`, which it owns from now on. A CPU or an integrated GPU can then work on
    /// those elements with no copy, and so can a mapping.
    ///
    /// # Errors
    ///
    /// As for [`Buffer::from_slice`].
    pub fn from_vec(context: &Context, data: Vec<T>) -> Result<Self, Error> {
        Self::from_vec_with(context, data, MemFlags::READ_WRITE)
    }

    /// Like [`Buffer::from_vec`], with the flags of [`Buffer::from_slice_with`] but `ALLOC_HOST_PTR`.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn from_vec_with(
        context: &Context,
        mut data: Vec<T>,
        flags: MemFlags,
    ) -> Result<Self, Error> {
        unsafe extern "system" fn free<T>(_: cl_mem, data: *mut c_void) {
            // SAFETY: it is the box from below, and the driver calls this once.
            drop(unsafe { Box::from_raw(data.cast::<Vec<T>>()) });
        }
        if flags.contains(MemFlags::ALLOC_HOST_PTR) {
            return Err(Error::invalid("cannot use ALLOC_HOST_PTR for a buffer over a `Vec`"));
        }
        let in_place = check_flags(flags)? | flags | MemFlags::USE_HOST_PTR;
        // SAFETY: nothing else uses the elements, which are freed only when the driver is done.
        unsafe {
            let buffer = Self::create(context, data.len(), in_place, data.as_mut_ptr())?;
            let (raw, data) = (buffer.as_raw(), Box::into_raw(Box::new(data)).cast());
            match call!(
                context.driver(),
                clSetMemObjectDestructorCallback(raw, Some(free::<T>), data)
            ) {
                Ok(()) => Ok(buffer),
                // Without callbacks, as under Wine, nobody would know when to free the elements.
                Err(_) => {
                    drop(buffer);
                    Self::from_slice_with(context, &Box::from_raw(data.cast::<Vec<T>>()), flags)
                }
            }
        }
    }

    /// # Safety
    ///
    /// `data` is what `flags` call for. Without any, the caller sets every element.
    unsafe fn create(
        context: &Context,
        len: usize,
        flags: MemFlags,
        data: *mut T,
    ) -> Result<Self, Error> {
        let (size, sent) = (checked_size::<T>(context, len)?, flags_for_driver(context, flags));
        // SAFETY: the caller vouches for the data.
        let handle = unsafe {
            create!(context.driver(), clCreateBuffer(context.as_raw(), sent, size, data.cast()))
        }?;
        Ok(Self::wrap(Memory::new("buffer", handle, size, flags, context)))
    }

    fn wrap(memory: impl Into<Arc<Memory>>) -> Self {
        Self { memory: memory.into(), element: PhantomData }
    }

    /// The same memory, as elements of another type.
    ///
    /// # Errors
    ///
    /// Its bytes are no whole number of those.
    pub fn cast<U: Pod>(&self) -> Result<Buffer<U>, Error> {
        let (size, element) = (self.memory.bytes.len(), size_of::<U>());
        if size.checked_rem(element) != Some(0) {
            return Err(Error::invalid(format!(
                "a buffer of {size} bytes is no whole number of {element}-byte elements"
            )));
        }
        Ok(Buffer::wrap(self.memory.clone()))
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
        Buffer::<u8>::wrap(Memory::new("buffer", handle, size, flags, context)).cast()
    }

    /// Answers a query from [`mem_info`].
    ///
    /// # Errors
    ///
    /// The device does not promise the query, or the driver fails it.
    pub fn get<A>(&self, query: Query<mem_info::Scope, A>) -> Result<A, Error> {
        self.memory.get(query)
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

    /// The same in bytes.
    pub(super) fn bytes(&self, range: impl RangeBounds<usize>) -> Result<Range<usize>, Error> {
        self.range(range).map(|range| range.start * size_of::<T>()..range.end * size_of::<T>())
    }
}

const HOST_FLAGS: [MemFlags; 3] =
    [MemFlags::HOST_READ_ONLY, MemFlags::HOST_WRITE_ONLY, MemFlags::HOST_NO_ACCESS];

/// Returns the flag that says what kernels may do. Other flags would let the driver keep host memory.
pub(super) fn check_flags(flags: MemFlags) -> Result<MemFlags, Error> {
    let first = |choices: [MemFlags; 3]| choices.into_iter().find(|one| flags.contains(*one));
    let access = first([MemFlags::READ_WRITE, MemFlags::READ_ONLY, MemFlags::WRITE_ONLY]);
    let access = access.unwrap_or(MemFlags::READ_WRITE);
    match (access | first(HOST_FLAGS).unwrap_or(access) | MemFlags::ALLOC_HOST_PTR).contains(flags)
    {
        true => Ok(access),
        false => Err(Error::invalid(format!(
            "cannot use {flags}: give at most one of READ_WRITE, READ_ONLY and WRITE_ONLY, one of \
             HOST_READ_ONLY, HOST_WRITE_ONLY and HOST_NO_ACCESS, and ALLOC_HOST_PTR"
        ))),
    }
}

/// Before OpenCL 1.2 a driver has no flags for the host, and only this crate enforces them.
pub(super) fn flags_for_driver(context: &Context, flags: MemFlags) -> u64 {
    let unknown = HOST_FLAGS.iter().filter(|_| !context.first_device().capabilities().opencl_1_2());
    unknown.fold(flags.to_raw(), |kept, flag| kept & !flag.to_raw())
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
