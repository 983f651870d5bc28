//! Timing, and printing a result beside its target.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// What a process and its children cost.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) wall_seconds: f64,
    pub(crate) cpu_seconds: f64,
    pub(crate) peak_megabytes: f64,
}

pub(crate) fn cost(command: &mut Command) -> Result<Cost> {
    let start = Instant::now();
    let child = command
        .stdout(Stdio::null())
        .spawn()
        .with_context(|| format!("cannot start {command:?}"))?;
    let mut status = 0;
    // SAFETY: an `rusage` is plain numbers, and the child is ours and not yet waited for.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        ensure!(
            libc::wait4(child.id().cast_signed(), &raw mut status, 0, &raw mut usage) > 0,
            "wait4 failed"
        );
        usage
    };
    let wall_seconds = start.elapsed().as_secs_f64();
    ensure!(status == 0, "{command:?} failed");
    let seconds = |time: libc::timeval| -> f64 { time.tv_sec as f64 + time.tv_usec as f64 / 1e6 };
    let cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    Ok(Cost { wall_seconds, cpu_seconds, peak_megabytes: usage.ru_maxrss as f64 * 1024.0 / 1e6 })
}

pub(crate) fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64())
}

/// What all threads of this process have used.
pub(crate) fn cpu_seconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it writes one `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &raw mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs the contenders in turn, so that a busy moment hits all of them. Returns each one's samples.
pub(crate) fn take_turns<const N: usize, T>(
    rounds: usize,
    mut run: impl FnMut(usize) -> Result<T>,
) -> Result<[Vec<T>; N]> {
    let mut samples = [const { Vec::new() }; N];
    for round in 0..rounds {
        for contender in (0..N).map(|position| (position + round) % N) {
            samples[contender].push(run(contender)?);
        }
    }
    Ok(samples)
}

/// The median of each measure.
pub(crate) fn typical(costs: Vec<Cost>) -> Cost {
    let of = |measure: fn(&Cost) -> f64| -> f64 { median(costs.iter().map(measure)) };
    Cost {
        wall_seconds: of(|cost| cost.wall_seconds),
        cpu_seconds: of(|cost| cost.cpu_seconds),
        peak_megabytes: of(|cost| cost.peak_megabytes),
    }
}

pub(crate) fn figure(label: &str, value: f64, unit: &str) {
    println!("  {label:<44} {value:>9.2} {unit}");
}

pub(crate) fn at_most(label: &str, value: f64, limit: f64) {
    println!(
        "  {label:<44} {value:>9.2}    target <= {limit:.2}: {}",
        if value <= limit { "met" } else { "MISSED" }
    );
}

pub(crate) fn at_least(label: &str, value: f64, limit: f64) {
    println!(
        "  {label:<44} {value:>9.2}    target >= {limit:.2}: {}",
        if value >= limit { "met" } else { "MISSED" }
    );
}
