use std::ptr;
use std::sync::Arc;
use std::time::Duration;

use opencl_caps::sys::{
    CL_COMPLETE, CL_PROFILING_INFO_NOT_AVAILABLE, CL_QUEUED, cl_command_queue, cl_event, cl_uint,
};
use opencl_caps::{ErrorCode, Query, event_info, profiling_info};

use super::gates::{Gates, enter_when};
use crate::driver::{Clock, Handle, call, fetch};
use crate::{Context, Error, Queue};

/// How long a command's status may lag behind the wait for it.
const STATUS_LAG_MILLISECONDS: u32 = 1000;

/// A launch or transfer that has been queued. Dropping it does not stop or wait for that.
#[derive(Debug)]
pub struct Event {
    handle: Handle<cl_event>,
    /// `None` for a user event.
    queue: Option<Arc<Handle<cl_command_queue>>>,
    pub(super) gates: Gates,
    context: Context,
}

impl Event {
    /// # Safety
    ///
    /// `raw` is null, or a reference that `function` has just given us for a command of `queue`.
    pub(super) unsafe fn adopt(
        queue: &Queue,
        function: &str,
        raw: cl_event,
    ) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the reference.
        let handle = unsafe { Handle::adopt(queue.driver(), function, raw) }?;
        let (gates, context) = (queue.gates().clone(), queue.context().clone());
        Ok(Self { handle, queue: Some(queue.handle.clone()), gates, context })
    }

    /// Shares an event that another binding made in `context`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid event of the context's library, and its queue, if it has one, is valid.
    ///
    /// # Errors
    ///
    /// It is null or of another context.
    pub unsafe fn from_raw(context: &Context, raw: cl_event) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the event.
        let handle = unsafe { Handle::retain(context.driver(), raw) }?;
        let mut event =
            Self { handle, queue: None, gates: Gates::default(), context: context.clone() };
        if event.get(event_info::CONTEXT)? != context.as_raw() {
            return Err(Error::invalid("the event is of another context"));
        }
        let queue = event.get(event_info::COMMAND_QUEUE)?;
        if !queue.is_null() {
            // SAFETY: the caller vouches for the queue.
            event.queue = Some(Arc::new(unsafe { Handle::retain(context.driver(), queue) }?));
        } else if context.driver().quirks().takes_one_thread {
            event.gates = Gates::of(event.share()?);
        }
        Ok(event)
    }

    /// Returns when the command has ended.
    ///
    /// # Errors
    ///
    /// The command failed, or one that it waited for did; or the driver fails.
    pub fn wait(&self) -> Result<(), Error> {
        let (driver, raw) = (self.context.driver(), self.as_raw());
        // SAFETY: the list holds one valid event.
        let waited = unsafe {
            let _guard = enter_when(driver, || self.gates.are_open());
            call!(driver, clWaitForEvents(1, &raw const raw))
        };
        // The command's own status says more than the wait's, and transfers rest on it.
        for _ in 0..STATUS_LAG_MILLISECONDS {
            if self.has_succeeded()? || waited.is_err() {
                return Ok(waited?);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(Error::invalid("the driver's wait returned, but its command has not ended"))
    }

    /// Whether the command has ended, without waiting. It makes sure that the device has been
    /// given the command, so asking again and again comes to an end.
    ///
    /// # Errors
    ///
    /// As for [`Event::wait`].
    pub fn is_complete(&self) -> Result<bool, Error> {
        self.flush()?;
        self.has_succeeded()
    }

    /// Waits, and says how long the device worked on the command.
    ///
    /// # Errors
    ///
    /// As for [`Event::wait`]; or the queue is not from [`Queue::with_profiling`]; or the
    /// driver's times cannot be true.
    pub fn duration(&self) -> Result<Duration, Error> {
        self.wait()?;
        let (driver, device) = (self.context.driver(), self.context.first_device());
        let time = |query: Query<profiling_info::Scope, u64>| -> Result<u64, Error> {
            // SAFETY: the event is valid, and this is the query's function.
            let time =
                unsafe { fetch!(driver, device, query, clGetEventProfilingInfo(self.as_raw())) };
            time.map_err(|error| match error.code().map(ErrorCode::to_raw) {
                Some(CL_PROFILING_INFO_NOT_AVAILABLE) => Error::invalid(
                    "the driver has no times for this event; they need `Queue::with_profiling`",
                ),
                _ => error.into(),
            })
        };
        let (start, end) =
            (time(profiling_info::COMMAND_START)?, time(profiling_info::COMMAND_END)?);
        match (driver.quirks().clock, end.checked_sub(start)) {
            (Clock::Invented, _) => Err(Error::invalid("this driver does not measure time")),
            (Clock::AppleSilicon, Some(ticks @ 1..)) => {
                Ok(Duration::from_nanos(ticks.saturating_mul(125) / 3))
            }
            (Clock::Coarse, Some(elapsed)) | (_, Some(elapsed @ 1..)) => {
                Ok(Duration::from_nanos(elapsed))
            }
            _ => Err(Error::invalid(format!(
                "the driver's times cannot be true: the command started at {start} and ended at {end}"
            ))),
        }
    }

    /// The handle, valid while this event lives.
    pub fn as_raw(&self) -> cl_event {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_event {
        self.handle.share()
    }

    pub(super) fn share(&self) -> Result<Self, Error> {
        // SAFETY: our reference keeps the event valid.
        let handle = unsafe { Handle::retain(self.context.driver(), self.as_raw()) }?;
        let (queue, gates) = (self.queue.clone(), self.gates.clone());
        Ok(Self { handle, queue, gates, context: self.context.clone() })
    }

    /// Whether it is known to have ended, well or badly.
    pub(super) fn has_ended(&self) -> bool {
        self.get(event_info::COMMAND_EXECUTION_STATUS).is_ok_and(|status| status <= 0)
    }

    /// Whether it is known not to have ended.
    pub(super) fn is_pending(&self) -> bool {
        self.get(event_info::COMMAND_EXECUTION_STATUS).is_ok_and(|status| status > 0)
    }

    /// Whether it is known to have been handed to the device, or to have failed.
    pub(super) fn has_left_queue(&self) -> bool {
        let status = self.flush().and_then(|()| self.get(event_info::COMMAND_EXECUTION_STATUS));
        status.is_ok_and(|status| status < CL_QUEUED)
    }

    fn has_succeeded(&self) -> Result<bool, Error> {
        match self.get(event_info::COMMAND_EXECUTION_STATUS)? {
            status @ ..0 => Err(Error::Command { code: ErrorCode::from_raw(status) }),
            status => Ok(status == CL_COMPLETE),
        }
    }

    fn flush(&self) -> Result<(), Error> {
        let Some(queue) = &self.queue else { return Ok(()) };
        if queue.driver().quirks().flushes_by_waiting {
            // A later command of the queue may be behind a gate that this one is not.
            return if self.gates.are_open() { self.wait() } else { Ok(()) };
        }
        // SAFETY: the handle keeps the queue valid.
        Ok(unsafe { call!(queue.driver(), clFlush(queue.raw())) }?)
    }

    fn get<T>(&self, query: Query<event_info::Scope, T>) -> Result<T, Error> {
        let (driver, device) = (self.context.driver(), self.context.first_device());
        // SAFETY: the event is valid, and this is the query's function.
        Ok(unsafe { fetch!(driver, device, query, clGetEventInfo(self.as_raw())) }?)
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
    pub(super) fn wait_list(&self, events: &[&Event]) -> Result<WaitList, Error> {
        for event in events {
            if event.context != *self.context() {
                return Err(Error::invalid("an event to wait for is of another context"));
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
