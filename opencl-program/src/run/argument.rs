//! What a kernel can be given, and whether it fits the parameter.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;
use opencl_caps::sys::{cl_mem, cl_uint};
use opencl_caps::{ArgAddressQualifier as Address, ArgTypeQualifier};

use crate::driver::call;
use crate::{Buffer, Context, Error, Kernel, Parameter};
use sealed::{Passed, Payload, Sealed};

/// What a kernel can be given: a [`Buffer`], [`Local`] memory, or any [`Pod`] value, such as a
/// number, a vector type of [`sys`](opencl_caps::sys) or a `#[repr(C)]` struct.
pub trait Argument: Sealed {}

/// Room in local memory for each work-group, for a `local T*` parameter.
#[derive(Clone, Copy, Debug)]
pub struct Local<T> {
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Local<T> {
    /// Room for `len` elements.
    pub fn new(len: usize) -> Self {
        Self { len, element: PhantomData }
    }
}

mod sealed {
    use super::{Context, TypeId, cl_mem};

    pub trait Sealed {
        fn passed(&self) -> Passed<'_>;
    }

    pub struct Passed<'a> {
        pub(super) payload: Payload<'a>,
        /// The Rust type of the value or of each element, and its name.
        pub(super) element: (TypeId, &'static str),
    }

    pub(super) enum Payload<'a> {
        Value(&'a [u8]),
        Buffer(cl_mem, &'a Context),
        LocalBytes(usize),
    }
}

fn passed<T: Pod>(payload: Payload<'_>) -> Passed<'_> {
    Passed { payload, element: (TypeId::of::<T>(), type_name::<T>()) }
}

impl<T: Pod> Argument for T {}
impl<T: Pod> Sealed for T {
    fn passed(&self) -> Passed<'_> {
        passed::<T>(Payload::Value(bytemuck::bytes_of(self)))
    }
}

impl<T: Pod> Argument for Buffer<T> {}
impl<T: Pod> Sealed for Buffer<T> {
    fn passed(&self) -> Passed<'_> {
        passed::<T>(Payload::Buffer(self.as_raw(), self.context()))
    }
}

impl<T: Pod> Argument for Local<T> {}
impl<T: Pod> Sealed for Local<T> {
    fn passed(&self) -> Passed<'_> {
        passed::<T>(Payload::LocalBytes(self.len.saturating_mul(size_of::<T>())))
    }
}

/// A scalar type, apart from its sign.
#[derive(Clone, Copy, PartialEq)]
struct Number {
    is_float: bool,
    size: usize,
}

impl Number {
    /// A built-in scalar or vector type, and how many scalars it has room for.
    fn of_opencl(name: &str) -> Option<(Self, usize)> {
        let scalar = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let lanes = match &name[scalar.len()..] {
            "" => 1,
            "2" => 2,
            "3" | "4" => 4,
            "8" => 8,
            "16" => 16,
            _ => return None,
        };
        let (is_float, size) = match scalar {
            "char" | "uchar" => (false, 1),
            // Rust holds a `half` in a `u16`.
            "short" | "ushort" | "half" => (false, 2),
            "int" | "uint" => (false, 4),
            "long" | "ulong" => (false, 8),
            "float" => (true, 4),
            "double" => (true, 8),
            _ => return None,
        };
        Some((Self { is_float, size }, lanes))
    }

    fn of_rust(id: TypeId) -> Option<Self> {
        macro_rules! find {
            ($is_float:literal: $($type:ty),+) => {$(
                if id == TypeId::of::<$type>() {
                    return Some(Self { is_float: $is_float, size: size_of::<$type>() });
                }
            )+};
        }
        find!(false: i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
        find!(true: f32, f64);
        None
    }
}

impl Passed<'_> {
    fn fits(&self, parameter: &Parameter) -> bool {
        let (Some(address), Some(name)) = (parameter.address_qualifier(), parameter.type_name())
        else {
            return true;
        };
        let is_pipe =
            parameter.type_qualifier().is_some_and(|q| q.contains(ArgTypeQualifier::PIPE));
        let declared = Number::of_opencl(name.trim_end_matches(['*', ' ']));
        let same_number = (declared.zip(Number::of_rust(self.element.0)))
            .is_none_or(|((declared, _), given)| declared == given);
        // Bytes may stand for anything.
        let same_element = same_number || self.element.0 == TypeId::of::<u8>();
        match self.payload {
            Payload::Value(bytes) => {
                address == Address::PRIVATE
                    && !matches!(name, "sampler_t" | "queue_t")
                    && same_number
                    && declared.is_none_or(|(number, lanes)| number.size * lanes == bytes.len())
            }
            Payload::Buffer(..) => {
                let is_image = name.starts_with("image") && name.ends_with("_t");
                matches!(address, Address::GLOBAL | Address::CONSTANT)
                    && !is_image
                    && !is_pipe
                    && same_element
            }
            Payload::LocalBytes(_) => address == Address::LOCAL && same_element,
        }
    }

    fn description(&self) -> String {
        let element = self.element.1;
        match self.payload {
            Payload::Value(_) => format!("a value of type {element}"),
            Payload::Buffer(..) => format!("a Buffer<{element}>"),
            Payload::LocalBytes(_) => format!("a Local<{element}>"),
        }
    }
}

fn declaration(parameter: &Parameter) -> String {
    let space = match parameter.address_qualifier() {
        Some(Address::GLOBAL) => "global ",
        Some(Address::CONSTANT) => "constant ",
        Some(Address::LOCAL) => "local ",
        _ => "",
    };
    format!("{space}{}", parameter.type_name().unwrap_or_default())
}

/// Checks the arguments and sets them.
///
/// # Safety
///
/// Each is of its parameter's kind where the driver does not say which that is.
pub(super) unsafe fn set_all(
    kernel: &Kernel,
    arguments: &[&dyn Argument],
    local_memory_bytes: u64,
) -> Result<(), Error> {
    let (parameters, context) = (kernel.parameters(), kernel.program().context());
    let wrong = |index: usize, problem: String| Error::Argument {
        kernel: kernel.name().to_owned(),
        index,
        name: parameters.get(index).and_then(Parameter::name).map(str::to_owned),
        problem,
    };
    let (taken, given) = (parameters.len(), arguments.len());
    if taken != given {
        let what = if given < taken { "missing" } else { "not expected" };
        let problem = format!("{what}: the kernel takes {taken} and was given {given}");
        return Err(wrong(taken.min(given), problem));
    }
    let mut local_bytes_left = local_memory_bytes;
    for (index, (argument, parameter)) in arguments.iter().zip(parameters).enumerate() {
        let passed = argument.passed();
        if !passed.fits(parameter) {
            let (declared, given) = (declaration(parameter), passed.description());
            return Err(wrong(index, format!("it is `{declared}` and was given {given}")));
        }
        let (size, value) = match &passed.payload {
            Payload::Value(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            Payload::Buffer(_, owner) if *owner != context => {
                return Err(wrong(index, "the buffer is of another context".to_owned()));
            }
            Payload::Buffer(raw, _) => (size_of::<cl_mem>(), ptr::from_ref(raw).cast()),
            Payload::LocalBytes(size) => {
                local_bytes_left = local_bytes_left.checked_sub(*size as u64).ok_or_else(|| {
                    wrong(
                        index,
                        format!("the device has {local_memory_bytes} bytes of local memory"),
                    )
                })?;
                (*size, ptr::null())
            }
        };
        // SAFETY: `value` is null or has `size` bytes, its kind is checked or vouched for, and no
        // other thread has this kernel.
        unsafe {
            call!(context.driver(), clSetKernelArg(kernel.as_raw(), index as cl_uint, size, value))
        }
        .map_err(|error| wrong(index, format!("given {}, {error}", passed.description())))?;
    }
    Ok(())
}
