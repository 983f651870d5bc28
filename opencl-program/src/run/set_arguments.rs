//! Checks a launch's arguments, and gives them to the kernel.

use std::ffi::c_void;
use std::ptr;

use opencl_caps::sys::{IntelUnifiedSharedMemoryFunctions, cl_kernel, cl_uint};
use opencl_caps::{ArgAddressQualifier, Device, ErrorCode, MemFlags, MemObjectType, device_info};
use smallvec::SmallVec;

use super::argument::{Passed, Payload, Raw};
use super::claim::Use;
use super::deferred::Object;
use super::fit::is_const;
use super::launch_facts::Limits;
use super::memory::Loan;
use crate::driver::call;
use crate::{Argument, Error, Kernel, Parameter, Queue};

/// What must stay as it is for a launch, on the drivers that need that.
#[derive(Default)]
pub(super) struct Held<'a> {
    /// Until it is queued.
    loans: SmallVec<[Loan<'a>; 8]>,
    /// Until it starts.
    pub(super) objects: Vec<Object>,
}

impl Queue {
    /// # Safety
    ///
    /// `raw` is a handle for `kernel` that no other thread has. Each argument is of its parameter's
    /// kind where the driver does not say which that is.
    pub(super) unsafe fn set_arguments<'a>(
        &self,
        kernel: &Kernel,
        raw: cl_kernel,
        arguments: &[&'a dyn Argument],
        limits: &Limits,
        held: &mut Held<'a>,
    ) -> Result<(), Error> {
        let (taken, given) = (kernel.parameters().len(), arguments.len());
        if taken != given {
            let what = if given < taken { "missing" } else { "not expected" };
            let problem = format!("{what}: the kernel takes {taken} and was given {given}");
            return Err(wrong(kernel, taken.min(given), problem));
        }
        let (mut local_bytes, has) = (limits.own_local_bytes, limits.local_bytes);
        let too_much = |needed: u64| {
            format!("{needed} bytes of local memory are needed, and the device has {has}")
        };
        if local_bytes > has {
            let (name, problem) = (kernel.name(), too_much(local_bytes));
            return Err(Error::Limit { problem: format!("kernel `{name}` cannot run: {problem}") });
        }
        for (index, argument) in arguments.iter().enumerate() {
            let (passed, wrong) = (argument.passed(), |problem| wrong(kernel, index, problem));
            self.check_argument(kernel, &passed, &arguments[..index], limits).map_err(wrong)?;
            if let Payload::LocalBytes(size) = passed.payload {
                local_bytes = local_bytes.saturating_add(size as u64);
                if local_bytes > has {
                    return Err(wrong(too_much(local_bytes)));
                }
            }
            // SAFETY: its kind is checked or vouched for.
            unsafe { self.set_argument(raw, index as cl_uint, &passed, held) }
                .map_err(|error| wrong(format!("given {}, {error}", passed.description())))?;
            if self.driver().quirks().revisits_3d_images {
                kernel.launch_facts().slots[index].image.replace(match passed.payload {
                    Payload::Image(memory, MemObjectType::IMAGE3D) => {
                        Some(memory.whole.handle.clone())
                    }
                    _ => None,
                });
            }
        }
        Ok(())
    }

    /// Fails with what is wrong with the argument that follows `earlier`.
    fn check_argument(
        &self,
        kernel: &Kernel,
        passed: &Passed<'_>,
        earlier: &[&dyn Argument],
        limits: &Limits,
    ) -> Result<(), String> {
        let parameters = kernel.parameters();
        let (parameter, slot) =
            (&parameters[earlier.len()], &kernel.launch_facts().slots[earlier.len()]);
        let is_image = matches!(passed.payload, Payload::Image(..));
        if is_image || slot.accepted.get() != Some((passed.id, limits.pointer_bytes)) {
            passed.check_type(parameter, limits.pointer_bytes, self.driver().quirks())?;
            if let (Payload::Value(_), Some(what)) = (&passed.payload, slot.misread) {
                return Err(format!("this driver misreads {what} in a value; pass it in a buffer"));
            }
            slot.accepted.set(Some((passed.id, limits.pointer_bytes)));
        }
        passed.check_access(parameter)?;
        let context = match passed.payload {
            Payload::Buffer(memory) => {
                let only_reads =
                    is_const(parameter) || memory.whole.flags.contains(MemFlags::READ_ONLY);
                if memory.whole.claims.is_mapped_against(if only_reads {
                    Use::Read
                } else {
                    Use::Write
                }) {
                    return Err(Error::InUse { is_mapped: true }.to_string());
                }
                &memory.whole.context
            }
            Payload::Image(memory, _) => {
                let conflicts = |(argument, its): (&&dyn Argument, &Parameter)| -> bool {
                    matches!(argument.passed().payload, Payload::Image(other, _) if other.whole.handle.raw() == memory.whole.handle.raw())
                        && its.access_qualifier() != parameter.access_qualifier()
                };
                if let Some(other) = earlier.iter().zip(parameters).position(conflicts) {
                    return Err(format!(
                        "the image is argument {other} too, and cannot be read through one \
                         parameter and written through another"
                    ));
                }
                &memory.whole.context
            }
            Payload::Sampler(_, context) => context,
            _ => return Ok(()),
        };
        match context == self.context() {
            true => Ok(()),
            false => Err(format!("it was given {} of another context", passed.description())),
        }
    }

    /// # Safety
    ///
    /// The argument is of the parameter's kind, and no other thread has the kernel.
    unsafe fn set_argument<'a>(
        &self,
        kernel: cl_kernel,
        index: cl_uint,
        passed: &Passed<'a>,
        held: &mut Held<'a>,
    ) -> Result<(), Error> {
        let driver = self.driver();
        let set = |size: usize, value: *const c_void| -> Result<(), Error> {
            // SAFETY: `value` is null or has `size` bytes, or a raw argument's maker vouches for it.
            Ok(unsafe { call!(driver, clSetKernelArg(kernel, index, size, value)) }?)
        };
        let mut set_object = |raw: *mut c_void, object: &dyn Fn() -> Object| {
            if driver.quirks().reads_arguments_late {
                held.objects.push(object());
            }
            set(size_of_val(&raw), (&raw const raw).cast())
        };
        match passed.payload {
            Payload::Value(bytes) => set(bytes.len(), bytes.as_ptr().cast()),
            Payload::Buffer(memory) | Payload::Image(memory, _) => {
                let loan = memory.lend(self)?;
                set_object(loan.raw().cast(), &|| loan.handle.as_ref().clone())?;
                if loan.in_call.is_some() {
                    held.loans.push(loan);
                }
                Ok(())
            }
            Payload::Sampler(handle, _) => set_object(handle.raw().cast(), &|| handle.clone()),
            Payload::Null => set(size_of::<usize>(), ptr::from_ref(&0_usize).cast()),
            Payload::LocalBytes(size) => set(size, ptr::null()),
            Payload::Raw(Raw::Value(value, size)) => set(size, value),
            // SAFETY: the maker of a raw argument vouches for it.
            Payload::Raw(Raw::SvmPointer(pointer)) => unsafe {
                Ok(call!(driver, clSetKernelArgSVMPointer(kernel, index, pointer))?)
            },
            Payload::Raw(Raw::UsmPointer(pointer)) => {
                let guard = driver.enter();
                let usm: IntelUnifiedSharedMemoryFunctions = guard.extension(self.device())?;
                // SAFETY: the maker of a raw argument vouches for it.
                let status =
                    unsafe { usm.clSetKernelArgMemPointerINTEL()?(kernel, index, pointer) };
                Ok(ErrorCode::check("clSetKernelArgMemPointerINTEL", status)?)
            }
        }
    }
}

/// Names a `constant` argument over the device's limit. That is not refused beforehand, because
/// most drivers take more than they promise.
#[cold]
pub(super) fn explain_constants(
    error: opencl_caps::Error,
    kernel: &Kernel,
    device: &Device,
    arguments: &[&dyn Argument],
) -> Error {
    let limit = device.get(device_info::MAX_CONSTANT_BUFFER_SIZE).unwrap_or(u64::MAX);
    for (index, (argument, parameter)) in arguments.iter().zip(kernel.parameters()).enumerate() {
        if let Payload::Buffer(memory) = argument.passed().payload
            && parameter.address_qualifier() == Some(ArgAddressQualifier::CONSTANT)
            && memory.bytes.len() as u64 > limit
        {
            let size = memory.bytes.len();
            let problem =
                format!("it has {size} bytes, over the limit of {limit} for `constant`: {error}");
            return wrong(kernel, index, problem);
        }
    }
    error.into()
}

#[cold]
fn wrong(kernel: &Kernel, index: usize, problem: String) -> Error {
    Error::Argument {
        kernel: kernel.name().to_owned(),
        index,
        name: kernel.parameters().get(index).and_then(Parameter::name).map(str::to_owned),
        problem,
    }
}
