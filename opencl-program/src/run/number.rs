//! The numbers that an OpenCL C type or a Rust type is made of.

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

    /// From [`std::any::type_name`], since no trait can tell arrays from other `Pod` types. `None`
    /// for any but a number, a vector type of the bindings, or arrays of those.
    pub(super) fn of_rust(name: &str) -> Option<Self> {
        let mut parts = name.trim_start_matches('[').split([';', ']']).map(str::trim);
        let (leaf, length) = (parts.next()?, parts.next());
        if leaf.starts_with("opencl_caps_sys::") {
            return Self::of_opencl(leaf.rsplit_once("::cl_")?.1, size_of::<usize>());
        }
        let (kind, bits) = leaf.split_at_checked(1).filter(|(kind, _)| "iuf".contains(kind))?;
        let size =
            if bits == "size" { size_of::<usize>() } else { bits.parse::<usize>().ok()? / 8 };
        let lanes = length.map_or(Some(1), |length| length.parse().ok())?;
        Some(Self { scalar: Scalar { is_float: kind == "f", size }, lanes, is_bytes: leaf == "u8" })
    }
}
