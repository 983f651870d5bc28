//! Orders the devices that meet a requirement and that `OPENCL_DEVICE` allows.

mod address;
mod facts;
mod filter;
mod profile;
mod rank;
mod twins;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use address::BusAddress;
use filter::{DeviceFilter, Wanted};
use profile::Profile;
use rank::Rank;

use crate::{Device, Error, OpenCl, Requirement, Verdict, Version, device_info};

/// A platform's place in the loader's list, and a device's place in that platform's.
pub type DeviceIndex = (usize, usize);

impl OpenCl {
    /// The best available device that meets `requirement`.
    ///
    /// Three things decide in turn, however the loader orders the platforms:
    ///
    /// 1. What it is: a discrete GPU, an integrated one, an accelerator, a CPU, and last whatever
    ///    is emulated or simulated, or cannot compile.
    /// 2. How fast it is, by an estimate of its arithmetic lanes times its clock.
    /// 3. Its driver, where several offer one device: the vendor's comes first, and of two
    ///    releases the newer.
    ///
    /// The variable `OPENCL_DEVICE` narrows the choice to a `platform:device` index, a UUID, a PCI
    /// address or a further requirement. It never admits a device that `requirement` does not.
    /// With an index, other platforms are not asked for their devices.
    ///
    /// # Errors
    ///
    /// [`Error::NoDevice`], with each device's reasons; or [`Error::DeviceVariable`] or
    /// [`Error::AmbiguousDevice`] for a value of `OPENCL_DEVICE` that cannot be used.
    pub fn select(&self, requirement: &Requirement) -> Result<Device, Error> {
        self.select_all(requirement).map(|mut devices| devices.swap_remove(0))
    }

    /// Every device that [`select`](Self::select) could take, the best first: one at least.
    ///
    /// Hardware that several drivers offer appears once, through the best driver that meets
    /// `requirement`. Like cards are separate devices.
    ///
    /// # Errors
    ///
    /// As for [`select`](Self::select).
    pub fn select_all(&self, requirement: &Requirement) -> Result<Vec<Device>, Error> {
        let filter = DeviceFilter::from_environment()?;
        let (mut verdicts, mut failures, mut not_searched) = (Vec::new(), Vec::new(), Vec::new());
        for (index, platform) in self.platforms()?.into_iter().enumerate() {
            if filter.rules_out_platform(index) {
                not_searched.push(platform);
                continue;
            }
            let devices = platform.devices().map_err(|error| failures.push((platform, error)));
            for (position, device) in devices.iter().flatten().enumerate() {
                verdicts.push(((index, position), requirement.check(device)));
            }
        }
        let selection = Selection::with(&filter, &mut verdicts)?;
        #[cfg(feature = "log")]
        {
            verdicts.iter().for_each(|(_, verdict)| log::debug!("{verdict}"));
            match selection.devices.first().zip(selection.reason.as_ref()) {
                Some((best, why)) => {
                    log::info!("{best} ({}) is selected because {why}", best.platform())
                }
                None => log::warn!(
                    "no device meets `{}`",
                    crate::text::Printable(&requirement.to_string())
                ),
            }
        }
        match selection.devices {
            devices if devices.is_empty() => {
                let verdicts = verdicts.into_iter().map(|(_, verdict)| verdict).collect();
                Err(Error::NoDevice { verdicts, failures, not_searched })
            }
            devices => Ok(devices),
        }
    }
}

/// The devices that [`OpenCl::select_all`] would give, and why the first is first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Selection {
    /// The best first.
    pub devices: Vec<Device>,
    /// In words for a person; `None` if there is no device.
    pub reason: Option<String>,
}

impl Selection {
    /// Orders the devices whose verdicts are met, and which are available and allowed by
    /// `OPENCL_DEVICE`. The verdicts come platform by platform.
    ///
    /// # Errors
    ///
    /// The value of `OPENCL_DEVICE` cannot be used.
    pub fn among(verdicts: &[(DeviceIndex, Verdict)]) -> Result<Self, Error> {
        Self::with(&DeviceFilter::from_environment()?, &mut verdicts.to_vec())
    }

    fn with(filter: &DeviceFilter, verdicts: &mut [(DeviceIndex, Verdict)]) -> Result<Self, Error> {
        let Hardware { profiles, places, leaders } = Hardware::of(verdicts);
        let mut mismatches: Vec<Option<String>> = (profiles.iter().zip(&places))
            .map(|(profile, place)| filter.mismatch(&profile.device, verdicts[*place].0))
            .collect();
        if let Wanted::Address(wanted) = filter.wanted {
            keep_exact_addresses(wanted, &profiles, &mut mismatches);
            let fitting: Vec<usize> =
                (0..profiles.len()).filter(|at| mismatches[*at].is_none()).collect();
            if fitting.iter().any(|at| leaders[*at] != leaders[fitting[0]]) {
                let named = |at: &usize| name(verdicts[places[*at]].0, &profiles[*at].device);
                let devices = fitting.iter().map(named).collect();
                return Err(Error::AmbiguousDevice { address: wanted.to_string(), devices });
            }
        }

        let mut ranked: BinaryHeap<(Rank, usize)> = BinaryHeap::new();
        for (at, mismatch) in mismatches.into_iter().enumerate() {
            let verdict = &mut verdicts[places[at]].1;
            if matches!(verdict.device().get(device_info::AVAILABLE), Ok(false)) {
                verdict.reject("available".to_owned(), "false".to_owned());
            }
            if let Some(found) = mismatch {
                verdict.reject(filter.setting.clone(), found);
            }
            if verdict.is_met() {
                let believed = twins::spokesman(&profiles, &profiles[leaders[at]]);
                ranked.push((Rank::of(&profiles[at], believed), at));
            }
        }
        let mut ranked = ranked.into_sorted_vec();

        let reason = match &ranked[..] {
            [] => None,
            [_] => Some("it is the only device that qualifies".to_owned()),
            [(best, first), (next, second), ..] => {
                let rival = name(verdicts[places[*second]].0, &profiles[*second].device);
                Some(best.advantage(next, &rival, leaders[*first] == leaders[*second]))
            }
        };
        let mut is_taken = vec![false; profiles.len()];
        ranked.retain(|(_, at)| !std::mem::replace(&mut is_taken[leaders[*at]], true));
        let devices = ranked.iter().map(|(_, at)| profiles[*at].device.clone()).collect();
        Ok(Self { devices, reason })
    }
}

/// The machine's devices, those of the better drivers first.
struct Hardware {
    profiles: Vec<Profile>,
    /// Each one's place among the verdicts.
    places: Vec<usize>,
    /// As `twins::leaders` gives them.
    leaders: Vec<usize>,
}

impl Hardware {
    fn of(verdicts: &[(DeviceIndex, Verdict)]) -> Self {
        let unsorted: Vec<Profile> =
            verdicts.iter().map(|(_, verdict)| Profile::of(verdict.device())).collect();
        let ranks: Vec<Rank> = unsorted.iter().map(|profile| Rank::of(profile, profile)).collect();
        let mut newest: BTreeMap<&str, &[Vec<u64>; 2]> = BTreeMap::new();
        for Profile { device, release, .. } in &unsorted {
            let known = newest.entry(device.platform().name()).or_insert(release);
            *known = release.max(known);
        }
        let mut order = BinaryHeap::new();
        let mut start = 0;
        for devices in verdicts.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
            let (platform, places) =
                (unsorted[start].device.platform(), start..start + devices.len());
            // By driver and then by best device, so that the loader's order plays no part.
            let driver = facts::driver_of(platform.name());
            // Only the releases of one driver can be compared.
            let release = unsorted[places.clone()].iter().map(|profile| &profile.release).max();
            let age = (release < newest.get(platform.name()).copied()).then_some(Reverse(release));
            let version: Reverse<Version> = Reverse(platform.capabilities().version());
            let best = ranks[places.clone()].iter().min();
            for place in places {
                order.push(((driver, age), version, best, start, &ranks[place], place));
            }
            start += devices.len();
        }
        let places: Vec<usize> = order.into_sorted_vec().iter().map(|key| key.5).collect();
        let profiles: Vec<Profile> = places.iter().map(|place| unsorted[*place].clone()).collect();
        Self { leaders: twins::leaders(&profiles), profiles, places }
    }
}

/// A card that is known to be at the address goes before those that only may be.
fn keep_exact_addresses(
    wanted: BusAddress,
    profiles: &[Profile],
    mismatches: &mut [Option<String>],
) {
    let is_exact = |profile: &Profile| wanted.domain.is_some() && profile.address == Some(wanted);
    let exact: Vec<&Profile> = profiles.iter().filter(|profile| is_exact(profile)).collect();
    for (profile, mismatch) in profiles.iter().zip(mismatches) {
        if mismatch.is_none() && exact.first().is_some_and(|card| card.vendor != profile.vendor) {
            *mismatch = profile.address.map(|found| format!("{found} in an unknown domain"));
        }
    }
}

fn name((platform, position): DeviceIndex, device: &Device) -> String {
    format!("{platform}:{position} {device}")
}
