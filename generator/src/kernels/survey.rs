//! Reads one program as various compilers would. Those that it cannot tell apart share a reading.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::rc::Rc;

use super::compiler::Compiler;
use super::dialect::{self, Predefined, Switch, Target, Version};
use super::directives::{self, Directive};
use super::facts::Facts;
use super::finding::{Finding, Kind};
use super::invocation::Invocation;
use super::preprocess::{self, Preprocessed};
use super::reading::{self, Reading};
use super::request::Kernels;
use super::{define, sources};
use crate::error::Result;

pub(super) struct Survey<'a> {
    pub(super) compiler: &'a Compiler<'a>,
    pub(super) program: &'a Invocation,
    pub(super) facts: &'static Facts,
    /// Of each file that a reading has included. The texts have the empty path.
    pub(super) directives: HashMap<PathBuf, Vec<Directive>>,
    /// The names in them that a compiler may predefine.
    tested: BTreeSet<String>,
    preprocessed: HashMap<Predefined, Rc<Preprocessed>>,
    by_compiler: HashMap<(Predefined, Target), Rc<Reading>>,
    by_text: HashMap<(String, Version, Target), Rc<Reading>>,
}

impl Survey<'_> {
    pub(super) fn run<T>(
        request: &Kernels,
        work: impl FnOnce(&mut Survey<'_>) -> Result<T>,
    ) -> Result<T> {
        let (program, facts) = (&Invocation::of(request)?, Facts::get()?);
        Compiler::run(|compiler| {
            let mut survey = Survey {
                compiler,
                program,
                facts,
                directives: HashMap::new(),
                tested: BTreeSet::new(),
                preprocessed: HashMap::new(),
                by_compiler: HashMap::new(),
                by_text: HashMap::new(),
            };
            let mut defines = String::new();
            for (name, value) in &request.defines {
                define::check(compiler, name, value)?;
                defines += &format!("#define {name} {}\n", value.0);
            }
            survey.scan(PathBuf::new(), (program.text.clone() + &defines).as_bytes())?;
            work(&mut survey)
        })
    }

    /// The macros that the files read so far can tell devices apart by. A reading may add more.
    pub(super) fn switches(&self, language: Version) -> Vec<Switch> {
        self.tested.iter().flat_map(|name| dialect::switches(self.facts, name, language)).collect()
    }

    pub(super) fn read(&mut self, predefined: &Predefined, target: &Target) -> Result<Rc<Reading>> {
        let key = (predefined.clone(), target.clone());
        if let Some(known) = self.by_compiler.get(&key) {
            return Ok(known.clone());
        }
        let (source, language) = (self.preprocess(predefined)?, predefined.language);
        let text_key = (source.text.clone(), language, target.clone());
        let reading = if !source.errors.is_empty() {
            let errors = source.errors.iter().map(|(place, text)| {
                Finding::new(Kind::Error { notes: String::new() }, place.clone(), text)
            });
            Rc::new(Reading { kernels: Vec::new(), findings: errors.collect() })
        } else if let Some(known) = self.by_text.get(&text_key) {
            known.clone()
        } else {
            let new = reading::of(self.compiler, self.program, &source.text, language, target)?;
            self.by_text.entry(text_key).or_insert(Rc::new(new)).clone()
        };
        self.by_compiler.insert(key, reading.clone());
        Ok(reading)
    }

    fn preprocess(&mut self, predefined: &Predefined) -> Result<Rc<Preprocessed>> {
        if let Some(known) = self.preprocessed.get(predefined) {
            return Ok(known.clone());
        }
        let new = Rc::new(preprocess::run(self.compiler.clang, self.program, predefined)?);
        for file in &new.files {
            if !self.directives.contains_key(file) {
                self.scan(file.clone(), &sources::read(file)?)?;
            }
        }
        self.preprocessed.insert(predefined.clone(), new.clone());
        Ok(new)
    }

    pub(super) fn scan(&mut self, file: PathBuf, text: &[u8]) -> Result<()> {
        let all = directives::of(self.compiler, text)?;
        let testing = all.iter().filter(|one| one.is_condition() || one.kind() == "define");
        let names = testing.flat_map(Directive::names);
        let is_switch = |name: &&String| !dialect::switches(self.facts, name, (3, 0)).is_empty();
        self.tested.extend(BTreeSet::from_iter(names).into_iter().filter(is_switch).cloned());
        self.directives.insert(file, all);
        Ok(())
    }
}
