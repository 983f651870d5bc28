//! Lists platforms and devices, one thread at a time.

use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::sys::{cl_int, cl_uint};
use crate::{Error, ErrorCode};

/// Most platforms of a machine, and most devices of a platform or snapshot.
pub(crate) const MAX_OBJECTS: usize = 4096;

/// Drivers start up in their first enumeration. With several threads in it, PoCL 3.1 crashes and
/// PoCL 7.1 finds no device.
pub(crate) fn lock() -> MutexGuard<'static, ()> {
    static ENUMERATION: Mutex<()> = Mutex::new(());
    ENUMERATION.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `call` gets the last three arguments of a `clGet…IDs` function. `none_found` is the status
/// that means an empty list.
pub(crate) fn handles<T>(
    function: &'static str,
    none_found: cl_int,
    call: impl Fn(cl_uint, *mut *mut T, *mut cl_uint) -> cl_int,
) -> Result<Vec<*mut T>, Error> {
    let _serialised = lock();
    let mut count = 0;
    let status = call(0, ptr::null_mut(), &raw mut count);
    if status == none_found {
        return Ok(Vec::new());
    }
    ErrorCode::check(function, status)?;
    if count as usize > MAX_OBJECTS {
        let problem = format!("a count of {count} is more than the limit of {MAX_OBJECTS}");
        return Err(Error::BadReply { function, query: None, problem });
    }
    let mut handles = vec![ptr::null_mut(); count as usize];
    if count > 0 {
        ErrorCode::check(function, call(count, handles.as_mut_ptr(), ptr::null_mut()))?;
    }
    // A null platform has crashed loaders. Any other value may be a real handle.
    handles.retain(|handle| !handle.is_null());
    Ok(handles)
}
