//! The names of the files that sources include.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use clang::token::TokenKind;
use clang::{EntityKind, TranslationUnit};

use super::compiler::{Compiler, all, error_at, is_users, name_of, place, tokens};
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
    let text = String::from_utf8_lossy(text);
    let unit = compiler.skim(&text)?;
    let included = all(&unit, EntityKind::InclusionDirective).into_iter().filter(is_users);
    let (mut names, mut has_computed) = (BTreeSet::from_iter(included.map(name_of)), false);
    // That list lacks tests for a file, and includes through a macro of another file.
    let mut tokens = tokens(unit.get_entity());
    tokens.retain(|token| token.get_kind() != TokenKind::Comment);
    let spellings = Vec::from_iter(tokens.iter().map(|token| token.get_spelling()));
    for (three, operand) in spellings.windows(3).zip(tokens.iter().skip(2)) {
        let is_literal = three[2].contains(['"', '<']);
        if three[0].starts_with("__has_include") && is_literal {
            // Outside a directive, a name in angle brackets is several tokens.
            let rest = text.get(operand.get_location().get_file_location().offset as usize..);
            let name = rest.and_then(|rest| rest.split(['"', '<', '>']).nth(1));
            names.extend(name.map(|name| name.replace("\\\n", "")));
        }
        let is_directive = ["#", "%:", "??="].iter().any(|sign| three[0].ends_with(sign));
        has_computed |= is_directive && three[1].starts_with("include") && !is_literal;
    }
    Ok((names, has_computed))
}
