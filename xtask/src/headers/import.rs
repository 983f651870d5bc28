//! Turns a vendor's C header into a spec under `specs/vendor/`.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::{fs, io};

use indexmap::IndexMap;

use super::api::{Api, Signature};
use super::clang::{Unit, path_option};
use super::constant_types::{Typer, spell};
use super::macros::{self, Evaluated, Macro};
use super::name_list;
use super::translate::Translator;
use crate::generator::{
    ConstantSpec, Error, Inputs, Model, Number, ProviderSpec, Result, Source, Spec, Version,
    is_identifier, read_limited, write_file,
};
use crate::regenerate::read_inputs;
use crate::spec_writer::{expression, text, to_toml};

const BANNER: &str = "Started by `cargo xtask import-header`. Edit it as any other spec.";

/// Lets a header rely on OpenCL's types without including them.
const PRELUDE: &str = "#if __has_include(<CL/cl.h>)\n#include <CL/cl.h>\n#endif\n";

struct Header {
    api: Api,
    macros: IndexMap<String, Macro>,
    values: IndexMap<String, Evaluated>,
    /// The OpenCL names that its macros use and that no included file declares.
    undeclared: HashSet<String>,
    /// What to do about a name that is not declared.
    advice: String,
}

/// The spec, and all that its author should know about it.
#[derive(Default)]
struct Draft {
    spec: Spec,
    left_out: BTreeSet<String>,
    /// Name and reason.
    skipped: Vec<(String, String)>,
    guessed: Vec<String>,
}

/// Writes the spec of the extension `name` into the folder `specs`.
/// `includes` is a folder to search before the system's, such as one that contains `CL/`.
pub fn import_header(
    header: &Path,
    name: &str,
    specs: &Path,
    includes: Option<&Path>,
) -> Result<String> {
    if !is_identifier(name) || !(name.starts_with("cl_") || name.starts_with("cles_")) {
        return Err(Error::new(format!(
            "`{name}` is not an extension's name, such as `cl_vendor_thing`"
        )));
    }
    let path = specs.join("vendor").join(format!("{}.toml", name.to_lowercase()));
    let mut inputs = read_inputs(specs)?;
    let model = model_without(&mut inputs, &path, name)?;
    let draft = draft(&read(header, includes)?, name, &model);
    let content = to_toml(BANNER, &draft.spec)?;
    if draft.counts().iter().all(|count| *count == 0) {
        return Err(Error::in_file(
            header,
            format!("it declares nothing new{}", draft.notes(&model)),
        ));
    }
    check_nothing_is_lost(&path, name, &content)?;

    inputs.specs.retain(|file| file.source.path != path);
    inputs.specs.push(Source { path: path.clone(), text: content.clone() }.parse()?);
    Model::build(&inputs).map_err(|cause| {
        Error::in_file(
            header,
            format!("its spec would be invalid, so nothing was written\n  {cause}"),
        )
    })?;
    write_file(&path, &content)?;
    let [constants, types, functions] = draft.counts();
    Ok(format!(
        "{}: {constants} constants, {types} types, {functions} functions{}\nThen run `cargo xtask regenerate`.",
        path.display(),
        draft.notes(&model),
    ))
}

/// What the specs have, apart from an earlier import of the same extension.
fn model_without(inputs: &mut Inputs, path: &Path, name: &str) -> Result<Model> {
    let mut model = Model::build(inputs)?;
    let elsewhere = inputs.specs.iter().find(|file| {
        let header = file.content.extension.as_ref().and_then(|header| header.name.as_ref());
        header.is_some_and(|other| other.get_ref().eq_ignore_ascii_case(name))
            && file.source.path != path
    });
    if let Some(file) = elsewhere {
        return Err(Error::in_file(&file.source.path, format!("`{name}` has this spec already")));
    }
    model.types.retain(|_, item| item.owner() != Some(name));
    model.constants.retain(|_, item| item.owner() != Some(name));
    model.functions.retain(|_, item| item.owner() != Some(name));
    Ok(model)
}

/// Only the same spec, or one that says no more than its name, may be replaced.
fn check_nothing_is_lost(path: &Path, name: &str, content: &str) -> Result<()> {
    let bare = format!("[extension]\nname = \"{name}\"\n");
    match fs::read_to_string(path) {
        Ok(old) if [content, &bare].iter().any(|harmless| old.lines().eq(harmless.lines())) => {
            Ok(())
        }
        Ok(_) => Err(Error::in_file(
            path,
            "this spec exists and may hold a person's edits; move it away to import again",
        )),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(cause) => Err(Error::in_file(path, cause)),
    }
}

fn read(header: &Path, includes: Option<&Path>) -> Result<Header> {
    read_limited(header)?;
    let mut options = Vec::new();
    if let Some(folder) = includes {
        if !folder.is_dir() {
            return Err(Error::in_file(folder, "no such folder"));
        }
        options.extend(["-isystem".to_owned(), path_option(folder)?]);
    }
    let unit = Unit::new(format!("{PRELUDE}#include \"{}\"\n", path_option(header)?), options)?;
    // Clang's words cannot tell this cause from others: an unknown macro is just a syntax error.
    let macros::Preprocessed { mut macros, own_files } = macros::list(&unit)
        .map_err(|cause| Error::new(format!("{cause}\n{}", headers_advice(includes))))?;
    let all_macros: HashSet<String> = macros.keys().cloned().collect();
    macros.retain(|name, definition| {
        !definition.in_system_header
            && name.starts_with(|c: char| c.is_ascii_uppercase())
            && is_identifier(name)
    });
    let probed = macros.iter().filter(|(_, definition)| {
        definition.parameter_count.is_none() && definition.is_self_contained()
    });
    let builder = (own_files.iter()).fold(bindgen::builder(), |builder, file| {
        builder.allowlist_file(regex::escape(&file.to_string_lossy()))
    });
    let (api, values) =
        macros::read(&unit, builder, probed.map(|(name, _)| name.clone()).collect())?;
    let unevaluated = (macros.iter()).filter(|(name, definition)| {
        definition.parameter_count.is_none() && !values.contains_key(*name)
    });
    let used = unevaluated.flat_map(|(_, definition)| definition.opencl_names());
    let undeclared = macros::undeclared(&unit, used.filter(|name| !all_macros.contains(*name)))?;
    Ok(Header { api, macros, values, undeclared, advice: headers_advice(includes) })
}

fn headers_advice(includes: Option<&Path>) -> String {
    let remedy = match includes {
        None => "name the folder that contains their `CL/` with `--headers DIR`".to_owned(),
        Some(folder) => {
            format!(
                "check that `--headers {}` is the folder that contains their `CL/`",
                folder.display()
            )
        }
    };
    format!("If the header needs its vendor's own or newer Khronos headers, {remedy}.")
}

fn draft(header: &Header, name: &str, model: &Model) -> Draft {
    let Header { api, .. } = header;
    let mut draft = Draft::default();
    let mut translator = Translator::new(api, model);
    draft.spec.extension = Some(ProviderSpec {
        name: Some(text(name)),
        revision: revision(header, name),
        ..ProviderSpec::default()
    });
    for name in api.aliases.keys().chain(api.records.keys()) {
        // The parts of a vector are bindgen's doing, and come with any header that uses one.
        if translator.stands_alone(name) && !name.contains("_anonymous") {
            // A failure is kept in `translator.types`, and reported from there.
            let _ = translator.named(name);
        }
    }
    draft.add_macros(header, model);
    for (name, (of, value)) in &api.constants {
        match translator.c_type(of) {
            _ if draft.specs_have(name, *value, model) => {}
            Ok(c_type) if name.starts_with(|c: char| c.is_ascii_uppercase()) => {
                let (c_type, value) = (Some(text(c_type)), Some(expression(spell(*value))));
                let constant = ConstantSpec { c_type, value, ..ConstantSpec::default() };
                draft.spec.constants.insert(text(name), constant);
            }
            Ok(_) => draft.skip(name, "a constant must start with a capital letter"),
            Err(cause) => draft.skip(name, cause),
        }
    }
    let mut functions: IndexMap<&str, &Signature> =
        api.aliases.keys().filter_map(|alias| api.function_of_alias(alias)).collect();
    functions.extend(api.functions.iter().map(|(name, signature)| (name.as_str(), signature)));
    for (name, signature) in functions {
        if model.functions.contains_key(name) {
            draft.left_out.insert(name.to_owned());
            continue;
        }
        match translator.function(signature) {
            Ok(function) => _ = draft.spec.functions.insert(text(name), function),
            Err(cause) => draft.skip(name, cause),
        }
    }
    for variable in &api.variables {
        draft.skip(variable, "it is a variable");
    }
    for (name, spec) in translator.types {
        match spec {
            Ok(spec) => _ = draft.spec.types.insert(text(name), spec),
            Err(cause) => draft.skip(&name, cause),
        }
    }
    draft
}

/// Khronos's style states it as `CL_VENDOR_THING_EXTENSION_VERSION`.
fn revision(header: &Header, name: &str) -> Option<Version> {
    match header.values.get(&format!("{}_EXTENSION_VERSION", name.to_uppercase()))?.value {
        Number::Integer(packed @ 1..=0xFFFF_FFFF, _) => {
            let packed = packed as u32;
            Some(Version {
                major: packed >> 22,
                minor: (packed >> 12) & 0x3FF,
                patch: packed & 0xFFF,
            })
        }
        _ => None,
    }
}

impl Header {
    fn why_no_number(&self, definition: &Macro) -> String {
        match definition.opencl_names().find(|name| self.undeclared.contains(*name)) {
            Some(name) => format!("no header declares `{name}`. {}", self.advice),
            None => "it is no number".to_owned(),
        }
    }
}

impl Draft {
    fn skip(&mut self, name: &str, reason: impl Into<String>) {
        self.skipped.push((name.to_owned(), reason.into()));
    }

    fn specs_have(&mut self, name: &str, value: Number, model: &Model) -> bool {
        let Some(known) = model.constants.get(name).map(|item| item.definition.value) else {
            return false;
        };
        if matches!(known, Number::Float(_)) || known.to_string() == value.to_string() {
            self.left_out.insert(name.to_owned());
        } else {
            self.skip(name, format!("the header says {value}, but the specs say {known}"));
        }
        true
    }

    fn add_macros(&mut self, header: &Header, model: &Model) {
        let mut typer = Typer::new(&header.api, model);
        for (name, definition) in &header.macros {
            match header.values.get(name) {
                // `#define X X` only makes an enumerator visible to `#ifdef`.
                _ if header.api.constants.contains_key(name) => {}
                _ if model.macros.contains_key(name) => _ = self.left_out.insert(name.clone()),
                _ if macros::is_housekeeping(name) => self.skip(name, "it describes the header"),
                _ if definition.parameter_count.is_some() => {
                    self.skip(name, "it takes arguments; add it under [macros]")
                }
                None => self.skip(name, header.why_no_number(definition)),
                Some(result) if self.specs_have(name, result.value, model) => {}
                Some(result) => {
                    let typed = typer.constant(definition, *result);
                    self.guessed.extend(typed.is_guess.then(|| name.clone()));
                    self.spec.constants.insert(text(name), typed.spec);
                }
            }
        }
    }

    fn counts(&self) -> [usize; 3] {
        [self.spec.constants.len(), self.spec.types.len(), self.spec.functions.len()]
    }

    fn notes(&self, model: &Model) -> String {
        let mut notes = name_list("Left out, since the specs have them", &self.left_out);
        for (name, reason) in &self.skipped {
            notes += &format!("\nSkipped {name}: {reason}");
        }
        for why in self.spec.types.iter().filter_map(|(_, spec)| spec.why.as_ref()) {
            notes += &format!("\n{why}");
        }
        notes += &name_list("Check `type`, which is guessed from the value", &self.guessed);
        let queries = self.spec.constants.iter().filter(|(_, spec)| {
            spec.c_type.as_ref().is_some_and(|c_type| model.scopes.contains_key(c_type.get_ref()))
        });
        notes += &name_list(
            "Add under [queries] what each of these returns",
            queries.map(|(name, _)| name.get_ref()),
        );
        if !self.guessed.is_empty() {
            notes += "\nIf one of the guessed is a query, give it a type such as `cl_device_info` and an entry under [queries].";
        }
        notes
    }
}
