//! What a set of Rust bindings declares, whether bindgen wrote them or we did.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::generator::{MAX_DEPTH, Number};

#[derive(Default)]
pub(super) struct Api {
    pub(super) aliases: IndexMap<String, Type>,
    pub(super) records: IndexMap<String, Record>,
    pub(super) constants: IndexMap<String, (Type, Number)>,
    /// The `extern` declarations.
    pub(super) functions: IndexMap<String, Signature>,
    /// For each `const fn`, what it makes of `SAMPLE_ARGUMENTS`.
    pub(super) macros: IndexMap<String, Number>,
    pub(super) variables: Vec<String>,
}

/// Dense in bits, so that a wrong mask or shift shows.
pub(super) const SAMPLE_ARGUMENTS: [u32; 4] = [0xDEAD_BEEF, 0xFEDC_BA97, 0x9ABC_DFF5, 0x8765_4FA3];

#[derive(Clone, Debug)]
pub(super) enum Type {
    /// `c_void` also stands for no result.
    Named(String),
    Pointer {
        pointee: Box<Type>,
        to_const: bool,
    },
    Array(Box<Type>, u64),
    Function(Box<Signature>),
}

#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub(super) convention: String,
    pub(super) params: Vec<(Option<String>, Type)>,
    pub(super) is_variadic: bool,
    pub(super) returns: Type,
}

#[derive(Default)]
pub(super) struct Record {
    pub(super) is_union: bool,
    /// Empty for an opaque type.
    pub(super) fields: Vec<(String, Type)>,
    /// The words of its `#[repr]`, such as `C` and `align(16)`.
    pub(super) representation: Vec<String>,
    /// What clang says of it; bindgen passes that on as assertions.
    pub(super) measured: Option<Measured>,
}

#[derive(Default)]
pub(super) struct Measured {
    pub(super) size: u64,
    pub(super) alignment: u64,
    /// Anonymous members have none.
    pub(super) offsets: HashMap<String, u64>,
}

impl Api {
    /// What a type is behind all its aliases.
    pub(super) fn resolve<'a>(&'a self, start: &'a Type) -> &'a Type {
        let chain = std::iter::successors(Some(start), |step| match step {
            Type::Named(name) => self.aliases.get(name),
            _ => None,
        });
        chain.take(MAX_DEPTH).last().unwrap_or(start)
    }

    /// The function that a `clFoo_fn` or `clFoo_t` describes. Many have no prototype.
    pub(super) fn function_of_alias<'a>(
        &'a self,
        alias: &'a str,
    ) -> Option<(&'a str, &'a Signature)> {
        let name = alias.strip_suffix("_fn").or(alias.strip_suffix("_t"))?;
        let is_function = name.strip_prefix("cl")?.starts_with(|c: char| c.is_ascii_uppercase());
        match self.resolve(self.aliases.get(alias)?) {
            Type::Function(signature) if is_function => Some((name, signature)),
            _ => None,
        }
    }

    /// Makes `typedef struct _cl_x {…} cl_x` one type named `cl_x`, and names anonymous members,
    /// both as specs do.
    pub(super) fn drop_struct_tags(&mut self) {
        let mut names: HashMap<String, String> = HashMap::new();
        self.aliases.retain(|alias, target| match target {
            Type::Named(tag)
                if tag.starts_with('_')
                    && self.records.contains_key(tag)
                    && !names.contains_key(tag) =>
            {
                names.insert(tag.clone(), alias.clone());
                false
            }
            _ => true,
        });
        let renamed = |name: &str| -> String {
            let mut parts = name.split("__bindgen_ty_");
            let outer = parts.next().unwrap_or(name);
            let outer = names.get(outer).map_or(outer, String::as_str).to_owned();
            parts.fold(outer, |outer, number| format!("{outer}_{}", anonymous(number)))
        };
        self.records =
            self.records.drain(..).map(|(name, record)| (renamed(&name), record)).collect();
        self.aliases =
            self.aliases.drain(..).map(|(name, target)| (renamed(&name), target)).collect();
        let fields = self.records.values_mut().flat_map(|record| &mut record.fields);
        let types = (fields.map(|(_, field)| field))
            .chain(self.aliases.values_mut())
            .chain(self.constants.values_mut().map(|(of, _)| of))
            .chain(self.functions.values_mut().flat_map(Signature::types_mut));
        let mut pending: Vec<&mut Type> = types.collect();
        while let Some(part) = pending.pop() {
            match part {
                Type::Named(name) => *name = renamed(name),
                Type::Pointer { pointee: inner, .. } | Type::Array(inner, _) => pending.push(inner),
                Type::Function(signature) => pending.extend(signature.types_mut()),
            }
        }
    }
}

/// The name of a struct's anonymous member, counted from 1.
pub(super) fn anonymous(number: &str) -> String {
    if number == "1" { "anonymous".to_owned() } else { format!("anonymous_{number}") }
}

/// The named struct or union that holds the type of an anonymous member, at whatever depth.
pub(super) fn holder_of_anonymous(name: &str) -> Option<&str> {
    let (outer, number) = name.rsplit_once("_anonymous")?;
    let is_numbered = number.strip_prefix('_').is_some_and(|digits| digits.parse::<u32>().is_ok());
    (number.is_empty() || is_numbered).then(|| holder_of_anonymous(outer).unwrap_or(outer))
}

impl Signature {
    fn types_mut(&mut self) -> impl Iterator<Item = &mut Type> {
        self.params.iter_mut().map(|(_, param)| param).chain([&mut self.returns])
    }
}
