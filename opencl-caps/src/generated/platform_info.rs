// @generated from OpenCL specs. Do not edit: change a spec or the generator.

//! Typed queries for `clGetPlatformInfo`.

#[allow(unused_imports)]
use crate::{Query, Version, __private::{Fixed, Info, Shape, decode}};
const _BASE: Info = Info::of_function("clGetPlatformInfo");

/// Marks a query as one of this module.
#[derive(Debug)]
pub enum Scope {}

/// `FULL_PROFILE` or `EMBEDDED_PROFILE`. `CL_PLATFORM_PROFILE`.
/// Provided by OpenCL 1.0.
pub const PROFILE: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_PROFILE",
                id: 0x0900,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `OpenCL`, the version, and whatever the vendor adds. `CL_PLATFORM_VERSION`.
/// Provided by OpenCL 1.0.
pub const VERSION: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_VERSION",
                id: 0x0901,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_PLATFORM_NAME`.
/// Provided by OpenCL 1.0.
pub const NAME: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_NAME",
                id: 0x0902,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_PLATFORM_VENDOR`.
/// Provided by OpenCL 1.0.
pub const VENDOR: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_VENDOR",
                id: 0x0903,
                shape: Shape::Text,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::text,
        )
    }
};

/// The platform's own extensions; a device may have more. `CL_PLATFORM_EXTENSIONS`.
/// Provided by OpenCL 1.0.
pub const EXTENSIONS: Query<Scope, Vec<String>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_EXTENSIONS",
                id: 0x0904,
                shape: Shape::Words,
                since: Some(Version::new(1, 0, 0)),
                .._BASE
            },
            decode::words,
        )
    }
};

/// Zero where device and host clocks cannot be compared. `CL_PLATFORM_HOST_TIMER_RESOLUTION`, in ns.
/// Provided by OpenCL 2.1.
pub const HOST_TIMER_RESOLUTION: Query<Scope, u64> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_HOST_TIMER_RESOLUTION",
                id: 0x0905,
                shape: Shape::One(<u64 as Fixed>::ELEMENT),
                since: Some(Version::new(2, 1, 0)),
                unit: Some("ns"),
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PLATFORM_NUMERIC_VERSION`.
/// Provided by OpenCL 3.0.
pub const NUMERIC_VERSION: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_NUMERIC_VERSION",
                id: 0x0906,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PLATFORM_NUMERIC_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const NUMERIC_VERSION_KHR: Query<Scope, Version> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_NUMERIC_VERSION_KHR",
                id: 0x0906,
                shape: Shape::One(<Version as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`.
/// Provided by OpenCL 3.0.
pub const EXTENSIONS_WITH_VERSION: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
                id: 0x0907,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`.
/// Provided by `cl_khr_extended_versioning`.
pub const EXTENSIONS_WITH_VERSION_KHR: Query<Scope, Vec<crate::NameVersion>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
                id: 0x0907,
                shape: Shape::List(<crate::NameVersion as Fixed>::ELEMENT),
                since: Some(Version::new(3, 0, 0)),
                extensions: &[("cl_khr_extended_versioning", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`.
/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const COMMAND_BUFFER_CAPABILITIES_KHR: Query<
    Scope,
    super::PlatformCommandBufferCapabilitiesKhr,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
                id: 0x0908,
                shape: Shape::One(
                    <super::PlatformCommandBufferCapabilitiesKhr as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_khr_command_buffer_multi_device", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub const SVM_TYPE_CAPABILITIES_KHR: Query<Scope, Vec<super::SvmCapabilitiesKhr>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
                id: 0x0909,
                shape: Shape::List(<super::SvmCapabilitiesKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_unified_svm", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_ICD_SUFFIX_KHR`.
/// Provided by `cl_khr_icd`.
pub const ICD_SUFFIX_KHR: Query<Scope, String> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_ICD_SUFFIX_KHR",
                id: 0x0920,
                shape: Shape::Text,
                extensions: &[("cl_khr_icd", None)],
                .._BASE
            },
            decode::text,
        )
    }
};

/// `CL_PLATFORM_UNLOADABLE_KHR`.
/// Provided by `cl_khr_icd_unloadable`.
pub const UNLOADABLE_KHR: Query<Scope, bool> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_UNLOADABLE_KHR",
                id: 0x0921,
                shape: Shape::One(<bool as Fixed>::ELEMENT),
                extensions: &[("cl_khr_icd_unloadable", None)],
                .._BASE
            },
            decode::one,
        )
    }
};

/// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`.
/// Provided by `cl_khr_semaphore`.
pub const SEMAPHORE_TYPES_KHR: Query<Scope, Vec<super::SemaphoreTypeKhr>> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_SEMAPHORE_TYPES_KHR",
                id: 0x2036,
                shape: Shape::List(<super::SemaphoreTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_semaphore`.
pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::SemaphoreHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
                id: 0x2037,
                shape: Shape::List(<super::SemaphoreHandleTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_external_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_semaphore`.
pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::SemaphoreHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
                id: 0x2038,
                shape: Shape::List(<super::SemaphoreHandleTypeKhr as Fixed>::ELEMENT),
                extensions: &[("cl_khr_external_semaphore", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

/// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`.
/// Provided by `cl_khr_external_memory`.
pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Query<
    Scope,
    Vec<super::ExternalMemoryHandleTypeKhr>,
> = {
    // SAFETY: the shape is the one that the spec gives this query.
    unsafe {
        Query::new(
            &Info {
                name: "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
                id: 0x2044,
                shape: Shape::List(
                    <super::ExternalMemoryHandleTypeKhr as Fixed>::ELEMENT,
                ),
                extensions: &[("cl_khr_external_memory", None)],
                .._BASE
            },
            decode::list,
        )
    }
};

impl crate::__private::Listed for Scope {
    const ALL: &'static [(&'static Info, Option<Version>)] = &[
        (PROFILE.info, Some(Version::new(1, 0, 0))),
        (VERSION.info, Some(Version::new(1, 0, 0))),
        (NAME.info, Some(Version::new(1, 0, 0))),
        (VENDOR.info, Some(Version::new(1, 0, 0))),
        (EXTENSIONS.info, Some(Version::new(1, 0, 0))),
        (HOST_TIMER_RESOLUTION.info, Some(Version::new(2, 1, 0))),
        (NUMERIC_VERSION.info, Some(Version::new(3, 0, 0))),
        (NUMERIC_VERSION_KHR.info, None),
        (EXTENSIONS_WITH_VERSION.info, Some(Version::new(3, 0, 0))),
        (EXTENSIONS_WITH_VERSION_KHR.info, None),
        (COMMAND_BUFFER_CAPABILITIES_KHR.info, None),
        (SVM_TYPE_CAPABILITIES_KHR.info, None),
        (ICD_SUFFIX_KHR.info, None),
        (UNLOADABLE_KHR.info, None),
        (SEMAPHORE_TYPES_KHR.info, None),
        (SEMAPHORE_IMPORT_HANDLE_TYPES_KHR.info, None),
        (SEMAPHORE_EXPORT_HANDLE_TYPES_KHR.info, None),
        (EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR.info, None),
    ];
}
