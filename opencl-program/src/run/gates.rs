//! The user events that commands wait for, on a driver that takes one thread at a time.
//!
//! A wait inside such a driver would keep out the thread that is to set the event, and Oclgrind's
//! never sees it change. So that part of a wait happens here, outside the driver.

use std::sync::Arc;
use std::time::Duration;

use crate::Event;
use crate::driver::{Driver, Guard};

#[derive(Clone, Debug, Default)]
pub(super) struct Gates(Vec<Arc<Event>>);

impl Gates {
    pub(super) fn of(user_event: Event) -> Self {
        Self(vec![Arc::new(user_event)])
    }

    /// Also forgets those that have been set.
    pub(super) fn add(&mut self, others: &Self) {
        for gate in &others.0 {
            if !self.0.iter().any(|known| Arc::ptr_eq(known, gate)) {
                self.0.push(gate.clone());
            }
        }
        self.0.retain(|gate| gate.is_pending());
    }

    pub(super) fn are_open(&self) -> bool {
        !self.0.iter().any(|gate| gate.is_pending())
    }
}

/// The right to make a call that blocks, at a moment when no gate would hold it up.
pub(super) fn enter_when(driver: &Driver, are_open: impl Fn() -> bool) -> Guard<'_> {
    loop {
        let guard = driver.enter();
        if are_open() {
            return guard;
        }
        drop(guard);
        std::thread::sleep(Duration::from_millis(1));
    }
}
