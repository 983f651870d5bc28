use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::platform::check_extension;
use crate::query::asker::Asker;
use crate::query::source::Source;
use crate::sys::{
    CoreFunctions, ExtensionFunctions, cl_device_id, cl_device_info, clReleaseDevice_fn,
};
use crate::text::Printable;
use crate::{DeviceCapabilities, Error, ErrorCode, Platform, Query, Version, device_info};

/// A CPU, GPU or accelerator, live or from a snapshot. Cloning it is cheap.
#[derive(Clone)]
pub struct Device(Arc<Inner>);

struct Inner {
    source: Source,
    capabilities: DeviceCapabilities,
    /// From enumeration: asking a device for it has crashed a driver.
    platform: Platform,
    functions: Option<CoreFunctions>,
    /// Set once a sub-device has been retained.
    release: Option<clReleaseDevice_fn>,
}

impl Inner {
    fn new(platform: Platform, source: Source) -> Self {
        let capabilities = DeviceCapabilities::read(&source, platform.asker());
        let functions =
            platform.functions().ok().map(|all| all.limited_to(capabilities.version().to_raw()));
        Self { source, capabilities, platform, functions, release: None }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        if let Some(release) = self.release {
            // SAFETY: this gives up the one reference that `retained` took.
            unsafe { release(self.source.handle().cast()) };
        }
    }
}

impl Device {
    pub(crate) fn listed(platform: Platform, source: Source) -> Self {
        Self(Arc::new(Inner::new(platform, source)))
    }

    /// For a device that no platform lists, which its maker may release.
    pub(crate) fn retained(platform: Platform, source: Source) -> Result<Self, Error> {
        let mut inner = Inner::new(platform, source);
        let functions = inner.functions.as_ref().ok_or(Error::NotLive)?;
        let (retain, release) = (functions.clRetainDevice()?, functions.clReleaseDevice()?);
        // SAFETY: a live source holds a valid device, whose version promises this function.
        ErrorCode::check("clRetainDevice", unsafe { retain(inner.source.handle().cast()) })?;
        inner.release = Some(release);
        Ok(Self(Arc::new(inner)))
    }

    #[inline]
    pub(crate) fn asker(&self) -> Asker<'_> {
        let platform = Some(&self.0.platform.capabilities().0);
        Asker { source: &self.0.source, own: &self.0.capabilities.0, platform }
    }

    pub(crate) fn function_version(&self) -> Version {
        self.capabilities().version().min(self.platform().capabilities().version())
    }

    /// Its name, trimmed; empty if the driver gives none. Different devices can share a name.
    pub fn name(&self) -> &str {
        &self.0.capabilities.0.name
    }

    /// The platform that it belongs to.
    pub fn platform(&self) -> &Platform {
        &self.0.platform
    }

    /// Its versions, extensions and features.
    #[inline]
    pub fn capabilities(&self) -> &DeviceCapabilities {
        &self.0.capabilities
    }

    /// Answers a query from [`device_info`]. One with several names, such as `UUID` and
    /// `UUID_KHR`, works under each wherever one is promised.
    ///
    /// # Errors
    ///
    /// [`Error::NotPromised`] if neither the device's version nor an extension provides the query,
    /// which is then not sent; otherwise the driver fails it or gives a bad reply.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn get<T>(&self, query: Query<device_info::Scope, T>) -> Result<T, Error> {
        self.asker().get(query)
    }

    /// Sends a query whether or not the device promises it.
    ///
    /// # Safety
    ///
    /// The driver survives the query, as some do not, and means the same by its number.
    ///
    /// # Errors
    ///
    /// The driver fails it or gives a bad reply.
    pub unsafe fn get_unchecked<T>(&self, query: Query<device_info::Scope, T>) -> Result<T, Error> {
        // SAFETY: the caller vouches for the query.
        unsafe { self.0.source.read(query.info, query.decode) }
    }

    /// The bytes of any query. Give a `size` for one that cannot be asked for its own.
    ///
    /// # Safety
    ///
    /// The driver survives the query.
    ///
    /// # Errors
    ///
    /// The driver fails it, or the reply is over the limit of 4 MiB.
    #[inline]
    pub unsafe fn get_raw(
        &self,
        query: cl_device_info,
        size: Option<usize>,
    ) -> Result<Vec<u8>, Error> {
        // SAFETY: the caller vouches for the query.
        unsafe { self.0.source.read_raw(device_info::NAME.info.function, query, size) }
    }

    /// The core functions that the library has and that both the device's and the platform's
    /// versions promise.
    ///
    /// # Errors
    ///
    /// [`Error::NotLive`] for a snapshot.
    #[inline]
    pub fn functions(&self) -> Result<&CoreFunctions, Error> {
        match &self.0.functions {
            Some(functions) => Ok(functions),
            None => Err(Error::NotLive),
        }
    }

    /// The functions of an extension that the device or its platform lists.
    ///
    /// ```no_run
    /// # fn example(device: &opencl_caps::Device) -> Result<(), opencl_caps::Error> {
    /// use opencl_caps::sys::IntelUnifiedSharedMemoryFunctions;
    ///
    /// let allocate = device.extension::<IntelUnifiedSharedMemoryFunctions>()?.clSharedMemAllocINTEL()?;
    /// # Ok(())
    /// # }
    /// ```
    ///
    /// # Errors
    ///
    /// The extension is not listed, or is experimental and at a revision that the bindings are not
    /// known to fit. [`Platform::extension_unchecked`] skips both checks.
    pub fn extension<T: ExtensionFunctions>(&self) -> Result<T, Error> {
        check_extension::<T>(self.asker().extension(T::NAME))?;
        // SAFETY: the extension is listed, at a revision with our signatures.
        let functions: T = unsafe { self.platform().extension_unchecked() }?;
        Ok(functions.limited_to(self.function_version().to_raw()))
    }

    /// The handle, valid while this `Device` lives; null for a snapshot.
    #[inline]
    pub fn as_raw(&self) -> cl_device_id {
        self.0.source.handle().cast()
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        // Apple's device handles are small numbers, which another platform might use too.
        self.0.source.identity() == other.0.source.identity() && self.platform() == other.platform()
    }
}

impl Eq for Device {}

impl Hash for Device {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.source.identity().hash(state);
    }
}

/// Its name, safe for a terminal.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(if self.name().is_empty() { "unnamed device" } else { self.name() }).fmt(f)
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Device").field(&self.name()).field(self.platform()).finish()
    }
}
