//! A macro has no type. Its cast, the comment above it and its value each hint at one.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use super::api::{Api, Type};
use super::macros::{Evaluated, Macro};
use super::targets::scalar;
use crate::generator::{
    ConstantSpec, Evaluator, Expression, Model, Number, PointerWidth, Scalar, Symbols, tokenize,
};
use crate::spec_writer::{expression, text};

pub(super) struct Typer<'a> {
    api: &'a Api,
    model: &'a Model,
    /// For each line of each file, the comment that heads its run of `#define`s.
    headings: HashMap<PathBuf, Vec<String>>,
}

pub(super) struct Typed {
    pub(super) spec: ConstantSpec,
    /// Nothing but its value spoke for the type.
    pub(super) is_guess: bool,
}

impl<'a> Typer<'a> {
    pub(super) fn new(api: &'a Api, model: &'a Model) -> Self {
        Self { api, model, headings: HashMap::new() }
    }

    pub(super) fn constant(
        &mut self,
        definition: &Macro,
        Evaluated { value, bytes }: Evaluated,
    ) -> Typed {
        let heading = self.heading(definition);
        let body = Expression::parse(&definition.body).ok();
        // The header's own formula also holds on 32-bit targets, where its value may be another.
        let formula = body.as_ref().filter(|formula| {
            self.evaluate(formula, PointerWidth::Wide)
                .is_some_and(|ours| ours.to_string() == value.to_string())
        });
        let spelled = formula.map_or_else(|| spell(value), Expression::to_string);
        let holds = |c_type: &&str| -> bool { self.holds(c_type, &spelled) };
        let is_error = heading.to_lowercase().contains("error code") && holds(&"cl_int");
        let cast = body.as_ref().and_then(|body| match body.first_operand() {
            Expression::Cast(target, _) => Some(target.as_str()),
            _ => None,
        });
        let named = (is_error.then_some("cl_int").into_iter())
            .chain(cast)
            .chain(tokenize(&heading).filter(|word| word.starts_with("cl_")))
            .find(holds);
        let by_value = match value {
            Number::Float(_) if bytes == 4 => "cl_float",
            Number::Float(_) => "cl_double",
            Number::Integer(..0, _) if bytes <= 4 => "cl_int",
            Number::Integer(..0, _) => "cl_long",
            Number::Integer(_, _) if bytes <= 4 => "cl_uint",
            Number::Integer(_, _) => "cl_ulong",
        };
        let spec = ConstantSpec {
            c_type: Some(text(named.unwrap_or(by_value))),
            value: Some(expression(&spelled)),
            error: is_error.then_some(true),
            ..ConstantSpec::default()
        };
        Typed { spec, is_guess: named.is_none() }
    }

    fn scalar(&self, type_name: &str) -> Option<Scalar> {
        self.model.scalar(type_name).or_else(|| {
            match self.api.resolve(self.api.aliases.get(type_name)?) {
                Type::Named(rust) => scalar(rust),
                _ => None,
            }
        })
    }

    fn evaluate(&self, formula: &Expression, width: PointerWidth) -> Option<Number> {
        let symbols = Symbols { constants: HashMap::new(), scalar: &|name| self.scalar(name) };
        Evaluator::new(&symbols, width).evaluate(formula).ok()
    }

    fn holds(&self, c_type: &str, value: &str) -> bool {
        let (Some(scalar), Ok(formula)) = (self.scalar(c_type), Expression::parse(value)) else {
            return false;
        };
        [PointerWidth::Wide, PointerWidth::Narrow].into_iter().all(|width| {
            self.evaluate(&formula, width).is_some_and(|number| number.fits(scalar, width))
        })
    }

    fn heading(&mut self, definition: &Macro) -> String {
        let headings = self.headings.entry(definition.file.clone()).or_insert_with(|| {
            // After a `#line` the file need not exist; the types are then reported as guesses.
            headings(&String::from_utf8_lossy(&fs::read(&definition.file).unwrap_or_default()))
        });
        headings.get(definition.line.saturating_sub(1)).cloned().unwrap_or_default()
    }
}

/// Khronos's style is `/* cl_device_info */`, the `#define`s of that type, and an empty line.
fn headings(header: &str) -> Vec<String> {
    let (mut heading, mut has_defines) = (String::new(), false);
    // Lines are counted as clang counts them.
    let header = header.replace("\r\n", "\n");
    let lines = header.split(['\n', '\r']).map(str::trim).map(|line| {
        if line.starts_with("/*") || line.starts_with("//") {
            (heading, has_defines) = (line.to_owned(), false);
        } else if line.starts_with('#') {
            has_defines = true;
        } else if line.ends_with(';') || (line.is_empty() && has_defines) {
            heading.clear();
        } else if line.starts_with('*') {
            heading += line;
        }
        heading.chars().take(200).collect()
    });
    lines.collect()
}

/// A value as C that a spec can hold, which has no names for infinity and NaN.
pub(super) fn spell(value: Number) -> String {
    match value {
        Number::Float(real) if real.is_nan() => "1e500 - 1e500".to_owned(),
        Number::Float(real) if real.is_infinite() => format!("{}e500", real.signum()),
        finite => finite.to_string(),
    }
}
