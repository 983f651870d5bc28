//! Builds and runs a trivial kernel, with only the calls of OpenCL 1.0.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

use opencl_caps::sys::{
    CL_CONTEXT_PLATFORM, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, CL_SUCCESS, CL_TRUE,
    cl_context_properties, cl_int, cl_mem, cl_program, cl_uint,
};
use opencl_caps::{Device, Error, ErrorCode, build_info, device_info};

use crate::doctor::report::{Cause, Problem, Step};

const SOURCE: &CStr = c"__kernel void doctor(__global int* numbers) {
    size_t index = get_global_id(0);
    numbers[index] = 3 * numbers[index] + 1;
}";
const COUNT: usize = 64;
const SHOWN_LOG_CHARACTERS: usize = 2000;

/// Calls a function that returns its status.
macro_rules! call {
    ($cl:ident.$name:ident($($argument:expr),*)) => {
        $cl.$name().map_err(Error::from).and_then(|function| {
            ErrorCode::check(stringify!($name), function($($argument),*))
        })
    };
}

/// Calls a function that returns an object and writes its status.
macro_rules! create {
    ($cl:ident.$name:ident($($argument:expr),*)) => {
        $cl.$name().map_err(Error::from).and_then(|function| {
            let mut status = CL_SUCCESS;
            let object = function($($argument),*, &mut status);
            ErrorCode::check(stringify!($name), status).map(|()| object)
        })
    };
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::new(Cause::CannotRun, format!("{error}."))
    }
}

/// After a failure nothing is released, since the process is about to end.
pub(super) fn build_and_run(device: &Device, mut begin: impl FnMut(Step)) -> Result<(), Problem> {
    begin(Step::CreateContext);
    let (cl, raw) = (device.functions()?, device.as_raw());
    let platform = device.platform().as_raw() as cl_context_properties;
    let properties = [CL_CONTEXT_PLATFORM as cl_context_properties, platform, 0];
    // SAFETY: the device and its platform are valid, and the properties end in a zero.
    let (context, queue) = unsafe {
        let context = create!(cl.clCreateContext(properties.as_ptr(), 1, &raw, None, null_mut()))?;
        (context, create!(cl.clCreateCommandQueue(context, raw, 0))?)
    };

    begin(Step::Build);
    if matches!(device.get(device_info::COMPILER_AVAILABLE), Ok(false)) {
        let message = "It has no compiler, and takes only binaries.";
        return Err(Problem::new(Cause::CannotBuild, message));
    }
    // SAFETY: the context is the device's, each text ends in a NUL, and the build blocks.
    let (program, kernel) = unsafe {
        let program =
            create!(cl.clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null()))
                .map_err(|error: Error| cannot_build(&error, None))?;
        let kernel = call!(cl.clBuildProgram(program, 1, &raw, c"".as_ptr(), None, null_mut()))
            .and_then(|()| create!(cl.clCreateKernel(program, c"doctor".as_ptr())));
        (program, kernel.map_err(|error: Error| cannot_build(&error, log(device, program)))?)
    };

    begin(Step::Run);
    let mut numbers: [cl_int; COUNT] = std::array::from_fn(|index: usize| index as cl_int);
    let (size, host) = (size_of_val(&numbers), numbers.as_mut_ptr().cast::<c_void>());
    let (flags, waits, event) = (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, null(), null_mut());
    // SAFETY: the kernel is built and touches `COUNT` numbers, which the buffer holds. `host` has
    // `size` bytes, and is used only by calls that block.
    let buffer = unsafe {
        let buffer = create!(cl.clCreateBuffer(context, flags, size, host))?;
        call!(cl.clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const buffer).cast()))?;
        let (start, group) = (null(), null());
        call!(cl.clEnqueueNDRangeKernel(queue, kernel, 1, start, &COUNT, group, 0, waits, event))?;
        call!(cl.clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, host, 0, waits, event))?;
        buffer
    };
    if let Some((given, found)) = (0..).zip(numbers).find(|(given, found)| *found != 3 * given + 1)
    {
        let message = format!("It computed 3 * {given} + 1 as {found}.");
        return Err(Problem::new(Cause::WrongResult, message));
    }

    begin(Step::Release);
    // SAFETY: every step has worked, so each handle is valid, and this is its last use.
    unsafe {
        call!(cl.clReleaseMemObject(buffer))?;
        call!(cl.clReleaseKernel(kernel))?;
        call!(cl.clReleaseProgram(program))?;
        call!(cl.clReleaseCommandQueue(queue))?;
        Ok(call!(cl.clReleaseContext(context))?)
    }
}

fn cannot_build(error: &Error, log: Option<String>) -> Problem {
    let log: String = log.unwrap_or_default().chars().take(SHOWN_LOG_CHARACTERS).collect();
    Problem::new(Cause::CannotBuild, format!("{error}.\n{log}").trim())
}

/// # Safety
///
/// `program` is this device's.
unsafe fn log(device: &Device, program: cl_program) -> Option<String> {
    let get = device.functions().ok()?.clGetProgramBuildInfo().ok()?;
    let ask = |query: cl_uint, room: usize, out: *mut c_void, size: *mut usize| -> cl_int {
        // SAFETY: the caller vouches for the program, and `fetch` passes the room that it states.
        unsafe { get(program, device.as_raw(), query, room, out, size) }
    };
    // SAFETY: `ask` hands its arguments to the function that this query belongs to.
    unsafe { build_info::LOG.fetch(device, ask) }.ok()
}
