//! Checks the committed bindings against Khronos's C headers on every target.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread;

use super::api::{Api, SAMPLE_ARGUMENTS, Type};
use super::clang::{Unit, path_option};
use super::compare::{Comparison, Difference, KINDS, compare};
use super::known::Known;
use super::targets::{System, TARGETS, Target};
use super::{macros, name_list, syntax};
use crate::generator::{Error, PointerWidth, Result, Source, list_folder};

const BINDINGS: &str = "opencl-sys/src/generated";
const KNOWN_DIFFERENCES: &str = "specs/header-differences.toml";
const INCLUDE_FOLDERS: [&str; 2] = ["/usr/local/include", "/usr/include"];
const MINGW_FOLDER: &str = "/usr/share/mingw-w64/include";

/// Khronos's headers, as clang and bindgen read them. That takes seconds for each target.
pub struct Headers {
    folder: PathBuf,
    foreign: Foreign,
    readings: Vec<Reading>,
}

struct Reading {
    target: Target,
    api: Api,
    /// The name and body of each macro that is no number or no part of the API.
    skipped_macros: BTreeMap<String, String>,
}

/// The headers of other APIs that this machine has.
#[derive(Clone, Copy)]
struct Foreign {
    direct3d: bool,
    va_api: bool,
}

impl Headers {
    /// Reads `folder`, which contains `CL/`, or else the installed headers. It does so for each
    /// target whose triple contains `filter`.
    pub fn read(folder: Option<&Path>, filter: &str) -> Result<Self> {
        let installed = |file: &str| -> Option<&Path> {
            INCLUDE_FOLDERS.into_iter().map(Path::new).find(|folder| folder.join(file).is_file())
        };
        let folder = folder.or(installed("CL/cl.h")).ok_or_else(|| {
            Error::new(
                "no OpenCL headers; install `opencl-c-headers`, or name them with `--headers`",
            )
        })?;
        let foreign = Foreign {
            direct3d: Path::new(MINGW_FOLDER).join("d3d11.h").is_file(),
            va_api: installed("va/va.h").is_some(),
        };
        let readings: Vec<Reading> = thread::scope(|scope| {
            let targets = TARGETS.into_iter().filter(|target| target.triple.contains(filter));
            let workers = Vec::from_iter(targets.map(|target| {
                (target.triple, scope.spawn(move || read_for(target, folder, foreign)))
            }));
            let results = workers.into_iter().map(|(triple, worker)| {
                let result = worker.join().unwrap_or_else(|_| Err(Error::new("bindgen crashed")));
                result.map_err(|cause| Error::new(format!("{triple}: {cause}")))
            });
            results.collect::<Result<_>>()
        })?;
        if readings.is_empty() {
            return Err(Error::new(format!("no target has `{filter}` in its name")));
        }
        Ok(Self { folder: folder.to_owned(), foreign, readings })
    }

    /// Compares the bindings under `root` with them. A difference that is not a known one is an error.
    pub fn verify(&self, root: &Path) -> Result<String> {
        let known = Known::read(&root.join(KNOWN_DIFFERENCES))?;
        let (narrow, wide) = read_bindings(&root.join(BINDINGS))?;
        let mut comparisons = Vec::new();
        for Reading { target, api, skipped_macros } in &self.readings {
            let ours = if target.width == PointerWidth::Wide { &wide } else { &narrow };
            if let Some((name, body)) = (skipped_macros.iter()).find(|(name, _)| {
                ours.constants.contains_key(*name) || ours.macros.contains_key(*name)
            }) {
                let triple = target.triple;
                return Err(Error::new(format!(
                    "{triple}: the headers' `{name}` is no number: `{body}`"
                )));
            }
            comparisons.push(compare(ours, api, *target));
        }
        report(self, &comparisons, &known)
    }
}

/// For 32-bit and for 64-bit targets.
fn read_bindings(folder: &Path) -> Result<(Api, Api)> {
    let paths = list_folder(folder)?;
    let (mut narrow, mut wide) = (Api::default(), Api::default());
    // The checked forms only call what the other files declare.
    let is_raw =
        |path: &&PathBuf| path.extension() == Some("rs".as_ref()) && !path.ends_with("checked.rs");
    for path in paths.iter().filter(is_raw) {
        let file = syn::parse_file(&Source::read(path)?.text)
            .map_err(|cause| Error::in_file(path, cause))?;
        syntax::read(&mut narrow, &file, PointerWidth::Narrow)
            .and_then(|()| syntax::read(&mut wide, &file, PointerWidth::Wide))
            .map_err(|cause| Error::in_file(path, cause))?;
    }
    Ok((narrow, wide))
}

fn unit(headers: &Path, foreign: Foreign, target: Target) -> Result<Unit> {
    let has_direct3d = target.system == System::MinGw && foreign.direct3d;
    let mut files = vec!["cl.h", "cl_ext.h", "cl_gl.h", "cl_egl.h"];
    if has_direct3d {
        files.extend(["cl_d3d10.h", "cl_d3d11.h", "cl_dx9_media_sharing.h"]);
    }
    // On Windows it includes Direct3D.
    if has_direct3d || !matches!(target.system, System::MinGw | System::Msvc) {
        files.push("cl_layer.h");
    }
    if target.system == System::Linux && foreign.va_api {
        files.push("cl_va_api_media_sharing_intel.h");
    }
    // The search would go on to the installed headers and mix two releases.
    if let Some(missing) = files.iter().find(|file| !headers.join("CL").join(file).is_file()) {
        return Err(Error::in_file(headers, format!("this folder has no `CL/{missing}`")));
    }
    let headers = path_option(headers)?;
    let folders =
        has_direct3d.then_some(MINGW_FOLDER).into_iter().chain([&*headers]).chain(INCLUDE_FOLDERS);
    let mut options = vec![format!("--target={}", target.triple), "-nostdlibinc".to_owned()];
    options.push("-DWIN32_LEAN_AND_MEAN".to_owned());
    options.extend(folders.flat_map(|folder| ["-idirafter", folder]).map(str::to_owned));
    Unit::new(files.iter().map(|file| format!("#include <CL/{file}>\n")).collect(), options)
}

fn read_for(target: Target, headers: &Path, foreign: Foreign) -> Result<Reading> {
    let unit = unit(headers, foreign, target)?;
    let mut defined = macros::list(&unit)?.macros;
    defined.retain(|name, _| name.starts_with("CL_"));
    let expression = |name: &str| -> Option<String> {
        let definition = &defined[name];
        if !definition.is_self_contained() || macros::is_housekeeping(name) {
            return None;
        }
        let Some(count) = definition.parameter_count else { return Some(name.to_owned()) };
        let samples = SAMPLE_ARGUMENTS.iter().cycle().take(count);
        let arguments: Vec<String> = samples.map(|argument| format!("{argument}u")).collect();
        Some(format!("{name}({})", arguments.join(", ")))
    };
    let expressions = defined.keys().filter_map(|name| expression(name)).collect();
    let builder = bindgen::builder().allowlist_item("_?cl[_A-Z].*|CL_.*");
    let (mut api, values) = macros::read(&unit, builder, expressions)?;
    let mut skipped_macros = BTreeMap::new();
    for (name, definition) in &defined {
        match expression(name).and_then(|code| values.get(&code)).map(|result| result.value) {
            Some(value) if definition.parameter_count.is_some() => {
                _ = api.macros.insert(name.clone(), value)
            }
            Some(value) => {
                _ = api.constants.insert(name.clone(), (Type::Named(String::new()), value))
            }
            None => _ = skipped_macros.insert(name.clone(), definition.body.clone()),
        }
    }
    Ok(Reading { target, api, skipped_macros })
}

fn report(headers: &Headers, comparisons: &[Comparison], known: &Known) -> Result<String> {
    let Headers { folder, foreign, readings } = headers;
    let row = |first: &str, cells: Vec<String>| -> String {
        format!(
            "\n{first:26}{}",
            cells.iter().map(|cell| format!("{cell:>10}")).collect::<String>()
        )
    };
    let titles = KINDS.into_iter().chain(["known", "lacking"]).map(str::to_owned).collect();
    let mut table =
        format!("compared with {}{}", folder.join("CL").display(), row("target", titles));
    let mut accepted: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut unexplained: BTreeMap<&Difference, Vec<&str>> = BTreeMap::new();
    for (&Reading { target, .. }, comparison) in readings.iter().zip(comparisons) {
        let mut known_count = 0;
        for difference in &comparison.differences {
            match known.reason(difference, target) {
                Some(why) => {
                    accepted.entry(why).or_default().extend(difference.subject.rsplit(' ').next());
                    known_count += 1;
                }
                None => unexplained.entry(difference).or_default().push(target.triple),
            }
        }
        let counts = KINDS.iter().map(|kind| comparison.counts.get(kind).copied().unwrap_or(0));
        let counts = counts.chain([known_count, comparison.headers_lack.len()]);
        table += &row(target.triple, counts.map(|count| count.to_string()).collect());
    }
    for (present, api, package) in [
        (foreign.direct3d, "Direct3D", "mingw-w64-common"),
        (foreign.va_api, "VA-API", "libva-dev"),
    ] {
        if !present {
            table +=
                &format!("\nnot compared: {api}, whose headers are in the package `{package}`");
        }
    }
    if !unexplained.is_empty() {
        return Err(Error::new(format!("{}\n\n{table}", failure(&unexplained))));
    }
    let lacking = comparisons.iter().map(|comparison| comparison.headers_lack.clone());
    let lacking = lacking.reduce(|all, one| &all & &one).unwrap_or_default();
    let skipped: BTreeSet<&String> =
        readings.iter().flat_map(|reading| reading.skipped_macros.keys()).collect();
    let mut text = name_list("The headers lack on every target", lacking);
    text += &name_list("Macros skipped, as no numbers or no part of the API", skipped);
    for (why, names) in accepted {
        text += &name_list(
            &format!("Known: {}", why.trim_end_matches('.').replace(char::is_control, " ")),
            names,
        );
    }
    Ok(format!("{}\n\n{table}\nno unexplained difference", text.trim_start()))
}

fn failure(unexplained: &BTreeMap<&Difference, Vec<&str>>) -> String {
    let mut text = format!(
        "the bindings differ from the headers. Correct a spec, or give the reason in {KNOWN_DIFFERENCES}:\n"
    );
    for (Difference { subject, ours, headers }, targets) in unexplained {
        let targets = if targets.len() == TARGETS.len() {
            "every target".to_owned()
        } else {
            targets.join(", ")
        };
        let [ours, headers] = [ours, headers].map(|side| toml::Value::from(side.as_str()));
        text += &format!("\n\"{subject}\" = {{ ours = {ours}, headers = {headers} }} # {targets}");
    }
    text
}
