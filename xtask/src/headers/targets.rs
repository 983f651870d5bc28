//! The targets that `verify` compares, and what sets their C apart.

use crate::generator::PointerWidth::{self, Narrow, Wide};
use crate::generator::Scalar;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum System {
    Linux,
    Msvc,
    MinGw,
    MacOs,
    Android,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) triple: &'static str,
    pub(super) system: System,
    pub(super) width: PointerWidth,
}

pub(super) const LINUX_64: Target = Target::new("x86_64-unknown-linux-gnu", System::Linux, Wide);

/// Windows comes twice: Khronos's headers differ by compiler, and only MinGW's Direct3D headers are free.
pub(super) const TARGETS: [Target; 8] = [
    LINUX_64,
    Target::new("i686-unknown-linux-gnu", System::Linux, Narrow),
    Target::new("x86_64-pc-windows-msvc", System::Msvc, Wide),
    Target::new("i686-pc-windows-msvc", System::Msvc, Narrow),
    Target::new("x86_64-pc-windows-gnu", System::MinGw, Wide),
    Target::new("i686-pc-windows-gnu", System::MinGw, Narrow),
    Target::new("aarch64-apple-darwin", System::MacOs, Wide),
    Target::new("aarch64-linux-android", System::Android, Wide),
];

/// The number type that a spec has for one of Rust's.
pub(super) fn scalar(rust: &str) -> Option<Scalar> {
    Scalar::from_rust_name(match rust {
        "bool" => "u8",
        // Their width depends on the target, so a spec keeps them.
        "c_long" | "c_ulong" => rust,
        _ => LINUX_64.primitive(rust),
    })
}

impl Target {
    const fn new(triple: &'static str, system: System, width: PointerWidth) -> Self {
        Self { triple, system, width }
    }

    fn is_windows(self) -> bool {
        matches!(self.system, System::Msvc | System::MinGw)
    }

    pub(super) fn pointer_bytes(self) -> u64 {
        self.width as u64 / 8
    }

    /// The fixed-width type behind one of `core::ffi`; any other name as it is.
    pub(super) fn primitive(self, name: &str) -> &str {
        let has_short_long = self.is_windows() || self.width == Narrow;
        match name {
            "c_schar" => "i8",
            "c_uchar" => "u8",
            "c_short" => "i16",
            "c_ushort" => "u16",
            "c_int" => "i32",
            "c_uint" => "u32",
            "c_long" if has_short_long => "i32",
            "c_ulong" if has_short_long => "u32",
            "c_long" | "c_longlong" => "i64",
            "c_ulong" | "c_ulonglong" => "u64",
            other => other,
        }
    }

    /// Size and alignment.
    pub(super) fn primitive_layout(self, name: &str) -> Option<(u64, u64)> {
        let size = u64::from(scalar(self.primitive(name))?.bits(self.width) / 8);
        // The i386 System V ABI aligns nothing to more than 4 bytes.
        let is_i386 = self.width == Narrow && !self.is_windows();
        Some((size, if is_i386 { size.min(4) } else { size }))
    }

    pub(super) fn convention(self, spelled: &str) -> &str {
        match spelled {
            "system" if self.is_windows() && self.width == Narrow => "stdcall",
            "system" => "C",
            other => other,
        }
    }
}
