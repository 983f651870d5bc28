use std::fs;
use std::path::Path;

use crate::support::{Project, assert_has, files, repository};

#[test]
fn the_committed_bindings_agree_with_the_headers() {
    let report = super::INSTALLED.verify(repository()).unwrap();
    assert_has(&report, &["no unexplained difference", "i686-pc-windows-msvc", "CL_API_CALL"]);
    let lacking = report.split("Macros skipped").next().unwrap();
    for compared in [
        "CL_ULONG_MAX",
        "CL_NAN",
        "cl_float4",
        "ID3D11Buffer",
        "VAImageFormat",
        "clCreateFromGLBuffer",
    ] {
        assert!(
            !lacking.split_whitespace().any(|name| name == compared),
            "{compared} is not compared"
        );
    }
}

#[test]
fn the_names_of_opencl_3_1_are_compared_where_the_headers_have_them() {
    let newer = Project::empty();
    for (path, content) in files("/usr/include/CL".as_ref()) {
        newer.write(Path::new("CL").join(path), content);
    }
    let with_3_1 =
        "#if CL_TARGET_OPENCL_VERSION >= 310\n#define CL_DEVICE_SPIRV_CAPABILITIES 1\n#endif\n";
    let version = fs::read_to_string(newer.path("CL/cl_version.h")).unwrap();
    newer.write("CL/cl_version.h", with_3_1.to_owned() + &version);
    let headers = xtask::Headers::read(Some(newer.root()), "aarch64-linux").unwrap();
    assert_has(
        headers.verify(repository()).unwrap_err(),
        &["value of CL_DEVICE_SPIRV_CAPABILITIES"],
    );
}
