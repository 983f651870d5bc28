//! The feature `linked`: plain functions from the system's loader.

#[macro_use]
#[path = "support/raw_kernel.rs"]
mod raw_kernel;

mod compiling_driver {
    use std::ptr::{null, null_mut};

    use opencl_caps_sys::clEnqueueNDRangeKernel;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_kernel_runs_through_linked_functions() {
        macro_rules! linked {
            ($call:expr) => {
                $call
            };
        }
        let device = opencl_caps_tests::device();
        // SAFETY: the kernel's one argument is a buffer of 64 numbers.
        let launch = |_, queue, kernel| unsafe {
            clEnqueueNDRangeKernel(queue, kernel, 1, null(), &64, null(), 0, null(), null_mut())
        };
        assert_kernel_triples!(linked, device.as_raw(), launch);
    }
}
