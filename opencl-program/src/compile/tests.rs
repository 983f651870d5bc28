use std::collections::BTreeMap;

use super::paths::with_forward_slashes;
use super::{Prepared, Request};
use crate::Error;
use crate::source::{self, Input, Output, Route, Sources};

type Tree<N, T> = [(N, T)];

/// Prepares the file `main` among `files`, and looks at the result.
fn prepare<T>(
    files: &Tree<impl AsRef<str>, impl AsRef<[u8]>>,
    look: impl FnOnce(Prepared<'_>) -> T,
) -> Result<T, Error> {
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_ref(), text.as_ref())));
    let mut bundles = Vec::new();
    let main = source::embed(&mut bundles, &files, "main");
    let sources = Sources { inputs: vec![&main], bundles: &bundles, include_dirs: &[] };
    Prepared::new(&Request { sources, options: "-DGIVEN=1", ..Request::default() }).map(look)
}

/// `None` if it is handed over.
fn inlined(files: &Tree<impl AsRef<str>, impl AsRef<[u8]>>) -> Option<Output> {
    let output = |prepared: Prepared<'_>| match prepared.route {
        Route::Inline(output, _) => Some(output),
        Route::HandOver(_) => None,
    };
    prepare(files, output).unwrap()
}

fn text(files: &Tree<impl AsRef<str>, impl AsRef<[u8]>>) -> String {
    String::from_utf8_lossy(&inlined(files).expect("it is inlined").text).into_owned()
}

fn message(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> String {
    prepare(files, |_| ()).unwrap_err().to_string()
}

/// `main`, then headers `1` to `count`, each made from its number.
fn numbered(count: usize, make: impl Fn(usize) -> String) -> Vec<(String, String)> {
    let headers = (1..=count).map(|number| (number.to_string(), make(number)));
    headers.chain([("main".to_owned(), "#include \"1\"\n".to_owned())]).collect()
}

#[test]
fn every_spelling_of_an_include_is_found() {
    for main in [
        "#include \"h\"",
        "#include<h>// why",
        " \t# /* a\nb */ include /**/ \"h\" /* c\nd */\n",
        "/* a\nb */ #include \"./x/../h\"\n",
        "#inc\\\nlude \\ \n\"h\"\n",
        "%:include \"h\"\n",
        "??=include \"h\"\n",
        "char *s = \"/*\";\n#include \"h\"\n",
        "char c = '\"'; // it's /*\r#include \"h\"\r",
        "#if 0\ndon't\n#endif\n#include \"h\"\n",
    ] {
        let expanded = text(&[("main", main), ("h", "INSIDE")]);
        assert!(expanded.contains("INSIDE") && !expanded.contains("lude"), "{main:?}: {expanded}");
    }
}

#[test]
fn what_only_looks_like_an_include_is_left_alone() {
    for main in [
        "/*\n#include \"h\"\n*/",
        "// a \\\n#include \"h\"\n",
        "// a ??/\n#include \"h\"\n",
        "char *s = \"\\\n#include <h>\";",
        "#define A \\\n#include \"h\"\n",
        "int a; /*\n*/ #include \"h\"\n",
    ] {
        assert_eq!(
            text(&[("main", main), ("h", "INSIDE")]),
            format!("#line 1 \"main\"\n{main}\n\n")
        );
    }
}

#[test]
fn what_cannot_be_followed_is_noticed() {
    let is_opaque = |main: &str| -> bool {
        prepare(&[("main", main)], |prepared| prepared.key_text().is_err()).unwrap()
    };
    for main in [
        "#include NAME",
        "#include_next <h>",
        "#import \"h\"",
        "#if __has_include(NAME)\n#endif",
        "#define HAS(x) __has_include(x)",
        "#define HAS __has_include",
        "#if __has_include_next(<h>)\n#endif",
    ] {
        assert!(is_opaque(main), "{main}");
    }
    for main in [
        "#if defined(__has_include) && __has_include(<h>)\n#endif",
        "#ifndef __has_include\n#define __has_include(x) 0\n#endif",
        "// #include NAME",
    ] {
        assert!(!is_opaque(main), "{main}");
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let main = "#include \"h\"\nint a;\n";
    let plain = text(&[("main", main), ("h", "int b;\n")]);
    let windows = format!("\u{FEFF}{}", main.replace('\n', "\r\n"));
    assert_eq!(text(&[("main", windows.as_str()), ("h", "\u{FEFF}int b;\r")]), plain);
    let latin = inlined(&[("main", b"\"\xE9\"")]).unwrap();
    assert!(latin.text.contains(&0xE9));
    assert!(message(&[("main", b"\xFF\xFEi\0n\0")]).contains("UTF-16"));
}

#[test]
fn a_missing_file_and_a_circle_name_the_chain() {
    let (main, a) = (("main", "\n#include \"a\""), ("a", "#include \"b\""));
    assert_eq!(
        message(&[main, a]),
        "cannot find the include \"b\": tried embedded b\n  included from a:1\n  included from main:2"
    );
    assert_eq!(
        message(&[main, a, ("b", "\n\n#include \"a\"")]),
        "a includes itself in a circle that no guard ends\n  included from b:3\n  included from a:1\n  included from main:2"
    );
}

#[test]
fn a_web_of_guarded_headers_is_inlined_once() {
    let later = |number: usize| -> String {
        (number + 1..=60).map(|next| format!("#include \"{next}\"\n")).collect()
    };
    let guarded =
        numbered(60, |n| format!("#ifndef G{n}\n#define G{n}\n{}BODY\n#endif\n", later(n)));
    assert_eq!(text(&guarded).matches("BODY").count(), 60);
    let once = numbered(60, |n| format!("#pragma once\n#include \"1\"\n{}BODY\n", later(n)));
    assert_eq!(text(&once).matches("BODY").count(), 60);
}

#[test]
fn a_web_of_conditional_includes_does_not_grow_exponentially() {
    let web = numbered(60, |n| {
        let later: String = (n + 1..=60)
            .map(|next| format!("#ifndef G{next}\n#include \"{next}\"\n#endif\n"))
            .collect();
        format!("#ifndef G{n}\n{later}BODY\n#define G{n}\n#endif\n")
    });
    let listing = prepare(&web, |prepared| prepared.into_text()).unwrap();
    assert_eq!(String::from_utf8_lossy(&listing).matches("BODY").count(), 60);
}

#[test]
fn a_header_is_inlined_again_where_its_guard_may_be_undefined() {
    let guarded = "#ifndef G\n#define G\nBODY\n#endif\n";
    let twice = "#include \"h\"\n#include \"h\"\n";
    for (main, header) in [
        ("#if A\n#include \"h\"\n#endif\n#include \"h\"\n", guarded),
        ("#if A\n#include \"h\"\n#else\n#include \"h\"\n#endif\n", guarded),
        ("#include \"h\"\n#undef G\n#include \"h\"\n", guarded),
        (twice, "#ifndef G\n#define G\n#else\nBODY\n#endif\n"),
        (twice, "#ifndef G\n#define G\n#endif\nBODY\n"),
        (twice, "BODY\n#ifndef G\n#define G\n#endif\n"),
    ] {
        assert_eq!(
            text(&[("main", main), ("h", header)]).matches("BODY").count(),
            2,
            "{main}{header}"
        );
    }
}

#[test]
fn a_header_is_inlined_again_where_its_includers_guard_may_be_defined_already() {
    let inner = ("inner", "#ifndef I\n#define I\nBODY\n#endif\n".to_owned());
    for (before, guard, copies) in [
        ("", "OUTER_H", 1),
        ("", "GIVEN", 2),
        ("#define O\n", "O", 2),
        ("", "cl_khr_fp64", 2),
        ("", "M_PI 3.14", 2),
    ] {
        let name = guard.split(' ').next().unwrap();
        let outer = format!("#ifndef {name}\n#define {guard}\n#include \"inner\"\n#endif\n");
        let main = format!("{before}#include \"outer\"\n#include \"inner\"\n");
        assert_eq!(
            text(&[("main", main), ("outer", outer), inner.clone()]).matches("BODY").count(),
            copies,
            "{guard}"
        );
    }
}

#[test]
fn what_inlining_would_change_is_handed_over_and_has_a_key() {
    for header in [
        "\n/* open",
        "\n#if 1\n",
        "\n#endif\n",
        "#if A\n#include \"h\"\n#endif",
        "#if A\n#line 5\n#endif",
        "#line N",
        "# 5 \"a\"",
        "#pragma pop_macro(\"G\")",
        "_Pragma(\"pop_macro(\\\"G\\\")\")",
        "#pragma GCC system_header",
        "_Pragma(\"once\")",
        "PRAGMA(once)",
        "__INCLUDE_LEVEL__",
    ] {
        let files = [("main", "#include \"h\"\n"), ("h", header)];
        assert!(inlined(&files).is_none(), "{header}");
        assert!(prepare(&files, |prepared| prepared.key_text().is_ok()).unwrap(), "{header}");
    }
}

#[test]
fn a_file_that_is_included_very_often_is_held_once() {
    let files = [("main", "#include \"h\"\n".repeat(1000)), ("h", "x".repeat(100_000))];
    assert!(prepare(&files, |prepared| prepared.into_text().len()).unwrap() < 200_000);
}

#[test]
fn depth_and_size_have_limits() {
    let nested = |depth: usize| {
        numbered(depth, |n| {
            if n < depth { format!("#include \"{}\"", n + 1) } else { "LAST".to_owned() }
        })
    };
    assert!(text(&nested(200)).contains("LAST"));
    assert!(message(&nested(200 + 1)).contains("limit of 200"));
    let padding = "x".repeat(1000);
    let doubling = numbered(40, |n| {
        if n < 40 { format!("#include \"{}\"\n", n + 1).repeat(2) } else { padding.clone() }
    });
    assert!(message(&doubling).contains("limit of 4 GiB"));
}

#[test]
fn a_log_that_ignores_line_directives_is_mended() {
    let main = "#include \"h\"\nB\n#line 70 \"made.py\"\n#if 1\n#endif\nC\n";
    let output = inlined(&[("main", main), ("h", "\n\nA")]).unwrap();
    let text = String::from_utf8_lossy(&output.text);
    let sent: BTreeMap<&str, usize> = text.lines().zip(1..).collect();
    let log = format!(
        "input.cl:{}:1: a\nfrom input.cl:{}: input.cl:{}:2 my-input.cl:3",
        sent["A"], sent["B"], sent["C"]
    );
    assert_eq!(
        output.locate(&log, "input.cl"),
        "h:3:1: a\nfrom main:2: made.py:72:2 my-input.cl:3"
    );
}

#[test]
fn a_name_stays_inside_its_line_directive() {
    let name = "a\"\n#error \\??/".to_owned();
    let input = Input::Text { name, text: String::new() };
    let sources = Sources { inputs: vec![&input], ..Sources::default() };
    let text = Prepared::new(&Request { sources, ..Request::default() }).unwrap().into_text();
    assert_eq!(text, b"#line 1 \"a\\\"_#error \\\\\\?\\?/\"\n\n\n");
}

#[test]
fn a_windows_path_reaches_the_driver_without_backslashes() {
    for (path, sent) in [
        (r"C:\my headers\", "C:/my headers/"),
        (r"\\?\C:\kernels\new.cl", "C:/kernels/new.cl"),
        (r"\\server\share\a.h", "//server/share/a.h"),
        (r"\\?\UNC\server\share\a.h", "//server/share/a.h"),
        (r"\\?\Volume{1}\a.h", "//?/Volume{1}/a.h"),
    ] {
        assert_eq!(with_forward_slashes(path), sent);
    }
}

#[test]
fn random_directives_never_panic() {
    const PIECES: &[&str] = &[
        "\n#include \"h\"",
        "\n#include \"main\"",
        "\n#if 1",
        "\n#ifndef G\n#define G",
        "\n#else",
        "\n#endif",
        "\n#pragma once",
        "\n#line 5",
        "\n#if __has_include(<h>)",
        "\n#elif __has_include(\"x\")",
        "/*",
        "*/",
        "\\",
        "\"",
        "\n",
        "\r",
        "??/",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut file = || -> String {
        (0..random.usize(..8)).map(|_| PIECES[random.usize(..PIECES.len())]).collect()
    };
    let expanded = (0..3000)
        .filter(|_| {
            prepare(&[("main", file()), ("h", file())], |prepared| prepared.into_text()).is_ok()
        })
        .count();
    assert!(expanded > 1000);
}
