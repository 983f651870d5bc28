//! A crate's public and hidden items with their types, one a line.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::{Captures, Regex};

/// Each library crate, with the features that add to its API.
pub(crate) const CRATES: [(&str, &[&str]); 4] = [
    ("opencl-caps-sys", &["bytemuck", "dynamic", "linked"]),
    ("opencl-caps", &["select", "snapshot"]),
    ("opencl-program", &[]),
    ("opencl-caps-generator", &["kernels"]),
];

/// What no stable program can name, and what only a package's own command uses.
const UNSTABLE: [&str; 8] = [
    "::Freeze",
    "::UnsafeUnpin",
    "::assert_fields_are_eq",
    "::__command",
    "opencl_caps::DeviceIndex",
    "opencl_caps::DeviceLists",
    "opencl_caps::Origin",
    "opencl_caps::Selection",
];

/// Lines that each end in a line break.
pub(crate) type Listing = BTreeSet<String>;

/// Rustdoc's JSON needs `RUSTC_BOOTSTRAP`, which would make Cargo rebuild the usual folder.
pub(crate) fn build_folder() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("api-listing-builds"))
}

/// With only `feature` on, which may be empty.
pub(crate) fn list(checkout: &Path, package: &str, feature: &str) -> Result<Listing> {
    let mut rustdoc = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    rustdoc
        .current_dir(checkout)
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_TARGET_DIR", build_folder()?)
        .args(["rustdoc", "--quiet", "--lib", "--package", package])
        .args(["--no-default-features", "--features", feature])
        .args(["-Zunstable-options", "--output-format=json"])
        .args(["--", "--document-hidden-items", "--cap-lints=allow"]);
    // Every checkout and feature writes this one file, so Cargo must never think it fresh.
    let json = build_folder()?.join(format!("doc/{}.json", package.replace('-', "_")));
    _ = std::fs::remove_file(&json);
    ensure!(rustdoc.status()?.success(), "{rustdoc:?} failed");
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let lines = api.items().map(|item| as_users_see_it(&item.to_string()) + "\n");
    Ok(lines.filter(|line| !UNSTABLE.iter().any(|name| line.contains(name))).collect())
}

/// Leaves out private tuple fields, and the modules on the way to a type, which may be private. The
/// path of the listed item itself stays whole, and so does the one that tells a `Scope` from another.
fn as_users_see_it(line: &str) -> String {
    static PRIVATE_FIELDS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\(_(, _)*\)").unwrap());
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        let item = r"pub (?:[a-z]+ |c )*";
        Regex::new(&format!(r"({item})?(opencl_\w+)(?:::[a-z_][a-z_0-9]*)*(::\w+)(::)?")).unwrap()
    });
    let shortened = PATH.replace_all(line, |path: &Captures<'_>| -> String {
        let is_the_item = path.get(1).is_some() && path.get(4).is_none();
        let part = |index: usize| path.get(index).map_or("", |part| part.as_str());
        if is_the_item || &path[3] == "::Scope" {
            path[0].to_owned()
        } else {
            (1..=4).map(part).collect()
        }
    });
    PRIVATE_FIELDS.replace(&shortened, "").into_owned()
}
