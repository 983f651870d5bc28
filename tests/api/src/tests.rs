use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use crate::listing::{self, Listing};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn list(checkout: &Path, package: &str, feature: &str) -> Listing {
    static ONE_BUILD_FOLDER: Mutex<()> = Mutex::new(());
    let _turn = ONE_BUILD_FOLDER.lock();
    listing::list(checkout, package, feature).unwrap()
}

/// The lines that are gone, and the additions that a user's `match` or struct literal would not
/// survive.
fn breaks(released: &str, today: &Listing) -> Vec<String> {
    let released: Listing = released.split_inclusive('\n').map(str::to_owned).collect();
    let starting = |all: &Listing, prefix: &str| -> Listing {
        let from = all.range(prefix.to_owned()..);
        from.take_while(|line| line.starts_with(prefix)).cloned().collect()
    };
    let mut breaks = Vec::from_iter(released.difference(today).map(|line| format!("- {line}")));
    for line in released.iter().filter(|line| !line.contains("__private")) {
        let declared = line.split_once("pub enum ").or(line.split_once("pub struct "));
        if let Some((_, path)) = declared.filter(|_| !line.contains("#[non_exhaustive]")) {
            let members = format!("pub {}::", path.split(['<', '(', '\n']).next().unwrap());
            let before = starting(&released, &members);
            if !before.is_empty() {
                let added = &starting(today, &members) - &before;
                breaks.extend(added.iter().map(|line| format!("+ {line}")));
            }
        }
    }
    breaks
}

#[test]
fn nothing_of_a_release_is_removed_or_changed() {
    let releases = fs::read_dir(repository().join("tests/compatibility")).unwrap();
    let folders = releases.map(|release| release.unwrap().path()).filter(|path| path.is_dir());
    let files = folders.flat_map(|release| fs::read_dir(release.join("api")).unwrap());
    let (mut compared, mut report) = (0, String::new());
    for file in files.map(|file| file.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let (package, feature) = name.split_once('+').unwrap_or((name, ""));
        let released = fs::read_to_string(&file).unwrap();
        let found = breaks(&released, &list(&repository(), package, feature));
        if !found.is_empty() {
            report += &format!("{}:\n{}", file.display(), found.concat());
        }
        compared += released.lines().count();
    }
    assert!(report.is_empty(), "this breaks users of a release:\n{report}");
    assert!(compared > 7_000, "only {compared} items were compared");
}

#[test]
fn a_changed_return_type_in_the_overlay_is_found() {
    let copy = listing::build_folder().unwrap().join("checkout");
    _ = fs::remove_dir_all(&copy);
    fs::create_dir_all(&copy).unwrap();
    let parts = fs::read_dir(repository()).unwrap().map(|part| part.unwrap().path());
    let parts = parts.filter(|part| !part.ends_with("target") && !part.ends_with(".git"));
    assert!(Command::new("cp").arg("-R").args(parts).arg(&copy).status().unwrap().success());

    let overlay = copy.join("specs/overlay/program-queries.toml");
    let line = |returns: &str| format!("CL_KERNEL_NUM_ARGS = {{ returns = \"{returns}\" }}");
    let edited = fs::read_to_string(&overlay).unwrap().replace(&line("cl_uint"), &line("cl_ulong"));
    fs::write(&overlay, edited).unwrap();
    opencl_caps_generator::xtask::regenerate(&copy).unwrap();

    let released = repository().join("tests/compatibility/0.1/api/opencl-caps.txt");
    assert_eq!(
        breaks(&fs::read_to_string(released).unwrap(), &list(&copy, "opencl-caps", "")),
        ["- pub const opencl_caps::kernel_info::NUM_ARGS: \
          opencl_caps::Query<opencl_caps::kernel_info::Scope, u32>\n"]
    );
}

#[test]
fn a_new_variant_breaks_only_an_exhaustive_enum() {
    let today = |released: &str| -> Listing {
        format!("{released}pub a::E::New\n").split_inclusive('\n').map(str::to_owned).collect()
    };
    let closed = "pub enum a::E\npub a::E::Old\n";
    assert_eq!(breaks(closed, &today(closed)), ["+ pub a::E::New\n"]);
    let open = format!("#[non_exhaustive] {closed}");
    assert!(breaks(&open, &today(&open)).is_empty());
}
