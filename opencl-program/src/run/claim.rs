//! Who is using which bytes of a buffer. Sub-buffers overlap and queued transfers outlive their
//! call, so borrowing alone cannot keep a write away from a mapping or another transfer.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    Read,
    Write,
}

/// Bytes of the whole buffer, and what is done with them.
type Held = (Range<usize>, Use);

/// Shared by a buffer and its sub-buffers.
#[derive(Clone, Debug, Default)]
pub(super) struct Claims(Arc<Mutex<Vec<Held>>>);

/// Gives its bytes up when it is dropped. One that is leaked keeps them for good.
#[derive(Debug)]
pub(super) struct Claim(Claims, Held);

impl Claims {
    pub(super) fn claim(&self, bytes: Range<usize>, wanted: Use) -> Result<Claim, Error> {
        let mut held = self.lock();
        let conflicts = |(other, used): &Held| -> bool {
            other.start.max(bytes.start) < other.end.min(bytes.end)
                && [wanted, *used].contains(&Use::Write)
        };
        if held.iter().any(conflicts) {
            return Err(Error::invalid(
                "that part of the buffer is mapped, or in use by another transfer",
            ));
        }
        held.push((bytes.clone(), wanted));
        Ok(Claim(self.clone(), (bytes, wanted)))
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Held>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut held = self.0.lock();
        if let Some(own) = held.iter().position(|other| *other == self.1) {
            held.swap_remove(own);
        }
    }
}
