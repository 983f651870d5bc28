//! What `opencl-caps explain` knows: name, kind, type, value and notes, separated by tabs.

use std::collections::HashMap;

use crate::generator::{Model, docs};

pub(super) fn text(model: &Model) -> String {
    let mut rows = vec![
        "# @generated from OpenCL specs. Do not edit: change a spec or the generator.".to_owned(),
    ];
    let mut row = |fields: [&str; 4], notes: Vec<String>| {
        rows.push(format!("{}\t{}", fields.join("\t"), notes.join(" ").replace('`', "")));
    };
    let mut constants: HashMap<&str, Vec<&str>> = HashMap::new();
    for (name, item) in &model.constants {
        item.providers
            .iter()
            .for_each(|provider| constants.entry(provider).or_default().push(name));
        let (constant, query) = (&item.definition, model.queries.get(name));
        let kind = match query {
            Some(_) => "query",
            None if constant.is_error => "error code",
            None => "constant",
        };
        let value = constant
            .value
            .to_integer()
            .map_or(constant.value.to_string(), |value| value.to_string());
        let notes = docs::item_sentences(model, item, query.and_then(|query| query.doc.as_ref()));
        row([name, kind, &constant.c_type, &value], notes);
    }
    for (name, item) in &model.functions {
        let signature = &item.definition.signature;
        let params: Vec<String> = signature.params.iter().map(ToString::to_string).collect();
        let c_type = format!("{} ({})", signature.returns, params.join(", "));
        row([name, "function", &c_type, ""], docs::item_sentences(model, item, None));
    }
    for (name, extension) in
        model.providers.iter().filter(|(_, provider)| provider.version.is_none())
    {
        let mut notes = docs::provider_sentences(extension);
        let functions = extension.functions.iter().map(String::as_str);
        let provided: Vec<&str> =
            functions.chain(constants.remove(name.as_str()).unwrap_or_default()).collect();
        notes.push(match provided[..] {
            [] => "The specs give it no function or constant.".to_owned(),
            _ => format!("Provides {}.", provided.join(", ")),
        });
        row([name, "extension", "", ""], notes);
    }
    for (name, feature) in &model.features {
        row([name, "feature", "", ""], vec![feature.doc.0.clone()]);
    }
    for (kind, terms) in &model.glossary {
        for (name, term) in terms {
            let value = term.value.map(|value| value.to_string()).unwrap_or_default();
            row([&name.0, &kind.0, "", &value], vec![term.doc.0.clone()]);
        }
    }
    rows.join("\n") + "\n"
}
