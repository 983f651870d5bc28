//! Reads `<types>`, which mixes typedefs, handles, structs and `#define`s.

use super::catalog::Entry;
use super::xml::Element;
use crate::generator::{
    CType, ConstantSpec, Declaration, Expression, MacroSpec, Result, Scalar, Text, TypeSpec,
    is_identifier,
};
use crate::spec_writer::{expression, text};

/// Headers and C's own types, which the registry lists as types and we need no item for.
pub(super) fn is_built_in(name: &str) -> bool {
    name.ends_with(".h") || matches!(name, "void" | "stdint") || Scalar::from_c_name(name).is_some()
}

pub(super) fn read(element: Element<'_>) -> Result<Vec<(String, Entry)>> {
    if is_built_in(&element.raw_name()?) {
        return Ok(Vec::new());
    }
    let (name, code) = (element.name()?, element.text());
    let entry = match element.attribute("category").unwrap_or("") {
        "include" if code.starts_with("#include") => return Ok(Vec::new()),
        // Another API's type. The overlay defines those that are passed by value.
        "include" if code.is_empty() => {
            Ok(Entry::Type(TypeSpec { opaque: Some(true), ..TypeSpec::default() }))
        }
        "define" if code.starts_with("typedef ") => typedef(&name, &code).map(Entry::Type),
        "define" => define(&name, &code),
        category @ ("struct" | "union") => return record(element, name, category == "union"),
        other => Err(format!("`{name}` has the unknown category `{other}`")),
    };
    Ok(vec![(name, entry.map_err(|cause| element.error(cause))?)])
}

fn typedef(name: &str, code: &str) -> Result<TypeSpec, String> {
    let code = code.trim_start_matches("typedef ").trim_end_matches(';');
    // Khronos's headers do not force these alignments, and drivers follow the headers.
    let code = match code.split_once(" __attribute__((aligned(") {
        Some((plain, rest)) if rest.trim_end_matches(')').parse::<u8>().is_ok() => plain,
        _ => code,
    };
    let tagged = code.strip_prefix("struct ");
    let declaration = Declaration::parse(tagged.unwrap_or(code))?;
    let spec = TypeSpec::default();
    match (tagged, declaration.c_type) {
        _ if declaration.name.as_deref() != Some(name) => {
            Err(format!("`{code}` does not define `{name}`"))
        }
        (None, c_type) => Ok(TypeSpec { alias: Some(text(c_type)), ..spec }),
        (Some(_), CType::Named(_)) => Ok(TypeSpec { opaque: Some(true), ..spec }),
        (Some(_), CType::Pointer { pointee, to_const: false })
            if matches!(*pointee, CType::Named(_)) =>
        {
            Ok(TypeSpec { handle: Some(text(pointee)), ..spec })
        }
        _ => Err(format!("cannot read `typedef {code}`")),
    }
}

fn define(name: &str, code: &str) -> Result<Entry, String> {
    let unreadable = || -> String { format!("cannot read `{code}`") };
    let opening = format!("#define {name}");
    let value = |code: &str| -> Result<Expression, String> {
        Expression::parse(code.trim().strip_prefix(&opening).ok_or_else(unreadable)?)
    };
    if let Some(branches) = code.strip_prefix("#if INTPTR_MAX == INT32_MAX") {
        let branches = branches.strip_suffix("#endif").and_then(|inner| inner.split_once("#else"));
        let (narrow, wide) = branches.ok_or_else(unreadable)?;
        let (value, value_32) = (Some(expression(value(wide)?)), Some(expression(value(narrow)?)));
        return Ok(Entry::Constant(ConstantSpec { value, value_32, ..ConstantSpec::default() }));
    }
    let Some(rest) = code.strip_prefix(&format!("{opening}(")) else {
        return Ok(Entry::Constant(ConstantSpec {
            value: Some(expression(value(code)?)),
            ..ConstantSpec::default()
        }));
    };
    let (params, body) = rest.split_once(')').ok_or_else(unreadable)?;
    let params: Vec<Text> = params.split(',').map(str::trim).map(text).collect();
    if !params.iter().all(|param| is_identifier(param.get_ref())) {
        return Err(unreadable());
    }
    Ok(Entry::Macro(MacroSpec {
        c_type: Some(text("cl_uint")),
        params: Some(params),
        value: Some(text(Expression::parse(body)?)),
        ..MacroSpec::default()
    }))
}

/// Rust has no anonymous unions, so one inside a struct becomes a type of its own.
fn record(element: Element<'_>, name: String, is_union: bool) -> Result<Vec<(String, Entry)>> {
    let mut entries = Vec::new();
    let mut fields = Vec::new();
    for member in element.children("member") {
        let field = |code: &str| -> Result<Text> {
            Declaration::parse(code).map(text).map_err(|cause| member.error(cause))
        };
        let code = member.text();
        let Some(inner) = code.strip_prefix("union {").and_then(|rest| rest.strip_suffix('}'))
        else {
            fields.push(field(&code)?);
            continue;
        };
        let variants = inner.split(';').filter(|code| !code.trim().is_empty()).map(field);
        let union = TypeSpec {
            union_fields: Some(variants.collect::<Result<_>>()?),
            ..TypeSpec::default()
        };
        entries.push((anonymous_union_of(&name), Entry::Type(union)));
        fields.push(text(format!("{} anonymous", anonymous_union_of(&name))));
    }
    let (struct_fields, union_fields) =
        if is_union { (None, Some(fields)) } else { (Some(fields), None) };
    entries
        .push((name, Entry::Type(TypeSpec { struct_fields, union_fields, ..TypeSpec::default() })));
    Ok(entries)
}

pub(super) fn anonymous_union_of(record: &str) -> String {
    format!("{record}_anonymous")
}
