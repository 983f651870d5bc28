//! Which file the system really opened. An SDK's old loader can shadow the system's.

use core::ffi::c_void;
use std::path::PathBuf;

#[cfg(unix)]
pub(super) fn file_holding(address: *mut c_void) -> Option<PathBuf> {
    use core::ffi::{CStr, c_char, c_int};
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    }
    let mut info = [core::ptr::null(); 4];
    // SAFETY: a `Dl_info` is four pointers, the file's name first.
    if unsafe { dladdr(address, &mut info) } == 0 || info[0].is_null() {
        return None;
    }
    // SAFETY: the name ends in a NUL and lasts as long as the library, which is never unloaded.
    Some(OsStr::from_bytes(unsafe { CStr::from_ptr(info[0]) }.to_bytes()).into())
}

#[cfg(windows)]
pub(super) fn file_holding(address: *mut c_void) -> Option<PathBuf> {
    use std::ffi::OsString;
    use std::os::windows::ffi::OsStringExt;

    const FROM_ADDRESS_WITHOUT_RETAINING: u32 = 0x4 | 0x2;
    const LONGEST_PATH: u32 = 32_768;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, address: *const c_void, module: *mut *mut c_void) -> i32;
        fn GetModuleFileNameW(module: *mut c_void, name: *mut u16, capacity: u32) -> u32;
    }
    let mut module = core::ptr::null_mut();
    // SAFETY: with these flags the address is only compared, and `module` is writable.
    if unsafe { GetModuleHandleExW(FROM_ADDRESS_WITHOUT_RETAINING, address, &mut module) } == 0 {
        return None;
    }
    let mut name = std::vec![0; LONGEST_PATH as usize];
    // SAFETY: the module is loaded, and `name` has the stated capacity.
    let length = unsafe { GetModuleFileNameW(module, name.as_mut_ptr(), LONGEST_PATH) };
    name.get(..length as usize)
        .filter(|name| !name.is_empty())
        .map(|name| OsString::from_wide(name).into())
}
