// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_device_info, cl_uint};

/// Provided by `cl_khr_pci_bus_info`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_device_pci_bus_info_khr {
    /// `cl_uint pci_domain` in C.
    pub pci_domain: cl_uint,
    /// `cl_uint pci_bus` in C.
    pub pci_bus: cl_uint,
    /// `cl_uint pci_device` in C.
    pub pci_device: cl_uint,
    /// `cl_uint pci_function` in C.
    pub pci_function: cl_uint,
}
impl core::default::Default for cl_device_pci_bus_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_pci_bus_info`.
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;
