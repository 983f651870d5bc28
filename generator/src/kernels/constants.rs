//! The macros that are numbers, as clang evaluates them.

use std::collections::{HashMap, HashSet};

use clang::diagnostic::Severity;
use clang::{Entity, EntityKind, EvaluationResult, TranslationUnit};
use indexmap::IndexMap;

use super::compiler::{Compiler, all, is_users, name_of, spellings};
use super::define::DefineValue;
use super::model::{Constant, Model, Number, Type};
use super::read::scalar;
use crate::error::Result;

const PROBE: &str = "opencl_bindings_value_of_";
/// Every device expands a constant once more to confirm it.
const MAX_TOKENS: u64 = 10_000;

struct Macro {
    /// `None` unless it is like a function.
    parameters: Option<Vec<String>>,
    body: Vec<String>,
}

impl Macro {
    fn of(definition: Entity<'_>) -> Self {
        let mut tokens = spellings(definition).into_iter().skip(1);
        let list = definition.is_function_like_macro();
        let parameters = list.then(|| tokens.by_ref().take_while(|token| token != ")").collect());
        Self { parameters, body: tokens.collect() }
    }
}

/// Adds each macro that has a body to the constants, or to what is left out. `options` and `text`
/// are those of `unit`.
pub(super) fn add_macros(
    model: &mut Model,
    compiler: &Compiler<'_>,
    unit: &TranslationUnit<'_>,
    (options, text): (&[String], &str),
    defines: &[(String, DefineValue)],
) -> Result<()> {
    let is_given = |at: &Entity<'_>| defines.iter().any(|(given, _)| *given == name_of(*at));
    let own = all(unit, EntityKind::MacroDefinition)
        .into_iter()
        .filter(|at| is_users(at) || is_given(at));
    let macros: IndexMap<String, Macro> = own.map(|at| (name_of(at), Macro::of(at))).collect();
    let sizes = expanded_sizes(&macros);
    let candidates =
        macros.iter().filter(|(_, one)| one.parameters.is_none() && !one.body.is_empty());
    let candidates = Vec::from_iter(candidates.map(|(name, _)| name));
    let is_small = |name: &&&String| sizes.get(**name).is_some_and(|size| *size <= MAX_TOKENS);
    let probe = |name: &&String| -> String {
        format!("#ifdef {name}\nconstant __typeof__(({name})) {PROBE}{name} = ({name});\n#endif\n")
    };
    // A probe that does not compile has no value, and does not disturb the next.
    let text = text.to_owned() + &candidates.iter().filter(is_small).map(probe).collect::<String>();
    let probed = compiler.declarations(options, &text)?;
    let line_of = |at: clang::source::SourceLocation<'_>| {
        let at = at.get_expansion_location();
        (at.file.map(|file| file.get_path()), at.line)
    };
    let errors =
        probed.get_diagnostics().into_iter().filter(|one| one.get_severity() >= Severity::Error);
    let failed = HashSet::<_>::from_iter(errors.map(|one| line_of(one.get_location())));
    let probes = all(&probed, EntityKind::VarDecl).into_iter();
    let probes =
        probes.filter(|at| at.get_location().is_some_and(|at| !failed.contains(&line_of(at))));
    let mut values: HashMap<String, Constant> =
        probes.filter_map(constant).map(|one| (one.name.clone(), one)).collect();
    for name in candidates {
        match (values.remove(name), sizes.get(name)) {
            (Some(constant), _) => model.constants.push(constant),
            (None, Some(size)) if *size > MAX_TOKENS => {
                model.leave_out(
                    name,
                    format!("Macros that expand past the limit of {MAX_TOKENS} tokens"),
                );
            }
            _ => model.leave_out(name, "Macros that are no number, or are undefined again"),
        }
    }
    Ok(())
}

fn constant(probe: Entity<'_>) -> Option<Constant> {
    let name = probe.get_name()?.strip_prefix(PROBE)?.to_owned();
    let of = probe.get_type()?.get_canonical_type();
    let underlying = of.get_declaration().and_then(|one| one.get_enum_underlying_type());
    let of = scalar(underlying.unwrap_or(of)).filter(|of| of.opencl != "half")?;
    let value = match probe.evaluate()? {
        EvaluationResult::SignedInteger(value) => Number::Integer(value.into()),
        EvaluationResult::UnsignedInteger(value) => Number::Integer(value.into()),
        EvaluationResult::Float(value) if of.size == 4 => Number::Float(value as f32),
        EvaluationResult::Float(value) => Number::Double(value),
        _ => return None,
    };
    Some(Constant { name, comment: String::new(), value, of: Type::Scalar(of), is_macro: true })
}

/// At most how many tokens each macro becomes, found without expanding any. Those that cannot be
/// one expression are missing, and so are those that use them or themselves.
fn expanded_sizes(macros: &IndexMap<String, Macro>) -> HashMap<&String, u64> {
    let mut waiting: HashMap<&String, usize> = HashMap::new();
    let mut users: HashMap<&String, Vec<&String>> = HashMap::new();
    for (name, one) in macros.iter().filter(|(_, one)| is_expression(&one.body, macros)) {
        waiting.insert(name, used_by(one, macros).count());
        used_by(one, macros).for_each(|used| users.entry(used).or_default().push(name));
    }
    let mut ready = Vec::from_iter(waiting.keys().copied().filter(|name| waiting[name] == 0));
    // Also how many times a macro may repeat its arguments.
    let mut sizes: HashMap<&String, (u64, u64)> = HashMap::new();
    while let Some(name) = ready.pop() {
        let one = &macros[name];
        let (size, repeats) = used_by(one, macros)
            .fold((one.body.len() as u64, 1_u64), |all, used| {
                (all.0.saturating_add(sizes[used].0), all.1.saturating_mul(sizes[used].1))
            });
        let count = |name: &String| one.body.iter().filter(|token| *token == name).count();
        let own = one.parameters.iter().flatten().map(count).max().map(|most| most.max(1) as u64);
        sizes.insert(
            name,
            (size.saturating_mul(repeats), own.map_or(1, |own| own.saturating_mul(repeats))),
        );
        for user in users.remove(name).unwrap_or_default() {
            waiting.entry(user).and_modify(|count| *count -= 1);
            ready.extend((waiting[user] == 0).then_some(user));
        }
    }
    sizes.into_iter().map(|(name, (size, _))| (name, size)).collect()
}

fn used_by<'a>(
    one: &'a Macro,
    macros: &'a IndexMap<String, Macro>,
) -> impl Iterator<Item = &'a String> {
    let is_parameter = |token: &String| one.parameters.iter().flatten().any(|name| name == token);
    one.body.iter().filter(move |token| macros.contains_key(*token) && !is_parameter(token))
}

/// Its parentheses match, and it has a comma only between the arguments of a macro or built-in.
fn is_expression(body: &[String], macros: &IndexMap<String, Macro>) -> bool {
    let (mut are_arguments, mut previous) = (Vec::new(), "");
    for token in body {
        match token.as_str() {
            "(" => are_arguments
                .push(macros.contains_key(previous) || previous.starts_with("__builtin")),
            ")" if are_arguments.pop().is_none() => return false,
            "," if are_arguments.last() != Some(&true) => return false,
            ";" | "{" | "}" | "_Pragma" => return false,
            _ => {}
        }
        previous = token;
    }
    are_arguments.is_empty()
}
