//! Keeps a launch's kernel and arguments as they were, on a driver that reads them only when the
//! launch starts.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Event;

/// A handle of any kind.
pub(super) type Object = Arc<dyn Any + Send + Sync>;

/// The launches of one queue that have not started, oldest first.
#[derive(Debug, Default)]
pub(super) struct Deferred(Mutex<VecDeque<(Event, Vec<Object>)>>);

impl Deferred {
    pub(super) fn keep_until_started(&self, launch: &Event, objects: Vec<Object>) {
        if !launch.has_left_queue() {
            self.lock().push_back((launch.clone(), objects));
        }
    }

    pub(super) fn release_started(&self) {
        let mut launches = self.lock();
        while launches.front().is_some_and(|(launch, _)| launch.has_left_queue()) {
            launches.pop_front();
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Event, Vec<Object>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
