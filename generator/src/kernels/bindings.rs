//! Rust bindings for a user's kernels: clang reads them into a `model`, which `emit` writes out.

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use clang::TranslationUnit;
use clang::token::TokenKind;

use super::dependence::Dependence;
use super::dialect::{DEFAULT_LANGUAGE, DEVICE_VERSION, Predefined, Target};
use super::directives::is_name;
use super::model::Model;
use super::reading::Reading;
use super::request::Kernels;
use super::sources::Sources;
use super::survey::Survey;
use super::{constants, emit, finding, needs, options, read};
use crate::error::{Error, Result};
use crate::output::{Destination, write_file};

/// What may stand between `void` and a kernel's name.
const ATTRIBUTES: [&str; 3] = ["reqd_work_group_size", "work_group_size_hint", "vec_type_hint"];

impl Kernels {
    /// Writes the module to `file`, unless it holds it already. The text depends on no path of this
    /// machine, so it can be committed.
    ///
    /// In a build script, a relative `file` lands in `OUT_DIR`, and Cargo is told to run the script
    /// again when a source or header changes.
    ///
    /// # Errors
    ///
    /// Clang is missing, a source does not compile, or a kernel takes what has no sound mapping, in
    /// which cases `file` is untouched; or writing fails.
    pub fn write(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let (model, sources) = Survey::run(self, |survey| self.model(survey))?;
        let code = emit::module(self, &model, &sources)?;
        let destination = Destination::new(file.as_ref());
        destination.watch(&sources.watched(&destination.file))?;
        write_file(&destination.file, &code)
    }

    fn model(&self, survey: &mut Survey<'_>) -> Result<(Model, Sources)> {
        let (compiler, program) = (survey.compiler, survey.program);
        if !options::is_readable(program) {
            let last = options::findings(program, survey.facts).pop().map(|one| one.remark(""));
            return Err(Error::new(last.map(|remark| remark.message).unwrap_or_default()));
        }
        let (predefined, reading) = any_device(survey)?;
        finding::check(&reading.findings)?;

        // The reading has no macros or comments left, so the declarations are read once more.
        let mut options = predefined.clang_options();
        options.extend(program.front_end_options().chain(program.preprocessor_options.clone()));
        let unit = compiler.declarations(&options, &program.text)?;
        let sources = Sources::gather(self, compiler, &unit)?;
        let mut model = read::model(&unit, &reading, &self.skipped)?;
        constants::add_macros(
            &mut model,
            compiler,
            &unit,
            (&options, &program.text),
            &self.defines,
        )?;
        leave_out_unread_kernels(&mut model, &unit);
        model.requirement = needs::requirement(survey, &reading)?;
        model.skip(&self.skipped)?;

        for (path, text) in sources.unread(survey.directives.keys()) {
            survey.scan(path.clone(), text)?;
        }
        let dependence = Dependence::of(&survey.directives, &unit);
        let (on_run, on_compiler) = (dependence.on(&self.run_time_names), dependence.on_compiler());
        for constant in std::mem::take(&mut model.constants) {
            let name = constant.name.as_str();
            match (on_run.get(name), on_compiler.get(name)) {
                (Some(root), _) => model.leave_out(
                    name,
                    format!("Constants that depend on `{root}`, which is chosen at run time"),
                ),
                (_, Some(root)) => model.leave_out(
                    name,
                    format!("Constants that depend on `{root}`, which differs between compilers"),
                ),
                _ => model.constants.push(constant),
            }
        }
        Ok((model, sources))
    }
}

/// A compiler with everything that clang knows. It is of the newest devices, unless the program
/// then needs a newer language than it is given.
fn any_device(survey: &mut Survey<'_>) -> Result<(Predefined, Rc<Reading>)> {
    let language = survey.program.language.unwrap_or(DEFAULT_LANGUAGE);
    let oldest = Predefined { has_everything: true, ..Predefined::weakest(language) };
    let mut newest = oldest.clone();
    newest
        .macros
        .entry(DEVICE_VERSION.to_owned())
        .and_modify(|version| *version = 300.max(*version));
    let reading = survey.read(&newest, &Target::default())?;
    if !reading.has_errors() {
        return Ok((newest, reading));
    }
    survey.read(&oldest, &Target::default()).map(|reading| (oldest, reading))
}

/// Names those in the branches that clang has skipped.
fn leave_out_unread_kernels(model: &mut Model, unit: &TranslationUnit<'_>) {
    let mut known: HashSet<String> = model.kernels.iter().map(|one| one.name.clone()).collect();
    known.extend(model.left_out.values().flatten().cloned());
    for range in unit.get_skipped_ranges().into_iter().filter(|range| !range.is_in_system_header())
    {
        let tokens =
            range.tokenize().into_iter().filter(|one| one.get_kind() != TokenKind::Comment);
        let tokens = Vec::from_iter(tokens.map(|token| token.get_spelling()));
        // A macro such as `KERNEL_FQ` often stands for the keyword.
        let starts = tokens.iter().enumerate().filter(|(_, token)| {
            ["kernel", "__kernel"].contains(&token.as_str())
                || (model.macros.contains(*token) && token.to_lowercase().contains("kernel"))
        });
        let names = starts.filter_map(|(at, _)| {
            let head = tokens[at..].split(|token| token == "{" || token == ";").next()?;
            let after = head.iter().skip_while(|token| *token != "void").collect::<Vec<&String>>();
            let is_called = |pair: &&[&String]| is_name(pair[0]) && pair[1] == "(";
            let mut called = after.windows(2).filter(is_called).map(|pair| pair[0]);
            called.find(|name| {
                !name.starts_with("__attribute") && !ATTRIBUTES.contains(&name.as_str())
            })
        });
        for name in Vec::from_iter(names) {
            if known.insert(name.clone()) {
                model.leave_out(name, "Kernels in a branch that is not taken with these defines");
            }
        }
    }
}
