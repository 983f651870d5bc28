//! Typed queries: whether to send one, how to fetch the reply, and how to decode it.
//!
//! In an optimised build the path from `get` to the driver is inlined whole, so that a constant
//! query folds to a version check and one call. In a debug build that would only slow the compiler.

pub(crate) mod asker;
pub mod decode;
pub(crate) mod fetch;
pub(crate) mod named;
pub(crate) mod records;
pub(crate) mod shape;
pub(crate) mod source;
#[cfg(feature = "select")]
pub(crate) mod value;

use std::ffi::c_void;
use std::fmt;
use std::marker::PhantomData;

use crate::sys::{cl_int, cl_uint};
use crate::{Device, Error, Version};
use shape::{Layout, Shape};

/// What the specs say about a query.
#[derive(Debug)]
pub struct Info {
    /// The C name; empty for a query that is known only by number.
    pub name: &'static str,
    /// The `param_name`.
    pub id: cl_uint,
    /// The C function that answers it.
    pub function: &'static str,
    /// The form of its reply.
    pub shape: Shape,
    /// The first version that promises it.
    pub since: Option<Version>,
    /// The extensions that promise it, each with the first revision that does.
    pub extensions: &'static [(&'static str, Option<Version>)],
    /// What its numbers count.
    pub unit: Option<&'static str>,
    /// Elements to ask for without asking for the size; zero to ask for the size.
    pub offer: u8,
    /// A `cl_bool` query without whose yes the reply is undefined.
    pub valid_if: Option<&'static Info>,
}

impl Info {
    /// A query for plain bytes that nothing promises.
    pub const fn of_function(function: &'static str) -> Self {
        let shape = Shape::List(<u8 as shape::Fixed>::ELEMENT);
        Self {
            name: "",
            id: 0,
            function,
            shape,
            since: None,
            extensions: &[],
            unit: None,
            offer: 0,
            valid_if: None,
        }
    }

    pub(crate) fn label(&self) -> String {
        if self.name.is_empty() { format!("0x{:04X}", self.id) } else { self.name.to_owned() }
    }
}

/// The scope of a module of queries.
pub trait Listed {
    /// Its queries by value, each with the version that brought this name for it.
    const ALL: &'static [(&'static Info, Option<Version>)];
}

/// A query of the objects that `Scope` stands for, whose answer is a `T`.
///
/// The constants are in [`device_info`](crate::device_info),
/// [`platform_info`](crate::platform_info) and their sibling modules. One kind of object does not
/// take another's queries:
///
/// ```compile_fail,E0308
/// fn name(device: &opencl_caps::Device) {
///     let _ = device.get(opencl_caps::platform_info::NAME);
/// }
/// ```
pub struct Query<Scope, T> {
    pub(crate) info: &'static Info,
    pub(crate) decode: fn(&[u8], Layout) -> Result<T, String>,
    scope: PhantomData<fn(Scope)>,
}

impl<Scope, T> Query<Scope, T> {
    /// # Safety
    ///
    /// Drivers that promise the query answer it with `info.shape`.
    #[doc(hidden)]
    pub const unsafe fn new(
        info: &'static Info,
        decode: fn(&[u8], Layout) -> Result<T, String>,
    ) -> Self {
        Self { info, decode, scope: PhantomData }
    }

    /// Lets one compiled function serve platforms and devices.
    pub(crate) const fn unscoped(self) -> Query<(), T> {
        Query { info: self.info, decode: self.decode, scope: PhantomData }
    }

    #[doc(hidden)]
    pub const fn __info(self) -> &'static Info {
        self.info
    }

    /// The C name, such as `CL_DEVICE_NAME`.
    pub const fn name(self) -> &'static str {
        self.info.name
    }

    /// The C value.
    pub const fn to_raw(self) -> cl_uint {
        self.info.id
    }

    /// Sends a query about a context, program or kernel, if `device` and its platform promise it.
    ///
    /// `call` gets the last four arguments of the `clGet…Info` function and returns its status.
    ///
    /// # Safety
    ///
    /// `call` passes them, unchanged, to the function that this query belongs to, with valid
    /// handles of `device`'s platform.
    ///
    /// # Errors
    ///
    /// As for [`Device::get`].
    pub unsafe fn fetch(
        self,
        device: &Device,
        call: impl FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int,
    ) -> Result<T, Error> {
        device.asker().check_promise_at(self.info, device.function_version())?;
        // SAFETY: the caller vouches for `call`, and `Query::new`'s caller for the shape.
        unsafe { fetch::reply(self.info, fetch::MAX_PROGRAM_REPLY_BYTES, call, self.decode) }
    }
}

impl<Scope, T> Clone for Query<Scope, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Scope, T> Copy for Query<Scope, T> {}

impl<Scope, T> fmt::Debug for Query<Scope, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info.name)
    }
}
