//! Turns bindgen's types and functions back into the C that specs are written in.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::api::{self, Api, Record, Type};
use super::layout::Layout;
use super::targets::{LINUX_64, scalar};
use crate::generator::{
    CType, Declaration, Expression, FunctionSpec, MAX_DEPTH, Model, Signature, Text,
    TypeDefinition, TypeSpec,
};
use crate::spec_writer::text;

/// An item, or why a spec cannot say it.
type Translation<T> = Result<T, String>;

pub(super) struct Translator<'a> {
    api: &'a Api,
    model: &'a Model,
    /// The handle type that points to each opaque struct.
    handles: HashMap<&'a str, &'a str>,
    /// The types that the specs lack, as far as they have been asked for.
    pub(super) types: IndexMap<String, Translation<TypeSpec>>,
    depth: usize,
}

impl<'a> Translator<'a> {
    pub(super) fn new(api: &'a Api, model: &'a Model) -> Self {
        let mut handles: HashMap<&str, &str> = HashMap::new();
        for (name, item) in &model.types {
            if let TypeDefinition::Handle(pointee) = &item.definition {
                handles.insert(pointee, name);
            }
        }
        for (name, target) in &api.aliases {
            if let Type::Pointer { pointee, to_const: false } = target
                && let Type::Named(tag) = &**pointee
                && api.records.get(tag).is_some_and(|record| record.fields.is_empty())
                && !model.types.contains_key(tag)
            {
                handles.entry(tag).or_insert(name);
            }
        }
        Self { api, model, handles, types: IndexMap::new(), depth: 0 }
    }

    /// Whether a type is there for its own sake, and not as a part of another.
    pub(super) fn stands_alone(&self, name: &str) -> bool {
        !name.starts_with('_')
            && !self.handles.contains_key(name)
            && self.api.function_of_alias(name).is_none()
    }

    fn specs_have_type(&self, name: &str) -> bool {
        self.model.types.contains_key(name) || self.model.is_vector(name)
    }

    pub(super) fn function(&mut self, signature: &api::Signature) -> Translation<FunctionSpec> {
        let Signature { returns, params } = self.signature(signature)?;
        let params: Vec<Text> = params.iter().map(text).collect();
        let params = Some(params).filter(|params| !params.is_empty());
        Ok(FunctionSpec { returns: Some(text(returns)), params, ..FunctionSpec::default() })
    }

    fn signature(&mut self, signature: &api::Signature) -> Translation<Signature> {
        if signature.is_variadic {
            return Err("it takes a variable number of arguments".to_owned());
        }
        if signature.convention != "C" {
            return Err(format!("it has the calling convention `{}`", signature.convention));
        }
        let returns = self.sized(&signature.returns)?;
        if matches!(returns, CType::Callback(_)) {
            return Err("a spec can say its result only through a typedef".to_owned());
        }
        let params = (signature.params.iter()).map(|(name, param)| {
            Ok(Declaration { name: name.clone(), c_type: self.sized(param)? })
        });
        Ok(Signature { returns, params: params.collect::<Translation<_>>()? })
    }

    /// Also translates each type that it names.
    pub(super) fn c_type(&mut self, of: &Type) -> Translation<CType> {
        let c_type = match of {
            Type::Named(name) => return self.named(name),
            Type::Pointer { pointee, to_const } => match &**pointee {
                Type::Named(tag) if self.handles.contains_key(tag.as_str()) => {
                    return self.named(self.handles[tag.as_str()]);
                }
                _ => {
                    CType::Pointer { pointee: Box::new(self.c_type(pointee)?), to_const: *to_const }
                }
            },
            Type::Array(element, length) => CType::Array {
                element: Box::new(self.c_type(element)?),
                length: Some(Expression::Literal(length.to_string())),
            },
            Type::Function(signature) => CType::Callback(Box::new(self.signature(signature)?)),
        };
        match CType::parse(&c_type.to_string()) {
            Ok(read_back) if read_back == c_type => Ok(c_type),
            _ => Err("a spec can say its type only through a typedef".to_owned()),
        }
    }

    pub(super) fn named(&mut self, name: &str) -> Translation<CType> {
        if name == "c_void" {
            return Ok(CType::Void);
        }
        if let Some(built_in) = scalar(name) {
            return Ok(CType::Named(built_in.c[0].to_owned()));
        }
        if self.specs_have_type(name) {
            return Ok(CType::Named(name.to_owned()));
        }
        if self.depth == MAX_DEPTH {
            return Err(format!("types nest deeper than the limit of {MAX_DEPTH}"));
        }
        self.depth += 1;
        let translated = self.define(name);
        self.depth -= 1;
        translated
    }

    fn define(&mut self, name: &str) -> Translation<CType> {
        let alias = self.api.aliases.get(name);
        // The C library's private names and those that bindgen makes up are not worth keeping, and
        // `clFoo_fn` is a name that the generator gives.
        if let Some(target) = alias.filter(|_| !self.stands_alone(name)) {
            return self.c_type(target);
        }
        if !self.types.contains_key(name) {
            // A struct may point to itself.
            self.types.insert(name.to_owned(), Ok(TypeSpec::default()));
            let handle = self.handles.iter().find(|(_, handle)| **handle == name);
            let spec = match (handle, alias, self.api.records.get(name)) {
                (Some((tag, _)), ..) => {
                    Ok(TypeSpec { handle: Some(text(tag)), ..TypeSpec::default() })
                }
                (_, Some(target), _) => self
                    .c_type(target)
                    .map(|target| TypeSpec { alias: Some(text(target)), ..TypeSpec::default() }),
                (.., Some(record)) => Ok(self.record(name, record)),
                _ => Err("a spec has no such type".to_owned()),
            };
            self.types.insert(name.to_owned(), spec);
        }
        match &self.types[name] {
            Ok(_) => Ok(CType::Named(name.to_owned())),
            Err(_) => Err(format!("it needs the type `{name}`")),
        }
    }

    /// A struct that a spec cannot lay out stays opaque, and says why.
    fn record(&mut self, name: &str, record: &Record) -> TypeSpec {
        let opaque = TypeSpec { opaque: Some(true), ..TypeSpec::default() };
        match self.fields(record) {
            Ok(fields) if fields.is_empty() => opaque,
            Ok(fields) if record.is_union => {
                TypeSpec { union_fields: Some(fields), ..TypeSpec::default() }
            }
            Ok(fields) => TypeSpec { struct_fields: Some(fields), ..TypeSpec::default() },
            Err(cause) => {
                TypeSpec { why: Some(text(format!("`{name}` is left opaque: {cause}"))), ..opaque }
            }
        }
    }

    fn fields(&mut self, record: &Record) -> Translation<Vec<Text>> {
        if record.fields.iter().any(|(name, _)| name.starts_with("_bitfield_")) {
            return Err("it has bit-fields".to_owned());
        }
        if record
            .fields
            .iter()
            .any(|(_, of)| matches!(of, Type::Named(name) if name.starts_with("__Incomplete")))
        {
            return Err("it ends in an array of no fixed length".to_owned());
        }
        let mut fields = Vec::new();
        for (name, of) in &record.fields {
            fields.push(text(Declaration { name: Some(name.clone()), c_type: self.sized(of)? }));
        }
        if !fields.is_empty()
            && Layout::natural(self.api, record, LINUX_64) != Layout::of(self.api, record, LINUX_64)
        {
            return Err("it is packed or specially aligned".to_owned());
        }
        Ok(fields)
    }

    /// Like `c_type`, for a type whose size is needed.
    fn sized(&mut self, of: &Type) -> Translation<CType> {
        let c_type = self.c_type(of)?;
        match self.api.resolve(of) {
            Type::Array(element, _) => self.sized(element).map(|_| c_type),
            Type::Named(name)
                if matches!(
                    self.types.get(name),
                    Some(Ok(TypeSpec { opaque: Some(true), .. }))
                ) =>
            {
                Err(format!("it needs the layout of `{name}`"))
            }
            _ => Ok(c_type),
        }
    }
}
