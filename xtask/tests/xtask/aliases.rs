//! A registry that swaps one type for another. Even an alias can change what typed queries return.

use crate::support::{Project, assert_has};
use crate::upgrades::{NEW_VALUE, OLD_PROGRAM, accept, changed, refused};

const OVERLAY: &str = "specs/overlay/mine.toml";
const VALUES: &str = "opencl-caps/src/generated/values.rs";
const PINNED: &str =
    "[constants]\nCL_GEAR_LOW = { type = 'cl_gear', why = 'Its typed name stays.' }";

/// The small registry, in which the gears have the type `cl_speed`, an alias of `target`.
fn gears_as(target: &str, more: &[(&str, &str)]) -> String {
    let types = format!(
        "<type category=\"define\">typedef <type>{target}</type> <name>cl_speed</name>;</type></types>"
    );
    let group = ("<enums name=\"cl_gear\">", "<enums name=\"cl_speed\">");
    changed(&[&[("</types>", types.as_str()), group], more].concat())
}

#[test]
fn a_constant_follows_the_registry_to_an_alias_of_its_rust_type() {
    for target in ["cl_gear", "cl_version", "uint32_t", "unsigned int"] {
        let project = Project::small();
        assert_has(
            accept(&project, &gears_as(target, &[])),
            &["changed constant CL_GEAR_LOW: cl_gear = 16 -> cl_speed = 16"],
        );
        assert_eq!(project.compile(&format!("{OLD_PROGRAM} const _: cl_gear = CL_GEAR_LOW;")), "");
    }
}

#[test]
fn another_type_or_another_value_stops_the_import() {
    let project = Project::small();
    for target in ["cl_uint", "cl_int", "uint64_t", "size_t", "unsigned long", "char"] {
        assert_has(refused(&project, &gears_as(target, &[])), &["changed constant CL_GEAR_LOW"]);
    }
    assert_has(refused(&project, &gears_as("cl_uint", &[NEW_VALUE])), &["cl_speed = 17"]);
}

#[test]
fn parameters_results_fields_and_typedefs_follow_too() {
    let project = Project::small();
    let registry = changed(&[
        ("<proto><type>cl_int</type>", "<proto><type>int32_t</type>"),
        ("<param><type>cl_box</type>", "<param><type>cl_crate</type>"),
        ("<member><type>cl_uint</type>", "<member><type>cl_gear</type>"),
        ("<type>cl_uint</type> <name>cl_gear", "<type>cl_version</type> <name>cl_gear"),
        (
            "</types>",
            "<type category=\"define\">typedef <type>cl_box</type> <name>cl_crate</name>;</type></types>",
        ),
    ]);
    let changes = ["changed function clOpenBox", "changed type cl_shape", "changed type cl_gear"];
    assert_has(refused(&project, &registry), &changes);
    assert_has(accept(&project, &registry), &changes);
    assert_eq!(project.compile(OLD_PROGRAM), "");
}

#[test]
fn a_fields_name_and_a_pointers_constness_count() {
    let registry = changed(&[("<name>width<", "<name>depth<"), ("<param>const ", "<param>")]);
    assert_has(
        refused(&Project::small(), &registry),
        &["changed type cl_shape", "changed function clShapeBoxACME"],
    );
}

#[test]
fn the_overlay_keeps_a_member_in_its_enum() {
    let project = Project::small();
    project.write(
        OVERLAY,
        format!("[values]\ncl_gear = {{ enum = 'Gear', prefix = 'CL_GEAR_' }}\n{PINNED}"),
    );
    accept(&project, &gears_as("cl_uint", &[]));
    assert_has(project.read(VALUES), &["const LOW:"]);
    assert!(!project.read(VALUES).contains("const HIGH:"));
}

#[test]
fn the_overlay_keeps_a_typed_query_in_its_module() {
    let project = Project::small();
    let query =
        "[scopes]\ncl_gear = { module = 'gear_info', function = 'clOpenBox', prefix = 'CL_GEAR_' }
        [queries]\nCL_GEAR_LOW = { returns = 'cl_uint' }";
    project.write(OVERLAY, format!("{query}\n{PINNED}"));
    accept(&project, &gears_as("cl_uint", &[]));
    assert_has(project.read("opencl-caps/src/generated/gear_info.rs"), &["const LOW:"]);

    project.write(OVERLAY, query);
    assert_has(project.regenerate().unwrap_err(), &["`cl_speed`, which has no queries"]);
}
