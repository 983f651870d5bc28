use std::collections::BTreeMap;

use super::delegate::with_forward_slashes;
use super::expand::{Expansion, Lessons, expand};
use super::files::Files;
use super::{Input, MAX_EXPANDED_BYTES, MAX_INCLUDE_DEPTH, Sources};
use crate::Error;

/// Expands the file `main` among `files`.
fn expand_main(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Expansion, Error> {
    let files: Vec<(&str, &[u8])> =
        files.iter().map(|(name, text)| (name.as_ref(), text.as_ref())).collect();
    let mut sources = Sources::default();
    sources.add_embedded(&files, "main");
    expand(&mut Files::new(sources), &Lessons::default())
}

fn text(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> String {
    String::from_utf8_lossy(&expand_main(files).unwrap().output.text).into_owned()
}

fn message(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> String {
    expand_main(files).err().expect("an error").to_string()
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
    let is_opaque =
        |main: &str| -> bool { expand_main(&[("main", main)]).unwrap().opaque.is_some() };
    for main in [
        "#include NAME",
        "#include_next <h>",
        "#import \"h\"",
        "#if __has_include(NAME)\n#endif",
        "#define HAS(x) __has_include(x)",
        "#define HAS __has_include",
        "#if __has_include_next(<h>)\n#endif",
        "_Pragma(\"once\")",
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
    let latin = expand_main(&[("main", b"\"\xE9\"")]).unwrap();
    assert!(latin.output.text.contains(&0xE9));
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
    assert!((60..=4 * 60).contains(&text(&web).matches("BODY").count()));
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
fn a_headers_mistake_does_not_spill_into_its_includer() {
    for header in ["\n/* open", "\n#if 1\n", "\n#endif\n"] {
        let expanded = text(&[("main", "#include \"h\"\n"), ("h", header)]);
        assert!(expanded.contains("#line 2 \"h\"\n#error "), "{expanded}");
    }
}

#[test]
fn depth_and_size_have_limits() {
    let nested = |depth: usize| {
        numbered(depth, |n| {
            if n < depth { format!("#include \"{}\"", n + 1) } else { "LAST".to_owned() }
        })
    };
    assert!(text(&nested(MAX_INCLUDE_DEPTH)).contains("LAST"));
    assert!(message(&nested(MAX_INCLUDE_DEPTH + 1)).contains("limit of 200"));
    let padding = "x".repeat(MAX_EXPANDED_BYTES / 1000);
    let doubling = numbered(40, |n| {
        if n < 40 { format!("#include \"{}\"\n", n + 1).repeat(2) } else { padding.clone() }
    });
    assert!(message(&doubling).contains("limit of 64 MiB"));
}

#[test]
fn a_log_that_ignores_line_directives_is_mended() {
    let main = "#include \"h\"\nB\n#line 70 \"made.py\"\n#if 1\n#endif\nC\n";
    let output = expand_main(&[("main", main), ("h", "\n\nA")]).unwrap().output;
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
    let sources =
        Sources { inputs: vec![Input::Text { name, text: String::new() }], ..Sources::default() };
    let output = expand(&mut Files::new(sources), &Lessons::default()).unwrap().output;
    assert_eq!(output.text, b"#line 1 \"a\\\"_#error \\\\\\?\\?/\"\n\n\n");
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
    let expanded =
        (0..3000).filter(|_| expand_main(&[("main", file()), ("h", file())]).is_ok()).count();
    assert!(expanded > 1000);
}
