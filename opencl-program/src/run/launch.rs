//! Checks a launch against its kernel and device, and hands it to the queue.

use std::any::TypeId;
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use opencl_caps::sys::{CL_INVALID_WORK_GROUP_SIZE, CL_INVALID_WORK_ITEM_SIZE};
use opencl_caps::sys::{IntelUnifiedSharedMemoryFunctions, cl_event, cl_int, cl_uint};
use opencl_caps::{ArgAddressQualifier, Device, ErrorCode, Feature, device_info, work_group_info};

use super::argument::{Passed, Payload, Raw};
use crate::driver::call;
use crate::{Argument, Error, Event, Kernel, Parameter, Queue};

/// The shape of a launch, and what it waits for.
///
/// ```
/// let launch = opencl_program::Launch::new(&[1920, 1080]).groups(&[16, 8]);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Launch<'a> {
    global: &'a [usize],
    group: Option<&'a [usize]>,
    offset: Option<&'a [usize]>,
    after: &'a [&'a Event],
}

impl<'a> Launch<'a> {
    /// This many work-items in each of one to three dimensions.
    pub fn new(global_size: &'a [usize]) -> Self {
        Self { global: global_size, group: None, offset: None, after: &[] }
    }

    /// In work-groups of this size. Without it, the kernel's `reqd_work_group_size` holds, or else
    /// the driver chooses.
    pub fn groups(self, group_size: &'a [usize]) -> Self {
        Self { group: Some(group_size), ..self }
    }

    /// With `get_global_id` starting here instead of at zero.
    pub fn offset(self, offset: &'a [usize]) -> Self {
        Self { offset: Some(offset), ..self }
    }

    /// Once these have ended, which may be of other queues of the context.
    pub fn after(self, events: &'a [&'a Event]) -> Self {
        Self { after: events, ..self }
    }
}

/// What launches of one kernel need to know, asked for once.
#[derive(Debug)]
pub(crate) struct LaunchFacts {
    /// For each device that the kernel is built for.
    limits: Vec<Limits>,
    /// For each parameter, the type that last passed its check.
    accepted: Vec<Cell<Option<TypeId>>>,
}

#[derive(Debug)]
struct Limits {
    device: Device,
    required_group: Option<[usize; 3]>,
    largest_group: usize,
    longest_sides: Vec<usize>,
    local_bytes: u64,
    /// What the kernel's own `local` variables take.
    own_local_bytes: u64,
}

impl LaunchFacts {
    /// Before any argument is set, since the driver then adds those to the kernel's local memory.
    /// With `may_have_arguments`, another binding may have set some already.
    pub(crate) fn ask(kernel: &Kernel, may_have_arguments: bool) -> Self {
        let is_local = |one: &Parameter| {
            one.address_qualifier().is_none_or(|space| space == ArgAddressQualifier::LOCAL)
        };
        let is_own_known = !may_have_arguments || !kernel.parameters().iter().any(is_local);
        let is_doubled = kernel.program().context().driver().quirks().doubles_local_memory;
        let limits = |device: &Device| Limits {
            device: device.clone(),
            required_group: (kernel
                .work_group_info(device, work_group_info::COMPILE_WORK_GROUP_SIZE)
                .ok())
            .filter(|sides| !sides.contains(&0)),
            largest_group: device.get(device_info::MAX_WORK_GROUP_SIZE).unwrap_or(usize::MAX),
            longest_sides: device.get(device_info::MAX_WORK_ITEM_SIZES).unwrap_or_default(),
            local_bytes: device.get(device_info::LOCAL_MEM_SIZE).unwrap_or(u64::MAX),
            own_local_bytes: (kernel.work_group_info(device, work_group_info::LOCAL_MEM_SIZE).ok())
                .filter(|_| is_own_known)
                .map_or(0, |bytes| if is_doubled { bytes / 2 } else { bytes }),
        };
        let built = kernel
            .program()
            .devices()
            .iter()
            .filter(|device| kernel.program().check_built_for(device).is_ok());
        Self {
            limits: built.map(limits).collect(),
            accepted: vec![Cell::new(None); kernel.parameters().len()],
        }
    }
}

impl Queue {
    /// # Safety
    ///
    /// As for [`Queue::enqueue`]. `event` is null or has room for one.
    pub(super) unsafe fn submit(
        &self,
        kernel: &Kernel,
        launch: &Launch<'_>,
        arguments: &[&dyn Argument],
        event: *mut cl_event,
    ) -> Result<(), Error> {
        if kernel.program().context() != self.context() {
            return Err(Error::invalid(format!(
                "kernel `{}` is of another context",
                kernel.name()
            )));
        }
        let facts = kernel.launch_facts();
        let limits =
            facts.limits.iter().find(|limits| limits.device.as_raw() == self.device().as_raw());
        let limits = limits.ok_or_else(|| {
            Error::invalid(format!("the program is not built for {}", self.device()))
        })?;
        self.driver().quirks().check_kernel_name(kernel.name())?;
        check_range(kernel, launch)?;
        let group = group_size(kernel, launch, limits)?;
        let sizes = |sizes: Option<&[usize]>| sizes.map_or(ptr::null(), <[usize]>::as_ptr);
        let waits = self.wait_list(launch.after)?;
        // SAFETY: the caller vouches for the kernel and its arguments, and each list has the
        // stated length.
        unsafe {
            self.set_arguments(kernel, arguments, facts, limits)?;
            call!(
                self.driver(),
                clEnqueueNDRangeKernel(
                    self.as_raw(),
                    kernel.as_raw(),
                    launch.global.len() as cl_uint,
                    sizes(launch.offset),
                    launch.global.as_ptr(),
                    sizes(group),
                    waits.count(),
                    waits.as_ptr(),
                    event,
                )
            )
        }
        .map_err(|error| explain(error, kernel, self.device(), launch.global, group))?;
        self.mark_busy();
        Ok(())
    }

    /// # Safety
    ///
    /// Each is of its parameter's kind where the driver does not say which that is.
    unsafe fn set_arguments(
        &self,
        kernel: &Kernel,
        arguments: &[&dyn Argument],
        facts: &LaunchFacts,
        limits: &Limits,
    ) -> Result<(), Error> {
        let parameters = kernel.parameters();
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
        let (mut local_bytes, has) = (limits.own_local_bytes, limits.local_bytes);
        let too_much = |needed: u64| {
            format!("{needed} bytes of local memory are needed, and the device has {has}")
        };
        if local_bytes > has {
            return Err(Error::invalid(format!(
                "kernel `{}` cannot run: {}",
                kernel.name(),
                too_much(local_bytes)
            )));
        }
        for (index, (argument, accepted)) in arguments.iter().zip(&facts.accepted).enumerate() {
            let passed = argument.passed();
            if accepted.get() != Some(passed.id) || matches!(passed.payload, Payload::Image { .. })
            {
                passed.check(&parameters[index]).map_err(|problem| wrong(index, problem))?;
                accepted.set(Some(passed.id));
            }
            match passed.payload {
                Payload::Buffer(_, context)
                | Payload::Image { context, .. }
                | Payload::Sampler(_, context)
                    if context != self.context() =>
                {
                    return Err(wrong(
                        index,
                        format!("it was given {} of another context", passed.description()),
                    ));
                }
                Payload::LocalBytes(size) => local_bytes = local_bytes.saturating_add(size as u64),
                _ => {}
            }
            if local_bytes > has {
                return Err(wrong(index, too_much(local_bytes)));
            }
            // SAFETY: its kind is checked or vouched for.
            unsafe { self.set_argument(kernel, index as cl_uint, &passed) }.map_err(|error| {
                wrong(index, format!("given {}, {error}", passed.description()))
            })?;
        }
        Ok(())
    }

    /// # Safety
    ///
    /// The argument is of the parameter's kind.
    unsafe fn set_argument(
        &self,
        kernel: &Kernel,
        index: cl_uint,
        passed: &Passed<'_>,
    ) -> Result<(), opencl_caps::Error> {
        fn handle<T>(raw: &*mut T) -> (usize, *const c_void) {
            (size_of::<*mut T>(), ptr::from_ref(raw).cast())
        }
        let (driver, kernel, null) = (self.driver(), kernel.as_raw(), ptr::null_mut::<c_void>());
        // SAFETY: `value` is null or has `size` bytes, the maker of a raw argument vouches for it,
        // and no other thread has this kernel.
        unsafe {
            let (size, value) = match &passed.payload {
                Payload::Value(bytes) => (bytes.len(), bytes.as_ptr().cast()),
                Payload::Buffer(raw, _) | Payload::Image { raw, .. } => handle(raw),
                Payload::Null => handle(&null),
                Payload::LocalBytes(size) => (*size, ptr::null()),
                Payload::Sampler(raw, _) => handle(raw),
                Payload::Raw(Raw::Value(value, size)) => (*size, *value),
                Payload::Raw(Raw::SvmPointer(pointer)) => {
                    return call!(driver, clSetKernelArgSVMPointer(kernel, index, *pointer));
                }
                Payload::Raw(Raw::UsmPointer(pointer)) => {
                    let guard = driver.enter();
                    let usm: IntelUnifiedSharedMemoryFunctions = guard.extension(self.device())?;
                    let status = usm.clSetKernelArgMemPointerINTEL()?(kernel, index, *pointer);
                    return ErrorCode::check("clSetKernelArgMemPointerINTEL", status);
                }
            };
            call!(driver, clSetKernelArg(kernel, index, size, value))
        }
    }
}

fn product(sizes: &[usize]) -> Option<usize> {
    sizes.iter().try_fold(1, |all: usize, size| all.checked_mul(*size))
}

fn check_range(kernel: &Kernel, launch: &Launch<'_>) -> Result<(), Error> {
    let global = launch.global;
    let fits_offset = |offset: &[usize]| -> bool {
        offset.len() == global.len()
            && offset.iter().zip(global).all(|(start, size)| start.checked_add(*size).is_some())
    };
    let problem = match (launch.group, launch.offset) {
        _ if !(1..=3).contains(&global.len()) || global.contains(&0) => {
            format!("{global:?} is not one to three sizes above zero")
        }
        _ if product(global).is_none() => {
            format!("{global:?} is more work-items than can be counted")
        }
        (Some(group), _) if group.len() != global.len() || group.contains(&0) => {
            format!("groups of {group:?} do not fit a range of {global:?}")
        }
        (_, Some(offset)) if !fits_offset(offset) => {
            format!("an offset of {offset:?} does not fit a range of {global:?}")
        }
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("cannot launch kernel `{}`: {problem}", kernel.name())))
}

/// The size to send: the caller's, or the one that the kernel requires.
fn group_size<'a>(
    kernel: &Kernel,
    launch: &Launch<'a>,
    limits: &'a Limits,
) -> Result<Option<&'a [usize]>, Error> {
    let (global, required) = (launch.global, limits.required_group.as_ref());
    let Some(group) = launch.group.or(required.map(|sides| &sides[..global.len()])) else {
        return Ok(None);
    };
    let side = |dimension: usize| -> usize { group.get(dimension).copied().unwrap_or(1) };
    let too_long = limits.longest_sides.iter().zip(group).any(|(longest, side)| side > longest);
    let (code, limit) = match required {
        Some(required) if *required != [0, 1, 2].map(side) => {
            (CL_INVALID_WORK_GROUP_SIZE, format!("its reqd_work_group_size is {required:?}"))
        }
        _ if product(group).is_none_or(|items| items > limits.largest_group) => (
            CL_INVALID_WORK_GROUP_SIZE,
            format!("the device takes at most {} work-items in a group", limits.largest_group),
        ),
        _ if too_long => (
            CL_INVALID_WORK_ITEM_SIZE,
            format!("the device takes groups of at most {:?}", limits.longest_sides),
        ),
        _ if !divides(group, global)
            && !limits.device.capabilities().supports(Feature::NON_UNIFORM_WORK_GROUPS) =>
        {
            (CL_INVALID_WORK_GROUP_SIZE, UNEVEN.to_owned())
        }
        _ => return Ok(Some(group)),
    };
    Err(work_group_error(kernel, global, group, code, limit))
}

const UNEVEN: &str = "each side of a group must divide the range";

fn divides(group: &[usize], global: &[usize]) -> bool {
    group.iter().zip(global).all(|(side, size)| size.is_multiple_of(*side))
}

/// A kernel's own limit is not checked beforehand, because NVIDIA runs groups well above it.
#[cold]
fn explain(
    error: opencl_caps::Error,
    kernel: &Kernel,
    device: &Device,
    global: &[usize],
    group: Option<&[usize]>,
) -> Error {
    let (Some(code), Some(group)) = (error.code().map(ErrorCode::to_raw), group) else {
        return error.into();
    };
    let largest =
        kernel.work_group_info(device, work_group_info::WORK_GROUP_SIZE).unwrap_or(usize::MAX);
    let limit = match code {
        CL_INVALID_WORK_GROUP_SIZE if !divides(group, global) => UNEVEN.to_owned(),
        _ if product(group) > Some(largest) => {
            format!("the kernel takes at most {largest} work-items in a group")
        }
        CL_INVALID_WORK_GROUP_SIZE | CL_INVALID_WORK_ITEM_SIZE => error.to_string(),
        _ => return error.into(),
    };
    work_group_error(kernel, global, group, code, limit)
}

#[cold]
fn work_group_error(
    kernel: &Kernel,
    global: &[usize],
    group: &[usize],
    code: cl_int,
    limit: String,
) -> Error {
    Error::WorkGroup {
        kernel: kernel.name().to_owned(),
        code: ErrorCode::from_raw(code),
        problem: format!("groups of {group:?} do not fit a range of {global:?}: {limit}"),
    }
}
