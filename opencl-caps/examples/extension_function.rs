//! Calls a function of an extension, on each platform that has it.

use opencl_caps::sys::KhrIcdFunctions;
use opencl_caps::{Error, ErrorCode, OpenCl, Platform};

fn main() -> Result<(), Error> {
    for platform in OpenCl::load()?.platforms()? {
        match count_platforms(&platform) {
            Ok(count) => println!("{platform}: its driver counts {count} platform(s)"),
            Err(error) => println!("{platform}: {error}"),
        }
    }
    Ok(())
}

fn count_platforms(platform: &Platform) -> Result<u32, Error> {
    // The table is refused unless the platform lists the extension. `Device::extension` does the
    // same for a device's.
    let functions: KhrIcdFunctions = platform.extension()?;
    // A driver may list an extension and still withhold a function, as Oclgrind does here.
    let list_platforms = functions.clIcdGetPlatformIDsKHR()?;
    let mut count = 0;
    // SAFETY: it asks only for the count, and `count` outlives the call.
    let status = unsafe { list_platforms(0, std::ptr::null_mut(), &raw mut count) };
    ErrorCode::check("clIcdGetPlatformIDsKHR", status)?;
    Ok(count)
}
