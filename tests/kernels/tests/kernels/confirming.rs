//! The device has the last word on layouts, parameters and constants.

mod compiling_driver {
    use kernel_bindings_tests::single::{Settings, builder, optional, scale};
    use kernel_bindings_tests::{everything, names, tunable};
    use opencl_caps_tests::assert_contains;
    use opencl_program::{Error, Origin, Program, Queue};
    use opencl_program_tests::Project;

    use crate::{buffer, queue};

    fn scaled(program: &Program) -> Vec<f32> {
        let queue = Queue::new(program.context(), &program.devices()[0]).unwrap();
        let (scale, values) = (scale(program).unwrap(), buffer(&queue, &[1.0, 2.0, 3.0]));
        // SAFETY: each work-item touches its own element.
        unsafe { scale.launch(&queue, &[3], &values, Settings::new(0, 10.0), 1, 2) }.unwrap();
        queue.read(&values).unwrap()
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_source_that_the_device_reads_otherwise_is_an_error_that_names_the_difference() {
        let project = Project::start();
        let builder = builder(&project.context).cache_dir(project.path("cache"));
        for (name, value, complaint) in [
            ("EXTRA_FIELD", "1", "field `gain` of `Settings` is no `float` at offset 4"),
            ("INTEGER_GAIN", "1", "field `gain` of `Settings` is no `float` at offset 4"),
            ("LONGER", "1", "`Settings` does not take 8 bytes"),
            ("REAL", "int", "the `real` of parameter `values` of kernel `scale` is no `float`"),
            ("COUNT_TYPE", "float", "parameter `first` is `float first` there"),
            ("EXTRA_PARAMETER", "1", "it also takes `int more` there"),
            ("float", "int", "field `gain` of `Settings` is no `float`"),
            ("TILE", "8", "constant `TILE`"),
        ] {
            let error = builder.clone().define(name, value).build().unwrap_err();
            assert!(matches!(error, Error::Bindings { .. }), "{error}");
            assert_contains!(error, complaint, project.context.devices()[0]);
        }
        // The second time it comes from the cache.
        for _ in 0..2 {
            let swapped = builder.clone().define("SWAPPED", 1).build().unwrap();
            assert_contains!(scale(&swapped).unwrap_err(), "`last` in the place of `first`");
        }
        let swapped = names::builder(&project.context).no_cache().define("SWAPPED", 1).build();
        assert_contains!(
            names::step(&swapped.unwrap()).unwrap_err(),
            "`max` in the place of `min`"
        );
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn what_changes_no_binding_may_differ_and_is_cached() {
        let project = Project::start();
        let builder = builder(&project.context).cache_dir(project.path("cache"));
        for origin in [Origin::Source, Origin::Cache] {
            for (define, offset) in
                [("UNUSED", 5.0), ("OTHER_BRANCH", 6.0), ("WITHOUT_OPTIONAL", 5.0)]
            {
                let program = builder.clone().define(define, 1).build().unwrap();
                assert_eq!(program.builds()[0].origin(), origin, "{define}");
                assert_eq!(scaled(&program), [1.0, 20.0 + offset, 30.0 + offset]);
                assert_eq!(optional(&program).is_ok(), define != "WITHOUT_OPTIONAL");
            }
            // It has a computed include.
            let computed = everything::builder(&project.context).cache_dir(project.path("cache"));
            assert_eq!(computed.build().unwrap().builds()[0].origin(), origin);
        }
        let tuned = tunable::builder(&project.context).define("TILE", 8).no_cache().build();
        tunable::scale(&tuned.unwrap()).unwrap();
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_missing_kernel_does_not_excuse_the_others() {
        let builder = builder(&queue().0).no_cache().define("WITHOUT_OPTIONAL", 1);
        assert_contains!(builder.define("LONGER", 1).build().unwrap_err(), "`Settings` does not");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_error_in_the_sources_is_reported_as_their_own() {
        let error = builder(&queue().0).no_cache().define("TILE", "oops").build().unwrap_err();
        assert!(matches!(error, Error::Build { .. }), "{error}");
        assert_contains!(error, "sources/scale.cl:36", "oops");
        assert!(!error.to_string().contains("<bindings>"), "{error}");
    }
}
