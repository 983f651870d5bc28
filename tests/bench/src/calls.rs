//! Nanoseconds for one call, one typed query and one look-up of an extension.

use std::hint::black_box;
use std::ptr::null_mut;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use ocl::enums::{DeviceInfo, DeviceInfoResult};
use opencl_caps::sys::{CL_DEVICE_MAX_COMPUTE_UNITS, cl_device_id};
use opencl_caps::{Device, OpenCl, device_info};

use crate::allocations;
use crate::measure::{at_least, at_most, figure, median, take_turns};

const ROUNDS: usize = 101;
const EXTENSION: &str = "cl_khr_fp64";

unsafe extern "C" {
    fn sum_compute_units(device: cl_device_id, calls: u64) -> u64;
}

#[inline(never)]
fn repeated(calls: u64, mut call: impl FnMut() -> u32) -> u64 {
    (0..calls).map(|_| u64::from(call())).sum()
}

/// Each contender makes `calls` calls, all of which have to answer `expected`.
fn race<const N: usize>(
    calls: u64,
    expected: u32,
    contenders: [&dyn Fn(u64) -> u64; N],
) -> Result<[f64; N]> {
    let samples = take_turns(ROUNDS, |contender| {
        let start = Instant::now();
        let sum = contenders[contender](calls);
        let nanoseconds = start.elapsed().as_secs_f64() * 1e9 / calls as f64;
        ensure!(sum == calls * u64::from(expected), "contender {contender} gave a wrong answer");
        Ok(nanoseconds)
    })?;
    Ok(samples.map(median))
}

pub(crate) fn run() -> Result<()> {
    let device = OpenCl::load()?.select(&EXTENSION.parse()?)?;
    let opencl3 = opencl3::device::Device::new(device.as_raw().cast());
    // SAFETY: the handle is a valid device.
    let ocl = ocl::Device::from(unsafe { ocl::core::DeviceId::from_raw(device.as_raw().cast()) });
    println!("Calls on {device}, {}", device.platform().capabilities().version_text());
    queries(&device, opencl3, ocl)?;
    extensions(&device, opencl3, ocl)
}

fn queries(device: &Device, opencl3: opencl3::device::Device, ocl: ocl::Device) -> Result<()> {
    let (raw, cl) = (device.as_raw(), device.functions()?);
    let through_table = || -> u32 {
        let mut units = 0_u32;
        // SAFETY: the device is valid, and the answer is four bytes.
        let status = cl.clGetDeviceInfo().map(|get_info| unsafe {
            get_info(raw, CL_DEVICE_MAX_COMPUTE_UNITS, 4, (&raw mut units).cast(), null_mut())
        });
        if status == Ok(0) { units } else { 0 }
    };
    let typed = || -> u32 { device.get(device_info::MAX_COMPUTE_UNITS).unwrap_or(0) };
    let through_ocl = || -> u32 {
        if let Ok(DeviceInfoResult::MaxComputeUnits(units)) = ocl.info(DeviceInfo::MaxComputeUnits)
        {
            units
        } else {
            0
        }
    };
    let [c, table, ours, of_opencl3, of_ocl] = race(
        200_000,
        device.get(device_info::MAX_COMPUTE_UNITS)?,
        [
            // SAFETY: the device is valid.
            &|calls| unsafe { sum_compute_units(raw, calls) },
            &|calls| repeated(calls, through_table),
            &|calls| repeated(calls, typed),
            &|calls| repeated(calls, || opencl3.max_compute_units().unwrap_or(0)),
            &|calls| repeated(calls, through_ocl),
        ],
    )?;
    let allocated = allocations::during(|| _ = black_box(repeated(1000, typed)));

    figure("clGetDeviceInfo from C", c, "ns");
    figure("through the core table", table, "ns");
    figure("typed query", ours, "ns");
    figure("typed query, opencl3", of_opencl3, "ns");
    figure("typed query, ocl", of_ocl, "ns");
    at_most("core table / C", table / c, 1.1);
    at_most("typed query / C", ours / c, 1.5);
    at_most("bytes allocated in 1000 typed queries", allocated as f64, 0.0);
    Ok(())
}

fn extensions(device: &Device, opencl3: opencl3::device::Device, ocl: ocl::Device) -> Result<()> {
    let caps = device.capabilities();
    let listed = |list: Result<String>| -> u32 {
        list.is_ok_and(|list| list.split_whitespace().any(|name| name == black_box(EXTENSION)))
            .into()
    };
    let ocl_list = || -> Result<String> {
        match ocl.info(DeviceInfo::Extensions) {
            Ok(DeviceInfoResult::Extensions(list)) => Ok(list),
            _ => Err(anyhow!("no list")),
        }
    };
    let [flag, by_name, of_opencl3, of_ocl] = race(
        10_000,
        1,
        [
            &|calls| repeated(calls, || black_box(caps).cl_khr_fp64().into()),
            &|calls| repeated(calls, || black_box(caps).has(black_box(EXTENSION)).into()),
            &|calls| {
                repeated(calls, || listed(opencl3.extensions().map_err(|error| anyhow!("{error}"))))
            },
            &|calls| repeated(calls, || listed(ocl_list())),
        ],
    )?;
    figure("extension by name", by_name, "ns");
    figure("extension by name, opencl3", of_opencl3, "ns");
    figure("extension by name, ocl", of_ocl, "ns");
    at_most("extension flag, ns", flag, 1.0);
    at_least("the faster peer / by name", of_opencl3.min(of_ocl) / by_name, 20.0);
    Ok(())
}
