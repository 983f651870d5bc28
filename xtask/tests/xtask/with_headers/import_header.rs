use std::process::Command;

use opencl_caps_generator::Error;

use crate::support::{Project, assert_has, assert_same};

const HEADER: &str = include_str!("../../data/acme.h");
const SPEC: &str = "specs/vendor/cl_acme_turbo.toml";

fn import(project: &Project, file: &str, header: impl AsRef<[u8]>) -> Result<String, Error> {
    xtask::import_header(
        &project.write(file, header),
        "cl_acme_turbo",
        &project.path("specs"),
        None,
    )
}

#[test]
fn a_header_becomes_bindings_a_table_and_flags() {
    let project = Project::copy();
    assert_has(
        import(&project, "acme.h", HEADER).unwrap(),
        &[
            "the specs have them (1):\n  CL_DEVICE_DOUBLE_FP_CONFIG",
            "CL_DEVICE_HALF_FP_CONFIG: the header says 0x9999, but the specs say 0x1033",
            "Skipped CL_ACME_TURBO_EXTENSION_NAME",
            "Skipped CL_TURBO_NO_ENGINE_ACME: it is no number",
            "Skipped CL_TURBO_BEGIN_ACME: it is no number",
            "Skipped CL_TURBO_DOUBLE_ACME: it takes arguments",
            "Skipped clLogACME: it takes a variable number",
            "Skipped clPackACME: it needs the layout of `cl_packed_acme`",
            "`cl_bits_acme` is left opaque: it has bit-fields",
            "guessed from the value (2):\n  CL_TURBO_HALF_ACME CL_TURBO_RATIO_ACME",
            "what each of these returns (1):\n  CL_DEVICE_TURBO_LEVELS_ACME",
        ],
    );
    assert_has(project.read(SPEC), &["revision = \"1.2.3\""]);
    let query = "\n[queries]\nCL_DEVICE_TURBO_LEVELS_ACME = { returns = \"cl_uint\" }\n";
    project.write(SPEC, project.read(SPEC) + query);
    project.regenerate().unwrap();
    project.compile_with_caps(
        r#"use opencl_caps::{Device, device_info, sys::*};
        use std::ffi::c_void;
        const _: () = assert!(CL_TURBO_QUIET_ACME == 8u64 && CL_TURBO_HALF_ACME == 4 && CL_TURBO_RATIO_ACME == 1.5f32);
        const _: () = assert!(CL_TURBO_ALL_ACME == u64::MAX && CL_TURBO_WHOLE_ACME == usize::MAX);
        const _: () = assert!(CL_FUEL_DIESEL_ACME == 2 && error_name(-7001).is_some());
        const _: () = assert!(size_of::<cl_turbo_desc_acme>() == 64);
        type Notify = Option<unsafe extern "system" fn(cl_engine_acme, *mut c_void)>;
        fn uses(device: &Device, table: AcmeTurboFunctions, desc: cl_turbo_desc_acme) {
            let _: (bool, u32) = (device.capabilities().cl_acme_turbo(), device.get(device_info::TURBO_LEVELS_ACME).unwrap());
            let _: unsafe extern "system" fn(cl_device_id, *const usize) -> cl_int = table.clSetTurboACME().unwrap();
            let _: unsafe extern "system" fn(cl_context, *const cl_turbo_desc_acme, cl_fuel_acme, Notify, *mut cl_int)
                -> cl_engine_acme = table.clCreateEngineACME().unwrap();
            let _: (u32, *mut cl_turbo_desc_acme, usize) = (desc.r#type, desc.next, unsafe { desc.anonymous.offset });
        }
        fn main() { let _ = uses; }"#,
    );
}

#[test]
fn only_a_bare_or_equal_spec_is_replaced() {
    let project = Project::copy();
    project.write(SPEC, "[extension]\nname = \"cl_acme_turbo\"\n");
    import(&project, "acme.h", HEADER).unwrap();
    let first = project.read(SPEC);
    let windows =
        [b"\xEF\xBB\xBF/* caf\xE9 */\r\n", HEADER.replace('\n', "\r\n").as_bytes()].concat();
    import(&project, "dé (x86)/-acme+.h", windows).unwrap();
    assert_eq!(project.read(SPEC), first);

    let edited = first + "# Mine.\n";
    project.write(SPEC, &edited);
    assert_has(
        import(&project, "acme.h", HEADER).unwrap_err(),
        &[SPEC, "may hold a person's edits"],
    );
    assert_eq!(project.read(SPEC), edited);
}

#[test]
fn a_bad_header_writes_nothing() {
    let project = Project::copy();
    let before = project.files("specs");
    for (header, parts) in [
        ("\ncl_nope clA(void);", ["acme.h:2:", "unknown type name 'cl_nope'"]),
        ("#include <nowhere.h>", ["acme.h:1:", "'nowhere.h' file not found"]),
        ("struct a { int b;", ["does not parse", "acme.h:1:"]),
        ("void clA(", ["does not parse", "ends inside a declaration"]),
        ("#define CL_A \"text\"", ["declares nothing new", "Skipped CL_A"]),
        ("typedef int Library;", ["nothing was written", "`Library` is reserved"]),
    ] {
        assert_has(import(&project, "acme.h", header).unwrap_err(), &parts);
        assert_same(&before, &project.files("specs"));
    }
}

#[test]
fn a_header_that_needs_other_khronos_headers_points_to_the_option() {
    let project = Project::copy();
    project.write(
        "sdk/CL/cl.h",
        "typedef unsigned cl_future;\n#define CL_FUTURE 4\n#define CL_API_SUFFIX__VERSION_9_0\n",
    );
    project.write("sdk/CL/cl_future.h", "");
    let import_with = |folder: &str| -> Result<String, Error> {
        let (header, specs) = (project.path("acme.h"), project.path("specs"));
        xtask::import_header(&header, "cl_acme_turbo", &specs, Some(&project.path(folder)))
    };
    for (header, cause) in [
        ("#include <CL/cl_future.h>\n#define CL_ACME 1", "'CL/cl_future.h' file not found"),
        ("cl_future clA(void);", "unknown type name 'cl_future'"),
        ("int clA(void) CL_API_SUFFIX__VERSION_9_0;", "does not parse"),
        ("#define CL_ACME (CL_FUTURE + 1)", "no header declares `CL_FUTURE`"),
        ("#define CL_ACME ((cl_future)1)", "no header declares `cl_future`"),
    ] {
        assert_has(import(&project, "acme.h", header).unwrap_err(), &[cause, "`--headers DIR`"]);
        assert_has(import_with("specs").unwrap_err(), &[cause, "check that `--headers "]);
        import_with("sdk").unwrap();
        std::fs::remove_file(project.path(SPEC)).unwrap();
    }
}

/// A process loads libclang once, so this runs the test above in one that cannot find it.
#[test]
fn missing_libclang_is_an_error_that_says_what_to_install() {
    let nowhere = Project::empty();
    let output = Command::new(std::env::current_exe().unwrap())
        .arg("a_bad_header_writes_nothing")
        .env("LIBCLANG_PATH", nowhere.root())
        .output()
        .unwrap();
    let both = [output.stdout, output.stderr].concat();
    assert_has(String::from_utf8_lossy(&both), &["cannot load libclang", "`libclang-dev`"]);
}
