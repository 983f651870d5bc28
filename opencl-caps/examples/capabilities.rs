//! Prints what each platform and device supports.

use opencl_caps::{Error, Feature, OpenCl, device_info};

fn main() -> Result<(), Error> {
    for platform in OpenCl::load()?.platforms()? {
        println!("{platform}: OpenCL {}", platform.capabilities().version());
        for device in platform.devices()? {
            let capabilities = device.capabilities();
            println!("  {device}: OpenCL {}", capabilities.version());
            println!("    compute units: {}", device.get(device_info::MAX_COMPUTE_UNITS)?);
            // A flag says what the device lists, and a feature what a program can use.
            println!("    lists cl_khr_fp64: {}", capabilities.cl_khr_fp64());
            for feature in Feature::all() {
                println!("    {feature}: {}", capabilities.supports(feature));
            }
        }
    }
    Ok(())
}
