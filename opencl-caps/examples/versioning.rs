//! Prints exact versions. OpenCL 3.0 and `cl_khr_extended_versioning` give one for each extension
//! too; on other devices the same calls give what the version strings say.

use opencl_caps::{Error, OpenCl, Version};

fn main() -> Result<(), Error> {
    for platform in OpenCl::load()?.platforms()? {
        for device in platform.devices()? {
            let capabilities = device.capabilities();
            println!("{device}: OpenCL {}", capabilities.version());
            println!("  OpenCL C versions: {:?}", capabilities.c_versions());
            for extension in capabilities.extensions() {
                match extension.version() {
                    Some(revision) => println!("  {}, revision {revision}", extension.name()),
                    None => println!("  {}, without a revision", extension.name()),
                }
            }
            let revision = capabilities.extension_version("cl_khr_command_buffer");
            println!("  command buffers from 0.9.5: {}", revision >= Some(Version::new(0, 9, 5)));
        }
    }
    Ok(())
}
