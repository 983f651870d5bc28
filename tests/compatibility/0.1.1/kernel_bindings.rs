// @generated from OpenCL C by opencl-caps-generator. Do not edit.

#[allow(unreachable_pub, unused_imports)]
pub use self::generated_kernels::*;
#[rustfmt::skip]
#[allow(dead_code, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#[allow(unreachable_pub, unused_imports, clippy::all, clippy::pedantic, clippy::nursery)]
mod generated_kernels {
    pub use self::functions::*;
    /// `MODE_ADD` in the source.
    pub const MODE_ADD: Mode = Mode(1);
    /// `MODE_SUBTRACT` in the source.
    pub const MODE_SUBTRACT: Mode = Mode(-1);
    /// `UNNAMED` in the source.
    pub const UNNAMED: u32 = 12;
    /// `SIDE` in the source.
    pub const SIDE: i32 = 4;
    /// `AREA` in the source.
    pub const AREA: i32 = 16;
    /// `MASK` in the source.
    pub const MASK: u32 = 4294967295;
    /// `BELOW` in the source.
    pub const BELOW: i64 = -3;
    /// `LETTER` in the source.
    pub const LETTER: i32 = 97;
    /// `image_facts_range` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct image_facts_range {
        /// At offset 0.
        pub low: i16,
        /// At offset 2.
        pub high: i16,
    }
    /// `image_facts_anonymous` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C, align(4))]
    pub struct image_facts_anonymous {
        bytes: [u8; 4],
    }
    /// `row` in the source.
    pub type row = [f32; 3];
    /// `Word` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C, align(4))]
    pub struct Word {
        bytes: [u8; 8],
    }
    /// `Packed` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C, packed)]
    pub struct Packed {
        /// At offset 0.
        pub tag: u8,
        /// At offset 1.
        pub point: [f32; 2],
    }
    /// `Mode` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(transparent)]
    #[derive(Eq, Hash)]
    pub struct Mode(pub i32);
    /// `struct image_facts` in the source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct image_facts {
        /// At offset 0.
        pub flag: i8,
        #[doc(hidden)]
        pub _padding_0: ::opencl_program::__private::Padding<1>,
        /// At offset 2.
        pub range: [image_facts_range; 2],
        #[doc(hidden)]
        pub _padding_1: ::opencl_program::__private::Padding<2>,
        /// At offset 12.
        pub anonymous: image_facts_anonymous,
        /// At offset 16.
        pub rows: [row; 2],
        /// At offset 40.
        pub word: Word,
        /// At offset 48.
        pub packed: Packed,
        #[doc(hidden)]
        pub _padding_2: ::opencl_program::__private::Padding<3>,
        /// At offset 60.
        pub mode: Mode,
    }
    /// `image_facts_t` in the source.
    pub type image_facts_t = image_facts;
    mod functions {
        use ::opencl_program::__private as private;
        use ::opencl_program::{BuildOption, Context, Error, Program, ProgramBuilder};
        /// A builder with the sources, their headers and the defines. Its `build` fails with
        /// `Error::Bindings` if a device reads a type or constant otherwise than this module has it.
        pub fn builder(context: &Context) -> ProgramBuilder {
            let files: &[(&str, &[u8])] = &[
                (
                    "sources/everything.cl",
                    b"#define HEADER \"include/offset_two.h\"\n#include HEADER\n\n#define SIDE 4\n#define AREA (SIDE * SIDE)\n#define MASK 0xFFFFFFFFu\n#define BELOW (-3L)\n#define LETTER 'a'\n#define NO_INTEGER 1.5f\n#define NOT_PLAIN __OPENCL_VERSION__\n#define KERNEL __kernel\n\ntypedef enum { MODE_ADD = 1, MODE_SUBTRACT = -1 } Mode;\nenum { UNNAMED = 12 };\ntypedef float row[3];\ntypedef global float* floats;\n\ntypedef union { uint bits; float number; uchar bytes[6]; } Word;\n\ntypedef struct __attribute__((packed)) { uchar tag; float2 point; } Packed;\n\ntypedef struct image_facts {\n    char flag;\n    struct { short low, high; } range[2];\n    union { int whole; float part; };\n    row rows[2];\n    Word word;\n    Packed packed;\n    Mode mode;\n} image_facts_t;\n\nKERNEL void unpack(global const image_facts_t* facts, uchar tag, floats out) {\n    out[0] = facts->flag;\n    out[1] = facts->range[1].high;\n    out[2] = facts->whole;\n    out[3] = facts->rows[1][2];\n    out[4] = facts->word.number;\n    out[5] = facts->packed.point.y;\n    out[6] = facts->mode * tag * GAIN / 2;\n    out[7] = OFFSET();\n}\n\nkernel void by_value(Packed copy, global float* out) { *out = copy.tag + copy.point.y; }\n\n__attribute__((reqd_work_group_size(SIDE, 1, 1)))\nkernel void total(constant int values[], local int* shared, Mode mode, global void* out) {\n    shared[get_local_id(0)] = values[get_global_id(0)];\n    barrier(CLK_LOCAL_MEM_FENCE);\n    if (get_local_id(0) == 0) {\n        ((global int*)out)[get_group_id(0)] = mode * (shared[0] + shared[1] + shared[2] + shared[3]);\n    }\n}\n\nkernel void shift(read_only image2d_t from, sampler_t how, int2 by, write_only image2d_t to) {\n    int2 at = (int2)(get_global_id(0), get_global_id(1));\n    write_imagef(to, at, read_imagef(from, how, at + by));\n}\n\nkernel void halve(global half* numbers, volatile global int* count) {\n    vstore_half(vload_half(0, numbers) / 2, 0, numbers);\n    atomic_inc(count);\n}\n\nkernel void nothing(void) {}\n",
                ),
                ("sources/include/offset_two.h", b"#define OFFSET() 2\n"),
            ];
            interface::INTERFACE
                .builder(context)
                .embedded(files, "sources/everything.cl")
                .define("GAIN", "1.0f")
                .inputs([""; 0])
        }
        /// The kernel `unpack`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn unpack(program: &Program) -> Result<super::kernel::Unpack, Error> {
            let kernel = interface::INTERFACE.kernel(program, 0)?;
            Result::Ok(super::kernel::Unpack { kernel })
        }
        /// The kernel `by_value`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn by_value(program: &Program) -> Result<super::kernel::ByValue, Error> {
            let kernel = interface::INTERFACE.kernel(program, 1)?;
            Result::Ok(super::kernel::ByValue { kernel })
        }
        /// The kernel `total`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn total(program: &Program) -> Result<super::kernel::Total, Error> {
            let kernel = interface::INTERFACE.kernel(program, 2)?;
            Result::Ok(super::kernel::Total { kernel })
        }
        /// The kernel `shift`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn shift(program: &Program) -> Result<super::kernel::Shift, Error> {
            let kernel = interface::INTERFACE.kernel(program, 3)?;
            Result::Ok(super::kernel::Shift { kernel })
        }
        /// The kernel `halve`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn halve(program: &Program) -> Result<super::kernel::Halve, Error> {
            let kernel = interface::INTERFACE.kernel(program, 4)?;
            Result::Ok(super::kernel::Halve { kernel })
        }
        /// The kernel `nothing`.
        ///
        /// # Errors
        ///
        /// The program is not from this module's `builder`, or lacks the kernel.
        pub fn nothing(program: &Program) -> Result<super::kernel::Nothing, Error> {
            let kernel = interface::INTERFACE.kernel(program, 5)?;
            Result::Ok(super::kernel::Nothing { kernel })
        }
        impl super::image_facts_range {
            /// From its fields, in their order.
            pub const fn new(low: i16, high: i16) -> Self {
                Self { low, high }
            }
        }
        const _: () = assert!(
            ::core::mem::offset_of!(super::image_facts_range, low) == 0
        );
        const _: () = assert!(
            ::core::mem::offset_of!(super::image_facts_range, high) == 2
        );
        const _: () = assert!(
            ::core::mem::size_of:: < super::image_facts_range > () == 4
        );
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::image_facts_range {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::image_facts_range {}
        impl ::core::default::Default for super::image_facts_range {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        impl super::image_facts_anonymous {
            /// Its bytes as the member `whole`.
            pub fn whole(&self) -> i32 {
                private::bytemuck::pod_read_unaligned(&self.bytes[..4])
            }
            /// With this member, and zeros after it.
            pub fn from_whole(value: i32) -> Self {
                let mut bytes = [0; 4];
                bytes[..4].copy_from_slice(private::bytemuck::bytes_of(&value));
                Self { bytes }
            }
            /// Its bytes as the member `part`.
            pub fn part(&self) -> f32 {
                private::bytemuck::pod_read_unaligned(&self.bytes[..4])
            }
            /// With this member, and zeros after it.
            pub fn from_part(value: f32) -> Self {
                let mut bytes = [0; 4];
                bytes[..4].copy_from_slice(private::bytemuck::bytes_of(&value));
                Self { bytes }
            }
        }
        const _: () = assert!(
            ::core::mem::size_of:: < super::image_facts_anonymous > () == 4
        );
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::image_facts_anonymous {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::image_facts_anonymous {}
        impl ::core::default::Default for super::image_facts_anonymous {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        impl super::Word {
            /// Its bytes as the member `bits`.
            pub fn bits(&self) -> u32 {
                private::bytemuck::pod_read_unaligned(&self.bytes[..4])
            }
            /// With this member, and zeros after it.
            pub fn from_bits(value: u32) -> Self {
                let mut bytes = [0; 8];
                bytes[..4].copy_from_slice(private::bytemuck::bytes_of(&value));
                Self { bytes }
            }
            /// Its bytes as the member `number`.
            pub fn number(&self) -> f32 {
                private::bytemuck::pod_read_unaligned(&self.bytes[..4])
            }
            /// With this member, and zeros after it.
            pub fn from_number(value: f32) -> Self {
                let mut bytes = [0; 8];
                bytes[..4].copy_from_slice(private::bytemuck::bytes_of(&value));
                Self { bytes }
            }
            /// Its bytes as the member `bytes`.
            pub fn bytes(&self) -> [u8; 6] {
                private::bytemuck::pod_read_unaligned(&self.bytes[..6])
            }
            /// With this member, and zeros after it.
            pub fn from_bytes(value: [u8; 6]) -> Self {
                let mut bytes = [0; 8];
                bytes[..6].copy_from_slice(private::bytemuck::bytes_of(&value));
                Self { bytes }
            }
        }
        const _: () = assert!(::core::mem::size_of:: < super::Word > () == 8);
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::Word {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::Word {}
        impl ::core::default::Default for super::Word {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        impl super::Packed {
            /// From its fields, in their order.
            pub const fn new(tag: u8, point: [f32; 2]) -> Self {
                Self { tag, point }
            }
        }
        const _: () = assert!(::core::mem::offset_of!(super::Packed, tag) == 0);
        const _: () = assert!(::core::mem::offset_of!(super::Packed, point) == 1);
        const _: () = assert!(::core::mem::size_of:: < super::Packed > () == 9);
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::Packed {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::Packed {}
        impl ::core::default::Default for super::Packed {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        const _: () = assert!(::core::mem::size_of:: < super::Mode > () == 4);
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::Mode {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::Mode {}
        impl ::core::default::Default for super::Mode {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        impl super::image_facts {
            /// From its fields, in their order.
            pub const fn new(
                flag: i8,
                range: [super::image_facts_range; 2],
                anonymous: super::image_facts_anonymous,
                rows: [super::row; 2],
                word: super::Word,
                packed: super::Packed,
                mode: super::Mode,
            ) -> Self {
                Self {
                    flag,
                    range,
                    anonymous,
                    rows,
                    word,
                    packed,
                    mode,
                    _padding_0: private::Padding::ZERO,
                    _padding_1: private::Padding::ZERO,
                    _padding_2: private::Padding::ZERO,
                }
            }
        }
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, flag) == 0);
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, range) == 2);
        const _: () = assert!(
            ::core::mem::offset_of!(super::image_facts, anonymous) == 12
        );
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, rows) == 16);
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, word) == 40);
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, packed) == 48);
        const _: () = assert!(::core::mem::offset_of!(super::image_facts, mode) == 60);
        const _: () = assert!(::core::mem::size_of:: < super::image_facts > () == 64);
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Zeroable for super::image_facts {}
        // SAFETY: its fields are `Pod`, and explicit padding leaves no gap.
        unsafe impl private::bytemuck::Pod for super::image_facts {}
        impl ::core::default::Default for super::image_facts {
            fn default() -> Self {
                private::bytemuck::Zeroable::zeroed()
            }
        }
        mod interface {
            use ::opencl_program::__private::{Interface, KernelInterface};
            pub(super) static INTERFACE: Interface = Interface::new(
                &[
                    (
                        "constant `MODE_ADD`, which `Kernels::skip` can leave out, is not 1",
                        "OPENCL_BINDINGS_ASSERT((unsigned long)(MODE_ADD) == 1UL && ((MODE_ADD) > 0) == 1)",
                    ),
                    (
                        "constant `MODE_SUBTRACT`, which `Kernels::skip` can leave out, is not -1",
                        "OPENCL_BINDINGS_ASSERT((unsigned long)(MODE_SUBTRACT) == 18446744073709551615UL && ((MODE_SUBTRACT) > 0) == 0)",
                    ),
                    (
                        "constant `UNNAMED`, which `Kernels::skip` can leave out, is not 12",
                        "OPENCL_BINDINGS_ASSERT((unsigned long)(UNNAMED) == 12UL && ((UNNAMED) > 0) == 1)",
                    ),
                    (
                        "constant `SIDE`, which `Kernels::skip` can leave out, is not 4",
                        "#ifdef SIDE\nOPENCL_BINDINGS_ASSERT((unsigned long)(SIDE) == 4UL && ((SIDE) > 0) == 1)\n#endif",
                    ),
                    (
                        "constant `AREA`, which `Kernels::skip` can leave out, is not 16",
                        "#ifdef AREA\nOPENCL_BINDINGS_ASSERT((unsigned long)(AREA) == 16UL && ((AREA) > 0) == 1)\n#endif",
                    ),
                    (
                        "constant `MASK`, which `Kernels::skip` can leave out, is not 4294967295",
                        "#ifdef MASK\nOPENCL_BINDINGS_ASSERT((unsigned long)(MASK) == 4294967295UL && ((MASK) > 0) == 1)\n#endif",
                    ),
                    (
                        "constant `BELOW`, which `Kernels::skip` can leave out, is not -3",
                        "#ifdef BELOW\nOPENCL_BINDINGS_ASSERT((unsigned long)(BELOW) == 18446744073709551613UL && ((BELOW) > 0) == 0)\n#endif",
                    ),
                    (
                        "constant `LETTER`, which `Kernels::skip` can leave out, is not 97",
                        "#ifdef LETTER\nOPENCL_BINDINGS_ASSERT((unsigned long)(LETTER) == 97UL && ((LETTER) > 0) == 1)\n#endif",
                    ),
                    (
                        "a macro cannot be undefined",
                        "#undef char\n#undef float\n#undef float2\n#undef half\n#undef int\n#undef int2\n#undef short\n#undef uchar\n#undef uint",
                    ),
                ],
                &[
                    &[],
                    &[],
                    &[],
                    &[
                        (
                            "field `bits` of `Word` is no `uint` at offset 0",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(Word, bits) == 0 && sizeof(((Word*)0)->bits) == 4 && __builtin_types_compatible_p(__typeof__(((Word*)0)->bits), uint))",
                        ),
                        (
                            "field `number` of `Word` is no `float` at offset 0",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(Word, number) == 0 && sizeof(((Word*)0)->number) == 4 && __builtin_types_compatible_p(__typeof__(((Word*)0)->number), float))",
                        ),
                        (
                            "field `bytes` of `Word` is no `uchar[6]` at offset 0",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(Word, bytes) == 0 && sizeof(((Word*)0)->bytes) == 6 && sizeof(((Word*)0)->bytes[0]) == 1 && __builtin_types_compatible_p(__typeof__(((Word*)0)->bytes[0]), uchar))",
                        ),
                        (
                            "`Word` does not take 8 bytes",
                            "OPENCL_BINDINGS_ASSERT(sizeof(Word) == 8)",
                        ),
                    ],
                    &[
                        (
                            "field `tag` of `Packed` is no `uchar` at offset 0",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(Packed, tag) == 0 && sizeof(((Packed*)0)->tag) == 1 && __builtin_types_compatible_p(__typeof__(((Packed*)0)->tag), uchar))",
                        ),
                        (
                            "field `point` of `Packed` is no `float2` at offset 1",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(Packed, point) == 1 && sizeof(((Packed*)0)->point) == 8 && __builtin_types_compatible_p(__typeof__(((Packed*)0)->point), float2))",
                        ),
                        (
                            "`Packed` does not take 9 bytes",
                            "OPENCL_BINDINGS_ASSERT(sizeof(Packed) == 9)",
                        ),
                    ],
                    &[
                        (
                            "`Mode` does not take 4 bytes",
                            "OPENCL_BINDINGS_ASSERT(sizeof(Mode) == 4)",
                        ),
                    ],
                    &[
                        (
                            "field `flag` of `image_facts` is no `char` at offset 0",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, flag) == 0 && sizeof(((struct image_facts*)0)->flag) == 1 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->flag), char))",
                        ),
                        (
                            "field `range` of `image_facts` is no `struct[2]` at offset 2",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, range) == 2 && sizeof(((struct image_facts*)0)->range) == 8 && sizeof(((struct image_facts*)0)->range[0]) == 4)",
                        ),
                        (
                            "field `range[0].low` of `image_facts` is no `short` at offset 2",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, range[0].low) == 2 && sizeof(((struct image_facts*)0)->range[0].low) == 2 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->range[0].low), short))",
                        ),
                        (
                            "field `range[0].high` of `image_facts` is no `short` at offset 4",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, range[0].high) == 4 && sizeof(((struct image_facts*)0)->range[0].high) == 2 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->range[0].high), short))",
                        ),
                        (
                            "field `whole` of `image_facts` is no `int` at offset 12",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, whole) == 12 && sizeof(((struct image_facts*)0)->whole) == 4 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->whole), int))",
                        ),
                        (
                            "field `part` of `image_facts` is no `float` at offset 12",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, part) == 12 && sizeof(((struct image_facts*)0)->part) == 4 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->part), float))",
                        ),
                        (
                            "field `rows` of `image_facts` is no `float[2][3]` at offset 16",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, rows) == 16 && sizeof(((struct image_facts*)0)->rows) == 24 && sizeof(((struct image_facts*)0)->rows[0]) == 12 && sizeof(((struct image_facts*)0)->rows[0][0]) == 4 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->rows[0][0]), float))",
                        ),
                        (
                            "field `word` of `image_facts` is no `Word` at offset 40",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, word) == 40 && sizeof(((struct image_facts*)0)->word) == 8 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->word), Word))",
                        ),
                        (
                            "field `packed` of `image_facts` is no `Packed` at offset 48",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, packed) == 48 && sizeof(((struct image_facts*)0)->packed) == 9 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->packed), Packed))",
                        ),
                        (
                            "field `mode` of `image_facts` is no `Mode` at offset 60",
                            "OPENCL_BINDINGS_ASSERT(__builtin_offsetof(struct image_facts, mode) == 60 && sizeof(((struct image_facts*)0)->mode) == 4 && __builtin_types_compatible_p(__typeof__(((struct image_facts*)0)->mode), Mode))",
                        ),
                        (
                            "`image_facts` does not take 64 bytes",
                            "OPENCL_BINDINGS_ASSERT(sizeof(struct image_facts) == 64)",
                        ),
                    ],
                    &[],
                ],
                &[
                    KernelInterface::new(
                        "unpack",
                        &[
                            ("facts", "global", "image_facts_t"),
                            ("tag", "", "uchar"),
                            ("out", "global", "float"),
                        ],
                        &[],
                        &[0, 1, 3, 4, 5, 6],
                        &[
                            (
                                "the `image_facts_t` of parameter `facts` of kernel `unpack` is no `struct image_facts`",
                                "OPENCL_BINDINGS_ASSERT(__builtin_types_compatible_p(image_facts_t, struct image_facts))",
                            ),
                            (
                                "kernel `unpack` does not take (global const struct image_facts*, uchar, global float*)",
                                "kernel void unpack(global const struct image_facts*, uchar, global float*);",
                            ),
                        ],
                    ),
                    KernelInterface::new(
                        "by_value",
                        &[("copy", "", "Packed"), ("out", "global", "float")],
                        &["copy"],
                        &[4],
                        &[
                            (
                                "kernel `by_value` does not take (Packed, global float*)",
                                "kernel void by_value(Packed, global float*);",
                            ),
                        ],
                    ),
                    KernelInterface::new(
                        "total",
                        &[
                            ("values", "constant", "int"),
                            ("shared", "local", "int"),
                            ("mode", "", "Mode"),
                            ("out", "global", ""),
                        ],
                        &[],
                        &[5],
                        &[
                            (
                                "kernel `total` does not take (constant int*, local int*, Mode, __global void *)",
                                "kernel void total(constant int*, local int*, Mode, __global void *);",
                            ),
                        ],
                    ),
                    KernelInterface::new(
                        "shift",
                        &[
                            ("from", "", ""),
                            ("how", "", ""),
                            ("by", "", "int2"),
                            ("to", "", ""),
                        ],
                        &[],
                        &[],
                        &[
                            (
                                "kernel `shift` does not take (__read_only image2d_t, sampler_t, int2, __write_only image2d_t)",
                                "kernel void shift(__read_only image2d_t, sampler_t, int2, __write_only image2d_t);",
                            ),
                        ],
                    ),
                    KernelInterface::new(
                        "halve",
                        &[("numbers", "global", "half"), ("count", "global", "int")],
                        &[],
                        &[],
                        &[
                            (
                                "kernel `halve` does not take (global half*, global volatile int*)",
                                "kernel void halve(global half*, global volatile int*);",
                            ),
                        ],
                    ),
                    KernelInterface::new(
                        "nothing",
                        &[],
                        &[],
                        &[],
                        &[
                            (
                                "kernel `nothing` does not take (void)",
                                "kernel void nothing(void);",
                            ),
                        ],
                    ),
                ],
            );
        }
    }
    /// A type for each kernel, with its launches.
    pub mod kernel {
        /// The kernel `unpack`.
        #[derive(Debug)]
        pub struct Unpack {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl Unpack {
            /// Waits until it has ended.
            ///
            /// The kernel `unpack`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                facts: &::opencl_program::Buffer<super::image_facts_t>,
                tag: u8,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.launch(&self.kernel, global_size, &[facts, &tag, out]) }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `unpack`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
                facts: &::opencl_program::Buffer<super::image_facts_t>,
                tag: u8,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch_in_groups(
                            &self.kernel,
                            global_size,
                            group_size,
                            &[facts, &tag, out],
                        )
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `unpack`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                facts: &::opencl_program::Buffer<super::image_facts_t>,
                tag: u8,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue(&self.kernel, global_size, &[facts, &tag, out]) }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `unpack`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
                facts: &::opencl_program::Buffer<super::image_facts_t>,
                tag: u8,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue_with(&self.kernel, launch, &[facts, &tag, out]) }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
        /// The kernel `by_value`.
        #[derive(Debug)]
        pub struct ByValue {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl ByValue {
            /// Waits until it has ended.
            ///
            /// The kernel `by_value`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                copy: super::Packed,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.launch(&self.kernel, global_size, &[&copy, out]) }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `by_value`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
                copy: super::Packed,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch_in_groups(
                            &self.kernel,
                            global_size,
                            group_size,
                            &[&copy, out],
                        )
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `by_value`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                copy: super::Packed,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue(&self.kernel, global_size, &[&copy, out]) }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `by_value`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
                copy: super::Packed,
                out: &::opencl_program::Buffer<f32>,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue_with(&self.kernel, launch, &[&copy, out]) }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
        /// The kernel `total`.
        #[derive(Debug)]
        pub struct Total {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl Total {
            /// Waits until it has ended.
            ///
            /// The kernel `total`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                values: &::opencl_program::Buffer<i32>,
                shared: ::opencl_program::Local<i32>,
                mode: super::Mode,
                out: &::opencl_program::Buffer<
                    impl ::opencl_program::__private::bytemuck::Pod,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch(
                            &self.kernel,
                            global_size,
                            &[values, &shared, &mode, out],
                        )
                }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `total`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
                values: &::opencl_program::Buffer<i32>,
                shared: ::opencl_program::Local<i32>,
                mode: super::Mode,
                out: &::opencl_program::Buffer<
                    impl ::opencl_program::__private::bytemuck::Pod,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch_in_groups(
                            &self.kernel,
                            global_size,
                            group_size,
                            &[values, &shared, &mode, out],
                        )
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `total`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                values: &::opencl_program::Buffer<i32>,
                shared: ::opencl_program::Local<i32>,
                mode: super::Mode,
                out: &::opencl_program::Buffer<
                    impl ::opencl_program::__private::bytemuck::Pod,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .enqueue(
                            &self.kernel,
                            global_size,
                            &[values, &shared, &mode, out],
                        )
                }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `total`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
                values: &::opencl_program::Buffer<i32>,
                shared: ::opencl_program::Local<i32>,
                mode: super::Mode,
                out: &::opencl_program::Buffer<
                    impl ::opencl_program::__private::bytemuck::Pod,
                >,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .enqueue_with(
                            &self.kernel,
                            launch,
                            &[values, &shared, &mode, out],
                        )
                }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
        /// The kernel `shift`.
        #[derive(Debug)]
        pub struct Shift {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl Shift {
            /// Waits until it has ended.
            ///
            /// The kernel `shift`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                from: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
                how: &::opencl_program::Sampler,
                by: ::opencl_program::caps::sys::cl_int2,
                to: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.launch(&self.kernel, global_size, &[from, how, &by, to]) }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `shift`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
                from: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
                how: &::opencl_program::Sampler,
                by: ::opencl_program::caps::sys::cl_int2,
                to: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch_in_groups(
                            &self.kernel,
                            global_size,
                            group_size,
                            &[from, how, &by, to],
                        )
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `shift`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                from: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
                how: &::opencl_program::Sampler,
                by: ::opencl_program::caps::sys::cl_int2,
                to: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue.enqueue(&self.kernel, global_size, &[from, how, &by, to])
                }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `shift`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
                from: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
                how: &::opencl_program::Sampler,
                by: ::opencl_program::caps::sys::cl_int2,
                to: &::opencl_program::Image<
                    impl ::opencl_program::__private::bytemuck::Pod,
                    2,
                >,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue.enqueue_with(&self.kernel, launch, &[from, how, &by, to])
                }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
        /// The kernel `halve`.
        #[derive(Debug)]
        pub struct Halve {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl Halve {
            /// Waits until it has ended.
            ///
            /// The kernel `halve`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                numbers: &::opencl_program::Buffer<u16>,
                count: &::opencl_program::Buffer<i32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.launch(&self.kernel, global_size, &[numbers, count]) }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `halve`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
                numbers: &::opencl_program::Buffer<u16>,
                count: &::opencl_program::Buffer<i32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue
                        .launch_in_groups(
                            &self.kernel,
                            global_size,
                            group_size,
                            &[numbers, count],
                        )
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `halve`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                numbers: &::opencl_program::Buffer<u16>,
                count: &::opencl_program::Buffer<i32>,
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue(&self.kernel, global_size, &[numbers, count]) }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `halve`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
                numbers: &::opencl_program::Buffer<u16>,
                count: &::opencl_program::Buffer<i32>,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue_with(&self.kernel, launch, &[numbers, count]) }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
        /// The kernel `nothing`.
        #[derive(Debug)]
        pub struct Nothing {
            pub(super) kernel: ::opencl_program::Kernel,
        }
        impl Nothing {
            /// Waits until it has ended.
            ///
            /// The kernel `nothing`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch`].
            pub unsafe fn launch(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.launch(&self.kernel, global_size, &[]) }
            }
            /// Runs it in work-groups of a size, and waits.
            ///
            /// The kernel `nothing`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::launch_in_groups`].
            pub unsafe fn launch_in_groups(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
                group_size: &[usize],
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe {
                    queue.launch_in_groups(&self.kernel, global_size, group_size, &[])
                }
            }
            /// Returns at once, and makes no event.
            ///
            /// The kernel `nothing`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue`].
            pub unsafe fn enqueue(
                &self,
                queue: &::opencl_program::Queue,
                global_size: &[usize],
            ) -> ::core::result::Result<(), ::opencl_program::Error> {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue(&self.kernel, global_size, &[]) }
            }
            /// Returns an event at once, and takes groups, an offset or events to wait for.
            ///
            /// The kernel `nothing`.
            ///
            /// # Safety
            ///
            /// As for [`opencl_program::Queue::enqueue_with`].
            pub unsafe fn enqueue_with(
                &self,
                queue: &::opencl_program::Queue,
                launch: &::opencl_program::Launch<'_>,
            ) -> ::core::result::Result<
                ::opencl_program::Event,
                ::opencl_program::Error,
            > {
                // SAFETY: the caller's promise is the same.
                unsafe { queue.enqueue_with(&self.kernel, launch, &[]) }
            }
            /// The kernel without its types, for queries and for null or raw arguments.
            pub fn as_kernel(&self) -> &::opencl_program::Kernel {
                &self.kernel
            }
        }
    }
}
