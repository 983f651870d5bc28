//! Includes, as real compilers see them once inlined.

mod compiling_driver {
    use opencl_caps_tests::assert_contains;
    use opencl_program::{BuildOption, Error, Reason};
    use opencl_program_tests::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn literal_includes_of_every_kind_are_cached() {
        let project = Project::start();
        project.write(
            "my héaders/a.h",
            "#ifndef A_H\n#define A_H\n#include \"sub/b.h\"\nenum { A = 1 };\n#endif\n",
        );
        project.write(
            "my héaders/sub/b.h",
            "#if !defined(B_H)\n#define B_H\n#include \"../a.h\"\nenum { B = 20 };\n#endif",
        );
        project.write("my héaders/once.h", "#pragma once\nenum { ONCE = 300 };\n");
        project.write("my héaders/list.def", "+ 2000\n");
        let main = "/* #include \"absent.h\"\n#include \"absent.h\" */\n// #include \"absent.h\"\n\
            #if 0\n#include \"once.h\"\n#include \"absent.h\"\nit's not code\n#endif\n\
            #ifdef NEVER\n#include <absent.h>\n#else\n#include <a.h>\n#endif\n\
            #include \"sub/b.h\"\n#include \"a.h\"\n # /**/ inc\\\nlude \"once.h\"\n#include \"sub/../once.h\"\n\
            #if __has_include(\"a.h\") && !__has_include(<optional.h>)\n#define HAS 50000\n#else\n#define HAS 0\n#endif\n\
            enum { TWICE = 0\n#include \"list.def\"\n#include \"list.def\"\n};\n";
        let main = project
            .write("my kernels/mäin.cl", format!("{main}{}", fill("A + B + ONCE + TWICE + HAS")));
        let builder = project.builder().file(main).include_dir(project.path("my héaders"));
        let builder = builder.option(BuildOption::WarningsAsErrors);
        assert_miss_then_hit(&builder, 54_321);
        project.write("my héaders/optional.h", "");
        assert_miss_then_hit(&builder, 4321);
    }

    #[cfg(windows)]
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn every_windows_spelling_of_a_path_names_one_file() {
        let project = Project::start();
        let once = project.write(r"inc\sub\Once.h", "#pragma once\nenum { ONCE = 7 };\n");
        let verbatim = once.canonicalize().unwrap();
        let includes: String = [r"inc\sub\Once.h", r"SUB\ONCE.H", r"inc/sub\..\sub/once.h"]
            .into_iter()
            .chain([&once, &verbatim].map(|path| path.to_str().unwrap()))
            .map(|path| format!("#include \"{path}\"\n"))
            .collect();
        let main = project.write("main.cl", format!("{includes}{}", fill("ONCE")));
        let builder = project.builder().file(main.canonicalize().unwrap());
        let builder = builder.include_dir(project.path(r"inc\").canonicalize().unwrap());
        assert_miss_then_hit(&builder, 7);
        project.write(r"inc\sub\Once.h", "#pragma once\nenum { ONCE = 8 };\n");
        assert_miss_then_hit(&builder, 8);

        // The driver follows a computed include, so it is given these paths.
        project.write("main.cl", format!("#include NAME\n{}", fill("ONCE")));
        let builder = builder.define("NAME", "<sub/Once.h>");
        assert_contains!(assert_compiled(&builder, 8), "computed");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn guards_that_do_not_hold_and_recursion_that_ends_are_cached() {
        let project = Project::start();
        project
            .write("outer.h", "#ifndef OUTER_H\n#define OUTER_H\n#include \"inner.h\"\n#endif\n");
        project.write("inner.h", "#ifndef INNER_H\n#define INNER_H\nenum { INNER = 5 };\n#endif\n");
        let steps = "#if !defined(S1)\n#define S1\n#elif !defined(S2)\n#define S2\n#elif !defined(S3)\n#define S3\n#else\n#define DONE\n#endif\n";
        project
            .write("count.h", format!("{steps}+ 10\n#ifndef DONE\n#include \"count.h\"\n#endif\n"));
        let main = "#include \"outer.h\"\n#include \"inner.h\"\nenum { COUNT = 0\n#include \"count.h\"\n};\n";
        let main = project.write("main.cl", format!("{main}{}", fill("INNER + COUNT")));
        let builder = project.builder().file(main).define("OUTER_H", 1);
        assert_miss_then_hit(&builder, 45);
        project.write("inner.h", "#ifndef INNER_H\n#define INNER_H\nenum { INNER = 6 };\n#endif\n");
        assert_miss_then_hit(&builder, 46);

        let skipped = "#ifdef NEVER\n#include \"inner.h\"\n#endif\n".repeat(9);
        project.write("main.cl", format!("{skipped}#include \"inner.h\"\n{}", fill("INNER")));
        assert_miss_then_hit(&builder, 6);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_missing_include_or_a_circle_names_the_chain() {
        let project = Project::start();
        let builder = project.builder().file(project.write("main.cl", "\n#include \"a.h\"\n"));
        project.write("a.h", "#if 1\n\n#include \"b.h\"\n#endif\n");
        for (b, problem) in [("#include \"gone.h\"\n", "gone.h"), ("#include \"a.h\"\n", "circle")]
        {
            project.write("b.h", b);
            let error = builder.build().unwrap_err();
            assert_contains!(error, problem);
            let Error::Source { chain, .. } = error else { panic!("{error}") };
            let expected = ["main.cl:2", "a.h:3", "b.h:1"]
                .map(|site| project.path(site).display().to_string());
            assert_eq!(chain, expected);
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_computed_include_builds_right_and_is_not_cached() {
        let project = Project::start();
        let main = format!("#include NEAR\n#include FAR\n{}", fill("N + F"));
        let main = project.write("my kernels/main.cl", main);
        project.write("my kernels/near.h", "#define N 1\n");
        let builder = project.builder().file(main).include_dir(project.path("my héaders"));
        let builder = builder.define("NEAR", "\"near.h\"").define("FAR", "<far.h>");
        for far in [10, 20] {
            project.write("my héaders/far.h", format!("#define F {far}\n"));
            assert_contains!(
                assert_compiled(&builder, far + 1),
                "main.cl:1 has a computed #include"
            );
        }
        assert!(project.cache_files().is_empty());
        project.write("my héaders/far.h", "#define F 1\nnonsense here;\n");
        assert_contains!(builder.build().unwrap_err(), "my héaders/far.h:2");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn raw_options_that_read_files_and_the_clock_are_not_cached() {
        let project = Project::start();
        let headers = project.path("headers").display().to_string().replace('\\', "/");
        let raw = BuildOption::Raw(format!("-I {headers}"));
        let builder =
            project.builder().text(format!("#include \"v.h\"\n{}", fill("V"))).option(raw);
        for value in [1, 2] {
            project.write("headers/v.h", format!("#define V {value}\n"));
            assert_contains!(assert_compiled(&builder, value), "`-I` may read files");
        }
        let timed = project.builder().text(fill("sizeof(NOW)")).define("NOW", "__TIME__");
        assert!(matches!(assert_compiled(&timed, 9), Reason::Uncacheable { .. }));
        let harmless = BuildOption::Raw("-D \"V=2 + 3\" -cl-mad-enable".to_owned());
        assert_miss_then_hit(&project.builder().text(fill("V")).option(harmless), 5);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_include_that_compilers_read_differently_is_never_stale() {
        let project = Project::start();
        for start in ["#warning see gen/*.h\n", "#if 0\n#error /*\n*/\n#endif\n", "\u{A0}"] {
            let main = project.write(
                "main.cl",
                format!("{start}#include \"v.h\"\n/* a comment */\n{}", fill("V")),
            );
            let builder = project.builder().file(main);
            for value in [1, 2] {
                project.write("v.h", format!("#define V {value}\n"));
                match builder.build() {
                    Ok(_) => assert!(matches!(
                        assert_compiled(&builder, value),
                        Reason::Uncacheable { .. }
                    )),
                    // Not every compiler takes the no-break space.
                    Err(error) => assert!(
                        start == "\u{A0}" && matches!(error, Error::Build { .. }),
                        "{error}"
                    ),
                }
            }
        }
        for option in ["-DNOW=__TIME__", "-D NOW=__TIME__"] {
            let timed =
                project.builder().text(fill("sizeof(NOW)")).option(BuildOption::Raw(option.into()));
            assert!(matches!(assert_compiled(&timed, 9), Reason::Uncacheable { .. }));
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn two_embedded_lists_keep_their_own_headers_and_share_equal_ones() {
        let project = Project::start();
        let shared: (&str, &[u8]) = ("shared.h", b"#pragma once\nint ten(void) { return 10; }\n");
        let main = format!("#include \"shared.h\"\n#include \"config.h\"\n{}", fill("ten() + V"));
        let library: &[(&str, &[u8])] =
            &[shared, ("inc/config.h", b"#define V 1\n"), ("lib.cl", b"#include \"shared.h\"\n")];
        let application: &[(&str, &[u8])] =
            &[shared, ("inc/config.h", b"#define V 2\n"), ("app.cl", main.as_bytes())];
        let builder = project.builder().include_dir("inc").embedded(library, "lib.cl");
        assert_miss_then_hit(&builder.embedded(application, "app.cl"), 12);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_large_integer_define_keeps_its_type() {
        let project = Project::start();
        let builder =
            project.builder().text(fill("(7U * HASH >> 16) + sizeof(LEAST) + (-SMALL < 0)"));
        let builder = builder
            .define("HASH", 2_654_435_761_u32)
            .define("LEAST", i32::MIN)
            .define("SMALL", 4_u32);
        assert_miss_then_hit(&builder, 21_380 + 4 + 1);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn embedded_sources_bring_their_includes() {
        let project = Project::start();
        let main = format!("#include \"../shared.h\"\n{}", fill("helper()"));
        let files: &[(&str, &[u8])] = &[
            ("shared.h", b"#pragma once\nenum { SHARED = 7 };\n"),
            ("lib/helper.cl", b"#include <shared.h>\nint helper(void) { return SHARED; }\n"),
            ("app/main.cl", main.as_bytes()),
            ("computed.cl", b"#define NAME \"lib/helper.cl\"\n#include NAME\n"),
        ];
        let starting_with =
            |name: &str| project.builder().embedded(files, name).embedded(files, "app/main.cl");
        assert_miss_then_hit(&starting_with("lib/helper.cl"), 7);
        assert_contains!(assert_compiled(&starting_with("computed.cl"), 7), "computed");
        let wrong: &[(&str, &[u8])] =
            &[("main.cl", b"#include NAME\n"), ("lib/bad.h", b"nonsense here;\n")];
        let builder = project.builder().embedded(wrong, "main.cl").define("NAME", "<lib/bad.h>");
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains("lib/bad.h:1") && !error.contains("/lib/bad.h"), "{error}");
        assert_contains!(starting_with("typo.cl").build().unwrap_err(), "typo.cl", "embedded");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn errors_point_at_the_users_file_and_line() {
        let project = Project::start();
        project.write("long.h", "#pragma once\n\n\n\n\n");
        project.write("bad.h", "\n\nconstant int b = in_header;\n");
        let main = "#include \"long.h\"\n#ifdef NEVER\n#include \"bad.h\"\n#else\nconstant int a = in_branch;\n#endif\n\
            #include \"bad.h\"\n#if 0\n#include \"long.h\"\n#endif\nconstant int c = in_main;\n";
        let error = (project
            .builder()
            .define("SUM", "1 + 2")
            .header("typedef float real;\nconstant int h = in_preamble;"))
        .text("// first\n")
        .file(project.write("my dir/../mäin.cl", main))
        .text("\nconstant int t = in_text;\n")
        .build()
        .unwrap_err();
        let Error::Build { builds, .. } = &error else { panic!("{error}") };
        for (place, name) in [
            ("<header>:2:", "in_preamble"),
            ("mäin.cl:5:", "in_branch"),
            ("bad.h:3:", "in_header"),
            ("mäin.cl:11:", "in_main"),
            ("<source 3>:2:", "in_text"),
        ] {
            let is_it = |line: &str| line.contains(place) && line.contains(name);
            assert!(builds[0].log().lines().any(is_it), "no {place} for {name} in {error}");
        }
        assert_contains!(error, builds[0].device(), "mäin.cl:11:", "CL_BUILD_PROGRAM_FAILURE");
        assert!(project.cache_files().is_empty());
    }
}
