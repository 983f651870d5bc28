//! What a kernel can be given, and whether it fits the parameter.

use std::any::{TypeId, type_name};
use std::ffi::c_void;
use std::marker::PhantomData;

use bytemuck::Pod;
use opencl_caps::sys::{cl_mem, cl_sampler};
use opencl_caps::{ArgAccessQualifier as Access, ArgAddressQualifier as Address};
use opencl_caps::{ArgTypeQualifier, MemFlags};

use super::number::Numbers;
use crate::{Buffer, Context, Image, Parameter, Sampler};
use sealed::Sealed;
pub(super) use sealed::{Passed, Payload};

/// What a kernel can be given: a [`Buffer`], [`Local`] memory, an [`Image`], a [`Sampler`], a
/// [`NullBuffer`], a [`RawArgument`], or any [`Pod`] value, such as a number, a vector type of
/// [`sys`](opencl_caps::sys) or a `#[repr(C)]` struct.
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

/// A null pointer, for a `global` or `constant` parameter.
#[derive(Clone, Copy, Debug)]
pub struct NullBuffer;

/// An argument that this crate does not wrap or check. The kernel's other arguments still are.
#[derive(Clone, Copy, Debug)]
pub struct RawArgument<'a>(Raw, PhantomData<&'a ()>);

#[derive(Clone, Copy, Debug)]
pub(super) enum Raw {
    Value(*const c_void, usize),
    SvmPointer(*const c_void),
    UsmPointer(*const c_void),
}

impl<'a> RawArgument<'a> {
    /// The bytes of `value`, such as a pipe's or another binding's `cl_mem`.
    ///
    /// # Safety
    ///
    /// In each launch that it is given to, `clSetKernelArg` may take it for that parameter.
    pub unsafe fn value<T>(value: &'a T) -> Self {
        Self(Raw::Value(std::ptr::from_ref(value).cast(), size_of::<T>()), PhantomData)
    }

    /// A pointer into shared virtual memory, which needs OpenCL 2.0.
    ///
    /// # Safety
    ///
    /// It is for a pointer parameter, and leads to memory of the kernel's context that lives until
    /// the kernel has ended.
    pub unsafe fn svm_pointer<T>(pointer: *const T) -> Self {
        Self(Raw::SvmPointer(pointer.cast()), PhantomData)
    }

    /// A pointer into memory of `cl_intel_unified_shared_memory`.
    ///
    /// # Safety
    ///
    /// As for [`RawArgument::svm_pointer`].
    pub unsafe fn usm_pointer<T>(pointer: *const T) -> Self {
        Self(Raw::UsmPointer(pointer.cast()), PhantomData)
    }
}

mod sealed {
    use super::{Context, MemFlags, Raw, TypeId, cl_mem, cl_sampler};

    pub trait Sealed {
        fn passed(&self) -> Passed<'_>;
    }

    pub struct Passed<'a> {
        pub(in crate::run) payload: Payload<'a>,
        /// Of the argument's own type.
        pub(in crate::run) id: TypeId,
        /// The Rust type of the value or of each element.
        pub(super) element: &'static str,
    }

    pub(in crate::run) enum Payload<'a> {
        Value(&'a [u8]),
        Buffer(cl_mem, &'a Context),
        Null,
        LocalBytes(usize),
        Image { raw: cl_mem, context: &'a Context, dimensions: usize, flags: MemFlags },
        Sampler(cl_sampler, &'a Context),
        Raw(Raw),
    }
}

fn passed<Whole: 'static, Element>(payload: Payload<'_>) -> Passed<'_> {
    Passed { payload, id: TypeId::of::<Whole>(), element: type_name::<Element>() }
}

impl<T: Pod> Argument for T {}
impl<T: Pod> Sealed for T {
    fn passed(&self) -> Passed<'_> {
        passed::<T, T>(Payload::Value(bytemuck::bytes_of(self)))
    }
}

impl<T: Pod> Argument for Buffer<T> {}
impl<T: Pod> Sealed for Buffer<T> {
    fn passed(&self) -> Passed<'_> {
        passed::<Self, T>(Payload::Buffer(self.as_raw(), self.context()))
    }
}

impl<T: Pod> Argument for Local<T> {}
impl<T: Pod> Sealed for Local<T> {
    fn passed(&self) -> Passed<'_> {
        passed::<Self, T>(Payload::LocalBytes(self.len.saturating_mul(size_of::<T>())))
    }
}

impl<P: Pod, const D: usize> Argument for Image<P, D> {}
impl<P: Pod, const D: usize> Sealed for Image<P, D> {
    fn passed(&self) -> Passed<'_> {
        let (raw, context, flags) = (self.as_raw(), self.context(), self.flags);
        passed::<Self, P>(Payload::Image { raw, context, dimensions: D, flags })
    }
}

impl Argument for Sampler {}
impl Sealed for Sampler {
    fn passed(&self) -> Passed<'_> {
        passed::<Self, ()>(Payload::Sampler(self.as_raw(), self.context()))
    }
}

impl Argument for NullBuffer {}
impl Sealed for NullBuffer {
    fn passed(&self) -> Passed<'_> {
        passed::<Self, ()>(Payload::Null)
    }
}

impl Argument for RawArgument<'_> {}
impl Sealed for RawArgument<'_> {
    fn passed(&self) -> Passed<'_> {
        passed::<RawArgument<'static>, ()>(Payload::Raw(self.0))
    }
}

impl Passed<'_> {
    /// Fails with what is wrong. Except for an image, that depends only on the argument's type.
    pub(super) fn check(&self, parameter: &Parameter) -> Result<(), String> {
        let (Some(address), Some(name)) = (parameter.address_qualifier(), parameter.type_name())
        else {
            return Ok(());
        };
        let is_pipe =
            parameter.type_qualifier().is_some_and(|q| q.contains(ArgTypeQualifier::PIPE));
        let is_image =
            ["image1d_", "image2d_", "image3d_"].iter().any(|kind| name.starts_with(kind))
                && name.ends_with("_t")
                && parameter.access_qualifier() != Some(Access::NONE);
        let is_pointer =
            matches!(address, Address::GLOBAL | Address::CONSTANT) && !is_image && !is_pipe;
        let element = name.trim_end_matches(['*', ' ']);
        let declared = Numbers::of_opencl(element);
        // A `typedef` hides what it stands for.
        let may_be_typedef = declared.is_none() && element == name && !is_image && !is_pipe;
        let both = declared.zip(Numbers::of_rust(self.element));
        let same_element = both.is_none_or(|(declared, given)| {
            let same_stride = [1, declared.lanes].contains(&given.lanes) || declared.lanes == 1;
            given.is_bytes || (declared.scalar == given.scalar && same_stride)
        });
        let (fits, note) = match self.payload {
            Payload::Value(bytes) => {
                let is_object = matches!(name, "sampler_t" | "queue_t") || is_image;
                let same_size =
                    declared.is_none_or(|one| one.scalar.size * one.lanes == bytes.len());
                (address == Address::PRIVATE && !is_object && same_element && same_size, "")
            }
            Payload::Buffer(..) => (is_pointer && same_element, ""),
            Payload::Null => (is_pointer, ""),
            Payload::LocalBytes(_) => (address == Address::LOCAL && same_element, ""),
            Payload::Image { dimensions, flags, .. } => match parameter.access_qualifier() {
                Some(Access::READ_ONLY | Access::READ_WRITE)
                    if flags.contains(MemFlags::WRITE_ONLY) =>
                {
                    (false, ", which is write-only")
                }
                Some(Access::WRITE_ONLY | Access::READ_WRITE)
                    if flags.contains(MemFlags::READ_ONLY) =>
                {
                    (false, ", which is read-only")
                }
                _ if is_image => (
                    matches!(
                        (dimensions, name),
                        (2, "image2d_t" | "image2d_depth_t") | (3, "image3d_t")
                    ),
                    "",
                ),
                access => (may_be_typedef && access != Some(Access::NONE), ""),
            },
            Payload::Sampler(..) => (
                name == "sampler_t"
                    || (may_be_typedef
                        && address == Address::PRIVATE
                        && !name.starts_with("struct ")),
                "",
            ),
            Payload::Raw(_) => (true, ""),
        };
        if fits {
            return Ok(());
        }
        let is_unpadded = element.ends_with('3') && both.is_some_and(|(_, given)| given.lanes == 3);
        let padding = match is_unpadded {
            true => format!("; a `{element}` is padded to four elements, as `cl_{element}` is"),
            false => String::new(),
        };
        let space = match address {
            Address::GLOBAL if !is_image => "global ",
            Address::CONSTANT => "constant ",
            Address::LOCAL => "local ",
            _ => "",
        };
        Err(format!("it is `{space}{name}` and was given {}{note}{padding}", self.description()))
    }

    pub(super) fn description(&self) -> String {
        let element = self.element;
        match self.payload {
            Payload::Value(_) => format!("a value of type {element}"),
            Payload::Buffer(..) => format!("a Buffer<{element}>"),
            Payload::Null => "a null buffer".to_owned(),
            Payload::LocalBytes(_) => format!("a Local<{element}>"),
            Payload::Image { dimensions, .. } => format!("an Image<{element}, {dimensions}>"),
            Payload::Sampler(..) => "a Sampler".to_owned(),
            Payload::Raw(_) => "a raw argument".to_owned(),
        }
    }
}
