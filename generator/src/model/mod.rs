//! Stage two: the specs with the overlay applied, every reference resolved and every rule checked.
//! Emitters take a model as it is and cannot fail on it.

mod constants;
mod features;
mod items;
mod layered;
mod names;
mod nesting;
mod providers;
mod queries;
mod roles;
mod types;

use indexmap::IndexMap;

use crate::c::{CType, Declaration, Expression, Number, Scalar, Signature};
use crate::error::Result;
use crate::spec::overlay::{FeatureSpec, Overlay, TermSpec};
use crate::spec::{Decoder, Parsed, Prose, Spec, Version};

pub(crate) use names::camel_case;
pub use names::field_name;
pub use roles::{Form, Role, is_text_or_bytes};

/// Everything that a model is built from.
#[derive(Default)]
pub struct Inputs {
    /// The symbols that the published crates already have. A spec may use or shadow them.
    pub core: Option<Parsed<Spec>>,
    pub specs: Vec<Parsed<Spec>>,
    pub overlays: Vec<Parsed<Overlay>>,
}

#[derive(Default)]
pub struct Model {
    /// Versions in order, then extensions by name.
    pub providers: IndexMap<String, Provider>,
    pub types: IndexMap<String, Item<TypeDefinition>>,
    pub constants: IndexMap<String, Item<Constant>>,
    pub macros: IndexMap<String, Item<Macro>>,
    pub functions: IndexMap<String, Item<Function>>,
    /// Lengths by element type.
    pub vectors: IndexMap<String, Vec<u8>>,
    /// By the type of their query constants.
    pub scopes: IndexMap<String, Scope>,
    /// By C type.
    pub values: IndexMap<String, Value>,
    /// By constant.
    pub queries: IndexMap<String, Query>,
    pub features: IndexMap<String, FeatureSpec>,
    /// Terms by their kind.
    pub glossary: Vec<(Prose, IndexMap<Prose, TermSpec>)>,
}

#[derive(Default)]
pub struct Notes {
    pub doc: Option<String>,
    pub depends: Option<Expression>,
    pub deprecated: Option<String>,
    pub removed: bool,
}

pub struct Provider {
    /// Set for a core version.
    pub version: Option<Version>,
    pub revision: Option<Version>,
    /// Set for an experimental extension: the revisions whose signatures are ours.
    pub(crate) compatible: Option<(Version, Version)>,
    pub promoted_to: Option<String>,
    pub obsoleted_by: Option<String>,
    pub reported_as: String,
    pub exported: bool,
    pub functions: Vec<String>,
    pub notes: Notes,
}

pub struct Item<T> {
    pub definition: T,
    /// The defining one first; empty where nothing requires the item.
    pub providers: Vec<String>,
    pub notes: Notes,
    /// It comes from `Inputs::core` and is not to be emitted again.
    pub(crate) external: bool,
}

pub enum TypeDefinition {
    Alias(CType),
    Handle(String),
    Opaque,
    Struct(Vec<Declaration>),
    Union(Vec<Declaration>),
}

pub struct Constant {
    pub c_type: String,
    pub scalar: Scalar,
    pub value: Number,
    /// Set where 32-bit targets have another value.
    pub narrow_value: Option<Number>,
    pub is_error: bool,
}

pub struct Macro {
    pub c_type: String,
    pub params: Vec<String>,
    pub body: Formula,
}

/// A macro's body, with all that does not depend on a parameter worked out.
pub enum Formula {
    Number(i128),
    Parameter(String),
    Not(Box<Formula>),
    Binary(Box<Formula>, &'static str, Box<Formula>),
}

pub struct Function {
    pub symbol: String,
    pub signature: Signature,
    /// One for each parameter.
    pub roles: Vec<Role>,
}

pub struct Scope {
    pub module: String,
    pub function: String,
    pub prefix: String,
    /// The module of `opencl-caps` that has its `Scope` type, if `Inputs::core` knows one.
    pub(crate) core_module: Option<String>,
}

pub enum Value {
    Written(Decoder),
    Newtype(Newtype),
}

pub struct Newtype {
    pub name: String,
    pub is_flags: bool,
    pub prefix: String,
    pub scalar: Scalar,
    /// Short name and constant.
    pub members: Vec<(String, String)>,
    pub doc: Option<String>,
    pub(crate) external: bool,
}

pub struct Query {
    pub scope: String,
    pub short_name: String,
    pub(crate) reply: Reply,
    pub unit: Option<String>,
    pub(crate) offer: u8,
    /// The short name of a query in the same scope.
    pub(crate) valid_if: Option<String>,
    /// What promises it under this name or any other with the same value.
    pub since: Option<Version>,
    pub extensions: Vec<(String, Option<Version>)>,
    pub doc: Option<String>,
}

pub enum Reply {
    One(Element),
    Array(Scalar, usize),
    List(Element),
    ZeroTerminated(Element),
    Text,
    Log,
    Words,
    Names,
    StringPointers,
}

pub enum Element {
    Number(Scalar),
    /// By C type.
    Handle(String),
    /// By C type.
    Newtype(String),
    Written(Decoder),
}

impl Model {
    pub fn build(inputs: &Inputs) -> Result<Self> {
        let mut model = Self::default();
        let mut names = names::Namespace::of_sys();
        let known_providers = providers::resolve(&mut model, inputs, &mut names)?;
        items::resolve(&mut model, inputs, &known_providers, &mut names)?;
        queries::resolve(&mut model, inputs)?;
        features::resolve(&mut model, inputs)?;
        model.glossary =
            inputs.overlays.iter().flat_map(|file| file.content.glossary.clone()).collect();
        Ok(model)
    }

    /// The number type behind a name, through any aliases.
    pub fn scalar(&self, name: &str) -> Option<Scalar> {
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

    /// The definition of the type that a name stands for, through any aliases.
    fn behind_aliases(&self, name: &str) -> Option<&TypeDefinition> {
        Some(&self.types.get(self.alias_chain(name).last()?)?.definition)
    }

    pub(crate) fn is_pointer(&self, of: &CType) -> bool {
        match of {
            CType::Named(name) => matches!(
                self.behind_aliases(name),
                Some(TypeDefinition::Handle(_) | TypeDefinition::Alias(CType::Pointer { .. }))
            ),
            other => matches!(other, CType::Pointer { .. }),
        }
    }

    pub fn is_vector(&self, name: &str) -> bool {
        let element = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let lengths = self.vectors.get(element).into_iter().flatten();
        lengths.into_iter().any(|length| name == format!("{element}{length}"))
    }

    /// The first core version in which a function may be called, if it needs one.
    pub fn first_version<T>(&self, item: &Item<T>) -> Option<Version> {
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
            Expression::Literal(text) => Number::parse(text)?,
            _ => return None,
        };
        usize::try_from(number.to_integer()?).ok().filter(|length| (1..=1 << 20).contains(length))
    }
}

impl<T> Item<T> {
    pub fn owner(&self) -> Option<&str> {
        self.providers.first().map(String::as_str)
    }
}
