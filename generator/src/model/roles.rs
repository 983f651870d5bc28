//! What each parameter of a function is for: by a line of its spec, or else by OpenCL's habits of naming.

use std::num::NonZeroU16;

use super::{Model, TypeDefinition};
use crate::c::{CType, Declaration, Scalar, Signature};
use crate::error::Result;
use crate::spec::{Entries, Source, Text};

const FORMS: &str = "`raw`, `output`, `properties`, `lengths of LIST`, or one of `text`, `one`, \
    `array of NUMBER` and `list of COUNT`, with or without `optional` before it";

/// Parameters are referred to by their positions.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The caller gives it as C has it.
    Raw,
    /// The caller gives it in a Rust form.
    Given {
        form: Form,
        is_optional: bool,
    },
    /// The length of the lists that name it.
    Count,
    /// The length of each element of a list of texts or bytes.
    Lengths(usize),
    /// One value, which is returned.
    Output,
    /// Where the function puts its status.
    Status,
    /// The first of three: the room, the place, and the length of a reply that takes two calls.
    Reply,
    RestOfReply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    One,
    Array(usize),
    /// With its count.
    List(usize),
    Properties,
}

const fn given(form: Form, is_optional: bool) -> Role {
    Role::Given { form, is_optional }
}

struct Parameters<'a> {
    model: &'a Model,
    all: &'a [Declaration],
}

/// One for each parameter.
pub(super) fn resolve(
    model: &Model,
    signature: &Signature,
    lines: Option<(&Source, &Entries<Text>)>,
) -> Result<Vec<Role>> {
    let parameters = Parameters { model, all: &signature.params };
    let mut stated: Vec<Option<Role>> = vec![None; signature.params.len()];
    if let Some((source, lines)) = lines {
        for (name, line) in lines {
            let at =
                parameters.position(name.get_ref()).map_err(|cause| source.error(name, cause))?;
            stated[at] = Some(
                parameters.read(at, line.get_ref()).map_err(|cause| source.error(line, cause))?,
            );
        }
    }
    let returns_status = signature.returns == CType::Named("cl_int".to_owned());
    let is_free = |at: usize| stated.get(at..at + 3) == Some(&[None; 3]);
    let reply =
        (0..stated.len()).find(|at| returns_status && is_free(*at) && parameters.starts_reply(*at));
    let role = |at: usize| match reply.map(|first| at.wrapping_sub(first)) {
        Some(0) => Role::Reply,
        Some(1 | 2) => Role::RestOfReply,
        _ => stated[at].unwrap_or_else(|| parameters.by_name(at)),
    };
    let mut roles = Vec::from_iter((0..stated.len()).map(role));
    for at in 0..roles.len() {
        roles[at] = match roles[at] {
            Role::Given { form: Form::List(count), .. }
                if matches!(roles[count], Role::Raw | Role::Count) =>
            {
                roles[count] = Role::Count;
                continue;
            }
            Role::Given { form: Form::List(_), .. } => Role::Raw,
            other => other,
        };
    }
    for (at, role) in roles.iter().enumerate() {
        if let (Role::Lengths(list), Some((source, lines))) = (role, lines)
            && !matches!(roles[*list], Role::Given { form: Form::List(_), is_optional: false })
            && let Some((name, _)) =
                lines.iter().find(|(name, _)| name.get_ref() == parameters.name(at))
        {
            return Err(source.error(name, format!("`{}` is no list", parameters.name(*list))));
        }
    }
    Ok(roles)
}

impl Parameters<'_> {
    fn name(&self, at: usize) -> &str {
        self.all.get(at).and_then(|one| one.name.as_deref()).unwrap_or_default()
    }

    fn position(&self, name: &str) -> Result<usize, String> {
        let found = (0..self.all.len()).find(|at| self.name(*at) == name);
        found.ok_or_else(|| format!("the function has no parameter `{name}`"))
    }

    /// What it points to, and whether that is `const`.
    fn pointee(&self, at: usize) -> Option<(&CType, bool)> {
        match &self.all.get(at)?.c_type {
            CType::Pointer { pointee, to_const } => Some((pointee, *to_const)),
            _ => None,
        }
    }

    fn is_integer(&self, of: &CType) -> bool {
        matches!(of, CType::Named(name) if self.model.scalar(name).is_some_and(|one| !one.is_float()))
    }

    /// Whether Rust knows its size, and zeros are a value of it.
    fn is_sized(&self, of: &CType) -> bool {
        match of {
            CType::Named(name) => !matches!(
                self.model.behind_aliases(name),
                Some(TypeDefinition::Opaque | TypeDefinition::Alias(CType::Void))
            ),
            other => *other != CType::Void,
        }
    }

    fn read(&self, at: usize, line: &str) -> Result<Role, String> {
        let words = Vec::from_iter(line.split_whitespace());
        let is_optional = words.first() == Some(&"optional");
        let role = match (&words[usize::from(is_optional)..], is_optional) {
            (["raw"], false) => return Ok(Role::Raw),
            (["output"], false) => Role::Output,
            (["properties"], false) => given(Form::Properties, false),
            (["lengths", "of", list], false) => Role::Lengths(self.position(list)?),
            (["text"], _) => given(Form::Text, is_optional),
            (["one"], _) => given(Form::One, is_optional),
            (["array", "of", length], _) => {
                let length: NonZeroU16 =
                    length.parse().map_err(|_| format!("`{length}` is no length"))?;
                given(Form::Array(length.get().into()), is_optional)
            }
            (["list", "of", count], _) => given(Form::List(self.position(count)?), is_optional),
            _ => return Err(format!("a role is {FORMS}")),
        };
        match self.fits(at, role) {
            true => Ok(role),
            false => Err(format!("`{}` cannot be `{line}`: the types do not fit", self.all[at])),
        }
    }

    fn fits(&self, at: usize, role: Role) -> bool {
        let Some((pointee, is_const)) = self.pointee(at) else { return false };
        match role {
            Role::Given { form: Form::Text, .. } => is_const && is_named(pointee, "char"),
            Role::Given { form: Form::Properties, .. } => self.is_integer(pointee),
            Role::Given { form: Form::List(count), .. } => {
                self.is_integer(&self.all[count].c_type)
                    && (self.is_sized(pointee) || *pointee == CType::Void)
            }
            Role::Lengths(list) => {
                let has_lengths =
                    self.pointee(list).is_some_and(|(element, _)| is_text_or_bytes(element));
                is_const && is_named(pointee, "size_t") && has_lengths
            }
            Role::Output => !is_const && self.is_sized(pointee),
            Role::Status => !is_const && is_named(pointee, "cl_int"),
            _ => self.is_sized(pointee),
        }
    }

    fn starts_reply(&self, at: usize) -> bool {
        let (room, length) = (self.name(at), self.name(at + 2));
        let is_place =
            |(of, is_const): (&CType, bool)| !is_const && (self.is_sized(of) || *of == CType::Void);
        self.is_integer(&self.all[at].c_type)
            && self.pointee(at + 1).is_some_and(is_place)
            && self.pointee(at + 2) == Some((&self.all[at].c_type, false))
            && (length.strip_suffix("_ret") == Some(room)
                || (room == "num_entries" && length.starts_with("num_")))
    }

    fn by_name(&self, at: usize) -> Role {
        let Some((pointee, is_const)) = self.pointee(at) else { return Role::Raw };
        let (name, before) = (self.name(at), at.wrapping_sub(1));
        let type_name = if let CType::Named(name) = pointee { name.as_str() } else { "" };
        let follows_count = self.name(before).starts_with("num_") || self.name(before) == "count";
        let is_plural = name.ends_with('s') || name.ends_with("_list");
        let list_of = |count: &str, is_optional: bool| {
            self.position(count).map_or(Role::Raw, |count| given(Form::List(count), is_optional))
        };
        let role = match name {
            "errcode_ret" => Role::Status,
            _ if is_named(pointee, "char") && !["length", "size"].contains(&self.name(at + 1)) => {
                given(Form::Text, name == "options")
            }
            _ if is_const && type_name.contains("_propert") => given(Form::Properties, false),
            _ if follows_count && is_plural && *pointee != CType::Void => {
                given(Form::List(before), false)
            }
            _ if is_const && *pointee == CType::Void => list_of(&format!("{name}_size"), false),
            "global_work_size" => list_of("work_dim", false),
            "global_work_offset" | "local_work_size" => list_of("work_dim", true),
            _ if is_const
                && type_name == "size_t"
                && (name == "region" || name.ends_with("origin")) =>
            {
                given(Form::Array(3), false)
            }
            _ if is_const && type_name.strip_prefix("cl_") == Some(name) => given(Form::One, false),
            // The driver makes these only on request.
            "event" | "sync_point" | "mutable_handle" if !is_const => given(Form::One, true),
            _ if name.ends_with("_ret") && !name.ends_with("s_ret") && self.is_integer(pointee) => {
                Role::Output
            }
            _ => Role::Raw,
        };
        if self.fits(at, role) { role } else { Role::Raw }
    }
}

fn is_named(of: &CType, c_name: &str) -> bool {
    let scalar = |name: &str| Scalar::from_c_name(name).map(|scalar| scalar.rust);
    let CType::Named(name) = of else { return false };
    name == c_name || scalar(name).is_some_and(|own| Some(own) == scalar(c_name))
}

/// `const char*` or `const unsigned char*`.
pub fn is_text_or_bytes(of: &CType) -> bool {
    let CType::Pointer { pointee, to_const: true } = of else { return false };
    is_named(pointee, "char") || is_named(pointee, "unsigned char")
}
