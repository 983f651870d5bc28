//! Who is using which bytes of a buffer or image. Handles are cloned, sub-buffers overlap and
//! commands outlive their call, so borrowing cannot keep a write away from a mapping or another queue.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::event::Event;
use super::order::{Past, Timeline};
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    Read,
    Write,
}

/// Bytes of the whole buffer, and what is done with them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Claim {
    pub(super) bytes: Range<usize>,
    pub(super) used: Use,
}

impl Claim {
    fn excludes(&self, other: &Self) -> bool {
        [self.used, other.used].contains(&Use::Write)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start.max(other.bytes.start) < self.bytes.end.min(other.bytes.end)
    }
}

#[derive(Debug)]
struct Command {
    claim: Claim,
    /// On its queue's timeline.
    number: u64,
    event: Option<Event>,
}

/// Shared by a buffer and its sub-buffers.
#[derive(Debug, Default)]
pub(super) struct Claims(Mutex<Held>);

#[derive(Debug, Default)]
struct Held {
    mappings: Vec<Claim>,
    /// Each queue's commands that may not have ended, oldest first.
    queues: Vec<(Arc<Timeline>, VecDeque<Command>)>,
}

impl Claims {
    /// For the command of this `number` on `queue`, which comes after `past`.
    pub(super) fn add_command(
        &self,
        claim: Claim,
        queue: &Arc<Timeline>,
        number: u64,
        past: &Past,
    ) -> Result<(), Error> {
        let mut held = self.lock();
        held.check_command(&claim, queue, past)?;
        let command = Command { claim, number, event: None };
        match held.commands_of(queue) {
            Some(commands) => commands.push_back(command),
            None => held.queues.push((queue.clone(), [command].into())),
        }
        Ok(())
    }

    /// Fails as `add_command` would.
    pub(super) fn check_command(
        &self,
        claim: &Claim,
        queue: &Timeline,
        past: &Past,
    ) -> Result<(), Error> {
        self.lock().check_command(claim, queue, past)
    }

    /// Once that command has been queued.
    pub(super) fn set_event(&self, queue: &Arc<Timeline>, number: u64, event: &Event) {
        let mut held = self.lock();
        let latest = held.commands_of(queue).into_iter().flatten().rev();
        latest
            .take_while(|one| one.number == number)
            .for_each(|one| one.event = Some(event.clone()));
    }

    /// If that command could not be queued.
    pub(super) fn remove_command(&self, queue: &Arc<Timeline>, number: u64) {
        self.lock()
            .commands_of(queue)
            .into_iter()
            .for_each(|all| all.retain(|one| one.number != number));
    }

    /// For a mapping that `queue` makes after `past`.
    pub(super) fn add_mapping(
        &self,
        claim: &Claim,
        queue: &Arc<Timeline>,
        past: &Past,
    ) -> Result<(), Error> {
        let mut held = self.lock();
        if held.mappings.iter().any(|mapping| mapping.excludes(claim) && mapping.overlaps(claim)) {
            return Err(Error::InUse { is_mapped: true });
        }
        held.check_queues(queue, past, |other| other.excludes(claim))?;
        held.mappings.push(claim.clone());
        Ok(())
    }

    pub(super) fn remove_mapping(&self, claim: &Claim) {
        let mut held = self.lock();
        if let Some(own) = held.mappings.iter().position(|other| other == claim) {
            held.mappings.swap_remove(own);
        }
    }

    /// Whether a mapping forbids a command that does this.
    pub(super) fn is_mapped_against(&self, used: Use) -> bool {
        self.lock().mappings.iter().any(|mapping| [mapping.used, used].contains(&Use::Write))
    }

    fn lock(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Held {
    fn commands_of(&mut self, queue: &Arc<Timeline>) -> Option<&mut VecDeque<Command>> {
        self.queues.iter_mut().find(|(other, _)| Arc::ptr_eq(other, queue)).map(|(_, all)| all)
    }

    fn check_command(&mut self, claim: &Claim, queue: &Timeline, past: &Past) -> Result<(), Error> {
        // OpenCL leaves a command undefined wherever in its buffer the mapping is.
        if self.mappings.iter().any(|mapping| mapping.excludes(claim)) {
            return Err(Error::InUse { is_mapped: true });
        }
        self.check_queues(queue, past, |other| other.excludes(claim) && other.overlaps(claim))
    }

    /// Fails if another queue may still run a command that `conflicts` and is not in `past`.
    fn check_queues(
        &mut self,
        own: &Timeline,
        past: &Past,
        conflicts: impl Fn(&Claim) -> bool,
    ) -> Result<(), Error> {
        self.queues.retain_mut(|(queue, commands)| {
            commands.drain(..commands.partition_point(|one| queue.has_ended(one.number)));
            !commands.is_empty()
        });
        let others = self.queues.iter().filter(|(queue, _)| queue.handle.raw() != own.handle.raw());
        let mut unordered = others.flat_map(|(queue, commands)| {
            let last = past.last_of(queue);
            commands.iter().rev().take_while(move |one| one.number > last)
        });
        let is_running = |one: &Command| !one.event.as_ref().is_some_and(Event::has_ended);
        match unordered.any(|one| conflicts(&one.claim) && is_running(one)) {
            true => Err(Error::InUse { is_mapped: false }),
            false => Ok(()),
        }
    }
}
