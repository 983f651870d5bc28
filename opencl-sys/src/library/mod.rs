//! Opens OpenCL at run time.

mod android;
mod error;
mod location;
mod search;

use core::ffi::{CStr, c_void};
use core::{fmt, ptr};
use std::boxed::Box;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::sync::OnceLock;
use std::vec::Vec;

pub use error::LoadError;
use search::NamedBy;

use crate::{CL_MAKE_VERSION, CoreFunctions, ExtensionFunctions, cl_platform_id, cl_version};

/// Every use of OpenCL starts with it.
const FIRST_FUNCTION: &CStr = c"clGetPlatformIDs";

type Resolver = Box<dyn Fn(&CStr) -> *mut c_void + Send + Sync>;

/// An OpenCL loader or driver. It is never unloaded: drivers keep threads and exit handlers.
pub struct Library {
    functions: CoreFunctions,
    path: Option<PathBuf>,
    resolve: Resolver,
}

impl Library {
    /// Opens the system's OpenCL, or the first that opens of the paths in `OPENCL_DYLIB_PATH`,
    /// which `;` separates. Once that has worked, later calls return the same library.
    ///
    /// On Windows, the system's OpenCL is not looked for in the working directory or on `PATH`.
    ///
    /// # Errors
    ///
    /// None opens. The error lists what was tried and what to install.
    pub fn load() -> Result<&'static Self, LoadError> {
        static SYSTEM: OnceLock<&'static Library> = OnceLock::new();
        if let Some(library) = SYSTEM.get() {
            return Ok(library);
        }
        let (candidates, named_by) = match search::chosen_by_user() {
            Some(paths) => (paths, NamedBy::Variable),
            None => (search::system_names(std::env::consts::OS), NamedBy::Convention),
        };
        // SAFETY: what the system or the user installs as OpenCL is trusted, as a linked one is.
        let library = unsafe { Self::open_first(candidates, named_by) }?;
        Ok(SYSTEM.get_or_init(|| library))
    }

    /// Opens one library, by path or by a name that the system looks up.
    ///
    /// # Safety
    ///
    /// Its initialisers are safe to run, and what it exports under OpenCL's names is OpenCL.
    ///
    /// # Errors
    ///
    /// It does not open, or has no `clGetPlatformIDs`.
    pub unsafe fn open(path: impl AsRef<Path>) -> Result<&'static Self, LoadError> {
        // SAFETY: the caller vouches for the library.
        unsafe { Self::open_first(std::vec![path.as_ref().to_path_buf()], NamedBy::Caller) }
    }

    /// For a driver that does not export its functions. The library is never freed.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named OpenCL function and stays valid.
    pub unsafe fn from_resolver(
        resolve: impl Fn(&CStr) -> *mut c_void + Send + Sync + 'static,
    ) -> &'static Self {
        // SAFETY: the caller vouches for the addresses.
        Box::leak(Box::new(unsafe { Self::new(Box::new(resolve)) }))
    }

    unsafe fn new(resolve: Resolver) -> Self {
        // SAFETY: each caller vouches for the addresses.
        Self { functions: unsafe { CoreFunctions::load(&*resolve) }, path: None, resolve }
    }

    unsafe fn open_first(
        candidates: Vec<PathBuf>,
        named_by: NamedBy,
    ) -> Result<&'static Self, LoadError> {
        let mut attempts = Vec::new();
        for candidate in candidates {
            // SAFETY: each caller vouches for its candidates.
            match unsafe { Self::open_one(&candidate, named_by) } {
                Ok(library) => return Ok(Box::leak(Box::new(library))),
                Err(cause) => attempts.push((candidate, cause)),
            }
        }
        Err(LoadError { attempts, chosen_by_user: named_by == NamedBy::Variable })
    }

    unsafe fn open_one(path: &Path, named_by: NamedBy) -> Result<Self, String> {
        // SAFETY: the caller vouches for the library's initialisers.
        let opened = unsafe { search::open(path, named_by) }.map_err(|error| {
            error.source().map_or_else(|| error.to_string(), ToString::to_string)
        })?;
        let opened: &'static libloading::Library = Box::leak(Box::new(opened));
        let exports = |name: &CStr| -> *mut c_void {
            // SAFETY: the symbol is read as a plain address, which any symbol has.
            unsafe { opened.get::<*mut c_void>(name) }.map_or(ptr::null_mut(), |symbol| *symbol)
        };
        // SAFETY: the caller vouches for the exports, and the library is never unloaded.
        let library = unsafe { Self::from_exports(Box::new(exports)) }
            .ok_or("it has no clGetPlatformIDs, so it is not an OpenCL loader")?;
        let file = location::file_holding((library.resolve)(FIRST_FUNCTION));
        Ok(Self { path: Some(file.unwrap_or_else(|| path.to_path_buf())), ..library })
    }

    /// `None` if the exports are not OpenCL's.
    unsafe fn from_exports(exports: Resolver) -> Option<Self> {
        let has_opencl = |resolve: &Resolver| -> bool { !resolve(FIRST_FUNCTION).is_null() };
        let resolve = if has_opencl(&exports) {
            exports
        } else {
            // SAFETY: the caller vouches for the exports.
            unsafe { android::enable(&exports) }.filter(has_opencl)?
        };
        // SAFETY: the addresses are the library's own, for which the caller vouches.
        Some(unsafe { Self::new(resolve) })
    }

    /// Every core function that the library exports. A loader exports some that a driver lacks,
    /// and calling one of those crashes; see [`CoreFunctions::limited_to`].
    #[inline]
    pub fn functions(&self) -> &CoreFunctions {
        &self.functions
    }

    /// The file that was opened, unless the library came from a resolver.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Looks up an extension's functions. Loaders answer whatever the driver supports, so call
    /// them only if the platform or device lists the extension.
    ///
    /// # Safety
    ///
    /// `platform` is one of this library's and has at least `platform_version`.
    pub unsafe fn extension<T: ExtensionFunctions>(
        &self,
        platform: cl_platform_id,
        platform_version: cl_version,
    ) -> T {
        let cl = &self.functions;
        let for_platform = cl.clGetExtensionFunctionAddressForPlatform().ok();
        let for_platform = for_platform.filter(|_| platform_version >= CL_MAKE_VERSION(1, 2, 0));
        let resolve = |name: &CStr| -> *mut c_void {
            let address = match (for_platform, cl.clGetExtensionFunctionAddress()) {
                // SAFETY: the platform is valid and has this function; the name ends in a NUL.
                (Some(look_up), _) => unsafe { look_up(platform, name.as_ptr()) },
                // SAFETY: every OpenCL has this function; the name ends in a NUL.
                (None, Ok(look_up)) => unsafe { look_up(name.as_ptr()) },
                (None, Err(_)) => ptr::null_mut(),
            };
            if address.is_null() && T::EXPORTED { (self.resolve)(name) } else { address }
        };
        // SAFETY: the addresses are the library's own, and it is never unloaded.
        unsafe { T::load(resolve) }.limited_to(platform_version)
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("path", &self.path).finish_non_exhaustive()
    }
}
