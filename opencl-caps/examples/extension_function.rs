//! Calls a function of an extension, on each platform that has it.

use opencl_caps::sys::KhrIcdFunctions;
use opencl_caps::{Error, ErrorCode, OpenCl};

fn main() -> Result<(), Error> {
    for platform in OpenCl::load()?.platforms()? {
        // The table is refused unless the platform lists the extension. `Device::extension` does
        // the same for a device's.
        match platform.extension::<KhrIcdFunctions>() {
            Ok(functions) => {
                let (list_platforms, mut count) = (functions.clIcdGetPlatformIDsKHR()?, 0);
                // SAFETY: it asks only for the count, and `count` outlives the call.
                let status = unsafe { list_platforms(0, std::ptr::null_mut(), &raw mut count) };
                ErrorCode::check("clIcdGetPlatformIDsKHR", status)?;
                println!("{platform}: its driver counts {count} platform(s)");
            }
            Err(error) => println!("{platform}: {error}"),
        }
    }
    Ok(())
}
