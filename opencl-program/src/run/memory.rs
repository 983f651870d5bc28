//! A buffer's or image's bytes in the driver, whatever their type, and the handles of its sub-buffers.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::ptr;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use opencl_caps::sys::{CL_BUFFER_CREATE_TYPE_REGION, cl_buffer_region, cl_mem};
use opencl_caps::{MemFlags, Query, device_info, mem_info};

use super::claim::{Claim, Claims, Use};
use crate::driver::{Handle, call, create, fetch};
use crate::{Context, Error, Queue};

/// The drivers that keep a list of a buffer's sub-buffers walk it again and again.
const MAX_PARTS_IN_USE: usize = 4096;
/// So many idle handles are kept, for programs that use a few ranges in turn.
const SPARE_PARTS: usize = 16;
/// A driver that remembers released sub-buffers is made to forget them after this many.
const REMEMBERED_PARTS: usize = 256;

pub(super) type SharedMem = Arc<Handle<cl_mem>>;

/// A buffer or a sub-buffer.
#[derive(Debug)]
pub(super) struct Memory {
    /// Empty for a sub-buffer that borrows a handle from `Parts` for each command.
    own: OnceLock<SharedMem>,
    pub(super) whole: Arc<Whole>,
    /// Which of the whole's it is.
    pub(super) bytes: Range<usize>,
}

/// What a buffer shares with its sub-buffers.
#[derive(Debug)]
pub(super) struct Whole {
    parts: Mutex<Parts>,
    /// Read during each call that names one of these buffers, and written to release parts.
    in_call: RwLock<()>,
    pub(super) handle: SharedMem,
    size: usize,
    /// `buffer` or `image`.
    kind: &'static str,
    pub(super) flags: MemFlags,
    pub(super) claims: Claims,
    pub(super) context: Context,
}

/// The handles of sub-buffers, on a driver that can release one only while the buffer is left alone.
#[derive(Debug, Default)]
struct Parts {
    by_bytes: HashMap<Range<usize>, SharedMem>,
    /// How many were in use when the others were last released.
    in_use: usize,
    /// How many have been released, and may still be remembered.
    released: usize,
}

/// A handle to put into one call to the driver.
pub(super) struct Loan<'a> {
    pub(super) handle: Cow<'a, SharedMem>,
    pub(super) in_call: Option<RwLockReadGuard<'a, ()>>,
}

impl Loan<'_> {
    pub(super) fn raw(&self) -> cl_mem {
        self.handle.raw()
    }
}

impl Memory {
    pub(super) fn new(
        kind: &'static str,
        handle: Handle<cl_mem>,
        size: usize,
        flags: MemFlags,
        context: &Context,
    ) -> Self {
        let whole = Whole {
            parts: Mutex::default(),
            in_call: RwLock::default(),
            handle: Arc::new(handle),
            size,
            kind,
            flags,
            claims: Claims::default(),
            context: context.clone(),
        };
        Self { own: whole.handle.clone().into(), whole: Arc::new(whole), bytes: 0..size }
    }

    /// # Safety
    ///
    /// `bytes` are inside the whole, and not empty.
    pub(super) unsafe fn part(&self, bytes: Range<usize>) -> Result<Self, Error> {
        let (whole, alignment) = (self.whole.clone(), self.whole.alignment());
        let quirks = whole.context.driver().quirks();
        if !bytes.start.is_multiple_of(alignment) {
            return Err(Error::Misaligned { offset: bytes.start, alignment });
        }
        if quirks.rereads_host_data && whole.flags.contains(MemFlags::COPY_HOST_PTR) {
            return Err(Error::Unsupported {
                problem: "this driver would read the buffer's first data from the host again; \
                 make the buffer with this crate, in a context of one device"
                    .to_owned(),
            });
        }
        let own = match quirks.uses_released_sub_buffers {
            true => OnceLock::new(),
            false => whole.create_part(&bytes)?.into(),
        };
        Ok(Self { own, whole, bytes })
    }

    /// What a command of `queue` claims for these of its bytes.
    pub(super) fn access(
        &self,
        queue: &Queue,
        bytes: Range<usize>,
        used: Use,
    ) -> Result<(&Self, Claim), Error> {
        if self.whole.context != *queue.context() {
            return Err(Error::OtherContext { object: self.whole.kind });
        }
        Ok((
            self,
            Claim { bytes: self.bytes.start + bytes.start..self.bytes.start + bytes.end, used },
        ))
    }

    /// The same for a transfer or a mapping.
    pub(super) fn host_access(
        &self,
        queue: &Queue,
        bytes: Range<usize>,
        used: Use,
    ) -> Result<(&Self, Claim), Error> {
        self.check_host(used).and_then(|()| self.access(queue, bytes, used))
    }

    pub(super) fn check_host(&self, used: Use) -> Result<(), Error> {
        let (verb, opposite) = match used {
            Use::Read => ("read", MemFlags::HOST_WRITE_ONLY),
            Use::Write => ("write", MemFlags::HOST_READ_ONLY),
        };
        match self.whole.flags & (opposite | MemFlags::HOST_NO_ACCESS) {
            none if none.is_empty() => Ok(()),
            flag => Err(Error::invalid(format!(
                "the host cannot {verb} this {}, which is {flag}",
                self.whole.kind
            ))),
        }
    }

    pub(super) fn get<T>(&self, query: Query<mem_info::Scope, T>) -> Result<T, Error> {
        let (context, raw) = (&self.whole.context, self.handle()?.raw());
        // SAFETY: the handle is valid, and this is the query's function.
        Ok(unsafe {
            fetch!(context.driver(), context.first_device(), query, clGetMemObjectInfo(raw))
        }?)
    }

    /// A handle of exactly these bytes, which it then keeps.
    pub(super) fn handle(&self) -> Result<&SharedMem, Error> {
        if let Some(own) = self.own.get() {
            return Ok(own);
        }
        let made = self.whole.kept_part(self.bytes.clone(), usize::MAX)?;
        Ok(self.own.get_or_init(|| made))
    }

    /// The handle to name in a copy of a box, given the one that was lent, and where this starts in it.
    pub(super) fn for_box_copy(&self, lent: cl_mem) -> (cl_mem, usize) {
        match self.whole.context.driver().quirks().copies_no_box_of_a_sub_buffer {
            true => (self.whole.handle.raw(), self.bytes.start),
            false => (lent, 0),
        }
    }

    /// For a command that is about to be put into `queue`.
    pub(super) fn lend(&self, queue: &Queue) -> Result<Loan<'_>, Error> {
        let whole = &*self.whole;
        if !whole.context.driver().quirks().uses_released_sub_buffers {
            return Ok(Loan { handle: Cow::Borrowed(self.handle()?), in_call: None });
        }
        let handle = match self.own.get() {
            Some(own) if !Arc::ptr_eq(own, &whole.handle) => Cow::Borrowed(own),
            Some(own) => {
                // PoCL splits a command on the whole into one for each part and each gap.
                whole.with_parts(|parts| whole.release_idle(parts));
                Cow::Borrowed(own)
            }
            // For each end that is not aligned, PoCL makes a sub-buffer that it never releases.
            None => {
                whole.forget_released(queue);
                let end = self.bytes.end.next_multiple_of(whole.alignment()).min(whole.size);
                Cow::Owned(whole.kept_part(self.bytes.start..end, MAX_PARTS_IN_USE)?)
            }
        };
        Ok(Loan { handle, in_call: Some(whole.enter_call()) })
    }
}

impl Whole {
    pub(super) fn enter_call(&self) -> RwLockReadGuard<'_, ()> {
        self.in_call.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// In bytes.
    fn alignment(&self) -> usize {
        let devices = self.context.devices().iter();
        let bits = devices.flat_map(|device| device.get(device_info::MEM_BASE_ADDR_ALIGN));
        (bits.max().unwrap_or(0) as usize / 8).max(1)
    }

    fn with_parts<T>(&self, work: impl FnOnce(&mut Parts) -> T) -> T {
        // Every thread takes the driver's lock before the others.
        let _guard = self.context.driver().enter();
        work(&mut self.parts.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The handle for these bytes. Idle ones are released to make room.
    fn kept_part(&self, bytes: Range<usize>, limit: usize) -> Result<SharedMem, Error> {
        self.with_parts(|parts| {
            if let Some(part) = parts.by_bytes.get(&bytes) {
                return Ok(part.clone());
            }
            if parts.by_bytes.len() >= (2 * parts.in_use + SPARE_PARTS).min(limit) {
                self.release_idle(parts);
            }
            if parts.by_bytes.len() >= limit {
                return Err(Error::Limit { problem: format!(
                    "on this driver, at most {limit} sub-buffers of a buffer can be in use at once; \
                     wait for the commands that use them"
                ) });
            }
            let part = self.create_part(&bytes)?;
            parts.by_bytes.insert(bytes, part.clone());
            Ok(part)
        })
    }

    /// Releases the handles that neither this crate nor a command holds, unless a call is under way.
    fn release_idle(&self, parts: &mut Parts) {
        let (driver, device) = (self.context.driver(), self.context.first_device());
        let is_held = |part: &SharedMem| -> bool {
            // SAFETY: the handle is valid, and this is the query's function.
            let count = unsafe {
                fetch!(driver, device, mem_info::REFERENCE_COUNT, clGetMemObjectInfo(part.raw()))
            };
            !matches!(count, Ok(1))
        };
        if !parts.by_bytes.is_empty()
            && let Ok(_alone) = self.in_call.try_write()
        {
            let before = parts.by_bytes.len();
            parts.by_bytes.retain(|_, part| Arc::strong_count(part) > 1 || is_held(part));
            parts.in_use = parts.by_bytes.len();
            parts.released += before - parts.in_use;
        }
    }

    /// Uses the whole, by moving it to the one device where it is already.
    fn forget_released(&self, queue: &Queue) {
        let (driver, whole) = (self.context.driver(), self.handle.raw());
        if !driver.quirks().remembers_sub_buffers || self.context.devices().len() > 1 {
            return;
        }
        self.with_parts(|parts| {
            if parts.released >= REMEMBERED_PARTS && !self.claims.is_mapped_against(Use::Write) {
                parts.released = 0;
                let (queue, none, no_event) = (queue.as_raw(), ptr::null(), ptr::null_mut());
                // SAFETY: the queue is of the buffer's context, and no byte changes.
                _ = unsafe {
                    call!(
                        driver,
                        clEnqueueMigrateMemObjects(
                            queue,
                            1,
                            &raw const whole,
                            0,
                            0,
                            none,
                            no_event
                        )
                    )
                };
            }
        });
    }

    fn create_part(&self, bytes: &Range<usize>) -> Result<SharedMem, Error> {
        let region = cl_buffer_region { origin: bytes.start, size: bytes.len() };
        let (driver, whole, region) =
            (self.context.driver(), self.handle.raw(), (&raw const region).cast());
        // SAFETY: a `Memory` is inside its whole, and the region is read during the call.
        Ok(Arc::new(unsafe {
            create!(driver, clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, region))
        }?))
    }
}
