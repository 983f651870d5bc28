// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_context_properties, cl_uint};

/// Provided by `cl_qcom_priority_hint`.
pub type cl_priority_hint = cl_uint;

/// Provided by `cl_qcom_priority_hint`.
pub const CL_CONTEXT_PRIORITY_HINT_QCOM: cl_context_properties = 0x40C9;

/// Provided by `cl_qcom_priority_hint`.
pub const CL_PRIORITY_HINT_NONE_QCOM: cl_priority_hint = 0;

/// Provided by `cl_qcom_priority_hint`.
pub const CL_PRIORITY_HINT_HIGH_QCOM: cl_priority_hint = 0x40CA;

/// Provided by `cl_qcom_priority_hint`.
pub const CL_PRIORITY_HINT_NORMAL_QCOM: cl_priority_hint = 0x40CB;

/// Provided by `cl_qcom_priority_hint`.
pub const CL_PRIORITY_HINT_LOW_QCOM: cl_priority_hint = 0x40CC;
