//! Launches of sizes and offsets at the edge of what a driver runs.

use opencl_caps::sys::*;
use opencl_caps_tests::assert_contains;
use opencl_program::*;
use opencl_program_tests::wrapped::SCRIPT;
use opencl_program_tests::{answering, kernel_k};

#[cfg(target_pointer_width = "64")]
mod any_driver {
    use opencl_program_tests::{Project, capped, driver};

    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_large_offset_gives_the_right_ids_or_is_refused() {
        let text = "kernel void k(global ulong *ids) {\n\
                    ids[get_local_id(0)] = get_global_id(0); }";
        let (kernel, queue) = kernel_k(&Project::start(), text);
        let end: usize = match driver().as_str() {
            "intel" | "nvidia" => 1 << 31,
            "clover" => 1 << 32,
            _ => usize::MAX,
        };
        for offset in [(1 << 31) - 4, (1 << 31) - 2, (1 << 32) - 4, 1 << 32, 1 << 62] {
            let (ids, offsets) = (Buffer::<u64>::zeroed(queue.context(), 4).unwrap(), [offset]);
            let launch = Launch::new(&[4]).groups(&[4]).offset(&offsets);
            // SAFETY: each work-item writes its own element.
            match unsafe { queue.enqueue_with(&kernel, &launch, &[&ids]) } {
                Ok(_) => {
                    assert_eq!(queue.read(&ids).unwrap(), [0, 1, 2, 3].map(|n| offset as u64 + n))
                }
                Err(error) => {
                    assert!(offset + 4 > end, "{error}");
                    assert_contains!(error, "`k`", end);
                }
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_range_that_the_driver_would_wrap_is_refused() {
        capped(|| {
            let (kernel, queue) = kernel_k(&Project::start(), "kernel void k() {}");
            // SAFETY: the kernel does nothing.
            let refusal =
                |launch| unsafe { queue.enqueue_with(&kernel, &launch, &[]) }.unwrap_err();
            let groups = Launch::new(&[(1 << 16) + 1, 1 << 16]).groups(&[1, 1]);
            assert_contains!(refusal(groups), "`k`", "work-groups");
            if ["intel", "nvidia", "clover", "rusticl"].contains(&driver().as_str()) {
                assert_contains!(refusal(Launch::new(&[(1 << 32) + 4096])), "in a dimension");
                assert_contains!(refusal(Launch::new(&[1, 1 << 32])), "in a dimension");
            }
        });
    }
}

mod pocl {
    use super::*;

    #[test]
    #[ignore = "needs PoCL"]
    fn a_device_of_32_bits_takes_no_id_past_them() {
        let project = answering(&[(CL_DEVICE_ADDRESS_BITS, &32_u32.to_ne_bytes())]);
        let (kernel, queue) = kernel_k(&project, "kernel void k() {}");
        let launch = Launch::new(&[4]).offset(&[u32::MAX as usize - 3]);
        // SAFETY: the kernel does nothing.
        let refused = unsafe { queue.enqueue_with(&kernel, &launch, &[]) };
        assert_contains!(refused.unwrap_err(), "offset");
    }

    #[test]
    #[ignore = "needs PoCL"]
    fn amds_groups_may_be_larger_than_its_device_prefers() {
        let project = answering(&[
            (CL_DEVICE_EXTENSIONS, b"cl_amd_device_attribute_query\0"),
            (CL_DEVICE_MAX_WORK_GROUP_SIZE, &256_usize.to_ne_bytes()),
            (CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD, &1024_usize.to_ne_bytes()),
        ]);
        let (kernel, queue) = kernel_k(
            &project,
            "kernel __attribute__((reqd_work_group_size(1024, 1, 1)))\n\
             void k(global int *out) { out[get_global_id(0)] = get_local_size(0); }",
        );
        let out = Buffer::<i32>::zeroed(&project.context, 1024).unwrap();
        // SAFETY: each work-item writes its own element.
        unsafe { queue.launch(&kernel, &[1024], &[&out]) }.unwrap();
        assert_eq!(queue.read(&out).unwrap(), [1024; 1024]);
    }

    #[test]
    #[ignore = "needs PoCL"]
    fn arms_driver_judges_uneven_groups_itself() {
        for (extensions, launches) in
            [(&b"cl_arm_non_uniform_work_group_size\0"[..], 1), (b"\0", 0)]
        {
            let project = answering(&[
                (CL_DEVICE_VERSION, b"OpenCL 1.2 Mali\0"),
                (CL_DEVICE_EXTENSIONS, extensions),
            ]);
            let (kernel, queue) = kernel_k(&project, "kernel void k() {}");
            // SAFETY: the kernel does nothing.
            let refused_by_pocl = unsafe { queue.launch_in_groups(&kernel, &[7], &[2], &[]) };
            assert_contains!(refused_by_pocl.unwrap_err(), "must divide");
            assert_eq!(SCRIPT.with_borrow(|script| script.launches), launches);
        }
    }
}
