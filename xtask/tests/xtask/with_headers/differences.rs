//! What `verify` says of wrong bindings.

use std::path::Path;

use xtask::Headers;

use crate::support::{Project, SYS, assert_has, files, repository};

#[test]
fn each_kind_of_change_is_named_with_both_sides() {
    let project = Project::copy();
    let (core, vectors) = (format!("{SYS}/cl_version_1_0.rs"), format!("{SYS}/vectors.rs"));
    project.write(
        "specs/overlay/wrong.toml",
        r#"
        [constants]
        CL_DEVICE_NAME = { value = 0x1234, why = "A value." }
        CL_ULONG_MAX = { value = 7, why = "A value behind a cast." }
        CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL = { value = 9, why = "Known with another value." }
        [types]
        cl_buffer_region = { struct = ["cl_ulong origin", "size_t size"], why = "A field." }
        cl_GLint = { alias = "unsigned int", why = "A typedef." }
        [functions]
        clFinish = { params = ["cl_context queue"], why = "A parameter." }
        clWaitForEvents = { params = ["cl_uint count", "cl_event* events"], why = "Constness." }
        "#,
    );
    project.regenerate().unwrap();
    project.edit(
        &core,
        "clFlush_fn = unsafe extern \"system\"",
        "clFlush_fn = unsafe extern \"C\"",
    );
    project.edit(
        &core,
        "Option<\n        unsafe extern \"system\"",
        "Option<\n        unsafe extern \"C\"",
    );
    project.edit(&core, "pub const CL_FALSE:", "pub const CL_FALSCH:");
    project.edit(&vectors, "align(2)", "align(4)");
    project.edit(&format!("{SYS}/cl_version_3_0.rs"), ">> 22", ">> 21");

    let error = super::INSTALLED.verify(project.root()).unwrap_err().to_string();
    assert_has(
        &error,
        &[
            r#""value of CL_DEVICE_NAME" = { ours = "0x1234", headers = "0x102B" } # every target"#,
            r#""value of CL_ULONG_MAX" = { ours = "7", headers = "0xFFFFFFFFFFFFFFFF" }"#,
            r#""value of CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL" = { ours = "9""#,
            r#""value of CL_FALSE" = { ours = "absent", headers = "0" }"#,
            r#"{ ours = "struct { origin: u64, size: usize }", headers = "struct { origin: usize, size: usize }" }"#,
            r#""size of cl_buffer_region" = { ours = "12", headers = "8" } # i686-unknown-linux-gnu"#,
            r#""offsets of cl_buffer_region" = { ours = "[0, 8]", headers = "[0, 4]" }"#,
            r#""definition of cl_GLint" = { ours = "u32", headers = "i32" }"#,
            r#"{ ours = "fn(*mut _cl_context) -> i32", headers = "fn(*mut _cl_command_queue) -> i32" }"#,
            r#"{ ours = "fn(u32, *mut *mut _cl_event) -> i32", headers = "fn(u32, *const *mut _cl_event) -> i32" }"#,
            r#""alignment of cl_char2" = { ours = "4", headers = "2" }"#,
            r#""sample result of CL_VERSION_MAJOR""#,
        ],
    );
    let conventions: Vec<&str> =
        error.lines().filter(|line| line.contains("extern C fn")).collect();
    assert_eq!(conventions.len(), 2, "a function and a callback:\n{error}");
    assert!(
        conventions
            .iter()
            .all(|line| line.ends_with("# i686-pc-windows-msvc, i686-pc-windows-gnu"))
    );
}

#[test]
fn anonymous_members_count_only_in_a_struct_whose_fields_we_have() {
    let headers = Project::empty();
    for (path, content) in files(Path::new("/usr/include/CL")) {
        headers.write(Path::new("CL").join(path), content);
    }
    let verify =
        || Headers::read(Some(headers.root()), "x86_64-unknown-linux")?.verify(repository());
    let members = "union { void* a; struct { int b; union { int c; } d; }; }; struct { int e; };";
    let opaque = "struct _cl_icd_dispatch {";
    headers.edit("CL/cl_icd.h", opaque, &format!("{opaque} {members}"));
    let report = verify().unwrap();
    assert_has(report, &["no unexplained difference"]);

    let open = "struct _cl_buffer_region {";
    headers.edit("CL/cl.h", open, &format!("{open} {members}"));
    assert_has(
        verify().unwrap_err(),
        &["definition of cl_buffer_region\"", "definition of cl_buffer_region_anonymous_2"],
    );
}
