//! Gets a reply out of a live driver, whatever sizes the driver claims.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use super::shape::{Layout, Shape, wrong_size};
use super::{Info, decode};
use crate::sys::{CL_SUCCESS, cl_int, cl_uint};
use crate::{Error, ErrorCode};

/// For platforms and devices, whose longest real replies are tens of kilobytes.
pub(crate) const MAX_REPLY_BYTES: usize = 4 << 20;
/// For sources, logs and intermediate code.
pub(crate) const MAX_PROGRAM_REPLY_BYTES: usize = 256 << 20;

/// The last four arguments of a `clGet…Info` function, and its status.
pub(crate) trait Call: FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int {}
impl<F: FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int> Call for F {}

/// # Safety
///
/// `call` writes at most the size that it is given, and where `info.shape` is `StringPointers`,
/// each pointer that it writes is null or leads to a C string.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) unsafe fn reply<T>(
    info: &Info,
    limit: usize,
    mut call: impl Call,
    decode: impl FnOnce(&[u8], Layout) -> Result<T, String>,
) -> Result<T, Error> {
    let fixed_size = fixed_size(info);
    let decoded = match fixed_size {
        // No size probe: Intel reports a size of zero for some scalars.
        Some(size @ ..=8) => {
            let mut buffer = [0];
            let written = send(info, &mut call, size, &mut buffer)?;
            // The usual size stands apart so that the decoder is compiled for it.
            if written == size {
                decode(&as_bytes(&buffer)[..size], Layout::LIVE)
            } else {
                decode(filled(info, &mut call, &buffer, size, written)?, Layout::LIVE)
            }
        }
        // SAFETY: the caller's promise is the one that `sized` asks for.
        _ => decode(&unsafe { sized(info, fixed_size, limit, &mut call) }?, Layout::LIVE),
    };
    decoded.map_err(|problem| bad_reply(info, problem))
}

/// # Safety
///
/// As for `reply`.
unsafe fn sized(
    info: &Info,
    size: Option<usize>,
    limit: usize,
    call: &mut dyn Call,
) -> Result<Vec<u8>, Error> {
    let size = size.map_or_else(|| send(info, call, 0, &mut []), Ok)?;
    // NVIDIA reports a size of zero and then fails the fetch.
    if size == 0 {
        return Ok(Vec::new());
    }
    if size > limit {
        return Err(too_large(info, size, limit));
    }
    // Drivers store through typed pointers, so the buffer is aligned for any of them.
    let mut buffer = vec![0_u64; size.div_ceil(8)];
    let written = send(info, call, size, &mut buffer)?;
    let bytes = filled(info, call, &buffer, size, written)?;
    if !matches!(info.shape, Shape::StringPointers) {
        return Ok(bytes.to_vec());
    }
    let mut strings = Vec::new();
    for pointer in decode::list::<*mut c_char>(bytes, Layout::LIVE)
        .map_err(|problem| bad_reply(info, problem))?
    {
        if pointer.is_null() {
            return Err(bad_reply(info, "a null pointer among its strings".to_owned()));
        }
        // SAFETY: the caller vouches for a pointer that is not null.
        let string = unsafe { CStr::from_ptr(pointer) }.to_bytes_with_nul();
        if strings.len() + string.len() > limit {
            return Err(too_large(info, strings.len() + string.len(), limit));
        }
        strings.extend_from_slice(string);
    }
    Ok(strings)
}

/// The size to ask for, unless the driver has to be asked for it.
#[inline]
fn fixed_size(info: &Info) -> Option<usize> {
    match info.shape {
        Shape::One(element) => Some(element.size(Layout::LIVE)),
        Shape::Array(element, count) => Some(count * element.size(Layout::LIVE)),
        Shape::List(element) if info.offer > 0 => {
            Some(usize::from(info.offer) * element.size(Layout::LIVE))
        }
        _ => None,
    }
}

/// Returns the size that the driver reports. Some leave it unwritten, so it starts at zero.
#[cfg_attr(not(debug_assertions), inline(always))]
fn send(
    info: &Info,
    call: &mut (impl Call + ?Sized),
    size: usize,
    buffer: &mut [u64],
) -> Result<usize, Error> {
    let destination = if size == 0 { ptr::null_mut() } else { buffer.as_mut_ptr().cast() };
    let mut written = 0;
    match call(info.id, size, destination, &raw mut written) {
        CL_SUCCESS => Ok(written),
        code => Err(failed(info, code)),
    }
}

/// The reply in `buffer`, which held zeros before the call.
fn filled<'a>(
    info: &Info,
    call: &mut dyn Call,
    buffer: &'a [u64],
    size: usize,
    written: usize,
) -> Result<&'a [u8], Error> {
    match written {
        0 if is_written(info, call, buffer, size)? => Ok(&as_bytes(buffer)[..size]),
        1.. if written <= size => Ok(&as_bytes(buffer)[..written]),
        _ => Err(bad_reply(info, wrong_size(written, size))),
    }
}

/// With no size reported, only a second call, on other contents, tells zeros from no answer.
fn is_written(
    info: &Info,
    call: &mut dyn Call,
    buffer: &[u64],
    size: usize,
) -> Result<bool, Error> {
    if buffer.iter().any(|word| *word != 0) {
        return Ok(true);
    }
    let mut ones = vec![u64::MAX; buffer.len()];
    send(info, call, size, &mut ones)?;
    Ok(ones.iter().any(|word| *word != u64::MAX))
}

#[inline]
fn as_bytes(words: &[u64]) -> &[u8] {
    // SAFETY: the bytes of initialised integers are initialised, and need no alignment.
    unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), size_of_val(words)) }
}

#[cold]
pub(crate) fn failed(info: &Info, code: cl_int) -> Error {
    Error::Call {
        function: info.function,
        query: Some(info.label()),
        code: ErrorCode::from_raw(code),
    }
}

#[cold]
pub(crate) fn bad_reply(info: &Info, problem: String) -> Error {
    Error::BadReply { function: info.function, query: Some(info.label()), problem }
}

pub(crate) fn too_large(info: &Info, size: usize, limit: usize) -> Error {
    bad_reply(info, format!("{size} bytes are more than the limit of {} MiB", limit >> 20))
}
