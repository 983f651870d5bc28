//! Advice for a build that failed.

use opencl_caps::Requirement;

use crate::DeviceBuild;

/// What compilers say of, or call, the things that OpenCL C 1.x lacks.
const SIGNS_OF_A_NEWER_LANGUAGE: &[&str] = &[
    "OpenCL version 2.0",
    "OpenCL C version 2.0",
    "OpenCL C 2.0",
    "OpenCL C version 3.0",
    "does not support the '",
    "must reside in constant address space",
    "changes address space of pointer",
    "cannot be declared static",
    "'read_write'",
    "'__read_write'",
    "'work_group_",
    "'sub_group_",
    "'get_sub_group_",
    "'get_global_linear_id",
    "'get_local_linear_id",
    "'get_enqueued_local_size",
    "'atomic_int",
    "'atomic_uint",
    "'atomic_long",
    "'atomic_ulong",
    "'atomic_float",
    "'atomic_flag",
    "'atomic_fetch_",
    "'atomic_load",
    "'atomic_store",
    "'memory_order",
    "'memory_scope",
    "'pipe'",
    "'generic'",
    "'__generic'",
    "'enqueue_kernel",
    "'get_default_queue",
    "'queue_t'",
    "'ndrange_t'",
    "'to_global'",
    "'ctz'",
    "image2d_depth_t",
];

pub(crate) fn for_failure(build: &DeviceBuild, options: &str) -> Option<String> {
    // PoCL 3.1 takes the quotes for part of the folder's name.
    if options.contains("-I \"") && build.log().contains("file not found") {
        return Some(
            "not every driver takes a quoted -I; `include_dir` takes any folder".to_owned(),
        );
    }
    language_version(build, options)
}

/// Without `-cl-std`, every device compiles OpenCL C 1.x, whatever else it could.
fn language_version(build: &DeviceBuild, options: &str) -> Option<String> {
    let complaints =
        build.log().lines().filter(|line| line.contains("error") || line.contains("warning"));
    let mut complaints = complaints.map(|line| line.replace('"', "'"));
    if options.contains("-cl-std=")
        || !complaints.any(|line| SIGNS_OF_A_NEWER_LANGUAGE.iter().any(|sign| line.contains(sign)))
    {
        return None;
    }
    let takes = |version: &&str| -> bool {
        let requirement = format!("c_std == {version}").parse::<Requirement>();
        requirement.is_ok_and(|requirement| requirement.check(build.device()).is_met())
    };
    let taken =
        ["2.0", "3.0"].into_iter().filter(takes).map(|version| format!("-cl-std=CL{version}"));
    Some(match taken.collect::<Vec<String>>().join(" or ").as_str() {
        "" => "this looks like OpenCL C 2.0 or later, and the device has no -cl-std for that"
            .to_owned(),
        options => format!(
            "without -cl-std a device compiles OpenCL C 1.x. This one takes {options} \
             (`BuildOption::LanguageVersion`)"
        ),
    })
}
