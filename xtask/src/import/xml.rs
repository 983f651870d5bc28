//! The part of the registry's schema that we understand. Anything else stops the import.

use std::fmt::Display;

use roxmltree::{Document, Node};

use crate::generator::{Error, MAX_DEPTH, Result, Source, is_identifier};

/// Parent, element, and its attributes besides `comment`.
const SCHEMA: &[(&str, &str, &str)] = &[
    ("", "registry", ""),
    ("registry", "types", ""),
    ("types", "type", "category name requires"),
    ("type", "type", ""),
    ("type", "name", ""),
    ("type", "member", ""),
    ("member", "type", ""),
    ("member", "name", ""),
    ("member", "enum", ""),
    ("registry", "enums", "name vendor start end type"),
    ("enums", "enum", "name value bitpos"),
    ("enums", "unused", "start end"),
    ("registry", "commands", ""),
    ("commands", "command", "prefix suffix"),
    ("command", "proto", ""),
    ("proto", "type", ""),
    ("proto", "name", ""),
    ("command", "param", ""),
    ("param", "type", ""),
    ("param", "name", ""),
    ("registry", "feature", "api name number"),
    ("feature", "require", "condition depends"),
    ("registry", "extensions", ""),
    (
        "extensions",
        "extension",
        "name revision supported ratified promotedto obsoletedby condition depends experimental",
    ),
    ("extension", "require", "condition depends"),
    ("require", "type", "name"),
    ("require", "enum", "name"),
    ("require", "command", "name requires"),
];

/// The elements whose text is C.
const HOLDS_TEXT: [&str; 7] = ["type", "name", "member", "enum", "proto", "param", "comment"];

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    source: &'a Source,
}

pub(super) fn parse(source: &Source) -> Result<Document<'_>> {
    Document::parse(&source.text)
        .map_err(|cause| Error::at_line(&source.path, cause.pos().row as usize, cause))
}

impl<'a> Element<'a> {
    /// The root of a document that keeps to the schema.
    pub(super) fn root(document: &'a Document<'a>, source: &'a Source) -> Result<Self> {
        for node in document.descendants() {
            Self { node, source }.check()?;
        }
        Ok(Self { node: document.root_element(), source })
    }

    fn check(self) -> Result<()> {
        let (parent, tag) = (self.parent_tag(), self.tag());
        if self.node.ancestors().nth(MAX_DEPTH + 1).is_some() {
            return Err(self.error(format!("elements nest deeper than the limit of {MAX_DEPTH}")));
        }
        let has_text =
            self.node.is_text() && self.node.text().is_some_and(|text| !text.trim().is_empty());
        let in_list = self
            .node
            .ancestors()
            .nth(2)
            .is_some_and(|outer| matches!(outer.tag_name().name(), "enums" | "require"));
        if has_text && (!HOLDS_TEXT.contains(&parent) || (in_list && parent != "comment")) {
            return Err(self.error(format!("unexpected text in <{parent}>")));
        }
        if !self.node.is_element() || tag == "comment" {
            return Ok(());
        }
        let Some((.., attributes)) = SCHEMA.iter().find(|row| (row.0, row.1) == (parent, tag))
        else {
            return Err(self.error(format!("unknown element <{tag}> in <{parent}>")));
        };
        let is_known = |name: &str| -> bool {
            name == "comment" || attributes.split(' ').any(|known| known == name)
        };
        match self.node.attributes().find(|attribute| !is_known(attribute.name())) {
            Some(unknown) => {
                Err(self.error(format!("unknown attribute `{}` on <{tag}>", unknown.name())))
            }
            None => Ok(()),
        }
    }

    pub(super) fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(super) fn parent_tag(self) -> &'a str {
        self.node.parent_element().map_or("", |parent| parent.tag_name().name())
    }

    pub(super) fn descendants(self) -> impl Iterator<Item = Self> {
        self.node.descendants().map(move |node| Self { node, ..self })
    }

    /// Its child elements, comments aside.
    pub(super) fn elements(self) -> impl Iterator<Item = Self> {
        let children =
            self.node.children().filter(|node| node.is_element() && !node.has_tag_name("comment"));
        children.map(move |node| Self { node, ..self })
    }

    pub(super) fn children(self, tag: &'a str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.tag() == tag)
    }

    pub(super) fn attribute(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name).map(str::trim)
    }

    /// Its `name` attribute or child.
    pub(super) fn raw_name(self) -> Result<String> {
        let name = self
            .attribute("name")
            .map(str::to_owned)
            .or(self.children("name").next().map(Self::text));
        name.ok_or_else(|| self.error(format!("<{}> has no name", self.tag())))
    }

    pub(super) fn name(self) -> Result<String> {
        let name = self.raw_name()?;
        if is_identifier(&name) {
            Ok(name)
        } else {
            Err(self.error(format!("`{name}` is not an identifier")))
        }
    }

    /// All the C inside it, on one line.
    pub(super) fn text(self) -> String {
        let is_code = |node: &Node<'_, '_>| -> bool {
            node.is_text() && !node.parent().is_some_and(|parent| parent.has_tag_name("comment"))
        };
        let text: String =
            self.node.descendants().filter(is_code).filter_map(|node| node.text()).collect();
        text.split_whitespace().filter(|word| *word != "\\").collect::<Vec<&str>>().join(" ")
    }

    pub(super) fn error(self, cause: impl Display) -> Error {
        self.source.error_at(self.node.range().start, cause)
    }
}
