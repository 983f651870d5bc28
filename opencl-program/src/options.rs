use std::fmt;
use std::path::PathBuf;

use opencl_caps::{Device, Version};

use crate::define::Define;
use crate::{DefineValue, Error, raw_options};

/// Asked for in every build, so that errors can name parameters.
pub(crate) const ARGUMENT_INFO: &str = "-cl-kernel-arg-info";

/// A switch of the compiler. It prints as it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildOption {
    /// `-cl-std=CL…`: the version of OpenCL C.
    LanguageVersion(Version),
    /// `-cl-single-precision-constant`
    SinglePrecisionConstant,
    /// `-cl-denorms-are-zero`
    DenormsAreZero,
    /// `-cl-fp32-correctly-rounded-divide-sqrt`
    CorrectlyRoundedDivideSqrt,
    /// `-cl-opt-disable`
    OptDisable,
    /// `-cl-mad-enable`
    MadEnable,
    /// `-cl-no-signed-zeros`
    NoSignedZeros,
    /// `-cl-unsafe-math-optimizations`
    UnsafeMathOptimizations,
    /// `-cl-finite-math-only`
    FiniteMathOnly,
    /// `-cl-fast-relaxed-math`
    FastRelaxedMath,
    /// `-cl-uniform-work-group-size`
    UniformWorkGroupSize,
    /// `-w`
    NoWarnings,
    /// `-Werror`
    WarningsAsErrors,
    /// Sent with single spaces between its words. With an option that may read files, such as
    /// `-I`, a program is cached only if it declares its [`inputs`](crate::ProgramBuilder::inputs).
    /// Stray words and quotes inside a word are refused, because they crash drivers.
    Raw(String),
}

impl fmt::Display for BuildOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LanguageVersion(version) => {
                return write!(f, "-cl-std=CL{}.{}", version.major(), version.minor());
            }
            Self::SinglePrecisionConstant => "-cl-single-precision-constant",
            Self::DenormsAreZero => "-cl-denorms-are-zero",
            Self::CorrectlyRoundedDivideSqrt => "-cl-fp32-correctly-rounded-divide-sqrt",
            Self::OptDisable => "-cl-opt-disable",
            Self::MadEnable => "-cl-mad-enable",
            Self::NoSignedZeros => "-cl-no-signed-zeros",
            Self::UnsafeMathOptimizations => "-cl-unsafe-math-optimizations",
            Self::FiniteMathOnly => "-cl-finite-math-only",
            Self::FastRelaxedMath => "-cl-fast-relaxed-math",
            Self::UniformWorkGroupSize => "-cl-uniform-work-group-size",
            Self::NoWarnings => "-w",
            Self::WarningsAsErrors => "-Werror",
            Self::Raw(text) => {
                return f.write_str(&Vec::from_iter(raw_options::words(text.trim())).join(" "));
            }
        })
    }
}

/// Defines, include folders and switches. It prints as the string that the driver is sent.
///
/// Drivers disagree on spaces and quotes, so two things are not in that string: include folders,
/// which this crate searches itself, and defines of more than one word, which become `#define`
/// lines. Devices older than OpenCL 1.2 are not sent the closing `-cl-kernel-arg-info`.
///
/// ```
/// use opencl_program::{BuildOption, BuildOptions};
///
/// let options = BuildOptions::new().define("GAIN", 2.0_f32).option(BuildOption::MadEnable);
/// assert_eq!(options.to_string(), "-DGAIN=2.0f -cl-mad-enable -cl-kernel-arg-info");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct BuildOptions {
    defines: Vec<Define>,
    pub(crate) include_dirs: Vec<PathBuf>,
    switches: Vec<BuildOption>,
}

impl BuildOptions {
    /// No options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Defines a macro, in place of any earlier one of this name. The name may have parameters.
    ///
    /// A value that could reach past its own line, through a line break, a comment, an open quote
    /// or a final backslash, fails the build with [`Error::Invalid`].
    pub fn define(mut self, name: impl Into<String>, value: impl Into<DefineValue>) -> Self {
        let define = Define { name: name.into(), value: value.into() };
        self.defines.retain(|earlier| earlier.name != define.name);
        self.defines.push(define);
        self
    }

    /// Adds a folder to search for includes, after those added before.
    pub fn include_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(folder.into());
        self
    }

    /// Adds a switch. A language version takes the place of any earlier one.
    pub fn option(mut self, option: BuildOption) -> Self {
        let is_version = |one: &BuildOption| matches!(one, BuildOption::LanguageVersion(_));
        self.switches.retain(|earlier| !(is_version(earlier) && is_version(&option)));
        self.switches.push(option);
        self
    }

    pub(crate) fn extended(mut self, more: Self) -> Self {
        self.include_dirs.extend(more.include_dirs);
        self = more.switches.into_iter().fold(self, Self::option);
        more.defines.into_iter().fold(self, |all, define| all.define(define.name, define.value))
    }

    /// The string for these devices, once everything in it has been checked.
    pub(crate) fn checked_text(&self, devices: &[Device]) -> Result<String, Error> {
        self.defines.iter().try_for_each(Define::check)?;
        self.raw_texts().try_for_each(raw_options::check)?;
        Ok(self.text(devices.iter().all(|device| device.capabilities().opencl_1_2())))
    }

    /// The defines that the option string leaves out.
    pub(crate) fn define_lines(&self) -> String {
        let left_out = self.defines.iter().filter(|define| define.as_option().is_none());
        left_out.map(Define::as_line).collect()
    }

    fn raw_texts(&self) -> impl Iterator<Item = &str> {
        self.switches.iter().filter_map(|switch| match switch {
            BuildOption::Raw(text) => Some(text.trim()),
            _ => None,
        })
    }

    fn text(&self, has_argument_info: bool) -> String {
        let words = (self.defines.iter().filter_map(Define::as_option))
            .chain(self.switches.iter().map(BuildOption::to_string))
            .chain(has_argument_info.then(|| ARGUMENT_INFO.to_owned()));
        words.filter(|word| !word.is_empty()).collect::<Vec<String>>().join(" ")
    }
}

impl fmt::Display for BuildOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(true))
    }
}
