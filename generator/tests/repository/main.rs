//! `regenerate` and `import`, on scratch copies of the repository.

mod aliases;
mod bad_registries;
mod bad_specs;
mod outputs;
#[path = "../support/mod.rs"]
mod support;
mod upgrades;
mod with_registry;

const REGISTRY: &str = include_str!("../data/registry.xml");
