//! XML that the importer does not understand is an error with its line, and is never dropped.

use crate::REGISTRY;
use crate::support::{Project, assert_has, assert_same, replaced};

#[test]
fn each_fault_is_named_with_its_line() {
    let (project, deep) = (Project::small(), "<type>".repeat(100_000) + &"</type>".repeat(100_000));
    let before = project.files("specs");
    for (from, to, cause) in [
        ("<commands>", "<gadgets/><commands>", "unknown element <gadgets>"),
        ("<command name=\"clOpenBox\"/>", "<remove/>", "unknown element <remove>"),
        ("value=\"0x10\"", "alias=\"CL_GEAR_HIGH\"", "unknown attribute `alias`"),
        ("<commands>", "<commands>stray", "unexpected text"),
        ("value=\"0x10\"/>", "value=\"0x10\">+ 1</enum>", "unexpected text"),
        ("value=\"0x10\"", "", "either `value` or `bitpos`"),
        ("0x10", "1 ? 2 : 3", "found `?`"),
        ("0x10", "CL_NOPE", "unknown constant `CL_NOPE`"),
        ("name=\"CL_GEAR_HIGH\" bitpos", "name=\"CL_GEAR_LOW\" bitpos", "defined twice"),
        ("category=\"struct\"", "category=\"class\"", "unknown category `class`"),
        ("<name>width</name>", "<name>width</name> : 3", "found `:`"),
        ("<type>cl_box</type>", "<type>cl_crate</type>", "unknown type `cl_crate`"),
        ("</proto>", "</proto><proto/>", "a second <proto>"),
        ("<enum name=\"CL_SUCCESS\"/>", "<enum name=\"CL_NOPE\"/>", "required but not defined"),
        ("revision=\"1.0.0\"", "revision=\"first\"", "`first` is not like 1.0.0"),
        ("revision=\"1.0.0\"", "depends=\"cl_nope\"", "unknown version or extension `cl_nope`"),
        ("revision=\"1.0.0\"", "condition=\"FOO\"", "unknown condition `FOO`"),
        ("\"cl_acme_shapes\"", "\"../escape\"", "not an identifier"),
        ("</commands>", "</command>", "expected 'commands'"),
        ("<types>", &format!("<types>{deep}"), "limit of 64"),
    ] {
        let error = project.import(&replaced(REGISTRY, from, to)).expect_err(cause);
        let line = REGISTRY[..REGISTRY.find(from).unwrap()].matches('\n').count() + 1;
        assert_has(&error, &[cause]);
        assert_eq!(
            (error.file(), error.line()),
            (Some(&*project.path("cl.xml")), Some(line)),
            "{error}"
        );
        assert_same(&before, &project.files("specs"));
    }
    assert_has(project.import("<registry/>").unwrap_err(), &["not an OpenCL registry"]);
}
