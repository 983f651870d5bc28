//! Where each system keeps OpenCL.

use std::path::PathBuf;
use std::vec::Vec;

const ANDROID_NAMES: [&str; 4] = ["libOpenCL.so", "libGLES_mali.so", "libmali.so", "libPVROCL.so"];
const ANDROID_LIB: &str = if cfg!(target_pointer_width = "64") { "lib64" } else { "lib" };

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
        assert!(
            android
                .contains(&std::format!("/system/vendor/{ANDROID_LIB}/egl/libGLES_mali.so").into())
        );
    }
}
