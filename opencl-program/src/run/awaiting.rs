//! Awaiting events, under any executor.
//!
//! One thread asks after all awaited events in turn, and ends when there are none. A callback would
//! need no thread, but it makes one of NVIDIA's spin, and some drivers never call it after a failure.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{self, Poll, Waker};
use std::thread::{self, Thread};
use std::time::Instant;

use super::wait::pause_after;
use crate::{Error, Event};

struct Awaited {
    /// By their handles.
    events: BTreeMap<usize, (Event, Vec<Waker>)>,
    /// The thread, while it runs, and when it was last given an event.
    watcher: Option<(Thread, Instant)>,
}

fn awaited() -> MutexGuard<'static, Awaited> {
    static AWAITED: Mutex<Awaited> = Mutex::new(Awaited { events: BTreeMap::new(), watcher: None });
    AWAITED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It has the result of [`Event::wait`]. Await a clone to keep the event.
impl Future for Event {
    type Output = Result<(), Error>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Self::Output> {
        if self.is_complete()? {
            return Poll::Ready(Ok(()));
        }
        let mut awaited = awaited();
        let watcher = match awaited.watcher.take() {
            Some((watcher, _)) => watcher,
            None => match thread::Builder::new().name("opencl-events".to_owned()).spawn(watch) {
                Ok(started) => started.thread().clone(),
                Err(cause) => {
                    let problem = format!("cannot start the thread that watches events: {cause}");
                    return Poll::Ready(Err(Error::Unsupported { problem }));
                }
            },
        };
        let entry = awaited.events.entry(self.as_raw().addr());
        let (_, wakers) = entry.or_insert_with(|| (self.clone(), Vec::new()));
        if !wakers.iter().any(|known| known.will_wake(task.waker())) {
            wakers.push(task.waker().clone());
        }
        watcher.unpark();
        awaited.watcher = Some((watcher, Instant::now()));
        Poll::Pending
    }
}

fn watch() {
    loop {
        let mut events: Vec<Event> =
            awaited().events.values().map(|(one, _)| one.clone()).collect();
        events.retain(|event| !matches!(event.is_complete(), Ok(false)));
        let mut all = awaited();
        let ended =
            Vec::from_iter(events.iter().filter_map(|one| all.events.remove(&one.as_raw().addr())));
        if all.events.is_empty() {
            all.watcher = None;
        }
        let pause = all.watcher.as_ref().map(|(_, since)| pause_after(since.elapsed()));
        // A task that is woken may end the process, so this thread is done with the driver first.
        drop((all, events));
        let wakers: Vec<Waker> = ended.into_iter().flat_map(|(_, wakers)| wakers).collect();
        wakers.into_iter().for_each(Waker::wake);
        let Some(pause) = pause else { return };
        thread::park_timeout(pause);
    }
}
