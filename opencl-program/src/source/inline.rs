//! Puts includes in place, in every branch of every `#if`, where that is sure to change nothing.
//!
//! The text is also the cache key, so it must stay byte for byte what earlier releases wrote.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::failure::{Failures, Site, source_error};
use super::files::{Files, Loaded, MAX_INCLUDE_DEPTH, MAX_SOURCE_BYTES, SourceFile};
use super::output::Output;
use super::scan::Kind;
use crate::Error;

/// How often a guarded file is inlined because every earlier copy may be in a skipped branch.
const MAX_GUARDED_COPIES: usize = 4;

pub(super) enum Stop {
    HandOver,
    Invalid(Error),
}

#[derive(Default)]
struct Inliner<'a> {
    output: Output,
    failures: Failures,
    /// The options, which may define any macro that they name.
    options: &'a str,
    /// The files that are being inlined, and whether each one's guard holds yet.
    open: Vec<(usize, bool)>,
    /// For each open condition, how long `included_order` was at its start.
    conditions: Vec<usize>,
    /// The files that have been included whichever way the compiler came here.
    included: HashSet<usize>,
    included_order: Vec<usize>,
    /// How often each file has been inlined, in any branch.
    copies: HashMap<usize, usize>,
    undefined: HashSet<String>,
    /// The file that has defined each macro; `None` if several have.
    definers: HashMap<String, Option<usize>>,
}

pub(super) fn inline(files: &mut Files<'_>, options: &str) -> Result<(Output, Failures), Stop> {
    let mut inliner = Inliner { options, ..Inliner::default() };
    for index in 0..files.sources.inputs.len() {
        let input = files.input(index);
        inliner.include(files, input, None)?;
    }
    Ok((inliner.output, inliner.failures))
}

impl Inliner<'_> {
    fn include<'a>(
        &mut self,
        files: &mut Files<'a>,
        file: Loaded<'a>,
        site: Option<Rc<Site>>,
    ) -> Result<(), Stop> {
        let file = match file {
            Ok(file) => file,
            Err(problem) if self.conditions.is_empty() => {
                return Err(Stop::Invalid(source_error(&problem, site.as_deref())));
            }
            Err(problem) => {
                self.output.push(self.failures.trap(problem, site) + "\n");
                return Ok(());
            }
        };
        let outline = &file.content.outline;
        let open = self.open.iter().find(|(id, _)| *id == file.id);
        let guard = self.guard(&file).filter(|_| open.is_none_or(|(_, holds)| *holds));
        if let Some(guard) = guard.as_ref().filter(|_| self.included.contains(&file.id)) {
            // The guard is defined by now, so this trap is never reached.
            let trap = self.failures.trap("an include guard does not hold".into(), site);
            let stand_in = format!("#ifndef {guard}\n{trap} for file {}\n#endif\n", file.id);
            self.output.push(stand_in);
            return Ok(());
        }
        let copies = self.copies.entry(file.id).or_default();
        *copies += 1;
        if outline.needs_own_file
            || outline.computed.is_some()
            || open.is_some()
            || self.open.len() > MAX_INCLUDE_DEPTH
            || (guard.is_some() && *copies > MAX_GUARDED_COPIES)
        {
            return Err(Stop::HandOver);
        }
        if self.included.insert(file.id) {
            self.included_order.push(file.id);
        }
        self.open.push((file.id, false));
        if outline.has_once {
            let is_sure_to_run = self.is_only_definer(&file.once_macro(), &file);
            self.output.push(format!("#ifndef {}\n", file.once_macro()));
            self.conditions.push(self.included_order.len());
            self.inline_lines(files, &file, &site)?;
            self.output.push("#endif\n");
            self.end_condition(is_sure_to_run);
        } else {
            self.inline_lines(files, &file, &site)?;
        }
        self.open.pop();
        Ok(())
    }

    /// The macro that is sure to be defined once the file has been included, and then empties it.
    fn guard(&self, file: &SourceFile<'_>) -> Option<String> {
        let outline = &file.content.outline;
        let own = outline.guard.as_ref().filter(|guard| !self.undefined.contains(*guard));
        let sure_depth = usize::from(own.is_some_and(|guard| self.is_only_definer(guard, file)));
        match outline.directives.iter().find(|directive| directive.kind == Kind::Once) {
            Some(once) if once.depth <= sure_depth => Some(file.once_macro()),
            _ => own.cloned(),
        }
    }

    /// If so, a guard skips the file only after an earlier copy has done the file's own includes.
    fn is_only_definer(&self, name: &str, file: &SourceFile<'_>) -> bool {
        let is_it = |word: &str| -> bool { word.strip_prefix("-D").unwrap_or(word) == name };
        !file.content.outline.guard_may_be_predefined
            && !self.options.split(['=', ' ', '\t', '"']).any(is_it)
            && self.definers.get(name).is_none_or(|definer| *definer == Some(file.id))
    }

    fn define(&mut self, name: &str, file: &SourceFile<'_>, is_guard: bool) {
        let definer = self.definers.entry(name.to_owned()).or_insert(Some(file.id));
        *definer = definer.filter(|id| *id == file.id);
        if let Some((_, holds)) = self.open.last_mut() {
            *holds |= is_guard;
        }
    }

    fn inline_lines<'a>(
        &mut self,
        files: &mut Files<'a>,
        file: &SourceFile<'a>,
        site: &Option<Rc<Site>>,
    ) -> Result<(), Stop> {
        let (text, outline) = (&file.content.text, &file.content.outline);
        let is_sure_to_run =
            outline.guard.as_ref().is_some_and(|guard| self.is_only_definer(guard, file));
        let guard = self.guard(file);
        // What the file's own `#line` last said: this name and number, at this real line.
        let (mut name, mut number, mut real) = (file.name.clone(), 1, 1);
        let (mut copied, mut has_added_lines) = (0, false);
        self.output.mark(&name, 1);
        for directive in &outline.directives {
            self.check_growth(files)?;
            let span = directive.span.clone();
            let is_replaced =
                matches!(directive.kind, Kind::Include(_) | Kind::HasInclude(_) | Kind::Once);
            self.output.push(&text[copied..if is_replaced { span.start } else { span.end }]);
            copied = span.end;
            match &directive.kind {
                Kind::Include(header) => {
                    let here = Site::new(site, &file.name, directive.lines.start);
                    let included = files.include(file, header);
                    self.include(files, included, Some(here))?;
                }
                Kind::HasInclude(header) => self.output.push(files.answer(file, header, span)),
                Kind::Once => {
                    let once = file.once_macro();
                    self.output.push(format!("#define {once}\n"));
                    self.define(&once, file, guard.as_ref() == Some(&once));
                }
                Kind::Computed(_) => return Err(Stop::HandOver),
                Kind::If => self.conditions.push(self.included_order.len()),
                Kind::Else => self.forget_branch(),
                Kind::Endif => self.end_condition(is_sure_to_run && directive.depth == 1),
                Kind::Define(name) => {
                    self.define(name, file, guard.as_ref() == Some(name) && directive.depth == 1);
                }
                Kind::Undef(name) => _ = self.undefined.insert(name.clone()),
                Kind::Line(new_number, new_name) => {
                    name = new_name.as_deref().map_or(name, Rc::from);
                    (number, real) = (*new_number, directive.lines.end);
                }
            }
            // The compiler skips a `#line` in a branch not taken, so each later branch repeats it.
            let adds_lines =
                matches!(directive.kind, Kind::Include(_) | Kind::Once | Kind::Line(..));
            has_added_lines |= adds_lines;
            let ends_branch = matches!(directive.kind, Kind::Else | Kind::Endif);
            if (adds_lines || (ends_branch && has_added_lines)) && copied < text.len() {
                self.output.mark(&name, number.saturating_add(directive.lines.end - real));
            }
        }
        self.output.push(&text[copied..]);
        self.output.end_file();
        self.check_growth(files)
    }

    /// Files that are included very often cost less when the driver reads them.
    fn check_growth(&self, files: &Files<'_>) -> Result<(), Stop> {
        let limit = (2 * files.bytes_read + (1 << 20)).min(MAX_SOURCE_BYTES);
        if self.output.text.len() <= limit { Ok(()) } else { Err(Stop::HandOver) }
    }

    fn end_condition(&mut self, is_sure_to_run: bool) {
        if !is_sure_to_run {
            self.forget_branch();
        }
        self.conditions.pop();
    }

    fn forget_branch(&mut self) {
        let start = self.conditions.last().copied().unwrap_or_default();
        for id in self.included_order.drain(start..) {
            self.included.remove(&id);
        }
    }
}
