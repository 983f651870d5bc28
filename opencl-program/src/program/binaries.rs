//! Hands binaries to the driver and takes them from it.

use std::ptr;

use opencl_caps::sys::{CL_PROGRAM_BINARIES, cl_device_id};
use opencl_caps::{Device, ErrorCode, device_info, program_info};

use super::ProgramObject;
use crate::context::raw_devices;
use crate::handle::Handle;
use crate::{Context, Error};

impl ProgramObject {
    /// # Safety
    ///
    /// Each binary is, unchanged, what this driver gave for a device like its own.
    pub(crate) unsafe fn with_binaries(
        context: &Context,
        binaries: &[(&Device, &[u8])],
    ) -> Result<Self, Error> {
        let cl = context.functions()?;
        let create = cl.clCreateProgramWithBinary()?;
        let devices: Vec<Device> = binaries.iter().map(|(device, _)| (*device).clone()).collect();
        let (count, list) = raw_devices(&devices);
        let lengths: Vec<usize> = binaries.iter().map(|(_, bytes)| bytes.len()).collect();
        let mut starts: Vec<*const u8> = binaries.iter().map(|(_, bytes)| bytes.as_ptr()).collect();
        let mut statuses = vec![0; binaries.len()];
        // SAFETY: the caller vouches for the bytes, and each list has `count` elements.
        let handle = unsafe {
            Handle::create(cl, "clCreateProgramWithBinary", |status| {
                let (starts, statuses) = (starts.as_mut_ptr(), statuses.as_mut_ptr());
                create(
                    context.as_raw(),
                    count,
                    list.as_ptr(),
                    lengths.as_ptr(),
                    starts,
                    statuses,
                    status,
                )
            })
        }?;
        Ok(Self { handle, context: context.clone() })
    }

    /// One for each of `built`: all the devices that it is built for, in the context's order.
    pub(crate) fn binaries(&self, built: &[Device]) -> Result<Vec<Vec<u8>>, Error> {
        let listed = self.get(program_info::DEVICES)?;
        let sizes = self.get(program_info::BINARY_SIZES)?;
        let allocate = |size: &usize| -> Result<Vec<u8>, Error> {
            bytemuck::try_zeroed_vec(*size)
                .map_err(|()| Error::invalid(format!("no memory for a binary of {size} bytes")))
        };
        let mut all = sizes.iter().map(allocate).collect::<Result<Vec<Vec<u8>>, Error>>()?;
        let mut starts: Vec<*mut u8> = (all.iter_mut())
            .map(|bytes| if bytes.is_empty() { ptr::null_mut() } else { bytes.as_mut_ptr() })
            .collect();
        // A driver may go by either count.
        starts.resize(sizes.len().max(listed.len()), ptr::null_mut());
        let get = self.context.functions()?.clGetProgramInfo()?;
        let (size, value) = (size_of_val(starts.as_slice()), starts.as_mut_ptr().cast());
        // SAFETY: each pointer is null, or has room for the size that the driver has just stated.
        let status =
            unsafe { get(self.handle.raw(), CL_PROGRAM_BINARIES, size, value, ptr::null_mut()) };
        ErrorCode::check("clGetProgramInfo", status)?;

        let binary_of = |(at, device): (usize, &Device)| -> Result<Vec<u8>, Error> {
            let slot = match all.len() {
                count if count == listed.len() => slot_in(&listed, device),
                // PoCL 3 leaves out the devices that were not built.
                count if count == built.len() => Some(at),
                // PoCL gives one binary for all the parts of a device.
                1 if built.iter().all(|other| other.name() == device.name()) => Some(0),
                _ => None,
            };
            let binary = slot.map(|slot| &all[slot]).filter(|binary| !binary.is_empty());
            binary
                .cloned()
                .ok_or_else(|| Error::invalid(format!("there is no binary for {device}")))
        };
        built.iter().enumerate().map(binary_of).collect()
    }
}

/// PoCL lists a sub-device's parent in its place.
pub(super) fn slot_in(listed: &[cl_device_id], device: &Device) -> Option<usize> {
    let find = |raw: cl_device_id| listed.iter().position(|other| *other == raw);
    find(device.as_raw()).or_else(|| find(device.get(device_info::PARENT_DEVICE).ok()?))
}
