//! The real drivers that run on a CPU, and how to make one of them the only one.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::Environment;
use crate::setup::{CondaPackage, Setup};

pub(crate) struct Driver {
    /// Also the name of the test modules that are for it alone.
    pub(crate) name: &'static str,
    pub(crate) origin: Origin,
    variables: &'static [(&'static str, &'static str)],
    /// The other test modules that run on it.
    pub(crate) groups: &'static [&'static str],
}

pub(crate) enum Origin {
    /// A package, and files of which one is its `.icd` file or its library.
    Debian(&'static str, &'static [&'static str]),
    Conda(CondaPackage),
}

pub(crate) const POCL_3: Driver = Driver {
    name: "pocl3",
    origin: Origin::Debian("pocl-opencl-icd", &["/etc/OpenCL/vendors/pocl.icd"]),
    variables: &[("POCL_DEVICES", "pthread basic")],
    groups: &["any_driver", "compiling_driver", "pocl"],
};

pub(crate) const POCL_7: Driver = Driver {
    name: "pocl7",
    origin: Origin::Conda(CondaPackage { folder: "pocl-7.1", spec: "pocl-cpu=7.1" }),
    variables: &[("POCL_DEVICES", "cpu cpu-minimal")],
    groups: &["any_driver", "compiling_driver", "pocl", "spirv_driver"],
};

pub(crate) const INTEL: Driver = Driver {
    name: "intel",
    origin: Origin::Conda(CondaPackage { folder: "intel-2026.2", spec: "intel-opencl-rt=2026.2" }),
    variables: &[],
    groups: &["any_driver", "compiling_driver", "spirv_driver"],
};

pub(crate) const OCLGRIND: Driver = Driver {
    name: "oclgrind",
    origin: Origin::Debian(
        "oclgrind",
        &[
            "/usr/lib/oclgrind/liboclgrind-rt-icd.so",
            "/usr/lib/liboclgrind-rt-icd.so",
            "/usr/lib64/liboclgrind-rt-icd.so",
        ],
    ),
    variables: &[],
    groups: &["any_driver", "compiling_driver"],
};

pub(crate) const ALL: [Driver; 6] = [
    POCL_3,
    Driver {
        name: "rusticl",
        origin: Origin::Debian("mesa-opencl-icd", &["/etc/OpenCL/vendors/rusticl.icd"]),
        variables: &[("RUSTICL_ENABLE", "llvmpipe")],
        groups: &["any_driver", "compiling_driver"],
    },
    Driver {
        name: "clover",
        origin: Origin::Debian("mesa-opencl-icd", &["/etc/OpenCL/vendors/mesa.icd"]),
        variables: &[("LP_CL", "1")],
        groups: &["any_driver"],
    },
    OCLGRIND,
    POCL_7,
    INTEL,
];

/// Installs the drivers, the loader and `extra` packages.
pub(crate) fn provide(
    setup: &Setup,
    drivers: &[&Driver],
    debian: &[&str],
    conda: &[CondaPackage],
) -> Result<()> {
    let (mut debian, mut conda) = (
        [&["ocl-icd-libopencl1", "ocl-icd-opencl-dev", "clinfo"], debian].concat(),
        conda.to_vec(),
    );
    for driver in drivers {
        match driver.origin {
            Origin::Debian(package, _) if debian.contains(&package) => {}
            Origin::Debian(package, _) => debian.push(package),
            Origin::Conda(package) => conda.push(package),
        }
    }
    setup.provide(&debian, &conda)
}

impl Driver {
    /// The variables under which a process sees this driver and no other. Several together would
    /// hide each other's races.
    pub(crate) fn environment(&self, setup: &Setup) -> Result<Environment> {
        let vendors = match self.origin {
            Origin::Conda(package) => setup.prefix(package).join("etc/OpenCL/vendors"),
            Origin::Debian(package, files) => {
                let file = files.iter().find(|file| Path::new(file).exists());
                let file = file
                    .with_context(|| format!("{} is missing; it comes with {package}", files[0]))?;
                let library = if file.ends_with(".icd") {
                    fs::read_to_string(file)?
                } else {
                    format!("{file}\n")
                };
                let vendors = setup.folder.join("vendors").join(self.name);
                fs::create_dir_all(&vendors)?;
                fs::write(vendors.join("driver.icd"), library)?;
                vendors
            }
        };
        Ok(self.environment_with(setup, vendors))
    }

    /// The same for a build of this driver whose `.icd` file is in `vendors`.
    pub(crate) fn environment_with(&self, setup: &Setup, vendors: PathBuf) -> Environment {
        let own = self.variables.iter().map(|(name, value)| (*name, value.into()));
        let shared = [
            ("OCL_ICD_VENDORS", vendors.into()),
            ("OPENCL_TEST_DRIVER", self.name.into()),
            ("OPENCL_DEVICE", OsString::new()),
            ("OPENCL_DYLIB_PATH", "libOpenCL.so.1".into()),
            // Drivers keep caches of their own, which do not belong in the user's home.
            ("XDG_CACHE_HOME", setup.folder.join("driver-caches").join(self.name).into()),
        ];
        own.chain(shared).collect()
    }
}
