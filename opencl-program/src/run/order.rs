//! What is known to come before a command: other queues' commands, and user events.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use opencl_caps::sys::{cl_command_queue, cl_event};
use opencl_caps::{Query, event_info};
use smallvec::SmallVec;

use crate::driver::{Handle, fetch};
use crate::{Context, Error};

/// A queue, whose commands on memory are numbered from one.
#[derive(Debug)]
pub(super) struct Timeline {
    pub(super) handle: Arc<Handle<cl_command_queue>>,
    /// The last command that has been seen to end.
    ended: AtomicU64,
}

impl Timeline {
    pub(super) fn new(handle: Arc<Handle<cl_command_queue>>) -> Arc<Self> {
        Arc::new(Self { handle, ended: AtomicU64::new(0) })
    }

    pub(super) fn has_ended(&self, number: u64) -> bool {
        number <= self.ended.load(Ordering::Acquire)
    }
}

/// A user event, on a driver that takes one thread at a time. A wait inside such a driver would keep
/// out the thread that is to set the event, and Oclgrind's never sees it change.
type Gate = (Arc<Handle<cl_event>>, Context);

/// All that has ended once some command has.
#[derive(Clone, Debug, Default)]
pub(super) struct Past {
    /// The last such command of each queue.
    commands: SmallVec<[(Arc<Timeline>, u64); 2]>,
    gates: Vec<Gate>,
}

impl Past {
    pub(super) fn of_gate(user_event: &Arc<Handle<cl_event>>, context: &Context) -> Self {
        Self { gates: vec![(user_event.clone(), context.clone())], ..Self::default() }
    }

    /// Zero if there is none.
    pub(super) fn last_of(&self, queue: &Arc<Timeline>) -> u64 {
        let own = self.commands.iter().find(|(timeline, _)| Arc::ptr_eq(timeline, queue));
        own.map_or(0, |(_, number)| *number)
    }

    pub(super) fn add_command(&mut self, queue: &Arc<Timeline>, number: u64) {
        let number = number.max(self.last_of(queue));
        self.commands.retain(|(other, last)| !Arc::ptr_eq(other, queue) && !other.has_ended(*last));
        self.commands.push((queue.clone(), number));
    }

    pub(super) fn add(&mut self, other: &Self) {
        other.commands.iter().for_each(|(queue, number)| self.add_command(queue, *number));
        for gate in &other.gates {
            if !self.gates.iter().any(|known| Arc::ptr_eq(&known.0, &gate.0)) {
                self.gates.push(gate.clone());
            }
        }
        self.gates.retain(is_closed);
    }

    pub(super) fn mark_ended(&self) {
        for (queue, number) in &self.commands {
            queue.ended.fetch_max(*number, Ordering::Release);
        }
    }

    pub(super) fn has_closed_gate(&self) -> bool {
        self.gates.iter().any(is_closed)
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
    let (driver, device) = (event.driver(), context.first_device());
    // SAFETY: the handle keeps the event valid, and this is the query's function.
    Ok(unsafe { fetch!(driver, device, query, clGetEventInfo(event.raw())) }?)
}
