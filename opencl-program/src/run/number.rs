//! The numbers that an OpenCL C type or a Rust type is made of.

use std::any::TypeId;

use opencl_caps::sys::*;

/// A scalar type, apart from its sign.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scalar {
    pub(super) is_float: bool,
    pub(super) size: usize,
}

/// A scalar, a vector, or the innermost array of a type.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub(super) scalar: Scalar,
    /// How many scalars it has room for.
    pub(super) lanes: usize,
    /// It is `u8` or an array of that, which may stand for anything.
    pub(super) is_bytes: bool,
}

impl Numbers {
    /// `None` for any but a built-in type, an array of one, or a pointer.
    pub(super) fn of_opencl(spelled: &str, pointer_bytes: usize) -> Option<Self> {
        // Drivers put qualifiers first, as in `__global unsigned int[4]`.
        let name = spelled.split('[').next()?.trim_end();
        let name = match name.rsplit_once(' ') {
            _ if name.ends_with('*') => "size_t",
            Some((before, _))
                if ["struct", "union", "enum"].iter().any(|k| before.ends_with(k)) =>
            {
                return None;
            }
            Some((_, last)) => last,
            None => name,
        };
        let name = match name.strip_prefix("atomic_") {
            Some("flag") => "int",
            plain => plain.unwrap_or(name),
        };
        let scalar = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let lanes = match &name[scalar.len()..] {
            "" => 1,
            "2" => 2,
            "3" | "4" => 4,
            "8" => 8,
            "16" => 16,
            _ => return None,
        };
        let (is_float, size) = match scalar {
            "bool" | "_Bool" if lanes == 1 => (false, 1),
            "char" | "uchar" => (false, 1),
            // Rust holds a `half` in a `u16`.
            "short" | "ushort" | "half" => (false, 2),
            "int" | "uint" | "unsigned" => (false, 4),
            "size_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t" => (false, pointer_bytes),
            "long" | "ulong" => (false, 8),
            "float" => (true, 4),
            "double" => (true, 8),
            _ => return None,
        };
        Some(Self { scalar: Scalar { is_float, size }, lanes, is_bytes: false })
    }

    /// `None` for any but a number, a vector type of the bindings, or an array or matrix of numbers.
    /// Any `Pod` type may be an argument, so these cannot be told apart by a bound.
    pub(super) fn of_rust(id: TypeId) -> Option<Self> {
        let kinds = [u8::find, u16::find, u32::find, u64::find, usize::find, f32::find, f64::find];
        let signed = [i8::find, i16::find, i32::find, i64::find, isize::find];
        kinds.iter().chain(&signed).find_map(|find: &fn(TypeId) -> Option<Self>| find(id))
    }
}

/// A Rust number that OpenCL C has too.
trait Number: Sized + 'static {
    const IS_FLOAT: bool;

    /// In fours, of 2, 4, 8 and 16 lanes.
    fn vectors() -> Vec<TypeId>;

    fn find(id: TypeId) -> Option<Numbers> {
        let rows = [
            (2, length::<[Self; 2]>(id)),
            (3, length::<[Self; 3]>(id)),
            (4, length::<[Self; 4]>(id)),
        ];
        let plain =
            length::<Self>(id).or(rows.iter().find_map(|(lanes, rows)| rows.and(Some(*lanes))));
        let lanes = plain
            .or_else(|| Some(2 << (Self::vectors().iter().position(|one| *one == id)? % 4)))?;
        let scalar = Scalar { is_float: Self::IS_FLOAT, size: size_of::<Self>() };
        let is_bytes = plain.is_some() && TypeId::of::<Self>() == TypeId::of::<u8>();
        Some(Numbers { scalar, lanes, is_bytes })
    }
}

/// How many of `T` the type is, if it is `T` or a short array of it.
fn length<T: 'static>(id: TypeId) -> Option<usize> {
    macro_rules! arrays {
        ($($length:literal)+) => { [(TypeId::of::<T>(), 1), $((TypeId::of::<[T; $length]>(), $length)),+] };
    }
    let known = arrays!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 32 64);
    known.into_iter().find(|(one, _)| *one == id).map(|(_, length)| length)
}

macro_rules! numbers {
    ($($number:ty, $is_float:literal: $($vector:ident)*;)+) => {$(
        impl Number for $number {
            const IS_FLOAT: bool = $is_float;

            fn vectors() -> Vec<TypeId> {
                vec![$(TypeId::of::<$vector>()),*]
            }
        }
    )+};
}

numbers! {
    i8, false: cl_char2 cl_char4 cl_char8 cl_char16;
    u8, false: cl_uchar2 cl_uchar4 cl_uchar8 cl_uchar16;
    i16, false: cl_short2 cl_short4 cl_short8 cl_short16;
    u16, false: cl_ushort2 cl_ushort4 cl_ushort8 cl_ushort16 cl_half2 cl_half4 cl_half8 cl_half16;
    i32, false: cl_int2 cl_int4 cl_int8 cl_int16;
    u32, false: cl_uint2 cl_uint4 cl_uint8 cl_uint16;
    i64, false: cl_long2 cl_long4 cl_long8 cl_long16;
    u64, false: cl_ulong2 cl_ulong4 cl_ulong8 cl_ulong16;
    isize, false: ;
    usize, false: ;
    f32, true: cl_float2 cl_float4 cl_float8 cl_float16;
    f64, true: cl_double2 cl_double4 cl_double8 cl_double16;
}
