//! `check`: every device against a requirement.

mod machines;
mod report;

use std::path::{Path, PathBuf};

use opencl_caps::Requirement;
use report::Judge;

use crate::failure::Failure;
use crate::screen::Screen;
use crate::{explain, input};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Such as 'fp64 && type == gpu && global_mem_size >= 2GiB'
    #[arg(value_name = "EXPR")]
    requirement: String,
    /// Snapshots, clinfo reports or folders of them, as with --from
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(
    request: &Request,
    from: &[PathBuf],
    screen: &mut Screen,
) -> Result<bool, Failure> {
    let requirement: Requirement = request.requirement.parse()?;
    let sources = [from, &request.files].concat();
    let mut judge = Judge { requirement: &requirement, unlisted: names_in(&request.requirement) };
    let is_met = if sources.len() > 1 || sources.iter().any(|source| source.is_dir()) {
        let files = sources.iter().flat_map(|source| machines::files(source));
        machines::check(files.collect(), &mut judge, request.json, screen)
    } else {
        let file = sources.first().map(PathBuf::as_path);
        let all = input::open_all(file)?;
        if let [machine] = &all[..] {
            let report = judge.report(machine, 1)?;
            match request.json {
                true => screen.json(&report.to_json(&requirement)),
                false => report.print(screen),
            }
            report.is_met()
        } else {
            let file = (file.unwrap_or(Path::new("")).to_owned(), Some(Ok(all)));
            machines::check(vec![file], &mut judge, request.json, screen)
        }
    };
    screen.flush();
    explain::note_unknown(&judge.unlisted);
    Ok(is_met)
}

/// The words of a requirement that stand for extensions and OpenCL C features.
fn names_in(requirement: &str) -> Vec<&str> {
    let mut quote: Option<char> = None;
    let starts_term = |c: char| -> bool {
        match quote {
            Some(open) => quote = (c != open).then_some(open),
            None => quote = "\"'".contains(c).then_some(c),
        }
        quote.is_none() && "&|(".contains(c)
    };
    let terms = requirement.split(starts_term);
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let names = terms.filter_map(|term| term.split(|c| !is_word(c)).find(|word| !word.is_empty()));
    names
        .filter(|name| ["cl_", "cles_", "__opencl_c_"].iter().any(|one| name.starts_with(one)))
        .collect()
}
