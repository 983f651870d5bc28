//! The driver's program object, built or not, and the calls on it.

use std::ffi::{CStr, CString};
use std::ptr;
use std::sync::Mutex;

use opencl_caps::sys::{KhrIlProgramFunctions, cl_kernel, cl_program};
use opencl_caps::{BuildStatus, Device, Feature, Query};
use opencl_caps::{build_info, program_info};

use crate::context::raw_devices;
use crate::driver::{Driver, Handle, call, create, fetch};
use crate::options::ARGUMENT_INFO;
use crate::signature::Signature;
use crate::{Context, DeviceBuild, Error, Origin};

pub(crate) struct ProgramObject {
    pub(super) handle: Handle<cl_program>,
    pub(crate) context: Context,
    /// PoCL makes the binaries when it is first asked for their sizes, and crashes if two threads ask.
    pub(super) taking_binaries: Mutex<()>,
}

impl ProgramObject {
    pub(super) fn new(context: &Context, handle: Handle<cl_program>) -> Self {
        Self { handle, context: context.clone(), taking_binaries: Mutex::new(()) }
    }

    pub(super) fn driver(&self) -> &Driver {
        self.handle.driver()
    }

    /// `source` is left as it was. It can be tens of megabytes, so it is not copied.
    pub(crate) fn with_source(context: &Context, source: &mut Vec<u8>) -> Result<Self, Error> {
        let length = source.len();
        // Some drivers look for the NUL whatever length they are given.
        source.push(0);
        let mut strings = [source.as_ptr().cast()];
        // SAFETY: there is one string, of this length.
        let handle = unsafe {
            create!(
                context.driver(),
                clCreateProgramWithSource(
                    context.as_raw(),
                    1,
                    strings.as_mut_ptr(),
                    &raw const length
                )
            )
        };
        source.pop();
        let handle = handle?;
        Ok(Self::new(context, handle))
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
            return Err(Error::Unsupported { problem: format!("{device} does not take SPIR-V") });
        }
        let device = devices.first().unwrap_or(context.first_device());
        // Drivers read the module as words, and embedded bytes need not be aligned.
        let words: Vec<u32> = bytemuck::pod_collect_to_vec(module);
        // SAFETY: the caller vouches for the module, and `words` holds all of it.
        let handle = unsafe {
            Handle::create(context.driver(), "clCreateProgramWithIL", |guard, status| {
                let create = match guard.functions().clCreateProgramWithIL() {
                    Ok(core) => core,
                    Err(_) => guard
                        .extension::<KhrIlProgramFunctions>(device)?
                        .clCreateProgramWithILKHR()?,
                };
                Ok(create(context.as_raw(), words.as_ptr().cast(), module.len(), status))
            })
        }?;
        Ok(Self::new(context, handle))
    }

    /// Builds for devices of the context. A failure carries their logs.
    pub(crate) fn build(
        &self,
        devices: &[Device],
        options: &str,
        origin: Origin,
    ) -> Result<(), Error> {
        let built = self.build_once(devices, options, origin);
        if let Err(Error::Build { builds, .. }) = &built
            && let Some(fault) = self.driver().quirks().argument_info_fault
            && let Some(plain) = options.strip_suffix(ARGUMENT_INFO)
            && builds.iter().any(|build| build.log.contains(fault))
        {
            // A driver may take empty options for "as before".
            return self.build_once(devices, &format!("{plain}-DOPENCL_PROGRAM_RETRY"), origin);
        }
        built
    }

    fn build_once(&self, devices: &[Device], options: &str, origin: Origin) -> Result<(), Error> {
        let text = CString::new(options).map_err(|_| Error::invalid("an option has a NUL"))?;
        let (count, list) = raw_devices(devices);
        // SAFETY: the list holds `count` devices, and without a callback the call blocks.
        let built = unsafe {
            call!(
                self.driver(),
                clBuildProgram(
                    self.handle.raw(),
                    count,
                    list.as_ptr(),
                    text.as_ptr(),
                    None,
                    ptr::null_mut()
                )
            )
        };
        built.map_err(|error| match error.code() {
            Some(code) => Error::Build {
                code,
                options: options.to_owned(),
                builds: self.reports(devices, origin),
            },
            None => error.into(),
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
        let (device, program) = (self.context.first_device(), self.handle.raw());
        // SAFETY: the program is valid, and this is the query's function.
        Ok(unsafe { fetch!(self.driver(), device, query, clGetProgramInfo(program)) }?)
    }

    fn get_for<T>(&self, device: &Device, query: Query<build_info::Scope, T>) -> Result<T, Error> {
        let (driver, program) = (self.driver(), self.handle.raw());
        // SAFETY: the program and the device are valid, and this is the query's function.
        Ok(unsafe {
            fetch!(driver, device, query, clGetProgramBuildInfo(program, device.as_raw()))
        }?)
    }

    pub(crate) fn create_kernel(&self, name: &CStr) -> Result<Handle<cl_kernel>, Error> {
        // SAFETY: the program is valid, and the name ends in a NUL.
        unsafe { create!(self.driver(), clCreateKernel(self.handle.raw(), name.as_ptr())) }
    }

    pub(crate) fn signature(&self, name: &str) -> Result<Signature, Error> {
        let name = CString::new(name).map_err(|_| Error::invalid("a kernel's name has a NUL"))?;
        Signature::ask(&self.context, &self.create_kernel(&name)?)
    }
}
