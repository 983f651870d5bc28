//! What `Kernels` refuses and embeds. `tests/kernels` runs what it writes.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use opencl_caps_generator::{Error, Kernels};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), content).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn generate(&self, kernels: Kernels) -> Result<String, Error> {
        kernels.write(self.path("out.rs"))?;
        Ok(fs::read_to_string(self.path("out.rs")).unwrap())
    }
}

fn generate_with(source: impl AsRef<[u8]>, kernels: Kernels) -> Result<String, Error> {
    let folder = Folder::with(&[("a.cl", source.as_ref())]);
    folder.generate(kernels.file(folder.path("a.cl")))
}

fn generate(source: impl AsRef<[u8]>) -> Result<String, Error> {
    generate_with(source, Kernels::new())
}

#[track_caller]
fn assert_has(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[test]
fn what_is_wrong_with_the_request_is_said_before_clang_runs() {
    assert_has(Kernels::new().write("none.rs").unwrap_err(), &["no sources"]);
    assert_has(Kernels::new().file("gone.cl").write("none.rs").unwrap_err(), &["gone.cl"]);
    let refusal = |kernels: Kernels| generate_with("", kernels).unwrap_err();
    assert_has(refusal(Kernels::new().include_dir("nowhere")), &["nowhere"]);
    assert_has(refusal(Kernels::new().define("A B", 1)), &["`A B`", "no identifier"]);
    assert_has(refusal(Kernels::new().define("A", "1\n#error")), &["`A`", "its line"]);
    assert_has(generate(b"\xFF\xFEk\0").unwrap_err(), &["a.cl", "UTF-16"]);
}

mod with_headers {
    use super::*;

    #[test]
    fn an_error_in_a_kernel_has_clangs_message_and_the_users_place() {
        let folder = Folder::with(&[
            ("a.cl", b"#include \"b.h\"\nkernel void k() { two; }"),
            ("b.h", b"\n\nint f() { return one; }"),
            ("out.rs", b"kept"),
        ]);
        let error = folder.generate(Kernels::new().file(folder.path("a.cl"))).unwrap_err();
        assert_eq!((error.file(), error.line()), (Some(&*folder.path("b.h")), Some(3)));
        assert_has(error, &["b.h:3: error: use of undeclared identifier 'one'", "a.cl:2: error"]);
        assert_eq!(fs::read(folder.path("out.rs")).unwrap(), b"kept");
        let no_version = generate_with("", Kernels::new().language_version(2, 7));
        assert_has(no_version.unwrap_err(), &["CL2.7"]);
    }

    #[test]
    fn what_has_no_sound_mapping_is_named() {
        for (fields, parts) in [
            ("int ok;\nglobal int* next;", ["a.cl:2: field `next` of `S`", "pointer"]),
            ("struct { global int* deep; } inner;", ["field `deep` of `S_inner`", "pointer"]),
            ("int bits : 3;", ["a.cl:1", "bit-field"]),
            ("int n; int rest[0];", ["field `rest` of `S`", "without a length"]),
            ("_Complex float z;", ["field `z`", "Rust has no"]),
            ("", ["parameter `s` of kernel `k`", "`S` is empty"]),
        ] {
            let source =
                format!("typedef struct {{ {fields} }} S;\nkernel void k(global S* s) {{}}");
            assert_has(generate(&source).unwrap_err(), &parts);
        }
        let packed = "struct V { float4 v; };
            struct __attribute__((packed)) P { char c; struct V inner; };
            kernel void k(global struct P* p) {}
            kernel void fine() {}";
        assert_has(generate(packed).unwrap_err(), &["`P`", "packed", "`inner`"]);
        assert_has(generate_with(packed, Kernels::new().skip("k")).unwrap(), &["pub fn fine("]);
        assert_has(generate_with("", Kernels::new().skip("k")).unwrap_err(), &["cannot skip `k`"]);
    }

    #[test]
    fn types_nest_up_to_a_limit() {
        let chain = |depth: usize, step: usize| {
            let mut source = "struct S0 { int i; };\n".to_owned();
            for level in 1..=depth {
                source += &format!("struct S{level} {{ struct S{} inner; }};\n", level - 1);
                if level % step == 0 {
                    source += &format!("kernel void k{level}(global struct S{level}* s) {{}}\n");
                }
            }
            generate(source)
        };
        assert_has(chain(90, 90).unwrap(), &["pub struct S90"]);
        assert_has(chain(2000, 2000).unwrap_err(), &["limit of 100"]);
        assert_has(chain(200, 10).unwrap_err(), &["limit of 100"]);
    }

    #[test]
    fn only_kernels_and_numbers_are_bound() {
        let code = generate(
            "#define GUARD\n#define GONE 1\n#undef GONE\n#define TWICE 1\n#undef TWICE\n#define TWICE 2
            #define BROKEN 1 +\n#define OPEN (1\n#define A B\n#define B A\n#define HALF 0.5
            #define LATER (EARLIER + 1) // a comment\n#define EARLIER ((uchar)300)
            #define VERSION __OPENCL_VERSION__\n#define MORE (VERSION + 1)\n#define F(x) 1
            #define LIST 1, 2
#define CALL F((1, 2))
#define TYPO EARLIE
            struct Unused { bool b; };
            int kernel_helper(int not_kernel) { return 0; }
            kernel void declared_only();
            kernel void first(); void first() {}",
        )
        .unwrap();
        let names = |prefix: &str| {
            let items = code.lines().filter_map(|line| line.trim().strip_prefix(prefix));
            Vec::from_iter(items.map(|item| item.split(['(', ';']).next().unwrap()))
        };
        assert_eq!(
            names("pub const "),
            ["TWICE: i32 = 2", "HALF: f64 = 0.5", "LATER: i32 = 45", "EARLIER: u8 = 44"]
        );
        assert_has(
            &code,
            &["undefined again: `GONE`, `BROKEN`, `OPEN`, `A`, `B`, `LIST`, `CALL`, `TYPO`"],
        );
        assert_has(
            &code,
            &["`__OPENCL_VERSION__`, which differs between compilers: `VERSION`, `MORE`"],
        );
        assert_eq!(names("pub fn "), ["builder", "requirement", "first", "as_kernel"]);
    }

    #[test]
    fn a_constant_that_may_differ_is_left_out_with_its_cause() {
        let source = "#ifdef __OPENCL_VERSION__\n#define SHARED 1\n#else\n#define SHARED 2\n#endif
            #ifdef cl_khr_fp64\n#define ONLY 1\n#define WIDE\n#endif
            #ifdef WIDE\ntypedef double real;\n#else\ntypedef float real;\n#endif\n#define ONE ((real)1)
            #if TILE > \\\n 8\n#include \"large.h\"\n#else\n#include \"small.h\"\n#endif
            #define TIMES(x) ((x) * TILE)\n#define ROW TIMES(2)
            enum { FIRST, EDGE = TILE, NEXT, FIXED = 9 };\n#define LAST (NEXT + 1)";
        let folder = Folder::with(&[
            ("a.cl", source.as_bytes()),
            ("large.h", b"#define STEP 4"),
            ("small.h", b"#define STEP 1"),
        ]);
        let kernels = Kernels::new().file(folder.path("a.cl")).run_time_define("TILE", 4);
        let code = folder.generate(kernels).unwrap();
        assert_has(
            &code,
            &["run time: `EDGE`, `NEXT`, `TILE`, `STEP`, `ROW`, `LAST`\n", "compilers: `ONE`\n"],
        );
        assert_has(
            &code,
            &["const SHARED: i32 = 1", "const ONLY:", "const FIRST:", "const FIXED:"],
        );
    }

    #[test]
    fn no_kernel_goes_missing_in_silence() {
        let code = generate(
            "#if __OPENCL_VERSION__ >= 200 && defined(__IMAGE_SUPPORT__) && __ENDIAN_LITTLE__
            kernel void newer() {}\n#else\nkernel void newer() {}\nkernel void older() {}\n#endif
            #ifdef cl_nv_pragma_unroll
            __kernel __attribute__((vec_type_hint(int))) void\n__attribute__((reqd_work_group_size(1, 1, 1))) nv() {}
            #endif",
        );
        assert_has(code.unwrap(), &["pub fn newer(", "with these defines: `older`, `nv`\n"]);
        let hasty = "#if __OPENCL_VERSION__ >= 200\nglobal int count;\n#endif\nkernel void k() {}";
        assert_has(generate(hasty).unwrap(), &["pub fn k("]);
    }

    #[test]
    fn a_vendors_code_is_left_to_the_device_and_a_mistake_beside_it_is_not() {
        let around = |line: &str| {
            generate(format!(
                "int helper(intel_secret_t own) {{ return 1; }} typedef struct {{ intel_secret_t t; }} S;
                kernel void k(global float4* out, intel_secret_t own, global S* s) {{ ulong x;
                asm volatile(\"mov.u64 %0, %%clock64;\" : \"=l\"(x));
                out->x = intel_sub_group_shuffle(*out, 1u).y + amd_bitalign(1u, 2u, 3u);
                out->y = __nvvm_read_something().z; qcom_state_t state = qcom_start();
                out->z = state.field;\n{line} }}"
            ))
        };
        assert_has(
            around("").unwrap(),
            &["pub fn k(", "own: ::opencl_program::RawArgument", "knows: `k_own`, `k_s`"],
        );
        for line in ["x = tpyo;", "x = sqr(2.0f);", "x = intel_sub_group_shuffle();", "x = 1"] {
            assert_eq!(around(line).unwrap_err().line(), Some(7), "{line}");
        }
    }

    #[test]
    fn a_text_has_its_name_in_errors() {
        let kernels = Kernels::new().header("#define A 1").text("\n");
        let error = generate_with("", kernels.clone().text("\nint a = B;")).unwrap_err();
        assert_has(error, &["<source 2>:2: error"]);
        assert_has(
            generate_with("", kernels.named_text("a\\\"b", "#error no")).unwrap_err(),
            &["a\\\"b:1: error: no"],
        );
    }

    #[test]
    fn what_doubles_again_and_again_is_left_out_or_refused() {
        let doubling = |line: fn(usize) -> String| (1..=30).map(line).collect::<String>();
        let macros = "#define A0 1\n#define F0(x) x\n#define CALLED F30(1)\n".to_owned()
            + &doubling(|n| format!("#define A{n} (A{0} + A{0})\n", n - 1))
            + &doubling(|n| format!("#define F{n}(x) F{}(x + x)\n", n - 1))
            + "#if 0\nconstant int never = A30;\n#endif";
        assert_has(
            generate(&macros).unwrap(),
            &["const A9: i32 = 512", "tokens: `CALLED`, `A11`", "`A30`"],
        );

        let folder = Folder::with(&[("40.h", b"")]);
        for n in 0..40 {
            fs::write(
                folder.path(&format!("{n}.h")),
                format!("#include \"{}.h\"\n", n + 1).repeat(2),
            )
            .unwrap();
        }
        assert_has(
            folder.generate(Kernels::new().file(folder.path("0.h"))).unwrap_err(),
            &["past the limit"],
        );
    }

    #[test]
    fn what_is_not_wrapped_is_a_raw_argument() {
        let source = "kernel void k(read_only pipe int p, image1d_t line, global int* global* list,
            queue_t q, global struct Opaque* any, write_only image3d_t volume) {}";
        let code = generate_with(source, Kernels::new().language_version(2, 0)).unwrap();
        let raw =
            ["p", "line", "list", "q"].map(|name| format!("{name}: ::opencl_program::RawArg"));
        assert_has(&code, &raw.each_ref().map(String::as_str));
        assert_has(
            &code,
            &["any: &::opencl_program::Buffer<", "volume: &::opencl_program::Image<"],
        );
    }

    #[test]
    fn a_file_as_editors_save_it_gives_the_same_module_in_any_folder() {
        let clean = "// Größe\n#define N \\\n 4\nkernel void k(int n) {}\n";
        let expected = generate(clean).unwrap();
        assert_has(&expected, &["pub const N: i32 = 4"]);
        for saved in [format!("\u{FEFF}{clean}"), clean.replace('\n', "\r\n")] {
            assert_eq!(generate(saved).unwrap(), expected);
        }
        let latin_1 = generate(b"// Gr\xF6\xDFe \x1B \xE2\x80\xAE\nkernel void k() {}").unwrap();
        assert_has(&latin_1, &["Gr\\xF6\\xDFe"]);
        assert!(!latin_1.contains(['\x1B', '\u{202E}']));
    }

    #[test]
    fn headers_are_embedded_under_names_that_their_includes_find() {
        let folder = Folder::with(&[
            (
                "app/k/a.cl",
                b"#include \"../../app/b.h\"\n#if 0\n#include <c.h>\n#include \"no.h\"\n#endif",
            ),
            ("app/b.h", b"#if __has_include(\"k/d.h\")\n#endif"),
            ("app/k/d.h", b""),
            ("app/k/unused.h", b""),
            ("app/inc/c.h", b"#include \"c.h\""),
        ]);
        let kernels = Kernels::new().file(folder.path("app/k/a.cl"));
        let code = folder.generate(kernels.include_dir(folder.path("app/inc"))).unwrap();
        let names = ["\"app/k/a.cl\"", "\"app/b.h\"", "\"app/k/d.h\"", "\"app/inc/c.h\""];
        assert_has(&code, &names);
        assert_has(&code, &[".include_dir(\"app/inc\")"]);
        assert!(!code.contains("unused.h") && !code.contains(folder.0.path().to_str().unwrap()));

        let absolute = generate(format!("\n#include {:?}", folder.path("app/k/d.h")));
        assert_has(absolute.unwrap_err(), &["a.cl:2", "cannot be embedded"]);
    }

    #[test]
    fn every_spelling_of_an_include_in_a_skipped_branch_is_embedded() {
        let generate_around = |before: &str, line: &str| -> String {
            let source = format!("{before}\n#ifdef NEVER\n{line}\n#endif\n/* The end. */");
            let folder = Folder::with(&[("a.cl", source.as_bytes()), ("include/a b.h", b"")]);
            let kernels = Kernels::new().file(folder.path("a.cl")).include_dir(folder.path(""));
            folder.generate(kernels).unwrap()
        };
        let is_embedded = |code: &str| code.contains("include/a b.h\", b\"");
        for (before, line) in [
            ("", "#include \"include/a b.h\""),
            ("", "#include<include//a b.h>"),
            ("", "/* # */ # /* \"x\"\n */ include /* <y> */ \"include/a b.h\""),
            ("", "#inc\\ \nlude \\\n\"include/\\\na b.h\""),
            ("", "%:include \"include/a b.h\""),
            ("", "??=include \"include/a b.h\""),
            ("", "#import \"include/a b.h\""),
            ("", "it's\n#include \"include/a b.h\""),
            ("", "#if __has_include(<include/a b.h>)\n#endif"),
            ("", "#define HAS __has_include /**/ (\\\n\"include/a b.h\")"),
            ("#warning see gen/*.h", "#include \"include/a b.h\""),
        ] {
            let code = generate_around(before, line);
            assert!(is_embedded(&code) && !code.contains(".inputs("), "{before} {line}");
        }
        assert!(!is_embedded(&generate_around("", "// #include \"include/a b.h\"")));
        for line in ["#include NAME // \"why\"", "#/**/include PICK(\"a\")", "%:include NAME"] {
            assert_has(generate_around("", line), &[".inputs("]);
        }
    }

    #[test]
    fn a_value_stays_a_value() {
        let define = |value: &str| generate_with("", Kernels::new().define("A", value));
        for (value, problem) in [
            ("1 /*", "a comment"),
            ("1 /**/", "a comment"),
            ("'\"' // two", "a comment"),
            ("\"open", "unclosed quote"),
            ("'\\'", "unclosed quote"),
            ("1 \\ ", "its line"),
            ("1 ??/", "its line"),
        ] {
            assert_has(define(value).unwrap_err(), &["`A`", problem]);
        }
        for value in [r#""a\"//""#, "'\"' + sizeof(\"/*\")", ""] {
            assert_has(define(value).unwrap(), &[&format!("{value:?}")]);
        }
    }

    #[test]
    fn an_atomic_or_a_vector_is_its_numbers() {
        let source = "typedef uint pair __attribute__((ext_vector_type(2)));
            kernel void k(volatile global atomic_uint* a, global atomic_flag* b,
                global atomic_float* c, const pair d, global float3* e) {}";
        let code = generate_with(source, Kernels::new().language_version(2, 0)).unwrap();
        let [a, b, c] = [("a", "u32"), ("b", "i32"), ("c", "f32")]
            .map(|(name, of)| format!("{name}: &::opencl_program::Buffer<{of}>"));
        assert_has(code, &[&a, &b, &c, "volatile atomic_uint*", "::cl_uint2;", "::cl_float3>"]);
    }

    #[test]
    fn a_header_that_would_hide_another_once_embedded_is_refused() {
        let folder = Folder::with(&[
            ("a.cl", b"#include \"x.h\"\n#include \"sub/b.h\""),
            ("x.h", b"// one"),
            ("sub/b.h", b"#include \"x.h\""),
            ("inc/x.h", b"// another"),
        ]);
        let kernels = Kernels::new().file(folder.path("a.cl")).include_dir(folder.path("inc"));
        assert_has(folder.generate(kernels).unwrap_err(), &["would hide", "inc/x.h"]);
    }

    /// Runs itself again, since it changes the environment.
    #[test]
    fn a_build_script_watches_headers_and_says_what_to_install() {
        if let Some(source) = std::env::var_os("KERNELS_SOURCE") {
            return Kernels::new().file(source).write("kernels.rs").unwrap();
        }
        let folder = Folder::with(&[("a.cl", b"#if 0\n#include \"b.h\"\n#endif"), ("b.h", b"")]);
        let run = |variables: &[(&str, PathBuf)]| {
            let mut script = Command::new(std::env::current_exe().unwrap());
            script.arg("a_build_script_watches").envs(variables.to_vec());
            script.env("KERNELS_SOURCE", folder.path("a.cl")).env("OUT_DIR", folder.path("out"));
            String::from_utf8(script.output().unwrap().stdout).unwrap()
        };
        let watched = format!("cargo::rerun-if-changed={}", folder.path("b.h").display());
        assert_has(run(&[]), &[&watched, "1 passed"]);
        assert!(folder.path("out/kernels.rs").is_file());
        for variable in ["CLANG_PATH", "LIBCLANG_PATH"] {
            assert_has(run(&[(variable, folder.path("none"))]), &["install `clang`", variable]);
        }
    }
}
