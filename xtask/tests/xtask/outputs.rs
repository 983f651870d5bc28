//! What `regenerate` writes, and what `--check` notices.

use std::fs;

use crate::support::{CAPS, Project, SYS, assert_has, assert_same, files, repository};

#[test]
fn deleted_folders_come_back_byte_for_byte() {
    let project = Project::copy();
    for folder in [SYS, CAPS, "generator"] {
        fs::remove_dir_all(project.path(folder)).unwrap();
    }
    assert_has(project.regenerate().unwrap(), &["generated ", SYS, CAPS]);
    for folder in [SYS, CAPS] {
        assert_same(&project.files(folder), &files(&repository().join(folder)));
    }
    assert_eq!(
        project.read("generator/core-symbols.toml"),
        include_str!("../../../generator/core-symbols.toml")
    );
}

#[test]
fn a_bom_and_crlf_give_the_same_output() {
    let project = Project::copy();
    for (path, content) in project.files("specs") {
        let windows =
            format!("\u{FEFF}{}", String::from_utf8(content).unwrap().replace('\n', "\r\n"));
        project.write(project.path("specs").join(path), windows);
    }
    assert_has(xtask::check(project.root()).unwrap(), &["up to date"]);
}

#[test]
fn check_names_changed_missing_and_orphaned_files() {
    let project = Project::small();
    let fresh = project.files("");
    project.edit(&format!("{SYS}/cl_version_1_0.rs"), "= 16;", "= 17;");
    fs::remove_file(project.path(CAPS).join("mod.rs")).unwrap();
    project.write(format!("{SYS}/stray.rs"), "");
    let stale = project.files("");

    let error = xtask::check(project.root()).unwrap_err();
    for (state, folder, file) in [
        ("changed", SYS, "cl_version_1_0.rs"),
        ("missing", CAPS, "mod.rs"),
        ("orphaned", SYS, "stray.rs"),
    ] {
        assert_has(&error, &[&format!("{state}: {}", project.path(folder).join(file).display())]);
    }
    assert_same(&stale, &project.files(""));
    assert_has(
        project.regenerate().unwrap(),
        &["(1 written, 1 removed)", "(1 written, 0 removed)"],
    );
    assert_same(&fresh, &project.files(""));
}

#[test]
fn doc_text_stays_a_comment() {
    let project = Project::small();
    let texts = [
        r#"*/ pub const EVIL: u8 = 1; /*"#,
        r#"x\npub const EVIL: u8 = 1;"#,
        r#"x\rpub const EVIL: u8 = 1;"#,
        r#"\"] pub const EVIL: u8 = 1; #[doc = \""#,
        r#"```\npanic!(\"EVIL\")\n```"#,
        r#"~~~ EVIL"#,
        r#"SAFETY: EVIL"#,
        r#"<script>EVIL</script>"#,
    ];
    let constants: String = (texts.iter().enumerate())
        .map(|(index, text)| {
            format!("CL_A{index} = {{ type = \"cl_int\", value = 1, doc = \"{text}\", deprecated = \"{text}\" }}\n")
        })
        .collect();
    project.write(
        "specs/vendor/a.toml",
        format!("[extension]\nname = \"cl_a\"\n[constants]\n{constants}"),
    );
    project.regenerate().unwrap();

    let code = project.read(&format!("{SYS}/cl_a.rs"));
    let lines: Vec<&str> = code.lines().filter(|line| line.contains("EVIL")).collect();
    assert_eq!(lines.len(), 2 * texts.len(), "{code}");
    assert!(lines.iter().all(|line| line.starts_with("/// ")), "{code}");
    assert!(!["```", "~~~", "<script>"].iter().any(|markup| code.contains(markup)), "{code}");
    project.compile("const _: () = assert!(CL_A7 == 1);");
}

/// The first walk of the manual's page on extending.
#[test]
fn the_manuals_vendor_spec_gets_bindings_queries_and_flags() {
    let manual = fs::read_to_string(repository().join("docs/extending.md")).unwrap();
    let block = |language: &str| -> &str {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let project = Project::copy();
    project.write("specs/vendor/cl_acme_turbo.toml", block("toml"));
    project.regenerate().unwrap();
    project.compile_with_caps(block("rust"));
}
