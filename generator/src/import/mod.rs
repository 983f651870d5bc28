//! Turns Khronos's `cl.xml` into `specs/khronos/`, keeping all that an earlier import wrote.

mod adoption;
mod aliases;
mod catalog;
mod constant_types;
mod registry;
mod upgrade;
mod xml;
mod xml_types;

use std::path::Path;

use sha2::{Digest, Sha256};

use crate::error::Result;
use crate::output::{Comparison, Folder};
use crate::spec::{Parsed, RegistrySpec, Source};
use aliases::Aliases;
use catalog::Catalog;

/// Imports `registry` into the folder `specs` and returns a report for a person.
pub fn import(registry: &Path, specs: &Path, version: Option<&str>) -> Result<String> {
    let source = Source::read(registry)?;
    let new = registry::read(&source)?;
    let khronos = specs.join("khronos");
    let old = Catalog::from_specs(Parsed::read_folder(&khronos)?)?;
    let overlays = Parsed::read_folder(&specs.join("overlay"))?;
    let vendor_specs = Parsed::read_folder(&specs.join("vendor"))?;

    // Git on Windows changes line ends, and that makes no other registry.
    let plain = source.text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let sha256 = Some(hex::encode(Sha256::digest(plain)));
    let known_version = old.registry.version.clone().filter(|_| old.registry.sha256 == sha256);
    let version = version.map(str::to_owned).or(known_version);

    let summary = new.summary();
    let aliases = Aliases::new(&overlays, &vendor_specs);
    let (mut merged, mut differences) = upgrade::merge(&old, new, &overlays, &aliases, registry)?;
    merged.registry = RegistrySpec { version, sha256, providers: None };
    let folder = Folder { path: khronos, files: merged.to_files()? };
    let mut comparison: Comparison = folder.compare()?;
    // Whatever else a person keeps there is not ours to delete.
    comparison.retain(|(_, path)| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
    });
    folder.write(&comparison)?;
    // Last, so that an import that fails deletes nothing.
    differences.extend(adoption::retire(&merged, &vendor_specs)?);

    let lines: String = differences.iter().map(|line| format!("{line}\n")).collect();
    Ok(format!("{lines}{summary}\n{}", folder.summary(&comparison)))
}
