//! What a kernel takes. The cache keeps it, because drivers drop it from binaries.

use opencl_caps::sys::{cl_kernel, cl_uint};
use opencl_caps::{ArgAccessQualifier, ArgAddressQualifier, ArgTypeQualifier, Device, Query};
use opencl_caps::{kernel_arg_info, kernel_info};
use serde::{Deserialize, Serialize};

use crate::Error;

/// Far above what fits any device's `CL_DEVICE_MAX_PARAMETER_SIZE`.
const MAX_PARAMETERS: cl_uint = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) attributes: String,
    #[serde(with = "as_declarations")]
    pub(crate) parameters: Vec<Parameter>,
}

/// A parameter of a kernel. Everything is `None` where the driver gives no argument info.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter(Option<Declaration>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Declaration {
    name: String,
    type_name: String,
    address: u32,
    access: u32,
    qualifiers: u64,
}

impl Parameter {
    /// Its name in the source.
    pub fn name(&self) -> Option<&str> {
        Some(&self.0.as_ref()?.name)
    }

    /// Its type without qualifiers, such as `float*`.
    pub fn type_name(&self) -> Option<&str> {
        Some(&self.0.as_ref()?.type_name)
    }

    /// Whether it is `global`, `constant`, `local` or a private value.
    pub fn address_qualifier(&self) -> Option<ArgAddressQualifier> {
        Some(ArgAddressQualifier::from_raw(self.0.as_ref()?.address))
    }

    /// Whether an image or pipe is read or written.
    pub fn access_qualifier(&self) -> Option<ArgAccessQualifier> {
        Some(ArgAccessQualifier::from_raw(self.0.as_ref()?.access))
    }

    /// Whether it is `const`, `restrict`, `volatile` or a pipe.
    pub fn type_qualifier(&self) -> Option<ArgTypeQualifier> {
        Some(ArgTypeQualifier::from_raw(self.0.as_ref()?.qualifiers))
    }
}

/// Keeps the entry format out of `Parameter`'s public traits.
mod as_declarations {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Declaration, Parameter};

    pub(super) fn serialize<S: Serializer>(all: &[Parameter], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().map(|parameter| &parameter.0))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<Parameter>, D::Error> {
        Ok(Vec::<Option<Declaration>>::deserialize(from)?.into_iter().map(Parameter).collect())
    }
}

impl Signature {
    /// # Safety
    ///
    /// `kernel` is a valid kernel of `device`'s platform.
    pub(crate) unsafe fn ask(device: &Device, kernel: cl_kernel) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the kernel, and each index is below its count.
        unsafe {
            let count = ask_kernel(device, kernel, kernel_info::NUM_ARGS)?;
            if count > MAX_PARAMETERS {
                return Err(Error::invalid(format!("the driver claims {count} parameters")));
            }
            Ok(Self {
                name: ask_kernel(device, kernel, kernel_info::FUNCTION_NAME)?,
                attributes: ask_kernel(device, kernel, kernel_info::ATTRIBUTES).unwrap_or_default(),
                parameters: (0..count)
                    .map(|index| Parameter(Declaration::ask(device, kernel, index)))
                    .collect(),
            })
        }
    }
}

impl Declaration {
    /// # Safety
    ///
    /// `kernel` is a valid kernel of `device`'s platform, with a parameter `index`.
    unsafe fn ask(device: &Device, kernel: cl_kernel, index: cl_uint) -> Option<Self> {
        let get = device.functions().ok()?.clGetKernelArgInfo().ok()?;
        // SAFETY: the caller vouches for the kernel, and `fetch` for the other arguments.
        let call =
            |id, size, value, written| unsafe { get(kernel, index, id, size, value, written) };
        // SAFETY: `call` hands its arguments to the function of these queries.
        unsafe {
            Some(Self {
                name: kernel_arg_info::NAME.fetch(device, call).ok()?,
                type_name: kernel_arg_info::TYPE_NAME.fetch(device, call).ok()?,
                address: kernel_arg_info::ADDRESS_QUALIFIER.fetch(device, call).ok()?.to_raw(),
                access: kernel_arg_info::ACCESS_QUALIFIER.fetch(device, call).ok()?.to_raw(),
                qualifiers: kernel_arg_info::TYPE_QUALIFIER.fetch(device, call).ok()?.to_raw(),
            })
        }
    }
}

/// # Safety
///
/// `kernel` is a valid kernel of `device`'s platform.
pub(crate) unsafe fn ask_kernel<T>(
    device: &Device,
    kernel: cl_kernel,
    query: Query<kernel_info::Scope, T>,
) -> Result<T, Error> {
    let get = device.functions()?.clGetKernelInfo()?;
    // SAFETY: the caller vouches for the kernel, and this is the query's function.
    Ok(unsafe {
        query.fetch(device, |id, size, value, written| get(kernel, id, size, value, written))
    }?)
}
