//! What is known of vendors, drivers and products. Selection names none of them anywhere else.

use crate::sys::cl_uint;

/// Who made a GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Vendor {
    Nvidia,
    Amd,
    Intel,
    Apple,
    Qualcomm,
    Arm,
    Imagination,
    Broadcom,
    Other,
}

pub(super) struct VendorFacts {
    pub(super) vendor: Vendor,
    /// Apple's driver and Arm's give other numbers, so the words have to tell there.
    pub(super) pci_id: cl_uint,
    /// Words of a device's name or vendor.
    pub(super) words: &'static [&'static str],
    /// Arithmetic lanes in a compute unit, where `lanes_per_unit` knows no better.
    lanes: u64,
    /// Whether a GPU is discrete when nothing else says; `None` if the vendor makes no discrete ones.
    pub(super) is_usually_discrete: Option<bool>,
}

const fn row(
    vendor: Vendor,
    pci_id: cl_uint,
    words: &'static [&'static str],
    lanes: u64,
    is_usually_discrete: Option<bool>,
) -> VendorFacts {
    VendorFacts { vendor, pci_id, words, lanes, is_usually_discrete }
}

pub(super) const VENDORS: &[VendorFacts] = &[
    row(Vendor::Nvidia, 0x10DE, &["nvidia", "geforce", "quadro", "tesla"], 128, Some(true)),
    row(Vendor::Amd, 0x1002, &["amd", "ati", "radeon", "advanced"], 64, Some(true)),
    row(Vendor::Intel, 0x8086, &["intel", "iris"], 8, Some(false)),
    row(Vendor::Apple, 0x106B, &["apple"], 128, None),
    row(Vendor::Qualcomm, 0x5143, &["qualcomm", "adreno"], 128, None),
    row(Vendor::Arm, 0x13B5, &["arm", "mali", "immortalis"], 32, None),
    row(Vendor::Imagination, 0x1010, &["imagination", "powervr"], 128, None),
    row(Vendor::Broadcom, 0x14E4, &["broadcom", "videocore"], 48, None),
];
pub(super) const OTHER_VENDOR: &VendorFacts = &row(Vendor::Other, 0, &[], 32, Some(false));

/// What kind of driver offers a device, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DriverKind {
    Vendors,
    Pocl,
    Rusticl,
    /// On top of Direct3D or Vulkan.
    Layer,
    /// No longer developed.
    Legacy,
}

pub(super) fn driver_of(platform_name: &str) -> DriverKind {
    const DRIVERS: &[(&str, DriverKind)] = &[
        ("portable computing language", DriverKind::Pocl),
        ("rusticl", DriverKind::Rusticl),
        ("openclon12", DriverKind::Layer),
        ("clvk", DriverKind::Layer),
        ("angle", DriverKind::Layer),
        ("clover", DriverKind::Legacy),
        ("intel gen ocl driver", DriverKind::Legacy),
    ];
    let name = platform_name.to_ascii_lowercase();
    let known = DRIVERS.iter().find(|(start, _)| name.starts_with(start));
    known.map_or(DriverKind::Vendors, |(_, kind)| *kind)
}

/// A word of the name of a device that Rusticl reaches through Vulkan.
pub(super) const LAYERED_DEVICE: &str = "zink";

/// Words of the names of GPUs that the host's processor plays.
pub(super) const SOFTWARE_GPUS: &[&str] =
    &["llvmpipe", "softpipe", "lavapipe", "swiftshader", "basic render"];
pub(super) const EMULATORS: &[&str] = &["emulation", "emulator"];
pub(super) const SIMULATORS: &[&str] = &["simulator", "simulation", "oclgrind"];
/// Words of processors' names, for a device that does not tell its type.
pub(super) const CPU_WORDS: &[&str] =
    &["cpu", "processor", "core", "xeon", "ryzen", "epyc", "pthread", "basic"];

/// The GPUs inside AMD's processors, by code name. Drivers often claim that these have memory of
/// their own, and their trade names are also given to cards that a driver does not know.
#[rustfmt::skip]
pub(super) const AMD_INTEGRATED: &[&str] = &[
    "gfx700", "gfx703", "gfx705", "gfx801", "gfx810", "gfx902", "gfx909", "gfx90c", "gfx1033",
    "gfx1035", "gfx1036", "gfx1037", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153",
    "palm", "sumo", "sumo2", "aruba", "loveland", "beavercreek", "winterpark", "devastator",
    "scrapper", "kabini", "kalindi", "mullins", "kaveri", "spectre", "spooky", "carrizo", "bristol",
    "stoney", "raven", "raven2", "picasso", "renoir", "lucienne", "cezanne", "barcelo", "vangogh",
    "rembrandt", "yellow carp", "raphael", "mendocino", "phoenix", "phoenix2", "strix",
];

/// Whether the words of a name are Mesa's for an RDNA chip. Clover lists those, and lacks the
/// library that it needs to compile for them.
pub(super) fn is_rdna(words: &str) -> bool {
    #[rustfmt::skip]
    const CODE_NAMES: &[&str] = &[
        "cichlid", "flounder", "cavefish", "goby", "skillfish", "vangogh", "carp", "rembrandt",
        "raphael", "mendocino", "phoenix", "phoenix2",
    ];
    let is_numbered = |word: &str| word.starts_with("navi") || word.starts_with("gfx1");
    words.split(' ').any(|word| is_numbered(word) || CODE_NAMES.contains(&word))
}

/// Drivers that do not know the clock say 0, 1, 5, 12, 300 or 400 MHz.
pub(super) const REAL_CLOCKS: std::ops::Range<cl_uint> = 401..9999;
/// Rusticl says 9,999 where it does not know.
pub(super) const REAL_UNIT_COUNTS: std::ops::Range<cl_uint> = 1..9999;
/// In MHz, for a device whose clock is unknown.
pub(super) const TYPICAL_CLOCK: u64 = 1500;
pub(super) const TYPICAL_CPU_CLOCK: u64 = 3000;
/// For a card whose units are unknown, by its memory, and for any other such device.
pub(super) const TYPICAL_LANES_PER_GIB: u64 = 256;
pub(super) const TYPICAL_LANES: u64 = 256;
/// Drivers report different vector widths for one processor, so all count alike.
pub(super) const CPU_LANES: u64 = 8;

/// Whether a word is like `a60`, `a380` or `a770m`.
fn is_model_number(word: &str, letter: char) -> bool {
    let digits = word.strip_prefix(letter).unwrap_or_default();
    (2..=4).contains(&digits.len()) && digits.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether an Intel GPU is a card, if the words of its name tell.
pub(super) fn is_intel_card(words: &str) -> Option<bool> {
    let has = |wanted: &str| words.split(' ').any(|word| word == wanted);
    // The B300 series is inside processors.
    let is_card_number = |word: &str| -> bool {
        is_model_number(word, 'a') || (is_model_number(word, 'b') && !word.starts_with("b3"))
    };
    let is_arc_card = has("arc") && words.split(' ').any(is_card_number);
    if is_arc_card || ["max", "flex", "dg1", "dg2", "bmg"].into_iter().any(has) {
        return Some(true);
    }
    ["hd", "uhd", "iris"].into_iter().any(has).then_some(false)
}

/// What decides how wide a GPU's compute unit is, beyond its vendor.
pub(super) struct Generation<'a> {
    pub(super) words: &'a str,
    pub(super) driver: DriverKind,
    pub(super) is_mesa: bool,
    /// NVIDIA's compute capability.
    pub(super) compute_capability: Option<(cl_uint, cl_uint)>,
    /// The first number of AMD's graphics IP.
    pub(super) graphics_ip: Option<cl_uint>,
}

impl VendorFacts {
    pub(super) fn lanes_per_unit(&self, generation: &Generation<'_>) -> u64 {
        let mut words = generation.words.split(' ');
        match (self.vendor, generation.compute_capability) {
            (Vendor::Nvidia, Some((1, _))) => 8,
            (Vendor::Nvidia, Some((2, 0))) => 32,
            (Vendor::Nvidia, Some((2, _))) => 48,
            (Vendor::Nvidia, Some((3, _))) => 192,
            (Vendor::Nvidia, Some((6, 0) | (7, _) | (8, 0))) => 64,
            // From gfx1010 on, AMD's own driver counts pairs of units.
            (Vendor::Amd, _)
                if generation.driver == DriverKind::Vendors
                    && (generation.graphics_ip >= Some(10)
                        || words.any(|word| word.starts_with("gfx") && word.len() > 6)) =>
            {
                2 * self.lanes
            }
            // Mesa counts subslices, of up to sixteen execution units.
            (Vendor::Intel, _) if generation.is_mesa => 16 * self.lanes,
            // Battlemage's vector engines are twice as wide.
            (Vendor::Intel, _) if words.any(|word| is_model_number(word, 'b')) => 2 * self.lanes,
            _ => self.lanes,
        }
    }
}
