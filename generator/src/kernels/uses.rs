//! What each declaration uses that not every device has. `specs/language.toml` says what that needs.

use std::collections::HashMap;

use clang::source::SourceLocation;
use clang::token::TokenKind;
use clang::{Entity, EntityKind, StorageClass, TypeKind};
use indexmap::IndexMap;

use super::compiler::{Space, name_of, place, printed, space_of, tokens};
use super::dialect::Version;
use super::facts::{self, Facts, UseFact};
use super::finding::{Finding, Kind, Need};
use super::graph::{Graph, Node};

pub(super) const ASSEMBLY: &str = "has inline assembly, which only a vendor's compiler can judge";

const HALF_VALUES: &str = "half values";
const GENERIC_POINTERS: &str = "generic pointers";
const BLOCKS: &str = "blocks";
const GLOBALS: &str = "program-scope variables";

/// For each node of the graph, without regard to what it mentions.
pub(super) fn of_each(
    graph: &Graph<'_>,
    facts: &'static Facts,
    (major, minor): Version,
    is_unoptimised: bool,
) -> Vec<Vec<Finding>> {
    let language = format!("{major}.{minor}");
    let applies = |row: &&UseFact| row.language.as_ref().is_none_or(|only| *only == language);
    let rows = Vec::from_iter(facts.uses.iter().filter(applies));
    let mut matched: HashMap<String, Vec<&'static UseFact>> = HashMap::new();
    let of_node = |node: &Node<'_>| -> Vec<Finding> {
        let (words, mut findings) = (words(graph, node), Vec::new());
        for (word, at) in &words {
            let fits = |row: &&UseFact| row.words.has(word) && !row.except.has(word);
            let found = matched.entry(word.clone());
            for row in found.or_insert_with(|| rows.iter().copied().filter(fits).collect()) {
                let has = |pattern: &String| words.keys().any(|word| facts::matches(pattern, word));
                if row.only_with.as_ref().is_none_or(has) {
                    let need = Need { fact: Some(*row), ..Need::new(&row.needs, 0) };
                    findings.push(Finding::new(Kind::Need(need), place(*at), describe(word)));
                }
            }
        }
        let assembly = node.parts.iter().filter(|(part, _)| part.get_kind() == EntityKind::AsmStmt);
        let assembly = assembly.map(|(part, _)| place(part.get_location()));
        findings.extend(assembly.map(|at| Finding::new(Kind::Doubt, at, ASSEMBLY)));
        let calls = node.mentions.iter().filter_map(|(callee, at)| {
            let (kind, text) = missing_definition(&graph.nodes[*callee], facts, is_unoptimised)?;
            Some(Finding::new(kind, place(at.get_location()), text))
        });
        findings.into_iter().chain(calls).chain(clash(node, facts)).collect()
    };
    graph.nodes.iter().map(of_node).collect()
}

fn describe(word: &str) -> String {
    match word {
        HALF_VALUES => "computes with `half`".to_owned(),
        GENERIC_POINTERS | BLOCKS | GLOBALS => format!("uses {word}"),
        _ => format!("uses `{}`", word.replace("__private ", "")),
    }
}

/// What the facts are matched against, each with its first place.
fn words<'unit>(
    graph: &Graph<'unit>,
    node: &Node<'unit>,
) -> IndexMap<String, Option<SourceLocation<'unit>>> {
    let mut words = IndexMap::new();
    for token in tokens(node.entity) {
        if matches!(token.get_kind(), TokenKind::Keyword | TokenKind::Identifier)
            && let word = token.get_spelling()
            && !graph.declared.contains(&word)
        {
            words.entry(word).or_insert_with(|| Some(token.get_location()));
        }
    }
    for (part, parent) in [(node.entity, node.entity)].iter().chain(&node.parts) {
        if let Some(word) = word_for(graph, *part, *parent) {
            words.entry(word).or_insert_with(|| part.get_location());
        }
    }
    words
}

/// What the text alone does not show.
fn word_for<'unit>(
    graph: &Graph<'unit>,
    part: Entity<'unit>,
    parent: Entity<'unit>,
) -> Option<String> {
    use EntityKind::*;

    let called_built_in = |call: Entity<'unit>| -> Option<Entity<'unit>> {
        let callee = call.get_reference().filter(|_| call.get_kind() == CallExpr);
        callee.filter(|callee| graph.node_of(*callee).is_none())
    };
    let (kind, of) = (part.get_kind(), part.get_type()?.get_canonical_type());
    // `sizeof(half)` and a pointer to `half` need no extension.
    if of.get_kind() == TypeKind::Half
        && (part.is_expression() || matches!(kind, VarDecl | ParmDecl))
    {
        let is_addressed =
            parent.get_kind() == UnaryOperator && parent.get_type()?.get_pointee_type().is_some();
        return (!is_addressed && parent.get_kind() != UnaryExpr).then(|| HALF_VALUES.to_owned());
    }
    let pointee_space =
        |of: clang::Type<'_>| Some(space_of(of.get_canonical_type().get_pointee_type()?));
    match kind {
        CallExpr => called_built_in(part)?.get_display_name(),
        ParmDecl => {
            Some(of.get_display_name().replace("__private ", "")).filter(|of| of.contains(" image"))
        }
        BlockExpr => Some(BLOCKS.to_owned()),
        VarDecl if space_of(of) == Space::Global => Some(GLOBALS.to_owned()),
        // Without the generic address space, built-ins have a form for each of the others.
        UnexposedExpr | CStyleCastExpr
            if pointee_space(of) == Some(Space::Generic) && called_built_in(parent).is_none() =>
        {
            let from = pointee_space(part.get_children().last()?.get_type()?)?;
            matches!(from, Space::Global | Space::Local).then(|| GENERIC_POINTERS.to_owned())
        }
        _ => None,
    }
}

/// What is wrong with calling a function that the linker will not find.
fn missing_definition(
    callee: &Node<'_>,
    facts: &Facts,
    is_unoptimised: bool,
) -> Option<(Kind, String)> {
    let (function, name) = (callee.entity, name_of(callee.entity));
    if function.get_kind() != EntityKind::FunctionDecl {
        return None;
    }
    if !function.is_definition() {
        // An attribute can make it a built-in, or give it the name of one.
        let is_vendors = facts.is_vendors(&name) || function.has_attributes();
        let kind = if is_vendors { Kind::Doubt } else { Kind::Forbidden };
        return Some((kind, format!("calls `{name}`, which the program never defines")));
    }
    let is_only_inline = function.is_inline_function()
        && function.get_storage_class() == Some(StorageClass::None)
        && function.get_canonical_entity().is_inline_function();
    let stays_a_call = || is_unoptimised || printed(function).contains("noinline");
    (is_only_inline && stays_a_call()).then(|| {
        let problem = "which has no definition unless it is inlined; make it `static inline`";
        (Kind::Doubt, format!("calls `{name}`, {problem}"))
    })
}

/// Drivers declare the built-ins that they have under any version of the language.
fn clash(node: &Node<'_>, facts: &'static Facts) -> Option<Finding> {
    let is_function =
        node.entity.get_kind() == EntityKind::FunctionDecl && node.entity.is_definition();
    let row = is_function.then(|| facts.uses.iter().find(|row| row.words.has(&node.name)))??;
    let text = format!("defines its own `{}`, which may clash with the built-in", node.name);
    let finding =
        Finding::new(Kind::DoubtWhere(&row.needs), place(node.entity.get_location()), text);
    (!printed(node.entity).contains("overloadable")).then_some(finding)
}
