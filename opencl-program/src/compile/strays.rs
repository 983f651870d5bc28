//! Keeps computed includes to the declared files, on drivers that search the working directory.
//!
//! Each computed include moves into a file of its own, which fails the build with the computed name
//! unless the file that was read is one of the copies. Only a copy ends with [`SIGNATURE`].

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Error;

/// Says that a copy was read, and at which depth, since a stray file may include a copy in turn.
pub(super) const SIGNATURE: &str = "\
#undef OPENCL_PROGRAM_COPY
#if __INCLUDE_LEVEL__ % 2
#define OPENCL_PROGRAM_COPY 1
#else
#define OPENCL_PROGRAM_COPY 0
#endif
";

pub(super) const BEFORE_INCLUDE: &str = "#undef OPENCL_PROGRAM_COPY\n";

/// The check spells it in two parts, so that a line of source in the log is not taken for it.
const REPORT: &str = "OPENCL_PROGRAM_READ ";

/// What follows the `number`th computed include, whose text after `#include` is `operand`.
pub(super) fn after_include(number: usize, operand: &str) -> String {
    format!(
        "\n#if !defined OPENCL_PROGRAM_COPY || OPENCL_PROGRAM_COPY == __INCLUDE_LEVEL__ % 2\n\
         #define OPENCL_PROGRAM_NAME_{number} {operand}\n\n\
         #define OPENCL_PROGRAM_QUOTE(name) #name\n\
         #define OPENCL_PROGRAM_SPELL(name) OPENCL_PROGRAM_QUOTE(name)\n\
         #pragma GCC error \"OPENCL_PROGRAM_\" \"READ \" OPENCL_PROGRAM_SPELL(OPENCL_PROGRAM_NAME_{number})\n\
         #endif\n"
    )
}

/// The files that the key covers, by where each really is.
pub(super) struct Declared(HashSet<PathBuf>);

impl Declared {
    pub(super) fn new<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Self {
        Self(paths.flat_map(fs::canonicalize).collect())
    }

    /// Whether this name, from the working directory, leads to a file that is not declared.
    fn is_stray(&self, name: &Path) -> bool {
        name.is_file() && fs::canonicalize(name).is_ok_and(|real| !self.0.contains(&real))
    }

    /// The names of the files in `folder` that also lead to a stray file.
    pub(super) fn hidden_in(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let files =
            WalkDir::new(folder).into_iter().flatten().filter(|one| one.file_type().is_file());
        let names =
            files.flat_map(move |file| file.path().strip_prefix(folder).map(Path::to_owned));
        names.filter(|name| self.is_stray(name))
    }

    /// Whether the log shows that an original was read in place of a copy. Fails for a stray one.
    pub(super) fn has_read_original(&self, log: &str) -> Result<bool, Error> {
        for name in log.split(REPORT).skip(1).filter_map(|rest| rest.lines().next()) {
            let name = Path::new(name.trim().trim_matches(['"', '<', '>']));
            if self.is_stray(name) {
                let path = std::path::absolute(name).unwrap_or_else(|_| name.to_owned());
                let problem = format!(
                    "a computed include reaches {}, which is not among the declared inputs",
                    path.display()
                );
                return Err(Error::Source { problem, chain: Vec::new() });
            }
        }
        Ok(log.contains(REPORT))
    }
}
