//! Tells a change between aliases of one Rust type from a change that a program can see.

use std::collections::{HashMap, HashSet};

use super::catalog::{Catalog, Entry};
use crate::c::{CType, Declaration, MAX_DEPTH, Scalar, Signature};
use crate::model::has_definition;
use crate::spec::overlay::Overlay;
use crate::spec::{Entries, Parsed, QuerySpec, Spec, Text, TypeSpec, ValueSpec};

/// What the overlay and the vendor specs make of the registry's types.
#[derive(Default)]
pub(super) struct Aliases<'a> {
    corrected_types: HashMap<&'a str, &'a TypeSpec>,
    /// The types that the overlay gives to constants.
    corrected_constants: HashMap<&'a str, &'a Text>,
    /// By the C type that they stand for in replies.
    values: HashMap<&'a str, &'a ValueSpec>,
    queries: HashSet<&'a str>,
}

impl<'a> Aliases<'a> {
    pub(super) fn new(overlays: &'a [Parsed<Overlay>], vendor_specs: &'a [Parsed<Spec>]) -> Self {
        let mut aliases = Self::default();
        for Parsed { content: overlay, .. } in overlays {
            let types = by_name(&overlay.types).filter(|(_, patch)| has_definition(patch));
            aliases.corrected_types.extend(types);
            let constants = by_name(&overlay.constants)
                .filter_map(|(name, patch)| Some((name, patch.c_type.as_ref()?)));
            aliases.corrected_constants.extend(constants);
            aliases.add_typed(&overlay.values, &overlay.queries);
        }
        for Parsed { content: spec, .. } in vendor_specs {
            aliases.add_typed(&spec.values, &spec.queries);
        }
        aliases
    }

    fn add_typed(&mut self, values: &'a Entries<ValueSpec>, queries: &'a Entries<QuerySpec>) {
        self.values.extend(by_name(values));
        self.queries.extend(by_name(queries).map(|(name, _)| name));
    }

    /// Whether both catalogs give an item the same Rust types on every target. A constant's value
    /// is not compared.
    pub(super) fn same_types(&self, name: &str, old: &Catalog, new: &Catalog) -> bool {
        let kind =
            |catalog: &Catalog| -> Option<&str> { catalog.entries.get(name).map(Entry::kind) };
        let types = self.rust_types(name, old);
        types.is_some()
            && kind(old) == kind(new)
            && types == self.rust_types(name, new)
            && self.reply_type(name, old) == self.reply_type(name, new)
    }

    /// The C type of a constant, if that also gives it a name in `opencl-caps`: as a typed query in
    /// the type's module, or as a member of the type's flags or enum.
    pub(super) fn naming_type<'c>(&self, name: &str, catalog: &'c Catalog) -> Option<&'c Text> {
        let Entry::Constant(spec) = catalog.entries.get(name)? else { return None };
        let c_type =
            spec.c_type.as_ref().filter(|_| !self.corrected_constants.contains_key(name))?;
        let value = self.values.get(c_type.get_ref().as_str());
        let is_member = value.is_some_and(|value| value.decoder.is_none());
        (is_member || self.queries.contains(name)).then_some(c_type)
    }

    /// Every type that an item's definition names, with no alias left in it.
    fn rust_types(&self, name: &str, catalog: &Catalog) -> Option<RustTypes> {
        let resolved = |text: &Text| -> Option<CType> {
            Some(self.resolve(&CType::parse(text.get_ref()).ok()?, catalog, 0))
        };
        let fields = |texts: &[Text]| -> Option<Vec<Declaration>> {
            let fields = texts.iter().map(|text| {
                let Declaration { name, c_type } = Declaration::parse(text.get_ref()).ok()?;
                Some(Declaration { name, c_type: self.resolve(&c_type, catalog, 0) })
            });
            fields.collect()
        };
        match catalog.entries.get(name)? {
            Entry::Constant(spec) => {
                let c_type = self.corrected_constants.get(name).copied().or(spec.c_type.as_ref());
                resolved(c_type?).map(RustTypes::One)
            }
            Entry::Function(spec) => {
                let params = (spec.params.iter().flatten())
                    .map(|param| Declaration::parse_parameter(param.get_ref()).ok());
                let pointer = CType::Callback(Box::new(Signature {
                    returns: CType::parse(spec.returns.as_ref()?.get_ref()).ok()?,
                    params: params.collect::<Option<_>>()?,
                }));
                Some(RustTypes::One(self.resolve(&pointer, catalog, 0)))
            }
            Entry::Type(TypeSpec { alias: Some(target), .. }) => {
                resolved(target).map(RustTypes::One)
            }
            Entry::Type(TypeSpec { struct_fields: Some(texts), .. }) => {
                fields(texts).map(RustTypes::Struct)
            }
            Entry::Type(TypeSpec { union_fields: Some(texts), .. }) => {
                fields(texts).map(RustTypes::Union)
            }
            Entry::Type(_) | Entry::Macro(_) => None,
        }
    }

    fn resolve(&self, c_type: &CType, catalog: &Catalog, depth: usize) -> CType {
        let inner = |part: &CType| -> CType { self.resolve(part, catalog, depth + 1) };
        match c_type {
            _ if depth > MAX_DEPTH => c_type.clone(),
            CType::Void => CType::Void,
            CType::Named(name) => match (Scalar::from_c_name(name), self.target(name, catalog)) {
                (Some(scalar), _) => CType::Named(scalar.rust.to_owned()),
                // Aliases of callbacks can take each other as parameters, and double at each step.
                (None, None | Some(CType::Callback(_))) => c_type.clone(),
                (None, Some(target)) => inner(&target),
            },
            CType::Pointer { pointee, to_const } => {
                CType::Pointer { pointee: Box::new(inner(pointee)), to_const: *to_const }
            }
            CType::Array { element, length } => {
                CType::Array { element: Box::new(inner(element)), length: length.clone() }
            }
            CType::Callback(signature) => {
                let params = (signature.params.iter())
                    .map(|param| Declaration { name: None, c_type: inner(&param.c_type) });
                let (returns, params) = (inner(&signature.returns), params.collect());
                CType::Callback(Box::new(Signature { returns, params }))
            }
        }
    }

    fn target(&self, alias: &str, catalog: &Catalog) -> Option<CType> {
        let Entry::Type(spec) = catalog.entries.get(alias)? else { return None };
        let spec = self.corrected_types.get(alias).copied().unwrap_or(spec);
        CType::parse(spec.alias.as_ref()?.get_ref()).ok()
    }

    /// The entry of `[values]` that decodes a reply of this type. `cl_bool` and `cl_uint` are one
    /// Rust type, but a typed query gives a `bool` for one and a `u32` for the other.
    fn reply_type(&self, name: &str, catalog: &Catalog) -> Option<String> {
        let chain = std::iter::successors(Some(name.to_owned()), |step| {
            match self.target(step, catalog)? {
                CType::Named(target) => Some(target),
                _ => None,
            }
        });
        chain.take(MAX_DEPTH).find(|step| self.values.contains_key(step.as_str()))
    }
}

#[derive(PartialEq)]
enum RustTypes {
    One(CType),
    Struct(Vec<Declaration>),
    Union(Vec<Declaration>),
}

fn by_name<T>(entries: &Entries<T>) -> impl Iterator<Item = (&str, &T)> {
    entries.0.iter().map(|(name, item)| (name.get_ref().as_str(), item))
}
