//! The user events that commands wait for, on a driver that takes one thread at a time.
//!
//! A wait inside such a driver would keep out the thread that is to set the event, and Oclgrind's
//! never sees it change. So that part of a wait happens here, outside the driver.

use std::sync::Arc;
use std::time::Duration;

use opencl_caps::sys::cl_event;
use opencl_caps::{Query, event_info};

use crate::driver::{Driver, Guard, Handle, fetch};
use crate::{Context, Error};

type Gate = (Arc<Handle<cl_event>>, Context);

#[derive(Clone, Debug, Default)]
pub(super) struct Gates(Vec<Gate>);

impl Gates {
    pub(super) fn of(user_event: &Arc<Handle<cl_event>>, context: &Context) -> Self {
        Self(vec![(user_event.clone(), context.clone())])
    }

    /// Also forgets those that have been set.
    pub(super) fn add(&mut self, others: &Self) {
        for gate in &others.0 {
            if !self.0.iter().any(|known| Arc::ptr_eq(&known.0, &gate.0)) {
                self.0.push(gate.clone());
            }
        }
        self.0.retain(is_closed);
    }

    pub(super) fn are_open(&self) -> bool {
        !self.0.iter().any(is_closed)
    }
}

fn is_closed((event, context): &Gate) -> bool {
    ask_event(event, context, event_info::COMMAND_EXECUTION_STATUS).is_ok_and(|status| status > 0)
}

pub(super) fn ask_event<T>(
    event: &Handle<cl_event>,
    context: &Context,
    query: Query<event_info::Scope, T>,
) -> Result<T, Error> {
    // SAFETY: the handle keeps the event valid, and this is the query's function.
    Ok(unsafe {
        fetch!(event.driver(), context.first_device(), query, clGetEventInfo(event.raw()))
    }?)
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
