//! The rules that say when an optional feature is usable.

use super::layered::one_line;
use super::names::Namespace;
use super::{Feature, Inputs, Model, Rule, Version};
use crate::error::Result;
use crate::spec::overlay::RuleSpec;
use crate::spec::{Source, Text};

pub(super) fn resolve(model: &mut Model, inputs: &Inputs) -> Result<()> {
    let mut names = Namespace::empty();
    for overlay in &inputs.overlays {
        let source = &overlay.source;
        for (name, spec) in &overlay.content.features.0 {
            names.claim(&name.get_ref().to_uppercase(), source, name)?;
            if let Some(needs) = &spec.needs
                && !model.features.contains_key(needs.get_ref())
            {
                return Err(
                    source.error(needs, format!("no feature `{needs}` stands before this one"))
                );
            }
            let feature = Feature {
                doc: one_line(source, &spec.doc)?,
                needs: spec.needs.as_ref().map(Text::to_string),
                denied_by: query(model, source, spec.denied_by.as_ref())?,
                rules: spec
                    .any
                    .iter()
                    .map(|spec| rule(model, source, name, spec))
                    .collect::<Result<_>>()?,
            };
            model.features.insert(name.to_string(), feature);
        }
    }
    Ok(())
}

fn query(model: &Model, source: &Source, name: Option<&Text>) -> Result<Option<String>> {
    let Some(name) = name else { return Ok(None) };
    match model.queries.get(name.get_ref()).map(|query| query.scope.as_str()) {
        Some("cl_device_info" | "cl_platform_info") => Ok(Some(name.to_string())),
        _ => Err(source.error(name, format!("`{name}` is no platform or device query"))),
    }
}

fn rule(model: &Model, source: &Source, feature: &Text, spec: &RuleSpec) -> Result<Rule> {
    if let Some(extension) = &spec.extension
        && !model.providers.contains_key(extension.get_ref())
    {
        return Err(source.error(extension, format!("unknown extension `{extension}`")));
    }
    if spec.query.is_none() && spec.equals.is_some() {
        return Err(source.error(feature, "`equals` needs a `query`"));
    }
    let version = |text: &Option<Text>| -> Result<Option<Version>> {
        text.as_ref().map(|text| Version::read(source, text)).transpose()
    };
    Ok(Rule {
        from: version(&spec.from)?,
        before: version(&spec.before)?,
        platform: spec.platform,
        extension: spec.extension.as_ref().map(Text::to_string),
        query: query(model, source, spec.query.as_ref())?,
        equals: spec.equals.clone(),
    })
}
