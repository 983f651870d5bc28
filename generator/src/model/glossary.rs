//! Terms that only `opencl-caps explain` knows.

use super::Inputs;
use super::layered::one_line;
use crate::error::Result;
use crate::spec::Parsed;

pub(crate) struct Term {
    pub(crate) name: String,
    pub(crate) kind: String,
    pub(crate) value: Option<i64>,
    pub(crate) doc: String,
}

pub(super) fn resolve(inputs: &Inputs) -> Result<Vec<Term>> {
    let mut glossary = Vec::new();
    for Parsed { source, content } in &inputs.overlays {
        for (kind, terms) in &content.glossary.0 {
            for (name, spec) in &terms.0 {
                glossary.push(Term {
                    name: one_line(source, name)?,
                    kind: one_line(source, kind)?,
                    value: spec.value,
                    doc: one_line(source, &spec.doc)?,
                });
            }
        }
    }
    Ok(glossary)
}
