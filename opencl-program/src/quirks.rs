//! The drivers that need to be treated differently.

use std::sync::{Mutex, MutexGuard, PoisonError};

use opencl_caps::Device;

fn is_oclgrind(device: &Device) -> bool {
    device.platform().name() == "Oclgrind"
}

/// PoCL compiles every kernel to machine code when it is asked for a binary.
pub(crate) fn binary_is_slow_to_take(device: &Device) -> bool {
    device.platform().name() == "Portable Computing Language"
}

/// What logs call the text that was sent, on a driver whose logs ignore `#line`.
pub(crate) fn name_in_place_of_line_directives(device: &Device) -> Option<&'static str> {
    is_oclgrind(device).then_some("input.cl")
}

/// Oclgrind computes wrongly or crashes when two threads run commands, even in separate contexts.
pub(crate) fn take_turn(device: &Device) -> Option<MutexGuard<'static, ()>> {
    static TURN: Mutex<()> = Mutex::new(());
    is_oclgrind(device).then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner))
}
