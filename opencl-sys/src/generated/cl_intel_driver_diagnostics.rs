// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_context_properties};

/// Provided by `cl_intel_driver_diagnostics`.
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;

/// Provided by `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;

/// Provided by `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 255;

/// Provided by `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 1;

/// Provided by `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 2;

/// Provided by `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 4;
