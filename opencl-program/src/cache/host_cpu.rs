//! Names the host's processor, whose instructions a CPU device's binary may use.

use std::sync::LazyLock;

#[cfg(test)]
thread_local! {
    /// Stands in for moving to another machine.
    pub(super) static PRETENDED: std::cell::Cell<Option<&'static str>> = const { std::cell::Cell::new(None) };
}

pub(super) fn identity() -> &'static str {
    #[cfg(test)]
    if let Some(pretended) = PRETENDED.get() {
        return pretended;
    }
    static IDENTITY: LazyLock<String> =
        LazyLock::new(|| format!("{} {}", std::env::consts::ARCH, describe()));
    &IDENTITY
}

/// Vendor, model and feature bits, without the fields that differ from core to core.
#[cfg(target_arch = "x86_64")]
fn describe() -> String {
    #[allow(unused_unsafe, reason = "the function is unsafe in Rust 1.88, and safe in later ones")]
    // SAFETY: every x86-64 processor has `cpuid`, and it answers any leaf.
    let cpuid = |leaf: u32, part: u32| unsafe { std::arch::x86_64::__cpuid_count(leaf, part) };
    let (vendor, model, extended) = (cpuid(0, 0), cpuid(1, 0), cpuid(0x8000_0001, 0));
    let mut words = vec![vendor.ebx, vendor.edx, vendor.ecx, model.eax, model.ecx, model.edx];
    words.extend([extended.ecx, extended.edx]);
    if vendor.eax >= 7 {
        let (first, second) = (cpuid(7, 0), cpuid(7, 1));
        words.extend([first.ebx, first.ecx, first.edx, second.eax]);
    }
    // The system may leave wide registers switched off.
    let usable = [is_x86_feature_detected!("avx"), is_x86_feature_detected!("avx512f")];
    format!("{words:x?} {usable:?}")
}

/// Empty off Linux, where the device's name has to tell.
#[cfg(not(target_arch = "x86_64"))]
fn describe() -> String {
    const FIELDS: &[&str] = &[
        "vendor_id",
        "model",
        "model name",
        "flags",
        "Features",
        "features",
        "facilities",
        "cpu",
        "CPU implementer",
        "CPU architecture",
        "CPU variant",
        "CPU part",
        "isa",
        "uarch",
    ];
    let all = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let stable = all.lines().filter(|line| {
        line.split_once(':').is_some_and(|(field, _)| FIELDS.contains(&field.trim()))
    });
    Vec::from_iter(std::collections::BTreeSet::from_iter(stable)).join("\n")
}
