//! Core versions and extensions.

use std::collections::{HashMap, HashSet};

use super::layered::{Layered, Layers, apply_overlays};
use super::names::{Namespace, camel_case, check_identifier};
use super::{Inputs, Model, Provider, Version};
use crate::c::MAX_DEPTH;
use crate::error::Result;
use crate::spec::{ItemSpec, Parsed, ProviderSpec, Source, Spec, Text};

/// Returns the names that a `depends` may use.
pub(super) fn resolve<'a>(
    model: &mut Model,
    inputs: &'a Inputs,
    names: &mut Namespace<'a>,
) -> Result<HashSet<&'a str>> {
    let mut layers = Layers::new();
    let mut modules = Namespace::empty();
    for file in &inputs.specs {
        if let Some((name, header)) = header(file)? {
            check_identifier(name.get_ref(), &file.source, name)?;
            // Each gets a file, and some file systems ignore case.
            modules.claim(&name.get_ref().to_lowercase(), &file.source, name)?;
            if file.content.extension.is_some() {
                names.claim(
                    &format!("{}Functions", camel_case(name.get_ref())),
                    &file.source,
                    name,
                )?;
            }
            layers.insert(name.get_ref().as_str(), Layered::new(name, &file.source, header));
        }
    }
    apply_overlays(&mut layers, inputs, |overlay| &overlay.extensions, corrects)?;
    layers.sort_by_cached_key(|name, _| {
        let version = Version::from_provider_name(name);
        (version.is_none(), version, *name)
    });

    let core =
        inputs.core.iter().filter_map(|core| core.content.registry.as_ref()?.providers.as_ref());
    let known = core.flatten().map(String::as_str).chain(layers.keys().copied()).collect();
    for (name, layer) in &layers {
        model.providers.insert((*name).to_owned(), provider(layer, &known)?);
    }
    let mut depths = HashMap::new();
    for name in model.providers.keys() {
        dependency_depth(name, model, &layers, &mut Vec::new(), &mut depths)?;
    }
    Ok(known)
}

/// The version or extension that a file describes.
pub(super) fn header(file: &Parsed<Spec>) -> Result<Option<(&Text, &ProviderSpec)>> {
    let Parsed { source, content } = file;
    let header = match (&content.registry, &content.version, &content.extension) {
        (Some(_), None, None) => return Ok(None),
        (None, Some(header), None) | (None, None, Some(header)) => header,
        _ => return Err(source.error_at(0, "a spec needs one `[extension]` or `[version]` table")),
    };
    let name = header.name.as_ref().ok_or_else(|| source.error_at(0, "the spec has no `name`"))?;
    let text = name.get_ref();
    if content.version.is_some() && Version::from_provider_name(text).is_none() {
        return Err(source.error(name, format!("`{name}` is not a name like `CL_VERSION_1_2`")));
    }
    if content.extension.is_some() && !text.starts_with("cl_") && !text.starts_with("cles_") {
        return Err(source.error(name, format!("`{name}` does not start with `cl_` or `cles_`")));
    }
    Ok(Some((name, header)))
}

fn corrects(patch: &ProviderSpec) -> bool {
    let texts = [&patch.revision, &patch.promoted_to, &patch.obsoleted_by, &patch.reported_as];
    texts.iter().any(|text| text.is_some())
        || patch.compatible.is_some()
        || patch.experimental.or(patch.exported).is_some()
}

fn provider(layer: &Layered<'_, ProviderSpec>, known: &HashSet<&str>) -> Result<Provider> {
    if let Some((source, patch)) = layer.patch
        && let Some(text) = patch.name.as_ref().or(patch.also_provides.iter().flatten().next())
    {
        return Err(source.error(text, "the overlay cannot set `name` or `also_provides`"));
    }
    let reference = |field: Option<(&Source, &Text)>| -> Result<Option<String>> {
        match field {
            Some((source, name)) if !known.contains(name.get_ref().as_str()) => {
                Err(source.error(name, format!("unknown version or extension `{name}`")))
            }
            _ => Ok(field.map(|(_, name)| name.to_string())),
        }
    };
    let revision = layer.get(|spec| spec.revision.as_ref());
    let revision = revision.map(|(source, text)| Version::read(source, text)).transpose()?;
    let name = layer.name.get_ref();
    Ok(Provider {
        version: Version::from_provider_name(name),
        revision,
        compatible: compatible_revisions(layer, revision)?,
        promoted_to: reference(layer.get(|spec| spec.promoted_to.as_ref()))?,
        obsoleted_by: reference(layer.get(|spec| spec.obsoleted_by.as_ref()))?,
        reported_as: reference(layer.get(|spec| spec.reported_as.as_ref()))?
            .unwrap_or(name.clone()),
        exported: layer.flag(|spec| spec.exported.as_ref()),
        functions: Vec::new(),
        notes: layer.notes(known)?,
    })
}

fn compatible_revisions(
    layer: &Layered<'_, ProviderSpec>,
    revision: Option<Version>,
) -> Result<Option<(Version, Version)>> {
    let range = layer.get(|spec| spec.compatible.as_ref());
    match (layer.flag(|spec| spec.experimental.as_ref()), revision, range) {
        (false, _, None) => Ok(None),
        (false, _, Some((source, [first, _]))) => {
            Err(source.error(first, "only an experimental extension has `compatible` revisions"))
        }
        (true, None, _) => Err(layer.error("an experimental extension needs a `revision`")),
        (true, Some(revision), None) => Ok(Some((revision, revision))),
        (true, Some(revision), Some((source, [first, last]))) => {
            let range = (Version::read(source, first)?, Version::read(source, last)?);
            if !(range.0..=range.1).contains(&revision) {
                let cause = format!("`compatible` leaves out the spec's own revision, {revision}");
                return Err(source.error(first, cause));
            }
            Ok(Some(range))
        }
    }
}

fn dependency_depth<'a>(
    name: &'a str,
    model: &'a Model,
    layers: &Layers<'_, ProviderSpec>,
    path: &mut Vec<&'a str>,
    depths: &mut HashMap<&'a str, usize>,
) -> Result<usize> {
    if let Some(depth) = depths.get(name) {
        return Ok(*depth);
    }
    let depends = model.providers.get(name).and_then(|provider| provider.notes.depends.as_ref());
    let place = layers.get(name).and_then(|layer| layer.get(ProviderSpec::depends));
    let (Some(depends), Some((source, text))) = (depends, place) else { return Ok(0) };
    if path.contains(&name) {
        return Err(
            source.error(text, format!("circular dependency: {} -> {name}", path.join(" -> ")))
        );
    }
    path.push(name);
    let mut depth = 0;
    for dependency in depends.names() {
        if path.len() <= MAX_DEPTH {
            depth = depth.max(1 + dependency_depth(dependency, model, layers, path, depths)?);
        }
    }
    if depth.max(path.len()) > MAX_DEPTH {
        let cause = format!("dependencies nest deeper than the limit of {MAX_DEPTH}");
        return Err(source.error(text, cause));
    }
    path.pop();
    depths.insert(name, depth);
    Ok(depth)
}
