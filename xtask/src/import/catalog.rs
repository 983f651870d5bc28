//! The registry's content apart from how it is split into files.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use crate::generator::{
    CType, ConstantSpec, Declaration, Evaluator, Expression, FunctionSpec, MAX_DEPTH, MacroSpec,
    Parsed, PointerWidth, ProviderSpec, RegistrySpec, Result, Scalar, Spec, Symbols, Text,
    TypeSpec, Version, parse_value,
};
use crate::spec_writer::{text, to_toml};

const BANNER: &str =
    "Written by `cargo xtask import` from Khronos's OpenCL registry. Correct it in ../overlay.";

#[derive(Clone)]
pub(super) enum Entry {
    Type(TypeSpec),
    Constant(ConstantSpec),
    Macro(MacroSpec),
    Function(FunctionSpec),
}

/// Runs `$body` with `$spec` bound to the entry's spec, whichever kind it is.
macro_rules! with_spec {
    ($entry:expr, |$spec:ident| $body:expr) => {
        match $entry {
            Entry::Type($spec) => $body,
            Entry::Constant($spec) => $body,
            Entry::Macro($spec) => $body,
            Entry::Function($spec) => $body,
        }
    };
}
pub(super) use with_spec;

#[derive(Clone)]
pub(super) struct Section {
    pub(super) header: ProviderSpec,
    pub(super) provides: IndexSet<String>,
}

#[derive(Default)]
pub(super) struct Catalog {
    pub(super) registry: RegistrySpec,
    pub(super) entries: IndexMap<String, Entry>,
    /// Versions and extensions.
    pub(super) sections: IndexMap<String, Section>,
}

impl Entry {
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Type(_) => "type",
            Self::Constant(_) => "constant",
            Self::Macro(_) => "macro",
            Self::Function(_) => "function",
        }
    }
}

impl Catalog {
    pub(super) fn from_specs(files: Vec<Parsed<Spec>>) -> Result<Self> {
        let mut catalog = Self::default();
        for Parsed { source, content: spec } in files {
            let entries = (spec.types.into_iter().map(|(name, item)| (name, Entry::Type(item))))
                .chain(spec.constants.into_iter().map(|(name, item)| (name, Entry::Constant(item))))
                .chain(spec.macros.into_iter().map(|(name, item)| (name, Entry::Macro(item))))
                .chain(
                    spec.functions.into_iter().map(|(name, item)| (name, Entry::Function(item))),
                );
            let mut provides = IndexSet::new();
            for (name, entry) in entries {
                provides.insert(name.to_string());
                catalog.entries.insert(name.into_inner(), entry);
            }
            match (spec.registry, spec.version.or(spec.extension)) {
                (Some(registry), _) => catalog.registry = registry,
                (None, Some(mut header)) => {
                    let name =
                        header.name.clone().ok_or_else(|| source.error_at(0, "no `name`"))?;
                    let shared = header.also_provides.take().into_iter().flatten();
                    provides.extend(shared.map(Text::into_inner));
                    catalog.sections.insert(name.into_inner(), Section { header, provides });
                }
                (None, None) => return Err(source.error_at(0, "`import` did not write this file")),
            }
        }
        Ok(catalog)
    }

    pub(super) fn summary(&self) -> String {
        let count = |kind: &str| -> usize {
            self.entries.values().filter(|entry| entry.kind() == kind).count()
        };
        let versions =
            self.sections.keys().filter_map(|name| Version::from_provider_name(name)).count();
        format!(
            "read {versions} versions, {} extensions, {} functions, {} constants, {} types, {} macros",
            self.sections.len() - versions,
            count("function"),
            count("constant"),
            count("type"),
            count("macro"),
        )
    }

    /// The first version or extension to provide an item defines it.
    pub(super) fn to_files(&self) -> Result<BTreeMap<String, String>> {
        let mut files = BTreeMap::new();
        let mut defined = HashSet::new();
        for (name, section) in &self.sections {
            let (own, mut shared): (Vec<&String>, Vec<&String>) =
                section.provides.iter().partition(|item| defined.insert(*item));
            shared.sort();
            let also_provides = (!shared.is_empty()).then(|| shared.iter().map(text).collect());
            let header = Some(ProviderSpec { also_provides, ..section.header.clone() });
            let spec = match Version::from_provider_name(name) {
                Some(_) => Spec { version: header, ..self.spec_of(own) },
                None => Spec { extension: header, ..self.spec_of(own) },
            };
            files.insert(format!("{}.toml", name.to_lowercase()), to_toml(BANNER, &spec)?);
        }
        let mut unrequired: Vec<&String> =
            self.entries.keys().filter(|name| !defined.contains(name)).collect();
        unrequired.sort();
        let spec = Spec { registry: Some(self.registry.clone()), ..self.spec_of(unrequired) };
        files.insert("registry.toml".to_owned(), to_toml(BANNER, &spec)?);
        Ok(files)
    }

    fn spec_of(&self, names: Vec<&String>) -> Spec {
        let mut spec = Spec::default();
        for name in names {
            match self.entries.get(name).cloned() {
                Some(Entry::Type(item)) => _ = spec.types.insert(text(name), item),
                Some(Entry::Constant(item)) => _ = spec.constants.insert(text(name), item),
                Some(Entry::Macro(item)) => _ = spec.macros.insert(text(name), item),
                Some(Entry::Function(item)) => _ = spec.functions.insert(text(name), item),
                None => {}
            }
        }
        spec
    }

    /// The constants whose values parse, for `Symbols`.
    pub(super) fn constants(&self) -> HashMap<&str, (Expression, Option<Expression>)> {
        let constants = self.entries.iter().filter_map(|(name, entry)| {
            let Entry::Constant(spec) = entry else { return None };
            let [wide, narrow] =
                [&spec.value, &spec.value_32].map(|value| parse_value(value.as_ref()?).ok());
            Some((name.as_str(), (wide?, narrow)))
        });
        constants.collect()
    }

    /// The number type behind a name, through any aliases.
    pub(super) fn scalar(&self, type_name: &str) -> Option<Scalar> {
        let chain =
            std::iter::successors(Some(type_name), |name| match self.entries.get(*name)? {
                Entry::Type(spec) => Some(spec.alias.as_ref()?.get_ref().as_str()),
                _ => None,
            });
        chain.take(MAX_DEPTH).find_map(Scalar::from_c_name)
    }

    /// For each item, one line with all that a program can depend on and nothing else.
    pub(super) fn definitions(&self) -> IndexMap<&str, String> {
        let symbols = Symbols { constants: self.constants(), scalar: &|name| self.scalar(name) };
        let mut wide = Evaluator::new(&symbols, PointerWidth::Wide);
        let mut narrow = Evaluator::new(&symbols, PointerWidth::Narrow);
        let shown = |text: &Option<Text>| -> String { text.iter().map(Text::to_string).collect() };
        let mut definitions = IndexMap::new();
        for (name, entry) in &self.entries {
            let definition = match entry {
                Entry::Constant(spec) => {
                    let [wide, narrow] = [&mut wide, &mut narrow].map(|evaluator| {
                        evaluator
                            .constant(name)
                            .map_or_else(|cause| cause, |value| value.to_string())
                    });
                    let differing =
                        if narrow == wide { String::new() } else { format!(" or {narrow}") };
                    format!("{} = {wide}{differing}", shown(&spec.c_type))
                }
                Entry::Macro(spec) => {
                    format!("({}) {}", list(&spec.params, ", ", true), shown(&spec.value))
                }
                Entry::Function(spec) => {
                    format!("{} ({})", shown(&spec.returns), list(&spec.params, ", ", false))
                }
                Entry::Type(spec @ TypeSpec { alias: Some(_), .. }) => shown(&spec.alias),
                Entry::Type(spec @ TypeSpec { handle: Some(_), .. }) => {
                    format!("struct {}*", shown(&spec.handle))
                }
                Entry::Type(TypeSpec { struct_fields: fields @ Some(_), .. }) => {
                    format!("struct {{ {} }}", list(fields, "; ", true))
                }
                Entry::Type(TypeSpec { union_fields: fields @ Some(_), .. }) => {
                    format!("union {{ {} }}", list(fields, "; ", true))
                }
                Entry::Type(_) => "opaque".to_owned(),
            };
            definitions.insert(name.as_str(), definition);
        }
        definitions
    }
}

fn list(members: &Option<Vec<Text>>, separator: &str, names_matter: bool) -> String {
    fn forget_names(declaration: &mut Declaration) {
        declaration.name = None;
        if let CType::Callback(signature) = &mut declaration.c_type {
            signature.params.iter_mut().for_each(forget_names);
        }
    }
    let spelled = members.iter().flatten().map(|member| {
        match Declaration::parse_parameter(member.get_ref()) {
            Ok(mut declaration) if !names_matter => {
                forget_names(&mut declaration);
                declaration.to_string()
            }
            _ => member.to_string(),
        }
    });
    spelled.collect::<Vec<String>>().join(separator)
}
