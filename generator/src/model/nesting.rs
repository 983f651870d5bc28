//! Refuses definitions that lead back to themselves, or that nest too deep.

use std::collections::HashMap;

use crate::c::MAX_DEPTH;

pub(super) struct Nesting<'a> {
    /// What is defined, in the singular and the plural.
    nouns: [&'static str; 2],
    /// The names that each definition uses.
    uses: &'a HashMap<&'a str, Vec<&'a str>>,
    path: Vec<&'a str>,
    depths: HashMap<&'a str, usize>,
}

impl<'a> Nesting<'a> {
    pub(super) fn new(nouns: [&'static str; 2], uses: &'a HashMap<&'a str, Vec<&'a str>>) -> Self {
        Self { nouns, uses, path: Vec::new(), depths: HashMap::new() }
    }

    pub(super) fn depth(&mut self, name: &'a str) -> Result<usize, String> {
        if let Some(depth) = self.depths.get(name) {
            return Ok(*depth);
        }
        let Some(used) = self.uses.get(name) else { return Ok(0) };
        let [one, many] = self.nouns;
        if self.path.contains(&name) {
            return Err(format!("circular {one}: {} -> {name}", self.path.join(" -> ")));
        }
        self.path.push(name);
        let mut depth = 1;
        if self.path.len() <= MAX_DEPTH {
            for inner in used {
                depth = depth.max(1 + self.depth(inner)?);
            }
        }
        if depth.max(self.path.len()) > MAX_DEPTH {
            return Err(format!("{many} nest deeper than the limit of {MAX_DEPTH}"));
        }
        self.path.pop();
        self.depths.insert(name, depth);
        Ok(depth)
    }
}
