//! Lays a new registry over the old one so that no program built on the old one breaks.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use indexmap::IndexMap;

use super::aliases::Aliases;
use super::catalog::{Catalog, Entry, constant_value, with_spec};
use crate::c::is_identifier;
use crate::error::{Error, Result};
use crate::spec::overlay::{ChangeSpec, Overlay};
use crate::spec::write::text;
use crate::spec::{Parsed, ProviderSpec, Text};

/// Returns the merged catalog and a line for each difference.
pub(super) fn merge(
    old: &Catalog,
    mut new: Catalog,
    overlays: &[Parsed<Overlay>],
    aliases: &Aliases<'_>,
    registry: &Path,
) -> Result<(Catalog, Vec<String>)> {
    let mut decisions: HashMap<&str, &ChangeSpec> = HashMap::new();
    let mut renames = HashMap::new();
    for Parsed { source, content } in overlays {
        for (name, change) in &content.changes.0 {
            let fail = |cause: &str| -> Error {
                source.error(name, format!("the change of `{name}` {cause}"))
            };
            if !new.entries.contains_key(name.get_ref())
                && !old.entries.contains_key(name.get_ref())
            {
                return Err(fail("matches nothing in the registry"));
            }
            if change.why.trim().is_empty() || (!change.correction && change.new_name.is_none()) {
                return Err(fail("needs a `why`, and `correction = true` or a `new_name`"));
            }
            if let Some(new_name) = &change.new_name {
                if !is_identifier(new_name.get_ref())
                    || new.entries.contains_key(new_name.get_ref())
                {
                    return Err(fail("needs an unused identifier as its `new_name`"));
                }
                renames.insert(name.get_ref().as_str(), new_name.get_ref().as_str());
            }
            decisions.insert(change.new_name.as_ref().unwrap_or(name).get_ref(), change);
        }
    }
    rename(&mut new, &renames);

    let mut differences = keep_naming_types(old, &mut new, aliases, &decisions);
    differences.extend(
        compare_entries(old, &new, aliases, &decisions, &renames)
            .map_err(|cause| Error::in_file(registry, cause))?,
    );
    compare_sections(old, &new, &mut differences);
    keep_removed(old, &mut new, &renames, &mut differences);
    if old.entries.is_empty() {
        differences.clear();
    }
    Ok((new, differences))
}

/// Gives items their new names, wherever the new registry uses them.
fn rename(catalog: &mut Catalog, renames: &HashMap<&str, &str>) {
    let renamed = |code: &str| -> String {
        let pieces = code.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let pieces = pieces.flat_map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            [renames.get(word).copied().unwrap_or(word), &piece[word.len()..]]
        });
        pieces.collect()
    };
    let mut entries = IndexMap::new();
    for (name, mut entry) in std::mem::take(&mut catalog.entries) {
        let is_renamed = renames.contains_key(name.as_str());
        let fragments: Vec<&mut Text> = match &mut entry {
            Entry::Type(spec) => {
                if is_renamed && spec.handle.is_some() {
                    spec.handle = Some(text(format!("_{}", renamed(&name))));
                }
                let fields = spec.struct_fields.iter_mut().chain(&mut spec.union_fields).flatten();
                fields.chain(&mut spec.alias).collect()
            }
            Entry::Constant(spec) => {
                for value in spec.value.iter_mut().chain(&mut spec.value_32) {
                    if let toml::Value::String(code) = value.get_mut() {
                        *code = renamed(code);
                    }
                }
                spec.c_type.iter_mut().collect()
            }
            Entry::Macro(spec) => spec.value.iter_mut().collect(),
            Entry::Function(spec) => {
                spec.symbol = is_renamed.then(|| text(&name));
                spec.params.iter_mut().flatten().chain(&mut spec.returns).collect()
            }
        };
        for fragment in fragments {
            *fragment = text(renamed(fragment.get_ref()));
        }
        entries.insert(renamed(&name), entry);
    }
    catalog.entries = entries;
    for section in catalog.sections.values_mut() {
        section.provides = section.provides.iter().map(|name| renamed(name)).collect();
    }
}

/// A constant that moved to another alias would take `DeviceType::GPU` or `device_info::NAME` out
/// of its released place, so it keeps its type unless a correction names the new one.
fn keep_naming_types(
    old: &Catalog,
    new: &mut Catalog,
    aliases: &Aliases<'_>,
    decisions: &HashMap<&str, &ChangeSpec>,
) -> Vec<String> {
    let mut differences = Vec::new();
    let corrected = new.definitions().into_iter().filter(|(name, now)| {
        decisions.get(name).is_some_and(|decision| decision.correction && decision.to == *now)
    });
    let corrected: HashSet<String> = corrected.map(|(name, _)| name.to_owned()).collect();
    for name in old.entries.keys().filter(|name| !corrected.contains(*name)) {
        if let Some(released) = aliases.naming_type(name, old)
            && aliases.same_types(name, old, new)
            && let Some(Entry::Constant(spec)) = new.entries.get_mut(name)
            && let Some(proposed) = spec.c_type.replace(released.clone())
            && proposed != *released
        {
            differences.push(format!(
                "kept constant {name} a {released}, not a {proposed}: its typed name depends on that"
            ));
        }
    }
    differences
}

fn compare_entries(
    old: &Catalog,
    new: &Catalog,
    aliases: &Aliases<'_>,
    decisions: &HashMap<&str, &ChangeSpec>,
    renames: &HashMap<&str, &str>,
) -> Result<Vec<String>, String> {
    let before = old.definitions();
    let (mut differences, mut undecided) = (Vec::new(), String::new());
    for ((name, now), entry) in new.definitions().into_iter().zip(new.entries.values()) {
        let kind = entry.kind();
        let original = renames
            .iter()
            .find(|(_, new_name)| **new_name == name)
            .map_or(name, |(original, _)| original);
        let decision = decisions.get(name).filter(|decision| decision.to == now);
        let was = match before.get(name) {
            Some(was) if *was == now => continue,
            Some(was) if decision.is_some_and(|decision| decision.correction) => {
                differences.push(format!("changed {kind} {name}: {was} -> {now}"));
                continue;
            }
            Some(was)
                if constant_value(was) == constant_value(&now)
                    && aliases.same_types(name, old, new) =>
            {
                differences
                    .push(format!("respelled {kind} {name}: {was} -> {now} (the same in Rust)"));
                continue;
            }
            None if original == name || decision.is_some() => {
                differences.push(format!("added {kind} {name}"));
                continue;
            }
            was => was.or(before.get(original)).map_or("absent", String::as_str),
        };
        let to = toml::Value::from(now);
        // Without its `new_name`, a correction would fall on the first item of that name.
        let (kept_name, next_name) = match original == name {
            true => (String::new(), format!("{name}_2")),
            false => (format!("new_name = \"{name}\"\n"), "…".to_owned()),
        };
        undecided += &format!(
            "\n\n# The {kind} was: {was}\n[changes.{original}]\nto = {to}\n{kept_name}\
             correction = true  # or, to keep the old one beside it: new_name = \"{next_name}\"\nwhy = \"\""
        );
    }
    if undecided.is_empty() {
        return Ok(differences);
    }
    Err(format!(
        "this registry changes released items, so nothing was written. Decide on each in the overlay:{undecided}"
    ))
}

fn compare_sections(old: &Catalog, new: &Catalog, differences: &mut Vec<String>) {
    let facts = |header: &ProviderSpec| -> [(&str, Option<String>); 5] {
        let shown = |fact: &Option<Text>| -> Option<String> { fact.as_ref().map(Text::to_string) };
        [
            ("revision", shown(&header.revision)),
            ("depends", shown(&header.depends)),
            ("promoted_to", shown(&header.promoted_to)),
            ("obsoleted_by", shown(&header.obsoleted_by)),
            ("experimental", header.experimental.map(|flag| flag.to_string())),
        ]
    };
    for (name, section) in &new.sections {
        let Some(before) = old.sections.get(name) else {
            differences.push(format!("added {name}"));
            continue;
        };
        for ((key, was), (_, now)) in facts(&before.header).into_iter().zip(facts(&section.header))
        {
            if was != now {
                let [was, now] = [was, now].map(|fact| fact.unwrap_or_else(|| "none".to_owned()));
                differences.push(format!("changed {name}: {key} {was} -> {now}"));
            }
        }
    }
}

fn keep_removed(
    old: &Catalog,
    new: &mut Catalog,
    renames: &HashMap<&str, &str>,
    differences: &mut Vec<String>,
) {
    for (name, entry) in &old.entries {
        if new.entries.contains_key(name) {
            continue;
        }
        let mut kept = entry.clone();
        let was_removed = with_spec!(&mut kept, |spec| {
            if let Some(successor) = renames.get(name.as_str()) {
                spec.deprecated = Some(text(format!("in favour of `{successor}`")));
            }
            spec.removed.replace(true)
        });
        if was_removed.is_none() {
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
