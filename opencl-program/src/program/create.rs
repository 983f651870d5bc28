//! Programs that do not come from source, and so bypass the cache.

use opencl_caps::sys::cl_program;
use opencl_caps::{Device, program_info};

use super::binaries::slot_in;
use super::{Parts, Program, ProgramObject};
use crate::driver::Handle;
use crate::{BuildOptions, Context, Error, Origin};

const SPIRV_MAGIC: u32 = 0x0723_0203;
const SPIRV_HEADER_BYTES: usize = 20;

impl Program {
    /// Builds a program from one binary for each device, as [`Program::binaries`] gave them.
    ///
    /// # Safety
    ///
    /// Each binary is, unchanged, what this driver gave for a device like its own. Drivers crash
    /// or compute wrongly on any other. [`binary_file`](crate::ProgramBuilder::binary_file) is the
    /// safe way to keep one.
    ///
    /// # Errors
    ///
    /// A device is not the context's or is listed twice, or the driver refuses a binary.
    pub unsafe fn from_binaries(
        context: &Context,
        binaries: &[(&Device, &[u8])],
        options: &BuildOptions,
    ) -> Result<Self, Error> {
        let listed: Vec<Device> = binaries.iter().map(|(device, _)| (*device).clone()).collect();
        let devices = context.choose(&listed)?;
        if devices.len() < listed.len() {
            return Err(Error::invalid("a device is given two binaries"));
        }
        if let Some((device, _)) = binaries.iter().find(|(_, bytes)| bytes.is_empty()) {
            return Err(Error::invalid(format!("the binary for {device} is empty")));
        }
        let mut ordered = binaries.to_vec();
        ordered.sort_by_key(|(device, _)| devices.iter().position(|other| other == *device));
        // SAFETY: the caller vouches for the binaries.
        let object = unsafe { ProgramObject::with_binaries(context, &ordered) }?;
        build(object, &devices, options, Origin::Binary).map(Parts::finish)
    }

    /// Builds a SPIR-V module for `devices`, which may be [`Context::devices`].
    /// [`ProgramBuilder::spirv`](crate::ProgramBuilder::spirv) does so with the cache.
    ///
    /// # Safety
    ///
    /// `module` is valid SPIR-V for OpenCL. Only its header is checked, and drivers trust the rest.
    ///
    /// # Errors
    ///
    /// It has no SPIR-V header, a device does not take SPIR-V, or the build fails.
    pub unsafe fn from_spirv(
        context: &Context,
        devices: &[Device],
        module: &[u8],
        options: &BuildOptions,
    ) -> Result<Self, Error> {
        let devices = context.choose(devices)?;
        // SAFETY: the caller vouches for the module.
        unsafe { Parts::of_spirv(context, &devices, module, options) }.map(Parts::finish)
    }

    /// Shares a program that another binding made in `context`, as it is now, and retains it.
    /// One that is not built has no kernels; see [`Program::build_raw`].
    ///
    /// # Safety
    ///
    /// `raw` is a valid program of the context's library, and is not built again while this lives.
    ///
    /// # Errors
    ///
    /// It is null or of another context.
    pub unsafe fn from_raw(context: &Context, raw: cl_program) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the program.
        let object = unsafe { retain(context, raw) }?;
        let listed = object.get(program_info::DEVICES)?;
        let mut devices = context.devices().to_vec();
        devices.retain(|device| slot_in(&listed, device).is_some());
        let builds = object.reports(&devices, Origin::Handle);
        Ok(Parts::new(object, builds)?.finish())
    }

    /// Retains a program that another binding created in `context`, and builds it for `devices`.
    ///
    /// # Safety
    ///
    /// As for [`Program::from_raw`], and nothing else uses the program during the call.
    ///
    /// # Errors
    ///
    /// It is null or of another context, the build fails, or `options` has an include folder or a
    /// define of several words, which need [`Program::builder`].
    pub unsafe fn build_raw(
        context: &Context,
        devices: &[Device],
        raw: cl_program,
        options: &BuildOptions,
    ) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the program.
        let object = unsafe { retain(context, raw) }?;
        build(object, &context.choose(devices)?, options, Origin::Handle).map(Parts::finish)
    }
}

impl Parts {
    /// # Safety
    ///
    /// As for [`Program::from_spirv`].
    pub(crate) unsafe fn of_spirv(
        context: &Context,
        devices: &[Device],
        module: &[u8],
        options: &BuildOptions,
    ) -> Result<Self, Error> {
        let magics = [SPIRV_MAGIC.to_le_bytes(), SPIRV_MAGIC.to_be_bytes()];
        let is_words = module.len() >= SPIRV_HEADER_BYTES && module.len().is_multiple_of(4);
        if !is_words || !magics.iter().any(|magic| module.starts_with(magic)) {
            return Err(Error::invalid("the bytes are no SPIR-V module"));
        }
        // SAFETY: the caller vouches for the module.
        let object = unsafe { ProgramObject::with_spirv(context, devices, module) }?;
        build(object, devices, options, Origin::SpirV)
    }
}

/// # Safety
///
/// `raw` is null or a valid program of the context's library.
unsafe fn retain(context: &Context, raw: cl_program) -> Result<ProgramObject, Error> {
    // SAFETY: the caller vouches for the program.
    let handle = unsafe { Handle::retain(context.driver(), raw) }?;
    let object = ProgramObject::new(context, handle);
    if object.get(program_info::CONTEXT)? != context.as_raw() {
        return Err(Error::OtherContext { object: "program" });
    }
    Ok(object)
}

fn build(
    object: ProgramObject,
    devices: &[Device],
    options: &BuildOptions,
    origin: Origin,
) -> Result<Parts, Error> {
    let text = options.checked_text(devices)?;
    let needs_source = !options.include_dirs.is_empty() || !options.define_lines().is_empty();
    if origin == Origin::Handle && needs_source {
        return Err(Error::invalid(
            "include folders and defines of several words need `Program::builder`",
        ));
    }
    object.build(devices, &text, origin)?;
    let builds = object.reports(devices, origin);
    let source = (origin != Origin::Handle).then(Vec::new);
    Ok(Parts { source, ..Parts::new(object, builds)? })
}
