//! The tutorial shows the code of `tests/nbody`, which other tests build and run.

use std::fs;

use opencl_caps_tests::{caps, repository, run};

/// The text of each fenced block that has one of these languages.
fn blocks(languages: &[&str]) -> Vec<String> {
    let tutorial = fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let fenced =
        tutorial.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced
        .filter(|(language, _)| languages.contains(language))
        .map(|(_, text)| text.into())
        .collect()
}

fn unindented(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim())).collect()
}

/// A line of the crate's manifest as a reader writes it, who has no checkout.
fn with_git_dependency(line: &str) -> String {
    let Some((name, rest)) = line.split_once(r#"version = "0.2", path = ""#) else {
        return format!("{line}\n");
    };
    let (_path, rest) = rest.split_once('"').unwrap();
    format!("{name}git = \"https://example.com/opencl-caps.git\"{rest}\n")
}

#[test]
fn all_of_its_code_is_in_the_crate() {
    let files = ["build.rs", "src/main.rs", "kernels/body.h", "kernels/nbody.cl"];
    let read = |file| fs::read_to_string(repository().join("tests/nbody").join(file)).unwrap();
    let manifest: String = read("Cargo.toml").lines().map(with_git_dependency).collect();
    let code = unindented(&[manifest, files.map(read).concat()].concat());
    let blocks = blocks(&["rust", "c", "toml"]);
    assert!(blocks.len() >= 10);
    for block in blocks {
        assert!(code.contains(&unindented(&block)), "tests/nbody does not have:\n{block}");
    }
}

#[test]
fn its_check_of_a_report_prints_what_it_shows() {
    let session = blocks(&["console"]).remove(0);
    let (line, shown) = session.split_once('\n').unwrap();
    let (words, requirement) = line.trim_end_matches('\'').split_once('\'').unwrap();
    let words = Vec::from_iter(words.split_whitespace().skip(2).chain([requirement]));
    assert_eq!(run(caps(&words).current_dir(repository())).out, shown);
}
