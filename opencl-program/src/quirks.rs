//! The drivers that need to be treated differently.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use opencl_caps::Device;

fn is_oclgrind(device: &Device) -> bool {
    device.platform().name() == "Oclgrind"
}

fn is_pocl(device: &Device) -> bool {
    device.platform().name() == "Portable Computing Language"
}

/// PoCL compiles every kernel to machine code when it is asked for a binary.
pub(crate) fn binary_is_slow_to_take(device: &Device) -> bool {
    is_pocl(device)
}

/// These have no cache of their own, or one that covers headers.
pub(crate) fn notices_changed_includes(device: &Device) -> bool {
    is_pocl(device) || is_oclgrind(device)
}

/// What logs call the text that was sent, on a driver whose logs ignore `#line`.
pub(crate) fn name_in_place_of_line_directives(device: &Device) -> Option<&'static str> {
    match device.platform().name() {
        "NVIDIA CUDA" => Some("<kernel>"),
        _ => is_oclgrind(device).then_some("input.cl"),
    }
}

/// Oclgrind computes wrongly or crashes when two threads call it, even in separate contexts.
pub(crate) fn needs_turns(device: &Device) -> bool {
    is_oclgrind(device)
}

/// Keeps other threads out of a driver that needs that, until it is dropped.
pub(crate) fn take_turn(device: &Device) -> Option<Turn> {
    needs_turns(device).then(Turn::take)
}

thread_local! {
    static HAS_TURN: Cell<bool> = const { Cell::new(false) };
}

/// Holds nothing if this thread already has the turn.
pub(crate) struct Turn(Option<MutexGuard<'static, ()>>);

impl Turn {
    pub(crate) fn take() -> Self {
        static LOCK: Mutex<()> = Mutex::new(());
        let is_outermost = !HAS_TURN.replace(true);
        Self(is_outermost.then(|| LOCK.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        HAS_TURN.set(self.0.is_none());
    }
}
