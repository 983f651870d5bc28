//! Keeps the names of one Rust namespace valid and apart.

use std::collections::{HashMap, HashSet};

use crate::c::{Scalar, is_identifier};
use crate::error::Result;
use crate::spec::{Source, Text};

const MAX_NAME_BYTES: usize = 200;

/// Names that generated code uses for itself.
const RUST_NAMES: &str = "Ok Err Some None Option Result String Vec CStr core std load limited_to \
    resolve bool str u8 u16 u32 u64 i8 i16 i32 i64 usize isize f32 f64 c_void c_char c_long c_ulong \
    void SIZE_MAX opencl_caps private";
const SYS_NAMES: &str =
    "Library LoadError MissingFunction ExtensionFunctions CoreFunctions error_name";
const CAPS_NAMES: &str = "OpenCl Platform Device Version NameVersion Uuid PciAddress QueueFamily \
    DotProductAcceleration Error ErrorCode Query Feature Requirement Snapshot LoaderInfo \
    PlatformCapabilities DeviceCapabilities ExtensionFlags sys values features platform_capabilities \
    device_capabilities";

pub(super) struct Namespace<'a> {
    reserved: HashSet<&'static str>,
    taken: HashMap<String, (&'a Source, &'a Text)>,
}

impl<'a> Namespace<'a> {
    pub(super) fn of_sys() -> Self {
        Self::reserving(&[RUST_NAMES, SYS_NAMES])
    }

    pub(super) fn of_caps() -> Self {
        Self::reserving(&[RUST_NAMES, CAPS_NAMES])
    }

    pub(super) fn empty() -> Self {
        Self::reserving(&[])
    }

    fn reserving(lists: &[&'static str]) -> Self {
        let reserved = lists.iter().flat_map(|list| list.split_whitespace()).collect();
        Self { reserved, taken: HashMap::new() }
    }

    /// Takes `name`, which is `place` or is made from it.
    pub(super) fn claim(&mut self, name: &str, source: &'a Source, place: &'a Text) -> Result<()> {
        check_identifier(name, source, place)?;
        if is_keyword(name) || self.reserved.contains(name) || Scalar::from_c_name(name).is_some() {
            return Err(source.error(place, format!("the name `{name}` is reserved")));
        }
        match self.taken.insert(name.to_owned(), (source, place)) {
            None => Ok(()),
            Some((first, first_place)) => {
                let (path, line) = (first.path.display(), first.line_of(first_place));
                Err(source.error(place, format!("`{name}` is already defined at {path}:{line}")))
            }
        }
    }
}

pub(super) fn check_identifier(name: &str, source: &Source, place: &Text) -> Result<()> {
    if name.len() > MAX_NAME_BYTES {
        let cause = format!("a name is longer than the limit of {MAX_NAME_BYTES} bytes");
        return Err(source.error(place, cause));
    }
    if !is_identifier(name) {
        return Err(source.error(place, format!("`{name}` is not an identifier")));
    }
    Ok(())
}

fn is_keyword(name: &str) -> bool {
    // All keywords are short, and asking syn about every name would double the time taken.
    name.len() <= "continue".len() && (name == "gen" || syn::parse_str::<syn::Ident>(name).is_err())
}

/// The Rust spelling of a field or parameter.
pub fn field_name(name: &str) -> String {
    match name {
        "self" | "Self" | "super" | "crate" | "_" => format!("{name}_"),
        _ if is_keyword(name) => format!("r#{name}"),
        _ => name.to_owned(),
    }
}

/// `cl_khr_icd` becomes `KhrIcd`.
pub(crate) fn camel_case(extension: &str) -> String {
    let words = extension.strip_prefix("cl_").unwrap_or(extension).split('_');
    words
        .flat_map(|word| {
            let is_shouted = !word.contains(|c: char| c.is_ascii_lowercase());
            word.chars().enumerate().map(move |(index, c)| match index {
                0 => c.to_ascii_uppercase(),
                _ if is_shouted => c.to_ascii_lowercase(),
                _ => c,
            })
        })
        .collect()
}
