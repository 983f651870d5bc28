//! The whole process of `opencl-caps show --all`, against clinfo's.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::measure::{at_most, cost, figure, take_turns, typical};

pub(crate) fn run(opencl_caps: &Path) -> Result<()> {
    println!("The command, whole process");
    let clinfo = Path::new("clinfo");
    let contenders: [(&Path, &[&str]); 3] =
        [(opencl_caps, &["show", "--all"]), (clinfo, &["-l"]), (clinfo, &["--raw"])];
    let [ours, list, raw] =
        take_turns(41, |index| cost(Command::new(contenders[index].0).args(contenders[index].1)))?
            .map(typical);
    for (label, cost) in
        [("opencl-caps show --all", ours), ("clinfo -l", list), ("clinfo --raw", raw)]
    {
        figure(label, cost.wall_seconds * 1e3, &format!("ms, {:.0} MB", cost.peak_megabytes));
    }
    at_most("time / clinfo -l", ours.wall_seconds / list.wall_seconds, 1.15);
    at_most("memory / clinfo --raw", ours.peak_megabytes / raw.peak_megabytes, 1.0);
    Ok(())
}
