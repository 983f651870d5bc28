//! A scratch copy of the repository, for tests to change.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use opencl_caps_generator::Error;
use tempfile::TempDir;
use xtask::ImportOptions;

pub(crate) const SYS: &str = "opencl-sys/src/generated";
pub(crate) const CAPS: &str = "opencl-caps/src/generated";

pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Every file below `folder`, by its path from there.
pub(crate) fn files(folder: &Path) -> Files {
    let (mut found, mut pending) = (Files::new(), vec![folder.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            found.insert(path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap());
        }
    }
    found
}

#[track_caller]
pub(crate) fn assert_same(left: &Files, right: &Files) {
    let differing: Vec<&PathBuf> = left
        .keys()
        .chain(right.keys())
        .filter(|path| left.get(*path) != right.get(*path))
        .collect();
    assert!(differing.is_empty(), "these files differ: {differing:?}");
}

#[track_caller]
pub(crate) fn assert_has(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

/// Like `str::replacen` once, but a test cannot go on without its change.
#[track_caller]
pub(crate) fn replaced(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no `{from}` to replace");
    text.replacen(from, to, 1)
}

pub(crate) struct Project(TempDir);

impl Project {
    pub(crate) fn empty() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.copy_file("specs/language.toml");
        project
    }

    /// With the committed specs and both runtime crates.
    pub(crate) fn copy() -> Self {
        let project = Self::empty();
        for folder in ["specs", "opencl-sys", "opencl-caps", "cli/src/generated"] {
            project.copy_in(folder);
        }
        for file in
            ["generator/core-symbols.toml", "generator/language.toml", "tests/generated/checked.rs"]
        {
            project.copy_file(file);
        }
        project
    }

    /// With the small registry imported, and the hand-written part of `opencl-sys`.
    pub(crate) fn small() -> Self {
        let project = Self::empty();
        project.copy_in("opencl-sys");
        project.import(include_str!("../data/registry.xml")).unwrap();
        project.regenerate().unwrap();
        project
    }

    fn copy_file(&self, file: &str) {
        self.write(file, fs::read(repository().join(file)).unwrap());
    }

    pub(crate) fn copy_in(&self, folder: &str) {
        for (path, content) in files(&repository().join(folder)) {
            self.write(Path::new(folder).join(path), content);
        }
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root().join(relative)
    }

    pub(crate) fn write(&self, relative: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub(crate) fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    #[track_caller]
    pub(crate) fn edit(&self, relative: &str, from: &str, to: &str) {
        self.write(relative, replaced(&self.read(relative), from, to));
    }

    pub(crate) fn files(&self, folder: &str) -> Files {
        files(&self.path(folder))
    }

    pub(crate) fn regenerate(&self) -> Result<String, Error> {
        xtask::regenerate(self.root())
    }

    pub(crate) fn import(&self, registry: &str) -> Result<String, Error> {
        self.import_with(registry, &ImportOptions::default())
    }

    pub(crate) fn import_with(
        &self,
        registry: &str,
        options: &ImportOptions,
    ) -> Result<String, Error> {
        xtask::import(&self.write("cl.xml", registry), &self.path("specs"), options)
    }

    /// Type-checks `opencl-sys` as `opencl_caps_sys`, and `program` against it. Returns the
    /// program's warnings. Its `const` assertions are evaluated.
    #[track_caller]
    pub(crate) fn compile(&self, program: &str) -> String {
        self.rustc(
            "opencl_caps_sys",
            "opencl-sys/src/lib.rs",
            &["-Dwarnings", "--cfg", "feature=\"linked\""],
        );
        self.write("program.rs", format!("use opencl_caps_sys::*;\n{program}"));
        self.rustc(
            "program",
            "program.rs",
            &["--extern", "opencl_caps_sys=libopencl_caps_sys.rmeta"],
        )
    }

    /// Type-checks `program` as an example of `opencl-caps`, in a copy of the repository.
    #[track_caller]
    pub(crate) fn compile_with_caps(&self, program: &str) {
        let manifest = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
        let mut manifest: toml::Table = manifest.parse().unwrap();
        manifest["workspace"]["members"] = vec!["opencl-caps"].into();
        self.write("Cargo.toml", manifest.to_string());
        self.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
        self.write("opencl-caps/examples/program.rs", program);
        let output = Command::new(env!("CARGO"))
            .current_dir(self.root())
            .args([
                "check",
                "--offline",
                "--package=opencl-caps",
                "--example=program",
                "--target-dir=target",
            ])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    #[track_caller]
    fn rustc(&self, name: &str, file: &str, options: &[&str]) -> String {
        let output = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
            .current_dir(self.root())
            .args([
                "--edition=2024",
                "--crate-type=lib",
                "--emit=metadata",
                "--crate-name",
                name,
                file,
            ])
            .args(options)
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{file} does not compile:\n{messages}");
        messages
    }
}
