//! Reads the kernels of a unit, and every type that they take.

use std::collections::HashMap;

use clang::{Entity, EntityKind, TranslationUnit, Type as ClangType, TypeKind};

use super::compiler::{Space, all, error_at, is_users, name_of, place, space_of};
use super::finding::{self, Place};
use super::layout::lay_out;
use super::model::{Constant, Field, Item, Kernel, Model, Number, Parameter, Record};
use super::model::{SKIPPED, Scalar, Shape, Takes, Type};
use super::reading::Reading;
use crate::error::{Error, Result};

/// For structs, arrays and typedefs inside each other.
const MAX_NESTING: usize = 100;

/// Each with its names in OpenCL C and in Rust, and its size.
const SCALARS: [(TypeKind, &str, &str, usize); 13] = [
    // Each device chooses its size, and confirms this one. Not every byte is a Rust `bool`.
    (TypeKind::Bool, "bool", "u8", 1),
    (TypeKind::CharS, "char", "i8", 1),
    (TypeKind::SChar, "signed char", "i8", 1),
    (TypeKind::UChar, "uchar", "u8", 1),
    (TypeKind::Short, "short", "i16", 2),
    (TypeKind::UShort, "ushort", "u16", 2),
    (TypeKind::Int, "int", "i32", 4),
    (TypeKind::UInt, "uint", "u32", 4),
    (TypeKind::Long, "long", "i64", 8),
    (TypeKind::ULong, "ulong", "u64", 8),
    (TypeKind::Half, "half", "u16", 2),
    (TypeKind::Float, "float", "f32", 4),
    (TypeKind::Double, "double", "f64", 8),
];

/// `unit` has no bodies, so `reading` says which of its functions are definitions of kernels.
pub(super) fn model(
    unit: &TranslationUnit<'_>,
    reading: &Reading,
    skipped: &[String],
) -> Result<Model> {
    let users = |kind: EntityKind| Vec::from_iter(all(unit, kind).into_iter().filter(is_users));
    let (functions, typedefs) = (users(EntityKind::FunctionDecl), users(EntityKind::TypedefDecl));
    let at_place = |one: Entity<'_>| (name_of(one), place(one.get_location()));
    let by_place: HashMap<(String, Option<Place>), Entity<'_>> =
        functions.iter().map(|one| (at_place(*one), *one)).collect();
    let mut reader = Reader::default();
    for typedef in &typedefs {
        let Some(target) = declaration_behind(*typedef) else { continue };
        if own_spelling(target).is_none() {
            reader.naming_typedefs.entry(target).or_insert(*typedef);
        }
    }
    reader.model.macros = users(EntityKind::MacroDefinition).into_iter().map(name_of).collect();
    for kernel @ (name, at) in &reading.kernels {
        match by_place.get(kernel) {
            _ if skipped.contains(name) => reader.model.leave_out(name, SKIPPED),
            Some(function) => reader.kernel(*function)?,
            None => {
                let cause =
                    format!("clang's command finds kernel `{name}`, and its library does not");
                return Err(finding::error_at(at.as_ref(), cause));
            }
        }
    }
    for enumeration in users(EntityKind::EnumDecl) {
        reader.read(enumeration.get_type(), &Site::unnamed(enumeration, "an enum"))?;
    }
    // A struct may be known by a typedef that no kernel spells, as `Body` for `struct body`.
    for typedef in typedefs {
        if declaration_behind(typedef).is_some_and(|target| reader.known.contains_key(&target)) {
            reader.read(typedef.get_type(), &Site::unnamed(typedef, "a typedef"))?;
        }
    }
    Ok(reader.model)
}

/// The struct, union or enum that a typedef or field has for its type, behind any typedefs.
fn declaration_behind(entity: Entity<'_>) -> Option<Entity<'_>> {
    entity.get_type()?.get_canonical_type().get_declaration()
}

fn comment_of(entity: Entity<'_>) -> String {
    entity.get_comment().unwrap_or_default()
}

/// `None` for what has no name, which clang spells as "struct (unnamed at a.cl:1:1)".
fn own_spelling(declaration: Entity<'_>) -> Option<String> {
    Some(declaration.get_type()?.get_display_name()).filter(|spelling| !spelling.contains('('))
}

pub(super) fn scalar(of: ClangType<'_>) -> Option<Scalar> {
    let kind = of.get_canonical_type().get_kind();
    let (_, opencl, rust, size) = SCALARS.into_iter().find(|row| row.0 == kind)?;
    Some(Scalar { opencl, rust, size })
}

fn vector(of: ClangType<'_>) -> Option<Type> {
    let lane = scalar(of.get_element_type()?).filter(|lane| !lane.opencl.contains(' '))?;
    let lanes = of.get_size().filter(|lanes| [2, 3, 4, 8, 16].contains(lanes))?;
    Some(Type::Vector(lane, lanes))
}

/// The `clang` crate shows what an atomic holds only in its name, as `_Atomic(unsigned int)`.
fn atomic(of: ClangType<'_>) -> Option<Type> {
    let spelling = of.get_display_name().replace("unsigned ", "u");
    let is_held = |name: &str| -> bool { spelling.ends_with(&format!("_Atomic({name})")) };
    let (_, opencl, rust, size) = SCALARS.into_iter().find(|row| is_held(row.1))?;
    Some(Type::Atomic(Scalar { opencl, rust, size }))
}

/// The parameter or field whose type is being read.
struct Site<'unit> {
    at: Entity<'unit>,
    subject: String,
    /// For a struct that has none of its own.
    name: String,
}

impl<'unit> Site<'unit> {
    fn unnamed(at: Entity<'unit>, subject: &str) -> Self {
        Self { at, subject: subject.to_owned(), name: String::new() }
    }

    fn refuse(&self, problem: &str) -> Error {
        let cause = format!("{} has no sound mapping to Rust: {problem}", self.subject);
        error_at(self.at.get_location(), cause)
    }

    /// What libclang tells of any valid declaration.
    fn known<T>(&self, answer: Option<T>) -> Result<T> {
        answer.ok_or_else(|| self.refuse("clang does not describe its type"))
    }
}

#[derive(Default)]
struct Reader<'unit> {
    model: Model,
    /// With how deep each nests.
    known: HashMap<Entity<'unit>, (Type, usize)>,
    /// For each type that clang leaves without a name, as in `typedef const struct { … } T`.
    naming_typedefs: HashMap<Entity<'unit>, Entity<'unit>>,
    depth: usize,
    deepest: usize,
}

impl<'unit> Reader<'unit> {
    fn kernel(&mut self, function: Entity<'unit>) -> Result<()> {
        let (kernel, mut parameters) = (name_of(function), Vec::new());
        let types = function.get_type().and_then(|of| of.get_canonical_type().get_argument_types());
        let declared = function.get_arguments().unwrap_or_default();
        for (at, adjusted) in declared.into_iter().zip(types.unwrap_or_default()) {
            let subject = format!("parameter `{}` of kernel `{kernel}`", name_of(at));
            let site = Site { at, subject, name: format!("{kernel}_{}", name_of(at)) };
            parameters.push(self.parameter(adjusted, &site)?);
        }
        self.model.kernels.push(Kernel { name: kernel, comment: comment_of(function), parameters });
        Ok(())
    }

    /// `adjusted` has no typedefs, and is a pointer where an array was written.
    fn parameter(&mut self, adjusted: ClangType<'unit>, site: &Site<'unit>) -> Result<Parameter> {
        use TypeKind::*;

        let pointee = adjusted.get_pointee_type().unwrap_or(adjusted);
        if pointee
            .get_declaration()
            .iter()
            .chain([&site.at])
            .any(|one| one.is_invalid_declaration())
        {
            let reason = "The types of raw arguments, which only a vendor's compiler knows";
            self.model.leave_out(&site.name, reason);
            let (name, spelling) = (name_of(site.at), String::new());
            return Ok(Parameter { name, space: "", spelling, takes: Takes::Raw });
        }
        let (mut space, mut spelling) = ("", adjusted.get_display_name().replace("__private", ""));
        let takes = match adjusted.get_kind() {
            OCLSampler => Takes::Sampler,
            OCLImage2dRO | OCLImage2dWO | OCLImage2dRW => Takes::Image { dimensions: 2 },
            OCLImage2dDepthRO | OCLImage2dDepthWO | OCLImage2dDepthRW => {
                Takes::Image { dimensions: 2 }
            }
            OCLImage3dRO | OCLImage3dWO | OCLImage3dRW => Takes::Image { dimensions: 3 },
            kind if (Pipe as i32..=OCLReserveID as i32).contains(&(kind as i32)) => Takes::Raw,
            Pointer if pointee.get_kind() == Pointer => Takes::Raw,
            Pointer => {
                space = match space_of(pointee) {
                    Space::Local => "local",
                    Space::Constant => "constant",
                    _ => "global",
                };
                if pointee.get_kind() == Void || pointee.get_sizeof().is_err() {
                    Takes::Pointer(None)
                } else {
                    let written = site.at.get_type().and_then(written_pointee);
                    Takes::Pointer(Some(self.read(written.or(Some(pointee)), site)?))
                }
            }
            _ => Takes::Value(self.read(site.at.get_type(), site)?),
        };
        if let Takes::Value(of) | Takes::Pointer(Some(of)) = &takes {
            spelling =
                self.model.spelling(of).ok_or_else(|| site.refuse("its struct has no name"))?;
            if !space.is_empty() {
                // Compilers warn of an address space that the type's name has already.
                let space = if self.name_has_address_space(pointee) { "" } else { space };
                let constness = if pointee.is_const_qualified() { "const " } else { "" };
                let volatility = if pointee.is_volatile_qualified() { "volatile " } else { "" };
                spelling = format!("{space} {constness}{volatility}{spelling}*");
            }
        }
        Ok(Parameter { name: name_of(site.at), space, spelling, takes })
    }

    fn name_has_address_space(&self, of: ClangType<'unit>) -> bool {
        let typedef =
            of.get_declaration().and_then(|one| self.naming_typedefs.get(&one)?.get_type());
        typedef.is_some_and(|typedef| typedef.get_canonical_type().get_address_space() != 0)
    }

    fn read(&mut self, of: Option<ClangType<'unit>>, site: &Site<'unit>) -> Result<Type> {
        let of = site.known(of)?;
        let (canonical, declaration) =
            (of.get_canonical_type(), of.get_declaration().filter(is_users));
        if let (Some(scalar), None) = (scalar(of), declaration) {
            return Ok(Type::Scalar(scalar));
        }
        let unsupported = || site.refuse(&format!("Rust has no `{}`", of.get_display_name()));
        match (of.get_kind(), of.get_size()) {
            (TypeKind::Elaborated, _) => self.read(of.get_elaborated_type(), site),
            (TypeKind::Typedef, _) if declaration.is_none() => self.read(Some(canonical), site),
            (TypeKind::Typedef | TypeKind::Record | TypeKind::Enum, _) => {
                self.declared(site.known(of.get_declaration())?, site)
            }
            (TypeKind::ConstantArray, Some(length @ 1..)) => {
                let element =
                    self.nested(site, |reader| reader.read(of.get_element_type(), site))?;
                Ok(Type::Array(Box::new(element), length))
            }
            (TypeKind::Pointer, _) => {
                Err(site.refuse("a pointer means nothing on the host; use an index"))
            }
            (TypeKind::ConstantArray | TypeKind::IncompleteArray, _) => {
                Err(site.refuse("it is an array without a length"))
            }
            (kind, _) if kind != canonical.get_kind() => self.read(Some(canonical), site),
            // The `clang` crate reports both vectors and atomics as unexposed.
            (TypeKind::Unexposed | TypeKind::ExtVector, _) => {
                vector(canonical).or_else(|| atomic(canonical)).ok_or_else(unsupported)
            }
            _ => Err(unsupported()),
        }
    }

    fn nested(
        &mut self,
        site: &Site<'unit>,
        read: impl FnOnce(&mut Self) -> Result<Type>,
    ) -> Result<Type> {
        self.reach(self.depth + 1, site)?;
        self.depth += 1;
        let found = read(self);
        self.depth -= 1;
        found
    }

    fn reach(&mut self, depth: usize, site: &Site<'unit>) -> Result<()> {
        self.deepest = self.deepest.max(depth);
        if depth <= MAX_NESTING {
            return Ok(());
        }
        Err(site.refuse(&format!("types nest deeper than the limit of {MAX_NESTING}")))
    }

    fn declared(&mut self, declaration: Entity<'unit>, site: &Site<'unit>) -> Result<Type> {
        if let Some((known, height)) = self.known.get(&declaration).cloned() {
            return self.reach(self.depth + height, site).map(|()| known);
        }
        let outer_deepest = std::mem::replace(&mut self.deepest, self.depth);
        let found = self.nested(site, |reader| reader.item(declaration, site))?;
        self.known.insert(declaration, (found.clone(), self.deepest - self.depth));
        self.deepest = self.deepest.max(outer_deepest);
        Ok(found)
    }

    fn item(&mut self, declaration: Entity<'unit>, site: &Site<'unit>) -> Result<Type> {
        let own = site.known(declaration.get_type())?;
        let typedef = self.naming_typedefs.get(&declaration);
        let spelling = own_spelling(declaration).or(typedef.copied().map(name_of));
        let name = spelling.as_ref().and_then(|spelling| spelling.rsplit(' ').next());
        let name = name.unwrap_or(&site.name).to_owned();
        let shape = match declaration.get_kind() {
            EntityKind::TypedefDecl => {
                let target = self.read(declaration.get_typedef_underlying_type(), site)?;
                let is_same = |item: &Item| item.name == name && item.spelling.is_some();
                if matches!(target, Type::Item(index) if is_same(&self.model.items[index])) {
                    return Ok(target);
                }
                Shape::Typedef(target)
            }
            EntityKind::EnumDecl => {
                let integer = declaration.get_enum_underlying_type().and_then(scalar);
                let integer = integer.ok_or_else(|| site.refuse("its enum is only declared"))?;
                let index = self.model.items.len();
                let of = if spelling.is_some() { Type::Item(index) } else { Type::Scalar(integer) };
                for at in declaration.get_children() {
                    let Some((signed, unsigned)) = at.get_enum_constant_value() else { continue };
                    let is_unsigned = integer.rust.starts_with('u');
                    let value =
                        Number::Integer(if is_unsigned { unsigned.into() } else { signed.into() });
                    let (name, comment, of) = (name_of(at), comment_of(at), of.clone());
                    self.model.constants.push(Constant {
                        name,
                        comment,
                        value,
                        of,
                        is_macro: false,
                    });
                }
                if spelling.is_none() {
                    return Ok(of);
                }
                Shape::Enum(integer)
            }
            _ => Shape::Record(self.record(declaration, own, &name)?),
        };
        let size = own.get_sizeof().ok().filter(|size| *size > 0);
        let size = size.ok_or_else(|| site.refuse(&format!("`{name}` is empty")))?;
        self.model.items.push(Item {
            name,
            spelling,
            comment: comment_of(declaration),
            size,
            shape,
        });
        Ok(Type::Item(self.model.items.len() - 1))
    }

    fn record(
        &mut self,
        declaration: Entity<'unit>,
        own: ClangType<'unit>,
        name: &str,
    ) -> Result<Record> {
        let (mut fields, is_union) = (Vec::new(), declaration.get_kind() == EntityKind::UnionDecl);
        for at in own.get_fields().unwrap_or_default() {
            let is_anonymous =
                declaration_behind(at).is_some_and(|of| of.is_anonymous_record_decl());
            let field = if is_anonymous { String::new() } else { name_of(at) };
            let label = if is_anonymous { "anonymous" } else { &field };
            let subject = format!("field `{label}` of `{name}`");
            let site = Site { at, subject, name: format!("{name}_{label}") };
            if at.is_bit_field() {
                return Err(site.refuse("it is a bit-field, which OpenCL C does not allow"));
            }
            if is_union && at.get_type().is_some_and(|of| holds_pointer(of, 4)) {
                let reason =
                    "Members of unions that hold a pointer, which means nothing on the host";
                self.model.leave_out(&format!("{name}.{label}"), reason);
                continue;
            }
            let of = self.read(at.get_type(), &site)?;
            let offset = site.known(at.get_offset_of_field().ok())? / 8;
            fields.push(Field { name: field, comment: comment_of(at), offset, of });
        }
        lay_out(&self.model, fields, is_union, own).map_err(|field| {
            let problem = "it is packed, and Rust cannot pack the aligned struct in its field";
            Site::unnamed(declaration, &format!("`{name}`")).refuse(&format!("{problem} `{field}`"))
        })
    }
}

/// What a pointer or array parameter leads to, with the typedef's name that the source gives it.
fn written_pointee(mut of: ClangType<'_>) -> Option<ClangType<'_>> {
    loop {
        of = match of.get_kind() {
            TypeKind::Elaborated => of.get_elaborated_type()?,
            TypeKind::Typedef => of.get_declaration()?.get_typedef_underlying_type()?,
            TypeKind::Pointer => return of.get_pointee_type(),
            TypeKind::ConstantArray | TypeKind::IncompleteArray => return of.get_element_type(),
            _ => return None,
        };
    }
}

/// Below a few levels it gives up, and reading the member then names the pointer.
fn holds_pointer(of: ClangType<'_>, depth: usize) -> bool {
    let of = of.get_canonical_type();
    let fields = of.get_fields().into_iter().flatten().filter_map(|field| field.get_type());
    let mut parts = fields.chain(of.get_element_type());
    of.get_kind() == TypeKind::Pointer
        || (depth > 0 && parts.any(|part| holds_pointer(part, depth - 1)))
}
