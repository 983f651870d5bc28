//! The OpenCL of older Pixel phones and Android cars, which exports none of OpenCL's functions.
//! It is switched on, and then asked for each address, as TensorFlow Lite does it.

use core::ffi::{CStr, c_char, c_void};
use core::mem;
use std::boxed::Box;

use super::Resolver;

type Enable = unsafe extern "C" fn();
type LookUp = unsafe extern "C" fn(name: *const c_char) -> *mut c_void;

/// Switches such a library on. Any other gives `None`.
///
/// # Safety
///
/// Each address from `exports` is null, or that of the named function and stays valid.
pub(super) unsafe fn enable(exports: &Resolver) -> Option<Resolver> {
    // SAFETY: these are the two functions' signatures, and a null address becomes `None`.
    let (enable, look_up) = unsafe {
        (
            mem::transmute::<*mut c_void, Option<Enable>>(exports(c"enableOpenCL"))?,
            mem::transmute::<*mut c_void, Option<LookUp>>(exports(c"loadOpenCLPointer"))?,
        )
    };
    // SAFETY: it takes nothing and needs no earlier call.
    unsafe { enable() };
    // SAFETY: the library is switched on, and the name ends in a NUL.
    Some(Box::new(move |name: &CStr| unsafe { look_up(name.as_ptr()) }))
}

#[cfg(test)]
mod tests {
    use core::ptr;
    use core::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::{CL_SUCCESS, Library, cl_int, cl_platform_id, cl_uint};

    static IS_ENABLED: AtomicBool = AtomicBool::new(false);

    extern "C" fn switch_on() {
        IS_ENABLED.store(true, Ordering::SeqCst);
    }

    unsafe extern "C" fn look_up(name: *const c_char) -> *mut c_void {
        // SAFETY: callers pass a C string.
        let is_known = unsafe { CStr::from_ptr(name) } == c"clGetPlatformIDs";
        if is_known && IS_ENABLED.load(Ordering::SeqCst) {
            three_platforms as *mut c_void
        } else {
            ptr::null_mut()
        }
    }

    unsafe extern "system" fn three_platforms(
        _: cl_uint,
        _: *mut cl_platform_id,
        count: *mut cl_uint,
    ) -> cl_int {
        // SAFETY: the test passes a writable count.
        unsafe { *count = 3 };
        CL_SUCCESS
    }

    fn open(names: &'static [&'static CStr]) -> Option<Library> {
        let exports = move |name: &CStr| -> *mut c_void {
            match name.to_bytes() {
                b"enableOpenCL" if names.contains(&name) => switch_on as *mut c_void,
                b"loadOpenCLPointer" if names.contains(&name) => look_up as *mut c_void,
                _ => ptr::null_mut(),
            }
        };
        // SAFETY: each address is null or that of a function with the named one's signature.
        unsafe { Library::from_exports(Box::new(exports)) }
    }

    #[test]
    fn a_pixels_library_is_switched_on_and_asked_for_its_functions() {
        assert!(open(&[c"enableOpenCL"]).is_none() && open(&[c"loadOpenCLPointer"]).is_none());
        assert!(!IS_ENABLED.load(Ordering::SeqCst));

        let library = open(&[c"enableOpenCL", c"loadOpenCLPointer"]).unwrap();
        let (list, mut count) = (library.functions().clGetPlatformIDs().unwrap(), 0);
        // SAFETY: it asks only for the count.
        assert_eq!((unsafe { list(0, ptr::null_mut(), &mut count) }, count), (CL_SUCCESS, 3));
        assert!(library.functions().clGetDeviceIDs().is_err());
    }
}
