//! What a program's build options ask of a device.

use super::dialect::Version;
use super::facts::Facts;
use super::finding::{Finding, Kind, Need};
use super::invocation::Invocation;

/// The versions that `-cl-std` can name.
const LANGUAGES: [Version; 6] = [(1, 0), (1, 1), (1, 2), (2, 0), (3, 0), (3, 1)];

/// Whether clang can read the program in its language.
pub(super) fn is_readable(program: &Invocation) -> bool {
    program.language.is_none_or(|language| LANGUAGES.contains(&language))
        && !program.switches.iter().any(|switch| switch.starts_with("-cl-std"))
}

pub(super) fn findings(program: &Invocation, facts: &Facts) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut add = |kind: Kind, option: &str, ending: &str| {
        found.push(Finding::new(kind, None, format!("is built with `{option}`{ending}")));
    };
    const NO_SUCH_OPTION: &str = ", which OpenCL does not have";
    if let Some(language @ (major, minor)) = program.language {
        let option = format!("-cl-std=CL{major}.{minor}");
        match LANGUAGES.contains(&language) {
            true => add(Kind::Need(Need::new(format!("c_std == {major}.{minor}"), 0)), &option, ""),
            false => add(Kind::Forbidden, &option, NO_SUCH_OPTION),
        }
    }
    for option in &program.switches {
        let row = facts.options.iter().find(|row| row.names.has(option));
        if let Some(needs) = row.and_then(|row| row.needs.as_ref()) {
            add(Kind::Need(Need::new(needs, 0)), option, "");
        }
        match row {
            Some(row) if row.is_certain != Some(false) => {}
            None if option.starts_with("-cl-") => add(Kind::Forbidden, option, NO_SUCH_OPTION),
            _ => add(Kind::Doubt, option, ", which only the driver can judge"),
        }
    }
    found
}
