//! Looks for a library where drivers are installed and the system does not look.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ROOT_VARIABLES: [&str; 3] = ["ROCM_PATH", "ONEAPI_ROOT", "CONDA_PREFIX"];
const ROOTS: [&str; 4] = ["/opt", "/usr/local", "/usr/lib64", "/usr/lib"];
/// For each root, so that a large tree does not look like a hang.
const MOST_FOLDERS: usize = 2000;

/// The files of this name, the shallowest under each root first.
pub(super) fn files_named(name: &Path) -> impl Iterator<Item = PathBuf> {
    let chosen = ROOT_VARIABLES.into_iter().filter_map(env::var_os).map(PathBuf::from);
    let roots = chosen.chain(ROOTS.map(PathBuf::from)).filter(|root: &PathBuf| root.is_absolute());
    let folders = roots.flat_map(|root: PathBuf| folders_from(root).take(MOST_FOLDERS));
    folders.map(move |folder: PathBuf| folder.join(name)).filter(|file: &PathBuf| file.is_file())
}

fn folders_from(root: PathBuf) -> impl Iterator<Item = PathBuf> {
    let mut waiting = VecDeque::from([root]);
    std::iter::from_fn(move || {
        let folder = waiting.pop_front()?;
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let below = entries.filter(|entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind: fs::FileType| kind.is_dir())
        });
        waiting.extend(below.map(|entry: fs::DirEntry| entry.path()));
        Some(folder)
    })
}
