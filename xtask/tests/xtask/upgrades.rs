//! Importing a new registry over an old one.

use xtask::ImportOptions;

use crate::REGISTRY;
use crate::support::{Project, assert_has, assert_same, files, replaced, repository};

/// Uses every item of the small registry.
pub(crate) const OLD_PROGRAM: &str = "
    const _: () = assert!(CL_GEAR_LOW == 16 && CL_GEAR_HIGH == 32 && CL_GEAR_REVERSE_ACME == 64);
    pub unsafe fn old(core: CoreFunctions, acme: AcmeShapesFunctions, handle: cl_box) -> cl_int {
        unsafe { core.clOpenBox().unwrap()(handle) + acme.clShapeBoxACME().unwrap()(&cl_shape { width: 1 }) }
    }";

pub(crate) const NEW_VALUE: (&str, &str) = ("0x10", "0x11");
const NEW_SIGNATURE: (&str, &str) = (
    "<name>box</name></param>",
    "<name>box</name></param><param><type>cl_gear</type> <name>gear</name></param>",
);
const NEW_LAYOUT: (&str, &str) = (
    "<name>width</name></member>",
    "<name>width</name></member><member><type>cl_uint</type> <name>height</name></member>",
);

pub(crate) fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(REGISTRY.to_owned(), |registry, (from, to)| replaced(&registry, from, to))
}

/// Expects the import to stop with nothing written, and returns the changes that it lists.
#[track_caller]
pub(crate) fn refused(project: &Project, registry: &str) -> String {
    let before = project.files("specs");
    let message = project.import(registry).unwrap_err().to_string();
    assert_same(&before, &project.files("specs"));
    message.split_once("--accept-changes:").expect(&message).1.to_owned()
}

/// Imports, shows that doing so again changes nothing, and regenerates. Returns the first report.
#[track_caller]
pub(crate) fn upgrade(project: &Project, registry: &str) -> String {
    upgrade_with(project, registry, &ImportOptions::default())
}

#[track_caller]
pub(crate) fn accept(project: &Project, registry: &str) -> String {
    upgrade_with(
        project,
        registry,
        &ImportOptions { accept_changes: true, ..ImportOptions::default() },
    )
}

#[track_caller]
fn upgrade_with(project: &Project, registry: &str, options: &ImportOptions) -> String {
    let report = project.import_with(registry, options).unwrap();
    let specs = project.files("specs");
    let again = project.import(registry).unwrap();
    assert!(again.starts_with("read ") && again.ends_with("(0 written, 0 removed)"), "{again}");
    assert_same(&specs, &project.files("specs"));
    project.regenerate().unwrap();
    report
}

#[test]
fn the_same_registry_changes_nothing_however_it_is_saved() {
    let project = Project::small();
    project.write("specs/khronos/notes.txt", "mine");
    let before = project.files("specs");
    upgrade(&project, REGISTRY);
    upgrade(&project, &format!("\u{FEFF}{}", REGISTRY.replace('\n', "\r\n")));
    assert_same(&before, &project.files("specs"));
    assert_eq!(project.compile(OLD_PROGRAM), "");
}

#[test]
fn a_new_extension_needs_no_code_change() {
    let project = Project::small();
    let registry = changed(&[
        ("</enums>\n  <commands>", r#"<enum name="CL_GEAR_WARP" value="0x80"/></enums><commands>"#),
        (
            "</commands>",
            "<command><proto><type>void</type> <name>clWarp</name></proto></command></commands>",
        ),
        ("revision=\"1.0.0\"", "revision=\"1.1.0\""),
        (
            "</extensions>",
            r#"<extension name="cl_new_warp" revision="0.9.0" experimental="true" depends="cl_acme_shapes">
                 <require><enum name="CL_GEAR_WARP"/><command name="clWarp"/></require>
               </extension></extensions>"#,
        ),
    ]);
    assert_has(
        upgrade(&project, &registry),
        &[
            "added constant CL_GEAR_WARP",
            "added function clWarp",
            "added cl_new_warp",
            "changed cl_acme_shapes: revision 1.0.0 -> 1.1.0",
        ],
    );
    assert_has(
        project.read("opencl-caps/src/generated/device_capabilities.rs"),
        &["fn cl_new_warp("],
    );
    let new = "const _: cl_gear = CL_GEAR_WARP; pub fn new(warp: NewWarpFunctions) -> bool { warp.clWarp().is_ok() }";
    assert_eq!(project.compile(&format!("{OLD_PROGRAM}{new}")), "");
}

const ADOPTION: (&str, &str) = ("</extensions>", "<extension name=\"cl_new\"/></extensions>");

#[test]
fn an_adopted_vendor_spec_with_only_a_name_is_deleted_and_its_flag_stays() {
    let project = Project::small();
    let flags = "opencl-caps/src/generated/device_capabilities.rs";
    project.write("specs/vendor/mine.toml", "# Seen in 2024.\r\nextension.name = 'cl_new'\r\n");
    let other = project.write("specs/vendor/other.toml", "[extension]\nname = \"cl_other\"\n");
    project.regenerate().unwrap();
    let released = project.read(flags);

    // An import that stops deletes nothing.
    refused(&project, &changed(&[ADOPTION, NEW_VALUE]));
    assert_has(
        upgrade(&project, &changed(&[ADOPTION])),
        &["cl_new is now in the registry: deleted", "mine.toml", "# Seen in 2024."],
    );
    assert!(!project.path("specs/vendor/mine.toml").exists() && other.exists());
    assert_eq!(project.read(flags), released);
}

#[test]
fn an_adopted_vendor_spec_that_says_more_is_named_and_kept() {
    for (spec, advice) in [
        ("name = 'cl_new'\ndoc = 'Mine.'", "move what"),
        ("name = 'cl_new'\nexported = true", "move what"),
        ("name = 'cl_new'\n[constants]\nCL_MINE = { type = 'cl_uint', value = 1 }", "move what"),
        ("name = 'cl_NEW'", "spells it `cl_NEW`"),
    ] {
        let project = Project::small();
        project.write("specs/vendor/mine.toml", format!("[extension]\n{spec}"));
        let before = project.files("specs/vendor");
        let report = project.import(&changed(&[ADOPTION])).unwrap();
        assert_has(report, &["cl_new is now in the registry", "mine.toml", advice]);
        assert_same(&before, &project.files("specs/vendor"));
    }
}

#[test]
fn removed_names_stay_deprecated_until_they_return() {
    let project = Project::small();
    let original = project.files("specs");
    let mut registry = changed(&[
        ("<enum name=\"CL_GEAR_LOW\" value=\"0x10\"/>", ""),
        ("<enum name=\"CL_GEAR_LOW\"/>", ""),
    ]);
    for (first, last) in [
        ("<extension name", "</extension>"),
        ("<type category=\"struct\"", "</member>\n    </type>"),
        ("<command>\n      <proto><type>cl_int</type> <name>clShapeBoxACME", "</command>"),
    ] {
        let start = registry.find(first).unwrap();
        registry
            .replace_range(start..start + registry[start..].find(last).unwrap() + last.len(), "");
    }
    assert_has(
        upgrade(&project, &registry),
        &[
            "removed constant CL_GEAR_LOW (kept, deprecated)",
            "removed function clShapeBoxACME (kept, deprecated)",
            "removed type cl_shape (kept, deprecated)",
            "removed cl_acme_shapes (kept, deprecated)",
        ],
    );
    let warnings = project.compile(OLD_PROGRAM);
    assert_has(&warnings, &["deprecated", "::CL_GEAR_LOW`", "::cl_shape`", "::clShapeBoxACME`"]);
    assert!(!warnings.contains("::CL_GEAR_HIGH`"), "{warnings}");

    upgrade(&project, REGISTRY);
    assert_same(&original, &project.files("specs"));
}

#[test]
fn a_function_that_moves_stays_in_its_old_table() {
    let project = Project::small();
    let moved = "<command name=\"clShapeBoxACME\"/>";
    let core = "<command name=\"clOpenBox\"/>";
    upgrade(&project, &changed(&[(moved, ""), (core, &format!("{core}{moved}"))]));
    let new = "pub fn new(core: CoreFunctions) -> bool { core.clShapeBoxACME().is_ok() }";
    assert_eq!(project.compile(&format!("{OLD_PROGRAM}{new}")), "");
}

#[test]
fn respelling_is_no_change() {
    let project = Project::small();
    let report =
        upgrade(&project, &changed(&[("0x10", "(1 &lt;&lt; 4)"), ("<name>box<", "<name>handle<")]));
    assert!(report.starts_with("read "), "{report}");
}

#[test]
fn each_kind_of_change_stops_the_import_until_it_is_accepted() {
    for (change, name, old, proof) in [
        (
            NEW_VALUE,
            "constant CL_GEAR_LOW",
            "cl_gear = 16",
            "const _: () = assert!(CL_GEAR_LOW == 17);",
        ),
        (
            NEW_SIGNATURE,
            "function clOpenBox",
            "(cl_box)",
            "pub unsafe fn f(open: clOpenBox_fn, it: cl_box) { unsafe { open(it, 1) }; }",
        ),
        (
            NEW_LAYOUT,
            "type cl_shape",
            "{ cl_uint width }",
            "const _: () = assert!(size_of::<cl_shape>() == 8);",
        ),
    ] {
        let (project, registry) = (Project::small(), changed(&[change]));
        assert_has(refused(&project, &registry), &[&format!("changed {name}: "), old]);
        assert_has(accept(&project, &registry), &[&format!("changed {name}: ")]);
        project.compile(proof);
    }
}

#[test]
fn accepting_one_change_does_not_accept_the_next() {
    let project = Project::small();
    accept(&project, &changed(&[NEW_VALUE]));
    assert_has(refused(&project, &changed(&[("0x10", "0x12")])), &["= 17 -> cl_gear = 18"]);
}

#[test]
fn a_stored_overlay_with_decisions_still_loads() {
    let project = Project::small();
    project.write(
        "specs/overlay/changes.toml",
        "[changes.CL_GEAR_LOW]\nto = 'cl_gear = 16'\ncorrection = true\nwhy = 'Fixed.'
         [changes.CL_GEAR_HIGH]\nto = 'cl_gear = 33'\nnew_name = 'CL_GEAR_HIGH_2'\nwhy = 'Both.'",
    );
    assert_has(xtask::check(project.root()).unwrap(), &["up to date"]);
}

#[test]
fn a_new_version_gets_its_functions_and_its_flag() {
    let project = Project::small();
    let registry = changed(&[
        (
            "</commands>",
            "<command><proto><type>void</type> <name>clWarp</name></proto></command></commands>",
        ),
        (
            "</feature>",
            r#"</feature><feature name="CL_VERSION_1_1"><require><command name="clWarp"/></require></feature>"#,
        ),
    ]);
    assert_has(upgrade(&project, &registry), &["added CL_VERSION_1_1", "added function clWarp"]);
    assert_has(
        project.read("opencl-caps/src/generated/device_capabilities.rs"),
        &["fn opencl_1_1("],
    );
    project.compile("pub fn new(core: CoreFunctions) -> bool { core.clWarp().is_ok() }");
}

#[test]
fn check_says_whether_the_specs_are_the_registrys_and_writes_nothing() {
    let (project, check) =
        (Project::small(), ImportOptions { check: true, ..ImportOptions::default() });
    let summary = "up to date: read 1 versions, 1 extensions, 2 functions, 4 constants";
    assert_has(project.import_with(REGISTRY, &check).unwrap(), &[summary]);

    project.edit("specs/khronos/cl_version_1_0.toml", "0x10", "16");
    let before = project.files("specs");
    assert_has(
        project.import_with(&changed(&[ADOPTION]), &check).unwrap_err(),
        &["changed: ", "cl_version_1_0.toml", "missing: ", "cl_new.toml"],
    );
    assert_same(&before, &project.files("specs"));
}

#[test]
fn a_registry_that_adopts_every_vendor_name_needs_no_hand() {
    let project = Project::small();
    let mut adopted = Vec::new();
    for (path, spec) in files(&repository().join("specs/vendor")) {
        if spec.trim_ascii().split(|byte| *byte == b'\n').count() == 2 {
            adopted.push(format!("<extension name=\"{}\"/>", path.file_stem().unwrap().display()));
            project.write(project.path("specs/vendor").join(path), spec);
        }
    }
    assert!(!adopted.is_empty());
    project.regenerate().unwrap();
    let flags = "opencl-caps/src/generated/device_capabilities.rs";
    let released = project.read(flags);

    let report =
        upgrade(&project, &changed(&[("</extensions>", &(adopted.concat() + "</extensions>"))]));
    assert_eq!(report.matches("now in the registry: deleted").count(), adopted.len());
    assert_eq!(project.read(flags), released);
}
