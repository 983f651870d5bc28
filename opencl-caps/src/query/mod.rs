//! Typed queries: what the specs say of one, how to fetch its reply, and how to decode that.
//!
//! In an optimised build the path from `get` to the driver is inlined whole, so that a constant
//! query folds to a version check and one call. In a debug build that would only slow the compiler.

pub mod decode;
pub(crate) mod fetch;
pub(crate) mod named;
pub(crate) mod records;
pub(crate) mod shape;

use std::fmt;
use std::marker::PhantomData;

use crate::Version;
use crate::sys::cl_uint;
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

    /// For generated code in other crates, which cannot see the field.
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
