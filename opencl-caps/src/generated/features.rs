// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::feature::{FeatureRules, Rule};
use crate::{Feature, Version};

impl Feature {
    /// `double` in kernels.
    /// `fp64` in a requirement.
    pub const FP64: Self = Self { index: 0 };
    /// Arithmetic on `half` in kernels.
    /// `fp16` in a requirement.
    pub const FP16: Self = Self { index: 1 };
    /// `long` in kernels.
    /// `int64` in a requirement.
    pub const INT64: Self = Self { index: 2 };
    /// Images and samplers.
    /// `images` in a requirement.
    pub const IMAGES: Self = Self { index: 3 };
    /// Shared virtual memory, at least for whole buffers.
    /// `svm` in a requirement.
    pub const SVM: Self = Self { index: 4 };
    /// Pipes between kernels.
    /// `pipes` in a requirement.
    pub const PIPES: Self = Self { index: 5 };
    /// Subgroups, as the core API or `cl_khr_subgroups` has them.
    /// `subgroups` in a requirement.
    pub const SUBGROUPS: Self = Self { index: 6 };
    /// Programs made from an intermediate language such as SPIR-V.
    /// `il_programs` in a requirement.
    pub const IL_PROGRAMS: Self = Self { index: 7 };
    /// Kernels that launch kernels.
    /// `device_enqueue` in a requirement.
    pub const DEVICE_ENQUEUE: Self = Self { index: 8 };
    /// Pointers without an address space.
    /// `generic_address_space` in a requirement.
    pub const GENERIC_ADDRESS_SPACE: Self = Self { index: 9 };
    /// Variables in global memory outside any kernel.
    /// `program_scope_globals` in a requirement.
    pub const PROGRAM_SCOPE_GLOBALS: Self = Self { index: 10 };
    /// A global size that the work-group size does not divide.
    /// `non_uniform_work_groups` in a requirement.
    pub const NON_UNIFORM_WORK_GROUPS: Self = Self { index: 11 };
    /// Reductions, scans and broadcasts across a work-group.
    /// `work_group_collectives` in a requirement.
    pub const WORK_GROUP_COLLECTIVES: Self = Self { index: 12 };
    /// Images that one kernel both reads and writes.
    /// `read_write_images` in a requirement.
    pub const READ_WRITE_IMAGES: Self = Self { index: 13 };
    /// Images with a depth channel.
    /// `depth_images` in a requirement.
    pub const DEPTH_IMAGES: Self = Self { index: 14 };
    /// 2D images that use a buffer's memory.
    /// `image2d_from_buffer` in a requirement.
    pub const IMAGE2D_FROM_BUFFER: Self = Self { index: 15 };
    /// Kernels that write to 3D images.
    /// `image3d_writes` in a requirement.
    pub const IMAGE3D_WRITES: Self = Self { index: 16 };
    /// Reading the device's and the host's clocks together.
    /// `device_host_timer` in a requirement.
    pub const DEVICE_HOST_TIMER: Self = Self { index: 17 };
}

pub(crate) static FEATURES: &[FeatureRules] = &[
    FeatureRules {
        name: "fp64",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                extension: Some("cl_khr_fp64"),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(1, 2, 0)),
                query: Some(super::device_info::DOUBLE_FP_CONFIG.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "fp16",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                extension: Some("cl_khr_fp16"),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "int64",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                query: Some(super::device_info::PROFILE.info),
                equals: Some("FULL_PROFILE"),
                ..Rule::ALWAYS
            },
            Rule {
                extension: Some("cles_khr_int64"),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "images",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                query: Some(super::device_info::IMAGE_SUPPORT.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "svm",
        needs: None,
        denied_by: Some(super::device_info::SVM_CAPABILITIES.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::SVM_CAPABILITIES.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "pipes",
        needs: None,
        denied_by: Some(super::device_info::MAX_PIPE_ARGS.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::PIPE_SUPPORT.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "subgroups",
        needs: None,
        denied_by: Some(super::device_info::MAX_NUM_SUB_GROUPS.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(2, 1, 0)),
                extension: Some("cl_khr_subgroups"),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(2, 1, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::MAX_NUM_SUB_GROUPS.info),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 1, 0)),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "il_programs",
        needs: None,
        denied_by: Some(super::device_info::IL_VERSION.info),
        any: &[
            Rule {
                before: Some(Version::new(2, 1, 0)),
                extension: Some("cl_khr_il_program"),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(2, 1, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::IL_VERSION.info),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 1, 0)),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "device_enqueue",
        needs: None,
        denied_by: Some(super::device_info::MAX_ON_DEVICE_QUEUES.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::DEVICE_ENQUEUE_CAPABILITIES.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "generic_address_space",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::GENERIC_ADDRESS_SPACE_SUPPORT.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "program_scope_globals",
        needs: None,
        denied_by: Some(super::device_info::MAX_GLOBAL_VARIABLE_SIZE.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::MAX_GLOBAL_VARIABLE_SIZE.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "non_uniform_work_groups",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::NON_UNIFORM_WORK_GROUP_SUPPORT.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "work_group_collectives",
        needs: None,
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(
                    super::device_info::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT.info,
                ),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "read_write_images",
        needs: Some(Feature::IMAGES),
        denied_by: Some(super::device_info::MAX_READ_WRITE_IMAGE_ARGS.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::MAX_READ_WRITE_IMAGE_ARGS.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "depth_images",
        needs: Some(Feature::IMAGES),
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                extension: Some("cl_khr_depth_images"),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "image2d_from_buffer",
        needs: Some(Feature::IMAGES),
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                extension: Some("cl_khr_image2d_from_buffer"),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::device_info::IMAGE_PITCH_ALIGNMENT.info),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "image3d_writes",
        needs: Some(Feature::IMAGES),
        denied_by: None,
        any: &[
            Rule {
                from: Some(Version::new(2, 0, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                extension: Some("cl_khr_3d_image_writes"),
                ..Rule::ALWAYS
            },
        ],
    },
    FeatureRules {
        name: "device_host_timer",
        needs: None,
        denied_by: Some(super::platform_info::HOST_TIMER_RESOLUTION.info),
        any: &[
            Rule {
                from: Some(Version::new(2, 1, 0)),
                before: Some(Version::new(3, 0, 0)),
                ..Rule::ALWAYS
            },
            Rule {
                from: Some(Version::new(3, 0, 0)),
                query: Some(super::platform_info::HOST_TIMER_RESOLUTION.info),
                ..Rule::ALWAYS
            },
        ],
    },
];
