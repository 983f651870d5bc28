use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use opencl_caps::sys::{cl_command_queue, cl_event, cl_uint};
use opencl_caps::{Device, QueueProperties, queue_info};

use super::deferred::Deferred;
use super::gates::{Gates, enter_when};
use crate::driver::{Driver, Guard, Handle, call, create, fetch};
use crate::{Context, Error, Event};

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
            return Err(Error::Unsupported { problem: "the queue runs commands out of order, so a read could pass the kernel before it".to_owned() });
        }
        let device = (context.devices().iter())
            .find(|known| known.as_raw() == device && context.as_raw() == owner)
            .ok_or_else(|| Error::OtherContext { object: "queue" })?;
        Ok(Self::wrap(handle, context, device))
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
            self.adopt("clEnqueueMarkerWithWaitList", event)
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

/// Events as OpenCL takes them. They stay valid while those that they were made from do.
pub(super) struct WaitList(Vec<cl_event>);

impl WaitList {
    pub(super) fn count(&self) -> cl_uint {
        self.0.len() as cl_uint
    }

    pub(super) fn as_ptr(&self) -> *const cl_event {
        if self.0.is_empty() { ptr::null() } else { self.0.as_ptr() }
    }
}

impl Queue {
    /// # Safety
    ///
    /// `raw` is null, or a reference that `function` has just given us for one of its commands.
    pub(super) unsafe fn adopt(&self, function: &str, raw: cl_event) -> Result<Event, Error> {
        // SAFETY: the caller vouches for the reference.
        let handle = Arc::new(unsafe { Handle::adopt(self.driver(), function, raw) }?);
        let (gates, context) = (self.gates().clone(), self.context.clone());
        Ok(Event { handle, queue: Some(self.handle.clone()), gates, context })
    }

    pub(super) fn wait_list(&self, events: &[&Event]) -> Result<WaitList, Error> {
        for event in events {
            if event.context != *self.context() {
                return Err(Error::OtherContext { object: "event" });
            }
            match &event.queue {
                // A command that its own queue still holds back would be waited for forever.
                Some(queue) if queue.raw() != self.as_raw() => event.flush()?,
                // Rusticl ends the commands of one flush together, so earlier ones would wait too.
                None => self.flush()?,
                Some(_) => {}
            }
            // Some drivers never end a command that waits for one that has already failed.
            event.has_succeeded()?;
        }
        Ok(WaitList(events.iter().map(|event| event.as_raw()).collect()))
    }
}
