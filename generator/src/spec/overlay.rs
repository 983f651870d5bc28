//! What the registry lacks or gets wrong, keyed by symbol.

use serde::Deserialize;

use super::{
    ConstantSpec, Entries, FunctionSpec, MacroSpec, ProviderSpec, QuerySpec, ScopeSpec, Text,
    TypeSpec, ValueSpec,
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Overlay {
    pub(crate) extensions: Entries<ProviderSpec>,
    pub(crate) types: Entries<TypeSpec>,
    pub(crate) constants: Entries<ConstantSpec>,
    pub(crate) macros: Entries<MacroSpec>,
    pub(crate) functions: Entries<FunctionSpec>,
    /// Constants that the registry leaves out, by the extension that provides them.
    pub(crate) additions: Entries<Entries<ConstantSpec>>,
    /// Lengths of the vector types of each scalar type.
    pub(crate) vectors: Entries<Vec<u8>>,
    pub(crate) scopes: Entries<ScopeSpec>,
    pub(crate) values: Entries<ValueSpec>,
    pub(crate) queries: Entries<QuerySpec>,
    pub(crate) features: Entries<FeatureSpec>,
    pub(crate) changes: Entries<ChangeSpec>,
    /// Terms by their kind.
    pub(crate) glossary: Entries<Entries<TermSpec>>,
}

/// Something that people look up and that is no part of the API.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TermSpec {
    pub(crate) value: Option<i64>,
    pub(crate) doc: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatureSpec {
    pub(crate) doc: Text,
    /// Another feature that this one cannot do without.
    pub(crate) needs: Option<Text>,
    /// A query whose answer of zero or nothing overrules the rules that have no query.
    pub(crate) denied_by: Option<Text>,
    pub(crate) any: Vec<RuleSpec>,
}

/// One way to have a feature. All of its parts must hold.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleSpec {
    pub(crate) from: Option<Text>,
    pub(crate) before: Option<Text>,
    /// Whether `from` and `before` speak of the platform's version alone.
    #[serde(default)]
    pub(crate) platform: bool,
    pub(crate) extension: Option<Text>,
    /// A query whose reply is not zero or empty, or is the text `equals`.
    pub(crate) query: Option<Text>,
    pub(crate) equals: Option<String>,
}

/// A person's decision on an item that a new registry defines differently.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChangeSpec {
    /// The exact new definition, so that a later change stops the import again.
    pub(crate) to: String,
    #[serde(default)]
    pub(crate) correction: bool,
    pub(crate) new_name: Option<Text>,
    pub(crate) why: String,
}
