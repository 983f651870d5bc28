//! Every file that any branch can reach, for a driver that follows the includes itself.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::failure::{Failures, Site, source_error};
use super::files::{Files, MAX_INCLUDE_DEPTH, Place, SourceFile};
use super::lexer::line_breaks;
use super::output::Output;
use super::scan::Kind;
use crate::Error;

const MAX_TREE_BYTES: usize = 512 << 20;
/// Each spelling of a file's path is a file of its own, because `__FILE__` shows it. A circle
/// through `..` has no end of spellings.
const MAX_SPELLINGS: usize = 8;
/// For the text that includes outside any condition come to, each counted as at least 1 KiB.
const MAX_CERTAIN_BYTES: u64 = 4 << 30;

/// What a literal include or test for a file has become.
enum Link {
    File(usize),
    Text(String),
    /// Only the driver can find it.
    Unchanged,
}

pub(crate) struct Node<'a> {
    pub(crate) file: Rc<SourceFile<'a>>,
    /// One for each of its directives.
    links: Vec<Link>,
    site: Option<Rc<Site>>,
}

#[derive(Default)]
pub(crate) struct Tree<'a> {
    pub(crate) nodes: Vec<Node<'a>>,
    /// The node of each of the program's sources.
    pub(crate) roots: Vec<usize>,
    /// Those after this many are reached only by computed includes, if at all.
    pub(crate) reached: usize,
    /// Where a file has something that can reach a file that no scan finds.
    pub(crate) computed: Option<String>,
    pub(crate) failures: Failures,
    /// By `SourceFile::id`.
    spellings: HashMap<usize, Vec<usize>>,
}

impl<'a> Tree<'a> {
    /// With `driver_searches`, the driver has folders of its own for what is not found here.
    pub(super) fn gather(
        files: &mut Files<'a>,
        declared: &[PathBuf],
        driver_searches: bool,
    ) -> Result<Self, Error> {
        let mut tree = Self::default();
        for index in 0..files.sources.inputs.len() {
            let file = files.input(index).map_err(|problem| source_error(&problem, None))?;
            let root = tree.add(file, None);
            tree.roots.push(root);
        }
        tree.follow(0, files, driver_searches)?;
        tree.reached = tree.nodes.len();
        let mut sizes = vec![None; tree.reached];
        for root in &tree.roots {
            tree.certain_size(*root, None, &mut Vec::new(), &mut sizes)?;
        }
        tree.computed = tree.nodes.iter().find_map(|Node { file, .. }| {
            let (line, what) = file.content.outline.computed?;
            Some(format!("{}:{line} has {what}", file.name))
        });
        let mut more: Vec<Place> = declared.iter().cloned().map(Place::Disk).collect();
        if driver_searches || tree.computed.is_some() {
            for (index, bundle) in files.sources.bundles.iter().enumerate() {
                more.extend(bundle.keys().map(|name| Place::Embedded(index, name.clone())));
            }
        }
        for place in more {
            tree.add(files.load(place).map_err(|problem| source_error(&problem, None))?, None);
            check_total(files, None)?;
        }
        tree.follow(tree.reached, files, driver_searches)?;
        Ok(tree)
    }

    fn add(&mut self, file: Rc<SourceFile<'a>>, site: Option<Rc<Site>>) -> usize {
        let spellings = self.spellings.entry(file.id).or_default();
        let is_full = spellings.len() == MAX_SPELLINGS || file.content.outline.has_hidden_once;
        let same = spellings.iter().find(|node| Rc::ptr_eq(&self.nodes[**node].file, &file));
        if let Some(known) = same.or(spellings.first().filter(|_| is_full)) {
            return *known;
        }
        spellings.push(self.nodes.len());
        self.nodes.push(Node { file, links: Vec::new(), site });
        self.nodes.len() - 1
    }

    fn follow(
        &mut self,
        mut next: usize,
        files: &mut Files<'a>,
        driver_searches: bool,
    ) -> Result<(), Error> {
        while let Some(Node { file, site: outer, .. }) = self.nodes.get(next) {
            let (file, outer) = (file.clone(), outer.clone());
            for directive in &file.content.outline.directives {
                let link = match &directive.kind {
                    Kind::Include(header) | Kind::HasInclude(header)
                        if driver_searches && files.find(&file, header).is_none() =>
                    {
                        Link::Unchanged
                    }
                    Kind::Include(header) => {
                        let site = Site::new(&outer, &file.name, directive.lines.start);
                        match files.include(&file, header) {
                            Ok(included) => Link::File(self.add_included(included, site)),
                            Err(problem) => Link::Text(self.failures.trap(problem, Some(site))),
                        }
                    }
                    Kind::HasInclude(header) => {
                        Link::Text(files.answer(&file, header, directive.span.clone()))
                    }
                    Kind::Once if !file.content.outline.has_hidden_once => {
                        Link::Text(format!("#define {}", file.once_macro()))
                    }
                    _ => Link::Unchanged,
                };
                self.nodes[next].links.push(link);
            }
            check_total(files, outer.as_deref())?;
            next += 1;
        }
        Ok(())
    }

    fn add_included(&mut self, file: Rc<SourceFile<'a>>, site: Rc<Site>) -> usize {
        let outline = &file.content.outline;
        if self.failures.circle.is_none() && outline.guard.is_none() && !outline.has_once {
            let problem = match site.chain().nth(MAX_INCLUDE_DEPTH) {
                Some(_) => Some(too_deep()),
                None => site.chain().any(|outer| outer.name == file.name).then(|| circle(&file)),
            };
            self.failures.circle = problem.map(|problem| (problem.into(), site.clone()));
        }
        self.add(file, Some(site))
    }

    /// Refuses what the driver would read for hours, or could never finish.
    fn certain_size(
        &self,
        at: usize,
        site: Option<Rc<Site>>,
        open: &mut Vec<usize>,
        sizes: &mut [Option<u64>],
    ) -> Result<u64, Error> {
        let Node { file, links, .. } = &self.nodes[at];
        let outline = &file.content.outline;
        let refuse = |problem: String| Err(source_error(&problem, site.as_deref()));
        match sizes[at] {
            _ if outline.has_once || outline.has_hidden_once || outline.guard.is_some() => {
                return Ok(0);
            }
            Some(known) => return Ok(known),
            None if open.contains(&file.id) => return refuse(circle(file)),
            None if open.len() > MAX_INCLUDE_DEPTH => return refuse(too_deep()),
            None => open.push(file.id),
        }
        let mut size = file.content.text.len().max(1 << 10) as u64;
        for (directive, link) in outline.directives.iter().zip(links) {
            if let (0, Link::File(included)) = (directive.depth, link) {
                let here = Site::new(&site, &file.name, directive.lines.start);
                size += self.certain_size(*included, Some(here), open, sizes)?;
            }
        }
        if size > MAX_CERTAIN_BYTES {
            return refuse(format!(
                "its includes come to over the limit of {} GiB",
                MAX_CERTAIN_BYTES >> 30
            ));
        }
        open.pop();
        sizes[at] = Some(size);
        Ok(size)
    }

    /// The line of each `#include` whose name comes from macros, and what follows that word.
    pub(crate) fn computed_includes(&self, at: usize) -> impl Iterator<Item = (usize, &[u8])> {
        let content = &self.nodes[at].file.content;
        content.outline.directives.iter().filter_map(|directive| match directive.kind {
            Kind::Computed(start) => {
                Some((directive.lines.start, &content.text[start..directive.span.end]))
            }
            _ => None,
        })
    }

    /// Writes a file with its own name and lines, and each literal include pointing at `paths`.
    /// `moved` has a file to include in place of each computed include, or is empty.
    pub(crate) fn write(&self, at: usize, paths: &[String], moved: &[String], output: &mut Output) {
        let Node { file, links, .. } = &self.nodes[at];
        let (text, outline, mut copied) = (&file.content.text, &file.content.outline, 0);
        if file.content.is_binary {
            return output.push(text);
        }
        let has_once_macro = outline.has_once && !outline.has_hidden_once;
        if has_once_macro {
            output.push(format!("#ifndef {}\n", file.once_macro()));
        }
        output.mark(&file.name, 1);
        let mut moved = moved.iter();
        for (directive, link) in outline.directives.iter().zip(links) {
            let include = |path: &String| -> String { format!("#include \"{path}\"") };
            let replacement = match (link, &directive.kind) {
                (Link::File(included), _) => Some(include(&paths[*included])),
                (Link::Text(text), _) => Some(text.clone()),
                (Link::Unchanged, Kind::Computed(_)) => moved.next().map(include),
                (Link::Unchanged, _) => None,
            };
            let Some(replacement) = replacement else { continue };
            output.push(&text[copied..directive.span.start]);
            copied = directive.span.end;
            // The directive stays on its line, and the lines after it keep their numbers.
            let (all, after) = (line_breaks(&text[directive.span.clone()]), directive.lines.len());
            let before = all - after - line_breaks(replacement.as_bytes());
            output.push("\n".repeat(before) + &replacement + &"\n".repeat(after));
        }
        output.push(&text[copied..]);
        output.end_file();
        output.push(if has_once_macro { "#endif\n" } else { "" });
    }

    /// The files one after another, which name each other by number. It decides what is compiled.
    pub(crate) fn listing(&self, with_declared: bool, mut take: impl FnMut(&[u8])) {
        let head = format!("// The driver followed the includes, from files {:?}.\n", self.roots);
        take(head.as_bytes());
        let names = Vec::from_iter((0..self.nodes.len()).map(|at| format!("file {at}")));
        for at in 0..if with_declared { self.nodes.len() } else { self.reached } {
            let (mut output, size) = (Output::default(), self.nodes[at].file.content.text.len());
            output.push(format!("// File {at}, of {size} bytes:\n"));
            self.write(at, &names, &[], &mut output);
            take(&output.text);
        }
    }
}

fn check_total(files: &Files<'_>, site: Option<&Site>) -> Result<(), Error> {
    if files.bytes_read <= MAX_TREE_BYTES {
        return Ok(());
    }
    Err(source_error(
        &format!("the files are over the limit of {} MiB", MAX_TREE_BYTES >> 20),
        site,
    ))
}

fn circle(file: &SourceFile<'_>) -> String {
    format!("{} includes itself in a circle that no guard ends", file.name)
}

fn too_deep() -> String {
    format!("includes nest deeper than the limit of {MAX_INCLUDE_DEPTH}")
}
