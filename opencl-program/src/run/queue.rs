use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use opencl_caps::sys::cl_command_queue;
use opencl_caps::{Device, QueueProperties, queue_info};

use super::deferred::Deferred;
use super::gates::{Gates, enter_when};
use crate::driver::{Driver, Guard, Handle, call, create, fetch};
use crate::{Argument, Context, Error, Event, Kernel, Launch};

/// Runs transfers and kernels on one device, in the order given.
///
/// The methods whose names start with `enqueue` return at once, and the others when their work is
/// done. Dropping a queue waits for what has been queued through it.
#[derive(Debug)]
pub struct Queue {
    pub(super) handle: Arc<Handle<cl_command_queue>>,
    device: Device,
    context: Context,
    /// Whether a command may have been queued since the last `finish`.
    is_busy: AtomicBool,
    /// Locked only by a thread that has entered the driver.
    gates: Mutex<Gates>,
    pub(super) deferred: Deferred,
}

impl Drop for Queue {
    fn drop(&mut self) {
        // PoCL can crash if the process ends while it is running a kernel.
        if *self.is_busy.get_mut() {
            _ = self.finish();
        }
    }
}

impl Queue {
    /// An in-order queue.
    ///
    /// # Errors
    ///
    /// The device is not the context's, or the driver fails.
    pub fn new(context: &Context, device: &Device) -> Result<Self, Error> {
        Self::create(context, device, QueueProperties::from_raw(0))
    }

    /// An in-order queue whose events have a [`duration`](Event::duration).
    ///
    /// # Errors
    ///
    /// As for [`Queue::new`].
    pub fn with_profiling(context: &Context, device: &Device) -> Result<Self, Error> {
        Self::create(context, device, QueueProperties::PROFILING_ENABLE)
    }

    fn create(
        context: &Context,
        device: &Device,
        properties: QueueProperties,
    ) -> Result<Self, Error> {
        context.choose(std::slice::from_ref(device))?;
        let (raw, properties) = (context.as_raw(), properties.to_raw());
        // SAFETY: the device is one of this context's.
        let handle = unsafe {
            create!(context.driver(), clCreateCommandQueue(raw, device.as_raw(), properties))
        }?;
        Ok(Self::wrap(handle, context, device))
    }

    fn wrap(handle: Handle<cl_command_queue>, context: &Context, device: &Device) -> Self {
        Self {
            handle: Arc::new(handle),
            device: device.clone(),
            context: context.clone(),
            is_busy: AtomicBool::new(false),
            gates: Mutex::default(),
            deferred: Deferred::default(),
        }
    }

    /// Shares a queue that another binding made in `context`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid host queue of the context's library.
    ///
    /// # Errors
    ///
    /// It is null or of another context, or runs its commands out of order.
    pub unsafe fn from_raw(context: &Context, raw: cl_command_queue) -> Result<Self, Error> {
        let (driver, any) = (context.driver(), context.first_device());
        // SAFETY: the caller vouches for the queue, and this is the queries' function.
        let (handle, owner, device, properties) = unsafe {
            (
                Handle::retain(driver, raw)?,
                fetch!(driver, any, queue_info::CONTEXT, clGetCommandQueueInfo(raw))?,
                fetch!(driver, any, queue_info::DEVICE, clGetCommandQueueInfo(raw))?,
                fetch!(driver, any, queue_info::PROPERTIES, clGetCommandQueueInfo(raw))?,
            )
        };
        if properties.contains(QueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE) {
            return Err(Error::invalid(
                "the queue runs commands out of order, so a read could pass the kernel before it",
            ));
        }
        let device = (context.devices().iter())
            .find(|known| known.as_raw() == device && context.as_raw() == owner)
            .ok_or_else(|| Error::invalid("the queue is of another context"))?;
        Ok(Self::wrap(handle, context, device))
    }

    /// Runs a kernel over one to three dimensions, and waits for it. The work-groups have the
    /// kernel's `reqd_work_group_size`, or else a size of the driver's choice.
    ///
    /// # Safety
    ///
    /// The kernel is code that Rust cannot check. With these sizes and arguments it stays inside
    /// its buffers and has no data race, and no other thread uses a buffer or image that it writes.
    /// No unfinished [`Transfer`](crate::Transfer) conflicts with what it reads and writes. Where
    /// the driver gives no [`parameters`](Kernel::parameters), or a `typedef` hides a type, each
    /// argument is of its parameter's kind and size.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] for a wrong count or kind, and [`Error::WorkGroup`] for a size of groups
    /// that does not fit. Otherwise the range is wrong, the kernel needs too much local memory or
    /// is not built for this queue's context and device, or the driver fails.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same, since the kernel has ended on return.
        unsafe { self.enqueue(kernel, global_size, arguments) }?;
        self.finish()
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
        let launch = Launch::new(global_size).groups(group_size);
        // SAFETY: the caller's promise is the same, since the kernel has ended on return.
        unsafe { self.submit(kernel, &launch, arguments, false) }?;
        self.finish()
    }

    /// Like [`Queue::launch`], but returns at once and makes no event. The kernel and the arguments
    /// may be used again or dropped right away.
    ///
    /// # Safety
    ///
    /// As for [`Queue::launch`], and that holds until the kernel has ended. So it covers what other
    /// queues do to the kernel's buffers and images meanwhile, and mappings made through them.
    ///
    /// # Errors
    ///
    /// As for [`Queue::launch`].
    pub unsafe fn enqueue(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.submit(kernel, &Launch::new(global_size), arguments, false) }.map(drop)
    }

    /// Like [`Queue::enqueue`], with groups, an offset or events to wait for, and gives an event.
    ///
    /// # Safety
    ///
    /// As for [`Queue::enqueue`].
    ///
    /// # Errors
    ///
    /// An event is of another context or has failed; or as for [`Queue::launch`].
    pub unsafe fn enqueue_with(
        &self,
        kernel: &Kernel,
        launch: &Launch<'_>,
        arguments: &[&dyn Argument],
    ) -> Result<Event, Error> {
        // SAFETY: the caller's promise is the same.
        let event = unsafe { self.submit(kernel, launch, arguments, true) }?;
        event.ok_or_else(|| Error::invalid("the launch gave no event"))
    }

    /// Makes the device start on what has been queued. A driver may otherwise hold it back.
    ///
    /// # Errors
    ///
    /// The driver fails.
    pub fn flush(&self) -> Result<(), Error> {
        let _guard = self.driver().enter();
        if self.driver().quirks().flushes_by_waiting && !self.gates().are_open() {
            return Ok(());
        }
        // SAFETY: the queue is valid.
        Ok(unsafe { call!(self.driver(), clFlush(self.as_raw())) }?)
    }

    /// Returns when all that has been queued has ended.
    ///
    /// # Errors
    ///
    /// The driver fails. Not every driver reports a failed command here; its [`Event`] does.
    pub fn finish(&self) -> Result<(), Error> {
        self.is_busy.store(false, Ordering::Relaxed);
        if self.driver().quirks().forgets_flushed_commands {
            return self.marker()?.wait();
        }
        let _guard = self.begin_blocking_call();
        // SAFETY: the queue is valid.
        unsafe { call!(self.driver(), clFinish(self.as_raw())) }?;
        self.deferred.release_started();
        Ok(())
    }

    /// The right to make a call that waits for the queue's commands.
    pub(super) fn begin_blocking_call(&self) -> Guard<'_> {
        enter_when(self.driver(), || self.gates().are_open())
    }

    /// Makes sure that the command of a blocking call, which has just returned, has ended.
    pub(super) fn end_blocking_call(&self) -> Result<(), Error> {
        if self.driver().quirks().forgets_flushed_commands { self.finish() } else { Ok(()) }
    }

    /// An event that ends after all that has been queued.
    fn marker(&self) -> Result<Event, Error> {
        let (queue, mut event) = (self.as_raw(), ptr::null_mut());
        // SAFETY: the queue is valid, and on success the event is ours.
        unsafe {
            call!(
                self.driver(),
                clEnqueueMarkerWithWaitList(queue, 0, ptr::null(), &raw mut event)
            )?;
            Event::adopt(self, "clEnqueueMarkerWithWaitList", event)
        }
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

    pub(super) fn driver(&self) -> &Driver {
        self.handle.driver()
    }

    pub(super) fn gates(&self) -> MutexGuard<'_, Gates> {
        self.gates.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Records a command that waits for `after`, before the guard that queued it is dropped.
    pub(super) fn note_command(&self, after: &[&Event]) {
        self.is_busy.store(true, Ordering::Relaxed);
        after.iter().for_each(|event| self.gates().add(&event.gates));
    }
}
