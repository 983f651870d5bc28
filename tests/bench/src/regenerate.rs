//! `regenerate` on the real specs, and on ten times as many.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::measure::{at_most, cost, figure, take_turns, typical};

/// Gives every OpenCL name in a spec a suffix, and makes a version an extension.
fn renamed(spec: &str, copy: usize) -> String {
    let is_word = |c: char| -> bool { c.is_ascii_alphanumeric() || c == '_' };
    let spec = spec.replace("[version]\nname = \"CL_VERSION", "[extension]\nname = \"cl_version");
    let pieces = spec.split_inclusive(|c: char| !is_word(c)).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c: char| !is_word(c)).len());
        let is_version = word
            .strip_prefix("CL_VERSION_")
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_ours = ["cl", "CL", "_cl", "__GL"].iter().any(|prefix| word.starts_with(prefix));
        if is_ours && !is_version { format!("{word}_x{copy}{rest}") } else { piece.to_owned() }
    });
    pieces.collect()
}

/// Copies `specs/` into `destination`, with `times` copies of each version and extension.
fn multiply(root: &Path, destination: &Path, times: usize) -> Result<()> {
    for folder in ["khronos", "overlay", "vendor"] {
        let specs = destination.join("specs").join(folder);
        fs::create_dir_all(&specs)?;
        for entry in fs::read_dir(root.join("specs").join(folder))? {
            let (name, text) = entry
                .and_then(|entry| Ok((entry.file_name(), fs::read_to_string(entry.path())?)))?;
            fs::write(specs.join(&name), &text)?;
            for copy in (1..times).filter(|_| folder != "overlay") {
                // Other APIs' types are defined once, and so is whatever the overlay has a part in.
                let mut is_repeated = true;
                let own: Vec<&str> = (text.lines())
                    .filter(|line| {
                        if line.starts_with('[') {
                            is_repeated = !line.starts_with("[queries");
                        }
                        is_repeated && (line.starts_with("cl_") || !line.contains("opaque = true"))
                    })
                    .collect();
                fs::write(
                    specs.join(format!("x{copy}-{}", name.display())),
                    renamed(&own.join("\n"), copy),
                )?;
            }
        }
    }
    fs::copy(root.join("specs/language.toml"), destination.join("specs/language.toml"))?;
    Ok(())
}

pub(crate) fn run(root: &Path, xtask: &Path) -> Result<()> {
    println!("regenerate, as `cargo xtask` builds it, writing every file");
    let copies = [tempfile::tempdir()?, tempfile::tempdir()?];
    multiply(root, copies[0].path(), 1)?;
    multiply(root, copies[1].path(), 10)?;
    let [once, tenfold] = take_turns(5, |index| {
        let cost =
            cost(Command::new(xtask).arg("regenerate").arg("--root").arg(copies[index].path()))?;
        for output in ["opencl-sys", "opencl-caps", "generator"] {
            fs::remove_dir_all(copies[index].path().join(output))?;
        }
        Ok(cost)
    })?
    .map(typical);
    figure(
        "ten times the specs",
        tenfold.wall_seconds,
        &format!("s, {:.0} MB", tenfold.peak_megabytes),
    );
    at_most("seconds", once.wall_seconds, 1.0);
    at_most("MB", once.peak_megabytes, 100.0);
    at_most("ten times the specs / once", tenfold.wall_seconds / once.wall_seconds, 12.0);
    Ok(())
}
