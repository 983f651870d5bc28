// @generated from OpenCL specs. Do not edit: change a spec or the generator.

#[allow(unused_imports)]
pub use self::generated_opencl::*;
#[allow(
    deprecated,
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals,
    clippy::approx_constant,
    clippy::upper_case_acronyms
)]
#[allow(dead_code, unreachable_pub, unused_imports)]
mod generated_opencl {
    use ::core::ffi::{CStr, c_char, c_long, c_ulong, c_void};
    use ::opencl_caps::{__private as private, sys::*};
    /// Provided by `cl_acme_turbo` (experimental).
    pub type cl_turbo_modes_acme = cl_bitfield;
    /// Provided by `cl_acme_turbo` (experimental).
    #[repr(C)]
    #[derive(Clone, Copy, Debug)]
    pub struct cl_turbo_setting_acme {
        /// `cl_uint level` in C.
        pub level: cl_uint,
        /// `cl_uint boost` in C.
        pub boost: cl_uint,
    }
    impl core::default::Default for cl_turbo_setting_acme {
        #[inline]
        fn default() -> Self {
            // SAFETY: zero is a valid number, pointer and optional callback.
            unsafe { core::mem::zeroed() }
        }
    }
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_TURBO_QUIET_ACME: cl_turbo_modes_acme = 1;
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_TURBO_LOUD_ACME: cl_turbo_modes_acme = 2;
    /// How many levels there are.
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_DEVICE_TURBO_LEVELS_ACME: cl_device_info = 0x7001;
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_DEVICE_TURBO_MODES_ACME: cl_device_info = 0x7002;
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_DEVICE_TURBO_PEER_TYPE_ACME: cl_device_info = 0x7003;
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_DEVICE_TURBO_PEERS_ACME: cl_device_info = 0x7004;
    /// Provided by `cl_acme_turbo` (experimental).
    pub const CL_PLATFORM_TURBO_TAG_ACME: cl_platform_info = 0x7005;
    /// Provided by `cl_acme_turbo` (experimental).
    #[inline]
    pub const fn CL_TURBO_SPEED_ACME(level: cl_uint, boost: cl_uint) -> cl_uint {
        cl_uint::wrapping_add(cl_uint::wrapping_mul(level, boost), 16)
    }
    /// A pointer to `clSetTurboACME`.
    /// Provided by `cl_acme_turbo` (experimental).
    pub type clSetTurboACME_fn = unsafe extern "system" fn(
        device: cl_device_id,
        setting: *const cl_turbo_setting_acme,
        previous: *mut cl_uint,
    ) -> cl_int;
    /// The functions of `cl_acme_turbo`.
    /// Makes a device go faster.
    /// Described at revision 0.2.0.
    /// Experimental; the bindings fit revisions 0.2.0 to 0.2.0.
    /// Needs OpenCL 1.2 and `cl_khr_fp64`.
    #[derive(Clone, Copy, Default)]
    pub struct AcmeTurboFunctions {
        clSetTurboACME: Option<clSetTurboACME_fn>,
    }
    impl AcmeTurboFunctions {
        /// Asks `resolve` for the address of each function, by name.
        ///
        /// # Safety
        ///
        /// Each address is null, or that of the named function and stays valid.
        #[allow(clippy::missing_transmute_annotations)]
        pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
            // SAFETY: null becomes `None`, and the caller vouches for any other address.
            unsafe {
                Self {
                    clSetTurboACME: core::mem::transmute(resolve(c"clSetTurboACME")),
                }
            }
        }
        /// Drops the functions that need a later OpenCL than `version`.
        #[inline]
        #[must_use]
        pub fn limited_to(self, _version: cl_version) -> Self {
            self
        }
        /// Provided by `cl_acme_turbo` (experimental).
        #[inline]
        pub fn clSetTurboACME(&self) -> Result<clSetTurboACME_fn, MissingFunction> {
            self.clSetTurboACME
                .ok_or(MissingFunction::new("clSetTurboACME", "cl_acme_turbo"))
        }
    }
    impl core::fmt::Debug for AcmeTurboFunctions {
        #[inline]
        fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
            f.debug_struct("AcmeTurboFunctions").finish_non_exhaustive()
        }
    }
    impl ExtensionFunctions for AcmeTurboFunctions {
        const NAME: &'static str = "cl_acme_turbo";
        const REVISIONS: Option<(cl_version, cl_version)> = Some((
            CL_MAKE_VERSION(0, 2, 0),
            CL_MAKE_VERSION(0, 2, 0),
        ));
        const EXPORTED: bool = false;
        unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
            // SAFETY: the caller's promise is the one that `load` asks for.
            unsafe { Self::load(resolve) }
        }
        #[inline]
        fn limited_to(self, version: cl_version) -> Self {
            Self::limited_to(self, version)
        }
    }
    /// A set of `cl_turbo_modes_acme` bits. Unknown ones are kept.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct TurboModes(u64);
    impl TurboModes {
        /// `CL_TURBO_QUIET_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const QUIET_ACME: Self = Self(1);
        /// `CL_TURBO_LOUD_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const LOUD_ACME: Self = Self(2);
    }
    impl private::Named for TurboModes {
        const NAMES: &'static private::Names = &private::Names {
            number: <u64 as private::Numeric>::NUMBER,
            is_flags: true,
            prefix: "CL_TURBO_",
            members: &[("CL_TURBO_QUIET_ACME", 1), ("CL_TURBO_LOUD_ACME", 2)],
        };
    }
    private::flags_methods!(TurboModes, u64);
    /// Typed queries for `clGetPlatformInfo`.
    pub mod platform_info {
        use ::opencl_caps::platform_info::Scope;
        #[allow(unused_imports)]
        use ::opencl_caps::{Query, Version, __private::{Fixed, Info, Shape, decode}};
        const _BASE: Info = Info::of_function("clGetPlatformInfo");
        /// `CL_PLATFORM_TURBO_TAG_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const TURBO_TAG_ACME: Query<Scope, String> = {
            // SAFETY: the shape is the one that the spec gives this query.
            unsafe {
                Query::new(
                    &Info {
                        name: "CL_PLATFORM_TURBO_TAG_ACME",
                        id: 0x7005,
                        shape: Shape::Text,
                        extensions: &[("cl_acme_turbo", None)],
                        .._BASE
                    },
                    decode::text,
                )
            }
        };
    }
    /// Typed queries for `clGetDeviceInfo`.
    pub mod device_info {
        use ::opencl_caps::device_info::Scope;
        #[allow(unused_imports)]
        use ::opencl_caps::{Query, Version, __private::{Fixed, Info, Shape, decode}};
        const _BASE: Info = Info::of_function("clGetDeviceInfo");
        /// How many levels there are. `CL_DEVICE_TURBO_LEVELS_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const TURBO_LEVELS_ACME: Query<Scope, u32> = {
            // SAFETY: the shape is the one that the spec gives this query.
            unsafe {
                Query::new(
                    &Info {
                        name: "CL_DEVICE_TURBO_LEVELS_ACME",
                        id: 0x7001,
                        shape: Shape::One(<u32 as Fixed>::ELEMENT),
                        extensions: &[("cl_acme_turbo", None)],
                        .._BASE
                    },
                    decode::one,
                )
            }
        };
        /// `CL_DEVICE_TURBO_MODES_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const TURBO_MODES_ACME: Query<Scope, super::TurboModes> = {
            // SAFETY: the shape is the one that the spec gives this query.
            unsafe {
                Query::new(
                    &Info {
                        name: "CL_DEVICE_TURBO_MODES_ACME",
                        id: 0x7002,
                        shape: Shape::One(<super::TurboModes as Fixed>::ELEMENT),
                        extensions: &[("cl_acme_turbo", None)],
                        .._BASE
                    },
                    decode::one,
                )
            }
        };
        /// `CL_DEVICE_TURBO_PEER_TYPE_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const TURBO_PEER_TYPE_ACME: Query<Scope, ::opencl_caps::DeviceType> = {
            // SAFETY: the shape is the one that the spec gives this query.
            unsafe {
                Query::new(
                    &Info {
                        name: "CL_DEVICE_TURBO_PEER_TYPE_ACME",
                        id: 0x7003,
                        shape: Shape::One(<::opencl_caps::DeviceType as Fixed>::ELEMENT),
                        extensions: &[("cl_acme_turbo", None)],
                        .._BASE
                    },
                    decode::one,
                )
            }
        };
        /// `CL_DEVICE_TURBO_PEERS_ACME`.
        /// Provided by `cl_acme_turbo` (experimental).
        pub const TURBO_PEERS_ACME: Query<Scope, Vec<super::cl_device_id>> = {
            // SAFETY: the shape is the one that the spec gives this query.
            unsafe {
                Query::new(
                    &Info {
                        name: "CL_DEVICE_TURBO_PEERS_ACME",
                        id: 0x7004,
                        shape: Shape::List(<super::cl_device_id as Fixed>::ELEMENT),
                        extensions: &[("cl_acme_turbo", None)],
                        .._BASE
                    },
                    decode::list,
                )
            }
        };
    }
    /// A flag for each extension of these specs.
    pub trait ExtensionFlags {
        /// Whether it lists `cl_acme_turbo`.
        /// Makes a device go faster.
        /// Described at revision 0.2.0.
        /// Experimental; the bindings fit revisions 0.2.0 to 0.2.0.
        /// Needs OpenCL 1.2 and `cl_khr_fp64`.
        fn cl_acme_turbo(&self) -> bool;
    }
    impl ExtensionFlags for ::opencl_caps::PlatformCapabilities {
        fn cl_acme_turbo(&self) -> bool {
            self.has("cl_acme_turbo")
        }
    }
    impl ExtensionFlags for ::opencl_caps::DeviceCapabilities {
        fn cl_acme_turbo(&self) -> bool {
            self.has("cl_acme_turbo")
        }
    }
}
