//! Finds the names whose values may differ from one device or run to the next.
//!
//! It follows which names each definition mentions, in every branch, and evaluates nothing.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use clang::{Entity, EntityKind, TranslationUnit};

use super::compiler::{is_users, name_of, spellings};
use super::directives::{Directive, is_name};

/// Starts of the names whose values a compiler chooses.
const COMPILERS_OWN: [&str; 6] = ["_", "cl_", "cles_", "CLK_", "FP_FAST_", "POCL"];
const SIZES: [&str; 5] = ["sizeof", "size_t", "ptrdiff_t", "intptr_t", "uintptr_t"];
/// Reserved names that mean the same to every OpenCL C compiler.
const SETTLED: [&str; 8] = [
    "__cplusplus",
    "__constant",
    "__attribute__",
    "__typeof__",
    "__VA_ARGS__",
    "__CUDACC__",
    "__HIPCC__",
    "__METAL_VERSION__",
];

/// One `#if` with its `#elif`s and its `#else`.
#[derive(Default)]
struct Chain {
    tests: Vec<String>,
    outer: Option<usize>,
    has_other_branch: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    /// What a name stands for.
    Value(&'a str),
    /// That, or whether it is defined at all.
    Presence(&'a str),
    /// Which of its branches is taken.
    Chain(usize),
}

struct Definition {
    name: String,
    body: Vec<String>,
    chain: usize,
    /// A declaration, and no macro.
    has_rival: Option<bool>,
}

#[derive(Default)]
pub(super) struct Dependence {
    /// The first few stand for "this file is included".
    chains: Vec<Chain>,
    /// An include inside the first of a pair leads to the second.
    includes: Vec<(usize, usize)>,
    definitions: Vec<Definition>,
}

impl Dependence {
    pub(super) fn of(files: &HashMap<PathBuf, Vec<Directive>>, unit: &TranslationUnit<'_>) -> Self {
        let mut paths = Vec::from_iter(files.keys().map(PathBuf::as_path));
        paths.sort();
        let mut all =
            Self { chains: paths.iter().map(|_| Chain::default()).collect(), ..Self::default() };
        let changes =
            Vec::from_iter((0..paths.len()).map(|at| all.add_file(at, &files[paths[at]], &paths)));
        let top = unit.get_entity().get_children().into_iter();
        for entity in top.filter(|one| one.is_declaration() && is_users(one)) {
            let chain_of = |entity: Entity<'_>| -> usize {
                let at = entity.get_location().map(|at| at.get_expansion_location());
                let (path, line) =
                    at.and_then(|at| Some((at.file?.get_path(), at.line))).unwrap_or_default();
                // The texts have the empty path, which comes first.
                let file = paths.binary_search(&path.as_path()).unwrap_or(0);
                let before = changes[file].partition_point(|(start, _)| *start <= line as usize);
                before.checked_sub(1).map_or(file, |last| changes[file][last].1)
            };
            all.add_declaration(entity, &chain_of);
        }
        all
    }

    /// Returns each line from which on another chain is the innermost.
    fn add_file(
        &mut self,
        file: usize,
        directives: &[Directive],
        paths: &[&Path],
    ) -> Vec<(usize, usize)> {
        let (mut chain, mut changes) = (file, Vec::new());
        for directive in directives {
            let mut names = directive.names().cloned();
            match directive.kind() {
                "if" | "ifdef" | "ifndef" => {
                    self.chains.push(Chain {
                        tests: names.collect(),
                        outer: Some(chain),
                        has_other_branch: false,
                    });
                    chain = self.chains.len() - 1;
                }
                "elif" | "elifdef" | "elifndef" | "else" => {
                    self.chains[chain].tests.extend(names);
                    self.chains[chain].has_other_branch = true;
                }
                "endif" => chain = self.chains[chain].outer.unwrap_or(file),
                "define" | "undef" => {
                    let (name, body) =
                        (names.next().unwrap_or_default(), directive.tokens[1..].to_vec());
                    self.definitions.push(Definition { name, body, chain, has_rival: None });
                }
                "include" | "import" => {
                    let operand = directive.tokens[1..].concat();
                    let literal = operand
                        .strip_prefix(['"', '<'])
                        .map(|name| name.trim_end_matches(['"', '>']));
                    // Any file may be the one that a macro names.
                    let tests = if literal.is_some() { Vec::new() } else { names.collect() };
                    self.chains.push(Chain { tests, outer: Some(chain), has_other_branch: false });
                    let name = literal.and_then(|name| Path::new(name).file_name());
                    let targets = (0..paths.len()).filter(|at| *at != file && *at > 0);
                    let targets =
                        targets.filter(|at| name.is_none() || paths[*at].file_name() == name);
                    self.includes.extend(targets.map(|at| (self.chains.len() - 1, at)));
                }
                _ => {}
            }
            changes.push((directive.line, chain));
        }
        changes
    }

    fn add_declaration(&mut self, entity: Entity<'_>, chain_of: &dyn Fn(Entity<'_>) -> usize) {
        let mut add = |entity: Entity<'_>, body: Vec<String>| {
            let (name, chain) = (name_of(entity), chain_of(entity));
            let mut outwards = std::iter::successors(Some(chain), |at| self.chains[*at].outer);
            let has_rival = Some(outwards.any(|at| self.chains[at].has_other_branch));
            self.definitions.push(Definition { name, body, chain, has_rival });
        };
        match entity.get_kind() {
            EntityKind::TypedefDecl | EntityKind::VarDecl => add(entity, spellings(entity)),
            EntityKind::EnumDecl => {
                // One without a value counts on from those before it, which may be under an `#if`.
                let whole = spellings(entity);
                let mut rest = &whole[..];
                let mut previous = String::new();
                for member in entity.get_children() {
                    let (name, mut body) = (name_of(member), spellings(member));
                    let (gap, after) =
                        rest.split_at(rest.iter().position(|one| *one == name).unwrap_or(0));
                    if member.get_children().is_empty() {
                        body.extend(gap.iter().cloned().chain([previous]));
                    }
                    add(member, body);
                    (previous, rest) = (name, after);
                }
            }
            _ => {}
        }
    }

    /// Each name whose value depends on what a compiler predefines, with that cause. One that is
    /// only missing on some devices is not among them.
    pub(super) fn on_compiler(&self) -> HashMap<&str, &str> {
        let own: HashSet<&str> = self.definitions.iter().map(|one| one.name.as_str()).collect();
        let tests = self.chains.iter().flat_map(|chain| &chain.tests);
        let names =
            tests.chain(self.definitions.iter().flat_map(|one| &one.body)).map(String::as_str);
        let is_compilers = |name: &&str| {
            (COMPILERS_OWN.iter().any(|start| name.starts_with(start)) || SIZES.contains(name))
                && !SETTLED.contains(name)
                && !own.contains(name)
        };
        self.spread(names.filter(is_compilers), false)
    }

    /// Each name whose value or presence depends on one of these.
    pub(super) fn on<'a>(&'a self, roots: &'a [String]) -> HashMap<&'a str, &'a str> {
        self.spread(roots.iter().map(String::as_str), true)
    }

    fn spread<'a>(
        &'a self,
        roots: impl Iterator<Item = &'a str>,
        counts_presence: bool,
    ) -> HashMap<&'a str, &'a str> {
        let mut edges: HashMap<Key<'a>, Vec<Key<'a>>> = HashMap::new();
        let mut link = |from: Key<'a>, to: Key<'a>| edges.entry(from).or_default().push(to);
        let mut bodies: HashMap<&str, HashSet<&[String]>> = HashMap::new();
        for Definition { name, body, .. } in &self.definitions {
            bodies.entry(name).or_default().insert(body);
        }
        for (at, chain) in self.chains.iter().enumerate() {
            chain.tests.iter().for_each(|name| link(Key::Presence(name), Key::Chain(at)));
            chain.outer.into_iter().for_each(|outer| link(Key::Chain(outer), Key::Chain(at)));
        }
        self.includes.iter().for_each(|(from, to)| link(Key::Chain(*from), Key::Chain(*to)));
        for Definition { name, body, chain, has_rival } in &self.definitions {
            for used in body.iter().filter(|token| is_name(token)) {
                link(Key::Value(used), Key::Value(name));
                link(Key::Presence(used), Key::Presence(name));
            }
            link(Key::Chain(*chain), Key::Presence(name));
            link(Key::Value(name), Key::Presence(name));
            if counts_presence || has_rival.unwrap_or(bodies[name.as_str()].len() > 1) {
                link(Key::Chain(*chain), Key::Value(name));
            }
        }
        // In order, so that the cause that is named is the same in every run.
        let mut pending = Vec::from_iter(roots);
        pending.sort_unstable_by(|a, b| b.cmp(a));
        let starts = pending
            .into_iter()
            .flat_map(|root| [Key::Value(root), Key::Presence(root)].map(|key| (key, root)));
        let (mut pending, mut causes) = (Vec::from_iter(starts), HashMap::new());
        while let Some((key, root)) = pending.pop() {
            causes.entry(key).or_insert(root);
            pending.extend(edges.remove(&key).into_iter().flatten().map(|next| (next, root)));
        }
        let values = causes.into_iter().filter_map(|(key, root)| match key {
            Key::Value(name) => Some((name, root)),
            _ => None,
        });
        values.collect()
    }
}
