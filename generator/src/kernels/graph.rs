//! The declarations at the top of a program, and which of them each one mentions.

use std::collections::{HashMap, HashSet};

use clang::source::SourceLocation;
use clang::{Entity, EntityKind, EntityVisitResult, TranslationUnit};
use indexmap::IndexSet;

use super::compiler::{is_kernel, is_users, name_of, place};
use super::finding::{Finding, Kind};

pub(super) struct Node<'unit> {
    pub(super) entity: Entity<'unit>,
    pub(super) name: String,
    /// All that is inside it, each with its parent.
    pub(super) parts: Vec<(Entity<'unit>, Entity<'unit>)>,
    /// Other nodes, each with where it is first mentioned.
    pub(super) mentions: Vec<(usize, Entity<'unit>)>,
    is_kernel: bool,
    start: usize,
}

pub(super) struct Graph<'unit> {
    /// In the order of the text.
    pub(super) nodes: Vec<Node<'unit>>,
    /// Every name that the program declares, at any depth.
    pub(super) declared: HashSet<String>,
    indices: HashMap<Entity<'unit>, usize>,
}

pub(super) fn offset_of(location: SourceLocation<'_>) -> usize {
    location.get_expansion_location().offset as usize
}

impl<'unit> Graph<'unit> {
    pub(super) fn of(unit: &'unit TranslationUnit<'unit>) -> Self {
        let top = unit.get_entity().get_children().into_iter();
        let top = Vec::from_iter(top.filter(|one| one.is_declaration() && is_users(one)));
        let kernels = top.iter().filter(|one| one.get_kind() == EntityKind::FunctionDecl);
        let kernels: HashSet<String> = kernels.copied().filter(is_kernel).map(name_of).collect();
        let indices = top.iter().copied().zip(0..).collect();
        let mut graph = Self { nodes: Vec::new(), declared: HashSet::new(), indices };
        for entity in top {
            let (mut parts, name) = (Vec::new(), name_of(entity));
            entity.visit_children(|part, parent| {
                parts.push((part, parent));
                EntityVisitResult::Recurse
            });
            let declarations = parts.iter().map(|(part, _)| *part).filter(Entity::is_declaration);
            graph.declared.extend(declarations.map(name_of).chain([name.clone()]));
            let mut seen = HashSet::new();
            let mentions = (parts.iter().map(|(part, _)| *part))
                .filter(|part| part.is_reference() || part.get_kind() == EntityKind::DeclRefExpr)
                .filter_map(|part| Some((graph.node_of(part.get_reference()?)?, part)));
            let mentions = mentions.filter(|(node, _)| seen.insert(*node)).collect();
            let is_kernel = kernels.contains(&name)
                && entity.get_kind() == EntityKind::FunctionDecl
                && entity.is_definition();
            let start = entity.get_range().map_or(0, |range| offset_of(range.get_start()));
            graph.nodes.push(Node { entity, name, parts, mentions, is_kernel, start });
        }
        graph
    }

    /// `None` for a built-in, and for what is declared inside something else.
    pub(super) fn node_of(&self, declaration: Entity<'unit>) -> Option<usize> {
        self.indices.get(&declaration.get_definition().unwrap_or(declaration)).copied()
    }

    /// The last one that starts before this place in the text.
    pub(super) fn node_at(&self, offset: usize) -> Option<usize> {
        self.nodes.partition_point(|node| node.start <= offset).checked_sub(1)
    }

    pub(super) fn kernels(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|node| self.nodes[*node].is_kernel)
    }

    /// `start` itself, and then the nearest first.
    pub(super) fn reached_from(&self, start: usize) -> IndexSet<usize> {
        let (mut reached, mut next) = (IndexSet::from([start]), 0);
        while let Some(node) = reached.get_index(next) {
            reached.extend(self.nodes[*node].mentions.iter().map(|(other, _)| *other));
            next += 1;
        }
        reached
    }

    /// The first call under `kernel` of a function that has not returned.
    pub(super) fn recursion(&self, kernel: usize) -> Option<Finding> {
        let mut has_returned = HashMap::from([(kernel, false)]);
        let mut path = vec![(kernel, self.nodes[kernel].mentions.iter())];
        while let Some((caller, calls)) = path.last_mut() {
            let Some((callee, at)) = calls.next() else {
                has_returned.insert(*caller, true);
                path.pop();
                continue;
            };
            let function = &self.nodes[*callee];
            match has_returned.get(callee) {
                Some(false) => {
                    let text =
                        format!("calls `{}` recursively, which OpenCL C forbids", function.name);
                    return Some(Finding::new(Kind::Forbidden, place(at.get_location()), text));
                }
                None if function.entity.get_kind() == EntityKind::FunctionDecl => {
                    has_returned.insert(*callee, false);
                    path.push((*callee, function.mentions.iter()));
                }
                _ => {}
            }
        }
        None
    }
}
