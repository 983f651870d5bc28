use std::ffi::c_void;
use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;
use opencl_caps::sys::{CL_MEM_CONTEXT, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, CL_MEM_SIZE};
use opencl_caps::sys::{cl_mem, cl_mem_info};
use opencl_caps::{ErrorCode, device_info};

use crate::handle::Handle;
use crate::{Context, Error, quirks};

/// Plain data in device memory. It is never empty and never uninitialised.
#[derive(Debug)]
pub struct Buffer<T> {
    handle: Handle<cl_mem>,
    len: usize,
    context: Context,
    element: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// A buffer that starts as a copy of `data`.
    ///
    /// # Errors
    ///
    /// `data` is empty, or more than a device can allocate.
    pub fn from_slice(context: &Context, data: &[T]) -> Result<Self, Error> {
        let size = checked_size::<T>(context, data.len())?;
        let cl = context.functions()?;
        let create = cl.clCreateBuffer()?;
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        let _turn = quirks::take_turn(context.first_device());
        // SAFETY: with these flags the driver only reads `size` bytes, and only during the call.
        let handle = unsafe {
            Handle::create(cl, "clCreateBuffer", |status| {
                create(context.as_raw(), flags, size, data.as_ptr().cast_mut().cast(), status)
            })
        }?;
        Ok(Self { handle, len: data.len(), context: context.clone(), element: PhantomData })
    }

    /// A buffer of `len` zeros.
    ///
    /// # Errors
    ///
    /// `len` is zero, or more than a device or the host can allocate.
    pub fn zeroed(context: &Context, len: usize) -> Result<Self, Error> {
        checked_size::<T>(context, len)?;
        Self::from_slice(context, &zeros(len)?)
    }

    /// Shares a buffer that another binding made in `context`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid buffer of the context's library. It is initialised before it is read
    /// here, and nothing else writes it, or its host memory, during a transfer or launch here.
    ///
    /// # Errors
    ///
    /// It is null, of another context, or not a whole number of elements.
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self, Error> {
        let cl = context.functions()?;
        // SAFETY: the caller vouches for the buffer.
        let handle = unsafe { Handle::retain(cl, raw) }?;
        let get = cl.clGetMemObjectInfo()?;
        let word = |query: cl_mem_info| -> Result<usize, Error> {
            let mut word = 0_usize;
            let value: *mut c_void = (&raw mut word).cast();
            // SAFETY: the buffer is valid, and `value` has room for the stated size.
            let status = unsafe { get(raw, query, size_of::<usize>(), value, ptr::null_mut()) };
            Ok(ErrorCode::check("clGetMemObjectInfo", status).map(|()| word)?)
        };
        if word(CL_MEM_CONTEXT)? != context.as_raw().addr() {
            return Err(Error::invalid("the buffer is of another context"));
        }
        let (size, element) = (word(CL_MEM_SIZE)?, size_of::<T>());
        if size.checked_rem(element) != Some(0) {
            return Err(Error::invalid(format!(
                "a buffer of {size} bytes is no whole number of {element}-byte elements"
            )));
        }
        Ok(Self { handle, len: size / element, context: context.clone(), element: PhantomData })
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
}

fn checked_size<T>(context: &Context, len: usize) -> Result<usize, Error> {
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
