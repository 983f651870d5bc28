//! Finds the devices that are one piece of hardware under several drivers.

use super::profile::{Class, Profile};

/// How sure it is that two platforms' devices are one, the surest first.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    SameIdentity,
    SameModel,
    Similar,
}

/// For each device, the index of the one that stands for its hardware: that of the best driver.
/// `profiles` has each platform's devices together, and the better drivers first.
///
/// A platform never lists a device twice, so two of its own are never joined.
pub(super) fn leaders(profiles: &[Profile]) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..profiles.len()).collect();
    let mut start = 0;
    for platform in profiles.chunk_by(|a, b| a.device.platform() == b.device.platform()) {
        let mut free: Vec<usize> =
            (0..start).filter(|earlier| leaders[*earlier] == *earlier).collect();
        for wanted in [Likeness::SameIdentity, Likeness::SameModel, Likeness::Similar] {
            for (index, profile) in (start..).zip(platform) {
                let is_twin = |other: &usize| likeness(&profiles[*other], profile) == Some(wanted);
                if leaders[index] == index
                    && let Some(found) = free.iter().position(is_twin)
                {
                    leaders[index] = free.remove(found);
                }
            }
        }
        start += platform.len();
    }
    leaders
}

/// The device whose speed counts for `leader`: a card of its model under a better driver, or itself.
/// Drivers give like cards different clocks, which must not put the worse driver first.
pub(super) fn spokesman<'a>(profiles: &'a [Profile], leader: &'a Profile) -> &'a Profile {
    let is_like = |other: &&Profile| -> bool {
        (other.class, other.vendor, &other.model) == (leader.class, leader.vendor, &leader.model)
            && !leader.model.trim().is_empty()
            && leader.lanes.is_none_or(|lanes| other.lanes == Some(lanes))
    };
    profiles.iter().take_while(|other| other.driver < leader.driver).find(is_like).unwrap_or(leader)
}

fn likeness(a: &Profile, b: &Profile) -> Option<Likeness> {
    let is_host = |one: &Profile| matches!(one.class, Class::Cpu | Class::SoftwareGpu);
    if is_host(a) && is_host(b) {
        return Some(Likeness::SameIdentity);
    }
    if a.vendor != b.vendor || (a.class != b.class && !(a.class.is_gpu() && b.class.is_gpu())) {
        return None;
    }
    let same_address = a.address.zip(b.address).map(|(a, b)| a.fits(b));
    // Each driver makes up its own UUIDs, so only one driver's tell two cards apart.
    let same_uuid = a.uuid.zip(b.uuid).map(|(a, b)| a == b);
    let is_one_driver =
        a.device.platform().name() == b.device.platform().name() && a.release == b.release;
    if same_address == Some(false) || (is_one_driver && same_uuid == Some(false)) {
        return None;
    }
    if same_address == Some(true) || same_uuid == Some(true) {
        return Some(Likeness::SameIdentity);
    }
    let has_models = [a, b].iter().all(|one| !one.model.trim().is_empty());
    if has_models && a.model == b.model {
        return Some(Likeness::SameModel);
    }
    let is_near = |a: Option<u64>, b: Option<u64>| -> bool {
        a.zip(b).is_some_and(|(a, b)| a.abs_diff(b) <= a / 20)
    };
    // A machine has one integrated GPU.
    let is_similar = (a.class == Class::IntegratedGpu && b.class == Class::IntegratedGpu)
        || (b.lanes.is_none() && has_models && b.model.contains(&a.model))
        || (is_near(a.lanes, b.lanes) && is_near(a.clock, b.clock));
    (is_similar && !is_one_driver && same_address.is_none()).then_some(Likeness::Similar)
}
