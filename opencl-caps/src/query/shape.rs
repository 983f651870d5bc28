//! The forms that replies take, and reading the numbers in them.

use super::named::{Names, Number};

/// How the machine that gave a reply lays out its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) pointer_bytes: usize,
    pub(crate) big_endian: bool,
    /// Handles in the reply are this process's.
    pub(crate) is_live: bool,
}

impl Layout {
    pub(crate) const LIVE: Self = Self {
        pointer_bytes: size_of::<usize>(),
        big_endian: cfg!(target_endian = "big"),
        is_live: true,
    };

    /// That of a snapshot which is made from a report.
    pub const OF_REPORT: Self = Self { pointer_bytes: 8, big_endian: false, is_live: false };

    /// At most eight bytes, as one number.
    #[inline]
    pub(crate) fn unsigned(self, bytes: &[u8]) -> u64 {
        let mut wide = [0; 8];
        let length = bytes.len().min(8);
        if self.big_endian {
            wide[8 - length..].copy_from_slice(&bytes[..length]);
            u64::from_be_bytes(wide)
        } else {
            wide[..length].copy_from_slice(&bytes[..length]);
            u64::from_le_bytes(wide)
        }
    }

    #[inline]
    pub(crate) fn integer(self, bytes: &[u8], signed: bool) -> i128 {
        let spare = 64 - 8 * bytes.len().clamp(1, 8);
        let bits = self.unsigned(bytes);
        if signed { ((bits << spare).cast_signed() >> spare).into() } else { bits.into() }
    }
}

/// One value of fixed size.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named after the type that it decodes to")]
pub enum Element {
    Integer(Number),
    Float(usize),
    Named(&'static Names),
    Bool,
    Handle,
    Version,
    NameVersion,
    Uuid,
    PciAddress,
    PciTopology,
    DotProductAcceleration,
    QueueFamily,
    ImageFormat,
}

impl Element {
    /// In bytes.
    #[inline]
    pub fn size(self, layout: Layout) -> usize {
        match self {
            Self::Integer(number) | Self::Named(&Names { number, .. }) => {
                number.bytes.unwrap_or(layout.pointer_bytes)
            }
            Self::Float(bytes) => bytes,
            Self::Handle => layout.pointer_bytes,
            Self::Bool | Self::Version => 4,
            Self::ImageFormat => 8,
            Self::Uuid | Self::PciAddress => 16,
            Self::PciTopology | Self::DotProductAcceleration => 24,
            Self::NameVersion => 68,
            Self::QueueFamily => 88,
        }
    }

    /// Checks that `bytes` is one element. PoCL answers some 8-byte queries with 4 bytes.
    #[inline]
    pub(crate) fn single(self, bytes: &[u8], layout: Layout) -> Result<&[u8], String> {
        let size = self.size(layout);
        let is_widened =
            matches!(self, Self::Integer(_) | Self::Named(_)) && (bytes.len(), size) == (4, 8);
        if bytes.len() == size || is_widened {
            Ok(bytes)
        } else {
            Err(wrong_size(bytes.len(), size))
        }
    }

    /// Checks that `bytes` is whole elements, `count` of them if given.
    pub(crate) fn split(
        self,
        bytes: &[u8],
        layout: Layout,
        count: Option<usize>,
    ) -> Result<std::slice::ChunksExact<'_, u8>, String> {
        let mut size = self.size(layout);
        // 32-bit Linux aligns its 64-bit fields to 4 bytes, so the struct has no padding there.
        if matches!(self, Self::QueueFamily)
            && layout.pointer_bytes == 4
            && !bytes.len().is_multiple_of(size)
        {
            size -= 4;
        }
        match count {
            Some(count) if bytes.len() != count * size => {
                Err(wrong_size(bytes.len(), count * size))
            }
            _ if !bytes.len().is_multiple_of(size) => {
                Err(format!("{} bytes are not a whole number of {size}-byte elements", bytes.len()))
            }
            _ => Ok(bytes.chunks_exact(size)),
        }
    }
}

#[cold]
pub(crate) fn wrong_size(found: usize, expected: usize) -> String {
    format!("{found} bytes where {expected} were expected")
}

/// The form of a whole reply.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named after the function in `decode` that reads it")]
pub enum Shape {
    One(Element),
    Array(Element, usize),
    List(Element),
    ZeroTerminated(Element),
    Text,
    Log,
    Words,
    Names,
    StringPointers,
}

/// A type that one element decodes to.
pub trait Fixed: Sized {
    /// Its form in a reply.
    const ELEMENT: Element;

    /// `bytes` is as `Element::single` or `Element::split` gives it.
    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String>;
}

/// An integer type.
pub trait Numeric {
    /// Its form in a reply.
    const NUMBER: Number;
}

macro_rules! integers {
    ($($rust:ty: $bytes:expr),*) => {$(
        impl Numeric for $rust {
            const NUMBER: Number = Number { bytes: $bytes, signed: <$rust>::MIN != 0 };
        }

        impl Fixed for $rust {
            const ELEMENT: Element = Element::Integer(Self::NUMBER);

            #[inline]
            fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
                let value = layout.integer(bytes, Self::NUMBER.signed);
                Self::try_from(value).map_err(|_| too_wide(value))
            }
        }
    )*};
}

integers!(u8: Some(1), u16: Some(2), u32: Some(4), u64: Some(8), usize: None);
integers!(i8: Some(1), i16: Some(2), i32: Some(4), i64: Some(8), isize: None);

#[cold]
fn too_wide(value: i128) -> String {
    format!("{value} comes from a 64-bit machine and does not fit this one's pointers")
}

impl Fixed for f32 {
    const ELEMENT: Element = Element::Float(4);

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        u32::read(bytes, layout).map(Self::from_bits)
    }
}

impl Fixed for f64 {
    const ELEMENT: Element = Element::Float(8);

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        u64::read(bytes, layout).map(Self::from_bits)
    }
}

impl Fixed for bool {
    const ELEMENT: Element = Element::Bool;

    #[inline]
    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        Ok(layout.unsigned(bytes) != 0)
    }
}

/// A snapshot's handles mean nothing here, so they read as null.
impl<T> Fixed for *mut T {
    const ELEMENT: Element = Element::Handle;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let address = if layout.is_live { usize::read(bytes, layout)? } else { 0 };
        Ok(std::ptr::with_exposed_provenance_mut(address))
    }
}
