//! Splits a device into parts of one compute unit, and runs a kernel on each.
#![allow(clippy::disallowed_methods, reason = "only the library itself must go through its guard")]

use opencl_program::caps::sys::CL_DEVICE_PARTITION_EQUALLY;
use opencl_program::caps::{OpenCl, device_info};
use opencl_program::{Buffer, Context, Error, Program, Queue};

const SOURCE: &str =
    "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";

fn main() -> Result<(), Error> {
    let opencl = OpenCl::load()?;
    let device = opencl.select(&"partition_max_sub_devices >= 2".parse()?)?;
    let (cl, equally) = (device.functions()?.checked(), CL_DEVICE_PARTITION_EQUALLY);
    // SAFETY: the device is valid.
    let parts = unsafe { cl.clCreateSubDevices(device.as_raw(), &[equally, 1]) }?;
    for (number, raw) in (2..).zip(&parts) {
        // SAFETY: the driver has just given us this part, and `Device` retains its own reference.
        let part = unsafe {
            let part = opencl.device_from_raw(*raw)?;
            cl.clReleaseDevice(*raw)?;
            part
        };
        let context = Context::new(std::slice::from_ref(&part))?;
        let square = Program::builder(&context).text(SOURCE).build()?.kernel("square")?;
        let (queue, x) = (Queue::new(&context, &part)?, Buffer::from_slice(&context, &[number])?);
        // SAFETY: one work-item uses the only element.
        unsafe { queue.launch(&square, &[1], &[&x]) }?;
        assert_eq!(
            (part.get(device_info::MAX_COMPUTE_UNITS)?, queue.read(&x)?[0]),
            (1, number * number)
        );
    }
    println!("the numbers are right on {} parts of {device}", parts.len());
    Ok(())
}
