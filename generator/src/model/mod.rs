//! Stage two: the specs with the overlay applied, every reference resolved and every rule checked.
//! Emitters take a model as it is and cannot fail on it.

mod constants;
mod features;
mod glossary;
mod items;
mod layered;
mod names;
mod providers;
mod queries;
mod types;
mod version;

use indexmap::IndexMap;

use crate::c::{CType, Declaration, Expression, Number, PointerWidth, Scalar, Signature};
use crate::error::Result;
use crate::spec::overlay::Overlay;
use crate::spec::{Decoder, Parsed, Spec, Unit};

pub(crate) use names::{camel_case, field_name};
#[cfg(feature = "_xtask")]
pub(crate) use types::has_definition;
pub(crate) use version::Version;

/// Everything that a model is built from.
#[derive(Default)]
pub(crate) struct Inputs {
    /// The symbols that the published crates already have. A spec may use or shadow them.
    pub(crate) core: Option<Parsed<Spec>>,
    pub(crate) specs: Vec<Parsed<Spec>>,
    pub(crate) overlays: Vec<Parsed<Overlay>>,
}

#[derive(Default)]
pub(crate) struct Model {
    /// Versions in order, then extensions by name.
    pub(crate) providers: IndexMap<String, Provider>,
    pub(crate) types: IndexMap<String, Item<TypeDefinition>>,
    pub(crate) constants: IndexMap<String, Item<Constant>>,
    pub(crate) macros: IndexMap<String, Item<Macro>>,
    pub(crate) functions: IndexMap<String, Item<Function>>,
    /// Lengths by element type.
    pub(crate) vectors: IndexMap<String, Vec<u8>>,
    /// By the type of their query constants.
    pub(crate) scopes: IndexMap<String, Scope>,
    /// By C type.
    pub(crate) values: IndexMap<String, Value>,
    /// Keys of `values` that stay out of `core-symbols.toml`.
    pub(crate) values_not_for_users: Vec<String>,
    /// By constant.
    pub(crate) queries: IndexMap<String, Query>,
    pub(crate) features: IndexMap<String, Feature>,
    pub(crate) glossary: Vec<glossary::Term>,
}

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) doc: Option<String>,
    pub(crate) depends: Option<Expression>,
    pub(crate) deprecated: Option<String>,
    pub(crate) removed: bool,
}

pub(crate) struct Provider {
    /// Set for a core version.
    pub(crate) version: Option<Version>,
    pub(crate) revision: Option<Version>,
    /// Set for an experimental extension: the revisions whose signatures are ours.
    pub(crate) compatible: Option<(Version, Version)>,
    pub(crate) promoted_to: Option<String>,
    pub(crate) obsoleted_by: Option<String>,
    pub(crate) reported_as: String,
    pub(crate) exported: bool,
    pub(crate) functions: Vec<String>,
    pub(crate) notes: Notes,
}

pub(crate) struct Item<T> {
    pub(crate) definition: T,
    /// The defining one first; empty where nothing requires the item.
    pub(crate) providers: Vec<String>,
    pub(crate) notes: Notes,
    /// It comes from `Inputs::core` and is not to be emitted again.
    pub(crate) external: bool,
}

pub(crate) enum TypeDefinition {
    Alias(CType),
    Handle(String),
    Opaque,
    Struct(Vec<Declaration>),
    Union(Vec<Declaration>),
}

pub(crate) struct Constant {
    pub(crate) c_type: String,
    pub(crate) scalar: Scalar,
    pub(crate) value: Number,
    /// Set where 32-bit targets have another value.
    pub(crate) narrow_value: Option<Number>,
    pub(crate) is_error: bool,
}

pub(crate) struct Macro {
    pub(crate) c_type: String,
    pub(crate) params: Vec<String>,
    pub(crate) body: Formula,
}

/// A macro's body, with all that does not depend on a parameter worked out.
pub(crate) enum Formula {
    Number(i128),
    Parameter(String),
    Not(Box<Formula>),
    Binary(Box<Formula>, &'static str, Box<Formula>),
}

pub(crate) struct Function {
    pub(crate) symbol: String,
    pub(crate) signature: Signature,
}

pub(crate) struct Scope {
    pub(crate) module: String,
    pub(crate) function: String,
    pub(crate) prefix: String,
    /// The module of `opencl-caps` that has its `Scope` type, if `Inputs::core` knows one.
    pub(crate) core_module: Option<String>,
}

pub(crate) enum Value {
    Written(Decoder),
    Newtype(Newtype),
}

pub(crate) struct Newtype {
    pub(crate) name: String,
    pub(crate) is_flags: bool,
    pub(crate) prefix: String,
    pub(crate) scalar: Scalar,
    /// Short name and constant.
    pub(crate) members: Vec<(String, String)>,
    pub(crate) doc: Option<String>,
    pub(crate) external: bool,
}

pub(crate) struct Query {
    pub(crate) scope: String,
    pub(crate) short_name: String,
    pub(crate) reply: Reply,
    pub(crate) unit: Option<Unit>,
    pub(crate) offer: u8,
    /// The short name of a query in the same scope.
    pub(crate) valid_if: Option<String>,
    /// What promises it under this name or any other with the same value.
    pub(crate) since: Option<Version>,
    pub(crate) extensions: Vec<(String, Option<Version>)>,
    pub(crate) doc: Option<String>,
}

pub(crate) enum Reply {
    One(Element),
    Array(Element, usize),
    List(Element),
    ZeroTerminated(Element),
    Text,
    Log,
    Words,
    Names,
    StringPointers,
}

pub(crate) enum Element {
    Number(Scalar),
    /// By C type.
    Handle(String),
    /// By C type.
    Newtype(String),
    Written(Decoder),
}

pub(crate) struct Feature {
    pub(crate) doc: String,
    pub(crate) needs: Option<String>,
    pub(crate) denied_by: Option<String>,
    pub(crate) rules: Vec<Rule>,
}

pub(crate) struct Rule {
    pub(crate) from: Option<Version>,
    pub(crate) before: Option<Version>,
    pub(crate) platform: bool,
    pub(crate) extension: Option<String>,
    pub(crate) query: Option<String>,
    pub(crate) equals: Option<String>,
}

impl Model {
    pub(crate) fn build(inputs: &Inputs) -> Result<Self> {
        let mut model = Self::default();
        let mut names = names::Namespace::of_sys();
        let known_providers = providers::resolve(&mut model, inputs, &mut names)?;
        items::resolve(&mut model, inputs, &known_providers, &mut names)?;
        queries::resolve(&mut model, inputs)?;
        features::resolve(&mut model, inputs)?;
        model.glossary = glossary::resolve(inputs)?;
        Ok(model)
    }

    /// The number type behind a name, through any aliases.
    pub(crate) fn scalar(&self, name: &str) -> Option<Scalar> {
        self.alias_chain(name).find_map(Scalar::from_c_name)
    }

    /// `name`, then what it is an alias of, and so on.
    pub(crate) fn alias_chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(name), |name| match &self.types.get(*name)?.definition {
            TypeDefinition::Alias(CType::Named(target)) => Some(target.as_str()),
            _ => None,
        })
        .take(crate::c::MAX_DEPTH + 1)
    }

    pub(crate) fn is_vector(&self, name: &str) -> bool {
        let element = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let lengths = self.vectors.get(element).into_iter().flatten();
        lengths.into_iter().any(|length| name == format!("{element}{length}"))
    }

    /// The first core version in which a function may be called, if it needs one.
    pub(crate) fn first_version<T>(&self, item: &Item<T>) -> Option<Version> {
        let version_of = |name: &String| -> Option<Version> { self.providers.get(name)?.version };
        match &item.notes.depends {
            Some(Expression::Name(name)) => Version::from_provider_name(name),
            _ => item.providers.iter().filter_map(version_of).min(),
        }
    }

    /// The value of an array length, which validation has shown to have one.
    pub(crate) fn array_length(&self, length: &Expression) -> Option<usize> {
        let number = match length {
            Expression::Name(name) => self.constants.get(name)?.definition.value,
            Expression::Literal(_) => {
                crate::c::Evaluator::new(self, PointerWidth::Wide).evaluate(length).ok()?
            }
            _ => return None,
        };
        usize::try_from(number.to_integer()?).ok().filter(|length| (1..=1 << 20).contains(length))
    }
}

impl crate::c::Symbols for Model {
    fn constant(&self, _: &str, _: PointerWidth) -> Option<&Expression> {
        None
    }

    fn scalar(&self, type_name: &str) -> Option<Scalar> {
        Self::scalar(self, type_name)
    }
}

impl<T> Item<T> {
    pub(crate) fn owner(&self) -> Option<&str> {
        self.providers.first().map(String::as_str)
    }
}
