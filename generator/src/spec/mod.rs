//! Stage one: spec files as serde reads them. Only single values are checked here.

pub mod overlay;
mod source;
mod version;

use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::c::Expression;
pub use source::{Parsed, Source, list_folder, read_limited, toml_files};
pub use version::Version;

/// A string that knows where in its file it stands.
pub type Text = Spanned<String>;

/// A TOML table keyed by symbol, in the order of its file.
pub type Entries<T> = IndexMap<Text, T>;

/// Text for people, folded to one line.
#[derive(Clone, Deserialize, Serialize, PartialEq, Eq, Hash)]
#[serde(try_from = "String")]
pub struct Prose(pub String);

impl TryFrom<String> for Prose {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let line = text.split_whitespace().collect::<Vec<&str>>().join(" ");
        // rustc refuses the characters that reorder text, even in a comment.
        let reorders =
            |c: char| -> bool { matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') };
        match line.chars().find(|c| c.is_control() || reorders(*c)) {
            Some(c) => Err(format!("text holds the control character {c:?}")),
            None => Ok(Self(line)),
        }
    }
}

/// One version, one extension, or the registry's items that belong to neither.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct Spec {
    pub registry: Option<RegistrySpec>,
    pub version: Option<ProviderSpec>,
    pub extension: Option<ProviderSpec>,
    pub types: Entries<TypeSpec>,
    pub constants: Entries<ConstantSpec>,
    pub macros: Entries<MacroSpec>,
    pub functions: Entries<FunctionSpec>,
    pub scopes: Entries<ScopeSpec>,
    pub values: Entries<ValueSpec>,
    pub queries: Entries<QuerySpec>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RegistrySpec {
    pub version: Option<String>,
    pub sha256: Option<String>,
    /// Versions and extensions that exist elsewhere, for `depends` to name.
    pub providers: Option<Vec<String>>,
}

/// What every kind of item may say about itself.
pub(crate) trait ItemSpec {
    fn doc(&self) -> Option<&Prose>;
    fn depends(&self) -> Option<&Text>;
    fn deprecated(&self) -> Option<&Prose>;
    fn removed(&self) -> Option<&bool>;
    /// Whether, as an overlay's entry, it changes a fact and does not say why.
    fn lacks_why(&self) -> bool;
}

// `serde(flatten)` would lose both line numbers and the check for unknown keys. Every key is
// optional because the overlay corrects an item with the same form.
macro_rules! item_spec {
    ($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Clone, Default, Deserialize, Serialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$attribute])* pub $field: Option<$type>,)*
            pub doc: Option<Prose>,
            pub depends: Option<Text>,
            pub deprecated: Option<Prose>,
            pub removed: Option<bool>,
            pub why: Option<Text>,
        }

        impl ItemSpec for $name {
            fn doc(&self) -> Option<&Prose> { self.doc.as_ref() }
            fn depends(&self) -> Option<&Text> { self.depends.as_ref() }
            fn deprecated(&self) -> Option<&Prose> { self.deprecated.as_ref() }
            fn removed(&self) -> Option<&bool> { self.removed.as_ref() }
            fn lacks_why(&self) -> bool {
                let corrects = self.depends.is_some()
                    $(|| (self.$field.is_some() && !["ratified", "roles"].contains(&stringify!($field))))*;
                corrects && self.why.as_ref().is_none_or(|why| why.get_ref().trim().is_empty())
            }
        }
    };
}

item_spec!(ProviderSpec {
    name: Text,
    revision: Version,
    experimental: bool,
    ratified: bool,
    promoted_to: Text,
    obsoleted_by: Text,
    /// First and last revision of an experimental extension that have these signatures.
    compatible: Spanned<[Version; 2]>,
    /// The name in a driver's list, where it differs.
    reported_as: Text,
    /// Whether loaders export its functions as library symbols.
    exported: bool,
    /// Items that another file defines.
    also_provides: Vec<Text>,
});

item_spec!(TypeSpec {
    alias: Text,
    /// The name of the opaque struct that the handle points to.
    handle: Text,
    opaque: bool,
    #[serde(rename = "struct")]
    struct_fields: Vec<Text>,
    #[serde(rename = "union")]
    union_fields: Vec<Text>,
});

item_spec!(ConstantSpec {
    #[serde(rename = "type")]
    c_type: Text,
    value: Spanned<Value>,
    /// The value where pointers have 32 bits, if it differs.
    value_32: Spanned<Value>,
    error: bool,
});

item_spec!(MacroSpec {
    #[serde(rename = "type")]
    c_type: Text,
    value: Text,
    params: Vec<Text>,
});

item_spec!(FunctionSpec {
    returns: Text,
    /// The name in the driver, where it differs.
    symbol: Text,
    params: Vec<Text>,
    /// What the pointers are for whose names do not tell, by parameter.
    roles: Entries<Text>,
});

/// The queries of one `clGet…Info` function, keyed by the type of their constants.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ScopeSpec {
    pub module: Text,
    pub function: Text,
    pub prefix: String,
}

/// The Rust type that stands for a C type in replies.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ValueSpec {
    pub flags: Option<Text>,
    #[serde(rename = "enum")]
    pub enumeration: Option<Text>,
    pub prefix: Option<String>,
    pub decoder: Option<Decoder>,
    /// Stored specs may have this key, which has no effect.
    #[serde(skip_serializing)]
    pub not_for_users: Option<IgnoredAny>,
    pub doc: Option<Prose>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct QuerySpec {
    pub returns: Text,
    pub decoder: Option<Decoder>,
    pub unit: Option<Text>,
    /// The first revision of its extension that has the query.
    pub revision: Option<Version>,
    /// Ask for this many elements instead of asking for the size.
    pub offer: Option<u8>,
    /// A `cl_bool` query or a count. Where that is zero, the reply is undefined.
    pub valid_if: Option<Text>,
    pub doc: Option<Prose>,
}

/// The decoders that `opencl-caps` has in writing.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Decoder {
    Bool,
    Version,
    NameVersion,
    Uuid,
    PciAddress,
    PciTopology,
    DotProductAcceleration,
    QueueFamily,
    ImageFormat,
    Words,
    Names,
    Log,
    ZeroTerminated,
}

/// A constant's value as a C expression, whether it was written as a number or a string.
pub fn parse_value(value: &Spanned<Value>) -> Result<Expression, String> {
    match value.get_ref() {
        Value::String(text) => Expression::parse(text),
        Value::Integer(number) => Expression::parse(&number.to_string()),
        Value::Float(number) => Expression::parse(&format!("{number:?}")),
        other => Err(format!("a value is a number or a C expression, not a {}", other.type_str())),
    }
}
