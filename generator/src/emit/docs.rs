//! What the docs say of an item: what it is, what provides it, and whether to avoid it.

use proc_macro2::TokenStream;
use quote::quote;

use crate::c::Expression;
use crate::model::{Item, Model, Notes, Provider};
use crate::spec::Version;

/// One doc line for each sentence.
pub fn attributes(sentences: &[String]) -> TokenStream {
    let lines =
        sentences.iter().filter(|line| !line.is_empty()).map(|line| format!(" {}", escape(line)));
    quote!(#(#[doc = #lines])*)
}

/// Docs, and a warning on an item that the registry has dropped. What OpenCL itself deprecates
/// gets no warning, since programs for older drivers have to use it.
pub fn of_item<T>(model: &Model, item: &Item<T>, summary: Option<&String>) -> TokenStream {
    let docs = attributes(&item_sentences(model, item, summary));
    let warning = removal_warning(&item.notes);
    quote!(#docs #warning)
}

pub fn removal_warning(notes: &Notes) -> Option<TokenStream> {
    notes.removed.then(|| quote!(#[deprecated = "no longer in Khronos's registry"]))
}

pub fn item_sentences<T>(model: &Model, item: &Item<T>, summary: Option<&String>) -> Vec<String> {
    let providers: Vec<String> =
        item.providers.iter().map(|name| provider_title(model, name)).collect();
    let mut sentences = Vec::from_iter(item.notes.doc.as_ref().or(summary).cloned());
    sentences.push(match providers.as_slice() {
        [] => "No version or extension requires it.".to_owned(),
        providers => format!("Provided by {}.", providers.join(" or ")),
    });
    sentences.extend(cautions(&item.notes));
    sentences
}

/// The docs of the method that says whether a platform or device has a version or extension.
pub fn of_flag(provider: &Provider) -> TokenStream {
    let summary = match provider.version {
        Some(version) => format!("Whether it has at least {}.", version.title()),
        None => format!("Whether it lists `{}`.", provider.reported_as),
    };
    attributes(&[vec![summary], provider_sentences(provider)].concat())
}

pub fn provider_sentences(provider: &Provider) -> Vec<String> {
    let facts = [
        provider.notes.doc.clone(),
        provider.revision.map(|revision| format!("Described at revision {revision}.")),
        provider.compatible.map(|(first, last)| {
            format!("Experimental; the bindings fit revisions {first} to {last}.")
        }),
        provider.promoted_to.as_ref().map(|name| format!("Promoted to {}.", title(name))),
        provider
            .obsoleted_by
            .as_ref()
            .map(|name| format!("Deprecated in favour of {}.", title(name))),
    ];
    facts.into_iter().flatten().chain(cautions(&provider.notes)).collect()
}

fn cautions(notes: &Notes) -> impl Iterator<Item = String> {
    let cautions = [
        notes.depends.as_ref().map(|depends| format!("Needs {}.", dependency(depends))),
        notes.deprecated.as_ref().map(|note| format!("Deprecated {note}.")),
        notes.removed.then(|| "No longer in Khronos's registry.".to_owned()),
    ];
    cautions.into_iter().flatten()
}

pub(super) fn provider_title(model: &Model, name: &str) -> String {
    match model.providers.get(name) {
        Some(Provider { compatible: Some(_), .. }) => format!("{} (experimental)", title(name)),
        _ => title(name),
    }
}

pub fn title(provider: &str) -> String {
    Version::from_provider_name(provider).map_or_else(|| format!("`{provider}`"), Version::title)
}

fn dependency(depends: &Expression) -> String {
    let Expression::Binary(left, operator, right) = depends else {
        return title(&depends.to_string());
    };
    let side = |side: &Expression| -> String {
        match side {
            Expression::Binary(_, other, _) if other != operator => {
                format!("({})", dependency(side))
            }
            _ => dependency(side),
        }
    };
    format!("{} {} {}", side(left), if *operator == "&&" { "and" } else { "or" }, side(right))
}

/// Keeps `code spans` and makes all other Markdown plain, so that no line opens a doc test.
fn escape(line: &str) -> String {
    let has_spans = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
    let leading_digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut in_span = false;
    let mut escaped = String::new();
    for (index, c) in line.char_indices() {
        let opens_block = index == leading_digits && c.is_ascii_punctuation() && c != '`';
        let opens_link = c == ':' && line[index..].starts_with("://");
        // `print` would take the line for a safety comment.
        let ends_label = c == ':' && line[..index].ends_with("SAFETY");
        if c == '`' && has_spans {
            in_span = !in_span;
        } else if !in_span
            && ("\\`*_[]<>#|~&".contains(c) || opens_block || opens_link || ends_label)
        {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
