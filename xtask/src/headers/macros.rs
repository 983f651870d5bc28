//! Lists a header's macros and has clang evaluate them, casts and all.

use std::collections::HashSet;
use std::path::PathBuf;

use indexmap::IndexMap;

use super::api::Api;
use super::clang::Unit;
use crate::generator::{Error, Number, Result, Version, tokenize};

pub(super) struct Macro {
    pub(super) body: String,
    /// `None` unless it is written like a function.
    pub(super) parameter_count: Option<usize>,
    pub(super) file: PathBuf,
    pub(super) line: usize,
    pub(super) in_system_header: bool,
}

#[derive(Default)]
pub(super) struct Preprocessed {
    /// Those still defined at the end.
    pub(super) macros: IndexMap<String, Macro>,
    /// The files that are no system headers.
    pub(super) own_files: HashSet<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) struct Evaluated {
    pub(super) value: Number,
    /// The size of its C type.
    pub(super) bytes: i128,
}

/// Whether a macro steers or describes the headers, and is no part of OpenCL.
pub(super) fn is_housekeeping(name: &str) -> bool {
    let prefixes =
        ["CL_API_", "CL_USE_DEPRECATED_", "CL_HAS_", "CL_TARGET_OPENCL_VERSION", "CL_ENABLE_BETA_"];
    let suffixes = ["_EXTENSION_NAME", "_EXTENSION_VERSION", "_H", "_H_", "_H__"];
    prefixes.iter().any(|prefix| name.starts_with(prefix))
        || suffixes.iter().any(|suffix| name.ends_with(suffix))
        || Version::from_provider_name(name).is_some()
}

pub(super) fn list(unit: &Unit) -> Result<Preprocessed> {
    // A header's own faults come first, before a probe can be blamed for them.
    if !unit.bad_lines("")?.is_empty() {
        return Err(Error::new("the header does not parse as C: it ends inside a declaration"));
    }
    let mut found = Preprocessed::default();
    let (mut file, mut line, mut in_system_header) = (PathBuf::new(), 0, true);
    for text in unit.preprocess()?.lines() {
        if let Some((number, rest)) =
            text.strip_prefix("# ").and_then(|marker| marker.split_once(" \""))
            && let (Ok(number), Some((name, flags))) = (number.parse(), rest.rsplit_once('"'))
        {
            (file, line) = (unescape(name), number);
            in_system_header = flags.contains('3') || name.starts_with('<');
            found.own_files.extend((!in_system_header).then(|| file.clone()));
            continue;
        }
        if let Some(definition) = text.strip_prefix("#define ") {
            let (name, body) =
                definition.split_at(definition.find([' ', '(']).unwrap_or(definition.len()));
            let parameters = body.strip_prefix('(').and_then(|rest| rest.split(')').next());
            let parameter_count = parameters.map(|list| list.split_terminator(',').count());
            let body = body.trim().to_owned();
            let definition =
                Macro { body, parameter_count, file: file.clone(), line, in_system_header };
            found.macros.insert(name.to_owned(), definition);
        } else if let Some(name) = text.strip_prefix("#undef ") {
            found.macros.shift_remove(name.trim());
        }
        line += 1;
    }
    Ok(found)
}

/// A line marker writes a backslash twice and any byte outside ASCII in octal.
fn unescape(name: &str) -> PathBuf {
    let mut bytes = Vec::new();
    let mut rest = name;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let octal = escape.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok());
        bytes.extend(octal.or(escape.bytes().next()));
        rest = escape.get(if octal.is_some() { 3 } else { 1 }..).unwrap_or("");
    }
    bytes.extend(rest.bytes());
    String::from_utf8_lossy(&bytes).into_owned().into()
}

impl Macro {
    /// Whether a probe of it can fail without taking the following ones along.
    pub(super) fn is_self_contained(&self) -> bool {
        let count = |bracket: char| -> usize { self.body.matches(bracket).count() };
        !self.body.contains(['{', '}', ';']) && count('(') == count(')') && count('[') == count(']')
    }

    /// The words of its body that look like OpenCL's types and constants. Text has none.
    pub(super) fn opencl_names(&self) -> impl Iterator<Item = &str> {
        let code = if self.body.contains('"') { "" } else { &self.body };
        tokenize(code).filter(|word| word.starts_with("cl_") || word.starts_with("CL_"))
    }
}

/// Those of `names` that are neither a type nor a value. None of them is a macro.
pub(super) fn undeclared<'a>(
    unit: &Unit,
    names: impl Iterator<Item = &'a str>,
) -> Result<HashSet<String>> {
    let names: Vec<&str> = names.collect();
    let probes: String = (names.iter().enumerate())
        .map(|(index, name)| format!("typedef __typeof__({name}) probe__{index};\n"))
        .collect();
    let bad_lines = unit.bad_lines(&probes)?;
    Ok(bad_lines
        .iter()
        .filter_map(|line| names.get(*line))
        .map(|name| (*name).to_owned())
        .collect())
}

/// Runs bindgen, and returns with its items the value of each of `expressions` that is a number.
pub(super) fn read(
    unit: &Unit,
    builder: bindgen::Builder,
    expressions: Vec<String>,
) -> Result<(Api, IndexMap<String, Evaluated>)> {
    let mut probed = expressions;
    let probes = loop {
        let probes: String =
            probed.iter().enumerate().map(|(index, code)| probe(index, code)).collect();
        let bad: HashSet<usize> = unit.bad_lines(&probes)?.into_iter().collect();
        if bad.is_empty() {
            break probes;
        }
        if bad.iter().all(|line| *line >= probed.len()) {
            return Err(Error::new("a macro of the header expands to unbalanced brackets"));
        }
        let numbered = probed.into_iter().enumerate();
        probed = numbered.filter(|(line, _)| !bad.contains(line)).map(|(_, code)| code).collect();
    };
    let mut api = unit.bindings(builder.allowlist_var("probe__.*"), &probes)?;
    let values = probed
        .into_iter()
        .enumerate()
        .filter_map(|(index, code)| Some((code, answer(&api, index)?)));
    let values = values.collect();
    api.constants.retain(|name, _| !name.starts_with("probe__"));
    api.variables.retain(|name| !name.starts_with("probe__"));
    Ok((api, values))
}

/// One line of constants, whose values bindgen takes from clang.
fn probe(index: usize, code: &str) -> String {
    let choose = |real: &str, integer: &str| -> String {
        format!(
            "_Generic(({code}), float: {real}, double: {real}, long double: {real}, default: {integer})"
        )
    };
    format!(
        "static const double probe__real{index} = ({code}); \
         static const unsigned long long probe__bits{index} = {}; \
         static const int probe__is_real{index} = {}, probe__bytes{index} = sizeof({code});\n",
        choose("0", &format!("({code})")),
        choose("1", "0"),
    )
}

fn answer(api: &Api, index: usize) -> Option<Evaluated> {
    let part = |name: &str| -> Option<Number> {
        Some(api.constants.get(&format!("probe__{name}{index}"))?.1)
    };
    let (
        Number::Float(real),
        Number::Integer(bits, _),
        Number::Integer(is_real, _),
        Number::Integer(bytes, _),
    ) = (part("real")?, part("bits")?, part("is_real")?, part("bytes")?)
    else {
        return None;
    };
    let value = match is_real {
        0 if real < 0.0 => Number::Integer((bits as i64).into(), None),
        0 => Number::Integer((bits as u64).into(), None),
        _ => Number::Float(real),
    };
    Some(Evaluated { value, bytes })
}
