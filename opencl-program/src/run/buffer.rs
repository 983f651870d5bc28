use std::marker::PhantomData;

use bytemuck::Pod;
use opencl_caps::sys::{CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, cl_mem};
use opencl_caps::{device_info, mem_info};

use crate::driver::{Handle, create, fetch};
use crate::{Context, Error};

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
        let from = data.as_ptr().cast_mut().cast();
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        // SAFETY: with these flags the driver only reads `size` bytes, and only during the call.
        let handle = unsafe {
            create!(context.driver(), clCreateBuffer(context.as_raw(), flags, size, from))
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
