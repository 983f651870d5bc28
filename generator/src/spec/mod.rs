//! Stage one: spec files as serde reads them. Nothing here is validated yet.

mod entries;
pub(crate) mod overlay;
mod source;
#[cfg(feature = "_xtask")]
pub(crate) mod write;

use serde::{Deserialize, Serialize};

pub(crate) use entries::Entries;
#[cfg(feature = "_headers")]
pub(crate) use source::read_limited;
pub(crate) use source::{Parsed, Source, toml_files};

/// A string that knows where in its file it stands.
pub(crate) type Text = toml::Spanned<String>;

/// One version, one extension, or the registry's items that belong to neither.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Spec {
    pub(crate) registry: Option<RegistrySpec>,
    pub(crate) version: Option<ProviderSpec>,
    pub(crate) extension: Option<ProviderSpec>,
    pub(crate) types: Entries<TypeSpec>,
    pub(crate) constants: Entries<ConstantSpec>,
    pub(crate) macros: Entries<MacroSpec>,
    pub(crate) functions: Entries<FunctionSpec>,
    pub(crate) scopes: Entries<ScopeSpec>,
    pub(crate) values: Entries<ValueSpec>,
    pub(crate) queries: Entries<QuerySpec>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RegistrySpec {
    pub(crate) version: Option<String>,
    pub(crate) sha256: Option<String>,
    /// Versions and extensions that exist elsewhere, for `depends` to name.
    pub(crate) providers: Option<Vec<String>>,
}

/// What every kind of item may say about itself.
pub(crate) trait ItemSpec {
    fn doc(&self) -> Option<&Text>;
    fn depends(&self) -> Option<&Text>;
    fn deprecated(&self) -> Option<&Text>;
    fn removed(&self) -> Option<&bool>;
    fn why(&self) -> Option<&Text>;
}

// `serde(flatten)` would lose both line numbers and the check for unknown keys. Every key is
// optional because the overlay corrects an item with the same form.
macro_rules! item_spec {
    ($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Clone, Default, Deserialize, Serialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $($(#[$attribute])* pub(crate) $field: Option<$type>,)*
            pub(crate) doc: Option<Text>,
            pub(crate) depends: Option<Text>,
            pub(crate) deprecated: Option<Text>,
            pub(crate) removed: Option<bool>,
            pub(crate) why: Option<Text>,
        }

        impl ItemSpec for $name {
            fn doc(&self) -> Option<&Text> { self.doc.as_ref() }
            fn depends(&self) -> Option<&Text> { self.depends.as_ref() }
            fn deprecated(&self) -> Option<&Text> { self.deprecated.as_ref() }
            fn removed(&self) -> Option<&bool> { self.removed.as_ref() }
            fn why(&self) -> Option<&Text> { self.why.as_ref() }
        }
    };
}

item_spec!(ProviderSpec {
    name: Text,
    revision: Text,
    experimental: bool,
    ratified: bool,
    promoted_to: Text,
    obsoleted_by: Text,
    /// First and last revision of an experimental extension that have these signatures.
    compatible: [Text; 2],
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
    value: toml::Spanned<toml::Value>,
    /// The value where pointers have 32 bits, if it differs.
    value_32: toml::Spanned<toml::Value>,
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
});

/// The queries of one `clGet…Info` function, keyed by the type of their constants.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScopeSpec {
    pub(crate) module: Text,
    pub(crate) function: Text,
    pub(crate) prefix: String,
}

/// The Rust type that stands for a C type in replies.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ValueSpec {
    pub(crate) flags: Option<Text>,
    #[serde(rename = "enum")]
    pub(crate) enumeration: Option<Text>,
    pub(crate) prefix: Option<String>,
    pub(crate) decoder: Option<Decoder>,
    /// Users' queries of this C type keep the plain number that an earlier release gave them.
    pub(crate) not_for_users: Option<bool>,
    pub(crate) doc: Option<Text>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuerySpec {
    pub(crate) returns: Text,
    pub(crate) decoder: Option<Decoder>,
    pub(crate) unit: Option<Unit>,
    /// The first revision of its extension that has the query.
    pub(crate) revision: Option<Text>,
    /// Ask for this many elements instead of asking for the size.
    pub(crate) offer: Option<u8>,
    /// A `cl_bool` query or a count. Where that is zero, the reply is undefined.
    pub(crate) valid_if: Option<Text>,
    pub(crate) doc: Option<Text>,
}

/// The decoders that `opencl-caps` has in writing.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Decoder {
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

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) enum Unit {
    #[serde(rename = "bytes")]
    Bytes,
    #[serde(rename = "KiB")]
    Kibibytes,
    #[serde(rename = "bits")]
    Bits,
    #[serde(rename = "pixels")]
    Pixels,
    #[serde(rename = "ns")]
    Nanoseconds,
    #[serde(rename = "MHz")]
    Megahertz,
}

impl Unit {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Bytes => "bytes",
            Self::Kibibytes => "KiB",
            Self::Bits => "bits",
            Self::Pixels => "pixels",
            Self::Nanoseconds => "ns",
            Self::Megahertz => "MHz",
        }
    }
}

/// A constant's value as a C expression, whether it was written as a number or a string.
pub(crate) fn value_text(value: &toml::Value) -> Result<String, String> {
    match value {
        toml::Value::String(text) => Ok(text.clone()),
        toml::Value::Integer(number) => Ok(number.to_string()),
        toml::Value::Float(number) => Ok(format!("{number:?}")),
        other => Err(format!("a value is a number or a C expression, not a {}", other.type_str())),
    }
}
