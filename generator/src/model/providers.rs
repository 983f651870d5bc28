//! Core versions and extensions.

use std::collections::{HashMap, HashSet};

use super::layered::{Layered, Layers, apply_overlays};
use super::names::{Namespace, camel_case, check_identifier};
use super::nesting::Nesting;
use super::{Inputs, Model, Provider};
use crate::error::Result;
use crate::spec::{ItemSpec, Parsed, ProviderSpec, Source, Spec, Text, Version};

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
    apply_overlays(&mut layers, inputs, |overlay| &overlay.extensions)?;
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
    let uses: HashMap<&str, Vec<&str>> = (model.providers.iter())
        .filter_map(|(name, one)| Some((name.as_str(), one.notes.depends.as_ref()?.names())))
        .collect();
    let mut nesting = Nesting::new(["dependency", "dependencies"], &uses);
    for (name, layer) in &layers {
        if let Some((source, depends)) = layer.get(ProviderSpec::depends) {
            nesting.depth(name).map_err(|cause| source.error(depends, cause))?;
        }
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
    let revision = layer.get(|spec| spec.revision.as_ref()).map(|(_, revision)| *revision);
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
        (false, _, Some((source, range))) => {
            Err(source.error(range, "only an experimental extension has `compatible` revisions"))
        }
        (true, None, _) => Err(layer.error("an experimental extension needs a `revision`")),
        (true, Some(revision), None) => Ok(Some((revision, revision))),
        (true, Some(revision), Some((source, range))) => {
            let [first, last] = *range.get_ref();
            if !(first..=last).contains(&revision) {
                let cause = format!("`compatible` leaves out the spec's own revision, {revision}");
                return Err(source.error(range, cause));
            }
            Ok(Some((first, last)))
        }
    }
}
