//! Picks the best device that meets a requirement and that `OPENCL_DEVICE` allows.

mod filter;
mod rank;

use filter::DeviceFilter;
use rank::Rank;

use crate::{Device, Error, OpenCl, Requirement, Verdict, device_info};

const VARIABLE: &str = "OPENCL_DEVICE";

/// A platform's place in the loader's list, and a device's place in that platform's.
pub type DeviceIndex = (usize, usize);

impl OpenCl {
    /// The best available device that meets `requirement`.
    ///
    /// The order does not depend on how the loader lists devices: GPUs, accelerators, CPUs, then
    /// the rest and simulators; own memory before the host's; more compute units times clock; more
    /// memory; a newer OpenCL; and last, by name, platform, driver version, UUID and PCI address.
    ///
    /// The variable `OPENCL_DEVICE` narrows the choice to a `platform:device` index, a UUID, a PCI
    /// address or a further requirement. It never admits a device that `requirement` does not.
    ///
    /// # Errors
    ///
    /// [`Error::NoDevice`], with each device's reasons, or [`Error::DeviceVariable`].
    pub fn select(&self, requirement: &Requirement) -> Result<Device, Error> {
        let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
        for (platform_index, platform) in self.platforms()?.into_iter().enumerate() {
            match platform.devices() {
                Ok(devices) => {
                    verdicts.extend(devices.iter().enumerate().map(|(index, device)| {
                        ((platform_index, index), requirement.check(device))
                    }))
                }
                Err(error) => failures.push((platform, error)),
            }
        }
        choose(&mut verdicts)?.ok_or_else(|| Error::NoDevice {
            verdicts: verdicts.into_iter().map(|(_, verdict)| verdict).collect(),
            failures,
        })
    }
}

/// Rejects the devices that are not available or not allowed, and returns the best that is left.
pub fn choose(verdicts: &mut [(DeviceIndex, Verdict)]) -> Result<Option<Device>, Error> {
    let variable = std::env::var_os(VARIABLE).unwrap_or_default();
    let variable = variable.to_string_lossy();
    let filter = DeviceFilter::parse(variable.trim())?;
    for (index, verdict) in verdicts.iter_mut() {
        if matches!(verdict.device().get(device_info::AVAILABLE), Ok(false)) {
            verdict.reject("available".to_owned(), "false".to_owned());
        }
        if let Some(found) = filter.mismatch(verdict, *index) {
            verdict.reject(format!("{VARIABLE}={}", variable.trim()), found);
        }
    }
    let met = verdicts.iter().filter(|(_, verdict)| verdict.is_met());
    Ok(met.map(|(_, verdict)| verdict.device()).min_by_key(|device| Rank::of(device)).cloned())
}
