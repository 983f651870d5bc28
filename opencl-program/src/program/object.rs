//! The driver's program object, built or not, and the calls on it.

use std::ffi::{CStr, CString};
use std::ptr;

use opencl_caps::sys::{KhrIlProgramFunctions, cl_kernel, cl_program};
use opencl_caps::{BuildStatus, Device, ErrorCode, Feature, Query};
use opencl_caps::{build_info, kernel_info, program_info};

use crate::context::raw_devices;
use crate::handle::Handle;
use crate::signature::{Signature, ask_kernel};
use crate::{Context, DeviceBuild, Error, Origin, quirks};

pub(crate) struct ProgramObject {
    pub(super) handle: Handle<cl_program>,
    pub(super) context: Context,
}

impl ProgramObject {
    pub(crate) fn with_source(context: &Context, source: &[u8]) -> Result<Self, Error> {
        let create = context.functions()?.clCreateProgramWithSource()?;
        // Some drivers look for the NUL whatever length they are given.
        let text = CString::new(source).map_err(|_| Error::invalid("the source has a NUL"))?;
        let (mut strings, length) = ([text.as_ptr()], source.len());
        // SAFETY: there is one string, of this length.
        let handle = unsafe {
            Handle::create(context.first_device(), "clCreateProgramWithSource", |status| {
                create(context.as_raw(), 1, strings.as_mut_ptr(), &raw const length, status)
            })
        }?;
        Ok(Self { handle, context: context.clone() })
    }

    /// # Safety
    ///
    /// `module` is valid SPIR-V.
    pub(super) unsafe fn with_spirv(
        context: &Context,
        devices: &[Device],
        module: &[u8],
    ) -> Result<Self, Error> {
        let takes_il = |device: &&Device| device.capabilities().supports(Feature::IL_PROGRAMS);
        if let Some(device) = devices.iter().find(|device| !takes_il(device)) {
            return Err(Error::invalid(format!("{device} does not take SPIR-V")));
        }
        let device = devices.first().unwrap_or(context.first_device());
        let cl = device.functions()?;
        let create = match cl.clCreateProgramWithIL() {
            Ok(core) => core,
            Err(_) => device.extension::<KhrIlProgramFunctions>()?.clCreateProgramWithILKHR()?,
        };
        // Drivers read the module as words, and embedded bytes need not be aligned.
        let words: Vec<u32> = bytemuck::pod_collect_to_vec(module);
        // SAFETY: the caller vouches for the module, and `words` holds all of it.
        let handle = unsafe {
            Handle::create(device, "clCreateProgramWithIL", |status| {
                create(context.as_raw(), words.as_ptr().cast(), module.len(), status)
            })
        }?;
        Ok(Self { handle, context: context.clone() })
    }

    /// Builds for devices of the context. A failure carries their logs.
    pub(crate) fn build(
        &self,
        devices: &[Device],
        options: &str,
        origin: Origin,
    ) -> Result<(), Error> {
        let build = self.context.functions()?.clBuildProgram()?;
        let _turn = quirks::take_turn(self.context.first_device());
        let text = CString::new(options).map_err(|_| Error::invalid("an option has a NUL"))?;
        let (count, list) = raw_devices(devices);
        // SAFETY: the list holds `count` devices, and without a callback the call blocks.
        let status = unsafe {
            build(self.handle.raw(), count, list.as_ptr(), text.as_ptr(), None, ptr::null_mut())
        };
        ErrorCode::check("clBuildProgram", status).map_err(|_| Error::Build {
            code: ErrorCode::from_raw(status),
            options: options.to_owned(),
            builds: self.reports(devices, origin),
        })
    }

    /// What the driver says of each device. A query that fails must not hide the others.
    pub(crate) fn reports(&self, devices: &[Device], origin: Origin) -> Vec<DeviceBuild> {
        let report = |device: &Device| DeviceBuild {
            device: device.clone(),
            status: self.get_for(device, build_info::STATUS).unwrap_or(BuildStatus::NONE),
            log: self.get_for(device, build_info::LOG).unwrap_or_default(),
            options: self.get_for(device, build_info::OPTIONS).unwrap_or_default(),
            origin,
            reason: None,
            not_stored: None,
        };
        devices.iter().map(report).collect()
    }

    pub(super) fn get<T>(&self, query: Query<program_info::Scope, T>) -> Result<T, Error> {
        let get = self.context.functions()?.clGetProgramInfo()?;
        let _turn = quirks::take_turn(self.context.first_device());
        // SAFETY: the program is valid, and this is the query's function.
        Ok(unsafe {
            query.fetch(self.context.first_device(), |id, size, value, written| {
                get(self.handle.raw(), id, size, value, written)
            })
        }?)
    }

    fn get_for<T>(&self, device: &Device, query: Query<build_info::Scope, T>) -> Result<T, Error> {
        let get = self.context.functions()?.clGetProgramBuildInfo()?;
        let _turn = quirks::take_turn(self.context.first_device());
        // SAFETY: the program and the device are valid, and this is the query's function.
        Ok(unsafe {
            query.fetch(device, |id, size, value, written| {
                get(self.handle.raw(), device.as_raw(), id, size, value, written)
            })
        }?)
    }

    pub(super) fn create_kernel(&self, name: &CStr) -> Result<Handle<cl_kernel>, Error> {
        let create = self.context.functions()?.clCreateKernel()?;
        // SAFETY: the program is valid, and the name ends in a NUL.
        unsafe {
            Handle::create(self.context.first_device(), "clCreateKernel", |status| {
                create(self.handle.raw(), name.as_ptr(), status)
            })
        }
    }

    /// Sorted. The program must be built.
    pub(super) fn kernel_names(&self) -> Result<Vec<String>, Error> {
        // NVIDIA crashes when a program without kernels is asked for their names.
        if matches!(self.get(program_info::NUM_KERNELS), Ok(0)) {
            return Ok(Vec::new());
        }
        let mut names = match self.get(program_info::KERNEL_NAMES) {
            Ok(names) => names,
            // OpenCL 1.1 has no such query.
            Err(_) => self.names_of_created_kernels()?,
        };
        names.sort_unstable();
        Ok(names)
    }

    fn names_of_created_kernels(&self) -> Result<Vec<String>, Error> {
        const FUNCTION: &str = "clCreateKernelsInProgram";
        let (cl, device) = (self.context.functions()?, self.context.first_device());
        let (create, program) = (cl.clCreateKernelsInProgram()?, self.handle.raw());
        let mut count = 0;
        let _turn = quirks::take_turn(self.context.first_device());
        // SAFETY: the first call only counts, and the second has room for that many kernels,
        // each of which is then ours to release.
        unsafe {
            ErrorCode::check(FUNCTION, create(program, 0, ptr::null_mut(), &raw mut count))?;
            let mut kernels = vec![ptr::null_mut(); count as usize];
            if count > 0 {
                let status = create(program, count, kernels.as_mut_ptr(), ptr::null_mut());
                ErrorCode::check(FUNCTION, status)?;
            }
            let owned: Vec<Result<Handle<cl_kernel>, Error>> =
                kernels.into_iter().map(|raw| Handle::create(device, FUNCTION, |_| raw)).collect();
            (owned.into_iter())
                .map(|kernel| ask_kernel(device, kernel?.raw(), kernel_info::FUNCTION_NAME))
                .collect()
        }
    }

    pub(crate) fn signature(&self, name: &str) -> Result<Signature, Error> {
        let name = CString::new(name).map_err(|_| Error::invalid("a kernel's name has a NUL"))?;
        let kernel = self.create_kernel(&name)?;
        // SAFETY: the kernel has just been created in this context.
        unsafe { Signature::ask(self.context.first_device(), kernel.raw()) }
    }
}
