//! Inlines includes without knowing which `#if` branches the compiler will take.
//!
//! Every branch is followed. Where an include cannot or need not be inlined, an `#error` with a
//! number, a *trap*, stands in its place. It costs nothing in a branch that is not taken, and
//! otherwise the build log tells which include was needed.

use std::collections::HashSet;
use std::rc::Rc;

use super::files::{Files, Loaded, SourceFile};
use super::output::Output;
use super::scan::Kind;
use super::{MAX_EXPANDED_BYTES, MAX_INCLUDE_DEPTH};
use crate::Error;

const TRAP: &str = "OPENCL_PROGRAM_INCLUDE_";

/// What traps of earlier attempts have shown.
#[derive(Default)]
pub(super) struct Lessons {
    /// Files that were needed again in spite of their guards.
    pub(super) unguarded: HashSet<usize>,
    /// Files may include themselves down to the depth limit, not just once.
    pub(super) recurses_deeply: bool,
}

#[derive(Clone)]
pub(super) enum Cause {
    /// The file was left out because its guard should be defined by now.
    Guarded(usize),
    /// The file is inside itself, under a condition that may yet end the circle.
    Recursion(Rc<str>),
    Problem(Rc<str>),
}

/// An `#include`, and the one that led to its file.
pub(super) struct Site {
    outer: Option<Rc<Site>>,
    name: Rc<str>,
    line: usize,
}

#[derive(Clone)]
pub(super) struct Trap {
    pub(super) cause: Cause,
    site: Option<Rc<Site>>,
}

impl Trap {
    pub(super) fn error(&self) -> Error {
        let sites = std::iter::successors(self.site.as_deref(), |site| site.outer.as_deref());
        let mut chain: Vec<String> =
            sites.map(|site| format!("{}:{}", site.name, site.line)).collect();
        chain.reverse();
        // Once round a circle is enough.
        let repeat = (0..chain.len()).find(|at| chain[..*at].contains(&chain[*at]));
        chain.truncate(repeat.unwrap_or(chain.len()));
        let problem = match &self.cause {
            Cause::Guarded(_) => "an include guard does not hold".to_owned(),
            Cause::Recursion(problem) | Cause::Problem(problem) => problem.to_string(),
        };
        Error::Source { problem, chain }
    }
}

#[derive(Default)]
pub(super) struct Expansion {
    pub(super) output: Output,
    traps: Vec<Trap>,
    /// Why only the driver's preprocessor can follow these sources.
    pub(super) opaque: Option<String>,
    /// Where they use the time of compilation.
    pub(super) clock: Option<String>,
}

impl Expansion {
    pub(super) fn left_to_driver(why: String) -> Self {
        Self { opaque: Some(why), ..Self::default() }
    }

    /// The first trap that a build log shows was reached.
    pub(super) fn first_sprung(&self, log: &str) -> Option<&Trap> {
        log.split(TRAP).skip(1).find_map(|rest| {
            self.traps.get(rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()?)
        })
    }
}

/// A file that is being inlined.
struct Open {
    id: usize,
    /// How many conditions were open at its start.
    conditions: usize,
}

struct Expander<'a> {
    files: &'a mut Files,
    lessons: &'a Lessons,
    expansion: Expansion,
    open: Vec<Open>,
    /// For each open condition, how long `included_order` was at its start.
    conditions: Vec<usize>,
    /// The files that have been included whichever way the compiler came here.
    included: HashSet<usize>,
    included_order: Vec<usize>,
    undefined: HashSet<String>,
}

pub(super) fn expand(files: &mut Files, lessons: &Lessons) -> Result<Expansion, Error> {
    let mut expander = Expander {
        files,
        lessons,
        expansion: Expansion::default(),
        open: Vec::new(),
        conditions: Vec::new(),
        included: HashSet::new(),
        included_order: Vec::new(),
        undefined: HashSet::new(),
    };
    for index in 0..expander.files.sources.inputs.len() {
        let input = expander.files.input(index);
        match expander.include(input, None) {
            // The driver takes over, and what it reads may well define a guard or end a circle.
            Err(_) if expander.expansion.opaque.is_some() => break,
            other => other?,
        }
    }
    Ok(expander.expansion)
}

impl Expander<'_> {
    fn include(&mut self, file: Loaded, site: Option<Rc<Site>>) -> Result<(), Error> {
        let file = match file {
            Ok(file) => file,
            Err(problem) => return self.trap(Cause::Problem(problem), site),
        };
        let outline = &file.content.outline;
        let once = outline.has_once.then(|| once_macro(&file));
        let guard = once.as_ref().or(outline.guard.as_ref()).filter(|guard| {
            !self.undefined.contains(*guard) && !self.lessons.unguarded.contains(&file.id)
        });
        if let Some(guard) = guard.filter(|_| self.included.contains(&file.id)) {
            // Inlining it again would make a web of guarded headers grow exponentially.
            self.expansion.output.push(format!("#ifndef {guard}\n"));
            self.trap(Cause::Guarded(file.id), site.clone())?;
            self.expansion.output.push("#endif\n");
        } else if let Some(cause) = self.obstacle(&file) {
            self.trap(cause, site.clone())?;
        } else {
            if self.included.insert(file.id) {
                self.included_order.push(file.id);
            }
            self.open.push(Open { id: file.id, conditions: self.conditions.len() });
            self.inline(&file, &site)?;
            self.open.pop();
        }
        self.check_size(&site)
    }

    fn obstacle(&self, file: &SourceFile) -> Option<Cause> {
        let circle =
            || format!("{} includes itself in a circle that no guard ends", file.name).into();
        let mut entries = self.open.iter().rev().filter(|open| open.id == file.id);
        let is_too_deep = self.open.len() > MAX_INCLUDE_DEPTH;
        match entries.next() {
            None => is_too_deep.then(|| {
                let problem = format!("includes nest deeper than the limit of {MAX_INCLUDE_DEPTH}");
                Cause::Problem(problem.into())
            }),
            Some(last) if is_too_deep || last.conditions == self.conditions.len() => {
                Some(Cause::Problem(circle()))
            }
            Some(_) => (entries.next().is_some() && !self.lessons.recurses_deeply)
                .then(|| Cause::Recursion(circle())),
        }
    }

    fn trap(&mut self, cause: Cause, site: Option<Rc<Site>>) -> Result<(), Error> {
        let trap = Trap { cause, site };
        if self.conditions.is_empty() && matches!(trap.cause, Cause::Problem(_)) {
            return Err(trap.error());
        }
        self.expansion.output.push(format!("#error {TRAP}{}\n", self.expansion.traps.len()));
        self.expansion.traps.push(trap);
        Ok(())
    }

    fn check_size(&self, site: &Option<Rc<Site>>) -> Result<(), Error> {
        if self.expansion.output.text.len() <= MAX_EXPANDED_BYTES {
            return Ok(());
        }
        let limit = MAX_EXPANDED_BYTES >> 20;
        let problem = format!("with its includes the source is over the limit of {limit} MiB");
        Err(Trap { cause: Cause::Problem(problem.into()), site: site.clone() }.error())
    }

    fn inline(&mut self, file: &SourceFile, site: &Option<Rc<Site>>) -> Result<(), Error> {
        let (content, outline) = (&file.content, &file.content.outline);
        let place = |at: usize| -> String { format!("{}:{}", file.name, content.line_of(at)) };
        if let Some((at, what)) = outline.opaque {
            self.expansion.opaque.get_or_insert_with(|| format!("{} has {what}", place(at)));
        }
        if let Some(at) = outline.clock {
            self.expansion
                .clock
                .get_or_insert_with(|| format!("{} uses the date or time", place(at)));
        }
        if let Some((at, mistake)) = outline.malformed {
            self.expansion.output.mark(&file.name, content.line_of(at));
            self.expansion.output.push(format!("#error {mistake}\n"));
            return Ok(());
        }
        if outline.has_once {
            self.expansion.output.push(format!("#ifndef {}\n", once_macro(file)));
            self.conditions.push(self.included_order.len());
        }
        self.inline_lines(file, site)?;
        if outline.has_once {
            self.expansion.output.push("#endif\n");
            self.conditions.pop();
        }
        Ok(())
    }

    fn inline_lines(&mut self, file: &SourceFile, site: &Option<Rc<Site>>) -> Result<(), Error> {
        let (content, outline) = (&file.content, &file.content.outline);
        let outer_conditions = self.conditions.len();
        // What the file's own `#line` last said: this name and number, at this real line.
        let (mut name, mut number, mut real) = (file.name.clone(), 1, 1);
        let (mut copied, mut has_added_lines) = (0, false);
        self.expansion.output.mark(&name, 1);
        for directive in &outline.directives {
            let span = directive.span.clone();
            let is_replaced =
                matches!(directive.kind, Kind::Include(_) | Kind::HasInclude(_) | Kind::Once);
            let kept_until = if is_replaced { span.start } else { span.end };
            self.expansion.output.push(&content.text[copied..kept_until]);
            copied = span.end;
            match &directive.kind {
                Kind::Include(header) => {
                    let line = content.line_of(directive.at);
                    let here = Site { outer: site.clone(), name: file.name.clone(), line };
                    let included = self.files.include(file, header);
                    self.include(included, Some(Rc::new(here)))?;
                }
                Kind::HasInclude(header) => {
                    let is_found = self.files.find(file, header).is_some();
                    self.expansion.output.push(if is_found { " 1 " } else { " 0 " });
                    continue;
                }
                Kind::Once => self.expansion.output.push(format!("#define {}\n", once_macro(file))),
                Kind::If => {
                    self.conditions.push(self.included_order.len());
                    continue;
                }
                Kind::Else => self.forget_branch(),
                Kind::Endif => {
                    // A guard skips a file only after an earlier copy has done its includes.
                    if outline.guard.is_none() || self.conditions.len() > outer_conditions + 1 {
                        self.forget_branch();
                    }
                    self.conditions.pop();
                }
                Kind::Undef(name) => {
                    self.undefined.insert(name.clone());
                    continue;
                }
                Kind::Line(new_number, new_name) => {
                    name = new_name.as_deref().map_or(name, Rc::from);
                    (number, real) = (*new_number, content.line_of(span.end));
                }
            }
            // The compiler skips a `#line` in a branch not taken, so each later branch repeats it.
            has_added_lines |= !matches!(directive.kind, Kind::Else | Kind::Endif);
            if has_added_lines && copied < content.text.len() {
                self.expansion.output.mark(&name, number + content.line_of(copied) - real);
                self.check_size(site)?;
            }
        }
        self.expansion.output.push(&content.text[copied..]);
        self.expansion.output.end_file();
        Ok(())
    }

    fn forget_branch(&mut self) {
        let start = self.conditions.last().copied().unwrap_or_default();
        for id in self.included_order.drain(start..) {
            self.included.remove(&id);
        }
    }
}

/// Stands in for `#pragma once`, which means nothing once the file is inlined.
fn once_macro(file: &SourceFile) -> String {
    format!("OPENCL_PROGRAM_ONCE_{}", file.id)
}
