//! The order of preference among devices.

use std::cmp::Reverse;

use super::address::BusAddress;
use super::facts::{self, DriverKind};
use super::profile::{Class, Profile};
use crate::text::binary_size;
use crate::{Uuid, Version};

/// The best is the least, and the first field that differs decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    class: Class,
    /// Lanes times MHz.
    speed: Reverse<u64>,
    driver: DriverKind,
    /// Whether a better driver offers the same hardware or model.
    is_follower: bool,
    memory: Reverse<u64>,
    version: Reverse<Version>,
    names: [String; 2],
    release: Reverse<[Vec<u64>; 2]>,
    identity: (Option<Uuid>, Option<BusAddress>),
    /// Says how `speed` came about, and decides nothing that it has not.
    estimate: (u64, u64, bool),
}

impl Rank {
    /// `leader` is the same hardware or model under its best driver, which is believed over the others.
    pub(super) fn of(own: &Profile, leader: &Profile) -> Self {
        let class = match own.class {
            _ if own.is_unsupported => own.class.max(Class::Unsupported),
            class if class > Class::Cpu => class,
            _ => leader.class.min(Class::Cpu),
        };
        let (lanes, clock) = (leader.lanes, leader.clock);
        let typical_lanes = match (class, leader.memory) {
            (Class::DiscreteGpu, Some(bytes)) => {
                (bytes >> 30).clamp(1, 1 << 10) * facts::TYPICAL_LANES_PER_GIB
            }
            _ => facts::TYPICAL_LANES,
        };
        let typical_clock =
            if class.is_gpu() { facts::TYPICAL_CLOCK } else { facts::TYPICAL_CPU_CLOCK };
        let is_guess = lanes.is_none() || clock.is_none();
        let (lanes, clock) = (lanes.unwrap_or(typical_lanes), clock.unwrap_or(typical_clock));
        let device = &own.device;
        Self {
            class,
            speed: Reverse(lanes * clock),
            driver: own.driver,
            is_follower: own.device != leader.device,
            memory: Reverse(own.memory.unwrap_or(0)),
            version: Reverse(device.capabilities().version()),
            names: [device.name(), device.platform().name()].map(str::to_owned),
            release: Reverse(own.release.clone()),
            identity: (own.uuid, own.address),
            estimate: (lanes, clock, is_guess),
        }
    }

    /// Why this comes before the device called `name`, whose rank is `other`.
    pub(super) fn advantage(&self, other: &Self, name: &str, is_same_hardware: bool) -> String {
        let speed = |rank: &Self| -> String {
            let (lanes, clock, is_guess) = rank.estimate;
            format!("{}{lanes} lanes at {clock} MHz", if is_guess { "a guessed " } else { "" })
        };
        let [memory, other_memory] = [self, other].map(|rank| binary_size(rank.memory.0));
        if self.class != other.class {
            format!("it is {}, and {name} is {}", self.class, other.class)
        } else if self.speed != other.speed {
            format!("it has {}, and {name} has {}", speed(self), speed(other))
        } else if is_same_hardware {
            format!("{name} is the same hardware through a less preferred driver")
        } else if (self.driver, self.is_follower) != (other.driver, other.is_follower) {
            format!("{name} is as fast, but has a less preferred driver")
        } else if self.memory != other.memory {
            format!("it has {memory} of memory, and {name} has {other_memory}")
        } else if self.version != other.version {
            format!("it has a newer OpenCL than {name}")
        } else if self.names == other.names && self.release != other.release {
            format!("it has a newer driver than {name}")
        } else {
            format!("it is as good as {name}, and comes first by name and identity")
        }
    }
}
