//! Turns Khronos's `cl.xml` into `specs/khronos/`, keeping all that an earlier import wrote.

mod adoption;
mod catalog;
mod constant_types;
mod registry;
mod upgrade;
mod xml;
mod xml_types;

use std::path::Path;

use sha2::{Digest, Sha256};

use crate::folder::{Folder, parse_folder};
use crate::generator::{Error, RegistrySpec, Result, Source, toml_files};
use catalog::Catalog;

/// The options of `cargo xtask import`.
#[derive(Default, clap::Args)]
pub struct ImportOptions {
    /// The registry's release, which the file does not state
    #[arg(long)]
    pub version: Option<String>,
    /// Go on where the registry changes a value, a type, a signature or a layout
    #[arg(long)]
    pub accept_changes: bool,
    /// Write nothing, and fail unless `specs/khronos/` is what the import would write
    #[arg(long)]
    pub check: bool,
}

/// Imports `registry` into the folder `specs`.
pub fn import(registry: &Path, specs: &Path, options: &ImportOptions) -> Result<String> {
    let source = Source::read(registry)?;
    let mut new = registry::read(&source)?;
    let khronos = specs.join("khronos");
    let old = Catalog::from_specs(parse_folder(&khronos)?)?;
    let vendor_specs = parse_folder(&specs.join("vendor"))?;

    // Git on Windows changes line ends, and that makes no other registry.
    let plain = source.text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let sha256 = Some(hex::encode(Sha256::digest(plain)));
    let known_version = old.registry.version.clone().filter(|_| old.registry.sha256 == sha256);
    let version = options.version.clone().or(known_version);
    new.registry = RegistrySpec { version, sha256, providers: None };

    let (summary, changes) = (new.summary(), upgrade::changed_definitions(&old, &new));
    if !changes.is_empty() && !options.accept_changes {
        let advice = "nothing was written; review these changes, and add --accept-changes";
        return Err(Error::in_file(registry, format!("{advice}:\n{}", changes.join("\n"))));
    }
    let mut report = [changes, upgrade::merge(&old, &mut new)].concat();
    // Whatever else a person keeps there is not ours to delete.
    let folder = Folder { path: khronos, files: new.to_files()?, owned: toml_files };
    if options.check {
        return match folder.drift()?.as_str() {
            "" => Ok(format!("up to date: {summary}")),
            drift => Err(Error::in_file(registry, format!("the specs differ from it{drift}"))),
        };
    }
    let written = folder.write()?;
    // Last, so that an import that fails deletes nothing.
    report.extend(adoption::retire(&new, &vendor_specs)?);
    Ok([report, vec![summary, written]].concat().join("\n"))
}
