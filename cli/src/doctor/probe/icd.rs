//! Calls one driver as a loader would. A real loader may be missing, cannot always be limited to
//! one driver, and does not say why it skips one.

use std::error::Error as _;
use std::ffi::{CStr, c_void};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{mem, ptr};

use opencl_caps::sys::{
    CL_PLATFORM_NOT_FOUND_KHR, CL_SUCCESS, Library, cl_int, cl_platform_id, cl_uint,
    clGetExtensionFunctionAddress_fn, clIcdGetFunctionAddressForPlatformKHR_fn,
    clIcdGetPlatformIDsKHR_fn,
};
use opencl_caps::{Error, ErrorCode, OpenCl, Platform};

use super::unloadable;
use crate::doctor::report::{Cause, Problem};

pub(super) const LIST_PLATFORMS: &CStr = c"clIcdGetPlatformIDsKHR";
const LOOK_UP_FOR_PLATFORM: &CStr = c"clIcdGetFunctionAddressForPlatformKHR";
const MOST_PLATFORMS: cl_uint = 4096;

/// The places in `cl_icd_dispatch` of the functions that the doctor calls.
const SLOTS: [(&CStr, usize); 18] = [
    (c"clGetPlatformInfo", 1),
    (c"clGetDeviceIDs", 2),
    (c"clGetDeviceInfo", 3),
    (c"clCreateContext", 4),
    (c"clReleaseContext", 7),
    (c"clCreateCommandQueue", 9),
    (c"clReleaseCommandQueue", 11),
    (c"clCreateBuffer", 14),
    (c"clReleaseMemObject", 18),
    (c"clCreateProgramWithSource", 26),
    (c"clReleaseProgram", 29),
    (c"clBuildProgram", 30),
    (c"clGetProgramBuildInfo", 33),
    (c"clCreateKernel", 34),
    (c"clReleaseKernel", 37),
    (c"clSetKernelArg", 38),
    (c"clEnqueueReadBuffer", 48),
    (c"clEnqueueNDRangeKernel", 59),
];

pub(super) fn listing_failed(error: Error) -> Problem {
    Problem::new(Cause::NoDevices, format!("{error}."))
}

pub(super) struct Driver {
    pub(super) file: PathBuf,
    /// Whether `clGetPlatformInfo` can be found by its name.
    pub(super) offers_platform_info: bool,
    list_platforms: clIcdGetPlatformIDsKHR_fn,
    /// From `cl_khr_icd` 2.0, whose drivers need not fill in a dispatch table.
    look_up_for_platform: Option<clIcdGetFunctionAddressForPlatformKHR_fn>,
}

impl Driver {
    pub(super) fn open(name: &Path, resolves_symbols_at_once: bool) -> Result<Self, Problem> {
        let library = open(name, resolves_symbols_at_once)
            .map_err(|error: libloading::Error| unloadable::diagnose(name, &reason(&error)))?;
        let library: &'static libloading::Library = Box::leak(Box::new(library));
        let lacks = |function: &str| -> Problem {
            let message = format!("{} has no {function}, so loaders skip it.", name.display());
            Problem::new(Cause::NotADriver, message)
                .with_remedy("Register the vendor's driver, and not a loader or another library.")
        };
        // SAFETY: these are the signatures of the named functions, and each name ends in a NUL.
        // Any symbol can be read as a plain address, and a null address becomes `None`.
        unsafe {
            let export = |name: &CStr| -> *mut c_void {
                library.get::<*mut c_void>(name).map_or(ptr::null_mut(), |symbol| *symbol)
            };
            let look_up: Option<clGetExtensionFunctionAddress_fn> =
                mem::transmute_copy(&export(c"clGetExtensionFunctionAddress"));
            let look_up = look_up.ok_or_else(|| lacks("clGetExtensionFunctionAddress"))?;
            let address = |name: &CStr| -> *mut c_void {
                let found = look_up(name.as_ptr());
                if found.is_null() { export(name) } else { found }
            };
            let list_platforms: Option<_> = mem::transmute_copy(&address(LIST_PLATFORMS));
            Ok(Self {
                file: opened_file(name, look_up as *mut c_void),
                offers_platform_info: !address(c"clGetPlatformInfo").is_null(),
                list_platforms: list_platforms.ok_or_else(|| lacks("clIcdGetPlatformIDsKHR"))?,
                look_up_for_platform: mem::transmute_copy(&address(LOOK_UP_FOR_PLATFORM)),
            })
        }
    }

    pub(super) fn platforms(&self) -> Result<Vec<cl_platform_id>, Problem> {
        let check = |status: cl_int| -> Result<(), Problem> {
            ErrorCode::check("clIcdGetPlatformIDsKHR", status).map_err(listing_failed)
        };
        let mut count = 0;
        // SAFETY: it asks only for the count.
        match unsafe { (self.list_platforms)(0, ptr::null_mut(), &mut count) } {
            CL_PLATFORM_NOT_FOUND_KHR => return Ok(Vec::new()),
            status => check(status)?,
        }
        let count = count.min(MOST_PLATFORMS);
        let mut handles: Vec<cl_platform_id> = vec![ptr::null_mut(); count as usize];
        if count > 0 {
            // SAFETY: there is room for `count` handles.
            check(unsafe { (self.list_platforms)(count, handles.as_mut_ptr(), ptr::null_mut()) })?;
        }
        handles.retain(|handle: &cl_platform_id| !handle.is_null());
        Ok(handles)
    }

    /// # Safety
    ///
    /// `handle` is from [`Self::platforms`].
    pub(super) unsafe fn platform(&self, handle: cl_platform_id) -> Result<Platform, Problem> {
        let (look_up, address) = (self.look_up_for_platform, handle.expose_provenance());
        let resolve = move |wanted: &CStr| -> *mut c_void {
            let handle: cl_platform_id = ptr::with_exposed_provenance_mut(address);
            match SLOTS.into_iter().find(|(name, _): &(&CStr, usize)| *name == wanted) {
                // SAFETY: `cl_khr_icd` has each object start with the address of a dispatch table,
                // and the tables of all versions have these slots. The name ends in a NUL.
                Some((name, slot)) => unsafe {
                    match look_up.map(|look_up| look_up(handle, name.as_ptr())) {
                        Some(function) if !function.is_null() => function,
                        _ => *(*handle.cast::<*const *mut c_void>()).add(slot),
                    }
                },
                None if wanted == c"clGetPlatformIDs" => list_current_platform as *mut c_void,
                None => ptr::null_mut(),
            }
        };
        CURRENT_PLATFORM.store(handle.cast(), Ordering::SeqCst);
        // SAFETY: each address is null or the named function's, and the driver is never unloaded.
        let cl = OpenCl::from_library(unsafe { Library::from_resolver(resolve) });
        let platform = cl.platforms().map_err(listing_failed)?.pop();
        platform.ok_or_else(|| Problem::new(Cause::NotADriver, "It lists a null platform."))
    }
}

/// Each platform has a dispatch table of its own, so each becomes a library of one platform.
static CURRENT_PLATFORM: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

unsafe extern "system" fn list_current_platform(
    room: cl_uint,
    platforms: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: callers of `clGetPlatformIDs` pass null or a writable count, and the stated room.
    unsafe {
        if let Some(count) = count.as_mut() {
            *count = 1;
        }
        if room > 0 {
            *platforms = CURRENT_PLATFORM.load(Ordering::SeqCst).cast();
        }
    }
    CL_SUCCESS
}

#[cfg(unix)]
pub(super) fn open(name: &Path, at_once: bool) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};

    let flags = RTLD_LOCAL | if at_once { RTLD_NOW } else { RTLD_LAZY };
    // SAFETY: every OpenCL program runs a registered driver's initialisers, and this process
    // exists to be lost to them.
    unsafe { Library::open(Some(name), flags) }.map(Into::into)
}

#[cfg(windows)]
pub(super) fn open(name: &Path, _at_once: bool) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};

    // SAFETY: every OpenCL program runs a registered driver's initialisers, and this process
    // exists to be lost to them.
    let load = |flags: u32| unsafe { Library::load_with_flags(name, flags) }.map(Into::into);
    // As in Khronos's loader, only `ERROR_INVALID_PARAMETER` earns a second try.
    match load(LOAD_WITH_ALTERED_SEARCH_PATH) {
        Err(error) if reason(&error).contains("(os error 87)") => load(0),
        outcome => outcome,
    }
}

fn reason(error: &libloading::Error) -> String {
    error.source().map_or_else(|| error.to_string(), ToString::to_string)
}

/// The file that the system found for `name`, which holds `address`.
#[cfg(unix)]
fn opened_file(name: &Path, address: *mut c_void) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;

    // SAFETY: zeros are a valid `Dl_info`, and the address is only compared. The name that comes
    // back ends in a NUL and lasts as long as the library.
    unsafe {
        let mut info: libc::Dl_info = mem::zeroed();
        if libc::dladdr(address, &mut info) == 0 || info.dli_fname.is_null() {
            return name.to_owned();
        }
        std::ffi::OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into()
    }
}

#[cfg(windows)]
fn opened_file(name: &Path, _address: *mut c_void) -> PathBuf {
    unloadable::locate(name).unwrap_or_else(|| name.to_owned())
}
