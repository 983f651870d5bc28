//! Describes a device's compiler, as far as one program can tell it from another.

use std::collections::BTreeMap;

use super::facts::Facts;

/// Such as `(1, 2)`.
pub(super) type Version = (u32, u32);

/// What a device compiles without `-cl-std`, unless it is older.
pub(super) const DEFAULT_LANGUAGE: Version = (1, 2);
pub(super) const DEVICE_VERSION: &str = "__OPENCL_VERSION__";
const DEVICE_VERSIONS: [u32; 8] = [100, 110, 120, 200, 210, 220, 300, 310];

/// What clang defines for SPIR, and its header then takes for "every extension".
const CLANGS_OWN: [&str; 7] = [
    "__SPIR__",
    "__SPIR64__",
    "__SPIR",
    "__SPIR64",
    "__IMAGE_SUPPORT__",
    "__ENDIAN_LITTLE__",
    "__opencl_c_int64",
];

/// What the preprocessor starts with.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Predefined {
    pub(super) language: Version,
    pub(super) macros: BTreeMap<String, u32>,
    /// Also every extension and feature that clang knows.
    pub(super) has_everything: bool,
}

/// The compiler proper. It has all built-ins, so that a reading shows which ones a program uses.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Target {
    pub(super) is_32_bit: bool,
    /// Clang's names of the abilities that it lacks.
    pub(super) without: Vec<&'static str>,
}

/// A macro that some devices predefine.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Switch {
    pub(super) name: String,
    pub(super) value: u32,
    /// A requirement.
    pub(super) defined_if: String,
    /// Whether every device that meets that defines it.
    pub(super) is_certain: bool,
}

impl Predefined {
    /// A device of the language's own version with nothing optional.
    pub(super) fn weakest(language: Version) -> Self {
        let version = language.0.saturating_mul(100).saturating_add(language.1.saturating_mul(10));
        let macros = [(DEVICE_VERSION.to_owned(), version)].into();
        Self { language, macros, has_everything: false }
    }

    pub(super) fn with<'a>(&self, switches: impl IntoIterator<Item = &'a Switch>) -> Self {
        let mut more = self.clone();
        more.macros.extend(switches.into_iter().map(|one| (one.name.clone(), one.value)));
        more
    }

    pub(super) fn clang_options(&self) -> Vec<String> {
        let mut options = vec![language_option(self.language)];
        if !self.has_everything {
            options.extend(["-Xclang", "-cl-ext=-all"].map(str::to_owned));
            options.extend(CLANGS_OWN.map(|name| format!("-U{name}")));
        }
        options.extend(self.macros.iter().map(|(name, value)| format!("-D{name}={value}")));
        options
    }
}

impl Target {
    pub(super) fn clang_options(&self, facts: &Facts, language: Version) -> Vec<String> {
        let bits = if self.is_32_bit { "" } else { "64" };
        let mut options = vec![language_option(language), format!("--target=spir{bits}")];
        let declaring = facts.declaring_macros.get(&language.0.to_string());
        options.extend(declaring.map(|name| format!("-D{name}")));
        // Some releases take only the second spelling in OpenCL C.
        options.push("-Dasm=__asm__".to_owned());
        for name in &self.without {
            options.extend(["-Xclang".to_owned(), format!("-cl-ext=-{name}")]);
        }
        options
    }
}

/// OpenCL C 3.1 reads as 3.0 does, and only new releases of clang know its name.
fn language_option(language: Version) -> String {
    let (major, minor) = if language == (3, 1) { (3, 0) } else { language };
    format!("-cl-std=CL{major}.{minor}")
}

/// The ways in which devices predefine `name`, under this language. Mostly there are none.
pub(super) fn switches(facts: &Facts, name: &str, language: Version) -> Vec<Switch> {
    let switch = |value: u32, defined_if: String, is_certain: bool| -> Switch {
        Switch { name: name.to_owned(), value, defined_if, is_certain }
    };
    if name == DEVICE_VERSION {
        let test = |value: u32| format!("version == {}.{}", value / 100, value / 10 % 10);
        return DEVICE_VERSIONS.map(|value| switch(value, test(value), true)).into();
    }
    // The host's types, such as `cl_int`, have no vendor in their names.
    let is_extension = ["cl_", "cles_"].iter().any(|start| name.starts_with(start))
        && name.matches('_').count() > 1;
    let is_feature = name.starts_with("__opencl_c_") && language >= (3, 0);
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let rows = facts.macros.iter().filter(|row| row.names.has(name));
    let rows = rows.map(|row| {
        switch(row.value.unwrap_or(1), row.defined_if.clone(), row.is_certain != Some(false))
    });
    let own = (is_extension || is_feature).then(|| switch(1, name.to_owned(), true));
    rows.chain(own).filter(|_| is_plain).collect()
}
