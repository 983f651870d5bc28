//! The sizes of a launch, and their checks against its kernel, device and driver.

use opencl_caps::sys::{CL_INVALID_WORK_GROUP_SIZE, CL_INVALID_WORK_ITEM_SIZE, cl_int};
use opencl_caps::{ErrorCode, work_group_info};

use super::launch_facts::Limits;
use crate::{Error, Event, Kernel};

/// The shape of a launch, and what it waits for.
///
/// ```
/// let launch = opencl_program::Launch::new(&[1920, 1080]).groups(&[16, 8]);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Launch<'a> {
    pub(super) global: &'a [usize],
    pub(super) group: Option<&'a [usize]>,
    pub(super) offset: Option<&'a [usize]>,
    pub(super) after: &'a [&'a Event],
}

impl<'a> Launch<'a> {
    /// This many work-items in each of one to three dimensions.
    pub fn new(global_size: &'a [usize]) -> Self {
        Self { global: global_size, group: None, offset: None, after: &[] }
    }

    /// In work-groups of this size. Without it, the kernel's `reqd_work_group_size` holds, or else
    /// the driver chooses.
    pub fn groups(self, group_size: &'a [usize]) -> Self {
        Self { group: Some(group_size), ..self }
    }

    /// With `get_global_id` starting here instead of at zero.
    pub fn offset(self, offset: &'a [usize]) -> Self {
        Self { offset: Some(offset), ..self }
    }

    /// Once these have ended, which may be of other queues of the context.
    pub fn after(self, events: &'a [&'a Event]) -> Self {
        Self { after: events, ..self }
    }
}

/// Gives the size of groups to send.
pub(super) fn check<'a>(
    kernel: &Kernel,
    launch: &Launch<'a>,
    limits: &'a Limits,
) -> Result<Option<&'a [usize]>, Error> {
    let named = |problem: String| format!("cannot launch kernel `{}`: {problem}", kernel.name());
    check_shape(launch).map_err(|problem| Error::invalid(named(problem)))?;
    let group = group_size(kernel, launch, limits)?;
    check_reach(kernel, launch, group, limits)
        .map_err(|problem| Error::Limit { problem: named(problem) })?;
    Ok(group)
}

fn product(sizes: &[usize]) -> Option<usize> {
    sizes.iter().try_fold(1, |all: usize, size| all.checked_mul(*size))
}

fn check_shape(launch: &Launch<'_>) -> Result<(), String> {
    let global = launch.global;
    let fits_offset = |offset: &[usize]| -> bool {
        offset.len() == global.len()
            && offset.iter().zip(global).all(|(start, size)| start.checked_add(*size).is_some())
    };
    Err(match (launch.group, launch.offset) {
        _ if !(1..=3).contains(&global.len()) || global.contains(&0) => {
            format!("{global:?} is not one to three sizes above zero")
        }
        _ if product(global).is_none() => {
            format!("{global:?} is more work-items than can be counted")
        }
        (Some(group), _) if group.len() != global.len() || group.contains(&0) => {
            format!("groups of {group:?} do not fit a range of {global:?}")
        }
        (_, Some(offset)) if !fits_offset(offset) => {
            format!("an offset of {offset:?} does not fit a range of {global:?}")
        }
        _ => return Ok(()),
    })
}

fn check_reach(
    kernel: &Kernel,
    launch: &Launch<'_>,
    group: Option<&[usize]>,
    limits: &Limits,
) -> Result<(), String> {
    let (global, reach) = (launch.global, kernel.program().context().driver().quirks().reach);
    let countable = if limits.pointer_bytes < 8 { u32::MAX.into() } else { u64::MAX };
    let (longest, last) = (reach.side.min(countable), reach.end.min(countable));
    let mut groups: u64 = 1;
    for (dimension, size) in global.iter().copied().enumerate() {
        let start = launch.offset.map_or(0, |offset| offset[dimension]);
        if size as u64 > longest {
            return Err(format!(
                "{global:?} is over this driver's limit of {longest} work-items in a dimension"
            ));
        }
        if (start + size) as u64 > last {
            return Err(format!(
                "an offset of {start} and {size} work-items end past this driver's limit of {last}"
            ));
        }
        groups *= match group {
            Some(group) => size.div_ceil(group[dimension]),
            // Left to choose, a driver takes groups of at least 16 where those divide the range.
            None if dimension == 0 => size >> size.trailing_zeros().min(4),
            None => size,
        } as u64;
    }
    match groups <= reach.groups {
        true => Ok(()),
        false => Err(format!(
            "{global:?} can be over this driver's limit of {} work-groups; give larger groups",
            reach.groups
        )),
    }
}

/// The size to send: the caller's, or the one that the kernel requires.
fn group_size<'a>(
    kernel: &Kernel,
    launch: &Launch<'a>,
    limits: &'a Limits,
) -> Result<Option<&'a [usize]>, Error> {
    let (global, required) = (launch.global, limits.required_group.as_ref());
    let Some(group) = launch.group.or(required.map(|sides| &sides[..global.len()])) else {
        return Ok(None);
    };
    let side = |dimension: usize| -> usize { group.get(dimension).copied().unwrap_or(1) };
    let too_long = limits.longest_sides.iter().zip(group).any(|(longest, side)| side > longest);
    let (code, limit) = match required {
        Some(required) if *required != [0, 1, 2].map(side) => {
            (CL_INVALID_WORK_GROUP_SIZE, format!("its reqd_work_group_size is {required:?}"))
        }
        _ if product(group).is_none_or(|items| items > limits.largest_group) => (
            CL_INVALID_WORK_GROUP_SIZE,
            format!("the device takes at most {} work-items in a group", limits.largest_group),
        ),
        _ if too_long => (
            CL_INVALID_WORK_ITEM_SIZE,
            format!("the device takes groups of at most {:?}", limits.longest_sides),
        ),
        _ if !limits.may_be_uneven && !divides(group, global) => {
            (CL_INVALID_WORK_GROUP_SIZE, UNEVEN.to_owned())
        }
        _ => return Ok(Some(group)),
    };
    Err(work_group_error(kernel, global, group, code, limit))
}

const UNEVEN: &str = "each side of a group must divide the range";

fn divides(group: &[usize], global: &[usize]) -> bool {
    group.iter().zip(global).all(|(side, size)| size.is_multiple_of(*side))
}

/// A kernel's own limit is not checked beforehand, because NVIDIA runs groups well above it.
#[cold]
pub(super) fn explain(
    error: opencl_caps::Error,
    kernel: &Kernel,
    limits: &Limits,
    global: &[usize],
    group: Option<&[usize]>,
) -> Error {
    let (Some(code), Some(group)) = (error.code().map(ErrorCode::to_raw), group) else {
        return error.into();
    };
    let largest = kernel
        .work_group_info(&limits.device, work_group_info::WORK_GROUP_SIZE)
        .unwrap_or(usize::MAX);
    let limit = match code {
        CL_INVALID_WORK_GROUP_SIZE if !divides(group, global) => UNEVEN.to_owned(),
        _ if product(group) > Some(largest) => {
            format!("the kernel takes at most {largest} work-items in a group")
        }
        CL_INVALID_WORK_GROUP_SIZE | CL_INVALID_WORK_ITEM_SIZE => error.to_string(),
        _ => return error.into(),
    };
    work_group_error(kernel, global, group, code, limit)
}

#[cold]
fn work_group_error(
    kernel: &Kernel,
    global: &[usize],
    group: &[usize],
    code: cl_int,
    limit: String,
) -> Error {
    Error::WorkGroup {
        kernel: kernel.name().to_owned(),
        code: ErrorCode::from_raw(code),
        problem: format!("groups of {group:?} do not fit a range of {global:?}: {limit}"),
    }
}
