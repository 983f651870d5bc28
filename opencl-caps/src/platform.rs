use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::checked_source::CheckedSource;
use crate::query::Listed;
use crate::source::Source;
use crate::sys::{CoreFunctions, ExtensionFunctions, Library, cl_platform_id, cl_platform_info};
use crate::text::Printable;
use crate::{Error, NameVersion, PlatformCapabilities, Query, QueryValue, Version, platform_info};

/// One driver. Cloning it is cheap.
#[derive(Clone)]
pub struct Platform(Arc<Inner>);

struct Inner {
    source: Source,
    capabilities: PlatformCapabilities,
    backend: Backend,
}

/// Where its devices and functions come from.
pub(crate) enum Backend {
    Live(&'static Library, Box<CoreFunctions>),
    #[cfg(feature = "snapshot")]
    Recorded(Result<Vec<Arc<crate::recording::Replies>>, Error>),
}

impl Platform {
    /// # Safety
    ///
    /// `handle` is one of `library`'s platforms.
    pub(crate) unsafe fn live(
        library: &'static Library,
        handle: cl_platform_id,
    ) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the handle, and platforms are never released.
        let source =
            unsafe { Source::of_platform(library.functions().clGetPlatformInfo()?, handle) };
        Ok(Self::new(source, |version| {
            Backend::Live(library, Box::new(library.functions().limited_to(version.to_raw())))
        }))
    }

    #[cfg(feature = "snapshot")]
    pub(crate) fn recorded(recording: &crate::recording::PlatformRecording) -> Self {
        let devices =
            recording.devices.clone().map_err(|failure| failure.to_error("clGetDeviceIDs", None));
        Self::new(Source::Recorded(recording.replies.clone()), |_| Backend::Recorded(devices))
    }

    fn new(source: Source, backend: impl FnOnce(Version) -> Backend) -> Self {
        let capabilities = PlatformCapabilities::read(&source);
        Self(Arc::new(Inner { source, backend: backend(capabilities.version()), capabilities }))
    }

    pub(crate) fn checked_source(&self) -> CheckedSource<'_> {
        CheckedSource { source: &self.0.source, own: &self.0.capabilities.reported, platform: None }
    }

    pub(crate) fn backend(&self) -> &Backend {
        &self.0.backend
    }

    pub(crate) fn library(&self) -> Result<&'static Library, Error> {
        self.live_parts().map(|(library, _)| library)
    }

    fn live_parts(&self) -> Result<(&'static Library, &CoreFunctions), Error> {
        match &self.0.backend {
            Backend::Live(library, functions) => Ok((library, functions)),
            #[cfg(feature = "snapshot")]
            Backend::Recorded(_) => Err(Error::NotLive),
        }
    }

    /// Its name, trimmed; empty if the driver gives none.
    pub fn name(&self) -> &str {
        &self.0.capabilities.reported.name
    }

    /// Its version and extensions.
    #[inline]
    pub fn capabilities(&self) -> &PlatformCapabilities {
        &self.0.capabilities
    }

    /// Answers a query from [`platform_info`].
    ///
    /// # Errors
    ///
    /// As for [`Device::get`](crate::Device::get).
    #[inline]
    pub fn get<T>(&self, query: Query<platform_info::Scope, T>) -> Result<T, Error> {
        self.checked_source().get(query)
    }

    /// Every query that the platform promises, with its answer, as [`Device::values`](crate::Device::values) gives them.
    pub fn values(&self) -> Vec<QueryValue> {
        QueryValue::read_all(self.checked_source(), platform_info::Scope::ALL)
    }

    /// Sends a query whether or not the platform promises it.
    ///
    /// # Safety
    ///
    /// As for [`Device::get_unchecked`](crate::Device::get_unchecked).
    ///
    /// # Errors
    ///
    /// The driver fails it or gives a bad reply.
    pub unsafe fn get_unchecked<T>(
        &self,
        query: Query<platform_info::Scope, T>,
    ) -> Result<T, Error> {
        // SAFETY: the caller vouches for the query.
        unsafe { self.0.source.read(query.info, query.decode) }
    }

    /// The bytes of any query, as [`Device::get_raw`](crate::Device::get_raw) gets them.
    ///
    /// # Safety
    ///
    /// The driver survives the query.
    ///
    /// # Errors
    ///
    /// The driver fails it, or the reply is over the limit.
    pub unsafe fn get_raw(
        &self,
        query: cl_platform_info,
        size: Option<usize>,
    ) -> Result<Vec<u8>, Error> {
        // SAFETY: the caller vouches for the query.
        unsafe { self.0.source.read_raw(platform_info::NAME.info.function, query, size) }
    }

    /// The core functions that the library has and the platform's version promises.
    ///
    /// # Errors
    ///
    /// [`Error::NotLive`] for a snapshot.
    pub fn functions(&self) -> Result<&CoreFunctions, Error> {
        self.live_parts().map(|(_, functions)| functions)
    }

    /// The functions of an extension in the platform's own list. Most extensions are listed by
    /// devices only: see [`Device::extension`](crate::Device::extension).
    ///
    /// # Errors
    ///
    /// As for [`Device::extension`](crate::Device::extension).
    pub fn extension<T: ExtensionFunctions>(&self) -> Result<T, Error> {
        check_extension::<T>(self.checked_source().extension(T::NAME))?;
        // SAFETY: the extension is listed, at a revision with our signatures.
        unsafe { self.extension_unchecked() }
    }

    /// An extension's functions, listed or not, at any revision.
    ///
    /// # Safety
    ///
    /// Only those are called that the driver has, with these signatures. Loaders return
    /// addresses for functions that it lacks.
    ///
    /// # Errors
    ///
    /// [`Error::NotLive`] for a snapshot.
    pub unsafe fn extension_unchecked<T: ExtensionFunctions>(&self) -> Result<T, Error> {
        // SAFETY: the platform is the library's, and the version is the one that it reports.
        Ok(unsafe {
            self.library()?.extension(self.as_raw(), self.capabilities().version().to_raw())
        })
    }

    /// The handle; null for a snapshot.
    #[inline]
    pub fn as_raw(&self) -> cl_platform_id {
        self.0.source.handle().cast()
    }
}

pub(crate) fn check_extension<T: ExtensionFunctions>(
    listed: Option<&NameVersion>,
) -> Result<(), Error> {
    let found = listed.ok_or(Error::ExtensionNotListed { extension: T::NAME })?.version();
    match T::REVISIONS.map(|(first, last)| Version::from_raw(first)..=Version::from_raw(last)) {
        Some(supported) if !found.is_some_and(|found| supported.contains(&found)) => {
            Err(Error::IncompatibleRevision { extension: T::NAME, found, supported })
        }
        _ => Ok(()),
    }
}

impl PartialEq for Platform {
    fn eq(&self, other: &Self) -> bool {
        self.0.source.identity() == other.0.source.identity()
    }
}

impl Eq for Platform {}

impl Hash for Platform {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.source.identity().hash(state);
    }
}

/// Its name, safe for a terminal.
impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(if self.name().is_empty() { "unnamed platform" } else { self.name() }).fmt(f)
    }
}

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Platform").field(&self.name()).finish()
    }
}
