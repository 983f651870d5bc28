//! Type definitions, and the rules for using a type.

use std::collections::{HashMap, HashSet};

use super::layered::{Layered, Layers};
use super::names::{Namespace, field_name};
use super::nesting::Nesting;
use super::{Inputs, Model, TypeDefinition};
use crate::c::{CType, Declaration, Scalar};
use crate::error::Result;
use crate::spec::{Source, Text, TypeSpec};

const VECTOR_LENGTHS: [u8; 5] = [2, 3, 4, 8, 16];

fn definition_count(spec: &TypeSpec) -> usize {
    let keys = [
        spec.alias.is_some(),
        spec.handle.is_some(),
        spec.opaque == Some(true),
        spec.struct_fields.is_some(),
        spec.union_fields.is_some(),
    ];
    keys.into_iter().filter(|given| *given).count()
}

/// A correction replaces the whole definition.
fn defining<'a>(layer: &Layered<'a, TypeSpec>) -> (&'a Source, &'a TypeSpec) {
    layer
        .patch
        .filter(|(_, patch)| definition_count(patch) > 0)
        .unwrap_or((layer.source, layer.base))
}

pub(super) fn read<'a>(
    layer: &Layered<'a, TypeSpec>,
    names: &mut Namespace<'a>,
) -> Result<TypeDefinition> {
    let (source, spec) = defining(layer);
    if definition_count(spec) != 1 {
        let keys = "`alias`, `handle`, `opaque`, `struct` and `union`";
        return Err(layer.error(format!("`{}` needs exactly one of {keys}", layer.name)));
    }
    let fields = |texts: &[Text]| -> Result<Vec<Declaration>> {
        let fields = members(source, texts, Declaration::parse)?;
        if let Some((text, _)) = texts.iter().zip(&fields).find(|(_, field)| field.name.is_none()) {
            return Err(source.error(text, format!("the field `{text}` has no name")));
        }
        if fields.is_empty() {
            return Err(layer.error(format!("`{}` has no fields", layer.name)));
        }
        Ok(fields)
    };
    Ok(match spec {
        TypeSpec { alias: Some(text), .. } => TypeDefinition::Alias(
            CType::parse(text.get_ref()).map_err(|cause| source.error(text, cause))?,
        ),
        TypeSpec { handle: Some(pointee), .. } => {
            if !layer.external {
                names.claim(pointee.get_ref(), source, pointee)?;
            }
            TypeDefinition::Handle(pointee.to_string())
        }
        TypeSpec { struct_fields: Some(texts), .. } => TypeDefinition::Struct(fields(texts)?),
        TypeSpec { union_fields: Some(texts), .. } => TypeDefinition::Union(fields(texts)?),
        _ => TypeDefinition::Opaque,
    })
}

/// Reads fields or parameters, whose names must differ.
pub(super) fn members(
    source: &Source,
    texts: &[Text],
    parse: fn(&str) -> Result<Declaration, String>,
) -> Result<Vec<Declaration>> {
    let mut seen = HashSet::new();
    let members = texts.iter().map(|text| {
        let member = parse(text.get_ref()).map_err(|cause| source.error(text, cause))?;
        match &member.name {
            Some(name) if !seen.insert(field_name(name)) => {
                Err(source.error(text, format!("`{name}` is named twice")))
            }
            _ => Ok(member),
        }
    });
    members.collect()
}

pub(super) fn check(model: &Model, layer: &Layered<'_, TypeSpec>) -> Result<()> {
    let (source, spec) = defining(layer);
    let texts = spec.struct_fields.as_deref().or(spec.union_fields.as_deref()).unwrap_or_default();
    match model.types.get(layer.name.get_ref()).map(|item| &item.definition) {
        Some(TypeDefinition::Alias(target)) => check_use(model, target, true)
            .map_err(|cause| source.error(spec.alias.as_ref().unwrap_or(layer.name), cause)),
        Some(TypeDefinition::Struct(fields) | TypeDefinition::Union(fields)) => {
            check_members(source, texts, fields, |field| check_use(model, field, false))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_members(
    source: &Source,
    texts: &[Text],
    members: &[Declaration],
    check: impl Fn(&CType) -> Result<(), String>,
) -> Result<()> {
    texts.iter().zip(members).try_for_each(|(text, member)| {
        check(&member.c_type).map_err(|cause| source.error(text, cause))
    })
}

pub(super) fn check_result(model: &Model, returns: &CType) -> Result<(), String> {
    match returns {
        CType::Void => Ok(()),
        _ => check_passed(model, returns),
    }
}

/// C passes an array as a pointer, even behind an alias, where Rust would copy it.
pub(super) fn check_passed(model: &Model, c_type: &CType) -> Result<(), String> {
    let definition =
        if let CType::Named(name) = c_type { model.behind_aliases(name) } else { None };
    let behind_aliases =
        if let Some(TypeDefinition::Alias(target)) = definition { target } else { c_type };
    if matches!(behind_aliases, CType::Array { .. }) {
        return Err(format!(
            "a function cannot take or return the array `{c_type}`; use a pointer"
        ));
    }
    check_use(model, c_type, false)
}

fn check_use(model: &Model, c_type: &CType, size_unneeded: bool) -> Result<(), String> {
    match c_type {
        CType::Void if size_unneeded => Ok(()),
        CType::Void => Err("`void` has no values; did you mean `void*`?".to_owned()),
        CType::Named(name) if Scalar::from_c_name(name).is_some() || model.is_vector(name) => {
            Ok(())
        }
        CType::Named(name) if !model.types.contains_key(name) => {
            Err(format!("unknown type `{name}`"))
        }
        CType::Named(name) => match model.behind_aliases(name) {
            Some(TypeDefinition::Opaque | TypeDefinition::Alias(CType::Void)) if !size_unneeded => {
                Err(format!("`{name}` is opaque; define it, or use it behind a pointer"))
            }
            _ => Ok(()),
        },
        CType::Pointer { pointee, .. } => check_use(model, pointee, true),
        CType::Array { element, length } => {
            if length.as_ref().and_then(|length| model.array_length(length)).is_none() {
                return Err(format!(
                    "`{c_type}` needs a number or constant from 1 to 2^20 as its length"
                ));
            }
            check_use(model, element, false)
        }
        CType::Callback(signature) => {
            check_result(model, &signature.returns)?;
            signature.params.iter().try_for_each(|param| check_passed(model, &param.c_type))
        }
    }
}

pub(super) fn read_vectors<'a>(
    model: &mut Model,
    inputs: &'a Inputs,
    names: &mut Namespace<'a>,
) -> Result<()> {
    for overlay in &inputs.overlays {
        for (element, lengths) in &overlay.content.vectors {
            let fail = |cause: &str| -> Result<()> {
                Err(overlay.source.error(element, format!("`{element}` {cause}")))
            };
            if model.scalar(element.get_ref()).is_none() {
                return fail("matches no number type in the specs");
            }
            if !lengths.iter().all(|length| VECTOR_LENGTHS.contains(length))
                || (lengths.contains(&3) && !lengths.contains(&4))
            {
                return fail("may have vectors of 2, 3, 4, 8 and 16, and 3 needs 4");
            }
            for length in lengths {
                names.claim(&format!("{element}{length}"), &overlay.source, element)?;
            }
            model.vectors.insert(element.to_string(), lengths.clone());
        }
    }
    Ok(())
}

/// Refuses a type that contains itself, or an alias that leads back to itself.
pub(super) fn check_nesting(model: &Model, layers: &Layers<'_, TypeSpec>) -> Result<()> {
    // An alias may not name itself even behind a pointer; a struct may.
    for aliases_only in [true, false] {
        let uses = model.types.iter().filter_map(|(name, item)| {
            let names = match &item.definition {
                TypeDefinition::Alias(target) => names_in(target, aliases_only),
                TypeDefinition::Struct(fields) | TypeDefinition::Union(fields) if !aliases_only => {
                    fields.iter().flat_map(|field| names_in(&field.c_type, false)).collect()
                }
                _ => return None,
            };
            Some((name.as_str(), names))
        });
        let uses: HashMap<&str, Vec<&str>> = uses.collect();
        let mut nesting = Nesting::new(["type", "types"], &uses);
        for (name, layer) in layers {
            nesting.depth(name).map_err(|cause| layer.error(cause))?;
        }
    }
    Ok(())
}

fn names_in(c_type: &CType, behind_pointers: bool) -> Vec<&str> {
    match c_type {
        CType::Named(name) => vec![name],
        CType::Array { element, .. } => names_in(element, behind_pointers),
        CType::Pointer { pointee, .. } if behind_pointers => names_in(pointee, true),
        CType::Callback(signature) if behind_pointers => {
            let params = signature.params.iter().map(|param| &param.c_type);
            params.chain([&signature.returns]).flat_map(|part| names_in(part, true)).collect()
        }
        _ => Vec::new(),
    }
}
