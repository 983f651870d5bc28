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

/// A parameter of a kernel. Each fact is `None` where the driver does not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameter {
    pub(crate) name: Option<String>,
    pub(crate) type_name: Option<String>,
    pub(crate) address: Option<u32>,
    pub(crate) access: Option<u32>,
    pub(crate) qualifiers: Option<u64>,
}

impl Parameter {
    /// Its name in the source.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its type without qualifiers, such as `float*`.
    pub fn type_name(&self) -> Option<&str> {
        self.type_name.as_deref()
    }

    /// Whether it is `global`, `constant`, `local` or a private value.
    pub fn address_qualifier(&self) -> Option<ArgAddressQualifier> {
        self.address.map(ArgAddressQualifier::from_raw)
    }

    /// Whether an image or pipe is read or written.
    pub fn access_qualifier(&self) -> Option<ArgAccessQualifier> {
        self.access.map(ArgAccessQualifier::from_raw)
    }

    /// Whether it is `const`, `restrict`, `volatile` or a pipe.
    pub fn type_qualifier(&self) -> Option<ArgTypeQualifier> {
        self.qualifiers.map(ArgTypeQualifier::from_raw)
    }

    fn ask(context: &Context, kernel: &Handle<cl_kernel>, index: cl_uint) -> Self {
        use kernel_arg_info::{
            ACCESS_QUALIFIER, ADDRESS_QUALIFIER, NAME, TYPE_NAME, TYPE_QUALIFIER,
        };

        let text = |query: Query<kernel_arg_info::Scope, String>| {
            ask_parameter(context, kernel, index, query).filter(|text| !text.is_empty())
        };
        Self {
            name: text(NAME),
            type_name: text(TYPE_NAME),
            address: ask_parameter(context, kernel, index, ADDRESS_QUALIFIER)
                .map(ArgAddressQualifier::to_raw),
            access: ask_parameter(context, kernel, index, ACCESS_QUALIFIER)
                .map(ArgAccessQualifier::to_raw),
            qualifiers: ask_parameter(context, kernel, index, TYPE_QUALIFIER)
                .map(ArgTypeQualifier::to_raw),
        }
    }
}

impl Signature {
    pub(crate) fn ask(context: &Context, kernel: &Handle<cl_kernel>) -> Result<Self, Error> {
        let count = ask_kernel(context, kernel, kernel_info::NUM_ARGS)?;
        if count > MAX_PARAMETERS {
            return Err(Error::Driver { problem: format!("the driver claims {count} parameters") });
        }
        let attributes = match context.driver().quirks().garbles_attributes {
            true => String::new(),
            false => ask_kernel(context, kernel, kernel_info::ATTRIBUTES).unwrap_or_default(),
        };
        Ok(Self {
            name: ask_kernel(context, kernel, kernel_info::FUNCTION_NAME)?,
            attributes,
            parameters: (0..count).map(|index| Parameter::ask(context, kernel, index)).collect(),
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
