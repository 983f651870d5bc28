use std::sync::Arc;
use std::time::Duration;

use opencl_caps::sys::{
    CL_COMPLETE, CL_PROFILING_INFO_NOT_AVAILABLE, CL_QUEUED, cl_command_queue, cl_event,
};
use opencl_caps::{ErrorCode, Query, event_info, profiling_info};

use super::order::{Past, ask_event};
use crate::driver::{Clock, Handle, call, fetch};
use crate::{Context, Error};

/// When a command reached each stage, on the device's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// The host put it into its queue.
    pub queued: Duration,
    /// The driver handed it to the device.
    pub submitted: Duration,
    /// The device started on it.
    pub started: Duration,
    /// The device was done.
    pub ended: Duration,
}

/// A command that has been queued. It can be waited for, polled or awaited, and cloning it is cheap.
/// Dropping it does not stop the command or wait for it.
#[derive(Clone, Debug)]
pub struct Event {
    pub(super) handle: Arc<Handle<cl_event>>,
    /// `None` for a user event.
    pub(super) queue: Option<Arc<Handle<cl_command_queue>>>,
    pub(super) past: Past,
    pub(super) context: Context,
}

impl Event {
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
        let handle = Arc::new(unsafe { Handle::retain(context.driver(), raw) }?);
        let mut event =
            Self { handle, queue: None, past: Past::default(), context: context.clone() };
        if event.get(event_info::CONTEXT)? != context.as_raw() {
            return Err(Error::OtherContext { object: "event" });
        }
        let queue = event.get(event_info::COMMAND_QUEUE)?;
        if !queue.is_null() {
            // SAFETY: the caller vouches for the queue.
            event.queue = Some(Arc::new(unsafe { Handle::retain(context.driver(), queue) }?));
        } else if context.driver().quirks().takes_one_thread {
            event.past = Past::of_gate(&event.handle, context);
        }
        Ok(event)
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
    /// The driver claims that it took no time; or as for [`Event::times`].
    pub fn duration(&self) -> Result<Duration, Error> {
        let Times { started, ended, .. } = self.times()?;
        match started < ended || self.context.driver().quirks().clock == Clock::Coarse {
            true => Ok(ended - started),
            false => Err(impossible(started, ended)),
        }
    }

    /// Waits, and gives all four times of the command.
    ///
    /// # Errors
    ///
    /// As for [`Event::wait`]; or [`Error::NoTime`] if the queue is not from
    /// [`Queue::with_profiling`](crate::Queue::with_profiling), or the driver's times cannot be true.
    pub fn times(&self) -> Result<Times, Error> {
        self.wait()?;
        let (driver, device) = (self.context.driver(), self.context.first_device());
        let time = |query: Query<profiling_info::Scope, u64>| -> Result<Duration, Error> {
            // SAFETY: the event is valid, and this is the query's function.
            let time =
                unsafe { fetch!(driver, device, query, clGetEventProfilingInfo(self.as_raw())) };
            let problem = match (time, driver.quirks().clock) {
                (Ok(_), Clock::Invented) => "this driver does not measure time",
                (Ok(ticks), Clock::AppleSilicon) => {
                    return Ok(Duration::from_nanos(ticks) * 125 / 3);
                }
                (Ok(nanoseconds), _) => return Ok(Duration::from_nanos(nanoseconds)),
                (Err(error), _)
                    if error.code()
                        == Some(ErrorCode::from_raw(CL_PROFILING_INFO_NOT_AVAILABLE)) =>
                {
                    "the driver has no times for this event; they need `Queue::with_profiling`"
                }
                (Err(error), _) => return Err(error.into()),
            };
            Err(Error::NoTime { problem: problem.to_owned() })
        };
        let (started, ended) =
            (time(profiling_info::COMMAND_START)?, time(profiling_info::COMMAND_END)?);
        if ended < started {
            return Err(impossible(started, ended));
        }
        let (queued, submitted) =
            (time(profiling_info::COMMAND_QUEUED)?, time(profiling_info::COMMAND_SUBMIT)?);
        Ok(Times { queued, submitted, started, ended })
    }

    /// Answers a query from [`event_info`].
    ///
    /// # Errors
    ///
    /// The device does not promise the query, or the driver fails it.
    pub fn get<T>(&self, query: Query<event_info::Scope, T>) -> Result<T, Error> {
        ask_event(&self.handle, &self.context, query)
    }

    /// The handle, valid while this event lives.
    pub fn as_raw(&self) -> cl_event {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_event {
        self.handle.share()
    }

    /// Whether it is known to have ended, well or badly.
    pub(super) fn has_ended(&self) -> bool {
        self.get(event_info::COMMAND_EXECUTION_STATUS).is_ok_and(|status| status <= 0)
    }

    /// Whether it is known to have been handed to the device, or to have failed.
    pub(super) fn has_left_queue(&self) -> bool {
        let status = self.flush().and_then(|()| self.get(event_info::COMMAND_EXECUTION_STATUS));
        status.is_ok_and(|status| status < CL_QUEUED)
    }

    pub(super) fn has_succeeded(&self) -> Result<bool, Error> {
        match self.get(event_info::COMMAND_EXECUTION_STATUS)? {
            status @ ..0 => Err(Error::Command { code: ErrorCode::from_raw(status) }),
            CL_COMPLETE => {
                self.past.mark_ended();
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    pub(super) fn flush(&self) -> Result<(), Error> {
        let Some(queue) = &self.queue else { return Ok(()) };
        if queue.driver().quirks().flushes_by_waiting {
            // A later command of the queue may be behind a gate that this one is not.
            return if self.past.has_closed_gate() { Ok(()) } else { self.wait() };
        }
        // SAFETY: the handle keeps the queue valid.
        Ok(unsafe { call!(queue.driver(), clFlush(queue.raw())) }?)
    }
}

fn impossible(started: Duration, ended: Duration) -> Error {
    let [start, end] = [started, ended].map(|time| time.as_nanos());
    let problem = format!(
        "the driver's times cannot be true: the command started at {start} and ended at {end}"
    );
    Error::NoTime { problem }
}
