//! A bad spec gets file, line and cause, and no output is touched.

use std::fs;

use opencl_caps_generator::Generator;

use crate::support::{Project, assert_has, assert_same};

const SPEC: &str = "specs/vendor/cl_acme_bad.toml";
const OVERLAY: &str = "specs/overlay/bad.toml";
const HEADER: &str = "[extension]\nname = \"cl_acme_bad\"\n";

#[track_caller]
fn assert_refused(
    project: &Project,
    file: &str,
    content: impl AsRef<[u8]>,
    line: Option<usize>,
    cause: &str,
) {
    let before = project.files("");
    let path = project.write(file, content);
    let error = project.regenerate().expect_err(cause);
    assert_has(&error, &[cause]);
    assert_eq!((error.file(), error.line()), (Some(&*path), line), "{error}");
    fs::remove_file(path).unwrap();
    assert_same(&before, &project.files(""));
}

/// In each case the fault is on the last line.
#[track_caller]
fn assert_all_refused(file: &str, header: &str, cases: &[(&str, &str)]) {
    let project = Project::small();
    // A good spec that would change the output, had anything been written.
    project.write("specs/vendor/cl_acme_a.toml", "[extension]\nname = \"cl_acme_a\"\n");
    for (body, cause) in cases {
        let content = format!("{header}{body}");
        assert_refused(&project, file, &content, Some(content.lines().count()), cause);
    }
}

#[test]
fn unknown_keys_and_broken_toml() {
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            ("colour = 1", "unknown field `colour`"),
            ("[konstants]", "unknown field `konstants`"),
            ("[constants]\nCL_A = { type = \"cl_int\", valeu = 1 }", "unknown field `valeu`"),
            ("[constants]\nCL_A = { type = \"cl_int\" }", "`CL_A` has no `value`"),
            ("[constants]\nCL_A = { type = \"cl_int\", value = true }", "not a boolean"),
            ("revision = \"one\"", "`one` is not a version"),
            ("doc = \"unfinished", "string"),
            ("experimental = true\nrevision = '1.0'\ncompatible = ['1.1', '1.2']", "leaves out"),
        ],
    );
}

#[test]
fn unknown_and_unusable_types() {
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            ("[constants]\nCL_A = { type = \"cl_nope\", value = 1 }", "unknown type `cl_nope`"),
            ("[constants]\nCL_A = { type = \"cl_box\", value = 1 }", "not a number type"),
            ("[types]\ncl_a = { alias = \"cl_nope*\" }", "unknown type `cl_nope`"),
            ("[types]\ncl_a = { struct = [\"cl_nope x\"] }", "unknown type `cl_nope`"),
            ("[types]\ncl_a = { struct = [\"cl_a inner\"] }", "circular type"),
            ("[types]\ncl_a = { alias = \"cl_a*\" }", "circular type"),
            ("[functions.clA]\nreturns = \"cl_nope\"", "unknown type `cl_nope`"),
            (
                "[functions.clA]\nreturns = \"void\"\nparams = [\"void (*f)(cl_nope x)\"]",
                "unknown type",
            ),
            ("[types]\ncl_a = { opaque = true }\n[functions.clA]\nreturns = \"cl_a\"", "is opaque"),
            (
                "[types]\ncl_a = { alias = \"cl_int[4]\" }\n[functions.clA]\nreturns = \"void\"\nparams = [\"cl_a a\"]",
                "cannot take or return the array `cl_a`",
            ),
        ],
    );
}

#[test]
fn duplicate_and_conflicting_names() {
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            ("[types]\ncl_a = { opaque = true }\ncl_a = { opaque = true }", "duplicate key `cl_a`"),
            ("[constants]\nCL_GEAR_LOW = { type = \"cl_int\", value = 1 }", "cl_version_1_0.toml:"),
            ("[functions]\ncl_box = { returns = \"void\" }", "`cl_box` is already defined"),
            ("[types]\ncl_a = { handle = \"_cl_box\" }", "`_cl_box` is already defined"),
            ("[types]\nAcmeShapesFunctions = { opaque = true }", "already defined"),
            ("[types]\nLibrary = { opaque = true }", "reserved"),
            ("[types]\ncl_a = { struct = [\"int x\", \"int x\"] }", "named twice"),
        ],
    );
    assert_all_refused(SPEC, "[extension]\n", &[("name = \"cl_ACME_shapes\"", "already defined")]);
}

#[test]
fn roles_that_do_not_fit() {
    let header = "[extension]\nname = \"cl_acme_bad\"\n[functions.clA]\nreturns = \"void\"\n\
        params = [\"int n\", \"const int* a\", \"const char** names\", \"const size_t* sizes\"]\n";
    assert_all_refused(
        "specs/vendor/cl_acme_bad.toml",
        header,
        &[
            ("roles.b = \"raw\"", "no parameter `b`"),
            ("roles.a = \"list of m\"", "no parameter `m`"),
            ("roles.a = \"list\"", "a role is"),
            ("roles.a = \"array of 0\"", "no length"),
            ("roles.a = \"output\"", "do not fit"),
            ("roles.a = \"list of names\"", "do not fit"),
            ("roles.n = \"one\"", "do not fit"),
            ("roles.sizes = \"lengths of names\"", "`names` is no list"),
        ],
    );
}

#[test]
fn values_that_do_not_fit() {
    assert_all_refused(
        SPEC,
        &format!("{HEADER}[constants]\n"),
        &[
            ("CL_A = { type = \"cl_uint\", value = -1 }", "does not fit `cl_uint`"),
            ("CL_A = { type = \"cl_uint\", value = 0x100000000 }", "does not fit `cl_uint`"),
            ("CL_A = { type = \"cl_int\", value = \"1 << 31\" }", "does not fit `cl_int`"),
            ("CL_A = { type = \"cl_int\", value = 1.5 }", "does not fit `cl_int`"),
            ("CL_A = { type = \"float\", value = 1e300 }", "does not fit `float`"),
            ("CL_A = { type = \"size_t\", value = \"1 << 40\" }", "on 32-bit targets"),
            ("CL_A = { type = \"cl_int\", value = \"1 << 200\" }", "cannot evaluate `<<`"),
            ("CL_A = { type = \"cl_int\", value = \"CL_NOPE\" }", "unknown constant `CL_NOPE`"),
            ("CL_A = { type = \"cl_int\", value = \"CL_A + 1\" }", "circular definition"),
        ],
    );
}

#[test]
fn unknown_and_circular_dependencies() {
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            ("depends = \"cl_nope\"", "unknown dependency `cl_nope`"),
            ("depends = \"cl_acme_a + 1\"", "joined by `&&` and `||`"),
            ("depends = \"cl_acme_bad\"", "circular dependency: cl_acme_bad -> cl_acme_bad"),
            ("promoted_to = \"CL_VERSION_9_9\"", "unknown version or extension"),
        ],
    );
    let project = Project::small();
    project.write("specs/vendor/z.toml", "[extension]\nname = \"cl_z\"\ndepends = \"cl_acme_bad\"");
    let cause = "circular dependency: cl_acme_bad -> cl_z -> cl_acme_bad";
    assert_refused(&project, SPEC, format!("{HEADER}depends = \"cl_z\""), Some(3), cause);
}

#[test]
fn names_that_are_no_identifiers() {
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            ("[types]\n\"a b\" = { opaque = true }", "not an identifier"),
            ("[types]\n\"1st\" = { opaque = true }", "not an identifier"),
            ("[types]\nfn = { opaque = true }", "reserved"),
            ("[types]\n\"\\u001b[2J\" = { opaque = true }", "`\\u{1b}[2J` is not an identifier"),
            ("[functions.clA]\nreturns = \"void\"\nsymbol = \"a\\\"b\"", "not an identifier"),
            (
                "[functions.clA]\nreturns = \"void\"\nparams = [\"int x); fn evil(\"]",
                "expected the end",
            ),
            ("doc = \"a\\u202Eb\"", "control character"),
        ],
    );
    assert_all_refused(SPEC, "[extension]\n", &[("name = \"cl_a/../b\"", "not an identifier")]);
}

#[test]
fn overlays_that_match_nothing_or_give_no_reason() {
    assert_all_refused(
        OVERLAY,
        "",
        &[
            ("[constants]\nCL_NOPE = { doc = \"x\" }", "matches nothing"),
            ("[additions.cl_nope]", "unknown extension"),
            ("[glossary.word]\nA = { doc = \"x\\u001By\" }", "control character"),
            ("[constants]\nCL_GEAR_LOW = { value = 2 }", "needs a `why`"),
            ("[features.a]\ndoc = 'x'\nany = [{ from = 'new' }]", "`new` is not a version"),
            ("[features.a]\ndoc = 'x'\nany = [{ query = 'CL_A' }]", "no platform or device query"),
            (
                "[scopes]\ncl_gear = { module = 'a', function = 'clA', prefix = '' }
                 [queries]\nCL_GEAR_LOW = { returns = 'cl_uint', unit = 'feet' }",
                "`feet` is none of bytes",
            ),
            ("[queries]\nCL_NOPE = { returns = \"cl_int\" }", "matches no constant"),
            (
                "[scopes]\ncl_gear = { module = \"values\", function = \"clA\", prefix = \"\" }",
                "reserved",
            ),
        ],
    );
}

#[test]
fn input_past_the_limits() {
    let constant = |value: String| -> String {
        format!("[constants]\nCL_A = {{ type = \"cl_int\", value = \"{value}\" }}")
    };
    assert_all_refused(
        SPEC,
        HEADER,
        &[
            (&constant(format!("{}1{}", "(".repeat(65), ")".repeat(65))), "limit of 64"),
            (&constant("1+".repeat(100_000)), "limit of 512 tokens"),
            (&format!("[types]\ncl_a = {{ alias = \"int{}\" }}", "*".repeat(65)), "limit of 64"),
            (&format!("[types]\n{} = {{ opaque = true }}", "a".repeat(201)), "limit of 200 bytes"),
            ("[types]\ncl_a = { alias = \"int[1048577]\" }", "from 1 to 2^20"),
            (&format!("doc = {}", "[".repeat(100_000)), "recurs"),
        ],
    );
    let project = Project::small();
    let chain = |section: &str, link: fn(usize, usize) -> String| -> String {
        let links: String = (0..1000).map(|index| link(index, index + 1) + "\n").collect();
        format!("{HEADER}[{section}]\n{links}")
    };
    let aliases = chain("types", |this, next| format!("t{this} = {{ alias = \"t{next}\" }}"));
    assert_refused(&project, SPEC, aliases, Some(4), "types nest deeper than the limit of 64");
    let constants = chain("constants", |this, next| {
        format!("C{this} = {{ type = \"int\", value = \"C{next}\" }}")
    });
    assert_refused(
        &project,
        SPEC,
        constants,
        Some(4),
        "constants nest deeper than the limit of 64",
    );
    assert_refused(&project, SPEC, vec![b' '; (16 << 20) + 1], None, "limit of 16 MiB");
    assert_refused(&project, SPEC, b"[extension]\ndoc = \"caf\xE9\"", Some(2), "not UTF-8");
}

#[test]
fn the_builder_leaves_its_file_alone() {
    let project = Project::empty();
    let (spec, output) = (project.write("a.toml", HEADER), project.path("out.rs"));
    Generator::new().spec(&spec).write(&output).unwrap();
    let before = project.read("out.rs");
    assert_has(&before, &["fn cl_acme_bad"]);
    project.write("a.toml", format!("{HEADER}depends = \"cl_nope\""));
    let error = Generator::new().spec(&spec).write(&output).unwrap_err();
    assert_eq!((error.file(), error.line()), (Some(&*spec), Some(3)));
    assert_eq!(project.read("out.rs"), before);
    assert_has(Generator::new().write(&output).unwrap_err(), &["no specs"]);
}
