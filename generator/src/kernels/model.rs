//! What the host must know of a program. Names are spelled as in the source.

use std::collections::{BTreeMap, HashSet};

use crate::error::{Error, Result};

pub(super) const SKIPPED: &str = "Named in `Kernels::skip`";

#[derive(Default)]
pub(super) struct Model {
    /// Each comes after those that it contains.
    pub(super) items: Vec<Item>,
    pub(super) constants: Vec<Constant>,
    pub(super) kernels: Vec<Kernel>,
    /// Those that the sources define.
    pub(super) macros: HashSet<String>,
    /// Names that the module does not have, by the reason.
    pub(super) left_out: BTreeMap<String, Vec<String>>,
    pub(super) requirement: String,
}

#[derive(Clone, Copy)]
pub(super) struct Scalar {
    pub(super) opencl: &'static str,
    pub(super) rust: &'static str,
    pub(super) size: usize,
}

#[derive(Clone)]
pub(super) enum Type {
    Scalar(Scalar),
    Atomic(Scalar),
    Vector(Scalar, usize),
    Array(Box<Type>, usize),
    /// By its index among the model's.
    Item(usize),
}

pub(super) struct Item {
    /// Made from its parent's and field's, if the source gives it none.
    pub(super) name: String,
    /// How C names it, if C can.
    pub(super) spelling: Option<String>,
    pub(super) comment: String,
    pub(super) size: usize,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Typedef(Type),
    Enum(Scalar),
    Record(Record),
}

pub(super) struct Record {
    pub(super) is_union: bool,
    pub(super) fields: Vec<Field>,
    pub(super) packing: Packing,
    /// In Rust, on a host that aligns each number to its size.
    pub(super) alignment: usize,
    /// It or a part of it has `repr(align)`, which Rust does not allow in a packed struct.
    pub(super) has_stated_alignment: bool,
    /// The size of the widest number or vector in it.
    pub(super) widest: usize,
    /// Packing may have put a number, at any depth, at an offset that its size does not divide.
    pub(super) has_unaligned_number: bool,
    /// It is a union, or holds one at any depth.
    pub(super) has_union: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Packing {
    Natural,
    Aligned,
    Packed,
}

pub(super) struct Field {
    /// Empty for an anonymous struct or union.
    pub(super) name: String,
    pub(super) comment: String,
    pub(super) offset: usize,
    pub(super) of: Type,
}

pub(super) struct Constant {
    pub(super) name: String,
    pub(super) comment: String,
    pub(super) value: Number,
    pub(super) of: Type,
    pub(super) is_macro: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Number {
    Integer(i128),
    Float(f32),
    Double(f64),
}

pub(super) struct Kernel {
    pub(super) name: String,
    pub(super) comment: String,
    pub(super) parameters: Vec<Parameter>,
}

pub(super) struct Parameter {
    pub(super) name: String,
    /// `global`, `constant`, `local`, or empty for what is no pointer.
    pub(super) space: &'static str,
    /// Its type in C, behind no typedef or macro that another compiler could read otherwise.
    /// Empty if only a vendor's compiler knows it.
    pub(super) spelling: String,
    pub(super) takes: Takes,
}

pub(super) enum Takes {
    Value(Type),
    /// `None` for `void` and for a struct that is only declared.
    Pointer(Option<Type>),
    Image {
        dimensions: usize,
    },
    Sampler,
    /// What `opencl-program` does not wrap.
    Raw,
}

impl Model {
    /// The type behind any typedefs.
    pub(super) fn resolve<'a>(&'a self, mut of: &'a Type) -> &'a Type {
        while let Type::Item(index) = of
            && let Shape::Typedef(target) = &self.items[*index].shape
        {
            of = target;
        }
        of
    }

    /// The type behind any typedefs and arrays.
    pub(super) fn innermost<'a>(&'a self, of: &'a Type) -> &'a Type {
        match self.resolve(of) {
            Type::Array(element, _) => self.innermost(element),
            other => other,
        }
    }

    pub(super) fn record(&self, of: &Type) -> Option<&Record> {
        let Type::Item(index) = self.innermost(of) else { return None };
        if let Shape::Record(record) = &self.items[*index].shape { Some(record) } else { None }
    }

    /// Whether it is passed by value, and is of a kind that Mesa misreads then.
    pub(super) fn is_delicate_value(&self, parameter: &Parameter) -> bool {
        let Takes::Value(of) = &parameter.takes else { return false };
        self.record(of).is_some_and(|record| record.has_unaligned_number || record.has_union)
    }

    pub(super) fn size(&self, of: &Type) -> usize {
        match of {
            Type::Scalar(scalar) | Type::Atomic(scalar) => scalar.size,
            Type::Vector(scalar, lanes) => scalar.size * lanes.next_power_of_two(),
            Type::Array(element, length) => self.size(element) * length,
            Type::Item(index) => self.items[*index].size,
        }
    }

    /// In C, without typedefs. `None` for a struct that has no name.
    pub(super) fn spelling(&self, of: &Type) -> Option<String> {
        match self.resolve(of) {
            Type::Scalar(scalar) => Some(scalar.opencl.to_owned()),
            Type::Atomic(scalar) => Some(format!("atomic_{}", scalar.opencl)),
            Type::Vector(scalar, lanes) => Some(format!("{}{lanes}", scalar.opencl)),
            Type::Array(element, length) => {
                Some(format!("__typeof__({}[{length}])", self.spelling(element)?))
            }
            Type::Item(index) => self.items[*index].spelling.clone(),
        }
    }

    pub(super) fn leave_out(&mut self, name: &str, reason: impl Into<String>) {
        self.left_out.entry(reason.into()).or_default().push(name.to_owned());
    }

    /// For the constants. The kernels have been left out already.
    pub(super) fn skip(&mut self, names: &[String]) -> Result<()> {
        for name in names {
            if self.constants.iter().any(|one| one.name == *name) {
                self.constants.retain(|one| one.name != *name);
                self.leave_out(name, SKIPPED);
            } else if !self.left_out.values().flatten().any(|known| known == name) {
                let cause = "the sources have no kernel or constant of this name";
                return Err(Error::new(format!("cannot skip `{name}`: {cause}")));
            }
        }
        Ok(())
    }
}
