//! Typed queries: their scopes, the types of their replies, and what promises them.

use std::collections::HashMap;

use super::names::{Namespace, check_identifier};
use super::{Element, Inputs, Model, Newtype, Query, Reply, Scope, TypeDefinition, Value};
use crate::c::{CType, PointerWidth, Scalar, is_identifier};
use crate::error::Result;
use crate::spec::overlay::Overlay;
use crate::spec::{Decoder, Entries, QuerySpec, ScopeSpec, Source, Spec, Text, ValueSpec, Version};

/// `opencl-caps` reads a reply of fixed size into a buffer this large.
const MAX_FIXED_BYTES: usize = 64;
const UNITS: [&str; 6] = ["bytes", "KiB", "bits", "pixels", "ns", "MHz"];

struct Entry<'a, T> {
    source: &'a Source,
    name: &'a Text,
    spec: &'a T,
    external: bool,
}

fn entries<'a, T: 'a>(
    inputs: &'a Inputs,
    of_spec: fn(&Spec) -> &Entries<T>,
    of_overlay: fn(&Overlay) -> &Entries<T>,
) -> impl Iterator<Item = Entry<'a, T>> {
    let core = inputs.core.iter().map(move |file| (&file.source, of_spec(&file.content), true));
    let overlays =
        inputs.overlays.iter().map(move |file| (&file.source, of_overlay(&file.content), false));
    let specs = inputs.specs.iter().map(move |file| (&file.source, of_spec(&file.content), false));
    core.chain(overlays).chain(specs).flat_map(|(source, section, external)| {
        section.iter().map(move |(name, spec)| Entry { source, name, spec, external })
    })
}

pub(super) fn resolve(model: &mut Model, inputs: &Inputs) -> Result<()> {
    let (mut names, mut keys) = (Namespace::of_caps(), Namespace::empty());
    scopes(model, inputs, &mut names, &mut keys)?;

    let mut members: HashMap<&str, Vec<&str>> = HashMap::new();
    for (name, constant) in &model.constants {
        members.entry(&constant.definition.c_type).or_default().push(name);
    }
    let mut values = Vec::new();
    for entry in entries(inputs, |spec| &spec.values, |overlay| &overlay.values) {
        if !entry.external {
            keys.claim(entry.name.get_ref(), entry.source, entry.name)?;
        }
        let members = members.get(entry.name.get_ref().as_str()).map_or(&[][..], Vec::as_slice);
        values.push((entry.name.to_string(), value(model, &entry, members, &mut names)?));
    }
    model.values.extend(values);

    let mut short_names = Namespace::empty();
    for entry in entries(inputs, |spec| &spec.queries, |overlay| &overlay.queries) {
        let query = query(model, &entry)?;
        keys.claim(entry.name.get_ref(), entry.source, entry.name)?;
        let qualified = format!("{}__{}", query.scope, query.short_name);
        short_names.claim(&qualified, entry.source, entry.name)?;
        model.queries.insert(entry.name.to_string(), query);
    }
    share_promises_among_aliases(model);
    Ok(())
}

/// A user's scope replaces the core's for the same type, so that it still loads once a release
/// has that scope too.
fn scopes<'a>(
    model: &mut Model,
    inputs: &'a Inputs,
    names: &mut Namespace<'a>,
    keys: &mut Namespace<'a>,
) -> Result<()> {
    let (core, own): (Vec<Entry<'_, ScopeSpec>>, Vec<Entry<'_, ScopeSpec>>) =
        entries(inputs, |spec| &spec.scopes, |overlay| &overlay.scopes)
            .partition(|entry| entry.external);
    let kept = core.iter().filter(|entry| own.iter().all(|other| other.name != entry.name));
    for &Entry { source, name, spec, .. } in kept.chain(&own) {
        if !model.types.contains_key(name.get_ref()) {
            return Err(source.error(name, format!("`{name}` matches no type in the specs")));
        }
        keys.claim(name.get_ref(), source, name)?;
        names.claim(spec.module.get_ref(), source, &spec.module)?;
        check_identifier(spec.function.get_ref(), source, &spec.function)?;
        let in_core =
            core.iter().find(|entry| entry.name == name && entry.spec.function == spec.function);
        let scope = Scope {
            module: spec.module.to_string(),
            function: spec.function.to_string(),
            prefix: spec.prefix.clone(),
            core_module: in_core.map(|entry| entry.spec.module.to_string()),
        };
        model.scopes.insert(name.to_string(), scope);
    }
    Ok(())
}

/// `CL_DEVICE_TYPE_GPU` without `CL_DEVICE_TYPE_`, else without `CL_`.
fn short_name(constant: &str, prefix: &str) -> String {
    let candidates = [prefix, "CL_"].into_iter().filter_map(|prefix| constant.strip_prefix(prefix));
    let mut usable = candidates.filter(|short| {
        is_identifier(short) && short.starts_with(|c: char| c.is_ascii_uppercase())
    });
    usable.find(|short| !matches!(*short, "Self" | "Scope")).unwrap_or(constant).to_owned()
}

fn value<'a>(
    model: &Model,
    entry: &Entry<'a, ValueSpec>,
    constants: &[&str],
    names: &mut Namespace<'a>,
) -> Result<Value> {
    let Entry { source, name: c_type, spec, external } = *entry;
    if !model.types.contains_key(c_type.get_ref()) {
        return Err(source.error(c_type, format!("`{c_type}` matches no type in the specs")));
    }
    let (name, is_flags) = match (&spec.flags, &spec.enumeration, spec.decoder) {
        (None, None, Some(decoder)) if is_element(decoder) => return Ok(Value::Written(decoder)),
        (Some(name), None, None) => (name, true),
        (None, Some(name), None) => (name, false),
        _ => {
            let cause = "a value needs one of `flags`, `enum` and the `decoder` of a single value";
            return Err(source.error(c_type, cause));
        }
    };
    if !external {
        names.claim(name.get_ref(), source, name)?;
    }
    let scalar = model.scalar(c_type.get_ref()).filter(|scalar| !scalar.is_float());
    let scalar =
        scalar.ok_or_else(|| source.error(c_type, format!("`{c_type}` is not an integer type")))?;
    let prefix = spec.prefix.clone().unwrap_or_else(|| "CL_".to_owned());
    let mut member_names = Namespace::empty();
    let mut members = Vec::new();
    for constant in constants {
        let short = short_name(constant, &prefix);
        member_names.claim(&short, source, c_type)?;
        members.push((short, (*constant).to_owned()));
    }
    let doc = spec.doc.clone().map(|doc| doc.0);
    let name = name.to_string();
    Ok(Value::Newtype(Newtype { name, is_flags, prefix, scalar, members, doc, external }))
}

fn query(model: &Model, entry: &Entry<'_, QuerySpec>) -> Result<Query> {
    let Entry { source, name, spec, .. } = *entry;
    let fail = |cause: &str| -> crate::Error { source.error(name, format!("`{name}` {cause}")) };
    let constant = model.constants.get(name.get_ref());
    let constant = constant.ok_or_else(|| fail("matches no constant in the specs"))?;
    let c_type = &constant.definition.c_type;
    let scope = model.scopes.get(c_type);
    let scope =
        scope.ok_or_else(|| fail(&format!("has the type `{c_type}`, which has no queries")))?;
    if constant.providers.is_empty() {
        return Err(fail("is not provided by a version or extension in these specs"));
    }
    let reply = CType::parse(spec.returns.get_ref())
        .and_then(|returns| reply(model, &returns, spec.decoder))
        .map_err(|cause| source.error(&spec.returns, cause))?;
    if spec.offer.is_some() && !matches!(reply, Reply::List(_)) {
        return Err(fail("is no list, so it cannot have an `offer`"));
    }
    if let Some(unit) = spec.unit.as_ref().filter(|unit| !UNITS.contains(&unit.get_ref().as_str()))
    {
        return Err(source.error(unit, format!("`{unit}` is none of {}", UNITS.join(", "))));
    }
    let providers = constant.providers.iter().filter_map(|name| model.providers.get(name));
    let extensions = providers.clone().filter(|provider| provider.version.is_none());
    Ok(Query {
        scope: c_type.clone(),
        short_name: short_name(name.get_ref(), &scope.prefix),
        reply,
        unit: spec.unit.as_ref().map(Text::to_string),
        offer: spec.offer.unwrap_or(0),
        valid_if: spec
            .valid_if
            .as_ref()
            .map(|name| condition(model, source, name, c_type))
            .transpose()?,
        since: providers.filter_map(|provider| provider.version).min(),
        extensions: extensions
            .map(|extension| (extension.reported_as.clone(), spec.revision))
            .collect(),
        doc: spec.doc.clone().map(|doc| doc.0),
    })
}

fn condition(model: &Model, source: &Source, name: &Text, scope: &str) -> Result<String> {
    let query = model.queries.get(name.get_ref()).filter(|query| {
        // A count is read as a `cl_bool`, which has the same size: zero says no.
        let says_yes_or_no = match &query.reply {
            Reply::One(Element::Written(decoder)) => *decoder == Decoder::Bool,
            Reply::One(element) => {
                number(model, element).is_some_and(|scalar| scalar.rust == "u32")
            }
            _ => false,
        };
        says_yes_or_no && query.scope == scope && query.valid_if.is_none()
    });
    let cause = format!(
        "`{name}` is no plain `cl_bool` or `cl_uint` query of this kind that stands before this one"
    );
    query.map(|query| query.short_name.clone()).ok_or_else(|| source.error(name, cause))
}

fn is_element(decoder: Decoder) -> bool {
    !matches!(decoder, Decoder::Words | Decoder::Names | Decoder::Log | Decoder::ZeroTerminated)
}

fn reply(model: &Model, returns: &CType, decoder: Option<Decoder>) -> Result<Reply, String> {
    let char_type = CType::Named("char".to_owned());
    let (item, length) = match returns {
        CType::Array { element, length } => (&**element, Some(length)),
        single => (single, None),
    };
    Ok(match (length, decoder) {
        (Some(None), None) if *item == char_type => Reply::Text,
        (Some(None), Some(Decoder::Log)) if *item == char_type => Reply::Log,
        (Some(None), Some(Decoder::Words)) if *item == char_type => Reply::Words,
        (Some(None), Some(Decoder::Names)) if *item == char_type => Reply::Names,
        (Some(None), None) if matches!(item, CType::Pointer { pointee, .. } if **pointee == char_type) => {
            Reply::StringPointers
        }
        (Some(None), Some(Decoder::ZeroTerminated)) => Reply::ZeroTerminated(element(model, item)?),
        (Some(None), None) => Reply::List(element(model, item)?),
        (None | Some(Some(_)), Some(decoder)) if is_element(decoder) => {
            Reply::One(Element::Written(decoder))
        }
        (None, None) => Reply::One(element(model, item)?),
        (Some(Some(length)), None) => {
            let array = number(model, &element(model, item)?).zip(model.array_length(length));
            let fitting = array.filter(|(scalar, length)| {
                length * scalar.bits(PointerWidth::Wide) as usize <= 8 * MAX_FIXED_BYTES
            });
            let cause =
                format!("`{returns}` is not numbers of up to {MAX_FIXED_BYTES} bytes; use `[]`");
            fitting.map(|(scalar, length)| Reply::Array(scalar, length)).ok_or(cause)?
        }
        (_, Some(_)) => return Err(format!("the `decoder` cannot read `{returns}`")),
    })
}

/// Flags and enums count as numbers, so that a spec still loads once a release has typed its number.
fn number(model: &Model, element: &Element) -> Option<Scalar> {
    match element {
        Element::Number(scalar) => Some(*scalar),
        Element::Newtype(c_type) => model.scalar(c_type),
        Element::Handle(_) | Element::Written(_) => None,
    }
}

fn element(model: &Model, c_type: &CType) -> Result<Element, String> {
    let undecodable = format!("no decoder reads `{c_type}`; ask for `cl_uchar[]` to get its bytes");
    let CType::Named(name) = c_type else { return Err(undecodable) };
    for step in model.alias_chain(name) {
        match (model.values.get(step), model.types.get(step).map(|item| &item.definition)) {
            (Some(Value::Written(decoder)), _) => return Ok(Element::Written(*decoder)),
            (Some(Value::Newtype(_)), _) => return Ok(Element::Newtype(step.to_owned())),
            (None, Some(TypeDefinition::Handle(_))) => return Ok(Element::Handle(step.to_owned())),
            (None, _) => {}
        }
    }
    match model.scalar(name) {
        // The `c_` types differ between the machine that takes a snapshot and the one that reads it.
        Some(scalar) if !scalar.rust.starts_with("c_") => Ok(Element::Number(scalar)),
        None if !model.types.contains_key(name) => Err(format!("unknown type `{name}`")),
        _ => Err(undecodable),
    }
}

/// `UUID` then works where a driver promises only `UUID_KHR`, and the other way round.
fn share_promises_among_aliases(model: &mut Model) {
    let mut aliases: HashMap<(&str, Option<i128>), Vec<usize>> = HashMap::new();
    for (index, name) in model.queries.keys().enumerate() {
        let constant = &model.constants[name].definition;
        aliases.entry((&constant.c_type, constant.value.to_integer())).or_default().push(index);
    }
    for group in aliases.into_values() {
        let since = group.iter().filter_map(|index| model.queries[*index].since).min();
        let mut extensions: Vec<(String, Option<Version>)> =
            group.iter().flat_map(|index| model.queries[*index].extensions.clone()).collect();
        extensions.sort();
        extensions.dedup();
        for index in group {
            model.queries[index].since = since;
            model.queries[index].extensions.clone_from(&extensions);
        }
    }
}
