//! Where each system keeps OpenCL.

use std::path::{Path, PathBuf};
use std::vec::Vec;

const ANDROID_NAMES: [&str; 4] = ["libOpenCL.so", "libGLES_mali.so", "libmali.so", "libPVROCL.so"];
/// See [`super::android`].
const PIXEL_AND_CAR_NAMES: [&str; 2] = ["libOpenCL-pixel.so", "libOpenCL-car.so"];
const ANDROID_LIB: &str = if cfg!(target_pointer_width = "64") { "lib64" } else { "lib" };

/// Where a library's name came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NamedBy {
    Caller,
    Variable,
    Convention,
}

/// Has the system find and open a library.
///
/// # Safety
///
/// The library's initialisers are safe to run.
pub(super) unsafe fn open(
    path: &Path,
    named_by: NamedBy,
) -> Result<libloading::Library, libloading::Error> {
    match named_by {
        // Windows would go on to the working directory and `PATH`, and run any file of that name.
        #[cfg(windows)]
        NamedBy::Convention => {
            use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, Library};

            // SAFETY: the caller vouches for the initialisers.
            unsafe { Library::load_with_flags(path, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) }
                .map(Into::into)
        }
        // SAFETY: the caller vouches for the initialisers.
        _ => unsafe { libloading::Library::new(path) },
    }
}

pub(super) fn chosen_by_user() -> Option<Vec<PathBuf>> {
    let value = std::env::var_os("OPENCL_DYLIB_PATH")?;
    let paths: Vec<PathBuf> = match value.to_str() {
        Some(list) => list.split(';').filter(|path| !path.is_empty()).map(PathBuf::from).collect(),
        None => std::vec![value.into()],
    };
    (!paths.is_empty()).then_some(paths)
}

/// `os` is as in `std::env::consts::OS`.
pub(super) fn system_names(os: &str) -> Vec<PathBuf> {
    let names: &[&str] = match os {
        "windows" => &["OpenCL.dll"],
        // Since macOS 11 this opens although no such file is on disk.
        "macos" => &["/System/Library/Frameworks/OpenCL.framework/Versions/Current/OpenCL"],
        "android" => return android_names(),
        // The bare `.so` comes only with development packages.
        _ => &["libOpenCL.so.1", "libOpenCL.so"],
    };
    names.iter().map(PathBuf::from).collect()
}

/// Bare names first: since Android 7, paths into the vendor's folders are often refused.
fn android_names() -> Vec<PathBuf> {
    let mut paths = Vec::from(ANDROID_NAMES.map(PathBuf::from));
    for root in ["/vendor", "/system/vendor", "/system"] {
        for folder in ["", "egl/"] {
            paths.extend(
                ANDROID_NAMES
                    .map(|name| std::format!("{root}/{ANDROID_LIB}/{folder}{name}").into()),
            );
        }
    }
    paths.extend(PIXEL_AND_CAR_NAMES.map(PathBuf::from));
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_searched_in_the_right_order() {
        assert_eq!(system_names("linux"), ["libOpenCL.so.1", "libOpenCL.so"].map(PathBuf::from));
        assert_eq!(system_names("windows"), [PathBuf::from("OpenCL.dll")]);
        assert!(system_names("macos")[0].ends_with("OpenCL.framework/Versions/Current/OpenCL"));
        let android = system_names("android");
        assert_eq!(android[..4], ANDROID_NAMES.map(PathBuf::from));
        assert!(android.ends_with(&["libOpenCL-pixel.so", "libOpenCL-car.so"].map(PathBuf::from)));
        assert!(
            android
                .contains(&std::format!("/system/vendor/{ANDROID_LIB}/egl/libGLES_mali.so").into())
        );
    }
}
