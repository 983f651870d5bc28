// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_uint;

/// Provided by `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;
