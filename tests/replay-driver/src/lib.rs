//! An OpenCL driver that serves a snapshot, through a loader or in place of one.
//!
//! A copy at `X` serves `X.json` and appends each query that it gets to `X.log`, so one process
//! can hold many. The JSON is a snapshot with the extra keys of [`script`], which inject faults.
//! It shares no code with `opencl-caps`, so the two cannot agree on a mistake.

#![allow(non_snake_case)]

mod location;
mod objects;
pub mod script;

use std::ffi::{CStr, c_char, c_void};
use std::ptr;
use std::sync::atomic::{AtomicU32, Ordering};

use objects::{Handle, device_ids, device_info, driver, platform_ids, platform_info};

/// Exports a function under its C name. The dispatch table holds the inner one, because a
/// loader's export of the same name would replace ours.
macro_rules! export {
    ($($name:ident = $inner:ident($($param:ident: $type:ty),*) -> $returns:ty;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name($($param: $type),*) -> $returns {
            // SAFETY: the inner function has the same contract.
            unsafe { $inner($($param),*) }
        }
    )*};
}

export! {
    clGetPlatformIDs = platform_ids(room: u32, out: *mut Handle, count: *mut u32) -> i32;
    clGetPlatformInfo = platform_info(of: Handle, id: u32, room: usize, out: *mut c_void, size: *mut usize) -> i32;
    clGetDeviceIDs = device_ids(of: Handle, kinds: u64, room: u32, out: *mut Handle, count: *mut u32) -> i32;
    clGetDeviceInfo = device_info(of: Handle, id: u32, room: usize, out: *mut c_void, size: *mut usize) -> i32;
    clGetExtensionFunctionAddress = address(name: *const c_char) -> *mut c_void;
    clGetExtensionFunctionAddressForPlatform = address_for_platform(of: Handle, name: *const c_char) -> *mut c_void;
    clCreateSubDevices = crash() -> *mut c_void;
    clCreateCommandQueueWithProperties = crash() -> *mut c_void;
    clCreateFromGLBuffer = crash() -> *mut c_void;
}

/// Stands for a function that is exported, or has an address, and that the driver does not have.
unsafe extern "system" fn crash() -> *mut c_void {
    std::process::abort()
}

unsafe extern "system" fn address(name: *const c_char) -> *mut c_void {
    // SAFETY: OpenCL's callers pass a C string.
    match &*unsafe { CStr::from_ptr(name) }.to_string_lossy() {
        "clIcdGetPlatformIDsKHR" => platform_ids as *mut c_void,
        "clGetPlatformInfo" => platform_info as *mut c_void,
        "clGetICDLoaderInfoOCLICD" if driver().script.loader.is_some() => {
            objects::loader_info as *mut c_void
        }
        "clSetTurboACME" => set_turbo as *mut c_void,
        name if driver().script.stubs.iter().any(|stub| stub == name) => crash as *mut c_void,
        _ => ptr::null_mut(),
    }
}

unsafe extern "system" fn address_for_platform(
    platform: Handle,
    name: *const c_char,
) -> *mut c_void {
    driver().log(format_args!("clGetExtensionFunctionAddressForPlatform"));
    driver().platform(platform);
    // SAFETY: OpenCL's callers pass a C string.
    unsafe { address(name) }
}

/// The private extension of `tests/consumer`: sets a level and gives the one before.
unsafe extern "system" fn set_turbo(
    device: Handle,
    level: *const [u32; 2],
    previous: *mut u32,
) -> i32 {
    static LEVEL: AtomicU32 = AtomicU32::new(0);
    driver().device(device);
    // SAFETY: the extension's callers pass one readable setting and one writable number.
    unsafe { *previous = LEVEL.swap((*level)[0] * (*level)[1], Ordering::SeqCst) };
    0
}
