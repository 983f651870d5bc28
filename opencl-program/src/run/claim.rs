//! Who is using which bytes of a buffer. Sub-buffers overlap and queued transfers outlive their
//! call, so borrowing alone cannot keep a write away from a mapping or another transfer.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    Read,
    Write,
    /// OpenCL leaves any command undefined while any part of its buffer is mapped.
    Map,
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
        let conflicts = |(other, used): &&Held| -> bool {
            let overlaps = other.start.max(bytes.start) < other.end.min(bytes.end);
            match (wanted, used) {
                (Use::Read, Use::Read) => false,
                (Use::Map, Use::Read | Use::Write) | (Use::Read | Use::Write, Use::Map) => {
                    !other.is_empty() && !bytes.is_empty()
                }
                _ => overlaps,
            }
        };
        if let Some((_, used)) = held.iter().find(conflicts) {
            return Err(Error::InUse { is_mapped: *used == Use::Map });
        }
        held.push((bytes.clone(), wanted));
        Ok(Claim(self.clone(), (bytes, wanted)))
    }

    pub(super) fn is_mapped(&self) -> bool {
        self.lock().iter().any(|(_, used)| *used == Use::Map)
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
