//! The logic behind the generated flag and enum types.

use std::fmt;

/// A C number type.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// `None` for the width of a pointer.
    pub(super) bytes: Option<usize>,
    pub(crate) signed: bool,
}

/// The constants of a flag or enum type, which name a [`Value::Named`](crate::Value::Named).
#[derive(Debug)]
pub struct Names {
    /// Its C type.
    #[doc(hidden)]
    pub number: Number,
    /// Whether values are sets of bits.
    pub is_flags: bool,
    /// What a short name leaves out.
    #[doc(hidden)]
    pub prefix: &'static str,
    /// C name and value.
    #[doc(hidden)]
    pub members: &'static [(&'static str, i128)],
}

/// A generated flag or enum type.
pub trait Named {
    /// Its constants.
    const NAMES: &'static Names;
}

impl Names {
    /// The C names of a value, or of its bits. What has no name is a number.
    pub fn of(&self, value: i128) -> Vec<String> {
        let (mut names, mut unnamed) = (Vec::new(), value);
        for &(name, member) in self.members {
            let is_bit = self.is_flags && member.count_ones() == 1 && unnamed & member != 0;
            let is_whole = (!self.is_flags || value == 0) && member == value && names.is_empty();
            if is_bit || is_whole {
                names.push(name.to_owned());
                unnamed &= !member;
            }
        }
        if unnamed != 0 || names.is_empty() {
            let is_hex = unnamed > 255 || (self.is_flags && unnamed > 0);
            names.push(if is_hex { format!("0x{unnamed:X}") } else { format!("{unnamed}") });
        }
        names
    }

    /// `CL_DEVICE_TYPE_GPU` becomes `gpu`.
    #[doc(hidden)]
    pub fn short(&self, name: &str) -> String {
        name.strip_prefix(self.prefix).or(name.strip_prefix("CL_")).unwrap_or(name).to_lowercase()
    }

    /// Prints the names of a value.
    #[doc(hidden)]
    pub fn write(&self, value: i128, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.of(value).join(" | "))
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __enum_methods {
    ($name:ident, $raw:ty) => {
        impl $name {
            /// From the C value, known or not.
            #[inline]
            pub const fn from_raw(raw: $raw) -> Self {
                Self(raw)
            }

            /// The C value.
            #[inline]
            pub const fn to_raw(self) -> $raw {
                self.0
            }
        }

        #[doc(hidden)]
        impl $crate::__private::Fixed for $name {
            const ELEMENT: $crate::__private::Element =
                $crate::__private::Element::Named(<Self as $crate::__private::Named>::NAMES);

            #[inline]
            fn read(bytes: &[u8], layout: $crate::__private::Layout) -> Result<Self, String> {
                <$raw as $crate::__private::Fixed>::read(bytes, layout).map(Self)
            }
        }

        impl ::core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                <Self as $crate::__private::Named>::NAMES.write(self.0 as i128, f)
            }
        }

        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __flags_methods {
    ($name:ident, $raw:ty) => {
        $crate::__enum_methods!($name, $raw);

        impl $name {
            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether no bit is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        impl ::core::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}
