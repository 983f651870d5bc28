//! Khronos's own registry, which the repository does not contain.

use opencl_caps_generator::xtask;

use crate::support::{Project, assert_has, assert_same, files, replaced, repository};

fn import(project: &Project, version: &str) -> String {
    let registry = repository().join(format!("../shared/registry/cl-v{version}.xml"));
    xtask::import(&registry, &project.path("specs"), Some(version)).unwrap()
}

#[test]
#[ignore = "needs ../shared/registry"]
fn the_registry_imports_to_the_committed_specs() {
    let project = Project::empty();
    // The registry's 1,333 enums and its 13 macros without arguments.
    assert_has(import(&project, "3.1.1"), &["146 extensions, 252 functions, 1346 constants"]);
    assert_same(&project.files("specs/khronos"), &files(&repository().join("specs/khronos")));
    assert_has(import(&project, "3.1.1"), &["(0 written, 0 removed)"]);

    let xml =
        std::fs::read_to_string(repository().join("../shared/registry/cl-v3.1.1.xml")).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let enums = document
        .descendants()
        .filter(|node| node.has_tag_name("enums"))
        .flat_map(|group| group.children());
    let names: Vec<&str> = enums.filter_map(|node| node.attribute("name")).collect();
    assert_eq!(names.len(), 1333);
    let specs =
        String::from_utf8(project.files("specs").into_values().flatten().collect()).unwrap();
    for name in names {
        assert!(specs.contains(&format!("\n{name} = {{ type = ")), "no {name}");
    }
}

#[test]
#[ignore = "needs ../shared/registry"]
fn the_previous_registry_upgrades_and_regenerates() {
    let project = Project::copy();
    std::fs::remove_dir_all(project.path("specs/khronos")).unwrap();
    import(&project, "3.0.19");
    assert_has(
        import(&project, "3.1.1"),
        &[
            "added CL_VERSION_3_1",
            "added function clGetKernelSuggestedLocalWorkSize",
            "removed constant CL_COMMAND_BUFFER_STATE_PENDING_KHR (kept, deprecated)",
        ],
    );
    assert_has(import(&project, "3.1.1"), &["(0 written, 0 removed)"]);
    project.regenerate().unwrap();
    project.compile_with_caps(
        "#![allow(deprecated)]
        const _: () = assert!(opencl_caps::sys::CL_COMMAND_BUFFER_STATE_PENDING_KHR == 2);
        fn main() { let _ = opencl_caps::DeviceCapabilities::opencl_3_1; }",
    );
}

#[test]
#[ignore = "needs ../shared/registry"]
fn a_registry_that_adopts_every_vendor_name_needs_no_hand() {
    let project = Project::copy();
    let flags = "opencl-caps/src/generated/device_capabilities.rs";
    let released = project.read(flags);
    let vendor_specs = project.files("specs/vendor");
    let bare = vendor_specs
        .iter()
        .filter(|(_, spec)| spec.trim_ascii().split(|byte| *byte == b'\n').count() == 2);
    let adopted: Vec<String> = bare
        .map(|(path, _)| format!("<extension name=\"{}\"/>", path.file_stem().unwrap().display()))
        .collect();
    assert!(!adopted.is_empty());
    let xml =
        std::fs::read_to_string(repository().join("../shared/registry/cl-v3.1.1.xml")).unwrap();
    let report =
        project.import(&replaced(&xml, "</extensions>", &(adopted.concat() + "</extensions>")));
    assert_eq!(report.unwrap().matches("now in the registry: deleted").count(), adopted.len());
    project.regenerate().unwrap();
    assert_eq!(project.read(flags), released);
}
