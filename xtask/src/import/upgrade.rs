//! Compares a new registry with the imported one, and keeps what the new one drops.

use super::catalog::{Catalog, Entry, with_spec};
use crate::generator::ProviderSpec;

/// A line for each item that both define, but differently.
pub(super) fn changed_definitions(old: &Catalog, new: &Catalog) -> Vec<String> {
    let before = old.definitions();
    let changes = new.definitions().into_iter().filter_map(|(name, now)| {
        let was = before.get(name).filter(|was| **was != now)?;
        Some(format!("changed {} {name}: {was} -> {now}", new.entries[name].kind()))
    });
    changes.collect()
}

/// Adds to `new` what only `old` has, and returns a line for each difference but those above.
pub(super) fn merge(old: &Catalog, new: &mut Catalog) -> Vec<String> {
    if old.entries.is_empty() {
        return Vec::new();
    }
    let added = new.entries.iter().filter(|(name, _)| !old.entries.contains_key(*name));
    let mut differences: Vec<String> =
        added.map(|(name, entry)| format!("added {} {name}", entry.kind())).collect();
    compare_sections(old, new, &mut differences);
    keep_removed(old, new, &mut differences);
    differences
}

fn compare_sections(old: &Catalog, new: &Catalog, differences: &mut Vec<String>) {
    let fact = |header: &ProviderSpec, key: &str| -> String {
        let value = toml::Table::try_from(header).ok().and_then(|mut keys| keys.remove(key));
        value.map_or("none".to_owned(), |value| value.to_string().replace('"', ""))
    };
    for (name, section) in &new.sections {
        let Some(before) = old.sections.get(name) else {
            differences.push(format!("added {name}"));
            continue;
        };
        for key in ["revision", "depends", "promoted_to", "obsoleted_by", "experimental"] {
            let (was, now) = (fact(&before.header, key), fact(&section.header, key));
            if was != now {
                differences.push(format!("changed {name}: {key} {was} -> {now}"));
            }
        }
    }
}

/// Users' stored specs may refer to any of these names, and would not load without them.
fn keep_removed(old: &Catalog, new: &mut Catalog, differences: &mut Vec<String>) {
    for (name, entry) in &old.entries {
        if new.entries.contains_key(name) {
            continue;
        }
        let mut kept = entry.clone();
        if with_spec!(&mut kept, |spec| spec.removed.replace(true)).is_none() {
            differences.push(format!("removed {} {name} (kept, deprecated)", entry.kind()));
        }
        new.entries.insert(name.clone(), kept);
    }
    for (name, section) in &old.sections {
        // A function table keeps its methods even where a function moves to another extension.
        if let Some(current) = new.sections.get_mut(name) {
            current.provides.extend(section.provides.iter().cloned());
            continue;
        }
        let mut kept = section.clone();
        if kept.header.removed.replace(true).is_none() {
            differences.push(format!("removed {name} (kept, deprecated)"));
        }
        new.sections.insert(name.clone(), kept);
    }
}
