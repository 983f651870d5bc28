//! Which copy of the driver this is.

#[cfg(unix)]
pub(crate) fn own_path() -> String {
    // SAFETY: a `Dl_info` is plain pointers, and the name that `dladdr` gives is a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        assert_ne!(libc::dladdr(own_path as *const libc::c_void, &raw mut info), 0);
        std::ffi::CStr::from_ptr(info.dli_fname).to_string_lossy().into_owned()
    }
}

#[cfg(windows)]
pub(crate) fn own_path() -> String {
    unsafe extern "C" {
        /// The linker puts it at the start of each module, and a module's handle is that address.
        static __ImageBase: u8;
    }
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleFileNameW(module: *const u8, name: *mut u16, capacity: u32) -> u32;
    }
    let mut name = [0; 1024];
    // SAFETY: this module is loaded, and `name` has the stated capacity.
    let length =
        unsafe { GetModuleFileNameW(&raw const __ImageBase, name.as_mut_ptr(), name.len() as u32) };
    String::from_utf16_lossy(&name[..length as usize])
}
