//! An item's spec with the overlay's correction on top, each value still knowing its file.

use std::collections::HashSet;
use std::fmt::Display;

use indexmap::IndexMap;

use super::{Inputs, Item, Notes};
use crate::c::Expression;
use crate::error::{Error, Result};
use crate::spec::overlay::Overlay;
use crate::spec::{Entries, ItemSpec, Source, Text};

pub(super) struct Layered<'a, T> {
    pub(super) name: &'a Text,
    pub(super) source: &'a Source,
    pub(super) base: &'a T,
    pub(super) patch: Option<(&'a Source, &'a T)>,
    pub(super) providers: Vec<String>,
    pub(super) external: bool,
}

pub(super) type Layers<'a, T> = IndexMap<&'a str, Layered<'a, T>>;

impl<'a, T: ItemSpec> Layered<'a, T> {
    pub(super) fn new(name: &'a Text, source: &'a Source, base: &'a T) -> Self {
        Self { name, source, base, patch: None, providers: Vec::new(), external: false }
    }

    pub(super) fn get<F>(&self, field: fn(&T) -> Option<&F>) -> Option<(&'a Source, &'a F)> {
        let mut layers = self.patch.into_iter().chain([(self.source, self.base)]);
        layers.find_map(|(source, layer)| Some((source, field(layer)?)))
    }

    pub(super) fn require<F>(
        &self,
        key: &str,
        field: fn(&T) -> Option<&F>,
    ) -> Result<(&'a Source, &'a F)> {
        self.get(field).ok_or_else(|| self.error(format!("`{}` has no `{key}`", self.name)))
    }

    pub(super) fn flag(&self, field: fn(&T) -> Option<&bool>) -> bool {
        self.get(field).is_some_and(|(_, value)| *value)
    }

    pub(super) fn error(&self, cause: impl Display) -> Error {
        self.source.error(self.name, cause)
    }

    pub(super) fn notes(&self, known_providers: &HashSet<&str>) -> Result<Notes> {
        let depends = self.get(T::depends).map(|(source, text)| {
            dependency(text.get_ref(), known_providers).map_err(|cause| source.error(text, cause))
        });
        Ok(Notes {
            doc: self.get(T::doc).map(|(_, doc)| doc.0.clone()),
            depends: depends.transpose()?,
            deprecated: self.get(T::deprecated).map(|(_, note)| note.0.clone()),
            removed: self.flag(T::removed),
        })
    }
}

/// Lays one section of every overlay over the items.
pub(super) fn apply_overlays<'a, T: ItemSpec>(
    layers: &mut Layers<'a, T>,
    inputs: &'a Inputs,
    section: fn(&Overlay) -> &Entries<T>,
) -> Result<()> {
    for overlay in &inputs.overlays {
        let source = &overlay.source;
        for (name, patch) in section(&overlay.content) {
            let Some(item) = layers.get_mut(name.get_ref().as_str()) else {
                return Err(source.error(name, format!("`{name}` matches nothing in the specs")));
            };
            if patch.lacks_why() {
                return Err(source.error(name, format!("the correction of `{name}` needs a `why`")));
            }
            if let Some((first, _)) = item.patch.replace((source, patch)) {
                let cause = format!("`{name}` is already corrected in {}", first.path.display());
                return Err(source.error(name, cause));
            }
        }
    }
    Ok(())
}

pub(super) fn define<'a, S: ItemSpec, T>(
    layers: &Layers<'a, S>,
    known_providers: &HashSet<&str>,
    mut definition: impl FnMut(&Layered<'a, S>) -> Result<T>,
) -> Result<IndexMap<String, Item<T>>> {
    let items = layers.iter().map(|(name, layer)| {
        let item = Item {
            definition: definition(layer)?,
            providers: layer.providers.clone(),
            notes: layer.notes(known_providers)?,
            external: layer.external,
        };
        Ok(((*name).to_owned(), item))
    });
    items.collect()
}

fn dependency(text: &str, known_providers: &HashSet<&str>) -> Result<Expression, String> {
    fn is_logical(expression: &Expression) -> bool {
        match expression {
            Expression::Binary(left, "&&" | "||", right) => is_logical(left) && is_logical(right),
            other => matches!(other, Expression::Name(_)),
        }
    }
    let expression = Expression::parse(text).ok().filter(is_logical).ok_or(format!(
        "`depends` takes versions and extensions joined by `&&` and `||`, not `{text}`"
    ))?;
    match expression.names().into_iter().find(|name| !known_providers.contains(name)) {
        Some(unknown) => Err(format!("unknown dependency `{unknown}`")),
        None => Ok(expression),
    }
}
