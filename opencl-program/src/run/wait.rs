//! All waiting of the host for a command.

use std::thread;
use std::time::{Duration, Instant};

use crate::driver::{Driver, Guard, call};
use crate::{Error, Event};

/// A thread takes so long to wake that a shorter wait is better spent asking.
const WITHOUT_PAUSE: Duration = Duration::from_millis(1);
/// How long a command's status may lag behind the driver's wait for it.
const STATUS_LAG: Duration = Duration::from_secs(1);

/// A sleep that adds at most a 64th to a wait which has lasted this long.
pub(super) fn pause_after(waited: Duration) -> Duration {
    (waited / 64).clamp(Duration::from_micros(10), Duration::from_millis(5))
}

/// Asks until there is an answer. `ask` is told how long that has taken so far.
fn poll<T>(mut ask: impl FnMut(Duration) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        let waited = start.elapsed();
        match ask(waited) {
            Some(answer) => return answer,
            None if waited < WITHOUT_PAUSE => std::hint::spin_loop(),
            None => thread::sleep(pause_after(waited)),
        }
    }
}

/// The right to make a call that blocks, at a moment when no gate would hold it up.
pub(super) fn enter_unless(driver: &Driver, has_closed_gate: impl Fn() -> bool) -> Guard<'_> {
    poll(|_| Some(driver.enter()).filter(|_| !has_closed_gate()))
}

impl Event {
    /// Returns when the command has ended. A long wait leaves the processor to others.
    ///
    /// # Errors
    ///
    /// The command failed, or one that it waited for did; or the driver fails.
    pub fn wait(&self) -> Result<(), Error> {
        let (driver, raw) = (self.context.driver(), self.as_raw());
        // A failure is left to the driver's wait, and only that makes the results visible.
        let ask = |_| Some(self.has_succeeded()).filter(|status| !matches!(status, Ok(false)));
        let is_polled = driver.quirks().spins_while_waiting && self.flush().is_ok();
        let has_ended_well = is_polled && poll(ask).is_ok();
        // SAFETY: the list holds one valid event.
        let waited = unsafe {
            let _guard = enter_unless(driver, || self.past.has_closed_gate());
            call!(driver, clWaitForEvents(1, &raw const raw))
        };
        if has_ended_well {
            return Ok(waited?);
        }
        // The command's own status says more than the wait's, and transfers rest on it.
        let has_succeeded = poll(|lag| match self.has_succeeded() {
            Ok(false) if waited.is_ok() && lag < STATUS_LAG => None,
            status => Some(status),
        })?;
        waited?;
        has_succeeded.then_some(()).ok_or_else(|| Error::Driver {
            problem: "the driver's wait returned, but its command has not ended".to_owned(),
        })
    }
}
