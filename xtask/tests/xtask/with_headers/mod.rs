//! `verify` and `import-header`, which need clang, libclang and Khronos's headers.

mod differences;
mod import_header;
mod verify;

use crate::support::{Project, assert_has};

#[test]
fn a_folder_without_headers_is_refused() {
    let project = Project::empty();
    let error = xtask::verify(project.root(), Some(project.root())).unwrap_err();
    assert_has(error, &["has no `CL/cl.h`"]);
}

#[test]
fn import_header_checks_its_arguments_first() {
    let project = Project::small();
    let (header, specs) = (project.path("none.h"), project.path("specs"));
    let import = |name: &str| -> String {
        xtask::import_header(&header, name, &specs, None).unwrap_err().to_string()
    };
    assert_has(import("cl_../../x"), &["not an extension's name"]);
    assert_has(import("cl_acme_shapes"), &["cl_acme_shapes.toml", "has this spec already"]);
    assert_has(import("cl_acme_new"), &["none.h"]);
}
