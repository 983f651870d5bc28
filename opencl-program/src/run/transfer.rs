//! A command that moves data to or from the host, and the memory that it needs meanwhile.

use std::marker::PhantomData;
use std::mem;
use std::pin::Pin;
use std::task::{self, Poll, ready};

use bytemuck::Pod;

use super::claim::Use;
use crate::{Error, Event, Pinned, Queue};

/// Host memory that a [`Transfer`] can own: a `Vec` or [`Pinned`] memory.
pub trait HostMemory<T>: AsMut<[T]> + sealed::Sealed {}

mod sealed {
    /// Its elements stay where they are when it is moved.
    pub trait Sealed {}
}

impl<T: Pod> HostMemory<T> for Vec<T> {}
impl<T: Pod> sealed::Sealed for Vec<T> {}
impl<T: Pod> HostMemory<T> for Pinned<T> {}
impl<T: Pod> sealed::Sealed for Pinned<T> {}

/// A queued transfer, which owns its host memory. Waiting for it, or awaiting it, gives that back.
/// Dropping it waits too.
#[derive(Debug)]
#[must_use = "dropping a transfer waits for it"]
pub struct Transfer<T, H = Vec<T>> {
    event: Event,
    /// `None` once it has been given back.
    data: Option<H>,
    element: PhantomData<T>,
}

impl<T, H> Transfer<T, H> {
    /// For other commands to wait for, and to poll or time it.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Waits, and gives the host memory back.
    ///
    /// # Errors
    ///
    /// As for [`Event::wait`].
    pub fn wait(mut self) -> Result<H, Error> {
        self.event.wait().and_then(|()| self.take())
    }

    fn take(&mut self) -> Result<H, Error> {
        self.data.take().ok_or_else(|| Error::invalid("the transfer has given its memory back"))
    }
}

/// The driver holds the address of the elements, and not of the transfer.
impl<T, H> Unpin for Transfer<T, H> {}

impl<T, H> Future for Transfer<T, H> {
    type Output = Result<H, Error>;

    fn poll(mut self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Self::Output> {
        Poll::Ready(ready!(Pin::new(&mut self.event).poll(task)).and_then(|()| self.take()))
    }
}

impl<T, H> Drop for Transfer<T, H> {
    fn drop(&mut self) {
        if self.data.is_some() && self.event.wait().is_err() && !self.event.has_ended() {
            // The driver may still be using it.
            mem::forget(self.data.take());
        }
    }
}

/// The host's side of a command. It stays valid, and otherwise unused, until the command has ended.
#[derive(Clone, Copy)]
pub(super) struct Host<T> {
    pub(super) start: *mut T,
    pub(super) len: usize,
    /// What the command does with the device's memory.
    pub(super) used: Use,
}

impl Queue {
    /// Makes a transfer of the command that `queue` queues on `data`.
    pub(super) fn transfer<T, H: HostMemory<T>>(
        &self,
        mut data: H,
        used: Use,
        queue: impl FnOnce(Host<T>) -> Result<Event, Error>,
    ) -> Result<Transfer<T, H>, Error> {
        let event =
            queue(Host { start: data.as_mut().as_mut_ptr(), len: data.as_mut().len(), used })?;
        let transfer = Transfer { event, data: Some(data), element: PhantomData };
        // It is meant to run while the host does something else.
        self.flush().map(|()| transfer)
    }

    /// Runs the command that `queue` queues to fill `data`.
    pub(super) fn read_with<T>(
        &self,
        data: &mut [T],
        queue: impl FnOnce(Host<T>) -> Result<Event, Error>,
    ) -> Result<(), Error> {
        self.end(&queue(Host { start: data.as_mut_ptr(), len: data.len(), used: Use::Read })?)
    }

    /// Runs the command that `queue` queues to write `data` to the device.
    pub(super) fn write_with<T>(
        &self,
        data: &[T],
        queue: impl FnOnce(Host<T>) -> Result<Event, Error>,
    ) -> Result<(), Error> {
        self.end(&queue(Host {
            start: data.as_ptr().cast_mut(),
            len: data.len(),
            used: Use::Write,
        })?)
    }

    /// The memory is borrowed, so after a failed wait the driver has to give up the whole queue.
    fn end(&self, event: &Event) -> Result<(), Error> {
        event.wait().inspect_err(|_| _ = event.has_ended() || self.finish_in_driver().is_ok())
    }
}
