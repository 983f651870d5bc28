//! What a kernel takes. The cache keeps it, because drivers drop it from binaries.

use opencl_caps::sys::{cl_kernel, cl_uint};
use opencl_caps::{ArgAccessQualifier, ArgAddressQualifier, ArgTypeQualifier, Query};
use opencl_caps::{kernel_arg_info, kernel_info};

use crate::driver::{Handle, fetch};
use crate::{Context, Error};

/// Far above what fits any device's `CL_DEVICE_MAX_PARAMETER_SIZE`.
const MAX_PARAMETERS: cl_uint = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) attributes: String,
    pub(crate) parameters: Vec<Parameter>,
}

/// A parameter of a kernel. Everything is `None` where the driver gives no argument info.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter(pub(crate) Option<Declaration>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub(crate) name: String,
    pub(crate) type_name: String,
    pub(crate) address: u32,
    pub(crate) access: u32,
    pub(crate) qualifiers: u64,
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

impl Signature {
    pub(crate) fn ask(context: &Context, kernel: &Handle<cl_kernel>) -> Result<Self, Error> {
        let count = ask_kernel(context, kernel, kernel_info::NUM_ARGS)?;
        if count > MAX_PARAMETERS {
            return Err(Error::invalid(format!("the driver claims {count} parameters")));
        }
        let attributes = match context.driver().quirks().garbles_attributes {
            true => String::new(),
            false => ask_kernel(context, kernel, kernel_info::ATTRIBUTES).unwrap_or_default(),
        };
        let parameter = |index: cl_uint| Parameter(Declaration::ask(context, kernel, index));
        Ok(Self {
            name: ask_kernel(context, kernel, kernel_info::FUNCTION_NAME)?,
            attributes,
            parameters: (0..count).map(parameter).collect(),
        })
    }
}

impl Declaration {
    fn ask(context: &Context, kernel: &Handle<cl_kernel>, index: cl_uint) -> Option<Self> {
        use kernel_arg_info::{
            ACCESS_QUALIFIER, ADDRESS_QUALIFIER, NAME, TYPE_NAME, TYPE_QUALIFIER,
        };

        Some(Self {
            name: ask_parameter(context, kernel, index, NAME)?,
            type_name: ask_parameter(context, kernel, index, TYPE_NAME)?,
            address: ask_parameter(context, kernel, index, ADDRESS_QUALIFIER)?.to_raw(),
            access: ask_parameter(context, kernel, index, ACCESS_QUALIFIER)?.to_raw(),
            qualifiers: ask_parameter(context, kernel, index, TYPE_QUALIFIER)?.to_raw(),
        })
    }
}

fn ask_parameter<T>(
    context: &Context,
    kernel: &Handle<cl_kernel>,
    index: cl_uint,
    query: Query<kernel_arg_info::Scope, T>,
) -> Option<T> {
    let (driver, device) = (kernel.driver(), context.first_device());
    // SAFETY: the handle keeps the kernel valid, the index is below the driver's count, and this
    // is the query's function.
    unsafe { fetch!(driver, device, query, clGetKernelArgInfo(kernel.raw(), index)) }.ok()
}

pub(crate) fn ask_kernel<T>(
    context: &Context,
    kernel: &Handle<cl_kernel>,
    query: Query<kernel_info::Scope, T>,
) -> Result<T, Error> {
    let (driver, device) = (kernel.driver(), context.first_device());
    // SAFETY: the handle keeps the kernel valid, and this is the query's function.
    Ok(unsafe { fetch!(driver, device, query, clGetKernelInfo(kernel.raw())) }?)
}
