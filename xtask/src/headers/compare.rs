//! Compares two sets of bindings on one target, by spelling out each fact about each item.

use std::collections::{BTreeMap, BTreeSet};

use super::api::{Api, Record, Signature, Type, holder_of_anonymous};
use super::layout::Layout;
use super::targets::Target;
use crate::generator::{MAX_DEPTH, Number};

pub(super) const KINDS: [&str; 6] =
    ["constants", "macros", "typedefs", "functions", "structs", "vectors"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Difference {
    /// Such as `value of CL_TRUE`.
    pub(super) subject: String,
    pub(super) ours: String,
    pub(super) headers: String,
}

#[derive(Default)]
pub(super) struct Comparison {
    /// By kind.
    pub(super) counts: BTreeMap<&'static str, usize>,
    pub(super) differences: Vec<Difference>,
    pub(super) headers_lack: BTreeSet<String>,
}

struct Facts {
    kind: &'static str,
    /// Aspect and spelling. The first says what the item is.
    aspects: Vec<(&'static str, String)>,
}

pub(super) fn compare(ours: &Api, headers: &Api, target: Target) -> Comparison {
    let mut comparison = Comparison::default();
    let mut their_facts = Speller { api: headers, target }.facts();
    let mut differ = |aspect: &str, name: &str, ours: &str, headers: &str| {
        let (subject, ours, headers) =
            (format!("{aspect} of {name}"), ours.to_owned(), headers.to_owned());
        comparison.differences.push(Difference { subject, ours, headers });
    };
    for (name, our) in (Speller { api: ours, target }).facts() {
        let Some(their) = their_facts.remove(&name) else {
            comparison.headers_lack.insert(name);
            continue;
        };
        // Behind a pointer, any struct will do for an opaque one.
        if our.aspects[0].1 == "opaque" && headers.records.contains_key(&name) {
            continue;
        }
        *comparison.counts.entry(our.kind).or_default() += 1;
        for ((aspect, our), (_, their)) in our.aspects.iter().zip(&their.aspects) {
            if our != their {
                differ(aspect, &name, our, their);
            }
        }
    }
    for (name, their) in their_facts {
        let holder = holder_of_anonymous(&name).and_then(|holder| ours.records.get(holder));
        let is_inside_opaque = holder.is_some_and(|holder| holder.fields.is_empty());
        // `cl_api_…` are the members of the loader's dispatch table.
        if (name.starts_with("cl") || name.starts_with("CL_"))
            && !name.starts_with("cl_api_")
            && their.kind != "members"
            && !is_inside_opaque
        {
            differ(their.aspects[0].0, &name, "absent", &their.aspects[0].1);
        }
    }
    comparison
}

struct Speller<'a> {
    api: &'a Api,
    target: Target,
}

impl Speller<'_> {
    fn facts(&self) -> BTreeMap<String, Facts> {
        let mut facts = BTreeMap::new();
        let mut add = |name: &str, kind: &'static str, aspects: Vec<(&'static str, String)>| {
            facts.insert(name.to_owned(), Facts { kind, aspects });
        };
        for (name, (of, value)) in &self.api.constants {
            let value = match *value {
                Number::Float(value) if self.spell(of, 0) == "f32" => {
                    Number::Float(f64::from(value as f32))
                }
                other => other,
            };
            add(name, "constants", vec![("value", value.to_string())]);
        }
        for (name, result) in &self.api.macros {
            add(name, "macros", vec![("sample result", result.to_string())]);
        }
        // A function may have both a prototype and a pointer type, and all must agree.
        let mut signatures: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for (name, signature) in &self.api.functions {
            signatures.entry(name).or_default().insert(self.signature(signature, 0));
        }
        for (name, target) in &self.api.aliases {
            match self.api.function_of_alias(name) {
                Some((function, signature)) => {
                    signatures.entry(function).or_default().insert(self.signature(signature, 0));
                }
                None => add(name, "typedefs", vec![("definition", self.spell(target, 0))]),
            }
        }
        for (name, spellings) in signatures {
            add(name, "functions", vec![("signature", Vec::from_iter(spellings).join(" and "))]);
        }
        for (name, record) in &self.api.records {
            let is_vector = is_vector(name, record);
            let is_in_vector = holder_of_anonymous(name).is_some_and(|outer| {
                self.api.records.get(outer).is_some_and(|record| self::is_vector(outer, record))
            });
            let kind = match (is_vector, is_in_vector) {
                (true, _) => "vectors",
                (_, true) => "members",
                _ => "structs",
            };
            // A handle's pointee and a function table are no C types of their own.
            if !record.fields.is_empty()
                || (!name.starts_with('_') && !record.representation.is_empty())
            {
                add(name, kind, self.record(record, is_vector));
            }
        }
        facts
    }

    fn record(&self, record: &Record, is_vector: bool) -> Vec<(&'static str, String)> {
        if record.fields.is_empty() {
            return vec![("definition", "opaque".to_owned())];
        }
        // In C a vector is a union of its array `s` and other views of the same bytes.
        let shown = if is_vector { 1 } else { record.fields.len() };
        let fields = record.fields[..shown]
            .iter()
            .map(|(name, of)| format!("{name}: {}", self.spell(of, 0)));
        let keyword = if record.is_union && !is_vector { "union" } else { "struct" };
        let definition = format!("{keyword} {{ {} }}", fields.collect::<Vec<String>>().join(", "));
        let [size, alignment, offsets] = match Layout::of(self.api, record, self.target) {
            Some(Layout { size, alignment, offsets }) => {
                [size.to_string(), alignment.to_string(), format!("{:?}", &offsets[..shown])]
            }
            None => ["unknown"; 3].map(str::to_owned),
        };
        vec![
            ("definition", definition),
            ("size", size),
            ("alignment", alignment),
            ("offsets", offsets),
        ]
    }

    /// A type with no alias left in it.
    fn spell(&self, of: &Type, depth: usize) -> String {
        match self.api.resolve(of) {
            _ if depth > MAX_DEPTH => "…".to_owned(),
            Type::Named(name) => self.target.primitive(name).to_owned(),
            Type::Pointer { pointee, to_const } => {
                format!(
                    "*{} {}",
                    if *to_const { "const" } else { "mut" },
                    self.spell(pointee, depth + 1)
                )
            }
            Type::Array(element, length) => {
                format!("[{}; {length}]", self.spell(element, depth + 1))
            }
            Type::Function(signature) => self.signature(signature, depth + 1),
        }
    }

    fn signature(&self, signature: &Signature, depth: usize) -> String {
        let params = signature.params.iter().map(|(_, param)| self.spell(param, depth));
        let params: Vec<String> =
            params.chain(signature.is_variadic.then(|| "...".to_owned())).collect();
        let convention = match self.target.convention(&signature.convention) {
            usual if usual == self.target.convention("system") => String::new(),
            other => format!("extern {other} "),
        };
        format!(
            "{convention}fn({}) -> {}",
            params.join(", "),
            self.spell(&signature.returns, depth)
        )
    }
}

fn is_vector(name: &str, record: &Record) -> bool {
    let has_components =
        matches!(record.fields.first(), Some((first, Type::Array(..))) if first == "s");
    has_components
        && name.ends_with(|c: char| c.is_ascii_digit())
        && (record.is_union || record.fields.len() == 1)
}
