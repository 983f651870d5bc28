use std::ptr;

use bytemuck::Pod;
use opencl_caps::sys::{CL_TRUE, cl_command_queue, cl_uint};
use opencl_caps::{Device, device_info, queue_info};

use super::{argument, buffer};
use crate::driver::{Handle, call, create, fetch};
use crate::{Argument, Buffer, Context, Error, Kernel};

/// Runs transfers and kernels on one device. Each call returns when its work is done.
#[derive(Debug)]
pub struct Queue {
    handle: Handle<cl_command_queue>,
    device: Device,
    context: Context,
}

impl Queue {
    /// An in-order queue.
    ///
    /// # Errors
    ///
    /// The device is not the context's, or the driver fails.
    pub fn new(context: &Context, device: &Device) -> Result<Self, Error> {
        context.choose(std::slice::from_ref(device))?;
        // SAFETY: the device is one of this context's.
        let handle = unsafe {
            create!(context.driver(), clCreateCommandQueue(context.as_raw(), device.as_raw(), 0))
        }?;
        Ok(Self { handle, device: device.clone(), context: context.clone() })
    }

    /// Shares a queue that another binding made in `context`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid host queue of the context's library.
    ///
    /// # Errors
    ///
    /// It is null or of another context.
    pub unsafe fn from_raw(context: &Context, raw: cl_command_queue) -> Result<Self, Error> {
        let (driver, any) = (context.driver(), context.first_device());
        // SAFETY: the caller vouches for the queue, and this is the queries' function.
        let (handle, owner, device) = unsafe {
            (
                Handle::retain(driver, raw)?,
                fetch!(driver, any, queue_info::CONTEXT, clGetCommandQueueInfo(raw))?,
                fetch!(driver, any, queue_info::DEVICE, clGetCommandQueueInfo(raw))?,
            )
        };
        let device = (context.devices().iter())
            .find(|known| known.as_raw() == device && context.as_raw() == owner)
            .ok_or_else(|| Error::invalid("the queue is of another context"))?;
        Ok(Self { handle, device: device.clone(), context: context.clone() })
    }

    /// Copies a whole buffer to the host.
    ///
    /// # Errors
    ///
    /// As for [`Queue::read_into`].
    pub fn read<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Vec<T>, Error> {
        let mut data = buffer::zeros(buffer.len())?;
        self.read_into(buffer, &mut data)?;
        Ok(data)
    }

    /// Copies a whole buffer into `data`.
    ///
    /// # Errors
    ///
    /// The lengths differ, the buffer is of another context, or the driver fails.
    pub fn read_into<T: Pod>(&self, buffer: &Buffer<T>, data: &mut [T]) -> Result<(), Error> {
        self.check_transfer(buffer, data.len())?;
        let (queue, size, to) = (self.as_raw(), size_of_val(data), data.as_mut_ptr().cast());
        // SAFETY: both sides have `size` bytes, any bytes are a valid `T`, and the call blocks.
        Ok(unsafe {
            call!(
                self.handle.driver(),
                clEnqueueReadBuffer(
                    queue,
                    buffer.as_raw(),
                    CL_TRUE,
                    0,
                    size,
                    to,
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )
        }?)
    }

    /// Overwrites a whole buffer with `data`.
    ///
    /// # Errors
    ///
    /// The lengths differ, the buffer is of another context, or the driver fails.
    pub fn write<T: Pod>(&self, buffer: &mut Buffer<T>, data: &[T]) -> Result<(), Error> {
        self.check_transfer(buffer, data.len())?;
        let (queue, size, from) = (self.as_raw(), size_of_val(data), data.as_ptr().cast());
        // SAFETY: both sides have `size` bytes, the buffer is ours alone, and the call blocks.
        unsafe {
            call!(
                self.handle.driver(),
                clEnqueueWriteBuffer(
                    queue,
                    buffer.as_raw(),
                    CL_TRUE,
                    0,
                    size,
                    from,
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )
        }?;
        // A blocking write only promises to be done with `data`; another queue may read next.
        self.finish()
    }

    /// Runs a kernel over one to three dimensions, in work-groups of the driver's choice.
    ///
    /// # Safety
    ///
    /// The kernel is code that Rust cannot check. With these sizes and arguments it stays inside
    /// its buffers and has no data race, and no other thread uses a buffer that it writes. Where
    /// the driver gives no [`parameters`](Kernel::parameters), or a `typedef` hides a type, each
    /// argument is of its parameter's kind and size.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] for a wrong count or kind; otherwise the sizes are wrong, the kernel is
    /// not built for this queue's context and device, or the driver fails.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.run(kernel, global_size, None, arguments) }
    }

    /// Like [`Queue::launch`], in work-groups of `group_size`.
    ///
    /// # Safety
    ///
    /// As for [`Queue::launch`].
    ///
    /// # Errors
    ///
    /// As for [`Queue::launch`].
    pub unsafe fn launch_in_groups(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        group_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.run(kernel, global_size, Some(group_size), arguments) }
    }

    /// The device that it runs on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The handle, valid while this queue lives.
    pub fn as_raw(&self) -> cl_command_queue {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_command_queue {
        self.handle.share()
    }

    /// # Safety
    ///
    /// As for [`Queue::launch`].
    unsafe fn run(
        &self,
        kernel: &Kernel,
        global: &[usize],
        group: Option<&[usize]>,
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        if *kernel.program().context() != self.context {
            return Err(Error::invalid(format!(
                "kernel `{}` is of another context",
                kernel.name()
            )));
        }
        kernel.program().check_built_for(&self.device)?;
        if !(1..=3).contains(&global.len()) || global.contains(&0) {
            return Err(Error::invalid(format!("{global:?} is not one to three sizes above zero")));
        }
        if let Some(group) = group.filter(|group| group.len() != global.len() || group.contains(&0))
        {
            return Err(Error::invalid(format!(
                "groups of {group:?} do not fit a range of {global:?}"
            )));
        }
        let driver = self.handle.driver();
        driver.quirks().check_kernel_name(kernel.name())?;
        let local_memory_bytes = self.device.get(device_info::LOCAL_MEM_SIZE).unwrap_or(u64::MAX);
        // SAFETY: the caller vouches for the kernel and its arguments, which outlive the run, and
        // both lists of sizes have the stated length.
        unsafe {
            argument::set_all(kernel, arguments, local_memory_bytes)?;
            call!(
                driver,
                clEnqueueNDRangeKernel(
                    self.as_raw(),
                    kernel.as_raw(),
                    global.len() as cl_uint,
                    ptr::null(),
                    global.as_ptr(),
                    group.map_or(ptr::null(), <[usize]>::as_ptr),
                    0,
                    ptr::null(),
                    ptr::null_mut(),
                )
            )?;
        }
        self.finish()
    }

    fn finish(&self) -> Result<(), Error> {
        // SAFETY: the queue is valid.
        Ok(unsafe { call!(self.handle.driver(), clFinish(self.as_raw())) }?)
    }

    fn check_transfer<T: Pod>(&self, buffer: &Buffer<T>, host_len: usize) -> Result<(), Error> {
        if *buffer.context() != self.context {
            return Err(Error::invalid("the buffer is of another context"));
        }
        if buffer.len() != host_len {
            let len = buffer.len();
            return Err(Error::invalid(format!(
                "the buffer has {len} elements and the slice {host_len}"
            )));
        }
        Ok(())
    }
}
