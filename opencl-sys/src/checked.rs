//! What the checked form of every function shares. `checked()` on a table gives those forms.

use core::ffi::{CStr, c_char, c_void};
use core::{fmt, ptr};

#[doc(hidden)]
pub use alloc::vec::Vec;

use crate::{CL_SUCCESS, MissingFunction, cl_int, error_name};

/// Why a function in its checked form has no result. It prints with the function's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallError {
    function: &'static str,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Missing(MissingFunction),
    /// With the address of what it returned all the same.
    Status(cl_int, usize),
    Null,
    UnequalLists(usize, usize),
    LongList(usize),
    LongReply,
}

impl CallError {
    /// The function's C name.
    pub const fn function(&self) -> &'static str {
        self.function
    }

    /// The status, if the function was called and gave one.
    pub const fn code(&self) -> Option<cl_int> {
        if let Cause::Status(code, _) = self.cause { Some(code) } else { None }
    }

    /// What the function made though it failed, or null. After `clLinkProgram`, that is a program
    /// which has the log, and which the caller must release.
    pub fn object(&self) -> *mut c_void {
        ptr::with_exposed_provenance_mut(if let Cause::Status(_, object) = self.cause {
            object
        } else {
            0
        })
    }
}

impl fmt::Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let function = self.function;
        match self.cause {
            Cause::Missing(missing) => missing.fmt(f),
            Cause::Status(code, _) => {
                write!(
                    f,
                    "{function} failed with {} ({code})",
                    error_name(code).unwrap_or("an unknown error")
                )
            }
            Cause::Null => write!(f, "{function} failed: it returned null"),
            Cause::UnequalLists(one, other) => {
                write!(
                    f,
                    "{function} takes lists of one length, and was given {one} and {other} elements"
                )
            }
            Cause::LongList(length) => {
                write!(f, "{function} cannot take a list of {length} elements")
            }
            Cause::LongReply => {
                write!(f, "{function} announced a reply that does not fit into memory")
            }
        }
    }
}

impl core::error::Error for CallError {}

impl From<MissingFunction> for CallError {
    fn from(missing: MissingFunction) -> Self {
        Self { function: missing.name(), cause: Cause::Missing(missing) }
    }
}

/// One call of the function of this name.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Call(pub &'static str);

impl Call {
    fn error(self, cause: Cause) -> CallError {
        CallError { function: self.0, cause }
    }

    /// The length of the lists that share a count. `None` is one that is left out.
    pub fn count<N: TryFrom<usize>>(self, lengths: &[Option<usize>]) -> Result<N, CallError> {
        let mut lengths = lengths.iter().flatten().copied();
        let first = lengths.next().unwrap_or(0);
        match lengths.find(|other| *other != first) {
            Some(other) => Err(self.error(Cause::UnequalLists(first, other))),
            None => first.try_into().map_err(|_| self.error(Cause::LongList(first))),
        }
    }

    #[inline]
    pub fn status(self, status: cl_int) -> Result<(), CallError> {
        self.made(status, ptr::null())
    }

    #[inline]
    pub fn made(self, status: cl_int, object: *const c_void) -> Result<(), CallError> {
        match status {
            CL_SUCCESS => Ok(()),
            failure => Err(self.error(Cause::Status(failure, object.expose_provenance()))),
        }
    }

    /// For a function that has no status.
    pub fn found(self, result: *const c_void) -> Result<(), CallError> {
        if result.is_null() { Err(self.error(Cause::Null)) } else { Ok(()) }
    }

    /// Asks for the length, and then for the elements. `ask` takes the room, the place and the length.
    ///
    /// # Safety
    ///
    /// Zeros are a valid `T`, and `ask` writes no more elements than there is room for.
    pub unsafe fn list<N, T>(
        self,
        ask: impl FnMut(N, *mut T, *mut N) -> cl_int,
    ) -> Result<Vec<T>, CallError>
    where
        N: Copy + Default + TryInto<usize>,
    {
        // SAFETY: the caller's promise is the same.
        unsafe { self.reply(1, ask) }.map(|(list, _)| list)
    }

    /// # Safety
    ///
    /// `ask` writes no more bytes than there is room for.
    pub unsafe fn bytes<N>(
        self,
        mut ask: impl FnMut(N, *mut c_void, *mut N) -> cl_int,
    ) -> Result<Vec<u8>, CallError>
    where
        N: Copy + Default + TryInto<usize>,
    {
        // SAFETY: zeros are valid words. A driver may write numbers there, so they must be aligned.
        let (words, length) = unsafe {
            self.reply(8, |room, place: *mut u64, length| ask(room, place.cast(), length))
        }?;
        Ok(words.iter().flat_map(|word| word.to_ne_bytes()).take(length).collect())
    }

    /// Also returns the length, which counts `per_element` for each `T`.
    ///
    /// # Safety
    ///
    /// As for [`Call::list`].
    unsafe fn reply<N, T>(
        self,
        per_element: usize,
        mut ask: impl FnMut(N, *mut T, *mut N) -> cl_int,
    ) -> Result<(Vec<T>, usize), CallError>
    where
        N: Copy + Default + TryInto<usize>,
    {
        let (mut room, mut list) = (N::default(), Vec::new());
        self.status(ask(N::default(), ptr::null_mut(), &raw mut room))?;
        let (mut written, announced) = (room, room.try_into().unwrap_or(usize::MAX));
        let count = announced.div_ceil(per_element);
        list.try_reserve_exact(count).map_err(|_| self.error(Cause::LongReply))?;
        // SAFETY: the caller vouches for zeros.
        list.resize_with(count, || unsafe { core::mem::zeroed() });
        if count > 0 {
            self.status(ask(room, list.as_mut_ptr(), &raw mut written))?;
        }
        let length = announced.min(written.try_into().unwrap_or(usize::MAX));
        list.truncate(length.div_ceil(per_element));
        Ok((list, length))
    }
}

/// OpenCL takes null for a list without elements.
#[doc(hidden)]
pub fn start<T>(list: &[T]) -> *const T {
    if list.is_empty() { ptr::null() } else { list.as_ptr() }
}

#[doc(hidden)]
pub fn start_mut<T>(list: &mut [T]) -> *mut T {
    if list.is_empty() { ptr::null_mut() } else { list.as_mut_ptr() }
}

#[doc(hidden)]
pub fn one<T>(value: Option<&T>) -> *const T {
    value.map_or(ptr::null(), ptr::from_ref)
}

#[doc(hidden)]
pub fn one_mut<T>(value: Option<&mut T>) -> *mut T {
    value.map_or(ptr::null_mut(), ptr::from_mut)
}

#[doc(hidden)]
pub fn text(text: Option<&CStr>) -> *const c_char {
    text.map_or(ptr::null(), CStr::as_ptr)
}

/// With two zeros, so that it also ends after an inner list or a key that lacks its value.
#[doc(hidden)]
pub fn terminated<T: Copy + Default>(properties: &[T]) -> Vec<T> {
    if properties.is_empty() { Vec::new() } else { [properties, &[T::default(); 2]].concat() }
}

/// An element of a list of texts or of binaries.
#[doc(hidden)]
pub trait Bytes {
    fn bytes(&self) -> &[u8];
}

impl Bytes for &CStr {
    fn bytes(&self) -> &[u8] {
        self.to_bytes()
    }
}

impl Bytes for &[u8] {
    fn bytes(&self) -> &[u8] {
        self
    }
}

#[doc(hidden)]
pub fn starts(list: &[impl Bytes]) -> Vec<*const u8> {
    list.iter().map(|element| element.bytes().as_ptr()).collect()
}

#[doc(hidden)]
pub fn lengths(list: &[impl Bytes]) -> Vec<usize> {
    list.iter().map(|element| element.bytes().len()).collect()
}
