//! Includes that are errors only if the compiler reaches them.
//!
//! An `#error` with a number, a *trap*, stands in for such an include. It costs nothing in a branch
//! that is not taken, and otherwise the log tells which include it was.

use std::rc::Rc;

use crate::Error;

const TRAP: &str = "OPENCL_PROGRAM_INCLUDE_";

/// An `#include`, and the one that led to its file.
pub(super) struct Site {
    outer: Option<Rc<Site>>,
    pub(super) name: Rc<str>,
    line: usize,
}

impl Site {
    pub(super) fn new(outer: &Option<Rc<Self>>, name: &Rc<str>, line: usize) -> Rc<Self> {
        Rc::new(Self { outer: outer.clone(), name: name.clone(), line })
    }

    /// This one, then those that led to it.
    pub(super) fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |site| site.outer.as_deref())
    }
}

pub(super) fn source_error(problem: &str, site: Option<&Site>) -> Error {
    let sites = site.into_iter().flat_map(Site::chain);
    let mut chain: Vec<String> = sites.map(|site| format!("{}:{}", site.name, site.line)).collect();
    chain.reverse();
    Error::Source { problem: problem.to_owned(), chain }
}

#[derive(Default)]
pub(crate) struct Failures {
    traps: Vec<(Rc<str>, Option<Rc<Site>>)>,
    /// What to say if the compiler finds that includes nest too deeply.
    pub(super) circle: Option<(Rc<str>, Rc<Site>)>,
}

impl Failures {
    /// Returns the directive.
    pub(super) fn trap(&mut self, problem: Rc<str>, site: Option<Rc<Site>>) -> String {
        self.traps.push((problem, site));
        format!("#error {TRAP}{}", self.traps.len() - 1)
    }

    /// The include that a failed build's log blames, if it blames one.
    pub(crate) fn explain(&self, log: &str) -> Option<Error> {
        let mut sprung = log.split(TRAP).skip(1).filter_map(|rest| {
            self.traps.get(rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()?)
        });
        // A file that the driver reads in place has no traps.
        let not_found = log.lines().find(|line| line.contains("file not found"));
        let is_blamed = |site: &Site| -> bool {
            not_found.is_some_and(|line| line.contains(&format!("{}:{}:", site.name, site.line)))
        };
        let missing = || self.traps.iter().find(|(_, site)| site.as_deref().is_some_and(is_blamed));
        if let Some((problem, site)) = sprung.next().or_else(missing) {
            return Some(source_error(problem, site.as_deref()));
        }
        let (problem, site) = self.circle.as_ref().filter(|_| log.contains("nested too deeply"))?;
        Some(source_error(problem, Some(site)))
    }
}
