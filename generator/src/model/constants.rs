//! The values of constants and the bodies of macros.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use toml::Spanned;

use super::layered::{Layered, Layers, define};
use super::names::Namespace;
use super::{Constant, Formula, Item, Macro, Model};
use crate::c::{Evaluator, Expression, Number, PointerWidth, Scalar, Symbols};
use crate::error::Result;
use crate::spec::{ConstantSpec, ItemSpec, MacroSpec, Source, Text, parse_value};

type Resolved = (IndexMap<String, Item<Constant>>, IndexMap<String, Item<Macro>>);

pub(super) fn resolve<'a>(
    model: &'a Model,
    constants: &Layers<'a, ConstantSpec>,
    macros: &Layers<'a, MacroSpec>,
    known_providers: &HashSet<&str>,
) -> Result<Resolved> {
    let parse = |(source, value): (&Source, &Spanned<toml::Value>)| -> Result<Expression> {
        parse_value(value).map_err(|cause| source.error(value, cause))
    };
    let mut symbols = Symbols { constants: HashMap::new(), scalar: &|name| model.scalar(name) };
    for (name, layer) in constants {
        let wide = parse(layer.require("value", |spec| spec.value.as_ref())?)?;
        let narrow = layer.get(|spec| spec.value_32.as_ref()).map(parse).transpose()?;
        symbols.constants.insert(name, (wide, narrow));
    }
    let mut wide = Evaluator::new(&symbols, PointerWidth::Wide);
    let mut narrow = Evaluator::new(&symbols, PointerWidth::Narrow);
    Ok((
        define(constants, known_providers, |layer| constant(model, layer, &mut wide, &mut narrow))?,
        define(macros, known_providers, |layer| function_macro(model, layer, &mut wide))?,
    ))
}

fn number_type<'a, T: ItemSpec>(
    model: &Model,
    layer: &Layered<'a, T>,
    field: fn(&T) -> Option<&Text>,
) -> Result<(&'a Text, Scalar)> {
    // A lower-case constant would capture the parameters of generated functions.
    if !layer.name.get_ref().starts_with(|c: char| c.is_ascii_uppercase()) {
        return Err(layer.error(format!("`{}` must start with a capital letter", layer.name)));
    }
    let (source, name) = layer.require("type", field)?;
    match model.scalar(name.get_ref()) {
        Some(scalar) => Ok((name, scalar)),
        None if model.types.contains_key(name.get_ref()) => {
            Err(source.error(name, format!("`{name}` is not a number type")))
        }
        None => Err(source.error(name, format!("unknown type `{name}`"))),
    }
}

fn constant(
    model: &Model,
    layer: &Layered<'_, ConstantSpec>,
    wide: &mut Evaluator<'_>,
    narrow: &mut Evaluator<'_>,
) -> Result<Constant> {
    let name = layer.name.get_ref();
    let (c_type, scalar) = number_type(model, layer, |spec| spec.c_type.as_ref())?;
    let (source, place) = layer.require("value", |spec| spec.value.as_ref())?;
    let evaluate =
        |evaluator: &mut Evaluator<'_>, width: PointerWidth, target: &str| -> Result<Number> {
            let value = evaluator.constant(name).map_err(|cause| source.error(place, cause))?;
            if !value.fits(scalar, width) {
                let cause =
                    format!("the value {value} of `{name}` does not fit `{c_type}`{target}");
                return Err(source.error(place, cause));
            }
            Ok(value)
        };
    let value = evaluate(wide, PointerWidth::Wide, "")?;
    let narrow_value =
        evaluate(narrow, PointerWidth::Narrow, " on 32-bit targets; add `value_32`")?;
    let is_error = layer.flag(|spec| spec.error.as_ref());
    if is_error && scalar.rust != "i32" {
        return Err(layer.error(format!("the error code `{name}` must have the type `cl_int`")));
    }
    Ok(Constant {
        c_type: c_type.to_string(),
        scalar,
        value,
        narrow_value: Some(narrow_value).filter(|narrow| narrow.to_integer() != value.to_integer()),
        is_error,
    })
}

fn function_macro(
    model: &Model,
    layer: &Layered<'_, MacroSpec>,
    evaluator: &mut Evaluator<'_>,
) -> Result<Macro> {
    let (c_type, scalar) = number_type(model, layer, |spec| spec.c_type.as_ref())?;
    if scalar.is_float() || scalar.is_signed() {
        return Err(layer.error(format!("a macro needs an unsigned type, not `{c_type}`")));
    }
    let (source, texts) = layer.require("params", |spec| spec.params.as_ref())?;
    let mut names = Namespace::empty();
    for param in texts {
        names.claim(param.get_ref(), source, param)?;
        if !param.get_ref().starts_with(|c: char| c.is_ascii_lowercase()) {
            return Err(source.error(param, format!("`{param}` must start with a small letter")));
        }
    }
    let params: Vec<String> = texts.iter().map(Text::to_string).collect();
    let (source, text) = layer.require("value", |spec| spec.value.as_ref())?;
    let body = Expression::parse(text.get_ref())
        .and_then(|body| formula(&body, &params, scalar, evaluator))
        .map_err(|cause| source.error(text, cause))?;
    Ok(Macro { c_type: c_type.to_string(), params, body })
}

fn formula(
    expression: &Expression,
    params: &[String],
    scalar: Scalar,
    evaluator: &mut Evaluator<'_>,
) -> Result<Formula, String> {
    if !expression.names().iter().any(|name| params.iter().any(|param| param == name)) {
        let number = evaluator.evaluate(expression)?;
        let value = number.to_integer().filter(|_| number.fits(scalar, PointerWidth::Narrow));
        return value.map(Formula::Number).ok_or(format!("{number} does not fit the macro's type"));
    }
    let mut part = |part: &Expression| -> Result<Box<Formula>, String> {
        formula(part, params, scalar, evaluator).map(Box::new)
    };
    match expression {
        Expression::Name(name) => Ok(Formula::Parameter(name.clone())),
        Expression::Unary("~", inner) => Ok(Formula::Not(part(inner)?)),
        Expression::Binary(left, operator @ ("<<" | ">>"), right) => match *part(right)? {
            Formula::Number(shift) if shift < scalar.bits(PointerWidth::Narrow).into() => {
                Ok(Formula::Binary(part(left)?, operator, Box::new(Formula::Number(shift))))
            }
            _ => Err(format!("a macro shifts by a constant within its type, not by `{right}`")),
        },
        Expression::Binary(left, operator @ ("&" | "|" | "^" | "+" | "-" | "*"), right) => {
            Ok(Formula::Binary(part(left)?, operator, part(right)?))
        }
        _ => Err(format!("a macro cannot do `{expression}` with a parameter")),
    }
}
