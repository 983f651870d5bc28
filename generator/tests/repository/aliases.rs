//! A registry that swaps a type for an alias of the same Rust type changes nothing for users.

use crate::support::{Project, assert_has};
use crate::upgrades::{NEW_VALUE, OLD_PROGRAM, as_corrections, changed, proposal, upgrade};

const OVERLAY: &str = "specs/overlay/mine.toml";
const VALUES: &str = "opencl-caps/src/generated/values.rs";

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
            upgrade(&project, &gears_as(target, &[])),
            &["respelled constant CL_GEAR_LOW: cl_gear = 16 -> cl_speed = 16"],
        );
        assert_eq!(project.compile(&format!("{OLD_PROGRAM} const _: cl_gear = CL_GEAR_LOW;")), "");
    }
}

#[test]
fn another_rust_type_on_any_target_or_another_value_stops_the_import() {
    for (old, new) in [
        ("cl_uint", "cl_int"),
        ("cl_uint", "uint64_t"),
        ("cl_uint", "size_t"),
        ("uint64_t", "size_t"),
        ("uint64_t", "unsigned long"),
        ("int8_t", "char"),
    ] {
        let project = Project::empty();
        let gear = format!("<type>{old}</type> <name>cl_gear");
        let gear = ("<type>cl_uint</type> <name>cl_gear", gear.as_str());
        project.import(&changed(&[gear])).unwrap();
        assert_has(proposal(&project, &gears_as(new, &[gear])), &["[changes.CL_GEAR_LOW]"]);
    }
    let proposal = proposal(&Project::small(), &gears_as("cl_uint", &[NEW_VALUE]));
    assert_has(&proposal, &["[changes.CL_GEAR_LOW]", "cl_speed = 17"]);
    assert!(!proposal.contains("CL_GEAR_HIGH"), "{proposal}");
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
    assert_has(
        upgrade(&project, &registry),
        &["respelled function clOpenBox", "respelled type cl_shape", "respelled type cl_gear"],
    );
    assert_eq!(project.compile(OLD_PROGRAM), "");
}

#[test]
fn a_fields_name_and_a_pointers_constness_are_no_aliases() {
    let registry = changed(&[("<name>width<", "<name>depth<"), ("<param>const ", "<param>")]);
    assert_has(
        proposal(&Project::small(), &registry),
        &["[changes.cl_shape]", "[changes.clShapeBoxACME]"],
    );
}

#[test]
fn the_overlays_types_are_the_ones_that_users_have() {
    let project = Project::small();
    project.write(OVERLAY, "[types]\ncl_gear = { alias = 'cl_int', why = 'Signed.' }");
    assert_has(proposal(&project, &gears_as("cl_uint", &[])), &["[changes.CL_GEAR_LOW]"]);

    project.write(OVERLAY, "[constants]\nCL_GEAR_LOW = { type = 'size_t', why = 'A length.' }");
    let proposal = proposal(&project, &gears_as("cl_int", &[]));
    assert!(proposal.contains("CL_GEAR_HIGH") && !proposal.contains("CL_GEAR_LOW"), "{proposal}");
}

#[test]
fn a_member_of_an_enum_keeps_its_type_until_a_correction_moves_it() {
    let (project, registry) = (Project::small(), gears_as("cl_uint", &[]));
    project.write(OVERLAY, "[values]\ncl_gear = { enum = 'Gear', prefix = 'CL_GEAR_' }");
    assert_has(project.import(&registry).unwrap(), &["kept constant CL_GEAR_LOW a cl_gear"]);
    assert_has(project.import(&registry).unwrap(), &["(0 written, 0 removed)"]);
    project.regenerate().unwrap();
    assert_has(project.read(VALUES), &["const LOW:", "const HIGH:"]);

    let decision = "[changes.CL_GEAR_LOW]\nto = 'cl_speed = 16'\ncorrection = true\nwhy = \"\"";
    project.write("specs/overlay/changes.toml", as_corrections(decision));
    assert_has(project.import(&registry).unwrap(), &["changed constant CL_GEAR_LOW"]);
    project.regenerate().unwrap();
    assert!(!project.read(VALUES).contains("const LOW:"));
}

#[test]
fn a_typed_query_stays_in_its_module() {
    let project = Project::small();
    project.write(
        OVERLAY,
        "[scopes]\ncl_gear = { module = 'gear_info', function = 'clOpenBox', prefix = 'CL_GEAR_' }
         [queries]\nCL_GEAR_LOW = { returns = 'cl_uint' }",
    );
    assert_has(
        project.import(&gears_as("cl_uint", &[])).unwrap(),
        &["kept constant CL_GEAR_LOW a cl_gear", "respelled constant CL_GEAR_HIGH"],
    );
    project.regenerate().unwrap();
    assert_has(project.read("opencl-caps/src/generated/gear_info.rs"), &["const LOW:"]);
}

#[test]
fn a_typedef_whose_replies_would_decode_differently_stops_the_import() {
    let project = Project::small();
    project.write(OVERLAY, "[values]\ncl_version = { decoder = 'version' }");
    let gear = ("<type>cl_uint</type> <name>cl_gear", "<type>cl_version</type> <name>cl_gear");
    assert_has(proposal(&project, &changed(&[gear])), &["[changes.cl_gear]"]);
}
