//! Sources, defines and options as people write them.

mod compiling_driver {
    use opencl_caps::Version;
    use opencl_caps_tests::assert_contains;
    use opencl_program::{BuildOption, BuildOptions, Error};
    use opencl_program_tests::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn files_from_any_editor_build_the_same() {
        let project = Project::start();
        project.write("bom.h", "\u{FEFF}#ifndef BOM\r\n#define BOM \\\r\n 1\r\n#endif");
        project.write("latin.h", b"// caf\xE9\n#define LATIN 20 /* \xB5 */\n// ends in \\");
        let first = project
            .write("first.cl", "\u{FEFF}#include \"bom.h\"\r\n#include \"latin.h\"\r\n// open end");
        let second = project.write(
            "ré sumé.cl",
            format!("\u{FEFF}{}", fill("BOM + LATIN + __LINE__ * 300").trim_end()),
        );
        let builder = project.builder().header("// no line break").files([&first, &second]);
        assert_miss_then_hit(&builder, 321);
        let utf16: Vec<u8> =
            "\u{FEFF}#define BOM 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        project.write("bom.h", utf16);
        assert_contains!(builder.build().unwrap_err(), "bom.h", "UTF-16", "first.cl:1");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_value_stays_a_value() {
        let project = Project::start();
        let sum = "(SUM) + sizeof(TEXT) * 10 + (int)(ONE / 2 * 2000) + TWICE(NEGATIVE) * -10000 + FLAG EMPTY";
        let options =
            BuildOptions::new().define("SUM", "2 + 3").define("TEXT", r#""a -DSUM=\"//""#);
        let builder = (project.builder().text(fill(sum)).options(options))
            .define("ONE", 1.0_f32)
            .define("TWICE(x)", "(2 * (x))")
            .define("NEGATIVE", -3)
            .define("FLAG", true)
            .define("EMPTY", "");
        assert_miss_then_hit(&builder, 5 + 120 + 1000 + 60_000 + 1);
        for value in [
            "1\n#define SUM 9",
            "1 \\",
            "1 /*",
            "http://x",
            "\"open",
            "1\0",
            "1 ??/",
            "'\"' /**/ 2",
            "\"a\\",
        ] {
            let error = builder.clone().define("BAD", value).build().unwrap_err();
            assert!(matches!(error, Error::Invalid { .. }), "{error}");
            assert_contains!(error, "`BAD`");
        }
        assert_contains!(builder.define("A -w", 1).build().unwrap_err(), "no identifier");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn options_are_sent_as_shown() {
        let project = Project::start();
        let builder = (project.builder().text(fill("__OPENCL_C_VERSION__ + N")).define("N", 1))
            .option(BuildOption::LanguageVersion(Version::new(1, 2, 0)))
            .option(BuildOption::NoWarnings);
        let shown = builder.build_options().to_string();
        assert_eq!(shown, "-DN=1 -cl-std=CL1.2 -w -cl-kernel-arg-info");
        let program = builder.build().unwrap();
        assert_eq!(value(&program), 121);
        assert_contains!(program.builds()[0].options(), "-DN=1", "-cl-std=CL1.2");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn raw_options_that_crash_drivers_are_refused() {
        let builder = Project::start().builder().no_cache().text(fill("1"));
        for raw in [
            "-I a b",
            "-I 'a b'",
            "-DV=\"2 + 3\"",
            r#"-DV=\"abcd\""#,
            "-D \"V",
            "-I",
            "-w\0",
            "@file",
        ] {
            let error =
                builder.clone().option(BuildOption::Raw(raw.to_owned())).build().unwrap_err();
            assert!(matches!(error, Error::Invalid { .. }), "{error}");
        }
    }
}
