//! `verify` and `import-header`, which need clang, libclang and Khronos's headers.

mod differences;
mod import_header;
mod verify;

use std::sync::LazyLock;

use xtask::Headers;

use crate::support::{Project, assert_has};

/// Read once for all tests, since that takes most of their time.
static INSTALLED: LazyLock<Headers> = LazyLock::new(|| Headers::read(None, "").unwrap());

#[test]
fn a_folder_without_headers_is_refused() {
    let project = Project::empty();
    let error = Headers::read(Some(project.root()), "").err().unwrap();
    assert_has(error, &["has no `CL/cl.h`"]);
    assert_has(Headers::read(None, "vax").err().unwrap(), &["no target has `vax`"]);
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
