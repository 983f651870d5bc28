//! Keeps a command's kernel, buffers and images as they were, on a driver that reads them only when the
//! command starts.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Event;

/// A handle of any kind.
pub(super) type Object = Arc<dyn Any + Send + Sync>;

/// The commands of one queue that have not started, oldest first.
#[derive(Debug, Default)]
pub(super) struct Deferred(Mutex<VecDeque<(Event, Vec<Object>)>>);

impl Deferred {
    pub(super) fn keep_until_started(&self, command: &Event, objects: &[Object]) {
        if objects.is_empty() {
            return;
        }
        self.release_started();
        if !command.has_left_queue() {
            self.lock().push_back((command.clone(), objects.to_vec()));
        }
    }

    pub(super) fn release_started(&self) {
        let mut commands = self.lock();
        while commands.front().is_some_and(|(command, _)| command.has_left_queue()) {
            commands.pop_front();
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Event, Vec<Object>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
