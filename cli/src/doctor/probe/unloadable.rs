//! Why a library does not open. The system's reason can mislead: glibc calls a file for another
//! processor missing, and Windows never names the dependency that it lacks.

use std::path::{Path, PathBuf};
use std::{env, fs};

use object::{Architecture, Object};

use super::elsewhere;
use crate::doctor::report::{Cause, Problem};

/// What stands before and after the name of a library that glibc, musl, Android or macOS lacks.
const NOT_FOUND: [(&str, &str); 4] = [
    ("", ": cannot open shared object file: No such file"),
    ("Error loading shared library ", ": No such file"),
    ("library \"", "\" not found"),
    ("Library not loaded: ", "\n"),
];

pub(super) fn diagnose(name: &Path, reason: &str) -> Problem {
    let shown = name.display();
    let file = locate(name);
    if let Some(problem) = file.as_deref().and_then(inspect) {
        return problem;
    }
    let lacking = NOT_FOUND.iter().find_map(|(before, after): &(&str, &str)| {
        Some(reason.split_once(before)?.1.split_once(after)?.0)
    });
    // The system's reason starts with the file that it is about.
    let is_about_itself =
        reason.split(": ").next().map(Path::new).and_then(Path::file_name) == name.file_name();
    let says = |parts: &[&str]| -> bool { parts.iter().any(|part: &&str| reason.contains(part)) };
    let with_reason = |cause: Cause| -> Problem {
        Problem::new(cause, format!("{shown} does not open: {}.", reason.trim_end_matches('.')))
    };
    match lacking {
        Some(lacking) if lacking != name.as_os_str().to_string_lossy() => {
            missing_dependency(name, lacking)
        }
        None if says(&["wrong ELF class"]) && is_about_itself => {
            with_reason(Cause::WrongArchitecture)
        }
        None if says(&["wrong ELF class", "not found (required by", "undefined symbol"]) => {
            with_reason(Cause::MissingDependency)
                .with_remedy("Install a build of it that was made for this system's libraries.")
        }
        None if says(&["invalid ELF header", "file too short"]) && is_about_itself => {
            with_reason(Cause::NotALibrary)
        }
        _ if file.is_none()
            && (lacking.is_some() || says(&["os error 126", "os error 3)", "no such file"])) =>
        {
            missing_library(name)
        }
        _ => with_reason(Cause::CannotLoad),
    }
}

fn missing_library(name: &Path) -> Problem {
    const REINSTALL: &str = "Install the driver again, or remove this entry.";
    let missing = |place: &str| -> Problem {
        Problem::new(Cause::MissingLibrary, format!("{} {place}.", name.display()))
    };
    if !is_bare(name) {
        return missing("does not exist").with_remedy(REINSTALL);
    }
    let problem = missing("is not on the library path");
    match elsewhere::files_named(name).find(|file: &PathBuf| inspect(file).is_none()) {
        Some(file) => problem.with_remedy(format!("Register its full path: {}", file.display())),
        None => problem
            .with_remedy("If it is installed in another folder, register its full path.")
            .with_remedy(REINSTALL),
    }
}

fn missing_dependency(name: &Path, dependency: &str) -> Problem {
    let message = format!("{} needs {dependency}, which is not found.", name.display());
    Problem::new(Cause::MissingDependency, message).with_remedy(format!(
        "Install the package that has {dependency}, or add its folder to {SEARCH_VARIABLE}."
    ))
}

const SEARCH_VARIABLE: &str = if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" };

fn is_bare(name: &Path) -> bool {
    name.iter().count() == 1
}

/// The file of this name, where that can be told without the system's help.
pub(super) fn locate(name: &Path) -> Option<PathBuf> {
    if !is_bare(name) {
        return name.exists().then(|| name.to_owned());
    }
    let listed = env::var_os(SEARCH_VARIABLE).unwrap_or_default();
    let folders = env::split_paths(&listed).filter(|folder: &PathBuf| folder.is_absolute());
    folders.map(|folder: PathBuf| folder.join(name)).find(|file: &PathBuf| file.exists())
}

/// What the file itself shows to be wrong.
fn inspect(file: &Path) -> Option<Problem> {
    let shown = file.display();
    let not_a_library = || -> Problem {
        let message = format!("{shown} is no shared library of this system, or is damaged.");
        Problem::new(Cause::NotALibrary, message)
            .with_remedy("Install the driver again, or correct the name.")
    };
    if !file.is_file() {
        return Some(not_a_library());
    }
    let bytes = fs::read(file).ok()?;
    let Ok(library) = object::File::parse(&*bytes) else {
        // Mach-O is not read.
        return (!cfg!(target_vendor = "apple")).then(not_a_library);
    };
    let own_bytes = fs::read(env::current_exe().ok()?).ok()?;
    let own = object::File::parse(&*own_bytes).ok()?;
    if library.format() != own.format() {
        return Some(not_a_library());
    }
    if library.architecture() != own.architecture() {
        let [theirs, ours] = [&library, &own].map(architecture);
        let message = format!("{shown} is built for {theirs}, and this program for {ours}.");
        return Some(Problem::new(Cause::WrongArchitecture, message).with_remedy(format!(
            "Install its build for {ours}. This one serves only programs for {theirs}."
        )));
    }
    #[cfg(windows)]
    if let Some(dependency) = missing_import(file, &library, 0) {
        return Some(missing_dependency(file, &dependency));
    }
    None
}

fn architecture(file: &object::File<'_>) -> String {
    let name = match file.architecture() {
        Architecture::I386 => "x86".to_owned(),
        Architecture::X86_64 | Architecture::X86_64_X32 => "x86-64".to_owned(),
        other => format!("{other:?}").to_lowercase(),
    };
    format!("{name} ({}-bit)", if file.is_64() { 64 } else { 32 })
}

/// The first library that `file` needs, itself or through its neighbours, and that does not open.
#[cfg(windows)]
fn missing_import(file: &Path, library: &object::File<'_>, depth: usize) -> Option<String> {
    const DEEPEST: usize = 4;
    let imports = library.import_libraries().ok()?.flatten();
    let mut names = imports.map(|import| String::from_utf8_lossy(import.name()).into_owned());
    names.find_map(|name: String| {
        let neighbour = file.with_file_name(&name);
        match fs::read(&neighbour) {
            Ok(_) if depth == DEEPEST => None,
            Ok(bytes) => missing_import(&neighbour, &object::File::parse(&*bytes).ok()?, depth + 1),
            // SAFETY: the driver would run its initialisers too, and this process may be lost.
            Err(_) => unsafe { libloading::Library::new(&name) }.is_err().then_some(name),
        }
    })
}
