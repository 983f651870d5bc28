//! Builds and runs a trivial kernel, with only the calls of OpenCL 1.0.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

use opencl_caps::sys::{
    CL_CONTEXT_PLATFORM, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, CL_SUCCESS, CL_TRUE,
    cl_command_queue, cl_context, cl_context_properties, cl_int, cl_kernel, cl_mem, cl_program,
    cl_uint,
};
use opencl_caps::{Device, Error, ErrorCode, build_info, device_info};

use super::Parent;
use crate::doctor::report::{Cause, Problem, Step};

const SOURCE: &CStr = c"__kernel void doctor(__global int* numbers) {
    size_t index = get_global_id(0);
    numbers[index] = 3 * numbers[index] + 1;
}";
const COUNT: usize = 64;
const SHOWN_LOG_CHARACTERS: usize = 2000;

/// Calls a function that returns its status.
macro_rules! call {
    ($device:ident.$function:ident($($argument:expr),*)) => {
        ErrorCode::check(stringify!($function), $device.functions()?.$function()?($($argument),*))
    };
}

/// Calls a function that returns an object and writes its status.
macro_rules! create {
    ($device:ident.$function:ident($($argument:expr),*)) => {{
        let mut status = CL_SUCCESS;
        let object = $device.functions()?.$function()?($($argument),*, &mut status);
        ErrorCode::check(stringify!($function), status).map(|()| object)
    }};
}

/// After a failure nothing is released, since the process is about to end.
pub(super) fn build_and_run(device: &Device, parent: &Parent) -> Result<(), Problem> {
    let cannot_run =
        |error: Error| -> Problem { Problem::new(Cause::CannotRun, format!("{error}.")) };
    parent.begin(Step::CreateContext);
    let mut session = Session::new(device).map_err(cannot_run)?;

    parent.begin(Step::Build);
    if matches!(device.get(device_info::COMPILER_AVAILABLE), Ok(false)) {
        return Err(Problem::new(
            Cause::CannotBuild,
            "It has no compiler, and takes only binaries.",
        ));
    }
    session.build().map_err(|error: Error| {
        let log: String =
            session.log().unwrap_or_default().chars().take(SHOWN_LOG_CHARACTERS).collect();
        Problem::new(Cause::CannotBuild, format!("{error}.\n{log}").trim())
    })?;

    parent.begin(Step::Run);
    let input: [cl_int; COUNT] = std::array::from_fn(|index: usize| index as cl_int);
    let output = session.run(input).map_err(cannot_run)?;
    for (given, found) in input.into_iter().zip(output) {
        if found != 3 * given + 1 {
            return Err(Problem::new(
                Cause::WrongResult,
                format!("It computed 3 * {given} + 1 as {found}."),
            ));
        }
    }

    parent.begin(Step::Release);
    session.release().map_err(cannot_run)
}

/// Each handle is valid once the step that makes it has worked.
struct Session<'a> {
    device: &'a Device,
    context: cl_context,
    queue: cl_command_queue,
    program: cl_program,
    kernel: cl_kernel,
    buffer: cl_mem,
}

impl<'a> Session<'a> {
    fn new(device: &'a Device) -> Result<Self, Error> {
        let platform = device.platform().as_raw() as cl_context_properties;
        let properties = [CL_CONTEXT_PLATFORM as cl_context_properties, platform, 0];
        let raw = device.as_raw();
        // SAFETY: the device and its platform are valid, and the properties end in a zero.
        let (context, queue) = unsafe {
            let context =
                create!(device.clCreateContext(properties.as_ptr(), 1, &raw, None, null_mut()))?;
            (context, create!(device.clCreateCommandQueue(context, raw, 0))?)
        };
        Ok(Self {
            device,
            context,
            queue,
            program: null_mut(),
            kernel: null_mut(),
            buffer: null_mut(),
        })
    }

    fn build(&mut self) -> Result<(), Error> {
        let (device, raw) = (self.device, self.device.as_raw());
        // SAFETY: the context is the device's, each text ends in a NUL, and the build blocks.
        unsafe {
            self.program = create!(device.clCreateProgramWithSource(
                self.context,
                1,
                &mut SOURCE.as_ptr(),
                null()
            ))?;
            call!(device.clBuildProgram(self.program, 1, &raw, c"".as_ptr(), None, null_mut()))?;
            self.kernel = create!(device.clCreateKernel(self.program, c"doctor".as_ptr()))?;
        }
        Ok(())
    }

    fn log(&self) -> Option<String> {
        let program = Some(self.program).filter(|program: &cl_program| !program.is_null())?;
        let get = self.device.functions().ok()?.clGetProgramBuildInfo().ok()?;
        let ask = |query: cl_uint, room: usize, out: *mut c_void, size: *mut usize| -> cl_int {
            // SAFETY: the program is this device's, and `fetch` passes the room that it states.
            unsafe { get(program, self.device.as_raw(), query, room, out, size) }
        };
        // SAFETY: `ask` hands its arguments to the function that this query belongs to.
        unsafe { build_info::LOG.fetch(self.device, ask) }.ok()
    }

    fn run(&mut self, mut numbers: [cl_int; COUNT]) -> Result<[cl_int; COUNT], Error> {
        let Self { device, context, queue, kernel, .. } = *self;
        let (size, host) = (size_of_val(&numbers), numbers.as_mut_ptr().cast::<c_void>());
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        // SAFETY: the kernel is built and touches `COUNT` numbers, which the buffer holds. `host`
        // has `size` bytes, and is used only by calls that block.
        unsafe {
            self.buffer = create!(device.clCreateBuffer(context, flags, size, host))?;
            call!(device.clSetKernelArg(
                kernel,
                0,
                size_of::<cl_mem>(),
                (&raw const self.buffer).cast()
            ))?;
            call!(device.clEnqueueNDRangeKernel(
                queue,
                kernel,
                1,
                null(),
                &COUNT,
                null(),
                0,
                null(),
                null_mut()
            ))?;
            call!(device.clEnqueueReadBuffer(
                queue,
                self.buffer,
                CL_TRUE,
                0,
                size,
                host,
                0,
                null(),
                null_mut()
            ))?;
        }
        Ok(numbers)
    }

    fn release(self) -> Result<(), Error> {
        let device = self.device;
        // SAFETY: every step has worked, so each handle is valid, and this is its last use.
        unsafe {
            call!(device.clReleaseMemObject(self.buffer))?;
            call!(device.clReleaseKernel(self.kernel))?;
            call!(device.clReleaseProgram(self.program))?;
            call!(device.clReleaseCommandQueue(self.queue))?;
            call!(device.clReleaseContext(self.context))
        }
    }
}
