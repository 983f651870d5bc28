// @generated from OpenCL specs. Do not edit: change a spec or the generator.

/// Provided by `cl_APPLE_command_queue_priority` or `cl_APPLE_command_queue_select_compute_units`.
pub type cl_queue_properties_APPLE = isize;

/// Provided by `cl_APPLE_command_queue_priority`.
pub const CL_QUEUE_PRIORITY_APPLE: cl_queue_properties_APPLE = 0x10000013;

/// Provided by `cl_APPLE_command_queue_priority`.
pub const CL_QUEUE_PRIORITY_BACKGROUND_APPLE: cl_queue_properties_APPLE = 0x10000015;

/// Provided by `cl_APPLE_command_queue_priority`.
pub const CL_QUEUE_PRIORITY_DEFAULT_APPLE: cl_queue_properties_APPLE = 0x10000016;
