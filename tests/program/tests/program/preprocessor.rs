//! Whichever route a program takes, it computes what the driver's own preprocessor makes of it.

use std::ffi::CString;
use std::path::Path;

use fastrand::Rng;
use opencl_caps_tests::repository;
use opencl_program::*;
use opencl_program_tests::wrapped::{self, SCRIPT, Script};
use opencl_program_tests::{Project, fill, value};

/// The driver reads `main` and follows its includes, without any help.
fn drivers_own(context: &Context, main: &Path, options: &str) -> Result<Program, Error> {
    let main = main.display().to_string().replace('\\', "/");
    // The name keeps the driver's own cache from answering.
    let text = format!("typedef int unseen{};\n#include \"{main}\"\n", fastrand::u64(..));
    let (text, cl) = (CString::new(text).unwrap(), context.devices()[0].functions().unwrap());
    let options = BuildOptions::new().option(BuildOption::Raw(options.to_owned()));
    // SAFETY: there is one C string, and the program is released once it has been retained.
    unsafe {
        let (mut strings, null) = ([text.as_ptr()], std::ptr::null_mut());
        let create = cl.clCreateProgramWithSource().unwrap();
        let raw = create(context.as_raw(), 1, strings.as_mut_ptr(), std::ptr::null(), null);
        let built = Program::build_raw(context, context.devices(), raw, &options);
        cl.clReleaseProgram().unwrap()(raw);
        built
    }
}

/// The values that kernel `k` writes after their count.
fn values(program: &Program) -> Vec<i32> {
    let queue = Queue::new(program.context(), &program.devices()[0]).unwrap();
    let out = Buffer::<i32>::zeroed(program.context(), 16).unwrap();
    // SAFETY: one work-item writes fewer than 16 numbers.
    unsafe { queue.launch(&program.kernel("k").unwrap(), &[1], &[&out]) }.unwrap();
    let numbers = queue.read(&out).unwrap();
    numbers[1..=numbers[0] as usize].to_vec()
}

/// Asserts one compilation and then a hit, with the same values and source.
#[track_caller]
fn compiled_once_then_cached(builder: &ProgramBuilder) -> Vec<i32> {
    SCRIPT.take();
    let [built, loaded] = [(); 2].map(|()| builder.build().unwrap());
    assert_eq!(
        [&built, &loaded].map(|one| one.builds()[0].origin()),
        [Origin::Source, Origin::Cache]
    );
    assert_eq!(
        (built.source().unwrap(), values(&built)),
        (loaded.source().unwrap(), values(&loaded))
    );
    assert_eq!(SCRIPT.take().sources_given, 1);
    values(&built)
}

const HEADERS: [&str; 5] = ["a.h", "b.h", "c.h", "inc/d.h", "inc/e.h"];

/// Lines for the inside of a function that mixes numbers into `h`. Only the end of `__FILE__`
/// counts, because clang mixes up the spellings of a file that has several.
fn random_lines(random: &mut Rng, file: usize, depth: usize, exotic: bool) -> String {
    let line = |random: &mut Rng| -> String {
        let (number, name) = (random.u8(..), random.choice(["X", "Y", "G0", "G2", "G4"]).unwrap());
        let later = random.usize(file.min(4)..5);
        let target = HEADERS[if random.u8(..8) == 0 { random.usize(..5) } else { later }];
        let path = if file > 3 { format!("../{target}") } else { target.to_owned() };
        match random.u8(..if exotic { 24 } else { 17 }) {
            0..=1 => {
                format!("h = h * 31 + {number} + __LINE__ * 7 + __FILE__[sizeof(__FILE__) - 4];\n")
            }
            2..=5 if file < 5 => format!("#include \"{path}\"\n"),
            6 if file < 4 => "/* a\n b */ # inc\\\nlude <e.h> /* c\n d */\n".to_owned(),
            7..=9 if depth < 2 => {
                let tests = [
                    "if 0",
                    "if 1",
                    "if __has_include(\"b.h\")",
                    &format!("ifdef {name}"),
                    &format!("ifndef {name}"),
                ];
                let test = *random.choice(&tests).unwrap();
                let [then, otherwise] =
                    [(); 2].map(|()| random_lines(random, file, depth + 1, exotic));
                format!("#{test}\n{then}#else\n{otherwise}#endif\n")
            }
            10 => format!("#ifndef {name}\n#define {name}\n#endif\n"),
            11 => format!("#undef {name}\n"),
            12 => "// no \\\n#include \"gone.h\"\n/*\n#include \"gone.h\" */\n".to_owned(),
            13 => "#ifdef NEVER\n#include \"gone.h\"\nit's\n#endif\n".to_owned(),
            17 => format!("#line {} \"c:\\\\made.cl\"\n", 1 + u32::from(number)),
            18 => format!("#line {}\n", 1 + u32::from(number)),
            19 => format!("# {} \"marked.cl\"\n", 1 + u32::from(number)),
            20 => format!("#pragma push_macro(\"{name}\")\n"),
            21 => format!("_Pragma(\"pop_macro(\\\"{name}\\\")\")\n"),
            22 => "#pragma once\n".repeat(usize::from(file > 0)),
            23 if file > 0 => format!(
                "#ifndef AGAIN{file}\n#define AGAIN{file}\n#include \"{}\"\n#endif\n",
                HEADERS[file - 1].trim_start_matches("inc/")
            ),
            _ => format!("h = h * 31 + {number} + __LINE__;\n"),
        }
    };
    (0..random.usize(1..6 - 2 * depth.min(2) + 1)).map(|_| line(random)).collect()
}

fn random_header(random: &mut Rng, index: usize, exotic: bool) -> String {
    let body = random_lines(random, index + 1, 0, exotic);
    match random.u8(..8) {
        0..=3 => format!("#ifndef G{index}\n#define G{index}\n{body}#endif"),
        4 => format!("#pragma once\n{body}"),
        5 => format!("#if !defined(G{index})\n{body}#define G{index}\n#endif\n")
            .replace('\n', "\r\n"),
        _ => body,
    }
}

/// Returns how many builds were inlined and how many were handed over.
fn compare_random_trees(seeds: std::ops::Range<u64>) -> [usize; 2] {
    let mut routes = [0; 2];
    for seed in seeds {
        let (mut random, exotic) = (Rng::with_seed(seed), seed % 2 == 1);
        let project = Project::on(&[wrapped::device(Script::default())]);
        for (index, name) in HEADERS.iter().enumerate() {
            project.write(name, random_header(&mut random, index, exotic));
        }
        let body =
            random_lines(&mut random, 0, 0, exotic) + &random_lines(&mut random, 0, 0, exotic);
        let main =
            format!("int mix(void) {{ uint h = 1;\n{body}return h >> 4; }}\n{}", fill("mix()"));
        let (main, folder) = (project.write("main.cl", main), project.path("inc"));
        let define = if seed % 5 == 0 { "-DG1" } else { "-DZ" };
        let builder = project
            .builder()
            .file(&main)
            .include_dir(&folder)
            .option(BuildOption::Raw(define.into()));
        for edit in 0..3 {
            let options = format!("{define} -I {}", folder.display());
            let expected = drivers_own(&project.context, &main, &options).map(|one| value(&one));
            SCRIPT.take();
            let built = builder.build();
            assert!(SCRIPT.take().sources_given <= 1, "seed {seed}, edit {edit}");
            let found = built.as_ref().map(value);
            assert_eq!(
                found.ok(),
                expected.as_ref().ok().copied(),
                "seed {seed}, edit {edit}: {found:?}, {expected:?}"
            );
            if let Ok(built) = built {
                let again = builder.build().unwrap();
                assert_eq!(
                    (again.builds()[0].origin(), value(&again)),
                    (Origin::Cache, value(&built))
                );
                routes[usize::from(built.source().unwrap().starts_with("//"))] += 1;
            }
            let index = random.usize(..5);
            project.write(HEADERS[index], random_header(&mut random, index, exotic));
        }
    }
    routes
}

/// `TREE_SEEDS=2000` tries more.
fn many_random_trees() {
    let count = std::env::var("TREE_SEEDS").map_or(60, |count| count.parse().unwrap());
    let routes = compare_random_trees(0..count);
    assert!(routes.iter().all(|builds| *builds as u64 > count / 2), "{routes:?}");
}

mod oclgrind {
    #[test]
    #[ignore = "needs Oclgrind"]
    fn random_header_trees_compute_what_the_driver_makes_of_them() {
        super::many_random_trees();
    }
}

mod rusticl {
    #[test]
    #[ignore = "needs Rusticl"]
    fn random_header_trees_compute_what_the_driver_makes_of_them() {
        super::many_random_trees();
    }
}

mod compiling_driver {
    use opencl_caps_tests::assert_contains;
    use opencl_program_tests::{assert_compiled, assert_hit, assert_miss_then_hit};

    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn programs_that_inlining_would_change_are_right_and_cached() {
        let project = Project::on(&[wrapped::device(Script::default())]);
        let cases: [(&str, &[i32]); 8] = [
            ("self-include", &[14, 18, 24, 28, -1]),
            ("line-in-dead-branch", &[5, -1]),
            ("line-marker", &[1, 101, -1]),
            ("line-with-backslashes", &[10, -1]),
            ("push-and-pop-macro", &[1, 1, -1]),
            ("system-header", &[1, -1]),
            ("computed-in-dead-branch", &[7]),
            ("computed", &[7]),
        ];
        for (name, expected) in cases {
            let folder = repository().join("tests/program/sources").join(name);
            let main = folder.join("main.cl");
            let mut builder = project.builder().file(&main);
            if name.starts_with("computed") {
                assert_contains!(
                    builder.build().unwrap().builds()[0],
                    "computed #include",
                    "`inputs`"
                );
                builder = builder.inputs([folder]);
            } else if name == "system-header" {
                builder = builder.option(BuildOption::WarningsAsErrors);
            }
            let found = compiled_once_then_cached(&builder);
            if found != expected {
                // Intel's compiler leaves the escapes of a `#line` as they are.
                let own = values(&drivers_own(&project.context, &main, "").unwrap());
                assert_eq!((name, found), ("line-with-backslashes", own));
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn lines_keep_their_numbers_after_a_test_for_a_file_that_spans_several() {
        let project = Project::start();
        project.write("a.h", "");
        for condition in [
            "#if 1 && \\\n__has_include(\"a.h\")",
            "#if __has_include( \\\n  \"a.h\" \\\n) && __LINE__ == 4",
            "#if !__has_\\\ninclude(\"gone.h\")",
            "#if 0\n#elif __has_include(/* a\n b */ \"a.h\")",
            "#if __has_include(\"a.h\") \\\n && 1",
        ] {
            for (start, is_handed_over) in [("", false), ("#pragma pop_macro(\"X\")", true)] {
                let text = format!(
                    "{start}\n{condition}\nenum {{ INSIDE = __LINE__ }};\n#endif\n{}",
                    fill("INSIDE * 100 + __LINE__")
                );
                let program = project.builder().file(project.write("main.cl", text)).build();
                let (program, inside) = (program.unwrap(), condition.lines().count() as i32 + 2);
                assert_eq!(program.source().unwrap().starts_with("//"), is_handed_over);
                assert_eq!(value(&program), inside * 100 + inside + 2, "{start} {condition}");
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn guarded_headers_in_many_branches_and_a_respelled_path_are_right() {
        let project = Project::on(&[wrapped::device(Script::default())]);
        for n in 0..20 {
            let earlier =
                String::from_iter((0..n).map(|other| format!("#include \"h{other}.h\"\n")));
            let own = format!("enum {{ E{n} = sizeof(__FILE__) }};");
            project.write(
                &format!("h{n}.h"),
                format!("#ifndef H{n}\n#define H{n}\n{earlier}{own}\n#endif\n"),
            );
        }
        let with_last = |path: &str| {
            let skipped = "#ifdef NEVER\n#include \"h19.h\"\n#endif\n".repeat(5);
            let main = format!(
                "{skipped}#include \"{path}\"\nkernel void k(global int* o) {{ o[0] = 1; o[1] = E0; }}"
            );
            compiled_once_then_cached(&project.builder().file(project.write("main.cl", main)))[0]
        };
        project.write("sub/empty.h", "");
        assert_eq!(with_last("sub/../h19.h"), with_last("h19.h") + 7);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn declared_inputs_join_the_key() {
        let project = Project::start();
        let once = "#pragma once\nenum { ONCE = 100 };\n";
        let absolute =
            project.write("my headers/once.h", once).display().to_string().replace('\\', "/");
        let main = format!(
            "#include <once.h>\n#include NEAR\n#include FAR\n#include ABSOLUTE\n{}",
            fill("N + F + ONCE")
        );
        project.write("kernels/near.h", "#include \"../undeclared/n.h\"\n");
        project.write("undeclared/n.h", "#define N 1\n");
        project.write("my headers/far.h", "#include \"once.h\"\n#define F 10\n");
        project.write("my headers/picture.png", [0, 1, 2]);
        let builder = (project.builder().file(project.write("kernels/main.cl", main)))
            .include_dir(project.path("my headers"))
            .define("NEAR", "\"near.h\"")
            .define("FAR", "<far.h>")
            .define("ABSOLUTE", format!("\"{absolute}\""))
            .inputs(["kernels/near.h", "my headers"].map(|input| project.path(input)));
        assert_miss_then_hit(&builder, 111);
        project.write("my headers/far.h", "#define F 20\n");
        assert_miss_then_hit(&builder, 121);
        project.write("undeclared/n.h", "#define N 2\n");
        assert_miss_then_hit(&builder, 122);
        // The cache lies inside this input.
        assert_miss_then_hit(&builder.clone().inputs([project.root()]), 122);
        assert_contains!(
            builder.clone().inputs([project.path("typo")]).build().unwrap_err(),
            "typo"
        );
        project.write("my headers/far.h", "#define F 1\nnonsense here;\n");
        assert_contains!(builder.build().unwrap_err(), "far.h:2");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_edit_during_a_build_leaves_no_binary_under_the_wrong_key() {
        let project = Project::on(&[wrapped::device(Script::default())]);
        let header = project.write("headers/v.h", "#define V 1\n");
        let headers = project.path("headers");
        let raw =
            BuildOption::Raw(format!("-I {}", headers.display().to_string().replace('\\', "/")));
        let main = project.builder().text(format!("#line __LINE__\n#include <v.h>\n{}", fill("V")));
        let edit_once = || {
            let header = header.clone();
            let edit = move || std::fs::write(&header, "#define V 2\n").unwrap();
            SCRIPT.set(Script { before_source: Some(Box::new(edit)), ..Script::default() });
        };
        let undo = || _ = (SCRIPT.take(), project.write("headers/v.h", "#define V 1\n"));

        // The driver reads a copy of the bytes that were hashed.
        edit_once();
        assert_compiled(&main.clone().include_dir(&headers), 1);
        undo();
        assert_hit(&main.clone().include_dir(&headers), 1);

        // Through a raw option it reads the original.
        let builder = main.option(raw).inputs([&headers]);
        edit_once();
        let raced = builder.build().unwrap();
        assert_contains!(raced.builds()[0], "not stored", "changed while");
        undo();
        assert_miss_then_hit(&builder, 1);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_handed_over_program_names_the_users_files() {
        let project = Project::start();
        let builder =
            project.builder().file(project.write("main.cl", "# 1 \"main.cl\"\n#include \"a.h\"\n"));
        project.write("a.h", "#pragma once\n#if 0\n#include \"gone.h\"\n#endif\nnonsense here;\n");
        let error = builder.build().unwrap_err();
        assert_contains!(error, format!("{}:5:", project.path("a.h").display()));
        for a in [
            "\n#if 1\n#include \"gone.h\"\n#endif\n",
            "#if 0\n#include NAME\n#endif\n#include \"gone.h\"\n",
        ] {
            project.write("a.h", a);
            let error = builder.build().unwrap_err();
            assert_contains!(error, "cannot find the include \"gone.h\"");
            assert!(matches!(error, Error::Source { chain, .. } if chain.len() == 2));
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn raw_options_have_single_spaces_and_a_quoted_folder_builds_or_gets_advice() {
        let project = Project::start();
        let spaced = project
            .builder()
            .text(fill("A + B"))
            .option(BuildOption::Raw(" -DA=1   -D  \"B=2  + 3\"".into()));
        assert_eq!(spaced.build_options().to_string(), "-DA=1 -D \"B=2  + 3\" -cl-kernel-arg-info");
        assert_miss_then_hit(&spaced, 6);
        let folder = project.write("my dir/v.h", "#define V 7\n").with_file_name("");
        let raw =
            BuildOption::Raw(format!("-I \"{}\"", folder.display().to_string().replace('\\', "/")));
        match project.builder().text(format!("#include \"v.h\"\n{}", fill("V"))).option(raw).build()
        {
            Ok(program) => assert_eq!(value(&program), 7),
            Err(error) => assert_contains!(error, "hint: ", "`include_dir`"),
        }
    }
}
