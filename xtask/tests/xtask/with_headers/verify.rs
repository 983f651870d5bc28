use crate::support::{assert_has, repository};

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
