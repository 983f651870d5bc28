//! Checks the rules that say when an optional feature is usable.

use super::names::Namespace;
use super::{Inputs, Model};
use crate::error::Result;
use crate::spec::overlay::FeatureSpec;
use crate::spec::{Parsed, Source, Text};

pub(super) fn resolve(model: &mut Model, inputs: &Inputs) -> Result<()> {
    let mut names = Namespace::empty();
    for Parsed { source, content } in &inputs.overlays {
        for (name, feature) in &content.features {
            names.claim(&name.get_ref().to_uppercase(), source, name)?;
            check(model, source, name, feature)?;
            model.features.insert(name.to_string(), feature.clone());
        }
    }
    Ok(())
}

fn check(model: &Model, source: &Source, name: &Text, feature: &FeatureSpec) -> Result<()> {
    if let Some(needs) = &feature.needs
        && !model.features.contains_key(needs.get_ref())
    {
        return Err(source.error(needs, format!("no feature `{needs}` stands before this one")));
    }
    for rule in &feature.any {
        if let Some(extension) = &rule.extension
            && !model.providers.contains_key(extension.get_ref())
        {
            return Err(source.error(extension, format!("unknown extension `{extension}`")));
        }
        if rule.query.is_none() && rule.equals.is_some() {
            return Err(source.error(name, "`equals` needs a `query`"));
        }
    }
    for query in feature.any.iter().flat_map(|rule| &rule.query).chain(&feature.denied_by) {
        let scope = model.queries.get(query.get_ref()).map(|query| query.scope.as_str());
        if !matches!(scope, Some("cl_device_info" | "cl_platform_info")) {
            return Err(source.error(query, format!("`{query}` is no platform or device query")));
        }
    }
    Ok(())
}
