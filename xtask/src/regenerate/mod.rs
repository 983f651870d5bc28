//! Turns this repository's `specs/` into its generated files.

mod caps_crate;
mod checked_cases;
mod core_symbols;
mod symbol_table;
mod sys_crate;

use std::path::Path;
use std::thread;

use crate::folder::{Folder, parse_folder};
use crate::generator::{Error, Inputs, Model, Result, Source};

/// All the files of a `specs` folder.
pub(crate) fn read_inputs(specs: &Path) -> Result<Inputs> {
    let khronos = specs.join("khronos");
    let mut inputs = Inputs { specs: parse_folder(&khronos)?, ..Inputs::default() };
    if inputs.specs.is_empty() {
        return Err(Error::in_file(
            &khronos,
            "no specs here; `cargo xtask import cl.xml` writes them",
        ));
    }
    inputs.specs.extend(parse_folder(&specs.join("vendor"))?);
    inputs.overlays = parse_folder(&specs.join("overlay"))?;
    Ok(inputs)
}

/// A summary, and all that the specs produce, made before anything is written.
fn products(root: &Path) -> Result<(String, [Folder; 5])> {
    let model = Model::build(&read_inputs(&root.join("specs"))?)?;
    let versions = model.providers.values().filter(|provider| provider.version.is_some()).count();
    let summary = format!(
        "{versions} versions, {} extensions, {} functions, {} constants, {} types, {} queries, {} features",
        model.providers.len() - versions,
        model.functions.len(),
        model.constants.len(),
        model.types.len(),
        model.queries.len(),
        model.features.len(),
    );
    // Printing Rust takes most of the time, and the outputs do not depend on each other.
    let (sys, caps, symbols) = thread::scope(|scope| {
        let sys = scope.spawn(|| sys_crate::files(&model));
        let (caps, symbols) = (caps_crate::files(&model), core_symbols::text_of(&model));
        (sys.join().unwrap_or_else(|_| Err(Error::new("the emitter crashed"))), caps, symbols)
    });
    // The generator's package cannot reach into `specs/`.
    let language = Source::read(&root.join("specs/language.toml"))?.text;
    let language = language.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let language = format!("# @generated from specs/language.toml. Do not edit.\n{language}");
    let symbols = [("core-symbols.toml", symbols?), ("language.toml", language)];
    let symbols = symbols.map(|(name, text)| (name.to_owned(), text)).into();
    let table = [("symbols.tsv".to_owned(), symbol_table::text(&model))].into();
    let cases = [("checked.rs".to_owned(), checked_cases::text(&model))].into();
    let folders = [
        Folder::whole(root.join("opencl-sys/src/generated"), sys?),
        Folder::whole(root.join("opencl-caps/src/generated"), caps?),
        Folder::whole(root.join("cli/src/generated"), table),
        Folder::whole(root.join("tests/generated"), cases),
        Folder { path: root.join("generator"), files: symbols, owned: |_| Ok(Vec::new()) },
    ];
    Ok((summary, folders))
}

/// Brings the generated files under `root` up to date.
pub fn regenerate(root: &Path) -> Result<String> {
    let (summary, folders) = products(root)?;
    let lines: Vec<String> = folders.iter().map(Folder::write).collect::<Result<_>>()?;
    Ok(format!("generated {summary}\n{}", lines.join("\n")))
}

/// Fails, naming each file, unless `regenerate` would change nothing.
pub fn check(root: &Path) -> Result<String> {
    let (summary, folders) = products(root)?;
    match folders.iter().map(Folder::drift).collect::<Result<String>>()?.as_str() {
        "" => Ok(format!("up to date: {summary}")),
        drift => Err(Error::new(format!(
            "generated files are stale; run `cargo xtask regenerate`{drift}"
        ))),
    }
}
