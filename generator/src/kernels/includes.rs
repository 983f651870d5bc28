//! The names of the files that sources include.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use clang::{EntityKind, TranslationUnit};

use super::compiler::{Compiler, all, error_at, is_users, name_of, place};
use super::directives::{self, Directive};
use crate::error::Result;

/// The names that clang followed, by the file that includes them. The texts have the empty path.
pub(super) fn taken(unit: &TranslationUnit<'_>) -> Result<HashMap<PathBuf, Vec<String>>> {
    let mut taken: HashMap<PathBuf, Vec<String>> = HashMap::new();
    for at in all(unit, EntityKind::InclusionDirective).into_iter().filter(is_users) {
        let (name, Some(_)) = (name_of(at), place(at.get_location())) else { continue };
        let file = at.get_location().and_then(|at| at.get_expansion_location().file);
        if Path::new(&name).is_absolute() {
            let advice = "use a relative path, and `Kernels::include_dir`";
            let cause = format!("`{name}` cannot be embedded: {advice}");
            return Err(error_at(at.get_location(), cause));
        }
        let from = file.and_then(|file| fs::canonicalize(file.get_path()).ok());
        taken.entry(from.unwrap_or_default()).or_default().push(name);
    }
    Ok(taken)
}

/// The names that any branch of a file includes or tests for, and whether a macro ever gives one.
pub(super) fn possible(compiler: &Compiler<'_>, text: &[u8]) -> Result<(BTreeSet<String>, bool)> {
    let (directives, text) = (directives::of(compiler, text)?, String::from_utf8_lossy(text));
    let (mut names, mut has_computed) = (BTreeSet::new(), false);
    let mut without_macros = text.as_bytes().to_vec();
    for Directive { tokens, spans, .. } in &directives {
        let is_literal = |token: &String| token.contains(['"', '<']);
        for (three, operand) in tokens.windows(3).zip(spans.iter().skip(2)) {
            if three[0].starts_with("__has_include") && is_literal(&three[2]) {
                // A name in angle brackets is several tokens.
                let name =
                    text.get(operand.start..).and_then(|rest| rest.split(['"', '<', '>']).nth(1));
                names.extend(name.map(|name| name.replace("\\\n", "")));
            }
        }
        match &tokens[..] {
            [kind, operand, ..] if kind.starts_with("include") => {
                has_computed |= !is_literal(operand)
            }
            // Branches that no device takes may have macros that never stop expanding.
            [kind, ..] if kind == "define" => {
                without_macros.get_mut(spans[0].start).into_iter().for_each(|first| *first = b'_');
            }
            _ => {}
        }
    }
    let unit = compiler.skim(&String::from_utf8_lossy(&without_macros))?;
    let included = all(&unit, EntityKind::InclusionDirective).into_iter().filter(is_users);
    names.extend(included.map(name_of));
    Ok((names, has_computed))
}
