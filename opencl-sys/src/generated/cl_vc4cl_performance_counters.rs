// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_profiling_info;

/// Provided by `cl_vc4cl_performance_counters`.
pub const CL_PROFILING_PERFORMANCE_COUNTER_EXECUTION_CYCLES_VC4CL: cl_profiling_info = 0x128D;

/// Provided by `cl_vc4cl_performance_counters`.
pub const CL_PROFILING_PERFORMANCE_COUNTER_IDLE_CYCLES_VC4CL: cl_profiling_info = 0x128E;

/// Provided by `cl_vc4cl_performance_counters`.
pub const CL_PROFILING_PERFORMANCE_COUNTER_INSTRUCTION_COUNT_VC4CL: cl_profiling_info = 0x128F;

/// Provided by `cl_vc4cl_performance_counters`.
pub const CL_PROFILING_PERFORMANCE_COUNTER_INSTRUCTION_CACHE_MISSES_VC4CL: cl_profiling_info = 0x1290;

/// Provided by `cl_vc4cl_performance_counters`.
pub const CL_PROFILING_PERFORMANCE_COUNTER_L2_CACHE_MISSES_VC4CL: cl_profiling_info = 0x1291;
