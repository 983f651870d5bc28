//! Vendor specs whose extension the registry now has. `regenerate` takes only one spec of each.

use std::fs;

use super::catalog::Catalog;
use crate::generator::{Error, Parsed, ProviderSpec, Result, Spec, Text};
use crate::spec_writer::to_toml;

/// Deletes those that say only their name, and returns a line for each, deleted or not.
pub(super) fn retire(catalog: &Catalog, vendor_specs: &[Parsed<Spec>]) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for Parsed { source, content: spec } in vendor_specs {
        let Some(name) = spec.extension.as_ref().and_then(|header| header.name.as_ref()) else {
            continue;
        };
        let mut sections = catalog.sections.keys();
        let Some(adopted) = sections.find(|known| known.eq_ignore_ascii_case(name.get_ref()))
        else {
            continue;
        };
        let path = source.path.display();
        let outcome = if adopted != name.get_ref() {
            // Deleting it would take its flag away.
            format!(
                "{path} spells it `{name}`, and names that differ only in case cannot both stay"
            )
        } else if says_only(name, spec)? {
            fs::remove_file(&source.path).map_err(|cause| Error::in_file(&source.path, cause))?;
            format!("deleted {path}, which gave only its name{}", comments(&source.text))
        } else {
            format!("move what {path} adds to the overlay, and delete it")
        };
        lines.push(format!("{adopted} is now in the registry: {outcome}"));
    }
    Ok(lines)
}

fn says_only(name: &Text, spec: &Spec) -> Result<bool> {
    let header = ProviderSpec { name: Some(name.clone()), ..ProviderSpec::default() };
    let bare = Spec { extension: Some(header), ..Spec::default() };
    Ok(to_toml("", spec)? == to_toml("", &bare)?)
}

/// The report keeps a person's remarks. A spec with only a name has `#` nowhere else.
fn comments(text: &str) -> String {
    let comments = text.lines().filter_map(|line| line.split_once('#'));
    comments.map(|(_, comment)| format!("\n  #{comment}")).collect()
}
