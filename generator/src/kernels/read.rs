//! Reads the kernels of a unit, and every type that they take.
#![allow(non_upper_case_globals, reason = "libclang's constants are matched on")]

use std::collections::{HashMap, HashSet};

use clang_sys::*;

use super::cursor::{ClangType, Cursor};
use super::layout::lay_out;
use super::model::{Constant, Field, Item, Kernel, Model, Parameter, Record};
use super::model::{Scalar, Shape, Takes, Type};
use super::unit::Unit;
use crate::error::{Error, Result};

/// For structs, arrays and typedefs inside each other.
const MAX_NESTING: usize = 100;

pub(super) fn model(unit: &Unit, skipped: &[String]) -> Result<Model> {
    let declarations = Vec::from_iter(unit.top_level().into_iter().filter(|one| one.is_users()));
    let functions = || declarations.iter().filter(|one| one.kind() == CXCursor_FunctionDecl);
    let kernels: HashSet<String> =
        functions().filter(|function| is_kernel(**function)).map(|one| one.name()).collect();
    let typedefs = || declarations.iter().filter(|one| one.kind() == CXCursor_TypedefDecl);
    let mut reader = Reader::default();
    for typedef in typedefs() {
        let target = typedef.typedef_target().canonical().declaration();
        if own_spelling(target.own_type()).is_none() {
            reader.naming_typedefs.entry(target).or_insert(*typedef);
        }
    }
    let macros = declarations.iter().filter(|one| one.kind() == CXCursor_MacroDefinition);
    reader.model.macros = macros.map(|one| one.name()).collect();
    for function in functions().filter(|one| one.is_definition() && kernels.contains(&one.name())) {
        if skipped.contains(&function.name()) {
            reader.model.skipped_kernels.push(function.name());
        } else {
            reader.kernel(*function)?;
        }
    }
    for enumeration in declarations.iter().filter(|one| one.kind() == CXCursor_EnumDecl) {
        let site = Site { at: *enumeration, subject: "an enum".to_owned(), name: String::new() };
        reader.read(enumeration.own_type(), &site)?;
    }
    // A struct may be known by a typedef that no kernel spells, as `Body` for `struct body`.
    for typedef in typedefs() {
        let target = typedef.typedef_target().canonical().declaration();
        if reader.known.contains_key(&target) {
            let site = Site { at: *typedef, subject: "a typedef".to_owned(), name: String::new() };
            reader.read(typedef.own_type(), &site)?;
        }
    }
    Ok(reader.model)
}

/// libclang has no kind for the attribute, but prints its keyword even where a macro wrote it.
fn is_kernel(function: Cursor<'_>) -> bool {
    let text = function.declaration_text();
    let mut words = text.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
    words.any(|word| matches!(word, "kernel" | "__kernel"))
}

/// `None` for what has no name, which clang spells as "struct (unnamed at a.cl:1:1)".
fn own_spelling(of: ClangType<'_>) -> Option<String> {
    Some(of.spelling()).filter(|spelling| !spelling.contains('('))
}

pub(super) fn scalar(of: ClangType<'_>) -> Option<Scalar> {
    let (opencl, rust, size) = match of.canonical().kind() {
        CXType_Char_S => ("char", "i8", 1),
        CXType_SChar => ("signed char", "i8", 1),
        CXType_UChar => ("uchar", "u8", 1),
        CXType_Short => ("short", "i16", 2),
        CXType_UShort => ("ushort", "u16", 2),
        CXType_Int => ("int", "i32", 4),
        CXType_UInt => ("uint", "u32", 4),
        CXType_Long => ("long", "i64", 8),
        CXType_ULong => ("ulong", "u64", 8),
        CXType_Half => ("half", "u16", 2),
        CXType_Float => ("float", "f32", 4),
        CXType_Double => ("double", "f64", 8),
        _ => return None,
    };
    Some(Scalar { opencl, rust, size })
}

/// The parameter or field whose type is being read.
struct Site<'unit> {
    at: Cursor<'unit>,
    subject: String,
    /// For a struct that has none of its own.
    name: String,
}

impl Site<'_> {
    fn refuse(&self, problem: &str) -> Error {
        self.at.place().error(format!("{} has no sound mapping to Rust: {problem}", self.subject))
    }
}

#[derive(Default)]
struct Reader<'unit> {
    model: Model,
    /// With how deep each nests.
    known: HashMap<Cursor<'unit>, (Type, usize)>,
    /// For each type that clang leaves without a name, as in `typedef const struct { … } T`.
    naming_typedefs: HashMap<Cursor<'unit>, Cursor<'unit>>,
    depth: usize,
    deepest: usize,
}

impl<'unit> Reader<'unit> {
    fn kernel(&mut self, function: Cursor<'unit>) -> Result<()> {
        let (kernel, mut parameters) = (function.name(), Vec::new());
        let adjusted_types = function.own_type().canonical().parameter_types();
        for (at, adjusted) in function.parameters().into_iter().zip(adjusted_types) {
            let subject = format!("parameter `{}` of kernel `{kernel}`", at.name());
            let site = Site { at, subject, name: format!("{kernel}_{}", at.name()) };
            parameters.push(self.parameter(adjusted, &site)?);
        }
        self.model.kernels.push(Kernel { name: kernel, comment: function.comment(), parameters });
        Ok(())
    }

    /// `adjusted` has no typedefs, and is a pointer where an array was written.
    fn parameter(&mut self, adjusted: ClangType<'unit>, site: &Site<'unit>) -> Result<Parameter> {
        let pointee = adjusted.pointee();
        let (mut space, mut spelling) = ("", adjusted.spelling().replace("__private", ""));
        let takes = match adjusted.kind() {
            CXType_OCLSampler => Takes::Sampler,
            CXType_OCLImage2dRO
            | CXType_OCLImage2dWO
            | CXType_OCLImage2dRW
            | CXType_OCLImage2dDepthRO
            | CXType_OCLImage2dDepthWO
            | CXType_OCLImage2dDepthRW => Takes::Image { dimensions: 2 },
            CXType_OCLImage3dRO | CXType_OCLImage3dWO | CXType_OCLImage3dRW => {
                Takes::Image { dimensions: 3 }
            }
            CXType_Pipe..=CXType_OCLReserveID => Takes::Raw,
            CXType_Pointer if pointee.kind() == CXType_Pointer => Takes::Raw,
            CXType_Pointer => {
                space = match pointee.address_space() {
                    2 => "local",
                    3 => "constant",
                    _ => "global",
                };
                if pointee.kind() == CXType_Void || pointee.size().is_none() {
                    Takes::Pointer(None)
                } else {
                    let written = written_pointee(site.at.own_type()).unwrap_or(pointee);
                    Takes::Pointer(Some(self.read(written, site)?))
                }
            }
            _ => Takes::Value(self.read(site.at.own_type(), site)?),
        };
        if let Takes::Value(of) | Takes::Pointer(Some(of)) = &takes {
            spelling =
                self.model.spelling(of).ok_or_else(|| site.refuse("its struct has no name"))?;
            if !space.is_empty() {
                // Compilers warn of an address space that the type's name has already.
                let space = if self.name_has_address_space(pointee) { "" } else { space };
                let constness = if pointee.is_const() { "const " } else { "" };
                let volatility = if pointee.is_volatile() { "volatile " } else { "" };
                spelling = format!("{space} {constness}{volatility}{spelling}*");
            }
        }
        Ok(Parameter { name: site.at.name(), space, spelling, takes })
    }

    fn name_has_address_space(&self, of: ClangType<'unit>) -> bool {
        let typedef = self.naming_typedefs.get(&of.declaration());
        typedef.is_some_and(|typedef| typedef.own_type().canonical().address_space() != 0)
    }

    fn read(&mut self, of: ClangType<'unit>, site: &Site<'unit>) -> Result<Type> {
        if let Some(scalar) = scalar(of).filter(|_| !of.declaration().is_users()) {
            return Ok(Type::Scalar(scalar));
        }
        let unsupported = || site.refuse(&format!("Rust has no `{}`", of.spelling()));
        match of.kind() {
            CXType_Elaborated => self.read(of.named(), site),
            CXType_Typedef if !of.declaration().is_users() => self.read(of.canonical(), site),
            CXType_Typedef | CXType_Record | CXType_Enum => self.declared(of.declaration(), site),
            CXType_ConstantArray if of.length() > 0 => {
                let element = self.nested(site, |reader| reader.read(of.element(), site))?;
                Ok(Type::Array(Box::new(element), of.length()))
            }
            CXType_ExtVector if [2, 3, 4, 8, 16].contains(&of.length()) => {
                let lane = scalar(of.element()).filter(|lane| !lane.opencl.contains(' '));
                Ok(Type::Vector(lane.ok_or_else(unsupported)?, of.length()))
            }
            CXType_Atomic => scalar(of.atomic_value()).map(Type::Atomic).ok_or_else(unsupported),
            CXType_Bool => {
                Err(site.refuse("each device chooses the size of a `bool`; use `uchar`"))
            }
            CXType_Pointer => Err(site.refuse("a pointer means nothing on the host; use an index")),
            CXType_ConstantArray | CXType_IncompleteArray => {
                Err(site.refuse("it is an array without a length"))
            }
            kind if kind != of.canonical().kind() => self.read(of.canonical(), site),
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

    fn declared(&mut self, declaration: Cursor<'unit>, site: &Site<'unit>) -> Result<Type> {
        if let Some((known, height)) = self.known.get(&declaration).cloned() {
            return self.reach(self.depth + height, site).map(|()| known);
        }
        let outer_deepest = std::mem::replace(&mut self.deepest, self.depth);
        let found = self.nested(site, |reader| reader.item(declaration, site))?;
        self.known.insert(declaration, (found.clone(), self.deepest - self.depth));
        self.deepest = self.deepest.max(outer_deepest);
        Ok(found)
    }

    fn item(&mut self, declaration: Cursor<'unit>, site: &Site<'unit>) -> Result<Type> {
        let own = declaration.own_type();
        let typedef = self.naming_typedefs.get(&declaration);
        let spelling = own_spelling(own).or(typedef.map(|typedef| typedef.name()));
        let name = spelling.as_ref().and_then(|spelling| spelling.rsplit(' ').next());
        let name = name.unwrap_or(&site.name).to_owned();
        let shape = match declaration.kind() {
            CXCursor_TypedefDecl => {
                let target = self.read(declaration.typedef_target(), site)?;
                let is_same = |item: &Item| item.name == name && item.spelling.is_some();
                if matches!(target, Type::Item(index) if is_same(&self.model.items[index])) {
                    return Ok(target);
                }
                Shape::Typedef(target)
            }
            CXCursor_EnumDecl => {
                let integer = scalar(declaration.enum_integer());
                let integer = integer.ok_or_else(|| site.refuse("its enum is only declared"))?;
                let index = self.model.items.len();
                let of = if spelling.is_some() { Type::Item(index) } else { Type::Scalar(integer) };
                let values = declaration.children().into_iter();
                for value in values.filter(|child| child.kind() == CXCursor_EnumConstantDecl) {
                    self.model.constants.push(Constant {
                        name: value.name(),
                        comment: value.comment(),
                        value: integer.value(value.enumerator_value()),
                        of: of.clone(),
                        is_macro: false,
                    });
                }
                if spelling.is_none() {
                    return Ok(of);
                }
                Shape::Enum(integer)
            }
            _ => Shape::Record(self.record(declaration, &name)?),
        };
        let size = own.size().filter(|size| *size > 0);
        let size = size.ok_or_else(|| site.refuse(&format!("`{name}` is empty")))?;
        self.model.items.push(Item { name, spelling, comment: declaration.comment(), size, shape });
        Ok(Type::Item(self.model.items.len() - 1))
    }

    fn record(&mut self, declaration: Cursor<'unit>, name: &str) -> Result<Record> {
        let (own, mut fields) = (declaration.own_type(), Vec::new());
        for at in own.fields() {
            let is_anonymous = at.own_type().canonical().declaration().is_anonymous_member();
            let field = if is_anonymous { String::new() } else { at.name() };
            let label = if is_anonymous { "anonymous" } else { &field };
            let subject = format!("field `{label}` of `{name}`");
            let site = Site { at, subject, name: format!("{name}_{label}") };
            if at.is_bit_field() {
                return Err(site.refuse("it is a bit-field, which OpenCL C does not allow"));
            }
            let of = self.read(at.own_type(), &site)?;
            let offset = usize::try_from(at.offset_in_bits() / 8).map_err(Error::new)?;
            fields.push(Field { name: field, comment: at.comment(), offset, of });
        }
        let is_union = declaration.kind() == CXCursor_UnionDecl;
        lay_out(&self.model, fields, is_union, own).map_err(|field| {
            let problem = "it is packed, and Rust cannot pack the aligned struct in its field";
            let site = Site { at: declaration, subject: format!("`{name}`"), name: String::new() };
            site.refuse(&format!("{problem} `{field}`"))
        })
    }
}

/// What a pointer or array parameter leads to, with the typedef's name that the source gives it.
fn written_pointee(mut of: ClangType<'_>) -> Option<ClangType<'_>> {
    loop {
        of = match of.kind() {
            CXType_Elaborated => of.named(),
            CXType_Typedef => of.declaration().typedef_target(),
            CXType_Pointer => return Some(of.pointee()),
            CXType_ConstantArray | CXType_IncompleteArray => return Some(of.element()),
            _ => return None,
        };
    }
}
