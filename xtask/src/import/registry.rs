//! Reads `cl.xml` into a catalog. Its prose is used as hints and never copied.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::catalog::{Catalog, Entry, Section, with_spec};
use super::constant_types::{self, Hints};
use super::xml::{self, Element};
use super::xml_types;
use crate::generator::{
    ConstantSpec, Declaration, Error, Expression, FunctionSpec, Prose, ProviderSpec, Result,
    Source, Text, Version, is_identifier,
};
use crate::spec_writer::{expression, text};

#[derive(Default)]
struct Reader<'a> {
    catalog: Catalog,
    hints: HashMap<String, Hints<'a>>,
    versions: Vec<Version>,
    file_names: HashSet<String>,
}

pub(super) fn read(source: &Source) -> Result<Catalog> {
    let document = xml::parse(source)?;
    let root = Element::root(&document, source)?;
    let mut reader = Reader::default();
    for feature in root.children("feature") {
        let version = Version::from_provider_name(&feature.name()?);
        reader.versions.push(
            version.ok_or_else(|| feature.error("a feature is named like `CL_VERSION_1_2`"))?,
        );
    }
    if reader.versions.is_empty() {
        return Err(root.error("no <feature>: this is not an OpenCL registry"));
    }
    for element in root.children("types").flat_map(Element::elements) {
        for (name, entry) in xml_types::read(element)? {
            reader.add(element, None, name, entry)?;
        }
    }
    for group in root.children("enums") {
        for element in group.children("enum") {
            reader.add(element, Some(group), element.name()?, constant(element)?)?;
        }
    }
    for element in root.children("commands").flat_map(Element::elements) {
        let (name, function) = reader.function(element)?;
        reader.add(element, None, name, Entry::Function(function))?;
    }
    for element in
        root.children("feature").chain(root.children("extensions").flat_map(Element::elements))
    {
        reader.section(element)?;
    }
    reader.check_references(root)?;
    constant_types::assign(&mut reader.catalog, &reader.hints)?;
    Ok(reader.catalog)
}

impl<'a> Reader<'a> {
    fn add(
        &mut self,
        element: Element<'a>,
        group: Option<Element<'a>>,
        name: String,
        entry: Entry,
    ) -> Result<()> {
        if self.catalog.entries.contains_key(&name) {
            return Err(element.error(format!("`{name}` is defined twice")));
        }
        if matches!(entry, Entry::Constant(_)) {
            self.hints
                .insert(name.clone(), Hints { definition: element, group, comments: Vec::new() });
        }
        self.catalog.entries.insert(name, entry);
        Ok(())
    }

    fn function(&self, element: Element<'_>) -> Result<(String, FunctionSpec)> {
        let parse = |part: Element<'_>| -> Result<Declaration> {
            Declaration::parse_parameter(&part.text()).map_err(|cause| part.error(cause))
        };
        let proto = element.children("proto").next().ok_or_else(|| element.error("no <proto>"))?;
        if let Some(second) = element.children("proto").nth(1) {
            return Err(second.error("a second <proto>"));
        }
        let params: Vec<Text> =
            element.children("param").map(|param| parse(param).map(text)).collect::<Result<_>>()?;
        // The suffix names the last version in which the function was not deprecated.
        let last_good = element.attribute("suffix").and_then(|suffix| {
            Version::from_provider_name(
                &suffix.strip_suffix("_DEPRECATED")?.replace("API_SUFFIX__", ""),
            )
        });
        let deprecated =
            last_good.map(|last| match self.versions.iter().filter(|next| **next > last).min() {
                Some(next) => format!("since {}", next.title()),
                None => format!("after {}", last.title()),
            });
        let spec = FunctionSpec {
            returns: Some(text(parse(proto)?.c_type)),
            params: Some(params).filter(|params| !params.is_empty()),
            deprecated: deprecated.or(deprecation(element)).map(Prose),
            ..FunctionSpec::default()
        };
        Ok((proto.name()?, spec))
    }

    fn section(&mut self, element: Element<'a>) -> Result<()> {
        let name = element.name()?;
        if let Some(other) = element
            .attribute("api")
            .or(element.attribute("supported"))
            .filter(|api| *api != "opencl")
        {
            return Err(element.error(format!("`{name}` is for `{other}`, not `opencl`")));
        }
        let experimental = match element.attribute("experimental") {
            None | Some("false") => None,
            Some("true") => Some(true),
            Some(other) => return Err(element.error(format!("`experimental` is `{other}`"))),
        };
        let revision = element.attribute("revision").filter(|text| *text != "0.0.0").map(|text| {
            let fail =
                || -> Error { element.error(format!("the revision `{text}` is not like 1.0.0")) };
            Version::parse(text, '.').ok_or_else(fail)
        });
        let header = ProviderSpec {
            name: Some(text(&name)),
            revision: revision.transpose()?,
            experimental,
            ratified: element.attribute("ratified").map(|_| true),
            promoted_to: element.attribute("promotedto").map(text),
            obsoleted_by: element.attribute("obsoletedby").map(text),
            depends: dependency(element)?,
            ..ProviderSpec::default()
        };
        let mut provides = IndexSet::new();
        for require in element.children("require") {
            for item in require.elements() {
                provides.extend(self.required(require, item)?);
            }
        }
        if !self.file_names.insert(name.to_lowercase()) || name.eq_ignore_ascii_case("registry") {
            return Err(element.error(format!("`{name}` is defined twice")));
        }
        self.catalog.sections.insert(name, Section { header, provides });
        Ok(())
    }

    /// Without this, the fault would show only later, and at a line of a spec instead of the XML.
    fn check_references(&self, root: Element<'_>) -> Result<()> {
        for element in root.descendants() {
            if element.tag() == "type"
                && matches!(element.parent_tag(), "type" | "member" | "proto" | "param")
            {
                let name = element.text();
                if !xml_types::is_built_in(&name) && !self.catalog.entries.contains_key(&name) {
                    return Err(element.error(format!("unknown type `{name}`")));
                }
            }
            let formulas =
                ["depends", "promotedto", "obsoletedby"].map(|key| element.attribute(key));
            let names = formulas
                .into_iter()
                .flatten()
                .flat_map(|formula| formula.split(['+', ',', '(', ')', ' ']));
            for name in names.filter(|name| !name.is_empty()) {
                if !self.catalog.sections.contains_key(name) {
                    return Err(element.error(format!("unknown version or extension `{name}`")));
                }
            }
        }
        Ok(())
    }

    /// Notes what a `<require>` says of one item, and returns the names that come with it.
    fn required(&mut self, require: Element<'a>, item: Element<'a>) -> Result<Vec<String>> {
        let name = item.raw_name()?;
        if item.tag() == "type" && xml_types::is_built_in(&name) {
            return Ok(Vec::new());
        }
        let entry = self.catalog.entries.get_mut(&name);
        let entry =
            entry.ok_or_else(|| item.error(format!("`{name}` is required but not defined")))?;
        let depends = dependency(item)?.or(dependency(require)?);
        let deprecated = deprecation(item).or(deprecation(require)).map(Prose);
        with_spec!(entry, |spec| {
            spec.depends = spec.depends.take().or(depends);
            spec.deprecated = spec.deprecated.take().or(deprecated);
        });
        if let Some(hint) = self.hints.get_mut(&name) {
            hint.comments.extend(require.attribute("comment"));
        }
        let union = Some(xml_types::anonymous_union_of(&name))
            .filter(|union| self.catalog.entries.contains_key(union));
        Ok(union.into_iter().chain([name]).collect())
    }
}

fn constant(element: Element<'_>) -> Result<Entry> {
    let value = match (element.attribute("value"), element.attribute("bitpos")) {
        (Some(value), None) => Expression::parse(value),
        (None, Some(bit)) => Expression::parse(&format!("1 << ({bit})")),
        _ => Err("an <enum> needs either `value` or `bitpos`".to_owned()),
    };
    Ok(Entry::Constant(ConstantSpec {
        value: Some(expression(value.map_err(|cause| element.error(cause))?)),
        deprecated: deprecation(element).map(Prose),
        ..ConstantSpec::default()
    }))
}

/// Only comments say that a constant is deprecated.
fn deprecation(element: Element<'_>) -> Option<String> {
    let comment = element.attribute("comment")?.to_lowercase();
    match comment.split_once("deprecated in opencl ") {
        Some((_, rest)) => Some(format!("since OpenCL {}", rest.split(' ').next()?)),
        None => comment.starts_with("deprecated").then(|| "by its extension".to_owned()),
    }
}

fn dependency(element: Element<'_>) -> Result<Option<Text>> {
    let condition = match element.attribute("condition") {
        // These keep C from defining a name twice or on the wrong system. Our items exist everywhere.
        Some(guard) if guard.starts_with("!defined(CL_VERSION_") || guard == "defined(_WIN32)" => {
            None
        }
        Some(condition) => {
            let name = condition.strip_prefix("defined(").and_then(|rest| rest.strip_suffix(')'));
            let version = name.filter(|name| Version::from_provider_name(name).is_some());
            Some(version.ok_or_else(|| element.error(format!("unknown condition `{condition}`")))?)
        }
        None => None,
    };
    let stated = element.attribute("depends").or(element.attribute("requires"));
    let formula = match (stated, condition) {
        (Some(stated), Some(condition)) if !stated.contains(condition) => {
            format!("{stated}+{condition}")
        }
        (Some(formula), _) | (None, Some(formula)) => formula.to_owned(),
        (None, None) => return Ok(None),
    };
    // `+` and `,` bind equally, from the left, as C's `+` and `-` do.
    let logic = Expression::parse(&formula.replace(',', "-"))
        .ok()
        .filter(|_| !formula.contains('-'))
        .and_then(to_logic);
    logic
        .map(|logic| Some(text(logic)))
        .ok_or_else(|| element.error(format!("cannot read the dependency `{formula}`")))
}

fn to_logic(formula: Expression) -> Option<Expression> {
    match formula {
        Expression::Name(ref name) if is_identifier(name) => Some(formula),
        Expression::Binary(left, operator @ ("+" | "-"), right) => Some(Expression::Binary(
            Box::new(to_logic(*left)?),
            if operator == "+" { "&&" } else { "||" },
            Box::new(to_logic(*right)?),
        )),
        _ => None,
    }
}
