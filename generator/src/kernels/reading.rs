//! Compiles a preprocessed program, and says for each kernel what it uses and what is wrong with it.

use std::collections::HashSet;

use clang::TranslationUnit;
use clang::diagnostic::{Diagnostic, Severity};

use super::compiler::{Compiler, place};
use super::dialect::{Target, Version};
use super::facts::Facts;
use super::finding::{Finding, Kind, Place, error_at};
use super::graph::{Graph, offset_of};
use super::invocation::Invocation;
use super::{limits, uses};
use crate::error::Result;

pub(super) struct Reading {
    /// Each with the place of its definition.
    pub(super) kernels: Vec<(String, Option<Place>)>,
    pub(super) findings: Vec<Finding>,
}

impl Reading {
    pub(super) fn has_errors(&self) -> bool {
        self.findings.iter().any(Finding::is_error)
    }
}

pub(super) fn of(
    compiler: &Compiler<'_>,
    program: &Invocation,
    text: &str,
    language: Version,
    target: &Target,
) -> Result<Reading> {
    let facts = Facts::get()?;
    let mut options = target.clang_options(facts, language);
    options.extend(program.front_end_options());
    let mut unit = compiler.parse(&options, text)?;
    let is_vendors =
        |one: &Diagnostic<'_>| undeclared(one).is_some_and(|name| facts.is_vendors(&name));
    if unit.get_diagnostics().iter().any(is_vendors) {
        // Only the whole header has the vendors' built-ins, and it takes ten times as long.
        options.extend(["-cl-no-stdinc", "-include", "opencl-c.h"].map(str::to_owned));
        unit = compiler.parse(&options, text)?;
    }
    let graph = Graph::of(&unit);
    let mut own = uses::of_each(&graph, facts, language, program.has("-cl-opt-disable"));
    let mut findings = Vec::new();
    let mut of_clang = Vec::new();
    for (offset, finding) in diagnostics(&unit, text, facts, program) {
        of_clang.push((graph.node_at(offset), finding));
    }
    let mut is_reached = vec![false; own.len()];
    for kernel in graph.kernels() {
        let (name, reached) = (&graph.nodes[kernel].name, graph.reached_from(kernel));
        let used = reached.iter().flat_map(|node| own[*node].iter().cloned());
        let all = used.chain(limits::of_kernel(&graph, &reached)).chain(graph.recursion(kernel));
        findings.extend(distinct(all).map(|one| Finding { kernel: Some(name.clone()), ..one }));
        reached.iter().for_each(|node| is_reached[*node] = true);
        for (_, one) in
            of_clang.iter_mut().filter(|(at, _)| at.is_some_and(|at| reached.contains(&at)))
        {
            one.kernel.get_or_insert_with(|| name.clone());
        }
    }
    // A compiler objects to these too, but one kernel is enough to name.
    let unreached = own.drain(..).zip(is_reached).filter(|(_, is_reached)| !is_reached);
    let unreached = unreached.flat_map(|(all, _)| all).filter(|one| one.need().is_some());
    let named: HashSet<String> = findings.iter().map(identity).collect();
    findings.extend(distinct(unreached).filter(|one| !named.contains(&identity(one))));
    findings.extend(limits::of_program(&graph, &findings));
    findings.extend(of_clang.into_iter().map(|(_, finding)| finding));
    let kernels = graph.kernels().map(|kernel| &graph.nodes[kernel]);
    let kernels = kernels.map(|one| (one.name.clone(), place(one.entity.get_location()))).collect();
    Ok(Reading { kernels, findings })
}

fn identity(finding: &Finding) -> String {
    finding.need().map_or_else(|| finding.text.clone(), |need| need.requirement())
}

fn distinct(findings: impl Iterator<Item = Finding>) -> impl Iterator<Item = Finding> {
    let mut seen = HashSet::new();
    findings.filter(move |one| seen.insert(identity(one)))
}

/// Each with its offset. An error is a doubt if a vendor's compiler may not have it.
fn diagnostics(
    unit: &TranslationUnit<'_>,
    text: &str,
    facts: &Facts,
    program: &Invocation,
) -> Vec<(usize, Finding)> {
    let refuses_warnings = program.has("-Werror") && !program.has("-w");
    let (mut found, mut vendors_lines, mut vendors_words) =
        (Vec::new(), HashSet::new(), HashSet::new());
    for one in unit.get_diagnostics() {
        let (offset, message, name) =
            (offset_of(one.get_location()), one.get_text(), undeclared(&one));
        // An error at the very end has a note that says what was left open.
        let noted = || one.get_children().iter().find_map(|note| place(Some(note.get_location())));
        let at = place(Some(one.get_location())).or_else(noted);
        let (kind, message) = match name {
            _ if one.get_severity() < Severity::Error && !refuses_warnings => continue,
            _ if one.get_severity() < Severity::Error => {
                (Kind::Doubt, format!("may fail under -Werror: {message}"))
            }
            Some(name) if facts.is_vendors(&name) => {
                // What this line declares stays undeclared, and its values have the wrong types.
                vendors_words.extend(words_of_line(text, offset));
                vendors_lines.insert(at.clone());
                (Kind::Doubt, format!("uses `{name}`, which only a vendor's compiler can judge"))
            }
            Some(name) if vendors_words.contains(name.as_str()) => continue,
            _ if vendors_lines.contains(&at) => continue,
            _ if message.split([' ', '\'']).any(|word| ["asm", "assembly"].contains(&word)) => {
                (Kind::Doubt, uses::ASSEMBLY.to_owned())
            }
            _ => (Kind::Error { notes: notes(&one) }, message),
        };
        found.push((offset, Finding::new(kind, at, message)));
    }
    found
}

fn words_of_line(text: &str, offset: usize) -> impl Iterator<Item = &str> {
    let (before, after) = text.split_at_checked(offset).unwrap_or_default();
    let parts = before.rsplit('\n').take(1).chain(after.split('\n').take(1));
    parts.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

/// The name that an error says the compiler does not know.
fn undeclared(diagnostic: &Diagnostic<'_>) -> Option<String> {
    let message = diagnostic.get_text();
    let signs = ["undeclared", "implicit declaration", "unknown type name", "unknown builtin"];
    let name = message.split('\'').nth(1).map(str::to_owned);
    name.filter(|_| signs.iter().any(|sign| message.contains(sign)))
}

fn notes(error: &Diagnostic<'_>) -> String {
    let notes = error.get_children().into_iter().map(|note| (note.get_location(), note.get_text()));
    let notes = notes.filter(|(_, text)| !text.starts_with("in file included")).take(4);
    let line =
        |(at, text)| format!("\n{}", error_at(place(Some(at)).as_ref(), format!("note: {text}")));
    notes.map(line).collect()
}
