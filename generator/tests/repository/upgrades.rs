//! Importing a new registry over an old one breaks no program.

use crate::REGISTRY;
use crate::support::{Project, assert_has, assert_same, replaced};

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

/// Expects the import to stop with nothing written, and returns the overlay that it proposes.
#[track_caller]
pub(crate) fn proposal(project: &Project, registry: &str) -> String {
    let before = project.files("specs");
    let message = project.import(registry).unwrap_err().to_string();
    assert_same(&before, &project.files("specs"));
    message.split_once("Decide on each in the overlay:").expect(&message).1.to_owned()
}

pub(crate) fn as_corrections(proposal: &str) -> String {
    proposal.replace("why = \"\"", "why = \"Tested.\"")
}

fn as_new_items(proposal: &str) -> String {
    as_corrections(proposal).replace("correction = true  # or, to keep the old one beside it: ", "")
}

/// Imports, shows that doing so again changes nothing, and regenerates. Returns the first report.
#[track_caller]
pub(crate) fn upgrade(project: &Project, registry: &str) -> String {
    let report = project.import(registry).unwrap();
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
    proposal(&project, &changed(&[ADOPTION, NEW_VALUE]));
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
fn each_kind_of_change_stops_the_import_until_it_is_a_correction() {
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
        let proposal = proposal(&project, &registry);
        assert_has(&proposal, &[old]);
        project.write("specs/overlay/changes.toml", &proposal);
        assert_has(project.import(&registry).unwrap_err(), &["changes.toml:4:", "needs a `why`"]);
        project.write("specs/overlay/changes.toml", as_corrections(&proposal));
        assert_has(upgrade(&project, &registry), &[&format!("changed {name}: ")]);
        project.compile(proof);
    }
}

#[test]
fn a_new_name_keeps_the_old_item_beside_the_new() {
    let (project, registry) = (Project::small(), changed(&[NEW_VALUE, NEW_SIGNATURE, NEW_LAYOUT]));
    let first = as_new_items(&proposal(&project, &registry));
    project.write("specs/overlay/first.toml", first);
    // The function that takes the struct has now changed too.
    let second = as_new_items(&proposal(&project, &registry));
    assert_has(&second, &["[changes.clShapeBoxACME]", "cl_shape_2*"]);
    project.write("specs/overlay/second.toml", second);
    assert_has(
        upgrade(&project, &registry),
        &["added constant CL_GEAR_LOW_2", "added type cl_shape_2"],
    );

    let new = "
        const _: () = assert!(CL_GEAR_LOW_2 == 17);
        pub unsafe fn new(core: CoreFunctions, acme: AcmeShapesFunctions, handle: cl_box) -> cl_int {
            let shape = cl_shape_2 { width: 1, height: 2 };
            unsafe { core.clOpenBox_2().unwrap()(handle, 1) + acme.clShapeBoxACME_2().unwrap()(&shape) }
        }";
    assert_has(project.compile(&format!("{OLD_PROGRAM}{new}")), &["deprecated"]);
    let table = project.read("opencl-sys/src/generated/core_functions.rs");
    assert_eq!(table.matches("c\"clOpenBox\"").count(), 2, "both load the driver's one symbol");
}

#[test]
fn a_decision_covers_only_the_change_it_names() {
    let (project, registry) = (Project::small(), changed(&[NEW_VALUE]));
    let overlay = "specs/overlay/changes.toml";
    project.write(overlay, as_new_items(&proposal(&project, &registry)));
    upgrade(&project, &registry);

    let later = changed(&[("0x10", "0x12")]);
    project.write(overlay, as_corrections(&proposal(&project, &later)));
    upgrade(&project, &later);
    project.compile("const _: () = assert!(CL_GEAR_LOW == 16 && CL_GEAR_LOW_2 == 18);");
}
