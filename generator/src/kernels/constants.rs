//! The macros that are plain integers, as clang evaluates them.

use std::collections::HashMap;

use clang::token::TokenKind;
use clang::{EntityKind, EvaluationResult, TranslationUnit};
use indexmap::IndexMap;

use super::compiler::{Compiler, all, is_users, name_of, tokens};
use super::define::DefineValue;
use super::model::{Constant, Type};
use super::read::scalar;
use crate::error::Result;

const PROBE: &str = "opencl_bindings_value_of_";
const INTEGER_WORDS: [&str; 10] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "signed", "unsigned"];

pub(super) fn of_macros(
    compiler: &Compiler<'_>,
    unit: &TranslationUnit<'_>,
    options: &[String],
    defines: &[(String, DefineValue)],
) -> Result<Vec<Constant>> {
    let mut bodies: IndexMap<String, Vec<String>> = IndexMap::new();
    for at in all(unit, EntityKind::MacroDefinition) {
        let name = name_of(at);
        let is_given = defines.iter().any(|(given, _)| *given == name);
        if !at.is_function_like_macro() && (is_users(&at) || is_given) {
            let body = tokens(at).into_iter().filter(|one| one.get_kind() != TokenKind::Comment);
            bodies.insert(name, body.skip(1).map(|token| token.get_spelling()).collect());
        }
    }
    let probe = |name: &String| -> String {
        format!("#ifdef {name}\nconstant __typeof__(({name})) {PROBE}{name} = ({name});\n#endif\n")
    };
    // A probe that does not compile has no value, and does not disturb the next.
    let probed = compiler.parse(options, &plain_names(&bodies).map(probe).collect::<String>())?;
    let constants = all(&probed, EntityKind::VarDecl).into_iter().filter_map(|at| {
        let name = at.get_name()?.strip_prefix(PROBE)?.to_owned();
        let of = Type::Scalar(scalar(at.get_type()?)?);
        let value: i128 = match at.evaluate()? {
            EvaluationResult::SignedInteger(value) => value.into(),
            EvaluationResult::UnsignedInteger(value) => value.into(),
            _ => return None,
        };
        Some(Constant { name, comment: String::new(), value, of, is_macro: true })
    });
    Ok(constants.collect())
}

/// Those made only of numbers, operators, casts and each other. Any other name, such as
/// `__OPENCL_VERSION__` or `sizeof`, may have another value on a device.
fn plain_names(bodies: &IndexMap<String, Vec<String>>) -> impl Iterator<Item = &String> {
    let mut waiting: HashMap<&String, usize> = HashMap::new();
    let mut users: HashMap<&String, Vec<&String>> = HashMap::new();
    for (name, body) in bodies.iter().filter(|(_, body)| is_balanced(body)) {
        let names = Vec::from_iter(body.iter().filter(|token| !is_arithmetic(token)));
        waiting.insert(name, names.len());
        names.into_iter().for_each(|used| users.entry(used).or_default().push(name));
    }
    let mut plain = Vec::from_iter(waiting.keys().copied().filter(|name| waiting[name] == 0));
    while let Some(name) = plain.pop() {
        for user in users.remove(name).unwrap_or_default() {
            waiting.entry(user).and_modify(|count| *count -= 1);
            plain.extend((waiting[user] == 0).then_some(user));
        }
    }
    bodies.keys().filter(move |name| waiting.get(name) == Some(&0))
}

fn is_arithmetic(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit() || "'()+-*/%<>&|^~!?:=".contains(c))
        || INTEGER_WORDS.contains(&token)
}

fn is_balanced(body: &[String]) -> bool {
    let depth = body.iter().try_fold(0_usize, |depth, token| match token.as_str() {
        "(" => Some(depth + 1),
        ")" => depth.checked_sub(1),
        _ => Some(depth),
    });
    !body.is_empty() && depth == Some(0)
}
