//! The registry gives constants no types. These rules find most; the overlay corrects the rest.

use std::collections::HashMap;

use super::catalog::{Catalog, Entry};
use super::xml::Element;
use crate::generator::{Evaluator, Expression, Number, PointerWidth, Result, Symbols};
use crate::spec_writer::text;

/// What the registry says around a constant.
pub(super) struct Hints<'a> {
    pub(super) definition: Element<'a>,
    /// Its `<enums>`; none for a `#define`.
    pub(super) group: Option<Element<'a>>,
    /// Those of the `<require>`s that name it.
    pub(super) comments: Vec<&'a str>,
}

impl Hints<'_> {
    fn group_name(&self) -> &str {
        self.group.and_then(|group| group.attribute("name")).unwrap_or("")
    }

    fn is_error(&self) -> bool {
        self.group_name().starts_with("ErrorCodes") || self.comments.contains(&"Error codes")
    }

    fn named_type(&self, symbols: &Symbols<'_>) -> Option<&str> {
        // A group with a `start` is a range of numbers, whatever it is called.
        let is_range = self.group.is_some_and(|group| group.attribute("start").is_some());
        let group = Some(self.group_name()).filter(|_| !is_range);
        let words = self.comments.iter().flat_map(|comment| comment.split(' '));
        group
            .into_iter()
            .chain(words)
            .find(|word| word.starts_with("cl_") && (symbols.scalar)(word).is_some())
    }

    fn is_plain_number(&self) -> bool {
        ["Constants", "MiscNumbers"].iter().any(|group| self.group_name().starts_with(group))
    }
}

pub(super) fn assign(catalog: &mut Catalog, hints: &HashMap<String, Hints<'_>>) -> Result<()> {
    let symbols = Symbols { constants: catalog.constants(), scalar: &|name| catalog.scalar(name) };
    let mut evaluator = Evaluator::new(&symbols, PointerWidth::Wide);
    let mut types = Vec::new();
    for (name, hint) in catalog.entries.keys().filter_map(|name| hints.get_key_value(name)) {
        let value = evaluator.constant(name).map_err(|cause| hint.definition.error(cause))?;
        let c_type = type_of(name, hints, &symbols).unwrap_or_else(|| {
            match value {
                Number::Float(_) => "cl_double",
                Number::Integer(value, _) => match (i32::try_from(value), u32::try_from(value)) {
                    (Ok(_), _) if value < 0 || hint.is_plain_number() => "cl_int",
                    (_, Ok(_)) => "cl_uint",
                    _ if value < 0 => "cl_long",
                    _ => "cl_ulong",
                },
            }
            .to_owned()
        });
        types.push((name, c_type, hint.is_error()));
    }
    for (name, c_type, is_error) in types {
        if let Some(Entry::Constant(spec)) = catalog.entries.get_mut(name) {
            spec.c_type = Some(text(c_type));
            spec.error = is_error.then_some(true);
        }
    }
    Ok(())
}

/// The constant has been evaluated, so following its references comes to an end.
fn type_of(
    name: &str,
    hints: &HashMap<String, Hints<'_>>,
    symbols: &Symbols<'_>,
) -> Option<String> {
    if name == "SIZE_MAX" {
        return Some("size_t".to_owned());
    }
    let hint = hints.get(name)?;
    if hint.is_error() {
        return Some("cl_int".to_owned());
    }
    let spelled = match symbols.constants.get(name)?.0.first_operand() {
        Expression::Cast(target, _) => Some(target.clone()),
        Expression::Name(other) => type_of(other, hints, symbols),
        Expression::Literal(digits) if digits.contains('.') && digits.ends_with('f') => {
            Some("cl_float".to_owned())
        }
        _ => None,
    };
    let named = hint.named_type(symbols).map(str::to_owned);
    if hint.is_plain_number() { spelled.or(named) } else { named.or(spelled) }
}
