//! The commands that work on `specs/`, on scratch copies of the repository.

mod aliases;
mod bad_registries;
mod bad_specs;
mod outputs;
mod support;
mod upgrades;
mod with_headers;

const REGISTRY: &str = include_str!("../data/registry.xml");
