//! Why a driver that starts may have no devices.

use super::report::{Driver, Platform};

struct Known {
    /// In lower case; any of them in the name of the library's file or of a platform.
    marks: &'static [&'static str],
    remedy: &'static str,
    /// What it opens on Linux: files, or folders of render nodes.
    nodes: &'static [&'static str],
}

const KNOWN: [Known; 6] = [
    Known {
        marks: &["rusticl"],
        remedy: "Rusticl offers only the Mesa drivers that RUSTICL_ENABLE names. Set it to radeonsi \
                 (AMD), iris (Intel), nouveau (NVIDIA) or llvmpipe (the CPU).",
        nodes: &["/dev/dri"],
    },
    Known {
        marks: &["clover", "libmesaopencl"],
        remedy: "Clover drives older AMD GPUs, and offers the CPU only with LP_CL=1. Rusticl has \
                 replaced it.",
        nodes: &["/dev/dri"],
    },
    Known {
        marks: &["nvidia", "nvopencl"],
        remedy: "Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides nothing. After a \
                 driver update, restart the machine.",
        nodes: &["/dev/nvidiactl", "/dev/nvidia-uvm"],
    },
    Known {
        marks: &["amdocl", "amd accelerated"],
        remedy: "Check that this release of AMD's driver supports the GPU, and that \
                 ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL hide nothing.",
        nodes: &["/dev/kfd", "/dev/dri"],
    },
    Known {
        marks: &["igdrcl", "opencl graphics", "opencl hd graphics"],
        remedy: "Check that this release of Intel's driver supports the GPU; those before Gen12 \
                 need its legacy packages.",
        nodes: &["/dev/dri"],
    },
    Known {
        marks: &["pocl", "portable computing language"],
        remedy: "Unset POCL_DEVICES, whose names differ between releases, and check that PoCL can \
                 write to its cache folder, POCL_CACHE_DIR.",
        nodes: &[],
    },
];

const UNKNOWN: Known = Known {
    marks: &[],
    remedy: "Check that the machine has hardware for this driver. If not, the driver does no harm.",
    nodes: &["/dev/dri"],
};

pub(super) fn for_no_devices(driver: &Driver) -> Vec<String> {
    let file = driver.library.iter().filter_map(|path: &String| path.rsplit(['/', '\\']).next());
    let platforms = driver.platforms.iter().map(|platform: &Platform| platform.name.as_str());
    let names = file.chain(platforms).collect::<Vec<&str>>().join("\n").to_lowercase();
    let is_marked =
        |known: &&Known| -> bool { known.marks.iter().any(|mark: &&str| names.contains(mark)) };
    let known = KNOWN.iter().find(is_marked).unwrap_or(&UNKNOWN);
    let obstacles = known.nodes.iter().filter_map(|node: &&str| obstacle(node));
    [known.remedy.to_owned()].into_iter().chain(obstacles).collect()
}

#[cfg(target_os = "linux")]
fn obstacle(node: &str) -> Option<String> {
    use std::ffi::CString;
    use std::fs::{self, DirEntry};
    use std::path::{Path, PathBuf};

    // Opening a node could wake or upset the hardware, so this only asks.
    let is_denied = |path: &&PathBuf| -> bool {
        CString::new(path.as_os_str().as_encoded_bytes()).is_ok_and(|path: CString| {
            // SAFETY: the path ends in a NUL.
            unsafe { libc::access(path.as_ptr(), libc::R_OK | libc::W_OK) != 0 }
        })
    };
    if !Path::new(node).exists() {
        return Some(format!(
            "There is no {node}: a GPU needs its kernel driver, and a container has to be given it."
        ));
    }
    let files: Vec<PathBuf> = match fs::read_dir(node) {
        Ok(entries) => entries
            .flatten()
            .filter(|entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b"render"))
            .map(|entry: DirEntry| entry.path())
            .collect(),
        Err(_) => vec![node.into()],
    };
    Some(format!(
        "You have no permission to use {}. Join the group that owns it, usually render or video, \
         and log in again.",
        files.iter().find(is_denied)?.display()
    ))
}

#[cfg(not(target_os = "linux"))]
fn obstacle(_node: &str) -> Option<String> {
    None
}
