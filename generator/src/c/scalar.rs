use Class::{Float, Signed, Unsigned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerWidth {
    Narrow = 32,
    Wide = 64,
}

/// A built-in C number type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    /// The C spellings, the plainest first.
    pub c: &'static [&'static str],
    /// The Rust spelling; those starting `c_` are in `core::ffi`.
    pub rust: &'static str,
    class: Class,
    /// `None` for the width of a pointer.
    bits: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Signed,
    Unsigned,
    Float,
}

const SCALARS: [(&[&str], &str, Class, Option<u32>); 15] = [
    (&["char"], "c_char", Signed, Some(8)),
    (&["int8_t", "signed char"], "i8", Signed, Some(8)),
    (&["uint8_t", "unsigned char"], "u8", Unsigned, Some(8)),
    (&["int16_t", "short"], "i16", Signed, Some(16)),
    (&["uint16_t", "unsigned short"], "u16", Unsigned, Some(16)),
    (&["int32_t", "int"], "i32", Signed, Some(32)),
    (&["uint32_t", "unsigned int", "unsigned"], "u32", Unsigned, Some(32)),
    (&["int64_t", "long long"], "i64", Signed, Some(64)),
    (&["uint64_t", "unsigned long long"], "u64", Unsigned, Some(64)),
    // The least that `long` holds on any target.
    (&["long"], "c_long", Signed, Some(32)),
    (&["unsigned long"], "c_ulong", Unsigned, Some(32)),
    (&["intptr_t", "ptrdiff_t"], "isize", Signed, None),
    (&["size_t", "uintptr_t"], "usize", Unsigned, None),
    (&["float"], "f32", Float, Some(32)),
    (&["double"], "f64", Float, Some(64)),
];

impl Scalar {
    fn all() -> impl Iterator<Item = Self> {
        SCALARS.into_iter().map(|(c, rust, class, bits)| Self { c, rust, class, bits })
    }

    pub fn from_c_name(name: &str) -> Option<Self> {
        Self::all().find(|scalar| scalar.c.contains(&name))
    }

    pub fn from_rust_name(name: &str) -> Option<Self> {
        Self::all().find(|scalar| scalar.rust == name)
    }

    pub(crate) fn is_float(self) -> bool {
        self.class == Float
    }

    pub(crate) fn is_signed(self) -> bool {
        self.class == Signed
    }

    pub fn bits(self, width: PointerWidth) -> u32 {
        self.bits.unwrap_or(width as u32)
    }

    /// Converts an integer to this type as a C cast does.
    pub(crate) fn wrap(self, value: i128, width: PointerWidth) -> i128 {
        let spare = 128 - self.bits(width);
        if self.is_signed() {
            (value << spare) >> spare
        } else {
            ((value << spare).cast_unsigned() >> spare).cast_signed()
        }
    }
}
