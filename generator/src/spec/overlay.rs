//! What the registry lacks or gets wrong, keyed by symbol.

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{
    ConstantSpec, Entries, FunctionSpec, MacroSpec, Prose, ProviderSpec, QuerySpec, ScopeSpec,
    Text, TypeSpec, ValueSpec, Version,
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Overlay {
    pub extensions: Entries<ProviderSpec>,
    pub types: Entries<TypeSpec>,
    pub constants: Entries<ConstantSpec>,
    pub macros: Entries<MacroSpec>,
    pub functions: Entries<FunctionSpec>,
    /// Constants that the registry leaves out, by the extension that provides them.
    pub additions: Entries<Entries<ConstantSpec>>,
    /// Lengths of the vector types of each scalar type.
    pub vectors: Entries<Vec<u8>>,
    pub scopes: Entries<ScopeSpec>,
    pub values: Entries<ValueSpec>,
    pub queries: Entries<QuerySpec>,
    pub features: Entries<FeatureSpec>,
    /// Stored overlays may have this table, which has no effect.
    pub changes: IgnoredAny,
    /// Terms by their kind.
    pub glossary: IndexMap<Prose, IndexMap<Prose, TermSpec>>,
}

/// Something that people look up and that is no part of the API.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TermSpec {
    pub value: Option<i64>,
    pub doc: Prose,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatureSpec {
    pub doc: Prose,
    /// Another feature that this one cannot do without.
    pub needs: Option<Text>,
    /// A query whose answer of zero or nothing overrules the rules that have no query.
    pub denied_by: Option<Text>,
    pub any: Vec<RuleSpec>,
}

/// One way to have a feature. All of its parts must hold.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSpec {
    pub from: Option<Version>,
    pub before: Option<Version>,
    /// Whether `from` and `before` speak of the platform's version alone.
    #[serde(default)]
    pub platform: bool,
    pub extension: Option<Text>,
    /// A query whose reply is not zero or empty, or is the text `equals`.
    pub query: Option<Text>,
    pub equals: Option<String>,
}
