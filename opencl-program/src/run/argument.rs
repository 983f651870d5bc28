//! What a kernel can be given.

use std::any::{TypeId, type_name};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;

use bytemuck::Pod;
use opencl_caps::MemObjectType;
use opencl_caps::sys::cl_sampler;

use super::memory::Memory;
use crate::driver::Handle;
use crate::{Buffer, Context, Image, Sampler};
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
    use super::{Arc, Context, Handle, MemObjectType, Memory, Raw, TypeId, cl_sampler};

    pub trait Sealed {
        fn passed(&self) -> Passed<'_>;
    }

    pub struct Passed<'a> {
        pub(in crate::run) payload: Payload<'a>,
        /// Of the argument's own type.
        pub(in crate::run) id: TypeId,
        /// The Rust type of the value or of each element, and its name for messages.
        pub(in crate::run) element_id: TypeId,
        pub(super) element: &'static str,
        /// Its alignment.
        pub(in crate::run) element_alignment: usize,
    }

    pub(in crate::run) enum Payload<'a> {
        Value(&'a [u8]),
        Buffer(&'a Memory),
        Null,
        LocalBytes(usize),
        Image(&'a Memory, MemObjectType),
        Sampler(&'a Arc<Handle<cl_sampler>>, &'a Context),
        Raw(Raw),
    }
}

fn passed<Whole: 'static, Element: 'static>(payload: Payload<'_>) -> Passed<'_> {
    let (id, element_id) = (TypeId::of::<Whole>(), TypeId::of::<Element>());
    Passed {
        payload,
        id,
        element_id,
        element: type_name::<Element>(),
        element_alignment: align_of::<Element>(),
    }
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
        passed::<Self, T>(Payload::Buffer(&self.memory))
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
        passed::<Self, P>(Payload::Image(&self.memory, self.kind))
    }
}

impl Argument for Sampler {}
impl Sealed for Sampler {
    fn passed(&self) -> Passed<'_> {
        passed::<Self, ()>(Payload::Sampler(&self.handle, self.context()))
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
    pub(super) fn description(&self) -> String {
        let element = self.element;
        match self.payload {
            Payload::Value(_) => format!("a value of type {element}"),
            Payload::Buffer(..) => format!("a Buffer<{element}>"),
            Payload::Null => "a null buffer".to_owned(),
            Payload::LocalBytes(_) => format!("a Local<{element}>"),
            Payload::Image(_, kind) => format!("an Image of {element}, of the kind {kind}"),
            Payload::Sampler(..) => "a Sampler".to_owned(),
            Payload::Raw(_) => "a raw argument".to_owned(),
        }
    }
}
