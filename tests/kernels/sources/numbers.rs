// Numbers that C cannot spell as Rust does, for a `Kernels` or a `ProgramBuilder`.
macro_rules! with_numbers {
    ($builder:expr) => {
        $builder
            .define("BIG", f32::INFINITY)
            .define("LOW", f32::NEG_INFINITY)
            .define("NONE", f32::NAN)
            .define("WIDE_BIG", f64::INFINITY)
            .define("WIDE_LOW", f64::NEG_INFINITY)
            .define("WIDE_NONE", -f64::NAN)
            .define("TINY", f32::MIN_POSITIVE)
            .define("LEAST", i32::MIN)
            .define("LONG_LEAST", i64::MIN)
            .define("HASH", 2_654_435_761_u32)
            .define("MOST", u64::MAX)
            .define("SMALL", 4_u64)
    };
}
