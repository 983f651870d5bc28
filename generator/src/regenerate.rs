//! Turns this repository's `specs/` into its generated files.

use std::path::{Path, PathBuf};
use std::thread;

use crate::emit::{caps_crate, core_symbols, sys_crate};
use crate::error::{Error, Result};
use crate::model::{Inputs, Model};
use crate::output::{self, Comparison, Drift, Folder};
use crate::spec::Parsed;

const CORE_SYMBOLS: &str = "generator/core-symbols.toml";

/// All the files of a `specs` folder.
pub(crate) fn read_inputs(specs: &Path) -> Result<Inputs> {
    let khronos = specs.join("khronos");
    let mut inputs = Inputs { specs: Parsed::read_folder(&khronos)?, ..Inputs::default() };
    if inputs.specs.is_empty() {
        return Err(Error::in_file(
            &khronos,
            "no specs here; `cargo xtask import cl.xml` writes them",
        ));
    }
    inputs.specs.extend(Parsed::read_folder(&specs.join("vendor"))?);
    inputs.overlays = Parsed::read_folder(&specs.join("overlay"))?;
    Ok(inputs)
}

/// All that the specs produce, made before anything is written.
struct Products {
    summary: String,
    folders: [Folder; 2],
    symbols_path: PathBuf,
    symbols: String,
}

impl Products {
    fn of(root: &Path) -> Result<Self> {
        let model = Model::build(&read_inputs(&root.join("specs"))?)?;
        let versions =
            model.providers.values().filter(|provider| provider.version.is_some()).count();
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
        let folders = [
            Folder { path: root.join("opencl-sys/src/generated"), files: sys? },
            Folder { path: root.join("opencl-caps/src/generated"), files: caps? },
        ];
        Ok(Self { summary, folders, symbols_path: root.join(CORE_SYMBOLS), symbols: symbols? })
    }
}

/// Brings the generated files under `root` up to date and returns a report for a person.
pub fn regenerate(root: &Path) -> Result<String> {
    let Products { summary, folders, symbols_path, symbols } = Products::of(root)?;
    let mut report = vec![format!("generated {summary}")];
    for folder in &folders {
        let comparison = folder.compare()?;
        folder.write(&comparison)?;
        report.push(folder.summary(&comparison));
    }
    if output::drift(&symbols_path, &symbols)?.is_some() {
        output::write(&symbols_path, &symbols)?;
        report.push(format!("{}: written", symbols_path.display()));
    }
    Ok(report.join("\n"))
}

/// Fails, naming each file, unless `regenerate` would change nothing.
pub fn check(root: &Path) -> Result<String> {
    let Products { summary, folders: [sys, caps], symbols_path, symbols } = Products::of(root)?;
    let mut comparison: Comparison = [sys.compare()?, caps.compare()?].concat();
    comparison.extend(output::drift(&symbols_path, &symbols)?.map(|drift| (drift, symbols_path)));
    if comparison.is_empty() {
        return Ok(format!("up to date: {summary}"));
    }
    let lines = comparison.iter().map(|(drift, path)| {
        let state = match drift {
            Drift::Changed => "changed",
            Drift::Missing => "missing",
            Drift::Orphaned => "orphaned",
        };
        format!("\n  {state}: {}", path.display())
    });
    Err(Error::new(format!(
        "generated files are stale; run `cargo xtask regenerate`{}",
        lines.collect::<String>()
    )))
}
